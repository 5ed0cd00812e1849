"""Words in the combinations where their meaning is easiest to get wrong."""

import pytest

import rabbitz_rules as rr
from tests.game.prototypes import ONE, THREE, TWO, X, counts, gadget, played, variant

MARK_ME = "mark: {counter: c, of: me, add: 1}"


def test_a_grant_until_used_fires_once_though_two_cards_enter_together():
    rules = variant(
        house_rules="{when: enters, once_per: game, do: [move: {from: burrow, to: my_path}]}",
        weapons=f"""{{use_when: action, do: [
          grant: {{to: me, until: used, abilities: [{{when: enters, do: [{MARK_ME}]}}]}},
          move: {{from: burrow, to: my_path}}, act_again]}}""",
    )
    game = played(rules, "play x", hands=[[X], []])
    assert len(game.view().paths[0]) == 2 and counts(game) == [1]


def test_a_grant_to_a_laid_card_works_with_in_and_is_warned_of_without():
    steps = """move: {from: this, to: my_area},
      grant: {to: this, abilities: [{in: area, change: robot_strength, add: 2}]}"""
    assert played(gadget(steps), "play x", hands=[[X], []]).view().stats.robot_strength == (6, 4)
    assert "Add 'in: area'" in str(gadget(steps.replace("in: area, ", "")).warnings)


def test_a_grant_to_an_orchard_works_with_in_and_is_warned_of_without():
    steps = "grant: {to: my_orchard, abilities: [{in: orchard, change: score, add: -1}]}"
    game = played(gadget(steps), "play x", hands=[[X], []], orchards=[[THREE], []])
    assert game.view().stats.points == (2, 0)
    assert "Add 'in: orchard'" in str(gadget(steps.replace("in: orchard, ", "")).warnings)


def test_a_rabbit_grants_strength_to_the_weapon_that_it_becomes():
    grant = "grant: {to: this, abilities: [{change: power, of: this, add: 2}]}"
    rules = variant(rabbits=f"{{when: eliminated, do: [{grant}, act_again]}}")
    game = played(rules, "super A1", paths=[["odd-1/saw-2", "normal-4/saw-2"], []])
    assert "use saw-2 A1" in game.legal_moves()


def test_a_gadget_grants_strength_to_the_rabbit_that_it_becomes():
    rules = gadget("""move: {from: this, to: my_path}, act_again,
      grant: {to: this, abilities: [{change: strength, of: this, add: 4}]}""")
    assert played(rules, "play x", hands=[[X], []]).why_not("super A1").facts["needed"] == 5


def test_a_swap_of_whole_paths_asks_which_rival():
    rules = gadget("swap: [{from: my_path, take: all}, {from: rival_path, take: all}], act_again")
    game = played(rules, "play x", paths=[[ONE], [TWO] * 2, [THREE] * 2], hands=[[X], [], []])
    assert [move.player for move in game.legal_moves()] == [1, 2]
    game.play(game.legal_moves()[0])
    assert game.position()["paths"] == [[TWO] * 2, [ONE], [THREE] * 2]


def test_a_swap_needs_two_cards():
    rules = gadget("swap: [{from: all_paths}, {from: all_paths}]")
    assert played(rules, paths=[[ONE], []], hands=[[X], []]).why_not("play x").code == "no_effect"
    assert played(rules, paths=[[ONE], [TWO]], hands=[[X], []]).why_not("play x") is None


def test_all_the_strongest_are_those_that_tie():
    rules = gadget("eliminate: {from: my_path, pick: strongest, take: all}")
    game = played(rules, "play x", paths=[[THREE, ONE, THREE], []], hands=[[X], []])
    assert game.position()["paths"][0] == [ONE]


def test_a_chosen_card_in_a_hand_can_be_looked_at():
    rules = gadget("choose: {from: rival_hand}, look: {from: those}")
    game = played(rules, "play x", hands=[[X], ["normal-1/shield"]])
    assert game.view(0).hands[1] == game.view(1).hands[1] != game.view().hands[1]


@pytest.mark.parametrize("turn", [0, 1])
def test_every_hand_counts_in_a_shared_score_whoever_moves_last(turn):
    rules = variant(house_rules="{change: score, add: {count: my_hand, times: -1}}")
    table = {"hands": [[ONE] * 3, []], "orchards": [[THREE] * 2], "burrow": []}
    game = played(rules, "pass", "pass", mode="coop", turn=turn, final_round=True, **table)
    assert game.result.points == (3,)
    assert game.result == rr.Game.from_json(game.to_json()).result
    assert game.result == rr.Game.from_position(game.position(), rules).result


def test_a_players_grant_about_the_shared_table_holds_on_the_partners_turn():
    rules = gadget("""grant: {to: me, until: next_turn_start,
      abilities: [{change: strength, of: all_paths, add: -1}]}""")
    game = played(rules, "play x", mode="coop", hands=[[X], []], paths=[["normal-5/saw-2"], [], []])
    while game.decision.kind != "action":
        game.play(game.legal_moves()[-1])
    slot = f"A{len(game.view().paths[0])}"
    assert game.decision.player == 1 and game.why_not(f"super {slot}") is None


def test_a_player_who_has_lost_is_asked_nothing_and_gains_nothing():
    rules = gadget("""lose: me, grant: {to: me, abilities: [{change: draws, add: 1}]},
      move: {from: rival_hand, to: discard}""")
    game = played(rules, "play x", hands=[[X], [ONE, TWO], []])
    assert (game.decision.player, game.decision.kind) == (1, "action")
    assert game.view().grants == ()


def test_a_player_who_loses_at_setup_begins_no_turn():
    rules = variant(house_rules="{when: setup, only_if: {during: my_turn}, do: [lose: me]}")
    game = rr.Game(rules, players=3, seed=1)
    begun = [event.player for event in game.events() if isinstance(event, rr.events.TurnStarted)]
    assert len(game.view().out) == 1 and begun == [game.decision.player]


def test_a_price_is_not_offered_if_its_cards_exceed_their_total_strength():
    rules = gadget("""act_again,
      {may: [move: {take: 2, max_total_strength: 3, from: my_path, to: discard}],
       else: [drain: my_robot]}""")
    game = played(rules, "play x", paths=[[TWO, THREE], []], hands=[[X], []])
    assert game.decision.kind == "action" and game.view().charged == (False, True)
    game = played(rules, "play x", paths=[[TWO, ONE], []], hands=[[X], []])
    assert game.decision.purpose == "accept"


def test_a_choice_of_prices_is_offered_only_if_one_can_be_paid_in_full():
    price = """one_of: [[mark: {counter: c, of: me, add: -3}],
      [move: {from: my_hand, take: 2, to: discard}]]"""
    rules = gadget(f"act_again, may: [{price}, charge: my_robot]")
    table = {"charged": [False, True], "counters": {"A": {"c": 1}}}
    assert played(rules, "play x", hands=[[X, ONE], []], **table).decision.purpose == "act"
    assert played(rules, "play x", hands=[[X, ONE, ONE], []], **table).decision.purpose == "accept"


def borrowing(*abilities):
    """Rules in which `x` resolves the action of a `lender` in the discard pile."""
    rules = gadget(
        "choose: {from: discard, where: {not: {is: this}}}, resolve: {trigger: action, of: those}"
    )
    return rules.extend({"weapons": {"lender": {"abilities": list(abilities)}}})


LENDER = [{"card": "normal-1/lender", "up": "weapon"}]


def test_a_borrowed_ability_asks_for_one_path_in_solo_as_its_own_card_does():
    sweep = {"eliminate": {"from": "my_path", "take": "all"}}
    rules = borrowing({"use_when": "action", "do": [sweep, "act_again"]})
    game = played(rules, "play x", mode="solo", paths=[[ONE]] * 3, hands=[[X]], discard=LENDER)
    assert [move.path for move in game.legal_moves()] == [0, 1, 2]
    game.play(game.legal_moves()[1])
    assert game.position()["paths"] == [[ONE], [], [ONE]]


def test_an_ability_that_works_only_in_an_area_is_not_borrowed():
    rules = borrowing(
        {"use_when": "action", "do": [{"move": {"from": "this", "to": "my_area"}}]},
        {"in": "area", "use_when": "action", "do": [{"charge": "my_robot"}]},
    )
    game = played(rules, "play x", hands=[[X], []], charged=[False, True], discard=LENDER)
    assert game.decision.player == 1 and game.view().charged == (False, True)


def test_an_ability_that_watches_other_cards_is_not_borrowed():
    watch = {"when": "eliminated", "card": {"is": "normal"}, "do": [{"drain": "my_robot"}]}
    own = {"when": "eliminated", "do": ["act_again"]}
    rules = gadget("choose: {from: my_path}, resolve: {trigger: eliminated, of: those}")
    rules = rules.extend({"rabbits": {"lender": {"abilities": [watch, own]}}})
    game = played(rules, "play x", paths=[["lender-1/saw-2"], []], hands=[[X], []])
    assert (game.decision.player, game.decision.kind) == (0, "action") and game.view().charged[0]


@pytest.mark.parametrize("path", [0, 1])
def test_a_card_counts_its_own_moments_whoever_causes_them(path):
    rules = variant(
        rabbits="""{when: about_to_be_eliminated, do: [cancel],
          only_if: {happened: about_to_be_eliminated, card: {is: this}, exactly: 1}}""",
        house_rules="{allow: reach, of: all_paths}",
    )
    game = played(rules, f"super {'AB'[path]}1", paths=[["odd-1/saw-2"]] * 2)
    assert "odd-1/saw-2" in game.position()["paths"][path]


def test_a_position_in_which_one_player_is_left_must_be_over():
    with pytest.raises(rr.SetupError):
        played(None, out=[1])
