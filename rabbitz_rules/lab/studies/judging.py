"""Gather the evidence on the cards of one rule set, from games that were dealt for ranking."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, cast

from ...game.insight import Family
from ...rules.base import split_side
from ..planning.search import Subject, decides_games
from ..runs import statistics
from ..runs.finished import count_teams
from ..runs.luck import stock
from ..runs.measures import Key
from ..runs.schedule import Schedule
from .conducting import Conducted
from .faces import face_name, status
from .playing import lack_of_use, plan_of
from .verdicts import Evidence, Gap

if TYPE_CHECKING:
    from .regression import Worth

_LEADS_PER_FACE = 2  # with fewer, the faces' effects cannot be told apart


def fewest_games(schedule: Schedule, side: int) -> int:
    """How many games it takes to tell the faces apart at all."""
    rules = schedule.rules(side)
    unknowns = sum(map(len, stock(rules, schedule.mode, schedule.bots).values()))
    leads = max(count_teams(rules.modes[schedule.mode], schedule.players) - 1, 1)
    return max(statistics.FEWEST_GAMES, _LEADS_PER_FACE * unknowns // leads)


def _gap(name: str, worth: "Worth", old: "Worth") -> Gap:
    more = worth.less(old)
    return Gap(name, old.points, more.points, more.wins)


class Judge:
    """`worths` has each face that the games can tell, by family and face. Too few give none."""

    def __init__(self, done: Conducted, side: int) -> None:
        from . import regression

        self._done, self._side, self._rules = done, side, done.schedule.rules(side)
        self.copies = stock(self._rules, done.schedule.mode, done.schedule.bots)
        self.worths: Mapping[tuple[str, str], Worth] = {}
        if done.tally.games >= fewest_games(done.schedule, side):
            games = [luck for _, luck in sorted(done.tally.sides[side].luck.items())]
            self.worths = regression.worths(games, self.copies)

    def _faces(self, family: str, name: str) -> list[str]:
        ranked = [face for of, face in self.worths if of == family]
        return [face for face in ranked if name in (face, split_side(face)[0])]

    def worth(self, family: str, name: str) -> "Worth | None":
        """The worth of a face, or of an id's average copy."""
        from .regression import average

        if not (own := self._faces(family, name)):
            return None
        copies = [self.copies[family][face] for face in own]
        return average([self.worths[family, face] for face in own], copies)

    def old_cards(self, family: str, but: str) -> dict[str, "Worth"]:
        """The worths of a family's other old faces, by their names."""
        return {
            face_name(self._rules, family, face): worth
            for (of, face), worth in self.worths.items()
            if of == family and face not in self._faces(family, but)
            if status(self._done.old, self._rules, family, face) == "same"
        }

    def evidence(self, family: str, name: str, worth: "Worth", judged: int) -> Evidence:
        card = split_side(name)[0]
        subject = Subject(self._side, cast(Family, family), card)
        olds = self.old_cards(family, name)
        plan = plan_of(self._done, subject)
        return Evidence(
            family=family,
            worth=worth.points,
            wins=self._wins(family, card, worth),
            gaps=[_gap(peer, worth, old) for peer, old in olds.items()],
            judged=judged,
            plan=plan.text if plan else None,
            lack_of_use=lack_of_use(self._done, subject),
            decides_games=decides_games(self._rules, family, card),
        )

    def _wins(self, family: str, card: str, worth: "Worth") -> float:
        """A pilot is dealt by lot and flown all game, so its wins can simply be counted."""
        sums, schedule = self._done.tally.sides[self._side].sums, self._done.schedule
        if family == "robots":
            return statistics.ratio(sums[Key(family, card, "wins")])
        teams = count_teams(self._rules.modes[schedule.mode], schedule.players)
        usual = 1 / teams if teams > 1 else statistics.ratio(sums[Key("game", "", "wins")])
        return min(1.0, max(0.0, usual + worth.wins.value))
