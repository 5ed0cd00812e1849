"""Spread work over an executor, with only a few pieces under way at a time."""

import multiprocessing
import os
import signal
import sys
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from ...errors import SetupError
from .cluster import Cluster
from .interrupts import Interrupts

T = TypeVar("T")
_PATIENCE_SECONDS = 0.1  # between looks for Ctrl-C
_MOST_ON_WINDOWS = 61  # processes, since it can wait on no more
_WORKERS_CTRL_C = Interrupts()
_GUARD = (
    "A worker died before it had played a game. Each worker imports your script, so see that the"
    ' script starts its study under `if __name__ == "__main__":`.'
)


class WorkerDied(RuntimeWarning):
    """Why a study that nobody stopped was cut short."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """This process, a pool of its own, or the caller's executor. Get one from `hired`."""

    def __init__(self, count: int, executor: Executor | None, ctrl_c: Interrupts) -> None:
        self.count, self._executor, self._ctrl_c = count, executor, ctrl_c
        self.pool = _pool(count, bool(ctrl_c.replaced)) if count > 1 and not executor else None
        self.have_worked = False

    def results(self, pieces: Iterable[Callable[[], T]]) -> Generator[T, None, None]:
        """What each piece of work gives, as they finish. A piece is taken when there is room."""
        waiting, pending = iter(pieces), set[Future[T]]()
        try:
            while True:
                self._ctrl_c.check()
                piece = next(waiting, None) if len(pending) < 2 * self.count else None
                if piece and not (self.pool or self._executor):
                    yield self._ctrl_c.allow(piece)
                elif piece:
                    pending.add(self._submit(piece))
                elif pending:
                    done, pending = wait(pending, _PATIENCE_SECONDS, FIRST_COMPLETED)
                    yield from self._collect(done)
                else:
                    return
        except BrokenExecutor:
            pending.clear()  # Python 3.11 hangs if a future is cancelled while its pool breaks
            raise
        finally:
            for future in pending:
                future.cancel()

    def _submit(self, piece: Callable[[], T]) -> Future[T]:
        if self.pool:
            return self.pool.submit(_work_in_worker, piece)
        assert self._executor
        try:
            return self._executor.submit(piece)
        except Exception as error:  # each kind of executor has its own
            self._check()
            raise _breakdown(error) from error

    def _collect(self, done: set[Future[T]]) -> Iterator[T]:
        lost = [future for future in done if future.cancelled() or future.exception()]
        for future in done.difference(lost):
            self.have_worked = True
            yield future.result()
        if lost or not done:
            self._check()
        if lost:
            raise _breakdown(CancelledError() if lost[0].cancelled() else lost[0].exception())

    def _check(self) -> None:
        if isinstance(self._executor, Cluster):
            self._executor.check()


@contextmanager
def hired(count: int, executor: Executor | None) -> Iterator[Workers]:
    """Ctrl-C or the loss of the workers ends the block, and the program goes on after it."""
    with Interrupts(signal.SIGINT) as ctrl_c:
        workers = Workers(count, executor, ctrl_c)
        try:
            yield workers
        except KeyboardInterrupt:
            pass
        except BrokenExecutor as error:
            if ctrl_c.came:  # it ends a worker that is still starting
                return
            cause = str(error) if type(error) is BrokenExecutor else f"A worker died: {error}"
            if not workers.have_worked:
                spawned = workers.pool and multiprocessing.get_start_method() != "fork"
                raise SetupError(_GUARD if spawned else cause) from None
            warnings.warn(cause, WorkerDied, stacklevel=6)  # where the study was asked for
        finally:
            if workers.pool:
                workers.pool.shutdown(cancel_futures=True)


def _pool(size: int, heeds_ctrl_c: bool) -> ProcessPoolExecutor:
    if getattr(multiprocessing.current_process(), "_inheriting", False):
        # This is a new worker, importing a script that has no guard. Its parent will say so, once.
        raise SystemExit(1)
    size = min(size, _MOST_ON_WINDOWS) if sys.platform == "win32" else size
    return ProcessPoolExecutor(size, initializer=partial(_start_worker, heeds_ctrl_c))


def _start_worker(heeds_ctrl_c: bool) -> None:
    signal.signal(signal.SIGINT, _WORKERS_CTRL_C if heeds_ctrl_c else signal.SIG_IGN)


def _work_in_worker(piece: Callable[[], T]) -> T:
    """A terminal's Ctrl-C reaches the workers too, so they drop even a bot that is stuck."""
    return _WORKERS_CTRL_C.allow(piece)


def _breakdown(error: BaseException | None) -> BaseException:
    """An executor's own error as a `BrokenExecutor`. A bot's errors never get this far."""
    if isinstance(error, BrokenExecutor | KeyboardInterrupt):
        return error
    if isinstance(error, CancelledError):
        return BrokenExecutor("The executor cancelled its games, as when a scheduler stops.")
    return BrokenExecutor(f"A worker died, or cannot be reached: {type(error).__name__}: {error}")
