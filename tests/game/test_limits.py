"""Rules that would hang a host are stopped, and large ones within the limits are played."""

import pytest

import rabbitz_rules as rr
from rabbitz_rules import bots
from tests.game.prototypes import ONE, played, variant
from tests.support.playing import play_on


def plain_cards(count):
    return f"deck: {{add: [{{rabbit: normal-1, weapon: saw-2, count: {count}}}]}}"


def test_deeply_nested_loops_over_players_are_stopped():
    steps = "move: {from: my_orchard, to: discard}"
    for _ in range(15):
        steps = f"{{for: each_player, do: [{steps}]}}"
    rules = variant(house_rules=f"{{use_when: action, do: [{steps}]}}")
    with pytest.raises(rr.EffectLoop) as caught:
        rr.Game(rules, players=5, seed=1).legal_moves()
    assert caught.value.cards == ("custom",)


def test_a_loop_through_large_piles_is_stopped():
    rules = variant(
        plain_cards(500),
        house_rules="""{when: setup, do: [move: {from: burrow, take: 400, to: my_orchard}]},
          {when: enters, zone: my_orchard,
           do: [move: {from: that, to: discard},
                move: {from: discard, pick: top, to: my_orchard}]}""",
    )
    with pytest.raises(rr.EffectLoop) as caught:
        rr.Game(rules, seed=1)
    assert caught.value.cards == ("custom",)


@pytest.mark.parametrize("players", [2, 3])
def test_a_card_that_is_sent_on_for_ever_stops_the_game_with_its_name(players):
    rules = variant(rabbits="{when: enters, do: [move: {from: this, to: rival_path}]}")
    game = played(rules, paths=[[]] * players, burrow=["odd-1/saw-2", ONE])
    with pytest.raises(rr.EffectLoop) as caught:
        play_on(game, 1000)
    assert caught.value.cards == ("odd",)


def test_one_card_over_the_limit_is_refused_at_its_line():
    with pytest.raises(rr.RulesError, match="5,001 cards; the limit is 5,000") as caught:
        variant(plain_cards(4947))
    assert caught.value.problems[0].line == 3


def test_a_game_of_the_largest_deck_is_saved_and_opened():
    game = rr.Game(variant(plain_cards(4946)), mode="solo", seed=1)
    assert rr.Game.from_json(game.to_json()).view(0) == game.view(0)


def test_a_wide_condition_that_touches_no_card_is_charged_for():
    wide = ", ".join(["{during: final_round}"] * 300)
    steps = "choose: {from: all_paths, take: all, where: {strength: 9}}, roll: 6"
    rules = variant(
        house_rules=f"""{{change: strength, of: all_paths, add: 1, only_if: {{any_of: [{wide}]}}}},
          {{when: turn_start, do: [{{repeat: 2000, do: [{steps}]}}]}}"""
    )
    with pytest.raises(rr.EffectLoop):
        rr.Game(rules, seed=1)


def test_a_loop_of_steps_that_move_no_card_names_its_ability():
    marks = "{repeat: 5000, do: [mark: {counter: c, of: me, add: 1}]}"
    rules = variant(house_rules=f"{{when: turn_start, do: [{{repeat: 50, do: [{marks}]}}]}}")
    with pytest.raises(rr.EffectLoop) as caught:
        rr.Game(rules, seed=1)
    assert caught.value.cards == ("custom",)


def test_shuffling_a_huge_burrow_every_turn_is_stopped_before_memory_runs_out():
    rules = variant(plain_cards(4000), house_rules="{when: turn_start, do: [shuffle: burrow]}")
    game = rr.Game(rules, seed=1)
    with pytest.raises(rr.EffectLoop) as caught:
        play_on(game, 60)
    assert caught.value.cards == ("custom",)


def test_thousands_of_attacks_are_listed_and_a_bot_chooses_among_them():
    rules = variant("limits: {path_length: 10, hand_limit: 20, robot_strength: 30}")
    game = played(rules, mode="hunter", paths=[[ONE] * 10] * 2)
    labels = {move.to_dict()["label"] for move in game.legal_moves()}
    assert len(labels) == 2 * (2**10 - 1) + 1
    assert bots.make("greedy", 0).choose(game.seat(0)).verb == "super"


def test_too_many_attacks_to_list_are_stopped():
    weapons = [f"tool{number}" for number in range(1000)]
    rules = variant().extend({"weapons": {weapon: {} for weapon in weapons}})
    hand = [f"normal-1/{weapon}-3" for weapon in weapons]
    with pytest.raises(rr.EffectLoop, match="too many moves"):
        played(rules, paths=[[ONE] * 3, []], hands=[hand, []]).legal_moves()
