"""A card's worth in plain words, by the cards that a designer knows already."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...words.base.english import an
from ..runs.statistics import LEVEL, Estimate, games_needed, games_text

TOLERANCE = 0.25  # points beyond the old cards' range that are too few to matter at a table
WIN_TOLERANCE = 0.02  # the same, as a share of the wins
VAGUE = 0.5  # a margin that spans most of a family
Kind = Literal["outlier", "suspect", "fair", "not judged"]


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
    games_needed: int | None = None  # to settle a suspect


class _Excess(NamedTuple):
    """How a card lies beyond all the old ones, in points or in wins."""

    gap: Estimate  # to the nearest of them
    in_wins: bool


def verdict(evidence: Evidence) -> Verdict:
    """Hold a card against the old ones, or with no gaps against its family's average."""
    tests = 2 * evidence.judged
    excesses = _excesses(evidence)
    clear = [excess for excess in excesses if excess.gap.p_value < LEVEL / tests]
    # More use can only make a card better, so only one that is too strong already is judged.
    if evidence.lack_of_use and not (clear and clear[0].gap.value > 0):
        return Verdict(f"Not judged: {evidence.lack_of_use}.", "not judged")
    if clear:
        fault = _fault(evidence, clear[0])
        text = f"{fault.capitalize()}{_plan(evidence, clear[0])}: {_grounds(evidence, clear[0])}."
        return Verdict(text, "outlier", fault)
    if excesses:
        likeliest = min(excesses, key=lambda excess: excess.gap.p_value)
        fault = _fault(evidence, likeliest)
        needed = games_needed(likeliest.gap, evidence.worth.games, tests)
        assert needed
        text = f"Perhaps {fault}{_plan(evidence, likeliest)}: {games_text(needed)} would settle it."
        return Verdict(text, "suspect", fault, needed)
    return Verdict(_among_the_old(evidence) if evidence.gaps else _by_the_average(evidence), "fair")


def _excesses(evidence: Evidence) -> list[_Excess]:
    """Wins come first, since they are what the game is played for."""
    found = [_beyond([gap.wins for gap in evidence.gaps], WIN_TOLERANCE, in_wins=True)]
    if not evidence.decides_games:
        found.append(_beyond([gap.points for gap in evidence.gaps], TOLERANCE, in_wins=False))
    return [excess for excess in found if excess]


def _beyond(gaps: Sequence[Estimate], tolerance: float, in_wins: bool) -> _Excess | None:
    for sign in (1, -1):
        if gaps and all(sign * gap.value > tolerance for gap in gaps):
            nearest = min(gaps, key=lambda gap: abs(gap.value))
            # Wins are much noisier than points, so a hint of an excess in them counts for nothing.
            return None if in_wins and nearest.p_value > LEVEL else _Excess(nearest, in_wins)
    return None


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
    words, worth = WORDS[evidence.family], evidence.worth
    sure = [gap for gap in evidence.gaps if gap.points.p_value < LEVEL / len(evidence.gaps)]
    comparisons = []
    for than, sign in ((words.better, 1), (words.worse, -1)):
        if side := [gap for gap in sure if sign * gap.points.value > 0]:
            name = min(side, key=lambda gap: abs(gap.points.value)).name
            comparisons.append(f"{than} than {name if evidence.family == 'robots' else an(name)}")
    fair = "Fair" if worth.margin <= VAGUE else f"Fair as far as ± {worth.margin:.1f} can tell"
    plan = f", even if you {evidence.plan}" if evidence.plan else ""
    like = " and ".join(comparisons) or f"it cannot be told from an old {words.noun}"
    return f"{fair}{plan}: {like}."


def _by_the_average(evidence: Evidence) -> str:
    words, worth = WORDS[evidence.family], evidence.worth
    plan = f" if you {evidence.plan}" if evidence.plan else ""
    if abs(worth.value) <= worth.margin:
        return f"It could be average{plan}."
    return f"{(words.better if worth.value > 0 else words.worse).capitalize()} than average{plan}."
