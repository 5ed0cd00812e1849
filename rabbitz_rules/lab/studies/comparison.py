"""Play two rule sets on the same deals, and tell what changed from what is only noise."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Unpack

from ...game.base.records import doc
from ...rules.deck import Card
from ...rules.loading import Rules
from ...rules.models import definitions
from ...words.base.english import listed
from ..drawing.layout import Cell, Layout, Line, Part, Passage, Table, counted
from ..runs.statistics import FEWEST_GAMES, LEVEL, MOST_GAMES, games_text
from .changes import changes
from .conducting import Conducted, conduct
from .differences import FORTUNES, Change, differences
from .faces import face_name, faces, status
from .figures import cell, charts, key_of, tables
from .glossary import glossary
from .options import Options, takes_options
from .playing import lack_of_use, plan_parts, usage_tables
from .simulation import Simulation, summary
from .study import Study, labelled_rows


@dataclass(frozen=True, slots=True, repr=False)
class Comparison(Study):
    """What `compare` found."""

    a: Simulation = doc("The first rule set's own results.")
    b: Simulation = doc("The second's.")
    verdict: str = doc("The outcome in plain words.")
    changes: tuple[Change, ...] = doc("Every comparison that was made, the surest first.")
    edits: tuple[str, ...] = field(
        default=(), metadata={"description": "How the second rule set differs, in plain words."}
    )
    not_judged: tuple[str, ...] = doc("Why the games say little of some new cards, if they do.", ())

    def _layout(self) -> Layout:
        a, b = self.a, self.b
        own = _of_edited_cards(self.changes)
        others = [change for change in self.changes if change not in own]
        lines = [*self.not_judged, *(_judged(change) for change in own)]
        if any(change.after.measure.startswith("user_") for change in own):
            lines.append("How its users fare is no proof of cause. To find that, rank the cards.")
        parts: list[Part] = [
            Passage("New and changed cards" if own else "The rules", lines, " ".join(self.edits)),
            *plan_parts(b.plans),
            *plan_parts(a.plans, f"Plans in {a.rules}"),
            Passage("What changed", (), self.verdict),
            *_findings([change for change in others if change.real]),
            *_overall(self.changes),
            *usage_tables(b.usage, b.games),
        ]
        noise = [_judged(change) for change in others if not change.real]
        appendix: list[Part] = [
            *tables(b.figures, f"{b.rules}: "),
            *tables(a.figures, f"{a.rules}: "),
            *[Passage("Differences that could be noise", noise)] * bool(noise),
        ]
        return Layout(
            title=f"{b.rules} against {a.rules}",
            details=a._details(" each"),
            parts=parts,
            notes=list(dict.fromkeys(a._notes() + b._notes())),
            failures=a.failures + b.failures,
            charts=charts([(a.rules, a.figures), (b.rules, b.figures)]),
            appendix=appendix,
            terms=glossary("lead", "margin", "plan"),
        )


@takes_options
def compare(
    a: Rules,
    b: Rules,
    *,
    seed_b: int | None = None,
    plans: bool = True,
    **options: Unpack[Options],
) -> Comparison:
    """Play `games` games under each rule set: on the same seeds, unless `seed_b` is given.

    With `plans`, it first looks for the best way to play each new or changed card. The other
    arguments are those of `simulate`.
    """
    seeds = [options["seed"], options["seed"] if seed_b is None else seed_b]
    done = conduct([a, b], options, plans=plans, seeds=seeds)
    tally = done.tally
    first, second = map(done.schedule.rules, done.schedule.sides)
    before, after = summary(done, 0), summary(done, 1)
    found = differences(first, second, before, after, tally.sides[1].sums)
    dropped = f"{tally.dropped:,} of {tally.deals:,} deals did not finish, and are left out. "
    return Comparison(
        a=before,
        b=after,
        verdict=dropped * bool(tally.dropped) + _too_strong(found, after) + _verdict(found),
        changes=found,
        edits=_edits(first, second),
        not_judged=_not_judged(done) if found else (),
        _rows=labelled_rows(tally, {0: {"rules": first.name}, 1: {"rules": second.name}}),
    )


def _edits(old: Rules, new: Rules) -> tuple[str, ...]:
    edited = changes(old, new)
    names: dict[str, list[str]] = {"new": [], "changed": [], "removed": [], "same": []}
    for family, name, definition in definitions(new):
        names[status(old, new, family, name)].append(definition.name)
    names["removed"] += [d.name for f, name, d in definitions(old) if name not in getattr(new, f)]
    names["changed"] += [
        f"the mode {name}"
        for (section, name), how in edited.definitions.items()
        if (section, how) == ("modes", "changed")
    ]
    del names["same"]
    edits = [f"{how.title()}: {listed(some)}." for how, some in names.items() if some]
    edits += [
        f"The limit {name} is {now}, was {was}." for name, (was, now) in edited.limits.items()
    ]
    if edited.deck:
        gained = sum(count for count in edited.deck.values() if count > 0)
        lost = gained - sum(edited.deck.values())
        edits.append(f"The deck gains {counted(gained, 'card')} and loses {lost or 'none'}.")
        edits += _copies(old, new, edited.deck)
    edits += [f"The supply of {token} changes by {n:+}." for token, n in edited.supply.items()]
    return tuple(edits or ["The cards and limits are the same."])


def _copies(old: Rules, new: Rules, gains: Mapping[Card, int]) -> list[str]:
    """A sentence on the faces that both decks have, in other numbers."""
    found = []
    for side, family in enumerate(("rabbits", "weapons")):
        kept = faces(old, family)
        for face in (face for face in faces(new, family) if face in kept):
            if gain := sum(n for card, n in gains.items() if card[side] == face):
                found.append(f"{gain:+} {face_name(new, family, face)}")
    return [f"Copies: {', '.join(found)}."] * bool(found)


def _of_edited_cards(found: Sequence[Change]) -> list[Change]:
    """For each new or changed card: all that really changed, or else how its players fare."""
    by_card: dict[str, list[Change]] = {}
    for change in found:
        if change.card != "same":
            by_card.setdefault(change.after.subject, []).append(change)
    shown = []
    for own in by_card.values():
        fortunes = [c for c in own if c.after.measure.endswith(FORTUNES) and c.margin]
        shown += [c for c in own if c.real] or fortunes[:1]
    return shown


def _verdict(found: Sequence[Change]) -> str:
    real, made = sum(change.real for change in found), len(found)
    if not made:
        return f"Nothing can be compared on fewer than {FEWEST_GAMES} games."
    if real:
        return (
            f"{real} of {made} figures changed by more than noise; the rest could be noise."
            f" Equal rules would show a change in at most {LEVEL:.0%} of such studies."
        )
    (score,) = (c for c in found if key_of(c.after) == ("game", "", "points"))
    most = abs(score.difference) + score.margin
    return f"All {made} differences could be noise. The average score moved by {most:.1f} at most."


def _too_strong(found: Sequence[Change], after: Simulation) -> str:
    """A sentence for each new or changed pilot that a plan makes win more."""
    plans, sentences = {plan.card: plan.text for plan in after.plans}, []
    for change in found:
        group, pilot, measure = key_of(change.after)
        wins_more = (group, measure) == ("robots", "wins") and change.real and change.difference > 0
        if wins_more and change.card != "same" and plans.get(pilot):
            sentences.append(
                f"{change.after.name} is too strong if you {plans[pilot]}:"
                f" it wins {change.after.value:.0%} of games. "
            )
    return "".join(sentences)


def _not_judged(done: Conducted) -> tuple[str, ...]:
    rules = done.schedule.rules(1)
    return tuple(
        f"{face_name(rules, one.family, one.card)} is not judged: {why}."
        for one in done.fresh
        if one.side == 1 and (why := lack_of_use(done, one))
    )


def _judged(change: Change) -> str:
    if change.real:
        return f"{change.text} Real."
    if change.games_needed:
        return (
            f"{change.text} Could be noise; to tell would take {games_text(change.games_needed)}."
        )
    if change.card == "new" and change.difference:
        return f"{change.text} Within the range of the old cards."
    return f"{change.text} {'Could be noise' if change.margin else 'No change'}."


def _findings(real: Sequence[Change]) -> list[Passage]:
    wins, game, cards = list[str](), list[str](), list[str]()
    for change in real:
        overall = change.after.group in ("game", "bands")
        fortune = change.after.measure.endswith(FORTUNES)
        (game if overall else wins if fortune else cards).append(change.text)
    found = {"Who wins": wins, "The game": game, "What happens to the cards": cards}
    return [Passage(title, texts) for title, texts in found.items() if texts]


def _overall(found: Sequence[Change]) -> list[Table]:
    lines = []
    for change in sorted(found, key=lambda c: (c.after.group, c.after.subject, c.after.measure)):
        before, after, scale = change.before, change.after, 100 if change.after.rate else 1
        general = after.group in ("game", "bands")
        if general or (after.group in ("order", "robots") and after.rate and change.card != "new"):
            size = f"{change.difference * scale:+z.1f} ± {change.margin * scale:.1f}"
            needed = change.games_needed or 0
            games = f"{min(needed, MOST_GAMES):,}{'+' * (needed > MOST_GAMES)}" if needed else "-"
            cells = [Cell(text) for text in (cell(before).value, cell(after).value, size, games)]
            name = f"{after.name} {after.measure}".strip().removesuffix(" share")
            remark = "real" if change.real else "could be noise" if change.margin else "no change"
            lines.append(Line(name[0].upper() + name[1:], cells, remark, change.real))
    return [Table("Overall", ["Before", "After", "Change", "Games to tell"], lines)] * bool(lines)
