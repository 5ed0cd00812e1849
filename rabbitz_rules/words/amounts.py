"""The amounts that count: cards, paths, players and rounds."""

from typing import Annotated

from ..engine.abilities import Context
from ..engine.state import State
from .arithmetic import AMOUNTS, AmountWord
from .english import spelled
from .grammar import Reckon
from .setting import Build, Scope, Voice
from .shapes import key
from .where import Filter, Where, cards_in, cards_text, one_card
from .word import Family, Reads, Term, terms
from .zones import ZONES, Zone

WHERE = "Only the cards that fit this filter."


def things(voice: Voice, zone: Zone, where: Filter | None, several: bool) -> str:
    """The cards of a zone that fit a filter, with no article."""
    everywhere = {"all_paths": " on all paths", "rival_path": " on your rivals' paths"}
    within = everywhere.get(zone, "") if several else ""
    return cards_text(voice, where, zone.noun(), several) + (within or zone.within(voice))


def all_cards(voice: Voice, zone: Zone, where: Filter | None, article: str = "the") -> str:
    """All the cards of a zone that fit a filter."""
    if zone.kind is None and not where:
        return zone.text(voice)
    if zone.single:
        return f"{zone.text(voice)} (if it is {one_card(voice, where)})"
    return f"{article} {things(voice, zone, where, article == 'the')}"


def how_many(low: int | None, high: int | None) -> tuple[str, bool]:
    """Plain bounds on a number of things, and whether they make the things several."""
    if high is not None and high <= 0:
        return "no", True
    if low is None or high is None:
        number = low if high is None else high
        assert number is not None
        return f"at {'least' if high is None else 'most'} {spelled(number)}", number != 1
    return (
        f"exactly {spelled(low)}" if low == high else f"{spelled(low)} to {spelled(high)}",
        high != 1,
    )


class Thing(Term):
    """Something other than cards that can be counted."""

    reads = Reads.NOTHING

    def number(self, s: State, ctx: Context) -> int:
        raise NotImplementedError


THINGS = Family[Thing]("thing")


@THINGS.add("paths")
class Paths(Thing):
    """For `count`: the paths in the game."""

    def number(self, s: State, ctx: Context) -> int:
        return len(s.seating.paths)


@THINGS.add("players")
class Players(Thing):
    """For `count`: the players who are still in the game."""

    def number(self, s: State, ctx: Context) -> int:
        return len(s.seating.players)


@THINGS.add("rounds")
class Rounds(Thing):
    """For `count`: the round under way, from 1."""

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
        if isinstance(self.count, Thing):
            return (str(self.count) if several else self.count[:-1]) + " so far" * (
                self.count == "rounds"
            )
        return things(voice, self.count, self.where, several)

    def text(self, voice: Voice) -> str:
        return (
            "the round's number"
            if self.count == "rounds"
            else f"the number of {self._things(voice, True)}"
        )

    def each(self, voice: Voice) -> str:
        return self._things(voice, False)

    def extreme(self, voice: Voice, most: bool) -> str:
        return f"the {'most' if most else 'fewest'} {self._things(voice, True)}"

    def comparison(self, voice: Voice, low: int | None, high: int | None) -> str | None:
        zone, where = self.count, self.where
        if zone == "rounds":
            return None
        any_at_all = True if (low, high) == (1, None) else False if high == 0 else None
        if isinstance(zone, Zone) and where and any_at_all is not None:
            verb = "is" if any_at_all else "is not"
            if zone.single:
                return f"{zone.text(voice)} {verb} {one_card(voice, where)}"
            if where.is_this:
                return f"this card {verb}{where.details(voice)}{zone.within(voice)}"
        if zone == "weapons_used" and not where and (high == 1 or low == 2):
            alone = (
                "it is used alone" if voice.family == "weapons" else "at most one weapon is used"
            )
            return (
                "two weapons are used together"
                if low == 2
                else "one weapon is used alone"
                if low
                else alone
            )
        number, several = how_many(low, high)
        if zone == "targets":
            return f"the attack hits {number} {cards_text(voice, where, 'RabbitZ', several)}"
        return f"there {'are' if several else 'is'} {number} {self._things(voice, several)}"

    def compile(self, build: Build) -> Reckon:
        if isinstance(self.count, Thing):
            return self.count.number
        cards = cards_in(build, self.count, self.where)
        return lambda s, ctx: len(cards(s, ctx))
