"""The bot that picks any legal move."""

from ..errors import IllegalMove
from ..game.game import Seat
from ..game.insight import below
from ..game.telling.moves import Move


def open_moves(seat: Seat) -> list[Move]:
    if not (moves := seat.legal_moves()):
        raise seat.why_not("pass") or IllegalMove("wrong_player", "This seat has no move.")
    return moves


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, seat: Seat) -> Move:
        moves = open_moves(seat)
        self._seed, index = below(self._seed, len(moves))
        return moves[index]
