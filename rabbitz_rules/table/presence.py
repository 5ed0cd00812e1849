"""Whose page is following the game."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

GRACE = 15.0  # seconds without a request, which is longer than a reload or a replay takes


class Presence:
    """A link is here while one of its requests is open, and for a short while after."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self.here: set[str] = set()
        self._changed = changed
        self._open: Counter[str] = Counter()
        self._leaving: dict[str, asyncio.TimerHandle] = {}

    @contextmanager
    def visit(self, link: str) -> Iterator[None]:
        if timer := self._leaving.pop(link, None):
            timer.cancel()
        if link not in self.here:
            self.here.add(link)
            self._changed()
        self._open[link] += 1
        try:
            yield
        finally:
            self._open[link] -= 1
            if not self._open[link]:
                self._leaving[link] = asyncio.get_running_loop().call_later(GRACE, self._left, link)

    def _left(self, link: str) -> None:
        self.here.discard(link)
        self._changed()
