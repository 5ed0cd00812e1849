"""`rabbitz replay`."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from ...errors import IllegalMove
from ...table.manners import can_only_decline
from ..common import Lang, console, in_its_language
from ..terminal.drawing import Drawing
from ..terminal.narration import narrate
from .play import open_save


@in_its_language
def replay(
    save: Annotated[Path, typer.Argument(help="A saved game.")],
    player: Annotated[
        int | None, typer.Option(help="Watch as this player, from 0, and not as a spectator.")
    ] = None,
    lang: Lang = None,
) -> None:
    """Step through a saved game."""
    out, games = console(), [open_save(save)]
    wording = games[0].wording(lang)
    with suppress(IllegalMove):
        while True:
            earlier = games[-1].clone()
            earlier.undo()
            games.append(earlier)
    games = [game for game in reversed(games) if game is games[0] or not can_only_decline(game)]
    step, last = 0, len(games) - 1
    while step <= last:
        told = len(games[step - 1].events(player)) if step else 0
        narrate(out, games[step].events(player, since=told), wording)
        Drawing(games[step].view(player), games[step].rules, lang).show(out)
        typed = ""
        if sys.stdin.isatty():
            cue = wording.speaker.tell(
                "Move {n} of {last}. Enter, b for back, a number, or q", n=step, last=last
            )
            try:
                typed = out.input(f"{cue}> ")
            except EOFError:
                return
        if (typed := typed.strip().lower()) == "q":
            return
        jump = typed.isdecimal() and len(typed) < 9
        step = min(int(typed), last) if jump else max(0, step - 1) if typed == "b" else step + 1
