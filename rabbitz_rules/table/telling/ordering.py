"""Where the cards that a player is putting in order will lie in the Burrow."""

from contextlib import suppress
from typing import Any

from ...errors import EffectLoop, IllegalMove
from ...game.game import Game
from ...game.insight import table_of
from ...words.steps.move import Move


def under_way(game: Game) -> dict[str, Any] | None:
    """The number of each card that is `placed`, by its handle, and that of the `next` one.

    Number 1 is drawn first. None unless the question is about such an order.
    """
    question = table_of(game).question
    if not (question and question.purpose == "order" and isinstance(question.step, Move)):
        return None
    if question.step.move.to != "burrow":
        return None
    view, under = game.view(question.player), question.step.move.put == "bottom"
    offered = {handle for move in game.legal_moves() for handle in move.alike[0]}
    if waiting := offered & {card.handle for card in view.lifted}:  # each lands as it is chosen
        return {"placed": {}, "next": view.burrow + 1 if under else len(waiting)}
    left = _left(game)
    following, step = (view.burrow - left + 1, -1) if under else (left, 1)
    placed = {card: following + step * n for n, card in enumerate(_placed(game), 1)}
    return {"placed": placed, "next": following}


def _only_asks_again(earlier: Game, later: Game) -> bool:
    """Cards that stay in the Burrow do not move until all have been put in order."""
    orders = all(game.decision and game.decision.purpose == "order" for game in (earlier, later))
    return orders and len(later.events()) == len(earlier.events()) + 1


def _left(game: Game) -> int:
    """How many cards are still to be placed. The last needs no question."""
    left = 2
    with suppress(EffectLoop):
        while True:
            earlier, game = game, game.clone()
            game.play(game.legal_moves()[0])
            if not _only_asks_again(earlier, game):
                break
            left += 1
    return left


def _placed(game: Game) -> list[int]:
    """The cards that have been chosen, the latest first."""
    placed = []
    with suppress(IllegalMove):
        while True:
            later, game = game, game.clone()
            game.undo()
            if not _only_asks_again(game, later):
                break
            placed += [m.cards[0] for m in game.legal_moves() if m == later.moves[-1].text]
    return placed
