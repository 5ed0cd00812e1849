"""A deck as a saved object for Tabletop Simulator, with the card sheets that it names.

The keys are those of https://kb.tabletopsimulator.com/custom-content/save-file-format/.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from math import ceil
from pathlib import Path
from typing import Any

from ..messages import templates
from .deck import Card, Deck, Pile
from .faces import BACK, Face
from .pages import CARD_HEIGHT, CARD_WIDTH, Page, grid
from .piles import most_players
from .rendering import pngs

# A sheet should stay within 4096 pixels each way, which holds 8 x 5 cards at 8 pixels a millimetre.
# The program takes a sheet's last cell for the picture of a hidden card, so that one is left empty.
_PIXELS_PER_MM, _ACROSS, _PER_SHEET = 8, 8, 39
_IN_A_ROW = 6  # stacks on the table
_PILE_NAMES: dict[Pile, str] = templates(
    {
        "burrow": "Burrow",
        "initial": "Initial RabbitZ",
        "shuffle_in": "To shuffle in",
        "supply": "Supply",
        "robots": "Robots",
        "house_rules": "House rules",
    }
)
_COMMON = {"ColorDiffuse": dict.fromkeys("rgb", 0.713), "SidewaysCard": False}
_NO_MARKUP = str.maketrans("[]<>", "()\u2039\u203a")  # the program reads tags in a name


@dataclass(frozen=True)
class _Sheet:
    """Up to 39 unlike cards, as two images of the same grid."""

    number: int
    cards: list[Card]
    folder: Path

    @property
    def across(self) -> int:
        return min(_ACROSS, max(2, len(self.cards)))

    @property
    def down(self) -> int:
        return max(2, ceil((len(self.cards) + 1) / self.across))

    def file(self, side: str) -> str:
        return f"{side}-{self.number}.png"

    def pages(self) -> dict[str, Page]:
        size = self.across * CARD_WIDTH, self.down * CARD_HEIGHT
        return {
            self.file("faces"): Page(*size, grid(map(_face, self.cards), self.across)),
            self.file("backs"): Page(*size, grid(map(_back, self.cards), self.across)),
        }

    def state(self) -> dict[str, Any]:
        # The program writes a local file as `file:///` and its plain path, with nothing escaped.
        face, back = (str(self.folder / self.file(s)).lstrip("/") for s in ("faces", "backs"))
        return {
            "FaceURL": f"file:///{face}",
            "BackURL": f"file:///{back}",
            "NumWidth": self.across,
            "NumHeight": self.down,
            "BackIsHidden": True,
            "UniqueBack": True,
        }


def saved_object(deck: Deck, folder: Path, name: str) -> dict[str, bytes]:
    """The files by name. The object names its sheets by their place in `folder`."""
    unlike = list(dict.fromkeys(deck.cards))
    sheets = [
        _Sheet(number, unlike[start : start + _PER_SHEET], folder.resolve())
        for number, start in enumerate(range(0, len(unlike), _PER_SHEET), 1)
    ]
    states = {card: _card(card, s, cell) for s in sheets for cell, card in enumerate(s.cards)}
    guids = (f"{number:06x}" for number in count(0xA00001))
    objects: list[dict[str, Any]] = []
    for number, (title, cards, face_down) in enumerate(_stacks(deck)):
        place = {"Transform": _transform(*divmod(number, _IN_A_ROW), face_down)}
        inside = [states[card] | place | {"GUID": next(guids)} for card in cards]
        # The program shows nothing for a deck of one card.
        whole = _deck(title.translate(_NO_MARKUP), inside) | place | {"GUID": next(guids)}
        objects.append(whole if len(inside) > 1 else inside[0])
    save = {"SaveName": deck.name.translate(_NO_MARKUP), "ObjectStates": objects}
    pages = {file: page for sheet in sheets for file, page in sheet.pages().items()}
    images = pngs(pages, _PIXELS_PER_MM, deck.rules.fonts)
    return {f"{name}.json": json.dumps(save, indent=2).encode(), **images}


def _stacks(deck: Deck) -> Iterator[tuple[str, list[Card], bool]]:
    """Each stack's name, its cards, and whether it lies face down."""
    for pile, title in _PILE_NAMES.items():
        if cards := [card for card in deck.cards if card.pile == pile]:
            yield deck.ours.speaker.tell(title), cards, _lies_face_down(cards[0])
    for id, declared in deck.rules.piles.items():
        cards = [card for card in deck.cards if card.start == id]
        sets = most_players(deck.rules) if declared.each else 1
        for dealt in filter(None, (cards[n::sets] for n in range(sets))):
            yield deck.ours.speaker.named("piles", id), dealt, declared.seen_by != "everyone"


def _lies_face_down(card: Card) -> bool:
    """A RabbitZ is the program's back, which all see, so that a hand keeps its weapons secret."""
    return card.front.family == "rabbits"


def _face(card: Card) -> Face:
    return (card.back or BACK) if _lies_face_down(card) else card.front


def _back(card: Card) -> Face:
    return card.front if _lies_face_down(card) else (card.back or BACK)


def _card(card: Card, sheet: _Sheet, cell: int) -> dict[str, Any]:
    sides = [card.front] if card.start else [card.front, card.back]
    titles = dict.fromkeys(face.title for face in sides if face)
    secret = _lies_face_down(card) or bool(card.start)
    return {
        "Name": "Card",
        "Nickname": " / ".join(titles).translate(_NO_MARKUP),
        "HideWhenFaceDown": secret,  # or else the name would tell what is underneath
        "Hands": True,
        "CardID": 100 * sheet.number + cell,
        "CustomDeck": {str(sheet.number): sheet.state()},
        **_COMMON,
    }


def _deck(title: str, cards: list[dict[str, Any]]) -> dict[str, Any]:
    return {
        "Name": "DeckCustom",
        "Nickname": title,
        "Hands": False,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
        **_COMMON,
    }


def _transform(row: int, column: int, face_down: bool) -> dict[str, float]:
    position = {"posX": 3 * column, "posY": 1, "posZ": -4 * row}
    rotation = {"rotX": 0, "rotY": 180, "rotZ": 180 if face_down else 0}
    return {**position, **rotation, "scaleX": 1, "scaleY": 1, "scaleZ": 1}
