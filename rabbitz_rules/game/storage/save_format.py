"""What a save holds. A format is permanent: a change needs a new number and a migration."""

import zlib
from base64 import b64decode, b64encode
from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool, StrictStr

from ...rules.base import Index, Player
from ...rules.scenario import CardText, Carried
from ...words.base.shapes import Id, Model, key
from ..base.events import Asked, TurnStarted
from .past import TaggedEvent, journal

SAVE_FORMAT = 3
# A packed part may unpack to this many bytes, or to this many times its own size if that is more.
MAX_UNPACKED, MAX_RATIO = 200_000_000, 8
Big = Annotated[StrictStr, Field(pattern="^[0-9]{1,20}$")]  # text, for JavaScript's sake
Handles = tuple[Index, ...]
Seen = tuple[tuple[Index, tuple[Player, ...]], ...]


def packed(data: bytes) -> str:
    """What is packed can always be unpacked."""
    # Huffman coding alone spends a bit or more on each byte, and so keeps within MAX_RATIO.
    strategy = zlib.Z_HUFFMAN_ONLY if len(data) >= MAX_UNPACKED else zlib.Z_DEFAULT_STRATEGY
    packer = zlib.compressobj(5, strategy=strategy)
    return b64encode(packer.compress(data) + packer.flush()).decode()


def unpacked(text: str) -> bytes:
    """Raises `ValueError`."""
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(
            b64decode(text, validate=True), max(MAX_UNPACKED, MAX_RATIO * len(text))
        )
    except zlib.error:
        data = b""
    if not unpacker.eof:
        raise ValueError("a packed part cannot be read.")
    return data


class Snapshot(Carried):
    """The table when no effect is under way. Cards are handles."""

    moves_made: Index = key("How many moves led here.")
    opened: StrictBool = key("False for a fresh deal, before set-up abilities and the first turn.")
    turn: Player | None = key("Who is about to act; null when the game is over.")
    paths: tuple[Handles, ...] = key("Each path, from the Burrow end.")
    hands: tuple[Handles, ...] = key("Each hand.")
    orchards: tuple[Handles, ...] = key("Each Orchard.")
    discard: Handles = key("The discard pile, top first.")
    box: Handles = key("The spare Initials.")
    seen_by: Seen = key("Cards, with who saw the weapon.")
    shown: Handles = key("The cards whose weapon side everyone has seen.")
    weapon_up: Handles = key("The cards that lie weapon side up.")
    buried: Handles = key("Those of them whose RabbitZ side nobody has seen.")
    charged: tuple[StrictBool, ...] = key("Whether each Robot is charged.")
    chance: Big = key("The state of the random generator.")
    burrow: Handles | None = key("The Burrow, top first; if left out, all other handles.", None)
    areas: tuple[Handles, ...] = key("Each area.", ())
    supply: Handles = key("The supply.", ())
    named_piles: tuple[Handles, ...] = key("Each declared pile, or each player's, top first.", ())
    glimpsed: Seen = key("Buried cards and side cards, with who saw their faces.", ())
    owners: tuple[Player, ...] = key("For each discard, whom it last left.", ())
    handles: Index | None = key("How many handles there have been, if shuffles made more.", None)
    fresh: tuple[tuple[Index, CardText], ...] = key("Those in use, each with its faces.", ())
    mixed: tuple[Index, ...] = key("The packs that their cards come from.", ())
    piles: tuple[Handles, ...] = key("For each shuffled-in card, those among which it lies.", ())
    last_grant: Index = key("The id of the latest grant.", 0)
    lots: Handles = key("What chance must give at set-up.", ())


class Head(Model):
    checksum: StrictStr = key("SHA-256 of all other keys as compact ASCII JSON with sorted keys.")
    mode: Id = key("The mode's id.")
    names: tuple[StrictStr, ...] = key("Each player's name.")
    robots: tuple[Id, ...] = key("Each path's Robot.")
    hide_reactions: StrictBool = key("Whether every defender with a card is asked.")
    seed: Big = key("The seed that the game was made with.")
    cards: tuple[CardText, ...] = key("The faces of each handle that was dealt.")
    packs: tuple[tuple[Index, Index], ...] = key("Ranges of handles that were shuffled together.")
    checkpoint: Snapshot = key("The last table with no effect under way.")
    start: Snapshot | None = key("The first table. Only undo and replay need it.", None)


Steps = tuple[tuple[Player, StrictStr, Handles], ...]


class Save(Head):
    """A saved game. It holds every hidden side, so it belongs to the host.

    A packed part is compressed with zlib, and then written in Base64.
    """

    format: Literal[2, 3] = key("The version. Format 2 has no piles and no changes to the turns.")
    rules: StrictStr = key("The resolved rules as JSON text, packed.")
    since: Steps = key("The moves since the checkpoint: who, what, and what chance gave.")
    moves: Steps = key("The moves from the first table to the checkpoint.", ())
    events: StrictStr = key(
        "The events up to the checkpoint, packed. Each is a line of JSON: a spectator's event, and"
        " by player those that differ from it."
    )
    rewinds: tuple[tuple[Index, Index], ...] = key("Each undo: the events after and before it.", ())


class FirstSave(Head):
    """A saved game in format 1."""

    format: Literal[1] = key("The version of the save format.")
    rules: StrictStr = key("The resolved rules as JSON text, since the order of their keys counts.")
    piles: tuple[tuple[Index, Index], ...] = key("The range that each shuffled-in card went into.")
    since: tuple[tuple[StrictStr, Handles], ...] = key("The moves since, each with its lots.")
    moves: tuple[tuple[StrictStr, Handles], ...] = key("The moves up to the checkpoint.", ())
    events: tuple[TaggedEvent, ...] = key("A spectator's events up to the checkpoint.")
    private: tuple[tuple[TaggedEvent, ...], ...] = key("Per player: those that differ for them.")

    def migrated(self) -> Save:
        """The same game in today's format. Raises `ValueError`."""
        if len(self.private) != len(self.names):
            raise ValueError("its events do not fit its players.")
        own = [{event.index: event for event in events} for events in self.private]
        told = [self.events, *([mine.get(e.index, e) for e in self.events] for mine in own)]
        deciders = [event.decision.player for event in self.events if isinstance(event, Asked)]
        deciders = ([0] * len(self.moves) + deciders)[len(deciders) :]
        turns = [event.player for event in self.events if isinstance(event, TurnStarted)]
        dealt = self.start and not self.start.opened
        first = (self.start.turn or 0) % len(self.names) if dealt and self.start else 0
        piles = tuple(tuple(range(len(self.cards))[low:high]) for low, high in self.piles)
        table = {"first": first, "piles": piles}
        rounds = {"round": max(1, turns.count(first) + (not dealt))}
        head: dict[str, Any] = {name: getattr(self, name) for name in Head.model_fields}
        head["checkpoint"] = self.checkpoint.model_copy(update=table | rounds)
        head["start"] = self.start and self.start.model_copy(update=table)
        return Save.model_construct(
            **head,
            format=SAVE_FORMAT,
            rules=packed(self.rules.encode(errors="surrogatepass")),
            since=tuple((0, *move) for move in self.since),
            moves=tuple((player, *move) for player, move in zip(deciders, self.moves, strict=True)),
            events=packed(journal(told)),
        )


AnySave = Annotated[Save | FirstSave, Field(discriminator="format")]
