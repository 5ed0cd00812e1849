"""A deck as images or as a spreadsheet. Each export gives its files' contents by name."""

import csv
import io

from .deck import Deck
from .faces import Face
from .pages import CARD_HEIGHT, CARD_WIDTH, Page, grid
from .rendering import pngs

_PIXELS_PER_MM = 12  # a little over 300 dpi; a whole number of pixels keeps the letters sharp
_COLUMNS = ("face", "kind", "name", "strength", "text", "flavour", "art")


def images(deck: Deck) -> dict[str, bytes]:
    """A PNG of each face."""
    pages = {f"{f.key}.png": Page(CARD_WIDTH, CARD_HEIGHT, grid([f], 1)) for f in deck.faces}
    return pngs(pages, _PIXELS_PER_MM, deck.rules.fonts)


def spreadsheet(deck: Deck) -> dict[str, bytes]:
    """A row for each copy of each card. The byte order mark tells Excel that it is UTF-8."""
    rows = csv.writer(out := io.StringIO())
    rows.writerow(["pile", *(f"{side}_{name}" for side in ("front", "back") for name in _COLUMNS)])
    rows.writerows([card.pile, *_cells(card.front), *_cells(card.back)] for card in deck.cards)
    return {"cards.csv": out.getvalue().encode("utf-8-sig")}


def _cells(face: Face | None) -> list[str | None]:
    if not face:
        return [None] * len(_COLUMNS)
    art = str(face.art.path.absolute()) if face.art else ""
    number = _as_text(face.number)
    words = map(_as_text, ("\n".join(face.text), face.flavour, art))
    return [face.key, face.kind.removesuffix("s"), _as_text(face.name), number, *words]


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running a cell that starts like a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
