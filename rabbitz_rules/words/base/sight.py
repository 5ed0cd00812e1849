"""What an ability may read of a card: never more than its player can see."""

from collections.abc import Sequence

from ...engine import modifiers
from ...engine.abilities import Context
from ...engine.stack import recall
from ...engine.state import EVERYONE, State
from ...engine.zones import GONE, HANDS, SUPPLY

_HOLDERS_BUSINESS = ("power", "play")  # only its holder meets these, so they show nobody a side
_SHOW_A_RABBIT = (
    "eliminated",
    "about_to_be_eliminated",
    "drawn",
    "enters path",
    "about_to_enter path",
)


def sees_rabbit(s: State, ctx: Context, card: int) -> bool:
    """A discard is known by its upper side alone, unless it has just been hit."""
    if s.weapon_up[card]:
        h = ctx.happening
        return card in h.layout or (h.past and card == h.card and h.topic in _SHOW_A_RABBIT)
    return bool(s.saw_rabbit[card] >> ctx.chooser & 1) and s.at[card] is not GONE


def sees_weapon(s: State, ctx: Context, card: int) -> bool:
    zone, h, saw = s.at[card], ctx.happening, s.saw_weapon[card]
    if zone is GONE:
        return False
    if (
        s.weapon_up[card]
        or zone is HANDS[ctx.chooser]
        or (zone.kind == "hand" and ctx.ability.topic in _HOLDERS_BUSINESS)
    ):
        return True
    if saw == EVERYONE and (zone is SUPPLY or (card == h.card and h.topic.endswith("_play"))):
        return True
    if ctx.attack and (saw == EVERYONE or zone.kind == "hand") and card in ctx.attack.weapons:
        return True
    return ctx.ability.remembers and bool(saw >> ctx.chooser & 1) and card in recall(s, ctx).those


def strength(s: State, ctx: Context, card: int) -> int:
    """A passive that changes a number reads the printed one."""
    if not sees_rabbit(s, ctx, card):
        return 0
    return s.rabbits[card].number if ctx.ability.change else modifiers.strength(s, card)


def power(s: State, ctx: Context, card: int) -> int:
    if not sees_weapon(s, ctx, card):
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
