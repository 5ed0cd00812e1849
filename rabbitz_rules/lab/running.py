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

from ..errors import SetupError
from ..game.options import is_int
from .trials import Plan, Tally, play_batch

Progress = Callable[[int], object]
_BATCH_SECONDS = 0.4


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
    pool = None
    if not executor and jobs and min(jobs, games) > 1:
        pool = ProcessPoolExecutor(min(jobs, games), initializer=_ignore_ctrl_c)
    total = Tally()
    try:
        with closing(_batches(plan, games, executor or pool, jobs or cores())) as parts:
            for part in parts:
                total = total.merged(part, plan.keep)
                if progress:
                    progress(total.games + total.failed)
    except KeyboardInterrupt:
        pass
    except BrokenExecutor as error:
        if not total.games:
            raise SetupError(f"A worker died: {error}") from error
        warnings.warn(f"A worker died: {error}", WorkerDied, stacklevel=3)
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)
    return total


def _ignore_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _batches(
    plan: Plan, games: int, executor: Executor | None, width: int
) -> Generator[Tally, None, None]:
    start, size = 0, 1
    pending: set[Future[Tally]] = set()
    try:
        while start < games or pending:
            if start < games and len(pending) < 2 * width:
                numbers = range(start, start + min(size, (games - start) // (2 * width) + 1))
                start = numbers.stop
                if executor:
                    pending.add(executor.submit(play_batch, plan, numbers))
                    continue
                parts = [play_batch(plan, numbers)]
            else:
                done, pending = wait(pending, return_when=FIRST_COMPLETED)
                parts = [future.result() for future in done]
            for part in parts:
                pace = (part.games + part.failed) / max(part.seconds, 1e-3)
                size = max(1, int(pace * _BATCH_SECONDS))
                yield part
    finally:
        for future in pending:
            future.cancel()
