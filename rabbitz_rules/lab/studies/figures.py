"""A tally's sums as estimates, and those as tables and charts."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...game.base.records import Record, doc
from ...rules.loading import Rules
from ..drawing.layout import Bars, Cell, Chart, Dot, Dots, Line, Series, Table, interval
from ..runs import statistics
from ..runs.measures import MEANS, Key
from ..runs.trials import Tally

_TITLES = {
    "game": "The game",
    "bands": "Result bands",
    "order": "Turn order",
    "bots": "Bots",
    "robots": "Pilots",
    "house_rules": "House rules",
    "rabbits": "RabbitZ",
    "weapons": "Weapons",
    "side_cards": "Side cards",
}
GROUPS = (*_TITLES, "scores")
_ENOUGH_ALIKE = 10  # fewer games may all give the same number by chance
_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")
_COLUMNS = {
    "share": "Games",
    "wins": "Wins",
    "points": "Points",
    "lead": "Lead",
    "turns": "Turns",
    "decisions": "Decisions",
    "uses": "Uses per game",
    "drawn": "In play",
    "held": "Reaches a hand",
    "eliminated": "Eliminated",
    "used": "Used",
    "orchard": "Reaches Orchard",
    "user_wins": "User wins",
    "user_lead": "User's lead",
    "user_points": "User's points",
}
_KEYS = {
    "game": "Ranges are 95% intervals. Fewer points are better.",
    "order": "A lead is the rivals' average points less one's own.",
    "rabbits": "Shares of the copies. A user is a player who hit one or set off its ability.",
    "weapons": "Shares of the copies; 'Used' is of those that reached a hand.",
    "side_cards": "Results are those of a player who ends the game with one in their own pile.",
}
_CHARTS = (
    ("order", "wins", "Wins by turn order"),
    ("bands", "share", "Result bands"),
    ("bots", "wins", "Wins by bot"),
    ("robots", "wins", "Wins by pilot"),
    ("weapons", "user_wins", "Wins of those who used each weapon"),
    ("rabbits", "orchard", "Copies that reach an Orchard"),
)


@dataclass(frozen=True, slots=True)
class Figure(Record):
    """One estimate, with its 95% interval."""

    group: str = doc(f"One of {', '.join(GROUPS)}.")
    subject: str = doc("An id, a place in the turn order, a bot or a score; empty for 'game'.")
    name: str = doc("The subject as players call it.")
    measure: str = doc("What is measured, such as wins, lead, used or user_wins.")
    rate: bool = doc("True for a share from 0 to 1, false for an average.")
    value: float = doc("The estimate.")
    low: float | None = doc("The interval's lower end; null for an average of a few like games.")
    high: float | None = doc("Its upper end.")
    games: int = doc("How many games it rests on.")


def key_of(figure: Figure) -> Key:
    return Key(figure.group, figure.subject, figure.measure)


def figures(rules: Rules, mode: str, tally: Tally, side: int) -> tuple[Figure, ...]:
    """All that one side's games gave, in the order of the rules."""
    names = {
        "order": {str(place): f"{word} player" for place, word in enumerate(_ORDINALS, 1)},
        "bands": {band.id: band.name for band in rules.modes[mode].bands},
    }
    for family in ("robots", "house_rules", "rabbits", "weapons", "side_cards"):
        names[family] = {name: d.name for name, d in getattr(rules, family).items()}
    places = {group: {name: n for n, name in enumerate(ids)} for group, ids in names.items()}

    def order(key: Key) -> tuple[int, int, Key]:
        place = int(key.subject) if key.group == "scores" else 0
        return GROUPS.index(key.group), places.get(key.group, {}).get(key.subject, place), key

    found, all_sums = [], tally.sides[side].sums
    for key in sorted(all_sums, key=order):
        sums = all_sums[key]
        if key.group == "scores" and statistics.totals(sums)[0]:  # a game notes only its own
            orchards = statistics.totals(all_sums[Key("game", "", "points")])[1] // tally.games
            sums = statistics.out_of(sums, tally.games, orchards)
        if sums[statistics.OWN]:
            found.append(_figure(key, names.get(key.group, {}).get(key.subject, key.subject), sums))
    return tuple(found)


def _figure(key: Key, name: str, sums: statistics.Sums) -> Figure:
    mean, rate = statistics.mean(sums), key.measure not in MEANS
    ends = statistics.rate_interval(sums) if rate else mean.interval
    known = rate or mean.error or mean.games >= _ENOUGH_ALIKE
    low, high = (round(end, 5) if known else None for end in ends)
    value = round(mean.value, 5)
    return Figure(key.group, key.subject, name, key.measure, rate, value, low, high, mean.games)


def cell(figure: Figure | None, digits: int = 1) -> Cell:
    if not figure:
        return Cell("-")
    scale, unit = (100, "%") if figure.rate else (1, "")
    value = f"{figure.value * scale:z.{digits}f}{unit}"
    return Cell(value, interval(figure.low, figure.high, digits, scale))


def dot(figure: Figure, subject: str) -> Dot:
    ends = [figure.value if end is None else end for end in (figure.low, figure.high)]
    return Dot(subject, *(number * (100 if figure.rate else 1) for number in (figure.value, *ends)))


def tables(found: Sequence[Figure], prefix: str = "") -> list[Table]:
    made = []
    for group, title in _TITLES.items():
        own = {(f.subject, f.measure): f for f in found if f.group == group}
        measures = [name for name in _COLUMNS if name in {measure for _, measure in own}]
        names = {f.subject: f.name or "Average" for f in own.values()}
        lines = [Line(n, [cell(own.get((s, m))) for m in measures]) for s, n in names.items()]
        if lines:
            head = [_COLUMNS[measure] for measure in measures]
            made.append(Table(prefix + title, head, lines, _KEYS.get(group, "")))
    return made


def charts(sides: Sequence[tuple[str, Sequence[Figure]]]) -> list[Chart]:
    """The charts of one or two named sets of figures."""

    def series(group: str, measure: str) -> list[Series]:
        return [
            Series(
                label,
                [dot(f, f.subject) for f in found if (f.group, f.measure) == (group, measure)],
            )
            for label, found in sides
        ]

    scores = series("scores", "share")
    made: list[Chart] = [
        Bars("Points in an Orchard", "points (fewer is better)", "per cent of Orchards", scores)
    ]
    for group, measure, title in _CHARTS:
        names = {
            f.subject: f.name
            for _, found in sides
            for f in found
            if (f.group, f.measure) == (group, measure)
        }
        made.append(Dots(title, "per cent, with 95% intervals", names, series(group, measure)))
    return [chart for chart in made if any(side.dots for side in chart.series)]
