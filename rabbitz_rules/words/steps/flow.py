"""The steps that hold other steps: conditions, choices and loops."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from ...engine.abilities import Context, Effect
from ...engine.knowledge import must_ask_about
from ...engine.stack import WORK_PER_STEP, ask, decline, recall, spend
from ...engine.state import Option, Question, State
from ...engine.zones import HANDS, LETTERS
from ..base.clauses import Clause, Form, inline, offer
from ..base.english import times
from ..base.grammar import STEPS, AnyStep, Step, Steps
from ..base.setting import Build, ModeSetting, Scope, Voice
from ..base.shapes import key
from ..base.word import Reads, terms, words_in
from ..nouns.players import GROUPS, Group
from ..queries.amount_word import Amount, Tally, Unsigned, check_amount, reckon
from ..queries.condition_word import (
    Conditions,
    check_conditions,
    compile_conditions,
    conditions_text,
    settled,
)
from .picks import PickingStep
from .sequences import (
    SimpleEffect,
    are_idle,
    check_steps,
    clauses_of,
    compile_steps,
    first_of,
    in_this_mode,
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
        holds = compile_conditions(build, self.if_)
        yes, no = compile_steps(build, self.then), compile_steps(build, self.else_)
        return SimpleEffect(
            lambda s, ctx: (yes if holds(s, ctx) else no).run(s, ctx),
            lambda s, ctx: (yes if holds(s, ctx) else no).can_act(s, ctx),
        )


@STEPS.add("may")
class May(Nesting):
    """Offer steps if the first can be done in full. Failing that, or if declined, take `else`."""

    reads = Reads.NOTHING
    may: Steps = key("Steps that are offered if the first of them can be done in full.")
    else_: tuple[AnyStep, ...] = key("The steps to take otherwise.", (), alias="else")

    def check(self, scope: Scope) -> Scope:
        if isinstance(self.may[0], Repeat) and self.may[1:]:
            scope.at("may", 0).doubt(
                "One round of this is enough to accept. For a full price, use 'take' or 'add'."
            )
        return then(
            scope, check_steps(scope.at("may"), self.may), check_steps(scope.at("else"), self.else_)
        )

    def is_idle(self, setting: ModeSetting) -> bool:
        return are_idle(setting, self.may + self.else_)

    def clauses(self, voice: Voice) -> list[Clause]:
        offered, no = clauses_of(voice, self.may), steps_text(voice, self.else_)
        if not offered:
            return clauses_of(voice, self.else_)
        text = offer(offered, voice.doer, closed=bool(no))
        return [Clause(text + (no and f"; if {voice.doer} do not, {no}"), Form.FORK)]

    def compile(self, build: Build) -> Effect:
        offered, otherwise = compile_steps(build, self.may), compile_steps(build, self.else_)

        def run(s: State, ctx: Context) -> None:
            able = offered.can_act_in_full(s, ctx)
            if not (able or must_ask_about(s, ctx.ability)):
                return otherwise.run(s, ctx)
            options = [Option("accept", offered.run_in_full, (ctx,))] * able
            options.append(decline(ctx.chooser, otherwise.run, ctx))
            return ask(s, Question(ctx.chooser, "may", "accept", ctx, self), options, always=True)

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
        effects = [
            compile_steps(build, in_this_mode(build.setting, steps)) for steps in self.one_of
        ]

        def open_ones(s: State, ctx: Context, in_full: bool) -> list[Option]:
            return [
                Option(f"option {number}", effect.run_in_full if in_full else effect.run, (ctx,))
                for number, effect in enumerate(effects, 1)
                if (effect.can_act_in_full if in_full else first_of(effect).can_act)(s, ctx)
            ]

        def run(s: State, ctx: Context, in_full: bool = False) -> None:
            hidden = must_ask_about(s, ctx.ability)
            options = open_ones(s, ctx, in_full) or [decline(ctx.chooser)] * hidden
            ask(s, Question(ctx.chooser, "option", "option", ctx, self), options, always=hidden)

        return SimpleEffect(
            run,
            lambda s, ctx: bool(open_ones(s, ctx, False)),
            lambda s, ctx: bool(open_ones(s, ctx, True)),
            lambda s, ctx: run(s, ctx, True),
        )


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
        rounds, body = reckon(build, self.repeat), compile_steps(build, self.do)

        def again(s: State, ctx: Context, left: int) -> None:
            if left > 0:
                s.then(again, ctx, left - 1)
                body.run(s, ctx)

        return SimpleEffect(
            lambda s, ctx: again(s, ctx, rounds(s, ctx)),
            lambda s, ctx: rounds(s, ctx) > 0 and body.can_act(s, ctx),
            lambda s, ctx: rounds(s, ctx) > 0 and body.can_act_in_full(s, ctx),
        )


@STEPS.add("for")
class For(Step):
    """Take the steps under `do` for some players, who are `their_` and `them` there."""

    reads = Reads.NOTHING
    for_: Annotated[Group, terms(GROUPS)] = key("Which players, clockwise from me.", alias="for")
    with_least: Tally | None = key("Only the one with the least of this; I break ties.", None)
    with_most: Tally | None = key("Only the one with the most of this; I break ties.", None)
    chooser: Literal["them"] | None = key("They make the choices inside, not I.", None)
    do: Steps = key("The steps to take for each of them.")

    def check(self, scope: Scope) -> Scope:
        self.for_.check(scope.at("for"))
        if self.with_least and self.with_most:
            scope.at("with_most").refuse("Give 'with_least' or 'with_most', and only one of them.")
        for name, amount in (("with_least", self.with_least), ("with_most", self.with_most)):
            if amount and self.for_.just_one:
                scope.at(name).refuse(f"'{self.for_}' is just one player already.")
            check_amount(scope.at(name, them=True), amount)
        outer = "my_hand" if scope.chooser == "my_hand" else ""
        inner = scope.at("do", them=True, chooser="their_hand" if self.chooser else outer)
        if self.chooser and scope.those:  # they have not seen what I have
            inner = inner.at(those=replace(scope.those, weapons_seen=False))
        check_steps(inner, self.do)
        return scope

    def is_idle(self, setting: ModeSetting) -> bool:
        return self.for_.is_empty(setting) or are_idle(setting, self.do)

    def clauses(self, voice: Voice) -> list[Clause]:
        if voice.setting.alone:
            return clauses_of(voice.but(they=voice.you), self.do)
        who, inner = self.for_.text(voice), voice.but(their_choice=bool(self.chooser), they="they")
        body, amount = clauses_of(inner, self.do), self.with_least or self.with_most
        if amount:
            who = f"the {self.for_.noun} {amount.extreme(inner, bool(self.with_most))}"
        elif short := self._by_name(inner, who, body):
            return short
        picked = amount or self.for_.chosen
        if picked and not self.chooser and body[0].form is Form.ORDER:
            return [Clause(f"choose {who}"), *body]
        opening = f"choose {who}:" if picked else f"for {who},"
        return [Clause(f"{opening} {inline(body, inner.lead)}", Form.LOOP)]

    def _by_name(self, voice: Voice, who: str, body: list[Clause]) -> list[Clause]:
        """Its clauses with `who` in place of "they", if that says the same."""
        orders = all(clause.form is Form.ORDER for clause in body)
        if self.chooser:
            choice = f" of {voice.my('choice')}" * self.for_.chosen
            return [Clause(inline(body, f"{who}{choice} must "), Form.STATEMENT)] * orders
        named, mentions = clauses_of(voice.but(they=who), self.do), _mentions_of_them(self.do)
        if self.for_.just_one or (voice.setting.shared and self.for_ == "each_partner"):
            return named if mentions < 2 or named == body else []
        once = mentions == _mentions_of_them(self.do, Amount) == 1 and named != body
        plain = len(body) == 1 and (orders if self.for_.chosen else not body[0].is_open)
        return named if once and plain else []

    def compile(self, build: Build) -> Effect:
        body, amount = compile_steps(build, self.do), self.with_least or self.with_most
        rank, best = amount and amount.compile(build), max if self.with_most else min

        def candidates(s: State, ctx: Context) -> list[Context]:
            """The step's context for each player whom it may concern."""
            found = []
            for player in self.for_.players(s, ctx):
                spend(s, WORK_PER_STEP, ctx.ability)
                found.append(one := ctx.copy())
                one.them, one.memory = player, recall(s, ctx)
            if rank and found:
                ranks = [rank(s, one) for one in found]
                found = [one for one, n in zip(found, ranks, strict=True) if n == best(ranks)]
            if self.chooser:
                for one in found:
                    one.asked = one.them
            return found

        def is_open(s: State, one: Context) -> bool:
            """Whether the steps can do something to a player, as far as I may know."""
            return bool(self.chooser and one.ability.reads_hidden) or body.can_act(s, one)

        def take_turn(s: State, one: Context) -> None:
            if one.them not in s.seating.out:
                body.run(s, one)

        def run(s: State, ctx: Context) -> None:
            found = candidates(s, ctx)
            if not (self.for_.chosen or amount):
                s.stack += [(take_turn, (one,)) for one in reversed(found)]
                return
            options = [
                Option(f"pick {LETTERS[one.them]}", body.run, (one,), zone=HANDS[one.them])
                for one in found
                if is_open(s, one)
            ]
            ask(s, Question(ctx.chooser, "player", "target", ctx, self), options)

        return SimpleEffect(run, lambda s, ctx: any(is_open(s, one) for one in candidates(s, ctx)))


def _mentions_of_them(steps: Steps, but_for: type | tuple[()] = ()) -> int:
    words = words_in(steps, but_for)
    return sum(word.spelling == "them" or getattr(word, "whose", "") == "their" for word in words)
