"""A deck as the images that a print shop asks for: a front and a back for each poker card."""

import re
from typing import NamedTuple

from .deck import Deck
from .faces import BACK
from .pages import CARD_HEIGHT, CARD_WIDTH, Page, grid
from .rendering import pngs


class Shop(NamedTuple):
    width: int  # in pixels, with the bleed
    height: int
    front: str  # the names of a card's two files
    back: str


SHOPS = {
    "makeplayingcards": Shop(822, 1122, "front-{number}.png", "back-{number}.png"),
    "thegamecrafter": Shop(825, 1125, "card-{number}[face].png", "card-{number}[back].png"),
}
_DPI = 300
# Both shops cut at 750 x 1050 pixels, and the cut may stray by an eighth of an inch. At this scale
# the card's frame, which is 58.8 mm wide, lies within the 675 pixels that are safe from it.
_PIXELS_PER_MM = 11.4


def is_for_a_shop(file: str) -> bool:
    """Whether a file has the name of a card's front or back, for any shop."""
    unnumbered = re.sub("[0-9]{4,}", "{number}", file, count=1)
    return unnumbered != file and any(unnumbered in (s.front, s.back) for s in SHOPS.values())


def shop_images(deck: Deck, shop: Shop) -> dict[str, bytes]:
    """Two files for each copy, which share a number. The card's white margin runs on as bleed."""
    sides = {}
    for number, card in enumerate(deck.marked_cards, 1):
        sides[shop.front.format(number=f"{number:04}")] = card.front
        sides[shop.back.format(number=f"{number:04}")] = card.back or BACK
    width, height = shop.width / _PIXELS_PER_MM, shop.height / _PIXELS_PER_MM
    left, top = (width - CARD_WIDTH) / 2, (height - CARD_HEIGHT) / 2
    pages = {name: Page(width, height, grid([face], 1, left, top)) for name, face in sides.items()}
    return pngs(pages, _PIXELS_PER_MM, deck.rules.fonts, dpi=_DPI)
