import json

import pytest

import rabbitz_rules as rr
from rabbitz_rules import lab
from rabbitz_rules.game.storage.saves import sealed
from tests.support.playing import ROOT, play_on, shield_chain, transcript

SAMPLES = ROOT / "tests/samples"
SAVE = play_on(rr.Game(seed=4), 12).to_json()


def resealed(text, **changes):
    body = json.loads(text) | changes
    del body["checksum"]
    return sealed(body)


def test_a_save_in_the_middle_of_a_shield_chain_needs_no_variant_file(tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text("extends: base\nlimits: {hand_limit: 7}")
    game = shield_chain(rules=rr.load_rules(file))
    game.play("play shield")
    file.unlink()
    again = rr.Game.from_json(game.to_json())
    assert transcript(again) == transcript(game) and again.rules.limits.hand_limit == 7
    assert again.notice is None and again.legal_moves() == ["play shield", "decline"]


def test_a_save_holds_no_number_that_javascript_would_round():
    def small(text):
        assert abs(int(text)) < 2**53

    json.loads(rr.Game(seed=2**64 - 1).to_json(), parse_int=small)


def test_moves_that_no_longer_replay_give_way_to_the_checkpoint():
    game = shield_chain()
    with pytest.warns(UserWarning, match="play wormhole"):
        again = rr.Game.from_json(resealed(game.to_json(), since=[[0, "play wormhole", []]]))
    game.undo()
    assert transcript(again) == transcript(game) and "no longer replay" in again.notice


def test_opening_never_depends_on_the_move_list():
    game = rr.Game.from_json(resealed(SAVE, moves=[[0, "dance", []]]))
    assert transcript(game) == transcript(rr.Game.from_json(SAVE))
    while game.decision.kind != "action":
        game.undo()
    with pytest.raises(rr.IllegalMove, match="no longer replay"):
        game.undo()


CHECKPOINT = json.loads(SAVE)["checkpoint"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (None, "JSON text"),
        (SAVE[:-9], "truncated"),
        (b"\xff\xfe\x00", "not JSON"),
        ("[" * 100_000, "not JSON"),
        ("[]", "not a save"),
        (rr.Profile().to_json(), "not a save"),
        (SAVE.replace("Player A", "Player Z", 1), "edited"),
        (resealed(SAVE, format=4), "newer"),
        (resealed(SAVE, names=7), "'names'"),
        (resealed(SAVE, mode="chess"), "no mode"),
        (resealed(SAVE, rules="{"), "damaged"),
        (resealed(SAVE, checkpoint=CHECKPOINT | {"box": [0]}), "one place"),
        (resealed(SAVE, checkpoint=CHECKPOINT | {"turn": 4}), "no player 4"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_save_that_cannot_be_opened_gives_the_cause(text, cause):
    with pytest.raises(rr.SaveError, match=cause):
        rr.Game.from_json(text)


def test_a_save_survives_an_editor():
    pretty = json.dumps(json.loads(SAVE), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert rr.Game.from_json(pretty.encode("utf-8-sig")).to_json() == SAVE


# The files in samples/ stand for what users have stored. Never regenerate them.


def without_additions(new, old):
    if isinstance(old, dict):
        return {key: without_additions(new[key], value) for key, value in old.items()}
    if isinstance(old, list):
        return [without_additions(*pair) for pair in zip(new, old, strict=True)]
    return new


def test_the_format_1_save_opens_whole():
    text = (SAMPLES / "save-1.json").read_text()
    game = rr.Game.from_json(text)
    assert (game.notice, game.decision.kind, game.view().names) == (
        None,
        "react",
        ("Ann", "Ben", "Cy"),
    )
    stored = json.loads(text)["events"]
    for old, event in zip(stored, game.events(), strict=False):
        assert without_additions(event.to_dict(), old) == old
    assert play_on(game.clone()).over
    for _ in range(20):
        game.undo()


def test_the_format_1_rule_file_and_its_scenarios_open_whole():
    rules = rr.load_rules(SAMPLES / "rules-1.yaml")
    assert [outcome.passed for outcome in lab.run_scenarios(rules)] == [True] * 27


def test_the_format_1_profile_opens_whole():
    text = (SAMPLES / "profile-1.json").read_text()
    profile = rr.Profile.from_json(text)
    assert profile.earned == ("robot_pilot", "rabbitz_gift")
    assert json.loads(profile.to_json())["robots"] == json.loads(text)["robots"] != {}


def test_the_base_deck_never_changes():
    stored = json.loads((SAMPLES / "base-deck.json").read_text())
    assert rr.load_rules().to_dict()["deck"] == stored
