"""The steps that hold other steps: `if`, `may`, `one_of` and `repeat`."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from pydantic import Field

from ...engine.abilities import Context, Effect
from ...engine.knowledge import must_ask_about
from ...engine.stack import WORK_PER_STEP, ask, decline, spend
from ...engine.state import Option, Question, State
from ..base.clauses import Clause, Form, choice, offer, sentences
from ..base.english import acts, times
from ..base.grammar import STEPS, Ability, AnyStep, Extent, Step, Steps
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
from .options import with_a_blank
from .picks import PickingStep
from .sequences import (
    Offer,
    Run,
    SimpleEffect,
    are_idle,
    can_pay_each,
    check_steps,
    clauses_of,
    clauses_on_offer,
    compile_steps,
    extent_of,
    then,
)
from .swap import Swap


class Nesting(Step):
    """A step whose inner steps may leave a new `those`."""

    def branches(self, setting: ModeSetting) -> Sequence[Sequence[Step]]:
        """The lists of steps that it may take in a mode."""
        raise NotImplementedError

    def is_idle(self, setting: ModeSetting) -> bool:
        return all(are_idle(setting, steps) for steps in self.branches(setting))

    def extent(self, voice: Voice) -> Extent:
        branches = self.branches(voice.setting)
        extents = {extent_of(voice, steps) for steps in branches}
        if any(Extent.PRICE in extent for extent in extents):
            return Extent.PRICE | Extent.COUNTED
        if [len(steps) for steps in branches] == [1]:
            return extents.pop()
        return Extent.SURE if all(one in Extent.PREPARES for one in extents) else Extent.SOME

    def after(self, voice: Voice) -> Voice:
        steps = tuple(map(tuple, self.branches(voice.setting)))
        if any(isinstance(word, PickingStep | Swap) for word in words_in(steps, Ability)):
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

    def branches(self, setting: ModeSetting) -> Sequence[Sequence[Step]]:
        ways = {True: [self.then], False: [self.else_], None: [self.then, self.else_]}
        return ways[settled(setting, self.if_)]

    def clauses(self, voice: Voice) -> list[Clause]:
        if (holds := settled(voice.setting, self.if_)) is not None:
            return clauses_of(voice, self.then if holds else self.else_)
        guard = conditions_text(voice, self.if_)
        yes, no = clauses_of(voice, self.then), clauses_of(voice, self.else_)
        if not yes:
            return [Clause(f"unless {guard}", Form.FORK, no)] if no else []
        return [Clause(f"if {guard}", Form.FORK, yes), *_failing_that("otherwise", no)]

    def compile(self, build: Build) -> Effect:
        return _Branching(self, build)


def _failing_that(words: str, body: list[Clause]) -> list[Clause]:
    return [Clause(words, Form.ELSE, body)] if body else []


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
        if isinstance(first := self.may[0], PickingStep):
            zone, take = first.cards.from_, first.cards.take
            if zone.single and isinstance(take, int) and take > 1:
                scope.at("may", 0, first.spelling, "take").never(
                    f"an offer must be done in full, and '{zone}' is one card. Leave 'take' out"
                )
        return then(
            scope, check_steps(scope.at("may"), self.may), check_steps(scope.at("else"), self.else_)
        )

    def branches(self, setting: ModeSetting) -> Sequence[Sequence[Step]]:
        return [self.may, self.else_]

    def extent(self, voice: Voice) -> Extent:
        """The steps after it are taken whatever the answer."""
        return Extent.SURE

    def clauses(self, voice: Voice) -> list[Clause]:
        offered, no = clauses_on_offer(voice, self.may, in_full=True), clauses_of(voice, self.else_)
        if not offered or self.may[0].is_idle(voice.setting):  # so it is never offered
            return no
        if self.chooser and not voice.their_choice and voice.they != voice.doer:
            agreed = Clause(f"if {acts(voice.they, 'agree')}", Form.FORK, offered)
            return [agreed, *_failing_that("otherwise", no)]
        return offer(offered, voice.doer) + _failing_that(f"if {acts(voice.doer, 'do')} not", no)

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

    def branches(self, setting: ModeSetting) -> Sequence[tuple[Step, ...]]:
        return [steps for steps in self.one_of if not are_idle(setting, steps)]

    def is_idle(self, setting: ModeSetting) -> bool:
        return not self.branches(setting)

    def clauses(self, voice: Voice) -> list[Clause]:
        branches = self.branches(voice.setting)
        options = [option for steps in branches if (option := clauses_on_offer(voice, steps))]
        if len(options) < 2:
            return options[0] if options else []
        ways = [[choice(options, voice.lead)]]
        if shared := with_a_blank(voice, branches):
            ways.append(
                [Clause(f"choose {shared[0]}", closes=True), *clauses_on_offer(voice, shared[1])]
            )
        return min(ways, key=lambda clauses: len(sentences(clauses)))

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

    def branches(self, setting: ModeSetting) -> Sequence[Sequence[Step]]:
        return [self.do] if self.repeat != 0 else []

    def clauses(self, voice: Voice) -> list[Clause]:
        number, body = self.repeat, clauses_of(voice, self.do)
        if number == 1 or not body:
            return body
        if isinstance(number, int):
            often = times(number)
        elif (rate := number.rate(voice)) and rate[0] > 0:
            often = f"{times(rate[0])} for each {rate[1]}"
        else:
            often = f"a number of times equal to {number.text(voice)}"
        return [Clause(f"{voice.lead}do this {often}", Form.HEADING, body)]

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
