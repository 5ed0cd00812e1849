"""The environment keeps PettingZoo's conventions, and plays the game that `Game` plays."""

import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

import rabbitz_rules as rr
from rabbitz_rules.env import env
from tests.env.tables import PLAYABLE, started
from tests.support.playing import ENDLESS, LOOPING, run_python

TABLES = [(name, mode) for name, rules in PLAYABLE.items() for mode in rules.modes]


def play_out(table):
    """Play at random to the end. Gives what `last` then tells each agent."""
    rng, told = random.Random(0), {}
    for agent in table.agent_iter():
        seen, *told[agent] = table.last()
        done = table.terminations[agent] or table.truncations[agent]
        table.step(None if done else rng.choice(np.flatnonzero(seen["action_mask"])))
    return told


@pytest.mark.filterwarnings(
    "error",
    "ignore:Action mask numpy array is all zeros",  # as it must be at the end
    "ignore:Observation (space for each|is not a NumPy)",  # PettingZoo 1.25, of any masked game
)
@pytest.mark.parametrize(("name", "mode"), TABLES)
def test_it_passes_pettingzoos_own_tests(name, mode):
    def make():
        return env(PLAYABLE[name], mode=mode)

    table = make()
    for agent in table.possible_agents:
        table.action_space(agent).seed(0)
    api_test(table, num_cycles=1000)
    seed_test(make, num_cycles=15)


def test_it_renders_what_a_spectator_sees(capsys):
    render_test(env)
    capsys.readouterr()
    assert started(render_mode="ansi").render() == str(rr.Game(seed=1))
    started(render_mode="human")
    assert capsys.readouterr().out == f"{rr.Game(seed=1)}\n"


@pytest.mark.parametrize(("mode", "players"), [("normal", 4), ("solo", 1), ("coop", 2)])
def test_an_episode_is_the_game_of_its_seed_and_ends_with_its_payoffs(mode, players):
    table, game = started(mode=mode, players=players), rr.Game(mode=mode, players=players, seed=1)
    told = play_out(table)
    for move in table.game.moves:
        game.play(move.text, player=move.player)
    assert told == {
        f"player_{player}": [payoff, True, False, {"result": game.result.to_dict()}]
        for player, payoff in enumerate(game.result.payoffs)
    }


def test_deals_differ_from_one_reset_to_the_next_and_follow_from_the_first_seed():
    def seeds(first):
        table = started(seed=first)
        return [table.reset() or table.game.seed for _ in range(3)]

    assert seeds(5) == seeds(np.int64(5))
    assert len({*seeds(5), *seeds(6), *seeds(None), *seeds(None)}) == 12


def test_rules_may_be_a_path(tmp_path):
    (file := tmp_path / "mine.yaml").write_text("extends: base\nlimits: {path_length: 5}")
    assert "super A5" in env(file).action_names and "super A5" not in env("base").action_names


def test_a_game_that_never_ends_is_truncated():
    table = started(rr.parse_rules(ENDLESS), max_moves=20)
    assert list(play_out(table).values()) == [[0, False, True, {}]] * 2
    assert len(table.game.moves) == 20


def test_a_game_may_end_before_any_move():
    house_rules = {"luck": {"abilities": [{"when": "setup", "do": [{"win": "me"}]}]}}
    told = play_out(started(rr.parse_rules({"extends": "base", "house_rules": house_rules})))
    assert sorted(reward for reward, *_ in told.values()) == [0, 1]


@pytest.mark.parametrize("action", [1, -1, 10**9, None, "pass", 0.0, False, [0]])
def test_an_action_that_is_not_legal_is_refused_and_changes_nothing(action):
    table = started()
    with pytest.raises(rr.IllegalMove, match="Choose one that its mask allows"):
        table.step(action)
    assert not table.game.moves
    table.step(np.array(0))
    assert [move.text for move in table.game.moves] == ["pass"]


def test_pettingzoos_wrapper_makes_an_illegal_action_a_loss():
    table = TerminateIllegalWrapper(env(), illegal_reward=-1)
    table.reset(seed=1)
    agent = table.agent_selection
    table.step(table.action_names.index("accept"))
    assert table.rewards[agent] == -1 and all(table.terminations.values())


def test_an_endless_chain_is_reported_and_changes_nothing():
    table = started(rr.parse_rules(LOOPING))
    with pytest.raises(rr.EffectLoop):
        table.step(table.action_names.index("pass"))
    assert not table.game.moves and not any(table.terminations.values())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 9}, "takes 2 to 5 players"),
        ({"mode": "hunt"}, "Did you mean 'hunter'"),
        ({"rules": 3}, "'rules' must come from load_rules"),
        ({"spare": -1}, "'spare' is a whole number from 0 up"),
        ({"max_moves": 2.5}, "'max_moves' is a whole number from 1 up"),
        ({"render_mode": "rgb_array"}, "'ansi', 'human' or None"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(rr.SetupError, match=message):
        env(**options)


def test_it_pickles_for_worker_processes():
    table = started("allotments")
    copy = pickle.loads(pickle.dumps(table))
    assert play_out(copy) == play_out(table)


def test_without_pettingzoo_the_error_names_the_extra():
    script = """
import sys
sys.modules["pettingzoo"] = None
try:
    import rabbitz_rules.env
except ImportError as error:
    print(*error.__notes__)
"""
    assert "its 'env' extra" in run_python(script)
