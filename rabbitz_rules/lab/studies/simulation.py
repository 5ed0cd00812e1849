"""Play many games under one rule set, and estimate what happens in them."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Literal, overload

from ...errors import SetupError, suggest
from ...game.base.records import doc
from ...rules.loading import Rules
from ...rules.models import dealt_ids, definitions
from ...words.base.english import listed
from ..drawing.layout import Layout
from ..runs.failures import Failure
from ..runs.running import Progress, budget, run
from ..runs.schedule import Plan, make_plan
from ..runs.trials import Tally
from .figures import Figure, charts, figures, tables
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
        parts, drawn = tables(self.figures), charts([(self.rules, self.figures)])
        return Layout(self.rules, self._details(), parts, self._notes(), self.failures, drawn)


def simulate(
    rules: Rules | None = None,
    *,
    mode: str | None = None,
    players: int | None = None,
    games: int | None = None,
    minutes: float | None = None,
    bot: str | Sequence[str] = "greedy",
    seed: int = 0,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    keep: int = 20,
) -> Simulation:
    """Play games between bots: here, in `jobs` processes, or on an executor with `jobs` workers.

    It stops after `games` games or `minutes` minutes, and with neither after 1,000 games.
    `progress` is called with the number played so far. `keep` limits the saves of failed games.
    After Ctrl-C it returns the results so far.

    >>> study = simulate(games=10, bot="random")
    >>> study.figure("rabbits", "immortal", "eliminated", strict=True).value
    0.0
    """
    plan = make_plan([rules], [seed], mode, players, bot, keep)
    return summary(plan, run(plan, budget(games, minutes), jobs, executor, progress), 0)


def summary(plan: Plan, tally: Tally, side: int) -> Simulation:
    found = figures(plan.rules(side), plan.mode, tally, side)
    return Simulation(
        **played(plan, tally, side),
        figures=found,
        never_used=_never_used(plan.rules(side), found),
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
