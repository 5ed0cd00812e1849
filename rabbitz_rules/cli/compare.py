"""`rabbitz compare`."""

from functools import partial
from typing import Annotated

import typer

from .. import lab
from ..rules.loading import load_rules
from .common import Force, Mode, Players
from .studies import Bot, Games, Html, Jobs, Json, Keep, Scheduler, Seed, conduct


def compare(
    a: Annotated[str, typer.Argument(help="The rules to compare against, such as base.")],
    b: Annotated[str, typer.Argument(help="The variant.")],
    mode: Mode = None,
    players: Players = None,
    games: Games = 1000,
    bot: Bot = "greedy",
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
    html: Html = None,
    force: Force = False,
    keep: Keep = 20,
) -> None:
    """Play two rule sets on the same deals, and say what changed and what is only noise."""
    rule_sets = load_rules(a), load_rules(b)
    study = partial(lab.compare, *rule_sets, mode=mode, players=players, seed=seed, keep=keep)
    conduct(study, bot, games, jobs, scheduler, as_json=as_json, html=html, force=force)
