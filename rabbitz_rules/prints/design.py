"""The picture of one face, or of a page, as SVG."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ..errors import SetupError
from ..rules.loading import Rules
from .faces import BACK, Face, Faces
from .fonts import embedded, font_family
from .layout import lay_out
from .pages import Page
from .pictures import scene
from .templating import TEMPLATES

_NOT_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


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
    """One side of a card, 63 x 88 mm, as SVG text that needs no other file.

    `face` is a side such as "saw-2", a pilot, a house rule or a side card; None gives a plain back.
    `strength` replaces what the badge shows. `compact` leaves out the text, for a card that is
    shown small.
    """
    if face is None:
        return draw(BACK, compact)
    faces = Faces(rules, mode, lang)
    shown = faces.face(face, "discharged" if discharged else "")
    if strength is not None:
        shown = replace(shown, strength=strength, bonus=0, badge="")
    return draw_alone(faces, shown, compact)


def draw_alone(faces: Faces, face: Face, compact: bool = False) -> str:
    """One of these faces as SVG that holds the rules' fonts."""
    fonts = own_fonts(faces)
    return draw(face, compact, fonts=list(fonts), font_faces="".join(fonts.values()))


def own_fonts(faces: Faces) -> dict[str, str]:
    """The rules' fonts for a screen. If one has been spoilt, the cards still show."""
    with suppress(SetupError):
        return embedded(faces.rules.fonts, faces.words) if faces.rules.fonts else {}
    return {}


def draw(
    face: Face,
    compact: bool = False,
    art_url: str = "",
    fonts: Sequence[str] = (),
    font_faces: str = "",
) -> str:
    """A face as SVG, set in the font families of `fonts` before the usual ones.

    It holds its own image, unless `art_url` gives that image's address, or a `symbol` of the page.
    """
    return _svg(
        "card.svg",
        fonts,
        face=face,
        layout=lay_out(face, compact),
        compact=compact,
        font_faces=font_faces,
        scene="" if face.art else scene(face),
        art_url=art_url or (face.art.uri if face.art else ""),
    )


def draw_page(page: Page, fonts: Sequence[str] = ()) -> str:
    """All of a page but its cards, as SVG."""
    return _svg("page.svg", fonts, page=page)


def _svg(template: str, fonts: Sequence[str], **values: object) -> str:
    svg = TEMPLATES.get_template(template).render(font_family=font_family(fonts), **values)
    return _NOT_XML.sub(" ", svg)
