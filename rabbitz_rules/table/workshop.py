"""The rule file as its designer edits it: the last good rules, its problems and its tests."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from watchfiles import awatch

from ..errors import Problem, RulesError
from ..lab.scenarios.runner import Outcome, run_scenarios
from ..rules.bundled import bundled
from ..rules.loading import Rules, layers_of, load_rules
from ..rules.models import definitions
from .bell import Bell


class Workshop:
    def __init__(self, source: str) -> None:
        """Raises `RulesError` if the file is broken from the start: there is nothing to keep."""
        self.source = source
        self.rules, self._files = _load(source)
        self.problems: tuple[Problem, ...] = ()
        self.outcomes: list[Outcome] | None = None  # None while the tests run
        self.bell = Bell()
        self._testing: asyncio.Task[None] | None = None

    @property
    def editable(self) -> bool:
        return self.source not in bundled()

    async def follow(self, reloaded: Callable[[], None], stop: asyncio.Event) -> None:
        """Read the file again at each save, until told to stop."""
        self._start_tests()
        try:
            while self.editable and not stop.is_set():
                await self._watch(self._folders(), reloaded, stop)
        except OSError as error:
            message = f"The file is no longer followed, so restart the table: {error}"
            self.problems += (Problem(self.source, 1, 1, message),)
            self.bell.ring()

    async def _watch(
        self, folders: set[Path], reloaded: Callable[[], None], stop: asyncio.Event
    ) -> None:
        """Editors save by replacing a file, so watch folders, for as long as they stay the same."""
        async for _ in awatch(
            *folders,
            watch_filter=lambda _, changed: self._matters(Path(changed)),
            debounce=200,
            recursive=False,
            stop_event=stop,
        ):
            await self._reload()
            reloaded()
            if self._folders() != folders:
                return

    async def _reload(self) -> None:
        try:
            self.rules, self._files = await asyncio.to_thread(_load, self.source)
        except RulesError as error:
            self.problems = error.problems
            self._files |= {Path(problem.file).resolve() for problem in self.problems}
        else:
            self.problems, self.outcomes = (), None
            self._start_tests()
        self.bell.ring()

    def _start_tests(self) -> None:
        """Tests may be slow, so they run apart, and the cards do not wait for them."""

        async def test(rules: Rules) -> None:
            self.outcomes = await asyncio.to_thread(run_scenarios, rules)
            self.bell.ring()

        if self._testing:
            self._testing.cancel()
        self._testing = asyncio.create_task(test(self.rules))

    def _folders(self) -> set[Path]:
        return {file.parent for file in self._files if file.parent.is_dir()}

    def _matters(self, changed: Path) -> bool:
        wanted = any(changed in (file, file.parent) for file in self._files)
        return wanted or changed.suffix.lower() in (".yaml", ".yml")  # perhaps a missing parent


def _load(source: str) -> tuple[Rules, set[Path]]:
    """The rules, and the files that they are made from, with any art that is still missing."""
    rules = load_rules(source)
    files = {Path(layer.document.file).resolve() for layer in layers_of(source)}
    pictures = {definition.art for _, _, definition in definitions(rules) if definition.art}
    return rules, files | {file.parent / picture for file in files for picture in pictures}
