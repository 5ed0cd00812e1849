"""`place`, the one function that moves a card. Nothing is triggered from here."""

from . import log, marks
from .abilities import BLANK, NO_CARD, Ability
from .live import follow
from .stack import spend
from .state import EVERYONE, State
from .zones import BURROW, DISCARD, LIFTED, SUPPLY, Zone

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
    if zone.kind == "hand":
        s.saw_weapon[card] |= 1 << zone.seat
    elif zone is DISCARD or zone.kind == "area":
        keeps_side = came.kind == "area" or zone is not DISCARD
        weapon_up = came.kind == "hand" or (keeps_side and bool(s.weapon_up[card]))
        s.discarded_by[card] = s.owner(came)
    elif zone is LIFTED and (as_it_lies or came.kind == "area"):
        weapon_up = bool(s.weapon_up[card])
    if weapon_up or (zone is SUPPLY and is_token(s, card) and s.weapons[card] is not BLANK):
        s.saw_weapon[card] = EVERYONE
    s.saw_rabbit[card], s.weapon_up[card] = EVERYONE, weapon_up

    entry = log.Moved(card, origin, zone, slot, reason, ability, s.saw_weapon[card], weapon_up)
    s.log.append(entry)
    if origin is BURROW or zone is BURROW:
        entry.top, entry.saw_top_weapon = show_top(s)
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


def show_top(s: State) -> tuple[int, int]:
    """Everyone sees the Burrow's top RabbitZ. Gives that card, and who knows its weapon."""
    if not (burrow := s.zones[BURROW]):
        return NO_CARD, 0
    s.saw_rabbit[burrow[0]] = EVERYONE
    return burrow[0], s.saw_weapon[burrow[0]]


def is_token(s: State, card: int) -> bool:
    """Whether a card is one of the supply's. A twin of a deck card is one only if all know it."""
    face = s.face(card)
    if face not in s.mode.tokens:
        return False
    hidden = face[1] is not BLANK and s.saw_weapon[card] != EVERYONE
    return not (hidden and (face in s.mode.burrow or face in s.mode.initials))


def flip(s: State, path: int, charged: bool, ability: Ability | None) -> None:
    """Turn a Robot to its other side."""
    s.charged = (*s.charged[:path], charged, *s.charged[path + 1 :])
    s.log.append(log.Flipped(path, charged, ability))
