"""Estimates, intervals and tests, from sums of whole numbers that add up in any order.

A game is the unit: what happens within one is not independent, so a ratio's variance comes from
how whole games differ (the delta method).
"""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from math import erfc, log, prod, sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

LEVEL = 0.05
FEWEST_GAMES = 30  # below this the normal approximation would raise false alarms
MOST_GAMES = 100_000  # beyond which a change is too small to be worth a figure
_POWER = 0.8  # how often a study of the size that `games_needed` gives finds the change

# Per measure, a game gives x over y under a baseline, if there is one, and under a rule set's own
# rules. Sums holds how many games had each y, then each number's sum, then each product's.
Sums = tuple[int, ...]
BASELINE, OWN = range(2)
_PAIRS = list(combinations_with_replacement(range(4), 2))
ZERO: Sums = (0,) * (2 + 4 + len(_PAIRS))


class Estimate(NamedTuple):
    """A value and its standard error, from so many games."""

    value: float
    error: float
    games: int

    @property
    def margin(self) -> float:
        """Half the 95% interval. Student's quantile is by a series, within 1% from four games."""
        n = max(self.games - 1, 1)
        t = {1: 12.71, 2: 4.30}.get(n) or 1.96 + 2.372 / n + 2.823 / n**2 + 2.556 / n**3
        return t * self.error

    @property
    def interval(self) -> tuple[float, float]:
        return self.value - self.margin, self.value + self.margin

    @property
    def p_value(self) -> float:
        """Two-sided, against a true value of 0, by Wallace's approximation of Student's t."""
        if not self.error:
            return float(not self.value)
        n = max(self.games - 1, 1)
        z = (8 * n + 1) / (8 * n + 3) * sqrt(n * log(1 + (self.value / self.error) ** 2 / n))
        return erfc(z / sqrt(2))


def sums_of(*v: int) -> Sums:
    return (v[1] > 0, v[3] > 0, *v, *[v[i] * v[j] for i, j in _PAIRS])


def added(a: Sums, b: Sums) -> Sums:
    return tuple(map(int.__add__, a, b))


def unpaired(first: Sums, second: Sums) -> Sums:
    """One measure's baseline beside another's own half, as if they were independent."""
    halves = [{0}, {1}, {0}, {0}, {1}, {1}, *({i // 2, j // 2} for i, j in _PAIRS)]
    return tuple(
        (a if half == {BASELINE} else b if half == {OWN} else 0)
        for a, b, half in zip(first, second, halves, strict=True)
    )


def out_of(sums: Sums, games: int, whole: int) -> Sums:
    """The own half's sums, had each of so many games counted its x out of the same whole."""
    x, squares = totals(sums)[0], sums[6 + _PAIRS.index((2, 2))]
    products = {(2, 2): squares, (2, 3): x * whole, (3, 3): games * whole**2}
    return (0, games, 0, 0, x, games * whole, *(products.get(pair, 0) for pair in _PAIRS))


def totals(sums: Sums, half: int = OWN) -> tuple[int, int]:
    """The sums of x and of y."""
    return sums[2 + 2 * half], sums[3 + 2 * half]


def ratio(sums: Sums, half: int = OWN) -> float:
    x, y = totals(sums, half)
    return x / y


def _estimate(sums: Sums, signs: Sequence[int]) -> Estimate:
    """A signed sum of the two halves' ratios."""
    # The weights are fractions over this, so that the sum below is exact.
    scale = prod(totals(sums, half)[1] ** 2 for half, sign in enumerate(signs) if sign)
    weights: list[int] = []
    for half, sign in enumerate(signs):
        x, y = totals(sums, half)
        weights += [sign * scale // y, -sign * x * scale // (y * y)] if sign else [0, 0]
    terms = zip(_PAIRS, sums[6:], strict=True)
    total = sum(weights[i] * weights[j] * product * (1 + (i != j)) for (i, j), product in terms)
    games = min(sums[half] for half, sign in enumerate(signs) if sign)
    value = sum(sign * ratio(sums, half) for half, sign in enumerate(signs) if sign)
    return Estimate(value, sqrt(total / scale**2 * games / max(games - 1, 1)), games)


def mean(sums: Sums) -> Estimate:
    return _estimate(sums, (0, 1))


def difference(sums: Sums) -> Estimate:
    """The own ratio less the baseline's."""
    return _estimate(sums, (-1, 1))


def rate_interval(sums: Sums) -> tuple[float, float]:
    """Wilson's interval, for as many independent trials as would give the variance seen."""
    p, error, games = mean(sums)
    return wilson(p, p * (1 - p) / error**2 if error and games >= 10 and 0 < p < 1 else games)


def wilson(p: float, trials: float) -> tuple[float, float]:
    z2 = 1.96**2 / trials
    centre, margin = p + z2 / 2, sqrt(z2 * p * (1 - p) + z2**2 / 4)
    return max(0.0, (centre - margin) / (1 + z2)), min(1.0, (centre + margin) / (1 + z2))


def holm(p_values: Sequence[float]) -> list[float]:
    """P-values adjusted so that any false alarm among them all is as rare as the level says."""
    adjusted, highest = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, min(1.0, p_values[index] * (len(p_values) - rank)))
        adjusted[index] = highest
    return adjusted


def shrunk(estimates: Sequence[Estimate]) -> list[float]:
    """The likeliest true values, since noise spreads estimates out (empirical Bayes)."""
    centre = fmean(one.value for one in estimates)
    spread = max(0.0, fmean((one.value - centre) ** 2 - one.error**2 for one in estimates))
    shares = [spread / (spread + one.error**2) if one.error else 1 for one in estimates]
    return [
        centre + share * (one.value - centre) for one, share in zip(estimates, shares, strict=True)
    ]


def rounded(games: float) -> int:
    return int(float(f"{games:.2g}"))


def games_needed(change: Estimate, played: int, tests: int) -> int | None:
    """The games that would show a change of this size as real, among so many tests."""
    if not change.value:
        return None
    quantile = NormalDist().inv_cdf
    errors_wanted = quantile(1 - LEVEL / 2 / tests) + quantile(_POWER)
    return rounded(played * (errors_wanted * change.error / change.value) ** 2)


def games_text(needed: int) -> str:
    return f"about {needed:,} games" if needed <= MOST_GAMES else f"over {MOST_GAMES:,} games"
