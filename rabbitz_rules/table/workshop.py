"""The rule file as its designer edits it: the last good rules, its problems and its tests."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from watchfiles import awatch

from ..errors import Problem, RulesError
from ..lab.scenarios import Outcome, run_scenarios
from ..rules.bundled import bundled
from ..rules.loading import layers_of, load_rules
from ..rules.models import Rules
from .bell import Bell

# A file of these kinds may be a parent or a picture that the rules name and do not find yet.
_SUFFIXES = {".yaml", ".yml", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg"}


class Workshop:
    def __init__(self, source: str) -> None:
        """Raises `RulesError` if the file is broken from the start: there is nothing to keep."""
        self.source = source
        self.rules, self._files = _load(source)
        self.problems: tuple[Problem, ...] = ()
        self.outcomes: list[Outcome] | None = None  # None while the tests run
        self.bell = Bell()

    @property
    def editable(self) -> bool:
        return self.source not in bundled()

    async def follow(self, reloaded: Callable[[], None], stop: asyncio.Event) -> None:
        """Read the file again at each save, until told to stop."""
        testing = asyncio.create_task(self._test())
        while self.editable and not stop.is_set():
            folders = self._folders()
            # Editors save by replacing a file, so it is the folders that are watched.
            async for _ in awatch(
                *folders,
                watch_filter=lambda _, changed: self._matters(Path(changed)),
                debounce=200,
                recursive=False,
                stop_event=stop,
            ):
                if await self._reload():
                    testing.cancel()
                    testing = asyncio.create_task(self._test())
                reloaded()
                if self._folders() != folders:
                    break
        await testing

    async def _reload(self) -> bool:
        try:
            self.rules, self._files = await asyncio.to_thread(_load, self.source)
            self.problems, self.outcomes = (), None
        except RulesError as error:
            self.problems = error.problems
            self._files |= {Path(problem.file).resolve() for problem in self.problems}
        self.bell.ring()
        return not self.problems

    async def _test(self) -> None:
        self.outcomes = await asyncio.to_thread(run_scenarios, self.rules)
        self.bell.ring()

    def _folders(self) -> set[Path]:
        return {file.parent for file in self._files if file.parent.is_dir()}

    def _matters(self, changed: Path) -> bool:
        return changed in self._files or changed.suffix.lower() in _SUFFIXES


def _load(source: str) -> tuple[Rules, set[Path]]:
    """The rules, and the files that they are made from."""
    rules = load_rules(source)
    return rules, {Path(layer.document.file).resolve() for layer in layers_of(source)}
