"""The course of every study: look for plans, and then play fresh deals by them."""

from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple

from ...errors import SetupError
from ...rules.loading import Rules
from ...rules.models import definitions
from ..planning.search import Seeker, Subject, seek
from ..runs.running import Budget, budget, run
from ..runs.schedule import Schedule, checked_rules, make_schedule, whole
from ..runs.statistics import FEWEST_GAMES
from ..runs.trials import Tally
from ..runs.workers import cores, hired
from .faces import status
from .options import Options

_FULL_SEARCH = 200  # games; a smaller study searches less, in proportion
_SEARCH_TIME = 0.5  # the most of a timed study's minutes that go to the search


class Conducted(NamedTuple):
    """What a study's report is made from."""

    written: Schedule  # with the rules as they were given
    schedule: Schedule  # with the plans that were found
    tally: Tally
    old: Rules  # beside which a card is new or changed
    fresh: Sequence[Subject]  # the new and changed cards
    unsearched: Sequence[Subject]  # those that have choices, and had no whole search


def conduct(
    rule_sets: Sequence[Rules | None],
    options: Options,
    *,
    plans: bool | None,
    against: Rules | None = None,
    seeds: Sequence[int] = (),
    ranks: bool = False,
) -> Conducted:
    """`plans` says whether to search. It is None in a study that passes no verdict."""
    old, progress, executor = checked_rules(against), options["progress"], options["executor"]
    seeds = seeds or [options["seed"]] * len(rule_sets)
    table = options["mode"], options["players"], options["bot"], options["keep"]
    written = schedule = make_schedule(rule_sets, seeds, *table, ranks=ranks)
    limit = budget(options["games"], options["minutes"])
    jobs = (cores() if executor else 1) if options["jobs"] is None else options["jobs"]
    jobs = min(whole("jobs", jobs, 1), limit.games)
    if not (progress is None or callable(progress)):
        raise SetupError(f"'progress' is a function of the games played, not {progress!r:.60}.")

    fresh = _fresh(written, old)
    seekers = {} if plans is None else _seekers(written, fresh)
    tally, searched = Tally(interrupted=True), False

    def is_time_up() -> bool:
        if progress:
            progress(0)
        return limit.is_past(_SEARCH_TIME)

    with hired(jobs, executor) as workers:
        if plans and limit.games >= FEWEST_GAMES:
            distinct = list(dict.fromkeys(seekers.values()))
            searched = seek(distinct, _search_share(limit), workers, is_time_up)
            schedule = _with_plans(written, seekers)
        with closing(run(schedule, limit, workers)) as parts:
            for part in parts:
                tally.add(part, schedule.keep)
                if progress:
                    progress(tally.deals)
        tally.interrupted = False
    tally.interrupted &= tally.deals < limit.games
    return Conducted(written, schedule, tally, old, fresh, [] if searched else list(seekers))


def _search_share(limit: Budget) -> float:
    return min(1.0, limit.games / _FULL_SEARCH)


def _fresh(schedule: Schedule, old: Rules) -> list[Subject]:
    """The cards that differ from the old rules, or from one side to another."""
    sides = [schedule.rules(side) for side in schedule.sides]

    def differs(rules: Rules, other: Rules, family: str, card: str) -> bool:
        was = getattr(other, family).get(card)
        replanned = was is not None and was.plan != getattr(rules, family)[card].plan
        return replanned or status(other, rules, family, card) != "same"

    return [
        Subject(side, family, card)
        for side, rules in enumerate(sides)
        for family, card, _ in definitions(rules)
        if differs(rules, old, family, card)
        or any(card in getattr(o, family) and differs(rules, o, family, card) for o in sides)
    ]


def _seekers(schedule: Schedule, fresh: Sequence[Subject]) -> dict[Subject, Seeker]:
    """A search for each card with choices. One that several sides have alike is sought once."""
    seekers: dict[Subject, Seeker] = {}
    for subject in fresh:
        _, family, card = subject
        twins = (one for one in seekers if (one.family, one.card) == (family, card))
        twin = next((one for one in twins if _alike(schedule, one, subject)), None)
        seeker = seekers[twin] if twin else Seeker(schedule, subject)
        if seeker.has_choices:
            seekers[subject] = seeker
    return seekers


def _alike(schedule: Schedule, one: Subject, other: Subject) -> bool:
    first, second = schedule.rules(one.side), schedule.rules(other.side)
    same_card = getattr(first, one.family)[one.card] == getattr(second, one.family)[one.card]
    return bool(same_card and first.limits == second.limits)


def _with_plans(schedule: Schedule, seekers: dict[Subject, Seeker]) -> Schedule:
    changes: dict[int, dict[str, dict[str, object]]] = {}
    for (side, family, card), seeker in seekers.items():
        if seeker.plan != getattr(schedule.rules(side), family)[card].plan:
            cards = changes.setdefault(side, {}).setdefault(family, {})
            cards[card] = {"plan": [line.to_dict() for line in seeker.plan]}
    return schedule.with_rules({n: schedule.rules(n).extend(some) for n, some in changes.items()})
