"""The leaflet on paper. Its lines are broken here, so a PDF and a browser have the same pages."""

from collections.abc import Iterator
from typing import NamedTuple

from .leaflet import Leaflet
from .lettering import Line, list_item, wrap
from .pages import Page, Words

_MARGIN, _INDENT = 18, 7  # in mm, as all lengths here are
_TITLE, _HEADING, _TEXT = 9.0, 4.8, 3.6
_LEADING = 1.35


class _Paragraph(NamedTuple):
    text: str
    size: float
    gap: float  # above it
    label: str = ""  # its number or bullet
    margin: float = _MARGIN


def leaflet_pages(leaflet: Leaflet, width: float, height: float) -> list[Page]:
    """An even number of pages, so that the first card starts a new sheet of paper."""
    pages: list[list[Words]] = [[]]
    y: float = _MARGIN
    for text, size, gap, label, margin in _paragraphs(leaflet):
        bold, step = size > _TEXT, size * _LEADING
        x = margin + (_INDENT if label else 0)
        lines = _lines(" ".join(text.split()), size, width - _MARGIN - x, bold)
        y += gap
        for number, line in enumerate(lines):
            needed = 3 * step if bold else step  # a heading stays with its first line
            if y + needed > height - _MARGIN:
                pages.append([])
                y = _MARGIN
            y += step
            if label and number == 0:
                pages[-1].append(Words(wrap(label, size, width)[0], margin, y, size))
            pages[-1].append(Words(line, x, y, size, bold))
    if len(pages) % 2:
        pages.append([])
    return [Page(width, height, words=tuple(words)) for words in pages]


def _lines(text: str, size: float, room: float, bold: bool) -> list[Line]:
    """A line whose width is only a guess is not pinned to it, so it leaves room for a wide font."""
    lines = wrap(text, size, room, bold, even=False)
    if all(line.exact for line in lines):
        return lines
    return wrap(text, size, room * 0.85, bold, even=False)


def _paragraphs(leaflet: Leaflet) -> Iterator[_Paragraph]:
    yield _Paragraph(leaflet.title, _TITLE, 0)
    for text in leaflet.opening:
        yield _Paragraph(text, _TEXT, 2.5)
    for heading, lines, numbered in leaflet.sections:
        yield _Paragraph(heading, _HEADING, 4.5)
        for number, text in enumerate(lines, 1):
            first, *more = text.split("\n")
            yield _Paragraph(first, _TEXT, 0.8, f"{number}." if numbered else "•")
            for depth, label, words in map(list_item, more):
                yield _Paragraph(words, _TEXT, 0, label, _MARGIN + _INDENT * max(1, depth))
