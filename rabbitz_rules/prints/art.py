"""A designer's own image for a card."""

import re
from base64 import b64encode
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from xml.etree import ElementTree

MAX_BYTES = 20_000_000
_STARTS = {"png": rb"\x89PNG", "jpeg": rb"\xff\xd8\xff", "gif": b"GIF8", "webp": b"RIFF....WEBP"}


class UnusableArt(Exception):
    """Why an image cannot go on a card, as the end of a sentence about it."""


@dataclass(frozen=True)
class Art:
    """An image. Two with the same content are equal, wherever their files are."""

    content: bytes = field(repr=False)
    kind: str
    path: Path = field(compare=False)
    cropped: bool = True  # to fill the card's window; a drawing in SVG is shown whole instead

    @cached_property
    def uri(self) -> str:
        return f"data:image/{self.kind};base64,{b64encode(self.content).decode()}"


def read_art(path: Path) -> Art:
    """Read an image. Its content tells its kind, since a file's name often does not."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UnusableArt(f"cannot be read: {error.strerror}") from None
    if len(content) > MAX_BYTES:
        raise UnusableArt(f"is over the limit of {MAX_BYTES // 10**6} MB")
    for kind, start in _STARTS.items():
        if re.match(start, content, re.DOTALL):
            return Art(content, kind, path)
    with suppress(ElementTree.ParseError, LookupError, ValueError):
        if ElementTree.fromstring(content).tag == "{http://www.w3.org/2000/svg}svg":
            return Art(content, "svg+xml", path, cropped=False)
    raise UnusableArt("is not a PNG, JPEG, GIF, WebP or SVG image")
