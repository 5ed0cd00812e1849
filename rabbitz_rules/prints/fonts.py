"""The fonts that cards are set in: a rule file's own, and then the computer's."""

import io
import logging
import re
import string
from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from ..errors import SetupError
from ..rules.art import Unusable, Version, read_font, version_of

_OUR_CHARACTERS = string.printable + "·"  # those of captions and badges
_USUAL = "Arial, Helvetica, 'Liberation Sans', Arimo, Roboto, 'Noto Sans', 'DejaVu Sans'"


def font_family(own: Iterable[str] = ()) -> str:
    """The CSS list of fonts to try, starting with the families in `own`."""
    quoted = ["'" + re.sub(r"['\\]", "", family) + "'" for family in own]
    return ", ".join([*quoted, _USUAL, "sans-serif"])


def font_content(path: Path) -> bytes:
    try:
        return read_font(path)
    except Unusable as cause:
        raise SetupError(f"The font '{path}' {cause}.") from None


def embedded(fonts: Iterable[Path], text: str) -> dict[str, str]:
    """The CSS rule that holds each font, as far as `text` needs it, by the family that it names."""
    characters = "".join(sorted(set(text)))
    return {
        f"own-{n}": f"@font-face{{font-family:own-{n};src:url({_kept_uri(font, characters)})}}"
        for n, font in enumerate(fonts)
    }


def _kept_uri(path: Path, characters: str) -> str:
    try:
        return _uri(version_of(path), characters)
    except Unusable as cause:
        raise SetupError(f"The font '{path}' {cause}.") from None


@lru_cache(maxsize=8)
def _uri(file: Version, text: str) -> str:
    """As much of a font as a web page needs for `text`. Of a collection, that is the first font."""
    from fontTools import subset
    from fontTools.ttLib import TTFont

    subset.log.setLevel(logging.ERROR)  # it would list each table that it leaves out
    content, out = read_font(file.path), io.BytesIO()
    subsetter = subset.Subsetter()
    subsetter.populate(text=text + _OUR_CHARACTERS)
    try:
        font = TTFont(io.BytesIO(content), fontNumber=0)
        subsetter.subset(font)
        font.save(out)
    except Exception as error:  # a damaged table raises whatever its parser runs into
        raise Unusable(f"is damaged: {error!r:.100}") from None
    return f"data:font/sfnt;base64,{b64encode(out.getvalue()).decode()}"
