"""What an amount is: a number read from the table, with arithmetic on it."""

from collections.abc import Callable, Hashable
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from pydantic import model_validator

from ...engine.abilities import Context
from ...engine.stack import spend
from ...engine.state import State
from ..base.claims import Terms
from ..base.english import as_object, listed, plural, some
from ..base.grammar import LARGEST, Reckon
from ..base.setting import Build, Scope, Voice
from ..base.shapes import AS_MAP, AS_NUMBER, Count, Number, by_shape, key, keys_of, needs
from ..base.word import Compound, Keyword, Lexicon, complete, late


class Holding(NamedTuple):
    """An amount that is how many of something one player has."""

    is_mine: bool
    sort: Hashable  # the same for any two players' holdings of one thing
    things: str
    place: str = ""


class AmountWord(Keyword):
    """A way to read a number from the table."""

    def check(self, scope: Scope) -> None:
        raise NotImplementedError

    def most(self, scope: Scope) -> int | None:
        """The highest that it can be, if the file alone tells."""
        return None

    def text(self, voice: Voice) -> str:
        """A noun phrase, as in `the number of cards in your hand`."""
        raise NotImplementedError

    def each(self, voice: Voice) -> str:
        """What follows `for each`, if it counts things."""
        return ""

    def extreme(self, voice: Voice, most: bool) -> str:
        """The player who has most of it, or least, if it has a phrase: `with the fewest cards`."""
        return ""

    def comparison(self, voice: Voice, low: int | None, high: int | None) -> Terms:
        """A clause of its own for lying within plain bounds, if it has one."""
        return ""

    def holding(self, voice: Voice) -> Holding | None:
        return None

    def holders(self, voice: Voice, sort: Hashable, to_beat: bool) -> str:
        """Whose holdings of a sort it stands for, when they are to be beaten or undercut."""
        held = self.holding(voice)
        if not held or held.sort != sort:
            return ""
        return voice.you if held.is_mine else as_object(voice.they)

    def compile(self, build: Build) -> Reckon:
        raise NotImplementedError


AMOUNTS = Lexicon[AmountWord]("amount")
_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "times": lambda number, other: number * other,
    "divided_by": lambda number, other: number // other if other else 0,
    "plus": lambda number, other: number + other,
    "minus": lambda number, other: number - other,
    "capped_at": min,
    "raised_to": max,
}
_SPOKEN = {"times": "multiplied by", "divided_by": "divided by", "plus": "plus", "minus": "minus"}


class Amount(Compound):
    """A number read from the table, and arithmetic on it, done in the order of these keys."""

    lexicons: ClassVar[tuple[Lexicon[Any], ...]] = (AMOUNTS,)
    times: "Signed | None" = key("Multiply by this.", None)
    divided_by: "Signed | None" = key("Divide by this, rounding down. By zero it gives 0.", None)
    plus: "Signed | None" = key("Add this.", None)
    minus: "Signed | None" = key("Subtract this.", None)
    capped_at: "Signed | None" = key("Go no higher than this.", None)
    raised_to: "Signed | None" = key("Go no lower than this.", None)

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
        for name, field in type(words[0]).model_fields.items():
            if field.is_required() and getattr(self, name) is None:
                raise ValueError(f"'{name}' is missing. {field.description}")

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
        """Read from left to right, it gives the operations in their order."""
        text, pause = self.word.text(voice), " "
        low, high = self.raised_to, self.capped_at
        in_range = isinstance(low, int) and isinstance(high, int) and low <= high
        for name, operand in self.operations.items():
            other, is_sum = amount_text(voice, operand), _has_operations(operand)
            other = f"the result of {other}" if is_sum else other
            if name == "times" and operand == 2:
                text = f"twice {text}"
            elif name == "capped_at":
                text += f", from {low} to {high}" if in_range else f", but at most {other}"
            elif name == "raised_to":
                but = "but" if high is None else "and after that"
                text += "" if in_range else f", {but} at least {other}"
            else:
                text += f"{pause}{_SPOKEN[name]} {other}{', rounded down' * (name == 'divided_by')}"
            pause = ", all " if is_sum else ", "
        return text

    def rate(self, voice: Voice) -> tuple[int, str] | None:
        """How much it comes to for each of what, if it can be put that way."""
        factor, each = self.operations.get("times", 1), self.word.each(voice)
        plain = self.operations.keys() <= {"times"}
        return (factor, each) if each and plain and isinstance(factor, int) and factor else None

    def extreme(self, voice: Voice, most: bool) -> str:
        own = "" if self.operations else self.word.extreme(voice, most)
        return own or f"for whom {self.text(voice)} is {'highest' if most else 'lowest'}"

    def compile(self, build: Build) -> Reckon:
        read = self.word.compile(build)
        steps = [(_OPERATIONS[name], reckon(build, n)) for name, n in self.operations.items()]

        def calculate(s: State, ctx: Context) -> int:
            spend(s, len(steps), ctx.ability)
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


def _has_operations(value: int | Amount) -> bool:
    return isinstance(value, Amount) and bool(value.operations)


def check_amount(scope: Scope, value: object) -> None:
    if isinstance(value, Amount):
        value.check(scope)


def amount_text(voice: Voice, value: int | Amount) -> str:
    return str(value) if isinstance(value, int) else value.text(voice)


def signed(value: int | Amount) -> tuple[bool, int | Amount]:
    """Whether an amount plainly takes away, and how much it takes or adds."""
    if isinstance(value, int):
        return value < 0, abs(value)
    if isinstance(value.times, int) and value.times < 0 and len(value.operations) == 1:
        return True, value.model_copy(update={"times": None if value.times == -1 else -value.times})
    return False, value


def quantity(voice: Voice, value: int | Amount, noun: str) -> tuple[str, str]:
    """Some things, and a phrase that ends their clause: `a card` and ` for each player`."""
    if isinstance(value, int):
        return some(value, noun), ""
    if (rate := value.rate(voice)) and rate[0] > 0:
        return some(rate[0], noun), f" for each {rate[1]}"
    return f"a number of {plural(noun)}", f" equal to {value.text(voice)}"


def reckon(build: Build, value: int | Amount) -> Reckon:
    return (lambda s, ctx: value) if isinstance(value, int) else value.compile(build)
