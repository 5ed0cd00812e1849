"""Find the best of several plans by playing them on the same deals, and dropping those that lag."""

from collections.abc import Generator, Iterator, Sequence
from math import ceil, inf
from statistics import fmean, stdev
from typing import NamedTuple

from ...rules.plans import ORDINARY, Plan
from ..runs.statistics import Estimate
from .tryouts import Scores, Tryout

_HEATS = 10  # among which a race's effort is shared
_FEWEST_DEALS = 4  # in which the card was held, before any plan is dropped
_ENOUGH_DEALS = 12  # to see that a plan has nothing to offer
_MOST_DEALS = 200  # in one heat
_WORTHWHILE = 0.3  # points; no plan is wanted for less
_CLEAR = 3.0  # standard errors

_LINE, _ORDINARY_LINE = 0.05, 0.4  # points that a line must gain, to be worth its words


class Heat(NamedTuple):
    """Some deals to be played."""

    tryout: Tryout
    plans: tuple[Plan, ...]
    deals: tuple[int, ...]


class Finish(NamedTuple):
    best: int  # the best challenger, or 0 for the incumbent if none is left
    gain: Estimate  # over the incumbent, less what its added lines must gain
    spent: int  # decisions


def _handicap(plan: Plan) -> float:
    return sum(_ORDINARY_LINE if line.moves in ORDINARY else _LINE for line in plan)


def race(
    tryout: Tryout, plans: Sequence[Plan], effort: float, deals: Iterator[int]
) -> Generator[Heat, list[Scores], Finish]:
    """The first plan is the incumbent, and runs to the end. Simpler plans win near ties.

    It yields heats, and is sent their scores. `effort` is in decisions, so that the result does not
    depend on the machine.
    """
    scores: dict[int, list[float]] = {number: [] for number in range(len(plans))}
    handicaps = [_handicap(plan) - _handicap(plans[0]) for plan in plans]
    spent, size, field = 0, 2, len(plans)
    while len(scores) > 1 and spent < effort:
        running = list(scores)
        heat = Heat(
            tryout, tuple(plans[n] for n in running), tuple(next(deals) for _ in range(size))
        )
        cost = 0
        for deal in (yield heat):
            cost += deal.decisions
            for number, score in zip(running, deal.by_plan, strict=False):
                scores[number].append(score)
        spent += cost
        if len(scores[0]) >= _FEWEST_DEALS:
            groups = _drop_laggards(scores, handicaps, ceil(field ** (1 - spent / effort)))
            field = field if len(scores[0]) > _ENOUGH_DEALS else max(groups, 1)
            if _is_decided(scores, 1 if spent < effort / 2 else len(scores)):
                break
        per_deal = max(cost, 1) / size * (len(scores) + 1) / (len(running) + 1)
        size = max(2, min(round(effort / _HEATS / per_deal), 2 * size + 2, _MOST_DEALS))
    merits = {n: _merit(scores[n], handicaps[n]) for n in scores if n}
    best = max(merits, key=merits.__getitem__, default=0)
    gain = _ahead(scores[best], scores[0])
    return Finish(best, gain._replace(value=gain.value - handicaps[best]), spent)


def _merit(scores: Sequence[float], handicap: float) -> float:
    return sum(scores) - len(scores) * handicap


def _ahead(one: Sequence[float], other: Sequence[float]) -> Estimate:
    gaps = [a - b for a, b in zip(one, other, strict=True)]
    if len(gaps) < _FEWEST_DEALS:
        return Estimate(0.0, inf, len(gaps))
    return Estimate(fmean(gaps), stdev(gaps) / len(gaps) ** 0.5, len(gaps))


def _drop_laggards(scores: dict[int, list[float]], handicaps: Sequence[float], places: int) -> int:
    """Keep the best challengers. Plans that have played alike so far share a place.

    Gives the number of places that were contested.
    """
    incumbent, *_ = scores.values()
    least: dict[tuple[float, ...], float] = {}  # the least handicap of the plans with these scores
    for number in list(scores)[1:]:
        alike = tuple(scores[number])
        least[alike] = min(least.get(alike, inf), handicaps[number])
    ranked = sorted(least, key=lambda one: (-_merit(one, least[one]), one))
    leader, kept = max(ranked[0], tuple(incumbent), key=sum), set()
    for one in ranked[: max(places, 1)]:
        behind, gain = _ahead(leader, one), _ahead(one, incumbent)
        hopeless = len(one) >= _ENOUGH_DEALS and gain.value + gain.margin < _WORTHWHILE + least[one]
        if not (hopeless or behind.value > 1.25 * behind.margin):
            kept.add(one)
    for number in [n for n in scores if n and tuple(scores[n]) not in kept]:
        del scores[number]
    return len(ranked)


def _is_decided(scores: dict[int, list[float]], most: int) -> bool:
    """Whether no more than so many challengers are left, and each clearly beats the incumbent."""
    challengers = {tuple(scores[n]) for n in scores if n}
    if not 0 < len(challengers) <= most or len(scores[0]) < _ENOUGH_DEALS:
        return False
    gains = [_ahead(one, scores[0]) for one in challengers]
    return all(gain.value > _CLEAR * gain.error for gain in gains)
