"""Play two rule sets on the same deals, and tell what changed from what is only noise."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Literal

from ..game.records import Record, doc
from ..rules.loading import rules_from_json
from ..rules.models import Rules
from . import statistics
from .changes import changes as rule_changes
from .measures import ALL
from .running import Progress, run
from .simulation import Figure, Simulation, figure, order, summary
from .trials import is_new, make_plan

Status = Literal["new", "changed", "same"]
LEVEL = 0.05
FEWEST_GAMES = 30  # below this the normal approximation would raise false alarms
FORTUNES = ("wins", "lead", "points")  # the measures of how a player fares end in these
_CLAIMS = {
    "wins": "{} wins",
    "points": "{} scores",
    "lead": "{} leads by",
    "turns": "Turns per game",
    "decisions": "Decisions per game",
    "share": "Games that end in '{}'",
    "drawn": "{} comes into play",
    "eliminated": "{} is eliminated",
    "orchard": "{} reaches an Orchard",
    "held": "{} reaches a hand",
    "used": "{} is used",
    "uses": "Uses of {} per game",
    "user_wins": "Whoever uses {} wins",
    "user_lead": "Whoever uses {} leads by",
    "user_points": "Whoever uses {} scores",
}


@dataclass(frozen=True, slots=True)
class Change(Record):
    """One figure under both rule sets."""

    before: Figure = doc("Under the first. For a new card: the average card of its family.")
    after: Figure = doc("Under the second.")
    card: Status = doc("Whether the second rule set adds or changes the card that it is about.")
    difference: float = doc("The second less the first.")
    margin: float = doc("Half the difference's 95% interval, for this figure alone.")
    p_value: float = doc("Two-sided, and adjusted by Holm's method for all the comparisons.")
    real: bool = doc("Whether it is more than noise: the adjusted p-value is below 0.05.")
    text: str = doc("The change in plain words.")


@dataclass(frozen=True, slots=True)
class Comparison(Record):
    """What `compare` found."""

    a: Simulation = doc("The first rule set's own results.")
    b: Simulation = doc("The second's.")
    verdict: str = doc("The outcome in plain words.")
    changes: tuple[Change, ...] = doc("Every comparison that was made, the surest first.")


def compare(
    a: Rules,
    b: Rules,
    *,
    mode: str | None = None,
    players: int | None = None,
    games: int = 1000,
    bot: str | Sequence[str] = "greedy",
    seed: int = 0,
    seed_b: int | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    keep: int = 20,
) -> Comparison:
    """Play `games` games under each rule set: on the same seeds, unless `seed_b` is given.

    The other arguments are those of `simulate`.
    """
    plan = make_plan([a, b], [seed, seed if seed_b is None else seed_b], mode, players, bot, keep)
    tally = run(plan, games, jobs, executor, progress)
    first, second = map(rules_from_json, plan.rules)
    tested = []
    for key in sorted(tally.sums, key=lambda key: order(second, plan.mode, key)):
        new, enough = is_new(first, *key[:2]), min(tally.sums[key][:2]) >= FEWEST_GAMES
        if enough and key[1] != ALL and (not new or key[2].endswith(FORTUNES)):
            before, after = (figure(second, plan.mode, tally, key, side) for side in (0, 1))
            assert before and after
            tested.append((before, after, new, *statistics.difference(tally.sums[key])))
    adjusted = statistics.holm([p for *_, p in tested])
    changes, edits = [], rule_changes(first, second).definitions
    for (before, after, new, change, margin, _), p in sorted(
        zip(tested, adjusted, strict=True), key=lambda pair: pair[0][-1]
    ):
        text, numbers = _text(before, after, new, change, margin), (change, margin, p)
        change, margin, shown = (round(number, 5) for number in numbers)
        edited = (after.group, after.subject) in edits
        card: Status = "new" if new else "changed" if edited else "same"
        changes.append(Change(before, after, card, change, margin, shown, p < LEVEL, text))
    sides = [summary(plan, tally, games, side) for side in (0, 1)]
    return Comparison(sides[0], sides[1], _verdict(changes), tuple(changes))


def _text(before: Figure, after: Figure, new: bool, change: float, margin: float) -> str:
    subject = after.name or ("The team" if after.measure == "wins" else "The average Orchard")
    claim = _CLAIMS[after.measure].format(subject)
    if after.group == "rabbits":
        claim = claim.replace("Whoever uses", "Whoever hits or triggers", 1)
    scale, unit = (100, "%") if after.rate else (1, "")
    was, now = (f"{f.value * scale:.1f}{unit}" for f in (before, after))
    size = f"{change * scale:+.1f} ± {margin * scale:.1f}{' percentage points' * after.rate}"
    baseline = f"against {was} for the average of its kind" if new else f"was {was}"
    colon = "" if after.measure.endswith(FORTUNES) else ":"
    return f"{claim}{colon} {now}{' points' * after.measure.endswith('lead')}, {baseline} ({size})."


def _verdict(changes: list[Change]) -> str:
    real, made = sum(change.real for change in changes), len(changes)
    if not made:
        return f"Nothing can be compared on fewer than {FEWEST_GAMES} games."
    chance = f"Equal rules would show a change in at most {LEVEL:.0%} of such studies."
    if not real:
        return f"All {made} differences could be noise. A small change may need more games."
    return f"{real} of {made} figures changed by more than noise; the rest could be noise. {chance}"
