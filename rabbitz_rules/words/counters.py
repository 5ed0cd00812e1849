"""Counters: who can hold them, and the amount that reads them."""

from collections.abc import Callable, Sequence

from ..engine import marks
from ..engine.abilities import Context, Holder
from ..engine.state import State
from ..engine.zones import BURROW
from .amounts import WHERE, all_cards, how_many
from .arithmetic import AMOUNTS, AmountWord
from .english import plural
from .grammar import Reckon
from .measures import OF, Owner
from .players import Me, Someone
from .setting import Build, Scope, Voice
from .shapes import Id, key
from .where import Filter, Where, cards_in
from .word import Reads
from .zones import Zone


def check_holders(scope: Scope, key: str, of: Zone | Someone, where: Filter | None) -> None:
    """Check what is to have counters or grants."""
    of.check(scope.at(key))
    if isinstance(of, Zone) and of.kind == "burrow":
        scope.at(key).refuse("Cards in the Burrow are hidden, and carry nothing.")
    elif where and isinstance(of, Zone):
        where.check(scope.at("where"), of)
    elif where:
        scope.at("where").refuse(f"'where' picks cards, and '{of}' is not a zone.")


def holders(
    build: Build, of: Zone | Someone, where: Filter | None
) -> Callable[[State, Context], Sequence[Holder]]:
    if isinstance(of, Someone):
        return lambda s, ctx: (of.holder(ctx),)
    cards = cards_in(build, of, where)
    return lambda s, ctx: [Holder("card", c) for c in cards(s, ctx) if s.at[c] is not BURROW]


@AMOUNTS.add("counter")
class CounterOf(AmountWord):
    """How many of a counter a player or the game has, or the cards of a zone have together."""

    reads = Reads.PAYMENT
    counter: Id = key("A counter, which is added up over what 'of' names.")
    of: Owner | None = key(OF, None)
    where: Where | None = key(WHERE, None)

    def check(self, scope: Scope) -> None:
        scope.at("counter").need_counter(self.counter)
        if self.of:
            check_holders(scope.quiet(), "of", self.of, self.where)
        else:
            scope.refuse("Say whose counters: add 'of' with 'this', 'me', 'game' or a zone.")

    def _things(self, voice: Voice, several: bool) -> str:
        noun = plural(voice.counter(self.counter)) if several else voice.counter(self.counter)
        if isinstance(self.of, Zone):
            return f"{noun} on {all_cards(voice, self.of, self.where)}"
        who = (self.of or Me()).text(voice)
        return f"{noun} on {who}" if self.of == "game" else f"{noun} that {who} {have(who)}"

    def text(self, voice: Voice) -> str:
        return f"the number of {self._things(voice, True)}"

    def each(self, voice: Voice) -> str:
        return self._things(voice, False)

    def extreme(self, voice: Voice, most: bool) -> str:
        noun = (
            plural(voice.counter(self.counter)) if self.of == "them" else self._things(voice, True)
        )
        return f"the {'most' if most else 'fewest'} {noun}"

    def comparison(self, voice: Voice, low: int | None, high: int | None) -> str | None:
        number, several = how_many(low, high)
        noun = plural(voice.counter(self.counter)) if several else voice.counter(self.counter)
        if self.of in ("me", "them", "this", "that") and self.of and not self.where:
            return f"{self.of.text(voice)} {have(self.of.text(voice))} {number} {noun}"
        return f"there {'are' if several else 'is'} {number} {self._things(voice, several)}"

    def compile(self, build: Build) -> Reckon:
        found, counter = holders(build, self.of or Me(), self.where), self.counter
        return lambda s, ctx: sum(
            marks.counters(s, ctx, one).get(counter, 0) for one in found(s, ctx)
        )


def have(who: str) -> str:
    return "have" if who in ("you", "they", "those cards") else "has"
