"""The step `for`, which takes steps for some players."""

from dataclasses import replace
from typing import Annotated, Literal

from ...engine.abilities import Context, Effect
from ...engine.stack import WORK_PER_STEP, ask, recall, spend
from ...engine.state import Option, Question, State
from ...engine.zones import HANDS, LETTERS
from ..base.clauses import Clause, Form, run_on
from ..base.grammar import STEPS, Extent, Holds, Step, Steps
from ..base.setting import Build, ModeSetting, Scope, Voice
from ..base.shapes import key
from ..base.word import Reads, Word, terms, words_in
from ..nouns.piles import Pile
from ..nouns.players import GROUPS, Group
from ..queries.amount_word import Amount, Tally, check_amount
from .sequences import (
    Run,
    are_idle,
    can_pay_each,
    check_steps,
    clauses_of,
    compile_steps,
    extent_of,
)


@STEPS.add("for")
class For(Step):
    """Take the steps under `do` for some players, who are `their_` and `them` there."""

    reads = Reads.NOTHING
    for_: Annotated[Group, terms(GROUPS)] = key(
        "Which players, in turn order from me.", alias="for"
    )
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

    def _speaking(self, voice: Voice) -> Voice:
        """The voice of its steps. Whoever chose around it goes on choosing, unless they do."""
        if voice.setting.alone:
            return voice.but(they=voice.you)
        if self._keeps_they(voice):
            return voice.but(their_choice=False, they="that player", chooser="they")
        is_they = voice.their_choice or voice.chooser == "they"
        outer = "the player who is choosing" if is_they else voice.chooser
        return voice.but(their_choice=bool(self.chooser), they="they", chooser=outer, in_loop=True)

    def _keeps_they(self, voice: Voice) -> bool:
        """Whether "they" can go on choosing, since its own player can be called something else."""
        return (
            voice.doer == voice.they == "they" and not self.chooser and voice.actor != "that player"
        )

    def _is_for_one(self, setting: ModeSetting) -> bool:
        """Whether it is about one player, who needs no choosing."""
        return self.for_.just_one or (setting.in_pairs and self.for_ == "each_partner")

    def extent(self, voice: Voice) -> Extent:
        inner = extent_of(self._speaking(voice), self.do)
        is_one = self.for_.chosen or self._is_for_one(voice.setting)
        if Extent.PRICE in inner and not self.chooser:
            return inner if is_one and not self.do[1:] else Extent.PRICE | Extent.COUNTED
        if inner in Extent.PREPARES:
            return inner
        return Extent.ONE if is_one and inner is Extent.ONE and not self.do[1:] else Extent.SOME

    def clauses(self, voice: Voice) -> list[Clause]:
        who, inner = self.for_.text(voice), self._speaking(voice)
        body, amount = clauses_of(inner, self.do), self.with_least or self.with_most
        if voice.setting.alone or not body:
            return body
        if amount:
            extreme = amount.extreme(inner.but(they="they"), bool(self.with_most))
            who = f"the {self.for_.noun} {extreme}"
        elif short := self._by_name(inner, who, body):
            return short
        if not (amount or self.for_.chosen):
            several = not self._is_for_one(voice.setting)
            return [Clause(f"for {who}{' in turn' * several}", Form.LOOP, body)]
        if self._keeps_they(voice):
            return [Clause(f"choose {who}"), *body]
        if voice.in_loop:  # afterwards, "they" is the outer player again
            return [Clause(f"{voice.lead}choose {who}, and for them", Form.HEADING, body)]
        return [Clause(f"choose {who}", closes=bool(amount or self.chooser)), *body]

    def _by_name(self, voice: Voice, who: str, body: list[Clause]) -> list[Clause]:
        """Its clauses with `who` in place of "they", if that says the same."""
        orders = all(clause.form is Form.ORDER for clause in body)
        if self.chooser:
            if not orders or body[2:] or any(clause.closes or clause.note for clause in body[:-1]):
                return []
            lead = f"{who} of {voice.my('choice')} must " if self.for_.chosen else f"{who} must "
            text = run_on([replace(clause, lead=lead) for clause in body])
            return [Clause(text, Form.STATEMENT, closes=True, note=body[-1].note)]
        named, mentions = clauses_of(voice.but(they=who), self.do), _mentions_of_them(self.do)
        if self._is_for_one(voice.setting):
            return named if mentions < 2 or named == body else []
        once = mentions == _mentions_of_them(self.do, Amount) == 1 and named != body
        plain = len(body) == 1 and (orders if self.for_.chosen else not body[0].governs)
        return named if once and plain else []

    def compile(self, build: Build) -> Effect:
        return _ForPlayers(self, build)


class _ForPlayers(Effect):
    def __init__(self, step: For, build: Build) -> None:
        amount = step.with_least or step.with_most
        self.step, self.body = step, compile_steps(build, step.do)
        self.rank = amount.compile(build) if amount else None
        self.picks_one = step.for_.chosen or bool(amount)

    def _candidates(self, s: State, ctx: Context) -> list[Context]:
        """The step's context for each player whom it may concern."""
        found, memory = [], recall(s, ctx)
        for player in self.step.for_.players(s, ctx):
            spend(s, WORK_PER_STEP, ctx.ability)
            one = ctx.copy()
            one.them, one.memory = player, memory
            if memory.received:
                one.memory = memory._replace(those=memory.received.get(player, {}))
            found.append(one)
        if self.rank and found:
            ranks = [self.rank(s, one) for one in found]
            best = max(ranks) if self.step.with_most else min(ranks)
            found = [one for one, rank in zip(found, ranks, strict=True) if rank == best]
        if self.step.chooser:
            for one in found:
                one.asked = one.them
        return found

    def _is_unknown(self, ctx: Context) -> bool:
        """Whether what the steps can do hangs on sides that only the other player sees."""
        return bool(self.step.chooser) and ctx.ability.reads_hidden

    def _take_turn(self, s: State, one: Context, run: Run) -> None:
        if one.them not in s.seating.out:
            run(s, one)

    def _start(self, s: State, ctx: Context, can_act: Holds, run: Run) -> None:
        found = self._candidates(s, ctx)
        if self.picks_one:
            options = [
                Option(f"pick {LETTERS[one.them]}", run, (one,), zone=HANDS[one.them])
                for one in found
                if self._is_unknown(ctx) or can_act(s, one)
            ]
            ask(s, Question(ctx.chooser, "player", "target", ctx, self.step), options)
        else:
            for one in reversed(found):
                s.then(self._take_turn, one, run)

    def can_act(self, s: State, ctx: Context) -> bool:
        found = self._candidates(s, ctx)
        return any(self._is_unknown(ctx) or self.body.can_act(s, one) for one in found)

    def run(self, s: State, ctx: Context) -> None:
        self._start(s, ctx, self.body.can_act, self.body.run)

    def can_act_in_full(self, s: State, ctx: Context) -> bool:
        found = self._candidates(s, ctx)
        if not found or self._is_unknown(ctx):
            return bool(found)
        if self.picks_one:
            return any(self.body.can_act_in_full(s, one) for one in found)
        return can_pay_each(s, self.body, found)

    def run_in_full(self, s: State, ctx: Context) -> None:
        self._start(s, ctx, self.body.can_act_in_full, self.body.run_in_full)

    def spends_own(self, s: State, ctx: Context, player: int) -> bool:
        return any(self.body.spends_own(s, one, player) for one in self._candidates(s, ctx))

    def rehearse(self, trial: State, ctx: Context) -> None:
        for one in self._candidates(trial, ctx):
            if not self._is_unknown(ctx) and self.body.can_act_in_full(trial, one):
                self.body.rehearse(trial, one)
                if self.picks_one:
                    break


def _mentions_of_them(steps: Steps, but_for: type | tuple[()] = ()) -> int:
    words = words_in(steps, but_for)
    return sum(_is_about_them(word) for word in words)


def _is_about_them(word: Word) -> bool:
    if isinstance(word, Pile):
        return word.is_theirs
    return word.spelling == "them" or getattr(word, "whose", "") == "their"
