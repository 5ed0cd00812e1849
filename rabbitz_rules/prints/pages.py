"""Faces in their places on a page. Lengths are in millimetres."""

from collections.abc import Iterable
from dataclasses import dataclass

from .faces import Face

CARD_WIDTH, CARD_HEIGHT = 63, 88


@dataclass(frozen=True)
class Spot:
    """A face, and where its top left corner lies."""

    face: Face
    x: float
    y: float


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    spots: tuple[Spot, ...]
    marks: str = ""  # an SVG picture of the whole page, under the cards


def grid(
    faces: Iterable[Face | None], across: int, left: float = 0, top: float = 0
) -> tuple[Spot, ...]:
    """Faces edge to edge, in rows from the top left. None leaves a gap."""
    return tuple(
        Spot(face, left + n % across * CARD_WIDTH, top + n // across * CARD_HEIGHT)
        for n, face in enumerate(faces)
        if face
    )


def faces_on(pages: Iterable[Page]) -> list[Face]:
    """Each face that the pages show, once."""
    return list(dict.fromkeys(spot.face for page in pages for spot in page.spots))
