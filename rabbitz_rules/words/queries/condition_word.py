"""What a condition is: something true or false of the table, as under `only_if`."""

from typing import Annotated, Any

from pydantic import Field

from ..base.claims import Terms, both, either
from ..base.english import acts, listed, span
from ..base.grammar import Fits, Holds, Reckon, all_of
from ..base.setting import Build, ModeSetting, Scope, Voice
from ..base.shapes import AS_LIST, AS_MAP, Model, by_shape, key, many, needs
from ..base.word import Keyword, Lexicon, complete, late
from .amount_word import AMOUNTS, Amount, Signed, amount_text, check_amount, reckon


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

    def bounds_text(self, voice: Voice, denied: bool = False) -> str:
        """What follows `is`."""
        if ends := self.plain_bounds():
            return "not " * denied + span(*ends)
        parts = (_bound_text(voice, name, end, denied) for name, end in self.bounds.items())
        return (" or " if denied else " and ").join(parts)

    def compile_bounds(self, build: Build) -> Fits:
        """Whether a number lies within them."""

        def test(name: str, end: Reckon) -> Fits:
            compare = {"at_least": int.__ge__, "at_most": int.__le__, "exactly": int.__eq__}[name]
            return lambda s, ctx, number: compare(number, end(s, ctx))

        return all_of([test(name, reckon(build, end)) for name, end in self.bounds.items()])


def _bound_text(voice: Voice, name: str, end: int | Amount, denied: bool) -> str:
    words = {"at_least": "less than", "at_most": "greater than", "exactly": "different from"}
    other, strict = {"at_least": ("at_most", "plus"), "at_most": ("at_least", "minus")}.get(
        name, ("", "")
    )
    if isinstance(end, Amount) and end.operations == {strict: 1}:
        return f"{'no ' * denied}{words[other]} {end.word.text(voice)}"
    kept = "equal to" if name == "exactly" else f"no {words[name]}"
    return f"{words[name] if denied else kept} {amount_text(voice, end)}"


class ConditionWord(Keyword):
    """One thing that is true or false of the table."""

    def check(self, scope: Scope) -> None:
        raise NotImplementedError

    def settled(self, setting: ModeSetting) -> bool | None:
        """Whether it holds, if the mode alone decides that."""
        return None

    def text(self, voice: Voice, denied: bool) -> Terms:
        raise NotImplementedError

    def compile(self, build: Build) -> Holds:
        raise NotImplementedError


CONDITIONS = Lexicon[ConditionWord]("condition")


class Condition(Bounded, Amount):
    """Something that is true or false of the table. All the keys must hold."""

    lexicons = (AMOUNTS, CONDITIONS)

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

    def check_reach(self, scope: Scope) -> None:
        low, _ = self.plain_bounds() or (None, None)
        most = None if self.operations else self.word.most(scope)
        if low is not None and most is not None and low > most:
            scope.never(f"it needs {low}, and this number is at most {most}")

    def comparison(self, voice: Voice, denied: bool) -> Terms:
        ends = self.plain_bounds()
        if not ends and (between_players := self._between_players(voice, denied)):
            return between_players
        if not ends or (denied and None not in ends):
            return f"{self.text(voice)} is {self.bounds_text(voice, denied)}"
        low, high = ends
        if denied:
            low, high = None if high is None else high + 1, None if low is None else low - 1
        is_plain = not self.operations and min(low or 0, high or 0) >= 0
        own = is_plain and self.word.comparison(voice, low, high)
        return own or f"{self.text(voice)} is {span(low, high)}"

    def _between_players(self, voice: Voice, denied: bool) -> str:
        """As in `you have more Coin counters than every rival`, if it compares like with like."""
        (name, end), *more = self.bounds.items()
        held = None if more or self.operations else self.word.holding(voice)
        if not held or name == "exactly" or not isinstance(end, Amount):
            return ""
        above = name == "at_least"
        strict = end.operations == {"plus" if above else "minus": 1}
        if end.operations and not strict:
            return ""
        above, strict = above != denied, strict != denied
        if not (others := end.word.holders(voice, held.sort, to_beat=above)):
            return ""
        has = acts(voice.you if held.is_mine else voice.they, "have")
        if strict:
            return f"{has} {'more' if above else 'fewer'} {held.things}{held.place} than {others}"
        return (
            f"{has} at {'least' if above else 'most'} as many {held.things}{held.place} as {others}"
        )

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
            condition.check_reach(here)
        for word in condition.words(CONDITIONS):
            word.check(here.at(word.spelling))


def settled(setting: ModeSetting, conditions: Conditions | None) -> bool | None:
    """Whether the conditions hold, if the mode alone decides that."""
    parts = [word.settled(setting) for c in many(conditions) for word in c.words(CONDITIONS)]
    parts += [None for condition in many(conditions) if condition.bounds]
    return False if False in parts else None if None in parts else True


def conditions_text(voice: Voice, conditions: Conditions | None, denied: bool = False) -> Terms:
    """A clause for conditions that the mode does not settle."""
    parts = []
    for condition in many(conditions):
        parts += [condition.comparison(voice, denied)] if condition.bounds else []
        open_words = [w for w in condition.words(CONDITIONS) if w.settled(voice.setting) is None]
        parts += [word.text(voice, denied) for word in open_words]
    return either(parts) if denied else both(parts)


def compile_conditions(build: Build, conditions: Conditions) -> Holds:
    return all_of([condition.compile_test(build) for condition in many(conditions)])
