"""Pages as PDF or PNG. All that needs the `print` extra is here."""

import io
import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from importlib.util import find_spec
from typing import Any, Literal

from ..errors import SetupError
from .art import HEIGHT, WIDTH, Art
from .design import draw
from .pages import CARD_WIDTH, Page, faces_on
from .templating import FOLDER

Format = Literal["pdf", "png"]
_PDF_PIXELS_PER_MM = 24


def pdf(pages: Sequence[Page], title: str) -> bytes:
    (document,) = _typeset(pages, "pdf", _PDF_PIXELS_PER_MM, title)
    return document


def pngs(pages: Mapping[str, Page], pixels_per_mm: float) -> dict[str, bytes]:
    """An RGB image of each page. A whole number of pixels for each card keeps its letters sharp."""
    images = _typeset(list(pages.values()), "png", pixels_per_mm)
    from PIL import Image

    files = {}
    for name, image in zip(pages, images, strict=True):
        rgb, out = Image.open(io.BytesIO(image)).convert("RGB"), io.BytesIO()
        rgb.save(out, "png", dpi=(pixels_per_mm * 25.4,) * 2)
        files[name] = out.getvalue()
    return files


def _typeset(
    pages: Sequence[Page], to: Format, pixels_per_mm: float, title: str = ""
) -> list[bytes]:
    if not find_spec("typst"):
        raise SetupError(
            "A PDF or an image needs the 'print' extra. In the library's folder, run:"
            " pip install '.[print]'"
        )
    numbers = {face: number for number, face in enumerate(faces_on(pages))}
    art = {art: _for_print(art, pixels_per_mm) for art in {face.art for face in numbers} if art}
    job = {
        "title": title,
        "card_width": CARD_WIDTH,
        "faces": [draw(replace(face, art=face.art and art[face.art])) for face in numbers],
        "pages": [
            vars(page) | {"spots": [vars(s) | {"face": numbers[s.face]} for s in page.spots]}
            for page in pages
        ],
    }
    return _typst("pages.typ", job, to, pixels_per_mm)


def _typst(template: str, job: dict[str, Any], to: Format, pixels_per_mm: float) -> list[bytes]:
    import typst

    inputs = {"job": json.dumps(job)}
    made = typst.compile(FOLDER / template, format=to, ppi=pixels_per_mm * 25.4, sys_inputs=inputs)
    return made if isinstance(made, list) else [made]


def _for_print(art: Art, pixels_per_mm: float) -> Art:
    """A drawing as pixels, since Typst would garble the text of an SVG in an SVG."""
    from typst import TypstError

    if art.media_type != "image/svg+xml":
        return art
    job = {"svg": art.content.decode(), "width": WIDTH, "height": HEIGHT}
    try:
        (content,) = _typst("art.typ", job, "png", pixels_per_mm)
    except TypstError as error:
        raise SetupError(f"The image '{art.path}' cannot be drawn: {error.message}.") from None
    return replace(art, content=content, media_type="image/png")
