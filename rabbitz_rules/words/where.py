"""What a filter is: the tests that say which cards are meant, as under `where`."""

from collections.abc import Callable, Sequence
from typing import Annotated

from ..engine.abilities import Context
from ..engine.state import State
from .english import an, plural
from .grammar import Fits, all_of
from .setting import Build, Scope, Voice
from .shapes import many
from .word import Compound, Family, Keyword, complete, late
from .zones import Zone


class FilterWord(Keyword):
    """One test of a card."""

    def check(self, scope: Scope, zone: Zone) -> None:
        return

    def text(self, voice: Voice, several: bool) -> str:
        """What follows the noun, as in ` of strength 2`."""
        raise NotImplementedError

    def noun(self, voice: Voice, noun: str, several: bool) -> str:
        """The noun itself, if this word has a say in it."""
        return noun

    def compile(self, build: Build, zone: Zone | None) -> Fits:
        raise NotImplementedError


FILTERS = Family[FilterWord]("filter")


class Filter(Compound):
    """Which cards are meant. All the keys must hold."""

    families = (FILTERS,)

    @property
    def names(self) -> tuple[str, ...]:
        """The ids and tags that it asks for."""
        return many(getattr(self, "is_", None))

    @property
    def is_this(self) -> bool:
        return self.names == ("this",)

    def check(self, scope: Scope, zone: Zone) -> None:
        if zone.kind == "burrow":
            return scope.refuse("A filter would read hidden cards in the Burrow.")
        for word in self.words(FILTERS):
            word.check(scope.at(word.spelling), zone)
        return None

    def details(self, voice: Voice, several: bool = False) -> str:
        return "".join(word.text(voice, several) for word in self.words(FILTERS))

    def compile(self, build: Build, zone: Zone | None) -> Fits:
        return all_of([word.compile(build, zone) for word in self.words(FILTERS)])


Where = Annotated[Filter, late(lambda: complete(Filter))]


def cards_text(voice: Voice, where: Filter | None, noun: str, several: bool = False) -> str:
    """The cards that fit a filter, with no article."""
    noun = plural(noun) if several else noun
    for word in where.words(FILTERS) if where else ():
        noun = word.noun(voice, noun, several)
    return noun + (where.details(voice, several) if where else "")


def one_card(voice: Voice, where: Filter | None, noun: str = "RabbitZ") -> str:
    if where and where.is_this:
        return voice.this + where.details(voice)
    return an(cards_text(voice, where, noun))


def cards_in(
    build: Build, zone: Zone, where: Filter | None
) -> Callable[[State, Context], Sequence[int]]:
    """The cards of a zone that fit a filter."""
    if not where:
        return zone.cards
    every, fits = zone.cards, where.compile(build, zone)
    return lambda s, ctx: [card for card in every(s, ctx) if fits(s, ctx, card)]
