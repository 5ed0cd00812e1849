import pytest
from hypothesis import given

import rabbitz_rules as rr
from tests.support.playing import games, shield_chain

CARD = "normal-1/saw-2"


@given(games())
def test_a_position_gives_the_same_table_and_moves(game):
    while game.decision and game.decision.kind != "action":
        game.play(game.decision.default)
    again = rr.Game.from_position(game.position(), game.rules)
    assert (again.position(), again.result) == (game.position(), game.result)
    assert again.legal_moves() == game.legal_moves()


def test_a_position_keeps_a_spent_ability():
    rules = rr.load_rules("ace-pilots")
    position = {"robots": ["potato_bros", "onion"], "hands": [[CARD] * 4, []]}
    game = rr.Game.from_position(position, rules, hide_reactions=False)
    for move in ("play potato_bros", "pass"):
        game.play(move)
    assert (
        rr.Game.from_position(game.position(), rules).why_not("play potato_bros").code == "used_up"
    )


def test_there_is_no_position_in_the_middle_of_an_effect():
    with pytest.raises(rr.SetupError, match="to_json"):
        shield_chain().position()


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ([], "is a dict"),
        ({"path": []}, "Did you mean 'paths'"),
        ({"paths": [[CARD] * 4, []]}, "3 spaces"),
        ({"paths": [[]]}, "2 to 5 players"),
        ({"paths": [[], []], "hands": [[]]}, "'hands' needs 2"),
        ({"mode": "solo", "orchards": [[], []]}, "'orchards' needs 1"),
        ({"turn": 2}, "no player 2"),
        ({"charged": [1, 0]}, "true or false"),
        ({"burrow": ["norml-1/saw-2"]}, "Did you mean 'normal'"),
        ({"burrow": ["normal/saw-2"]}, "strength"),
        ({"burrow": ["normal-1"]}, "weapon side"),
        ({"burrow": ["normal-1/saw"]}, "power"),
        ({"burrow": ["normal-1/portal-2"]}, "gadget"),
        ({"burrow": ["infiltrator-4"]}, "mode 'normal'"),
        ({"mode": "solo", "hands": [["infiltrator-4"]]}, "no weapon side"),
        ({"burrow": [CARD], "final_round": True}, "Burrow is empty"),
        ({"finished": [0]}, "final round"),
        ({"turn": None, "paths": [[CARD], []]}, "not over"),
        ({"used": [{"source": "onion", "holder": 0}]}, "once_per"),
    ],
)
def test_an_impossible_position_says_why(position, words):
    with pytest.raises(rr.SetupError, match=words):
        rr.Game.from_position(position)
