import json
import re
from collections import Counter

import pytest

import rabbitz_rules as rr
from rabbitz_rules.engine.chance import roll, shuffle
from tests.support.invariants import count_cards
from tests.support.playing import EVERYTHING, MODES, play_on


def test_the_generator_is_splitmix64():
    assert roll(0)[1] == 0xE220A8397B1DCDAF


def test_a_shuffle_gives_every_order_equally_often():
    orders = Counter()
    for seed in range(12_000):
        shuffle(seed, items := [0, 1, 2, 3])
        orders[tuple(items)] += 1
    assert len(orders) == 24 and all(420 < count < 580 for count in orders.values())


@pytest.mark.parametrize("players", range(2, 6))
def test_r1_spare_initials_leave_the_game(players):
    game = rr.Game(players=players, seed=3)
    assert count_cards(game) == 49 + players
    assert all(game.view().charged) and not any(game.view().hands)


def test_r2_the_strongest_initial_starts_and_a_tie_goes_by_lot():
    after_a_tie = set()
    for seed in range(100):
        view = rr.Game(players=2, seed=seed).view()
        initials = [[card.rabbit for card in path if card.handle < 5] for path in view.paths]
        if all(initials):
            assert initials[view.turn] == max(initials)
            after_a_tie |= {view.turn} if initials[0] == initials[1] else set()
        assert rr.Game(mode="coop", seed=seed).view().turn == 0
    assert after_a_tie == {0, 1}


def test_r3_one_infiltrator_lies_in_each_pile():
    first, second = set(), set()
    for seed in range(300):
        burrow = rr.Game(mode="solo", seed=seed)._state.rabbits[5:]
        one, two = (n for n, side in enumerate(burrow) if side.text == "infiltrator-4")
        first.add(one)
        second.add(two)
    assert (first, second) == (set(range(25)), set(range(25, 51)))
    assert count_cards(rr.Game(mode="solo_hard")) == 49 + 3


def test_r4_robots_play_alike_and_are_chosen_or_drawn():
    chosen = play_on(rr.Game(seed=5, robots=["radish", "onion"]))
    assert chosen.view().robots == ("radish", "onion")
    assert chosen.events() == play_on(rr.Game(seed=5)).events()
    assert len({rr.Game(seed=seed).view().robots for seed in range(200)}) == 20


def test_r17_a_glutton_draws_by_lot():
    hands = [[], ["normal-1/portal", "normal-1/saw-2", "normal-1/machine_gun-3"]]
    stolen = set()
    for seed in range(30):
        game = rr.Game.from_position(
            {"paths": [["glutton-2/saw-2"], []], "hands": hands}, seed=seed
        )
        game.play("super A1")
        stolen.add(game.position()["hands"][0][1])
    assert stolen == set(hands[1])


@pytest.mark.parametrize("rules", [rr.load_rules(), EVERYTHING], ids=["base", "expansions"])
def test_the_game_is_the_same_with_every_card_and_mode_renamed(rules):
    sections = ("modes", "rabbits", "weapons", "robots", "house_rules")
    ids = "|".join(name for section in sections for name in getattr(rules, section))
    renamed = rr.parse_rules(re.sub(rf"\b({ids})\b", r"x_\1", json.dumps(rules.to_dict())))
    for seed, (mode, players) in enumerate(MODES):
        one = play_on(rr.Game(rules, mode=mode, players=players, seed=seed))
        two = play_on(rr.Game(renamed, mode=f"x_{mode}", players=players, seed=seed))
        assert [event.text for event in one.events(0)] == [event.text for event in two.events(0)]
