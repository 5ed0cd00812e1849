"""Lists of steps, and the pieces that simple steps are made of."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, Field, StrictBool, model_validator

from ...engine.abilities import Context, Effect
from ...engine.stack import WORK_PER_STEP, spend
from ...engine.state import State
from ..base.clauses import Clause, Form, led
from ..base.english import acts
from ..base.grammar import Extent, Holds, Step
from ..base.setting import Build, ModeSetting, Scope, Voice
from ..base.word import Reads, reads_of, words_in
from ..nouns.players import Robot, Someone
from ..nouns.zones import Zone

Run = Callable[[State, Context], None]
Yes = Annotated[StrictBool, Field(json_schema_extra={"const": True})]


class BareStep(Step):
    """A step that needs no value, and so may be written as its word alone."""

    bare: ClassVar[bool] = True

    @model_validator(mode="before")
    @classmethod
    def _from_word(cls, value: Any) -> Any:
        if value == {cls.spelling: False}:
            raise ValueError(f"'{cls.spelling}: false' would do nothing. Leave the step out.")
        return {cls.spelling: True} if value == cls.spelling else value

    @classmethod
    def __get_pydantic_json_schema__(cls, core_schema: Any, handler: Any) -> Any:
        return {"anyOf": [{"const": cls.spelling}, handler(core_schema)]}


class SimpleEffect(Effect):
    """An effect made of plain functions. Unless it is told otherwise, it can always act."""

    def __init__(self, run: Run, can_act: Holds | None = None) -> None:
        self._run, self._can_act = run, can_act

    def run(self, s: State, ctx: Context) -> None:
        self._run(s, ctx)

    def can_act(self, s: State, ctx: Context) -> bool:
        spend(s, 1, ctx.ability)
        return not self._can_act or self._can_act(s, ctx)


NOTHING = SimpleEffect(lambda s, ctx: None, lambda s, ctx: False)


class Series(Effect):
    """Several steps. Each waits for all that the one before sets off."""

    def __init__(self, effects: Sequence[Effect], foresees: bool) -> None:
        self.first, self.effects = effects[0], effects
        self.later = [effect.run for effect in effects[:0:-1]]
        self.foresees = foresees  # a step reads what an earlier one is yet to pick or roll

    def can_act(self, s: State, ctx: Context) -> bool:
        spend(s, WORK_PER_STEP, ctx.ability)
        return self.foresees or any(effect.can_act(s, ctx) for effect in self.effects)

    def can_act_in_full(self, s: State, ctx: Context) -> bool:
        return self.first.can_act_in_full(s, ctx)

    def run(self, s: State, ctx: Context) -> None:
        s.stack += [(run, (ctx,)) for run in self.later]
        self.first.run(s, ctx)

    def run_in_full(self, s: State, ctx: Context) -> None:
        s.stack += [(run, (ctx,)) for run in self.later]
        self.first.run_in_full(s, ctx)

    def spends_own(self, s: State, ctx: Context, player: int) -> bool:
        return self.first.spends_own(s, ctx, player)

    def rehearse(self, trial: State, ctx: Context) -> None:
        self.first.rehearse(trial, ctx)


class Offer:
    """Steps that a player may choose to take, as under `use_when` and `one_of`.

    The first must be able to do something. If it spends the player's own counters or hand, and
    more steps follow, then it is their price and must be done in full.
    """

    def __init__(self, build: Build, steps: Sequence[Step]) -> None:
        self.steps = compile_steps(build, in_this_mode(build.setting, steps))
        self.first = self.steps.first if isinstance(self.steps, Series) else self.steps

    def _has_price(self, s: State, ctx: Context) -> bool:
        return self.first is not self.steps and self.first.spends_own(s, ctx, ctx.chooser)

    def is_open(self, s: State, ctx: Context) -> bool:
        if self._has_price(s, ctx):
            return self.first.can_act_in_full(s, ctx)
        return self.first.can_act(s, ctx)

    def take(self, s: State, ctx: Context) -> None:
        if self._has_price(s, ctx):
            self.steps.run_in_full(s, ctx)
        else:
            self.steps.run(s, ctx)


def can_pay_each(s: State, effect: Effect, rounds: Iterable[Context]) -> bool:
    """Whether an effect can be done in full in each round, with what the earlier ones leave."""
    spend(s, len(s.at) // 10)
    trial = s.copy()
    for ctx in rounds:
        spend(trial, WORK_PER_STEP, ctx.ability)
        if not effect.can_act_in_full(trial, ctx):
            return False
        effect.rehearse(trial, ctx)
    return True


def compile_steps(build: Build, steps: Sequence[Step]) -> Effect:
    effects = [step.compile(build) for step in steps]
    if len(effects) < 2:
        return effects[0] if effects else NOTHING
    remembering = [
        any(isinstance(w, Step) and w.remembers for w in words_in(step)) for step in steps
    ]
    later = steps[remembering.index(True) + 1 :] if any(remembering) else ()
    return Series(effects, Reads.MEMORY in reads_of(tuple(later)))


def in_this_mode(setting: ModeSetting, steps: Sequence[Step]) -> Sequence[Step]:
    """The steps from the first that the mode leaves something to do."""
    return next((steps[n:] for n, step in enumerate(steps) if not step.is_idle(setting)), steps)


def check_steps(scope: Scope, steps: Sequence[Step]) -> Scope:
    """Check each step, and give what the steps after them can refer to."""
    for index, step in enumerate(steps):
        if index and steps[index - 1].ends_game:
            scope.at(index).never("the step before it ends the game")
        scope = then(scope, step.check(scope.at(index)))
    return scope


def then(scope: Scope, *branches: Scope) -> Scope:
    """A spot, with whatever any of these branches may have picked or rolled."""
    picked = [
        branch.those for branch in branches if branch.those and branch.those is not scope.those
    ]
    those = max(picked, key=lambda one: one.weapons_seen, default=scope.those)
    guesses = tuple({name: None for one in (scope, *branches) for name in one.guesses})
    highest_roll = max(one.highest_roll for one in (scope, *branches))
    return scope.at(those=those, highest_roll=highest_roll, guesses=guesses)


def are_idle(setting: ModeSetting, steps: Sequence[Step]) -> bool:
    return all(step.is_idle(setting) for step in steps)


def clauses_of(voice: Voice, steps: Sequence[Step]) -> list[Clause]:
    """The clauses of those steps that do something in this mode."""
    return [clause for clauses in _clauses_by_step(voice, steps) for clause in clauses]


def extent_of(voice: Voice, steps: Sequence[Step]) -> Extent:
    """How the first of some steps can fall short."""
    return in_this_mode(voice.setting, steps)[0].extent(voice) if steps else Extent.ONE


def clauses_on_offer(voice: Voice, steps: Sequence[Step], *, in_full: bool = False) -> list[Clause]:
    """The clauses of steps that can be taken only if the first can, perhaps only `in_full`."""
    first, *later = _clauses_by_step(voice, steps) or [[]]
    rest, extent = [clause for clauses in later for clause in clauses], extent_of(voice, steps)
    if not first:
        return []
    if not rest or extent in Extent.PREPARES:
        return first + rest
    price, gain = first[0], rest[0]
    is_order = len(first) == 1 and price.form is Form.ORDER
    is_yours = not (price.lead or price.closes)
    if Extent.PRICE in extent and is_order and gain.form is Form.ORDER and is_yours:
        return [replace(gain, text=f"{price.text} to {gain.text}"), *rest[1:]]
    if Extent.PRICE in extent and not is_order:
        terms = "if that is paid in full"
    elif Extent.PRICE in extent or (is_order and (in_full or extent is Extent.ONE)):
        terms = f"if {acts(voice.doer, 'do')}"
    else:
        terms = "if that has any effect"
    return [*first, Clause(terms, Form.SEQUEL, rest)]


def _clauses_by_step(voice: Voice, steps: Sequence[Step]) -> list[list[Clause]]:
    found: list[list[Clause]] = []
    for step in steps:
        if step.is_idle(voice.setting):
            voice = voice.but(none_picked=voice.none_picked or step.remembers)
            continue
        about_those = _begins_with_those(step)
        if about_those and voice.none_picked and step.remembers:
            found.append([])
            continue
        found.append(_clauses_once(voice.but(just_named=voice.just_named and about_those), step))
        voice = voice.but(just_named=False, none_picked=voice.none_picked and not step.remembers)
        voice = step.after(voice).but(just_named=step.names_cards)
    return found


def _begins_with_those(step: Step) -> bool:
    named = (word for word in words_in(step) if isinstance(word, Zone | Robot | Someone))
    return next(named, None) == "those"


def _clauses_once(voice: Voice, step: Step) -> list[Clause]:
    """A step may try its inner steps in several voices, which would multiply at each level."""
    worded, key = voice.setting.worded, (id(step), voice)
    if key not in worded:
        clauses = [led(clause, voice.lead) for clause in step.clauses(voice)]
        worded[key] = step, clauses  # holding the step keeps its id taken
    return worded[key][1]


def around(value: object, step: object) -> tuple[list[Step], Sequence[Step]]:
    """The steps of a value that lead up to one, and that one with the rest of its list."""
    parts = tuple(vars(value).values()) if isinstance(value, BaseModel) else value
    if isinstance(parts, tuple):
        for index, part in enumerate(parts):
            before, rest = ([], parts[index:]) if part is step else around(part, step)
            if rest:
                return [one for one in parts[:index] if isinstance(one, Step)] + before, rest
    return [], ()
