"""Test each figure of one rule set against another's, and put the difference into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ...game.base.records import Record, doc
from ...rules.loading import Rules
from ..runs import statistics
from ..runs.measures import Key
from ..runs.statistics import FEWEST_GAMES, LEVEL, Estimate, Sums
from .faces import Status, status
from .figures import Figure, cell, key_of
from .simulation import Simulation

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


@dataclass(frozen=True, slots=True, repr=False)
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
    games_needed: int | None = field(
        default=None,
        metadata={
            "description": "About how many games would tell a difference of this size from noise."
            " Null if these have, or if there is no difference."
        },
    )

    def __repr__(self) -> str:
        return f"<Change {self.text!r}>"


class _Test(NamedTuple):
    before: Figure
    after: Figure
    card: Status
    change: Estimate
    among_old: bool  # a new card that lies between the best and the worst old one

    @property
    def p_value(self) -> float:
        return 1.0 if self.among_old else self.change.p_value


def differences(
    first: Rules, second: Rules, a: Simulation, b: Simulation, sums: Mapping[Key, Sums]
) -> tuple[Change, ...]:
    """Every comparison that has enough games, the surest first. `sums` pairs `a` with `b`."""
    old = {key_of(figure): figure for figure in a.figures if figure.games >= FEWEST_GAMES}
    tests = [
        test
        for after in b.figures
        if after.games >= FEWEST_GAMES and after.group != "scores"
        if (test := _test(old, after, status(first, second, after.group, after.subject), sums))
    ]
    tests.sort(key=lambda test: test.p_value)
    changes = []
    for test, p in zip(tests, statistics.holm([test.p_value for test in tests]), strict=True):
        settled = p < LEVEL or (test.among_old and test.change.p_value < LEVEL / len(tests))
        needed = None if settled else statistics.games_needed(test.change, b.games, len(tests))
        changes.append(
            Change(
                before=test.before,
                after=test.after,
                card=test.card,
                difference=round(test.change.value, 5),
                margin=round(test.change.margin, 5),
                p_value=round(p, 5),
                real=p < LEVEL,
                text=_text(test),
                games_needed=needed,
            )
        )
    return tuple(changes)


def _test(
    old: Mapping[Key, Figure], after: Figure, card: Status, sums: Mapping[Key, Sums]
) -> _Test | None:
    key = key_of(after)
    if key in old:
        return _Test(old[key], after, card, statistics.difference(sums[key]), False)
    peers = [f for f in old.values() if (f.group, f.measure) == (key.group, key.measure)]
    if not (card == "new" and key.measure.endswith(FORTUNES) and peers):
        return None
    # Cards differ anyway, so a new one counts only if it lies beyond all the old ones.
    peers.sort(key=lambda figure: figure.value)
    low, high = peers[0], peers[-1]
    peer = high if after.value > (low.value + high.value) / 2 else low
    change = statistics.difference(statistics.unpaired(sums[key_of(peer)], sums[key]))
    return _Test(peer, after, card, change, low.value <= after.value <= high.value)


def _text(test: _Test) -> str:
    before, after, change = test.before, test.after, test.change
    subject = after.name or ("The team" if after.measure == "wins" else "The average Orchard")
    claim = _CLAIMS[after.measure].format(subject) + ":" * (not after.measure.endswith(FORTUNES))
    if after.group == "rabbits":
        claim = claim.replace("Whoever uses", "Whoever hits or triggers", 1)
    was, now = cell(before).value, cell(after).value + " points" * after.measure.endswith("lead")
    scale, unit = (100, " percentage points") if after.rate else (1, "")
    size = f"{change.value * scale:+z.1f} ± {change.margin * scale:.1f}{unit}"
    if before.subject == after.subject:
        return f"{claim} {now}, was {was} ({size})."
    return f"{claim} {now}, against {was} for {before.name} ({size})."
