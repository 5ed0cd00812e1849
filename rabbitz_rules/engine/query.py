"""What the nouns of the language mean: cards, filters, amounts and conditions."""

from collections.abc import Sequence

from ..rules.base import many
from ..rules.language import Condition, Filter, Tally
from . import passives
from .state import AREA, HAND, PATH, WEAPON_UP, Ctx, State
from .zones import ZONES, robots


def cards(s: State, ctx: Ctx, name: str, where: Filter | None = None) -> Sequence[int]:
    """The cards that a word names, as far as they fit a filter."""
    found: Sequence[int]
    if name == "burrow":
        found = s.burrow
    elif name == "reach" and "reach" in s.book.used:
        agent = ctx.rule.kind, ctx.holder, ctx.me
        found = [c for c in cards(s, ctx, "all_paths") if passives.reaches(s, agent, c, None)]
    elif name in ZONES:
        found = []
        for zone in ZONES[name](s, ctx):
            found += s.zones[zone]
    elif name in ("this", "that"):
        found = (ctx.holder if name == "this" else ctx.cue.card,)
    else:
        attack = ctx.cue.attack
        found = () if not attack else attack.targets if name == "targets" else attack.weapons
    return [card for card in found if fits(s, ctx, where, card)] if where else found


def fits(s: State, ctx: Ctx, where: Filter, card: int) -> bool:
    if where.is_ and not _is(s, ctx, many(where.is_), card):
        return False
    if where.face_up and (where.face_up == "weapon") != bool(s.known[card] & WEAPON_UP):
        return False
    if (wanted := where.strength) is not None:
        number = strength(s, ctx, card)
        if not number and s.known[card] & WEAPON_UP:
            return False
        if not (number == wanted if isinstance(wanted, int) else wanted.holds(number)):
            return False
    if where.at or where.next_to:
        row = ctx.cue.layout
        if card not in row:
            row = s.zones[s.at[card]] if AREA[s.at[card]] == PATH else ()
        if not row or (where.at and row[-1] != card):
            return False
        index = row.index(card)
        beside = [*row[max(index - 1, 0) : index], *row[index + 1 : index + 2]]
        if where.next_to and not any(fits(s, ctx, where.next_to, other) for other in beside):
            return False
    return not (where.not_ and fits(s, ctx, where.not_, card))


def _is(s: State, ctx: Ctx, names: tuple[str, ...], card: int) -> bool:
    """Whether a side that the ability may look at goes by one of the names."""
    if "this" in names and card == ctx.card:
        return True
    weapon_up, zone, attack = s.known[card] & WEAPON_UP, s.at[card], ctx.cue.attack
    shown = not weapon_up or card in ctx.cue.layout
    if shown and not s.deal.rabbits[card].kind.words.isdisjoint(names):
        return True
    held = zone == HAND + ctx.chooser or ctx.rule.word == "power"
    if weapon_up or held or (attack and card in attack.weapons):
        return not s.deal.weapons[card].kind.words.isdisjoint(names)
    return False


def strength(s: State, ctx: Ctx, card: int) -> int:
    """A card's strength as an ability reads it. A change reads the printed one."""
    if s.known[card] & WEAPON_UP and card not in ctx.cue.layout:
        return 0
    if ctx.rule.change:
        return s.deal.rabbits[card].number
    return passives.strength(s, card, None)


def amount(s: State, ctx: Ctx, value: int | Tally) -> int:
    if isinstance(value, int):
        return value
    if value.count == "paths":
        return len(s.charged)
    found = cards(s, ctx, value.count or value.of or "", value.where)
    if value.total == "strength":
        return sum(strength(s, ctx, card) for card in found)
    if value.total == "points":
        return sum(passives.points(s, card, printed=bool(ctx.rule.change)) for card in found)
    return len(found)


def holds(s: State, ctx: Ctx, conditions: Condition | tuple[Condition, ...]) -> bool:
    return all(_holds(s, ctx, condition) for condition in many(conditions))


def _holds(s: State, ctx: Ctx, c: Condition) -> bool:
    if c.count or c.total:
        number = amount(s, ctx, c)
        if c.at_least is not None and number < amount(s, ctx, c.at_least):
            return False
        if c.at_most is not None and number > amount(s, ctx, c.at_most):
            return False
    if c.charged and not all(s.charged[path] for path in robots(s, ctx, c.charged)):
        return False
    if c.during:
        names = many(c.during)
        if s.book.mode_words.isdisjoint(names) and not (s.final and "final_round" in names):
            return False
    return not (c.not_ and holds(s, ctx, c.not_))
