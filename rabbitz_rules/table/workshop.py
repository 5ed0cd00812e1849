"""The rule file as its designer edits it: the last good rules, its problems and its tests."""

import asyncio
from collections.abc import Callable, Iterable
from pathlib import Path

from ..errors import Problem, RulesError
from ..lab.scenarios.runner import Outcome, run_scenarios
from ..messages import message
from ..rules.art import Unusable, Version, version_of
from ..rules.bundled import bundled
from ..rules.loading import Rules, layers_of, load_rules
from ..rules.models import definitions
from .bell import Bell
from .storage import new_secret

LOOK = 0.3  # seconds between looks at the files
LOOK_WHILE_BROKEN = 0.8

Versions = dict[Path, Version | None]


class Workshop:
    def __init__(self, source: str) -> None:
        """Raises `RulesError` if the file is broken from the start: there is nothing to keep."""
        self.source = source
        self.rules, self._files = _load(source)
        self.edition = new_secret()  # changes with the rules
        self.problems: tuple[Problem, ...] = ()
        self.outcomes: list[Outcome] | None = None  # None while the tests run
        self.bell = Bell()
        self._read = _versions(self._files)
        self._testing: asyncio.Task[None] | None = None

    @property
    def editable(self) -> bool:
        return self.source not in bundled()

    @property
    def caveat(self) -> str | None:
        """What to tell those who start to play, if the rules are not the file's."""
        file = Path(self.source).name
        caveat = message("{file} is broken, so this game uses its last good rules.", file=file)
        return caveat if self.problems else None

    async def follow(self, changed: Callable[[], None]) -> None:
        """Read the file again at each save.

        It looks at the files by name. The system's notices would not do: they cannot be asked for
        in a folder that is missing, and they stop when a folder is replaced. A broken file may lack
        a parent of any name, so it is simply read again.
        """
        self._start_tests()
        while self.editable:
            await asyncio.sleep(LOOK_WHILE_BROKEN if self.problems else LOOK)
            versions = _versions(self._files)
            if versions != self._read or self.problems:
                self._read = versions
                if await self._reload():
                    self.bell.ring()
                    changed()

    async def _reload(self) -> bool:
        """Say whether there is anything new to show."""
        try:
            self.rules, self._files = await asyncio.to_thread(_load, self.source)
        except RulesError as error:
            known, self.problems = self.problems, error.problems
            return self.problems != known
        self.edition, self.problems, self.outcomes = new_secret(), (), None
        self._start_tests()
        return True

    def _start_tests(self) -> None:
        """Tests may be slow, so they run apart, and the cards do not wait for them."""

        async def test(rules: Rules) -> None:
            self.outcomes = await asyncio.to_thread(run_scenarios, rules)
            self.bell.ring()

        if self._testing:
            self._testing.cancel()
        self._testing = asyncio.create_task(test(self.rules))


def _load(source: str) -> tuple[Rules, set[Path]]:
    """The rules, and the files that they are made from, with any art or font that is missing."""
    rules, layers = load_rules(source), layers_of(source)
    files = {Path(layer.document.file).absolute() for layer in layers}
    named = [definition.art for _, _, definition in definitions(rules)]
    named += [layer.file.font for layer in layers]
    beside = {file.parent / name.replace("\\", "/") for file in files for name in named if name}
    return rules, files | beside


def _versions(files: Iterable[Path]) -> Versions:
    found: Versions = {}
    for file in files:
        try:
            found[file] = version_of(file)
        except Unusable:
            found[file] = None
    return found
