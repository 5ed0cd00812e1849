"""Play many games under one rule set, and estimate what happens in them."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass

from ..game.records import Record, doc
from ..rules.loading import rules_from_json
from ..rules.models import Rules, dealt_ids, definitions
from . import statistics
from .measures import MEANS, Key
from .running import Progress, run
from .trials import Failure as Failure
from .trials import Plan, Tally, make_plan

GROUPS = ("game", "bands", "order", "bots", "robots", "house_rules", "rabbits", "weapons", "scores")
_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")


@dataclass(frozen=True, slots=True)
class Figure(Record):
    """One estimate, with its 95% interval."""

    group: str = doc(f"One of {', '.join(GROUPS)}.")
    subject: str = doc("An id, a place in the turn order, a bot or a score; empty for 'game'.")
    name: str = doc("The subject as players call it.")
    measure: str = doc("What is measured, such as wins, lead, used or user_wins.")
    rate: bool = doc("True for a share from 0 to 1, false for an average.")
    value: float = doc("The estimate.")
    low: float | None = doc("The interval's lower end; null for an average of one game.")
    high: float | None = doc("Its upper end.")
    games: int = doc("How many games it rests on.")


@dataclass(frozen=True, slots=True)
class Simulation(Record):
    """What `simulate` found. It holds no timings, and is the same however the work was split."""

    rules: str = doc("The name of the rules.")
    mode: str = doc("The mode's id.")
    players: int = doc("How many played.")
    bots: tuple[str, ...] = doc("The bots, which change seats from game to game.")
    seed: str = doc("The study's seed.")
    games: int = doc("How many games the figures rest on.")
    failed: int = doc("How many games did not finish under these rules.")
    interrupted: bool = doc("Whether Ctrl-C or a worker's death cut the study short.")
    figures: tuple[Figure, ...] = doc("The estimates.")
    never_used: tuple[str, ...] = doc("The names of the cards and powers that nobody ever used.")
    failures: tuple[Failure, ...] = doc("The first games that did not finish.")

    def figure(self, group: str, subject: str, measure: str) -> Figure | None:
        """One figure, as in figure("weapons", "saw", "used"), or None if no game gave it."""
        wanted = group, subject, measure
        return next((f for f in self.figures if (f.group, f.subject, f.measure) == wanted), None)


def simulate(
    rules: Rules | None = None,
    *,
    mode: str | None = None,
    players: int | None = None,
    games: int = 1000,
    bot: str | Sequence[str] = "greedy",
    seed: int = 0,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    keep: int = 20,
) -> Simulation:
    """Play games between bots: here, in `jobs` processes, or on an executor with `jobs` workers.

    `progress` is called with the number played so far. `keep` limits the saves of failed games.
    After Ctrl-C it returns the results so far.
    """
    plan = make_plan([rules], [seed], mode, players, bot, keep)
    return summary(plan, run(plan, games, jobs, executor, progress), games, 0)


def summary(plan: Plan, tally: Tally, asked: int, side: int) -> Simulation:
    rules = rules_from_json(plan.rules[side])
    keys = sorted(tally.sums, key=lambda key: order(rules, plan.mode, key))
    figures = [f for key in keys if (f := figure(rules, plan.mode, tally, key, side))]
    return Simulation(
        rules=rules.name,
        mode=plan.mode,
        players=plan.players,
        bots=plan.bots,
        seed=str(plan.seeds[side]),
        games=tally.games,
        failed=tally.faults[side],
        interrupted=tally.games + tally.failed < asked,
        figures=tuple(figures),
        never_used=_never_used(rules, figures),
        failures=tuple(failure for failure in tally.failures if failure.side == side),
    )


def order(rules: Rules, mode: str, key: Key) -> tuple[object, ...]:
    group, subject, measure = key
    ids = [*(band.id for band in rules.modes[mode].bands if group == "bands")]
    ids += getattr(rules, group, ())
    place = (
        int(subject) if group == "scores" else ids.index(subject) if subject in ids else len(ids)
    )
    return GROUPS.index(group), place, subject, measure


def figure(rules: Rules, mode: str, tally: Tally, key: Key, side: int) -> Figure | None:
    (group, subject, measure), sums = key, tally.sums[key]
    if group == "scores" and sums[2 + 2 * side]:  # a game notes only the scores that it had
        orchards = tally.sums["game", "", "points"][3 + 2 * side] // tally.games
        sums, side = statistics.out_of(sums, side, tally.games, orchards), 0
    if not (games := sums[side]):
        return None
    value, rate = statistics.ratio(sums, side), measure not in MEANS
    interval = (statistics.rate_interval if rate else statistics.mean_interval)(sums, side)
    low, high = (round(end, 5) for end in interval) if interval else (None, None)
    name = subject
    if group == "order":
        name = f"{_ORDINALS[int(subject) - 1]} player"
    elif group == "bands":
        name = next((band.name for band in rules.modes[mode].bands if band.id == subject), name)
    elif subject in getattr(rules, group, ()):
        name = getattr(rules, group)[subject].name
    return Figure(group, subject, name, measure, rate, round(value, 5), low, high, games)


def _never_used(rules: Rules, figures: list[Figure]) -> tuple[str, ...]:
    uses = {f.subject: f.value for f in figures if f.measure in ("used", "uses")}
    seen, dealt = {f.subject for f in figures}, dealt_ids(rules)
    never = []
    for family, name, definition in definitions(rules) if figures else ():
        abilities = definition.abilities
        passive = any(not hasattr(ability, "do") for ability in abilities)
        powered = any((card.weapon or "").startswith(f"{name}-") for card in rules.deck)
        usable = name in seen and (
            powered or not passive or any(hasattr(a, "do") for a in abilities)
        )
        absent = family in ("rabbits", "weapons") and name not in dealt
        if absent or (usable and uses.get(name, float(family != "weapons")) == 0):
            never.append(definition.name)
    return tuple(never)
