"""Amounts: the words that read a number from the table."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, ClassVar, Literal

from ..engine import marks
from ..engine.abilities import Context, Holder
from ..engine.live import agent_of
from ..engine.stack import recall, spend
from ..engine.state import State
from ..engine.zones import BURROW
from . import sight
from .english import plural, spelled
from .grammar import AMOUNTS, AmountWord, Filter, Reckon, Where, cards_in, cards_text, one_card
from .players import PLAYERS, TABLE, Me, Someone
from .setting import Build, Scope, Voice
from .shapes import Id, key, many
from .stats import PLAYER_STATS, Stat
from .triggers import AnyTrigger, Watch
from .word import Family, Reads, Term, terms
from .zones import ZONES, Zone

Owner = Annotated[Zone | Someone, terms(ZONES, PLAYERS, TABLE)]
_OF = "The zone, or for a stat or a counter 'me', 'them' or 'game'."
_WHERE = "Only the cards that fit this filter."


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
    where: Where | None = key(_WHERE, None)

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


class Measure(AmountWord):
    """One number made from a number on each of some cards."""

    combine: ClassVar[Any]  # makes one number of a list of them
    of: Owner | None = key(_OF, None)
    where: Where | None = key(_WHERE, None)

    @property
    def stat(self) -> str:
        return str(getattr(self, self.spelling))

    def reading(self) -> Reads:
        if self.stat == "roll":
            return Reads.MEMORY
        in_hand = isinstance(self.of, Zone) and self.of.kind == "hand"
        return Reads.HIDDEN if self.stat == "power" and in_hand else Reads.NOTHING

    def check(self, scope: Scope) -> None:
        zone, word = self.of, self.spelling
        if not isinstance(zone, Zone):
            return scope.refuse(
                f"'{word}' needs a zone under 'of', as in {{{word}: points, of: my_orchard}}."
            )
        zone.check(scope.at("of"))
        if zone.kind == "burrow":
            scope.at("of").refuse(f"'{word}' would read hidden cards in the Burrow.")
        elif self.stat == "power" and not zone.shows_weapons(scope):
            scope.at("of").refuse(f"'power' is on the weapon side, which is hidden in '{zone}'.")
        elif self.where:
            self.where.check(scope.at("where").quiet(), zone)
        return None

    def text(self, voice: Voice) -> str:
        assert isinstance(self.of, Zone)
        noun = {"strength": "strength", "power": "weapon strength", "points": "points"}[self.stat]
        cards = all_cards(voice, self.of, self.where)
        if self.of.single or cards == "that card":
            return f"its {noun}" if cards == "it" else f"the {noun} of {cards}"
        return f"the {self.spelling} {noun} {'of' if self.spelling == 'total' else 'among'} {cards}"

    def compile(self, build: Build) -> Reckon:
        assert isinstance(self.of, Zone)
        cards, combine = cards_in(build, self.of, self.where), type(self).combine
        read = {"strength": self.of.strength_then, "power": sight.power, "points": sight.points}[
            self.stat
        ]
        return lambda s, ctx: combine([read(s, ctx, card) for card in cards(s, ctx)] or [0])


@AMOUNTS.add("total")
class Total(Measure):
    """The `strength`, `points` or `power` of a zone's cards, added up; or the latest `roll`."""

    combine = sum
    total: Literal["strength", "points", "power", "roll"] = key(
        "Add up this number over the zone under 'of'. 'roll' is this ability's latest roll."
    )

    def check(self, scope: Scope) -> None:
        if self.total != "roll":
            super().check(scope)
        elif self.of or self.where:
            scope.refuse("A roll is one number, so 'of' and 'where' mean nothing here.")
        elif not scope.rolled:
            scope.refuse("No die has been rolled. Put a step such as 'roll: 6' before this.")

    def text(self, voice: Voice) -> str:
        if self.total == "roll":
            return "the roll"
        if (
            self.total == "points"
            and isinstance(self.of, Zone)
            and self.of.kind == "orchard"
            and not self.where
        ):
            return f"the number of points{self.of.within(voice)}"
        return super().text(voice)

    def each(self, voice: Voice) -> str:
        text = self.text(voice)
        return (
            text.replace("the number of points", "point")
            if "number of points" in text
            else super().each(voice)
        )

    def extreme(self, voice: Voice, most: bool) -> str:
        text = self.text(voice)
        if text.startswith("the number of "):
            return f"the {'most' if most else 'fewest'} {text.removeprefix('the number of ')}"
        return super().extreme(voice, most)

    def compile(self, build: Build) -> Reckon:
        return (
            (lambda s, ctx: recall(s, ctx).roll) if self.total == "roll" else super().compile(build)
        )


@AMOUNTS.add("highest")
class Highest(Measure):
    """The highest `strength`, `points` or `power` among a zone's cards, or 0 if it has none."""

    combine = max
    highest: Literal["strength", "points", "power"] = key(
        "The highest of this in the zone under 'of'."
    )


@AMOUNTS.add("lowest")
class Lowest(Measure):
    """The lowest `strength`, `points` or `power` among a zone's cards, or 0 if it has none."""

    combine = min
    lowest: Literal["strength", "points", "power"] = key(
        "The lowest of this in the zone under 'of'."
    )


@AMOUNTS.add("stat")
class StatOf(AmountWord):
    """A player's stat as it stands. `of` is `me` if it is left out. Not inside a passive."""

    reads = Reads.PAYMENT
    stat: Annotated[Stat, terms(PLAYER_STATS)] = key("A player's stat, as it stands.")
    of: Owner | None = key(_OF, None)

    def check(self, scope: Scope) -> None:
        if scope.trigger is None:
            scope.refuse("Passives decide what the stats are, so a passive cannot read one.")
        elif self.stat == "attack_strength":
            scope.at("stat").refuse(
                "'attack_strength' has a value only in an attack. Use 'robot_strength'."
            )
        elif self.of and self.of not in PLAYERS.words:
            scope.at("of").refuse("A stat is a player's: write 'me' or 'them'.")
        elif self.of:
            self.of.check(scope.at("of"))

    def text(self, voice: Voice) -> str:
        noun = "path's length" if self.stat == "path_length" else self.stat.noun
        return voice.their(noun) if self.of == "them" else voice.my(noun)

    def extreme(self, voice: Voice, most: bool) -> str:
        return f"the {'highest' if most else 'lowest'} {self.text(voice).partition(' ')[2]}"

    def compile(self, build: Build) -> Reckon:
        stat, who = self.stat, self.of if isinstance(self.of, Someone) else Me()

        def read(s: State, ctx: Context) -> int:
            if stat.of_path and s.seating.shared:
                return max(
                    stat.read(s, path.seat)
                    for path in ([ctx.path] if ctx.path else s.seating.paths)
                )
            return stat.read(s, who.holder(ctx).number)

        return read


@AMOUNTS.add("counter")
class CounterOf(AmountWord):
    """How many of a counter a player or the game has, or the cards of a zone have together."""

    reads = Reads.PAYMENT
    counter: Id = key("A counter, which is added up over what 'of' names.")
    of: Owner | None = key(_OF, None)
    where: Where | None = key(_WHERE, None)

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


@AMOUNTS.add("happened")
class Happened(AmountWord, Watch):
    """How often a trigger's moment has come this turn, the present one included.

    It takes the trigger's own keys: `zone`, `from`, `card`, `by` and `actor`.
    """

    reads = Reads.PAYMENT
    happened: AnyTrigger = key("Count this trigger's moments in this turn.")

    def check(self, scope: Scope) -> None:
        self.check_keys(scope.quiet(), self.happened, own=False)

    def _event(self, voice: Voice) -> str:
        return self.moment_text(voice, self.happened, own=False).partition(" ")[2]

    def text(self, voice: Voice) -> str:
        return f"the number of times this turn that {self._event(voice)}"

    def each(self, voice: Voice) -> str:
        return f"time this turn that {self._event(voice)}"

    def comparison(self, voice: Voice, low: int | None, high: int | None) -> str | None:
        if (
            self.happened in ("after_attack", "about_to_attack")
            and high == 0
            and not (self.by or self.actor)
        ):
            return "you have not yet attacked this turn"
        return None

    def compile(self, build: Build) -> Reckon:
        trigger, topic, by = self.happened, self.topic(self.happened), frozenset(many(self.by))
        build.mode.counted.add(topic)
        build.mode.topics.add(topic)
        build.mode.watched.setdefault(topic, set())
        fits, anyones = self.compile_terms(build, trigger, own=False), self.actor or trigger.actor

        def counts(s: State, ctx: Context) -> bool:
            h = ctx.happening
            if trigger.entering and h.zone not in self.entered.places(s, ctx):
                return False
            if not (trigger.entering or anyones or h.player == ctx.me):
                return False
            named = any(
                by & a.definition.goes_by or ("this" in by and a[:2] == agent_of(s, ctx)[:2])
                for a in h.agents
            )
            return (named or not by) and (not fits or fits(s, ctx))

        def count(s: State, ctx: Context) -> int:
            spend(s, len(s.history), ctx.ability)
            then, number = ctx.copy(), 0
            then.memory = recall(s, ctx)
            for then.happening in s.history:
                number += then.happening.topic == topic and counts(s, then)
            return number

        return count
