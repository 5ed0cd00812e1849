"""`rabbitz profile`."""

from pathlib import Path
from typing import Annotated

import typer

from ...game.profile import Profile
from ...rules.loading import load_rules
from ..common import check_writable, console, read, write


def profile(
    file: Annotated[Path, typer.Argument(help="The file that 'rabbitz play --profile' keeps.")],
    claim: Annotated[
        str | None, typer.Option(metavar="ID", help="Claim an achievement that no game earns.")
    ] = None,
) -> None:
    """Show a player's achievements."""
    stored, goals = (
        open_profile(file) if claim else Profile.from_json(read(file)),
        load_rules().achievements,
    )
    if claim:
        stored.claim(claim)
        write(file, stored.to_json(), replace=True)
    for name in dict.fromkeys([*goals, *stored.earned]):
        earned, title = name in stored.earned, goals[name].name if name in goals else name
        console().print(
            f"[{'x' if earned else ' '}] {title} ({name})", style="" if earned else "dim"
        )


def open_profile(file: Path) -> Profile:
    """The profile in a file that is going to be written, or a new one."""
    check_writable(file, replace=True)
    return Profile.from_json(read(file)) if file.exists() else Profile()
