"""Every legal move has a number, and a number keeps its meaning."""

import random

import numpy as np
import pytest
from hypothesis import given, settings

import rabbitz_rules as rr
from rabbitz_rules.env import env
from tests.env.tables import PLAYABLE, started
from tests.support.invariants import after
from tests.support.inventing import chosen, trials

SAW = "normal-1/saw-2"


def offered(table, game):
    """The decider's moves by the names of their numbers. They must be just the legal ones."""
    seat = game.seat(game.decision.player)
    moves, mask = table.moves_for(seat), table.observation_for(seat)["action_mask"]
    assert sorted(map(str, moves.values())) == sorted(map(str, game.legal_moves()))
    assert list(np.flatnonzero(mask)) == sorted(moves)
    return {table.action_names[number]: move.text for number, move in moves.items()}


@pytest.mark.parametrize(("mode", "players"), [("hunter", 5), ("coop", 2)])
@pytest.mark.parametrize("name", PLAYABLE)
def test_no_move_of_a_bundled_variant_is_missed_and_few_are_spare(name, mode, players):
    table, rng, names = env(PLAYABLE[name], mode=mode, players=players), random.Random(1), []
    for seed in range(2):
        table.reset(seed=seed)
        while not table.game.over:
            assert table.agent_selection == f"player_{table.game.decision.player}"
            moves = offered(table, table.game)
            names += [
                name for name, move in moves.items() if "#" not in move
            ]  # those must be spare
            pick = rng.choice(list(moves))
            table.step(table.action_names.index(pick))
            assert table.game.moves[-1].text == moves[pick]
    assert sum(name.startswith("spare") for name in names) < len(names) / 50


@settings(max_examples=10)
@given(trials(tables=1))
def test_no_move_of_an_invented_card_is_missed(trial):
    variant, (plan, *_) = trial
    if not (game := plan.start(variant.rules)):
        return
    view = game.view()
    table = env(variant.rules, mode=view.mode, players=len(view.names), spare=5000)
    for number in plan.numbers():
        if game and not game.over:
            offered(table, game)
            game = after(game, chosen(game, number).text)


@pytest.mark.parametrize("player", range(3))
def test_a_number_means_the_same_from_every_seat(player):
    mine, next_one = "ABC"[player], "BCA"[player]
    paths, hands = [[], [], []], [[], [], []]
    paths[player], paths[(player + 1) % 3] = ["normal-4/saw-2"], ["normal-2/saw-2"]
    hands[player] = [SAW]
    position = {"mode": "hunter", "turn": player, "paths": paths, "hands": hands}
    assert offered(env(mode="hunter", players=3), rr.Game.from_position(position)) == {
        "super A1": f"super {mine}1",
        "super B1": f"super {next_one}1",
        "use saw-2 B1": f"use saw-2 {next_one}1",
        "pass": "pass",
    }


def test_shared_paths_keep_their_letters():
    game = rr.Game.from_position({"mode": "coop", "turn": 1, "paths": [[], [SAW], []]})
    assert offered(env(mode="coop"), game) == {"super B1": "super B1", "pass": "pass"}


def test_a_granted_action_and_a_weapons_own_have_their_numbers():
    action = {"use_when": "action", "do": ["act_again"]}
    grant = {"grant": {"to": "my_path", "abilities": [action]}}
    rules = rr.load_rules().extend(
        {
            "weapons": {"saw": {"add_abilities": [action]}},
            "house_rules": {"gift": {"abilities": [{"when": "after_charge", "do": [grant]}]}},
        }
    )
    position = {"paths": [[SAW], []], "hands": [[SAW], []], "charged": [False, True]}
    game = rr.Game.from_position(position | {"burrow": [SAW] * 5, "extra_actions": 1}, rules)
    game.play("charge")
    assert {"play saw-2", "play normal A1"} <= set(offered(env(rules), game))


def test_a_variant_that_passes_the_limit_is_told_how_to_raise_it():
    """On a path of 10, a strong Robot can hit any of 1,023 groups. 385 have up to four cards."""
    rules = rr.load_rules().extend({"limits": {"path_length": 10, "robot_strength": 99}})
    game = rr.Game.from_position({"paths": [[SAW] * 10, []]}, rules)
    with pytest.raises(rr.SetupError, match=r"limit of 256 spare actions.* spare=638 or more"):
        offered(env(rules), game)
    assert len(offered(env(rules, spare=638), game)) == 1023 + 1


def test_a_huge_deck_has_a_bounded_action_space():
    saws = [{"rabbit": "normal-1", "weapon": f"saw-{power}"} for power in range(1, 100)]
    table = started(rr.load_rules().extend({"deck": {"add": saws}}), players=5)
    assert len(table.action_names) == 50_000 + 256
    game = rr.Game.from_position(
        {"paths": [[SAW], [], [], [], []], "hands": [["normal-1/saw-99"] * 2, [], [], [], []]}
    )
    assert offered(table, game)["spare 1"] == "use saw-99 saw-99 A1"


def test_side_cards_are_picked_by_numbers_of_their_own():
    rules = rr.parse_rules("""
extends: base
side_cards: {sun: {}, rain: {}}
piles: {sky: {cards: {sun: 1, rain: 1}}, goals: {each: player, seen_by: owner}}
house_rules:
  wish: {abilities: [{when: after_pass, do: [move: {from: {pile: sky}, to: {pile: goals}}]}]}
""")
    game = rr.Game.from_position({"piles": {"sky": ["sun", "rain"]}, "burrow": [SAW] * 5}, rules)
    game.play("pass")
    assert set(offered(env(rules), game)) == {"pick rain", "pick sun"}
