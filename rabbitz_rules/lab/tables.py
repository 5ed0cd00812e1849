"""A study's results as plain tables and notes, which the terminal and the HTML report share."""

from typing import NamedTuple

from ..words.english import listed
from .comparison import FORTUNES, Comparison
from .simulation import Figure, Simulation

_TITLES = {
    "game": "The game",
    "bands": "Result bands",
    "order": "Turn order",
    "bots": "Bots",
    "robots": "Pilots",
    "house_rules": "House rules",
    "rabbits": "RabbitZ",
    "weapons": "Weapons",
}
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
    "order": "A lead is the rivals' average points less one's own.",
    "rabbits": "Shares of the copies. A user is a player who hit one or set off its ability.",
    "weapons": "Shares of the copies; 'Used' is of those that reached a hand.",
}


class Table(NamedTuple):
    title: str
    key: str
    head: list[str]
    rows: list[tuple[str, list[tuple[str, str]]]]  # a name, then each value with its interval


def sides_of(study: Simulation | Comparison) -> list[Simulation]:
    return [study.a, study.b] if isinstance(study, Comparison) else [study]


def cell(figure: Figure | None) -> tuple[str, str]:
    if not figure:
        return "-", ""
    scale, unit = (100, "%") if figure.rate else (1, "")
    ends = [f"{end * scale:z.1f}" for end in (figure.low, figure.high) if end is not None]
    return f"{figure.value * scale:z.1f}{unit}", (
        " to " if "-" in "".join(ends) else "\u2013"
    ).join(ends)


def tables(study: Simulation) -> list[Table]:
    found = []
    for group, title in _TITLES.items():
        figures = {(f.subject, f.measure): f for f in study.figures if f.group == group}
        measures = [name for name in _COLUMNS if name in {measure for _, measure in figures}]
        names = {f.subject: f.name or "Average" for f in figures.values()}
        rows = [(n, [cell(figures.get((s, m))) for m in measures]) for s, n in names.items()]
        if rows:
            found.append(Table(title, _KEYS.get(group, ""), [_COLUMNS[m] for m in measures], rows))
    return found


def findings(study: Comparison) -> dict[str, list[str]]:
    """How the variant's own cards fare, then all else that changed by more than noise."""
    titles = "New and changed cards", "Who wins", "The game", "What happens to the cards"
    found: dict[str, list[str]] = {title: [] for title in titles}
    own, wins, game, cards = found.values()
    for change in study.changes:
        fortune = change.after.measure.endswith(FORTUNES)
        if fortune and change.card != "same":
            own.append(f"{change.text} {'Real' if change.real else 'Could be noise'}.")
        elif change.real:
            overall = change.after.group in ("game", "bands")
            (game if overall else wins if fortune else cards).append(change.text)
    return {title: texts for title, texts in found.items() if texts}


def heading(study: Simulation | Comparison) -> tuple[str, str]:
    first = study.a if isinstance(study, Comparison) else study
    title = (
        f"{study.b.rules} against {first.rules}" if isinstance(study, Comparison) else first.rules
    )
    each = " each" * isinstance(study, Comparison)
    players = f"{first.players} player{'s' * (first.players > 1)}"
    games = f"{first.games:,} game{'s' * (first.games != 1)}{each}"
    return title, f"{games}, {first.mode}, {players}, {listed(first.bots)} bots, seed {first.seed}"


def notes(study: Simulation | Comparison) -> list[str]:
    """What a reader must know before trusting the figures."""
    sides = sides_of(study)
    found = ["Cut short: these are the results so far."] * sides[0].interrupted
    for side in sides:
        if side.failed:
            games = f"{side.failed:,} game{'s' * (side.failed > 1)}"
            found.append(f"{games} did not finish in {side.rules}, and no figure counts them.")
        if side.never_used:
            found.append(f"Never used in {side.rules}: {listed(side.never_used)}.")
    return found
