"""A sheet of cards to print on both sides and cut out."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from ..errors import SetupError, suggest
from ..game.views import catalog
from ..rules.base import split_side, words_in
from ..rules.deck import count_cards
from ..rules.models import Rules, find_mode
from .pages import render

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # in mm
_ACROSS, _PER_PAGE = 3, 9


class Face(NamedTuple):
    family: str
    name: str
    number: int | None
    text: tuple[str, ...]
    footer: str
    hue: int


Printed = tuple[Face, Face | None]


def print_sheet(
    rules: Rules, *, mode: str | None = None, paper: str = "a4", changed_from: Rules | None = None
) -> str:
    """One HTML page of 63 x 88 mm cards; with `changed_from`, only those that it lacks."""
    if paper.lower() not in PAPERS:
        raise SetupError(f"There is no paper size {paper!r}. {suggest(paper, PAPERS)}")
    mode = find_mode(rules, mode)
    copies = Counter(_cards(rules, mode))
    if changed_from:
        copies -= Counter(_cards(changed_from, mode if mode in changed_from.modes else None))
    if not (cards := list(copies.elements())):
        raise SetupError("No card differs, so there is nothing to print.")
    pages: list[list[Face | None]] = []
    for start in range(0, len(cards), _PER_PAGE):
        batch: list[tuple[Face | None, Face | None]] = [*cards[start : start + _PER_PAGE]]
        batch += [(None, None)] * (_PER_PAGE - len(batch))
        rows = [batch[first : first + _ACROSS] for first in range(0, _PER_PAGE, _ACROSS)]
        pages.append([front for front, _ in batch])
        pages.append([back for row in rows for _, back in reversed(row)])  # for a long-edge flip
    size = PAPERS[paper.lower()]
    return render("sheet.html", title=rules.name, pages=pages, size=size, count=len(cards))


def _cards(rules: Rules, mode: str | None) -> Iterator[Printed]:
    entries, mode = catalog(rules, mode), find_mode(rules, mode)

    def face(side: str, footer: str = "", number: int | None = None) -> Face:
        name, printed = split_side(side)
        entry, hue = entries[name], crc32(name.encode()) % 360
        return Face(entry.family, entry.name, printed or number, entry.text, footer, hue)

    deck = count_cards(rules.deck)
    deck.update((side, None, False) for side in rules.modes[mode].shuffle_in)
    for rabbit, weapon, initial in deck.elements():
        yield face(rabbit, "Initial" * initial), face(weapon) if weapon else None
    for name, pilot in rules.robots.items():
        usual = "robot_strength" not in words_in(pilot.abilities)  # or else its text tells
        yield (
            face(name, "Charged", rules.limits.robot_strength if usual else None),
            face(name, "Discharged"),
        )
    for name in rules.house_rules:
        yield face(name, "House rule"), None
