"""A sheet of cards to print on both sides and cut out."""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from ..errors import SetupError, suggest
from ..rules.loading import Rules
from .counters import counter_pages
from .deck import Card, Deck
from .design import draw, draw_page
from .faces import Face
from .fonts import embedded
from .leaflet import leaflet
from .leaflet_pages import leaflet_pages
from .pages import CARD_HEIGHT, CARD_WIDTH, Page, cut_marks, faces_on, grid, text_on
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
    """One HTML page of 63 x 88 mm cards, after an expansion's leaflet.

    With `changed_from`, it has only the cards that those rules lack.
    """
    deck = Deck.of(rules, mode, lang, changed_from)
    return sheet_html(deck, sheet_pages(deck, paper))


def sheet_html(deck: Deck, pages: list[Page]) -> str:
    faces, w = faces_on(pages), deck.ours.speaker
    advice = w.count(
        "{n} card. Print at 100% with no margins, on both sides, flipping on the long edge.",
        "{n} cards. Print at 100% with no margins, on both sides, flipping on the long edge.",
        len(deck.cards),
    )
    fonts = embedded(deck.rules.fonts, text_on(pages))

    def picture(face: Face) -> Markup:
        art_url = f"#art-{face.art.digest}" if face.art else ""
        return Markup(draw(face, art_url=art_url, fonts=list(fonts)))

    return TEMPLATES.get_template("sheet.html").render(
        title=deck.name,
        code=w.language.code if w.language.messages else "en",
        advice=advice,
        pages=pages,
        overlays=[Markup(draw_page(page, list(fonts))) for page in pages],
        fonts=fonts,
        arts=dict.fromkeys(face.art for face in faces if face.art),
        pictures=[picture(face) for face in faces],
        numbers={face: number for number, face in enumerate(faces)},
        card_width=CARD_WIDTH,
        card_height=CARD_HEIGHT,
    )


def sheet_pdf(deck: Deck, pages: list[Page]) -> bytes:
    return pdf(pages, deck.name, deck.rules.fonts)


def sheet_pages(deck: Deck, paper: str) -> list[Page]:
    """The leaflet, the cards and the counters, each of which starts a new sheet of paper."""
    if paper.lower() not in PAPERS:
        raise SetupError(f"There is no paper size {paper!r}. {suggest(paper, PAPERS)}")
    size = PAPERS[paper.lower()]
    words = leaflet(deck)
    pages = leaflet_pages(words, *size) if words else []
    pages += _card_pages(deck.marked_cards, *size)
    pages += counter_pages(deck.counters, *size)
    if not pages:
        raise SetupError("No card differs, so there is nothing to print.")
    return pages


def _card_pages(cards: list[Card], width: float, height: float) -> Iterator[Page]:
    """Fronts and backs by turns. The backs are mirrored, for a flip on the long edge."""
    left, top = (width - _ACROSS * CARD_WIDTH) / 2, (height - _DOWN * CARD_HEIGHT) / 2
    xs = [left + n * CARD_WIDTH for n in range(_ACROSS + 1)]
    ys = [top + n * CARD_HEIGHT for n in range(_DOWN + 1)]
    cuts = cut_marks(xs, ys, width, height)
    for start in range(0, len(cards), _ACROSS * _DOWN):
        nine = cards[start : start + _ACROSS * _DOWN]
        fronts = grid((card.front for card in nine), _ACROSS, left, top)
        backs = grid((card.back for card in nine), _ACROSS, left, top)
        yield Page(width, height, fronts, cuts=cuts)
        mirrored = (replace(spot, x=width - CARD_WIDTH - spot.x) for spot in backs)
        yield Page(width, height, tuple(mirrored), cuts=cuts)
