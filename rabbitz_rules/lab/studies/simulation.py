"""Play many games under one rule set, and estimate what happens in them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Unpack, overload

from ...errors import SetupError, suggest
from ...game.base.records import doc
from ...rules.loading import Rules
from ...rules.models import dealt_ids, definitions
from ...words.base.english import listed
from ..drawing.layout import Layout
from ..runs.failures import Failure
from .conducting import Conducted, conduct
from .figures import Figure, charts, figures, tables
from .options import Options, takes_options
from .playing import plan_parts, usage_tables
from .study import Played, played


@dataclass(frozen=True, slots=True, repr=False)
class Simulation(Played):
    """What `simulate` found. It holds no timings, and is the same however the work was split."""

    figures: tuple[Figure, ...] = doc("The estimates.")
    never_used: tuple[str, ...] = doc("The names of the cards and powers that nobody ever used.")
    failures: tuple[Failure, ...] = doc("The first games that did not finish.")

    @overload
    def figure(
        self, group: str, subject: str, measure: str, *, strict: Literal[True]
    ) -> Figure: ...

    @overload
    def figure(
        self, group: str, subject: str, measure: str, *, strict: bool = False
    ) -> Figure | None: ...

    def figure(
        self, group: str, subject: str, measure: str, *, strict: bool = False
    ) -> Figure | None:
        """One figure, as in figure("weapons", "saw", "used").

        If no game gave it, this is None, or with `strict` a `SetupError` that offers the nearest.
        """
        found = self.figures
        for part, wanted in (("group", group), ("subject", subject), ("measure", measure)):
            known = [getattr(figure, part) for figure in found]
            if strict and wanted not in known:
                raise SetupError(
                    f"No such figure has the {part} {wanted!r}. {suggest(wanted, known)}"
                )
            found = tuple(figure for figure in found if getattr(figure, part) == wanted)
        return found[0] if found else None

    def _notes(self, name: str | None = None) -> list[str]:
        never = [f"Never used in {name or self.rules}: {listed(self.never_used or [''])}."]
        return Played._notes(self, name) + never * bool(self.never_used)

    def _layout(self) -> Layout:
        parts = [*plan_parts(self.plans), *tables(self.figures)]
        parts += usage_tables(self.usage, self.games)
        drawn = charts([(self.rules, self.figures)])
        return Layout(self.rules, self._details(), parts, self._notes(), self.failures, drawn)


@takes_options
def simulate(rules: Rules | None = None, **options: Unpack[Options]) -> Simulation:
    """Play games between bots: here, in `jobs` processes, or on an executor with `jobs` workers.

    It stops after `games` games or `minutes` minutes, and with neither after 1,000 games.
    `progress` is called with the number played so far. `keep` limits the saves of failed games.
    After Ctrl-C it returns the results so far. The bots follow the plans that cards carry.

    >>> study = simulate(games=10, bot="random")
    >>> study.figure("rabbits", "immortal", "eliminated", strict=True).value
    0.0
    """
    return summary(conduct([rules], options, plans=None), 0)


def summary(done: Conducted, side: int) -> Simulation:
    schedule, tally = done.schedule, done.tally
    found = figures(schedule.rules(side), schedule.mode, tally, side)
    return Simulation(
        **played(done, side),
        figures=found,
        never_used=_never_used(schedule.rules(side), found),
        failures=tuple(failure for failure in tally.failures if failure.side == side),
    )


def _never_used(rules: Rules, found: Sequence[Figure]) -> tuple[str, ...]:
    uses = {f.subject: f.value for f in found if f.measure in ("used", "uses")}
    seen, dealt = {f.subject for f in found}, dealt_ids(rules)
    never = []
    for family, name, definition in definitions(rules) if found else ():
        steps = [hasattr(ability, "do") for ability in definition.abilities]
        powered = any((card.weapon or "").startswith(f"{name}-") for card in rules.deck)
        usable = name in seen and (powered or any(steps) or not steps)
        absent = family in ("rabbits", "weapons") and name not in dealt
        if absent or (usable and uses.get(name, float(family != "weapons")) == 0):
            never.append(definition.name)
    return tuple(never)
