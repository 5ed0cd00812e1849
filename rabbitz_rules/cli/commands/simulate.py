"""`rabbitz simulate`."""

from functools import partial

from ... import lab
from ...rules.loading import load_rules
from ..common import Force, Mode, Players, RuleFile
from . import studies


def simulate(
    file: RuleFile = "base",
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
    """Let bots play many games, and report on seats, pilots and cards."""
    study = partial(
        lab.simulate, load_rules(file), mode=mode, players=players, seed=seed, keep=keep
    )
    work = studies.Work(games, minutes, bot, jobs, scheduler)
    studies.conduct(study, work, studies.Output(as_json, html, csv, force))
