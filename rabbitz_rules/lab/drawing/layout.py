"""What a study shows, in a form that the terminal, the report and a notebook all draw."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..runs.failures import Failure


class Passage(NamedTuple):
    title: str
    lines: Sequence[str]
    lead: str = ""  # a sentence that stands before the lines


class Listing(NamedTuple):
    """Lines for a rule file."""

    lead: str
    code: Sequence[str]


class Cell(NamedTuple):
    value: str
    detail: str = ""  # in small print, such as an interval


class Line(NamedTuple):
    """A row of a table."""

    name: str
    cells: Sequence[Cell]
    remark: str = ""
    stands_out: bool = False


class Table(NamedTuple):
    title: str
    head: Sequence[str]
    lines: Sequence[Line]
    key: str = ""  # how to read it


class Dot(NamedTuple):
    """An estimate and its interval."""

    subject: str
    value: float
    low: float
    high: float


class Series(NamedTuple):
    label: str
    dots: Sequence[Dot]


class Dots(NamedTuple):
    """A chart with a row for each subject. Of two series, the second stands out."""

    title: str
    axis: str
    names: Mapping[str, str]  # by subject
    series: Sequence[Series]
    ends: tuple[str, str] | None = None  # what lies to the left, and to the right
    band: tuple[float, float] | None = None  # the old cards' range


class Bars(NamedTuple):
    """A histogram, whose subjects are whole numbers."""

    title: str
    axis: str
    height: str
    series: Sequence[Series]


Chart = Dots | Bars
Part = Passage | Listing | Table


class Layout(NamedTuple):
    title: str
    details: str
    parts: Sequence[Part]
    notes: Sequence[str]  # what a reader must know before trusting the figures
    failures: Sequence[Failure]
    charts: Sequence[Chart]
    appendix: Sequence[Part] = ()  # only the report has room for it
    terms: Mapping[str, str] = {}  # the words that it uses, with their meanings


def interval(low: float | None, high: float | None, digits: int = 1, scale: int = 1) -> str:
    ends = [f"{end * scale:z.{digits}f}" for end in (low, high) if end is not None]
    return (" to " if "-" in "".join(ends) else "\u2013").join(ends)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
