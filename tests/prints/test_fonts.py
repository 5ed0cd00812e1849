import io
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from PIL import Image
from pypdf import PdfReader

import rabbitz_rules as rr
from tests.support.browser import chromium

RUNE = "\U000f8123"  # for private use, so that no computer's own fonts have it
RULES = f"extends: base\nrobots: {{onion: {{name: Émile, flavour: {RUNE}}}}}\n"


def font_of_one_block(collection=False):
    """A font whose only character is the rune, drawn as a block that is three letters wide."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for point in ((0, 800), (3000, 800), (3000, 0)):
        pen.lineTo(point)
    pen.closePath()
    font = FontBuilder(1000)
    font.setupGlyphOrder([".notdef", "rune"])
    font.setupCharacterMap({ord(RUNE): "rune"})
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "rune": pen.glyph()})
    font.setupHorizontalMetrics({".notdef": (500, 0), "rune": (3000, 0)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Runes", "styleName": "Regular", "psName": "Runes"})
    font.setupOS2()
    font.setupPost()
    several = TTCollection()
    several.fonts = [font.font]
    (several if collection else font).save(out := io.BytesIO())
    return out.getvalue()


def shows_the_block(card):
    """Whether the flavour's line is dark for 6 mm around its middle."""
    grey = Image.open(card).convert("L").resize((630, 880))
    return any(grey.crop((285, y, 345, y + 8)).getextrema()[1] < 120 for y in range(660, 780))


@pytest.mark.parametrize(
    "command", [["print"], ["print", "-o", "a.pdf"], ["export", "--to=png"], ["export", "--to=tts"]]
)
def test_characters_that_no_font_has_are_named(rabbitz, command):
    Path("mine.yaml").write_text(RULES, "utf-8")
    code, printed = rabbitz(*command, "mine.yaml", "--changed")
    assert code == 0 and "print as boxes: \ufffd (U+F8123). " in printed


def test_so_are_those_of_the_leaflet_and_the_counters(rabbitz):
    for line in (
        f"description: {RUNE}\ncounters: {{a: {{}}}}",
        f"counters: {{a: {{name: {RUNE}}}}}",
    ):
        Path("mine.yaml").write_text(f"extends: base\n{line}", "utf-8")
        assert "print as boxes: \ufffd (U+F8123). " in rabbitz("print", "mine.yaml", "--changed")[1]


@pytest.mark.parametrize("collection", [False, True])
def test_a_font_beside_a_parent_file_is_used_on_every_sheet(rabbitz, collection):
    Path("set/fonts").mkdir(parents=True)
    Path("set/fonts/my runes.otf").write_bytes(font_of_one_block(collection))
    Path("set/runes.yaml").write_text(RULES + "font: fonts/my runes.otf", "utf-8")
    Path("mine.yaml").write_text("extends: set/runes.yaml")
    for command in (["print"], ["print", "-o", "a.pdf"], ["export", "--to=png"]):
        code, printed = rabbitz(*command, "mine.yaml", "--changed")
        assert code == 0 and "warning" not in printed
    text = PdfReader("a.pdf").pages[2].extract_text()
    assert RUNE in text and "Émile" in text
    assert shows_the_block("mine-png/onion.png")
    with chromium() as browser:
        page = browser.new_page()
        page.set_content(Path("mine-cards.html").read_text("utf-8"))
        assert shows_the_block(io.BytesIO(page.locator(".card").first.screenshot()))


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("other.ttf", b"", "There is no font 'other.ttf'"),
        ("../runes.ttf", b"", "must lie in or below"),
        ("runes.ttf", b"wOF2", "is not a TrueType or OpenType font"),
        ("runes.ttf", font_of_one_block()[:100], "is damaged or cut short"),
    ],
    ids=["missing", "outside", "web font", "cut short"],
)
def test_a_font_that_cannot_be_used_is_a_warning_with_its_line(rabbitz, name, content, said):
    Path("runes.ttf").write_bytes(content)
    Path("mine.yaml").write_text(f"extends: base\nfont: {name}")
    code, printed = rabbitz("check", "mine.yaml")
    assert code == 0 and "mine.yaml:2:7: warning: " in printed and said in printed
    assert rr.load_rules("mine.yaml").fonts == ()
