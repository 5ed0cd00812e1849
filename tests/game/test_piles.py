"""Piles and the questions that came with them are saved, undone and sampled, and keep secrets."""

import pytest

import rabbitz_rules as rr
from rabbitz_rules import lab
from tests.game.prototypes import ONE, X, played, variant
from tests.game.test_saves import SAMPLES
from tests.support.playing import play_on, transcript
from tests.support.twins import all_for, check_sample, undo_verdict

FAIRGROUND = rr.load_rules(SAMPLES / "rules-3.yaml")
SAVE = (SAMPLES / "save-3.json").read_text("utf-8")


def pile(game, viewer, name, owner=None):
    (found,) = (one for one in game.view(viewer).piles if (one.id, one.owner) == (name, owner))
    return [(card.rabbit, card.weapon) for card in found.cards]


def test_the_rule_file_with_piles_and_its_scenarios_open_whole():
    assert [outcome.passed for outcome in lab.run_scenarios(FAIRGROUND)] == [True] * 6


def test_the_format_3_save_opens_while_a_roll_may_be_changed():
    game = rr.Game.from_json(SAVE)
    assert (game.notice, game.decision.player, game.decision.roll) == (None, 1, 4)
    assert game.legal_moves() == ["play thumb", "decline"] and game.view().order.reversed
    assert play_on(game).over


def test_the_format_3_save_keeps_its_piles_their_secrets_and_its_past():
    game = rr.Game.from_json(SAVE)
    assert pile(game, 0, "today") == [("sun", None)]
    assert pile(game, 0, "forecast") == [(None, None)] * 3
    assert [pile(game, n, "goal", 1) for n in (0, 1)] == [[(None, None)], [("bounty", None)]]
    assert [pile(game, n, "traps", 2)[0][1] for n in (0, 2)] == [None, "snare"]
    for _ in range(38):
        game.undo()
    assert game.moves == [] and pile(game, 2, "traps", 2) == []


TABLE = {
    "robots": ["carrot", "radish"],
    "paths": [["seer-1/saw-2", ONE], ["normal-2/saw-3"] * 3],
    "hands": [[ONE, "normal-1/mirror", "normal-2/snare"], ["normal-1/thumb", ONE]],
    "piles": {
        "stall": ["normal-2/portal", "normal-3/saw-3"],
        "traps": [[], ["normal-3/snare"]],
        "forecast": ["sun", "rain"],
        "goal": [["pardon"], ["bounty"]],
    },
}


@pytest.mark.parametrize(
    ("purpose", "moves"),
    [
        ("guess", ["super A1"]),
        ("swap", ["play fairground", "pick normal-1/saw-2"]),
        ("free_action", ["play snare"]),
        ("play", ["play carrot"]),
        ("option", ["play carrot", "decline", "play thumb"]),
        ("play", ["pass"]),
    ],
)
def test_a_question_is_saved_sampled_and_undone(purpose, moves):
    before = played(FAIRGROUND, *moves[:-1], hide_reactions=True, **TABLE)
    game = before.clone()
    game.play(moves[-1])
    assert game.decision.purpose == purpose
    loaded = rr.Game.from_json(game.to_json())
    assert transcript(loaded) == transcript(game)
    for player in (0, 1):
        check_sample(loaded, player, 3)
    loaded.undo()
    assert transcript(loaded) == transcript(before)


def test_a_sample_deals_a_rivals_secret_goal_anew():
    game = played(FAIRGROUND, piles={"goal": [["pardon"], ["bounty"]], "goals": ["pardon"]})
    samples = [game.sample(0, seed).position()["piles"]["goal"] for seed in range(12)]
    assert {(mine, theirs) for (mine,), (theirs,) in samples} == {
        ("pardon", "bounty"),
        ("pardon", "pardon"),
    }


@pytest.mark.parametrize("hide_reactions", [False, True])
def test_two_cards_that_are_laid_face_down_look_alike(hide_reactions):
    lay = "{use_when: action, do: [move: {from: this, to: {pile: traps}}]}"
    rules = variant("piles: {traps: {each: player, seen_by: owner}}", weapons=lay)
    rules = rules.extend({"weapons": {"y": rules.to_dict()["weapons"]["x"] | {"name": "Y"}}})
    seen = []
    for laid, kept in ("xy", "yx"):
        hand = [f"normal-1/{laid}", f"normal-1/{kept}"]
        game = played(rules, f"play {laid}", hide_reactions=hide_reactions, hands=[hand, [X]])
        seen.append((all_for(game.seat(1)), undo_verdict(game, 1), game.sample(1, 0).to_json()))
    assert seen[0] == seen[1]


def test_a_sample_finds_the_few_cards_that_can_have_been_laid_face_down():
    lay = "{use_when: free_action, do: [move: {from: this, to: {pile: traps}}]}"
    rules = variant("piles: {traps: {each: player, seen_by: owner}}", weapons=lay)
    table = {"hands": [[X] * 4, []], "burrow": [ONE] * 150, "charged": [False, True]}
    game = played(rules, "charge", *["play x"] * 3, hide_reactions=True, **table)
    assert pile(check_sample(game, 1, 0), 0, "traps", 0) == [("normal-1", "x")] * 3
