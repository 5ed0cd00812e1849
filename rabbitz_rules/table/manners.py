"""What the browser table and the terminal do alike, so that people play fairly and at ease."""

import random

from ..errors import IllegalMove
from ..game.game import Game

PAUSE = 0.6  # seconds that a bot usually takes over a move
UNTOLD = ("asked", "declined")  # the events that a log leaves out


def can_only_decline(game: Game) -> bool:
    """Whether the open question is asked only so that a hand stays secret."""
    return [move.verb for move in game.legal_moves()] == ["decline"]


def hesitation(pause: float = PAUSE) -> float:
    """Seconds to wait before declining for a person.

    A fixed time would show that no person answered. So it is mostly brief, but may be as long as
    someone takes who could have answered and chose not to.
    """
    return min(pause, PAUSE) * random.SystemRandom().triangular(1, 6, 1)


def taken_back(game: Game, player: int) -> tuple[Game, bool]:
    """The game before the last move that a player chose, and whether going back there is fair.

    Another's move always makes it unfair, even one that was made for them: else the verdict would
    tell whether they had a choice.
    """
    earlier, fair = game.clone(), True
    while True:
        try:
            earlier.undo(player)
        except IllegalMove:
            earlier.undo()
            fair = False
        assert earlier.decision
        if earlier.decision.player == player and not can_only_decline(earlier):
            return earlier, fair
