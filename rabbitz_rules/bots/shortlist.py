"""The answers that are worth playing out: all but those that another does for less."""

from collections.abc import Sequence
from functools import lru_cache

from ..engine.actions import PASS
from ..engine.book import Book
from ..engine.kinds import Side
from ..engine.lazy import Lazy
from ..engine.state import Choice, State, Strike
from .judgement import worth

_COUNTS, _WEAPON_ZONES = {"count", "total"}, {"my_hand", "their_hand", "discard"}


def shortlist(s: State) -> Sequence[Choice]:
    """Leave out an attack whose targets cheaper weapons hit, and a pass where one could charge."""
    if not s.question or s.question.kind != "action":
        return s.options
    thrift = _thrift(s.book)
    kept: dict[object, tuple[float, Choice]] = {}
    for choice in s.options:
        strike = choice[5]
        if isinstance(strike, Strike) and (price := thrift.prices[strike.weapons]):
            aim = strike.path, strike.slots
            if aim not in kept or price < kept[aim][0]:
                kept[aim] = price, choice
        elif not (choice is PASS and "charge" in kept and thrift.charging_is_free):
            kept[choice[0]] = 0.0, choice
    return [choice for _, choice in kept.values()]


class _Thrift:
    """Where one rule set leaves no reason to spend more. An ability may give one."""

    def __init__(self, book: Book) -> None:
        kinds = book.kinds.values()
        acting = [r for kind in kinds for r in kind.rules if r.word not in ("hit", "reach")]
        words = {word for rule in acting for word in rule.mentions}
        self.charging_is_free = words.isdisjoint(("after_pass", "after_charge", "charged"))
        named = {word for rule in acting for word in rule.by} - {"weapon"}
        self._plain = {k for k in kinds if not k.words & named} - {rule.kind for rule in acting}
        counted = {w for rule in acting if rule.mentions & _COUNTS for w in rule.mentions}
        if book.watches_weapons or "weapons_used" in words or counted & _WEAPON_ZONES:
            self._plain.clear()
        self.prices = Lazy(self._price)

    def _price(self, weapons: tuple[Side, ...]) -> float:
        """What an attack spends, or 0 if there may be more to it than that."""
        return sum(map(worth, weapons)) if all(w.kind in self._plain for w in weapons) else 0.0


_thrift = lru_cache(maxsize=64)(_Thrift)
