"""What each weapon, RabbitZ and pilot is worth to the player who gets it."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...game.base.records import Record, doc
from ...rules.loading import Rules
from ...words.base.english import listed
from ..drawing.layout import Cell, Dot, Dots, Layout, Line, Passage, Series, Table, counted
from ..runs.failures import Failure
from ..runs.finished import count_teams
from ..runs.luck import FAMILIES, stock
from ..runs.running import Progress, budget, run
from ..runs.schedule import Plan, checked_rules, make_plan
from ..runs.statistics import FEWEST_GAMES
from ..runs.trials import Tally
from .faces import Status, face_name, faces, status
from .study import Played, played
from .verdicts import VAGUE, Gap, verdict

if TYPE_CHECKING:
    from .regression import Worth

_TITLES = {"weapons": "Weapons", "rabbits": "RabbitZ", "robots": "Pilots"}
_KEYS = {
    "weapons": "The points that winning one adds to your lead, against the average weapon. Weapons"
    " were shuffled among the cards, so a card that needs its own back is misjudged.",
    "rabbits": "The points that drawing one adds to your lead, against the average RabbitZ.",
    "robots": "The points that the pilot adds to your lead in a game, against the average pilot.",
}
_LEADS_PER_FACE = 2  # with fewer, the faces' effects cannot be told apart


@dataclass(frozen=True, slots=True, repr=False)
class RankedCard(Record):
    """What one face is worth."""

    face: str = doc("As in saw-2, portal, jumper-2 or carrot.")
    family: str = doc("weapons, rabbits or robots.")
    name: str = doc("The face as players call it.")
    copies: int = doc("How many cards bear it, Initial RabbitZ sides aside; 1 for a pilot.")
    status: Status = doc("Whether these rules add or change it.")
    worth: float = doc("The points of lead that getting it causes, against its family's average.")
    low: float = doc("The lower end of the 95% interval.")
    high: float = doc("Its upper end.")
    verdict: str = doc("The worth in plain words.")
    outlier: bool = doc("Whether it is new or changed, and clearly lies beyond all the old cards.")

    def __repr__(self) -> str:
        return f"<RankedCard {self.face}: {self.worth:+z.2f} ± {self.high - self.worth:.2f}>"


@dataclass(frozen=True, slots=True, repr=False)
class Ranking(Played):
    """What `rank` found."""

    verdict: str = doc("The outcome in plain words.")
    cards: tuple[RankedCard, ...] = doc("Weapons, then RabbitZ, then pilots, each from the best.")
    caveats: tuple[str, ...] = doc("What this study could not judge.")
    failures: tuple[Failure, ...] = doc("The first games that did not finish.")

    def _layout(self) -> Layout:
        tables, charts = [], []
        for family, title in _TITLES.items():
            if cards := [card for card in self.cards if card.family == family]:
                tables.append(Table(title, ["Worth"], [*map(_line, cards)], _KEYS[family]))
                charts.append(_chart(title, cards))
        parts: list[Passage | Table] = [Passage("", (), self.verdict), *tables]
        notes = [*self._notes(), *self.caveats]
        return Layout(self.rules, self._details(), parts, notes, self.failures, charts)


def rank(
    rules: Rules | None = None,
    *,
    against: Rules | None = None,
    mode: str | None = None,
    players: int | None = None,
    games: int | None = None,
    minutes: float | None = None,
    bot: str | Sequence[str] = "greedy",
    seed: int = 0,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    keep: int = 20,
) -> Ranking:
    """Find what every card is worth, from games with the weapon sides shuffled among the cards.

    A card is old if `against` has it too, which by default is the base game. The other arguments
    are those of `simulate`.
    """
    old = checked_rules(against)
    plan = make_plan([rules], [seed], mode, players, bot, keep, ranks=True)
    tally = run(plan, budget(games, minutes), jobs, executor, progress)
    found = worths(plan, tally, 0)
    cards = tuple(card for family in FAMILIES for card in _ranked(plan, old, family, found))
    too_few = f"A ranking needs at least {fewest_games(plan, 0)} games."
    return Ranking(
        **played(plan, tally),
        verdict=_verdict(cards) if cards else too_few,
        cards=cards,
        caveats=_caveats(plan, tally, cards) if cards else (),
        failures=tuple(tally.failures),
    )


def worths(plan: Plan, tally: Tally, side: int) -> Mapping[tuple[str, str], "Worth"]:
    """Each face's worth under one rule set, by family and face. Too few games give none."""
    from . import regression

    if tally.games < fewest_games(plan, side):
        return {}
    games = [luck for _, luck in sorted(tally.sides[side].luck.items())]
    return regression.worths(games, stock(plan.rules(side), plan.mode, plan.bots))


def fewest_games(plan: Plan, side: int) -> int:
    """How many games it takes to tell the faces apart at all."""
    rules = plan.rules(side)
    unknowns = sum(map(len, stock(rules, plan.mode, plan.bots).values()))
    leads = max(count_teams(rules.modes[plan.mode], plan.players) - 1, 1)
    return max(FEWEST_GAMES, _LEADS_PER_FACE * unknowns // leads)


def _ranked(
    plan: Plan, old: Rules, family: str, found: Mapping[tuple[str, str], "Worth"]
) -> list[RankedCard]:
    rules = plan.rules(0)
    copies = stock(rules, plan.mode, plan.bots)[family]
    own = {face: found[family, face] for face in copies if (family, face) in found}
    statuses = {face: status(old, rules, family, face) for face in own}
    peers = {face_name(rules, family, face): own[face] for face in own if statuses[face] == "same"}
    fresh = sum(status(old, rules, *face) != "same" for face in found if face[0] in FAMILIES)
    cards = []
    for face, worth in own.items():
        estimate = worth.estimate()
        gaps = [Gap(name, worth.less(peer).estimate()) for name, peer in peers.items()]
        text, outlier = verdict(family, estimate, gaps * (statuses[face] != "same"), fresh)
        low, high = estimate.interval
        cards.append(
            RankedCard(
                face=face,
                family=family,
                name=face_name(rules, family, face),
                copies=copies[face],
                status=statuses[face],
                worth=round(estimate.value, 4),
                low=round(low, 4),
                high=round(high, 4),
                verdict=text,
                outlier=outlier,
            )
        )
    return sorted(cards, key=lambda card: -card.worth)


def _verdict(cards: Sequence[RankedCard]) -> str:
    fresh = [card for card in cards if card.status != "same"]
    outliers = [card.name for card in fresh if card.outlier]
    if not fresh:
        return "None of the ranked cards is new or changed."
    if outliers:
        return f"Outliers among the new and changed cards: {listed(outliers)}."
    widest = max(card.high - card.worth for card in fresh)
    if widest > VAGUE:
        return f"No outlier shows, but margins of up to ± {widest:.2f} could hide one."
    return f"No new or changed card is an outlier. Each is known to ± {widest:.2f} or better."


def _caveats(plan: Plan, tally: Tally, cards: Sequence[RankedCard]) -> tuple[str, ...]:
    rules, caveats, missed = plan.rules(0), [], []
    for family, title in _TITLES.items():
        own = {card.face: card.status for card in cards if card.family == family}
        if family == "rabbits" and rules.modes[plan.mode].cooperative:
            caveats.append(
                "With no rivals, a card's worth is the points that it saves. RabbitZ are not"
                " ranked, since the team meets all of them in every game."
            )
            continue
        missed += [face_name(rules, family, f) for f in faces(rules, family) if f not in own]
        if own and "same" not in own.values():
            caveats.append(f"{title} are all new or changed, so none can be called an outlier.")
    if missed:
        caveats.append(f"Not ranked, since chance does not set them apart: {listed(missed)}.")
    if decided := tally.sides[0].decided:
        games = counted(decided, "game")
        caveats.append(f"A card won or lost {games} outright, which a worth in points leaves out.")
    return tuple(caveats)


def _line(card: RankedCard) -> Line:
    fresh = card.status != "same"
    worth = Cell(f"{card.worth:+z.2f}", f"± {card.high - card.worth:.2f}")
    return Line(card.name, [worth], f"{card.status}, {card.verdict}" * fresh, fresh)


def _chart(title: str, cards: Sequence[RankedCard]) -> Dots:
    series = [
        Series(label, [Dot(c.face, c.worth, c.low, c.high) for c in cards if c.status in statuses])
        for label, statuses in (("old", {"same"}), ("new or changed", {"new", "changed"}))
    ]
    axis = "points of lead against the average, with 95% intervals"
    return Dots(title, axis, {card.face: card.name for card in cards}, series, centred=True)
