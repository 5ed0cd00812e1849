"""Turn a view into numbers. Nothing else of the game is in reach here."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar, get_args

import numpy as np
from numpy.typing import NDArray

from ..game.base.records import Card, DecisionKind, Purpose, View
from ..rules.base import split_side
from .parts import Parts

T = TypeVar("T")
Amounts = Iterable[tuple[str, float]]  # numbers, each after its name
DEPTH = 4  # how many places the top of the Burrow has


class Features:
    """The observation: the numbers of the table, and then a row for each place where cards lie."""

    def __init__(self, parts: Parts, table: View) -> None:
        self._parts = parts
        self._carried = [
            *(f"{counter} counters" for counter in parts.counters),
            *(f"{name} grants" for name in parts.granters),
        ]
        columns = ["cards", "weapon side up", "strength", "power", "asked about"]
        columns += [*parts.rabbits, *parts.weapons, *parts.side_cards, *self._carried]
        self._columns = {name: number for number, name in enumerate(columns)}
        self.names = (
            *(name for name, _ in self._numbers(table)),
            *(f"{place}: {column}" for place, _ in self._places(table) for column in columns),
        )

    def of(self, view: View) -> NDArray[np.float32]:
        places, held = list(self._places(view)), _held(view)
        rows = np.zeros((len(places), len(self._columns)), np.float32)
        for row, (_, cards) in zip(rows, places, strict=True):
            for card in cards:
                for name, amount in (_printed(card) | held.get((card.handle, None), {})).items():
                    if name in self._columns:  # a position may hold a side that no deck has
                        row[self._columns[name]] += amount
        numbers = [amount for _, amount in self._numbers(view)]
        return np.concatenate([numbers, rows.ravel()], dtype=np.float32)

    def _numbers(self, view: View) -> Amounts:
        """All that is not about a card. Every view gives the same names in the same order."""
        parts, stats, asked, held = self._parts, view.stats, view.decision, _held(view)
        yield from [("burrow", view.burrow), ("round", view.round), ("final", view.final_round)]
        yield from [("reversed", view.order.reversed), ("roll", (asked and asked.roll) or 0)]
        yield from _one_hot("seat", range(len(view.names)), view.viewer)
        yield from _one_hot("kind", get_args(DecisionKind), asked and asked.kind)
        yield from _one_hot("purpose", get_args(Purpose), asked and asked.purpose)
        yield from _one_hot("source", parts.ids, asked and asked.source)
        for name in self._carried:
            yield f"game: {name}", held[None, None].get(name, 0)
        my_team = next((team for team in view.teams if view.viewer in team), ())
        for letter, player in _own_first(view, parts.players, range(len(view.names))):
            yield f"player {letter}: turn", player == view.turn
            yield f"player {letter}: decides", bool(asked and asked.player == player)
            yield f"player {letter}: on my team", player in my_team
            yield f"player {letter}: finished", player in view.finished
            yield f"player {letter}: out", player in view.out
            yield f"player {letter}: extra turns", view.order.extra.count(player)
            yield f"player {letter}: skipped turns", view.order.skipped.count(player)
            yield f"player {letter}: hand limit", stats.hand_limit[player]
            for name in self._carried:
                yield f"player {letter}: {name}", held[None, player].get(name, 0)
        for letter, path in self._by_path(view, range(len(view.paths))):
            yield f"path {letter}: charged", view.charged[path]
            yield f"path {letter}: length", stats.path_length[path]
            yield f"path {letter}: robot strength", stats.robot_strength[path]
            yield from _one_hot(f"path {letter}", parts.robots, view.robots[path])
        for letter, points in self._by_path(view, stats.points):
            yield f"orchard {letter}: points", points

    def _places(self, view: View) -> Iterator[tuple[str, Sequence[Card]]]:
        """The cards in each place. Every view gives the same names in the same order."""
        for letter, path in self._by_path(view, view.paths):
            slots = self._parts.slots[letter]
            for index, slot in enumerate(slots):
                yield slot, path[index:] if slot == slots[-1] else path[index : index + 1]
        for letter, hand in _own_first(view, self._parts.players, view.hands):
            yield f"hand {letter}", hand
        for letter, orchard in self._by_path(view, view.orchards):
            yield f"orchard {letter}", orchard
        for letter, area in self._by_path(view, view.areas):
            yield f"area {letter}", area
        for name, cards in self._piles(view):
            yield f"{name} top", cards[:1]
            yield name, cards
        yield "burrow 1", [view.burrow_top] if view.burrow_top else []
        for depth in range(1, DEPTH):
            yield f"burrow {depth + 1}", [one.card for one in view.looked if one.depth == depth]
        yield "deep in the burrow", [one.card for one in view.looked if one.depth >= DEPTH]
        yield "discard top", view.discard[:1]
        yield "discard", view.discard
        yield "supply", view.supply
        yield "lifted", view.lifted

    def _piles(self, view: View) -> Iterator[tuple[str, Sequence[Card]]]:
        """Each pile's name and cards. Where every player has one, a letter tells them apart."""
        for id_ in self._parts.piles:
            piles = [pile for pile in view.piles if pile.id == id_]
            if piles[0].owner is None:
                yield f"pile {id_}", piles[0].cards
            else:
                for letter, pile in _own_first(view, self._parts.players, piles):
                    yield f"pile {id_} {letter}", pile.cards

    def _by_path(self, view: View, items: Sequence[T]) -> Iterable[tuple[str, T]]:
        """Paths, Orchards or areas with their letters. Shared ones keep their order."""
        if view.cooperative:
            return zip(self._parts.paths, items, strict=False)
        return _own_first(view, self._parts.paths, items)


def _own_first(view: View, letters: str, items: Sequence[T]) -> Iterable[tuple[str, T]]:
    """One item for each player, lettered from the viewer's seat on."""
    seat = view.viewer or 0
    return zip(letters, [*items[seat:], *items[:seat]], strict=True)


def _one_hot(name: str, choices: Iterable[object], chosen: object) -> Amounts:
    return [(f"{name}: {choice}", choice == chosen) for choice in choices]


def _printed(card: Card) -> dict[str, float]:
    """What a card adds to the row of its place, by the sides that the viewer knows."""
    amounts: dict[str, float] = {"cards": 1, "weapon side up": card.up == "weapon"}
    for stat, side in (("strength", card.rabbit), ("power", card.weapon)):
        if side:
            amounts |= {side: 1, stat: split_side(side)[1] or 0}
    return amounts


def _held(view: View) -> dict[tuple[int | None, int | None], dict[str, float]]:
    """What is not printed, by card and player. What the game has is under None and None."""
    held: dict[tuple[int | None, int | None], dict[str, float]] = defaultdict(dict)
    for counter in view.counters:
        held[counter.card, counter.player][f"{counter.counter} counters"] = counter.count
    for grant in view.grants:
        amounts, name = held[grant.card, grant.player], f"{grant.source} grants"
        amounts[name] = amounts.get(name, 0) + 1
    for number in view.stats.modified:
        held[number.handle, None][number.stat] = number.value
    if view.decision and view.decision.card is not None:
        held[view.decision.card, None]["asked about"] = 1
    return held
