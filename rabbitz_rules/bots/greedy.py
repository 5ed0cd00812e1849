"""The bot that looks one move ahead."""

from math import inf

from ..engine import turns
from ..engine.chance import roll
from ..engine.state import Choice, State
from ..errors import EffectLoop
from ..game.game import Seat
from ..game.moves import Move
from .judgement import outlook
from .shortlist import shortlist
from .uniform import open_moves

_FOLLOW_UPS = 12  # questions that one move is followed through


class GreedyBot:
    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, seat: Seat) -> Move:
        moves = open_moves(seat)
        if len(moves) == 1:
            return moves[0]
        self._seed, seed = roll(self._seed)
        s = seat.sample(seed)._state
        return moves[s.options.index(best_move(s)[0])]  # a sample lists the same moves


def best_move(s: State) -> tuple[Choice, State | None]:
    """The answer after which the decider's outlook is best, and that state."""
    assert s.question
    most = -inf
    for choice in shortlist(s):
        value, after = follow(s, choice, s.question.player)
        if value > most:
            most, best = value, (choice, after)
    return best


def follow(start: State, choice: Choice, player: int) -> tuple[float, State | None]:
    """Play a move and the choices that it raises in this turn, each as it looks best at once."""
    acted, sending, value = start.offered, choice[0].startswith("send"), None
    try:
        s = turns.try_out(start, choice)
        for _ in range(_FOLLOW_UPS):
            question = s.question
            if not question or (acted and not s.offered):  # the game or the turn is over
                break
            if question.kind == "action" and not question.extra:
                break
            if question.kind == "send" and sending:
                break
            best, s = _best_answer(s, question.player)
            value = best if question.player == player else None
    except EffectLoop:  # neither sought nor shunned, so that a study comes upon it
        return outlook(start, player), None
    return outlook(s, player) if value is None else value, s


def _best_answer(draft: State, player: int) -> tuple[float, State]:
    """The last answer is played on the draft itself, which saves a copy."""
    *others, last = shortlist(draft)
    most, best = -inf, draft
    for choice in others:
        after = turns.try_out(draft, choice)
        if (value := outlook(after, player)) > most:
            most, best = value, after
    turns.run(draft, last[1], last[2])
    value = outlook(draft, player)
    return (value, draft) if value > most else (most, best)
