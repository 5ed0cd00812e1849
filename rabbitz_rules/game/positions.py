"""Positions: the table as plain data, at an action decision or at the end."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from ..engine import passives, scoring
from ..engine.book import Book
from ..engine.kinds import BLANK, Rule, Side
from ..engine.state import (
    DISCARD,
    EVERYONE,
    HAND,
    LETTERS,
    ORCHARD,
    PATH,
    WEAPON_UP,
    Deal,
    State,
)
from ..errors import SetupError, printable, suggest
from ..rules.base import MAX_CARDS, split_side
from ..rules.checks import works_without_power
from ..rules.complaints import complaints
from ..rules.models import Rules
from ..rules.scenario import Discarded, Position, Used
from .options import checked_book, checked_names, checked_players, checked_robots


def face_text(s: State, card: int) -> str:
    rabbit, weapon = s.deal.rabbits[card], s.deal.weapons[card]
    return rabbit.text if weapon is BLANK else f"{rabbit.text}/{weapon.text}"


def to_position(s: State) -> dict[str, Any]:
    def texts(cards: Sequence[int]) -> list[str]:
        return [face_text(s, card) for card in cards]

    position = {
        "mode": s.book.mode_id,
        "turn": None if s.over else s.turn,
        "burrow": texts(s.burrow),
        "paths": [texts(s.zones[PATH + path]) for path in s.paths],
        "hands": [texts(s.zones[HAND + player]) for player in range(s.deal.players)],
        "orchards": [texts(cards) for cards in scoring.orchards(s)],
        "charged": list(s.charged),
        "discard": [
            {"card": face_text(s, card), "up": "weapon" if s.known[card] & WEAPON_UP else "rabbit"}
            for card in s.zones[DISCARD]
        ],
        "final_round": s.final,
        "finished": list(s.finished),
    }
    robots = [kind.id for kind in s.deal.robots]
    order = [*(card for cards in s.zones[PATH:] for card in cards), *s.zones[DISCARD], *s.burrow]
    used = [
        {
            "source": rule.kind.id,
            "ability": rule.index,
            "holder": order.index(holder) if rule.kind.family in ("rabbits", "weapons") else holder,
        }
        for rule, holder in s.spent
    ]
    usual = robots == list(s.book.rules.robots)[: len(robots)]
    extras = {"robots": None if usual else robots, "used": used, "extra_actions": s.extra}
    return position | {key: value for key, value in extras.items() if value}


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
    book = checked_book(rules, p.mode)
    shown = p.hands if book.cooperative else p.paths or p.hands or p.orchards or p.charged
    players = checked_players(book, len(shown) if shown is not None else None)
    paths = book.mode.paths or players
    discard = [_discarded(entry) for entry in p.discard]
    lists = {
        PATH: _sized("paths", p.paths, paths, ()),
        HAND: _sized("hands", p.hands, players, ()),
        ORCHARD: _sized("orchards", p.orchards, 1 if book.cooperative else players, ()),
        DISCARD: (tuple(entry.card for entry in discard),),
    }
    texts: list[str] = []
    zones = {}
    for area, piles in lists.items():
        for seat, cards in enumerate(piles):
            zones[area + seat] = tuple(range(len(texts), len(texts) + len(cards)))
            texts += cards
    texts += p.burrow
    if len(texts) > MAX_CARDS:
        raise SetupError(f"The position has more than the limit of {MAX_CARDS:,} cards.")
    rabbits, weapons = checked_faces(book, texts)
    robots = list(book.rules.robots)[:paths] if p.robots is None else p.robots
    pilots, packs = checked_robots(book, robots, paths), (range(len(texts)),)
    names = checked_names(names, players)
    deal = Deal(players, names, pilots, rabbits, weapons, packs, (), hide_reactions)
    s = State(book, deal, zones, seed)
    for player in range(players):
        for card in s.zones[HAND + player]:
            s.known[card] = 1 << player
    for card, entry in zip(s.zones[DISCARD], discard, strict=True):
        s.known[card] = EVERYONE | WEAPON_UP if entry.up == "weapon" else 0
    s.buried = frozenset(card for card in s.zones[DISCARD] if s.known[card])
    s.charged = list(_sized("charged", p.charged, paths, True))
    s.opened, s.over, s.turn, s.extra = True, p.turn is None, p.turn or 0, p.extra_actions
    s.final, s.finished = p.final_round, tuple(sorted(p.finished))
    s.spent = tuple((spent_rule(s, use), use.holder) for use in p.used)
    _check_possible(s)
    return s


def _discarded(entry: str | Discarded) -> Discarded:
    return Discarded(card=entry, up="rabbit") if isinstance(entry, str) else entry


def _sized(key: str, given: tuple[Any, ...] | None, size: int, default: Any) -> tuple[Any, ...]:
    if given is not None and len(given) != size:
        raise SetupError(f"'{key}' needs {size} item{'s' * (size > 1)} here, not {len(given)}.")
    return (default,) * size if given is None else given


def checked_faces(book: Book, texts: Sequence[str]) -> tuple[tuple[Side, ...], tuple[Side, ...]]:
    """The RabbitZ sides of these cards, and their weapon sides."""
    faces = {text: _checked_face(book, text) for text in dict.fromkeys(texts)}
    return tuple(faces[text][0] for text in texts), tuple(faces[text][1] for text in texts)


def _checked_face(book: Book, text: str) -> tuple[Side, Side]:
    rules = book.rules
    rabbit, _, weapon = text.partition("/")
    (kind, strength), (arm, power) = split_side(rabbit), split_side(weapon)
    printed = [split_side(card.weapon) for card in rules.deck if card.weapon]
    one_sided = [*book.mode.shuffle_in, *(card.rabbit for card in rules.deck if not card.weapon)]
    if kind not in rules.rabbits:
        problem = f"There is no RabbitZ '{kind}'. {suggest(kind, rules.rabbits)}"
    elif strength is None:
        problem = f"Give its strength, as in {kind}-2."
    elif not weapon and kind not in [split_side(side)[0] for side in one_sided]:
        problem = f"It needs a weapon side in mode '{book.mode_id}', after a '/'."
    elif weapon and arm not in rules.weapons:
        problem = f"There is no weapon '{arm}'. {suggest(arm, rules.weapons)}"
    elif weapon and power is None and not works_without_power(rules.weapons[arm]):
        problem = f"Give the weapon's power, as in {arm}-2."
    elif power and {number for name, number in printed if name == arm} == {None}:
        problem = f"'{arm}' is a gadget, and has no power."
    else:
        return book.face(text)
    raise SetupError(f"'{text}' is not a card. {problem}")


def spent_rule(s: State, use: Used) -> Rule:
    kind, deal, holder = s.book.kinds.get(use.source), s.deal, use.holder
    for rule in kind.rules if kind else ():
        sides = (*deal.rabbits[holder : holder + 1], *deal.weapons[holder : holder + 1])
        there = [*(side.kind for side in sides), *deal.robots[holder : holder + 1]]
        held = kind in there or (kind in s.book.house_rules and holder < deal.players)
        if rule.index == use.ability and rule.once_per and held:
            return rule
    raise SetupError(f"Holder {holder} has no 'once_per' ability {use.ability} of '{use.source}'.")


def _check_possible(s: State) -> None:
    players = s.deal.players
    for player in (s.turn, *s.finished):
        if player >= players:
            raise SetupError(f"There is no player {player}: the {players} players count from 0.")
    for path in s.paths:
        held, room = len(s.zones[PATH + path]), passives.limit(s, "path_length", path)
        if held > room:
            raise SetupError(f"Path {LETTERS[path]} holds {held} cards but has {room} spaces.")
    for card, weapon in enumerate(s.deal.weapons):
        if weapon is BLANK and s.known[card]:
            raise SetupError(f"'{face_text(s, card)}' has no weapon side to hold or to lie up.")
    if len(set(s.finished)) < len(s.finished):
        raise SetupError("'finished' lists a player twice.")
    if s.finished and not s.final:
        raise SetupError("Players finish only in the final round.")
    if s.burrow and (s.final or s.over):
        raise SetupError("The final round begins only when the Burrow is empty.")
    if s.over and any(s.zones[PATH:HAND]):
        raise SetupError("The game is not over while there are cards on a path.")
