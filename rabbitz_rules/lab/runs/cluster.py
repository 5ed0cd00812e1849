"""A Dask cluster as an executor that can say why it has stopped working."""

import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from functools import cache
from importlib import import_module
from time import monotonic
from typing import Any

from ...errors import SetupError

PATIENCE_SECONDS = 20  # for a worker to join, or to come back


class Cluster(Executor):
    """Needs the `cluster` extra. `tell` gets a line, once, if the study has to wait."""

    def __init__(self, address: str, tell: Callable[[str], object]) -> None:
        try:
            distributed = import_module("distributed")
        except ImportError:
            raise SetupError("--scheduler needs Dask. Install the 'cluster' extra.") from None
        for logger in ("distributed", "distributed.client"):  # they log tracebacks of their own
            logging.getLogger(logger).setLevel(logging.CRITICAL)
        try:
            self._client = distributed.Client(address, timeout=10)
        except (OSError, ValueError) as error:
            raise SetupError(f"No Dask scheduler answers at {address}: {error}") from None
        self._name, self._tell = f"The Dask scheduler at {address}", cache(tell)
        self._executor: Executor = self._client.get_executor(pure=False)
        self._empty_since: float | None = None

    def threads(self) -> int:
        """How many batches its workers can play at once."""
        try:
            if self._client.status == "running":
                return int(sum(self._client.nthreads().values()))
        except OSError:
            pass
        raise BrokenExecutor(f"{self._name} has stopped.")

    def check(self) -> None:
        """Raise `BrokenExecutor` if there is no use in waiting any longer."""
        if self.threads():
            self._empty_since = None
        elif self._empty_since is None:
            self._empty_since = monotonic()
            self._tell(f"{self._name} has no workers. Waiting {PATIENCE_SECONDS} seconds for one.")
        elif monotonic() - self._empty_since > PATIENCE_SECONDS:
            raise BrokenExecutor(f"{self._name} has no workers.")

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        return self._executor.submit(fn, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._client.close()
