"""The amounts that count: cards, paths, players and rounds."""

from typing import Annotated, ClassVar

from ...engine.abilities import Context
from ...engine.state import State
from ..base.claims import Claim, Terms
from ..base.english import acts, agreeing, an, plural, span, spelled
from ..base.grammar import Reckon
from ..base.setting import Build, Scope, Voice
from ..base.shapes import key
from ..base.word import Lexicon, Reads, Term, terms
from ..nouns.zones import ZONES, Zone
from .amount_word import AMOUNTS, AmountWord, Holding
from .filter_word import Filter, Where, cards_counted, cards_text, one_card, proviso

WHERE = "Only the cards that fit this filter."


def things(
    voice: Voice, zone: Zone, where: Filter | None, several: bool, every: bool = True
) -> str:
    """The cards of a zone that fit a filter, with no article."""
    place = zone.within(voice, every)
    return cards_text(voice, where, zone.noun(voice), several, zone=zone, place=place)


def all_cards(voice: Voice, zone: Zone, where: Filter | None) -> str:
    """The cards of a zone that fit a filter, all together."""
    if zone.is_one(voice) and where:
        return f"{zone.text(voice)}, counted only{proviso(voice, zone, where)}"
    if zone.kind is None and not where:
        return zone.text(voice)
    return f"the {things(voice, zone, where, True)}"


def each_card(voice: Voice, zone: Zone, where: Filter | None) -> str:
    """The same, one by one. The filter on one named card is left to `proviso`."""
    if zone.is_one(voice):
        return zone.text(voice)
    if zone.kind is None and not where:
        return f"each of {zone.text(voice)}"
    return f"each {things(voice, zone, where, False)}"


def how_many(low: int | None, high: int | None) -> tuple[str, bool]:
    """Plain bounds on a number of things, and whether they make the things several."""
    if high is None:
        return f"at least {spelled(low or 0)}", low != 1
    if high == 0 and not low:
        return "no", True
    if not low:
        return f"no more than {spelled(high)}", high != 1
    return f"{'exactly' if low == high else f'{spelled(low)} to'} {spelled(high)}", high != 1


class Thing(Term):
    """Something other than cards that can be counted."""

    reads = Reads.NOTHING
    noun: ClassVar[str] = ""  # if the things can be taken one by one
    tail: ClassVar[str] = ""

    def number(self, s: State, ctx: Context) -> int:
        raise NotImplementedError

    def things(self, several: bool) -> str:
        return (plural(self.noun) if several else self.noun) + self.tail

    def text(self) -> str:
        return f"the number of {self.things(True)}"


THINGS = Lexicon[Thing]("thing")


@THINGS.add("paths")
class Paths(Thing):
    """For `count`: the paths in the game."""

    noun = "path"

    def number(self, s: State, ctx: Context) -> int:
        return len(s.seating.paths)


@THINGS.add("players")
class Players(Thing):
    """For `count`: the players who are still in the game."""

    noun, tail = "player", " in the game"

    def number(self, s: State, ctx: Context) -> int:
        return len(s.seating.players)


@THINGS.add("rounds")
class Rounds(Thing):
    """For `count`: the round under way, from 1."""

    noun, tail = "round", " so far"

    def text(self) -> str:
        return "the number of this round"

    def number(self, s: State, ctx: Context) -> int:
        return s.round


@AMOUNTS.add("count")
class CountOf(AmountWord):
    """The number of cards in a zone, or of `paths`, `players` or `rounds`."""

    reads = Reads.NOTHING
    count: Annotated[Zone | Thing, terms(ZONES, THINGS)] = key(
        "Count the cards in a zone, or the paths, the players or the rounds."
    )
    where: Where | None = key(WHERE, None)

    def check(self, scope: Scope) -> None:
        if isinstance(self.count, Zone):
            self.count.check(scope.at("count"))
            if self.where:
                self.where.check(scope.at("where").quiet(), self.count)
        elif self.where:
            hint = " To count cards on them, use 'all_paths'." * (self.count == "paths")
            scope.at("where").refuse(f"'where' picks cards, and this counts {self.count}.{hint}")

    def _things(self, voice: Voice, several: bool) -> str:
        if isinstance(self.count, Zone):
            return things(voice, self.count, self.where, several)
        return self.count.things(several)

    def text(self, voice: Voice) -> str:
        if isinstance(self.count, Thing):
            return self.count.text()
        if self.count.is_empty(voice.setting):
            return "0"
        if self.count.is_one(voice):
            test = self.where.predicate(voice) if self.where else "is in the game"
            return f"1 if {self.count.text(voice)} {test}, and 0 if not"
        return f"the number of {self._things(voice, True)}"

    def each(self, voice: Voice) -> str:
        named = isinstance(self.count, Zone) and self.count.is_one(voice)
        return "" if named else self._things(voice, False)

    def extreme(self, voice: Voice, most: bool) -> str:
        fewest = f"with the {'most' if most else 'fewest'} {self._things(voice, True)}"
        return fewest if self.each(voice) else ""

    def holding(self, voice: Voice) -> Holding | None:
        zone = self.count
        if not isinstance(zone, Zone) or zone.whose not in ("my", "their") or voice.setting.shared:
            return None
        cards = cards_text(voice, self.where, zone.noun(voice), True)
        return Holding(zone.whose == "my", (zone.kind, self.where), cards, zone.within(voice))

    def comparison(self, voice: Voice, low: int | None, high: int | None) -> Terms:
        zone, where = self.count, self.where
        if zone == "rounds":
            return f"it is round {span(low, high, 'or earlier', 'or later')}"
        number, several = how_many(low, high)
        if isinstance(zone, Thing):
            is_countable = bool(zone.noun)
            return f"there {agreeing('be', several)} {number} {zone.things(several)}" * is_countable
        if own := self._own_comparison(voice, zone, low, high):
            return own
        if verb := {"targets": "targets", "victims": "eliminated"}.get(zone):
            return f"{voice.attack} {verb} {number} {cards_text(voice, where, 'RabbitZ', several)}"
        if zone in ("my_hand", "their_hand"):
            who = voice.you if zone == "my_hand" else voice.they
            return f"{acts(who, 'hold')} {number} {cards_text(voice, where, 'card', several)}"
        if (low, high) == (1, None):
            return f"there is {an(things(voice, zone, where, False, every=False))}"
        if high == 0 and not where and zone.kind and not zone.spread and zone != "reach":
            return f"{zone.text(voice)} is empty"
        cards = things(voice, zone, where, several, every=high != 0 or zone.whose == "rival")
        together = " together" * (zone.spread and high != 0)
        return f"there {agreeing('be', several)} {number} {cards}{together}"

    def _own_comparison(self, voice: Voice, zone: Zone, low: int | None, high: int | None) -> Terms:
        """For the counts that are really a plain yes or no."""
        where, none = self.where, high == 0
        yes_or_no = not low if none else low == 1 and (high is None or high > 0)
        if yes_or_no and zone.is_one(voice):
            there = f"is{' not' * none} in the game"
            said = where.predicate(voice, denied=none) if where else there
            return Claim(zone.text(voice), str(said))
        if yes_or_no and where and where.is_this:
            return Claim(one_card(voice, where), f"is{' not' * none}{zone.within(voice)}")
        if zone == "weapons_used" and not where:
            if high == 1 and voice.id in voice.setting.words.armed:
                return Claim(voice.this, "is used alone")
            if low == 2:
                return "two weapons are used together"
        return ""

    def compile(self, build: Build) -> Reckon:
        if isinstance(self.count, Thing):
            return self.count.number
        cards = cards_counted(build, self.count, self.where)
        return lambda s, ctx: len(cards(s, ctx))
