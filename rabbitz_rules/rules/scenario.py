"""Positions, and the scenarios that a rule file carries under `tests`."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt, StrictStr

from .base import (
    AS_LIST,
    AS_MAP,
    AS_NUMBER,
    AS_WORD,
    ID,
    MAX_PLAYERS,
    NUMBER,
    Count,
    Id,
    Line,
    Model,
    Number,
    Player,
    by_shape,
    key,
)

CARD_PATTERN = f"^{ID}(-{NUMBER})?(/{ID}(-{NUMBER})?)?$"
CardText = Annotated[StrictStr, Field(pattern=CARD_PATTERN)]
Cards = tuple[CardText, ...]


class Discarded(Model):
    """A card in the discard pile."""

    card: CardText = key("The card, as in normal-2/saw-2.")
    up: Literal["rabbit", "weapon"] = key("The side that lies up.")


class Used(Model):
    """A `once_per` ability that is spent."""

    source: Id = key("The id of the card, Robot or house rule.")
    ability: Count = key("Its index in 'abilities', from 0.", 0)
    holder: Count = key(
        "The Robot's path; the house rule's player; or the card's number, counted from 0 through"
        " paths, hands, orchards, discard and burrow."
    )


Discard = Annotated[
    Annotated[CardText, AS_WORD] | Annotated[Discarded, AS_MAP], by_shape(map=AS_MAP, other=AS_WORD)
]


class Position(Model):
    """The table when a player is about to choose an action. A card is rabbit-N/weapon-N."""

    mode: Id | None = key("The mode; the first one if left out.", None)
    turn: Player | None = key("Who is about to act, from 0; null when the game is over.", 0)
    burrow: Cards = key("The Burrow, top first.", ())
    paths: tuple[Cards, ...] | None = key("Each path, from the Burrow end.", None)
    hands: tuple[Cards, ...] | None = key("Each player's hand.", None)
    orchards: tuple[Cards, ...] | None = key("Each Orchard; just one if cooperative.", None)
    charged: tuple[StrictBool, ...] | None = key("Each path's Robot; true if left out.", None)
    discard: tuple[Discard, ...] = key("The discard pile, top first.", ())
    final_round: StrictBool = key("Whether the final round has begun.", False)
    finished: tuple[Player, ...] = key("The players who have ended a final turn.", ())
    robots: tuple[Id, ...] | None = key("Each path's Robot; the first ones if left out.", None)
    used: tuple[Used, ...] = key("The 'once_per' abilities that are spent.", ())
    extra_actions: Count = key("Actions left this turn after the coming one.", 0)


Pile = Annotated[
    Annotated[Cards, AS_LIST] | Annotated[Count, AS_NUMBER],
    by_shape(list=AS_LIST, other=AS_NUMBER),
]


class Expectation(Model):
    """The table after the moves. A card may give one side or both; a number counts the cards."""

    burrow: Pile | None = key("The Burrow, top first.", None)
    paths: tuple[Pile, ...] | None = key("Each path, from the Burrow end.", None)
    hands: tuple[Pile, ...] | None = key("Each hand, in any order.", None)
    orchards: tuple[Pile, ...] | None = key("Each Orchard, in any order.", None)
    discard: Pile | None = key("The discard pile, top first; one side means the upper one.", None)
    charged: tuple[StrictBool, ...] | None = key("Whether each Robot is charged.", None)
    turn: Player | None = key("Whose turn it is.", None)
    asks: Player | None = key("Who must answer next.", None)
    legal: tuple[Line, ...] | None = key("All the legal moves, in any order.", None)
    final_round: StrictBool | None = key("Whether the final round has begun.", None)
    over: StrictBool | None = key("Whether the game is over.", None)
    points: tuple[Number, ...] | None = key("The points in each Orchard.", None)
    winners: tuple[Player, ...] | None = key("The winners.", None)
    band: Id | None = key("The result band of a cooperative game.", None)


class Refusal(Model):
    """A move that must be refused."""

    move: Line = key("The move to try.")
    code: Id | None = key("The refusal's code.", None)
    says: Line | None = key("Words that the refusal must contain.", None)


Refused = Annotated[
    Annotated[Line, AS_WORD] | Annotated[Refusal, AS_MAP], by_shape(map=AS_MAP, other=AS_WORD)
]


class Scenario(Model):
    """A position, some moves, and what must hold afterwards."""

    name: Line = key("What the test shows.")
    position: Position | None = key("Where it starts; a fresh deal if left out.", None)
    mode: Id | None = key("The mode, unless the position gives it.", None)
    players: Annotated[StrictInt, Field(ge=1, le=MAX_PLAYERS)] | None = key(
        "How many play, unless the position shows it.", None
    )
    seed: Annotated[StrictInt, Field(ge=0)] = key("Fixes the deal and every lot.", 0)
    moves: tuple[Line, ...] = key("The moves to play, by whoever is asked.", ())
    expect: Expectation | None = key("The table after the moves.", None)
    refused: Annotated[
        Annotated[Refused, AS_WORD] | Annotated[tuple[Refused, ...], AS_LIST],
        by_shape(list=AS_LIST, other=AS_WORD),
    ] = key("A move, or a list of them, that must be refused after the moves.", ())
