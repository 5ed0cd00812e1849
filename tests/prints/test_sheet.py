import io
import re
import sys
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

import rabbitz_rules as rr
from rabbitz_rules import lab
from rabbitz_rules.prints.deck import Deck
from rabbitz_rules.prints.rendering import pngs
from rabbitz_rules.prints.sheet import sheet_pages, sheet_pdf
from tests.support.browser import chromium

BASE, SHED = rr.load_rules(), rr.load_rules("tool-shed")
PAPERS = [("a4", (210, 297)), ("letter", (215.9, 279.4))]
PIXEL, POINT = 25.4 / 96, 25.4 / 72
MARKUP = r"""
extends: base
name: '<script>alert(1)</script> #panic("x")'
weapons: {portal: {name: '<img src=x> #panic() {{7}}'}}
robots: {onion: {name: "On\uFFFFion"}}
"""


def test_names_stay_text_and_the_page_needs_no_other_file():
    rules = rr.parse_rules(MARKUP)
    page = lab.print_sheet(rules)
    assert "&lt;img src=x" in page and "<img src=x" not in page and "<script" not in page
    assert not re.search(r'(src|href)="(?!data:|#)', page)
    deck = Deck.of(rules, changed_from=BASE)
    pdf = PdfReader(io.BytesIO(sheet_pdf(deck, sheet_pages(deck, "a4"))))
    assert pdf.metadata.title == rules.name
    for page in (pdf.pages[0], pdf.pages[3]):  # the leaflet, and the backs
        assert "<imgsrc=x>#panic(){{7}}" in "".join(page.extract_text().split())


def test_only_new_and_changed_cards_can_be_printed():
    assert "</b>: 12 cards" in lab.print_sheet(SHED, changed_from=BASE)
    assert "</b>: 9 cards" in lab.print_sheet(rr.load_rules("plasma-path"), changed_from=BASE)
    assert "</b>: 61 cards" in lab.print_sheet(BASE, mode="solo")
    with pytest.raises(rr.SetupError, match="nothing to print"):
        lab.print_sheet(BASE, changed_from=BASE)


def test_changed_limits_print_as_a_card():
    rules = rr.parse_rules("extends: base\nlimits: {hand_limit: 6, path_length: 3, draws: 2}")
    (card,) = Deck.of(rules, changed_from=BASE).cards
    assert card.front.text == ("Hand limit: 6, not 4.", "Draws in a turn: 2, not 1.")
    assert "Changed limits" in lab.print_sheet(rules)
    assert "Changed limits" not in lab.print_sheet(BASE)


MEASURE = """pages => pages.map(page => [...page.querySelectorAll('.card')].map(card => {
    const box = card.querySelector('use').getBoundingClientRect();
    const own = card.getBoundingClientRect(), paper = page.getBoundingClientRect();
    return {left: own.left - paper.left, right: paper.right - own.right, top: own.top - paper.top,
            size: [own.width, own.height], drawn: box.width >= own.width - 1,
            title: card.ariaLabel.split('.')[0]};
}))"""


@pytest.mark.parametrize(("paper", "size"), PAPERS)
def test_the_html_sheet_has_true_sizes_and_each_back_behind_its_front(paper, size):
    with chromium() as browser:
        page = browser.new_page()
        page.set_content(lab.print_sheet(SHED, paper=paper, changed_from=BASE))
        page.emulate_media(media="print")
        pages = page.eval_on_selector_all(".page", MEASURE)
        pdf = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True)))
    assert len(pdf.pages) == len(pages) == 6
    for sheet, cards in zip(pdf.pages, pages, strict=True):
        assert [n * POINT for n in sheet.mediabox[2:]] == pytest.approx(size, abs=0.4)
        text = sheet.extract_text()
        for card in cards:
            assert [n * PIXEL for n in card["size"]] == pytest.approx([63, 88], abs=0.05)
            assert card["drawn"] and card["title"].split()[0] in text
    printed = Counter(
        (front["title"], back["title"])
        for fronts, backs in zip(pages[::2], pages[1::2], strict=True)
        for front in fronts
        for back in backs
        if abs(back["right"] - front["left"]) + abs(back["top"] - front["top"]) < 1
    )
    assert printed.total() == 12
    assert {("Jumper 2", "Snare"), ("RabbitZ Leader 3", "Silver Trowel 4")} < printed.keys()


def badges(page):
    """Where each number in a badge stands on a PDF page, in mm."""
    found = {}

    def visit(text, matrix, _, __, size):
        if size == 96 and text.strip():
            found[int(text)] = (matrix[4] * POINT, matrix[5] * POINT)

    page.extract_text(visitor_text=visit)
    return found


@pytest.mark.parametrize(("paper", "size"), PAPERS)
def test_the_pdf_has_true_sizes_and_each_back_behind_its_front(rabbitz, paper, size):
    cards = ", ".join(f"{{rabbit: jumper-{n}, weapon: saw-{n}}}" for n in range(5, 10))
    Path("mine.yaml").write_text(f"extends: base\ndeck: {{add: [{cards}]}}")
    assert rabbitz("print", "mine.yaml", "--changed", "--paper", paper, "-o", "deck.PDF")[0] == 0
    _, _, front, back = PdfReader("deck.PDF").pages
    assert [n * POINT for n in front.mediabox[2:]] == pytest.approx(size, abs=0.01)
    assert "Jumper" in front.extract_text() and "Saw" in back.extract_text()
    fronts, backs = badges(front), badges(back)
    left, top = fronts[5]
    assert fronts[9] == pytest.approx((left + 63, top - 88), abs=0.01)
    inset = left - (size[0] - 3 * 63) / 2
    assert 5 < inset < 9 and len(fronts) == 5
    for number, (x, y) in fronts.items():
        assert backs[number] == pytest.approx((size[0] - (x - inset) - 63 + inset, y), abs=0.01)


@pytest.mark.parametrize(("paper", "size"), PAPERS)
def test_every_cut_can_be_followed_where_a_printer_leaves_out_the_edges(paper, size):
    """No ink lies within a quarter of an inch of the edge, and each corner has its cross."""
    page = sheet_pages(Deck.of(BASE), paper)[0]
    ink = Image.open(io.BytesIO(pngs({"page": page}, 10)["page"])).convert("L")
    ink = ink.point(lambda grey: 255 * (grey < 160))
    left, top, right, bottom = ink.getbbox()
    assert min(left, top, ink.width - right, ink.height - bottom) >= 63.5
    xs = [round(10 * (size[0] / 2 + n * 63)) for n in (-1.5, -0.5, 0.5, 1.5)]
    ys = [round(10 * (size[1] / 2 + n * 88)) for n in (-1.5, -0.5, 0.5, 1.5)]
    for x in xs:
        for y in ys:
            across, down = (15 if x < xs[2] else -15), (15 if y < ys[2] else -15)
            assert ink.crop((x + across, y - 1, x + across + 1, y + 2)).getbbox()
            assert ink.crop((x - 1, y + down, x + 2, y + down + 1)).getbbox()


def test_a_pictures_extension_is_refused_and_any_other_gets_html(rabbitz):
    for name in ("deck.png", "deck.JPG", "deck.svg"):
        code, printed = rabbitz("print", "-o", name)
        assert code == 1 and "rabbitz export base --to png" in printed and not Path(name).exists()
    for name in ("deck.htm", "deck.txt", "deck"):
        assert rabbitz("print", "-o", name)[0] == 0
        assert Path(name).read_text("utf-8").startswith("<!doctype html>")


def test_without_the_extra_it_says_what_to_install(rabbitz, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    for command in (["print", "-o", "a.pdf"], ["export", "--to=png"], ["export", "--to=tts"]):
        code, printed = rabbitz(*command)
        assert code == 1 and "pip install '.[print]'" in printed
    assert list(Path().iterdir()) == []
    assert rabbitz("print")[0] == rabbitz("export", "--to=csv")[0] == 0


@pytest.mark.parametrize(("abilities", "warned"), [(4, False), (16, True)])
def test_text_under_six_points_gets_a_warning(rabbitz, abilities, warned):
    ability = "{when: eliminated, do: [{move: {from: my_orchard, to: rival_path}}]}"
    listed = ", ".join([ability] * abilities)
    Path("mine.yaml").write_text(f"extends: base\nrabbits: {{normal: {{abilities: [{listed}]}}}}")
    code, printed = rabbitz("print", "mine.yaml")
    assert code == 0 and printed.count("warning: The words of 'normal' shrink to") == warned
    sizes = re.findall(
        r'x="315" y="[\d.]+" font-size="([\d.]+)" textLength',
        Path("mine-cards.html").read_text("utf-8"),
    )
    assert (min(map(float, sizes)) / 10 < 5.99 * POINT) == warned
