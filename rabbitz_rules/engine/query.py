"""The nouns of the language, compiled: cards, filters, amounts and conditions."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from ..rules.base import many
from ..rules.language import Condition, Filter, Tally
from . import passives
from .state import AREA, HAND, PATH, WEAPON_UP, Ctx, State
from .zones import ZONES, robots

Cards = Callable[[State, Ctx], Sequence[int]]
Fits = Callable[[State, Ctx, int], bool]
Amount = Callable[[State, Ctx], int]
Holds = Callable[[State, Ctx], bool]
Test = TypeVar("Test", Fits, Holds)

_NO_ZONE: dict[str, Cards] = {
    "burrow": lambda s, ctx: s.burrow,
    "this": lambda s, ctx: (ctx.holder,),
    "that": lambda s, ctx: (ctx.cue.card,),
    "targets": lambda s, ctx: ctx.cue.attack.targets if ctx.cue.attack else (),
    "weapons_used": lambda s, ctx: ctx.cue.attack.weapons if ctx.cue.attack else (),
}


def cards(name: str, where: Filter | None = None) -> Cards:
    """The cards that a word names, as far as they fit a filter."""
    if where:
        every, fits = cards(name), card_test(where)
        return lambda s, ctx: [card for card in every(s, ctx) if fits(s, ctx, card)]
    if name in _NO_ZONE:
        return _NO_ZONE[name]
    zones, widens = ZONES[name], name == "reach"

    def in_zones(s: State, ctx: Ctx) -> list[int]:
        if widens and "reach" in s.book.used:
            return _in_reach(s, ctx)
        found = []
        for zone in zones(s, ctx):
            found += s.zones[zone]
        return found

    return in_zones


def _in_reach(s: State, ctx: Ctx) -> list[int]:
    agent = ctx.rule.kind, ctx.holder, ctx.me
    return [c for path in s.zones[PATH:HAND] for c in path if passives.reaches(s, agent, c, None)]


def _all_of(tests: list[Test]) -> Test:
    return tests[0] if len(tests) == 1 else lambda *given: all(test(*given) for test in tests)


def card_test(where: Filter) -> Fits:
    tests: list[Fits] = []
    if where.is_:
        tests.append(_goes_by(frozenset(many(where.is_))))
    if where.face_up:
        up = WEAPON_UP if where.face_up == "weapon" else 0
        tests.append(lambda s, ctx, card: s.known[card] & WEAPON_UP == up)
    if (wanted := where.strength) is not None:
        tests.append(_is_as_strong(wanted.__eq__ if isinstance(wanted, int) else wanted.holds))
    if where.at:
        tests.append(lambda s, ctx, card: card in _row(s, ctx, card)[-1:])
    if where.next_to:
        tests.append(_is_next_to(card_test(where.next_to)))
    if where.not_:
        excluded = card_test(where.not_)
        tests.append(lambda s, ctx, card: not excluded(s, ctx, card))
    return _all_of(tests)


def _goes_by(names: frozenset[str]) -> Fits:
    """Whether a side that the ability may look at goes by one of the names."""

    def is_this(s: State, ctx: Ctx, card: int) -> bool:
        return card == ctx.holder and card == ctx.card

    def is_named(s: State, ctx: Ctx, card: int) -> bool:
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

    return is_this if names == {"this"} else is_named


def _is_as_strong(is_wanted: Callable[[int], bool]) -> Fits:
    def fits(s: State, ctx: Ctx, card: int) -> bool:
        number = strength(s, ctx, card)
        return bool(number or not s.known[card] & WEAPON_UP) and is_wanted(number)

    return fits


def _is_next_to(neighbour: Fits) -> Fits:
    def fits(s: State, ctx: Ctx, card: int) -> bool:
        if not (row := _row(s, ctx, card)):
            return False
        index = row.index(card)
        if index and neighbour(s, ctx, row[index - 1]):
            return True
        return index + 1 < len(row) and neighbour(s, ctx, row[index + 1])

    return fits


def _row(s: State, ctx: Ctx, card: int) -> Sequence[int]:
    """The path as the card stood on it when it was hit, or as it stands there now."""
    if card in ctx.cue.layout:
        return ctx.cue.layout
    return s.zones[s.at[card]] if AREA[s.at[card]] == PATH else ()


def strength(s: State, ctx: Ctx, card: int) -> int:
    """A card's strength as an ability reads it. A change reads the printed one."""
    if s.known[card] & WEAPON_UP and card not in ctx.cue.layout:
        return 0
    if ctx.rule.change:
        return s.deal.rabbits[card].number
    return passives.strength(s, card, None)


def _points(s: State, ctx: Ctx, card: int) -> int:
    return passives.points(s, card, printed=bool(ctx.rule.change))


def amount(value: int | Tally) -> Amount:
    if isinstance(value, int):
        return lambda s, ctx: value
    if value.count == "paths":
        return lambda s, ctx: len(s.charged)
    found = cards(value.count or value.of or "", value.where)
    if not value.total:
        return lambda s, ctx: len(found(s, ctx))
    stat = strength if value.total == "strength" else _points
    return lambda s, ctx: sum(stat(s, ctx, card) for card in found(s, ctx))


def condition(conditions: Condition | tuple[Condition, ...]) -> Holds:
    return _all_of([test for one in many(conditions) for test in _tests(one)])


def _tests(c: Condition) -> list[Holds]:
    tests: list[Holds] = []
    if c.count or c.total:
        number = amount(c)
        if c.at_least is not None:
            least = amount(c.at_least)
            tests.append(lambda s, ctx: number(s, ctx) >= least(s, ctx))
        if c.at_most is not None:
            most = amount(c.at_most)
            tests.append(lambda s, ctx: number(s, ctx) <= most(s, ctx))
    if robot := c.charged:
        tests.append(lambda s, ctx: all(s.charged[path] for path in robots(s, ctx, robot)))
    if names := many(c.during):
        final = "final_round" in names
        tests.append(lambda s, ctx: not s.book.mode_words.isdisjoint(names) or (final and s.final))
    if c.not_:
        excluded = condition(c.not_)
        tests.append(lambda s, ctx: not excluded(s, ctx))
    return tests
