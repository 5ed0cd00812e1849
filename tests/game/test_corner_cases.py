"""Messages name the true cause, and cards in use behave as the manual says."""

import pytest

import rabbitz_rules as rr
from tests.game.prototypes import ONE, PORTAL, X, counts, gadget, played, variant


@pytest.mark.parametrize(
    "line", ["supply: {normal-0: 2}", "deck: {add: [{rabbit: normal-1, weapon: saw-0}]}"]
)
def test_a_side_with_the_number_0_is_told_so(line):
    with pytest.raises(rr.RulesError, match="has the number 0"):
        variant(line)


def test_a_key_of_a_step_on_a_passive_is_not_blamed_on_indentation():
    with pytest.raises(rr.RulesError, match="There is no key 'take' here") as caught:
        variant(weapons="{forbid: move, take: 2}")
    assert "indentation" not in str(caught.value)


@pytest.mark.parametrize("name", ["saw-2", "B saw-2", "normal-1/saw-2", "B normal-1"])
def test_a_card_that_was_seen_in_a_rivals_hand_is_named_by_either_side(name):
    rules = gadget(
        "act_again, look: {from: rival_hand, take: all}, move: {from: those, to: my_hand}"
    )
    game = played(rules, "play x", f"pick {name}", hands=[[X], [ONE, "normal-3/portal"]])
    assert [card.weapon for card in game.view(0).hands[0]] == ["saw-2"]


def test_a_weapon_that_was_not_seen_names_nothing():
    rules = gadget("choose: {from: rival_hand}, move: {from: those, to: my_hand}")
    game = played(rules, "play x", hands=[[X], [PORTAL, "normal-3/saw-2"]])
    assert game.why_not("pick portal").code == game.why_not("pick shield").code == "not_offered"


def test_a_gadget_spends_its_own_counters_and_loses_the_rest_afterwards():
    rules = gadget(
        "mark: {counter: c, of: this, add: -2}, act_again,"
        " mark: {counter: c, of: me, add: {counter: c, of: this}}"
    )
    assert played(rules, hands=[[X], []], counters={"card0": {"c": 1}}).why_not("play x")
    game = played(rules, "play x", hands=[[X], []], counters={"card0": {"c": 5}})
    assert counts(game) == [3] and game.view().counters[0].player == 0
