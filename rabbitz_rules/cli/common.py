"""What several commands share: their options, the console, and careful writing of files."""

import os
import secrets
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from ..errors import RabbitzError

RuleFile = Annotated[
    str, typer.Argument(metavar="FILE", help="A rule file, or the name of a bundled one.")
]
Mode = Annotated[str | None, typer.Option(help="normal, hunter, solo, coop, solo_hard, coop_hard.")]
Players = Annotated[int | None, typer.Option(help="How many play; the mode's fewest by default.")]
Against = Annotated[str, typer.Option(metavar="FILE", help="The rules that changes are seen from.")]
Force = Annotated[bool, typer.Option("--force", help="Replace the output file if it exists.")]
MAX_STORED = 64_000_000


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
        raise RabbitzError(f"'{path}' cannot be read: {error.strerror}.") from None
    if len(content) > MAX_STORED:
        raise RabbitzError(f"'{path}' is over the limit of {MAX_STORED // 10**6} MB.")
    return content


def check_writable(path: Path, replace: bool, hint: str = "Choose another name.") -> None:
    """Refuse before the work is done, not after."""
    if os.path.isdir(path):
        raise RabbitzError(f"'{path}' is a folder.")
    if os.path.lexists(path) and not replace:
        raise RabbitzError(f"'{path}' already exists. {hint}")
    if not (os.path.isdir(path.parent) and os.access(path.parent, os.W_OK)):
        raise RabbitzError(f"'{path}' cannot be written: its folder is missing or read-only.")


def write(path: Path, text: str | bytes, *, replace: bool = False) -> None:
    """Write all of a file or none of it."""
    check_writable(path, replace)
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".rabbitz-{secrets.token_hex(6)}.tmp")
    try:
        try:
            with draft.open("xb") as file:
                file.write(text.encode() if isinstance(text, str) else text)
                file.flush()
                os.fsync(file.fileno())
            if not replace:
                target.touch(exist_ok=False)  # claims the name, or fails if someone just has
            elif target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            if os.path.exists(draft):
                draft.unlink()
    except OSError as error:
        raise RabbitzError(f"'{path}' cannot be written: {error.strerror}.") from None


def unused(folder: Path, stem: str, suffix: str) -> Path:
    """A name in the folder that no file has yet."""
    path, number = folder / f"{stem}{suffix}", 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
