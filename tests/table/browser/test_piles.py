"""Piles, side cards, free actions, dice and the order of play, in a real browser."""

from playwright.sync_api import expect

import rabbitz_rules as rr
from tests.support.browser import SMALL_PHONE, Hosted
from tests.support.pages import choice, confirm, out_of_sight, piece, position, serious
from tests.support.playing import ROOT

FILE = ROOT / "tests/support/fairground.yaml"
RULES = rr.load_rules(FILE)


def cards(*weapons):
    return [f"normal-1/{weapon}" for weapon in weapons]


def play(page, *labels):
    for label in labels:
        piece(page, label).click()
    confirm(page)


def press(page, label):
    choice(page, label).click()
    confirm(page)


def test_piles_are_read_and_picked_from_on_a_small_phone_and_hide_what_they_should(gather):
    piles = {
        "forecast": ["rain", "rain"],
        "today": ["sun"],
        "contract": [["bounty"], ["grudge"]],
        "market": cards("portal", "saw-3"),
    }
    ann, ben = gather(position(RULES, hands=[cards("pitfall"), []], piles=piles), SMALL_PHONE)
    assert (out_of_sight(ann), serious(ann)) == ([], [])
    piece(ann, "Sun, The Weather pile").click()
    expect(ann.locator("#reader")).to_contain_text("1 more strength")
    piece(ann, "strength 5, charged, Ann's Robot").click()
    expect(ann.locator("#reader")).to_contain_text("Sun: While it is in")
    expect(piece(ann, "Bounty, Your Contract pile")).to_be_visible()

    play(ann, "Pitfall")
    expect(piece(ann, "Pitfall, Your Traps pile")).to_be_visible()
    piece(ben, "Ann's Traps pile, 1 card").click()
    expect(ben.locator("dialog")).to_contain_text("A hidden weapon, behind Normal")
    for secret in ("pitfall", "bounty", "rain"):
        assert secret not in ben.content().lower()


def test_a_card_is_picked_from_a_pile_where_it_lies(sit, table):
    piles = {"market": cards("portal", "saw-3")}
    page = sit(position(RULES, hands=[cards("shield"), []], piles=piles))
    press(page, "Trade")
    expect(page.locator("#shelf .open")).to_have_count(2)
    play(page, "Portal, The Market pile")
    expect(piece(page, "Shield, The Market pile")).to_be_visible()
    expect(piece(page, "Portal, in your hand")).to_be_visible()


def test_turned_up_and_revealed_cards_are_held_up(sit):
    table = {"hands": [[], cards("crystal_ball")], "piles": {"forecast": ["rain"]}}
    page = sit(position(RULES, turn=1, **table), motion="no-preference")
    play(page, "Crystal Ball")
    choice(page, "Portal").click()
    page.click("#confirm")
    page.wait_for_selector(".spotlight img[src*=saw-2]")
    choice(page, "Pass").click()
    page.click("#confirm")
    page.wait_for_selector(".spotlight img[src*=rain]")
    expect(page.locator("#reader h2")).to_have_text("Rain")


def test_free_actions_blank_cards_dice_and_the_order_of_play(sit):
    hand = cards("shrink_ray", "whirl", "lucky_dip", "loaded_die")
    game = position(RULES, paths=[["immortal-2/saw-2"], [], []], hands=[hand, [], []])
    page = sit(game, SMALL_PHONE)
    expect(choice(page, "Shrink Ray")).to_contain_text("free")
    press(page, "Shrink Ray")
    expect(piece(page, "Immortal RabbitZ, strength 2, without its abilities")).to_be_visible()

    play(page, "Whirl")
    piece(page, "The order of play is reversed").click()
    expect(page.locator("#reader")).to_contain_text("Ann, Cleopatra and Ben")
    expect(piece(page, "Ann, you")).to_have_accessible_name(
        "Ann, you, whose turn it is, Extra turn"
    )
    expect(piece(page, "Cleopatra, Away, Misses a turn")).to_be_visible()

    play(page, "Lucky Dip")
    press(page, "Loaded Die")
    one, other = (event.result for event in game.events() if event.type == "rolled")
    expect(page.locator(".dice")).to_have_text(f"{one}{other}→ {one + other + 2}")
    assert out_of_sight(page) == []


def test_a_badge_shows_its_value_in_hand_and_the_end_shows_what_was_hidden(sit):
    game = position(
        RULES,
        burrow=[],
        final_round=True,
        finished=[1],
        hands=[cards("cannon-1"), []],
        orchards=[["normal-2/saw-2"] * 2, ["jumper-2/saw-2"]],
        piles={"contract": [[], ["grudge"]], "market": cards("cannon-1")},
    )
    page = sit(game)
    expect(piece(page, "Cannon, strength 2, in your hand")).to_be_visible()
    expect(piece(page, "Cannon, strength X, The Market pile")).to_be_visible()
    press(page, "Pass")
    expect(page.locator(".secrets")).to_contain_text("Ben's Contract pile: Grudge")
    expect(page.locator(".note")).to_contain_text("Ben: The score is 1")
    expect(page.locator(".note")).to_contain_text("Grudge:")


def test_the_designers_page_shows_side_cards_and_their_backs(visit):
    with Hosted(FILE) as table:
        page = visit(table.host + "design")
        for name in ("Sun. Side card.", "Forecast.", "Cannon X. Weapon."):
            expect(page.locator(f'img[alt^="{name}"]')).to_be_visible()
