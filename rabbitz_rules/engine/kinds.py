"""Definitions and abilities in the flat form that the engine reads."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from ..rules import language as lang

if TYPE_CHECKING:
    from .query import Amount, Fits, Holds
    from .state import Ctx, State


class Step(Protocol):
    """A compiled step."""

    def run(self, s: "State", ctx: "Ctx") -> None: ...
    def can_act(self, s: "State", ctx: "Ctx") -> bool: ...


class _Nothing:
    def run(self, s: "State", ctx: "Ctx") -> None:
        return

    def can_act(self, s: "State", ctx: "Ctx") -> bool:
        return False


NOTHING = _Nothing()  # an empty list of steps


@dataclass(eq=False, slots=True)
class Kind:
    """A kind of RabbitZ, a weapon, a pilot, a house rule or a mode's Phase 1."""

    family: lang.Family
    id: str
    name: str
    words: frozenset[str] = frozenset()  # what `is` and `by` know it by
    # Its abilities by trigger, stat or deed. Those about the card itself work anywhere.
    own: "dict[str, tuple[Rule, ...]]" = field(default_factory=dict, repr=False)
    watching: "dict[str, tuple[Rule, ...]]" = field(default_factory=dict, repr=False)
    rules: "tuple[Rule, ...]" = field(default=(), repr=False)
    # By trigger: an ability of its own that always acts, where nothing else has a say.
    sole: "dict[str, Rule]" = field(default_factory=dict, repr=False)
    heard: frozenset[str] = frozenset()  # the words on which it, or anything else, may have a say
    lands_quietly: bool = True  # `drawn` and `enters` are not among them
    reads_layout: bool = False  # its abilities care where cards stood on a path


@dataclass(eq=False, slots=True)
class Side:
    """One printed side of a card. There is one object per face, so `is` compares them."""

    kind: Kind
    number: int  # strength or power; 0 for a gadget
    text: str
    look: object = None  # the same for all RabbitZ sides that a plain attack cannot tell apart


BLANK = Side(Kind("weapons", "", ""), 0, "")  # the back of a one-sided card


@dataclass(eq=False, slots=True)
class Rule:
    """An ability with its defaults filled in."""

    kind: Kind
    index: int
    word: str  # its trigger, stat or deed
    mentions: frozenset[str]  # every word in it
    own: bool = False
    others_only: bool = False  # a twin among the kind's own rules answers for the card itself
    zone: str | None = None
    where: "Fits | None" = None
    by: tuple[str, ...] = ()
    only_if: "Holds | None" = None
    once_per: str | None = None
    effect: Step = NOTHING  # all its steps
    first: Step = NOTHING
    optional: bool = False
    suffix: str = ""  # tells it from its card's other offers, as in `play charm#2`
    allows: bool = False
    change: "Amount | None" = None
    sets: bool = False  # its change replaces the number, and does not add to it
    needs_path: bool = False  # it speaks of `my_path`, which a cooperative game may have to ask for
    reads_cost: bool = False  # discarding its card may change what it can do
    reads_weapons: bool = False  # what it can do may hang on the hidden sides in a hand
