"""Faces, words and marks in their places on a page. Lengths are in millimetres."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .faces import Face
from .layout import Row
from .lettering import Line

CARD_WIDTH, CARD_HEIGHT = 63, 88
_UNPRINTED = 6.5  # a home printer may leave out a quarter of an inch at each edge
_ARM, _TICK = 2, 5  # how far a mark runs between the pieces, and away from them
Cut = tuple[float, float, float, float]  # a line from one point to another


@dataclass(frozen=True)
class Spot:
    """A face, and where its top left corner lies."""

    face: Face
    x: float
    y: float


@dataclass(frozen=True)
class Words:
    """A line of the leaflet. `x` is its left end, and `y` its baseline."""

    line: Line
    x: float
    y: float
    size: float
    bold: bool = False


@dataclass(frozen=True)
class Tile:
    """One counter, and where its top left corner lies. `kind` chooses its colour and shape."""

    name: tuple[Row, ...]
    value: int
    kind: int
    x: float
    y: float


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    spots: tuple[Spot, ...] = ()
    words: tuple[Words, ...] = ()
    tiles: tuple[Tile, ...] = ()
    cuts: tuple[Cut, ...] = ()


def grid(
    faces: Iterable[Face | None], across: int, left: float = 0, top: float = 0
) -> tuple[Spot, ...]:
    """Faces edge to edge, in rows from the top left. None leaves a gap."""
    return tuple(
        Spot(face, left + n % across * CARD_WIDTH, top + n // across * CARD_HEIGHT)
        for n, face in enumerate(faces)
        if face
    )


def cut_marks(
    xs: Sequence[float], ys: Sequence[float], width: float, height: float
) -> tuple[Cut, ...]:
    """A cross at each corner of a grid. The outer ones reach out as far as a printer prints."""
    across = [(start, y, end, y) for start, end in _arms(xs, width) for y in ys]
    down = [(x, start, x, end) for start, end in _arms(ys, height) for x in xs]
    return (*across, *down)


def _arms(lines: Sequence[float], length: float) -> list[tuple[float, float]]:
    starts, ends = [line - _ARM for line in lines], [line + _ARM for line in lines]
    starts[0] = max(lines[0] - _TICK, _UNPRINTED)
    ends[-1] = min(lines[-1] + _TICK, length - _UNPRINTED)
    return list(zip(starts, ends, strict=True))


def faces_on(pages: Iterable[Page]) -> list[Face]:
    """Each face that the pages show, once."""
    return list(dict.fromkeys(spot.face for page in pages for spot in page.spots))


def text_on(pages: Sequence[Page]) -> str:
    """All the words that a designer may have put on the pages."""
    texts = [words.line.text for page in pages for words in page.words]
    texts += [row.line.text for page in pages for tile in page.tiles for row in tile.name]
    return " ".join([*texts, *(face.words for face in faces_on(pages))])
