"""No legal move, question or take-back betrays a hidden side."""

import pytest

import rabbitz_rules as rr
from tests.game.prototypes import ONE, PORTAL, SHIELD, THREE, TWO, X, gadget, played, variant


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
        (
            "look: {from: burrow, take: 3},"
            " move: {take: any_number, from: those, where: {is: shield}, to: my_hand}",
            {"hands": [[X], []]},
            {"hands": [[X], []], "burrow": [ONE, ONE, SHIELD, *[ONE] * 5]},
        ),
        (
            "move: {take: 2, from: my_hand, where: {is: saw}, to: discard}",
            {"hands": [[X, ONE, ONE, ONE], []]},
            {"hands": [[X, ONE, ONE, PORTAL], []]},
        ),
    ],
    ids=["choose", "attack", "power of those", "look", "any number", "just enough"],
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


@pytest.mark.parametrize("word", ["when", "use_when"])
def test_an_ability_that_reads_a_hand_asks_whatever_it_holds(word):
    steps = "move: {take: any_number, from: my_hand, where: {is: shield}, to: discard}"
    rules = variant(house_rules=f"{{{word}: after_charge, do: [{steps}]}}")
    one, other = (
        played(rules, "charge", hide_reactions=True, charged=[False, True], hands=[[card], []])
        for card in (ONE, SHIELD)
    )
    assert one.decision.player == 0 and one.events() == other.events()


def test_the_last_card_that_fits_does_not_end_the_questions():
    rules = gadget("move: {take: any_number, from: my_hand, where: {is: saw}, to: discard}")
    game = played(rules, "play x", "pick saw-2", hide_reactions=True, hands=[[X, ONE, PORTAL], []])
    assert game.legal_moves() == ["decline"]


@pytest.mark.parametrize("name", ["base", "moonlit-fair"])
@pytest.mark.parametrize("held", [ONE, SHIELD])
def test_a_take_back_is_judged_alike_whatever_a_rival_holds(name, held):
    table = {"paths": [[TWO], [], []], "hands": [[PORTAL], [held], [ONE]]}
    game = played(rr.load_rules(name), "play portal", hide_reactions=True, **table)
    while game.decision.kind == "react":
        game.play("decline")
    game.play("send normal-2 B")
    game.undo(player=0)
    assert game.decision.kind == "send"
