"""What a friend with the box gets: the leaflet, the marks on new cards, and counters."""

import io
from collections import Counter
from pathlib import Path

import pytest
from pypdf import PdfReader

import rabbitz_rules as rr
from rabbitz_rules.prints import print_sheet
from rabbitz_rules.prints.deck import Deck
from rabbitz_rules.prints.leaflet import leaflet
from rabbitz_rules.prints.sheet import sheet_pages
from tests.support.browser import chromium

BASE = rr.load_rules()
NIGHT = """\
extends: base
name: The Long Night
description: Owls come out, and {nobody} sleeps.
limits: {hand_limit: 5}
counters: {yawn: {}}
supply: {owl-1: 3}
modes:
  hunter: null
  dusk:
    players: {at_least: 4, at_most: 4}
    teams: 2
    shuffle_in: [owl-9]
    phase_1: [move: {from: burrow, to: my_path}]
rabbits:
  owl: {}
  mega_queen: {text: She wakes the house.}
robots: {onion: {name: Shallot}}
house_rules:
  hush: {text: Nobody may speak.}
deck:
  remove: [{rabbit: jumper-2, weapon: portal}]
  add:
    - {rabbit: owl-2, weapon: saw-2, count: 2}
    - {rabbit: owl-3, weapon: null}
    - {rabbit: jumper-2, weapon: saw-2}
"""


def sections(text, **options):
    deck = Deck.of(rr.parse_rules(text), changed_from=BASE, **options)
    return {section.heading: section.lines for section in leaflet(deck).sections}


def test_the_leaflet_says_how_to_turn_the_box_into_the_expansion():
    said = sections(NIGHT)
    setup = " ".join(said.pop("How to set up"))
    assert all(word in setup for word in ("aside", "Burrow", "supply", "Robots", "counters"))
    assert "Initial" not in setup
    assert said == {
        "Take out": ["1 x Jumper 2 with Portal on the back", "1 x Onion (Robot)"],
        "Replace with the printed copy": ["1 x Mega Queen 4 with Plasma Cannon 4 on the back"],
        "Add": [
            "1 x Jumper 2 with Mechanical Saw 2 on the back",
            "2 x Owl 2 with Mechanical Saw 2 on the back",
            "1 x Owl 3",
            "3 x Owl 1 (token)",
            "1 x Shallot (Robot)",
            "1 x Hush (rule card)",
            "1 x Changed limits (rule card)",
            "1 x Owl 9 (to shuffle in)",
        ],
        "Changed limits": ["The hand limit is 5, not 4."],
        "Changed cards": [
            "Mega Queen now reads: She wakes the house.",
            "Onion is now called Shallot.",
        ],
        "House rules": ["Hush: Nobody may speak."],
        "Counters": [
            "The last sheet has these counters: Yawn.",
            "The cards say what they do. If you run out, use coins.",
        ],
        "Modes": [
            "Dusk is for 4 players. Play in 2 teams, seated alternately. A team adds up its points,"
            " and partners are not rivals. Divide the Burrow into a pile for each of these cards,"
            " shuffle one into each pile, and stack the piles: Owl 9. In Phase 1, place the top"
            " card of the Burrow on your path.",
            "RabbitZ Hunter is not played with this expansion.",
        ],
    }


def test_it_gives_a_text_that_only_another_mode_has():
    ability = "{when: eliminated, only_if: {during: solo}, do: [act_again]}"
    said = sections(f"extends: base\nrabbits: {{normal: {{abilities: [{ability}]}}}}")
    (line,) = said["How cards read in Solo, Solo without infiltrators"]
    assert line.startswith("Normal RabbitZ: ") and "extra action" in line


def test_a_text_that_several_modes_share_stands_once():
    said = sections("""
        extends: base
        rabbits:
          normal: {abilities: [{when: eliminated, only_if: {during: solo}, do: [act_again]}]}
        house_rules:
          spark: {abilities: [{when: after_pass, do: [charge: my_robot]}]}
    """)
    named = {
        title: [line.partition(":")[0] for line in lines]
        for title, lines in said.items()
        if title.startswith("How cards read")
    }
    every = "Solo, Co-op, Solo without infiltrators, Co-op without infiltrators"
    assert named == {
        "How cards read in Solo, Solo without infiltrators": ["Normal RabbitZ"],
        f"How cards read in {every}": ["Spark"],
    }


def test_the_box_itself_has_no_leaflet_and_no_marks():
    for mode in BASE.modes:
        deck = Deck.of(BASE, mode)
        assert leaflet(deck) is None and deck.marked_cards == list(deck.cards)


def test_an_expansion_that_only_takes_cards_out_is_a_leaflet_alone(rabbitz):
    Path("less.yaml").write_text("extends: base\ndeck: {remove: [{rabbit: mega_queen}]}")
    assert rabbitz("print", "less.yaml", "--changed", "-o", "a.pdf")[0] == 0
    front, back = (page.extract_text() for page in PdfReader("a.pdf").pages)
    assert "1 x Mega Queen 4" in front and not back


@pytest.mark.parametrize("box", [BASE, None], ids=["changed", "whole"])
def test_only_new_copies_are_marked_and_never_on_a_rabbit_side(box):
    pages = sheet_pages(Deck.of(rr.parse_rules(NIGHT), changed_from=box), "a4")
    faces = [spot.face for page in pages for spot in page.spots]
    assert Counter((face.key, face.expansion) for face in faces if face.expansion) == {
        ("saw-2", "LN"): 3,  # the box's own Jumper with a Saw is not among them
        ("plasma_cannon-4", "LN"): 1,
        ("plain-back", "LN"): 5,
        ("onion", "LN"): 1,
        ("hush", "LN"): 1,
        ("changed-limits", "LN"): 1,
    }


def test_counters_print_unless_the_box_has_them():
    rules = rr.parse_rules(f"extends: base\ncounters: { {name: {} for name in 'abcdefg'} }")
    *_, six, blank, one = pages = sheet_pages(Deck.of(rules, changed_from=BASE), "letter")
    assert len(pages) == 5 and not blank.tiles
    tiles = Counter(tile.name[0].line.text for tile in (*six.tiles, *one.tiles))
    assert tiles == dict.fromkeys("ABCDEFG", 18)
    more = rules.extend({"counters": {"h": {}}})
    assert Deck.of(more, changed_from=rules).counters == ("H",)


@pytest.mark.parametrize(("sentences", "leaflet_pages"), [(1, 2), (900, 4)])
def test_both_sheets_open_with_the_leaflet_and_keep_fronts_on_the_front(
    rabbitz, sentences, leaflet_pages
):
    Path("night.yaml").write_text(NIGHT.replace("sleeps.", "sleeps." + " Hoot hoot." * sentences))
    assert rabbitz("print", "night.yaml", "--changed", "-o", "a.pdf")[0] == 0
    with chromium() as browser:
        page = browser.new_page()
        page.set_content(print_sheet(rr.load_rules("night.yaml"), changed_from=BASE))
        printed = io.BytesIO(page.pdf(prefer_css_page_size=True))
    for pdf in ("a.pdf", printed):
        texts = ["".join(page.extract_text().split()) for page in PdfReader(pdf).pages]
        assert texts[0].startswith("TheLongNightOwlscomeout,and{nobody}sleeps.")
        assert "".join(texts).count("Hoot") == sentences
        fronts, backs, _, _, counters = texts[leaflet_pages:]
        assert "Owl" in fronts and fronts.count("LN") == 1  # the Robot
        assert "MechanicalSaw" in backs and backs.count("LN") == 8
        assert counters.count("Yawn") == 18
