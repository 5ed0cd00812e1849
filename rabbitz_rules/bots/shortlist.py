"""The answers that are worth playing out: all but those that another does for less."""

from collections.abc import Sequence
from functools import lru_cache

from ..engine.actions import PASS
from ..engine.book import Book
from ..engine.kinds import Rule, Side
from ..engine.lazy import Lazy
from ..engine.state import PATH, Choice, State, Strike
from .judgement import worth

_APART = {"hit", "reach", "setup", "action"}  # abilities that have no part in how a move turns out
_OF_WEAPONS = {"my_hand", "their_hand", "rival_hand", "discard", "weapons_used"}
_OF_CHARGING = {"after_pass", "after_charge", "charged", "charge", "drain"}


def shortlist(s: State) -> Sequence[Choice]:
    """Leave out an attack whose targets cheaper weapons hit, and a pass where one could charge."""
    if not s.question or s.question.kind != "action":
        return s.options
    thrift = _thrift(s.book)
    kept: dict[object, tuple[float, Choice]] = {}
    for choice in s.options:
        strike = choice[5]
        if isinstance(strike, Strike) and (price := thrift.price(s, strike)):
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
        acting = [book.phase_1, *(r for k in kinds for r in k.rules if r.word not in _APART)]
        self.charging_is_free = not any(rule.mentions & _OF_CHARGING for rule in acting)
        named = {word for rule in acting for word in rule.by} - {"weapon"}
        self._plain = {k for k in kinds if not k.words & named} - {rule.kind for rule in acting}
        heeding = [rule for rule in acting if rule.mentions & _OF_WEAPONS]
        self._heeding_targets = {rule.kind for rule in heeding}
        if book.watches_weapons or not all(map(_waits_to_be_hit, heeding)):
            self._plain.clear()
        self._prices = Lazy(self._price)

    def price(self, s: State, strike: Strike) -> float:
        """What an attack spends, or 0 if there may be more to it than that."""
        path, rabbits = s.zones[PATH + strike.path], s.deal.rabbits
        for slot in strike.slots:
            if rabbits[path[slot]].kind in self._heeding_targets:
                return 0.0
        return self._prices[strike.weapons]

    def _price(self, weapons: tuple[Side, ...]) -> float:
        return sum(map(worth, weapons)) if all(w.kind in self._plain for w in weapons) else 0.0


def _waits_to_be_hit(rule: Rule) -> bool:
    """Whether it is a RabbitZ's own, and weighs no zone. Other attacks seldom set that off."""
    return rule.kind.family == "rabbits" and rule.own and not rule.mentions & {"count", "total"}


_thrift = lru_cache(maxsize=64)(_Thrift)
