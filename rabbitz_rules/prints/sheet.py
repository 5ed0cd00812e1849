"""A sheet of cards to print on both sides and cut out."""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from ..errors import SetupError, suggest
from ..rules.loading import Rules
from .deck import Deck
from .design import draw
from .pages import CARD_HEIGHT, CARD_WIDTH, Page, faces_on, grid
from .rendering import pdf
from .templating import TEMPLATES

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # in mm
_ACROSS = _DOWN = 3


def print_sheet(
    rules: Rules,
    *,
    mode: str | None = None,
    paper: str = "a4",
    changed_from: Rules | None = None,
    lang: str | None = None,
) -> str:
    """One HTML page of 63 x 88 mm cards; with `changed_from`, only those that it lacks."""
    return sheet_html(Deck.of(rules, mode, lang, changed_from), paper)


def sheet_html(deck: Deck, paper: str) -> str:
    pages = list(_pages(deck, paper))
    return TEMPLATES.get_template("sheet.html").render(
        title=deck.name,
        count=len(deck.cards),
        pages=pages,
        pictures={face.key: Markup(draw(face)) for face in faces_on(pages)},
        card_width=CARD_WIDTH,
        card_height=CARD_HEIGHT,
    )


def sheet_pdf(deck: Deck, paper: str) -> bytes:
    return pdf(list(_pages(deck, paper)), deck.name)


def _pages(deck: Deck, paper: str) -> Iterator[Page]:
    """Fronts and backs by turns. The backs are mirrored, for a flip on the long edge."""
    if paper.lower() not in PAPERS:
        raise SetupError(f"There is no paper size {paper!r}. {suggest(paper, PAPERS)}")
    width, height = PAPERS[paper.lower()]
    left, top = (width - _ACROSS * CARD_WIDTH) / 2, (height - _DOWN * CARD_HEIGHT) / 2
    marks = Markup(
        TEMPLATES.get_template("marks.svg").render(
            width=width,
            height=height,
            xs=[left + n * CARD_WIDTH for n in range(_ACROSS + 1)],
            ys=[top + n * CARD_HEIGHT for n in range(_DOWN + 1)],
        )
    )
    for start in range(0, len(deck.cards), _ACROSS * _DOWN):
        cards = deck.cards[start : start + _ACROSS * _DOWN]
        fronts = grid((card.front for card in cards), _ACROSS, left, top)
        backs = grid((card.back for card in cards), _ACROSS, left, top)
        yield Page(width, height, fronts, marks)
        mirrored = (replace(spot, x=width - CARD_WIDTH - spot.x) for spot in backs)
        yield Page(width, height, tuple(mirrored), marks)
