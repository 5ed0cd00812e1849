"""The example clients play whole games."""

import json
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.support.browser import chromium
from tests.support.playing import ENV, EXPANSIONS, ROOT

EXAMPLES = ROOT / "docs/examples"


@pytest.mark.skipif(not shutil.which("node"), reason="there is no node on PATH")
def test_the_node_client_finishes_a_game():
    command = ["node", EXAMPLES / "client.mjs", ROOT / "data/variants/tool-shed.yaml"]
    *told, result = subprocess.check_output(command, env=ENV, text=True).splitlines()
    assert len(told) > 100 and json.loads(result)["winners"]


@contextmanager
def table(*arguments):
    """Start the server, and give each person's link, then the spectators'."""
    command = [sys.executable, EXAMPLES / "table/server.py", "--port=0", "--pause=0", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            links = []
            for line in server.stdout:
                links.append(line.split()[-1])
                if line.startswith("Spectators"):
                    break
            yield links
        finally:
            server.kill()


def open_seat(browser, link, received, motion="reduce"):
    page = browser.new_page(reduced_motion=motion)
    page.on("pageerror", lambda error: received.append(error))
    page.add_init_script("""
        const original = fetch;
        window.fetch = async (...request) => {
          const reply = await original(...request);
          if (request[0].startsWith("state")) await window.record(await reply.clone().json());
          return reply;
        };""")
    page.expose_function("record", received.append)
    page.goto(link)
    return page


CLICK = """() => {
  if (document.body.dataset.state === "deciding") {
    const choices = [".move.go", ".card.clickable", ".clickable", ".move"];
    choices.map((choice) => document.querySelector(choice)).find(Boolean).click();
  }
  return document.body.dataset.state;
}"""


def click_to_the_end(*pages):
    for _ in range(20_000):
        if all([page.evaluate(CLICK) == "over" for page in pages]):  # noqa: C419 - all must click
            return
    pytest.fail("the game did not end")


def cards_in(node):
    if isinstance(node, dict) and "up" in node:
        yield node
    for child in (
        node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    ):
        yield from cards_in(child)


def test_two_people_and_a_bot_finish_a_game_and_no_seat_receives_anothers_weapons():
    received = [[], []]
    with chromium() as browser, table("--seats=<b>Ann,Ben,greedy", "--seed=3") as links:
        pages = [open_seat(browser, links[n], received[n]) for n in (0, 1)]
        click_to_the_end(*pages)
        verdict = pages[0].inner_text("#prompt")
        pages[1].reload()
        pages[1].wait_for_selector("body[data-state=over]")
        assert pages[1].inner_text("#prompt") == verdict and "points" in verdict
        assert "<b>Ann" in pages[1].inner_text("#lanes")
    for seat, states in enumerate(received):
        entitled, hidden = set(), 0
        for state in states:
            for event in (event for event in state["events"] if event["type"] == "moved"):
                if event["to"] == {"zone": "hand", "seat": seat} or event["card"]["up"] == "weapon":
                    entitled.add(event["card"]["handle"])
                elif event["card"]["handle"] not in entitled:
                    assert " as " not in event["text"]
            assert {card["handle"] for card in cards_in(state) if card["weapon"]} <= entitled
            assert not state["moves"] or state["view"]["decision"]["player"] == seat
            hidden += sum(card["weapon"] is None for card in state["view"]["hands"][1 - seat])
        assert entitled and hidden


def test_a_variant_plays_in_solo(tmp_path):
    (tmp_path / "all.yaml").write_text(f"extends: {EXPANSIONS}")
    received = []
    with chromium() as browser, table(tmp_path / "all.yaml", "--mode=solo", "--seed=1") as links:
        click_to_the_end(open_seat(browser, links[0], received))
    assert (
        all(isinstance(state, dict) for state in received)
        and received[-1]["view"]["result"]["band"]
    )


def test_a_click_sets_cards_moving_and_a_reload_resumes():
    with chromium() as browser, table("--seed=2") as links:
        page = open_seat(browser, links[0], [], motion="no-preference")
        page.wait_for_selector("body[data-state=deciding]")
        page.click("#moves >> text=Hint")
        page.click(".move.go")
        page.wait_for_function(
            "() => document.getAnimations().some(a => a.effect.target.dataset.handle)"
        )
        page.wait_for_selector("body[data-state=deciding] #hand .card")
        before = page.inner_text("main"), page.inner_text("#hand"), page.inner_text("#log")
        page.reload()
        page.wait_for_selector("body[data-state=deciding]")
        assert (
            page.inner_text("main"),
            page.inner_text("#hand"),
            page.inner_text("#log"),
        ) == before


def status(url, body=None, **headers):
    try:
        return build_opener(ProxyHandler({})).open(Request(url, body, headers)).status
    except HTTPError as error:
        return error.code


def test_the_server_refuses_what_a_seat_may_not_do():
    with table("--seats=Ann,Ben", "--seed=1") as (ann, ben, spectator):
        move = json.dumps({"move": "pass", "at": -1}).encode()
        assert status(ann) == status(ben + "state") == 200
        assert status(re.sub(r"/[\w-]+/$", "/guess/state", ann)) == 404
        assert status(spectator + "move", move) == 403
        assert status(ann + "move", move) == status(ben + "move", move) == 409
        assert status(ann + "move", b"[") == status(ann + "state?since=x") == 400
        assert status(ann, Host="example.invalid") == 400
