"""`rabbitz profile`."""

from pathlib import Path
from typing import Annotated

import typer

from ...game.profile import Profile
from ...game.wording.speaker import Speaker, checked_language
from ...rules.loading import load_rules
from ..common import Lang, check_writable, console, held, in_its_language, read, write

PATIENCE = 5  # seconds to wait for another game that is adding to the same profile


@in_its_language
def profile(
    file: Annotated[Path, typer.Argument(help="The file that 'rabbitz play --profile' keeps.")],
    claim: Annotated[
        str | None, typer.Option(metavar="ID", help="Claim an achievement that no game earns.")
    ] = None,
    lang: Lang = None,
) -> None:
    """Show a player's achievements."""
    rules = load_rules()
    w = Speaker(checked_language(rules, lang), rules)
    if claim:
        with held(file, PATIENCE):
            stored = open_profile(file)
            stored.claim(claim)
            write(file, stored.to_json(), replace=True)
    else:
        stored = Profile.from_json(read(file))
    goals = rules.achievements
    for name in dict.fromkeys([*goals, *stored.earned]):
        earned, title = (
            name in stored.earned,
            w.named("achievements", name) if name in goals else name,
        )
        console().print(
            f"[{'x' if earned else ' '}] {title} ({name})", style="" if earned else "dim"
        )


def open_profile(file: Path) -> Profile:
    """The profile in a file that is going to be written, or a new one."""
    check_writable(file, replace=True)
    return Profile.from_json(read(file)) if file.exists() else Profile()
