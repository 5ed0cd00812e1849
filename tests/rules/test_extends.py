import copy
import json
import pickle
from collections import Counter

import pytest

import rabbitz_rules as rr


@pytest.fixture
def load(tmp_path):
    def write_and_load(child, **parents):
        for name, text in {**parents, "child": child}.items():
            (tmp_path / f"{name}.yaml").write_text(text)
        return rr.load_rules(tmp_path / "child.yaml")

    return write_and_load


def deck(rules):
    return Counter(card.text for card in rules.deck for _ in range(card.count))


def patched(patch):
    return rr.parse_rules(f"extends: base\ndeck: {patch}")


def test_the_base_deck_is_54_cards_with_5_normal_initials():
    rules = rr.load_rules()
    assert deck(rules).total() == 54 and not rules.warnings
    assert [card.rabbit[:6] for card in rules.deck if card.initial] == ["normal"] * 5


def test_maps_merge_lists_replace_and_null_deletes():
    rules = rr.parse_rules("""
        extends: base
        limits: {hand_limit: 5}
        robots: {onion: null}
        weapons:
          plasma_cannon: {abilities: []}
          machine_gun: {add_abilities: [{forbid: hit, by: this, where: {is: leader}}]}
    """)
    assert (rules.limits.hand_limit, rules.limits.path_length) == (5, 3)
    assert list(rules.robots) == ["carrot", "broccoli", "radish", "potato_bros"]
    plasma, gun = rules.weapons["plasma_cannon"], rules.weapons["machine_gun"]
    assert (plasma.name, len(plasma.abilities), len(gun.abilities)) == ("Plasma Cannon", 0, 2)


def test_a_shared_parent_applies_once(load):
    rules = load(
        "extends: [left.yaml, right.yaml]",
        top="extends: base\ndeck: {add: [{rabbit: normal-4, weapon: shield}]}",
        left="extends: top.yaml",
        right="extends: top.yaml",
    )
    assert deck(rules)["normal-4/shield"] == 1


def test_parents_that_disagree_are_both_named_unless_the_child_settles_it(load):
    parents = {
        name: f"extends: base\nlimits: {{draws: {n}}}" for name, n in (("left", 2), ("right", 3))
    }
    with pytest.raises(rr.RulesError, match=r"left\.yaml.*right\.yaml"):
        load("extends: [left.yaml, right.yaml]", **parents)
    assert load("extends: [left.yaml, right.yaml]\nlimits: {draws: 4}").limits.draws == 4


def test_a_circle_is_refused(load):
    with pytest.raises(rr.RulesError, match="circular"):
        load("extends: other.yaml", other="extends: child.yaml")


def test_text_reads_no_other_file(tmp_path):
    (tmp_path / "other.yaml").write_text("extends: base")
    with pytest.raises(rr.RulesError, match="bundled ones only"):
        rr.parse_rules(f"extends: {tmp_path / 'other.yaml'}")


def test_a_missing_file_gets_a_suggestion():
    with pytest.raises(rr.RulesError, match="Did you mean 'tool-shed'"):
        rr.load_rules("toolshed")


def test_a_patch_removes_then_swaps_then_adds():
    rules = patched("""{
        add: [{rabbit: immortal-4, weapon: portal}],
        swap: [{rabbit: mega_queen, becomes: {rabbit: immortal-1}}],
        remove: [{rabbit: immortal, count: all}]}""")
    immortals = {card for card in deck(rules) if card.startswith("immortal")}
    assert immortals == {"immortal-4/portal", "immortal-1/plasma_cannon-4"}


def test_initials_match_only_when_asked_for():
    assert (
        deck(patched("{remove: [{rabbit: normal-1, weapon: saw, count: all}]}"))["normal-1/saw-2"]
        == 1
    )


@pytest.mark.parametrize(
    ("patch", "words"),
    [
        ("{remove: [{rabbit: mega_queen, count: 2}]}", "mega_queen-4/plasma_cannon-4"),
        ("{remove: [{rabbit: strong}]}", "strong-4/shield"),
        ("[{rabbit: normal-1, weapon: saw-2}]", "only"),
    ],
)
def test_an_unclear_patch_is_refused_with_the_candidates(patch, words):
    with pytest.raises(rr.RulesError, match=words):
        patched(patch)


def test_only_replaces_the_deck():
    rules = patched("{only: [{rabbit: normal-1, weapon: saw-2, count: 5, initial: true}]}")
    assert deck(rules) == {"normal-1/saw-2": 5}


def test_rules_round_trip_pickle_and_cannot_be_changed():
    rules = rr.load_rules("tool-shed")
    assert rr.parse_rules(json.dumps(rules.to_dict())) == rules
    assert pickle.loads(pickle.dumps(rules)) == copy.deepcopy(rules) == rules
    with pytest.raises(TypeError):
        rules.weapons["saw"] = None
