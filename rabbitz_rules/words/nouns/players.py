"""The words that name players, their Robots, and the game itself."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from ...engine import zones as table
from ...engine.abilities import Context, Holder
from ...engine.state import State
from ..base.english import owned
from ..base.setting import ModeSetting, Scope, Voice
from ..base.word import Lexicon, Reads, Term, terms


class Someone(Term):
    """What holds counters and grants, other than a card."""

    reads = Reads.NOTHING

    def check(self, scope: Scope) -> None:
        return

    def holder(self, ctx: Context) -> Holder:
        raise NotImplementedError

    def text(self, voice: Voice) -> str:
        raise NotImplementedError


PLAYERS, TABLE = Lexicon[Someone]("player"), Lexicon[Someone]("holder")
OnePlayer = Annotated[Someone, terms(PLAYERS)]


@PLAYERS.add("me")
class Me(Someone):
    """The player whose ability it is."""

    def holder(self, ctx: Context) -> Holder:
        return Holder("player", ctx.me)

    def text(self, voice: Voice) -> str:
        return voice.you


@PLAYERS.add("them")
class Them(Someone):
    """Inside `for`: that player."""

    def check(self, scope: Scope) -> None:
        scope.need_them(self)

    def holder(self, ctx: Context) -> Holder:
        return Holder("player", ctx.them)

    def text(self, voice: Voice) -> str:
        return voice.they


@TABLE.add("game")
class Game(Someone):
    """For a counter: the game itself, so that all players share it."""

    def holder(self, ctx: Context) -> Holder:
        return Holder("game")

    def text(self, voice: Voice) -> str:
        return "the table"


class Robot(Term):
    """A player's Robot. Where Robots are shared: a RabbitZ's or pilot's own, or else all."""

    reads = Reads.NOTHING
    whose: ClassVar[str]

    def check(self, scope: Scope) -> None:
        if self.whose == "their":
            scope.need_them(self)

    def paths(self, s: State, ctx: Context) -> Sequence[table.Zone]:
        if not s.seating.shared:
            return (table.PATHS[ctx.me if self.whose == "my" else ctx.them],)
        own = ctx.ability.definition.family in ("rabbits", "robots")
        return (ctx.path,) if ctx.path and own else s.seating.paths

    def text(self, voice: Voice, every: str = "every") -> str:
        if not voice.setting.shared:
            return voice.my("Robot") if self.whose == "my" else voice.their("Robot")
        if not voice.has_path:
            return f"{every} Robot"
        path = voice.path or owned(voice.this, "path")
        return "this Robot" if voice.family == "robots" else f"the Robot on {path}"


MY_ROBOT, THEIR_ROBOT = Lexicon[Robot]("Robot"), Lexicon[Robot]("Robot")
AnyRobot = Annotated[Robot, terms(MY_ROBOT, THEIR_ROBOT)]


@MY_ROBOT.add("my_robot")
class MyRobot(Robot):
    """My Robot. In solo and co-op, a RabbitZ's or a pilot's own, or else all three."""

    whose = "my"


@THEIR_ROBOT.add("their_robot")
class TheirRobot(Robot):
    """Inside `for`: that player's Robot."""

    whose = "their"


class Group(Term):
    """The players whom a `for` step goes through, or chooses among."""

    reads = Reads.NOTHING
    noun: ClassVar[str] = "player"
    just_one: ClassVar[bool] = False
    chosen: ClassVar[bool] = False

    def check(self, scope: Scope) -> None:
        return

    def players(self, s: State, ctx: Context) -> Sequence[int]:
        raise NotImplementedError

    def is_empty(self, setting: ModeSetting) -> bool:
        return False

    def text(self, voice: Voice) -> str:
        return f"{'a' if self.chosen else 'each'} {self.noun}"


GROUPS = Lexicon[Group]("group")


@GROUPS.add("each_rival")
class EachRival(Group):
    """Every rival, in turn order from me."""

    noun = "rival"

    def players(self, s: State, ctx: Context) -> Sequence[int]:
        return s.seating.rivals[ctx.me]

    def is_empty(self, setting: ModeSetting) -> bool:
        return setting.shared


@GROUPS.add("one_rival")
class OneRival(EachRival):
    """A rival of my choice, among those to whom the steps can do something."""

    chosen = True


@GROUPS.add("next_player")
class NextPlayer(Group):
    """The player after me in the order of play. In co-op that is my partner."""

    just_one = True

    def players(self, s: State, ctx: Context) -> Sequence[int]:
        return [player for player in s.seating.in_order[ctx.me] if player != ctx.me][:1]

    def is_empty(self, setting: ModeSetting) -> bool:
        return setting.alone

    def text(self, voice: Voice) -> str:
        return voice.my("partner") if voice.setting.shared else "the next player"


@GROUPS.add("previous_player")
class PreviousPlayer(NextPlayer):
    """The player before me in the order of play. In co-op that is my partner."""

    def players(self, s: State, ctx: Context) -> Sequence[int]:
        return [player for player in s.seating.in_order[ctx.me] if player != ctx.me][-1:]

    def text(self, voice: Voice) -> str:
        return voice.my("partner") if voice.setting.shared else "the previous player"


@GROUPS.add("each_player")
class EachPlayer(Group):
    """Every player, in turn order and starting with me."""

    def players(self, s: State, ctx: Context) -> Sequence[int]:
        return s.seating.in_order[ctx.me]


@GROUPS.add("each_partner")
class EachPartner(Group):
    """Every other player of my team, and in co-op my partner."""

    noun = "partner"

    def check(self, scope: Scope) -> None:
        if not scope.words.has_teams:
            scope.doubt("No mode has 'teams', so this works in co-op only.")

    def players(self, s: State, ctx: Context) -> Sequence[int]:
        return s.seating.partners[ctx.me]

    def is_empty(self, setting: ModeSetting) -> bool:
        return setting.alone or not (setting.teams or setting.shared)

    def text(self, voice: Voice) -> str:
        return voice.my("partner") if voice.setting.in_pairs else f"each of {voice.my('partners')}"


@GROUPS.add("actor")
class Actor(Group):
    """The player who caused what set off the trigger."""

    just_one = True

    def players(self, s: State, ctx: Context) -> Sequence[int]:
        actor = ctx.happening.actor if ctx.happening.topic else s.turn
        return () if actor in s.seating.out else (actor,)

    def text(self, voice: Voice) -> str:
        return voice.actor
