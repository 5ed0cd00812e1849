import io
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops

import rabbitz_rules as rr
from rabbitz_rules.prints import card_svg
from rabbitz_rules.prints.deck import Deck
from rabbitz_rules.prints.design import draw
from rabbitz_rules.prints.faces import Face
from rabbitz_rules.prints.lettering import wrap
from rabbitz_rules.prints.pages import Page, grid
from rabbitz_rules.prints.pictures import scene
from rabbitz_rules.prints.rendering import pngs
from rabbitz_rules.prints.templating import FOLDER
from rabbitz_rules.rules.bundled import bundled
from tests.support.browser import chromium

BASE = rr.load_rules()
SETS = [rr.load_rules(name) for name in bundled() if name != "modes"]


def words(svg):
    return [text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")]


def test_every_bundled_card_has_its_own_drawing_and_text_that_can_be_read():
    cards = {(entry.family, entry.id) for rules in SETS for entry in rr.catalog(rules).values()}
    drawings = [(FOLDER / f"art/{family}/{card}.svg").read_text() for family, card in cards]
    assert len(set(drawings)) == len(cards) > 35
    assert [warning for rules in SETS for warning in Deck.of(rules).warnings] == []


def test_every_drawing_is_svg_that_can_stand_many_times_in_one_page():
    for file in FOLDER.glob("art/*/*.svg"):
        parts = list(ElementTree.fromstring(draw(Face(file.stem, file.parent.name, "A"))).iter())
        assert len(parts) > 20
        assert not {"id", "href", "style", "class"} & {key for part in parts for key in part.attrib}


def test_a_face_shows_its_name_number_and_text():
    assert words(card_svg(BASE, "machine_gun-3")) == [
        "Machine Gun",
        *rr.catalog(BASE)["machine_gun"].text,
        "Weapon",
        "3",
    ]
    assert words(card_svg(BASE, "immortal-2", compact=True, strength=7)) == [
        "Immortal",
        "RabbitZ",
        "7",
    ]
    assert words(card_svg(BASE, None)) == ["RabbitZ & Robots"]
    assert "discard" in " ".join(words(card_svg(BASE, "jumper-2", mode="solo")))


@pytest.mark.parametrize(("face", "said"), [("sow-2", "'saw'"), ("saw-x", "saw-2"), (3, "saw-2")])
def test_an_unknown_face_is_refused(face, said):
    with pytest.raises(rr.SetupError, match=said):
        card_svg(BASE, face)


@pytest.mark.parametrize(
    ("ability", "badge"),
    [
        ("{change: hand_limit, add: 1}", ["5"]),
        ("{change: robot_strength, set: 3}", ["3"]),
        ("{change: robot_strength, add: 2}", ["7", "(5+2)"]),
        ("{change: robot_strength, add: -9}", ["0", "(5-5)"]),
        ("{change: robot_strength, add: 2, only_if: {count: my_hand, at_least: 3}}", ["5"]),
    ],
)
def test_both_sides_of_a_robot_show_the_strength_that_the_game_gives_it(ability, badge):
    pilot = f"robots: {{onion: {{abilities: [{ability}]}}}}"
    rules = rr.parse_rules(f"extends: base\nlimits: {{robot_strength: 5}}\n{pilot}")
    assert rr.Game(rules, robots=["onion", "carrot"]).view(0).stats.robot_strength[0] == int(
        badge[0]
    )
    for discharged, caption in ((False, "Robot · Charged"), (True, "Robot · Discharged")):
        shown = words(card_svg(rules, "onion", discharged=discharged))
        assert shown[shown.index(caption) + 1 :] == badge


KINDS = [("rabbits", 2), ("weapons", 2), ("weapons", None), ("robots", 4), ("house_rules", None)]


@pytest.mark.parametrize(("family", "strength"), KINDS)
def test_new_cards_get_pictures_that_differ_in_greyscale(family, strength):
    """These have the same name and the same initials, so only their shapes can differ."""
    faces = [Face(f"new_c{letter}", family, "New", strength) for letter in "abcdefgh"]
    page = pngs({"row": Page(63, 88 * len(faces), grid(faces, 1))}, 2)["row"]
    outlines = Image.open(io.BytesIO(page)).convert("L").point(lambda grey: 255 * (grey < 128))
    cards = [outlines.crop((0, 176 * n, 126, 176 * n + 176)) for n in range(len(faces))]
    for n, one in enumerate(cards):
        for other in cards[:n]:
            assert ImageChops.difference(one, other).histogram()[255] > 200  # 50 square mm
    assert len({scene(Face(f"card_{n}", family, "New", strength)) for n in range(60)}) == 60


@given(st.text("aW i,漢é\u0301\xa0", max_size=200), st.integers(20, 60))
def test_wrapping_loses_no_letter_and_no_line_is_too_long(text, size):
    lines = wrap(text, size, 300)
    assert "".join(line.text for line in lines).replace(" ", "") == text.replace(" ", "")
    assert all(line.width <= 300.001 for line in lines)


def test_no_line_starts_with_a_chinese_stop():
    lines = wrap("兔兔兔。" * 3, 100, 320)
    assert [line.text for line in lines] == ["兔兔", "兔。兔", "兔兔。", "兔兔", "兔。"]


BOXES = """cards => cards.map(card => [...card.querySelectorAll('text')]
    .filter(text => text.ownerSVGElement === card && !text.closest('[transform]'))
    .map(text => { const {x, y, width, height} = text.getBBox();
                   return {left: x, right: x + width, middle: y + height / 2}; }))"""


def test_in_a_browser_the_words_stay_on_the_card_whatever_the_font():
    faces = list({face.id: face for rules in SETS for face in Deck.of(rules).faces}.values())
    faces += [
        Face("new", "rabbits", "W" * 200, 2, text=("A long sentence. " * 90,), flavour="M" * 99)
    ]
    with chromium() as browser:
        page = browser.new_page()
        for font in ("Arial", "monospace"):
            page.set_content(
                f"<style>text {{font-family: {font}}}</style>{''.join(map(draw, faces))}"
            )
            for face, boxes in zip(
                faces, page.eval_on_selector_all("body > svg", BOXES), strict=True
            ):
                assert len(boxes) >= (1 if face.family == "pile_backs" else 2)
                for box in boxes:
                    beside_badge = face.strength is not None and box["middle"] < 144
                    assert box["left"] > (164 if beside_badge else 30) and box["right"] < 600, face
                    assert 30 < box["middle"] < 850, face
