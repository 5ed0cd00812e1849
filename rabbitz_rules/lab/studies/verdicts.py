"""A card's worth in plain words, by the cards that a designer knows already."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...words.base.english import an
from ..runs.statistics import LEVEL, Estimate, games_needed, games_text, rounded, shrunk

TOLERANCE = 0.25  # points beyond the old cards' range that are too few to matter at a table
WIN_TOLERANCE = 0.02  # the same, as a share of the wins
NEAR = 1.0  # points beyond the old cards' range, within which all of a fair card's interval lies
Kind = Literal["outlier", "suspect", "unclear", "fair", "not judged"]


class _Words(NamedTuple):
    noun: str
    above: str  # as in "too strong"
    below: str
    better: str
    worse: str
    winner: str


WORDS = {
    "weapons": _Words("weapon", "strong", "weak", "stronger", "weaker", "whoever gets one wins"),
    "rabbits": _Words(
        "RabbitZ", "mild", "harmful", "milder", "more harmful", "whoever draws one wins"
    ),
    "robots": _Words("pilot", "strong", "weak", "stronger", "weaker", "it wins"),
}


class Gap(NamedTuple):
    """A card's figures less those of an old card of its family."""

    name: str  # the old card's
    old: Estimate  # its worth
    points: Estimate
    wins: Estimate


class Evidence(NamedTuple):
    """All that a verdict rests on."""

    family: str
    worth: Estimate
    wins: float  # the share of games that a player who gets the card wins
    gaps: Sequence[Gap]
    judged: int = 1  # cards in the study; the more, the likelier that one is just lucky
    plan: str | None = None
    lack_of_use: str | None = None
    decides_games: bool = False  # it can win or lose outright, so that its points say little


class Verdict(NamedTuple):
    text: str
    kind: Kind
    fault: str = ""  # of an outlier or a suspect, as in "too strong"
    games_needed: int | None = None  # to settle a suspect or an unclear card


class _Excess(NamedTuple):
    """How a card lies beyond all the old ones, in points or in wins."""

    gap: Estimate  # to the nearest of them
    in_wins: bool


def verdict(evidence: Evidence) -> Verdict:
    """Hold a card against the old ones, or with no gaps against its family's average."""
    tests, worth = 2 * evidence.judged, evidence.worth
    clear = _clear_excess(evidence, LEVEL / tests)
    # More use can only make a card better, so only one that is too strong already is judged.
    if evidence.lack_of_use and not (clear and clear.gap.value > 0):
        return Verdict(f"Not judged: {evidence.lack_of_use}.", "not judged")
    if not evidence.gaps:
        return Verdict(_by_the_average(evidence), "fair")
    if clear:
        fault = _fault(evidence, clear)
        text = f"{fault.capitalize()}{_plan(evidence, clear)}: {_grounds(evidence, clear)}."
        return Verdict(text, "outlier", fault)
    if likely := _clear_excess(evidence, LEVEL) or _likely_excess(evidence):
        fault, needed = _fault(evidence, likely), games_needed(likely.gap, worth.games, tests)
        needed = max(needed or 0, 2 * worth.games)
        text = f"Perhaps {fault}{_plan(evidence, likely)}: {games_text(needed)} would settle it."
        return Verdict(text, "suspect", fault, needed)
    if worth.margin > (room := _room(evidence)):
        needed = max(rounded(worth.games * (worth.margin / room) ** 2), 2 * worth.games)
        text = f"Unclear, with a margin of ± {worth.margin:.1f}: {games_text(needed)} would tell."
        return Verdict(text, "unclear", "", needed)
    return Verdict(_among_the_old(evidence), "fair")


def _clear_excess(evidence: Evidence, level: float) -> _Excess | None:
    """Wins come first, since they are what the game is played for."""
    found = [_beyond([gap.wins for gap in evidence.gaps], WIN_TOLERANCE, in_wins=True)]
    if not evidence.decides_games:
        found.append(_beyond([gap.points for gap in evidence.gaps], TOLERANCE, in_wins=False))
    return next((one for one in found if one and one.gap.p_value < level), None)


def _likely_excess(evidence: Evidence) -> _Excess | None:
    """In few games some old card will look extreme by luck, so go by their likeliest worths."""
    worth, likeliest = evidence.worth, shrunk([gap.old for gap in evidence.gaps])
    gaps = [
        gap.points._replace(value=worth.value - old)
        for gap, old in zip(evidence.gaps, likeliest, strict=True)
    ]
    return None if evidence.decides_games else _beyond(gaps, TOLERANCE + worth.error, in_wins=False)


def _beyond(gaps: Sequence[Estimate], tolerance: float, in_wins: bool) -> _Excess | None:
    for sign in (1, -1):
        if gaps and all(sign * gap.value > tolerance for gap in gaps):
            return _Excess(min(gaps, key=lambda gap: abs(gap.value)), in_wins)
    return None


def _room(evidence: Evidence) -> float:
    """The widest margin with which a card of this worth can be called fair."""
    likeliest, worth = shrunk([gap.old for gap in evidence.gaps]), evidence.worth.value
    return max(NEAR / 2, NEAR + min(worth - min(likeliest), max(likeliest) - worth))


def _fault(evidence: Evidence, excess: _Excess) -> str:
    words = WORDS[evidence.family]
    return f"too {words.above if excess.gap.value > 0 else words.below}"


def _plan(evidence: Evidence, excess: _Excess) -> str:
    if not evidence.plan:
        return ""
    return f" {'if' if excess.gap.value > 0 else 'even if'} you {evidence.plan}"


def _grounds(evidence: Evidence, excess: _Excess) -> str:
    words, gap = WORDS[evidence.family], excess.gap.value
    if excess.in_wins:
        return f"{words.winner} {evidence.wins:.0%} of games"
    more = "more" if gap > 0 else "less"
    return f"it is worth {abs(gap):.1f} points {more} than any old {words.noun}"


def _among_the_old(evidence: Evidence) -> str:
    """It names only the old cards that it surely differs from, so more games do not unsay it."""
    words = WORDS[evidence.family]
    sure = [gap for gap in evidence.gaps if gap.points.p_value < LEVEL / len(evidence.gaps)]
    comparisons = []
    for than, sign in ((words.better, 1), (words.worse, -1)):
        if side := [gap for gap in sure if sign * gap.points.value > 0]:
            name = min(side, key=lambda gap: abs(gap.points.value)).name
            comparisons.append(f"{than} than {name if evidence.family == 'robots' else an(name)}")
    plan = f", even if you {evidence.plan}" if evidence.plan else ""
    like = " and ".join(comparisons) or f"it cannot be told from an old {words.noun}"
    return f"Fair{plan}: {like}."


def _by_the_average(evidence: Evidence) -> str:
    words, worth = WORDS[evidence.family], evidence.worth
    plan = f" if you {evidence.plan}" if evidence.plan else ""
    if abs(worth.value) <= worth.margin:
        return f"It could be average{plan}."
    return f"{(words.better if worth.value > 0 else words.worse).capitalize()} than average{plan}."
