"""What prompts, labels, refusals and events call the things on the table."""

from ..engine.kinds import Side
from ..engine.state import AREA, BURROW, DISCARD, HAND, LETTERS, ORCHARD, PATH, Ctx, State


def side_name(side: Side) -> str:
    return f"{side.kind.name} {side.number}" if side.number else side.kind.name


def rabbit_name(s: State, card: int) -> str:
    return side_name(s.deal.rabbits[card])


def weapon_name(s: State, card: int) -> str:
    return side_name(s.deal.weapons[card])


def source_name(s: State, ctx: Ctx) -> str:
    """The card, Robot or house rule that has an ability."""
    match ctx.rule.kind.family:
        case "rabbits":
            return rabbit_name(s, ctx.holder)
        case "weapons":
            return weapon_name(s, ctx.holder)
    return ctx.rule.kind.name


def source_id(s: State, ctx: Ctx | None) -> str | None:
    return ctx.rule.kind.id if ctx and ctx.rule is not s.book.phase_1 else None


def owned(name: str, thing: str) -> str:
    return f"{name}'s {thing}"


def zone_name(s: State, zone: int) -> str:
    area, seat = AREA[zone], zone - AREA[zone]
    if area == HAND:
        return owned(s.deal.names[seat], "hand")
    if area == PATH:
        return f"path {LETTERS[seat]}" if s.book.cooperative else owned(s.deal.names[seat], "path")
    if area == ORCHARD:
        return "the Orchard" if s.book.cooperative else owned(s.deal.names[seat], "Orchard")
    return {BURROW: "the Burrow", DISCARD: "the discard pile"}.get(zone, "the table")


def robot_name(s: State, path: int) -> str:
    return f"Robot {LETTERS[path]}" if s.book.cooperative else owned(s.deal.names[path], "Robot")
