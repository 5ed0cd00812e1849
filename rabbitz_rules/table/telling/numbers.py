"""Why a strength, a limit or a score is not the usual one."""

from typing import Any

from ...game.game import Game
from ...game.insight import table_of
from ...game.telling.causes import changes
from ...game.wording.speaker import Speaker
from ...messages import templates

_SENTENCES = templates(
    {
        "strength": "Its strength is {value}, not the printed {usual}.",
        "power": "Its strength is {value}, not the printed {usual}.",
        "points": "It scores {value}, not the printed {usual}.",
        "robot_strength": "Its strength is {value}, not the usual {usual}.",
        "path_length": "The length of this path is {value}, not the usual {usual}.",
        "hand_limit": "The hand limit is {value}, not the usual {usual}.",
        "score": "The score is {value}, though the cards' printed numbers add up to {usual}.",
    }
)


def explained(w: Speaker, game: Game, player: int | None) -> dict[str, dict[str, Any]]:
    """Each changed number under a key such as 'score:0', with its `shift` and `lines` on why."""
    return {
        f"{change.stat}:{change.of}": {
            "shift": change.value - change.usual,
            "lines": [
                w.tell(_SENTENCES[change.stat], value=change.value, usual=change.usual),
                *(f"{w.name(cause.source)}: {w.quote(*cause)}" for cause in change.causes),
            ],
        }
        for change in changes(table_of(game), player)
    }
