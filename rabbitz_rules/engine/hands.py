"""What the weapons in a hand add up to. Like hands share one summary, so no turn works it out."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from operator import attrgetter

from .kinds import Side

_MEMO_SIZE = 1 << 12


@dataclass(eq=False, slots=True)
class Holding:
    sides: tuple[Side, ...]  # weaker first
    arms: tuple[tuple[Side, ...], ...]  # each distinct weapon and pair of weapons
    always: frozenset[str]  # the cues that may be answered whatever the hand holds
    hears: frozenset[str]  # those, and the ones that these weapons wait for


def holding(always: frozenset[str], sides: Iterable[Side]) -> Holding:
    return _shared(always, tuple(sorted(sides, key=attrgetter("number", "kind.id"))))


@lru_cache(maxsize=_MEMO_SIZE)
def _shared(always: frozenset[str], sides: tuple[Side, ...]) -> Holding:
    weapons = [side for side, n in Counter(sides).items() if side.number for _ in range(min(n, 2))]
    arms = dict.fromkeys([*combinations(weapons, 1), *combinations(weapons, 2)])
    return Holding(sides, tuple(arms), always, always.union(*(s.kind.watching for s in {*sides})))


@lru_cache(maxsize=_MEMO_SIZE)
def plus(held: Holding, side: Side) -> Holding:
    return holding(held.always, (*held.sides, side))


@lru_cache(maxsize=_MEMO_SIZE)
def minus(held: Holding, side: Side) -> Holding:
    index = held.sides.index(side)
    return _shared(held.always, held.sides[:index] + held.sides[index + 1 :])
