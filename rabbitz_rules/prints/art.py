"""A designer's own image, made ready once for every place where its card is shown."""

import io
from base64 import b64encode
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from ..rules.art import Unusable, Version, open_image, version_of

if TYPE_CHECKING:
    from PIL.Image import Image

WIDTH, HEIGHT = 58.2, 65.6  # the largest picture that a card has, in mm
_PIXELS_PER_MM = 16  # about 400 dpi
_SIZE = round(WIDTH * _PIXELS_PER_MM), round(HEIGHT * _PIXELS_PER_MM)


@dataclass(frozen=True)
class Art:
    """An image. Two with the same content are equal, wherever their files are."""

    content: bytes = field(repr=False)
    media_type: str
    path: Path = field(compare=False)
    cropped: bool = True  # to fill the card's window; a drawing in SVG is shown whole instead

    @cached_property
    def digest(self) -> str:
        """A short name that changes whenever the picture does."""
        return sha256(self.content).hexdigest()[:16]

    @property
    def uri(self) -> str:
        return f"data:{self.media_type};base64,{b64encode(self.content).decode()}"


def read_art(path: Path) -> Art:
    """An image that looks the same in a browser and on paper. Raises `Unusable`.

    It is upright, in sRGB, and no larger than a card needs. It is made once for each version of
    its file.
    """
    return _prepared(version_of(path))


@lru_cache(maxsize=128)
def _prepared(file: Version) -> Art:
    image = open_image(file.path, least_size=(max(_SIZE), max(_SIZE)))
    if not isinstance(image, ElementTree.Element):
        return Art(*_scaled(image), file.path)
    try:
        return Art(ElementTree.tostring(image), "image/svg+xml", file.path, cropped=False)
    except RecursionError:
        raise Unusable("has too many groups inside one another") from None


def _scaled(image: "Image") -> tuple[bytes, str]:
    """A photograph as a JPEG. Flat colours and transparency need a PNG."""
    from PIL import ImageOps

    image = _in_srgb(ImageOps.exif_transpose(image))
    flat = image.getcolors(64) is not None  # a photograph in grey has more
    if image.width > _SIZE[0] and image.height > _SIZE[1]:
        image = ImageOps.cover(image, _SIZE)
    image.info.clear()  # the old colour profile, and the camera's notes
    out = io.BytesIO()
    if flat or image.getchannel("A").getextrema() != (255, 255):
        image.save(out, "png")
        return out.getvalue(), "image/png"
    image.convert("RGB").save(out, "jpeg", quality=88, subsampling=0)
    return out.getvalue(), "image/jpeg"


def _in_srgb(image: "Image") -> "Image":
    """The image as RGBA, with 8 bits for each, in the colours that its profile means."""
    from PIL import ImageCms

    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white
        image = image.convert("I").point(lambda grey: grey / 257).convert("L")
    plain = image.convert("RGBA")
    if profile:
        colours = image.convert({"CMYK": "CMYK", "L": "L", "LA": "L"}.get(image.mode, "RGB"))
        with suppress(ImageCms.PyCMSError):  # a browser ignores a damaged profile too
            srgb = ImageCms.createProfile("sRGB")
            meant = ImageCms.profileToProfile(colours, io.BytesIO(profile), srgb, outputMode="RGB")
            assert meant
            meant.putalpha(plain.getchannel("A"))
            return meant
    return plain
