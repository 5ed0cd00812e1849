"""The bots make sense of free actions, guesses, dice, face-down cards and drafts."""

import pytest

from rabbitz_rules import bots
from tests.game.prototypes import FOUR, ONE, X, gadget, played, variant

TRAPS = "piles: {traps: {each: player, seen_by: owner}}"
PITFALL = """{use_when: action, do: [move: {from: this, to: {pile: traps}}]},
  {in: {pile: traps}, use_when: enters,
   do: [eliminate: {from: that}, move: {from: this, to: discard}]}"""


def choices(game, bot="greedy"):
    seat = game.seat(game.decision.player)
    return {bots.make(bot, seed).choose(seat).text for seed in range(3)}


def test_a_free_action_is_taken_for_the_attack_that_it_opens():
    blank = "grant: {to: my_path, blank: true, until: turn_end}"
    rules = variant(weapons=f"{{use_when: free_action, do: [{blank}]}}")
    game = played(rules, paths=[["immortal-4/saw-4"], []], hands=[[X], []], burrow=[])
    assert choices(game) == {"play x"}


def test_a_free_action_that_gains_nothing_is_not_taken_for_ever():
    rules = variant(house_rules="{use_when: free_action, do: [mark: {counter: c, of: me, add: 1}]}")
    game, player = played(rules, charged=[False, True]), bots.make("greedy", 1)
    for _ in range(30):
        if game.decision.player == 0:
            game.play(player.choose(game.seat(0)))
    assert game.decision.player == 1


@pytest.mark.parametrize("bot", ["greedy", "search:4"])
def test_a_guess_is_the_likeliest_weapon_and_not_the_hidden_one(bot):
    steps = "guess: weapon, reveal: {from: burrow}, "
    steps += "move: {from: those, where: {is: guessed}, to: my_hand}"
    burrow = ["normal-2/machine_gun-3", *["normal-2/plasma_cannon-3"] * 9]
    game = played(gadget(steps), "play x", hands=[[X], []], burrow=burrow)
    (best,) = (move.text for move in game.legal_moves() if move.guess == "plasma_cannon")
    assert choices(game, bot) == {best}


@pytest.mark.parametrize(("holder", "answer"), [(0, "play x"), (1, "decline")])
def test_a_roll_is_raised_only_by_the_player_whom_that_helps(holder, answer):
    clear = "move: {from: my_orchard, take: all, to: discard}"
    prize = f"{{if: {{total: roll, at_least: 2}}, then: [{clear}]}}"
    rules = variant(
        weapons="{use_when: rolled, actor: anyone, do: [adjust_roll: 1]}",
        house_rules=f"{{use_when: action, once_per: game, do: [roll: 1, {prize}]}}",
    )
    hands = [[X] * (seat == holder) for seat in range(2)]
    game = played(rules, "play custom", hands=hands, orchards=[[FOUR] * 3, []], burrow=[ONE])
    assert choices(game) == {answer}


def test_a_trap_is_laid_in_a_quiet_turn_and_sprung_on_a_strong_rabbit():
    rules = variant(TRAPS, weapons=PITFALL)
    game = played(rules, hands=[[X], []], burrow=[ONE, *["normal-9/saw-4"] * 2])
    assert choices(game) == {"play x"}
    for move in ("play x", "pass"):
        game.play(move)
    assert choices(game) == {"play x"} and game.decision.kind == "react"


def test_in_a_draft_the_worst_card_is_passed_on():
    rules = gadget("pass_on: {from: my_hand, to: next_player}")
    hands = [[X, "normal-1/saw-1", "normal-1/saw-4"], [ONE, "normal-1/saw-3"]]
    game = played(rules, "play x", hands=hands, paths=[[FOUR] * 2] * 2, burrow=[FOUR] * 2)
    assert choices(game) == {"pick saw-1"}
