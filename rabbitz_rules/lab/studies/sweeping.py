"""Try one number at several values, on the same deals."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Any

from ...errors import SetupError
from ...game.base.records import Record, doc
from ...rules.base import split_side
from ...rules.deck import count_cards
from ...rules.loading import Rules
from ..drawing.layout import Cell, Curves, Layout, Line, Series, Table
from ..runs import statistics
from ..runs.failures import Failure
from ..runs.luck import stock
from ..runs.measures import Key
from ..runs.running import Progress, budget, run
from ..runs.schedule import Plan, checked_rules, make_plan, whole
from ..runs.statistics import FEWEST_GAMES, LEVEL, Estimate
from ..runs.trials import Tally
from .faces import face_name
from .figures import Figure, cell, dot, key_of
from .ranking import fewest_games, worths
from .simulation import Simulation, summary
from .study import Played, labelled_rows, played
from .varying import Subject, subject_of, varied

if TYPE_CHECKING:
    from .regression import Worth

MOST_VALUES = 12
_GAME = (
    Key("game", "", "points"),
    Key("game", "", "turns"),
    Key("game", "", "wins"),
    Key("order", "1", "wins"),
)
_OF_A_CARD = {"weapons": "used", "rabbits": "orchard", "robots": "wins"}
_HEADS = {
    ("game", "points"): "Points",
    ("game", "turns"): "Turns",
    ("game", "wins"): "Team wins",
    ("order", "wins"): "First player wins",
    ("weapons", "used"): "Used",
    ("rabbits", "orchard"): "Reaches Orchard",
    ("robots", "wins"): "Wins",
    **{(family, "worth"): "Worth" for family in _OF_A_CARD},
}


@dataclass(frozen=True, slots=True)
class Setting(Record):
    """What one value gave."""

    value: int = doc("The number's value.")
    figures: tuple[Figure, ...] = doc("The main figures; for a card's number, its worth first.")
    changed: tuple[Figure, ...] = doc("Those that differ from the first value's beyond noise.")
    simulation: Simulation = doc("All its results.")


@dataclass(frozen=True, slots=True, repr=False)
class Sweep(Played):
    """What `sweep` found. `failed` counts the deals that did not finish at some value."""

    vary: str = doc("The path of the number.")
    settings: tuple[Setting, ...] = doc("One for each value, in the order given.")
    caveats: tuple[str, ...] = doc("What this study could not judge.")
    failures: tuple[Failure, ...] = doc("The first games that did not finish.")

    def _layout(self) -> Layout:
        columns = {_head(f): dict[int, Figure]() for s in self.settings for f in s.figures}
        for setting in self.settings:
            for figure in setting.figures:
                columns[_head(figure)][setting.value] = figure
        lines = [
            Line(str(s.value), [_cell(column.get(s.value), s) for column in columns.values()])
            for s in self.settings
        ]
        key = "* differs from the first row by more than noise."
        key += " Ranges are 95% intervals, and fewer points are better."
        if "Worth" in columns:
            key += " The weapon sides were shuffled among the cards, to find the card's worth."
        series = [
            Series(
                head + " (%)" * any(f.rate for f in column.values()),
                [dot(f, str(value)) for value, f in sorted(column.items())],
            )
            for head, column in columns.items()
        ]
        notes = [
            note
            for s in self.settings
            for note in Played._notes(s.simulation, f"the rules with {s.value}")
        ]
        return Layout(
            title=f"{self.rules}, by {self.vary}",
            details=self._details(" each"),
            parts=[Table("Value", list(columns), lines, key)] * bool(columns),
            notes=[*dict.fromkeys(notes), *self.caveats],
            failures=self.failures,
            charts=[Curves("Each value, with 95% intervals", self.vary, series)] * bool(columns),
        )


def sweep(
    rules: Rules | None,
    vary: str,
    values: Iterable[int],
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
) -> Sweep:
    """Play `games` games with each value of the number at `vary`, all on the same seeds.

    The other arguments are those of `simulate`.

    >>> study = sweep(None, "limits.robot_strength", [3, 5], games=2, bot="random")
    >>> [setting.value for setting in study.settings]
    [3, 5]
    """
    numbers = _checked(values)
    variants = [varied(checked_rules(rules), vary, value) for value in numbers]
    subjects = [subject_of(vary, value) for value in numbers]
    seeds = [seed] * len(numbers)
    plan = make_plan(variants, seeds, mode, players, bot, keep, ranks=any(subjects))
    tally = run(plan, budget(games, minutes), jobs, executor, progress)
    labels = {n: {"rules": variants[n].name, "value": value} for n, value in enumerate(numbers)}
    sides = [tally.sides[side] for side in plan.sides]
    why = next((side.first_failure.message for side in sides if side.first_failure), None)
    whole_study: dict[str, Any] = {
        "failed": tally.dropped,
        "why_failed": why,
        "_rows": labelled_rows(tally, labels),
    }
    settings = _settings(plan, tally, numbers, subjects)
    return Sweep(
        **played(plan, tally) | whole_study,
        vary=vary,
        settings=settings,
        caveats=_caveats(plan, tally, settings),
        failures=tuple(tally.failures),
    )


def _caveats(plan: Plan, tally: Tally, settings: Sequence[Setting]) -> tuple[str, ...]:
    first, *others = (setting.simulation.figures for setting in settings)
    if tally.games and others and all(figures == first for figures in others):
        return (f"All values gave the same games. The mode '{plan.mode}' may not use this number.",)
    caveats = []
    if plan.ranks and tally.games < (needed := max(fewest_games(plan, n) for n in plan.sides)):
        caveats.append(f"The card's worth needs at least {needed} games.")
    sizes = sorted({count_cards(plan.rules(side).deck).total() for side in plan.sides})
    if sizes[1:]:
        caveats.append(f"The deck has {sizes[0]} to {sizes[-1]} cards, so games differ in length.")
    return tuple(caveats)


def _checked(values: Iterable[int]) -> list[int]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise SetupError(f"'values' must be a list of whole numbers, not {values!r:.60}.")
    numbers = [whole("values", value) for value in islice(values, MOST_VALUES + 1)]
    if not 0 < len(numbers) <= MOST_VALUES or len(set(numbers)) < len(numbers):
        raise SetupError(f"A sweep takes from 1 to {MOST_VALUES} different values.")
    return numbers


def _settings(
    plan: Plan, tally: Tally, values: Sequence[int], subjects: Sequence[Subject | None]
) -> tuple[Setting, ...]:
    simulations = [summary(plan, tally, side) for side in plan.sides]
    card_worths = [
        subject and _worth(plan, tally, n, subject) for n, subject in enumerate(subjects)
    ]
    shown: list[list[Figure]] = [[] for _ in values]
    tests: dict[tuple[int, Figure], Estimate] = {}  # each figure less the first value's
    for side, (subject, worth) in enumerate(zip(subjects, card_worths, strict=True)):
        keys = list(_GAME)
        if subject:
            keys.insert(
                0, Key(subject.family, split_side(subject.name)[0], _OF_A_CARD[subject.family])
            )
        if subject and worth:
            shown[side].append(figure := _worth_figure(plan.rules(side), subject, worth.estimate()))
            if side and card_worths[0]:
                tests[side, figure] = worth.less(card_worths[0]).estimate()
        for figure in filter(None, (simulations[side].figure(*key) for key in keys)):
            shown[side].append(figure)
            sums = tally.sides[side].sums[key_of(figure)]
            if min(sums[:2]) >= FEWEST_GAMES:
                tests[side, figure] = statistics.difference(sums)
    adjusted = statistics.holm([change.p_value for change in tests.values()])
    real = {test for test, p in zip(tests, adjusted, strict=True) if p < LEVEL}
    return tuple(
        Setting(
            value, tuple(shown[n]), tuple(f for f in shown[n] if (n, f) in real), simulations[n]
        )
        for n, value in enumerate(values)
    )


def _worth(plan: Plan, tally: Tally, side: int, subject: Subject) -> "Worth | None":
    """The worth of a face, or of an id's average copy."""
    from .regression import average

    copies = stock(plan.rules(side), plan.mode, plan.bots)[subject.family]
    own = {
        face: worth
        for (family, face), worth in worths(plan, tally, side).items()
        if family == subject.family and subject.name in (face, split_side(face)[0])
    }
    return average(list(own.values()), [copies[face] for face in own]) if own else None


def _worth_figure(rules: Rules, subject: Subject, worth: Estimate) -> Figure:
    value, low, high = (round(number, 4) for number in (worth.value, *worth.interval))
    name = face_name(rules, *subject)
    return Figure(*subject, name, "worth", False, value, low, high, worth.games)


def _head(figure: Figure) -> str:
    return _HEADS[figure.group, figure.measure]


def _cell(figure: Figure | None, setting: Setting) -> Cell:
    value, detail = cell(figure, 2 if figure and figure.measure == "worth" else 1)
    return Cell("*" * (figure in setting.changed) + value, detail)
