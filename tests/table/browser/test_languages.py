"""Each person reads the table in their own language, and no English shows through."""

import re

import pytest
from playwright.sync_api import expect

import rabbitz_rules as rr
from rabbitz_rules.table.seating import Setup
from tests.support import pseudo
from tests.support.browser import SMALL_PHONE, Hosted
from tests.support.pages import choice, click_to_the_end, out_of_sight, piece, position, serious

# Notes every text that the page ever shows, or gives to a screen reader.
READER = """() => {
  window.read = new Set();
  const labels = ["aria-label", "aria-description", "alt", "placeholder"];
  const note = (node, deep) => {
    if (node.matches?.("h1, script, code, .language, #lang")) return;
    if (node.data) read.add(node.data);
    for (const name of labels) read.add(node.getAttribute?.(name) ?? "");
    if (deep) for (const child of node.childNodes) note(child, true);
  };
  new MutationObserver((changes) => changes.forEach(({ target, addedNodes }) => {
    note(target);
    for (const node of addedNodes) note(node, true);
  })).observe(document, {
    childList: true, characterData: true, attributeFilter: labels, subtree: true });
  note(document.documentElement, true);
}"""


def english_on(page):
    text = " ".join(page.evaluate("[...read]"))
    return pseudo.english_in(text.replace("RabbitZ & Robots", ""))


@pytest.mark.parametrize(
    ("rules", "mode"),
    [("garden-party", "normal"), ("allotments", "solo"), ("moonlit-fair", "hunter")],
)
def test_a_whole_game_shows_no_english(visit, tmp_path, monkeypatch, rules, mode):
    pseudo.install(tmp_path, monkeypatch)
    with Hosted(pseudo.shortened(rules, tmp_path), lang=pseudo.CODE, seed=1) as table:
        fewest = len(rr.Game(table.room.workshop.rules, mode=mode).view().names)
        chairs = [{"name": "Guardian"}, *[{"bot": "random"}] * (fewest - 1)]
        table.room.start(Setup(mode=mode, chairs=chairs))
        page = visit(table.links[0])
        page.wait_for_selector("dialog[open]")
        page.evaluate(READER)
        page.click("#close")
        click_to_the_end(page)
        assert len(page.evaluate("[...read]")) > 100 and english_on(page) == set()
        picture = page.request.get(table.links[0] + "card?face=portal").text()
        assert pseudo.english_in(re.sub("<[^>]*>", " ", picture)) == set()


def test_the_hosts_pages_show_no_english(visit, tmp_path, monkeypatch):
    pseudo.install(tmp_path, monkeypatch)
    with Hosted(lang=pseudo.CODE) as table:
        table.room.start(table.room.setup)
        for address, last in (("", "#game li"), ("design", "#cards img")):
            page = visit(table.host + address)
            page.wait_for_selector(last)
            page.evaluate(READER)
            assert english_on(page) == set()


def test_each_person_has_their_browsers_language_and_can_change_it(table, visit):
    game = position(paths=[["normal-3/saw-2", "jumper-2/saw-2"], []])
    links = table.seat(game)
    ann, ben = visit(links[0], SMALL_PHONE, locale="es-ES"), visit(links[1], locale="fr-FR")
    expect(ann.locator("#dialog-title")).to_have_text("Cómo se juega")
    expect(ben.locator("#dialog-title")).to_have_text("How to play")
    assert serious(ann) == []
    ann.click("#close")
    for label in ("Saltarín", "RabbitZ Normal", "El Robot de Ann"):
        piece(ann, label).click()
    assert ann.locator("html").get_attribute("lang") == "es-es" and out_of_sight(ann) == []

    ben.locator("dialog").get_by_label("Language").select_option("es")
    expect(ben.locator("#prompt")).to_have_text("Esperando a Ann…")
    ben.goto(links[1])
    expect(ben.locator("#prompt")).to_have_text("Esperando a Ann…")
    ben.goto(links[0])  # another person's link, in the same browser
    expect(choice(ben, "Pass")).to_be_visible()


def test_a_refusal_and_an_unknown_link_are_told_in_the_readers_language(table, visit):
    link = table.seat(position())[1]
    page = visit(link, locale="es")
    refused = page.request.post(
        link + "move", data={"move": "pass", "at": 0}, headers={"Accept-Language": "de, es;q=0.8"}
    )
    assert (refused.status, refused.text()) == (409, "Le toca decidir a Ann.")
    page.goto(table.address.link("nobody"))
    expect(page.locator("body")).to_contain_text("La mesa no conoce este enlace.")
