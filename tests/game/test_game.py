import copy
import dataclasses
import pickle
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rabbitz_rules as rr
from docs.examples.fold import fold
from tests.support.playing import ENV, ROOT, games, play_on, shield_chain, transcript


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"players": 1}, "takes 2 to 5 players"),
        ({"players": 6}, "takes 2 to 5 players"),
        ({"mode": "solo", "players": True}, "takes 1 player"),
        ({"mode": "huntr"}, "Did you mean 'hunter'"),
        ({"seed": "7"}, "whole number"),
        ({"robots": ["onion"]}, "2 ids"),
        ({"robots": ["onion", "onion"]}, "only one path"),
        ({"robots": ["onion", "carot"]}, "Did you mean 'carrot'"),
        ({"names": ["Ann", "Ann"]}, "Two players"),
        ({"names": ["Ann", "\x1b[2J"]}, "printable"),
        ({"names": 2}, "list"),
        ({"rules": "base"}, "load_rules"),
    ],
)
def test_a_game_that_cannot_be_set_up_says_why(options, words):
    with pytest.raises(rr.SetupError, match=words):
        rr.Game(**options)


def test_the_default_seed_is_secret_and_can_be_read_by_the_host():
    game = rr.Game()
    assert game.seed != rr.Game().seed
    assert transcript(rr.Game(seed=game.seed)) == transcript(game)


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("", "malformed"),
        (None, "malformed"),
        ("dance", "malformed"),
        ("pass now", "malformed"),
        ("super A1 A1", "malformed"),
        ("super A3", "no_such_card"),
        ("super F1", "no_such_path"),
        ("charge B", "not_your_robot"),
        ("use shield A1", "not_a_weapon"),
        ("use saw-2 saw-2 A1", "not_held"),
        ("play shield", "not_an_action"),
        ("play portal", "not_held"),
        ("decline", "wrong_moment"),
    ],
)
def test_a_refused_move_has_a_code_and_changes_nothing(move, code):
    hands = [["normal-1/shield", "normal-1/saw-2"], []]
    game = rr.Game.from_position({"paths": [["normal-1/saw-2"], []], "hands": hands})
    before = game.to_json()
    with pytest.raises(rr.IllegalMove) as caught:
        game.play(move)
    assert caught.value.code == code and caught.value == game.why_not(move)
    assert game.to_json() == before


def test_typed_moves_take_any_case_spacing_and_order():
    hands = [["normal-1/machine_gun-3", "normal-1/saw-2"], []]
    game = rr.Game.from_position({"paths": [["normal-1/saw-2"] * 2, []], "hands": hands})
    for typed in (" USE Machine_Gun-3  saw-2 a2 ", "Super a2, A1", "super A A1", "PASS"):
        assert game.why_not(typed) is None


def test_a_wrong_player_or_a_stale_click_learns_nothing_about_the_move():
    game = shield_chain()
    asked = game.decision
    assert (asked.player, asked.kind, game.view().turn) == (1, "react", 0)
    assert game.why_not("play shield", player=0) == game.why_not("play saw", player=0)
    assert game.why_not("play shield", player=0).code == "wrong_player"
    game.play("play shield", player=1, at=asked.id)
    assert game.why_not("play shield", player=0, at=asked.id).code == "stale"
    assert play_on(game).why_not("pass").code == "game_over"


def test_a_click_is_stale_after_an_undo_and_another_move():
    game = rr.Game(seed=1)
    game.play("pass")
    seen = game.decision.id
    game.undo()
    game.play(game.legal_moves()[0])
    assert game.why_not("pass", at=seen).code == "stale"


WORDS = "super use charge play pick send pass decline accept A B A1 A2 A3 B1 C2 A0 saw-2 portal"
TEXTS = st.lists(
    st.sampled_from([*WORDS.split(), "machine_gun-3", "shield", "normal-2"]), max_size=4
)


@given(games(), st.lists(TEXTS.map(" ".join) | st.text(max_size=12), max_size=20))
def test_why_not_is_none_exactly_for_legal_moves(game, texts):
    legal = game.legal_moves()
    outcomes = []
    for move in legal:
        assert game.why_not(move) is None and game.why_not(move.text.swapcase()) is None
        outcomes.append(after := game.clone())
        after.play(move)
    slots = ["A1", "A2", "A3", "A1 A2", "B1", "B2 B3", "C1"]
    hand = game.view(game.decision.player).hands[game.decision.player] if legal else ()
    arms = ["super", *(f"use {card.weapon}" for card in hand)]
    for text in (f"{arm} {slot}" for arm in arms for slot in slots):
        assert (game.why_not(text) is None) == (text in legal)
    for text in texts:
        if game.why_not(text) is None:
            (after := game.clone()).play(text)
            assert after.events() in [other.events() for other in outcomes]


@given(games())
def test_events_folded_into_the_old_view_give_the_new_one(game):
    for viewer in (None, 0):
        view, told = game.view(viewer).to_dict(), len(game.events(viewer))
        later = game.clone()
        for seed in range(12):
            for event in play_on(later, 1, seed).events(viewer, since=told):
                assert event.index == told
                view, told = fold(view, event.to_dict()), told + 1
            assert view == later.view(viewer).to_dict()


@given(games(), st.sampled_from(["clone", "deepcopy", "pickle", "json", "undo", "json and undo"]))
def test_a_game_plays_on_identically_however_it_was_copied(game, how):
    other = {
        "deepcopy": copy.deepcopy,
        "pickle": lambda game: pickle.loads(pickle.dumps(game)),
        "json": lambda game: rr.Game.from_json(game.to_json()),
    }.get(how, rr.Game.clone)(game)
    if "undo" in how:
        made = 0
        while made < 5 and not other.over:
            made += bool(play_on(other, 1, seed=made + 9))
        other = rr.Game.from_json(other.to_json()) if "json" in how else other
        for _ in range(made):
            other.undo()
    before = transcript(game)
    assert transcript(other) == before
    play_on(other)
    assert transcript(game) == before
    assert transcript(play_on(game)) == transcript(other) and game.moves == other.moves


def test_there_is_nothing_to_undo_at_the_start():
    with pytest.raises(rr.IllegalMove, match="no move to undo"):
        rr.Game().undo()


def test_transcripts_do_not_depend_on_the_hash_seed():
    code = """if True:
        import rabbitz_rules as rr
        from rabbitz_rules import bots
        from tests.support.playing import EVERYTHING, MODES, play_on
        for seed, (mode, players) in enumerate(MODES):
            game = play_on(rr.Game(EVERYTHING, mode=mode, players=players, seed=seed), 20)
            print(bots.make("greedy", 1).choose(game.seat(game.decision.player)))
            print(game.sample(0, 1).to_json(), play_on(game).to_json())
    """
    runs = [
        subprocess.check_output(
            [sys.executable, "-c", code], cwd=ROOT, env=ENV | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    ]
    assert runs[0] == runs[1] != b""


def test_moves_are_values():
    game = shield_chain()
    move = game.legal_moves()[0]
    assert {move, game.clone().legal_moves()[0], game.sample(1, 1).legal_moves()[0]} == {move}
    assert pickle.loads(pickle.dumps(move)).to_dict() == move.to_dict()
    assert (str(move), move.label) == ("play shield", "Play Shield")
    with pytest.raises(AttributeError):
        move.text = "pass"
    with pytest.raises(dataclasses.FrozenInstanceError):
        game.view().turn = 1


def test_a_move_lists_the_cards_that_a_click_may_mean():
    hands = [["normal-1/saw-2", "normal-2/saw-2"], []]
    game = rr.Game.from_position({"paths": [["normal-1/saw-2"], []], "hands": hands})
    move = next(m.to_dict() for m in game.legal_moves() if m == "use saw-2 A1")
    assert (move["weapons"], move["cards"], move["alike"]) == ([1], [0], [[1, 2], [0]])


def test_events_read_as_english_with_names():
    game = shield_chain(names=["Ann", "Ben"])
    assert (
        game.decision.prompt == "Normal RabbitZ 4 is about to enter Ben's path."
        " Will you play a card? If you decline, it will enter."
    )
    game.play("decline")
    told = [str(event) for event in game.events()]
    assert {"Ann plays Portal.", "Ben declines.", "Normal RabbitZ 4 enters Ben's path."} < set(told)


def test_payoffs_share_one_win():
    position = {"turn": None, "orchards": [[], ["normal-1/saw-2"], []]}
    assert rr.Game.from_position(position).result == rr.Result(
        (0, 1, 0), (0, 2), (0.5, 0, 0.5), None
    )


def test_errors_pickle():
    for error in (
        rr.EffectLoop(["a"]),
        rr.IllegalMove("x", "y"),
        rr.RulesError([rr.Problem("f", 1, 2, "m")]),
    ):
        assert vars(pickle.loads(pickle.dumps(error))) == vars(error)
