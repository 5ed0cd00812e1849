"""Valid variants from the whole language: they play soundly, loop, or reach the cap."""

import pickle
import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rabbitz_rules as rr
from rabbitz_rules.engine import passives
from tests.support import inventing
from tests.support.invariants import check_table, count_cards
from tests.support.playing import LOOPING, MODES, transcript


@settings(max_examples=3 * settings.default.max_examples)
@given(st.integers(0, 2**32), st.sampled_from(MODES), st.booleans())
def test_an_invented_variant_keeps_the_invariants(seed, table, hidden):
    rng = random.Random(seed)
    rules = inventing.load(inventing.a_variant(rng, tries=60))
    for entry in rr.catalog(rules, table[0]).values():
        assert all(text[0].isupper() and text.endswith(".") for text in entry.text)
    with suppress(rr.EffectLoop):
        game = rr.Game(rules, mode=table[0], players=table[1], seed=seed, hide_reactions=hidden)
        total, probe = count_cards(game), rng.randrange(60)
        for number in range(300):
            check_table(game, total)
            for path, cards in enumerate(game.view().paths):
                assert len(cards) <= passives.limit(game._state, "path_length", path)
            if game.over:
                break
            if number == probe:
                assert transcript(pickle.loads(pickle.dumps(game))) == transcript(game)
                assert game.sample(0, seed).events(0) == game.events(0)
            move = rng.choice(game.legal_moves())
            assert move.label
            game.play(move)


def test_a_loop_names_its_cards_and_changes_nothing():
    game = rr.Game(rr.parse_rules(LOOPING), seed=1)
    before = game.to_json()
    with pytest.raises(rr.EffectLoop) as caught:
        game.play("pass")
    assert caught.value.cards == ("ping",)
    assert game.to_json() == before


def test_a_loop_at_setup_is_raised_by_the_deal():
    with pytest.raises(rr.EffectLoop, match="ping"):
        rr.Game(rr.parse_rules(LOOPING.replace("after_pass", "setup")))


def test_a_very_long_chain_that_ends_is_played_and_replays():
    flips = "drain: my_robot, charge: my_robot, " * 60
    rules = rr.parse_rules(f"""
        extends: base
        house_rules:
          mill:
            abilities:
              - {{when: after_pass, do: [move: {{from: burrow, to: my_orchard}}]}}
              - when: enters
                zone: my_orchard
                do: [{flips} move: {{from: burrow, to: my_orchard}}]
    """)
    game = rr.Game.from_position({"burrow": ["normal-1/saw-2"] * 200}, rules)
    game.play("pass")
    assert game.view().stats.points == (200, 0)
    game.play("pass")
    game.undo()
    assert game.view().stats.points == (200, 0)


def test_a_hand_of_thousands_offers_each_attack_once():
    position = {"hands": [["normal-1/saw-2"] * 3000, []], "paths": [["normal-4/saw-2"], []]}
    assert rr.Game.from_position(position).legal_moves() == [
        "super A1",
        "use saw-2 saw-2 A1",
        "pass",
    ]


def test_a_chain_of_thousands_of_leaders_is_no_loop():
    game = rr.Game.from_position({"burrow": ["leader-2/saw-2"] * 4000})
    game.play("pass")
    assert game.view().stats.points == (0, 2 * 3997)
