"""No legal move, question or take-back betrays a hidden side."""

import pytest

import rabbitz_rules as rr
from tests.game.prototypes import ONE, PORTAL, THREE, TWO, X, gadget, played, variant


def test_a_weapons_strength_does_not_count_the_hidden_backs_of_discards():
    rules = variant(weapons="{change: power, add: {count: discard, where: {is: portal}}}")

    def hits(card, up):
        table = {"paths": [[THREE], []], "hands": [["normal-1/x-2"], []]}
        game = played(rules, discard=[{"card": card, "up": up}], **table)
        return "use x-2 A1" in game.legal_moves()

    assert hits(PORTAL, "weapon") and not hits(PORTAL, "rabbit")


def test_a_rivals_stat_is_read_without_their_hidden_passives():
    rules = gadget(
        "{for: each_rival, do: [mark: {counter: c, of: me, set: {stat: score, of: them}}]}"
    )
    rules = rules.extend({"weapons": {"gem": {"abilities": [{"change": "score", "add": 5}]}}})
    game = played(rules, "play x", hands=[[X], ["normal-1/gem"]], orchards=[[], [TWO]])
    assert [counter.count for counter in game.view().counters] == [2]


def for_rivals(steps):
    return f"{{for: each_rival, chooser: them, do: [{steps}]}}"


@pytest.mark.parametrize(
    ("steps", "one", "other"),
    [
        (
            for_rivals(
                "choose: {from: their_hand, where: {is: saw}}, mark: {counter: c, of: them, add: 1}"
            ),
            {"hands": [[X], [ONE, TWO]]},
            {"hands": [[X], [ONE, "normal-2/portal"]]},
        ),
        (
            for_rivals("may: [attack: weapon]"),
            {"paths": [[], [ONE]], "hands": [[X], [ONE]]},
            {"paths": [[], [ONE]], "hands": [[X], [PORTAL]]},
        ),
        (
            "choose: {from: my_hand},"
            " may: [mark: {counter: c, of: me, add: {total: power, of: those}}]",
            {"hands": [[X, ONE], []]},
            {"hands": [[X, PORTAL], []]},
        ),
        (
            "look: {from: burrow, take: 3},"
            " may: [move: {from: those, where: {is: jumper}, to: discard}]",
            {"hands": [[X], []], "burrow": [ONE, ONE, ONE, "jumper-2/saw-2"]},
            {"hands": [[X], []], "burrow": [ONE, ONE, "jumper-2/saw-2", ONE]},
        ),
    ],
    ids=["choose", "attack", "power of those", "look"],
)
def test_with_hidden_reactions_a_question_comes_whatever_is_hidden(steps, one, other):
    rules = gadget(f"act_again, {steps}")
    games = [played(rules, "play x", hide_reactions=True, **table) for table in (one, other)]
    assert games[0].decision.kind != "action" and games[0].events() == games[1].events()


def test_with_hidden_reactions_a_borrowed_question_comes_whatever_is_held():
    offer = {"may": [{"move": {"from": "my_hand", "where": {"is": "portal"}, "to": "discard"}}]}
    rules = variant(rabbits="{when: eliminated, do: [resolve: {trigger: eliminated, of: my_path}]}")
    rules = rules.extend({"rabbits": {"y": {"abilities": [{"when": "eliminated", "do": [offer]}]}}})
    paths = [["odd-1/saw-2", "y-1/saw-2"], []]
    for card in (ONE, PORTAL):
        game = played(rules, "super A1", hide_reactions=True, paths=paths, hands=[[card], []])
        assert game.decision.purpose == "accept"


def test_a_take_back_cannot_probe_for_a_shield_through_a_forced_option():
    rules = variant(
        house_rules="""{use_when: action, do: [act_again, one_of: [
          [move: {from: my_hand, where: {is: portal}, to: discard}],
          [move: {from: my_path, to: rival_path}]]]}"""
    )
    game = played(rules, "play custom", paths=[[TWO], []], hands=[[ONE], [ONE]])
    with pytest.raises(rr.IllegalMove) as caught:
        game.undo(player=0)
    assert caught.value.code == "revealed"


def test_a_take_back_cannot_probe_for_a_trap():
    rules = variant(
        weapons="{when: after_charge, actor: rival, do: [{for: actor, do: [drain: their_robot]}]}",
        house_rules="{when: after_charge, once_per: turn, do: [act_again]}",
    )
    game = played(rules, "charge", charged=[False, True], hands=[[], ["normal-1/shield"]])
    with pytest.raises(rr.IllegalMove) as caught:
        game.undo(player=0)
    assert caught.value.code == "revealed"
