"""The steps that change who plays next: `extra_turn`, `skip_turn` and `reverse`."""

from typing import ClassVar

from ...engine import log, order
from ...engine.abilities import Context, Effect
from ...engine.stack import spend
from ...engine.state import State
from ..base.clauses import Clause
from ..base.english import owned
from ..base.grammar import STEPS, Step
from ..base.setting import Build, Scope, Voice
from ..base.shapes import key
from ..base.word import Reads
from ..nouns.players import OnePlayer, Someone
from .sequences import BareStep, SimpleEffect, Yes


def _lapsing(clause: Clause) -> list[Clause]:
    return [Clause(f"{clause.text}, except in the final round", clause.form, closes=True)]


class OwedTurn(Step):
    """A step that gives a player a turn, or takes one away."""

    reads = Reads.NOTHING
    change: ClassVar[str]

    @property
    def who(self) -> Someone:
        found: Someone = getattr(self, self.spelling)
        return found

    def check(self, scope: Scope) -> Scope:
        self.who.check(scope.at(self.spelling))
        return scope

    def owe(self, s: State, player: int) -> None:
        raise NotImplementedError

    def compile(self, build: Build) -> Effect:
        def can_act(s: State, ctx: Context) -> bool:
            is_out = self.who.holder(ctx).number in s.seating.out
            return not (s.final_round or s.closing or is_out)

        def run(s: State, ctx: Context) -> None:
            if can_act(s, ctx):
                player = self.who.holder(ctx).number
                spend(s, len(s.extra_turns) + len(s.skipped_turns), ctx.ability)
                self.owe(s, player)
                s.log.append(log.TurnsChanged(self.change, player, ctx.ability))

        return SimpleEffect(run, can_act)


@STEPS.add("extra_turn")
class ExtraTurn(OwedTurn):
    """This player takes a whole turn after this one. It lapses when the final round begins."""

    change = "extra"
    extra_turn: OnePlayer = key("Who takes a turn after this one: 'me' or 'them'.")

    def clauses(self, voice: Voice) -> list[Clause]:
        return _lapsing(voice.tell(self.who.text(voice), "take", "another turn after this one"))

    def owe(self, s: State, player: int) -> None:
        s.extra_turns += (player,)


@STEPS.add("skip_turn")
class SkipTurn(OwedTurn):
    """This player's next turn does not happen. It lapses when the final round begins."""

    change = "skip"
    skip_turn: OnePlayer = key("Whose next turn does not happen: 'me' or 'them'.")

    def clauses(self, voice: Voice) -> list[Clause]:
        who = self.who.text(voice)
        turn = owned("you" if who == "you" else "they", "next turn")
        return _lapsing(voice.tell(who, "skip", turn))

    def owe(self, s: State, player: int) -> None:
        s.skipped_turns = tuple(sorted((*s.skipped_turns, player)))


@STEPS.add("reverse")
class Reverse(BareStep):
    """Play goes the other way, and so does all that goes in turn order."""

    reads = Reads.NOTHING
    reverse: Yes = key("Play goes the other way.")

    def text(self, voice: Voice) -> str:
        return "reverse the order of play"

    def compile(self, build: Build) -> Effect:
        def run(s: State, ctx: Context) -> None:
            order.reverse(s)
            s.log.append(log.TurnsChanged("reverse", None, ctx.ability))

        return SimpleEffect(run)
