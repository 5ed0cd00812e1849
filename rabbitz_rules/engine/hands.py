"""What the weapons in a hand add up to. Like hands share one record, so no turn works it out."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from .kinds import Side

_MEMO_SIZE = 1 << 12


@dataclass(eq=False, slots=True)
class Holding:
    sides: tuple[Side, ...]  # weaker first
    arms: tuple[tuple[Side, ...], ...]  # each distinct weapon and pair of weapons
    always: frozenset[str]  # the cues that may be answered whatever the hand holds
    hears: frozenset[str]  # those, and the ones that these weapons wait for


@lru_cache(maxsize=_MEMO_SIZE)
def _holding(always: frozenset[str], sides: tuple[Side, ...]) -> Holding:
    weapons = [side for side in sides if side.number]
    arms = dict.fromkeys([*combinations(weapons, 1), *combinations(weapons, 2)])
    return Holding(sides, tuple(arms), always, always.union(*(s.kind.watching for s in sides)))


def empty(always: frozenset[str]) -> Holding:
    return _holding(always, ())


@lru_cache(maxsize=_MEMO_SIZE)
def plus(held: Holding, side: Side) -> Holding:
    sides = sorted((*held.sides, side), key=lambda side: (side.number, side.kind.id))
    return _holding(held.always, tuple(sides))


@lru_cache(maxsize=_MEMO_SIZE)
def minus(held: Holding, side: Side) -> Holding:
    index = held.sides.index(side)
    return _holding(held.always, held.sides[:index] + held.sides[index + 1 :])
