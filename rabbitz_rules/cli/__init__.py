"""The `rabbitz` command."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

import typer

from .. import __version__
from ..errors import RabbitzError, printable
from .commands import (
    cards,
    check,
    compare,
    export,
    new,
    play,
    profile,
    rank,
    replay,
    sheet,
    simulate,
    sweep,
    table,
    test,
    translate,
)
from .rpc import server
from .streams import guarded

app = typer.Typer(
    rich_markup_mode=None,
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
_COMMANDS: dict[str, Callable[..., None]] = {
    "play": play.play,
    "table": table.table,
    "replay": replay.replay,
    "profile": profile.profile,
    "new": new.new,
    "check": check.check,
    "cards": cards.cards,
    "test": test.run_tests,
    "print": sheet.sheet,
    "export": export.export,
    "translate": translate.translate,
    "rank": rank.rank,
    "sweep": sweep.sweep,
    "simulate": simulate.simulate,
    "compare": compare.compare,
    "rpc": server.rpc,
}
for name, command in _COMMANDS.items():
    app.command(name)(command)


def _show_version(asked: bool) -> None:
    if asked:
        print(__version__)
        raise typer.Exit


@app.callback()
def _about(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Play RabbitZ & Robots, and invent, test and balance cards for it. Unofficial."""


def main(arguments: list[str] | None = None) -> None:
    with suppress(FileNotFoundError):  # the folder may have been deleted
        if (here := os.getcwd()) not in sys.path:
            sys.path.append(here)  # where a user's own bot is; last, so that it shadows nothing
    with guarded():
        try:
            app(arguments, prog_name="rabbitz")
        except RabbitzError as error:
            print(printable(str(error)), file=sys.stderr)
            sys.exit(1)
