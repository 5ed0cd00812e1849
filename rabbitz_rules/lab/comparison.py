"""Play two rule sets on the same deals, and tell what changed from what is only noise."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from typing import Literal

from ..game.records import Record, doc
from ..rules.loading import rules_from_json
from ..rules.models import Rules
from . import statistics
from .measures import Key
from .running import Progress, run
from .simulation import Figure, Simulation, figure, order, summary
from .trials import Tally, is_new, make_plan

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

    before: Figure = doc(
        "Under the first. For a new card: the best or worst old one of its family."
    )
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
    keys = sorted(tally.sums, key=lambda key: order(second, plan.mode, key))
    tested = [test for key in keys if (test := _test(first, second, plan.mode, tally, key))]
    adjusted = statistics.holm([change.p_value for change in tested])
    changes = tuple(
        replace(change, p_value=round(p, 5), real=p < LEVEL)
        for change, p in sorted(zip(tested, adjusted, strict=True), key=lambda c: c[0].p_value)
    )
    sides = [summary(plan, tally, games, side) for side in (0, 1)]
    deals = tally.games + tally.failed
    dropped = f"{tally.failed:,} of {deals:,} deals did not finish, and are left out. "
    return Comparison(sides[0], sides[1], dropped * bool(tally.failed) + _verdict(changes), changes)


def _test(first: Rules, second: Rules, mode: str, tally: Tally, key: Key) -> Change | None:
    """One figure under both rule sets, with its p-value not yet adjusted."""
    (group, subject, measure), sums, peer = key, tally.sums[key], key
    new, unremarkable = is_new(first, group, subject), False
    if new and measure.endswith(FORTUNES) and sums[1]:
        # Cards differ anyway, so a new one counts only if it lies beyond all the old ones.
        old = {
            other: statistics.ratio(theirs, 0)
            for other, theirs in sorted(tally.sums.items())
            if other[::2] == key[::2] and theirs[0] >= FEWEST_GAMES
        }
        if old:
            value, low, high = statistics.ratio(sums, 1), min(old.values()), max(old.values())
            peer = (max if value > (low + high) / 2 else min)(old, key=old.__getitem__)
            sums, unremarkable = statistics.unpaired(tally.sums[peer], sums), low <= value <= high
    before = figure(first, mode, tally, peer, 0)
    after = figure(second, mode, tally, key, 1)
    if min(sums[:2]) < FEWEST_GAMES or not before or not after:
        return None
    change, margin, p = statistics.difference(sums)
    edited = subject in getattr(second, group, ()) and not new
    edited = edited and getattr(first, group)[subject] != getattr(second, group)[subject]
    card: Status = "new" if new else "changed" if edited else "same"
    text, numbers = _text(before, after, change, margin), (round(change, 5), round(margin, 5))
    return Change(before, after, card, *numbers, 1.0 if unremarkable else p, False, text)


def _text(before: Figure, after: Figure, change: float, margin: float) -> str:
    subject = after.name or ("The team" if after.measure == "wins" else "The average Orchard")
    claim = _CLAIMS[after.measure].format(subject) + ":" * (not after.measure.endswith(FORTUNES))
    if after.group == "rabbits":
        claim = claim.replace("Whoever uses", "Whoever hits or triggers", 1)
    scale, unit = (100, "%") if after.rate else (1, "")
    was, now = (f"{f.value * scale:z.1f}{unit}" for f in (before, after))
    size = f"{change * scale:+z.1f} ± {margin * scale:.1f}{' percentage points' * after.rate}"
    baseline = (
        f"was {was}" if before.subject == after.subject else f"against {was} for {before.name}"
    )
    return f"{claim} {now}{' points' * after.measure.endswith('lead')}, {baseline} ({size})."


def _verdict(changes: Sequence[Change]) -> str:
    real, made = sum(change.real for change in changes), len(changes)
    if not made:
        return f"Nothing can be compared on fewer than {FEWEST_GAMES} games."
    chance = f"Equal rules would show a change in at most {LEVEL:.0%} of such studies."
    if not real:
        return f"All {made} differences could be noise. A small change may need more games."
    return f"{real} of {made} figures changed by more than noise; the rest could be noise. {chance}"
