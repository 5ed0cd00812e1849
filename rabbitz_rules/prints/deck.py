"""Every card that a rule set puts in the box."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, Self

from ..rules.loading import Rules, load_rules
from .faces import BACK, Face, Faces, Mark
from .layout import SMALLEST_POINTS, lay_out
from .piles import most_players, shared_backs

Pile = Literal["burrow", "initial", "shuffle_in", "supply", "robots", "house_rules", "side_cards"]


@dataclass(frozen=True)
class Card:
    """A card to print. Its front is the RabbitZ, or a Robot's charged side."""

    pile: Pile
    front: Face
    back: Face | None = None
    start: str = ""  # the id of the pile in which a side card starts

    def marked(self, expansion: str) -> Self:
        """With an expansion's mark. On a RabbitZ side, that would hint at the weapon behind it."""
        if self.front.family == "rabbits":
            return replace(self, back=replace(self.back or BACK, expansion=expansion))
        return replace(self, front=replace(self.front, expansion=expansion))


@dataclass(frozen=True)
class Deck:
    """The cards to print or export, with an entry for each copy, and how the box differs."""

    ours: Faces
    box: Faces  # of the game that the reader owns
    cards: tuple[Card, ...]
    added: Counter[Card]  # the cards that the box lacks or prints otherwise
    removed: Counter[Card]  # the box's cards that are not played with
    counters: tuple[str, ...]  # their names

    @classmethod
    def of(
        cls,
        rules: Rules,
        mode: str | None = None,
        lang: str | None = None,
        changed_from: Rules | None = None,
    ) -> Self:
        """The cards of a mode; with `changed_from`, only those that those rules lack."""
        ours = Faces(rules, mode, lang)
        box = Faces(changed_from or load_rules(), lang=lang).in_mode(ours.mode)
        copies, boxed = Counter(_cards(ours)), Counter(_cards(box))
        copies.update(_for_other_modes(ours, box))
        added = copies - boxed
        cards = added if changed_from else copies
        owned = changed_from.counters if changed_from else {}
        counters = [
            ours.speaker.named("counters", name)
            for name, one in rules.counters.items()
            if one != owned.get(name)
        ]
        return cls(ours, box, tuple(cards.elements()), added, boxed - copies, tuple(counters))

    @property
    def rules(self) -> Rules:
        return self.ours.rules

    @property
    def name(self) -> str:
        return self.ours.speaker.title()

    @property
    def initials(self) -> str:
        """The expansion's mark: LN for The Long Night, and NI for night."""
        name = unicodedata.normalize("NFC", self.name)
        words: list[str] = re.findall(r"[^\W_]+", name) or ["+"]
        if len(words) == 1:
            return words[0][:2].upper()
        longest = sorted(words, key=len, reverse=True)[:2]
        return "".join(word[0] for word in sorted(longest, key=words.index)).upper()

    @property
    def faces(self) -> list[Face]:
        """Each face once, in the order of printing."""
        return _sides(self.cards)

    @property
    def marked_cards(self) -> list[Card]:
        """The cards as they go on paper, where each copy that the box lacks has the mark."""
        printed = []
        for card, copies in Counter(self.cards).items():
            new = self.added[card]
            printed += [card] * (copies - new) + [card.marked(self.initials)] * new
        return printed

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(_warnings(self.ours, self.faces)))


def _sides(cards: tuple[Card, ...]) -> list[Face]:
    return list(dict.fromkeys(face for card in cards for face in (card.front, card.back) if face))


def _cards(faces: Faces) -> Iterator[Card]:
    rules = faces.rules

    def card(pile: Pile, rabbit: str, weapon: str | None = None, mark: Mark = "") -> Card:
        return Card(pile, faces.face(rabbit, mark), faces.face(weapon) if weapon else None)

    for entry in rules.deck:
        if entry.initial:
            yield from [card("initial", entry.rabbit, entry.weapon, "initial")] * entry.count
        else:
            yield from [card("burrow", entry.rabbit, entry.weapon)] * entry.count
    for rabbit in rules.modes[faces.mode].shuffle_in:
        yield card("shuffle_in", rabbit)
    for token, copies in rules.supply.items():
        front, *back = (faces.face(side, "token") for side in token.split("/"))
        yield from [Card("supply", front, back[0] if back else None)] * copies
    for pilot in rules.robots:
        yield Card("robots", faces.face(pilot), faces.face(pilot, "discharged"))
    for rule in rules.house_rules:
        yield Card("house_rules", faces.face(rule))
    if limits := faces.limits():
        yield Card("house_rules", limits)
    for start, alike in shared_backs(rules).items():
        pile = rules.piles[start]
        for side_card, copies in pile.cards.items():
            printed = Card("side_cards", faces.face(side_card), faces.back(alike), start)
            yield from [printed] * copies * (most_players(rules) if pile.each else 1)


def _for_other_modes(ours: Faces, box: Faces) -> Iterator[Card]:
    """The cards that other modes shuffle in, unless this mode or the box has them."""
    at_hand = Counter(ours.rules.modes[ours.mode].shuffle_in)
    for way in box.rules.modes.values():
        at_hand |= Counter(way.shuffle_in)
    for mode, way in ours.rules.modes.items():
        lacking = Counter(way.shuffle_in) - at_hand
        at_hand += lacking
        yield from (Card("shuffle_in", ours.in_mode(mode).face(s)) for s in lacking.elements())


def _warnings(faces: Faces, printed: list[Face]) -> Iterator[str]:
    for face in printed:
        if (points := lay_out(face).points) < SMALLEST_POINTS:
            yield (
                f"The words of '{face.id}' shrink to {points:g} pt, and less than"
                f" {SMALLEST_POINTS} pt is hard to read. Shorten its name, text or flavour."
            )
        if face.id in faces.unusable_art:
            yield faces.unusable_art[face.id]
    cards = dict.fromkeys(face.id for face in printed if face.id in faces.entries)
    if lacking := [card for card in cards if not faces.speaker.is_translated(card)]:
        yield (
            f"These cards lack a name, text or flavour in '{faces.lang}', and keep their own:"
            f" {', '.join(lacking)}."
        )
