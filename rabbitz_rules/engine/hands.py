"""What the weapons in a hand add up to. Like hands share one summary, so no turn works it out."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from operator import attrgetter

from .kinds import Side
from .lazy import Lazy

_WEAKER_FIRST = attrgetter("number", "kind.id")


@dataclass(eq=False, repr=False, slots=True)
class Holding:
    sides: tuple[Side, ...]  # weaker first
    arms: tuple[tuple[Side, ...], ...]  # each distinct weapon and pair of weapons
    hears: frozenset[str]  # the cues that its player may have an answer to
    plus: "Lazy[Side, Holding]"  # the hand with one more weapon
    minus: "Lazy[Side, Holding]"


class Holdings:
    """The holdings of one rule set, where some cues may be answered whatever a hand holds."""

    def __init__(self, always: frozenset[str]) -> None:
        self._always, self._met = always, Lazy(self._sum_up)

    def of(self, sides: Iterable[Side]) -> Holding:
        return self._met[tuple(sorted(sides, key=_WEAKER_FIRST))]

    def _sum_up(self, sides: tuple[Side, ...]) -> Holding:
        copies = Counter(sides)
        weapons = [side for side in copies if side.number for _ in range(min(copies[side], 2))]
        return Holding(
            sides,
            tuple(dict.fromkeys([*combinations(weapons, 1), *combinations(weapons, 2)])),
            self._always.union(*(side.kind.watching for side in copies)),
            Lazy(lambda side: self.of((*sides, side))),
            Lazy(lambda side: self.of((Counter(sides) - Counter([side])).elements())),
        )
