"""The amounts that read numbers off cards and players: `total`, `highest`, `lowest`, `stat`."""

from typing import Annotated, Any, ClassVar, Literal

from ...engine import knowledge
from ...engine.abilities import Context
from ...engine.stack import recall, spend
from ...engine.state import State
from ..base import sight
from ..base.claims import Terms
from ..base.english import acts, owned, plural, span
from ..base.grammar import Reckon
from ..base.setting import Build, Scope, Voice
from ..base.shapes import key
from ..base.word import Reads, terms
from ..nouns.players import PLAYERS, TABLE, Me, Someone
from ..nouns.stats import PLAYER_STATS, Stat
from ..nouns.zones import ZONES, MyPath, Zone
from .amount_word import AMOUNTS, AmountWord, Holding
from .amounts import WHERE, all_cards
from .filter_word import Where, cards_counted

Owner = Annotated[Zone | Someone, terms(ZONES, PLAYERS, TABLE)]
OF = "The zone, or for a stat or a counter 'me', 'them' or 'game'."


class Measure(AmountWord):
    """One number made from a number on each of some cards."""

    reads = Reads.NOTHING
    combine: ClassVar[Any]  # makes one number of a list of them
    of: Owner | None = key(OF, None)
    where: Where | None = key(WHERE, None)

    @property
    def stat(self) -> str:
        return str(getattr(self, self.spelling))

    def reading(self) -> Reads:
        if self.stat == "roll":
            return Reads.MEMORY
        private = isinstance(self.of, Zone) and self.of.may_be_private
        return Reads.HIDDEN if self.stat == "power" and private else self.reads

    def check(self, scope: Scope) -> None:
        zone, word = self.of, self.spelling
        if not isinstance(zone, Zone):
            return scope.refuse(
                f"'{word}' needs a zone under 'of', as in {{{word}: points, of: my_orchard}}."
            )
        zone.check(scope.at("of"))
        if zone.is_stacked(scope.words):
            scope.at("of").refuse(f"'{word}' would read hidden cards in {zone.stack}.")
        elif self.stat == "power" and not zone.shows_weapons(scope):
            scope.at("of").refuse(f"'power' is on the weapon side, which is hidden in '{zone}'.")
        elif self.where:
            self.where.check(scope.at("where").quiet(), zone)
        return None

    def text(self, voice: Voice) -> str:
        assert isinstance(self.of, Zone)
        nouns = {"power": "weapon strength", "points": "value in points"}
        in_hand = self.of.kind == "hand" or self.of == "weapons_used"
        noun = nouns.get(self.stat, "RabbitZ strength" if in_hand else "strength")
        noun, cards = "printed " * voice.printed + noun, all_cards(voice, self.of, self.where)
        if self.of.is_one(voice):
            return owned(cards, noun)
        return f"the {self.spelling} {noun} {'of' if self.spelling == 'total' else 'among'} {cards}"

    def compile(self, build: Build) -> Reckon:
        assert isinstance(self.of, Zone)
        cards, combine = cards_counted(build, self.of, self.where), type(self).combine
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
        elif not scope.highest_roll:
            scope.refuse("No die has been rolled. Put a step such as 'roll: 6' before this.")

    def most(self, scope: Scope) -> int | None:
        return scope.highest_roll or None if self.total == "roll" else None

    def _points(self, voice: Voice, noun: str = "points") -> str:
        """As in `points in your Orchard`, if it is all those of an Orchard."""
        zone = self.of if self.total == "points" and not self.where else None
        if isinstance(zone, Zone) and zone.kind == "orchard":
            return "printed " * voice.printed + noun + zone.within(voice)
        return ""

    def text(self, voice: Voice) -> str:
        if self.total == "roll":
            return "the roll"
        points = self._points(voice)
        return f"the number of {points}" if points else super().text(voice)

    def each(self, voice: Voice) -> str:
        return self._points(voice, "point")

    def extreme(self, voice: Voice, most: bool) -> str:
        points = self._points(voice)
        return points and f"with the {'most' if most else 'fewest'} {points}"

    def holding(self, voice: Voice) -> Holding | None:
        if voice.setting.shared or not (self._points(voice) and isinstance(self.of, Zone)):
            return None
        points = "printed " * voice.printed + "points"
        return Holding(self.of.whose == "my", "points", points, self.of.within(voice))

    def comparison(self, voice: Voice, low: int | None, high: int | None) -> Terms:
        points = self._points(voice)
        return points and f"there are {span(low, high, 'or fewer')} {points}"

    def compile(self, build: Build) -> Reckon:
        return _latest_roll if self.total == "roll" else super().compile(build)


def _latest_roll(s: State, ctx: Context) -> int:
    """An ability's own, or else the one that it answers."""
    throw = ctx.happening.throw
    return recall(s, ctx).roll or (recall(s, throw.ctx).roll if throw else 0)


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
    of: Owner | None = key(OF, None)

    def check(self, scope: Scope) -> None:
        if scope.trigger is None:
            scope.refuse(
                "Passives decide what the stats are, so a passive cannot read one. Write the number"
                " itself, count what it comes from, as in {total: points, of: my_orchard}, or read"
                " the stat under a trigger and 'grant' the passive there."
            )
        elif self.stat == "attack_strength":
            scope.at("stat").refuse(
                "'attack_strength' has a value only in an attack. Use 'robot_strength'."
            )
        elif self.of and self.of not in PLAYERS.words:
            scope.at("of").refuse("A stat is a player's: write 'me' or 'them'.")
        elif self.of:
            self.of.check(scope.at("of"))

    def text(self, voice: Voice) -> str:
        if voice.setting.shared and self.stat.of_path:
            own = voice.has_path or voice.path
            where = f"on {MyPath().text(voice)}" if own else "on any path"
            return f"the {'' if own else 'highest '}{self.stat.noun} {where}"
        if self.stat == "score":
            return f"the number of {plural(self.stat.noun)} {acts(self._who(voice), 'have')}"
        return owned(self._who(voice), self.stat.noun)

    def _who(self, voice: Voice) -> str:
        return voice.they if self.of == "them" else voice.you

    def extreme(self, voice: Voice, most: bool) -> str:
        if self.of != "them":
            return super().extreme(voice, most)
        if self.stat == "score":
            return f"with the {'most' if most else 'fewest'} {plural(self.stat.noun)}"
        return f"with the {'highest' if most else 'lowest'} {self.stat.noun}"

    def holding(self, voice: Voice) -> Holding | None:
        is_score = self.stat == "score"
        return Holding(self.of != "them", "score", plural(self.stat.noun)) if is_score else None

    def comparison(self, voice: Voice, low: int | None, high: int | None) -> Terms:
        points = f"{span(low, high, 'or fewer')} {plural(self.stat.noun)}"
        return f"{acts(self._who(voice), 'have')} {points}" if self.stat == "score" else ""

    def compile(self, build: Build) -> Reckon:
        stat, who = self.stat, self.of if isinstance(self.of, Someone) else Me()

        def read(real: State, ctx: Context) -> int:
            s = real.copy()  # in which only the passives count that the chooser knows of
            spend(s, len(s.at) // 10, ctx.ability)
            knowledge.count_only_known(s, ctx.chooser)
            if stat.of_path and s.seating.shared:
                paths = [ctx.path] if ctx.path else s.seating.paths
                return max(stat.read(s, path.seat) for path in paths)
            return stat.read(s, who.holder(ctx).number)

        return read
