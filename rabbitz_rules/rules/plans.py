"""A card's plan: lines that tell bots how to play it. The rules of the game never read them."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple, Self, get_args

from pydantic import AfterValidator, Field, StrictStr, WithJsonSchema, model_validator

from ..engine import abilities as engine
from ..engine.state import State
from ..errors import suggest
from ..words.abilities.triggered import UseWhen, When
from ..words.base.grammar import Ability, Holds, all_of
from ..words.base.setting import Build, Scope
from ..words.base.shapes import Model, key, needs
from ..words.base.word import words_in
from ..words.queries.condition_word import Conditions, check_conditions, compile_conditions
from ..words.queries.triggers import TRIGGERS
from ..words.steps.flow import May, OneOf

Ordinary = Literal["attack", "super_attack", "weapon_attack", "charge", "pass"]
ORDINARY: tuple[str, ...] = get_args(Ordinary)
_KINDS = ("use", "set_off", "hit", "accept", *ORDINARY)
_OPTION = "option [1-9][0-9]?"


def _known(moves: str) -> str:
    if moves not in _KINDS and not re.fullmatch(_OPTION, moves):
        hint = suggest(moves, [*_KINDS, "option 1"])
        raise ValueError(f"'{moves}' is not a kind of move. {hint}")
    return moves


Moves = Annotated[
    StrictStr,
    AfterValidator(_known),
    WithJsonSchema(
        {"anyOf": [{"enum": [*_KINDS, "option 1"]}, {"type": "string", "pattern": f"^{_OPTION}$"}]}
    ),
]


class Habit(Model):
    """One line of a plan. Each line narrows the moves that the lines above it have left."""

    model_config = needs("always", "never", only_one=True)
    always: Moves | None = key("Make such a move whenever there is one.", None)
    never: Moves | None = key("Make no such move while there is any other.", None)
    ability: Annotated[int, Field(strict=True, ge=1)] | None = key(
        "For 'use', 'set_off', 'accept' and 'option': only in this ability, counted from 1.", None
    )
    only_if: Conditions | None = key("The line counts only while this holds.", None)
    unless: Conditions | None = key("The line does not count while this holds.", None)

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if (self.always is None) == (self.never is None):
            raise ValueError("A line of a plan needs 'always' or 'never', and only one of them.")
        if self.ability and self.moves in ("hit", *ORDINARY):
            raise ValueError(f"'ability' does not go with '{self.moves}'.")
        return self

    @property
    def moves(self) -> str:
        """The kind of move that it is about."""
        return self.always or self.never or ""

    def check(self, scope: Scope, abilities: Sequence[Ability], armed: bool) -> None:
        scope = scope.at(trigger="action", in_attack=False)
        check_conditions(scope.at("only_if"), self.only_if)
        check_conditions(scope.at("unless"), self.unless)
        if self.ability and self.ability > len(abilities):
            return scope.at("ability").refuse(f"The card has no ability {self.ability}.")
        meant = abilities[self.ability - 1 : self.ability] if self.ability else abilities
        possible = {*ORDINARY, *(moves for ability in meant for moves in choices_in(ability))}
        if scope.family == "rabbits":
            possible.add("hit")
        if armed and not self.ability:
            possible.add("use")
        if self.moves not in possible:
            what = f"Ability {self.ability}" if self.ability else "The card"
            scope.doubt(f"{what} never offers the move '{self.moves}', so this line does nothing.")
        return None


Plan = tuple[Habit, ...]


def choices_in(ability: Ability) -> list[str]:
    """The kinds of move that an ability can offer."""
    found = []
    for word in words_in(ability):
        if isinstance(word, UseWhen):
            found.append("use")
        elif isinstance(word, When):
            found.append("set_off")
        elif isinstance(word, May):
            found.append("accept")
        elif isinstance(word, OneOf):
            found += [f"option {number}" for number, _ in enumerate(word.one_of, 1)]
    return list(dict.fromkeys(found))


class CompiledHabit(NamedTuple):
    """A line of a plan, ready to be followed."""

    written: Habit
    counts: Holds  # whether its conditions are met
    reader: engine.Ability  # what reads the table for it, as an ability of the card would
    within: tuple[object, ...]  # the abilities that it is about, with those that they grant


def compile_plan(
    build: Build, abilities: Sequence[Ability], plan: Plan
) -> tuple[CompiledHabit, ...]:
    """`build` must be for a stand-in of the card, which gains abilities that nothing fires."""
    compiled = []
    for index, habit in enumerate(plan):
        tests: list[Holds] = []
        if habit.only_if:
            tests.append(compile_conditions(build, habit.only_if))
        if habit.unless:
            tests.append(_denied(compile_conditions(build, habit.unless)))
        reader = When.model_construct(trigger=TRIGGERS.term("action"), do=())
        meant = abilities[habit.ability - 1 : habit.ability] if habit.ability else abilities
        within = tuple(word for word in words_in(tuple(meant)) if isinstance(word, Ability))
        compiled.append(
            CompiledHabit(habit, all_of(tests), reader.as_ability(build, index), within)
        )
    return tuple(compiled)


def _denied(holds: Holds) -> Holds:
    def fails(s: State, ctx: engine.Context) -> bool:
        return not holds(s, ctx)

    return fails
