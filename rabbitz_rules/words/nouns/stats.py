"""What passives are about: the numbers that they change and the deeds that they rule on."""

from typing import Annotated, ClassVar

from ...engine import modifiers
from ...engine.state import State
from ..base.word import Lexicon, Reads, Term, terms


class Subject(Term):
    """What a passive is about. It belongs to cards, or else to a player or a path."""

    reads = Reads.NOTHING
    of_player: ClassVar[bool] = False
    of_path: ClassVar[bool] = False  # where paths are shared, each has its own
    own_zones: ClassVar[tuple[str, ...]] = ()  # for a player's: what `of` may call my own
    kinds: ClassVar[tuple[str, ...]] = ()  # for a card's: the zones in which it matters, if not all
    cards: ClassVar[tuple[str, ...]] = ("this", "those")  # and the named cards for which it does
    only_there: ClassVar[str] = ""
    side: ClassVar[str] = "rabbits"
    takes_by: ClassVar[bool] = False
    holders_only: ClassVar[bool] = False  # only a card's holder meets it, so it may name weapons


class Stat(Subject):
    noun: ClassVar[str]
    home: ClassVar[str | None] = None  # for a card's: the zone that it covers if `of` is left out

    def read(self, s: State, seat: int) -> int:
        """A player's or a path's, as it stands."""
        return modifiers.limit(s, str(self), seat)


CARD_STATS, PLAYER_STATS = Lexicon[Stat]("stat"), Lexicon[Stat]("stat")
AnyStat = Annotated[Stat, terms(CARD_STATS, PLAYER_STATS)]


@CARD_STATS.add("strength")
class Strength(Stat):
    """A RabbitZ's strength. It changes on paths only."""

    noun, home, kinds = "strength", "my_path", ("path",)
    cards, only_there = ("this", "those", "targets"), "Strength changes only on paths"


@CARD_STATS.add("power")
class Power(Stat):
    """A weapon's strength."""

    noun, home, kinds, side, holders_only = "strength", "my_hand", ("hand",), "weapons", True
    cards, only_there = ("this", "those", "weapons_used"), "Power matters only in a hand"


@CARD_STATS.add("uses")
class Uses(Power):
    """How many attacks a weapon makes before it is discarded, which starts as 1.

    Until the last, it is shown, gets a `use` counter and stays in the hand.
    """

    noun, only_there = "use", "Uses matter only in a hand"


@CARD_STATS.add("points")
class Points(Stat):
    """What a card counts for in an Orchard, which starts as its printed strength."""

    noun, home, kinds = "point", "my_orchard", ("orchard",)
    only_there = "Points count only in an Orchard"


class PlayerStat(Stat):
    of_player = True
    own_zones: ClassVar[tuple[str, ...]] = ("my_path", "this_path")


@PLAYER_STATS.add("path_length")
class PathLength(PlayerStat):
    """The spaces on my path. A path that shrinks overflows at once."""

    noun, of_path = "path length", True


@PLAYER_STATS.add("hand_limit")
class HandLimit(PlayerStat):
    """How many cards I keep at the end of my turn."""

    noun, own_zones = "hand limit", ("my_hand",)


@PLAYER_STATS.add("robot_strength")
class RobotStrength(PlayerStat):
    """The strength of my Robot's super attack."""

    noun, of_path, own_zones = "Robot strength", True, ("my_robot", "my_path", "this_path")


@PLAYER_STATS.add("draws")
class Draws(PlayerStat):
    """How often my Phase 1 runs."""

    noun = "number of Phase 1 draws"


@PLAYER_STATS.add("attack_strength")
class AttackStrength(PlayerStat):
    """The strength of each of my attacks, whatever it is made with. It takes `by`."""

    noun, takes_by = "attack strength", True


@PLAYER_STATS.add("score")
class Score(PlayerStat):
    """My score. It starts from the points in my Orchard, and may go below 0."""

    noun, own_zones = "negative point", ("my_orchard",)

    def read(self, s: State, seat: int) -> int:
        return modifiers.score(s, seat)


class Deed(Subject):
    verb: ClassVar[str]
    done: ClassVar[str]
    takes_by = True


DEEDS = Lexicon[Deed]("deed")
AnyDeed = Annotated[Deed, terms(DEEDS)]


@DEEDS.add("hit")
class Hit(Deed):
    """To be an attack's target, which needs `eliminate` too."""

    verb, done, kinds = "hit", "hit", ("path",)
    only_there = "Attacks hit only cards on paths"


@DEEDS.add("eliminate")
class Eliminate(Deed):
    """To be eliminated, in any way."""

    verb, done, kinds, cards = "eliminate", "eliminated", ("path",), ("this", "those", "targets")
    only_there = "Only cards on paths can be eliminated"


@DEEDS.add("move")
class Move(Deed):
    """To be moved or swapped by an ability. Draws, overflow and payments are not moves."""

    verb, done = "move", "moved"


@DEEDS.add("reach")
class Reach(Deed):
    """To be within reach of an attack, and of `from: reach`."""

    verb, done, kinds = "reach", "reached", ("path",)
    only_there = "Only cards on paths can be reached"


@DEEDS.add("activate")
class Activate(Deed):
    """For a RabbitZ to have its triggered abilities resolve. `by` is what eliminated it."""

    verb, done = "activate", "activated"


@DEEDS.add("play")
class Play(Deed):
    """To be played from a hand, as an action or as a reaction."""

    verb, done, kinds, side, holders_only = "play", "played", ("hand",), "weapons", True
    only_there, takes_by = "Cards are played only from a hand", False


class RobotDeed(Deed):
    of_player, of_path, takes_by = True, True, False
    own_zones = ("my_robot", "my_path", "this_path")


@DEEDS.add("charge_action")
class ChargeAction(RobotDeed):
    """For the owner to take the Charge action."""


@DEEDS.add("charge")
class Charge(RobotDeed):
    """For the owner's Robot to be charged, in any way."""
