"""`rabbitz play`."""

import os
import signal
import warnings
from contextlib import closing
from copy import deepcopy
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ... import bots
from ...bots.registry import is_bot, player_name
from ...engine.chance import mix
from ...engine.zones import LETTERS
from ...errors import SetupError, printable
from ...game.base import options
from ...game.game import Game
from ...game.profile import Profile
from ...game.wording.language import Teller, language
from ...lab.runs.interrupts import Interrupts
from ...messages import message
from ...rules.loading import load_rules
from ...table.storage import check_hiding
from ..common import HideReactions, Lang, Mode, Players, console, held, in_its_language, read, write
from ..terminal.keeping import Ask, SaveFile, insist
from ..terminal.session import Session
from .profile import PATIENCE, open_profile

_PERSON = "human"
_STOP_SIGNALS = "SIGINT", "SIGTERM", "SIGHUP"


@in_its_language
def play(
    context: typer.Context,
    file: Annotated[
        str | None, typer.Argument(metavar="FILE", help="A rule file, or a bundled one's name.")
    ] = None,
    mode: Mode = None,
    players: Players = None,
    seats: Annotated[
        str | None,
        typer.Option(
            help="Who plays, as in Ann,human,greedy. Bots are random, greedy, search and"
            " module:name; any other word is a person. By default, you and greedy bots."
        ),
    ] = None,
    robots: Annotated[
        str | None, typer.Option(help="Each path's Robot, as in onion,radish.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Fixes the deal.")] = None,
    hide_reactions: HideReactions = None,
    resume: Annotated[Path | None, typer.Option(help="Go on with this save.")] = None,
    save: Annotated[Path | None, typer.Option(help="A new file to keep the game in.")] = None,
    profile: Annotated[
        Path | None, typer.Option(help="Keep the first person's achievements in this file.")
    ] = None,
    pause: Annotated[
        float, typer.Option(min=0, max=60, help="Seconds between turns when only bots play.")
    ] = 0.0,
    lang: Lang = None,
) -> None:
    """Play in the terminal, with any mix of people and bots."""
    seated, out = _split(seats), console()
    kept = context.with_resource(closing(SaveFile(out, save or resume, Teller(language(lang)))))
    if kept.path and os.access(kept.path.parent, os.W_OK):
        kept.hold(kept.path)  # before it is read, or it could change in between
    if resume:
        if {file, mode, players, robots, seed} != {None}:
            raise SetupError(
                message("A save brings its own rules, mode, players, Robots and seed.")
            )
        game = open_save(resume)
        names = game.view().names
        check_hiding(game, hide_reactions)
        for seat, name in zip(seated or (), names, strict=False):
            if not is_bot(seat) and seat not in (_PERSON, name):
                raise SetupError(
                    message(
                        "--seats names {seat} where the save has {name}."
                        " Give that name, a bot or 'human'.",
                        seat=seat,
                        name=name,
                    )
                )
        seated = seated or [
            _seat_named(name, letter) for name, letter in zip(names, LETTERS, strict=False)
        ]
    else:
        rules = load_rules(file or "base")
        size = options.checked_players(
            options.checked_mode(rules, mode),
            len(seated) if seated and players is None else players,
        )
        seated = seated or [_PERSON, *["greedy"] * (size - 1)]
        names = tuple(_name(seat, letter) for seat, letter in zip(seated, LETTERS, strict=False))
        if len(seated) != size:
            raise SetupError(
                message(
                    "--seats names {n} players, and --players says {size}.",
                    n=len(seated),
                    size=size,
                )
            )
        game = Game(
            rules,
            mode=mode,
            seed=seed,
            robots=_split(robots),
            names=names,
            hide_reactions=hide_reactions is not False,
        )
    if len(seated) != len(names):
        raise SetupError(
            message(
                "--seats names {n} players, and the save has {size}.",
                n=len(seated),
                size=len(names),
            )
        )
    machines = {n: bots.make(s, mix(game.seed, n)) for n, s in enumerate(seated) if is_bot(s)}
    session = Session(game, machines, out, kept, pause, lang)
    earlier = open_profile(profile) if profile else None
    if profile and not session.people:
        raise SetupError(message("A profile is for a person, and only bots are playing."))
    if save:
        write(save, game.to_json(), replace=save == resume)
    signals = [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]
    with Interrupts(*signals) as stops:
        try:
            stops.allow(session.run)
        except EOFError:
            pass
        except KeyboardInterrupt:
            raise typer.Exit(130) from None
        finally:
            # However it has stopped, lose nothing. A signal can cut off a question, but no save.
            ask = partial(stops.allow, out.input) if session.people else None
            try:
                _keep_game(session, ask)
            finally:
                if profile and earlier and session.game.over:
                    _keep_achievements(session, profile, earlier, ask)


def _keep_game(session: Session, ask: Ask | None) -> None:
    game, file = session.game, session.file
    if not file.current and (file.path or not game.over):
        insist(file, partial(file.save, game), "save.json", ask)
        file.announce(game)
    elif file.path and not game.over:
        file.announce(game)


def _keep_achievements(session: Session, usual: Path, earlier: Profile, ask: Ask | None) -> None:
    """Add the game to a profile. `earlier` is what its file held at first, in case that is gone."""
    game, out, w = session.game, session.out, session.w

    def keep(other: Path | None) -> None:
        path = other or usual
        with held(path, PATIENCE):
            stored = open_profile(path) if os.path.exists(path) else deepcopy(earlier)
            earned = stored.record(game, session.people[0])
            write(path, stored.to_json(), replace=True)
        for name in earned:
            title = w.named("achievements", name)
            out.print(w.tell("Achievement: {name}", name=title), style="yellow")
        if other:
            out.print(
                printable(w.tell("The profile is now in {path}.", path=other)), soft_wrap=True
            )

    insist(session.file, keep, "profile.json", ask)


def open_save(file: Path) -> Game:
    with warnings.catch_warnings(action="ignore"):
        game = Game.from_json(read(file))
    if game.notice:
        console().print(game.notice, style="yellow")
    return game


def _split(text: str | None) -> list[str] | None:
    return None if text is None else [part.strip() for part in text.split(",")]


def _name(seat: str, letter: str) -> str:
    if not is_bot(seat):
        for meant in get_close_matches(seat, [_PERSON, *bots.NAMES], 1, 0.8):
            if seat.islower() and seat != _PERSON:
                raise SetupError(
                    message(
                        "Did you mean '{meant}'? If '{seat}' is a person, use a capital.",
                        meant=meant,
                        seat=seat,
                    )
                )
        return f"Player {letter}" if seat == _PERSON else seat
    return player_name(seat, letter)


def _seat_named(name: str, letter: str) -> str:
    """Who had a seat in a save. A save never makes us import anything."""
    if name == f"Bot {letter}":
        raise SetupError(
            message("{name} was a bot of your own. Say who plays with --seats.", name=name)
        )
    return next((bot for bot in bots.NAMES if name == _name(bot, letter)), _PERSON)
