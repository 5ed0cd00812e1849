"""What a server needs: fair take-backs, news of a rewind, facts as data, and small saves."""

import json
import pickle

import numpy as np
import pytest

import rabbitz_rules as rr
from tests.game.prototypes import (
    FOUR,
    ONE,
    PORTAL,
    SHIELD,
    THREE,
    TWO,
    X,
    gadget,
    played,
    variant,
)
from tests.game.test_saves import resealed
from tests.support.playing import EVERYTHING, play_on, shield_chain, transcript


def undo_refusal(game, player):
    before = game.to_json()
    with pytest.raises(rr.IllegalMove) as caught:
        game.undo(player=player)
    assert game.to_json() == before
    return caught.value


def test_a_player_takes_back_a_move_that_showed_nothing_even_from_a_save():
    game = played(None, burrow=[])
    before = transcript(game)
    game.play("pass")
    for copy in (rr.Game.from_json(game.to_json()), game):
        copy.undo(player=0)
        assert transcript(copy) == before and copy.moves == []


def test_a_player_cannot_take_back_anothers_move():
    refusal = undo_refusal(played(None, "pass", burrow=[]), 1)
    assert (refusal.code, refusal.facts) == ("not_your_move", {"player": 0})


@pytest.mark.parametrize(
    "steps",
    [
        "roll: 6, mark: {counter: c, of: me, add: {total: roll}}",
        "shuffle: burrow",
        "look: {from: burrow, take: 2}",
        "look: {from: rival_hand}",
        "move: {from: burrow, to: my_path}",
    ],
)
def test_a_move_that_showed_something_new_stands_unless_the_host_undoes_it(steps):
    rules = variant(house_rules=f"{{use_when: action, do: [act_again, {steps}]}}")
    game = played(rules, "play custom", hands=[[], [ONE]])
    assert undo_refusal(game, 0).code == "revealed"
    game.undo()
    assert game.moves == []


def test_playing_a_hidden_card_stands():
    game = played(gadget("act_again"), "play x", hands=[[X], []])
    assert undo_refusal(game, 0).code == "revealed"


@pytest.mark.parametrize("hidden", [True, False])
@pytest.mark.parametrize("held", ["normal-1/shield", ONE])
def test_a_portal_that_has_only_been_begun_is_taken_back_whatever_a_rival_holds(held, hidden):
    hands = [["normal-1/portal"], [held]]
    game = played(None, hide_reactions=hidden, paths=[[ONE, TWO], []], hands=hands)
    before = transcript(game)
    game.play("play portal")
    game.undo(player=0)
    assert transcript(game) == before and game.view(1).hands[0][0].weapon is None


def test_a_card_that_has_been_begun_stands_if_it_has_shown_another():
    rules = gadget("look: {from: burrow, take: 2}, move: {from: my_path, to: discard}")
    game = played(rules, "play x", paths=[[ONE, TWO], []], hands=[[X], []])
    assert game.decision.kind == "pick" and undo_refusal(game, 0).code == "revealed"


def test_a_move_that_shows_that_a_rival_has_no_shield_stands():
    rules = variant(
        house_rules="{use_when: action, do: [act_again, move: {from: my_path, to: rival_path}]}"
    )
    assert undo_refusal(
        played(rules, "play custom", paths=[[ONE], []], hands=[[], [ONE]]), 0
    ).code == ("revealed")
    against_no_hand = played(rules, "play custom", paths=[[ONE], []])
    against_no_hand.undo(player=0)
    assert against_no_hand.moves == []


def test_the_host_reads_who_made_each_move_before_and_after_a_save():
    game = shield_chain()
    game.play("PLAY  Shield")
    assert game.moves == [(0, "play portal"), (1, "play shield")]
    assert (game.moves[1].player, game.moves[1].text) == (1, "play shield")
    assert rr.Game.from_json(game.to_json()).moves == game.moves


def test_the_moves_of_a_saved_game_replay_it_from_its_seed():
    game = rr.Game.from_json(play_on(rr.Game(players=3, seed=2), 30).to_json())
    again = rr.Game(players=3, seed=2)
    for player, text in game.moves:
        again.play(text, player=player)
    assert len(game.moves) == 30 and transcript(again) == transcript(game)


def test_an_id_is_stale_when_an_undo_leads_to_the_same_question_about_another_card():
    game = rr.Game(seed=38)
    for move in ("pass", "super B1 B2", "super A1", "send glutton-3 B"):
        game.play(move)
    old = game.decision
    game.undo()
    game.play("send normal-4 B")
    assert (game.decision.kind, game.decision.player) == (old.kind, old.player)
    assert game.why_not(game.legal_moves()[0], at=old.id).code == "stale"


def test_a_client_that_asks_past_the_end_after_an_undo_misses_nothing():
    game = rr.Game(seed=1)
    kept = len(game.events(0))
    game.play("super A1")
    had = len(game.events(0))
    game.undo()
    game.play("pass")
    events = game.events(0)
    assert had > len(events)
    for asked in (game, rr.Game.from_json(game.to_json())):
        assert asked.rewinds == asked.seat(0).rewinds == (kept,)
        assert asked.events(0, since=had) == events[kept - 1 :]


def test_without_an_undo_there_are_no_events_past_the_end():
    game = rr.Game(seed=1)
    assert game.rewinds == () and game.events(0, since=1000) == []


def test_a_client_that_follows_the_rewinds_keeps_the_true_log():
    game, log, rewinds = rr.Game(seed=5), [], 0
    for turn in range(12):
        play_on(game, 3, seed=turn)
        since = min([len(log), *game.rewinds[rewinds:]])
        log[since:], rewinds = game.events(1, since), len(game.rewinds)
        assert log == game.events(1)
        for _ in range(turn % 3):
            game.undo()


def test_numpy_integers_are_players_seeds_and_indices():
    game, plain = rr.Game(players=np.int64(3), seed=np.uint32(7)), rr.Game(players=3, seed=7)
    mover = np.int8(game.decision.player)
    game.play("pass", player=mover, at=np.int64(game.decision.id))
    plain.play("pass")
    assert game.to_json() == plain.to_json()
    assert json.dumps(game.view(np.int64(1)).to_dict()) == json.dumps(plain.view(1).to_dict())
    assert game.events(np.int64(1), since=np.int64(2)) == plain.events(1, since=2)
    assert game.sample(np.int64(1), np.int64(4)).to_json() == plain.sample(1, 4).to_json()
    assert type(game.seat(mover).player) is type(game.seed) is int


def test_a_seat_knows_whose_it_is_even_when_pickled():
    seat = rr.Game(players=3, seed=1).seat(2)
    assert seat.player == pickle.loads(pickle.dumps(seat)).player == 2


# Handles count through the paths, and then the hands.
ARMED = {
    "paths": [[THREE, "strong-3/saw-2", TWO], [ONE]],
    "hands": [[SHIELD, ONE, "normal-1/machine_gun-4", TWO], []],
}


@pytest.mark.parametrize(
    ("move", "code", "facts"),
    [
        ("super A1 A3", "too_weak", {"cards": [0, 2], "needed": 5, "strength": 4}),
        (
            "use machine_gun-4 A2",
            "forbidden",
            {"deed": "hit", "card": 1, "by": "machine_gun", "source": "machine_gun", "ability": 0},
        ),
        (
            "super B1",
            "out_of_reach",
            {"card": 3, "by": "carrot", "path": 1, "source": None, "ability": None},
        ),
        ("charge", "already_charged", {"robot": 0}),
        ("charge B", "not_your_robot", {"robot": 1}),
        ("play portal", "not_held", {"id": "portal"}),
        ("play shield", "not_an_action", {"id": "shield"}),
        ("super A4", "no_such_card", {"path": 0, "slot": 3}),
        ("decline", "wrong_moment", {"kind": "action"}),
    ],
)
def test_a_refusal_gives_its_facts_as_data(move, code, facts):
    refusal = played(None, **ARMED).why_not(move)
    assert (refusal.code, refusal.facts) == (code, facts)
    assert json.loads(json.dumps(refusal.to_dict()))["facts"] == facts
    assert pickle.loads(pickle.dumps(refusal)).facts == facts


@pytest.mark.parametrize(
    ("steps", "purpose"),
    [
        ("act_again", "act"),
        ("move: {from: my_hand, to: discard}", "discard"),
        ("move: {from: my_hand, to: rival_hand}", "give"),
        ("{for: each_rival, chooser: them, do: [move: {from: their_hand, to: my_hand}]}", "give"),
        ("move: {from: rival_path, to: my_hand}", "take"),
        ("move: {from: my_path, to: rival_path}", "send"),
        ("move: {from: my_hand, to: my_area}", "lay"),
        ("eliminate: {from: my_path}", "eliminate"),
        ("look: {from: rival_hand}", "look"),
        ("swap: [{from: my_path}, {from: rival_path}]", "swap"),
        ("choose: {from: my_path}, mark: {counter: c, of: those, add: 1}", "choose"),
        ("one_of: [[act_again], [drain: my_robot]]", "option"),
        ("may: [act_again]", "accept"),
        ("attack: robot", "attack"),
    ],
)
def test_a_decision_says_what_it_is_for(steps, purpose):
    two = [ONE, "normal-2/machine_gun-3"]
    game = played(gadget(steps), "play x", paths=[two, two], hands=[[X, *two], two])
    assert game.decision.purpose == game.decision.to_dict()["purpose"] == purpose


def fields(game, text):
    (move,) = [move for move in game.legal_moves() if move == text]
    given = {name: getattr(move, name) for name in move.to_dict()}
    assert json.loads(json.dumps(given, default=lambda record: record.to_dict())) == move.to_dict()
    return move.verb, move.cards, move.weapons, move.robot, move.path, move.player


def test_a_move_has_typed_fields_that_match_its_dict():
    game = played(None, **ARMED)
    assert fields(game, "super A3") == ("super", (2,), (), 0, 0, None)
    assert fields(game, "use machine_gun-4 A1") == ("use", (0,), (6,), None, 0, None)
    assert fields(game, "pass") == ("pass", (), (), None, None, None)
    game = played(None, "play portal", paths=[[FOUR], [], []], hands=[[PORTAL], [], []])
    assert fields(game, "send normal-4 C")[:2] == ("send", (0,))
    assert fields(game, "send normal-4 C")[4] == 2


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_three_player_game_is_saved_in_25_kb(seed):
    game = play_on(rr.Game(EVERYTHING, players=3, seed=seed, hide_reactions=False), seed=seed)
    save = game.to_json()
    assert game.over and len(save.encode()) <= 25_000
    again = rr.Game.from_json(save)
    assert again.moves == game.moves and again.events(2) == game.events(2)


def test_a_save_outlives_a_corrected_rule():
    """Other rules inside the save stand for a later release in which an old move is illegal."""
    game = played(None, "super A1", "pass", paths=[[FOUR], []])
    stricter = played(rr.parse_rules("extends: base\nlimits: {robot_strength: 3}"))
    again = rr.Game.from_json(
        resealed(game.to_json(), rules=json.loads(stricter.to_json())["rules"])
    )
    assert again.notice is None and again.position() == game.position()
    assert again.moves == game.moves and again.events(0)[:-1] == game.events(0)[:-1]
    assert undo_refusal(again, None).code == "no_undo"
    assert play_on(again).over
