"""Find the best of several plans by playing them on the same deals, and dropping those that lag."""

from collections.abc import Generator, Iterator, Sequence
from math import ceil, inf
from statistics import fmean, stdev
from typing import NamedTuple

from ...rules.plans import Plan
from ..runs.statistics import Estimate
from .tryouts import Scores, Tryout

_HEATS = 10  # among which a race's effort is shared
_FEWEST_DEALS = 4  # in which the card was held, before any plan is dropped
_ENOUGH_DEALS = 12  # to see that a plan has nothing to offer
_MOST_DEALS = 200  # in one heat
_WORTHWHILE = 0.3  # points; no plan is wanted for less
_CLEAR = 3.0  # standard errors


class Heat(NamedTuple):
    """Some deals to be played."""

    tryout: Tryout
    plans: tuple[Plan, ...]
    deals: tuple[int, ...]


class Finish(NamedTuple):
    best: int  # the best challenger, or 0 for the incumbent if none is left
    gain: Estimate  # over the incumbent
    spent: int  # decisions


def race(
    tryout: Tryout, plans: Sequence[Plan], effort: float, deals: Iterator[int]
) -> Generator[Heat, list[Scores], Finish]:
    """The first plan is the incumbent, and runs to the end. Earlier plans win ties.

    It yields heats, and is sent their scores. `effort` is in decisions, so that the result does not
    depend on the machine.
    """
    scores: dict[int, list[float]] = {number: [] for number in range(len(plans))}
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
            groups = _drop_laggards(scores, ceil(field ** (1 - spent / effort)))
            field = field if len(scores[0]) > _ENOUGH_DEALS else max(groups, 1)
            if _is_decided(scores):
                break
        per_deal = max(cost, 1) / size * (len(scores) + 1) / (len(running) + 1)
        size = max(2, min(round(effort / _HEATS / per_deal), 2 * size + 2, _MOST_DEALS))
    best = max(list(scores)[1:], key=lambda number: sum(scores[number]), default=0)
    return Finish(best, _ahead(scores[best], scores[0]), spent)


def _ahead(one: Sequence[float], other: Sequence[float]) -> Estimate:
    gaps = [a - b for a, b in zip(one, other, strict=True)]
    if len(gaps) < _FEWEST_DEALS:
        return Estimate(0.0, inf, len(gaps))
    return Estimate(fmean(gaps), stdev(gaps) / len(gaps) ** 0.5, len(gaps))


def _drop_laggards(scores: dict[int, list[float]], places: int) -> int:
    """Keep the best challengers. Plans that have played alike so far share a place.

    Gives the number of places that were contested.
    """
    incumbent, *_ = scores.values()
    ranked = sorted({tuple(scores[n]) for n in scores if n}, key=lambda one: (-sum(one), one))
    leader, kept = max(ranked[0], tuple(incumbent), key=sum), set()
    for one in ranked[: max(places, 1)]:
        behind, gain = _ahead(leader, one), _ahead(one, incumbent)
        hopeless = len(one) >= _ENOUGH_DEALS and gain.value + gain.margin < _WORTHWHILE
        if not (hopeless or behind.value > 1.25 * behind.margin):
            kept.add(one)
    for number in [n for n in scores if n and tuple(scores[n]) not in kept]:
        del scores[number]
    return len(ranked)


def _is_decided(scores: dict[int, list[float]]) -> bool:
    challengers = {tuple(scores[n]) for n in scores if n}
    if len(challengers) != 1 or len(scores[0]) < _ENOUGH_DEALS:
        return False
    gain = _ahead(challengers.pop(), scores[0])
    return gain.value > _CLEAR * gain.error
