"""The state of a game. A move is played on a copy, and after that the copy never changes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Concatenate, NamedTuple, ParamSpec

from .abilities import (
    NOTHING_HAPPENED,
    Ability,
    Context,
    Definition,
    Face,
    Grant,
    Happening,
    Holder,
    Load,
    Memory,
    Side,
    Terms,
)
from .log import Entry
from .zones import BOX, BURROW, DISCARD, GONE, LIFTED, MAX_PLAYERS, SUPPLY, Seating, Zone, seating

# Who has seen a side of a card is a bit for each player, and one for spectators.
SPECTATOR = 1 << MAX_PLAYERS
EVERYONE = 2 * SPECTATOR - 1

P = ParamSpec("P")
Work = Callable[..., None]  # takes the state, then its own arguments


@dataclass(eq=False, repr=False)
class Mode:
    """The rules compiled for one way to play. All games of that mode share it."""

    id: str
    limits: Mapping[str, int]
    shared_paths: int  # how many paths all defend together, or 0 for one each
    teams: int
    reaches_all: bool
    bands: Sequence[int | None]  # the most points for each, from the best
    house_rules: Sequence[Definition]
    robots: Sequence[Definition]
    initials: Sequence[Face]
    burrow: Sequence[Face]
    shuffle_in: Sequence[Face]
    tokens: Sequence[Face]
    phase_1: Ability = field(init=False)
    # An index of all its abilities, granted ones too.
    topics: set[str] = field(default_factory=set)
    own_topics: set[str] = field(default_factory=set)  # of abilities about their own cards
    watched: set[str] = field(default_factory=set)  # of all others
    homes: set[str] = field(default_factory=set)  # where those others work
    counted: set[str] = field(default_factory=set)  # topics whose happenings abilities count
    reactions: dict[str, list[Ability]] = field(default_factory=dict)  # what a hand may offer
    terms: dict[str, Terms] = field(default_factory=dict)


@dataclass(eq=False, slots=True)
class Deal:
    """What is settled before the first turn."""

    names: tuple[str, ...]
    robots: tuple[Definition, ...]  # one for each path
    packs: tuple[range, ...]  # the handles that were shuffled together
    hide_reactions: bool
    loose_backs: bool = False  # for a study: any weapon may be on the back of any RabbitZ


class Use(NamedTuple):
    """A `once_per` ability that is spent."""

    source: str
    number: int  # the ability's index
    holder: int
    grant: int  # its serial, or 0
    once_per: str


class Ending(NamedTuple):
    """How an ability has ended the game."""

    source: str
    winners: tuple[int, ...] | None  # None leaves it to the scores


@dataclass(eq=False, slots=True)
class Option:
    """One answer to a question: its text, its work, and what a front-end may show of it."""

    text: str
    work: Work
    arguments: tuple[Any, ...] = ()
    card: int | None = None
    zone: Zone | None = None  # the path that it names, or the hand of the player whom it names
    uses: object = None  # the `Strike` that it makes, or the `Context` of the ability


@dataclass(eq=False, slots=True)
class Question:
    player: int
    kind: str
    purpose: str  # what the answer is for
    ctx: Context | None = None  # the ability that asks
    step: object = None  # the step that asks, as the rule file has it
    happening: Happening = NOTHING_HAPPENED  # what may be answered
    secret: bool = False  # the others are not shown the answer
    extra: bool = False  # it is for an action that an ability has given


@dataclass(slots=True)
class Budget:
    """How far one call may still go."""

    left: int  # in units of work
    one_turn: bool = False  # for looking ahead: it stops at a question of kind "turn"


class State:
    """The table, and the work that is still to be done on it."""

    __slots__ = (
        "actions", "at", "before", "budget", "cache", "came", "cancelled", "charged", "count",
        "counters", "deal", "dice", "discarded_by", "ending", "extra", "fated", "final", "finished",
        "first", "grants", "heeds", "history", "keeping", "last_grant", "live", "log", "lots",
        "memories", "mixed", "mode", "move", "opened", "options", "over", "piles", "question",
        "rabbits", "remains", "round", "saw_rabbit", "saw_weapon", "seating", "seed", "spent",
        "stack", "threats", "told", "turn", "unlaid", "used_up", "waited", "weapon_up", "weapons",
        "zones",
    )  # fmt: skip

    def __init__(
        self,
        mode: Mode,
        deal: Deal,
        faces: Sequence[Face],
        zones: Mapping[Zone, Sequence[int]],
        seed: int,
    ) -> None:
        """A table before the first turn. Everyone has seen the RabbitZ that lie in the open."""
        self.mode, self.deal, self.seed = mode, deal, seed
        self.seating: Seating = seating(len(deal.names), mode.shared_paths, mode.teams, ())
        seats = self.seating
        every = (*seats.all_paths, *seats.hands, *seats.orchards, *seats.areas)
        # Paths run from the Burrow end. The Burrow and the discard pile run from the top.
        self.zones = {
            zone: tuple(zones.get(zone, ()))
            for zone in (*every, BURROW, DISCARD, SUPPLY, LIFTED, BOX)
        }

        # Each of these is a table by card.
        self.rabbits: tuple[Side, ...] = tuple([rabbit for rabbit, _ in faces])
        self.weapons: tuple[Side, ...] = tuple([weapon for _, weapon in faces])
        self.at = [GONE] * len(faces)
        self.saw_rabbit, self.saw_weapon = bytearray(len(faces)), bytearray(len(faces))
        self.weapon_up, self.discarded_by = bytearray(len(faces)), bytearray(len(faces))
        for zone, cards in self.zones.items():
            for card in cards:
                self.at[card] = zone
            for card in () if zone is BOX else cards[:1] if zone is BURROW else cards:
                self.saw_rabbit[card] = EVERYONE
        self.piles: tuple[Sequence[int], ...] = ()  # where each of the mode's `shuffle_in` went
        self.mixed: frozenset[int] = frozenset()  # the packs that fresh handles' cards come from

        self.charged = (True,) * len(seats.all_paths)
        self.counters: Mapping[Holder, Mapping[str, int]] = {}
        self.grants: tuple[Grant, ...] = ()
        self.last_grant = 0
        self.spent: tuple[Use, ...] = ()

        self.opened = self.final = self.over = False
        self.turn = self.first = 0  # `first` opens each round
        self.round = 1
        self.actions = 0  # how many this turn has asked for
        self.extra = 0  # how many more actions this turn has
        self.history: tuple[Happening, ...] = ()  # this turn's, as far as abilities count them
        self.finished: tuple[int, ...] = ()
        self.ending: Ending | None = None
        self.dice: tuple[int, ...] = ()  # the rolls to come, if a scenario has fixed them

        self.stack: list[tuple[Work, tuple[Any, ...]]] = []  # the last is done first
        self.question: Question | None = None
        self.options: Sequence[Option] | None = None  # for an action, listed on demand
        self.budget = Budget(0)
        self.live: dict[str, list[Context]] = {}  # see live.py
        self.heeds: Callable[[Context], bool] | None = None  # the passives that a view may count
        self.settle()

        self.before: State | None = None
        self.count = self.told = 0  # the moves so far, and the events before this move's
        self.move: Option | None = None  # the answer that led here
        self.log: list[Entry] = []
        self.lots: tuple[int, ...] = ()  # what chance gave in this move
        self.fated: tuple[int, ...] = ()  # what it must give, in a replay
        self.cache: dict[Any, Any] | None = None  # for those who read a finished state

    def settle(self) -> None:
        """Forget what matters only while an effect is under way."""
        self.waited = 0  # the questions since the last action
        self.came: dict[int, Zone] = {}  # the zone that a card last left, LIFTED aside
        self.memories: Mapping[Context, Memory] = {}
        self.cancelled: tuple[Happening, ...] = ()
        self.keeping: tuple[int, ...] = ()  # weapons that keep counters until their attack ends
        self.unlaid: tuple[int, ...] = ()  # gadgets paid into an area, which no step has laid yet
        self.remains: Mapping[int, Load] = {}  # what a card carried when it last left its place
        self.threats: tuple[Happening, ...] = ()  # eliminations whose card has not moved since
        self.used_up: tuple[int, ...] = ()  # the grants that a trigger has used, by serial

    def copy(self) -> "State":
        """The same table, with an empty log."""
        new = object.__new__(State)
        new.mode, new.deal, new.seed, new.seating = self.mode, self.deal, self.seed, self.seating
        new.zones, new.at, new.came = self.zones.copy(), self.at.copy(), self.came.copy()
        new.stack, new.live, new.budget = self.stack.copy(), self.live.copy(), self.budget
        new.rabbits, new.weapons = self.rabbits, self.weapons
        new.saw_rabbit, new.saw_weapon = self.saw_rabbit[:], self.saw_weapon[:]
        new.weapon_up, new.discarded_by = self.weapon_up[:], self.discarded_by[:]
        new.piles, new.mixed, new.charged = self.piles, self.mixed, self.charged
        new.counters, new.grants, new.last_grant = self.counters, self.grants, self.last_grant
        new.opened, new.final, new.over = self.opened, self.final, self.over
        new.turn, new.first, new.round = self.turn, self.first, self.round
        new.actions, new.extra, new.history = self.actions, self.extra, self.history
        new.finished, new.ending, new.dice = self.finished, self.ending, self.dice
        new.spent, new.waited, new.memories = self.spent, self.waited, self.memories
        new.cancelled, new.keeping, new.unlaid = self.cancelled, self.keeping, self.unlaid
        new.threats, new.used_up = self.threats, self.used_up
        new.remains, new.count, new.told = self.remains, self.count, self.told
        new.question = new.options = new.heeds = new.before = new.cache = None
        new.move, new.log = None, []
        new.lots = new.fated = ()
        return new

    def then(
        self, work: Callable[Concatenate["State", P], None], *args: P.args, **_: P.kwargs
    ) -> None:
        """Put work on the stack. It is done before all that was put there earlier."""
        self.stack.append((work, args))

    def owner(self, zone: Zone) -> int:
        """Whose zone it is. The shared ones are the active player's."""
        return self.seating.owners.get(zone, self.turn)

    def face(self, card: int) -> Face:
        return self.rabbits[card], self.weapons[card]

    def side_up(self, card: int) -> Side:
        """The side of a card that works where it lies."""
        held = self.at[card].kind == "hand"
        return self.weapons[card] if held or self.weapon_up[card] else self.rabbits[card]
