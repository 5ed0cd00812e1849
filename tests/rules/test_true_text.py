"""A card's text is enough to play it as the engine does, and could be printed as it is."""

from pathlib import Path

import pytest
import yaml

import rabbitz_rules as rr

CASES = yaml.safe_load(Path(__file__).with_name("true-text.yaml").read_text("utf-8"))
BASE = rr.parse_rules("{extends: base, counters: {fuse: {name: Fuse}, dent: {name: Dent}}}")
OWNERS = {"rabbits": "normal", "weapons": "saw", "robots": "carrot", "house_rules": "custom"}


def rules_with(family, *abilities):
    return BASE.extend({family: {OWNERS[family]: {"abilities": list(abilities)}}})


@pytest.mark.parametrize("topic", CASES)
def test_the_text_says_it(topic):
    for case in CASES[topic]:
        family = next(family for family in OWNERS if family in case)
        cards = rr.catalog(rules_with(family, case[family]), case.get("mode"))
        assert cards[OWNERS[family]].text == (case["text"],)


def test_an_ability_for_other_modes_says_which_and_what_it_does_there():
    solo = {"forbid": "charge", "only_if": {"during": "cooperative"}}
    hunter = {"change": "hand_limit", "set": 5, "only_if": {"during": "hunter"}}
    rivals = {"when": "after_pass", "do": [{"for": "each_rival", "do": [{"drain": "their_robot"}]}]}
    rules = rules_with("robots", solo, rivals, hunter)
    assert rr.catalog(rules, "normal")["carrot"].text == (
        "Only in solo and co-op: Nothing can charge this Robot.",
        "After you pass, discharge each rival's Robot.",
    )
    assert rr.catalog(rules_with("robots", hunter, rivals), "solo")["carrot"].text == (
        "Only in RabbitZ Hunter: Your hand limit is 5.",
        "Only in games with rivals: After you pass, discharge each rival's Robot.",
    )


def test_the_question_says_which_card_ends_up_on_top():
    burrow = ["normal-1/saw-2", "normal-2/saw-2", "normal-3/saw-2"]
    position = {"hands": [["normal-1/periscope"], []], "burrow": burrow}
    game = rr.Game.from_position(position, rr.load_rules("allotments"), hide_reactions=False)
    game.play("play periscope")
    assert game.decision.prompt.endswith("The last one ends up on top.")
    game.play("pick normal-1")
    game.play("pick normal-2")
    assert game.view().burrow_top.rabbit == "normal-3"


@pytest.mark.parametrize(
    ("zone", "heard_by_itself", "heard_by_others"),
    [("my_orchard", True, True), ("my_area", False, True), ("my_hand", False, False)],
)
def test_drawn_comes_where_the_manual_says(zone, heard_by_itself, heard_by_others):
    def marking(counter):
        return {"when": "drawn", "do": [{"mark": {"counter": counter, "of": "game", "add": 1}}]}

    fetch = {"use_when": "free_action", "do": [{"move": {"from": "burrow", "to": zone}}]}
    rules = rules_with("rabbits", marking("fuse")).extend(
        {"robots": {"carrot": {"abilities": [fetch, marking("dent")]}}}
    )
    position = {"robots": ["carrot", "onion"], "burrow": ["normal-1/saw-2"]}
    game = rr.Game.from_position(position, rules, hide_reactions=False)
    game.play("play carrot")
    marked = game.position().get("counters", {}).get("game", {})
    assert ("fuse" in marked, "dent" in marked) == (heard_by_itself, heard_by_others)


def test_each_ability_has_its_own_once_per():
    gain = [{"mark": {"counter": "fuse", "of": "me", "add": 1}}]
    once = {"use_when": "free_action", "once_per": "game", "do": gain}
    rules = rules_with("robots", once, once)
    game = rr.Game.from_position({"robots": ["carrot", "onion"]}, rules, hide_reactions=False)
    game.play("play carrot")
    assert [move.text for move in game.legal_moves() if move.verb == "play"] == ["play carrot#2"]
