"""Cards and their abilities in compiled form, and what an ability at work refers to.

A card is a number, its handle. These records are shared between states and never changed once they
are in use. They are not frozen only because that would make them slow to build. Those that are
built at every step are not dataclasses, which mypyc leaves uncompiled.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from mypy_extensions import mypyc_attr

from .zones import Zone

Family = Literal["rabbits", "weapons", "robots", "house_rules", "side_cards", "modes"]
ON_CARDS = ("rabbits", "weapons", "side_cards")
AnyState = Any  # a `State`, which holds these records and so is defined after them
NO_CARD = -1
ACTION_TOPICS = ("action", "free_action")
OPENING_TOPICS = ("setup", "game_start")


@mypyc_attr(allow_interpreted_subclasses=True)
class Effect(ABC):
    """What one or more steps do."""

    @abstractmethod
    def can_act(self, s: AnyState, ctx: "Context") -> bool:
        """Whether it would do anything now."""

    @abstractmethod
    def run(self, s: AnyState, ctx: "Context") -> None:
        """Do as much of it as can be done."""

    def can_act_in_full(self, s: AnyState, ctx: "Context") -> bool:
        return self.can_act(s, ctx)

    def run_in_full(self, s: AnyState, ctx: "Context") -> None:
        """As `run`, for a price: no choice may leave a part of it undone."""
        self.run(s, ctx)

    def spends_own(self, s: AnyState, ctx: "Context", player: int) -> bool:
        """Whether it begins by spending a player's own counters or hand."""
        return False

    def rehearse(self, trial: AnyState, ctx: "Context") -> None:
        """On a copy of the table, use up what paying in full would. Nothing is set off."""
        return


@dataclass(eq=False, slots=True)
class Definition:
    """A kind of RabbitZ, a weapon, a pilot, a house rule, a mode's Phase 1 or what a grant gives.

    Its abilities are filed by topic: the moment, number or deed that each is about.
    """

    family: Family
    id: str
    name: str
    goes_by: frozenset[str] = frozenset()  # its id and its tags
    abilities: list["Ability"] = field(default_factory=list, repr=False)
    # About the card itself, wherever it is; about what it does as a weapon; about anything else.
    own: dict[str, list["Ability"]] = field(default_factory=dict, repr=False)
    wielded: dict[str, list["Ability"]] = field(default_factory=dict, repr=False)
    watching: dict[str, list["Ability"]] = field(default_factory=dict, repr=False)
    topics: dict[str, list[str]] = field(default_factory=dict, repr=False)  # watched, by home
    asks_where_it_stood: bool = False  # when it is eliminated


@dataclass(eq=False, slots=True)
class Side:
    """One printed side of a card. There is one object for each, so `is` compares them."""

    definition: Definition
    number: int  # its strength; 0 for a gadget
    text: str  # as in saw-2


BLANK = Side(Definition("weapons", "", ""), 0, "")  # the back of a one-sided card
Face = tuple[Side, Side]  # the RabbitZ and the weapon; or a side card's face, and BLANK


@dataclass(eq=False, slots=True)
class Ability:
    """One ability with its defaults filled in. The words supply the functions."""

    definition: Definition
    index: int  # among its definition's abilities
    written: Any  # the ability as the rule file has it
    topic: str
    home: str  # where it works: "rule", "robot", or the `home` of the zone where its card lies
    own: bool = False
    by: frozenset[str] = frozenset()  # it is about deeds done by these ids and tags,
    by_itself: bool = False  # or by its own card or Robot
    reads_hidden: bool = False  # what it does may hang on the weapon sides in a hand

    # A triggered ability has these.
    effect: Effect | None = None
    is_open: Callable[[AnyState, "Context"], bool] | None = None  # whether it can be offered
    take: Callable[[AnyState, "Context"], None] | None = None  # takes its steps, price and all
    only_if: Callable[[AnyState, "Context"], bool] | None = None
    watched_zones: Callable[[AnyState, "Context"], Sequence[Zone]] | None = None  # where it must be
    concerns: Callable[[AnyState, "Context"], bool] | None = None  # its other terms
    for_owner: bool = False  # it hears every player, and "my" is its owner: see `listeners.whose`
    others_only: bool = False  # a twin among the card's own abilities answers for the card itself
    parting: bool = False  # on a weapon: it is about that card leaving the hand
    optional: bool = False
    once_per: str | None = None
    suffix: str = ""  # tells it from its card's other offers, as in `play charm#2`
    needs_path: bool = False  # it speaks of "my path", which shared paths leave to be chosen
    changed_by_payment: bool = False  # paying with its card may change what it can do
    remembers: bool = False  # a step reads what an earlier one picked or rolled
    lays: bool = False  # its steps may lay its card in an area
    face_down: Callable[[AnyState, "Context"], Zone] | None = None  # where it lays its card unseen
    reveals: bool = False  # a step shows cards to everyone

    # A passive has these. It covers a card, or the seat of a path or player.
    covers: Callable[[AnyState, "Context", int], bool] | None = None
    change: Callable[[AnyState, "Context"], int] | None = None
    sets: bool = False  # its change replaces the number
    allows: bool = False
    binds_all: bool = False  # not only its owner
    binds_rivals: bool = False  # and nobody else
    narrowed: Callable[[AnyState, "Context", object], bool] | None = None  # see `modifiers.bans`
    only_holder_meets: bool = False  # so it may read any hand, which shows nobody a side
    of_attack: bool = False  # it is about its owner's attacks, and on a weapon about its own


class Agent(NamedTuple):
    """What does a deed."""

    definition: Definition
    holder: int  # a card's handle, a Robot's path or a house rule's player
    player: int  # for whom it acts


class Obstacle(NamedTuple):
    """Why something cannot be done now. `code` is the one that a refusal gives."""

    code: str
    passive: "Context | None" = None  # the one that forbids it


class Attack:
    """An attack as it is declared.

    It notes whether anything reads its weapons or its targets. While nothing has, what was found
    for it holds for other weapons and targets too, which the list of legal attacks makes use of.
    """

    __slots__ = (
        "_targets", "_weapons", "agents", "path", "player", "strengths", "targets_read",
        "weapons_read",
    )  # fmt: skip

    def __init__(
        self,
        agents: tuple[Agent, ...],
        weapons: tuple[int, ...],
        path: Zone,
        targets: tuple[int, ...] = (),
    ) -> None:
        self.agents, self.player, self.path = agents, agents[0].player, path
        self._weapons, self._targets = weapons, targets
        self.weapons_read = self.targets_read = False
        self.strengths: Mapping[int, int] | None = None  # of the targets, once it is made

    @property
    def weapons(self) -> tuple[int, ...]:
        self.weapons_read = True
        return self._weapons

    @property
    def targets(self) -> tuple[int, ...]:
        self.targets_read = True
        return self._targets


class Throw(NamedTuple):
    """Some dice, and the ability that rolls them and remembers their result."""

    ctx: "Context"
    dice: int
    sides: int


class Happening:
    """Something that has happened or is about to, and that abilities may answer."""

    victims: tuple[int, ...] = ()  # after an attack: the targets that it has eliminated

    def __init__(
        self,
        topic: str,
        player: int,
        actor: int,
        card: int = NO_CARD,
        zone: Zone | None = None,
        origin: Zone | None = None,
        agents: tuple[Agent, ...] = (),
        attack: Attack | None = None,
    ) -> None:
        self.topic, self.card, self.agents, self.attack = topic, card, agents, attack
        self.player = player  # whose moment it is
        self.actor = actor  # whose ability caused it, or else the active player
        self.zone = zone  # where the card died or landed, or what it is entering
        self.origin = origin  # where an entering card comes from
        self.layout: tuple[int, ...] = ()  # the path as it stood before its cards were hit
        self.silenced = False  # the eliminated card's own abilities stay off
        self.last_grant: int | None = None  # grants made later than this one do not hear it
        self.left_with: Mapping[int, Carried] | None = None  # what its cards lost by leaving
        self.past = False  # it is only being counted
        self.throw: Throw | None = None  # the dice that have been rolled

    def for_counting(self) -> "Happening":
        """What is kept of it for the rest of the turn."""
        kept = Happening(
            self.topic, self.player, self.actor, self.card, self.zone, self.origin, self.agents
        )
        kept.past = True
        return kept


NOTHING_HAPPENED = Happening("", -1, -1)


class Memory(NamedTuple):
    """What an ability has last picked, each card with its strength then, rolled and guessed."""

    those: Mapping[int, int] = {}
    roll: int = 0
    guess: str = ""
    received: Mapping[int, Mapping[int, int]] = {}  # after cards are passed on: each one's `those`


class Holder(NamedTuple):
    """What has a counter or a grant."""

    kind: Literal["card", "player", "game"]
    number: int = 0


@dataclass(eq=False, slots=True)
class GrantTerms:
    """What one `grant` step gives."""

    key: str  # names it in saves and positions
    written: Any
    forms: Mapping[str, Definition]  # its abilities, for each family that may come to hold them
    blank: bool = False  # a card that holds it loses its printed abilities


@dataclass(eq=False, slots=True)
class Grant:
    """Abilities that a player or a card holds for a while."""

    serial: int
    terms: GrantTerms
    definition: Definition
    holder: Holder
    until: frozenset[str]
    timer: int  # the player whose next turn `until` speaks of
    card: int  # the card that gave it, if one did
    memory: Memory


class Carried(NamedTuple):
    """What a card carries."""

    counters: Mapping[str, int]
    grants: tuple[Grant, ...]


class Context:
    """An ability at work, with what its words refer to."""

    def __init__(
        self,
        ability: Ability,
        holder: int,
        me: int,
        path: Zone | None,
        here: Zone | None = None,
        grant: Grant | None = None,
        happening: Happening = NOTHING_HAPPENED,
    ) -> None:
        self.ability, self.grant, self.happening = ability, grant, happening
        self.me = me  # the player whom "my hand" and the like speak of
        self.holder = holder  # a card's handle, a Robot's path or a house rule's player
        self.path = path  # my path; where paths are shared, None until one is chosen
        self.here = here  # where this card stands, stood or landed
        self.attack, self.left_with = happening.attack, happening.left_with
        self.them = -1  # the player whom a `for` step has come to
        self.asked: int | None = None  # who makes the choices, if not I
        self.memory: Memory | None = None  # what it remembers when it starts
        self.borrowed = False  # it is taking the steps of another card
        self.activated: tuple[int, ...] = ()  # the cards whose `activate` steps have led here

    @property
    def chooser(self) -> int:
        return self.me if self.asked is None else self.asked

    @property
    def on_card(self) -> bool:
        return self.ability.definition.family in ON_CARDS

    @property
    def card(self) -> int:
        """The card that is "this card", if there is one."""
        return self.holder if self.on_card else self.grant.card if self.grant else NO_CARD

    def copy(self) -> "Context":
        new = Context(
            self.ability, self.holder, self.me, self.path, self.here, self.grant, self.happening
        )
        new.attack, new.left_with, new.them = self.attack, self.left_with, self.them
        new.asked, new.memory, new.borrowed = self.asked, self.memory, self.borrowed
        new.activated = self.activated
        return new
