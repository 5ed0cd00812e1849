"""The host's pages in a real browser: dealing, links, saves and the designer's page."""

import re

import pytest
import segno
from playwright.sync_api import expect

import rabbitz_rules as rr
from rabbitz_rules import bots
from tests.support.browser import PHONE, Hosted, command
from tests.support.pages import choice, click_to_the_end, confirm, piece, position, serious

SHORT = """
extends: [base, ace-pilots]
deck:
  only:
    - {rabbit: normal-1, weapon: saw-2, initial: true, count: 5}
    - {rabbit: normal-2, weapon: shield, count: 4}
"""
MINE = """\
extends: base
name: Mine
rabbits:
  sparky: {name: Sparky, abilities: [{when: eliminated, do: [charge: my_robot]}]}
deck: {add: [{rabbit: sparky-2, weapon: saw-2}]}
tests:
  - name: Sparky recharges
    position: {paths: [[sparky-2], []], burrow: [normal-1, normal-1]}
    moves: [super A1]
    expect: {charged: [true, true]}
"""


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(MINE)
    return path


def test_the_host_deals_a_game_on_the_page_and_plays_again(visit, file):
    file.write_text(SHORT)
    with Hosted(file) as table:
        page = visit(table.host, PHONE)
        page.get_by_label("Mode").select_option("hunter")
        page.get_by_label("Players").select_option("3")
        page.get_by_label("Seat A: name").fill("<b>Ann")
        page.get_by_label("Seat A: pilot").select_option("radish")
        page.get_by_label("Seat C: who plays").select_option("random")
        page.get_by_label("Secret Shields").check()
        expect(page.locator("#abilities")).to_contain_text(
            rr.catalog(table.room.workshop.rules, "hunter")["radish"].text[0]
        )
        assert serious(page) == []
        page.get_by_role("button", name="Deal").click()

        for _ in range(2):
            page.wait_for_selector("body[data-state=deciding]")
            game = table.room.match.game
            view = game.view()
            assert (view.mode, view.names) == ("hunter", ("<b>Ann", "Greedy B", "Random C"))
            assert view.robots[0] == "radish" and table.room.setup.hide_reactions
            assert "<b>Ann" in page.inner_text("#lanes")
            click_to_the_end(page)
            page.locator("dialog").get_by_role("button", name="Play again").click()
        page.wait_for_selector("body[data-state=deciding]")
        assert table.room.match.game.seed != game.seed


def test_a_form_that_cannot_be_dealt_says_why(visit):
    with Hosted() as table:
        page = visit(table.host)
        page.get_by_label("Seat B: who plays").select_option("A person")
        page.get_by_label("Seat B: name").fill("Guardian")
        page.get_by_role("button", name="Deal").click()
        expect(page.get_by_role("alert")).to_contain_text("Two players are called 'Guardian'.")
        assert not table.room.match


def test_a_result_stays_up_while_a_friend_deals_again(table, visit):
    ann, ben = map(visit, table.seat(position(burrow=[], turn=None, final_round=True)))
    expect(ben.locator("dialog")).to_contain_text("Ann and Ben win.")
    assert serious(ben) == []
    ann.locator("dialog").get_by_role("button", name="Play again").click()
    ben.locator("dialog").get_by_role("button", name="Join the next game").click()
    for page in (ann, ben):
        expect(page.locator(".track .card")).not_to_have_count(0)


def test_another_address_gives_each_seat_a_secret_link_and_its_qr_code(visit):
    with command("--host=127.0.0.2", "--seats=Ann,Ben,greedy") as links:
        page = visit(links.pop("Host"))
        assert len(set(links.values())) == 3
        for name, link in links.items():
            assert link.startswith("http://127.0.0.2:")
            code = page.get_by_alt_text(f"QR code for {name}")
            expect(code).to_have_attribute("src", segno.make_qr(link).svg_data_uri(light="#fff"))
        assert serious(page) == []
        expect(visit(links["Ben"], PHONE).locator(".name", has_text="you")).to_have_text("Benyou")


def test_a_saved_game_and_its_open_page_survive_a_restart(visit, tmp_path):
    save = tmp_path / "game.json"
    with command("--seats=Ann,search:2", "--seed=1", "--save", save) as links:
        page = visit(links["Ann"])
        page.click("#close")
        choice(page, "Pass").click()
        confirm(page)
        page.wait_for_selector("body[data-state=deciding]")
        before = page.locator("#lanes").aria_snapshot()
    expect(page.get_by_role("alert")).to_contain_text("The table does not answer.")
    told = len(rr.Game.from_json(save.read_text()).events())

    port = links["Host"].split("/")[2].partition(":")[2]
    with command("--save", save, "--port", port) as again:
        assert again == links
        expect(page.get_by_role("alert")).to_be_empty()
        assert page.locator("#lanes").aria_snapshot() == before
        page.click("#hint")
        expect(page.locator("#confirm")).to_be_enabled()
        confirm(page)
        page.wait_for_selector("body[data-state=deciding]")
    assert len(rr.Game.from_json(save.read_text()).events()) > told


def test_a_bot_that_fails_says_so_and_can_be_asked_again(sit, table):
    class Shaky:
        def choose(self, seat):
            table.room.match.machines[1] = bots.make("greedy")
            raise ValueError("out of carrots")

    page = sit(position())
    table.room.match.machines[1] = Shaky()
    choice(page, "Pass").click()
    confirm(page)
    expect(page.get_by_role("alert")).to_contain_text("A bot cannot move: out of carrots")
    page.get_by_role("button", name="Try again").click()
    page.wait_for_selector("body[data-state=deciding]")


def test_the_designers_page_follows_the_file_and_keeps_the_last_good_rules(visit, file):
    with Hosted(file) as table:
        page = visit(table.host + "design")
        new = page.locator("#cards section", has_text="New and changed").get_by_role("img")
        expect(new.first).to_have_accessible_name(re.compile("Sparky.*charge"))
        expect(page.locator("#tally")).to_have_text("1 passed, 0 failed.")

        file.write_text(MINE.replace("charge: my", "charge: mi"))
        expect(page.locator("#problems")).to_contain_text("mine.yaml, line 4")
        expect(page.locator("#problems")).to_contain_text("my_robot")
        expect(page.get_by_alt_text("Sparky")).to_be_visible()
        assert "sparky" in table.room.workshop.rules.rabbits
        assert serious(page) == []

        draft = file.with_name("mine.yaml~")  # as editors save: a new file takes the old name
        draft.write_text(MINE.replace("name: Sparky,", "name: <Dud>,").replace("charge:", "drain:"))
        draft.replace(file)
        expect(page.get_by_alt_text("<Dud>")).to_be_visible()
        expect(page.locator("#problems")).to_be_empty()
        expect(page.locator("#tests")).to_contain_text("expected [true, true], found [false, true]")


def test_the_designers_page_follows_a_parent_file_and_art_in_other_folders(visit, file):
    for folder in ("shared", "art"):
        (file.parent / folder).mkdir()
    (parent := file.parent / "shared/parent.yaml").write_text(MINE)
    file.write_text("extends: shared/parent.yaml\nrabbits: {sparky: {art: art/sparky.svg}}")
    with Hosted(file) as table:
        page = visit(table.host + "design")
        expect(page.locator("#problems")).to_contain_text("art/sparky.svg")
        parent.write_text(MINE.replace("name: Sparky,", "name: Zappy,"))
        expect(page.get_by_alt_text("Zappy")).to_be_visible()
        (file.parent / "art/sparky.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
        )
        expect(page.locator("#problems")).to_be_empty()
        expect(page.get_by_alt_text("Zappy")).to_have_attribute("src", re.compile("base64"))


def test_a_scenario_opens_as_a_position_and_leaves_the_friends_game_alone(visit, file):
    with Hosted(file) as table:
        table.seat(friends := position())
        page = visit(table.host + "design")
        page.get_by_role("button", name="Play: Sparky recharges").click()
        expect(page.locator("#reader")).to_contain_text("The test's moves: super A1.")
        piece(page, "Player A's Robot").click()
        piece(page, "Sparky").click()
        confirm(page)
        expect(page.locator("#prompt")).to_contain_text("Player B: ")
        page.click("#restart")
        expect(piece(page, "Sparky, strength 2, A1")).to_be_visible()
        page.click("#back")
        expect(page.locator("#tally")).to_have_text("1 passed, 0 failed.")
        assert table.room.match.game is friends
