"""A game plays on a draft, which takes shortcuts. Its record, which takes none, must agree."""

import json
import random
import re
from contextlib import suppress

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import rabbitz_rules as rr
from rabbitz_rules.engine import landing, listing
from rabbitz_rules.game.past import record
from tests.support import inventing
from tests.support.playing import play_on, transcript

OTHERWISE = {"before", "fated", "log", "logged", "memo", "move", "takes_shortcuts", "shared"}
SEND = "{use_when: action, do: [move: {from: my_path, to: rival_path}]}"
BOUNCE = "move: {from: that, to: rival_path}"
UNSUITED = re.compile('"(turn_start|turn_end|after_attack|once_per|change)"')


def table(s):
    return {name: getattr(s, name) for name in set(s.__slots__) - OTHERWISE} | {
        "stack": len(s.stack),
        **{name: list(getattr(s, name)) for name in ("at", "came", "known")},
        "held": [held.sides for held in s.held],
        "question": s.question,
        "options": [(choice[0], *choice[3:]) for choice in s.options],
    }


def play_against_the_record(game, rng):
    with suppress(rr.EffectLoop):
        for _ in range(200):
            if not game.over:
                game.play(rng.choice(game.legal_moves()))
                assert table(game._state) == table(record(game._moment))
                check_remembered_attacks(record(game._moment))


def check_remembered_attacks(s):
    """Drafts and records share the memo, so it needs a check of its own."""
    if s.question and s.question.kind == "action":
        assert listing.legal_attacks(s) == listing._judge_all(s.draft())


def suits_shortcuts(family, ability):
    if UNSUITED.search(json.dumps(ability)):
        return False
    if ability.get("forbid", ability.get("allow", "move")) != "move":
        return False
    trigger, zone = ability.get("when", ability.get("use_when")), ability.get("zone", "my_path")
    if "path" not in zone and (trigger, zone) != ("enters", "my_orchard"):
        return False
    return inventing.is_valid(family, ability)


@given(st.integers(0, 2**32), st.integers(2, 5))
def test_a_draft_of_the_printed_cards_agrees_with_its_record(seed, players):
    game = play_on(rr.Game(players=players, seed=seed), 1)
    assert game._state.takes_shortcuts and not record(game._moment).takes_shortcuts
    play_against_the_record(game, random.Random(seed))
    assert game.over


@settings(max_examples=2 * settings.default.max_examples)
@given(st.integers(0, 2**32), st.booleans())
def test_a_draft_of_invented_cards_agrees_with_its_record(seed, with_shortcuts):
    rng = random.Random(seed)
    suits = suits_shortcuts if with_shortcuts else inventing.is_valid
    rules = inventing.load(inventing.a_variant(rng, 200, suits))
    for players in (2, 3, 4):
        with suppress(rr.EffectLoop):
            game = rr.Game(rules, players=players, seed=seed)
            assume(game._state.book.allows_shortcuts or not with_shortcuts)
            play_against_the_record(game, rng)


def saw(*abilities):
    return f"weapons: {{saw: {{abilities: [{', '.join(abilities)}]}}}}"


@pytest.mark.parametrize(
    "change",
    [
        "limits: {draws: 2}",
        "limits: {path_length: 1, hand_limit: 0}",
        "modes: {normal: {reach: all_paths}}",
        "modes: {normal: {shuffle_in: [normal-1, normal-2, normal-1]}}",
        "modes: {normal: {phase_1: [move: {take: 2, from: burrow, to: my_path}]}}",
        "rabbits: {jumper: {abilities: [{forbid: hit, of: this_path, where: {is: normal}}]}}",
        saw(SEND),
        saw(SEND, SEND),
        saw("{use_when: action, do: [move: {from: my_hand, to: discard}]}"),
        saw(f"{{use_when: about_to_enter, card: {{is: normal}}, do: [{BOUNCE}]}}"),
        saw(f"{{use_when: about_to_enter, zone: my_orchard, do: [{BOUNCE}]}}"),
        "deck: {add: [{rabbit: normal-1, weapon: null, count: 9}]}",
        "house_rules: {x: {abilities: [{use_when: action, once_per: turn, do: [act_again]}]}}",
        "house_rules: {x: {abilities: [{when: after_charge, do: [act_again]}]}}",
        "house_rules: {x: {abilities: [{when: enters, zone: my_hand, do: [drain: my_robot]}]}}",
        "house_rules: {x: {abilities: [{when: enters, zone: my_orchard, do: [drain: my_robot]}]}}",
        "house_rules: {x: {abilities: [{forbid: hit, only_if: {count: my_hand, at_least: 2}}]}}",
        """house_rules: {x: {abilities: [
             {when: after_pass, do: [move: {take: 3, from: burrow, to: my_orchard}]}]}}""",
        """house_rules: {x: {abilities: [
             {when: about_to_enter, zone: my_orchard, do: [move: {from: that, to: discard}]}]}}""",
    ],
)
def test_a_draft_agrees_with_its_record_at_the_edge_of_what_shortcuts_do(change):
    rules = rr.parse_rules(f"extends: base\n{change}")
    for seed in range(8):
        play_against_the_record(rr.Game(rules, players=3, seed=seed), random.Random(seed))


def test_a_move_keeps_its_label_when_the_game_goes_on():
    game = play_on(rr.Game(players=3, seed=5), 12)
    moves, labels = game.legal_moves(), [move.to_dict() for move in game.clone().legal_moves()]
    play_on(game)
    assert [move.to_dict() for move in moves] == labels


def test_a_move_from_an_earlier_decision_is_judged_anew():
    game = rr.Game.from_position({"paths": [["normal-1/saw-2"], []], "burrow": []})
    attack = game.legal_moves()[0]
    game.play(attack)
    with pytest.raises(rr.IllegalMove):
        game.play(attack)
    game.undo()
    game.play(attack)
    assert game.view().paths[0] == ()


def test_a_game_and_its_clone_never_share_a_change():
    game = play_on(rr.Game(players=3, seed=5), 12)
    clone, before = game.clone(), transcript(game)
    play_on(game, 9)
    assert transcript(clone) == before
    after = transcript(game)
    play_on(clone, 9, seed=1)
    assert transcript(game) == after


def test_an_interrupted_move_changes_nothing(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    burrow = ["normal-1/saw-2", "leader-2/saw-2", "normal-2/saw-2"]
    game = rr.Game.from_position({"burrow": burrow})
    game.play("pass")
    before = transcript(game)
    with monkeypatch.context() as patch:
        patch.setattr(landing, "queue_cues", interrupt)
        with pytest.raises(KeyboardInterrupt):
            game.play("pass")
    assert transcript(game) == before
    game.play("pass")
    assert [card.rabbit for card in game.view().paths[0]] == ["normal-2", "leader-2"]
