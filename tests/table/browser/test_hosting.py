"""The host's pages in a real browser: dealing, links and saves."""

import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

import rabbitz_rules as rr
from rabbitz_rules import bots
from tests.support.browser import PHONE, Hosted, command
from tests.support.pages import SHORT, choice, click_to_the_end, confirm, offline, position, serious


def test_the_host_deals_a_game_on_the_page_and_plays_again(visit, tmp_path):
    (file := tmp_path / "short.yaml").write_text(SHORT)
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


def scanned(code):
    """The link in a QR code, as a phone reads it off the screen."""
    (found,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(code.screenshot())))
    return found.text


def test_a_phone_scans_its_code_at_a_shared_address_and_finds_its_way_back(visit):
    with command("--host=127.0.0.2", "--seats=Ann,Ben,greedy", "--seed=1") as links:
        host = visit(links.pop("Host"))
        codes = {name: scanned(host.get_by_alt_text(f"QR code for {name}")) for name in links}
        assert codes == links and len(set(links.values())) == 3
        assert all(link.startswith("http://127.0.0.2:") for link in links.values())
        assert serious(host) == []
        ann, ben = visit(codes["Ann"]), visit(codes["Ben"], PHONE)
        for page in (ann, ben):
            page.click("#close")
        expect(ben.locator(".name", has_text="you")).to_have_text("Benyou")

        with offline(ben):
            choice(ann, "Pass").click()
            confirm(ann)
        expect(ben.get_by_role("alert")).to_be_empty()
        expect(choice(ben, "Pass")).to_be_visible()
        assert ben.locator("#log p", has_text="Ann passes.").count() == 1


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

    with command("--save", save) as again:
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


def test_the_links_last_from_before_the_first_deal(visit, tmp_path):
    with command("--save", tmp_path / "game.json") as links:
        page = visit(links["Host"])
        page.get_by_label("Seat A: name").fill("Ann")
    with command("--save", tmp_path / "game.json") as again:
        assert again == links
        page.get_by_role("button", name="Deal").click()
        expect(page.locator(".name", has_text="you")).to_have_text("Annyou")


@pytest.mark.parametrize("patient", [False, True])
def test_a_move_confirmed_while_the_table_is_down_is_played_once(visit, tmp_path, patient):
    save = tmp_path / "game.json"
    with command("--seats=Ann,Ben", "--seed=1", "--save", save) as links:
        page = visit(links["Ann"])
        page.click("#close")
        choice(page, "Pass").click()
        while not page.evaluate("[...document.images].every((image) => image.complete)"):
            page.wait_for_timeout(50)
    notices = page.locator("#notices > div")
    expect(notices).to_contain_text("The table does not answer.")
    confirm(page)
    expect(notices).to_have_count(1)
    with command("--save", save):
        if patient:
            expect(notices).to_contain_text("your last step did not reach it")
        page.get_by_role("button", name="Try again").click()
        expect(page.locator("#prompt")).to_have_text("Waiting for Ben…")
        expect(notices).to_have_count(0)
    assert [move.text for move in rr.Game.from_json(save.read_text()).moves] == ["pass"]


def test_a_move_whose_answer_is_lost_is_played_once_and_leaves_no_notice(sit, table):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page = sit(position())
    page.route("**/move", lose_the_answer)
    choice(page, "Pass").click()
    page.click("#confirm")
    expect(page.locator("#prompt")).to_have_text("Waiting for Ben…")
    expect(page.get_by_role("alert")).to_be_empty()
    assert table.moves == ["pass"]


def test_the_form_deals_only_by_its_button_and_forgets_nothing(visit):
    with Hosted() as table:
        page = visit(table.host)
        page.get_by_label("Players").select_option("3")
        for seat, name in zip("ABC", ["Ann", "Ben", "Cy"], strict=True):
            page.get_by_label(f"Seat {seat}: who plays").select_option("A person")
            page.get_by_label(f"Seat {seat}: name").fill(name)
            page.keyboard.press("Enter")
        page.get_by_label("Seat C: pilot").select_option("onion")
        for mode in ("coop", "solo"):
            page.get_by_label("Mode").select_option(mode)
        page.get_by_label("Seat A: name").press("Enter")
        page.get_by_label("Mode").select_option("normal")
        assert not table.room.match
        page.get_by_role("button", name="Deal").click()
        expect(page.locator("#game")).to_contain_text("Normal: Ann, Ben, Cy")
        assert table.room.match.game.view().robots[2] == "onion"


@pytest.mark.parametrize(
    ("answer", "plates"),
    [
        ("Bne under a new name, with the same link", ["Benyou"]),
        ("Someone else, with a new link", []),
    ],
)
def test_a_corrected_name_keeps_its_link_and_another_person_does_not_get_it(visit, answer, plates):
    with Hosted() as table:
        links = table.seat(rr.Game(names=["Ann", "Bne"]))
        host, friend = visit(table.host), visit(links[1])
        host.on("dialog", lambda question: question.accept())
        host.get_by_label("Seat B: name").fill("Ben")
        host.get_by_role("button", name="Deal").click()
        expect(host.get_by_label("Who is Ben?")).to_be_focused()
        host.get_by_label("Who is Ben?").select_option(answer)
        host.get_by_role("button", name="Deal").click()
        expect(friend.locator("#lanes")).to_contain_text("Ben")
        expect(friend.locator(".name", has_text="you")).to_have_text(plates)
        expect(host.get_by_label("Who is Ben?")).to_have_count(0)
