"""Rules with one number changed. The number is named by a path, as in limits.robot_strength."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from typing import Any, NamedTuple

from ...errors import RulesError, SetupError, suggest
from ...rules.base import MAX_CARDS, split_side
from ...rules.loading import Rules, rules_from_json
from ...words.base.english import listed
from .faces import faces

_SIDES = {"rabbits": "rabbit", "weapons": "weapon"}
_PRINTED = ("strength", "power", "copies", "count")
_MOST_OFFERED = 8
_DECK_HINT = (
    "Name a card's numbers by its side, as in weapons.portal.copies or rabbits.jumper.strength, or"
    " by both of them, as in deck.normal-2/shield.count."
)


class Owner(NamedTuple):
    """The card that a number belongs to."""

    family: str
    name: str  # an id, or one face


def steps_of(path: str) -> list[str]:
    """The keys of a path, in which `abilities[0]` is `abilities.0`."""
    if not isinstance(path, str) or not (steps := re.findall(r"[^.\[\]\s]+", path)):
        raise SetupError(f"Name a number as in 'limits.robot_strength', not {path!r:.60}.")
    return steps


def owner_of(path: str, value: int) -> Owner | None:
    """What the card at a path is called once the number there is `value`."""
    match steps_of(path):
        case ["rabbits" | "weapons" as family, name, "strength" | "power"] if "-" in name:
            return Owner(family, f"{split_side(name)[0]}-{value}")
        case ["rabbits" | "weapons" | "robots" as family, name, *_]:
            return Owner(family, name)
    return None


def varied(rules: Rules, path: str, value: int) -> Rules:
    """Raises `SetupError` if the path leads to no number, or the rules refuse the value."""
    steps = steps_of(path)
    if whole := [n for n in _every_number(rules) if n.endswith("." + ".".join(steps))]:
        raise SetupError(f"Give the whole path: {listed(whole[:_MOST_OFFERED], 'or')}.")
    try:
        return rules_from_json(json.dumps(_edited(rules, steps, value)))
    except RulesError as error:
        reason = error.problems[0].message
    except SetupError as error:
        reason = str(error)
    raise SetupError(f"{path} cannot be set to {value}. {reason}{_numbers_near(rules, steps)}")


def value_at(rules: Rules, path: str) -> int | None:
    """The number at a path that `varied` accepts. None if it is left out, or copies differ."""
    steps = steps_of(path)
    match steps:
        case [family, name, number] if family in _SIDES and number in _PRINTED:
            sides = [(getattr(card, _SIDES[family]) or "", card) for card in rules.deck]
            own = [(face, card) for face, card in sides if name in (face, face.partition("-")[0])]
            if number in ("copies", "count"):
                return sum(card.count for _, card in own if not card.initial) or None
            strengths = {split_side(face)[1] for face, _ in own}
            return strengths.pop() if len(strengths) == 1 else None
        case ["deck", text, _]:
            return sum(card.count for card in rules.deck if card.text == text)
    return dict(_numbers(rules.to_dict(), [])).get(".".join(steps))


def _edited(rules: Rules, steps: list[str], value: int) -> dict[str, Any]:
    data = rules.to_dict()
    match steps:
        case [family, name, number] if family in _SIDES and number in _PRINTED:
            known = faces(rules, family)
            if family == "rabbits":
                known += [face for mode in rules.modes.values() for face in mode.shuffle_in]
            own = {face for face in known if name in (face, face.partition("-")[0])}
            if not own:
                ids = [split_side(face)[0] for face in known]
                raise SetupError(f"No card is '{name}'. {suggest(name, ids + known)}")
            if number in ("copies", "count"):
                _set_copies(data, [c for c in data["deck"] if c.get(_SIDES[family]) in own], value)
            else:
                _set_strength(data, own, value)
        case ["deck", text, "count" | "copies"]:
            known = [card.text for card in rules.deck]
            cards = [c for c, printed in zip(data["deck"], known, strict=True) if printed == text]
            if not cards:
                raise SetupError(f"The deck has no card '{text}'. {suggest(text, known)}")
            _set_copies(data, cards, value)
        case ["deck", *_]:
            raise SetupError(_DECK_HINT)
        case _:
            _set(data, steps, value)
    return data


def _set_strength(data: dict[str, Any], own: set[str], value: int) -> None:
    """Reprint some faces, wherever they are."""

    def reprinted(face: str) -> str:
        if face not in own:
            return face
        name, number = split_side(face)
        if number is None:
            raise SetupError(f"'{name}' is a gadget, so it has no strength.")
        return f"{name}-{value}"

    for card in data["deck"]:
        card |= {side: reprinted(card[side]) for side in _SIDES.values() if card.get(side)}
    for mode in data["modes"].values():
        if "shuffle_in" in mode:
            mode["shuffle_in"] = [*map(reprinted, mode["shuffle_in"])]
    supply: Counter[str] = Counter()
    for token, copies in data.get("supply", {}).items():
        supply["/".join(map(reprinted, token.split("/")))] += copies
    data["supply"] = supply


def _set_copies(data: dict[str, Any], cards: list[dict[str, Any]], value: int) -> None:
    """Take the cards in turn, one copy at a time, so that their other sides stay mixed."""
    if not 0 <= value <= MAX_CARDS:
        raise SetupError(f"A deck has from 0 to {MAX_CARDS:,} copies of a card.")
    if not cards:
        raise SetupError(
            "It is not in the deck. A token's copies are set as in supply.kit-1, and a mode's own"
            " cards are a list under its 'shuffle_in'."
        )
    cards = [card for card in cards if not card.get("initial")] or cards
    copies = [(n, index) for index, card in enumerate(cards) for n in range(card.get("count", 1))]
    for card in cards:
        card["count"] = 0
    for _, index in islice(cycle(sorted(copies)), value):
        cards[index]["count"] += 1
    data["deck"] = [card for card in data["deck"] if card.get("count", 1)]


def _set(data: dict[str, Any], steps: list[str], value: int) -> None:
    """The last key may be missing, since a file leaves out a number that has its usual value."""
    *way, last = steps
    inner: Any = data
    for step in way:
        keys = {str(key): key for key in _keys(inner)}
        if step not in keys:
            raise SetupError(f"There is no '{step}'. {suggest(step, keys)}")
        inner = inner[keys[step]]
    if not isinstance(inner, dict) or type(inner.get(last, 0)) is not int:
        raise SetupError("It is not a number.")
    inner[last] = value


def _every_number(rules: Rules) -> list[str]:
    numbers = [path for path, _ in _numbers(rules.to_dict() | {"deck": None}, [])]
    for family in _SIDES:
        for name, strength in map(split_side, faces(rules, family)):
            numbers += [f"{family}.{name}.strength"] * (strength is not None)
            numbers.append(f"{family}.{name}.copies")
    return list(dict.fromkeys(numbers))


def _numbers_near(rules: Rules, steps: list[str]) -> str:
    """A sentence with the numbers of the card or section that a path begins with."""
    for start in (steps[:2], steps[:1]):
        near = [n for n in _every_number(rules) if n.startswith(".".join(start) + ".")]
        if 0 < len(near) <= _MOST_OFFERED and ".".join(steps) not in near:
            return f" The numbers there are {listed(near)}."
    return ""


def _keys(value: object) -> list[Any]:
    if isinstance(value, list):
        return list(range(len(value)))
    return list(value) if isinstance(value, dict) else []


def _numbers(value: Any, steps: list[str]) -> Iterator[tuple[str, int]]:
    """All the numbers inside a value, after their paths."""
    if type(value) is int:
        yield ".".join(steps), value
    for key in _keys(value):
        yield from _numbers(value[key], [*steps, str(key)])
