"""The sorts of word that stand inside one another: filters, amounts, conditions, steps, abilities.

Each sort has a family, which the other files fill. The types that fields use are made from the
families when a file is first validated.
"""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import Field, model_validator

from ..engine.abilities import Context, Effect
from ..engine.state import State
from .english import an, listed, plural
from .setting import Build, Scope, Setting, Voice
from .shapes import (
    AS_LIST,
    AS_MAP,
    AS_NUMBER,
    Count,
    Model,
    Number,
    by_shape,
    key,
    keys_of,
    many,
    needs,
)
from .word import Compound, Family, Keyword, Reads, complete, late
from .zones import Zone

Fits = Callable[[State, Context, int], bool]
Reckon = Callable[[State, Context], int]
Holds = Callable[[State, Context], bool]
Test = TypeVar("Test", Fits, Holds)
LARGEST = 1_000_000  # no amount goes beyond this, either way


def all_of(tests: list[Test]) -> Test:
    if len(tests) == 1:
        return tests[0]

    def holds(*given: Any) -> bool:
        for test in tests:
            if not test(*given):
                return False
        return True

    return holds


class FilterWord(Keyword):
    """One test of a card."""

    def check(self, scope: Scope, zone: Zone) -> None:
        return

    def text(self, voice: Voice, several: bool) -> str:
        """What follows the noun, as in ` of strength 2`."""
        raise NotImplementedError

    def noun(self, voice: Voice, noun: str, several: bool) -> str:
        """The noun itself, if this word has a say in it."""
        return noun

    def compile(self, build: Build, zone: Zone | None) -> Fits:
        raise NotImplementedError


FILTERS = Family[FilterWord]("filter")


class Filter(Compound):
    """Which cards are meant. All the keys must hold."""

    families = (FILTERS,)

    @property
    def names(self) -> tuple[str, ...]:
        """The ids and tags that it asks for."""
        return many(getattr(self, "is_", None))

    @property
    def is_this(self) -> bool:
        return self.names == ("this",)

    def check(self, scope: Scope, zone: Zone) -> None:
        if zone.kind == "burrow":
            return scope.refuse("A filter would read hidden cards in the Burrow.")
        for word in self.words(FILTERS):
            word.check(scope.at(word.spelling), zone)
        return None

    def details(self, voice: Voice, several: bool = False) -> str:
        return "".join(word.text(voice, several) for word in self.words(FILTERS))

    def compile(self, build: Build, zone: Zone | None) -> Fits:
        return all_of([word.compile(build, zone) for word in self.words(FILTERS)])


Where = Annotated[Filter, late(lambda: complete(Filter))]


def cards_text(voice: Voice, where: Filter | None, noun: str, several: bool = False) -> str:
    """The cards that fit a filter, with no article."""
    noun = plural(noun) if several else noun
    for word in where.words(FILTERS) if where else ():
        noun = word.noun(voice, noun, several)
    return noun + (where.details(voice, several) if where else "")


def one_card(voice: Voice, where: Filter | None, noun: str = "RabbitZ") -> str:
    if where and where.is_this:
        return voice.this + where.details(voice)
    return an(cards_text(voice, where, noun))


def cards_in(
    build: Build, zone: Zone, where: Filter | None
) -> Callable[[State, Context], Sequence[int]]:
    """The cards of a zone that fit a filter."""
    if not where:
        return zone.cards
    every, fits = zone.cards, where.compile(build, zone)
    return lambda s, ctx: [card for card in every(s, ctx) if fits(s, ctx, card)]


class AmountWord(Keyword):
    """A way to read a number from the table."""

    def check(self, scope: Scope) -> None:
        raise NotImplementedError

    def text(self, voice: Voice) -> str:
        """A noun phrase, as in `the number of cards in your hand`."""
        raise NotImplementedError

    def each(self, voice: Voice) -> str:
        """What follows `for each`."""
        return f"point of {self.text(voice)}"

    def extreme(self, voice: Voice, most: bool) -> str:
        """What a player has who has the most of it, or the least."""
        return f"the {'highest' if most else 'lowest'} {self.text(voice).removeprefix('the ')}"

    def comparison(self, voice: Voice, low: int | None, high: int | None) -> str | None:
        """A clause of its own for lying within plain bounds, if it has one."""
        return None

    def compile(self, build: Build) -> Reckon:
        raise NotImplementedError


AMOUNTS = Family[AmountWord]("amount")
_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "times": lambda number, other: number * other,
    "divided_by": lambda number, other: number // other if other else 0,
    "plus": lambda number, other: number + other,
    "minus": lambda number, other: number - other,
    "capped_at": min,
}


class Amount(Compound):
    """A number read from the table, and arithmetic on it, done in the order of these keys."""

    families: ClassVar[tuple[Family[Any], ...]] = (AMOUNTS,)
    times: "Signed | None" = key("Multiply by this.", None)
    divided_by: "Signed | None" = key("Divide by this, rounding down. By zero it gives 0.", None)
    plus: "Signed | None" = key("Add this.", None)
    minus: "Signed | None" = key("Subtract this.", None)
    capped_at: "Signed | None" = key("Go no higher than this.", None)

    @classmethod
    def schema_hint(cls) -> Any:
        return needs(*AMOUNTS.words, only_one=True)

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        self._check_keys()
        return self

    def _check_keys(self) -> None:
        words = self.words(AMOUNTS)
        if len(words) != 1:
            choices = listed((f"'{word}'" for word in AMOUNTS.words), "or")
            raise ValueError(f"An amount needs {choices}, and only one of them.")
        for name in self._amount_keys() - keys_of(type(words[0])).keys():
            raise ValueError(f"'{name}' does not go with '{words[0].spelling}'.")

    def _amount_keys(self) -> set[str]:
        every = {name: field for w in AMOUNTS.words.values() for name, field in keys_of(w).items()}
        return {name for name, field in every.items() if getattr(self, field) is not None}

    @property
    def word(self) -> AmountWord:
        return self.words(AMOUNTS)[0]

    @property
    def operations(self) -> dict[str, "int | Amount"]:
        return {name: value for name in _OPERATIONS if (value := getattr(self, name)) is not None}

    def check(self, scope: Scope) -> None:
        self.word.check(scope)
        for name, operand in self.operations.items():
            check_amount(scope.at(name), operand)

    def text(self, voice: Voice) -> str:
        text = self.word.text(voice)
        for name, operand in self.operations.items():
            other = amount_text(voice, operand)
            text = {
                "times": f"twice {text}" if operand == 2 else f"{other} times {text}",
                "divided_by": f"{text} divided by {other}, rounded down",
                "plus": f"{text}, plus {other}",
                "minus": f"{text}, minus {other}",
                "capped_at": f"{text} (at most {other})",
            }[name]
        return text

    def compile(self, build: Build) -> Reckon:
        read = self.word.compile(build)
        steps = [(_OPERATIONS[name], reckon(build, n)) for name, n in self.operations.items()]

        def calculate(s: State, ctx: Context) -> int:
            number = read(s, ctx)
            for operation, operand in steps:
                number = operation(number, operand(s, ctx))
            return max(-LARGEST, min(number, LARGEST))

        return calculate if steps else read


Tally = Annotated[Amount, late(lambda: complete(Amount))]
Unsigned = Annotated[
    Annotated[Count, AS_NUMBER] | Annotated[Tally, AS_MAP], by_shape(map=AS_MAP, other=AS_NUMBER)
]
Signed = Annotated[
    Annotated[Number, AS_NUMBER] | Annotated[Tally, AS_MAP], by_shape(map=AS_MAP, other=AS_NUMBER)
]


def check_amount(scope: Scope, value: object) -> None:
    if isinstance(value, Amount):
        value.check(scope)


def amount_text(voice: Voice, value: int | Amount) -> str:
    return str(value) if isinstance(value, int) else value.text(voice)


def reckon(build: Build, value: int | Amount) -> Reckon:
    return (lambda s, ctx: value) if isinstance(value, int) else value.compile(build)


class Bounded(Model):
    """A range of numbers, both ends included."""

    at_least: Signed | None = key("The number is this or more.", None)
    at_most: Signed | None = key("The number is this or less.", None)
    exactly: Signed | None = key("The number is just this.", None)

    @property
    def bounds(self) -> dict[str, int | Amount]:
        ends = {"at_least": self.at_least, "at_most": self.at_most, "exactly": self.exactly}
        return {name: end for name, end in ends.items() if end is not None}

    def plain_bounds(self) -> tuple[int | None, int | None] | None:
        """The lowest and the highest number, unless an amount stands for one."""
        ends = {name: end for name, end in self.bounds.items() if isinstance(end, int)}
        if len(ends) < len(self.bounds):
            return None
        low = max((end for name, end in ends.items() if name != "at_most"), default=None)
        return low, min((end for name, end in ends.items() if name != "at_least"), default=None)

    def check_bounds(self, scope: Scope) -> None:
        for name, end in self.bounds.items():
            check_amount(scope.at(name), end)
        low, high = self.plain_bounds() or (None, None)
        if low is not None and high is not None and low > high:
            scope.never(f"nothing is at least {low} and at most {high}")

    def bounds_text(self, voice: Voice) -> str:
        if self.at_least is not None and self.at_least == self.at_most:
            return f"exactly {amount_text(voice, self.at_least)}"
        ends = self.bounds.items()
        return " and ".join(f"{name.replace('_', ' ')} {amount_text(voice, n)}" for name, n in ends)

    def compile_bounds(self, build: Build) -> Fits:
        """Whether a number lies within them."""

        def test(name: str, end: Reckon) -> Fits:
            compare = {"at_least": int.__ge__, "at_most": int.__le__, "exactly": int.__eq__}[name]
            return lambda s, ctx, number: compare(number, end(s, ctx))

        return all_of([test(name, reckon(build, end)) for name, end in self.bounds.items()])


class ConditionWord(Keyword):
    """One thing that is true or false of the table."""

    def check(self, scope: Scope) -> None:
        raise NotImplementedError

    def settled(self, setting: Setting) -> bool | None:
        """Whether it holds, if the mode alone decides that."""
        return None

    def text(self, voice: Voice, denied: bool) -> str:
        raise NotImplementedError

    def compile(self, build: Build) -> Holds:
        raise NotImplementedError


CONDITIONS = Family[ConditionWord]("condition")


class Condition(Bounded, Amount):
    """Something that is true or false of the table. All the keys must hold."""

    families = (AMOUNTS, CONDITIONS)

    @classmethod
    def schema_hint(cls) -> Any:
        return needs(*AMOUNTS.words, *CONDITIONS.words)

    def _check_keys(self) -> None:
        if self.bounds or self.operations or self._amount_keys():
            super()._check_keys()
            if not self.bounds:
                raise ValueError("Say how many: add 'at_least', 'at_most' or 'exactly'.")
        elif not self.words(CONDITIONS):
            choices = listed((f"'{word}'" for word in CONDITIONS.words), "or")
            raise ValueError(f"A condition needs an amount with bounds, or {choices}.")

    def comparison(self, voice: Voice, denied: bool) -> str:
        ends = None if self.operations else self.plain_bounds()
        if ends and denied and None in ends:
            low, high = ends
            ends, denied = (
                (None if high is None else high + 1, None if low is None else low - 1),
                False,
            )
            return (
                self.word.comparison(voice, *ends)
                or f"{self.text(voice)} is not {self.bounds_text(voice)}"
            )
        own = ends and not denied and self.word.comparison(voice, *ends)
        return own or f"{self.text(voice)} is {'not ' * denied}{self.bounds_text(voice)}"

    def compile_test(self, build: Build) -> Holds:
        tests = [word.compile(build) for word in self.words(CONDITIONS)]
        if self.bounds:
            number, within = self.compile(build), self.compile_bounds(build)
            tests.insert(0, lambda s, ctx: within(s, ctx, number(s, ctx)))
        return all_of(tests)


OneCondition = Annotated[Condition, late(lambda: complete(Condition))]
Conditions = Annotated[
    Annotated[OneCondition, AS_MAP]
    | Annotated[tuple[OneCondition, ...], Field(min_length=1), AS_LIST],
    by_shape(list=AS_LIST, other=AS_MAP),
]


def check_conditions(scope: Scope, conditions: Conditions | None) -> None:
    for here, condition in scope.each(conditions):
        if condition.bounds:
            condition.check(here)
            condition.check_bounds(here)
        for word in condition.words(CONDITIONS):
            word.check(here.at(word.spelling))


def settled(setting: Setting, conditions: Conditions | None) -> bool | None:
    """Whether the conditions hold, if the mode alone decides that."""
    parts = [word.settled(setting) for c in many(conditions) for word in c.words(CONDITIONS)]
    parts += [None for condition in many(conditions) if condition.bounds]
    return False if False in parts else None if None in parts else True


def conditions_text(voice: Voice, conditions: Conditions | None, denied: bool = False) -> str:
    """A clause for conditions that the mode does not settle."""
    clauses = []
    for condition in many(conditions):
        clauses += [condition.comparison(voice, denied)] if condition.bounds else []
        open_words = [w for w in condition.words(CONDITIONS) if w.settled(voice.setting) is None]
        clauses += [word.text(voice, denied) for word in open_words]
    return (" or " if denied else " and ").join(clauses)


def compile_conditions(build: Build, conditions: Conditions) -> Holds:
    return all_of([condition.compile_test(build) for condition in many(conditions)])


class Step(Keyword):
    """One thing that an ability does."""

    reads = Reads.ANYTHING
    remembers: ClassVar[bool] = False  # it leaves `those` or a roll for later steps
    ends_game: ClassVar[bool] = False

    def check(self, scope: Scope) -> Scope:
        """Report what is wrong, and give what the steps after it can refer to."""
        return scope

    def is_idle(self, setting: Setting) -> bool:
        """Whether the mode leaves it nothing to do, so that the card is read without it."""
        return False

    def text(self, voice: Voice) -> str:
        """A whole clause, as an order to the player."""
        raise NotImplementedError

    def after(self, voice: Voice) -> Voice:
        """The voice of the steps that follow it."""
        return voice

    def compile(self, build: Build) -> Effect:
        raise NotImplementedError


STEPS = Family[Step]("step")
AnyStep = Annotated[Step, STEPS.by_key()]
Steps = Annotated[tuple[AnyStep, ...], Field(min_length=1)]


class Ability(Keyword):
    """One ability of a card, a pilot or a house rule."""

    def check(self, scope: Scope) -> None:
        raise NotImplementedError

    def text(self, voice: Voice) -> str:
        """A sentence without its capital and full stop. Empty if the mode leaves it nothing."""
        raise NotImplementedError

    def compile(self, build: Build, index: int) -> None:
        """Add it to the definition that is being built."""
        raise NotImplementedError


ABILITIES = Family[Ability]("ability")
AnyAbility = Annotated[Ability, ABILITIES.by_key()]
