"""Break text into lines, which SVG does not do for itself.

Lines are measured as Arial or Helvetica would set them. The card pins each line to that width,
so it fits in whichever font the reader's computer has.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

# The width of each letter, in thousandths of the font's size.
_REGULAR = {
    222: "'ijl\u2018\u2019\u0142",
    278: " !,./:;I[\\]ft|\xa0\xb7",
    333: '()-r`{}"\u201c\u201d\xa1',
    389: "*",
    500: "Jcksvxyz^",
    556: "#$0123456789?L_abdeghnopqu\xab\xbb\u2013\u0141",
    584: "+<=>~\xd7\u2212",
    611: "FTZ\xbf\xdf\xf8",
    667: "&ABEKPSVXY",
    722: "CDHNRUw",
    778: "GOQ\xd8",
    833: "Mm",
    944: "W%\xe6\u0153",
    1000: "@\u2014\u2026\xc6\u0152",
}
_BOLD = {
    278: "ijl\u2018\u2019\u0142",
    333: "!:;[]ft",
    389: "r{}",
    500: '"\u201c\u201d',
    556: "Jcksvxy",
    611: "?Lbdghnopqu\u0141",
    722: "&ABK",
    778: "w",
    889: "m",
}
# A Chinese or Japanese stop or comma never starts a line.
_UNBREAKABLE = re.compile(".[\u3001\u3002\uff01\uff0c\uff1a\uff1b\uff1f]?", re.DOTALL)
_BULLETS = {"\u2022": 1, "\u2013": 2, "\xb7": 3}  # each with its depth
_WIDTHS = {letter: width for width, letters in _REGULAR.items() for letter in letters}
_BOLD_WIDTHS = _WIDTHS | {letter: width for width, letters in _BOLD.items() for letter in letters}


@dataclass(frozen=True)
class Line:
    text: str
    width: float
    exact: bool  # every letter's width is known; for other scripts it is a generous guess
    right_to_left: bool


def measure(text: str, size: float, bold: bool = False) -> float:
    """How wide the text is, in the same units as `size`."""
    return _thousandths(text, bold) * size / 1000


def list_item(paragraph: str) -> tuple[int, str, str]:
    """How deep in a list a paragraph is, or 0; its bullet or number; and its words."""
    label, _, words = paragraph.strip().partition(" ")
    label = "\u2022" if label == "-" else label
    depth = 1 if re.fullmatch(r"[0-9]{1,2}\.", label) else _BULLETS.get(label, 0)
    return (depth, label, words) if depth and words else (0, "", paragraph)


def has_list(paragraphs: Iterable[str]) -> bool:
    return any(list_item(line)[0] for text in paragraphs for line in text.splitlines())


def prose(paragraphs: Sequence[str]) -> str:
    """A card's text as one paragraph. If it has a list, its lines stay apart."""
    return ("\n" if has_list(paragraphs) else " ").join(paragraphs)


def wrap(text: str, size: float, room: float, bold: bool = False, even: bool = True) -> list[Line]:
    """The fewest lines that hold a paragraph. If `even`, they are made about equally long."""
    lines = list(_fill(text, size, room, bold))
    if even and len(lines) > 1:
        longest_word = max(measure(word, size, bold) for word in text.split())
        for share in (0.6, 0.7, 0.8, 0.9):
            if room * share >= min(longest_word, room):
                narrower = list(_fill(text, size, room * share, bold))
                if len(narrower) == len(lines):
                    lines = narrower
                    break
    directions = (unicodedata.bidirectional(letter) for letter in text)
    backwards = next((d for d in directions if d in ("L", "R", "AL")), "L") != "L"
    return [
        Line(line, measure(line, size, bold), set(_letters(line)) <= _WIDTHS.keys(), backwards)
        for line in lines
    ]


def _fill(text: str, size: float, room: float, bold: bool) -> Iterator[str]:
    """Full lines, broken at spaces. A word that is longer than a line is broken where it must."""
    line, used = "", 0.0
    for word in re.findall(" *[^ ]+", text):
        too_long = measure(word.lstrip(" "), size, bold) > room
        for piece in _UNBREAKABLE.findall(word) if too_long else [word]:
            width = measure(piece, size, bold)
            if line and used + width > room:
                yield line.rstrip(" ")
                line = ""
            if line:
                line, used = line + piece, used + width
            else:
                line = piece.lstrip(" ")
                used = measure(line, size, bold)
    if line:
        yield line


@lru_cache(maxsize=4096)  # the same words are tried at many sizes
def _thousandths(text: str, bold: bool) -> int:
    widths = _BOLD_WIDTHS if bold else _WIDTHS
    return sum(widths.get(letter) or _guess(letter) for letter in _letters(text))


def _letters(text: str) -> list[str]:
    """The characters that take room: an accent takes none."""
    return [c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c)]


def _guess(letter: str) -> int:
    if unicodedata.east_asian_width(letter) in "WF":
        return 1050
    return 820 if letter.isupper() else 680
