"""`rabbitz rank`."""

from functools import partial

from ... import lab
from ...rules.loading import load_rules
from ..common import Against, Force, Mode, Players, RuleFile
from . import studies


def rank(
    file: RuleFile = "base",
    against: Against = "base",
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
    """Say what each weapon, RabbitZ and pilot is worth, and whether a new one is an outlier."""
    rules, old = load_rules(file), load_rules(against)
    study = partial(lab.rank, rules, against=old, mode=mode, players=players, seed=seed, keep=keep)
    work = studies.Work(games, minutes, bot, jobs, scheduler)
    studies.conduct(study, work, studies.Output(as_json, html, csv, force))
