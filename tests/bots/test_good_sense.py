"""The greedy bot plays cards that it has never met as a person would."""

import pytest

import rabbitz_rules as rr
from rabbitz_rules import bots
from tests.game.prototypes import FOUR, LAY, ONE, THREE, X, gadget, played, variant
from tests.support.playing import play_on


def choices(game, seeds=3):
    seat = game.seat(game.decision.player)
    return {bots.make("greedy", seed).choose(seat).text for seed in range(seeds)}


@pytest.mark.parametrize(
    ("ability", "lays"),
    [
        ("change: path_length, add: 1", True),
        ("change: power, add: 2", True),
        ("change: score, add: -2", True),
        ("change: score, add: 5", False),
        ("change: robot_strength, add: -2", False),
    ],
)
def test_it_lays_a_useful_card_and_keeps_a_harmful_one(ability, lays):
    game = played(variant(weapons=f"{LAY}, {{in: area, {ability}}}"), hands=[[X], []])
    assert choices(game) == {"play x" if lays else "pass"}


@pytest.mark.parametrize(
    ("steps", "answer"),
    [
        ("win: me", "play jammer"),
        (
            "{for: one_rival, do: [move: {from: my_path, take: all, to: their_orchard}]}",
            "play jammer",
        ),
        (
            "{for: each_rival, do: [grant: {to: them, abilities: [{change: score, add: 5}]}]}",
            "play jammer",
        ),
        ("move: {from: my_path, take: all, to: my_orchard}", "decline"),
    ],
)
def test_it_cancels_a_harmful_card_and_lets_a_helpful_one_be(steps, answer):
    jammer = {"abilities": [{"use_when": "about_to_play", "actor": "rival", "do": ["cancel"]}]}
    rules = gadget(steps).extend({"weapons": {"jammer": jammer}})
    game = played(rules, "play x", paths=[[THREE] * 3, []], hands=[[X], ["normal-1/jammer"]])
    assert choices(game) == {answer}


def test_it_takes_a_win_over_a_good_attack():
    assert choices(played(gadget("win: me"), paths=[[FOUR] * 3, []], hands=[[X], []])) == {"play x"}


def test_it_takes_the_attack_that_wins_at_the_end_of_the_turn():
    rules = variant(
        house_rules="{when: turn_end, only_if: {count: my_hand, at_least: 6}, do: [win: me]}"
    )
    assert choices(played(rules, paths=[[ONE, ONE, FOUR], []], hands=[[ONE] * 4, []])) == {
        "super A1 A2"
    }


def test_it_ends_the_game_only_when_ahead():
    rules = variant(house_rules="{use_when: action, do: [end_game]}")
    assert choices(played(rules, orchards=[[], [THREE]])) == {"play custom"}
    assert choices(played(rules, orchards=[[THREE], []])) == {"pass"}


def test_it_leaves_alone_a_rabbit_whose_elimination_loses():
    rules = variant(rabbits="{when: eliminated, do: [lose: me]}")
    assert choices(played(rules, paths=[[ONE, "odd-4/saw-2"], []])) == {"super A1"}


@pytest.mark.parametrize("mode", ["normal", "solo"])
def test_it_ends_its_turns_though_an_action_is_free(mode):
    shuffle = "move: {from: my_path, to: my_path, put: robot_end}"
    rules = variant(house_rules=f"{{use_when: action, do: [{shuffle}, act_again]}}")
    game, bot = rr.Game(rules, mode=mode, seed=1), bots.make("greedy", 1)
    for _ in range(30):
        game.play(bot.choose(game.seat(game.decision.player)))
    assert game.view().round >= 4


@pytest.mark.parametrize("name", ["greedy", "search:8"])
def test_no_bot_passes_when_charging_is_free(name):
    games = [
        play_on(rr.Game(seed=seed, hide_reactions=False), seed % 5, seed) for seed in range(40)
    ]
    idle = [game for game in games if game.legal_moves() == ["charge", "pass"]]
    assert len(idle) >= 3
    for seed, game in enumerate(idle):
        assert bots.make(name, seed).choose(game.seat(game.decision.player)) == "charge"


def test_it_clears_a_rabbit_that_would_lose_at_its_next_turn():
    rules = variant(rabbits="{when: turn_start, do: [lose: me]}")
    assert choices(played(rules, paths=[["odd-1/saw-2", FOUR], []])) == {"super A1"}


DOOM = """
extends: base
counters: {fuse: {name: Fuse}}
rabbits:
  odd:
    abilities:
      - when: turn_start
        do:
          - mark: {counter: fuse, of: this, add: 1}
          - {if: {counter: fuse, of: this, at_least: 3}, then: [lose: me]}
deck: {add: [{rabbit: odd-1, weapon: saw-2}]}
"""


@pytest.mark.parametrize("mode", ["normal", "solo"])
def test_it_stops_a_countdown_to_its_loss(mode):
    paths = [["odd-1/saw-2", FOUR], *[[]] * (1 if mode == "normal" else 2)]
    game = played(rr.parse_rules(DOOM), mode=mode, paths=paths)
    assert choices(game) == {"super A1"}


@pytest.mark.parametrize("nearer", ["A1", "A2"])
def test_it_stops_the_shorter_of_two_countdowns(nearer):
    table = {"paths": [["odd-2/saw-2"] * 2, []], "hands": [[ONE], []], "charged": [False] * 2}
    rules = rr.parse_rules(DOOM + "limits: {path_length: 6}")
    game = played(rules, **table, counters={nearer: {"fuse": 2}})
    assert choices(game) == {f"use saw-2 {nearer}"}


def test_it_does_not_stake_a_won_game_on_one_face_of_a_die():
    rules = gadget("roll: 6, {if: {total: roll, at_least: 6}, then: [win: me], else: [lose: me]}")
    game = played(rules, hands=[[X], []], orchards=[[], [THREE] * 4])
    assert choices(game, seeds=30) == {"pass"}


@pytest.mark.parametrize(("losing", "move"), [(2, "play x"), (4, "pass")])
def test_it_weighs_every_face_of_a_die(losing, move):
    test = f"{{total: roll, at_most: {losing}}}"
    rules = gadget(f"roll: 6, {{if: {test}, then: [lose: me], else: [win: me]}}")
    assert choices(played(rules, hands=[[X], []]), seeds=30) == {move}


SPARED = {
    "by a counter": "only_if: {counter: c, of: this, at_most: 0},"
    " do: [cancel, mark: {counter: c, of: this, add: 1}]",
    "once in the game": "once_per: game, do: [cancel]",
    "once in each turn": "once_per: turn, do: [cancel]",
    "always": "do: [cancel]",
}


@pytest.mark.parametrize("name", ["greedy", "search:8"])
@pytest.mark.parametrize(
    ("spared", "behind", "hits"),
    [
        ("by a counter", 0, True),
        ("once in the game", 0, True),
        ("by a counter", 2, False),  # the next draw pushes it into the Orchard all the same
        ("once in each turn", 0, False),
        ("always", 0, False),
    ],
)
def test_it_hits_a_rabbit_that_survives_if_a_later_hit_would_finish_it(name, spared, behind, hits):
    rules = variant(rabbits=f"{{when: about_to_be_eliminated, {SPARED[spared]}}}")
    path = [*["immortal-2/saw-2"] * behind, "odd-4/saw-2"]
    game = played(rules, paths=[path, []], hands=[["normal-1/plasma_cannon-4"], []])
    if hits or name == "greedy":  # a search may find that a wasted hit costs nothing
        assert (bots.make(name, 0).choose(game.seat(0)).text != "pass") == hits


@pytest.mark.parametrize("name", ["greedy", "search:8"])
@pytest.mark.parametrize(("left", "move"), [(20, "play x"), (2, "pass"), (0, "pass")])
def test_it_lays_a_bomb_only_if_there_is_time_for_it_to_go_off(name, left, move):
    blast = "[move: {take: all, from: my_path, to: discard}, move: {from: this, to: discard}]"
    fuse = "{if: {counter: c, of: this, at_least: 3}, then: " + blast + "}"
    tick = "{in: area, when: turn_start, do: [mark: {counter: c, of: this, add: 1}, " + fuse + "]}"
    burrow = ["immortal-3/saw-2"] * left
    game = played(variant(weapons=f"{LAY}, {tick}"), hands=[[X], []], burrow=burrow)
    assert bots.make(name, 0).choose(game.seat(0)) == move
