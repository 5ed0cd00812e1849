"""Every card that a rule set puts in the box."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, Self

from ..errors import SetupError
from ..rules.loading import Rules
from ..rules.models import find_mode
from .faces import Face, Faces, Mark
from .layout import SMALLEST_POINTS, lay_out

Pile = Literal["burrow", "initial", "shuffle_in", "supply", "robots", "house_rules"]


@dataclass(frozen=True)
class Card:
    """A card to print. Its front is the RabbitZ, or a Robot's charged side."""

    pile: Pile
    front: Face
    back: Face | None = None


@dataclass(frozen=True)
class Deck:
    """The cards to print or export, with one entry for each copy."""

    name: str
    cards: tuple[Card, ...]
    warnings: tuple[str, ...]

    @classmethod
    def of(
        cls,
        rules: Rules,
        mode: str | None = None,
        lang: str | None = None,
        changed_from: Rules | None = None,
    ) -> Self:
        """The cards of a mode; with `changed_from`, only those that those rules lack."""
        mode = find_mode(rules, mode)
        faces = Faces(rules, mode, lang)
        copies = Counter(_cards(faces, mode))
        if changed_from:
            old_mode = find_mode(changed_from, mode if mode in changed_from.modes else None)
            copies -= Counter(_cards(Faces(changed_from, old_mode, lang), old_mode))
        if not (cards := tuple(copies.elements())):
            raise SetupError("No card differs, so there is nothing to print.")
        return cls(rules.name, cards, tuple(dict.fromkeys(_warnings(faces, _sides(cards), lang))))

    @property
    def faces(self) -> list[Face]:
        """Each face once, in the order of printing."""
        return _sides(self.cards)


def _sides(cards: tuple[Card, ...]) -> list[Face]:
    return list(dict.fromkeys(face for card in cards for face in (card.front, card.back) if face))


def _cards(faces: Faces, mode: str) -> Iterator[Card]:
    rules = faces.rules

    def card(pile: Pile, rabbit: str, weapon: str | None = None, mark: Mark = "") -> Card:
        return Card(pile, faces.face(rabbit, mark), faces.face(weapon) if weapon else None)

    for entry in rules.deck:
        if entry.initial:
            yield from [card("initial", entry.rabbit, entry.weapon, "initial")] * entry.count
        else:
            yield from [card("burrow", entry.rabbit, entry.weapon)] * entry.count
    for rabbit in rules.modes[mode].shuffle_in:
        yield card("shuffle_in", rabbit)
    for token, copies in rules.supply.items():
        yield from [Card("supply", *(faces.face(s, "token") for s in token.split("/")))] * copies
    for pilot in rules.robots:
        yield Card("robots", faces.face(pilot), faces.face(pilot, "discharged"))
    for rule in rules.house_rules:
        yield Card("house_rules", faces.face(rule))
    if limits := faces.limits():
        yield Card("house_rules", limits)


def _warnings(faces: Faces, printed: list[Face], lang: str | None) -> Iterator[str]:
    for face in printed:
        if (points := lay_out(face).points) < SMALLEST_POINTS:
            yield (
                f"The words of '{face.id}' shrink to {points:g} pt, and less than"
                f" {SMALLEST_POINTS} pt is hard to read. Shorten its name, text or flavour."
            )
        if face.id in faces.unusable_art:
            yield faces.unusable_art[face.id]
    cards = dict.fromkeys(face.id for face in printed if face.id in faces.entries)
    if lacking := [card for card in cards if not faces.is_translated(card)]:
        yield (
            f"These cards lack a name, text or flavour in '{lang}', and keep their own:"
            f" {', '.join(lacking)}."
        )
