"""The page says what will happen and why, and reading it changes nothing. In a real browser."""

import re

import pytest
from playwright.sync_api import expect

import rabbitz_rules as rr
from tests.support.browser import SMALL_PHONE
from tests.support.pages import choice, confirm, piece, played, position, status

RULES = rr.parse_rules("""
extends: [moonlit-fair, allotments]
weapons:
  plough:
    abilities:
      - use_when: action
        do:
          - look: {take: 3, from: burrow}
          - move: {take: all, from: those, to: burrow, put: bottom}
  mailbag:
    abilities: [{use_when: action, do: [{move: {take: all, from: my_path, to: burrow}}]}]
house_rules:
  gamble:
    abilities:
      - when: after_pass
        only_if: {count: my_area, at_least: 2}
        do: [{roll: 6}]
""")
ONE, TWO, THREE, FOUR = (f"normal-{strength}/saw-2" for strength in (1, 2, 3, 4))
ROCKET, PORTAL, MINE = "normal-1/rocket_launcher-3", "normal-1/portal", "normal-1/land_mine"
FINAL = {"burrow": [], "final_round": True}


def tap(page, *labels):
    for label in labels:
        piece(page, label).click()


def armed(page):
    return expect(page.locator("#confirm span"))


def numbers(page):
    """The number on each card that is seen in the Burrow, by the card's strength."""
    cards = page.locator(".group", has_text="Seen in the Burrow").locator("[data-number]").all()
    strength = re.compile(r"strength (\d)")
    return {
        int(strength.search(card.get_attribute("aria-label"))[1]): card.get_attribute("data-number")
        for card in cards
    }


@pytest.mark.parametrize(("gadget", "places"), [("periscope", "321"), ("plough", "345")])
def test_cards_are_numbered_as_they_are_put_in_order(sit, gadget, places):
    burrow = [ONE, TWO, THREE, FOUR, FOUR]
    game = position(RULES, burrow=burrow, hands=[[f"normal-1/{gadget}"], []])
    game.play(f"play {gadget}")
    page, expected = sit(game, SMALL_PHONE), {}
    for strength, place in zip((2, 3), places, strict=False):
        expect(page.locator("#prompt")).to_contain_text(f"will be number {place} in the Burrow")
        assert numbers(page) == expected
        tap(page, f"strength {strength}, in the Burrow")
        expected[strength] = place
        assert numbers(page) == expected
        confirm(page)
    expect(page.locator("#prompt")).not_to_contain_text("will be number")
    if gadget == "periscope":
        assert numbers(page) == expected | {1: "1"}
    else:
        while game.decision.kind != "action":
            game.play("decline")
    drawn = [card.partition("/")[0] for card in game.position()["burrow"]]
    if gadget == "periscope":
        assert drawn[:3] == ["normal-1", "normal-3", "normal-2"]
    else:  # Ben has drawn a card since
        assert drawn[1:] == ["normal-2", "normal-3", "normal-1"]


def test_cards_from_elsewhere_are_told_their_number_too(sit):
    game = position(RULES, paths=[[ONE, TWO, THREE], []], hands=[["normal-1/mailbag"], []])
    game.play("play mailbag")
    page = sit(game)
    for strength, place in [(1, 3), (3, 2)]:
        expect(page.locator("#prompt")).to_contain_text(f"will be number {place} in the Burrow")
        tap(page, f"strength {strength}, On the move")
        confirm(page)
    expect(piece(page, "strength 2, B1")).to_be_visible()


@pytest.mark.parametrize(
    ("layout", "label", "reason"),
    [
        ({"paths": [["power_leech-2/saw-2"], []]}, "Ann's Robot", "Power Leech says"),
        (FINAL, "Ann's Robot", "A Robot cannot be charged in the final round."),
        ({"paths": [[FOUR], []]}, "Rocket", "It can hit nothing now. It takes strength 4"),
        ({"paths": [[], [ONE]]}, "Rocket", "There is no RabbitZ within its reach."),
        ({"charged": [True, True]}, "Ann's Robot", "There is no RabbitZ within its reach."),
    ],
)
def test_a_piece_that_can_do_nothing_says_why(sit, layout, label, reason):
    page = sit(position(RULES, **{"charged": [False, True], "hands": [[ROCKET], []]} | layout))
    tap(page, label)
    status(page).to_contain_text(reason)
    expect(page.locator(".chosen")).to_have_count(0)


def test_your_own_path_is_refused_for_a_portal_with_the_reason(sit):
    page = sit(position(paths=[[TWO], [], []], hands=[[PORTAL], [], []]))
    own = page.locator(".lane.mine .slot").last
    tap(page, "Portal")
    own.click()
    status(page).to_contain_text("Press Confirm first.")
    confirm(page)
    expect(page.locator("#prompt")).to_contain_text("Where to?")
    own.click()
    status(page).to_contain_text(re.compile("cannot be sent to your own path. Portal: .* rival's"))


@pytest.mark.parametrize(
    ("layout", "said", "red"),
    [
        (
            {"paths": [[TWO, THREE], []], "areas": [[MINE], []]},
            "Passing lets 1 card into the Orchard: Normal RabbitZ 2. Your score goes from 0 to 2.",
            True,
        ),
        (
            {"paths": [[THREE], []], "areas": [[MINE], []]},
            "Passing ends your final turn. Your score stays at 0.",
            False,
        ),
        (
            {"mode": "solo", "paths": [["infiltrator-4"], [], []], "orchards": [[THREE]]},
            "Passing ends your final turn. Your score of 3 will be between 0 and 3, as abilities"
            " decide.",
            False,
        ),
        (
            {"mode": "coop", "paths": [[THREE], [], []], "hands": [[], []]},
            "Passing ends your final turn. The RabbitZ stay put until the last player passes."
            " Your score stays at 0.",
            False,
        ),
        (
            {"mode": "coop", "paths": [[THREE], [], []], "hands": [[], []], "finished": [1]},
            "Passing lets 1 card into the Orchard: Normal RabbitZ 3. Your score goes from 0 to 3.",
            True,
        ),
        (
            {"areas": [[MINE, MINE], []]},
            "Passing sets off abilities, so what it costs cannot be told.",
            True,
        ),
    ],
)
def test_the_final_round_says_what_passing_will_really_do(sit, layout, said, red):
    page = sit(
        position(RULES, **{"hands": [[]] if layout.get("mode") else [[], []]} | FINAL | layout)
    )
    expect(page.locator("#words")).to_have_text(f"Choose an action. {said}")
    status(page).to_have_class("alarm" if red else "")


@pytest.mark.parametrize("button", ["Charge", "Pass"])
def test_reading_a_card_changes_no_choice_until_a_second_tap(sit, button):
    page = sit(position(paths=[[TWO], [ONE]], hands=[[PORTAL, ROCKET], []], charged=[False, True]))
    choice(page, button).click()
    for label in ("Rocket", "A1", "B1", "Ben's Robot", "Portal"):
        tap(page, label)
        armed(page).to_contain_text(button)
    expect(page.locator("#reader h2")).to_have_text("Portal")
    status(page).to_have_text("Tap it again to choose it instead.")
    tap(page, "Portal")
    armed(page).to_contain_text("Portal")


def test_a_needless_weapon_is_pointed_out_and_reading_one_adds_none(sit):
    page = sit(position(paths=[[ONE, THREE], []], hands=[[TWO, ROCKET], []]))
    tap(page, "Saw", "Rocket", "A1")
    status(page).to_have_text("One of these weapons is enough. Tap the one that you want to keep.")
    tap(page, "A1", "A2")
    status(page).to_have_text("You do not need Mechanical Saw 2. Tap it to keep it.")
    tap(page, "Saw", "Saw")
    armed(page).to_have_text("Rocket Launcher 3 on Normal RabbitZ 3 (A2)")


@pytest.mark.parametrize("source", ["list", "hint"])
def test_two_like_weapons_are_both_ticked(sit, source):
    game = position(**FINAL, paths=[[FOUR], []], hands=[[ONE, TWO], []], charged=[False, True])
    page = sit(game)
    page.click(f"#{source}")
    if source == "list":
        page.locator("dialog").get_by_role("button", name="Mechanical Saw 2 +").click()
    expect(page.locator("#rack .chosen")).to_have_count(2)
    status(page).not_to_contain_text("enough")


def test_each_changed_number_says_why(sit):
    orchards = [["curse-3/saw-2"], [TWO]]
    game = position(
        RULES, **FINAL, finished=[1], orchards=orchards, areas=[["normal-1/picket_fence"], []]
    )
    page = sit(game)
    tap(page, "strength 3, charged, Ann's Robot")
    expect(page.locator("#reader")).to_contain_text("Its strength is 3, not the usual 4.Curse: ")
    page.get_by_role("button", name="Ann's path").click()
    expect(page.locator("#reader")).to_contain_text("is 4, not the usual 3.Picket Fence: ")
    longer, usual = (track.bounding_box()["width"] for track in page.locator(".track").all())
    assert longer > usual * 1.2

    why = re.compile("The score is 1, though the cards' printed numbers add up to 3. ?Picket Fence")
    tap(page, "Ann's Orchard")
    expect(page.locator("dialog")).to_contain_text(why)
    page.click("#close")
    choice(page, "Pass").click()
    confirm(page)
    expect(page.locator("dialog .note")).to_have_text([why])


@pytest.mark.parametrize(("mode", "told"), [("solo", True), ("solo_hard", False)])
def test_the_rules_are_those_of_the_mode(table, visit, mode, told):
    page = visit(table.seat(rr.Game(mode=mode))[0])
    expect(page.locator("dialog")).to_contain_text("There are 3 paths, each with its Robot")
    assert ("2 extra cards, each of them Infiltrated Robot." in page.inner_text("dialog")) is told


def test_the_log_follows_its_end_unless_it_is_being_read(gather):
    def to_the_end():
        return log.evaluate("log => log.scrollHeight - log.clientHeight - log.scrollTop")

    def ready(game):
        return game.view().round == 6 and game.decision.kind == "action"

    ann, ben = gather(played(ready, players=2, seed=1, hide_reactions=False))
    log, lines = ben.locator("#log"), ben.locator("#log p")
    assert to_the_end() < 2
    log.evaluate("log => log.scrollTop = 30")
    count = lines.count()
    choice(ann, "Pass").click()
    confirm(ann)
    expect(lines).not_to_have_count(count)
    assert log.evaluate("log => log.scrollTop") == 30
    assert (
        ann.locator("#log").evaluate("log => log.scrollHeight - log.clientHeight - log.scrollTop")
        < 2
    )


def test_the_focus_shows_in_a_dialog_and_comes_back(table, visit):
    def has_the_ring(control):
        expect(control).to_be_focused()
        expect(control).to_have_css("outline-style", "solid")

    page = visit(table.seat(position(paths=[[TWO], []]))[0])
    has_the_ring(page.locator("#close"))
    page.keyboard.press("Escape")
    has_the_ring(page.locator("#rules"))
    for opener, key in [(page.locator("#list"), "Enter"), (piece(page, "The discard"), "Escape")]:
        opener.focus()
        page.keyboard.press("Enter")
        has_the_ring(page.locator("#close"))
        page.keyboard.press(key)
        has_the_ring(opener)
