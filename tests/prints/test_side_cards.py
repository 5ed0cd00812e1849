"""Side cards and their backs, badges and lists, on paper and in the exports."""

import csv
import json
from collections import Counter
from pathlib import Path

import pytest

import rabbitz_rules as rr
from rabbitz_rules.prints import card_svg, tabletop
from rabbitz_rules.prints.deck import Deck
from rabbitz_rules.prints.faces import Faces
from rabbitz_rules.prints.layout import lay_out
from rabbitz_rules.prints.leaflet import leaflet
from tests.support.playing import ROOT

BASE = rr.load_rules()
FILE = ROOT / "tests/support/fairground.yaml"
FAIR = rr.load_rules(FILE)
TWO_DECKS = """
extends: base
side_cards: {sun: {}, fog: {}, coin: {}}
piles:
  day: {seen_by: nobody, cards: {sun: 2}}
  night: {seen_by: nobody, cards: {fog: 1}}
  purse: {each: player, seen_by: owner, cards: {coin: 2}}
  spent: {}
"""


def side_cards(rules):
    return [card for card in Deck.of(rules).marked_cards if card.pile == "side_cards"]


def test_a_piles_cards_have_one_back_which_bears_no_mark():
    cards = side_cards(FAIR)
    assert Counter((card.front.id, card.back.name) for card in cards) == {
        ("sun", "Forecast"): 2,
        ("rain", "Forecast"): 2,
        ("bounty", "Contracts"): 3,
        ("grudge", "Contracts"): 3,
    }
    assert len({card.back for card in cards}) == 2
    assert {(card.front.expansion, card.back.expansion) for card in cards} == {("FA", "")}


def move(origin, to):
    return {"move": {"from": {"pile": origin}, "to": {"pile": to}}}


@pytest.mark.parametrize(
    ("steps", "mixed"),
    [
        ([move("day", "spent"), move("night", "spent")], False),
        ([move("day", "night")], True),
        ([move("day", "spent"), move("spent", "night")], True),
        ([{"swap": [{"from": {"pile": "day"}}, {"from": {"pile": "night"}}]}], True),
        (
            [
                {"look": {"from": {"pile": "day"}}},
                {"move": {"from": "those", "to": {"pile": "night"}}},
            ],
            True,
        ),
    ],
)
def test_cards_that_can_meet_in_a_hidden_pile_have_the_same_back(steps, mixed):
    rule = {"house_rules": {"dusk": {"abilities": [{"when": "turn_end", "do": steps}]}}}
    backs = {
        card.front.id: card.back for card in side_cards(rr.parse_rules(TWO_DECKS).extend(rule))
    }
    assert (backs["sun"] == backs["fog"]) == mixed
    assert backs["coin"] not in (backs["sun"], backs["fog"])


def test_the_leaflet_says_how_to_set_up_each_pile():
    deck = Deck.of(rr.parse_rules(TWO_DECKS), changed_from=BASE)
    told = {section.heading: " ".join(section.lines) for section in leaflet(deck).sections}
    assert "face down, to make the Day pile: 2 x Sun." in told["How to set up"]
    assert "Give each player these side cards" in told["How to set up"]
    assert "own Purse pile, and only they may look at it." in told["Piles"]
    assert "start empty: Spent." in told["Piles"]
    assert "10 x Coin (side card)" in told["Add"]  # two for each of five players


def test_tabletop_gets_a_face_down_stack_for_each_pile_and_player(monkeypatch):
    monkeypatch.setattr(tabletop, "pngs", lambda *_: {})
    deck = Deck.of(rr.parse_rules(TWO_DECKS), changed_from=BASE)
    stacks = json.loads(tabletop.saved_object(deck, Path(), "x")["x.json"])["ObjectStates"]
    inside = [stack.get("ContainedObjects", [stack]) for stack in stacks]
    names = [[card["Nickname"] for card in cards] for cards in inside]
    assert names == [["Sun"] * 2, ["Fog"], *[["Coin"] * 2] * 5]
    assert all(card["HideWhenFaceDown"] for cards in inside for card in cards)
    assert {stack["Transform"]["rotZ"] for stack in stacks} == {180}
    assert len({(s["Transform"]["posX"], s["Transform"]["posZ"]) for s in stacks}) == 7


def test_a_badge_stands_in_place_of_the_strength(rabbitz):
    assert ">X</text>" in card_svg(FAIR, "cannon-1")
    assert ">X</text>" not in card_svg(FAIR, "cannon-1", strength=3)
    assert rabbitz("export", str(FILE), "--changed", "--to=csv", "-o", "out")[0] == 0
    rows = list(csv.DictReader(Path("out/cards.csv").read_text("utf-8-sig").splitlines()))
    assert [row["back_strength"] for row in rows if row["back_name"] == "Cannon"] == ["X"]
    assert [row["back_name"] for row in rows if row["front_name"] == "Sun"] == ["Forecast"] * 2


def test_the_items_of_a_list_start_further_in_by_their_depth():
    text = "Choose one:\n- Charge.\n- For each rival:\n  \N{EN DASH} Drain them.\nThen stop."
    faces = Faces(BASE.extend({"house_rules": {"odd": {"text": text}}}))
    left = {r.line.text: round(r.x - r.line.width / 2) for r in lay_out(faces.face("odd")).body}
    assert left["Choose one:"] == left["Then stop."] == left["•"] < left["Charge."]
    assert left["Charge."] == left["For each rival:"] < left["Drain them."]


def test_a_forced_order_leaves_no_card_of_an_earlier_one(rabbitz):
    Path("mine.yaml").write_text("extends: base\nhouse_rules: {hush: {text: Nobody speaks.}}")
    others = ["front-cover.png", "notes.txt"]
    Path("order").mkdir()
    for name in ["front-0002.png", "card-0001[face].png", *others]:
        Path("order", name).write_text("old")
    export = ["export", "mine.yaml", "--changed", "--to=png", "--shop=makeplayingcards"]
    export += ["-o", "order"]
    assert rabbitz(*export)[0] != 0 and len(list(Path("order").iterdir())) == 4
    code, printed = rabbitz(*export, "--force")
    assert code == 0 and "Removed 2 files" in printed
    left = sorted(path.name for path in Path("order").glob("[!.]*"))
    assert left == ["back-0001.png", "front-0001.png", *others]
