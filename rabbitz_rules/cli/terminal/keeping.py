"""Keep a game and its achievements on disk, whatever becomes of the disk or the terminal."""

import os
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path

from rich.console import Console

from ...errors import RabbitzError, message_of, printable
from ...game.game import Game
from ...game.wording.language import ENGLISH, Teller
from ..common import held, unused, write

Ask = Callable[[str], str]  # shows a prompt, and gives what is typed
_IN_ENGLISH = Teller(ENGLISH)


@dataclass
class SaveFile:
    """Where a game is saved, and whether that file holds all its moves."""

    out: Console
    path: Path | None = None  # once it is settled
    teller: Teller = _IN_ENGLISH
    current: bool = True
    _failing: bool = False
    _lock: ExitStack = field(default_factory=ExitStack)

    def hold(self, path: Path) -> None:
        """Keep other processes from this file, and let go of any earlier one."""
        lock = ExitStack()
        lock.enter_context(held(path))
        self.close()
        self._lock = lock

    def close(self) -> None:
        self._lock.close()

    def update(self, game: Game) -> None:
        """Bring the file up to date, if there is one. A failure is told once, and play goes on."""
        if not self.path or self.current:
            return
        try:
            self.save(game)
        except RabbitzError as error:
            if not self._failing:
                advice = self.teller.tell(
                    "The game goes on unsaved. 'save FILE' keeps it somewhere else."
                )
                self.out.print(
                    printable(self.teller.retell(message_of(error), advice)), style="red"
                )
            self._failing = True

    def save(self, game: Game, path: Path | None = None) -> None:
        """Save to a new file, or to the usual one. Raises `RabbitzError`."""
        path = path or self.path or unused(Path(), "rabbitz-save", ".json")
        with held(path):
            write(path, game.to_json(), replace=path == self.path)
            self.hold(path)
        self.path, self.current, self._failing = path, True, False

    def announce(self, game: Game) -> None:
        command = "replay" if game.over else "play --resume"
        path = f'"{self.path}"' if " " in str(self.path) else self.path
        flag = "" if self.teller.language.is_english else f" --lang {self.teller.language.code}"
        line = self.teller.tell(
            "Saved. Watch it with: {command}" if game.over else "Saved. Go on with: {command}",
            command=f"rabbitz {command} {path}{flag}",
        )
        self.out.print(printable(f"\n{line}"), soft_wrap=True)


def typed_path(typed: str) -> Path | None:
    """A file's name as a person types or pastes it, or None for no name."""
    name = printable(typed.strip().strip("\"'"))
    return Path(os.path.expanduser(name)) if name else None


def insist(file: SaveFile, keep: Callable[[Path | None], None], name: str, ask: Ask | None) -> None:
    """Call `keep` until it works: for its usual file (None), and then for any that a person names.

    With nobody to `ask`, it gets a file of this `name` in a new temporary folder.
    """
    path, out, w = None, file.out, file.teller
    while True:
        try:
            return keep(path)
        except RabbitzError as error:
            try:
                out.print(printable(w.retell(message_of(error))), style="red")
                if not ask:
                    break
                question = w.tell("Type another file's name, or Enter to try again")
                path = typed_path(ask(f"{question}> "))
            except (EOFError, KeyboardInterrupt, OSError, SystemExit):  # Rich exits at a dead pipe
                break
    with suppress(OSError):
        path = Path(tempfile.mkdtemp(prefix="rabbitz-")) / name
    return keep(path)
