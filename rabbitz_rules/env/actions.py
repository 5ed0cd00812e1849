"""Give each move a number.

Moves that the rules let us foresee are listed once, and keep their numbers. Any other legal move
borrows a spare number for one decision, so none is ever missed.
"""

import re
from collections.abc import Iterator
from itertools import chain, combinations, combinations_with_replacement, islice, product

from ..errors import SetupError
from ..game.game import Seat
from ..game.telling.moves import Move
from ..rules.base import split_side
from .parts import LETTERS, Parts

MOST_LISTED = 50_000
MOST_OPTIONS = 20
MOST_TARGETS = 4
_LETTER = re.compile(f"[{LETTERS}]")  # ids are in lower case


class Actions:
    """The action space. `names` has the text of each number, as player A would write the move."""

    def __init__(self, parts: Parts, spare: int) -> None:
        foreseen = chain(_answers(parts), _plays(parts), _picks(parts), _attacks(parts))
        listed = dict.fromkeys(islice(foreseen, MOST_LISTED))
        self.names = (*listed, *(f"spare {n + 1}" for n in range(spare)))
        self._numbers = {text: number for number, text in enumerate(listed)}
        self._spare = range(len(listed), len(self.names))
        self._parts = parts

    def legal(self, seat: Seat) -> dict[int, Move]:
        """Each legal move of a seat, under its number."""
        numbered, unforeseen = {}, []
        for move in seat.legal_moves():
            number = self._numbers.get(self._as_player_a(move.text, seat.player))
            if number is None:
                unforeseen.append(move)
            else:
                numbered[number] = move
        if len(unforeseen) > len(self._spare):
            raise SetupError(
                f"These rules pass the environment's limit of {len(self._spare)} spare actions:"
                f" this decision needs {len(unforeseen)}, for moves such as '{unforeseen[0]}'."
                f" Make the environment with spare={len(unforeseen)} or more."
            )
        return numbered | dict(zip(self._spare, unforeseen, strict=False))

    def _as_player_a(self, text: str, player: int) -> str:
        """A move with its letters counted from the player's own seat, unless paths are shared."""
        if self._parts.cooperative:
            return text
        players = self._parts.players
        return _LETTER.sub(lambda letter: players[players.index(letter[0]) - player], text)


def _answers(parts: Parts) -> Iterator[str]:
    yield from ("pass", "accept", "decline")
    yield from (f"charge {path}" for path in parts.paths) if parts.cooperative else ["charge"]
    yield from (f"option {n + 1}" for n in range(MOST_OPTIONS))


def _plays(parts: Parts) -> Iterator[str]:
    for name, on_path in parts.offers:
        yield f"play {name}"
        if on_path:
            yield from (f"play {name} {slot}" for slot in parts.all_slots)


def _picks(parts: Parts) -> Iterator[str]:
    letters = max(parts.players, parts.paths)
    sides = [*parts.rabbits, *parts.weapons, *parts.side_cards]
    sides += ["hidden"] if parts.piles else []
    cards = [*parts.all_slots, *sides, *parts.faces]
    yield from (f"pick {choice}" for choice in (*letters, *cards))
    yield from (f"pick {player} {side}" for player, side in product(parts.players, sides))
    yield from (f"send {card} {letter}" for card, letter in product(cards, letters))


def _attacks(parts: Parts) -> Iterator[str]:
    """Pairs of weapons come last, since a very large deck has too many of them to list."""
    armed = [weapon for weapon in parts.weapons if split_side(weapon)[1]]
    armed.sort(key=lambda weapon: split_side(weapon)[::-1])
    attackers = ["super", *(f"use {weapon}" for weapon in armed)]
    if parts.cooperative:
        attackers += [f"super {path}" for path in parts.paths]
    for size, attacker, slots in product(range(MOST_TARGETS), attackers, parts.slots.values()):
        yield from (" ".join([attacker, *targets]) for targets in combinations(slots, size + 1))
    for first, second in combinations_with_replacement(armed, 2):
        yield from (f"use {first} {second} {slot}" for slot in parts.all_slots)
