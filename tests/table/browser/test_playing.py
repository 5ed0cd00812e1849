"""The table as a new player meets it, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

import rabbitz_rules as rr
from tests.support.browser import LAPTOP, ON_ITS_SIDE, PHONE, SMALL_PHONE
from tests.support.pages import (
    FILLER,
    choice,
    confirm,
    out_of_sight,
    piece,
    played,
    position,
    serious,
    status,
)

JUMPER, TWO, THREE = "jumper-2/saw-2", "normal-2/saw-2", "normal-3/saw-2"
ROCKET, PORTAL, SHIELD = "normal-1/rocket_launcher-3", "normal-3/portal", "normal-2/shield"


def test_a_first_visit_teaches_the_rules_in_force(table, visit):
    rules = rr.parse_rules("""
        extends: base
        limits: {path_length: 4, hand_limit: 6, robot_strength: 5}
        house_rules:
          nap: {name: Power Nap, abilities: [{when: after_pass, do: [charge: my_robot]}]}
    """)
    page = visit(table.seat(position(rules, mode="hunter"))[0])
    expect(page.locator("dialog")).to_contain_text("The fewest points win")
    taught = page.inner_text("dialog")
    for words in ("4 spaces", "6 cards", "any one path whose strength adds up to 5", "Power Nap: "):
        assert words in taught
    assert "Burrow" in taught.partition("As your turn begins")[2].partition("\n")[0]
    assert serious(page) == []

    page.reload()
    piece(page, "Ann's Robot").hover()
    expect(page.locator("#reader")).to_contain_text("Super attack: it eliminates RabbitZ whose")
    expect(page.locator("#reader")).to_contain_text("adds up to 5")
    page.click("#rules")
    assert page.inner_text("dialog") == taught


def test_the_final_round_says_what_passing_lets_in(sit):
    game = position(burrow=[], final_round=True, paths=[[TWO, TWO, THREE], []])
    page = sit(game, PHONE)
    status(page).to_contain_text("Passing lets 3 cards into the Orchard")
    piece(page, "Ann's Robot").click()
    piece(page, "A3").click()
    confirm(page)
    choice(page, "Pass").click()
    said = "Passing lets 2 cards into the Orchard: Normal RabbitZ 2, Normal RabbitZ 2."
    status(page).to_have_text(f"{said} Your score goes from 0 to 4.")


def test_a_choice_that_is_no_move_gets_the_refusals_reason(sit):
    path = [JUMPER, THREE, "immortal-2/saw-2"]
    game = position(paths=[path, [TWO]], hands=[[ROCKET, SHIELD], []])
    page = sit(game)
    for taps, move in [
        (["Rocket Launcher", "Jumper"], "use rocket_launcher-3 A1"),
        (["Jumper", "Rocket Launcher"], "use rocket_launcher-3 A1"),
        (["Rocket Launcher", "B1"], "use rocket_launcher-3 B1"),
        (["Ann's Robot", "Immortal"], "super A3"),
        (["Ann's Robot", "A1", "A2"], "super A1 A2"),
        (["A1", "Ben's Robot"], "super B A1"),
        (["Shield"], "play shield"),
    ]:
        page.keyboard.press("Escape")
        for label in taps:
            piece(page, label).click()
        status(page).to_contain_text(game.why_not(move).message)


def test_a_weapon_that_can_hit_nothing_is_explained_too(sit):
    game = position(paths=[[JUMPER], []], hands=[[ROCKET], []])
    page = sit(game)
    piece(page, "Rocket Launcher").click()
    status(page).to_contain_text(game.why_not("use rocket_launcher-3 A1").message)
    expect(page.locator("#confirm")).to_be_disabled()


@pytest.mark.parametrize(
    ("orchards", "why", "first"),
    [
        ([[THREE], [TWO]], "The fewest points win: 2 against 3.", "Ben"),
        ([[FILLER, TWO], [THREE]], "fewest cards in the Orchard win: 1 against 2.", "Ben"),
        ([[TWO], [TWO]], "The fewest cards are tied too, at 1, so the win is shared.", "Ann"),
    ],
)
def test_the_end_says_why_the_winner_won(sit, orchards, why, first):
    page = sit(position(burrow=[], final_round=True, finished=[1], orchards=orchards))
    choice(page, "Pass").click()
    confirm(page)
    expect(page.locator("dialog")).to_contain_text(why)
    expect(page.locator("tbody tr").first).to_contain_text(f"{first}Winner")


def test_on_a_phone_reading_never_plays_and_all_stays_in_view(sit):
    game = position(paths=[[JUMPER], [THREE]], hands=[[PORTAL, ROCKET, SHIELD], [TWO]])
    page, before, cards = sit(game, PHONE, has_touch=True), game.position(), rr.catalog(game.rules)
    for name in ("portal", "rocket_launcher", "shield", "jumper"):
        piece(page, cards[name].name).tap()
        text = page.locator("#reader p", has_text=cards[name].text[0])
        expect(text).to_be_in_viewport(ratio=1)
        assert out_of_sight(page) == []
    piece(page, "Ben's hand").tap()
    expect(page.locator("dialog")).to_contain_text("A hidden weapon, behind Normal RabbitZ 2")
    expect(page.locator("dialog")).not_to_contain_text("eliminates it")
    page.tap("#close")
    assert game.position() == before

    page.keyboard.press("Escape")
    piece(page, "Portal").tap()
    expect(page.locator("#confirm")).to_contain_text("Portal")
    confirm(page)
    assert game.view().paths[0] == ()


def test_no_click_or_double_click_moves_without_confirm(sit):
    game = position(paths=[[TWO], []], hands=[[PORTAL, ROCKET], []], charged=[False, True])
    page, before = sit(game), game.position()
    expect(page.locator("#status")).to_have_text("To attack, tap a weapon, then its targets.")
    piece(page, "Ann's Robot").click()
    expect(page.locator("#confirm")).to_contain_text("Charge")
    piece(page, "A1").click()
    status(page).to_contain_text(game.why_not("super A1").message)
    for button in page.locator(".card, .choice").all():
        button.dblclick()
    page.click("#list")
    page.locator("dialog .list button").last.dblclick()
    assert game.position() == before

    page.keyboard.press("Escape")
    choice(page, "Pass").click()
    page.dblclick("#confirm")
    expect(page.locator("#prompt")).to_have_text("Waiting for Ben…")
    assert [event.type for event in game.events()].count("passed") == 1
    expect(page.locator("#notices")).to_be_empty()


def at_the_mega_queen():
    return played(lambda game: len(game.view().lifted) == 3, players=1, mode="solo", seed=4)


def five_seats(turn=0):
    full, hand = [JUMPER, TWO, THREE], [ROCKET, PORTAL, SHIELD, TWO]
    return position(
        mode="hunter", turn=turn, paths=[full] * 5, hands=[hand] * 5, orchards=[full] * 5
    )


def smallest(page, selector):
    """The shortest side of any of these that shows."""
    return page.locator(selector).evaluate_all("""(all) => Math.min(...all
      .filter((node) => node.checkVisibility())
      .flatMap((node) => [node.offsetWidth, node.offsetHeight]))""")


@pytest.mark.parametrize("crowded", [at_the_mega_queen, five_seats])
def test_a_crowded_table_is_all_in_view(sit, crowded):
    page = sit(crowded(), PHONE)
    for size in (PHONE, SMALL_PHONE, ON_ITS_SIDE, LAPTOP):
        page.set_viewport_size(size)
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        assert out_of_sight(page) == []
        assert smallest(page, ".way .card, #rack .card, #controls button") >= 40
        assert smallest(page, "button") >= 24
        assert serious(page) == []


@pytest.mark.parametrize("size", [{"width": 320, "height": 480}, {"width": 568, "height": 300}])
def test_where_not_all_fits_your_own_path_and_confirm_do(sit, size):
    page = sit(five_seats(turn=4), size)
    for part in (".lane.mine .way", "#confirm"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.95)
    assert not [hidden for hidden in out_of_sight(page) if "Eli's path" in hidden]


def test_every_move_at_the_mega_queen_can_be_tapped(sit):
    game = at_the_mega_queen()
    page, moves = sit(game, PHONE), [move.to_dict() for move in game.legal_moves()]
    assert len(moves) == 9
    for move in moves:
        page.keyboard.press("Escape")
        page.click(f"[data-token='card:{move['cards'][0]}']")
        page.click(f"[data-token='path:{move['path']}']")
        expect(page.locator("#confirm span")).to_have_text(move["label"])


def reach(page, key, label):
    """Press a key until the focus is on a control with this label."""
    for _ in range(40):
        page.keyboard.press(key)
        if label in page.evaluate(
            "document.activeElement.ariaLabel ?? document.activeElement.innerText"
        ):
            return page.locator(":focus")
    raise AssertionError(f"{key} never reaches {label}")


def test_the_keyboard_alone_plays_and_keeps_a_visible_focus(sit):
    game = position(burrow=[], final_round=True, paths=[[TWO, THREE], []], hands=[[ROCKET], []])
    page = sit(game)
    for key, labels in [
        ("Tab", ["Rocket Launcher, strength 3, in your hand", "Normal RabbitZ, strength 3, A2"]),
        ("ArrowRight", ["strength 4, charged, Ann's Robot", "Normal RabbitZ, strength 2, A1"]),
    ]:
        for label in labels:
            focused = reach(page, key, label)
            expect(focused).to_have_css("outline-style", "solid")
            expect(page.locator("#reader h2")).to_contain_text(re.search(r"strength \d", label)[0])
            page.keyboard.press("Enter")
            expect(focused).to_have_attribute("aria-pressed", "true")
        left = page.locator(".track .card").count()
        reach(page, key, "Confirm")
        page.keyboard.press("Enter")
        expect(page.locator(".track .card")).to_have_count(left - 1)
        expect(page.locator("#confirm")).to_be_focused()
    expect(page.get_by_role("log")).to_contain_text(game.events(0)[-2].text)


def test_the_focus_stays_with_a_card_that_another_player_moves(sit, table, visit):
    game = position(paths=[[FILLER], [THREE]])
    ann = sit(game)
    ben = visit(table.links[1])
    ben.click("#close")
    piece(ben, "B1").focus()
    choice(ann, "Pass").click()
    confirm(ann)
    expect(piece(ben, "strength 3, B2")).to_be_focused()


@pytest.mark.parametrize("request_", ["state?*", "guide?*"])
def test_a_table_that_fails_to_load_says_so_and_tries_again(table, visit, request_):
    def fail(page):
        page.route(f"**/{request_}", lambda route: route.fulfill(status=500))

    page = visit(table.seat(position())[0], before=fail)
    expect(page.get_by_role("alert")).to_contain_text("error 500")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    page.unroute(f"**/{request_}")
    expect(page.locator(".lane")).to_have_count(2)
    expect(page.get_by_role("alert")).to_be_empty()


def test_a_request_that_fails_says_so_and_can_be_tried_again(sit):
    game = position(paths=[[JUMPER], []], hands=[[ROCKET], []])
    page = sit(game, before=lambda page: page.route("**/card?*", lambda route: route.abort()))

    def retry(said):
        expect(page.get_by_role("alert")).to_contain_text(said)
        page.unroute_all()
        page.get_by_role("button", name="Try again").click()

    retry("Some pictures did not load.")
    page.wait_for_function("() => [...document.images].every((image) => image.naturalWidth)")
    for route, control, outcome in [
        ("why", piece(page, "Rocket Launcher"), "cannot hit"),
        ("hint", page.locator("#hint"), "Hint: "),
        ("move", page.locator("#confirm"), "Waiting for Ben"),
    ]:
        page.route(f"**/{route}", lambda route: route.abort())
        control.click()
        retry("The table does not answer.")
        expect(page.locator("#words")).to_contain_text(outcome)


def test_a_move_sets_cards_gliding_and_a_reload_shows_the_same(sit):
    page = sit(position(paths=[[TWO], []]), motion="no-preference")
    piece(page, "Ann's Robot").click()
    piece(page, "A1").click()
    page.click("#confirm")
    page.wait_for_selector(".ghost")
    expect(page.locator("#prompt")).to_have_text("Waiting for Ben…")
    before = [page.locator(part).aria_snapshot() for part in ("#lanes", "#rack", "#log")]
    page.reload()
    page.wait_for_selector("#rack .card")
    assert [page.locator(part).aria_snapshot() for part in ("#lanes", "#rack", "#log")] == before


@pytest.mark.parametrize("held", ["saw-2", "shield"])
def test_only_someone_with_an_answer_is_asked_and_no_declining_is_told(gather, held):
    ann, ben = gather(game := position(hands=[[], [f"normal-1/{held}"]]))
    choice(ann, "Pass").click()
    confirm(ann)
    if held == "shield":
        choice(ben, "Decline").click()
        confirm(ben)
    expect(choice(ben, "Pass")).to_be_visible()
    assert [move.text for move in game.moves] == ["pass", "decline"]
    for page in (ann, ben):
        expect(page.locator("#log")).to_contain_text("Ben's path")
        expect(page.locator("#log")).not_to_contain_text("decline")
