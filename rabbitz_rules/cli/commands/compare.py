"""`rabbitz compare`."""

from functools import partial
from typing import Annotated

import typer

from ... import lab
from ...rules.loading import load_rules
from ..common import Force, Mode, Players
from . import studies


def compare(
    a: Annotated[str, typer.Argument(help="The rules to compare against, such as base.")],
    b: Annotated[str, typer.Argument(help="The variant.")],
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
    """Play two rule sets on the same deals, and say what changed and what is only noise."""
    rule_sets = load_rules(a), load_rules(b)
    study = partial(lab.compare, *rule_sets, mode=mode, players=players, seed=seed, keep=keep)
    work = studies.Work(games, minutes, bot, jobs, scheduler)
    studies.conduct(study, work, studies.Output(as_json, html, csv, force))
