"""What the results of all studies have in common."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Annotated, Any

from pydantic.json_schema import SkipJsonSchema

from ...game.base.records import Record, doc, plain
from ...words.base.english import listed
from ..drawing.layout import Layout, counted
from ..drawing.pages import render
from ..runs.rows import Rows
from ..runs.statistics import FEWEST_GAMES
from ..runs.trials import Tally
from .conducting import Conducted
from .faces import face_name
from .playing import CardPlan, Usage, plans_of, usage_of


@dataclass(frozen=True, repr=False)
class Study(Record):
    """A study's results. They hold no timings, and are the same however the work was split."""

    _rows: Annotated[Any, SkipJsonSchema()] = field(
        default_factory=Rows, compare=False, kw_only=True
    )

    @property
    def rows(self) -> list[dict[str, Any]]:
        """A row for each finished game and seat, ready for `pandas.DataFrame(study.rows)`."""
        return list(self._rows)

    def to_dict(self) -> dict[str, Any]:
        """The results as lists, dicts, text and numbers, without the rows."""
        return {f.name: plain(getattr(self, f.name)) for f in fields(self) if f.name != "_rows"}

    def _layout(self) -> Layout:
        raise NotImplementedError

    def __repr__(self) -> str:
        layout = self._layout()
        return f"<{type(self).__name__} {layout.title!r}: {layout.details}>"

    def _repr_html_(self) -> str:
        return render("notebook.html", layout=self._layout())


@dataclass(frozen=True, repr=False)
class Played(Study):
    """A study that says what it played."""

    rules: str = doc("The name of the rules.")
    mode: str = doc("The mode's id.")
    players: int = doc("How many played.")
    bots: tuple[str, ...] = doc("The bots, which change seats from game to game.")
    seed: str = doc("The study's seed.")
    games: int = doc("How many games the figures rest on.")
    failed: int = doc("How many games did not finish under these rules.")
    interrupted: bool = doc("Whether Ctrl-C or the loss of the workers cut the study short.")
    plans: tuple[CardPlan, ...] = doc("The plans that the bots followed with new or changed cards.")
    usage: tuple[Usage, ...] = doc("How often and when those cards were used.")
    unsearched: tuple[str, ...] = doc("The names of those whose search was off or cut short.")
    why_failed: str | None = field(
        default=None,
        kw_only=True,
        metadata={"description": "Why the first game that did not finish failed, if one did."},
    )

    def _details(self, each: str = "") -> str:
        games, players = counted(self.games, "game") + each, counted(self.players, "player")
        return f"{games}, {self.mode}, {players}, {listed(self.bots)} bots, seed {self.seed}"

    def _notes(self, name: str | None = None) -> list[str]:
        notes = ["Cut short: these are the results so far."] * self.interrupted
        if self.failed:
            notes.append(
                f"{counted(self.failed, 'game')} did not finish in {name or self.rules}, and no"
                f" figure counts them. {self.why_failed}"
            )
        if self.unsearched and self.games >= FEWEST_GAMES:
            notes.append(
                "The search for plans was off or cut short, so a clever player may get more out of"
                f" {listed(self.unsearched)}."
            )
        return notes


def played(done: Conducted, side: int = 0) -> dict[str, Any]:
    """The fields of a `Played` study of one side."""
    schedule, tally = done.schedule, done.tally
    rules, own = schedule.rules(side), tally.sides[side]
    unsearched = [(one.family, one.card) for one in done.unsearched if one.side == side]
    return {
        "rules": rules.name,
        "mode": schedule.mode,
        "players": schedule.players,
        "bots": schedule.bots,
        "seed": str(schedule.seeds[side]),
        "games": tally.games,
        "failed": own.failed,
        "interrupted": tally.interrupted,
        "plans": plans_of(done, side),
        "usage": usage_of(done, side),
        "unsearched": tuple(face_name(rules, *card) for card in unsearched),
        "why_failed": own.first_failure and own.first_failure.message,
        "_rows": labelled_rows(tally, {side: {"rules": rules.name}}),
    }


def labelled_rows(tally: Tally, labels: Mapping[int, Mapping[str, object]]) -> Rows:
    return Rows([batch for _, batch in sorted(tally.rows.items())], labels)
