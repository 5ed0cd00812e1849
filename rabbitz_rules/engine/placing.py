"""`place`, the one function that moves a card. Nothing is triggered from here."""

from . import knowledge, log, marks
from .abilities import Ability
from .live import follow
from .stack import spend
from .state import State
from .zones import BURROW, DISCARD, LIFTED, Zone

LAST = 1 << 30  # the slot behind all others


def place(
    s: State,
    card: int,
    zone: Zone,
    reason: str,
    ability: Ability | None = None,
    slot: int | None = None,
    as_it_lies: bool = False,
) -> None:
    """Move a card, and note who sees what. `as_it_lies` lifts a discard without turning it."""
    origin, zones = s.at[card], s.zones
    cards = zones[origin]
    index = cards.index(card)
    zones[origin] = cards[:index] + cards[index + 1 :]
    there = zones[zone]
    if slot is None:
        slot = 0 if zone.newest_first else len(there)
    elif slot > len(there):
        slot = len(there)
    zones[zone] = there[:slot] + (card,) + there[slot:]
    s.at[card] = zone
    if len(cards) + len(there) > 100:
        spend(s, (len(cards) + len(there)) // 100, ability)
    if origin is not LIFTED:
        s.came_from[card] = origin
    came = s.came_from[card]

    weapon_up = False
    if zone is DISCARD or zone.kind == "area":
        keeps_side = came.kind == "area" or zone is not DISCARD
        weapon_up = came.kind == "hand" or (keeps_side and bool(s.weapon_up[card]))
        s.discarded_by[card] = s.owner(came)
    elif zone is LIFTED and (as_it_lies or came.kind == "area"):
        weapon_up = bool(s.weapon_up[card])
    s.weapon_up[card] = weapon_up

    audience = knowledge.see_arrival(s, card)
    entry = log.Moved(card, origin, zone, slot, reason, ability, audience, weapon_up)
    s.log.append(entry)
    if origin is BURROW or zone is BURROW:
        entry.top, entry.top_weapon_audience = knowledge.show_top(s)
    if s.rabbits[card].definition.topics or s.weapons[card].definition.topics or s.granted:
        follow(s, card, origin)
    if s.threats:
        s.threats = tuple(h for h in s.threats if h.card != card)
    if s.counters or s.granted or s.left_with:
        _carry(s, card, origin)
    if zone is not DISCARD and zone is not LIFTED and card in s.weapons_in_use:
        s.weapons_in_use = tuple(other for other in s.weapons_in_use if other != card)


def _carry(s: State, card: int, origin: Zone) -> None:
    """A card keeps its counters and grants within one kind of place, and through its own attack."""
    zone = s.at[card]
    if origin is not LIFTED:
        marks.leave(s, card)
    if zone is not LIFTED:
        in_use = card in s.weapons_in_use and zone.kind in ("discard", "hand")
        marks.land(s, card, in_use or zone.kind == s.came_from[card].kind)


def flip(s: State, path: int, charged: bool, ability: Ability | None) -> None:
    """Turn a Robot to its other side."""
    s.charged = (*s.charged[:path], charged, *s.charged[path + 1 :])
    s.log.append(log.Flipped(path, charged, ability))
