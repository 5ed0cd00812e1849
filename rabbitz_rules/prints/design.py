"""The picture of one face, as SVG."""

from dataclasses import replace

from ..rules.models import Rules
from .faces import Face, face_of
from .layout import lay_out
from .templating import TEMPLATES


def card_svg(
    rules: Rules,
    face: str | None,
    *,
    mode: str | None = None,
    lang: str | None = None,
    discharged: bool = False,
    strength: int | None = None,
    compact: bool = False,
) -> str:
    """One side of a card, 63 x 88 mm, as SVG text that needs no other file."""
    if face is None:
        return draw(Face("", "back", ""))
    shown = face_of(rules, face, mode, "discharged" if discharged else "")
    return draw(shown if strength is None else replace(shown, strength=strength), compact)


def draw(face: Face, compact: bool = False) -> str:
    card = TEMPLATES.get_template("card.svg")
    return card.render(face=face, layout=lay_out(face, compact), compact=compact)
