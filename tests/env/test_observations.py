"""An observation tells what the seat's view tells, and nothing more."""

import random

import numpy as np
import pytest

import rabbitz_rules as rr
from rabbitz_rules.env import env
from tests.env.tables import PLAYABLE
from tests.support.invariants import has_position
from tests.support.playing import play_on, shield_chain
from tests.support.twins import Twins, twin_position, twin_rules

EXCHANGES = (3, 57, 101, 200)


def features(table, game, player, starting=""):
    """The features that are not 0, by name."""
    numbers = table.observation_for(game.seat(player))["observation"]
    named = zip(table.feature_names, numbers.tolist(), strict=True)
    return {name: number for name, number in named if number and name.startswith(starting)}


def twin_decisions(rules, mode, seed):
    """Twin games at each decision, for as long as player 0 may not tell them apart."""
    game, rng = play_on(rr.Game(rules, mode=mode, seed=seed), 12, seed), random.Random(seed)
    while not has_position(game):
        game.play(game.decision.default)
    starts = game.position(), twin_position(game.position(), 0, EXCHANGES, game.rules)
    twins = Twins(*(rr.Game.from_position(start, rules, seed=seed) for start in starts), 0)
    alike = starts[0] != starts[1] and twins.agree()
    while alike and not twins.game.over:
        yield twins
        alike = twins.play(rng.choice(twins.game.legal_moves()))


@pytest.mark.parametrize("mode", ["normal", "coop"])
@pytest.mark.parametrize("name", PLAYABLE)
def test_twin_games_give_equal_observations_and_masks(name, mode):
    rules, compared = PLAYABLE[name], 0
    table = env(rules, mode=mode)
    for seed in range(3):
        for twins in twin_decisions(rules, mode, seed):
            ours, theirs = (table.observation_for(g.seat(0)) for g in (twins.game, twins.twin))
            np.testing.assert_equal(ours, theirs)
            compared += 1
    assert compared >= 3


def test_the_order_of_the_deck_shows_nowhere():
    tables = [env(rules) for rules in (PLAYABLE["base"], twin_rules(PLAYABLE["base"], EXCHANGES))]
    assert tables[0].game.rules.deck != tables[1].game.rules.deck
    assert tables[0].action_names == tables[1].action_names
    assert tables[0].feature_names == tables[1].feature_names


@pytest.mark.parametrize("name", PLAYABLE)
def test_no_two_features_or_actions_share_a_name(name):
    table = env(PLAYABLE[name])
    for names in (table.feature_names, table.action_names):
        assert len(set(names)) == len(names)


def test_a_player_sees_their_own_weapon_and_only_the_front_of_a_rivals_card():
    table, game = env(), rr.Game.from_position({"hands": [[], ["normal-3/saw-2"]]})
    front = {"cards": 1, "strength": 3, "normal-3": 1}
    both = front | {"power": 2, "saw-2": 1}
    assert features(table, game, 0, "hand") == {f"hand B: {k}": n for k, n in front.items()}
    assert features(table, game, 1, "hand") == {f"hand A: {k}": n for k, n in both.items()}


def test_the_table_is_lettered_from_the_viewers_seat():
    position = {
        "turn": 2,
        "paths": [[], ["leader-2/saw-2", "normal-1/saw-2"], []],
        "orchards": [["normal-4/saw-2"], [], []],
        "charged": [False, False, True],
        "burrow": ["strong-4/portal", "normal-1/shield"],
    }
    seen = features(env(players=3), rr.Game.from_position(position), 1)
    assert seen["A1: leader-2"] == seen["A2: normal-1"] == seen["burrow 1: strong-4"] == 1
    assert seen["player B: turn"] == seen["path B: charged"] == seen["kind: action"] == 1
    assert (seen["orchard C: points"], seen["burrow"], seen["player A: hand limit"]) == (4, 2, 4)
    assert not {"path A: charged", "burrow 1: portal", "burrow 2: cards"} & set(seen)


def test_a_reaction_shows_its_card_and_only_the_decider_has_a_mask():
    table, game = env(), shield_chain()
    seen = features(table, game, 1)
    assert seen["kind: react"] == seen["player A: decides"] == seen["player B: turn"] == 1
    assert seen["lifted: asked about"] == seen["lifted: normal-4"] == 1
    assert not table.observation_for(game.seat(0))["action_mask"].any()


def test_counters_grants_looks_and_changed_numbers_are_observed():
    rules = rr.parse_rules("""
extends: base
counters: {fuse: {}}
house_rules:
  drill:
    abilities:
      - when: after_charge
        do:
          - mark: {counter: fuse, of: me, add: 2}
          - mark: {counter: fuse, of: game, add: 3}
          - mark: {counter: fuse, of: my_path, add: 4}
          - grant: {to: my_path, abilities: [{change: strength, of: this, add: 5}]}
          - look: {from: burrow, take: 2}
          - act_again
""")
    burrow = ["normal-2/portal", "leader-2/shield", "normal-3/saw-2"]
    position = {"paths": [["normal-1/saw-2"], []], "charged": [False, True], "burrow": burrow}
    table, game = env(rules), rr.Game.from_position(position, rules)
    game.play("charge")
    seen = features(table, game, 0)
    counters = [seen[f"{holder}: fuse counters"] for holder in ("player A", "game", "A1")]
    assert counters == [2, 3, 4]
    assert (seen["A1: drill grants"], seen["A1: strength"]) == (1, 6)
    assert seen["burrow 1: portal"] == seen["burrow 2: leader-2"] == seen["burrow 2: shield"] == 1
    assert not features(table, game, 1, "burrow 2")


def test_piles_are_observed_as_far_as_the_seat_sees_them():
    rules = rr.parse_rules("""
extends: base
side_cards: {sun: {}, rain: {}}
piles: {today: {}, goals: {each: player, seen_by: owner, cards: {sun: 1, rain: 1}}}
""")
    piles = {"today": ["rain", "sun", "sun"], "goals": [["sun"], ["rain"]]}
    seen = features(env(rules), rr.Game.from_position({"piles": piles}, rules), 1, "pile")
    assert (seen["pile today top: rain"], seen["pile today: sun"]) == (1, 2)
    goals = {name for name in seen if "goals" in name and "top" not in name}
    assert goals == {"pile goals A: cards", "pile goals A: rain", "pile goals B: cards"}


def test_the_order_of_play_and_an_open_roll_are_observed():
    rules = rr.parse_rules("""
extends: base
house_rules:
  whirl:
    abilities:
      - {when: after_pass, do: [reverse, extra_turn: me, skip_turn: me, roll: {dice: 4, sides: 2}]}
      - {use_when: rolled, do: [reroll]}
""")
    game = rr.Game.from_position({"burrow": ["normal-1/saw-2"] * 5}, rules)
    game.play("pass")
    seen = features(env(rules), game, 1)
    assert seen["reversed"] == 1 and 4 <= seen["roll"] <= 8
    assert seen["player B: extra turns"] == seen["player B: skipped turns"] == 1
