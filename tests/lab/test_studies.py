import json
import multiprocessing
import random
import signal
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from signal import SIGINT
from statistics import stdev

import pytest

import rabbitz_rules as rr
from rabbitz_rules import lab
from rabbitz_rules.lab import statistics
from tests.support.playing import ENDLESS, LOOPING, ROOT

BASE = rr.load_rules()
PLANTED = ROOT / "tests/support/planted"


def test_the_result_is_the_same_however_the_work_is_split():
    def study(**how):
        return lab.simulate(rr.load_rules("tool-shed"), games=40, players=3, bot="random", **how)

    with ThreadPoolExecutor(3) as threads:
        assert study() == study(jobs=2) == study(executor=threads) != study(seed=1)


def test_figures_add_up_and_lie_in_their_intervals():
    study = lab.simulate(games=50, players=3, bot="random")
    for group, measure in (("order", "wins"), ("scores", "share")):
        shares = [f.value for f in study.figures if (f.group, f.measure) == (group, measure)]
        assert sum(shares) == pytest.approx(1, abs=1e-3)
    assert all(f.low <= f.value <= f.high for f in study.figures)
    assert {f.games for f in study.figures if f.group == "robots"} == {30}
    assert study.figure("rabbits", "immortal", "eliminated").value == 0
    assert study.figure("rabbits", "immortal", "orchard").value == 1
    assert study.figure("rabbits", "leader", "used").value == 1
    assert study.never_used == ()


def test_a_share_of_orchards_counts_games():
    """Three Orchards that always score alike tell no more than one."""
    noted = statistics.ZERO
    for _ in range(20):
        noted = statistics.added(noted, statistics.sums_of(0, 0, 3, 0))
    interval = statistics.rate_interval(statistics.out_of(noted, 1, 100, 3), 0)
    assert interval == pytest.approx(statistics.wilson(0.2, 99))


def test_a_solo_study_has_bands():
    study = lab.simulate(mode="solo", games=10, bot="random")
    bands = [f.subject for f in study.figures if f.group == "bands"]
    assert bands == ["legend", "victory", "damaged", "destroyed"]


def test_a_card_that_was_never_used_is_named():
    study = lab.simulate(rr.load_rules("tool-shed"), mode="solo", games=30, bot="random")
    assert study.never_used == ("Ransom Note",)


def test_a_looping_game_comes_with_a_save_that_reproduces_it():
    rare = LOOPING.replace(
        "when: after_pass,", "when: after_charge, only_if: {count: burrow, at_most: 2},"
    )
    rare = rare.replace(
        "zone: discard,",
        "zone: discard, only_if: {count: burrow, at_most: 2}, card: {is: mega_queen},",
    )
    rare = rare.replace(
        "zone: my_orchard,",
        "zone: my_orchard, only_if: {count: burrow, at_most: 2}, card: {is: mega_queen},",
    )
    study = lab.simulate(rr.parse_rules(rare), games=30, bot="random", keep=2)
    assert (
        study.games + study.failed == 30 and study.games > study.failed >= len(study.failures) == 2
    )
    for failure in study.failures:
        with pytest.raises(rr.EffectLoop):
            rr.Game.from_json(failure.save).play(failure.move)


def test_a_game_that_never_ends_is_cut_off_and_saved():
    (failure,) = lab.simulate(rr.parse_rules(ENDLESS), games=1, bot="random").failures
    assert failure.kind == "unfinished" and not rr.Game.from_json(failure.save).over


class Faulty:
    def choose(self, seat):
        return "dance"


def test_a_faulty_bot_is_reported():
    study = lab.simulate(games=2, bot="tests.lab.test_studies:Faulty")
    assert [(failure.kind, failure.move) for failure in study.failures] == [("bot", "dance")] * 2


def test_ctrl_c_keeps_the_results_so_far():
    def impatient(done):
        if done >= 3:
            raise KeyboardInterrupt

    study = lab.simulate(games=100_000, bot="random", progress=impatient)
    assert study.interrupted
    assert study.figures == lab.simulate(games=study.games, bot="random").figures


def test_a_study_leaves_a_programs_own_signal_handling_as_it_was():
    def study():
        return lab.simulate(games=3, bot="random", progress=lambda _: signal.raise_signal(SIGINT))

    heard = []
    assert study().interrupted and signal.getsignal(SIGINT) is signal.default_int_handler
    signal.signal(SIGINT, lambda *_: heard.append(True))
    assert not study().interrupted and heard


def test_ctrl_c_still_reaches_a_callers_workers_that_a_study_forked():
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
        lab.simulate(games=1, bot="random", executor=pool)
        assert isinstance(pool.submit(signal.raise_signal, SIGINT).exception(), KeyboardInterrupt)


def test_a_worker_that_ctrl_c_ends_is_not_called_dead():
    class Starting(Executor):
        def submit(self, *_):
            signal.raise_signal(SIGINT)
            raise BrokenExecutor

    assert lab.simulate(games=3, executor=Starting()).interrupted


def test_a_study_runs_outside_the_main_thread():
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(lab.simulate, games=3, bot="random").result().games == 3


@pytest.mark.parametrize(
    "options",
    [
        {"games": 0},
        {"jobs": 0},
        {"players": 9},
        {"bot": "clever"},
        {"players": 3, "bot": ["random", "greedy"]},
    ],
)
def test_a_study_that_cannot_run_is_refused_at_once(options):
    with pytest.raises(rr.SetupError):
        lab.simulate(**options)


def test_equal_rules_on_the_same_seeds_do_not_differ_at_all():
    result = lab.compare(BASE, BASE, games=60, bot="random")
    assert len(result.changes) > 50
    assert {(change.difference, change.real) for change in result.changes} == {(0, False)}


def test_equal_rules_on_other_seeds_are_seldom_called_different():
    results = [
        lab.compare(BASE, BASE, games=60, bot="random", seed=n, seed_b=n + 100) for n in range(20)
    ]
    assert sum(any(change.real for change in result.changes) for result in results) <= 3
    assert all(any(change.difference for change in result.changes) for result in results)


def found(result):
    return {(c.after.subject, c.after.measure): c.difference for c in result.changes if c.real}


def test_a_planted_pilot_is_found():
    changes = found(lab.compare(BASE, rr.load_rules(PLANTED / "pilot.yaml"), games=200))
    assert changes["onion", "wins"] > 0.15


def test_a_planted_new_weapon_is_found():
    result = lab.compare(BASE, rr.load_rules(PLANTED / "weapon.yaml"), games=600)
    assert found(result)["purge", "user_lead"] > 1
    assert {c.after.subject for c in result.changes if c.card == "new"} == {"purge"}


def test_a_renamed_card_is_not_called_a_change():
    renamed = rr.parse_rules(json.dumps(BASE.to_dict()).replace("portal", "porthole"))
    result = lab.compare(BASE, renamed, games=1000, bot="random")
    assert not found(result) and any(change.card == "new" for change in result.changes)


def test_failures_are_laid_at_the_right_door():
    result = lab.compare(BASE, rr.parse_rules(LOOPING), games=3, bot="random")
    assert (result.a.failed, result.b.failed) == (0, 3)
    assert result.verdict.startswith("3 of 3 deals did not finish")


def test_too_few_games_compare_nothing():
    assert "fewer than 30" in lab.compare(BASE, BASE, games=5, bot="random").verdict


def summed(rows):
    total = statistics.ZERO
    for row in rows:
        total = statistics.added(total, statistics.sums_of(*row))
    return total


def test_intervals_match_the_textbook():
    assert statistics.wilson(0.3, 100) == pytest.approx((0.2189, 0.3958), abs=1e-4)
    values = [3, 9, 4, 4, 7, 1, 8, 2, 6, 6]
    margin = 2.262 * stdev(values) / 10**0.5
    interval = statistics.mean_interval(summed((v, 1, 0, 0) for v in values), 0)
    assert interval == pytest.approx((5 - margin, 5 + margin), rel=1e-3)
    assert statistics.holm([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])


def test_a_rates_interval_allows_for_copies_that_share_a_game():
    rng, covered = random.Random(1), 0
    for _ in range(400):
        rows = [(4 * (rng.random() < 0.3), 4, 0, 0) for _ in range(100)]
        low, high = statistics.rate_interval(summed(rows), 0)
        covered += low <= 0.3 <= high
    assert 370 <= covered <= 392
