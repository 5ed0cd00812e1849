"""Positions, and the scenarios that a rule file carries under `tests`."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt, StrictStr

from ..engine.zones import MAX_PLAYERS
from ..words.base.shapes import (
    AS_LIST,
    AS_MAP,
    AS_NUMBER,
    AS_WORD,
    ID,
    Count,
    Id,
    Model,
    Number,
    by_shape,
    key,
)
from ..words.steps.grant import End
from .base import NUMBER, Index, Line, Player

HOLDER_PATTERN = "^([A-F][0-9]{0,2}|game|card[0-9]{1,9})$"
HolderName = Annotated[StrictStr, Field(pattern=HOLDER_PATTERN)]
Counters = dict[HolderName, dict[Id, Index]]
CARD_PATTERN = f"^{ID}(-{NUMBER})?(/{ID}(-{NUMBER})?)?$"
CardText = Annotated[StrictStr, Field(pattern=CARD_PATTERN)]
Cards = tuple[CardText, ...]


class Discarded(Model):
    """A card that lies with one side up, in the discard pile or in an area."""

    card: CardText = key("The card, as in normal-2/saw-2.")
    up: Literal["rabbit", "weapon"] = key("The side that lies up.")
    owner: Player | None = key("Whom a discard last left; the active player if left out.", None)


class Used(Model):
    """A `once_per` ability that is spent."""

    source: Id = key("The id of the card, Robot or house rule.")
    ability: Index = key("Its index in 'abilities', from 0.", 0)
    holder: Index = key(
        "The Robot's path; the house rule's player; or the card's number, counted from 0 through"
        " paths, hands, orchards, discard, burrow, areas, supply and piles."
    )
    player: Player | None = key("Who has used it, for a card in the table's pile.", None)


Discard = Annotated[
    Annotated[CardText, AS_WORD] | Annotated[Discarded, AS_MAP], by_shape(map=AS_MAP, other=AS_WORD)
]


class Granted(Model):
    """A grant that is in force. Cards are numbered as in `used`."""

    step: Line = key(
        "The id of what gave it, '#', and which of its 'grant' steps, as in whirligig#1."
    )
    to: HolderName = key("Who holds it: a player as in B, a slot as in A1, or a card as in card7.")
    until: tuple[End, ...] = key("When it ends.", ())
    timer: Player | None = key("Whose next turn 'until' means; the holder's if left out.", None)
    card: Index | None = key("The card that gave it.", None)
    those: tuple[tuple[Index, Index], ...] = key("The cards that it remembers, with strengths.", ())
    roll: Index = key("The roll that it remembers.", 0)
    guess: Id | None = key("The guess that it remembers.", None)
    used: tuple[Index, ...] = key("The indices of its spent 'once_per' abilities.", ())
    id: Index | None = key("Its id in views.", None)


class Happened(Model):
    """A moment of this turn that an ability counts. Cards are numbered as in `used`."""

    moment: Line = key("The trigger, followed for an entry by the kind of zone.")
    player: Player = key("Whose moment it was.")
    actor: Player = key("Who caused it.")
    card: Index | None = key("The card that it was about.", None)
    zone: Line | None = key("Where it happened, as in 'path A'.", None)
    origin: Line | None = key("Where the card came from.", None)
    by: tuple[tuple[Id, Index], ...] = key("What did it: ids, each with its holder.", ())


class Ended(Model):
    """How an ability has ended the game."""

    source: Id = key("The id of what has the ability.")
    winners: tuple[Player, ...] | None = key("The winners, unless the scores decide.", None)


class Carried(Model):
    """What a table carries beside its cards."""

    final_round: StrictBool = key("Whether the final round has begun.", False)
    finished: tuple[Player, ...] = key("The players who have ended a final turn.", ())
    used: tuple[Used, ...] = key("The 'once_per' abilities that are spent.", ())
    extra_actions: Index = key("Actions left this turn after the coming one.", 0)
    counters: Counters = key("By slot, player or game, as in {A1: {fuse: 1}, game: {tide: 3}}.", {})
    grants: tuple[Granted, ...] = key("The grants in force, oldest first.", ())
    out: tuple[Player, ...] = key("The players who have lost.", ())
    round: Annotated[Index, Field(ge=1)] = key("The round under way, from 1.", 1)
    first: Player = key("The player whose turn opens each round.", 0)
    last: Player = key("Once the game is over: whose turn was the last.", 0)
    reversed: StrictBool = key("Whether play goes the other way round.", False)
    extra_turns: tuple[Player, ...] = key("Who is owed an extra turn, in order.", ())
    skipped_turns: tuple[Player, ...] = key("A player for each turn that is to be missed.", ())
    interrupted: Player | None = key("In an extra turn: whose ordinary turn came last.", None)
    history: tuple[Happened, ...] = key("This turn's moments that abilities count.", ())
    ended: Ended | None = key("How an ability has ended the game, if one has.", None)


CardOrCards = Annotated[
    Annotated[CardText, AS_WORD] | Annotated[Cards, AS_LIST], by_shape(list=AS_LIST, other=AS_WORD)
]


class Position(Carried):
    """The table when a player is about to choose an action. A card is rabbit-N/weapon-N."""

    mode: Id | None = key("The mode; the first one if left out.", None)
    turn: Player | None = key("Who is about to act, from 0; null when the game is over.", 0)
    burrow: Cards = key("The Burrow, top first.", ())
    paths: tuple[Cards, ...] | None = key("Each path, from the Burrow end.", None)
    hands: tuple[Cards, ...] | None = key("Each player's hand.", None)
    orchards: tuple[Cards, ...] | None = key("Each Orchard; just one if cooperative.", None)
    charged: tuple[StrictBool, ...] | None = key("Each path's Robot; true if left out.", None)
    discard: tuple[Discard, ...] = key("The discard pile, top first.", ())
    robots: tuple[Id, ...] | None = key("Each path's Robot; the first ones if left out.", None)
    areas: tuple[tuple[Discard, ...], ...] | None = key(
        "Each player's laid cards, weapon side up unless one says otherwise.", None
    )
    supply: tuple[Discard, ...] | None = key("The supply; if left out, every unused token.", None)
    piles: dict[Id, tuple[CardOrCards, ...]] = key(
        "Each pile, top first, or a list for each player. One that is left out is empty.", {}
    )


Pile = Annotated[
    Annotated[Cards, AS_LIST] | Annotated[Count, AS_NUMBER],
    by_shape(list=AS_LIST, other=AS_NUMBER),
]


PileItem = Annotated[
    Annotated[CardText, AS_WORD] | Annotated[Cards, AS_LIST] | Annotated[Count, AS_NUMBER],
    by_shape(list=AS_LIST, word=AS_WORD, other=AS_NUMBER),
]
Piles = Annotated[
    Annotated[tuple[PileItem, ...], AS_LIST] | Annotated[Count, AS_NUMBER],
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
    areas: tuple[Pile, ...] | None = key("Each area, in any order; one side is the upper.", None)
    supply: Pile | None = key("The supply, in any order.", None)
    piles: dict[Id, Piles] | None = key(
        "The piles named, top first, or a list for each player.", None
    )
    counters: Counters | None = key("By slot, player or game. Only those named are checked.", None)
    out: tuple[Player, ...] | None = key("The players who have lost.", None)
    turn: Player | None = key("Whose turn it is.", None)
    asks: Player | None = key("Who must answer next.", None)
    legal: tuple[Line, ...] | None = key("All the legal moves, in any order.", None)
    final_round: StrictBool | None = key("Whether the final round has begun.", None)
    over: StrictBool | None = key("Whether the game is over.", None)
    points: tuple[Number, ...] | None = key("The score of each Orchard.", None)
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
    rolls: tuple[Annotated[Count, Field(ge=1)], ...] = key("The dice, in order.", ())
    moves: tuple[Line, ...] = key("The moves to play, by whoever is asked.", ())
    expect: Expectation | None = key("The table after the moves.", None)
    refused: Annotated[
        Annotated[Refused, AS_WORD] | Annotated[tuple[Refused, ...], AS_LIST],
        by_shape(list=AS_LIST, other=AS_WORD),
    ] = key("A move, or a list of them, that must be refused after the moves.", ())
