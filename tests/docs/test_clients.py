"""The example clients play whole games."""

import json
import shutil
import subprocess

import pytest

from tests.support.browser import chromium, command
from tests.support.pages import click_to_the_end
from tests.support.playing import ENV, ROOT

EXAMPLES = ROOT / "docs/examples"
SHORT = """
extends: base
deck:
  only:
    - {rabbit: normal-1, weapon: saw-2, initial: true, count: 3}
    - {rabbit: glutton-2, weapon: machine_gun-3, count: 4}
    - {rabbit: jumper-2, weapon: shield, count: 3}
    - {rabbit: explosive-2, weapon: portal, count: 3}
"""


@pytest.mark.skipif(not shutil.which("node"), reason="there is no node on PATH")
def test_the_node_client_finishes_a_game():
    words = ["node", EXAMPLES / "client.mjs", ROOT / "data/variants/tool-shed.yaml"]
    *told, result = subprocess.check_output(words, env=ENV, text=True).splitlines()
    assert len(told) > 100 and json.loads(result)["winners"]


def open_seat(browser, link, received):
    page = browser.new_page(reduced_motion="reduce")
    page.on("pageerror", received.append)
    page.add_init_script("""
        const original = fetch;
        window.fetch = async (...request) => {
          const reply = await original(...request);
          if (request[0].startsWith("state")) await window.record(await reply.clone().text());
          return reply;
        };""")
    page.expose_function("record", lambda text: received.append(json.loads(text)))
    page.goto(link)
    return page


def cards_in(node):
    if isinstance(node, dict) and "up" in node:
        yield node
    for child in (
        node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    ):
        yield from cards_in(child)


def test_the_table_plays_a_game_and_no_seat_receives_anothers_weapons(tmp_path):
    (file := tmp_path / "short.yaml").write_text(SHORT)
    flags = file, "--mode=hunter", "--seats=Ann,Ben,greedy", "--seed=3"
    received = [[], []]
    with chromium() as browser, command(*flags) as links:
        assert list(links) == ["Ann", "Ben", "Spectators", "Host"]
        ann = open_seat(browser, links["Ann"], received[0])
        assert ann.evaluate("fetch('catalog').then(r => r.json())")["portal"]["name"] == "Portal"
        click_to_the_end(ann, open_seat(browser, links["Ben"], received[1]))
        assert received[0][-1]["view"]["result"]["winners"]
    for seat, states in enumerate(received):
        entitled, hidden = set(), 0
        for state in states:
            for event in (event for event in state["events"] if event["type"] == "moved"):
                if (event["to"]["zone"], event["to"]["seat"]) == ("hand", seat) or event["card"][
                    "up"
                ] == "weapon":
                    entitled.add(event["card"]["handle"])
                elif event["card"]["handle"] not in entitled:
                    assert " as " not in event["text"]
            assert {card["handle"] for card in cards_in(state) if card["weapon"]} <= entitled
            assert not state["moves"] or state["view"]["decision"]["player"] == seat
            hidden += sum(card["weapon"] is None for card in state["view"]["hands"][1 - seat])
        assert entitled and hidden
