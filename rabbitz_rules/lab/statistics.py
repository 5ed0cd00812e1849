"""Estimates, intervals and tests, from sums of whole numbers that add up in any order.

A game is the unit: what happens within one is not independent, so a ratio's variance comes from
how whole games differ (the delta method).
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations_with_replacement
from math import erfc, log, sqrt

# Per measure, a game gives x over y under one rule set, then under the other if there are two.
# Sums holds how many games had each y, then each number's sum, then each product's.
Sums = tuple[int, ...]
_PAIRS = list(combinations_with_replacement(range(4), 2))
ZERO: Sums = (0,) * (2 + 4 + len(_PAIRS))


def sums_of(*v: int) -> Sums:
    return (v[1] > 0, v[3] > 0, *v, *[v[i] * v[j] for i, j in _PAIRS])


def added(a: Sums, b: Sums) -> Sums:
    return tuple(map(int.__add__, a, b))


def unpaired(first: Sums, second: Sums) -> Sums:
    """One measure's first side beside another's second, as if they were independent."""
    sides = [{0}, {1}, {0}, {0}, {1}, {1}, *({i // 2, j // 2} for i, j in _PAIRS)]
    return tuple(
        (a if s == {0} else b if s == {1} else 0)
        for a, b, s in zip(first, second, sides, strict=True)
    )


def out_of(sums: Sums, side: int, games: int, whole: int) -> Sums:
    """One side's sums, had each of so many games counted its x out of the same whole."""
    x, squares = sums[2 + 2 * side], sums[6 + _PAIRS.index((2 * side, 2 * side))]
    products = {(0, 0): squares, (0, 1): x * whole, (1, 1): games * whole**2}
    return (games, 0, x, games * whole, 0, 0, *(products.get(pair, 0) for pair in _PAIRS))


def ratio(sums: Sums, side: int) -> float:
    return sums[2 + 2 * side] / sums[3 + 2 * side]


def _variance(sums: Sums, signs: Sequence[int]) -> float:
    """The variance of a signed sum of the two sides' ratios."""
    weights: list[Fraction] = []
    for side, sign in enumerate(signs):
        x, y = sums[2 + 2 * side : 4 + 2 * side]
        weights += [Fraction(sign, y), Fraction(-sign * x, y * y)] if sign else [Fraction()] * 2
    terms = zip(_PAIRS, sums[6:], strict=True)
    total = sum(weights[i] * weights[j] * product * (1 + (i != j)) for (i, j), product in terms)
    games = _games(sums, signs)
    return float(total) * games / max(games - 1, 1)


def _games(sums: Sums, signs: Sequence[int]) -> int:
    return min(sums[side] for side, sign in enumerate(signs) if sign)


def _t95(games: int) -> float:
    """Student's 97.5% quantile, by a series that is within 1% from four games on."""
    n = max(games - 1, 1)
    return {1: 12.71, 2: 4.30}.get(n) or 1.96 + 2.372 / n + 2.823 / n**2 + 2.556 / n**3


def mean_interval(sums: Sums, side: int) -> tuple[float, float] | None:
    if sums[side] < 2:
        return None
    margin = _t95(sums[side]) * sqrt(_variance(sums, (1 - side, side)))
    return ratio(sums, side) - margin, ratio(sums, side) + margin


def rate_interval(sums: Sums, side: int) -> tuple[float, float]:
    """Wilson's interval, for as many independent trials as would give the variance seen."""
    p, variance = ratio(sums, side), _variance(sums, (1 - side, side))
    return wilson(p, p * (1 - p) / variance if variance and sums[side] >= 10 else sums[side])


def wilson(p: float, trials: float) -> tuple[float, float]:
    z2 = 1.96**2 / trials
    centre, margin = p + z2 / 2, sqrt(z2 * p * (1 - p) + z2**2 / 4)
    return max(0.0, (centre - margin) / (1 + z2)), min(1.0, (centre + margin) / (1 + z2))


def difference(sums: Sums) -> tuple[float, float, float]:
    """The second ratio less the first, its 95% margin, and the two-sided p-value."""
    change, error = ratio(sums, 1) - ratio(sums, 0), sqrt(_variance(sums, (-1, 1)))
    if not error:
        return change, 0.0, float(not change)
    n = max(_games(sums, (1, 1)) - 1, 1)
    z = (8 * n + 1) / (8 * n + 3) * sqrt(n * log(1 + (change / error) ** 2 / n))  # Wallace's t
    return change, _t95(n + 1) * error, erfc(z / sqrt(2))


def holm(p_values: Sequence[float]) -> list[float]:
    """P-values adjusted so that any false alarm among them all is as rare as the level says."""
    adjusted, highest = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, min(1.0, p_values[index] * (len(p_values) - rank)))
        adjusted[index] = highest
    return adjusted
