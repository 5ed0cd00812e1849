"""A table with no effect under way, as a save holds it: with who has seen what."""

from collections.abc import Sequence
from typing import Any

from ...engine import knowledge
from ...engine.abilities import BLANK, Face
from ...engine.chance import MASK
from ...engine.knowledge import EVERYONE, NOBODY, audience_of, players_in
from ...engine.naming import face_text
from ...engine.stack import refill
from ...engine.state import Deal, State, lay_out
from ...engine.zones import BOX, BURROW, DISCARD, GONE, MAX_PLAYERS, SUPPLY, Zone, seating
from ...errors import SetupError
from ...rules.compiling import CompiledMode, mode_of
from . import carried
from .positions import checked_faces
from .save_format import Snapshot

MAX_HANDLES = 5_000_000


def snapshot(s: State) -> dict[str, Any]:
    seats, dealt, burrow = s.seating, s.deal.card_count, s.zones[BURROW]
    cards = [card for card, zone in enumerate(s.at) if zone is not GONE]
    weapons = knowledge.seen_weapons(s)
    side_cards = [card for card in cards if s.is_side_card(card)] if s.mode.piles else []
    below_top = [(card, knowledge.rabbit_audience(s, card)) for card in (*burrow[1:], *side_cards)]
    table = {
        "moves_made": s.moves_made,
        "opened": s.is_set_up,
        "turn": None if s.over else s.turn,
        "paths": [s.zones[path] for path in seats.all_paths],
        "hands": [s.zones[hand] for hand in seats.hands],
        "orchards": [s.zones[orchard] for orchard in seats.orchards],
        "discard": s.zones[DISCARD],
        "box": s.zones[BOX],
        "burrow": burrow,
        "seen_by": [(card, players_in(who)) for card, who in weapons if who != EVERYONE],
        "shown": [card for card, who in weapons if who == EVERYONE],
        "weapon_up": [card for card in cards if s.weapon_up[card]],
        "buried": [
            card for card in sorted(s.zones[DISCARD]) if not knowledge.rabbit_audience(s, card)
        ],
        "charged": s.charged,
        "chance": str(s.seed),
    }
    rarer = {
        "areas": any(s.zones[area] for area in seats.areas)
        and [s.zones[area] for area in seats.areas],
        "supply": s.zones[SUPPLY],
        "named_piles": [s.zones[zone] for zone in s.mode.pile_zones(seats.count)],
        "glimpsed": [(card, players_in(who)) for card, who in below_top if who],
        "owners": mode_of(s).minds_owners and [s.discarded_by[card] for card in s.zones[DISCARD]],
        "handles": len(s.at) > dealt and len(s.at),
        "fresh": [(card, face_text(s, card)) for card in cards if card >= dealt],
        "mixed": sorted(s.shuffled_packs),
        "piles": [list(pile) for pile in s.shuffle_in_piles],
        "last_grant": s.last_grant,
        "lots": s.fixed_lots if not s.is_set_up else (),
    }
    extras = carried.to_data(s, dict(zip(cards, cards, strict=True)))
    for data, grant in zip(extras.get("grants", ()), s.grants, strict=True):
        data["id"] = grant.serial
    return table | {key: value for key, value in rarer.items() if value} | extras


def restore(mode: CompiledMode, deal: Deal, dealt: Sequence[Face], shot: Snapshot) -> State:
    """Raises `SetupError` for a table that cannot be."""
    count = shot.handles or len(dealt)
    if not len(dealt) <= count <= MAX_HANDLES or not all(
        len(dealt) <= c < count for c, _ in shot.fresh
    ):
        raise SetupError("its cards are not each in one place.")
    faces = [*dealt, *[(BLANK, BLANK)] * (count - len(dealt))]
    for (card, _), face in zip(
        shot.fresh, checked_faces(mode, [text for _, text in shot.fresh]), strict=True
    ):
        faces[card] = face
    s = lay_out(mode, deal, faces, _zones(mode, deal, shot, len(dealt)), int(shot.chance) & MASK)
    knowledge.see_table(s)
    for card, players in shot.seen_by:
        knowledge.restore_weapon(s, card, audience_of(players))
    for card, players in shot.glimpsed:
        everyone = len(set(players)) == MAX_PLAYERS
        knowledge.restore_rabbit(s, card, EVERYONE if everyone else audience_of(players))
    for card in shot.shown:
        knowledge.restore_weapon(s, card, EVERYONE)
    for card in shot.weapon_up:
        s.weapon_up[card] = True
    for card in shot.buried:
        knowledge.restore_rabbit(s, card, NOBODY)
    for card, owner in zip(shot.discard, shot.owners, strict=False):
        s.discarded_by[card] = owner % s.seating.count
    s.moves_made, s.is_set_up, s.over, s.turn = (
        shot.moves_made,
        shot.opened,
        shot.turn is None,
        shot.turn or 0,
    )
    s.charged, s.shuffle_in_piles, s.shuffled_packs, s.fixed_lots = (
        shot.charged,
        shot.piles,
        frozenset(shot.mixed),
        shot.lots,
    )
    refill(s)
    carried.restore(s, shot)
    s.last_grant = max(s.last_grant, shot.last_grant)
    return s


def _zones(mode: CompiledMode, deal: Deal, shot: Snapshot, dealt: int) -> dict[Zone, Sequence[int]]:
    seats = seating(len(deal.names), mode.shared_paths, mode.teams, ())
    places = (*seats.all_paths, *seats.hands, *seats.orchards, *seats.areas)
    piles = (
        shot.paths,
        shot.hands,
        shot.orchards,
        shot.areas or ((),) * len(seats.areas),
        shot.charged,
    )
    if list(map(len, piles)) != list(
        map(len, (seats.all_paths, seats.hands, seats.orchards, seats.areas, deal.robots))
    ):
        raise SetupError("its table does not fit its players.")
    zones: dict[Zone, Sequence[int]] = dict(
        zip(places, (pile for some in piles[:4] for pile in some), strict=True)
    )
    zones |= {DISCARD: shot.discard, BOX: shot.box, SUPPLY: shot.supply}
    if len(named := mode.pile_zones(seats.count)) != len(shot.named_piles):
        raise SetupError("its piles do not fit its rules.")
    zones |= zip(named, shot.named_piles, strict=True)
    zones[BURROW] = (
        range(sum(map(len, zones.values())), dealt) if shot.burrow is None else shot.burrow
    )
    cards = [card for pile in zones.values() for card in pile]
    fresh, live = {card for card, _ in shot.fresh}, set(cards)
    marked = {*dict(shot.seen_by), *dict(shot.glimpsed), *shot.shown, *shot.weapon_up, *shot.buried}
    piled = {card for pile in shot.piles for card in pile}
    whole = len(cards) == len(live) == dealt and {card for card in live if card >= dealt} == fresh
    if not (
        whole and marked <= live and piled <= live and {*shot.mixed} <= {*range(len(deal.packs))}
    ):
        raise SetupError("its cards are not each in one place.")
    return zones
