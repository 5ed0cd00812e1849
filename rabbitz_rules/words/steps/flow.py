"""The steps that hold other steps: `if`, `may`, `one_of` and `repeat`."""

import itertools
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from ...engine.abilities import Context, Effect
from ...engine.knowledge import must_ask_about
from ...engine.stack import WORK_PER_STEP, ask, decline, spend
from ...engine.state import Option, Question, State
from ..base.clauses import Clause, Form, inline, offer
from ..base.english import acts, times
from ..base.grammar import STEPS, AnyStep, Step, Steps
from ..base.setting import Build, ModeSetting, Scope, Voice
from ..base.shapes import key
from ..base.word import Reads, words_in
from ..queries.amount_word import Unsigned, check_amount, reckon
from ..queries.condition_word import (
    Conditions,
    check_conditions,
    compile_conditions,
    conditions_text,
    settled,
)
from .picks import PickingStep
from .sequences import (
    Offer,
    Run,
    SimpleEffect,
    are_idle,
    can_pay_each,
    check_steps,
    clauses_of,
    compile_steps,
    steps_text,
    then,
)


class Nesting(Step):
    """A step whose inner steps may leave a new `those`."""

    def after(self, voice: Voice) -> Voice:
        if any(isinstance(word, PickingStep) for word in words_in(self)):
            those = "the cards last picked"
            return voice.beside_others().but(those=those, just_one=False, those_kind=None)
        return voice


@STEPS.add("if")
class If(Nesting):
    """Take the steps under `then` if a condition holds, and otherwise those under `else`."""

    reads = Reads.NOTHING
    if_: Conditions = key("A condition, or a list that must all hold.", alias="if")
    then: Steps = key("The steps to take if it holds.")
    else_: tuple[AnyStep, ...] = key("The steps to take if it does not.", (), alias="else")

    def check(self, scope: Scope) -> Scope:
        check_conditions(scope.at("if"), self.if_)
        return then(
            scope,
            check_steps(scope.at("then"), self.then),
            check_steps(scope.at("else"), self.else_),
        )

    def is_idle(self, setting: ModeSetting) -> bool:
        branches = {True: self.then, False: self.else_, None: self.then + self.else_}
        return are_idle(setting, branches[settled(setting, self.if_)])

    def clauses(self, voice: Voice) -> list[Clause]:
        if (holds := settled(voice.setting, self.if_)) is not None:
            return clauses_of(voice, self.then if holds else self.else_)
        guard, no = conditions_text(voice, self.if_), steps_text(voice, self.else_)
        yes = steps_text(voice, self.then, closed=bool(no))
        text = f"if {guard}, {yes}{no and f'; otherwise, {no}'}" if yes else f"unless {guard}, {no}"
        return [Clause(text, Form.FORK)]

    def compile(self, build: Build) -> Effect:
        return _Branching(self, build)


class _Branching(Effect):
    """It is whichever branch its condition chooses."""

    def __init__(self, step: If, build: Build) -> None:
        self.holds = compile_conditions(build, step.if_)
        self.yes, self.no = compile_steps(build, step.then), compile_steps(build, step.else_)

    def _branch(self, s: State, ctx: Context) -> Effect:
        spend(s, 1, ctx.ability)
        return self.yes if self.holds(s, ctx) else self.no

    def can_act(self, s: State, ctx: Context) -> bool:
        return self._branch(s, ctx).can_act(s, ctx)

    def run(self, s: State, ctx: Context) -> None:
        self._branch(s, ctx).run(s, ctx)

    def can_act_in_full(self, s: State, ctx: Context) -> bool:
        return self._branch(s, ctx).can_act_in_full(s, ctx)

    def run_in_full(self, s: State, ctx: Context) -> None:
        self._branch(s, ctx).run_in_full(s, ctx)

    def spends_own(self, s: State, ctx: Context, player: int) -> bool:
        return self._branch(s, ctx).spends_own(s, ctx, player)

    def rehearse(self, trial: State, ctx: Context) -> None:
        self._branch(trial, ctx).rehearse(trial, ctx)


@STEPS.add("may")
class May(Nesting):
    """Offer steps if the first can be done in full. Failing that, or if declined, take `else`."""

    reads = Reads.NOTHING
    may: Steps = key("Steps that are offered if the first of them can be done in full.")
    else_: tuple[AnyStep, ...] = key("The steps to take otherwise.", (), alias="else")
    chooser: Literal["them"] | None = key("They accept or decline; other choices stay mine.", None)

    def check(self, scope: Scope) -> Scope:
        if self.chooser:
            scope.at("chooser").need_them("chooser: them")
        return then(
            scope, check_steps(scope.at("may"), self.may), check_steps(scope.at("else"), self.else_)
        )

    def is_idle(self, setting: ModeSetting) -> bool:
        return are_idle(setting, self.may + self.else_)

    def clauses(self, voice: Voice) -> list[Clause]:
        offered, no = clauses_of(voice, self.may), steps_text(voice, self.else_)
        if not offered:
            return clauses_of(voice, self.else_)
        if self.chooser:
            agree = (
                f"if {acts(voice.they, 'agree')}, {steps_text(voice, self.may, closed=bool(no))}"
            )
            return [Clause(agree + (no and f"; otherwise, {no}"), Form.FORK)]
        text = offer(offered, voice.doer, closed=bool(no))
        return [Clause(text + (no and f"; if {voice.doer} do not, {no}"), Form.FORK)]

    def compile(self, build: Build) -> Effect:
        offered, otherwise = compile_steps(build, self.may), compile_steps(build, self.else_)

        def run(s: State, ctx: Context) -> None:
            able = offered.can_act_in_full(s, ctx)
            if not (able or must_ask_about(s, ctx.ability)):
                return otherwise.run(s, ctx)
            options = [Option("accept", offered.run_in_full, (ctx,))] * able
            player = ctx.them if self.chooser else ctx.chooser
            options.append(decline(player, otherwise.run, ctx))
            return ask(s, Question(player, "may", "accept", ctx, self), options, always=True)

        return SimpleEffect(
            run, lambda s, ctx: offered.can_act_in_full(s, ctx) or otherwise.can_act(s, ctx)
        )


@STEPS.add("one_of")
class OneOf(Nesting):
    """The player takes one of these lists of steps, if its first step can do something."""

    reads = Reads.NOTHING
    one_of: Annotated[tuple[Steps, ...], Field(min_length=1)] = key(
        "Lists of steps, of which the player takes one. The move is 'option 2'."
    )

    def check(self, scope: Scope) -> Scope:
        return then(
            scope, *(check_steps(*option) for option in scope.at("one_of").each(self.one_of))
        )

    def is_idle(self, setting: ModeSetting) -> bool:
        return all(are_idle(setting, steps) for steps in self.one_of)

    def clauses(self, voice: Voice) -> list[Clause]:
        """The options keep the numbers that their moves have."""
        every = enumerate((clauses_of(voice, steps) for steps in self.one_of), 1)
        options = {number: clauses for number, clauses in every if clauses}
        if len(options) == 1:
            return options.popitem()[1]
        texts = [f"({number}) {inline(clauses)}" for number, clauses in options.items()]
        return [Clause(f"{voice.lead}choose one: {'; or '.join(texts)}", Form.LOOP)]

    def compile(self, build: Build) -> Effect:
        return _Choice(self, build)


class _Choice(Effect):
    def __init__(self, step: OneOf, build: Build) -> None:
        self.step, self.offers = step, [Offer(build, steps) for steps in step.one_of]

    def _options(self, s: State, ctx: Context, in_full: bool) -> list[Option]:
        spend(s, 1, ctx.ability)
        options = []
        for number, one in enumerate(self.offers, 1):
            is_open = one.steps.can_act_in_full if in_full else one.is_open
            if is_open(s, ctx):
                take = one.steps.run_in_full if in_full else one.take
                options.append(Option(f"option {number}", take, (ctx,)))
        return options

    def _ask(self, s: State, ctx: Context, options: list[Option]) -> None:
        always = must_ask_about(s, ctx.ability)
        if always and not options:
            options = [decline(ctx.chooser)]
        ask(s, Question(ctx.chooser, "option", "option", ctx, self.step), options, always)

    def can_act(self, s: State, ctx: Context) -> bool:
        return bool(self._options(s, ctx, False))

    def run(self, s: State, ctx: Context) -> None:
        self._ask(s, ctx, self._options(s, ctx, False))

    def can_act_in_full(self, s: State, ctx: Context) -> bool:
        return bool(self._options(s, ctx, True))

    def run_in_full(self, s: State, ctx: Context) -> None:
        self._ask(s, ctx, self._options(s, ctx, True))

    def spends_own(self, s: State, ctx: Context, player: int) -> bool:
        return any(one.first.spends_own(s, ctx, player) for one in self.offers)

    def rehearse(self, trial: State, ctx: Context) -> None:
        for one in self.offers:
            if one.first.can_act_in_full(trial, ctx):
                return one.first.rehearse(trial, ctx)
        return None


@STEPS.add("repeat")
class Repeat(Nesting):
    """Take the steps under `do` this many times. The amount is read once, before the first."""

    reads = Reads.NOTHING
    repeat: Unsigned = key("How many times.")
    do: Steps = key("The steps to take each time.")

    def check(self, scope: Scope) -> Scope:
        check_amount(scope.at("repeat"), self.repeat)
        if self.repeat == 0:
            scope.at("repeat").never("it is repeated 0 times")
        return then(scope, check_steps(scope.at("do"), self.do))

    def is_idle(self, setting: ModeSetting) -> bool:
        return self.repeat == 0 or are_idle(setting, self.do)

    def clauses(self, voice: Voice) -> list[Clause]:
        number, body = self.repeat, inline(clauses_of(voice, self.do))
        if isinstance(number, int):
            often = times(number)
        elif (rate := number.rate(voice)) and rate[0] > 0:
            often = f"{times(rate[0])} for each {rate[1]}"
        else:
            often = f"a number of times equal to {number.text(voice)}"
        return [Clause(f"{voice.lead}do this {often}: {body}", Form.LOOP)]

    def compile(self, build: Build) -> Effect:
        return _Repeating(self, build)


class _Repeating(Effect):
    def __init__(self, step: Repeat, build: Build) -> None:
        self.times, self.body = reckon(build, step.repeat), compile_steps(build, step.do)

    def _rounds(self, s: State, ctx: Context) -> Iterator[Context]:
        return itertools.repeat(ctx, self.times(s, ctx))

    def _again(self, s: State, ctx: Context, run: Run, left: int) -> None:
        if left > 0:
            s.then(self._again, ctx, run, left - 1)
            run(s, ctx)

    def can_act(self, s: State, ctx: Context) -> bool:
        spend(s, 1, ctx.ability)
        return self.times(s, ctx) > 0 and self.body.can_act(s, ctx)

    def run(self, s: State, ctx: Context) -> None:
        self._again(s, ctx, self.body.run, self.times(s, ctx))

    def can_act_in_full(self, s: State, ctx: Context) -> bool:
        return self.times(s, ctx) > 0 and can_pay_each(s, self.body, self._rounds(s, ctx))

    def run_in_full(self, s: State, ctx: Context) -> None:
        self._again(s, ctx, self.body.run_in_full, self.times(s, ctx))

    def spends_own(self, s: State, ctx: Context, player: int) -> bool:
        return self.body.spends_own(s, ctx, player)

    def rehearse(self, trial: State, ctx: Context) -> None:
        for _ in self._rounds(trial, ctx):
            spend(trial, WORK_PER_STEP, ctx.ability)
            self.body.rehearse(trial, ctx)
