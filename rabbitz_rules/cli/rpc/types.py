"""The parameters and results of the RPC methods, each with the words that describe it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import Field, GetJsonSchemaHandler, TypeAdapter

from ...errors import (
    EffectLoop,
    IllegalMove,
    Problem,
    RabbitzError,
    RulesError,
    SaveError,
    SetupError,
)
from ...game.base.records import Decision, Result, doc

Json = dict[str, Any]
Method = TypeVar("Method", bound=Callable[..., Any])

ERROR_CODES: dict[type[RabbitzError], int] = {
    IllegalMove: -32001,
    RulesError: -32002,
    SetupError: -32003,
    SaveError: -32004,
    EffectLoop: -32005,
}

GameId = Annotated[int, Field(description="The number that the game got when it was opened.")]
_RULES = "A bundled name, the text of a rule file, or an object with a rule file's keys."
RuleSource = Annotated[str | Json, Field(description=_RULES)]
GameRules = Annotated[str | Json | None, Field(description=f"{_RULES} By default, base.")]
ModeId = Annotated[str | None, Field(description="A mode's id. By default, the first mode.")]
Players = Annotated[int | None, Field(description="How many play. By default, the mode's fewest.")]
Seed = Annotated[
    int | Annotated[str, Field(pattern="^[0-9]{1,20}$")] | None,
    Field(description="Fixes all the luck. Above 2^53, send it as a string. By default, random."),
]
_Words = list[str] | None
Robots = Annotated[_Words, Field(description="The id of each path's Robot. By default, random.")]
Names = Annotated[_Words, Field(description="Each player's name.")]
HideReactions = Annotated[
    bool,
    Field(
        description="Ask a player even when they hold no answer, so that a hand is secret."
        " On by default."
    ),
]
Viewer = Annotated[int | None, Field(description="A player, from 0. Null is a spectator.")]
Sender = Annotated[
    int | None, Field(description="The player, from 0. By default, whoever must decide.")
]
Regretter = Annotated[
    int | None,
    Field(
        description="Refuse unless this player made the move, and it showed nobody anything new."
    ),
]
MoveText = Annotated[str, Field(description="A move's text, such as 'super A1'.")]
DecisionId = Annotated[
    int | None, Field(description="The id of the decision that the player saw, if it must be open.")
]
Since = Annotated[int, Field(description="The index of the first event that is wanted.")]
SaveText = Annotated[str, Field(description="A saved game. It holds every hidden side.")]
Lang = Annotated[
    str | None,
    Field(description="The language of the texts, as in es. By default, they are as written."),
]
BotName = Annotated[str, Field(description="random, greedy, search, or search:N for N samples.")]


def raises(*errors: type[RabbitzError]) -> Callable[[Method], Method]:
    """Note the errors that a method may answer with, for the OpenRPC document."""

    def note(method: Method) -> Method:
        vars(method)["errors"] = errors
        return method

    return note


@dataclass(frozen=True)
class Shaped:
    """Marks a plain JSON object with the type that gives its schema."""

    like: Any

    def __get_pydantic_json_schema__(self, _: object, handler: GetJsonSchemaHandler) -> Json:
        return handler(TypeAdapter(self.like).core_schema)


@dataclass(frozen=True)
class Status:
    """Where a game stands."""

    decision: Annotated[Json, Shaped(Decision)] | None = doc(
        "The open question; null when the game is over."
    )
    result: Result | None = doc("How the game ended; null until it has.")


@dataclass(frozen=True)
class Opened(Status):
    """A game that is now open."""

    game: int = doc("The number by which other methods know it.")


@dataclass(frozen=True)
class Loaded(Opened):
    """A game that was opened from a save."""

    notice: str | None = doc("Why it stands a few moves before the point of the save, if it does.")


@dataclass(frozen=True)
class Checked:
    """What is wrong with some rules."""

    problems: tuple[Problem, ...] = doc("What keeps them from loading.")
    warnings: tuple[Problem, ...] = doc("What is probably a mistake, in rules that load.")


@dataclass(frozen=True)
class Refusal:
    """Why a move is not legal."""

    code: str = doc("A word that stays the same in later releases.")
    message: str = doc("The reason in words.")
    facts: Json = doc("What the message says, as data. The keys depend on the code.")


@dataclass(frozen=True)
class Called:
    """What a language calls the things that are not in the catalog."""

    players: list[str] = doc("Each player's name.")
    modes: dict[str, str] = doc("The modes, by id.")
    bands: dict[str, str] = doc("The bands of the game's mode, by id.")
    piles: dict[str, str] = doc("The declared piles, by id.")
    counters: dict[str, str] = doc("The counters, by id.")
    achievements: dict[str, str] = doc("The achievements, by id.")


@dataclass(frozen=True)
class Played:
    """A move that was made."""

    player: int = doc("Who made it.")
    text: str = doc("The move's text, which may name a hidden side.")
