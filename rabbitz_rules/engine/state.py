"""The state of a game, and `place`, which moves a card.

A card is a handle: its place in the deal. The small dataclasses here are shared between states and
never changed. They are not frozen only because that makes them slow to build.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ..rules.base import MAX_PLAYERS
from .hands import Holding
from .kinds import Kind, Rule, Side

if TYPE_CHECKING:
    from .book import Book

# Zones are numbers. Path 2 is PATH + 2, and AREA[zone] says what sort of zone it is.
BURROW, DISCARD, LIFTED, BOX, PATH = range(5)
HAND = PATH + MAX_PLAYERS
ORCHARD = HAND + MAX_PLAYERS
AREA = (*range(PATH), *(area for area in (PATH, HAND, ORCHARD) for _ in range(MAX_PLAYERS)))
LETTERS = "ABCDEF"
SEAT = ("",) * PATH + tuple(LETTERS) * 3  # by zone: the letter of its path or player

# A byte of `known` has a bit for each player who has seen the weapon side, and these two.
SPECTATOR = 1 << MAX_PLAYERS
WEAPON_UP = SPECTATOR << 1
EVERYONE = WEAPON_UP - 1

Cells = bytearray | list[int]  # a number for each card
Work = Callable[["State", Any], None]
Frame = tuple[Work, Any]  # work to do, and its argument


@dataclass(slots=True)
class Deal:
    """What is settled before the first turn."""

    players: int
    names: tuple[str, ...]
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
    targets: Sequence[int]


@dataclass(slots=True, unsafe_hash=True)  # only a hashable value may be a field's default
class Cue:
    """Something that happened, to which abilities may react."""

    word: str
    player: int  # who did it
    card: int = -1
    zone: int = -1  # where the card died or landed, or what it is entering
    agents: tuple[Agent, ...] = ()
    attack: Attack | None = None
    layout: Sequence[int] = ()  # the path as it stood before its cards were hit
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


# One answer to a question: its text; its work, and the argument for that; the card that it names;
# the path that it names, or the hand of the player whom it names; the attack or ability it uses.
Choice = tuple[str, Work, Any, int | None, int | None, Strike | Ctx | None]
Options = list[Choice]


@dataclass(slots=True)
class Question:
    player: int
    kind: str
    ctx: Ctx | None = None  # the ability that asks
    step: object = None  # the step that asks, as the rule file has it
    cue: Cue = NO_CUE  # what may be reacted to
    extra: bool = False  # it is for an action that `act_again` gave


class State:
    """A record, which logs one move and then never changes, or a draft, which is played on."""

    __slots__ = (
        "at", "before", "book", "buried", "came", "charged", "count", "deal", "extra", "fated",
        "final", "finished", "held", "known", "log", "logged", "memo", "move", "offered", "opened",
        "options", "over", "question", "seed", "shared", "spent", "stack", "takes_shortcuts", "top",
        "turn", "zones",
    )  # fmt: skip

    def __init__(self, book: "Book", deal: Deal, zones: Mapping[int, Sequence[int]], seed: int):
        """A table with `zones` filled, and all later handles in the Burrow."""
        self.book, self.deal, self.seed = book, deal, seed
        self.zones: list[list[int]] = [[] for _ in range(ORCHARD + deal.players)]
        self.top = 0  # the handle on top of the Burrow
        self.at: Cells = bytearray(len(deal.rabbits))  # each card's zone
        for zone, cards in zones.items():
            self.zones[zone] += cards
            self.top += len(cards)
            for card in cards:
                self.at[card] = zone
        self.came: Cells = self.at[:]  # the zone that each card last left, LIFTED aside
        self.known: Cells = bytearray(len(deal.rabbits))
        self.buried: frozenset[int] = frozenset()  # discards whose RabbitZ side nobody has seen
        self.held = self._holdings()
        self.charged = [True] * len(deal.robots)
        self.turn = self.extra = self.count = 0  # `extra` actions are left; `count` moves made
        self.opened = self.final = self.over = False
        self.offered = False  # this turn's first action has been asked for
        self.finished: tuple[int, ...] = ()
        self.spent: tuple[tuple[Rule, int], ...] = ()  # `once_per` abilities, with their holders
        self.fated: tuple[int, ...] = ()  # the cards that this move's lots must give
        self.stack: list[Frame] = []  # what is put here last is done first
        self.question: Question | None = None
        self.options: Sequence[Choice] = ()  # its answers
        self.memo: dict[Any, Any] | None = None  # a cache, until a card moves or the turn passes
        self.logged = self.shared = True  # a draft is neither, until a clone shares it
        self.takes_shortcuts = False
        self.before: State | None = None  # the previous record, while an effect is under way
        self.move = ""  # the move that led to a record
        self.log: list[tuple[Any, ...]] = []  # and all that happened in it

    def _holdings(self) -> list[Holding]:
        holdings = self.book.holdings[self.deal.hide_reactions]
        held, weapon = self.zones[HAND : HAND + self.deal.players], self.deal.weapons.__getitem__
        return [holdings.of(map(weapon, cards)) for cards in held]

    def draft(self, lasting: bool = False) -> "State":
        """A copy to play on. Lists are quicker to play on than bytes, but slower to make."""
        new = self._copy()
        if lasting:
            new.at, new.came, new.known = list(new.at), list(new.came), list(new.known)
        new.logged = new.shared = False
        new.takes_shortcuts = self.book.allows_shortcuts and not self.deal.hide_reactions
        return new

    def next_record(self) -> "State":
        """A copy to log one move on."""
        new = self._copy()
        new.logged = new.shared = True
        new.takes_shortcuts = False
        return new

    def _copy(self) -> "State":
        new = object.__new__(State)
        new.book, new.deal, new.seed, new.top = self.book, self.deal, self.seed, self.top
        new.zones, new.stack = list(map(list.copy, self.zones)), self.stack.copy()
        new.at, new.came, new.known = self.at.copy(), self.came.copy(), self.known.copy()
        new.held, new.charged = self.held.copy(), self.charged.copy()
        new.buried, new.spent, new.finished = self.buried, self.spent, self.finished
        new.turn, new.extra, new.count = self.turn, self.extra, self.count
        new.opened, new.final, new.over = self.opened, self.final, self.over
        new.question, new.options, new.offered = self.question, self.options, self.offered
        new.before = new.memo = None
        new.move, new.log, new.fated = "", [], ()
        return new

    def with_faces(self, rabbits: tuple[Side, ...], weapons: tuple[Side, ...]) -> "State":
        """The same table, had the deal been another."""
        new, d = self.next_record(), self.deal
        new.deal = Deal(
            d.players, d.names, d.robots, rabbits, weapons, d.packs, d.piles, d.hide_reactions
        )
        new.held = new._holdings()
        return new

    @property
    def answers(self) -> dict[str, Choice]:
        return {choice[0]: choice for choice in self.options}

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


def place(s: State, card: int, zone: int, reason: str, ctx: Ctx | None, last: bool) -> None:
    """Move a card, and record it and who sees what. Nothing is triggered from here."""
    source = s.at[card]
    if source == BURROW:
        s.top += 1
    else:
        s.zones[source].remove(card)
        if source != LIFTED:
            s.came[card] = source
            if source >= HAND:
                if source < ORCHARD:
                    player = source - HAND
                    s.held[player] = s.held[player].minus[s.deal.weapons[card]]
            elif source == DISCARD:
                s.known[card] &= EVERYONE
                s.buried -= {card}
    if zone >= HAND:
        s.zones[zone].append(card)
        if zone < ORCHARD:
            player = zone - HAND
            s.known[card] |= 1 << player
            s.held[player] = s.held[player].plus[s.deal.weapons[card]]
    elif zone == DISCARD:
        s.zones[zone].insert(0, card)
        if AREA[s.came[card]] == HAND:
            s.known[card] = EVERYONE | WEAPON_UP
    elif zone == LIFTED or last:
        s.zones[zone].append(card)
    else:
        s.zones[zone].insert(0, card)
    s.at[card] = zone
    s.memo = None
    if s.logged:
        index = s.zones[zone].index(card)
        s.log.append(("moved", card, source, zone, index, s.known[card], reason, ctx))


def flip(s: State, path: int, charged: bool, ctx: Ctx | None) -> None:
    """Turn a Robot to its other side."""
    s.charged[path] = charged
    if s.logged:
        s.log.append(("robot", path, charged, ctx))


def slot(s: State, card: int) -> str:
    """Where a card on a path stands, as in `B2`."""
    zone = s.at[card]
    return f"{LETTERS[zone - PATH]}{s.zones[zone].index(card) + 1}"


def ask(s: State, question: Question, options: Options, always: bool = False) -> None:
    """Stop for an answer, unless there is only one."""
    if len(options) > 1 or always:
        s.question, s.options = question, options
    elif options:
        _, work, argument, *_ = options[0]
        s.stack.append((work, argument))
