"""The numbers that an ability reads off a card. A side that it may not read counts as 0."""

from collections.abc import Sequence

from ...engine import modifiers
from ...engine.abilities import Context
from ...engine.knowledge import may_read_rabbit, may_read_weapon
from ...engine.state import State


def strength(s: State, ctx: Context, card: int) -> int:
    """A passive that changes a number reads the printed one."""
    if not may_read_rabbit(s, ctx, card):
        return 0
    return s.rabbits[card].number if ctx.ability.change else modifiers.strength(s, card)


def power(s: State, ctx: Context, card: int) -> int:
    if not may_read_weapon(s, ctx, card):
        return 0
    return s.weapons[card].number if ctx.ability.change else modifiers.power(s, card)


def points(s: State, ctx: Context, card: int) -> int:
    if ctx.ability.change:
        return s.rabbits[card].number if s.at[card].kind == "orchard" else 0
    return modifiers.points(s, card)


def row(s: State, ctx: Context, card: int) -> Sequence[int]:
    """The path as the card stood on it when it was hit, or as it stands there now."""
    if card in ctx.happening.layout:
        return ctx.happening.layout
    return s.zones[s.at[card]] if s.at[card].kind == "path" else ()
