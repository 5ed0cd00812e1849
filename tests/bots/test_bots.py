import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rabbitz_rules as rr
from rabbitz_rules import bots, lab
from rabbitz_rules.bots.shortlist import shortlist
from rabbitz_rules.game.insight import options, table_of
from tests.support import inventing
from tests.support.playing import games, play_on


@given(games(), st.sampled_from(["random", "greedy", "search:4"]))
def test_a_bot_picks_a_legal_move_repeatably_and_leaves_the_game_alone(game, name):
    if game.over:
        game.undo()
    seat, before = game.seat(game.decision.player), game.view(0)
    move = bots.make(name, seed=1).choose(seat)
    assert move in game.legal_moves() and move == bots.make(name, seed=1).choose(seat)
    assert game.view(0) == before


@settings(max_examples=6)
@given(inventing.variants(), st.integers(0, 2**32))
def test_bots_play_invented_variants(variant, seed):
    study = lab.simulate(variant.rules, games=1, seed=seed)
    assert [failure.message for failure in study.failures if failure.kind == "bot"] == []


def shortlisted(game):
    return [option.text for option in shortlist(table_of(game), options(table_of(game)))]


def test_greedy_beats_random_and_defends_a_solo_orchard():
    duel = lab.simulate(bot=["greedy", "random"], games=20, seed=1)
    assert duel.figure("bots", "greedy", "wins").value >= 0.9
    assert lab.simulate(mode="solo", games=15, seed=1).figure("game", "", "points").value <= 9


def test_search_plans_a_final_turn_that_greedy_spoils():
    """The super attack on both small cards looks best, but only the Robot can hit the Strong."""
    position = {
        "paths": [["normal-2/saw-2", "normal-2/saw-2", "strong-3/saw-2"], []],
        "hands": [["normal-1/machine_gun-4"], []],
        "final_round": True,
    }

    def points(name):
        game, bot = rr.Game.from_position(position), bots.make(name, 0)
        while not game.over:
            game.play(bot.choose(game.seat(game.decision.player)))
        return game.result.points[0]

    assert (points("greedy"), points("search")) == (3, 0)


def test_greedy_sees_the_worth_of_an_extra_action():
    position = {
        "paths": [["normal-1/saw-2", "normal-1/saw-2", "normal-4/saw-2"], []],
        "hands": [["normal-1/spare_battery"], []],
        "charged": [False, True],
        "burrow": ["normal-1/saw-2"] * 3,
    }
    game = rr.Game.from_position(position, rr.load_rules("tool-shed"))
    assert bots.make("greedy", 0).choose(game.seat(0)) == "play spare_battery"


ARMED = {
    "paths": [["normal-2/saw-2"], []],
    "hands": [["normal-1/saw-2", "normal-1/machine_gun-4"], []],
    "orchards": [["normal-4/saw-2"] * 2, []],
    "charged": [False, True],
    "burrow": ["normal-1/saw-2"] * 3,
}
PRIZE = "do: [move: {take: all, from: my_orchard, to: discard}]"
SCAVENGE = "do: [move: {from: discard, where: {is: machine_gun}, to: my_hand}]"


def test_greedy_does_not_try_what_another_move_does_for_less():
    game = rr.Game.from_position(ARMED)
    assert len(game.legal_moves()) > 3
    assert shortlisted(game) == [
        "use saw-2 A1",
        "charge",
    ]


def test_greedy_tries_a_weapon_that_does_more_than_hit_but_adds_no_needless_second():
    table = ARMED | {"hands": [["normal-1/saw-2", "normal-1/junk_mortar-6"], []]}
    game = rr.Game.from_position(table, rr.load_rules("moonlit-fair"))
    assert "use saw-2 junk_mortar-6 A1" in game.legal_moves()
    tried = shortlisted(game)
    assert tried == ["use saw-2 A1", "use junk_mortar-6 A1", "charge"]


@pytest.mark.parametrize(
    ("ability", "move"),
    [
        ("when: after_attack, by: machine_gun", "use machine_gun-4 A1"),
        (
            "when: after_attack, only_if: {count: weapons_used, at_least: 2}",
            "use saw-2 machine_gun-4 A1",
        ),
        ("when: turn_end, only_if: {count: discard, at_least: 2}", "use saw-2 machine_gun-4 A1"),
        ("when: after_pass", "pass"),
    ],
)
def test_greedy_spends_more_where_an_ability_rewards_it(ability, move):
    text = f"extends: base\nhouse_rules: {{prize: {{abilities: [{{{ability}, {PRIZE}}}]}}}}"
    game = rr.Game.from_position(ARMED, rr.parse_rules(text))
    assert bots.make("greedy", 0).choose(game.seat(0)) == move


@pytest.mark.parametrize(
    "rules",
    [
        f"house_rules: {{x: {{abilities: [{{when: after_attack, {SCAVENGE}}}]}}}}",
        f"rabbits: {{normal: {{abilities: [{{when: eliminated, {SCAVENGE}}}]}}}}",
        f"weapons: {{machine_gun: {{abilities: [{{when: after_attack, by: this, {PRIZE}}}]}}}}",
    ],
)
def test_greedy_uses_the_dearer_weapon_where_it_pays(rules):
    game = rr.Game.from_position(ARMED, rr.parse_rules(f"extends: base\n{rules}"))
    assert bots.make("greedy", 0).choose(game.seat(0)) == "use machine_gun-4 A1"


class Passer:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, seat):
        return seat.view().decision.default


def test_a_users_bot_is_made_by_module_and_name():
    assert bots.make("tests.bots.test_bots:Passer", seed=3).seed == 3


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("gredy", "Did you mean 'greedy'"),
        ("search:0", "iterations"),
        ("no_such_module:Bot", "no_such_module"),
        ("argparse:Namespace", "choose"),
    ],
)
def test_a_bot_that_cannot_be_made_says_why(name, words):
    with pytest.raises(rr.SetupError, match=words):
        bots.make(name)


def test_a_bot_with_nothing_to_decide_is_told_so():
    with pytest.raises(rr.IllegalMove, match="over"):
        bots.make("greedy").choose(play_on(rr.Game()).seat(0))
