"""How the bots played each new or changed card: by which plan, how often, and when."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...game.base.records import Record, doc
from ...words.abilities.triggered import Triggered, UseWhen
from ..drawing.layout import Cell, Line, Listing, Passage, Table, counted
from ..planning.habits import abilities_in_force
from ..planning.search import Subject
from ..planning.wording import ability_name, plan_lines, plan_text
from ..runs.usage import IN_ATTACK, OFFERED, PHASES, Use
from .conducting import Conducted
from .faces import faces

_FEWEST_USES = 5  # of a card, on which a verdict may rest


@dataclass(frozen=True, slots=True)
class CardPlan(Record):
    """The plan by which the bots played a card."""

    card: str = doc("Its id.")
    family: str = doc("weapons, rabbits, robots, house_rules or side_cards.")
    name: str = doc("Its name.")
    text: str | None = doc("The plan in words. Null if none did better than the one on the card.")
    lines: tuple[str, ...] = doc("The items of its 'plan', each as YAML.")
    written: str | None = doc("The plan on the card, in words. If it differs, it was beaten.")


@dataclass(frozen=True, slots=True)
class Usage(Record):
    """How often, and when, one ability of a new or changed card was used."""

    card: str = doc("The card's id.")
    name: str = doc("Its name.")
    ability: int | None = doc("Counted from 1. Null for attacks with the card.")
    offered: int | None = doc("The decisions at which it could be used; null if nobody chooses.")
    uses: int = doc("How many times it was used, in all the games.")
    early: int = doc("How many of those were in the first third of a game,")
    middle: int = doc("in the second,")
    late: int = doc("in the third,")
    final: int = doc("and in the final round.")


def plans_of(done: Conducted, side: int) -> tuple[CardPlan, ...]:
    return tuple(filter(None, (plan_of(done, one) for one in done.fresh if one.side == side)))


def plan_of(done: Conducted, subject: Subject) -> CardPlan | None:
    side, family, card = subject
    rules = done.schedule.rules(side)
    now, was = (getattr(r, family)[card] for r in (rules, done.written.rules(side)))
    text, written = (
        plan_text(rules, done.schedule.mode, family, card, one.plan) if one.plan else None
        for one in (now, was)
    )
    if not (text or written):
        return None
    return CardPlan(card, family, now.name, text, plan_lines(now.plan), written)


def usage_of(done: Conducted, side: int) -> tuple[Usage, ...]:
    return tuple(usage for one in done.fresh if one.side == side for usage in _usage(done, one))


def _usage(done: Conducted, subject: Subject) -> Iterator[Usage]:
    side, family, card = subject
    rules, uses = done.schedule.rules(side), done.tally.sides[side].uses
    chosen: dict[int, bool] = {}  # by ability, whether a player decides on it
    if family == "weapons" and any(face.startswith(f"{card}-") for face in faces(rules, family)):
        chosen[IN_ATTACK] = False
    for number, ability in abilities_in_force(rules, done.schedule.mode, family, card).items():
        if isinstance(ability, Triggered):
            chosen[number] = isinstance(ability, UseWhen)
    for number, is_chosen in chosen.items():
        by_phase = [uses[Use(card, number, phase)] for phase in PHASES]
        offered = uses[Use(card, number, OFFERED)] if is_chosen else None
        name = getattr(rules, family)[card].name
        yield Usage(card, name, number or None, offered, sum(by_phase), *by_phase)


def lack_of_use(done: Conducted, subject: Subject) -> str | None:
    """Why the games are no evidence of what a card can do, if they are not."""
    rows = list(_usage(done, subject))
    if subject.family == "rabbits":  # it does its harm whether or not its abilities come into it
        rows = [row for row in rows if row.offered is not None]
    total = sum(row.uses for row in rows)
    for row in rows:
        if row.uses or (row.ability is None and rows[1:]):
            continue
        it = ability_name(row.ability) if rows[1:] and row.ability else "it"
        if row.ability is None:
            return "the bots never attacked with it"
        if row.offered is None:
            return f"nothing ever set off {it if rows[1:] else 'its ability'}"
        if not row.offered:
            return f"the bots never had a chance to use {it}, so see whether anyone can"
        return f"the bots never found {it} worth using, in {counted(row.offered, 'chance')}"
    if rows and total < _FEWEST_USES:
        return f"it was used only {counted(total, 'time')}, so play more games"
    return None


def plan_parts(plans: Sequence[CardPlan], title: str = "Plans") -> list[Passage | Listing]:
    """What the bots were told, and the lines that would tell them so in every game."""
    if not plans:
        return []
    parts: list[Passage | Listing] = [Passage(title, [_plan_line(plan) for plan in plans])]
    lines: list[str] = []
    for plan in (plan for plan in plans if plan.text != plan.written):
        if (section := f"{plan.family}:") not in lines:
            lines.append(section)
        lines += [f"  {plan.card}:", "    plan:" if plan.lines else "    plan: []"]
        lines += [f"      - {line}" for line in plan.lines]
    if lines:
        parts.append(Listing("To have every bot play so, put these lines on the cards.", lines))
    return parts


def _plan_line(plan: CardPlan) -> str:
    if plan.text == plan.written:
        return f"{plan.name}: {plan.text}. This is the plan on the card."
    beaten = f" This beat the plan on the card, which is: {plan.written}." if plan.written else ""
    return f"{plan.name}: {plan.text or 'leave it to the bot'}.{beaten}"


def usage_tables(
    usage: Sequence[Usage], games: int, title: str = "Use of the cards"
) -> list[Table]:
    lines = []
    for row in usage if games else []:
        several = sum(other.card == row.card for other in usage) > 1
        which = f", ability {row.ability}" if row.ability else ", in attacks"
        phases = (row.early, row.middle, row.late, row.final)
        shares = [Cell(f"{count / row.uses:.0%}" if row.uses else "-") for count in phases]
        often = Cell(f"{row.uses / games:.2f}" if row.uses else "never")
        lines.append(Line(row.name + which * several, [often, *shares]))
    key = "Uses per game count all the players. Early, middle and late are the thirds of a game."
    head = ["Per game", "Early", "Middle", "Late", "Final round"]
    return [Table(title, head, lines, key)] if lines else []
