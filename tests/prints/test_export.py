import csv
import json
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

import rabbitz_rules as rr
from rabbitz_rules.prints import tabletop
from rabbitz_rules.prints.deck import Deck

SMALL = """
extends: base
limits: {hand_limit: 5}
robots: {onion: {name: "[b]Onion[/b]"}}
deck:
  add: [{rabbit: jumper-1, weapon: shield, count: 2}, {rabbit: leader-1, weapon: saw-1}]
"""


def rows(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_face_is_an_image_of_its_own_and_a_cell_of_a_tabletop_sheet(rabbitz):
    Path("mine.yaml").write_text(SMALL)
    for to in ("png", "tts"):
        assert (
            rabbitz("export", "mine.yaml", "--changed", "--to", to, "-o", f"my cards/{to}")[0] == 0
        )
    images = {file.stem: Image.open(file) for file in Path("my cards/png").iterdir()}
    assert set(images) == {
        *("jumper-1", "shield", "leader-1", "saw-1"),
        *("onion", "onion.discharged", "changed-limits"),
    }
    for image in images.values():
        assert image.mode == "RGB" and image.size == (756, 1056)
        assert image.width / image.info["dpi"][0] * 25.4 == pytest.approx(63, abs=0.01)
    small = {name: image.resize((63, 88)) for name, image in images.items()}

    def shown(card, url):
        """The image that the program would cut from a sheet for this card."""
        number, cell = divmod(card["CardID"], 100)
        sheet = card["CustomDeck"][str(number)]
        image = Image.open(Path("/") / sheet[url].removeprefix("file:///"))
        width, height = image.width // sheet["NumWidth"], image.height // sheet["NumHeight"]
        row, column = divmod(cell, sheet["NumWidth"])
        cut = image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
        for name, face in small.items():
            if max(ImageStat.Stat(ImageChops.difference(cut.resize((63, 88)), face)).mean) < 2:
                return name
        return None

    burrow, robot, limits = json.loads(Path("my cards/tts/mine.json").read_text())["ObjectStates"]
    assert [card["Name"] for card in (burrow, robot, limits)] == ["DeckCustom", "Card", "Card"]
    cards = [*burrow["ContainedObjects"], robot, limits]
    assert [(shown(card, "BackURL"), shown(card, "FaceURL")) for card in cards] == [
        ("jumper-1", "shield"),
        ("jumper-1", "shield"),
        ("leader-1", "saw-1"),
        ("onion.discharged", "onion"),
        (None, "changed-limits"),
    ]
    assert [card["Transform"]["rotZ"] for card in (burrow, robot)] == [180, 0]
    assert [card["HideWhenFaceDown"] for card in cards] == [True, True, True, False, False]
    assert robot["Nickname"] == "(b)Onion(/b) 4"


def test_a_saved_object_holds_the_whole_box_within_the_programs_limits(monkeypatch, tmp_path):
    monkeypatch.setattr(
        tabletop,
        "pngs",
        lambda pages, scale, fonts: {
            name: (page.width * scale, page.height * scale) for name, page in pages.items()
        },
    )
    files = tabletop.saved_object(Deck.of(rr.load_rules(), "solo"), tmp_path, "base")
    decks = json.loads(files.pop("base.json"))["ObjectStates"]
    sizes = {deck["Nickname"]: len(deck["ContainedObjects"]) for deck in decks}
    assert sizes == {"Burrow": 49, "Initial RabbitZ": 5, "To shuffle in": 2, "Robots": 5}
    assert len(files) == 4 and max(map(max, files.values())) <= 4096
    everything = [*decks, *(card for deck in decks for card in deck["ContainedObjects"])]
    assert len({thing["GUID"] for thing in everything}) == len(everything)
    for deck in decks:
        assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
        for number, cell in (divmod(card, 100) for card in deck["DeckIDs"]):
            sheet = deck["CustomDeck"][str(number)]
            across, down = sheet["NumWidth"], sheet["NumHeight"]
            assert 2 <= across <= 10 and 2 <= down <= 7 and cell < across * down - 1
            assert sheet["UniqueBack"] and sheet["BackIsHidden"]
            assert files[Path(sheet["BackURL"]).name] == (504 * across, 704 * down)


def test_the_spreadsheet_has_a_row_for_each_card(rabbitz):
    assert "59 cards" in rabbitz("export", "--to", "csv")[1]
    cards = rows("base-csv/cards.csv")
    assert Counter(card["pile"] for card in cards) == {"burrow": 49, "initial": 5, "robots": 5}
    (queen,) = (card for card in cards if card["front_face"] == "mega_queen-4")
    back = [queen[f"back_{column}"] for column in ("kind", "name", "strength", "text")]
    text = "\n".join(rr.catalog(rr.load_rules())["plasma_cannon"].text)
    assert back == ["weapon", "Plasma Cannon", "4", text]


@pytest.mark.parametrize(
    ("name", "cell"),
    [(name, f"'{name}") for name in ("=1+1", "+1 Onion", "-x", "@SUM(A1)")]
    + [(name, name) for name in ('Łukasz, "the" 玉ねぎ', "A = B")],
)
def test_text_stays_text_in_the_spreadsheet(rabbitz, name, cell):
    Path("mine.yaml").write_text(f"extends: base\nrobots: {{onion: {{name: '{name}'}}}}", "utf-8")
    assert rabbitz("export", "mine.yaml", "--changed", "--to=csv", "-o", ".")[0] == 0
    assert [card["front_name"] for card in rows("cards.csv")] == [cell]


def test_nothing_is_written_if_a_name_is_taken(rabbitz):
    Path("mine.yaml").write_text("extends: base\nrobots: {leek: {}}")
    Path("out").mkdir()
    (mine := Path("out/leek.discharged.png")).write_text("my own")
    command = ["export", "mine.yaml", "--changed", "--to=png", "-o"]
    code, printed = rabbitz(*command, "out")
    assert code == 1 and "--force" in printed
    assert list(Path("out").iterdir()) == [mine] and mine.read_text() == "my own"
    assert "cannot be made a folder" in rabbitz(*command, "mine.yaml")[1]
    assert rabbitz(*command, "out", "--force")[0] == 0 and Image.open(mine).format == "PNG"


@pytest.mark.parametrize(
    ("shop", "size", "front", "back"),
    [
        ("makeplayingcards", (822, 1122), "front-000{}.png", "back-000{}.png"),
        ("thegamecrafter", (825, 1125), "card-000{}[face].png", "card-000{}[back].png"),
    ],
)
def test_a_shop_gets_a_front_and_a_back_for_each_copy_in_its_size(rabbitz, shop, size, front, back):
    Path("mine.yaml").write_text(SMALL)
    code, printed = rabbitz("export", "mine.yaml", "--changed", "--to=png", "--shop", shop)
    assert code == 0 and "Order 5 poker cards" in printed
    assert rabbitz("export", "mine.yaml", "--changed", "--to=png")[0] == 0

    def ink(image):
        return ImageChops.invert(image).convert("L").point(lambda n: 255 * (n > 16)).getbbox()

    def framed(image):
        return image.crop(ink(image)).resize((59, 84))

    faces = {file.stem: framed(Image.open(file)) for file in Path("mine-png").iterdir()}

    def shown(name):
        image = Image.open(Path(f"mine-{shop}") / name)
        assert image.size == size and image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        left, top, right, bottom = ink(image)
        assert right - left <= 675 and bottom - top <= 975  # the safe area
        assert (left + right, top + bottom) == pytest.approx(size, abs=2)
        for key, face in faces.items():
            if max(ImageStat.Stat(ImageChops.difference(framed(image), face)).mean) < 4:
                return key
        return None

    assert len(list(Path(f"mine-{shop}").iterdir())) == 10
    assert [(shown(front.format(n)), shown(back.format(n))) for n in range(1, 6)] == [
        ("jumper-1", "shield"),
        ("jumper-1", "shield"),
        ("leader-1", "saw-1"),
        ("onion", "onion.discharged"),
        ("changed-limits", None),
    ]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--to=csv", "--shop=thegamecrafter"], "--shop goes with --to png"),
        (["--to=png", "--shop=corner"], "makeplayingcards"),
        (["--to=png", "--changed"], "nothing to export"),
    ],
)
def test_an_export_that_makes_no_sense_writes_nothing(rabbitz, options, said):
    code, printed = rabbitz("export", *options)
    assert code and said in printed and list(Path().iterdir()) == []
