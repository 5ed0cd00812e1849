"""Try one number at several values, on the same deals."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from statistics import fmean
from typing import TYPE_CHECKING, Any, NamedTuple, Unpack

from ...errors import SetupError
from ...game.base.records import Record, doc
from ...rules.base import split_side
from ...rules.deck import count_cards
from ...rules.loading import Rules
from ...words.base.english import listed
from ..drawing.layout import Cell, Dots, Layout, Line, Part, Passage, Series, Table
from ..runs import statistics
from ..runs.failures import Failure
from ..runs.measures import Key
from ..runs.schedule import checked_rules, whole
from ..runs.statistics import FEWEST_GAMES, LEVEL, Estimate
from .conducting import Conducted, conduct
from .faces import face_name
from .figures import Figure, cell, dot, key_of
from .glossary import WORTH_AXIS, glossary, worth_ends
from .judging import Judge, fewest_games
from .options import Options, takes_options
from .playing import plan_parts, usage_tables
from .simulation import Simulation, summary
from .study import Played, labelled_rows, played
from .varying import Owner, owner_of, value_at, varied
from .verdicts import Verdict, verdict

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
    verdict: str | None = doc("For a card's number, the card's worth in plain words.")
    plan: str | None = doc("How the bots played that card, in words, if they needed a plan.")


@dataclass(frozen=True, slots=True, repr=False)
class Sweep(Played):
    """What `sweep` found. `failed` counts the deals that did not finish at some value."""

    vary: str = doc("The path of the number.")
    as_written: int | None = doc("Its value in the rules that were given, if they have one.")
    verdict: str = doc("The outcome in plain words.")
    settings: tuple[Setting, ...] = doc("One for each value, in the order given.")
    old_range: tuple[float, ...] = doc("For a card's number, the old cards' least and most worth.")
    caveats: tuple[str, ...] = doc("What this study could not judge.")
    failures: tuple[Failure, ...] = doc("The first games that did not finish.")

    def _label(self, value: int) -> str:
        return f"{value} (as written)" if value == self.as_written else str(value)

    def _layout(self) -> Layout:
        columns = {_head(f): dict[int, Figure]() for s in self.settings for f in s.figures}
        for setting in self.settings:
            for figure in setting.figures:
                columns[_head(figure)][setting.value] = figure
        verdicts = [f"{self._label(s.value)}: {s.verdict}" for s in self.settings if s.verdict]
        parts: list[Part] = [Passage("", verdicts, self.verdict)]
        if columns:
            parts.append(self._table(columns))
        notes = []
        for setting in self.settings:
            one, name = setting.simulation, f"with {setting.value}"
            parts += plan_parts([p for p in one.plans if self._is_about(p.card)], f"Plan {name}")
            notes += Played._notes(one, f"the rules {name}")
        usage = [
            replace(row, card=str(s.value), name=f"{row.name} with {s.value}")
            for s in self.settings
            for row in s.simulation.usage
            if self._is_about(row.card)
        ]
        others = [plan for plan in self.plans if not self._is_about(plan.card)]
        parts += [*plan_parts(others, "Other plans"), *usage_tables(usage, self.games)]
        return Layout(
            title=f"{self.rules}, by {self.vary}",
            details=self._details(" each"),
            parts=parts,
            notes=[*dict.fromkeys(notes), *self.caveats],
            failures=self.failures,
            charts=[self._chart(head, column) for head, column in columns.items()],
            terms=glossary("lead", "worth", "plan") if "Worth" in columns else {},
        )

    def _is_about(self, card: str) -> bool:
        owner = owner_of(self.vary, 0)
        return bool(owner and split_side(owner.name)[0] == card)

    def _table(self, columns: Mapping[str, Mapping[int, Figure]]) -> Table:
        lines = []
        for setting in self.settings:
            cells = [_cell(column.get(setting.value), setting) for column in columns.values()]
            lines.append(Line(self._label(setting.value), cells))
        key = (
            "* differs from the first row by more than noise. Small figures are 95% intervals."
            " Points are the average player's score, which tells how hard the game is for everyone."
        )
        return Table("Value", list(columns), lines, key)

    def _chart(self, head: str, column: Mapping[int, Figure]) -> Dots:
        """A row for each value. Figures that may differ only by noise are grey, and say so."""
        dots = [dot(figure, str(value)) for value, figure in sorted(column.items())]
        names = {str(value): self._label(value) for value in sorted(column)}
        first = next(iter(column.values()))
        is_real = any(column.get(setting.value) in setting.changed for setting in self.settings)
        title = head if is_real or not dots[1:] else f"{head}: no change beyond noise"
        series = [Series("", [] if is_real else dots), Series("", dots if is_real else [])]
        if first.measure == "worth":
            band = (self.old_range[0], self.old_range[1]) if self.old_range else None
            return Dots(title, WORTH_AXIS, names, series, worth_ends(first.group), band)
        return Dots(title, "per cent" if first.rate else "average", names, series)


@takes_options
def sweep(
    rules: Rules | None,
    vary: str,
    values: Iterable[int],
    *,
    against: Rules | None = None,
    plans: bool = True,
    **options: Unpack[Options],
) -> Sweep:
    """Play `games` games with each value of the number at `vary`, all on the same seeds.

    The other arguments are those of `rank`.

    >>> study = sweep(None, "limits.robot_strength", [3, 5], games=2, bot="random")
    >>> [setting.value for setting in study.settings]
    [3, 5]
    """
    numbers, rules = _checked(values), checked_rules(rules)
    variants = [varied(rules, vary, value) for value in numbers]
    owners = [owner_of(vary, value) for value in numbers]
    done = conduct(variants, options, plans=plans, against=against, ranks=any(owners))
    schedule, tally = done.schedule, done.tally
    labels = {n: {"rules": variants[n].name, "value": value} for n, value in enumerate(numbers)}
    sides = [tally.sides[side] for side in schedule.sides]
    why = next((side.first_failure.message for side in sides if side.first_failure), None)
    whole_study: dict[str, Any] = {
        "failed": tally.dropped,
        "why_failed": why,
        "_rows": labelled_rows(tally, labels),
    }
    cards = [_card_at(done, side, owner, len(numbers)) for side, owner in enumerate(owners)]
    settings = _settings(done, numbers, owners, cards)
    ranges = [card.old_range for card in cards if card and card.old_range]
    return Sweep(
        **played(done) | whole_study,
        vary=vary,
        as_written=value_at(rules, vary),
        verdict=_fair_values(numbers, cards) or _what_moved(settings, tally.games),
        settings=settings,
        old_range=tuple(round(fmean(ends), 4) for ends in zip(*ranges, strict=True)),
        caveats=_caveats(done, settings),
        failures=tuple(tally.failures),
    )


class _Card(NamedTuple):
    """The card that the number belongs to, at one value."""

    figure: Figure
    worth: "Worth"
    verdict: Verdict
    plan: str | None
    old_range: tuple[float, ...]


def _card_at(done: Conducted, side: int, owner: Owner | None, values: int) -> _Card | None:
    if not owner or not (worth := (judge := Judge(done, side)).worth(*owner)):
        return None
    evidence, points = judge.evidence(*owner, worth, values), worth.points
    value, low, high = (round(number, 4) for number in (points.value, *points.interval))
    name = face_name(done.schedule.rules(side), *owner)
    figure = Figure(*owner, name, "worth", False, value, low, high, points.games)
    old = [one.points.value for one in judge.old_cards(*owner).values()]
    ends = (min(old), max(old)) if old else ()
    return _Card(figure, worth, verdict(evidence), evidence.plan, ends)


def _fair_values(values: Sequence[int], cards: Sequence[_Card | None]) -> str:
    """As in: The card is fair at 2 and 4, and too harmful at 9."""
    by_finding: dict[str, list[str]] = {}
    for value, card in zip(values, cards, strict=True):
        if card and card.old_range:
            _, kind, fault, _ = card.verdict
            finding = f"perhaps {fault}" if kind == "suspect" else fault or kind
            by_finding.setdefault(finding, []).append(str(value))
    if not by_finding:
        return ""
    findings = "; ".join(f"{finding} at {listed(at)}" for finding, at in by_finding.items())
    none = "" if "fair" in by_finding else " None of these values is shown to be fair."
    return f"Beside the old cards, this card is {findings}.{none}"


def _what_moved(settings: Sequence[Setting], games: int) -> str:
    if games < FEWEST_GAMES:
        return f"Values cannot be compared on fewer than {FEWEST_GAMES} games."
    moved = dict.fromkeys(f"'{_head(figure)}'" for one in settings for figure in one.changed)
    if not moved:
        return "No figure differs between these values by more than noise."
    return f"This number changes {listed(list(moved))} by more than noise."


def _caveats(done: Conducted, settings: Sequence[Setting]) -> tuple[str, ...]:
    schedule, tally = done.schedule, done.tally
    first, *others = (setting.simulation.figures for setting in settings)
    if tally.games and others and all(figures == first for figures in others):
        return (
            f"All values gave the same games. The mode '{schedule.mode}' may not use this number.",
        )
    caveats = []
    if schedule.ranks and tally.games < (
        needed := max(fewest_games(schedule, n) for n in schedule.sides)
    ):
        caveats.append(f"The card's worth needs at least {needed} games.")
    sizes = sorted({count_cards(schedule.rules(side).deck).total() for side in schedule.sides})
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
    done: Conducted,
    values: Sequence[int],
    owners: Sequence[Owner | None],
    cards: Sequence[_Card | None],
) -> tuple[Setting, ...]:
    simulations = [summary(done, side) for side in done.schedule.sides]
    shown: list[list[Figure]] = [[] for _ in values]
    tests: dict[tuple[int, Figure], Estimate] = {}  # each figure less the first value's
    for side, (owner, card) in enumerate(zip(owners, cards, strict=True)):
        keys = list(_GAME)
        if owner:
            keys.insert(0, Key(owner.family, split_side(owner.name)[0], _OF_A_CARD[owner.family]))
        if card:
            shown[side].append(card.figure)
            if side and cards[0]:
                tests[side, card.figure] = card.worth.less(cards[0].worth).points
        for figure in filter(None, (simulations[side].figure(*key) for key in keys)):
            shown[side].append(figure)
            sums = done.tally.sides[side].sums[key_of(figure)]
            if min(sums[:2]) >= FEWEST_GAMES:
                tests[side, figure] = statistics.difference(sums)
    adjusted = statistics.holm([change.p_value for change in tests.values()])
    real = {test for test, p in zip(tests, adjusted, strict=True) if p < LEVEL}
    return tuple(
        Setting(
            value=value,
            figures=tuple(shown[side]),
            changed=tuple(figure for figure in shown[side] if (side, figure) in real),
            simulation=simulations[side],
            verdict=card.verdict.text if card else None,
            plan=card.plan if card else None,
        )
        for side, (value, card) in enumerate(zip(values, cards, strict=True))
    )


def _head(figure: Figure) -> str:
    return _HEADS[figure.group, figure.measure]


def _cell(figure: Figure | None, setting: Setting) -> Cell:
    value, detail = cell(figure, 2 if figure and figure.measure == "worth" else 1)
    return Cell("*" * (figure in setting.changed) + value, detail)
