"""What a save holds. Its format is permanent: a change needs a new number and a migration."""

from typing import Annotated

from pydantic import Field, StrictBool, StrictStr

from ..rules.base import Count, Id, Model, Player, key
from ..rules.scenario import CardText, Used
from .events import Event

SAVE_FORMAT = 1
Big = Annotated[StrictStr, Field(pattern="^[0-9]{1,20}$")]  # text, for JavaScript's sake
Handles = tuple[Count, ...]
Index = Annotated[int, Field(strict=True, ge=0)]
TaggedEvent = Annotated[Event, Field(discriminator="type")]


class Snapshot(Model):
    """The table when no effect is under way. Cards are handles."""

    moves_made: Index = key("How many moves led here.")
    opened: StrictBool = key("False for a fresh deal, before set-up abilities and the first turn.")
    turn: Player | None = key("Who is about to act; null when the game is over.")
    paths: tuple[Handles, ...] = key("Each path, from the Burrow end.")
    hands: tuple[Handles, ...] = key("Each hand.")
    orchards: tuple[Handles, ...] = key("Each Orchard.")
    discard: Handles = key("The discard pile, top first.")
    box: Handles = key("The spare Initials. All handles that no zone lists are the Burrow.")
    seen_by: tuple[tuple[Count, tuple[Player, ...]], ...] = key("Cards, with who saw the weapon.")
    shown: Handles = key("The cards whose weapon side everyone has seen.")
    weapon_up: Handles = key("The discards that lie weapon side up.")
    buried: Handles = key("Those of them whose RabbitZ side nobody has seen.")
    charged: tuple[StrictBool, ...] = key("Whether each Robot is charged.")
    final_round: StrictBool = key("Whether the final round has begun.")
    finished: tuple[Player, ...] = key("The players who have ended a final turn.")
    used: tuple[Used, ...] = key("The spent 'once_per' abilities. A card's holder is its handle.")
    extra_actions: Index = key("Actions left this turn after the coming one.")
    chance: Big = key("The state of the random generator.")


Played = tuple[StrictStr, Handles]  # a move's text, and the cards that its lots gave


class Save(Model):
    """A saved game. It holds every hidden side, so it belongs to the host."""

    format: int = key("The version of the save format.")
    checksum: StrictStr = key("SHA-256 of all other keys as compact ASCII JSON with sorted keys.")
    rules: StrictStr = key("The resolved rules as JSON text, since the order of their keys counts.")
    mode: Id = key("The mode's id.")
    names: tuple[StrictStr, ...] = key("Each player's name.")
    robots: tuple[Id, ...] = key("Each path's Robot.")
    hide_reactions: StrictBool = key("Whether every defender with a card is asked.")
    seed: Big = key("The seed that the game was made with.")
    cards: tuple[CardText, ...] = key("Each handle's faces.")
    packs: tuple[tuple[Count, Count], ...] = key("Ranges of handles that were shuffled together.")
    piles: tuple[tuple[Count, Count], ...] = key("The range that each shuffled-in card went into.")
    checkpoint: Snapshot = key("The last table with no effect under way.")
    since: tuple[Played, ...] = key("The moves since, each with the cards that its lots gave.")
    events: tuple[TaggedEvent, ...] = key("A spectator's events up to the checkpoint.")
    private: tuple[tuple[TaggedEvent, ...], ...] = key("Per player: those that differ for them.")
    start: Snapshot | None = key("The first table. Only undo and replay need it.", None)
    moves: tuple[Played, ...] = key("The moves from there to the checkpoint, for the same.", ())
