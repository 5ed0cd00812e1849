"""The zones that each word of the language names."""

from collections.abc import Callable, Sequence

from ..rules.base import MAX_PLAYERS
from .state import BURROW, DISCARD, HAND, PATH, Ctx, State

Zones = Callable[[State, Ctx], Sequence[int]]


def _all_paths(s: State, ctx: Ctx) -> Sequence[int]:
    return range(PATH, PATH + len(s.charged))


def _my_path(s: State, ctx: Ctx) -> Sequence[int]:
    return _all_paths(s, ctx) if ctx.path is None else (PATH + ctx.path,)


def _reach(s: State, ctx: Ctx) -> Sequence[int]:
    """What the mode lets me attack. Passives may add to it and take from it, card by card."""
    if s.book.reaches_all or (s.book.cooperative and ctx.rule.kind.family != "robots"):
        return _all_paths(s, ctx)
    return _my_path(s, ctx)


def _rivals(area: int) -> Zones:
    """Each rival's path or hand, clockwise from me."""
    table = [
        [tuple(area + (me + step) % n for step in range(1, n)) for me in range(n)]
        for n in range(MAX_PLAYERS + 1)
    ]
    return lambda s, ctx: () if s.book.cooperative else table[s.deal.players][ctx.me]


ZONES: dict[str, Zones] = {
    "my_path": _my_path,
    "my_hand": lambda s, ctx: (HAND + ctx.me,),
    "my_orchard": lambda s, ctx: (s.orchard(ctx.me),),
    "their_path": lambda s, ctx: _my_path(s, ctx) if s.book.cooperative else (PATH + ctx.them,),
    "their_hand": lambda s, ctx: (HAND + ctx.them,),
    "their_orchard": lambda s, ctx: (s.orchard(ctx.them),),
    "burrow": lambda s, ctx: (BURROW,),
    "discard": lambda s, ctx: (DISCARD,),
    "all_paths": _all_paths,
    "each_path": _all_paths,
    "this_path": lambda s, ctx: () if ctx.here is None else (ctx.here,),
    "reach": _reach,
    "rival_path": _rivals(PATH),
    "rival_hand": _rivals(HAND),
}


def robots(s: State, ctx: Ctx, name: str) -> Sequence[int]:
    """The paths of the Robots that a word names."""
    if not s.book.cooperative:
        return (ctx.me if name == "my_robot" else ctx.them,)
    if ctx.path is None or ctx.rule.kind.family not in ("rabbits", "robots"):
        return s.paths
    return (ctx.path,)
