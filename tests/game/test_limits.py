"""Rules that would hang a host are stopped, and large ones within the limits are played."""

import tracemalloc

import pytest

import rabbitz_rules as rr
from rabbitz_rules import bots
from rabbitz_rules.game.insight import transcript
from rabbitz_rules.game.storage import folding, save_format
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
        play_on(game, 400)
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


def test_looking_at_cards_spends_from_the_budget():
    looks = "{repeat: 5000, do: [look: {take: all, from: burrow}]}"
    rules = variant(plain_cards(500), house_rules=f"{{when: setup, do: [{looks}]}}")
    with pytest.raises(rr.EffectLoop) as caught:
        rr.Game(rules, seed=1)
    assert caught.value.cards == ("custom",)


def test_deeply_nested_steps_are_worded():
    steps = "drain: their_robot"
    for _ in range(16):
        steps = f"{{for: next_player, do: [{steps}]}}"
    game = rr.Game(variant(house_rules=f"{{use_when: turn_start, do: [{steps}]}}"), seed=1)
    assert "discharge the Robot of the next player" in game.decision.prompt


def test_a_large_burrow_that_is_shuffled_every_turn_is_played_to_the_end():
    rules = variant(plain_cards(486), house_rules="{when: turn_end, do: [shuffle: burrow]}")
    game = rr.Game(rules, seed=1)
    while not game.over:
        game.play(game.decision.default)
    assert game.view().burrow == 0


def test_a_move_is_refused_if_its_table_could_not_be_viewed():
    where = "{next_to: " * 30 + "{is: immortal}" + "}" * 30
    passive = f"{{change: strength, add: 1, of: all_paths, where: {where}}}"
    rules = variant("limits: {path_length: 10}", house_rules=passive)
    game = played(rules, paths=[[], [ONE, ONE]])
    with pytest.raises(rr.EffectLoop):
        game.play("pass")
    assert rr.Game.from_json(game.to_json()).view() == game.view()


def test_a_save_opens_however_much_it_unpacks_to(monkeypatch):
    monkeypatch.setattr(save_format, "MAX_UNPACKED", 1000)
    game = rr.Game(seed=1)
    play_on(game, 30)
    assert rr.Game.from_json(game.to_json()).events(0) == game.events(0)


def test_memory_grows_no_faster_than_the_game():
    def kept(cards):
        game = rr.Game(variant(plain_cards(cards)), seed=1, hide_reactions=False)
        tracemalloc.start()
        while not game.over:
            game.play(game.decision.default)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return peak

    assert kept(1500) < 3 * kept(500)


@pytest.mark.parametrize("name", ["base", "deep-burrow", "moonlit-fair"])
def test_a_game_whose_past_is_folded_away_is_the_same_game(name, monkeypatch):
    def story():
        game, told = rr.Game(rr.load_rules(name), players=3, seed=1), []
        for number in range(80):
            moves = game.legal_moves()
            game.play(moves[number % len(moves)])
            back = game.clone()
            back.undo()
            told.append((game.view(0), back.view(0)))
        for _ in range(25):
            game.undo()
        return told, game.events(1), game.events(since=50), game.to_json(), transcript(game)

    whole = story()
    monkeypatch.setattr(folding, "MAX_KEPT", 0)
    monkeypatch.setattr(folding, "MIN_STRETCH", 5)
    assert story() == whole
