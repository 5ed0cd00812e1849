"""What the table's tests do with a page, and ask of it."""

from contextlib import contextmanager

from playwright.sync_api import expect

import rabbitz_rules as rr
from rabbitz_rules import bots

expect.set_options(timeout=20_000)
NAMES = ["Ann", "Ben", "Cleopatra", "Dev", "Eli"]
FILLER = "normal-1/saw-2"
SHORT = """
extends: [base, ace-pilots]
deck:
  only:
    - {rabbit: normal-1, weapon: saw-2, initial: true, count: 5}
    - {rabbit: normal-2, weapon: shield, count: 4}
"""


def position(rules=None, **table):
    """A game of Ann's and Ben's, with enough in the Burrow that it is not the final round."""
    table = {"burrow": [FILLER] * 6, "paths": [[], []]} | table
    return rr.Game.from_position(
        table, rules, names=NAMES[: len(table.get("hands", table["paths"]))], seed=1
    )


def played(until, rules=None, *, players, **options):
    """A game that a bot has played up to a point."""
    game, bot = rr.Game(rules, names=NAMES[:players], **options), bots.make("greedy", 1)
    while not until(game):
        game.play(bot.choose(game.seat(game.decision.player)))
    return game


def piece(page, label):
    return page.locator(f'main button[aria-label*="{label}"]:not(.zoom)').first


def choice(page, label):
    return page.locator("#choices").get_by_role("button", name=label).first


def confirm(page):
    """Play the chosen move, and wait until the page shows what came of it."""
    page.click("#confirm")
    page.wait_for_selector("body:not([data-state=moving])")


def status(page):
    return expect(page.locator("#status"))


@contextmanager
def offline(page):
    """Take a page off the network. The request that it has waiting is lost too."""
    page.context.set_offline(True)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_role("alert")).to_contain_text("The table does not answer.")
    yield
    page.context.set_offline(False)


def out_of_sight(page):
    """The paths, cards and controls that are off the screen, or that something else covers."""
    return page.evaluate("""() => {
      const wanted = ".track, .lane button, .camp button, #piles button, #rack button,"
        + " #controls button, #words, #reader h2";
      return [...document.querySelectorAll(wanted)].filter((node) => {
        const box = node.getBoundingClientRect();
        const shows = (x, y) => node.contains(
          document.elementFromPoint(box.x + box.width * x, box.y + box.height * y));
        const points = [[.5, .08], [.5, .92], [.1, .5], [.85, .7]];
        return node.checkVisibility() && !points.every((point) => shows(...point));
      }).map((node) => node.ariaLabel ?? node.outerHTML.slice(0, 80));
    }""")


def serious(page):
    """What axe-core finds that is serious or critical."""
    from axe_playwright_python.sync_playwright import Axe

    found = Axe().run(page).response["violations"]
    return [
        (fault["id"], [node["html"][:120] for node in fault["nodes"]])
        for fault in found
        if fault["impact"] in ("serious", "critical")
    ]


# Plays as someone who taps what glows, or else a button, and confirms as soon as it can.
CLICKER = """() => {
  const choices = ["#confirm[aria-disabled=false]", ".card.open", "button.open",
    ".choice[aria-pressed=false]"];
  const step = () => {
    if (document.body.dataset.state === "over") return;
    if (document.body.dataset.state === "deciding") {
      choices.map((choice) => document.querySelector(choice)).find(Boolean).click();
    }
    setTimeout(step, document.body.dataset.state === "deciding" ? 0 : 30);
  };
  step();
}"""


def click_to_the_end(*pages):
    for page in pages:
        page.evaluate(CLICKER)
    for page in pages:
        expect(page.locator("body")).to_have_attribute("data-state", "over", timeout=60_000)
