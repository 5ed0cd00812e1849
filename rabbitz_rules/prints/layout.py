"""Where a face's words go, and how large. Lengths are in tenths of a millimetre."""

from dataclasses import dataclass

from .faces import Face
from .lettering import Line, has_list, list_item, measure, wrap

POINT = 254 / 72
SMALLEST_POINTS = 6

_CENTRE = 315
_TEXT_WIDTH, _TEXT_BOTTOM, _TEXT_PADDING = 520, 800, 20
_LEADING, _PARAGRAPH_GAP = 1.2, 0.4  # as shares of the size
_LOWEST_PICTURE_EDGE = 640
# Long text first takes room from the picture, and then both shrink by turns: each pair is a size
# in points, and how high the picture's lower edge may rise for it.
_ATTEMPTS = [
    *((10, 600), (9.5, 570), (9, 540), (8.5, 510), (8, 480), (7.5, 450), (7, 420), (6.5, 390)),
    *((points, 320) for points in (6, 5.5, 5, 4.5, 4, 3.5, 3, 2.5, 2, 1.5, 1)),
]


@dataclass(frozen=True)
class Row:
    """A line of text in its place. `x` is its middle, and `y` its baseline."""

    line: Line
    x: float
    y: float
    size: float
    italic: bool = False


@dataclass(frozen=True)
class Layout:
    title: tuple[Row, ...]
    body: tuple[Row, ...]
    picture_top: float
    picture_bottom: float

    @property
    def points(self) -> float:
        """The size of the smallest words."""
        return round(min((row.size / POINT for row in (*self.title, *self.body)), default=10), 1)


def lay_out(face: Face, compact: bool = False) -> Layout:
    """The whole face; or, if `compact`, a large name under a large picture, and no text."""
    if compact:
        return Layout(fitted(face.name, _CENTRE, 752, 550, 190, largest=104), (), 24, 648)
    left = 46 if face.strength is None else 176
    title = fitted(face.name, (left + 584) / 2, 84, 584 - left, 108, largest=54)
    for points, highest_edge in _ATTEMPTS:
        rows, height = _body(face, points * POINT)
        edge = _TEXT_BOTTOM - height - 2 * _TEXT_PADDING
        if edge >= highest_edge:
            break
    edge = min(max(edge, highest_edge), _LOWEST_PICTURE_EDGE) if rows else _TEXT_BOTTOM
    top = max(edge, (edge + _TEXT_BOTTOM - height) / 2)
    body = (Row(row.line, row.x, row.y + top, row.size, row.italic) for row in rows)
    return Layout(title, tuple(row for row in body if row.y < _TEXT_BOTTOM), 144, edge)


def fitted(
    name: str, x: float, y: float, width: float, height: float, largest: int
) -> tuple[Row, ...]:
    """A name around a point, as large as fits. Only small type may break a word."""
    longest_word = max((measure(word, 1, bold=True) for word in name.split()), default=0)
    for size in range(largest, 4, -2):
        lines, step = wrap(name, size, width, bold=True), size * 1.05
        if len(lines) * step <= height and (longest_word * size <= width or size < largest * 0.6):
            break
    first = y - (len(lines) - 1) * step / 2 + size * 0.35
    return tuple(Row(line, x, first + n * step, size) for n, line in enumerate(lines))


def _body(face: Face, size: float) -> tuple[list[Row], float]:
    """The text and then the flavour, from a top edge at 0, and the height that they take."""
    flavour_size = min(size, max(size * 0.85, SMALLEST_POINTS * POINT))
    paragraphs = [(text, size, False) for text in face.text]
    paragraphs += [(text, flavour_size, True) for text in face.flavour.splitlines()]
    rows: list[Row] = []
    y = 0.0
    for text, own_size, italic in paragraphs:
        flush = has_list(face.text) and not italic
        depth, label, words = list_item(text) if flush else (0, "", text)
        outer = max(0, depth - 1) * size
        indent = outer + max(size, measure(f"{label} ", size)) if depth else 0
        y += size * _PARAGRAPH_GAP / (2 if depth else 1) if rows else 0
        for line in wrap(label, size, _TEXT_WIDTH):
            rows.append(Row(line, _middle(line, outer), y + size * 0.92, size))
        for line in wrap(words, own_size, _TEXT_WIDTH - indent, even=not flush):
            x = _middle(line, indent) if flush else _CENTRE
            rows.append(Row(line, x, y + own_size * 0.92, own_size, italic))
            y += own_size * _LEADING
    return rows, y


def _middle(line: Line, indent: float) -> float:
    """Of a line that starts at the left. Text with a list is set so, and other text is centred."""
    return _CENTRE - _TEXT_WIDTH / 2 + indent + line.width / 2
