"""Counters, areas, the supply, grants, dice, looks, teams and options, as a terminal shows them."""

import io
import json
from pathlib import Path

import pytest
from rich.console import Console

import rabbitz_rules as rr
from rabbitz_rules.cli.cards.as_yaml import card_yaml
from rabbitz_rules.cli.terminal.drawing import Drawing
from rabbitz_rules.lab.scenarios.runner import start
from tests.support.playing import ROOT

RULES = """
extends: base
counters: {fuse: {name: "[b]Fuse"}}
supply: {kit-1: 3}
modes: {normal: {teams: 2, players: {at_least: 4, at_most: 4}}}
rabbits:
  kit: {}
  curse: {abilities: [{in: orchard, change: robot_strength, add: -1}]}
weapons:
  gizmo:
    text: Do it all.
    flavour: Batteries not included.
    translations: {es: {name: Chisme}}
    abilities:
      - use_when: action
        do:
          - move: {from: this, to: my_area}
          - roll: 6
          - mark: {counter: fuse, of: my_path, add: 2}
          - mark: {counter: fuse, of: me, add: 3}
          - mark: {counter: fuse, of: game, add: 4}
          - grant: {to: my_path, abilities: [{change: strength, add: 1}]}
          - grant: {to: me, until: turn_end, abilities: [{change: hand_limit, add: 1}]}
          - look: {from: burrow, take: 2}
          - for: each_partner
            do: [look: {from: their_hand, take: all}]
          - one_of: [[act_again], [lose: me]]
deck:
  add: [{rabbit: curse-1, weapon: gizmo}]
"""
POSITION = {
    "paths": [["normal-2/saw-2"], [], [], []],
    "hands": [["curse-1/gizmo"], [], ["normal-1/portal"], []],
    "orchards": [["curse-1/saw-2"], [], [], []],
    "burrow": ["strong-4/shield", "normal-3/saw-2", *["normal-1/saw-2"] * 9],
}


@pytest.fixture
def resume(rabbitz):
    names = ["Ann", "Greedy B", "Greedy C", "Greedy D"]
    game = rr.Game.from_position(POSITION, rr.parse_rules(RULES), seed=1, names=names)
    Path("game.json").write_text(game.to_json())
    return lambda typed: rabbitz("play", "--resume=game.json", typed=typed)[1]


def test_a_player_sees_and_plays_every_kind_of_word(resume):
    printed = resume("play gizmo\ncards\noption 1\nquit\n")
    for words in (
        "team AC",
        "Ann rolls",
        "Normal 3*",
        "[[b]Fuse 2]",
        "Ann's counters: [b]Fuse 3",
        "The game's counters: [b]Fuse 4",
        "Supply: 3 x Kit 1",
        "In Ann's play area: Gizmo",
        "Seen in the Burrow, from the top: 1. Strong 4 / Shield, 2. Normal 3 / Mechanical Saw 2",
        "Greedy C holds: Portal",
        "Normal 3* at A1, for good (Gizmo): ",
        "Ann, this turn (Gizmo): ",
        "Gizmo: Do it all.",
        "\nCurse: ",
        "option 2",
    ):
        assert words in printed
    assert rr.Game.from_json(Path("game.json").read_text()).moves[-1].text == "option 1"


def test_a_replay_shows_who_is_out_and_keeps_a_look_secret(rabbitz, resume):
    assert "│   out " in resume("play gizmo\noption 2\n")
    own, other = (rabbitz("replay", "game.json", f"--player={n}")[1] for n in (0, 1))
    assert "Strong 4 / Shield" in own and "Strong 4 / Shield" not in other
    assert "Greedy C holds: Portal" not in other.partition("│   out ")[0] and "│   out " in other


def test_cards_shows_tokens_counters_and_an_authors_words(rabbitz):
    Path("mine.yaml").write_text(RULES)
    whole, changed = (rabbitz("cards", "mine.yaml", *flag)[1] for flag in ([], ["--changed"]))
    for words in ("Own text: Do it all.", "Generated: Play as", "Flavour: Batteries", "es: Chisme"):
        assert words in whole and words in changed
    assert "3 x kit-1 (supply)" in whole and "Counters: [b]Fuse" in whole
    assert changed.endswith("Supply:\n  +3 kit-1\n")


@pytest.mark.parametrize("card", ["brood_mother", "armoured", "ticking_bunny", "crank_call"])
def test_a_cards_yaml_brings_the_tokens_and_counters_that_it_needs(card):
    rules = rr.parse_rules(json.dumps({"extends": ["allotments", "moonlit-fair"]}))
    copied = rr.parse_rules("extends: base\n" + card_yaml(rules, card))
    assert rr.catalog(copied)[card] == rr.catalog(rules)[card]


def test_a_cards_yaml_has_its_keys_as_one_would_say_them():
    written = card_yaml(rr.load_rules("moonlit-fair"), "ticking_bunny")
    assert "- when: " in written and ", at_least: 2}" in written


def test_piles_turns_and_badges_are_drawn_as_far_as_the_viewer_knows_them():
    rules = rr.load_rules(ROOT / "tests/support/fairground.yaml")
    piles = {
        "forecast": ["rain", "rain"],
        "today": ["sun"],
        "contract": [["bounty"], ["grudge"]],
        "traps": [[], ["normal-1/pitfall"]],
    }
    table = {"hands": [["normal-1/whirl", "normal-1/cannon-1"], []], "piles": piles}
    table |= {"burrow": ["normal-1/saw-2"] * 3, "orchards": [["jumper-2/saw-2"] * 2, []]}
    game = rr.Game.from_position(table, rules, names=["Ann", "Ben"])
    game.play("play whirl")
    drawing, out = Drawing(game.view(0), rules), Console(file=io.StringIO(), width=80)
    drawing.show(out)
    drawn = out.file.getvalue() + " ".join(line.plain for line in drawing.legend())
    for words in (
        "Play is reversed",
        "Extra turns to come: Ann\nTurns to be missed: Ben",
        "Forecast: 2 face down",
        "Weather: Sun\n  Sun: While it is in the Weather pile, your Robot",
        "Ann's Contract: Bounty",
        "Ben's Contract: 1 face down",
        "Ben's Traps: Normal 1 / ?",
        "Cannon X=2",
    ):
        assert words in drawn
    assert not any(secret in drawn for secret in ("Rain", "Grudge", "Pitfall"))


def test_cards_shows_side_cards_and_their_piles(rabbitz):
    file = str(ROOT / "tests/support/fairground.yaml")
    assert "2 x sun (forecast)" in rabbitz("cards", file)[1]
    assert "Forecast pile lies on the table, and nobody" in rabbitz("cards", file, "--changed")[1]
    rules = rr.load_rules(file)
    copied = rr.parse_rules("extends: base\n" + card_yaml(rules, "sun"))
    assert rr.catalog(copied)["sun"] == rr.catalog(rules)["sun"]


@pytest.mark.parametrize(
    "family", ["counters", "grants", "places", "burrow", "endings", "piles", "turns"]
)
def test_the_end_of_each_scenario_is_drawn_within_80_columns(family):
    rules = rr.load_rules(ROOT / f"tests/scenarios/words-{family}.yaml")
    for scenario in rules.tests:
        game = start(rules, scenario)
        for move in scenario.moves:
            game.play(move)
        view, out = game.view(0), Console(file=io.StringIO(), width=80, markup=False)
        Drawing(view, rules).show(out)
        drawn = out.file.getvalue()
        assert max(map(len, drawn.splitlines())) <= 80 and "discharge " not in drawn
        words = " ".join(drawn.split())
        assert all(" ".join(grant.text.split()) in words for grant in view.grants)
        assert all(f"{rules.counters[c.counter].name} {c.count}" in words for c in view.counters)
