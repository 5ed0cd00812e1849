"""What a filter is: the tests that say which cards are meant, as under `where`."""

from collections.abc import Callable, Sequence
from typing import Annotated

from ...engine.abilities import Context
from ...engine.state import State
from ..base.claims import Terms, both, either
from ..base.english import agreeing, an, plural
from ..base.grammar import Fits, all_of
from ..base.setting import Build, Scope, Voice
from ..base.shapes import many
from ..base.word import Compound, Keyword, Lexicon, complete, late
from ..nouns.zones import Zone


class FilterWord(Keyword):
    """One test of a card."""

    def check(self, scope: Scope, zone: Zone) -> None:
        return

    def text(self, voice: Voice, several: bool) -> str:
        """What follows the noun, as in ` of strength 2`."""
        raise NotImplementedError

    def predicate(self, voice: Voice, several: bool, denied: bool) -> Terms:
        """The same as something said of a card, as in `has strength 2`."""
        return f"{agreeing('be', several)}{' not' * denied}{self.text(voice, several)}"

    def place(self, voice: Voice, zone: Zone) -> str:
        """A phrase that names the zone too and so replaces both, if it has one."""
        return ""

    @property
    def is_long(self) -> bool:
        """Whether its text is best left until the zone has been named."""
        return False

    def noun(self, voice: Voice, noun: str, several: bool, joined: str) -> str:
        """The noun itself, if this word has a say in it. `joined` goes between several."""
        return noun

    def compile(self, build: Build, zone: Zone | None) -> Fits:
        raise NotImplementedError


FILTERS = Lexicon[FilterWord]("filter")


class Filter(Compound):
    """Which cards are meant. All the keys must hold."""

    lexicons = (FILTERS,)

    @property
    def names(self) -> tuple[str, ...]:
        """The ids and tags that it asks for."""
        return many(getattr(self, "is_", None))

    @property
    def is_this(self) -> bool:
        return self.names == ("this",)

    def check(self, scope: Scope, zone: Zone) -> None:
        if zone.is_stacked(scope.words):
            return scope.refuse(f"A filter would read hidden cards in {zone.stack}.")
        for word in self.words(FILTERS):
            word.check(scope.at(word.spelling), zone)
        return None

    @property
    def is_long(self) -> bool:
        return any(word.is_long for word in self.words(FILTERS))

    def predicate(self, voice: Voice, several: bool = False, denied: bool = False) -> Terms:
        parts = [word.predicate(voice, several, denied) for word in self.words(FILTERS)]
        there = f"{agreeing('be', several)}{' not' * denied} in the game"
        return (either(parts) if denied else both(parts)) or there

    def compile(self, build: Build, zone: Zone | None) -> Fits:
        return all_of([word.compile(build, zone) for word in self.words(FILTERS)])


Where = Annotated[Filter, late(lambda: complete(Filter))]


def cards_text(
    voice: Voice,
    where: Filter | None,
    noun: str,
    several: bool = False,
    *,
    zone: Zone | None = None,
    place: str = "",
    joined: str = "or",
) -> str:
    """The cards that fit a filter, with no article. `place` says that they are in `zone`."""
    words = where.words(FILTERS) if where else []
    voice, noun = voice.but(two_sided=noun != "RabbitZ"), plural(noun) if several else noun
    short, long = "", ""
    for word in words:
        noun = word.noun(voice, noun, several, joined)
        if zone and (both := word.place(voice, zone)):
            place, zone = both, None
        elif word.is_long:
            long += f"{' and' * bool(long)}{word.text(voice, several)}"
        else:
            short += word.text(voice, several)
    return noun + short + place + long


def one_card(voice: Voice, where: Filter | None, noun: str = "RabbitZ") -> str:
    if where and where.is_this:
        return voice.this + "".join(word.text(voice, False) for word in where.words(FILTERS))
    return an(cards_text(voice, where, noun))


def proviso(voice: Voice, zone: object, where: Filter | None, it: str = "it") -> str:
    """For a filter on one named card: the clause that ends the order, as in ` if it is a Kit`."""
    if where and isinstance(zone, Zone) and zone.is_one(voice):
        return f" if {it} {where.predicate(voice.beside_others() if zone != 'this' else voice)}"
    return ""


def cards_in(
    build: Build, zone: Zone, where: Filter | None
) -> Callable[[State, Context], Sequence[int]]:
    """The cards of a zone that fit a filter."""
    if not where:
        return zone.cards
    every, fits = zone.cards, where.compile(build, zone)
    return lambda s, ctx: [card for card in every(s, ctx) if fits(s, ctx, card)]


def cards_counted(
    build: Build, zone: Zone, where: Filter | None
) -> Callable[[State, Context], Sequence[int]]:
    """The same, for an amount."""
    return cards_in(build, zone, where) if where else zone.counted
