"""From the bytes of a file, however it was saved or pasted, to plain text."""

import codecs
import re
import unicodedata

from ..errors import Problem, RulesError

MAX_BYTES = 1_000_000

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_FENCE = re.compile(r"^(```|~~~)[\w ]*$", re.MULTILINE)
_CONFLICT = re.compile(r"^<{7}( |$)|^>{7}( |$)", re.MULTILINE)
_INVISIBLE = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u00ad\u200b\u2028\u2029\u2060\ufeff\ufffe\uffff"
    "\ud800-\udfff]"
)


def problem_at(file: str, text: str, index: int, message: str) -> Problem:
    """A problem at a character of `text`."""
    start = text.rfind("\n", 0, index) + 1
    excerpt = text[start:].partition("\n")[0]
    return Problem(file, text.count("\n", 0, index) + 1, index - start + 1, message, excerpt)


def decode(file: str, content: bytes | str, warnings: list[Problem]) -> str:
    """The file's text with its lines and columns intact, or a `RulesError` that says why not."""
    size = len(content if isinstance(content, bytes) else content.encode(errors="replace"))
    if size > MAX_BYTES:
        raise RulesError([Problem(file, 1, 1, "The file is larger than the limit of 1 MB.")])
    text = _to_text(file, content, warnings) if isinstance(content, bytes) else content
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    text = _FENCE.sub("", _ODD_SPACE.sub(" ", text))
    text = re.sub(r"(?<![ \t])[ \t]+$", "", text, flags=re.MULTILINE)
    if conflict := _CONFLICT.search(text):
        message = "This is a merge conflict marker. Keep one version and delete the marker lines."
        raise RulesError([problem_at(file, text, conflict.start(), message)])
    if invisible := list(zip(range(20), _INVISIBLE.finditer(text), strict=False)):
        raise RulesError(problem_at(file, text, m.start(), _invisible(m[0])) for _, m in invisible)
    return text


def _invisible(character: str) -> str:
    name = unicodedata.name(character, "control character").lower()
    return f"There is an invisible character here ({name}, U+{ord(character):04X}). Delete it."


def _to_text(file: str, content: bytes, warnings: list[Problem]) -> str:
    if content.startswith((b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")):
        message = "This is a word processor's file. Save it as plain text (UTF-8)."
        raise RulesError([Problem(file, 1, 1, message)])
    encoding = next((name for bom, name in _BOMS if content.startswith(bom)), "utf-8")
    if encoding == "utf-8" and b"\0" in content[:2]:
        encoding = "utf-16-be" if content[0] == 0 else "utf-16-le"
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        text = content.decode("cp1252", errors="replace")
        if encoding != "utf-8" or "\ufffd" in text or "\0" in text:
            message = "The file is not in a text encoding that can be read. Save it as UTF-8."
            raise RulesError([Problem(file, 1, 1, message)]) from None
        message = "The file is not UTF-8, so it was read as Windows-1252. Save it as UTF-8."
        warnings.append(problem_at(file, text, error.start, message))
        return text
