"""`place`, the one function that moves a card. Nothing is triggered from here."""

from . import knowledge, log, marks
from .abilities import Ability, Happening
from .live import follow
from .stack import spend
from .state import State
from .zones import BURROW, DISCARD, LIFTED, Zone

LAST = 1 << 30  # the slot behind all others
_EITHER_WAY_UP = frozenset({"discard", "area", "lifted"})


def place(
    s: State,
    card: int,
    zone: Zone,
    reason: str,
    ability: Ability | None = None,
    slot: int | None = None,
    weapon_up: bool | None = None,
) -> None:
    """Move a card, and note who sees what. It lies as is usual, unless `weapon_up` says how."""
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

    if zone is DISCARD or zone.kind == "area":
        s.discarded_by[card] = s.owner(came)
    if weapon_up is None:
        weapon_up = zone.kind in _EITHER_WAY_UP and _lies_weapon_up(s, card, came, zone)
    s.weapon_up[card] = weapon_up

    audience = knowledge.see_arrival(s, card)
    front = knowledge.rabbit_audience(s, card) if s.mode.piles else knowledge.EVERYONE
    entry = log.Moved(card, origin, zone, slot, reason, ability, audience, weapon_up, front)
    s.log.append(entry)
    if origin is BURROW or zone is BURROW:
        entry.top, entry.top_weapon_audience = knowledge.show_top(s)
    if s.rabbits[card].definition.topics or s.weapons[card].definition.topics or s.granted:
        follow(s, card, origin)
    if s.threats:
        s.threats = tuple(h for h in s.threats if h.card != card)
    if s.counters or s.granted or s.left_with:
        _carry(s, card, origin, reason)
    if card in s.in_use and zone.kind not in ("discard", "area", "lifted"):
        s.in_use = tuple(other for other in s.in_use if other != card)
    if s.mode.hears_leaving and zone is not LIFTED and zone is not came:
        _note_departure(s, card, came)


def _note_departure(s: State, card: int, came: Zone) -> None:
    """The loop announces it, once the work that has moved the card is done."""
    if came.left in s.mode.topics:
        h = Happening(came.left, s.turn, s.turn, card, came)
        h.left_with = {card: s.left_with[card]} if card in s.left_with else None
        s.departures += (h,)


def lift(s: State, card: int, reason: str, ability: Ability, for_area: bool) -> None:
    """Take a card up on its way somewhere. A discard that is to be laid is not turned over."""
    place(s, card, LIFTED, reason, ability, weapon_up=bool(s.weapon_up[card]) if for_area else None)


def _lies_weapon_up(s: State, card: int, came: Zone, zone: Zone) -> bool:
    """A card is put down from a hand weapon side up. To and from an area, it is not turned."""
    if came.kind == "hand":
        return zone is DISCARD or zone.kind == "area"
    if came.pile and (zone is DISCARD or zone.kind == "area"):
        return knowledge.weapon_audience(s, card) == knowledge.EVERYONE
    leaves_area = came.kind == "area" and (zone is DISCARD or zone is LIFTED)
    return (leaves_area or zone.kind == "area") and bool(s.weapon_up[card])


def _carry(s: State, card: int, origin: Zone, reason: str) -> None:
    """A card keeps its counters and grants within one kind of place, and while it is in use."""
    zone = s.at[card]
    if origin is not LIFTED:
        marks.leave(s, card)
    if zone is not LIFTED:
        in_use = card in s.in_use and (reason == "spent" or zone.kind in ("discard", "hand"))
        marks.land(s, card, in_use or zone.home == s.came_from[card].home)


def flip(s: State, path: int, charged: bool, ability: Ability | None) -> None:
    """Turn a Robot to its other side."""
    s.charged = (*s.charged[:path], charged, *s.charged[path + 1 :])
    s.log.append(log.Flipped(path, charged, ability))
