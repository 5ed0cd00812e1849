"""What each weapon, RabbitZ and pilot is worth to the player who gets it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Unpack

from ...game.base.records import Record, doc
from ...rules.loading import Rules
from ...words.base.english import listed
from ..drawing.layout import Cell, Dot, Dots, Layout, Line, Passage, Series, Table, counted
from ..runs.failures import Failure
from ..runs.luck import FAMILIES
from ..runs.statistics import games_text
from .conducting import Conducted, conduct
from .faces import Status, face_name, faces, status
from .glossary import WORTH_AXIS, glossary, worth_ends
from .judging import Judge, fewest_games
from .options import Options, takes_options
from .playing import plan_parts, usage_tables
from .study import Played, played
from .verdicts import Verdict, verdict

_TITLES = {"weapons": "Weapons", "rabbits": "RabbitZ", "robots": "Pilots"}
_MOST_NAMED = 4  # of the cards that a headline can say nothing of
_KEYS = {
    "weapons": "What winning one does for you, against the average weapon. Weapons were shuffled"
    " among the cards, so a card that needs its own back is misjudged.",
    "rabbits": "What drawing one does to you, against the average RabbitZ.",
    "robots": "What flying the pilot for a game does for you, against the average pilot.",
}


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
    wins: float = doc("The share of games that a player who gets it wins, from 0 to 1.")
    wins_margin: float = doc("Half the 95% interval of what it adds to that share.")
    decides_games: bool = doc("Whether it can win or lose outright, so that only its wins count.")
    plan: str | None = doc("How the bots played it, in words. Null if they needed no plan.")
    verdict: str = doc("The worth in plain words.")
    outlier: bool = doc(
        "Whether it is new or changed, and clearly lies beyond all the old cards in points or wins."
    )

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
                tables.append(Table(title, ["Worth", "Wins"], [*map(_line, cards)], _KEYS[family]))
                charts.append(_chart(family, cards))
        fresh = [card for card in self.cards if card.status != "same"]
        fresh.sort(key=lambda card: (not card.outlier, card.verdict.startswith("Fair")))
        verdicts = Passage("", [f"{card.name}: {card.verdict}" for card in fresh], self.verdict)
        parts = [verdicts, *plan_parts(self.plans), *tables, *usage_tables(self.usage, self.games)]
        notes = [*self._notes(), *self.caveats]
        terms = glossary("lead", "worth", "margin", "outlier", "plan") if self.cards else {}
        return Layout(self.rules, self._details(), parts, notes, self.failures, charts, terms=terms)


@takes_options
def rank(
    rules: Rules | None = None,
    *,
    against: Rules | None = None,
    plans: bool = True,
    **options: Unpack[Options],
) -> Ranking:
    """Find what every card is worth, from games with the weapon sides shuffled among the cards.

    A card is old if `against` has it too, which by default is the base game. With `plans`, it first
    looks for the best way to play each of the others. The other arguments are those of `simulate`.
    """
    done = conduct([rules], options, plans=plans, against=against, ranks=True)
    judged = _judged(done)
    cards = tuple(card for card, _ in judged)
    too_few = f"A ranking needs at least {fewest_games(done.schedule, 0)} games."
    return Ranking(
        **played(done),
        verdict=_headline(judged) if cards else too_few,
        cards=cards,
        caveats=_caveats(done, cards) if cards else (),
        failures=tuple(done.tally.failures),
    )


def _judged(done: Conducted) -> list[tuple[RankedCard, Verdict]]:
    rules, judge, cards = done.schedule.rules(0), Judge(done, 0), []
    statuses = {
        (family, face): status(done.old, rules, family, face)
        for family, face in judge.worths
        if family in FAMILIES
    }
    fresh = sum(how != "same" for how in statuses.values())
    for (family, face), how in statuses.items():
        evidence = judge.evidence(family, face, judge.worths[family, face], fresh or 1)
        if how == "same":
            evidence = evidence._replace(gaps=(), lack_of_use=None)
        found = verdict(evidence)
        low, high = evidence.worth.interval
        card = RankedCard(
            face=face,
            family=family,
            name=face_name(rules, family, face),
            copies=judge.copies[family][face],
            status=how,
            worth=round(evidence.worth.value, 4),
            low=round(low, 4),
            high=round(high, 4),
            wins=round(evidence.wins, 4),
            wins_margin=round(judge.worths[family, face].wins.margin, 4),
            decides_games=evidence.decides_games,
            plan=evidence.plan,
            verdict=found.text,
            outlier=found.kind == "outlier",
        )
        cards.append((card, found))
    return sorted(cards, key=lambda one: (FAMILIES.index(one[0].family), -one[0].worth))


def _headline(judged: Sequence[tuple[RankedCard, Verdict]]) -> str:
    fresh = [(card, found) for card, found in judged if card.status != "same"]
    if not fresh:
        return "None of the ranked cards is new or changed."

    def named(kind: str) -> str:
        some = [(card.name, found.fault) for card, found in fresh if found.kind == kind]
        names = [f"{name} ({fault})" if fault else name for name, fault in some]
        if kind == "unclear" and names[_MOST_NAMED + 1 :]:
            names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
        return listed(names) if names else ""

    def games(kind: str) -> str:
        needs = [found.games_needed or 0 for _, found in fresh if found.kind == kind]
        return games_text(max(needs)).capitalize()

    sentences = []
    if outliers := named("outlier"):
        sentences.append(f"Outliers among the new and changed cards: {outliers}.")
    if suspects := named("suspect"):
        sentences.append(f"In doubt: {suspects}. {games('suspect')} would settle it.")
    if unclear := named("unclear"):
        sentences.append(f"Too uncertain to call fair: {unclear}. {games('unclear')} would tell.")
    margins = [card.high - card.worth for card, found in fresh if found.kind == "fair"]
    if margins and not sentences:
        sentences.append(f"No outlier. Each card is known to ± {max(margins):.2f} or better.")
    if unjudged := named("not judged"):
        sentences.append(f"Not judged: {unjudged}.")
    return " ".join(sentences)


def _caveats(done: Conducted, cards: Sequence[RankedCard]) -> tuple[str, ...]:
    rules, caveats, missed = done.schedule.rules(0), [], []
    for family, title in _TITLES.items():
        own = {card.face: card.status for card in cards if card.family == family}
        if family == "rabbits" and rules.modes[done.schedule.mode].cooperative:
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
    if rules.side_cards:
        names = listed(card.name for card in rules.side_cards.values())
        caveats.append(
            f"Side cards are not ranked, since they are not drawn or won like the others: {names}."
            " 'simulate' shows how their holders fare, and 'compare' what they do to the game."
        )
    if decided := done.tally.sides[0].decided:
        games = counted(decided, "game")
        caveats.append(f"A card won or lost {games} outright, so go by its wins and not its worth.")
    return tuple(caveats)


def _line(card: RankedCard) -> Line:
    fresh = card.status != "same"
    worth = Cell(f"{card.worth:+z.2f}", f"± {card.high - card.worth:.2f}")
    remark = f"{card.status}, an outlier" if card.outlier else card.status
    return Line(card.name, [worth, Cell(f"{card.wins:.0%}")], remark if fresh else "", fresh)


def _chart(family: str, cards: Sequence[RankedCard]) -> Dots:
    """It shows wins where points would put a card on the wrong side."""
    by_wins = any(card.decides_games for card in cards)

    def dot(card: RankedCard) -> Dot:
        if not by_wins:
            return Dot(card.face, card.worth, card.low, card.high)
        low, high = max(card.wins - card.wins_margin, 0), min(card.wins + card.wins_margin, 1)
        return Dot(card.face, 100 * card.wins, 100 * low, 100 * high)

    old = [dot(card) for card in cards if card.status == "same"]
    fresh = [dot(card) for card in cards if card.status != "same"]
    values = [one.value for one in old]
    return Dots(
        title=_TITLES[family],
        axis="per cent of games won" if by_wins else WORTH_AXIS,
        names={card.face: card.name for card in cards},
        series=[Series("old", old), Series("new or changed", fresh)],
        ends=worth_ends(family),
        band=(min(values), max(values)) if old else None,
    )
