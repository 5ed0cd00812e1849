"""What cards and players carry: counters and grants."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace

from . import log
from .abilities import Ability, Carried, Context, Grant, GrantTerms, Holder, Memory
from .live import grants_of, refresh
from .stack import recall, spend
from .state import State
from .zones import LIFTED


def counters(s: State, ctx: Context, holder: Holder) -> Mapping[str, int]:
    """A holder's counters. An ability that a card's leaving set off reads them as they were."""
    now = s.counters.get(holder, {})
    if ctx.left_with and holder.kind == "card" and holder.number in ctx.left_with:
        return {**ctx.left_with[holder.number].counters, **now}
    return now


def mark(s: State, holder: Holder, counter: str, number: int, ability: Ability) -> None:
    """Set how many of a counter a holder has."""
    held = dict(s.counters.get(holder, {}))
    before = held.pop(counter, 0)
    if number != before:
        spend(s, len(s.counters), ability)
        others = {other: some for other, some in s.counters.items() if other != holder}
        held |= {counter: number} if number else {}
        s.counters = others | {holder: held} if held else others
        s.log.append(log.Marked(holder, counter, before, number, ability))


def grant(s: State, ctx: Context, terms: GrantTerms, holder: Holder, until: frozenset[str]) -> None:
    """A player holds the abilities as a house rule, and a card on the side that works there."""
    family, card, timer = "house_rules", holder.number, holder.number
    if holder.kind == "card":
        held = s.at[card] is LIFTED and s.came_from[card].kind == "hand"
        family, timer = "weapons" if held else s.side_up(card).definition.family, ctx.me
        if family == "side_cards":
            family = "rabbits"  # whose place a side card's face takes
    spend(s, len(s.grants), ctx.ability)
    s.last_grant += 1
    form = terms.forms[family]
    memory = recall(s, ctx) if any(ability.remembers for ability in form.abilities) else Memory()
    memory = memory._replace(received={})
    s.grants += (Grant(s.last_grant, terms, form, holder, until, timer, ctx.card, memory),)
    refresh(s)
    s.log.append(log.Granted(s.last_grant, terms, holder, form.family, until, timer))


def end_grants(s: State, is_over: Callable[[Grant], bool]) -> None:
    if ended := [grant for grant in s.grants if is_over(grant)]:
        serials = {grant.serial for grant in ended}
        s.grants = tuple(grant for grant in s.grants if grant.serial not in serials)
        s.used_once = tuple(use for use in s.used_once if use.grant not in serials)
        refresh(s)
        s.log += [log.GrantEnded(grant.serial, grant.definition, grant.holder) for grant in ended]


def start_turn(s: State) -> None:
    """End the grants that last until now. Those that last through this turn will end with it."""
    end_grants(s, lambda grant: grant.timer == s.turn and "next_turn_start" in grant.until)
    for index, grant in enumerate(s.grants):
        if grant.timer == s.turn and "next_turn_end" in grant.until:
            ending = replace(grant, until=grant.until - {"next_turn_end"} | {"turn_end"})
            s.grants = (*s.grants[:index], ending, *s.grants[index + 1 :])
            refresh(s)


def carried_by(s: State, cards: Sequence[int]) -> dict[int, Carried] | None:
    """What these cards carry, for those that carry anything."""
    if not (s.counters or s.granted):
        return None
    found = {}
    for card in cards:
        held = s.counters.get(Holder("card", card), {})
        if held or card in s.granted:
            found[card] = Carried(held, tuple(grants_of(s, card)))
    return found or None


def leave(s: State, card: int) -> None:
    """Note what a card carries as it leaves its place."""
    if (carried := carried_by(s, (card,))) or card in s.left_with:
        others = {other: some for other, some in s.left_with.items() if other != card}
        s.left_with = others | (carried or {})


def land(s: State, card: int, keeps: bool) -> None:
    """A card has landed. Unless it `keeps` it, it loses what it carried when it left."""
    if not (had := s.left_with.get(card)):
        return
    if keeps:
        s.left_with = {other: carried for other, carried in s.left_with.items() if other != card}
        return
    holder, serials = Holder("card", card), {grant.serial for grant in had.grants}
    now = s.counters.get(holder, {}).items()
    gained = {name: more for name, n in now if (more := n - had.counters.get(name, 0)) > 0}
    others = {other: some for other, some in s.counters.items() if other != holder}
    s.counters = others | {holder: gained} if gained else others
    end_grants(s, lambda grant: grant.serial in serials)


def finish_using(s: State, card: int, had: Carried) -> None:
    """A played card's steps are done. Where it was put down, it now loses what it had in hand."""
    if card in s.in_use:
        s.in_use = tuple(other for other in s.in_use if other != card)
        s.left_with = {**s.left_with, card: had}
        land(s, card, keeps=False)


def likeness(s: State, card: int) -> Hashable:
    """The same for two cards if they carry the same, and None for a card that carries nothing."""
    if not (found := carried_by(s, (card,))):
        return None
    held, grants = found[card]
    granted = sorted((g.terms.key, sorted(g.until), g.timer, repr(g.memory)) for g in grants)
    return repr((sorted(held.items()), granted))
