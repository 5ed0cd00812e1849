"""Counters, laid cards, lasting effects, dice, looks, teams and endings, in a real browser."""

import re

from playwright.sync_api import expect

import rabbitz_rules as rr
from tests.support.browser import PHONE
from tests.support.pages import choice, confirm, out_of_sight, piece, position, serious

RULES = rr.parse_rules("""
extends: [moonlit-fair, allotments]
counters: {tide: {name: Tide}}
weapons:
  hedge:
    abilities:
      - {use_when: action, do: [{move: {from: this, to: my_area}}]}
      - {in: area, change: path_length, add: 1}
  bulldozer:
    abilities: [{use_when: action, do: [{move: {from: all_areas, to: discard}}]}]
  kettle:
    abilities: [{in: area, use_when: action, do: [{mark: {counter: tide, of: me, add: 2}}]}]
  spyglass:
    abilities: [{use_when: action, do: [{look: {from: rival_hand, take: all}}]}]
house_rules:
  sudden_death:
    abilities: [{when: turn_end, only_if: {stat: score, at_least: 10}, do: [{lose: me}]}]
""")
FOUR = "normal-4/saw-2"


def cards(*weapons):
    return [f"normal-1/{weapon}" for weapon in weapons]


def play(page, *labels):
    for label in labels:
        piece(page, label).click()
    confirm(page)


def test_counters_lasting_effects_options_and_dice(sit, table, visit):
    game = position(
        RULES,
        paths=[["ticking_bunny-2/saw-2", FOUR], []],
        hands=[cards("weakening_spray", "crank_call", "junk_mortar-6"), cards("saw-2")],
        counters={"A1": {"fuse": 1}, "game": {"tide": 3}},
    )
    page = sit(game, motion="no-preference")
    visit(table.links[1])  # or the table would wait for Ben to react
    expect(piece(page, "Ticking Bunny, strength 2, Fuse 1")).to_have_text("Fuse1")
    expect(piece(page, "Tide 3, for the whole game")).to_be_visible()

    play(page, "Weakening Spray")
    piece(page, "From Weakening Spray, this turn, on Ann").click()
    expect(page.locator("#reader")).to_contain_text(game.view().grants[0].text)
    expect(piece(page, "Normal RabbitZ, strength 3, A2")).to_have_text("\N{MINUS SIGN}1")

    play(page, "Crank Call, in your hand")
    choice(page, "2 more strength").click()
    confirm(page)
    expect(piece(page, "strength 6, charged, Ann's Robot")).to_be_visible()

    play(page, "Junk Mortar", "A2")
    (rolled,) = [event for event in game.events() if event.type == "rolled"]
    expect(piece(page, "The latest die")).to_have_text(str(rolled.result))
    expect(page.locator(".chip.grant")).to_have_count(0)


def test_cards_are_laid_used_and_picked_where_they_lie(sit, table, visit):
    hands = [cards("hedge"), cards("bulldozer")]
    game = position(RULES, hands=hands, areas=[cards("kettle"), []])
    ann = sit(game, PHONE)
    ben = visit(table.links[1])
    ben.click("#close")
    play(ann, "Hedge")
    expect(ben.locator(".track").first.locator(".slot")).to_have_count(4)
    play(ben, "Bulldozer")
    expect(ben.locator(".laid .open")).to_have_count(2)
    play(ben, "Hedge, laid in front of Ann")
    expect(ann.locator(".laid")).to_have_count(1)
    choice(ann, "Kettle").click()
    confirm(ann)
    expect(piece(ben, "Tide 2, on Ann")).to_be_visible()


def test_what_a_player_looks_at_is_shown_to_them_alone(sit, table, visit):
    burrow = ["jumper-2/portal", "leader-2/mirror", "glutton-3/hailstorm", FOUR]
    game = position(
        RULES, burrow=burrow, hands=[cards("periscope", "spyglass"), cards("swap_meet")]
    )
    ann = sit(game, PHONE)
    ben = visit(table.links[1])
    play(ann, "Periscope")
    piece(ann, "Leader, strength 2, in the Burrow").click()
    expect(ann.locator("#reader")).to_contain_text("On its other side: Mirror.")
    expect(ben.locator("#log")).to_contain_text("looks at")
    assert "mirror" not in ben.content().lower()
    assert out_of_sight(ann) == []
    confirm(ann)
    play(ann, "Jumper, strength 2, in the Burrow")
    expect(piece(ann, "Glutton RabbitZ, strength 3, number 1 in the Burrow")).to_be_visible()

    play(ann, "Spyglass")
    expect(ann.locator(".fan img")).to_have_attribute("src", re.compile("swap_meet"))


def test_teams_are_marked_and_win_together(sit):
    game = position(
        RULES,
        mode="partners",
        burrow=[],
        final_round=True,
        finished=[1, 2, 3],
        paths=[["kit-1"], [], [], []],
        orchards=[[], ["normal-2/saw-2"], [FOUR], ["normal-2/saw-2"]],
        areas=[cards("hedge"), cards("kettle"), [], []],
    )
    page = sit(game, PHONE)
    piece(page, "Cleopatra, team 1").click()
    expect(page.locator("#reader")).to_contain_text("Team 1 is Ann and Cleopatra.")
    assert (out_of_sight(page), serious(page)) == ([], [])
    piece(page, "The supply, 5 cards").click()
    expect(page.locator("dialog")).to_contain_text("5 × Kit, strength 1")  # noqa: RUF001
    page.click("#close")
    choice(page, "Pass").click()
    confirm(page)
    expect(page.locator("dialog")).to_contain_text("The fewest points win: 4 against 5.")
    expect(page.locator("tbody th")).to_have_text(["Ben and DevWinner", "Ann and Cleopatra"])


def test_an_ending_by_an_ability_names_it(sit):
    page = sit(position(RULES, orchards=[[FOUR] * 3, [FOUR] * 2]))
    choice(page, "Pass").click()
    confirm(page)
    expect(page.locator("dialog")).to_contain_text(rr.catalog(RULES)["sudden_death"].text[0])
    expect(page.locator("tbody th")).to_have_text(["BenWinner", "AnnOut"])
