import io
import re

import pytest
from pypdf import PdfReader

import rabbitz_rules as rr
from rabbitz_rules import lab
from tests.support.browser import chromium
from tests.support.playing import EVERYTHING

BASE, MM = rr.load_rules(), 96 / 25.4
HOSTILE = rr.parse_rules("""
extends: base
name: <script>alert(1)</script> $x^$
weapons: {saw: {name: <img src=x onerror=alert(1)> $x^$}}
""")


def test_pages_escape_names_and_need_no_other_file():
    study = lab.compare(BASE, HOSTILE, games=30, bot="random")
    for page in (lab.print_sheet(HOSTILE), lab.html_report(study), lab.html_report(study.b)):
        assert "&lt;img src=x" in page and "<img src=x" not in page and "<script" not in page
        assert not re.search(r'(src|href)="(?!data:|#)', page)
    assert lab.html_report(study).count("data:image/svg+xml") == 5


def test_only_new_and_changed_cards_can_be_printed():
    assert "</b>: 12 cards" in lab.print_sheet(rr.load_rules("tool-shed"), changed_from=BASE)
    assert "</b>: 9 cards" in lab.print_sheet(rr.load_rules("plasma-path"), changed_from=BASE)
    assert "</b>: 61 cards" in lab.print_sheet(BASE, mode="solo")
    with pytest.raises(rr.SetupError, match="nothing to print"):
        lab.print_sheet(BASE, changed_from=BASE)


MEASURE = """pages => pages.map(page => [...page.querySelectorAll('.card')].map(card => {
    const box = card.getBoundingClientRect(), paper = page.getBoundingClientRect();
    const frame = card.firstElementChild;
    return {left: box.left - paper.left, right: paper.right - box.right, top: box.top - paper.top,
            size: [box.width, box.height], title: card.querySelector('header')?.innerText,
            spills: Boolean(frame) && frame.scrollHeight > frame.clientHeight};
}))"""


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_the_printed_sheet_has_true_sizes_and_each_back_behind_its_front(paper, size):
    with chromium() as browser:
        page = browser.new_page()
        page.set_content(lab.print_sheet(EVERYTHING, paper=paper))
        page.emulate_media(media="print")
        pages = page.eval_on_selector_all(".page", MEASURE)
        pdf = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True)))
    assert len(pdf.pages) == len(pages) == 14
    for sheet, cards in zip(pdf.pages, pages, strict=True):
        assert [n * 25.4 / 72 for n in sheet.mediabox[2:]] == pytest.approx(size, abs=0.4)
        text = sheet.extract_text()
        assert all(c["title"].split()[-1] in text for c in cards if c["title"])
        assert all(card["size"] == pytest.approx([63 * MM, 88 * MM], abs=0.1) for card in cards)
        assert not any(card["spills"] for card in cards)
    printed = set()
    for fronts, backs in zip(pages[::2], pages[1::2], strict=True):
        for front in fronts:
            (back,) = (
                b
                for b in backs
                if abs(b["right"] - front["left"]) + abs(b["top"] - front["top"]) < 1
            )
            printed.add(
                " / ".join(" ".join((side["title"] or "").split()) for side in (front, back))
            )
    assert {"4 Mega Queen / 4 Plasma Cannon", "3 Bodyguard / Shield", "2 Jumper / Snare"} < printed
