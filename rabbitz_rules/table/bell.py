"""How pages learn of a change: their request waits until a bell rings."""

import asyncio
import secrets
from contextlib import suppress

PATIENCE = 20  # seconds, after which a page gets its answer all the same and asks again


class Bell:
    def __init__(self) -> None:
        self.version = secrets.token_hex(4)  # random, so that a restart counts as a change
        self._rung = asyncio.Event()

    def ring(self) -> None:
        self._rung.set()
        self.version, self._rung = secrets.token_hex(4), asyncio.Event()

    async def wait(self, seen: str | None) -> None:
        """Wait for the next change, unless there has been one since the version `seen`."""
        if seen == self.version:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._rung.wait(), PATIENCE)
