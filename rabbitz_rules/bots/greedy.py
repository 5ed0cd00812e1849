"""The bot that looks one move ahead."""

from math import inf

from ..errors import EffectLoop
from ..game.game import Seat
from ..game.insight import PASS, Budget, Option, State, after, options, roll, scratch, table_of
from ..game.moves import Move
from .judgement import outlook
from .shortlist import likeliest, shortlist
from .uniform import open_moves

_FOLLOW_UPS = 12  # questions that one move is followed through
_WORK = 50_000  # for one move and its follow-ups, in the engine's units
_FUSS = 0.001  # what a move costs that gains nothing, so that none is made for ever


class GreedyBot:
    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, seat: Seat) -> Move:
        moves = open_moves(seat)
        if len(moves) == 1:
            return moves[0]
        self._seed, seed = roll(self._seed)
        s = table_of(seat.sample(seed))
        return moves[options(s).index(best_move(s)[0])]  # a sample lists the same moves


def best_move(s: State) -> tuple[Option, State | None]:
    """The answer after which the decider's outlook is best, and that state."""
    assert s.question
    most = -inf
    for option in shortlist(s):
        value, then = follow(s, option, s.question.player)
        if value > most:
            most, best = value, (option, then)
    return best


def follow(start: State, option: Option, player: int) -> tuple[float, State | None]:
    """Play a move and the choices that it raises in this turn, each as it looks best at once."""
    sending, budget = option.text.startswith("send"), Budget(_WORK + 20 * len(start.at))
    value, extras = None, 0
    try:
        s = after(start, option, (), budget)
        for _ in range(_FOLLOW_UPS):
            question = s.question
            if not question or (start.actions and not s.actions):  # the game or the turn is over
                break
            if (question.kind == "action" and not question.extra) or (
                question.kind == "send" and sending
            ):
                break
            extras += question.extra
            best, s = _best_answer(s, question.player, budget, plays=extras < 2)
            value = best if question.player == player else None
        value = outlook(s, player) if value is None else value
    except EffectLoop:  # neither sought nor shunned, so that a study comes upon it
        return outlook(scratch(start), player), None
    return value - _FUSS * (extras + (option is not PASS and start.final)), s


def _best_answer(s: State, player: int, budget: Budget, plays: bool) -> tuple[float, State]:
    most, best = -inf, s
    for option in likeliest(s, plays):
        then = after(s, option, (), budget)
        if (value := outlook(then, player)) > most:
            most, best = value, then
    return most, best
