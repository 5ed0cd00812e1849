"""A card's worth in plain words, by the cards that a designer knows already."""

from collections.abc import Sequence
from typing import NamedTuple

from ...words.base.english import an
from ..runs.statistics import LEVEL, Estimate

TOLERANCE = 0.25  # points beyond the old cards' range that are too few to matter at a table
VAGUE = 0.5  # a margin that spans most of a family


class _Words(NamedTuple):
    noun: str
    alike: str
    above: str
    below: str


_WORDS = {
    "weapons": _Words("weapon", "good", "stronger", "weaker"),
    "rabbits": _Words("RabbitZ", "harmful", "milder", "more harmful"),
    "robots": _Words("pilot", "good", "stronger", "weaker"),
}


class Gap(NamedTuple):
    """A card's worth less that of an old card of its family."""

    name: str  # the old card's
    size: Estimate


class Verdict(NamedTuple):
    text: str
    outlier: bool = False


def verdict(family: str, worth: Estimate, gaps: Sequence[Gap], judged: int) -> Verdict:
    """Hold a card against the old ones, or with no gaps against its family's average.

    The more cards are `judged`, the clearer an outlier has to be, since one may just be lucky.
    """
    words = _WORDS[family]
    if not gaps:
        if abs(worth.value) > worth.margin:
            return Verdict(f"{words.above if worth.value > 0 else words.below} than average")
        return Verdict("could be average")
    name, gap = min(gaps, key=lambda gap: abs(gap.size.value))
    name = name if family == "robots" else an(name)
    than = f"{words.above if gap.value > 0 else words.below} than"
    if abs(gap.value) <= TOLERANCE:
        alike = "mild" if family == "rabbits" and worth.value > 0 else words.alike
        return Verdict(f"{'perhaps' if worth.margin > VAGUE else 'about'} as {alike} as {name}")
    if beyond := [other for other in gaps if other.size.value * gap.value < 0]:
        other = min(beyond, key=lambda other: abs(other.size.value)).name
        return Verdict(f"between {name} and {other if family == 'robots' else an(other)}")
    if gap.p_value > LEVEL / judged:
        return Verdict(f"perhaps {than} {name}")
    return Verdict(f"an outlier: {than} any old {words.noun}", outlier=True)
