"""What the words know of the rules around them, as they are checked, worded and compiled."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ...engine.abilities import Definition, Family, GrantTerms
from ...engine.state import Mode
from ...engine.zones import Pile
from ...errors import suggest
from .clauses import Clause, Form
from .english import acts, owned, plural
from .shapes import Trail

CHOSEN = "?"  # in a text, it stands for the id or tag that the player has just chosen


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """The ids and tags of a rule set."""

    rabbits: frozenset[str]
    weapons: frozenset[str]
    others: frozenset[str]  # of Robots and house rules
    modes: frozenset[str]
    names: Mapping[str, list[str]]  # of all that goes by each
    counters: Mapping[str, str]  # each one's name
    dealt: frozenset[str]  # of the cards that some game can hold
    kinds: Mapping[str, tuple[str, ...]]  # their ids alone, under "rabbit" and "weapon"
    tokens: frozenset[str]
    armed: frozenset[str]  # of the weapons that have a strength
    playable: frozenset[str]  # of the weapons that can be played from a hand
    marked: frozenset[str]  # the counters that some step gives
    has_teams: bool
    has_areas: bool  # some step lays a card
    side_cards: frozenset[str]
    piles: Mapping[str, Pile]
    adjusts_rolls: bool  # some step does
    bars_moves: bool  # there are side cards, or a passive about moves to one zone


@dataclass(frozen=True, eq=False)
class ModeSetting:
    """A mode, as far as words depend on it."""

    words: Vocabulary
    goes_by: frozenset[str]  # its id and its tags
    shared: bool  # all defend the same paths, and nobody has a rival
    reaches_all: bool
    alone: bool
    teams: bool
    in_pairs: bool  # nobody has more than one partner
    worded: dict[object, tuple[object, list[Clause]]] = field(default_factory=dict, repr=False)


@dataclass(frozen=True)
class Remembered:
    """What is known, at load, of the cards that `those` will name."""

    weapons_seen: bool
    kind: str | None  # of the zone where they will lie
    is_this: bool = False


@dataclass(frozen=True)
class Scope:
    """A spot inside an ability that is being checked, and what the words there can refer to."""

    trail: Trail
    family: Family
    words: Vocabulary
    error: Callable[[Trail, str], None]
    warn: Callable[[Trail, str], None]
    on_card: bool = False  # there is a card for `this` to name
    trigger: str | None = None  # None in a passive
    has_that: bool = False
    sees_that: bool = False  # its weapon side is public
    in_attack: bool = True
    cancellable: bool = False
    them: bool = False
    chooser: str = "my_hand"  # the hand of whoever chooses
    those: Remembered | None = None
    highest_roll: int = 0  # that a die cast before this spot can show
    guesses: tuple[str, ...] = ()  # what a `guess` before this spot can name

    def at(self, *steps: str | int, **changes: Any) -> "Scope":
        return replace(self, trail=(*self.trail, *steps), **changes)

    def each(self, value: Any) -> Iterator[tuple["Scope", Any]]:
        """The items of a key that takes one value or a list, each with its own spot."""
        if isinstance(value, tuple):
            yield from ((self.at(index), item) for index, item in enumerate(value))
        elif value is not None:
            yield self, value

    def quiet(self) -> "Scope":
        """Under `not` or in a count, something that never holds still has a meaning."""
        return replace(self, warn=lambda trail, message: None)

    def refuse(self, message: str) -> None:
        self.error(self.trail, message)

    def doubt(self, message: str) -> None:
        self.warn(self.trail, message)

    def never(self, reason: str) -> None:
        self.doubt(f"This can never fire: {reason}.")

    def need_them(self, word: str) -> None:
        if not self.them:
            self.refuse(f"'{word}' needs a 'for' step around it to say who they are.")

    def need_counter(self, counter: str) -> None:
        if counter not in self.words.counters:
            hint = suggest(counter, self.words.counters)
            self.refuse(f"There is no counter '{counter}' under 'counters:'. {hint}")


@dataclass(frozen=True)
class Voice:
    """Who speaks, and what the text has already given a name."""

    setting: ModeSetting
    family: Family
    id: str = ""
    this: str = "it"
    that: str = "it"
    those: str = "those cards"
    just_one: bool = False  # `those` is one card
    none_picked: bool = False  # the step that would have picked them is not for this mode
    just_named: bool = False  # `those` were the last thing that the text spoke of
    this_kind: str | None = None  # of the zone where each of these lies, if that is known
    that_kind: str | None = None
    those_kind: str | None = None
    attack: str = "the attack"
    cancel: str = "cancel it"
    actor: str = "the player responsible"
    you: str = "you"  # the owner and the other player, who have names in a prompt
    they: str = "they"
    their_choice: bool = False
    chooser: str = ""  # who makes the choices, if that is neither of these two
    in_loop: bool = False  # inside a `for`
    granted: bool = False
    at_end: bool = False  # play is over
    path: str = ""  # which of the shared paths is mine, once that has been said
    turned_away: tuple[str, ...] = ()  # the zones that name a card whose fate a move replaces
    printed: bool = False  # the numbers on cards are read as they are printed
    laid: bool = False  # its card works from somewhere other than a path or a hand
    two_sided: bool = False  # of the cards being described, "strength" could mean either side

    @property
    def has_path(self) -> bool:
        """Whether one of the shared paths is its own."""
        return self.family in ("rabbits", "robots") and not self.laid

    @property
    def doer(self) -> str:
        """Who makes the choices, and so is given the orders."""
        return self.they if self.their_choice else self.chooser or self.you

    @property
    def own_hand(self) -> str:
        """The hand of whoever makes the choices, if a word names it."""
        return "their_hand" if self.their_choice else "" if self.chooser else "my_hand"

    @property
    def lead(self) -> str:
        """What an order begins with, if it is not for the reader."""
        return "" if self.doer == "you" else f"{self.doer} must "

    def beside_others(self) -> "Voice":
        """Once another card has been named, "it" no longer means this one."""
        this = "this card" if self.this == "it" else self.this
        return self.but(this=this, that=this if self.that == "it" else self.that)

    def tell(self, who: str, verb: str, rest: str) -> Clause:
        """An order if it is for whoever is given the orders, and otherwise a statement."""
        if who == self.doer:
            return Clause(f"{verb} {rest}")
        return Clause(f"{acts(who, verb)} {rest}", Form.STATEMENT)

    def but(self, **changes: Any) -> "Voice":
        return replace(self, **changes)

    def my(self, noun: str) -> str:
        return owned(self.you, noun)

    def their(self, noun: str) -> str:
        return owned(self.they, noun)

    def names(self, word: str, several: bool = False) -> list[str]:
        """The name of everything that goes by an id or a tag."""
        found = self.setting.words.names.get(word, [word])
        found = ["card of the chosen kind"] if word == CHOSEN else found
        return [plural(name) for name in found] if several else found

    def counter(self, counter: str) -> str:
        if counter == CHOSEN:
            return "counter of the chosen kind"
        return f"{self.setting.words.counters.get(counter, counter)} counter"


@dataclass(frozen=True)
class Build:
    """One definition as it is being compiled into a mode."""

    setting: ModeSetting
    mode: Mode
    definition: Definition
    granted: bool = False
    # The terms of each `grant` step, which is compiled once however many forms stand around it.
    grant_terms: dict[int, GrantTerms] = field(default_factory=dict)
