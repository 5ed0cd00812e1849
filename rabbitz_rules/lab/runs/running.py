"""Spread a plan's games over an executor, with only a few batches in memory at a time."""

import multiprocessing
import os
import signal
import sys
import warnings
from collections.abc import Callable, Generator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import closing
from functools import partial
from math import inf
from numbers import Real
from time import monotonic
from typing import NamedTuple

from ...errors import SetupError
from .cluster import Cluster
from .interrupts import Interrupts
from .schedule import Plan, whole
from .trials import Tally, play_batch

Progress = Callable[[int], object]
Submit = Callable[[range], Tally | Future[Tally]]  # plays a batch here, or sends it away
USUAL_GAMES = 1000
_BATCH_SECONDS = 0.4
_PATIENCE_SECONDS = 0.1  # between looks for Ctrl-C
_MOST_ON_WINDOWS = 61  # processes, since it can wait on no more
_WORKERS_CTRL_C = Interrupts()
_GUARD = (
    "A worker died before it had played a game. Each worker imports your script, so see that the"
    ' script starts its study under `if __name__ == "__main__":`.'
)


class WorkerDied(RuntimeWarning):
    """Why a study that nobody stopped was cut short."""


class Budget(NamedTuple):
    """A study ends at whichever of these it reaches first."""

    games: int
    seconds: float


def budget(games: int | None, minutes: float | None) -> Budget:
    if minutes is None:
        return Budget(USUAL_GAMES if games is None else whole("games", games, 1), inf)
    if isinstance(minutes, bool) or not (isinstance(minutes, Real) and 0 < float(minutes) < inf):
        raise SetupError(f"'minutes' must be a number above 0, not {minutes!r:.60}.")
    return Budget(sys.maxsize if games is None else whole("games", games, 1), 60 * float(minutes))


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(
    plan: Plan,
    limit: Budget,
    jobs: int | None,
    executor: Executor | None,
    progress: Progress | None,
) -> Tally:
    """Play the games. After Ctrl-C or the loss of the workers, give the tally so far."""
    jobs = (cores() if executor else 1) if jobs is None else whole("jobs", jobs, 1)
    if not (progress is None or callable(progress)):
        raise SetupError(f"'progress' is a function of the games played, not {progress!r:.60}.")
    pool, total = None, Tally()
    with Interrupts(signal.SIGINT) as ctrl_c:
        if not executor and min(jobs, limit.games) > 1:
            pool = _pool(min(jobs, limit.games), heeds_ctrl_c=bool(ctrl_c.replaced))

        def submit(numbers: range) -> Tally | Future[Tally]:
            if pool:
                return pool.submit(_play_in_worker, plan, numbers)
            if not executor:
                return ctrl_c.allow(play_batch, plan, numbers)
            try:
                return executor.submit(play_batch, plan, numbers)
            except Exception as error:  # each kind of executor has its own
                check()
                raise _breakdown(error) from error

        def check() -> None:
            if isinstance(executor, Cluster):
                executor.check()

        try:
            with closing(_batches(submit, limit, jobs, ctrl_c, check)) as parts:
                for part in parts:
                    total.add(part, plan.keep)
                    if progress:
                        progress(total.deals)
        except KeyboardInterrupt:
            total.interrupted = total.deals < limit.games
        except BrokenExecutor as error:
            total.interrupted = True
            if ctrl_c.came:  # it ends a worker that is still starting
                return total
            cause = str(error) if type(error) is BrokenExecutor else f"A worker died: {error}"
            if not total.deals:
                if pool and multiprocessing.get_start_method() != "fork":
                    cause = _GUARD
                raise SetupError(cause) from None
            warnings.warn(cause, WorkerDied, stacklevel=3)
        finally:
            if pool:
                pool.shutdown(cancel_futures=True)
    return total


def _pool(size: int, heeds_ctrl_c: bool) -> ProcessPoolExecutor:
    if getattr(multiprocessing.current_process(), "_inheriting", False):
        # This is a new worker, importing a script that has no guard. Its parent will say so, once.
        raise SystemExit(1)
    size = min(size, _MOST_ON_WINDOWS) if sys.platform == "win32" else size
    return ProcessPoolExecutor(size, initializer=partial(_start_worker, heeds_ctrl_c))


def _start_worker(heeds_ctrl_c: bool) -> None:
    signal.signal(signal.SIGINT, _WORKERS_CTRL_C if heeds_ctrl_c else signal.SIG_IGN)


def _play_in_worker(plan: Plan, numbers: range) -> Tally:
    """A terminal's Ctrl-C reaches the workers too, so they drop even a bot that is stuck."""
    return _WORKERS_CTRL_C.allow(play_batch, plan, numbers)


def _batches(
    submit: Submit, limit: Budget, width: int, ctrl_c: Interrupts, check: Callable[[], None]
) -> Generator[Tally, None, None]:
    """Batches as they finish. When time is up, those under way finish too, and leave no gap."""
    start, size, games, deadline = 0, 1, limit.games, monotonic() + limit.seconds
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
                parts, lost = [batch], []
            else:
                done, pending = wait(pending, _PATIENCE_SECONDS, FIRST_COMPLETED)
                lost = [future for future in done if future.cancelled() or future.exception()]
                parts = [future.result() for future in done.difference(lost)]
            for part in parts:
                size = max(1, int(_BATCH_SECONDS * part.deals / max(part.seconds, 1e-3)))
                yield part
            if lost or not parts:
                check()
            if lost:
                raise _breakdown(CancelledError() if lost[0].cancelled() else lost[0].exception())
            if monotonic() > deadline:
                games = start
    except BrokenExecutor:
        pending.clear()  # Python 3.11 hangs if a future is cancelled while its pool breaks
        raise
    finally:
        for future in pending:
            future.cancel()


def _breakdown(error: BaseException | None) -> BaseException:
    """An executor's own error as a `BrokenExecutor`. A bot's errors never get this far."""
    if isinstance(error, BrokenExecutor | KeyboardInterrupt):
        return error
    if isinstance(error, CancelledError):
        return BrokenExecutor("The executor cancelled its games, as when a scheduler stops.")
    return BrokenExecutor(f"A worker died, or cannot be reached: {type(error).__name__}: {error}")
