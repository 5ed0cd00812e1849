"""From the bytes of a file, however it was saved or pasted, to plain text."""

import math
import re
import unicodedata
from itertools import islice

from charset_normalizer import from_bytes

from ..errors import Problem, RulesError

MAX_BYTES = 1_000_000
ODD_SPACES = "\u00a0\u2000-\u200a\u202f\u205f\u3000"  # what a web page or a chat puts for a space

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]  # the last reads nearly any bytes
_WORD_PROCESSORS = (b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")
_FENCE = re.compile(rf"^(```|~~~)[\w {ODD_SPACES}]*$", re.MULTILINE)
_TRAILING = re.compile(rf"(?<![ \t{ODD_SPACES}])[ \t{ODD_SPACES}]+$", re.MULTILINE)
_CONFLICT = re.compile(r"^<{7}( |$)|^>{7}( |$)", re.MULTILINE)
_CONTROL = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff\ud800-\udfff]"
)


def decode(file: str, content: bytes | str, warnings: list[Problem]) -> str:
    """The file's text with its lines and columns intact, or a `RulesError` that says why not."""
    size = len(content if isinstance(content, bytes) else content.encode(errors="replace"))
    if size > MAX_BYTES:
        raise RulesError([Problem(file, 1, 1, "The file is larger than the limit of 1 MB.")])
    text = _to_text(file, content, warnings) if isinstance(content, bytes) else content
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    text = _TRAILING.sub("", _FENCE.sub("", text))
    if conflict := _CONFLICT.search(text):
        message = "This is a merge conflict marker. Keep one version and delete the marker lines."
        raise RulesError([_problem_at(file, text, conflict.start(), message)])
    if found := list(islice(_CONTROL.finditer(text), 20)):
        raise RulesError(_problem_at(file, text, m.start(), invisible(m[0])) for m in found)
    return text


def invisible(character: str) -> str:
    """The message for a character that an editor does not show."""
    name = unicodedata.name(character, "control character").lower()
    return f"There is an invisible character here ({name}, U+{ord(character):04X}). Delete it."


def _problem_at(file: str, text: str, index: int, message: str) -> Problem:
    start = text.rfind("\n", 0, index) + 1
    excerpt = text[start:].partition("\n")[0]
    return Problem(file, text.count("\n", 0, index) + 1, index - start + 1, message, excerpt)


def _to_text(file: str, content: bytes, warnings: list[Problem]) -> str:
    if content.startswith(_WORD_PROCESSORS):
        message = "This is a word processor's file. Save it as plain text (UTF-8)."
        raise RulesError([Problem(file, 1, 1, message)])
    readings = from_bytes(
        content, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    # Not best(), which judges them as prose, and so takes "Saw™" in UTF-8 for Windows-1252.
    best = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    if best is None or "\0" in (str(best) if best.encoding == "cp1252" else str(best)[:2]):
        message = "The file is not in a text encoding that can be read. Save it as UTF-8."
        raise RulesError([Problem(file, 1, 1, message)])
    text = str(best)
    if best.encoding == "cp1252" and (first := re.search("[^\0-\x7f]", text)):
        message = "The file is not UTF-8, so it was read as Windows-1252. Save it as UTF-8."
        warnings.append(_problem_at(file, text, first.start(), message))
    return text
