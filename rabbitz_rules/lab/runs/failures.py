"""Games that did not finish, and why."""

from dataclasses import dataclass
from typing import Literal

from ...game.base.records import Record, doc
from ...game.game import Game
from ...game.insight import transcript

Cause = Literal["loop", "unfinished", "bot"]
_RECENT = 100  # decisions, which are more than any sound turn takes


@dataclass(frozen=True, slots=True)
class Failure(Record):
    """A game that did not finish. The figures leave it out."""

    game: int = doc("Its number in the study, from 0.")
    side: int = doc("Which rule set of a comparison, or which value of a sweep, from 0.")
    kind: Cause = doc("A loop, the decision cap, or a bot's fault.")
    message: str = doc("What went wrong.")
    seed: str = doc("The seed of its deal.")
    robots: tuple[str, ...] = doc("Its Robots.")
    move: str | None = doc("The move that sets off the loop, or that the bot tried.")
    save: str | None = doc("The game just before. Null if the deal itself loops.")


def why_unfinished(game: Game, decisions: int) -> str:
    """What kept a game going, judged by its last decisions."""
    facts = transcript(game).facts
    asked = [index for index, fact in enumerate(facts) if fact.type == "asked"]
    recent = facts[asked[-_RECENT] :]
    in_one_turn = not any(fact.type == "turn" for fact in recent)
    cause = "one turn never ended" if in_one_turn else "the Burrow never ran out"
    busy = sorted({fact.source for fact in recent if fact.type == "ability"})
    message = f"The game was not over after {decisions:,} decisions, because {cause}."
    return message + f" These abilities were still being used: {', '.join(busy)}." * bool(busy)
