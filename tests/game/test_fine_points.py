"""Fine points of the rules that a scenario cannot show: rounds, secrets and the list of moves."""

import pytest

import rabbitz_rules as rr
from tests.game.prototypes import FOUR, ONE, SHIELD, THREE, TWO, X, gadget, played
from tests.support.twins import all_for

BURROW = [ONE, TWO, THREE, *[FOUR] * 5]


@pytest.mark.parametrize("first", range(3))
def test_a_round_starts_with_each_turn_of_the_player_who_went_first(first):
    game, rounds = played(rr.load_rules(), hands=[[], [], []], first=first, turn=first), []
    for _ in range(7):
        rounds.append(game.view().round)
        game.play("pass")
    assert rounds == [1, 1, 1, 2, 2, 2, 3]


def test_each_pair_of_weapons_is_listed_once():
    hand = [ONE, ONE, "normal-1/machine_gun-3", "normal-1/machine_gun-3"]
    game = played(rr.load_rules(), paths=[[FOUR], []], hands=[hand, []])
    assert sorted(move.text for move in game.legal_moves() if move.text.startswith("use")) == [
        "use machine_gun-3 machine_gun-3 A1",
        "use saw-2 machine_gun-3 A1",
        "use saw-2 saw-2 A1",
    ]


def test_a_partner_is_not_asked_for_a_shield_out_of_turn():
    rules = gadget("move: {from: burrow, to: all_paths}, act_again")
    game = played(
        rules, "play x", "send normal-1 A", hide_reactions=True, mode="coop", hands=[[X], [SHIELD]]
    )
    assert (game.decision.player, game.decision.kind) == (0, "action")


def test_everyone_sees_the_rabbit_of_a_card_taken_from_deep_in_the_burrow():
    rules = gadget("look: {take: 3, from: burrow}, move: {from: those, to: my_hand}, act_again")
    game = played(rules, "play x", f"pick {THREE}", hands=[[X], []], burrow=BURROW)
    for viewer in (1, None):
        [card] = game.view(viewer).hands[0]
        assert (card.rabbit, card.weapon) == ("normal-3", None)


def test_a_rival_does_not_put_in_order_the_cards_that_only_i_have_seen():
    bury = "move: {take: all, from: those, to: burrow, put: bottom}"
    by_rival = f"{{for: next_player, chooser: them, do: [{bury}]}}"
    rules = gadget(f"look: {{take: 3, from: burrow}}, {by_rival}, act_again")
    game = played(rules, "play x", hands=[[X], []], burrow=BURROW)
    assert (game.decision.player, game.decision.kind) == (0, "action")
    assert game.position()["burrow"] == [*[FOUR] * 5, ONE, TWO, THREE]


def test_a_sample_keeps_the_picks_that_a_rival_has_made_in_the_open():
    pick = "choose: {from: all_paths}, mark: {counter: c, of: those, add: 1}"
    rules = gadget(f"{{repeat: 9, do: [{pick}]}}")
    picks = ["pick A1", "pick B3", "pick A2", "pick B1"] * 2
    game = played(rules, "play x", *picks, paths=[[ONE, TWO, THREE]] * 2, hands=[[X], []])
    assert all_for(game.sample(1, 0).seat(1)) == all_for(game.seat(1))
