"""`rabbitz table`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ...errors import RabbitzError
from ...table.manners import PAUSE
from ...table.storage import Storage
from ..common import HideReactions, Mode, RuleFile, held, in_its_language, read, unused, write


@in_its_language
def table(
    context: typer.Context,
    file: RuleFile = "base",
    mode: Mode = None,
    seats: Annotated[
        str | None,
        typer.Option(help="Start at once with these people and bots, as in Ann,Ben,search."),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Fixes the first game's deal.")] = None,
    hide_reactions: HideReactions = None,
    save: Annotated[
        Path | None, typer.Option(help="Keep the game in this file, and go on with it next time.")
    ] = None,
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets in phones on your network.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    pause: Annotated[
        float, typer.Option(min=0, max=60, help="Seconds before a bot moves.")
    ] = PAUSE,
    lang: Annotated[
        str | None,
        typer.Option(metavar="CODE", help="The language, as in es. By default, each browser's."),
    ] = None,
) -> None:
    """Play in a browser, with friends and bots, and watch your cards as you edit them."""
    try:
        from ...table.server import serve
    except ModuleNotFoundError as error:
        raise RabbitzError(
            f"The table needs the 'table' extra ({error.name} is missing). In the folder that you"
            " installed rabbitz-rules from, run: pip install '.[table]'"
        ) from None
    if save:
        context.with_resource(held(save))
    serve(
        file,
        mode=mode,
        seats=seats,
        seed=seed,
        hide_reactions=hide_reactions,
        host=host,
        port=port,
        pause=pause,
        lang=lang,
        storage=Storage(save, read, partial(write, replace=True), unused) if save else None,
    )
