"""Pages as PDF or PNG. All that needs the `print` extra is here."""

import io
import json
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from ..errors import SetupError
from .art import HEIGHT, WIDTH, Art
from .design import draw, draw_page
from .fonts import font_content
from .pages import CARD_WIDTH, Page, faces_on
from .templating import FOLDER

Format = Literal["pdf", "png"]
_PDF_PIXELS_PER_MM = 24
_IN_NO_FONT = "\U0010fffd"


def has_extra() -> bool:
    return find_spec("typst") is not None


def pdf(pages: Sequence[Page], title: str, fonts: Sequence[Path] = ()) -> bytes:
    (document,) = _typeset(pages, "pdf", _PDF_PIXELS_PER_MM, fonts, title)
    return document


def pngs(
    pages: Mapping[str, Page], pixels_per_mm: float, fonts: Sequence[Path] = (), dpi: float = 0
) -> dict[str, bytes]:
    """An RGB image of each page. It is labelled with its true size, unless `dpi` gives another."""
    from PIL import Image

    unlike, files = list(dict.fromkeys(pages.values())), {}
    for page, image in zip(unlike, _typeset(unlike, "png", pixels_per_mm, fonts), strict=True):
        rgb, out = Image.open(io.BytesIO(image)).convert("RGB"), io.BytesIO()
        rgb.save(out, "png", dpi=(dpi or pixels_per_mm * 25.4,) * 2)
        files[page] = out.getvalue()
    return {name: files[page] for name, page in pages.items()}


def unprintable(text: str, fonts: Sequence[Path]) -> list[str]:
    """The characters that no font has. They come out as the same box as one that none can have."""
    wanted = [c for c in dict.fromkeys(text) if not (c.isascii() or _is_invisible(c))]
    if not wanted:
        return []
    with _folders_of(fonts) as folders:
        box, *drawn = _typst(
            "letters.typ", {"characters": [_IN_NO_FONT, *wanted]}, "png", 3, folders
        )
    return [character for character, image in zip(wanted, drawn, strict=True) if image == box]


def _is_invisible(character: str) -> bool:
    category = unicodedata.category(character)
    return category in ("Zs", "Zl", "Zp", "Cc", "Cf", "Cs")


def _typeset(
    pages: Sequence[Page], to: Format, pixels_per_mm: float, fonts: Sequence[Path], title: str = ""
) -> list[bytes]:
    if not has_extra():
        raise SetupError(
            "A PDF or an image needs the 'print' extra. In the library's folder, run:"
            " pip install '.[print]'"
        )
    from typst import Fonts

    numbers = {face: number for number, face in enumerate(faces_on(pages))}
    art = {art: _for_print(art, pixels_per_mm) for art in {face.art for face in numbers} if art}
    faces = [replace(face, art=face.art and art[face.art]) for face in numbers]
    with _folders_of(fonts) as folders:
        families = [name for own in folders for name in Fonts(False, False, [own]).families()]
        job = {
            "title": title,
            "card_width": CARD_WIDTH,
            "faces": [draw(face, fonts=families) for face in faces],
            "pages": [
                {
                    "width": page.width,
                    "height": page.height,
                    "spots": [vars(spot) | {"face": numbers[spot.face]} for spot in page.spots],
                    "overlay": draw_page(page, families),
                }
                for page in pages
            ],
        }
        return _typst("pages.typ", job, to, pixels_per_mm, folders)


@contextmanager
def _folders_of(fonts: Sequence[Path]) -> Iterator[list[str]]:
    """A folder with a copy of each font, since Typst takes every font in a folder."""
    with TemporaryDirectory() as root:
        folders = [Path(root, str(number)) for number in range(len(fonts))]
        for folder, font in zip(folders, fonts, strict=True):
            folder.mkdir()
            (folder / "font.ttf").write_bytes(font_content(font))
        yield list(map(str, folders))


def _typst(
    template: str, job: dict[str, Any], to: Format, pixels_per_mm: float, fonts: Sequence[str] = ()
) -> list[bytes]:
    import typst

    made = typst.compile(
        str(FOLDER / template),
        font_paths=list(fonts),
        format=to,
        ppi=pixels_per_mm * 25.4,
        sys_inputs={"job": json.dumps(job)},
    )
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
