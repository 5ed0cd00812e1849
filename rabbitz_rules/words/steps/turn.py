"""The steps that act on Robots, on the turn and on the game."""

from collections.abc import Sequence
from typing import Literal

from ...engine import attacks, endings, listing, log, movement
from ...engine.abilities import Context, Effect
from ...engine.knowledge import must_ask_holder
from ...engine.placing import flip
from ...engine.stack import ask, decline
from ...engine.state import Option, Question, State
from ...engine.zones import HANDS
from ..base.clauses import Clause, Form
from ..base.english import acts
from ..base.grammar import STEPS, Extent, Step
from ..base.setting import Build, Scope, Voice
from ..base.shapes import key
from ..base.word import Reads
from ..nouns.players import AnyRobot, OnePlayer
from ..queries.triggers import TRIGGERS
from .sequences import BareStep, SimpleEffect, Yes


def _extent_of_a_flip(voice: Voice) -> Extent:
    return Extent.SOME if voice.setting.shared and not voice.has_path else Extent.ONE


@STEPS.add("charge")
class Charge(Step):
    """Turn a Robot to its charged side."""

    reads = Reads.NOTHING
    charge: AnyRobot = key("Turn this Robot to its charged side.")

    def check(self, scope: Scope) -> Scope:
        self.charge.check(scope.at("charge"))
        return scope

    def extent(self, voice: Voice) -> Extent:
        return _extent_of_a_flip(voice)

    def text(self, voice: Voice) -> str:
        return f"charge {self.charge.text(voice)}"

    def compile(self, build: Build) -> Effect:
        def can_act(s: State, ctx: Context) -> bool:
            return any(not movement.charge_obstacle(s, path) for path in self.charge.paths(s, ctx))

        def run(s: State, ctx: Context) -> None:
            for path in self.charge.paths(s, ctx):
                if not movement.charge_obstacle(s, path):
                    movement.charge(s, path, ctx.ability, ctx.me)

        return SimpleEffect(run, can_act)


@STEPS.add("drain")
class Drain(Step):
    """Turn a Robot to its discharged side."""

    reads = Reads.NOTHING
    drain: AnyRobot = key("Turn this Robot to its discharged side.")

    def check(self, scope: Scope) -> Scope:
        self.drain.check(scope.at("drain"))
        return scope

    def extent(self, voice: Voice) -> Extent:
        return _extent_of_a_flip(voice)

    def text(self, voice: Voice) -> str:
        return f"discharge {self.drain.text(voice)}"

    def compile(self, build: Build) -> Effect:
        def charged(s: State, ctx: Context) -> list[int]:
            return [path.seat for path in self.drain.paths(s, ctx) if s.charged[path.seat]]

        def run(s: State, ctx: Context) -> None:
            for path in charged(s, ctx):
                flip(s, path, False, ctx.ability)

        return SimpleEffect(run, lambda s, ctx: bool(charged(s, ctx)))


@STEPS.add("act_again")
class ActAgain(BareStep):
    """Take one more action this turn. It does nothing on another's turn or in the final round."""

    reads = Reads.NOTHING
    act_again: Yes = key("Take one more action this turn.")

    def check(self, scope: Scope) -> Scope:
        if scope.trigger in ("setup", "game_start", "turn_end", "game_end"):
            scope.refuse(f"There is no action to take at '{scope.trigger}'.")
        return scope

    def clauses(self, voice: Voice) -> list[Clause]:
        return [voice.tell(voice.you, "gain", "an extra action")]

    def compile(self, build: Build) -> Effect:
        def can_act(s: State, ctx: Context) -> bool:
            return ctx.me == s.turn and not s.final_round

        def run(s: State, ctx: Context) -> None:
            s.extra_actions += can_act(s, ctx)

        return SimpleEffect(run, can_act)


@STEPS.add("attack")
class Attack(Step):
    """Make one attack now, by the usual moves. It costs no action, and a Robot needs no charge.

    A Robot that attacks is left discharged, as always.
    """

    reads = Reads.PAYMENT | Reads.HIDDEN
    attack: Literal["robot", "weapon", "any"] = key(
        "Make one such attack now, at no action's cost."
    )

    def extent(self, voice: Voice) -> Extent:
        return Extent.ONE

    def text(self, voice: Voice) -> str:
        return {
            "robot": "make a super attack, even with a discharged Robot",
            "weapon": "attack with weapons",
            "any": "make any attack, even with a discharged Robot",
        }[self.attack]

    def compile(self, build: Build) -> Effect:
        armed = self.attack != "robot"

        def options(s: State, ctx: Context) -> Sequence[Option]:
            robots = attacks.own_robots(s, ctx.chooser) if self.attack != "weapon" else ()
            if ctx.path and ctx.ability.definition.family == "robots":
                robots = [path for path in robots if path is ctx.path or not s.seating.shared]
            return listing.legal_attacks(s, ctx.chooser, robots, armed)

        def must_be_asked(s: State, ctx: Context) -> bool:
            """Nobody may learn that a hand has no attack to make."""
            return armed and must_ask_holder(s, HANDS[ctx.chooser])

        def can_act(s: State, ctx: Context) -> bool:
            return (must_be_asked(s, ctx) and ctx.happening.topic != "action") or bool(
                options(s, ctx)
            )

        def run(s: State, ctx: Context) -> None:
            always = must_be_asked(s, ctx)
            found = options(s, ctx) or [decline(ctx.chooser)] * always
            ask(s, Question(ctx.chooser, "attack", "attack", ctx, self), found, always)

        return SimpleEffect(run, can_act)


@STEPS.add("cancel")
class Cancel(BareStep):
    """Under `about_to_play`, `about_to_attack` or `about_to_be_eliminated`: it does not happen.

    What was paid stays paid, and the `after_` trigger does not come.
    """

    reads = Reads.NOTHING
    cancel: Yes = key("What is about to happen does not.")

    def check(self, scope: Scope) -> Scope:
        if not scope.cancellable:
            hint = " To turn a card away, 'move' it." * (scope.trigger == "about_to_enter")
            scope.refuse(
                "'cancel' goes only with 'about_to_play', 'about_to_attack' and"
                f" 'about_to_be_eliminated'.{hint}"
            )
        return scope

    def text(self, voice: Voice) -> str:
        return voice.cancel

    def after(self, voice: Voice) -> Voice:
        return voice.but(turned_away=())

    def compile(self, build: Build) -> Effect:
        def can_act(s: State, ctx: Context) -> bool:
            trigger = TRIGGERS.words.get(ctx.happening.topic)
            return bool(trigger and trigger.cancellable) and ctx.happening not in s.cancelled

        def run(s: State, ctx: Context) -> None:
            if can_act(s, ctx):
                h = ctx.happening
                s.cancelled += (h,)
                s.log.append(log.Cancelled(h.topic, h.card, h.player, ctx.ability))

        return SimpleEffect(run, can_act)


@STEPS.add("end_game")
class EndGame(BareStep):
    """The game ends at once, and is scored as it stands."""

    reads, ends_game = Reads.NOTHING, True
    end_game: Yes = key("The game ends at once, and is scored as it stands.")

    def text(self, voice: Voice) -> str:
        return "end the game"

    def compile(self, build: Build) -> Effect:
        return SimpleEffect(lambda s, ctx: endings.end_game(s, ctx.ability, None))


@STEPS.add("win")
class Win(Step):
    """The game ends at once, and this player's team wins. Solo and co-op get the best band."""

    reads, ends_game = Reads.NOTHING, True
    win: OnePlayer = key("The game ends at once, with this winner: 'me' or 'them'.")

    def check(self, scope: Scope) -> Scope:
        self.win.check(scope.at("win"))
        return scope

    def clauses(self, voice: Voice) -> list[Clause]:
        return [Clause(f"{acts(self.win.text(voice), 'win')} the game", Form.STATEMENT)]

    def compile(self, build: Build) -> Effect:
        def run(s: State, ctx: Context) -> None:
            if (player := self.win.holder(ctx).number) not in s.seating.out:
                endings.end_game(s, ctx.ability, s.seating.team[player])

        return SimpleEffect(run)


@STEPS.add("lose")
class Lose(Step):
    """This player is out with their team, and the last one left wins.

    Solo and co-op get the worst band. The player's path, hand and area are discarded. They have no
    more turns, and are nobody's rival.
    """

    reads = Reads.NOTHING
    lose: OnePlayer = key("This player is out of the game: 'me' or 'them'.")

    def check(self, scope: Scope) -> Scope:
        self.lose.check(scope.at("lose"))
        return scope

    def clauses(self, voice: Voice) -> list[Clause]:
        return [Clause(f"{acts(self.lose.text(voice), 'lose')} the game", Form.STATEMENT)]

    def compile(self, build: Build) -> Effect:
        def run(s: State, ctx: Context) -> None:
            if (player := self.lose.holder(ctx).number) not in s.seating.out:
                endings.lose(s, ctx.ability, player)

        return SimpleEffect(run)
