"""The bot that looks one move ahead."""

from ..engine import turns
from ..engine.chance import roll
from ..engine.state import Choice, State
from ..errors import EffectLoop
from ..game.game import Seat
from ..game.moves import Move
from .judgement import outlook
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
        values = appraise(seat.sample(seed)._state)
        return max(moves, key=lambda move: values[move.text][0])


def appraise(s: State) -> dict[str, tuple[float, State | None]]:
    """Each answer to the open question, with the decider's outlook after it and that state."""
    assert s.question
    return {choice[0]: follow(s, choice, s.question.player) for choice in s.options}


def follow(s: State, choice: Choice, player: int) -> tuple[float, State | None]:
    """Play a move and the choices that it raises in this turn, each as it looks best at once."""
    acted, sending = s.offered, choice[0].startswith("send")
    try:
        s = turns.try_out(s, choice)
        for _ in range(_FOLLOW_UPS):
            question = s.question
            if not question or (acted and not s.offered):  # the game or the turn is over
                break
            if question.kind == "action" and not question.extra:
                break
            if question.kind == "send" and sending:
                break
            s = _best_answer(s, question.player)
    except EffectLoop:  # neither sought nor shunned, so that a study comes upon it
        return outlook(s, player), None
    return outlook(s, player), s


def _best_answer(s: State, player: int) -> State:
    after = [turns.try_out(s, choice) for choice in s.options]
    return max(after, key=lambda state: outlook(state, player))
