"""The state of a game. A move is played on a copy, and after that the copy never changes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Concatenate, NamedTuple, ParamSpec

from mypy_extensions import mypyc_attr

from .abilities import (
    NOTHING_HAPPENED,
    Ability,
    Carried,
    Context,
    Definition,
    Face,
    Grant,
    GrantTerms,
    Happening,
    Holder,
    Memory,
    Side,
)
from .log import Entry
from .zones import BOX, BURROW, DISCARD, GONE, LIFTED, SUPPLY, Pile, Seating, Zone, seating

P = ParamSpec("P")
Work = Callable[..., None]  # takes the state, then its own arguments


@mypyc_attr(allow_interpreted_subclasses=True)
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
    piles: Mapping[str, Pile] = field(default_factory=dict)
    side_cards: Mapping[str, Sequence[Face]] = field(default_factory=dict)  # dealt, by pile
    # An index of all its abilities, granted ones too.
    topics: set[str] = field(default_factory=set)
    own_topics: set[str] = field(default_factory=set)  # of abilities about their own cards
    watched: set[str] = field(default_factory=set)  # of all others
    homes: set[str] = field(default_factory=set)  # where those others work
    counted: set[str] = field(default_factory=set)  # topics whose happenings abilities count
    lowered: set[str] = field(default_factory=set)  # the stats that a passive may make smaller
    reactions: dict[str, list[Ability]] = field(default_factory=dict)  # what hidden cards offer
    side_shown: dict[str, str] = field(default_factory=dict)  # of a happening's card, by topic
    grant_terms: dict[str, GrantTerms] = field(default_factory=dict)
    hears_leaving: bool = False  # some ability waits for a card to leave a zone
    names_victims: bool = False  # some ability asks what an attack has eliminated

    def pile_zones(self, players: int) -> list[Zone]:
        return [zone for pile in self.piles.values() for zone in pile.zones[:players]]

    def pile_at(self, home: str) -> Pile | None:
        """The pile that is an ability's home, if one is."""
        return self.piles.get(home.partition(" ")[2])


@dataclass(eq=False, slots=True)
class Deal:
    """What is settled before the first turn."""

    names: tuple[str, ...]
    robots: tuple[Definition, ...]  # one for each path
    packs: tuple[range, ...]  # handles shuffled together: Initials, the Burrow, tokens, piles
    hide_reactions: bool
    loose_backs: bool = False  # for a study: any weapon may be on the back of any RabbitZ

    @property
    def card_count(self) -> int:
        """The handles from this one on are fresh ones, which shuffles give out."""
        return self.packs[-1].stop


class Use(NamedTuple):
    """A `once_per` ability that is spent."""

    source: str
    number: int  # the ability's index
    holder: int
    grant: int  # its serial, or 0
    once_per: str
    player: int | None = None  # for a card in the table's pile, which each player may use


class Ending(NamedTuple):
    """How an ability has ended the game."""

    source: str
    winners: tuple[int, ...] | None  # None leaves it to the scores


class Option:
    """One answer to a question: its text, its work, and what a front-end may show of it."""

    def __init__(
        self,
        text: str,
        work: Work,
        arguments: tuple[Any, ...] = (),
        card: int | None = None,
        zone: Zone | None = None,
        uses: object = None,
    ) -> None:
        self.text, self.work, self.arguments, self.card = text, work, arguments, card
        self.zone = zone  # the path that it names, or the hand of the player whom it names
        self.uses = uses  # the `Declaration` of an attack, or the `Context` of an ability


class Question:
    """What the game waits for. `kind` and `purpose` are those that a `Decision` shows."""

    def __init__(
        self,
        player: int,
        kind: str,
        purpose: str,
        ctx: Context | None = None,
        step: object = None,
        happening: Happening = NOTHING_HAPPENED,
        secret: bool = False,
        extra: bool = False,
    ) -> None:
        self.player, self.kind = player, kind
        self.purpose = purpose  # what the answer is for
        self.ctx = ctx  # the ability that asks
        self.step = step  # the step that asks, as the rule file has it
        self.happening = happening  # what may be answered
        self.secret = secret  # the others are not shown the answer
        self.extra = extra  # it is for an action that an ability has given


class Budget:
    """How far one call may still go."""

    def __init__(self, left: int, one_turn: bool = False) -> None:
        self.left = left  # in units of work
        self.one_turn = one_turn  # for looking ahead: it stops at a question of kind "turn"


@mypyc_attr(serializable=True)
@dataclass(eq=False, repr=False, slots=True)
class State:
    """The table, and the work that is still to be done on it."""

    mode: Mode
    deal: Deal
    seed: int
    seating: Seating
    # Paths run from the Burrow end. The Burrow and the discard pile run from the top.
    zones: dict[Zone, tuple[int, ...]]
    charged: tuple[bool, ...]  # by path
    budget: Budget

    # Tables by card.
    rabbits: tuple[Side, ...]
    weapons: tuple[Side, ...]
    at: list[Zone]
    saw_rabbit: bytearray  # these two belong to knowledge.py
    saw_weapon: bytearray
    weapon_up: bytearray
    discarded_by: bytearray

    shuffle_in_piles: tuple[Sequence[int], ...] = ()  # the handles among which each such card lies
    shuffled_packs: frozenset[int] = frozenset()  # those that fresh handles' cards come from
    counters: Mapping[Holder, Mapping[str, int]] = field(default_factory=dict)
    grants: tuple[Grant, ...] = ()
    last_grant: int = 0  # its serial
    used_once: tuple[Use, ...] = ()

    # Where the game stands.
    is_set_up: bool = False
    final_round: bool = False
    over: bool = False
    ending: Ending | None = None
    finished: tuple[int, ...] = ()  # the players who have had their final turn
    first_player: int = 0
    round: int = 1
    turn: int = 0
    actions: int = 0  # how many this turn has asked for
    extra_actions: int = 0  # how many more it has
    free_actions: int = 0  # how many it has had
    passed: bool = False  # its latest action was a pass
    extra_turns: tuple[int, ...] = ()  # the players who are owed one, in order
    skipped_turns: tuple[int, ...] = ()  # a player for each turn that they are to miss
    interrupted: int | None = None  # in an extra turn: whose ordinary turn came last
    closing: bool = False  # play is over, and the `game_end` abilities are under way
    history: tuple[Happening, ...] = ()  # this turn's, as far as abilities count them
    dice: tuple[int, ...] = ()  # the rolls to come, if a scenario or a bot has fixed them
    moves_made: int = 0
    events_before: int = 0  # before those of the move that led here

    # What live.py keeps up: the abilities in force by topic, and the grants by card.
    live: dict[str, list[Context]] = field(default_factory=dict)
    granted: Mapping[int, Sequence[Grant]] = field(default_factory=dict)

    # What matters only while an effect is under way.
    stack: list[tuple[Work, tuple[Any, ...]]] = field(default_factory=list)  # the last is next
    questions_asked: int = 0  # since the last action
    came_from: dict[int, Zone] = field(default_factory=dict)  # by card; LIFTED does not count
    left_with: Mapping[int, Carried] = field(default_factory=dict)  # by card, when it last moved
    memories: Mapping[Context, Memory] = field(default_factory=dict)
    cancelled: tuple[Happening, ...] = ()
    threats: tuple[Happening, ...] = ()  # eliminations whose card has not moved since
    in_use: tuple[int, ...] = ()  # spent cards, which keep their counters until they are done
    not_yet_laid: tuple[int, ...] = ()  # gadgets paid into an area, which no step has laid yet
    grants_used: tuple[int, ...] = ()  # by a trigger, and about to end
    departures: tuple[Happening, ...] = ()  # cards that have left a zone, still to be announced

    # What belongs to one move. A copy starts without it.
    before: "State | None" = None
    move: Option | None = None  # the answer that led here
    log: list[Entry] = field(default_factory=list)
    lots: tuple[int, ...] = ()  # what chance gave
    fixed_lots: tuple[int, ...] = ()  # what it must give, in a replay
    question: Question | None = None
    options: Sequence[Option] | None = None  # see `turns.options`
    # For those who read a finished state: which passives they may count, and what they have found.
    may_count: Callable[[Context], bool] | None = None
    cache: dict[Any, Any] | None = None

    def copy(self) -> "State":
        """The same table, with an empty log. What a move changes in place is not shared."""
        new = State.__new__(State)
        new.mode, new.deal, new.seed, new.seating = self.mode, self.deal, self.seed, self.seating
        new.zones, new.charged, new.budget = self.zones.copy(), self.charged, self.budget
        new.rabbits, new.weapons, new.at = self.rabbits, self.weapons, self.at.copy()
        new.saw_rabbit, new.saw_weapon = self.saw_rabbit.copy(), self.saw_weapon.copy()
        new.weapon_up, new.discarded_by = self.weapon_up.copy(), self.discarded_by.copy()
        new.shuffle_in_piles, new.shuffled_packs = self.shuffle_in_piles, self.shuffled_packs
        new.counters, new.grants, new.last_grant = self.counters, self.grants, self.last_grant
        new.used_once, new.is_set_up = self.used_once, self.is_set_up
        new.final_round, new.over, new.ending = self.final_round, self.over, self.ending
        new.finished, new.first_player, new.round = self.finished, self.first_player, self.round
        new.turn, new.actions, new.extra_actions = self.turn, self.actions, self.extra_actions
        new.history, new.dice, new.moves_made = self.history, self.dice, self.moves_made
        new.events_before, new.questions_asked = self.events_before, self.questions_asked
        new.live, new.granted, new.stack = self.live.copy(), self.granted, self.stack.copy()
        new.came_from, new.left_with = self.came_from.copy(), self.left_with
        new.memories, new.cancelled, new.threats = self.memories, self.cancelled, self.threats
        new.in_use, new.not_yet_laid = self.in_use, self.not_yet_laid
        new.grants_used, new.departures = self.grants_used, self.departures
        new.free_actions, new.passed, new.closing = self.free_actions, self.passed, self.closing
        new.extra_turns, new.skipped_turns = self.extra_turns, self.skipped_turns
        new.interrupted = self.interrupted
        new.before = new.move = new.question = new.options = new.may_count = new.cache = None
        new.log, new.lots, new.fixed_lots = [], (), ()
        return new

    def forget_effect(self) -> None:
        """Forget what matters only while an effect is under way."""
        self.questions_asked, self.came_from, self.left_with, self.memories = 0, {}, {}, {}
        self.cancelled = self.threats = self.in_use = self.not_yet_laid = self.grants_used = ()

    def then(
        self, work: Callable[Concatenate["State", P], None], *args: P.args, **_: P.kwargs
    ) -> None:
        """Put work on the stack. It is done before all that was put there earlier."""
        self.stack.append((work, args))

    @property
    def event_count(self) -> int:
        """Each move's events are its log, and then the question or the ending that it came to."""
        return self.events_before + len(self.log) + 1

    def owner(self, zone: Zone) -> int:
        """Whose zone it is. The shared ones are the active player's."""
        if zone.pile and zone.pile.each:
            return zone.seat
        return self.seating.owners.get(zone, self.turn)

    def face(self, card: int) -> Face:
        return self.rabbits[card], self.weapons[card]

    def is_side_card(self, card: int) -> bool:
        return self.rabbits[card].definition.family == "side_cards"

    def side_up(self, card: int) -> Side:
        """The side of a card that works where it lies."""
        held = self.at[card].kind == "hand"
        return self.weapons[card] if held or self.weapon_up[card] else self.rabbits[card]


def lay_out(
    mode: Mode, deal: Deal, faces: Sequence[Face], cards: Mapping[Zone, Sequence[int]], seed: int
) -> State:
    """A table before the first turn. Nobody has seen anything of it yet."""
    seats = seating(len(deal.names), mode.shared_paths, mode.teams, ())
    owned = (*seats.all_paths, *seats.hands, *seats.orchards, *seats.areas)
    owned += tuple(mode.pile_zones(seats.count))
    zones = {z: tuple(cards.get(z, ())) for z in (*owned, BURROW, DISCARD, SUPPLY, LIFTED, BOX)}
    at = [GONE] * len(faces)
    for zone, there in zones.items():
        for card in there:
            at[card] = zone
    return State(
        mode,
        deal,
        seed,
        seats,
        zones,
        charged=(True,) * len(seats.all_paths),
        budget=Budget(0),
        rabbits=tuple([rabbit for rabbit, _ in faces]),
        weapons=tuple([weapon for _, weapon in faces]),
        at=at,
        saw_rabbit=bytearray(len(faces)),
        saw_weapon=bytearray(len(faces)),
        weapon_up=bytearray(len(faces)),
        discarded_by=bytearray(len(faces)),
    )
