"""Counters: who can hold them, and the amount that reads them."""

from collections.abc import Callable, Sequence

from ...engine import marks
from ...engine.abilities import Context, Holder
from ...engine.state import State
from ...engine.zones import BURROW
from ..base.claims import Claim, Terms
from ..base.english import acts, agreeing, plural, verb_for
from ..base.grammar import Reckon
from ..base.setting import Build, Scope, Voice
from ..base.shapes import Id, key
from ..base.word import Reads
from ..nouns.players import Me, Someone
from ..nouns.zones import Zone
from .amount_word import AMOUNTS, AmountWord, Holding
from .amounts import WHERE, all_cards, how_many
from .filter_word import Filter, Where, cards_in
from .measures import OF, Owner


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
        if self.counter in scope.words.counters and self.counter not in scope.words.marked:
            scope.at("counter").doubt(f"This is always 0: no 'mark' step gives '{self.counter}'.")
        if self.of:
            check_holders(scope.quiet(), "of", self.of, self.where)
        else:
            scope.refuse("Say whose counters: add 'of' with 'this', 'me', 'game' or a zone.")

    def _noun(self, voice: Voice, several: bool) -> str:
        return plural(voice.counter(self.counter)) if several else voice.counter(self.counter)

    def _things(self, voice: Voice, several: bool) -> str:
        noun, of = self._noun(voice, several), self.of or Me()
        if isinstance(of, Zone):
            return f"{noun} on {all_cards(voice, of, self.where)}"
        return f"{noun} on the table" if of == "game" else f"{noun} {acts(of.text(voice), 'have')}"

    def text(self, voice: Voice) -> str:
        return f"the number of {self._things(voice, True)}"

    def each(self, voice: Voice) -> str:
        return self._things(voice, False)

    def extreme(self, voice: Voice, most: bool) -> str:
        counters = self._noun(voice, True) if self.of == "them" else self._things(voice, True)
        return f"with the {'most' if most else 'fewest'} {counters}"

    def holding(self, voice: Voice) -> Holding | None:
        if self.of not in ("me", "them"):
            return None
        return Holding(self.of == "me", ("counter", self.counter), self._noun(voice, True))

    def comparison(self, voice: Voice, low: int | None, high: int | None) -> Terms:
        (number, several), of = how_many(low, high), self.of or Me()
        if (of.is_one(voice) if isinstance(of, Zone) else of != "game") and not self.where:
            who = of.text(voice)
            return Claim(who, f"{verb_for(who, 'have')} {number} {self._noun(voice, several)}")
        return f"there {agreeing('be', several)} {number} {self._things(voice, several)}"

    def compile(self, build: Build) -> Reckon:
        found, counter = holders(build, self.of or Me(), self.where), self.counter
        return lambda s, ctx: sum(
            marks.counters(s, ctx, one).get(counter, 0) for one in found(s, ctx)
        )
