"""A designer's own pictures."""

import csv
import io
import struct
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageCms

import rabbitz_rules as rr
from rabbitz_rules.prints import card_svg, print_sheet
from rabbitz_rules.prints.art import read_art
from rabbitz_rules.prints.deck import Deck
from tests.support.browser import chromium

OWL = """\
extends: base
rabbits:
  owl:
    art: pictures/owl.jpg
    name: Owl
    flavour: Never asleep.
deck: {add: [{rabbit: owl-2, weapon: null}]}
"""
RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.fixture
def picture(rabbitz):
    """The path of the art of `set/owl.yaml`, where there is no file yet."""
    Path("set/pictures").mkdir(parents=True)
    Path("set/owl.yaml").write_text(OWL, "utf-8")
    return Path("set/pictures/owl.jpg")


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
    Path("set/owl.yaml").write_text(
        OWL.replace("null}", "null}, {rabbit: owl-3, weapon: null}"), "utf-8"
    )
    rabbitz("print", "set/owl.yaml")
    assert Path("owl-cards.html").read_text("utf-8").count('href="data:image/png;base64,') == 1
    rabbitz("export", "set/owl.yaml", "--changed", "--to=csv")
    row = next(csv.DictReader(io.StringIO(Path("owl-csv/cards.csv").read_text("utf-8-sig"))))
    assert (row["front_art"], row["front_flavour"]) == (str(picture.resolve()), "Never asleep.")


def svg(attributes, shapes=""):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{shapes}</svg>'.encode()


def saved(image, kind, **options):
    image.save(out := io.BytesIO(), kind, **options)
    return out.getvalue()


def noise(width, height):
    return Image.frombytes("RGB", (width, height), Random(1).randbytes(width * height * 3))


FAULTS = {
    "missing": (None, "There is no image"),
    "empty": (b"", "is not a PNG"),
    "broken SVG": (b"<svg><unclosed", "is not a PNG"),
    "huge": (20_000_001, "is over the limit of 20 MB"),
    "many pixels": (saved(Image.new("1", (10_000, 9_000)), "png"), "80 million pixels"),
    **{
        f"half a {kind}": (saved(noise(64, 64), kind)[:1500], "is damaged or cut short")
        for kind in ("png", "jpeg", "gif", "webp")
    },
    "linked image": (svg('viewBox="0 0 1 1"', '<image href="a.png"/>'), "another file, 'a.png'"),
    "linked part": (
        svg('viewBox="0 0 1 1" xmlns:x="http://www.w3.org/1999/xlink"', '<use x:href="a.svg#b"/>'),
        "another file, 'a.svg#b'",
    ),
    "no size": (svg('width="100%" height="100%"'), "Give its svg element a viewBox"),
}


@pytest.mark.parametrize(("content", "said"), FAULTS.values(), ids=FAULTS)
def test_art_that_cannot_be_used_is_a_warning_with_its_line(rabbitz, picture, content, said):
    if content is not None:
        picture.write_bytes(bytes(content))
    for command in (["check"], ["print", "--changed"], ["print", "--changed", "-o", "a.pdf"]):
        code, printed = rabbitz(*command, "set/owl.yaml")
        assert code == 0 and "owl.yaml:4:10: warning: " in printed and said in printed
    page = Path("owl-cards.html").read_text("utf-8")
    assert "data:" not in page and ">Ow</text>" in page


def test_art_that_is_spoilt_after_loading_is_a_warning_too(picture):
    picture.write_bytes(red_over_blue("png"))
    rules = rr.load_rules("set/owl.yaml")
    picture.unlink()
    (warning,) = Deck.of(rules).warnings
    assert "'owl.jpg' cannot be read" in warning


def test_no_image_is_read_from_outside_the_rule_files_folder(rabbitz, picture):
    Path("private.png").write_bytes(red_over_blue("png"))
    Path("set/owl.yaml").write_text(OWL.replace("pictures/owl.jpg", "../private.png"), "utf-8")
    assert "is not used" in rabbitz("print", "set/owl.yaml")[1]
    assert "data:" not in Path("owl-cards.html").read_text("utf-8")


def test_a_photograph_is_scaled_once_for_each_save_and_loses_its_cameras_notes(picture):
    exif = Image.Exif()
    exif[0x010F] = "Telltale Camera"
    photograph = noise(240, 180).resize((4000, 3000))
    picture.write_bytes(saved(photograph, "jpeg", quality=100, exif=exif))
    art = read_art(picture)
    assert picture.stat().st_size > 4_000_000 and len(art.content) < 1_000_000
    assert Image.open(io.BytesIO(art.content)).size == (1400, 1050)
    assert b"Telltale" not in art.content and read_art(picture) is art
    picture.write_bytes(red_over_blue("png"))
    assert read_art(picture).digest != art.digest


def display_p3():
    """An sRGB profile with the primaries of Display P3, as seen under D50."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    primaries = {
        b"rXYZ": (0.5151, 0.2412, -0.0011),
        b"gXYZ": (0.2920, 0.6922, 0.0419),
        b"bXYZ": (0.1571, 0.0666, 0.7841),
    }
    for tag, xyz in primaries.items():
        (start,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, start + 8, *(round(n * 65536) for n in xyz))
    return bytes(profile)


PAPER = (255, 251, 241)
P3_RED = Image.new("RGB", (80, 80), (234, 51, 35))  # what Display P3 calls the red of sRGB
TALL = '<a href="https://example.org"><path d="M0 0h96v384H0z" fill="red"/></a>'
LOOKS = {  # a file, and its colours in the middle of the window and at its left edge
    "16 bits": (saved(Image.new("I;16", (80, 80), 0x4040), "png"), (64, 64, 64), (64, 64, 64)),
    "P3 JPEG": (saved(P3_RED, "jpeg", icc_profile=display_p3()), RED, RED),
    "P3 PNG": (saved(P3_RED, "png", icc_profile=display_p3()), RED, RED),
    "bad profile": (saved(Image.new("RGB", (8, 8), RED), "png", icc_profile=b"?"), RED, RED),
    "CMYK": (saved(Image.new("CMYK", (80, 80), (0, 255, 255, 0)), "jpeg"), RED, RED),
    "clear": (saved(Image.new("RGBA", (8, 8)), "png", icc_profile=display_p3()), PAPER, PAPER),
    "no viewBox": (svg('width="96" height="384"', TALL), RED, PAPER),
    "in inches": (svg('width="1in" height="101.6mm"', TALL), RED, PAPER),
    "UTF-16": (svg('viewBox="0 0 96 384"', TALL).decode().encode("utf-16"), RED, PAPER),
}


def colours(card):
    card = Image.open(card).convert("RGB").resize((630, 880))
    return [*card.getpixel((315, 400)), *card.getpixel((60, 400))]


@pytest.mark.parametrize(("content", "middle", "edge"), LOOKS.values(), ids=LOOKS)
def test_art_has_its_own_shape_and_colours_on_paper(rabbitz, picture, content, middle, edge):
    picture.write_bytes(content)
    assert "warning" not in rabbitz("export", "set/owl.yaml", "--changed", "--to=png")[1]
    assert colours("owl-png/owl-2.png") == pytest.approx([*middle, *edge], abs=8)


def test_art_has_the_same_shape_and_colours_in_a_browser(picture):
    with chromium() as browser:
        page = browser.new_page()
        for name, (content, middle, edge) in LOOKS.items():
            picture.write_bytes(content)
            rules = rr.load_rules("set/owl.yaml")
            card = f'<div class="card" style="width: 63mm">{card_svg(rules, "owl-2")}</div>'
            for html in (card, print_sheet(rules, changed_from=rr.load_rules())):
                page.set_content(html)
                shown = colours(io.BytesIO(page.locator(".card").first.screenshot()))
                assert shown == pytest.approx([*middle, *edge], abs=8), name
