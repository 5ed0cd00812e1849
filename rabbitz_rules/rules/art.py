"""Find and open the pictures and fonts that a rule file names. They are read only from beside it.

Pillow is imported where it is used, so that rules without such files do not wait for it.
"""

import io
import re
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from warnings import catch_warnings
from xml.etree import ElementTree

from ..errors import Problem
from .merge import Merge
from .models import MergedRules, definitions

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_IMAGE_BYTES, MAX_FONT_BYTES, MAX_PIXELS = 20_000_000, 50_000_000, 80_000_000
_RASTER_START = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP", re.DOTALL)
_FONT_STARTS = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
_SVG = "{http://www.w3.org/2000/svg}"
_HREFS = ("href", "{http://www.w3.org/1999/xlink}href")
_PIXELS_IN = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}


class Unusable(Exception):
    """Why a file cannot go on a card, as the end of a sentence about it."""


class Version(NamedTuple):
    """A file as it is now. What is made from it can be kept until this changes."""

    path: Path
    stamp: tuple[int, ...]


def version_of(path: Path) -> Version:
    try:
        status = path.stat()
    except OSError as error:
        raise Unusable(f"cannot be read: {error.strerror}") from None
    return Version(path, (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))


def find_art(rules: MergedRules, merge: Merge, warnings: list[Problem]) -> dict[str, Path]:
    """Each definition's picture. One that is missing, damaged or elsewhere adds a warning."""
    found = {}
    for family, name, definition in definitions(rules):
        if definition.art:
            place = merge.problem((family, name, "art"), "")
            if path := _find(definition.art, "image", place, warnings):
                found[name] = path
    return found


def find_fonts(merge: Merge, warnings: list[Problem]) -> tuple[Path, ...]:
    """The font of each file that names one, a file's own before those of its parents."""
    named = [(layer.file.font, layer.document) for layer in reversed(merge.layers)]
    found = (
        _find(font, "font", document.problem(("font",), ""), warnings)
        for font, document in named
        if font
    )
    return tuple(filter(None, found))


def _find(name: str, kind: str, place: Problem, warnings: list[Problem]) -> Path | None:
    """A usable image or font in the folder of the file at `place`, or else a warning there."""
    folder = Path(place.file).parent.resolve()
    try:
        path = (folder / name.replace("\\", "/")).resolve()
        if not path.is_relative_to(folder):
            message = f"'{name}' is not used: it must lie in or below this file's folder."
        elif not path.is_file():
            raise FileNotFoundError
        else:
            _check(version_of(path), kind)
            return path
    except (OSError, RuntimeError):  # also a name that is too long, or a circle of links
        message = f"There is no {kind} '{name}' beside this file."
    except Unusable as cause:
        message = f"'{name}' is not used: it {cause}."
    warnings.append(replace(place, message=message))
    return None


@lru_cache(maxsize=1024)
def _check(file: Version, kind: str) -> None:
    if kind == "font":
        read_font(file.path)
    else:
        open_image(file.path, least_size=(1, 1))


def read_font(path: Path) -> bytes:
    from PIL import ImageFont

    content = _read(path, MAX_FONT_BYTES)
    if not content.startswith(_FONT_STARTS):
        raise Unusable("is not a TrueType or OpenType font")
    try:
        ImageFont.truetype(io.BytesIO(content))
    except OSError:
        raise Unusable("is damaged or cut short") from None
    return content


def open_image(path: Path, least_size: tuple[int, int]) -> "Image | ElementTree.Element":
    """An image's pixels, or an SVG's root. Its content tells its kind, as a name often does not.

    A JPEG is read no larger than `least_size` calls for, which is much quicker.
    """
    content = _read(path, MAX_IMAGE_BYTES)
    return _open_raster(content, least_size) if _RASTER_START.match(content) else _open_svg(content)


def _read(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise Unusable(f"cannot be read: {error.strerror}") from None
    if len(content) > most:
        raise Unusable(f"is over the limit of {most // 10**6} MB")
    return content


def _open_raster(content: bytes, least_size: tuple[int, int]) -> "Image":
    from PIL import Image

    too_large = Unusable(f"is over the limit of {MAX_PIXELS // 10**6} million pixels")
    try:
        with catch_warnings(action="ignore"):  # about its size, or its camera's notes
            image = Image.open(io.BytesIO(content))
        if image.width * image.height > MAX_PIXELS:
            raise too_large
        image.draft(None, least_size)
        image.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise Unusable("is damaged or cut short") from None
    return image


def _open_svg(content: bytes) -> ElementTree.Element:
    """The root, with a viewBox: without one, a browser stretches the drawing to its window."""
    try:
        root = ElementTree.fromstring(content)
    except (ElementTree.ParseError, LookupError, ValueError):
        root = None
    if root is None or root.tag != f"{_SVG}svg":
        raise Unusable("is not a PNG, JPEG, GIF, WebP or SVG image")
    for link in _links(root):
        if not link.startswith(("#", "data:")):
            raise Unusable(f"links to another file, {link!r:.60}. Embed that file in it")
    if "viewBox" not in root.attrib:
        root.set("viewBox", f"0 0 {_pixels(root, 'width'):g} {_pixels(root, 'height'):g}")
    return root


def _links(root: ElementTree.Element) -> list[str]:
    """What a drawing takes its parts from. An `a` element only leads somewhere when clicked."""
    parts = [part for part in root.iter() if part.tag != f"{_SVG}a"]
    return [link for part in parts for key in _HREFS if (link := part.get(key, "").strip())]


def _pixels(root: ElementTree.Element, length: str) -> float:
    found = re.fullmatch(r"(\d*\.?\d+)([a-z]*)", root.get(length, "").strip())
    if not (found and found[2] in _PIXELS_IN and float(found[1])):
        raise Unusable("does not say how large it is. Give its svg element a viewBox")
    return float(found[1]) * _PIXELS_IN[found[2]]
