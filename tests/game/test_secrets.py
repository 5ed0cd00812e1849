"""What a player may know, and samples of what they may not."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rabbitz_rules as rr
from tests.support.invariants import faces
from tests.support.playing import games, play_on, shield_chain
from tests.support.twins import all_for


@given(games(), st.integers(0, 2**32))
def test_a_sample_looks_the_same_to_its_player_and_plays_to_the_end(game, seed):
    player = seed % len(game.view().names)
    sample = game.seat(player).sample(seed)
    assert all_for(sample.seat(player)) == all_for(game.seat(player))
    assert all_for(rr.Game.from_json(sample.to_json()).seat(player)) == all_for(game.seat(player))
    assert play_on(sample).over
    spare = Counter({card.text: card.count for card in game.rules.deck if card.initial})
    real, sampled = faces(play_on(game).position()), faces(sample.position())
    assert real - sampled <= spare and sampled - real <= spare and real.total() == sampled.total()


def test_samples_vary_in_hands_spare_initials_and_the_burrow():
    game = rr.Game(seed=1)
    game.play(game.legal_moves()[0])
    player = game.decision.player
    positions = [game.sample(player, seed).position() for seed in range(60)]
    assert len({tuple(position["burrow"]) for position in positions}) == 60
    assert len({position["hands"][1 - player][0] for position in positions}) > 1
    assert len({position["paths"][player][-1] for position in positions}) > 1


def test_every_deal_that_fits_is_sampled_equally_often():
    cards = ["normal-1/saw-2", "normal-1/portal", "normal-1/shield", "normal-2/saw-2"]
    position = {"paths": [cards[:1], []], "burrow": ["normal-3/saw-2", *cards[1:]]}
    game = rr.Game.from_position(position)
    deals = Counter(tuple(game.sample(0, seed).position()["burrow"]) for seed in range(3600))
    assert len(deals) == 3 * 6 and all(150 < count < 250 for count in deals.values())


def test_a_sample_keeps_one_infiltrator_in_each_pile():
    game = rr.Game(mode="solo", seed=2)
    while game.decision.kind != "action":
        game.play(game.decision.default)
    for seed in range(50):
        from_the_bottom = game.sample(0, seed).position()["burrow"][::-1]
        depths = [n for n, card in enumerate(from_the_bottom) if card == "infiltrator-4"]
        assert [depth < 26 for depth in depths] == [True, False]


def test_a_sample_respects_a_shield_question_under_way():
    for seed in range(30):
        sample = shield_chain(hide_reactions=False).sample(0, seed)
        assert sample.legal_moves() == ["play shield", "decline"]


def test_samples_of_a_position_fit_cards_that_lie_weapon_side_up():
    position = {
        "paths": [["normal-1/saw-2", "normal-2/portal"], []],
        "discard": [{"card": c, "up": "weapon"} for c in ("normal-2/saw-2", "normal-1/shield")],
    }
    game = rr.Game.from_position(position)
    assert [card.rabbit for card in game.view(0).discard] == [None, None]
    assert all(game.sample(0, seed).position() == game.position() for seed in range(20))


def test_r36_a_weapon_is_known_to_those_who_held_it():
    hands = [[], ["normal-1/portal"], ["normal-1/shield"]]
    game = rr.Game.from_position({"paths": [["glutton-2/saw-2"], [], []], "hands": hands})
    game.play("super A1")
    game.play("pick B")
    known = [[card.weapon for card in game.view(v).hands[0]] for v in (0, 1, 2, None)]
    assert known == [["saw-2", "portal"], [None, "portal"], [None, None], [None, None]]


def test_with_hidden_reactions_declining_looks_like_being_unable():
    def defended(weapon):
        position = {"hands": [[], [f"normal-1/{weapon}"]], "burrow": ["normal-2/saw-2"]}
        game = rr.Game.from_position(position, hide_reactions=True)
        game.play("pass")
        game.play("decline")
        return game.events(0)

    assert defended("shield") == defended("saw-2")


def test_a_shield_that_cannot_be_used_leaves_no_trace():
    def drawn(weapon):
        position = {
            "mode": "coop",
            "hands": [[], [f"normal-1/{weapon}"]],
            "burrow": ["infiltrator-4"],
        }
        game = rr.Game.from_position(position)
        game.play("pass")
        game.play("send infiltrator-4 A")
        return game.events(0)

    assert drawn("shield") == drawn("saw-2")


def test_a_passive_in_a_rivals_hand_stays_out_of_the_stats():
    rules = rr.parse_rules(
        "extends: base\nweapons: {saw: {abilities: [{change: hand_limit, add: 1}]}}"
    )
    game = rr.Game.from_position({"hands": [[], ["normal-1/saw-2"]]}, rules)
    assert [game.view(viewer).stats.hand_limit for viewer in (0, 1)] == [(4, 4), (4, 5)]


def test_a_seat_offers_only_safe_things_and_only_for_its_player():
    game = shield_chain()
    assert [name for name in dir(game.seat(0)) if name[0] != "_"] == [
        "events",
        "legal_moves",
        "player",
        "rewinds",
        "sample",
        "view",
        "why_not",
        "wording",
    ]
    assert game.seat(0).legal_moves() == [] and game.view(0).decision.default is None
    for player in (2, -1, True, "0"):
        with pytest.raises(rr.SetupError, match="no player"):
            game.view(player)


def test_by_default_a_defender_is_asked_whatever_they_hold_and_a_save_keeps_the_choice():
    position = {"hands": [[], ["normal-1/saw-2"]], "burrow": ["normal-2/saw-2"]}
    for options, kind in (({}, "react"), ({"hide_reactions": False}, "action")):
        game = rr.Game.from_json(rr.Game.from_position(position, **options).to_json())
        game.play("pass")
        assert game.decision.kind == kind
    assert '"hide_reactions":true' in rr.Game().to_json()
