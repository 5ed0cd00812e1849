"""Each changed number names the abilities that change it."""

import rabbitz_rules as rr
from rabbitz_rules.game.insight import table_of
from rabbitz_rules.game.telling.causes import changes

RULES = rr.parse_rules("""
extends: [moonlit-fair, allotments]
rabbits:
  gilded: {name: Gilded, abilities: [{change: points, of: this, add: 5}]}
weapons:
  satchel: {name: Satchel, abilities: [{change: hand_limit, add: 1}]}
""")


def told(viewer, **table):
    game = rr.Game.from_position({"burrow": ["normal-1/saw-2"] * 4} | table, RULES)
    return {
        (change.stat, change.usual, change.value): [cause.source for cause in change.causes]
        for change in changes(table_of(game), viewer)
    }


def test_each_changed_number_has_its_causes():
    assert told(0) == {}
    assert told(
        0, orchards=[["curse-1/saw-2", "gilded-3/saw-2"], []], areas=[["normal-1/picket_fence"], []]
    ) == {
        ("robot_strength", 4, 3): ["curse"],
        ("path_length", 3, 4): ["picket_fence"],
        ("points", 3, 8): ["gilded"],
        ("score", 4, 4 + 5 - 2): ["gilded", "picket_fence"],
    }


def test_a_hidden_weapon_is_a_cause_to_its_holder_alone():
    hands = [["normal-1/satchel"], []]
    assert told(0, hands=hands) == {("hand_limit", 4, 5): ["satchel"]}
    assert told(1, hands=hands) == told(None, hands=hands) == {}
