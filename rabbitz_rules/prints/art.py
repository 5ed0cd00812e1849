"""A designer's own image for a card."""

from base64 import b64encode
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

MAX_BYTES = 20_000_000
_KINDS = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg", b"GIF8": "gif", b"RIFF": "webp"}


class UnusableArt(Exception):
    """Why an image cannot go on a card, as the end of a sentence about it."""


@dataclass(frozen=True)
class Art:
    """An image. Two with the same content are equal, wherever their files are."""

    content: bytes = field(repr=False)
    kind: str
    path: Path = field(compare=False)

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
    for start, kind in _KINDS.items():
        if content.startswith(start):
            return Art(content, kind, path)
    if b"<svg" in content[:4096]:
        return Art(content, "svg+xml", path)
    raise UnusableArt("is not a PNG, JPEG, GIF, WebP or SVG image")
