"""Pages as PDF or PNG. All that needs the `print` extra is here."""

import io
import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from importlib.util import find_spec
from typing import Literal

from ..errors import SetupError
from .art import Art
from .design import draw
from .pages import CARD_WIDTH, Page, faces_on
from .templating import FOLDER

_ART_PIXELS = 1550  # 600 dpi across the tallest picture that a card has


def pdf(pages: Sequence[Page], title: str) -> bytes:
    (document,) = _typeset(pages, "pdf", title=title)
    return document


def pngs(pages: Sequence[Page], dpi: float) -> Iterator[bytes]:
    """An RGB image of each page, which knows its size on paper."""
    images = _typeset(pages, "png", dpi=dpi)
    from PIL import Image

    for image in images:
        Image.open(io.BytesIO(image)).convert("RGB").save(
            out := io.BytesIO(), "png", dpi=(dpi, dpi)
        )
        yield out.getvalue()


def _typeset(
    pages: Sequence[Page], kind: Literal["pdf", "png"], title: str = "", dpi: float | None = None
) -> list[bytes]:
    if not (find_spec("typst") and find_spec("PIL")):
        raise SetupError(
            "A PDF or an image needs the 'print' extra. In the library's folder, run:"
            " pip install '.[print]'"
        )
    import typst

    numbers = {face: number for number, face in enumerate(faces_on(pages))}
    job = {
        "title": title,
        "card_width": CARD_WIDTH,
        "faces": [draw(replace(face, art=face.art and _upright(face.art))) for face in numbers],
        "pages": [
            vars(page) | {"spots": [vars(s) | {"face": numbers[s.face]} for s in page.spots]}
            for page in pages
        ],
    }
    made = typst.compile(
        FOLDER / "pages.typ", format=kind, ppi=dpi, sys_inputs={"job": json.dumps(job)}
    )
    return made if isinstance(made, list) else [made]


@lru_cache(maxsize=64)
def _upright(art: Art) -> Art:
    """An image as a browser shows it (a phone's photograph is stored on its side), at print size."""
    if art.kind == "svg+xml":
        return art
    from PIL import Image, ImageOps

    out, kind = io.BytesIO(), "jpeg" if art.kind == "jpeg" else "png"
    try:
        image = ImageOps.exif_transpose(Image.open(io.BytesIO(art.content)))
        image = image.convert("RGB" if kind == "jpeg" else "RGBA")
        if min(image.size) > _ART_PIXELS:
            image = ImageOps.cover(image, (_ART_PIXELS, _ART_PIXELS))
        image.save(out, kind, quality=92)
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise SetupError(f"The image '{art.path}' is damaged or too large. Save it anew.") from None
    return replace(art, content=out.getvalue(), kind=kind)
