"""The designer's page in a real browser."""

import io
import random
import re
import shutil

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import PHONE, Hosted, command
from tests.support.pages import confirm, piece, position, serious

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


def test_a_missing_parent_is_found_in_a_new_folder_and_in_one_that_replaces_it(visit, file):
    with Hosted(file) as table:
        page, folder = visit(table.host + "design"), file.parent / "shared/cards"
        file.write_text("extends: shared/cards/parent.yaml")
        expect(page.locator("#summary")).to_contain_text("has 1 problem")
        folder.mkdir(parents=True)
        (folder / "parent.yaml").write_text(MINE.replace("name: Sparky,", "name: Zappy,"))
        expect(page.get_by_alt_text("Zappy")).to_be_visible()

        shutil.copytree(folder, fresh := file.parent / "fresh")
        folder.rename(file.parent / "old")
        fresh.rename(folder)
        for text, summary in [(MINE.replace("my_", "mi_"), "has 1 problem"), (MINE, "is valid")]:
            (folder / "parent.yaml").write_text(text)
            expect(page.locator("#summary")).to_contain_text(summary)


def photo(seed):
    noise = Image.frombytes("RGB", (400, 400), random.Random(seed).randbytes(400 * 400 * 3))
    noise.save(file := io.BytesIO(), "JPEG", quality=95)
    return file.getvalue()


def test_a_picture_in_a_new_folder_is_found_and_is_sent_once(visit, file):
    file.write_text(text := "extends: base\nrabbits: {normal: {art: art/new/bunny.jpg}}\n")
    answers = []
    with Hosted(file) as table:
        page = visit(
            table.host + "design",
            before=lambda p: p.on("requestfinished", lambda one: answers.append(one)),
        )
        expect(page.locator("#problems")).to_contain_text("There is no image")
        (file.parent / "art/new").mkdir(parents=True)
        (file.parent / "art/new/bunny.jpg").write_bytes(photo(1))
        faces = page.get_by_alt_text(re.compile("^Normal RabbitZ"))
        expect(faces.first).to_have_attribute("src", re.compile("base64"))
        file.write_text(text + "weapons: {saw: {name: Hacksaw}}")
        expect(page.get_by_alt_text(re.compile("^Hacksaw")).first).to_be_visible()
        shown = faces.evaluate_all("all => all.map((face) => face.src.includes('base64'))")
        assert len(shown) > 3 and all(shown)
        assert sum(answer.response().text().count(";base64,") for answer in answers) == 1


def test_the_mark_is_on_the_faulty_word_of_a_long_line(visit, file):
    with Hosted(file) as table:
        page = visit(table.host + "design", PHONE)
        long = MINE.replace("name: Sparky,", f"name: Sparky, flavour: {'🐇 hop ' * 30},")
        file.write_text(long.replace("my_robot", "mi_robot"))
        expect(page.locator("#problems mark")).to_have_text("mi_robot")
        expect(page.locator("#problems pre")).to_contain_text("do: [charge: mi_robot]")


def test_the_paper_the_cards_and_the_language_can_be_chosen(visit, file):
    with Hosted(file) as table:
        page = visit(table.host + "design")
        spanish = "name: Sparky, translations: {es: {name: Chispas, text: Carga.}},"
        file.write_text(MINE.replace("name: Sparky,", spanish))
        page.get_by_label("Language of the cards").select_option("es")
        expect(page.get_by_alt_text("Chispas")).to_be_visible()
        page.get_by_label("Paper").select_option("Letter")
        page.get_by_label("Cards to print").select_option("New and changed")
        with page.expect_popup() as opened:
            page.get_by_role("button", name="Sheet to print").click()
        opened.value.wait_for_load_state()
        sheet = opened.value.content()
        assert "215.9mm" in sheet and "Chispas" in sheet and "Rocket Launcher" not in sheet


def test_a_test_that_restarts_while_the_file_is_broken_says_so(visit, file):
    with Hosted(file) as table:
        page, designer = visit(table.host + "design"), visit(table.host + "design")
        page.get_by_role("button", name="Play: Sparky recharges").click()
        expect(page.locator("#reader")).to_contain_text("You play every seat.")
        for text, summary, notice in [
            (MINE + "{", "problem", "mine.yaml is broken, so this game uses its last good rules."),
            (MINE, "is valid", re.compile("^$")),
        ]:
            file.write_text(text)
            expect(designer.locator("#summary")).to_contain_text(summary)
            page.click("#restart")
            expect(page.get_by_role("alert")).to_contain_text(notice)


def test_a_page_from_before_a_restart_is_told_of_it(visit, file):
    with command(file) as links:
        page = visit(links["Host"] + "design")
        expect(page.locator("#summary")).to_contain_text("is valid")
    with command(file, "--port", links["Host"].split("/")[2].partition(":")[2]):
        expect(page.get_by_role("alert")).to_contain_text("If it was restarted, it has new ones")
        page.reload()
        expect(page.locator("body")).to_contain_text("If it was restarted, it has new ones")
