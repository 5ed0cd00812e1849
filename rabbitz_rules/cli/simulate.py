"""`rabbitz simulate`."""

from functools import partial

from .. import lab
from ..rules.loading import load_rules
from .common import Force, Mode, Players, RuleFile
from .studies import Bot, Games, Html, Jobs, Json, Keep, Scheduler, Seed, conduct


def simulate(
    file: RuleFile = "base",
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
    """Let bots play many games, and report on seats, pilots and cards."""
    study = partial(
        lab.simulate, load_rules(file), mode=mode, players=players, seed=seed, keep=keep
    )
    conduct(study, bot, games, jobs, scheduler, as_json=as_json, html=html, force=force)
