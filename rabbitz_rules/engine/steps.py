"""What each step of the language does, and whether it can do anything now."""

from collections.abc import Callable
from typing import Any

from ..rules import language as lang
from . import picking, query
from .state import LETTERS, Choice, Ctx, Question, State, ask, flip

Steps = tuple[lang.Step, ...]


def do(s: State, ctx: Ctx, steps: Steps) -> None:
    """Take the first step, with the rest queued behind all that it sets off."""
    if len(steps) > 1:
        s.later(do, ctx, steps[1:])
    if steps:
        BEHAVIOUR[type(steps[0])][0](s, ctx, steps[0])


def can_act(s: State, ctx: Ctx, step: lang.Step) -> bool:
    return BEHAVIOUR[type(step)][1](s, ctx, step)


def any_can_act(s: State, ctx: Ctx, steps: Steps) -> bool:
    return any(can_act(s, ctx, step) for step in steps)


def on_each_path(s: State, ctx: Ctx) -> list[Ctx]:
    """The ability once for each path that could be `my_path`, if it has none of its own."""
    if ctx.path is None and not ctx.rule.mentions.isdisjoint(("my_path", "their_path")):
        return [ctx._replace(path=path) for path in s.paths]
    return [ctx]


def decline(player: int, ctx: Ctx | None = None, instead: Steps = ()) -> Choice:
    return Choice("decline", (_declined, (player, ctx, instead)))


def _declined(s: State, player: int, ctx: Ctx | None, instead: Steps) -> None:
    s.log.append(("declined", player))
    if ctx:
        do(s, ctx, instead)


def _to_flip(s: State, ctx: Ctx, robot: str, charged: bool) -> list[int]:
    return [path for path in query.robots(s, ctx, robot) if s.charged[path] != charged]


def _flip(s: State, ctx: Ctx, robot: str, charged: bool) -> None:
    for path in _to_flip(s, ctx, robot, charged):
        flip(s, path, charged, ctx)


def _can_act_again(s: State, ctx: Ctx, step: lang.ActAgainStep) -> bool:
    return ctx.me == s.turn and not s.final


def _act_again(s: State, ctx: Ctx, step: lang.ActAgainStep) -> None:
    s.extra += _can_act_again(s, ctx, step)


def _branch(s: State, ctx: Ctx, step: lang.IfStep) -> Steps:
    return step.then if query.holds(s, ctx, step.if_) else step.else_


def _may(s: State, ctx: Ctx, step: lang.MayStep) -> None:
    options = {}
    if can_act(s, ctx, step.may[0]):
        options["accept"] = Choice("accept", (do, (ctx, step.may)))
    elif not (s.deal.hide_reactions and ctx.rule.reads_weapons):
        do(s, ctx, step.else_)
        return
    options["decline"] = decline(ctx.chooser, ctx, step.else_)
    ask(s, Question(ctx.chooser, "may", options, ctx, step=step), always=True)


def _can_may(s: State, ctx: Ctx, step: lang.MayStep) -> bool:
    return can_act(s, ctx, step.may[0]) or any_can_act(s, ctx, step.else_)


def _players(s: State, ctx: Ctx, step: lang.ForStep) -> list[Ctx]:
    """The step's context for each player whom it may concern."""
    players = s.clockwise(ctx.me)
    if step.for_ == "next_player":
        players = players[1:2]
    elif step.for_ != "each_player":
        players = query.rivals(s, ctx.me)
    found = [ctx._replace(them=player) for player in players]
    if step.with_least and found:
        amounts = [query.amount(s, one, step.with_least) for one in found]
        found = [one for one, amount in zip(found, amounts, strict=True) if amount == min(amounts)]
    return [one._replace(asked=one.them) for one in found] if step.chooser else found


def _for(s: State, ctx: Ctx, step: lang.ForStep) -> None:
    found = _players(s, ctx, step)
    if step.for_ != "one_rival" and not step.with_least:
        for one in reversed(found):
            s.later(do, one, step.do)
        return
    options = {
        f"pick {LETTERS[one.them]}": Choice("pick", (do, (one, step.do)), player=one.them)
        for one in sorted(found, key=lambda one: one.them)
        if _open_to(s, one, step)
    }
    ask(s, Question(ctx.chooser, "player", options, ctx, step=step))


def _open_to(s: State, one: Ctx, step: lang.ForStep) -> bool:
    """Whether the steps can do something to a player, as far as I may know."""
    secret = step.chooser and one.rule.reads_weapons
    return bool(secret) or any_can_act(s, one, step.do)


# For each step: how to take it, and whether it can do anything.
BEHAVIOUR: dict[
    type, tuple[Callable[[State, Ctx, Any], None], Callable[[State, Ctx, Any], bool]]
] = {
    lang.MoveStep: (
        lambda s, ctx, step: picking.pick(s, ctx, step.move),
        lambda s, ctx, step: picking.can_pick(s, ctx, step.move),
    ),
    lang.EliminateStep: (
        lambda s, ctx, step: picking.pick(s, ctx, step.eliminate),
        lambda s, ctx, step: picking.can_pick(s, ctx, step.eliminate),
    ),
    lang.ChargeStep: (
        lambda s, ctx, step: _flip(s, ctx, step.charge, True),
        lambda s, ctx, step: bool(_to_flip(s, ctx, step.charge, True)),
    ),
    lang.DrainStep: (
        lambda s, ctx, step: _flip(s, ctx, step.drain, False),
        lambda s, ctx, step: bool(_to_flip(s, ctx, step.drain, False)),
    ),
    lang.ActAgainStep: (_act_again, _can_act_again),
    lang.IfStep: (
        lambda s, ctx, step: do(s, ctx, _branch(s, ctx, step)),
        lambda s, ctx, step: any_can_act(s, ctx, _branch(s, ctx, step)),
    ),
    lang.MayStep: (_may, _can_may),
    lang.ForStep: (
        _for,
        lambda s, ctx, step: any(_open_to(s, one, step) for one in _players(s, ctx, step)),
    ),
}
