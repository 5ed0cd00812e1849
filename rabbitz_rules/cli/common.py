"""What several commands share: their options, the console, and careful writing of files."""

import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer
from filelock import FileLock, Timeout
from rich.console import Console
from rich.text import Text

from ..errors import RabbitzError, message_of
from ..game.wording.language import Teller, language
from ..messages import joined, message

RuleFile = Annotated[
    str, typer.Argument(metavar="FILE", help="A rule file, or the name of a bundled one.")
]
Mode = Annotated[str | None, typer.Option(help="normal, hunter, solo, coop, solo_hard, coop_hard.")]
Players = Annotated[int | None, typer.Option(help="How many play; the mode's fewest by default.")]
Against = Annotated[str, typer.Option(metavar="FILE", help="The rules that changes are seen from.")]
Force = Annotated[bool, typer.Option("--force", help="Replace the output file if it exists.")]
HideReactions = Annotated[
    bool | None,
    typer.Option(
        "--hide-reactions/--no-hide-reactions",
        help="Ask every defender, so that no question gives a Shield away. On by default.",
        show_default=False,
    ),
]
Lang = Annotated[str | None, typer.Option(metavar="CODE", help="The language, as in es.")]
MAX_STORED = 64_000_000
_ANOTHER_NAME = message("Choose another name.")


def in_its_language(command: Callable[..., None]) -> Callable[..., None]:
    """Let a command give its errors in the language of its `lang`."""

    @wraps(command)
    def run(**options: Any) -> None:
        teller = Teller(language(options["lang"]))
        try:
            command(**options)
        except RabbitzError as error:
            raise RabbitzError(teller.retell(message_of(error))) from None

    return run


def console(stderr: bool = False) -> Console:
    """A console on which text stays text."""
    return Console(markup=False, highlight=False, emoji=False, stderr=stderr)


def print_indented(out: Console, text: Text, indent: int = 2, *, hang: int = 2) -> None:
    """Print a line at an indent. What does not fit goes on below, further in by `hang`."""
    for number, line in enumerate(text.wrap(out, max(10, out.width - indent - hang))):
        line.rstrip()
        out.print(Text(" " * (indent + hang * bool(number))) + line, soft_wrap=True)


def read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_STORED + 1)
    except OSError as error:
        why = message("'{path}' cannot be read: {cause}.", path=path, cause=error.strerror)
        raise RabbitzError(why) from None
    if len(content) > MAX_STORED:
        raise RabbitzError(f"'{path}' is over the limit of {MAX_STORED // 10**6} MB.")
    return content


def check_writable(path: Path, replace: bool, hint: str = _ANOTHER_NAME) -> None:
    """Refuse before the work is done, not after."""
    if os.path.isdir(path):
        raise RabbitzError(message("'{path}' is a folder.", path=path))
    if os.path.lexists(path) and not replace:
        raise RabbitzError(joined(message("'{path}' already exists.", path=path), hint))
    if not (os.path.isdir(path.parent) and os.access(path.parent, os.W_OK)):
        raise RabbitzError(
            message("'{path}' cannot be written: its folder is missing or read-only.", path=path)
        )


@contextmanager
def held(path: Path, patience: float = 0) -> Iterator[None]:
    """Keep other processes from writing a file, waiting some seconds for one that has it.

    The system lets go when a process dies, so the lock's file means nothing by itself.
    """
    check_writable(path, replace=True)
    lock = FileLock(_beside(path, "lock"), thread_local=False, is_singleton=True)
    with _writing(path):
        try:
            lock.acquire(timeout=patience)
        except Timeout:
            raise RabbitzError(
                message(
                    "'{path}' is open elsewhere. Stop the other 'rabbitz', or choose another file.",
                    path=path,
                )
            ) from None
    try:
        yield
    finally:
        if lock.lock_counter == 1:
            with suppress(OSError):  # Windows refuses, and there the library deletes it
                os.unlink(lock.lock_file)
        lock.release()


def write(path: Path, text: str | bytes, *, replace: bool = False) -> None:
    """Write all of a file or none of it."""
    with held(path), _writing(path):
        check_writable(path, replace)
        draft = _beside(path, "tmp")
        try:
            draft.unlink(missing_ok=True)  # a killed process's
            _draft(draft, text, path)
            draft.replace(os.path.realpath(path))
        finally:
            draft.unlink(missing_ok=True)


def write_all(folder: Path, files: dict[str, bytes], remove: Sequence[str] = ()) -> None:
    """Write all of these files in a folder and remove those, or else leave it as it was."""
    with held(folder / "rabbitz"), _writing(folder), ExitStack() as cleanup:
        stage = _beside(folder / "rabbitz", "tmp")
        shutil.rmtree(stage, ignore_errors=True)  # a killed process's
        stage.mkdir()
        cleanup.callback(shutil.rmtree, stage, ignore_errors=True)
        for name, content in files.items():
            _draft(stage / name, content, folder / name)
        with ExitStack() as undo:
            for number, name in enumerate([*files, *remove]):
                target, old = folder / name, stage / f".{number}"
                if os.path.lexists(target):
                    target.replace(old)
                    undo.callback(old.replace, target)
                if name in files:
                    (stage / name).replace(target)
                    undo.callback(target.unlink)
            undo.pop_all()


def _draft(draft: Path, text: str | bytes, target: Path) -> None:
    with draft.open("xb") as file:
        if target.exists():
            shutil.copymode(target, draft)
        file.write(text.encode() if isinstance(text, str) else text)
        file.flush()
        os.fsync(file.fileno())


def _beside(path: Path, suffix: str) -> Path:
    """A hidden name that goes with a file, by whichever link it is reached."""
    target = Path(os.path.realpath(path))
    return target.with_name(f".{target.name}.{suffix}")


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        why = message("'{path}' cannot be written: {cause}.", path=path, cause=error.strerror)
        raise RabbitzError(why) from None


def unused(folder: Path, stem: str, suffix: str) -> Path:
    """A name in the folder that no file has yet."""
    path, number = folder / f"{stem}{suffix}", 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
