"""Spread a plan's games over an executor, with only a few batches in memory at a time."""

import os
import signal
import warnings
from collections.abc import Callable, Generator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import closing
from functools import partial

from ..errors import SetupError
from ..game.options import is_int
from .interrupts import Interrupts
from .trials import Plan, Tally, play_batch

Progress = Callable[[int], object]
Submit = Callable[[range], Tally | Future[Tally]]  # plays a batch here, or sends it away
_BATCH_SECONDS = 0.4
_PATIENCE_SECONDS = 0.1  # between looks for Ctrl-C
_WORKERS_CTRL_C = Interrupts()


class WorkerDied(RuntimeWarning):
    """Why a study that nobody stopped was cut short."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(
    plan: Plan, games: int, jobs: int | None, executor: Executor | None, progress: Progress | None
) -> Tally:
    """Play the games. After Ctrl-C or a worker's death, give the tally so far."""
    for name, value in (("games", games), ("jobs", 1 if jobs is None else jobs)):
        if not is_int(value) or value < 1:
            raise SetupError(f"'{name}' must be at least 1, not {value!r}.")
    pool, total = None, Tally()
    with Interrupts(signal.SIGINT) as ctrl_c:
        if not executor and jobs and min(jobs, games) > 1:
            start = partial(_start_worker, heeds_ctrl_c=bool(ctrl_c.replaced))
            pool = ProcessPoolExecutor(min(jobs, games), initializer=start)

        def submit(numbers: range) -> Tally | Future[Tally]:
            if pool:
                return pool.submit(_play_in_worker, plan, numbers)
            if executor:
                return executor.submit(play_batch, plan, numbers)
            return ctrl_c.allow(play_batch, plan, numbers)

        try:
            with closing(_batches(submit, games, jobs or cores(), ctrl_c)) as parts:
                for part in parts:
                    total = total.merged(part, plan.keep)
                    if progress:
                        progress(total.games + total.failed)
        except KeyboardInterrupt:
            pass
        except BrokenExecutor as error:
            if ctrl_c.came:  # it ends a worker that is still starting
                return total
            if not total.games:
                raise SetupError(f"A worker died: {error}") from error
            warnings.warn(f"A worker died: {error}", WorkerDied, stacklevel=3)
        finally:
            if pool:
                pool.shutdown(cancel_futures=True)
    return total


def _start_worker(heeds_ctrl_c: bool) -> None:
    signal.signal(signal.SIGINT, _WORKERS_CTRL_C if heeds_ctrl_c else signal.SIG_IGN)


def _play_in_worker(plan: Plan, numbers: range) -> Tally:
    """A terminal's Ctrl-C reaches the workers too, so they drop even a bot that is stuck."""
    return _WORKERS_CTRL_C.allow(play_batch, plan, numbers)


def _batches(
    submit: Submit, games: int, width: int, ctrl_c: Interrupts
) -> Generator[Tally, None, None]:
    start, size = 0, 1
    pending: set[Future[Tally]] = set()
    try:
        while start < games or pending:
            ctrl_c.check()
            if start < games and len(pending) < 2 * width:
                numbers = range(start, start + min(size, (games - start) // (2 * width) + 1))
                start = numbers.stop
                if not isinstance(batch := submit(numbers), Tally):
                    pending.add(batch)
                    continue
                parts = [batch]
            else:
                done, pending = wait(pending, _PATIENCE_SECONDS, FIRST_COMPLETED)
                parts = [future.result() for future in done]
            for part in parts:
                pace = (part.games + part.failed) / max(part.seconds, 1e-3)
                size = max(1, int(pace * _BATCH_SECONDS))
                yield part
    except BrokenExecutor:
        pending.clear()  # Python 3.11 hangs if a future is cancelled while its pool breaks
        raise
    finally:
        for future in pending:
            future.cancel()
