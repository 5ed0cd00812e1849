"""The state of a game, and the one function that moves a card.

A card is a handle: its place in the deal. A move never changes a state; it works on a copy that
points back to it, so cloning and undoing are free.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..rules.base import MAX_PLAYERS
from .book import Book, Kind, Rule, Side

# Zones are numbers. Path 2 is PATH + 2, and AREA[zone] says what sort of zone it is.
BURROW, DISCARD, LIFTED, BOX, PATH = range(5)
HAND = PATH + MAX_PLAYERS
ORCHARD = HAND + MAX_PLAYERS
AREA = (
    BURROW,
    DISCARD,
    LIFTED,
    BOX,
    *(a for a in (PATH, HAND, ORCHARD) for _ in range(HAND - PATH)),
)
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


class Agent(NamedTuple):
    """What does a deed. `holder` is a card's handle, a Robot's path or a house rule's player."""

    kind: Kind
    holder: int
    player: int


class Attack(NamedTuple):
    """An attack as it was declared."""

    agents: tuple[Agent, ...]
    weapons: tuple[int, ...]
    zone: int
    targets: tuple[int, ...]


class Cue(NamedTuple):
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


class Ctx(NamedTuple):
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
    def agent(self) -> Agent:
        return Agent(self.rule.kind, self.holder, self.me)

    @property
    def chooser(self) -> int:
        return self.me if self.asked is None else self.asked

    @property
    def card(self) -> int:
        """The handle that is `this`, or -1 if the ability is not on a card."""
        return self.holder if self.rule.kind.family in ("rabbits", "weapons") else -1


class Taken(NamedTuple):
    """A card as it stood when an ability or an attack picked it."""

    card: int
    zone: int
    layout: tuple[int, ...] = ()
    strength: int = 0


class Strike(NamedTuple):
    """An attack by faces and slots, which holds for any table that looks the same."""

    robot: int | None
    weapons: tuple[Side, ...]
    path: int
    slots: tuple[int, ...]


class Choice(NamedTuple):
    """One answer to a question."""

    verb: str
    frame: Frame
    card: int | None = None
    path: int | None = None
    player: int | None = None
    strike: Strike | None = None
    ctx: Ctx | None = None  # the ability that it uses


class Question(NamedTuple):
    player: int
    kind: str
    options: dict[str, Choice]  # by move text
    ctx: Ctx | None = None  # the ability that asks
    cue: Cue = NO_CUE  # what may be reacted to
    step: object = None  # the step that asks


class State:
    __slots__ = (
        "at", "before", "book", "buried", "came", "charged", "count", "deal", "extra", "fated",
        "final", "finished", "heeds", "known", "log", "move", "opened", "over", "passives",
        "question", "seed", "spent", "stack", "top", "turn", "zones",
    )  # fmt: skip

    def __init__(self, book: Book, deal: Deal, zones: dict[int, tuple[int, ...]], seed: int):
        """A table with `zones` filled, and all later handles in the Burrow."""
        self.book, self.deal, self.seed = book, deal, seed
        self.zones = [zones.get(zone, ()) for zone in range(len(AREA))]
        self.top = sum(map(len, zones.values()))  # the handle on top of the Burrow
        self.at = bytearray(len(deal.rabbits))  # each card's zone
        for zone, cards in zones.items():
            for card in cards:
                self.at[card] = zone
        self.came = self.at[:]  # the zone that each card last left, LIFTED aside
        self.known = bytearray(len(deal.rabbits))
        self.buried: frozenset[int] = frozenset()  # discards whose RabbitZ side nobody has seen
        self.charged = (True,) * len(deal.robots)
        self.turn = self.extra = self.count = 0  # `extra` actions are left; `count` moves made
        self.opened = self.final = self.over = False
        self.finished: tuple[int, ...] = ()
        self.spent: tuple[tuple[Rule, int], ...] = ()  # `once_per` abilities, with their holders
        self.fated: tuple[int, ...] = ()  # the cards that this move's lots must give
        self.stack: list[Frame] = []
        self.question: Question | None = None
        self.passives: dict[str, list[Ctx]] | None = None  # the memo of engine.passives
        self.heeds: Callable[[Ctx], bool] | None = None  # a view counts only the passives it knows
        self.before: State | None = None
        self.move = ""  # what led here from `before`, with all that happened in `log`
        self.log: list[tuple[Any, ...]] = []

    def successor(self) -> "State":
        """A copy to play on."""
        new = State.__new__(State)
        new.book, new.deal, new.seed, new.top = self.book, self.deal, self.seed, self.top
        new.zones, new.stack = self.zones[:], self.stack[:]
        new.at, new.came, new.known = self.at[:], self.came[:], self.known[:]
        new.buried, new.charged, new.spent = self.buried, self.charged, self.spent
        new.turn, new.extra, new.count = self.turn, self.extra, self.count
        new.opened, new.final, new.over = self.opened, self.final, self.over
        new.finished, new.fated = self.finished, ()
        new.question = new.passives = new.heeds = None
        new.before, new.move, new.log = self, "", []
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
        if AREA[zone] == HAND or (zone >= PATH and not self.book.cooperative):
            return zone - AREA[zone]
        return self.turn

    def orchard(self, player: int) -> int:
        return ORCHARD if self.book.cooperative else ORCHARD + player

    def own_path(self, player: int) -> int | None:
        return None if self.book.cooperative else player

    def later(self, function: Callable[..., None], *arguments: Any) -> None:
        """Put work on the stack. What is put there last is done first."""
        self.stack.append((function, arguments))


def place(
    s: State, card: int, zone: int, reason: str, ctx: Ctx | None = None, last: bool = False
) -> None:
    """Move a card, and record it and who sees what. Nothing is triggered from here."""
    zones, source, known = s.zones, s.at[card], s.known[card]
    if source == BURROW:
        s.top += 1
    else:
        cards = zones[source]
        index = cards.index(card)
        zones[source] = cards[:index] + cards[index + 1 :]
        if known & WEAPON_UP:
            known ^= WEAPON_UP
            s.buried -= {card}
    if source != LIFTED:
        s.came[card] = source
    area = AREA[zone]
    if area == HAND:
        known |= 1 << zone - HAND
    elif area == DISCARD and AREA[s.came[card]] == HAND:
        known = EVERYONE | WEAPON_UP
    if area == DISCARD or (area == PATH and not last):
        index, zones[zone] = 0, (card, *zones[zone])
    else:
        index, zones[zone] = len(zones[zone]), (*zones[zone], card)
    s.at[card], s.known[card], s.passives = zone, known, None
    s.log.append(("moved", card, source, zone, index, known, reason, ctx))


def flip(s: State, path: int, charged: bool, ctx: Ctx | None = None) -> None:
    """Turn a Robot to one side."""
    if s.charged[path] != charged:
        s.charged = (*s.charged[:path], charged, *s.charged[path + 1 :])
        s.log.append(("robot", path, charged, ctx))


def slot(s: State, card: int) -> str:
    """Where a card on a path stands, as in `B2`."""
    zone = s.at[card]
    return f"{LETTERS[zone - PATH]}{s.zones[zone].index(card) + 1}"


def ask(s: State, question: Question, *, always: bool = False) -> None:
    """Stop for an answer, unless there is only one."""
    if always or len(question.options) > 1:
        s.question = question
    else:
        s.stack += [choice.frame for choice in question.options.values()]
