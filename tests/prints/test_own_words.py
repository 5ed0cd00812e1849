"""What a designer adds to a card: text, flavour, translations, art and tokens."""

import csv
import io
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

import rabbitz_rules as rr
from rabbitz_rules.prints import card_svg
from rabbitz_rules.prints.deck import Deck

BASE = rr.load_rules()
OWL = """\
extends: base
rabbits:
  owl:
    art: pictures/owl.jpg
    name: Owl
    text: "It hoots.\\n\\nTwice,  loudly."
    flavour: Never asleep.
    translations:
      es: {name: Búho, text: Ulula., flavour: Nunca duerme.}
      es-MX: {name: Tecolote}
      de: {name: Eule}
deck: {add: [{rabbit: owl-2, weapon: null}]}
"""
RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.fixture
def picture(rabbitz):
    """The path of the art of `set/owl.yaml`, where there is no file yet."""
    Path("set/pictures").mkdir(parents=True)
    Path("set/owl.yaml").write_text(OWL, "utf-8")
    return Path("set/pictures/owl.jpg")


@pytest.mark.parametrize(
    ("lang", "name", "text", "flavour", "caption", "warned"),
    [
        (None, "Owl", ("It hoots.", "Twice, loudly."), "Never asleep.", "RabbitZ", False),
        ("en-GB", "Owl", ("It hoots.", "Twice, loudly."), "Never asleep.", "RabbitZ", False),
        ("es", "Búho", ("Ulula.",), "Nunca duerme.", "", False),
        ("es-AR", "Búho", ("Ulula.",), "Nunca duerme.", "", False),
        ("ES_mx", "Tecolote", ("Ulula.",), "Nunca duerme.", "", False),
        ("de", "Eule", ("It hoots.", "Twice, loudly."), "Never asleep.", "", True),
    ],
)
def test_a_card_speaks_the_language_that_is_asked_for(lang, name, text, flavour, caption, warned):
    rules = rr.parse_rules(OWL)
    deck = Deck.of(rules, lang=lang, changed_from=BASE)
    (face,) = deck.faces
    assert (face.name, face.text, face.flavour, face.caption) == (name, text, flavour, caption)
    assert [warning.endswith("their own: owl.") for warning in deck.warnings] == [True] * warned
    svg = card_svg(rules, "owl-2", lang=lang)
    assert all(f">{words}</text>" in svg for words in (name, *text, flavour))


def test_lang_reaches_the_pdf_and_a_language_that_no_card_has_is_refused(rabbitz, picture):
    assert rabbitz("print", "set/owl.yaml", "--changed", "--lang=es", "-o", "a.pdf")[0] == 0
    text = PdfReader("a.pdf").pages[0].extract_text()
    assert "Búho" in text and "Nunca duerme." in text and "Owl" not in text
    code, printed = rabbitz("print", "set/owl.yaml", "--lang=fr")
    assert code == 1 and "translation into 'fr'" in printed and "es, es-MX, de" in printed
    assert ">Owl<" in card_svg(rr.parse_rules(OWL), "owl-2", lang="fr")


def test_every_token_prints_and_is_marked_on_both_sides():
    rules = rr.parse_rules("extends: base\nsupply: {jumper-1: 3, normal-1/saw-2: 2}")
    cards = Deck.of(rules, changed_from=BASE).cards
    assert [(card.pile, card.front.key, card.back and card.back.key) for card in cards] == [
        *[("supply", "jumper-1.token", None)] * 3,
        *[("supply", "normal-1.token", "saw-2.token")] * 2,
    ]


def red_over_blue(kind):
    """An image's file. The JPEG is stored on its side, as a phone stores it."""
    if kind == "svg":
        return (
            b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">'
            b'<path d="M0 0h2v1H0z" fill="red"/><path d="M0 1h2v1H0z" fill="blue"/></svg>'
        )
    image, out, exif = Image.new("RGB", (80, 80), BLUE), io.BytesIO(), Image.Exif()
    image.paste(RED, (0, 0, 80, 40))
    if kind == "jpeg":
        image, exif[0x0112] = image.rotate(90), 6
    image.save(out, kind, exif=exif)
    return out.getvalue()


@pytest.mark.parametrize("kind", ["png", "jpeg", "gif", "webp", "svg"])
def test_art_stands_upright_on_the_card_whatever_its_file_is_called(rabbitz, picture, kind):
    picture.write_bytes(red_over_blue(kind))
    code, printed = rabbitz("export", "set/owl.yaml", "--changed", "--to=png", "-o", "out")
    assert code == 0 and "warning" not in printed
    card = Image.open("out/owl-2.png")
    assert card.getpixel((450, 260)) == pytest.approx(RED, abs=12)
    assert card.getpixel((300, 640)) == pytest.approx(BLUE, abs=12)


def test_art_is_in_the_sheet_once_and_in_the_spreadsheet_by_its_path(rabbitz, picture):
    picture.write_bytes(red_over_blue("png"))
    Path("set/owl.yaml").write_text(OWL.replace("weapon: null", "weapon: null, count: 4"), "utf-8")
    rabbitz("print", "set/owl.yaml")
    assert Path("owl-cards.html").read_text("utf-8").count('href="data:image/png;base64,') == 1
    rabbitz("export", "set/owl.yaml", "--changed", "--to=csv")
    row = next(csv.DictReader(io.StringIO(Path("owl-csv/cards.csv").read_text("utf-8-sig"))))
    assert (row["front_art"], row["front_flavour"]) == (str(picture.resolve()), "Never asleep.")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (None, "owl.yaml:4:10: warning: There is no image"),
        (b"", "'owl.jpg' is not a PNG"),
        (b"<svg><unclosed", "'owl.jpg' is not a PNG"),
        (20_000_001, "'owl.jpg' is over the limit of 20 MB"),
    ],
)
def test_art_that_cannot_be_used_is_a_warning(rabbitz, picture, content, said):
    if content is not None:
        picture.write_bytes(bytes(content))
    code, printed = rabbitz("print", "set/owl.yaml", "--changed")
    assert code == 0 and said in printed
    page = Path("owl-cards.html").read_text("utf-8")
    assert "data:" not in page and ">Ow</text>" in page


def test_a_damaged_image_is_named(rabbitz, picture):
    picture.write_bytes(red_over_blue("png")[:60])
    code, printed = rabbitz("print", "set/owl.yaml", "--changed", "-o", "a.pdf")
    assert code == 1 and "owl.jpg' is damaged" in printed and not Path("a.pdf").exists()


def test_no_image_is_read_from_outside_the_rule_files_folder(rabbitz, picture):
    (outside := Path("private.png").resolve()).write_bytes(red_over_blue("png"))
    link = f'<svg xmlns="http://www.w3.org/2000/svg"><image href="{outside}"/></svg>'
    picture.write_text(link)
    code, printed = rabbitz("export", "set/owl.yaml", "--changed", "--to=png")
    assert code == 1 and "links to another file" in printed
    Path("set/owl.yaml").write_text(OWL.replace("pictures/owl.jpg", "../private.png"), "utf-8")
    assert "is not used" in rabbitz("print", "set/owl.yaml")[1]
    assert "data:" not in Path("owl-cards.html").read_text("utf-8")
