"""The steps of the language, compiled: how each is taken, and whether it can do anything now."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..rules import language as lang
from . import query
from .kinds import NOTHING, Step
from .moving import Draw, Move
from .picking import Eliminate, Picker
from .state import HAND, LETTERS, Ctx, Options, Question, State, ask, flip
from .triggers import decline
from .zones import robots


class Series:
    """Several steps. Each waits for all that the one before sets off."""

    def __init__(self, steps: list[Step]) -> None:
        self.steps = steps

    def can_act(self, s: State, ctx: Ctx) -> bool:
        return any(step.can_act(s, ctx) for step in self.steps)

    def run(self, s: State, ctx: Ctx) -> None:
        for step in self.steps[:0:-1]:
            s.stack.append((step.run, ctx))
        self.steps[0].run(s, ctx)


class Flip:
    def __init__(self, robot: str, charged: bool) -> None:
        self.robot, self.charged = robot, charged

    def can_act(self, s: State, ctx: Ctx) -> bool:
        return any(s.charged[path] != self.charged for path in robots(s, ctx, self.robot))

    def run(self, s: State, ctx: Ctx) -> None:
        for path in robots(s, ctx, self.robot):
            if s.charged[path] != self.charged:
                flip(s, path, self.charged, ctx)


class ActAgain:
    def can_act(self, s: State, ctx: Ctx) -> bool:
        return ctx.me == s.turn and not s.final

    def run(self, s: State, ctx: Ctx) -> None:
        s.extra += self.can_act(s, ctx)


class If:
    def __init__(self, step: lang.IfStep, cooperative: bool) -> None:
        self.holds = query.condition(step.if_)
        self.then = compile_steps(step.then, cooperative)
        self.otherwise = compile_steps(step.else_, cooperative)

    def _branch(self, s: State, ctx: Ctx) -> Step:
        return self.then if self.holds(s, ctx) else self.otherwise

    def can_act(self, s: State, ctx: Ctx) -> bool:
        return self._branch(s, ctx).can_act(s, ctx)

    def run(self, s: State, ctx: Ctx) -> None:
        self._branch(s, ctx).run(s, ctx)


class May:
    def __init__(self, step: lang.MayStep, cooperative: bool) -> None:
        self.step, self.offer = step, compile_steps(step.may, cooperative)
        self.otherwise = compile_steps(step.else_, cooperative)

    def _can_be_done(self, s: State, ctx: Ctx) -> bool:
        first = self.offer.steps[0] if isinstance(self.offer, Series) else self.offer
        return first.can_act(s, ctx) and not (isinstance(first, Picker) and first.is_short(s, ctx))

    def can_act(self, s: State, ctx: Ctx) -> bool:
        return self._can_be_done(s, ctx) or self.otherwise.can_act(s, ctx)

    def run(self, s: State, ctx: Ctx) -> None:
        options: Options = []
        if self._can_be_done(s, ctx):
            options.append(("accept", self.offer.run, ctx, None, None, None))
        elif not (s.deal.hide_reactions and ctx.rule.reads_weapons):
            self.otherwise.run(s, ctx)
            return
        options.append(decline(ctx.chooser, (self.otherwise.run, ctx)))
        ask(s, Question(ctx.chooser, "may", ctx, self.step), options, always=True)


class For:
    def __init__(self, step: lang.ForStep, cooperative: bool) -> None:
        self.step, self.body = step, compile_steps(step.do, cooperative)
        self.score = step.with_least and query.amount(step.with_least)

    def _players(self, s: State, ctx: Ctx) -> list[Ctx]:
        """The step's context for each player whom it may concern."""
        step, players = self.step, s.clockwise(ctx.me)
        if step.for_ == "next_player":
            players = players[1:2]
        elif step.for_ != "each_player":
            players = [] if s.book.cooperative else players[1:]
        found = [replace(ctx, them=player) for player in players]
        if self.score and found:
            amounts = {one.them: self.score(s, one) for one in found}
            found = [one for one in found if amounts[one.them] == min(amounts.values())]
        return [replace(one, asked=one.them) for one in found] if step.chooser else found

    def _open_to(self, s: State, one: Ctx) -> bool:
        """Whether the steps can do something to a player, as far as I may know."""
        secret = self.step.chooser and one.rule.reads_weapons
        return bool(secret) or self.body.can_act(s, one)

    def can_act(self, s: State, ctx: Ctx) -> bool:
        return any(self._open_to(s, one) for one in self._players(s, ctx))

    def run(self, s: State, ctx: Ctx) -> None:
        found = self._players(s, ctx)
        if self.step.for_ != "one_rival" and not self.step.with_least:
            s.stack += [(self.body.run, one) for one in reversed(found)]
            return
        options: Options = [
            (f"pick {LETTERS[one.them]}", self.body.run, one, None, HAND + one.them, None)
            for one in found
            if self._open_to(s, one)
        ]
        ask(s, Question(ctx.chooser, "player", ctx, self.step), options)


def _move(step: lang.MoveStep, cooperative: bool) -> Step:
    return (Draw if step.move.from_ == "burrow" else Move)(step.move, cooperative)


COMPILERS: dict[type, Callable[[Any, bool], Step]] = {
    lang.MoveStep: _move,
    lang.EliminateStep: lambda step, _: Eliminate(step.eliminate, "eliminate"),
    lang.ChargeStep: lambda step, _: Flip(step.charge, True),
    lang.DrainStep: lambda step, _: Flip(step.drain, False),
    lang.ActAgainStep: lambda *_: ActAgain(),
    lang.IfStep: If,
    lang.MayStep: May,
    lang.ForStep: For,
}


def compile_steps(steps: tuple[lang.Step, ...], cooperative: bool) -> Step:
    compiled = [COMPILERS[type(step)](step, cooperative) for step in steps]
    return Series(compiled) if len(compiled) > 1 else compiled[0] if compiled else NOTHING
