"""A state machine that plays a variant while it undoes, clones, saves and samples the game."""

from dataclasses import dataclass
from functools import wraps

from hypothesis import assume, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import rabbitz_rules as rr
from tests.support.invariants import Referee, check_moves, check_position, has_position
from tests.support.inventing import chosen, plans, variants
from tests.support.playing import transcript
from tests.support.reporting import reported
from tests.support.twins import TRIED, check_sample

NUMBERS = st.integers(0, 255)


@dataclass
class Stop:
    """A decision that the game has passed through."""

    transcript: object
    move: str


def reporting(method):
    @wraps(method)
    def wrapper(self, *args, **kwargs):
        with reported(self.variant, self.plan) as moves:
            moves += [stop.move for stop in self.past]
            method(self, *args, **kwargs)

    return wrapper


class Machine(RuleBasedStateMachine):
    @initialize(variant=variants(), data=st.data())
    def start(self, variant, data):
        self.variant, self.plan = variant, data.draw(plans(variant))
        self.past = []  # the way back, since the start or the latest sample
        self.left = []  # the games that were copied, as they were then
        self.sampled = False
        assume(game := self.plan.start(variant.rules))
        self.follow(game)

    def follow(self, game):
        self.game, self.referee = game, Referee(game, self.plan.viewer)

    def go_on_with(self, copy):
        self.left = [*self.left[-1:], (self.game, transcript(self.game))]
        self.follow(copy)

    @rule(numbers=st.lists(NUMBERS, min_size=1, max_size=6))
    @reporting
    def move(self, numbers):
        for number in numbers:
            if not self.game.over:
                move, before = chosen(self.game, number), transcript(self.game)
                if self.referee.play(move):
                    self.past.append(Stop(before, move.text))

    @precondition(lambda self: self.past)
    @rule()
    @reporting
    def undo(self):
        self.game.undo()
        assert transcript(self.game) == self.past.pop().transcript
        self.follow(self.game)

    @rule()
    @reporting
    def clone(self):
        self.go_on_with(self.game.clone())
        assert transcript(self.game) == self.left[-1][1]

    @rule()
    @reporting
    def save(self):
        self.go_on_with(rr.Game.from_json(self.game.to_json()))
        assert transcript(self.game) == self.left[-1][1] and not self.game.notice

    @rule(number=NUMBERS, seed=NUMBERS, adopt=st.booleans())
    @reporting
    def sample(self, number, seed, adopt):
        sample = check_sample(self.game, number % self.plan.players, seed)
        if adopt:
            self.past, self.sampled = [], True
            self.go_on_with(sample)

    @rule(number=NUMBERS)
    @reporting
    def try_moves(self, number):
        check_moves(self.game, [*TRIED, *(stop.move for stop in self.past)])
        if has_position(self.game):
            check_position(self.game, None if self.game.over else chosen(self.game, number))

    @precondition(lambda self: not self.sampled)
    @rule()
    @reporting
    def replay(self):
        again = self.plan.start(self.variant.rules)
        for stop in self.past:
            again.play(stop.move)
        assert transcript(again) == transcript(self.game)

    @invariant()
    def copies_are_independent(self):
        for game, then in self.left:
            assert (game.view(0), game.events(0)) == then[0][1]


TestMachine = Machine.TestCase
TestMachine.settings = settings(
    max_examples=settings.default.max_examples // 2, stateful_step_count=15
)
