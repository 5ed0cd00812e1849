"""Counters to cut out: squares with a name and a value."""

from collections.abc import Iterator, Sequence

from .layout import fitted
from .pages import Page, Tile, cut_marks

_SIDE, _ACROSS = 21, 9  # in mm, and squares in a row
_VALUES = (1,) * 15 + (5,) * 3  # two rows of each counter
_KINDS_ON_A_PAGE = 6


def counter_pages(names: Sequence[str], width: float, height: float) -> Iterator[Page]:
    """The pages have blank ones between them, since each is the front of a sheet of paper."""
    left = (width - _ACROSS * _SIDE) / 2
    top = (height - _KINDS_ON_A_PAGE * len(_VALUES) / _ACROSS * _SIDE) / 2
    for start in range(0, len(names), _KINDS_ON_A_PAGE):
        tiles: list[Tile] = []
        for kind, name in enumerate(names[start : start + _KINDS_ON_A_PAGE]):
            rows = fitted(name, x=105, y=136, width=140, height=58, largest=36)
            for value in _VALUES:
                down, across = divmod(len(tiles), _ACROSS)
                tiles.append(Tile(rows, value, kind, left + across * _SIDE, top + down * _SIDE))
        xs = [left + n * _SIDE for n in range(_ACROSS + 1)]
        ys = [top + n * _SIDE for n in range(len(tiles) // _ACROSS + 1)]
        if start:
            yield Page(width, height)
        yield Page(width, height, tiles=tuple(tiles), cuts=cut_marks(xs, ys, width, height))
