"""Positions: the table as plain data, at an action decision or at the end."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from ...engine import knowledge, modifiers
from ...engine.abilities import BLANK, Face
from ...engine.movement import overfull
from ...engine.naming import face_text
from ...engine.stack import refill
from ...engine.state import Deal, State, lay_out
from ...engine.zones import BURROW, DISCARD, SUPPLY, Zone, seating
from ...errors import SetupError, printable, suggest
from ...rules.base import MAX_CARDS, split_side
from ...rules.checks import works_without_power
from ...rules.compiling import CompiledMode, mode_of
from ...rules.complaints import complaints
from ...rules.loading import Rules
from ...rules.scenario import Discarded, Position
from ..base.options import checked_mode, checked_names, checked_players, checked_robots
from . import carried


def _in_order(s: State) -> Sequence[Zone]:
    """The zones in the order in which a position numbers their cards."""
    seats = s.seating
    usual = *seats.all_paths, *seats.hands, *seats.orchards, DISCARD, BURROW, *seats.areas, SUPPLY
    return *usual, *s.mode.pile_zones(seats.count)


def to_position(s: State) -> dict[str, Any]:
    def texts(zone: Zone) -> list[str]:
        return [face_text(s, card) for card in s.zones[zone]]

    def lying(card: int) -> dict[str, Any]:
        entry = {"card": face_text(s, card), "up": "weapon" if s.weapon_up[card] else "rabbit"}
        owned = s.at[card] is DISCARD and mode_of(s).minds_owners
        return entry | {"owner": s.discarded_by[card]} if owned else entry

    seats, cards = s.seating, [card for zone in _in_order(s) for card in s.zones[zone]]
    position: dict[str, Any] = {
        "mode": s.mode.id,
        "turn": None if s.over else s.turn,
        "burrow": texts(BURROW),
        "paths": [texts(path) for path in seats.all_paths],
        "hands": [texts(hand) for hand in seats.hands],
        "orchards": [texts(orchard) for orchard in seats.orchards],
        "charged": list(s.charged),
        "discard": [lying(card) for card in s.zones[DISCARD]],
    }
    if list(s.deal.robots) != s.mode.robots[: len(s.deal.robots)]:
        position["robots"] = [robot.id for robot in s.deal.robots]
    if mode_of(s).setting.words.has_areas or any(s.zones[area] for area in seats.areas):
        piles = (s.zones[area] for area in seats.areas)
        position["areas"] = [
            [face_text(s, c) if s.weapon_up[c] else lying(c) for c in pile] for pile in piles
        ]
    if s.mode.tokens or s.zones[SUPPLY]:
        position["supply"] = texts(SUPPLY)
    for name, pile in s.mode.piles.items():
        each = [texts(zone) for zone in pile.zones[: seats.count]]
        position.setdefault("piles", {})[name] = each if pile.each else each[0]
    return position | carried.to_data(s, {card: number for number, card in enumerate(cards)})


def parse_position(data: Mapping[str, Any]) -> Position:
    if not isinstance(data, Mapping):
        raise SetupError(f"A position is a dict, not {data!r:.60}.")
    try:
        return Position.model_validate(dict(data))
    except ValidationError as error:
        found = [f"{'.'.join(map(str, t))}: {text}" for t, text, _ in complaints(error, Position)]
        raise SetupError(printable(f"The position is faulty. {' '.join(found[:5])}")) from None


def from_position(
    p: Position, rules: Rules | None, seed: int, names: Sequence[str] | None, hide_reactions: bool
) -> State:
    mode = checked_mode(rules, p.mode)
    shown: Sequence[object] | None = (
        p.hands if mode.shared_paths else p.paths or p.hands or p.orchards or p.areas or p.charged
    )
    lists = (cards for cards in p.piles.values() if cards and isinstance(cards[0], tuple))
    shown = next(lists, None) if shown is None else shown
    players = checked_players(mode, len(shown) if shown is not None else None)
    piles = _piles(mode, p, players)
    cards = [entry for pile in piles.values() for entry in pile]
    dealt = sum(map(len, (mode.initials, mode.burrow, mode.shuffle_in, mode.tokens)))
    dealt += players * sum(map(len, mode.side_cards.values()))
    if len(cards) > max(MAX_CARDS, dealt):
        raise SetupError(f"The position has more than the limit of {MAX_CARDS:,} cards.")
    handles, paths = iter(range(len(cards))), mode.shared_paths or players
    zones = {zone: [next(handles) for _ in pile] for zone, pile in piles.items()}
    robots = [robot.id for robot in mode.robots[:paths]] if p.robots is None else p.robots
    faces, pilots = (
        checked_faces(mode, [entry.card for entry in cards]),
        checked_robots(mode, robots, paths),
    )
    deal = Deal(checked_names(names, players), pilots, (range(len(cards)),), hide_reactions)
    s = lay_out(mode, deal, faces, zones, seed)
    knowledge.see_table(s)
    s.is_set_up, s.over, s.turn = True, p.turn is None, p.turn or 0
    for card, entry in enumerate(cards):
        _lay(s, card, entry)
    s.charged = _sized("charged", p.charged, paths, True)
    refill(s)
    carried.restore(s, p)
    _check_possible(s)
    return s


def _piles(mode: CompiledMode, p: Position, players: int) -> dict[Zone, list[Discarded]]:
    """Each zone's cards, in the order in which they are numbered."""

    def entry(given: str | Discarded, zone: Zone) -> Discarded:
        if isinstance(given, Discarded):
            return given
        laid = zone.kind == "area" and "/" in given
        return Discarded.model_construct(card=given, up="weapon" if laid else "rabbit")

    seats = seating(players, mode.shared_paths, mode.teams, ())
    given: dict[Zone, Sequence[str | Discarded]] = {}
    for key, zones in (
        ("paths", seats.all_paths),
        ("hands", seats.hands),
        ("orchards", seats.orchards),
    ):
        given |= zip(zones, _sized(key, getattr(p, key), len(zones), ()), strict=True)
    given |= {DISCARD: p.discard, BURROW: p.burrow}
    given |= zip(seats.areas, _sized("areas", p.areas, len(seats.areas), ()), strict=True)
    piles = {zone: [entry(card, zone) for card in pile] for zone, pile in given.items()}
    printed = {card.text for card in mode.rules.deck}
    in_play = Counter(e.card for pile in piles.values() for e in pile if e.card not in printed)
    named = _named_piles(mode, p, players)
    in_play.update(card for cards in named.values() for card in cards if card not in printed)
    supply = (Counter(mode.rules.supply) - in_play).elements() if p.supply is None else p.supply
    piles[SUPPLY] = [entry(card, SUPPLY) for card in supply]
    return piles | {zone: [entry(card, zone) for card in cards] for zone, cards in named.items()}


def _named_piles(mode: CompiledMode, p: Position, players: int) -> dict[Zone, Sequence[str]]:
    for name in sorted(p.piles.keys() - mode.piles.keys()):
        raise SetupError(f"There is no pile '{name}'. {suggest(name, mode.piles)}")
    found: dict[Zone, Sequence[str]] = {}
    for name, pile in mode.piles.items():
        given: Any = p.piles.get(name, ())
        if any(isinstance(item, tuple) != pile.each for item in given):
            shape = "a list of cards for each player" if pile.each else "one list of cards"
            raise SetupError(f"The pile '{name}' needs {shape}.")
        lists = _sized(name, given or None, players, ()) if pile.each else (given,)
        found |= zip(pile.zones, lists, strict=False)
    return found


def _lay(s: State, card: int, entry: Discarded) -> None:
    """Note who has seen what of a card. Who saw a weapon in the past is forgotten."""
    zone, one_sided = s.at[card], s.weapons[card] is BLANK
    if s.is_side_card(card) and not zone.pile:
        raise SetupError(f"'{entry.card}' is a side card, which lies only in a pile.")
    if zone.pile and s.over:
        knowledge.show_rabbit(s, card)
        knowledge.show_weapon(s, card)
    weapon_up = entry.up == "weapon" and zone is not SUPPLY
    if one_sided and (weapon_up or zone.kind == "hand"):
        raise SetupError(f"'{entry.card}' has no weapon side to hold or to lie up.")
    s.weapon_up[card] = weapon_up
    if not knowledge.is_stacked(zone.kind):
        token = s.face(card) in s.mode.tokens and (zone is SUPPLY or knowledge.is_token(s, card))
        knowledge.see_arrival(s, card)
        if token:
            knowledge.show_weapon(s, card)
    if zone is DISCARD:
        if weapon_up:
            knowledge.restore_rabbit(s, card, knowledge.NOBODY)
        s.discarded_by[card] = (s.turn if entry.owner is None else entry.owner) % s.seating.count


def _sized(key: str, given: tuple[Any, ...] | None, size: int, default: Any) -> tuple[Any, ...]:
    if given is not None and len(given) != size:
        raise SetupError(f"'{key}' needs {size} item{'s' * (size > 1)} here, not {len(given)}.")
    return (default,) * size if given is None else given


def checked_faces(mode: CompiledMode, texts: Sequence[str]) -> list[Face]:
    faces = {text: _checked_face(mode, text) for text in dict.fromkeys(texts)}
    return [faces[text] for text in texts]


@lru_cache(maxsize=1 << 10)  # a server opens a save for each request
def _checked_face(mode: CompiledMode, text: str) -> Face:
    rules = mode.rules
    if text in rules.side_cards:
        return mode.face(text)
    rabbit, _, weapon = text.partition("/")
    (kind, strength), (arm, power) = split_side(rabbit), split_side(weapon)
    if kind not in rules.rabbits:
        problem = f"There is no RabbitZ '{kind}'. {suggest(kind, rules.rabbits)}"
    elif strength is None:
        problem = f"Give its strength, as in {kind}-2."
    elif not weapon and kind not in mode.one_sided:
        problem = f"It needs a weapon side in mode '{mode.id}', after a '/'."
    elif weapon and arm not in rules.weapons:
        problem = f"There is no weapon '{arm}'. {suggest(arm, rules.weapons)}"
    elif weapon and power is None and not works_without_power(rules.weapons[arm]):
        problem = f"Give the weapon's power, as in {arm}-2."
    elif power and arm in mode.setting.words.dealt and arm not in mode.setting.words.armed:
        problem = f"'{arm}' is a gadget, and has no power."
    else:
        return mode.face(text)
    raise SetupError(f"'{text}' is not a card. {problem}")


def _check_possible(s: State) -> None:
    if not s.ending and (path := overfull(s, s.seating.paths)):
        held, room = len(s.zones[path]), modifiers.limit(s, "path_length", path.seat)
        raise SetupError(f"Path {path.letter} holds {held} cards but has {room} spaces.")
    if len(set(s.finished)) < len(s.finished):
        raise SetupError("'finished' lists a player twice.")
    if s.finished and not s.final_round:
        raise SetupError("Players finish only in the final round.")
    if s.ending and not s.over:
        raise SetupError("A game that has ended is nobody's turn.")
    if any(s.zones.get(zone) for zone in s.seating.closed) or (
        not s.over and s.turn in s.seating.out
    ):
        raise SetupError("A player who is out has no turn, and no cards but an Orchard.")
    if s.seating.out and not s.over and not any(s.seating.rivals[p] for p in s.seating.players):
        raise SetupError("The game is over when only one player or team is left.")
    if s.zones[BURROW] and (s.final_round or s.over) and not (s.ending or mode_of(s).refills):
        raise SetupError("The final round begins only when the Burrow is empty.")
    swept = not s.ending and "game_end" not in s.mode.topics
    if s.over and swept and any(s.zones[path] for path in s.seating.paths):
        raise SetupError("The game is not over while there are cards on a path.")
