"""`rabbitz sweep`."""

from functools import partial
from typing import Annotated

import typer

from ... import lab
from ...errors import SetupError
from ...rules.loading import load_rules
from ..common import Force, Mode, Players, RuleFile
from . import studies

_EXAMPLE = "limits.robot_strength=3,4,5"
Vary = Annotated[
    list[str],
    typer.Option(
        metavar="NUMBER=VALUES",
        help=f"As in {_EXAMPLE}, weapons.saw.strength=1,2,3 or weapons.portal.copies=2,4,6.",
    ),
]


def sweep(
    file: RuleFile = "base",
    *,
    vary: Vary,
    mode: Mode = None,
    players: Players = None,
    games: studies.Games = None,
    minutes: studies.Minutes = None,
    bot: studies.Bot = "greedy",
    seed: studies.Seed = 0,
    jobs: studies.Jobs = None,
    scheduler: studies.Scheduler = None,
    as_json: studies.Json = False,
    html: studies.Html = None,
    csv: studies.Csv = None,
    force: Force = False,
    keep: studies.Keep = 20,
) -> None:
    """Try one number of the rules at several values, on the same deals."""
    arguments = load_rules(file), *_parsed(vary)
    study = partial(lab.sweep, *arguments, mode=mode, players=players, seed=seed, keep=keep)
    work = studies.Work(games, minutes, bot, jobs, scheduler)
    studies.conduct(study, work, studies.Output(as_json, html, csv, force))


def _parsed(options: list[str]) -> tuple[str, list[int]]:
    if len(options) > 1:
        raise SetupError("A sweep varies one number at a time, so give --vary once.")
    path, _, values = options[0].partition("=")
    try:
        return path.strip(), [int(value) for value in values.split(",")]
    except ValueError:
        raise SetupError(f"--vary needs a path and whole numbers, as in {_EXAMPLE}.") from None
