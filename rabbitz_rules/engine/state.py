"""The state of a game, and the one function that moves a card.

A card is a handle: its place in the deal. A move never changes a state; it works on a copy, so
cloning is free and a move that raises has changed nothing. The small records here are shared
between states and never changed.
They are not frozen only because that makes them slow to build.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ..rules.base import MAX_PLAYERS
from .kinds import Kind, Rule, Side

if TYPE_CHECKING:
    from .book import Book

# Zones are numbers. Path 2 is PATH + 2, and AREA[zone] says what sort of zone it is.
BURROW, DISCARD, LIFTED, BOX, PATH = range(5)
HAND = PATH + MAX_PLAYERS
ORCHARD = HAND + MAX_PLAYERS
AREA = (*range(PATH), *(area for area in (PATH, HAND, ORCHARD) for _ in range(MAX_PLAYERS)))
LETTERS = "ABCDEF"

# A byte of `known` has a bit for each player who has seen the weapon side, and these two.
SPECTATOR = 1 << MAX_PLAYERS
WEAPON_UP = SPECTATOR << 1
EVERYONE = WEAPON_UP - 1

Frame = tuple[Callable[..., None], tuple[Any, ...]]  # work to do: function(state, *arguments)


@dataclass(slots=True)
class Deal:
    """What is settled before the first turn."""

    players: int
    robots: tuple[Kind, ...]  # one per path
    rabbits: tuple[Side, ...]  # by handle
    weapons: tuple[Side, ...]
    packs: tuple[range, ...]  # the handles that were shuffled together
    piles: tuple[range, ...]  # where each of the mode's `shuffle_in` cards went
    hide_reactions: bool


# What does a deed: its kind; its holder, which is a card's handle, a Robot's path or a house rule's
# player; and the player for whom it acts.
Agent = tuple[Kind, int, int]


@dataclass(slots=True)
class Attack:
    """An attack as it was declared."""

    player: int
    agents: tuple[Agent, ...]
    weapons: tuple[int, ...]
    zone: int
    targets: tuple[int, ...]


@dataclass(slots=True, unsafe_hash=True)  # only a hashable value may be a field's default
class Cue:
    """Something that happened, to which abilities may react."""

    word: str
    player: int  # who did it
    card: int = -1
    zone: int = -1  # where the card died or landed, or what it is entering
    agents: tuple[Agent, ...] = ()
    attack: Attack | None = None
    layout: tuple[int, ...] = ()  # the path as it stood before its cards were hit
    silenced: bool = False  # the eliminated card's own abilities stay off


NO_CUE = Cue("", -1)


@dataclass(slots=True)
class Ctx:
    """An ability at work, with what its words refer to."""

    rule: Rule
    holder: int
    me: int
    path: int | None  # my path; in a cooperative game, None until one is chosen
    here: int | None = None  # the zone that is `this_path`
    cue: Cue = NO_CUE
    them: int = -1
    asked: int | None = None  # who makes the choices, if not I

    @property
    def chooser(self) -> int:
        return self.me if self.asked is None else self.asked

    @property
    def card(self) -> int:
        """The handle that is `this`, or -1 if the ability is not on a card."""
        return self.holder if self.rule.kind.family in ("rabbits", "weapons") else -1


@dataclass(slots=True)
class Strike:
    """An attack by faces and slots, which holds for any table that looks the same."""

    robot: int | None
    weapons: tuple[Side, ...]
    path: int
    slots: tuple[int, ...]


@dataclass(slots=True)
class Choice:
    """One answer to a question."""

    verb: str
    frame: Frame
    card: int | None = None
    zone: int | None = None  # the path that it names, or the hand of the player whom it names
    strike: Strike | None = None
    ctx: Ctx | None = None  # the ability that it uses


@dataclass(slots=True)
class Question:
    player: int
    kind: str
    options: dict[str, Choice]  # by move text
    ctx: Ctx | None = None  # the ability that asks
    step: object = None  # the step that asks, as the rule file has it
    cue: Cue = NO_CUE  # what may be reacted to
    extra: bool = False  # it is for an action that `act_again` gave


class State:
    __slots__ = (
        "at", "before", "book", "buried", "came", "charged", "count", "deal", "extra", "fated",
        "final", "finished", "known", "log", "memo", "opened", "over", "question", "seed",
        "spent", "stack", "top", "trail", "turn", "zones",
    )  # fmt: skip

    def __init__(self, book: "Book", deal: Deal, zones: Mapping[int, tuple[int, ...]], seed: int):
        """A table with `zones` filled, and all later handles in the Burrow."""
        self.book, self.deal, self.seed = book, deal, seed
        self.zones: list[tuple[int, ...]] = [()] * len(AREA)
        self.top = 0  # the handle on top of the Burrow
        self.at = bytearray(len(deal.rabbits))  # each card's zone
        for zone, cards in zones.items():
            self.zones[zone] = cards
            self.top += len(cards)
            for card in cards:
                self.at[card] = zone
        self.came = self.at.copy()  # the zone that each card last left, LIFTED aside
        self.known = bytearray(len(deal.rabbits))
        self.buried: frozenset[int] = frozenset()  # discards whose RabbitZ side nobody has seen
        self.charged = [True] * len(deal.robots)  # replaced, never changed
        self.turn = self.extra = self.count = 0  # `extra` actions are left; `count` moves made
        self.opened = self.final = self.over = False
        self.finished: tuple[int, ...] = ()
        self.spent: tuple[tuple[Rule, int], ...] = ()  # `once_per` abilities, with their holders
        self.fated: tuple[int, ...] = ()  # the cards that this move's lots must give
        self.stack: list[Frame] = []  # what is put here last is done first
        self.question: Question | None = None
        self.memo: dict[Any, Any] | None = None  # holds until a card moves or the turn passes
        self.before: State | None = None  # the previous state, while an effect is under way
        self.trail: tuple[Any, ...] = ()  # the moves so far: the previous trail, and the last move
        self.log: list[tuple[Any, ...]] = []  # all that happened in the last move

    def successor(self) -> "State":
        """A copy to play on."""
        new = object.__new__(State)
        new.book, new.deal, new.seed = self.book, self.deal, self.seed
        new.zones, new.stack, new.top = self.zones.copy(), self.stack.copy(), self.top
        new.at, new.came, new.known = self.at.copy(), self.came.copy(), self.known.copy()
        new.buried, new.charged, new.spent = self.buried, self.charged, self.spent
        new.turn, new.extra, new.count = self.turn, self.extra, self.count
        new.opened, new.final, new.over = self.opened, self.final, self.over
        new.finished, new.fated = self.finished, ()
        new.question = new.memo = None
        new.before, new.trail, new.log = self, self.trail, []
        return new

    @property
    def burrow(self) -> range:
        return range(self.top, len(self.at))

    @property
    def paths(self) -> range:
        return range(len(self.charged))

    def clockwise(self, first: int) -> list[int]:
        return [*range(first, self.deal.players), *range(first)]

    def owner(self, zone: int) -> int:
        """Whose zone it is. The shared ones are the active player's."""
        if (zone >= PATH and not self.book.cooperative) or AREA[zone] == HAND:
            return zone - AREA[zone]
        return self.turn

    def orchard(self, player: int) -> int:
        return ORCHARD if self.book.cooperative else ORCHARD + player

    def own_path(self, player: int) -> int | None:
        return None if self.book.cooperative else player


def place(
    s: State, card: int, zone: int, reason: str, ctx: Ctx | None = None, last: bool = False
) -> None:
    """Move a card, and record it and who sees what. Nothing is triggered from here."""
    zones, source = s.zones, s.at[card]
    if source != LIFTED:
        s.came[card] = source
    if source == BURROW:
        s.top += 1
    elif (cards := zones[source])[0] == card:
        zones[source] = cards[1:]
    else:
        index = cards.index(card)
        zones[source] = cards[:index] + cards[index + 1 :]
    if source == DISCARD:
        s.known[card] &= EVERYONE
        s.buried -= {card}
    if zone >= HAND or zone == LIFTED or (last and zone != DISCARD):
        index, zones[zone] = len(zones[zone]), zones[zone] + (card,)
        if HAND <= zone < ORCHARD:
            s.known[card] |= 1 << zone - HAND
    else:
        index, zones[zone] = 0, (card,) + zones[zone]
        if zone == DISCARD and AREA[s.came[card]] == HAND:
            s.known[card] = EVERYONE | WEAPON_UP
    s.at[card], s.memo = zone, None
    s.log.append(("moved", card, source, zone, index, s.known[card], reason, ctx))


def flip(s: State, path: int, charged: bool, ctx: Ctx | None = None) -> None:
    """Turn a Robot to its other side."""
    s.charged = s.charged.copy()
    s.charged[path] = charged
    s.log.append(("robot", path, charged, ctx))


def slot(s: State, card: int) -> str:
    """Where a card on a path stands, as in `B2`."""
    zone = s.at[card]
    return f"{LETTERS[zone - PATH]}{s.zones[zone].index(card) + 1}"


def ask(s: State, question: Question, always: bool = False) -> None:
    """Stop for an answer, unless there is only one."""
    if always or len(question.options) > 1:
        s.question = question
    else:
        for choice in question.options.values():
            s.stack.append(choice.frame)
