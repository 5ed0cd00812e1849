"""Chains of abilities: an endless one is stopped, and a long one is played."""

import pytest

import rabbitz_rules as rr
from tests.support.playing import LOOPING


def test_a_loop_names_its_cards_and_changes_nothing():
    game = rr.Game(rr.parse_rules(LOOPING), seed=1)
    before = game.to_json()
    with pytest.raises(rr.EffectLoop) as caught:
        game.play("pass")
    assert caught.value.cards == ("ping",)
    assert game.to_json() == before


def test_a_loop_at_setup_is_raised_by_the_deal():
    with pytest.raises(rr.EffectLoop, match="ping"):
        rr.Game(rr.parse_rules(LOOPING.replace("after_pass", "setup")))


def test_a_very_long_chain_that_ends_is_played_and_replays():
    flips = "drain: my_robot, charge: my_robot, " * 60
    rules = rr.parse_rules(f"""
        extends: base
        house_rules:
          mill:
            abilities:
              - {{when: after_pass, do: [move: {{from: burrow, to: my_orchard}}]}}
              - when: enters
                zone: my_orchard
                do: [{flips} move: {{from: burrow, to: my_orchard}}]
    """)
    game = rr.Game.from_position({"burrow": ["normal-1/saw-2"] * 200}, rules)
    game.play("pass")
    assert game.view().stats.points == (200, 0)
    game.play("pass")
    game.undo()
    assert game.view().stats.points == (200, 0)


def test_a_hand_of_thousands_offers_each_attack_once():
    position = {"hands": [["normal-1/saw-2"] * 3000, []], "paths": [["normal-4/saw-2"], []]}
    assert rr.Game.from_position(position).legal_moves() == [
        "super A1",
        "use saw-2 saw-2 A1",
        "pass",
    ]


def test_a_chain_of_thousands_of_leaders_is_no_loop():
    game = rr.Game.from_position({"burrow": ["leader-2/saw-2"] * 4000})
    game.play("pass")
    assert game.view().stats.points == (0, 2 * 3997)
