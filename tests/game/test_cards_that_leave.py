"""What abilities read of a card that has moved: its counters, its strength and its past."""

import pytest

import rabbitz_rules as rr
from tests.game.prototypes import LAY, ONE, THREE, TWO, X, counts, gadget, played, variant

MARK_THIS = "mark: {counter: c, of: this, add: 1}"
MARK_ME = "mark: {counter: c, of: me, add: 1}"
GAIN_STRENGTH = "mark: {counter: c, of: me, add: {total: strength, of: those}}"


def test_an_attacks_targets_keep_the_strength_that_they_were_hit_at():
    rules = variant(
        rabbits="{change: strength, add: 2}",
        house_rules="""{when: after_attack, only_if: {total: strength, of: targets, at_least: 3},
          do: [charge: my_robot]}""",
    )
    assert played(rules, "super A1", paths=[["odd-1/saw-2"], []]).view().charged[0]
    assert not played(rules, "super A1", paths=[[ONE], []]).view().charged[0]


def test_lost_counters_do_not_count_in_the_final_score():
    rules = variant(rabbits="{change: points, add: {counter: c, of: this}}")
    game = played(
        rules,
        *["pass"] * 2,
        burrow=[],
        final_round=True,
        paths=[["odd-2/saw-2"]] * 2,
        counters={"A1": {"c": 3}, "B1": {"c": 3}},
    )
    assert game.result.points == (2, 2)
    assert game.result == rr.Game.from_json(game.to_json()).result


def test_a_card_comes_back_from_the_burrow_without_its_counters():
    rules = variant(
        rabbits="""{when: enters,
          do: [mark: {counter: c, of: me, add: {counter: c, of: this, plus: 1}}]}""",
        weapons="{use_when: action, do: [move: {from: all_paths, to: burrow}]}",
    )
    position = {"paths": [["odd-2/saw-2"], []], "hands": [[X], []], "counters": {"A1": {"c": 3}}}
    assert counts(played(rules, "play x", **position)) == [1]


def test_an_ability_that_leaving_set_off_reads_the_old_counters_in_all_its_steps():
    rules = variant(
        rabbits="""{when: eliminated, do: [move: {from: this, to: my_path},
          mark: {counter: c, of: this, set: {counter: c, of: this, plus: 1}}]}"""
    )
    game = played(rules, "super A1", paths=[["odd-2/saw-2"], []], counters={"A1": {"c": 3}})
    assert counts(game) == [4]


def test_a_spent_weapon_keeps_what_it_gains_where_it_is_laid():
    lay = f"move: {{from: this, to: my_area}}, {MARK_THIS}"
    rules = variant(weapons=f"{{when: after_attack, by: this, do: [{lay}]}}")
    game = played(rules, "use x-3 A1", paths=[[ONE], []], hands=[["normal-1/x-3"], []])
    assert counts(game) == [1]


@pytest.mark.parametrize("source", ["burrow", "supply", "my_hand", "discard"])
def test_a_card_enters_with_a_counter_from_anywhere(source):
    rules = variant(
        "supply: {odd-1: 1}",
        rabbits=f"{{when: about_to_enter, do: [{MARK_THIS}]}}",
        house_rules=f"{{use_when: action, do: [move: {{from: {source}, to: my_path}}, act_again]}}",
    )
    card = "odd-1/saw-2"
    discard = [{"card": card, "up": "rabbit"}]
    game = played(rules, "play custom", burrow=[card, ONE], hands=[[card], []], discard=discard)
    assert counts(game) == [1]


def test_an_elimination_still_counts_once_its_card_is_spent_as_a_weapon():
    rules = variant(
        house_rules="""{when: after_attack, once_per: turn, do: [act_again]},
          {when: turn_end, do: [mark: {counter: c, of: me,
             set: {happened: eliminated, card: {strength: {at_least: 1}}}}]}"""
    )
    assert counts(played(rules, "super A1", "use saw-2 A1", paths=[[ONE, TWO], []])) == [2]


@pytest.mark.parametrize("zone", ["discard", "my_hand", "my_orchard"])
def test_those_have_the_strength_of_every_card_that_left_the_burrow(zone):
    rules = gadget(f"move: {{from: burrow, take: 2, to: {zone}}}, {GAIN_STRENGTH}")
    assert counts(played(rules, "play x", hands=[[X], []], burrow=[ONE, THREE, ONE, ONE])) == [4]


@pytest.mark.parametrize(("amount", "count"), [("total: strength, of", 3), ("count", 1)])
def test_those_are_still_measured_after_they_are_shuffled_away(amount, count):
    mark = f"mark: {{counter: c, of: me, add: {{{amount}: those}}}}"
    rules = gadget(f"move: {{from: my_path, to: burrow}}, shuffle: burrow, {mark}")
    assert counts(played(rules, "play x", paths=[[THREE], []], hands=[[X], []])) == [count]


def test_a_move_along_its_own_path_spares_a_card():
    dodge = "move: {from: this, to: this_path, put: robot_end}"
    rules = variant(rabbits=f"{{when: about_to_be_eliminated, once_per: game, do: [{dodge}]}}")
    game = played(rules, "super A1", paths=[["odd-1/saw-2", ONE], []])
    assert game.position()["paths"][0] == [ONE, "odd-1/saw-2"]


def test_a_card_that_is_laid_before_a_rival_never_works_for_its_player():
    rules = variant(
        weapons="""{use_when: action,
           do: [{for: one_rival, do: [move: {from: this, to: their_area}]}]},
          {in: area, change: path_length, add: -1}"""
    )
    view = played(rules, "play x", paths=[[THREE] * 3, []], hands=[[X], []]).view()
    assert view.stats.points == (0, 0) and view.stats.path_length == (3, 2)


@pytest.mark.parametrize(("answer", "count"), [("play jammer", []), ("decline", [1])])
def test_a_card_enters_its_area_only_if_its_play_is_not_cancelled(answer, count):
    enters = f"{{in: area, when: enters, zone: my_area, card: {{is: this}}, do: [{MARK_ME}]}}"
    jammer = {"abilities": [{"use_when": "about_to_play", "actor": "rival", "do": ["cancel"]}]}
    rules = variant(weapons=f"{LAY}, {enters}").extend({"weapons": {"jammer": jammer}})
    assert counts(played(rules, "play x", answer, hands=[[X], ["normal-1/jammer"]])) == count
