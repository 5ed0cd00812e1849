import multiprocessing
import os
import signal
import subprocess
import sys
from concurrent.futures import (
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)
from itertools import count
from signal import SIGINT
from types import SimpleNamespace

import pytest

from rabbitz_rules import lab
from rabbitz_rules.lab.runs import cluster, running, workers
from tests.support.planted.known import KNOWN
from tests.support.playing import ROOT

STUDIES = {
    "simulate": lambda **how: lab.simulate(KNOWN, **how),
    "compare": lambda **how: lab.compare(KNOWN, KNOWN, seed_b=9, **how),
    "rank": lambda **how: lab.rank(KNOWN, **how),
    "sweep": lambda **how: lab.sweep(KNOWN, "weapons.medal.copies", [1, 3], **how),
}


@pytest.mark.parametrize("study", STUDIES.values(), ids=STUDIES)
def test_the_result_is_the_same_however_the_work_is_split(study):
    def results(**how):
        result = study(games=30, players=3, bot="random", **how)
        return result, result.rows

    with ThreadPoolExecutor(3) as threads:
        assert results() == results(jobs=2) == results(executor=threads) != results(seed=1)


@pytest.mark.parametrize("study", STUDIES.values(), ids=STUDIES)
def test_a_budget_of_minutes_gives_the_first_games_without_a_gap(study, monkeypatch):
    monkeypatch.setattr(running, "monotonic", count(step=20).__next__)
    monkeypatch.setattr(running, "_BATCH_SECONDS", 0)
    with ThreadPoolExecutor(2) as threads:
        timed = study(minutes=1, bot="random", executor=threads, jobs=2)
    assert timed == study(games=timed.rows[-1]["game"] + 1, bot="random")


def test_a_study_stops_at_its_games_though_minutes_are_left():
    assert lab.simulate(KNOWN, games=3, minutes=60, bot="random").games == 3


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


@pytest.mark.parametrize("fate", [Future.cancel, lambda f: f.set_exception(OSError("gone"))])
def test_games_that_an_executor_loses_cost_only_themselves(fate):
    class Failing(Executor):
        calls = count()

        def submit(self, work, *arguments):
            future = Future()
            if next(self.calls) < 3:
                future.set_result(work(*arguments))
            elif fate(future):
                future.set_running_or_notify_cancel()
            return future

    with pytest.warns(workers.WorkerDied, match="cancelled|gone"):
        study = lab.simulate(KNOWN, games=50, bot="random", executor=Failing(), jobs=2)
    assert study.interrupted and study.games == 3


def test_a_script_without_a_guard_is_told_so(tmp_path):
    (script := tmp_path / "study.py").write_text(
        "import multiprocessing\n"
        "from rabbitz_rules import lab\n"
        "multiprocessing.set_start_method('spawn', force=True)\n"
        "lab.simulate(games=4, jobs=2)\n"
    )
    env = {**os.environ, "PYTHONPATH": str(ROOT)}
    told = subprocess.run([sys.executable, script], env=env, capture_output=True, text=True).stderr
    assert told.count("Traceback") == 1 and '__name__ == "__main__"' in told.splitlines()[-1]


def test_windows_is_asked_for_no_more_processes_than_it_allows(monkeypatch):
    sizes = []

    def pool(size, initializer):
        sizes.append(size)
        return ThreadPoolExecutor(1)

    monkeypatch.setattr(workers, "ProcessPoolExecutor", pool)
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
    assert lab.simulate(KNOWN, games=64, bot="random", jobs=128).games == 64 and sizes == [61]


@pytest.fixture
def dask():
    from distributed import LocalCluster

    options = {
        "host": "127.0.0.1",
        "protocol": "tcp",
        "dashboard_address": None,
        "processes": False,
    }
    with LocalCluster(n_workers=0, scheduler_kwargs={"dashboard": False}, **options) as local:
        yield local


def test_a_cluster_without_workers_is_named(dask, rabbitz, monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 0)
    code, printed = rabbitz("rank", f"--scheduler={dask.scheduler_address}")
    assert code == 1 and "Waiting" in printed and printed.strip().endswith("has no workers.")


def test_a_scheduler_that_stops_leaves_the_results_so_far(dask):
    def stop(played):
        if played >= 3 and dask.workers:
            dask.close()

    dask.scale(1)
    with (
        cluster.Cluster(dask.scheduler_address, print) as executor,
        pytest.warns(workers.WorkerDied, match="scheduler"),
    ):
        study = lab.rank(KNOWN, minutes=5, bot="random", executor=executor, jobs=1, progress=stop)
    assert study.interrupted and study.games >= 3
