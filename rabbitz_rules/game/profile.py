"""Achievements, and the small profile that remembers them across games."""

import json
from typing import Self

from pydantic import ValidationError

from ..engine import scoring
from ..engine.state import State
from ..errors import SetupError, suggest
from ..rules.compiling import mode_of
from ..rules.loading import Rules, load_rules
from ..rules.models import Achievement
from ..words.base.shapes import Id, Model, key
from .game import Game
from .storage.stored import faulty, read_stored

PROFILE_FORMAT = 1


class StoredProfile(Model):
    """One player's achievements."""

    format: int = key("The version of the profile format.")
    earned: tuple[Id, ...] = key("The achievements' ids, in the order in which they were earned.")
    robots: dict[Id, tuple[Id, ...]] = key("Per achievement that needs every Robot: those done.")


class Profile:
    """One player's achievements."""

    def __init__(self) -> None:
        self._earned: list[str] = []
        self._robots: dict[str, list[str]] = {}

    @property
    def earned(self) -> tuple[str, ...]:
        """The achievements' ids, in the order in which they were earned."""
        return tuple(self._earned)

    def record(self, game: Game, player: int) -> tuple[str, ...]:
        """Take in a finished game, and return what the player has newly earned by it."""
        player = game.seat(player).player  # refuses a player who is not in the game
        if not game.over:
            raise SetupError("Only a finished game earns achievements.")
        s, before = game._state, len(self._earned)
        for name, goal in game.rules.achievements.items():
            if name in self._earned or not _is_met(s, player, goal):
                continue
            if goal.with_every_robot:
                pilots = s.deal.robots if s.seating.shared else [s.deal.robots[player]]
                self._robots[name] = sorted({*self._robots.get(name, ()), *(k.id for k in pilots)})
                if not game.rules.robots.keys() <= {*self._robots[name]}:
                    continue
            self._earned.append(name)
        return self.earned[before:]

    def claim(self, achievement: str, rules: Rules | None = None) -> None:
        """Claim an achievement that no game can earn."""
        goals = (rules or load_rules()).achievements
        open_to_claim = [name for name, goal in goals.items() if goal.by_hand]
        if achievement not in open_to_claim:
            hint = suggest(achievement, open_to_claim)
            raise SetupError(f"{achievement!r:.60} cannot be claimed by hand. {hint}")
        if achievement not in self._earned:
            self._earned.append(achievement)

    def to_json(self) -> str:
        data = {"format": PROFILE_FORMAT, "earned": self._earned, "robots": self._robots}
        return json.dumps(data, indent=2) + "\n"

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Raises `SaveError`."""
        try:
            stored = StoredProfile.model_validate(read_stored(text, "profile", PROFILE_FORMAT))
        except ValidationError as error:
            raise faulty("profile", error) from None
        profile = cls()
        profile._earned = list(stored.earned)
        profile._robots = {name: list(robots) for name, robots in stored.robots.items()}
        return profile

    def __repr__(self) -> str:
        return f"<Profile: {', '.join(self._earned) or 'nothing earned'}>"


def _is_met(s: State, player: int, goal: Achievement) -> bool:
    orchard = s.zones[s.seating.orchard[player]]
    points = scoring.scores(s)[s.seating.orchard[player].seat]
    if goal.by_hand or (goal.modes and mode_of(s).setting.goes_by.isdisjoint(goal.modes)):
        return False
    if word := goal.all_in_orchard:
        listed = sum(
            word in rabbit.definition.goes_by for rabbit, _ in (*s.mode.initials, *s.mode.burrow)
        )
        if not 0 < listed <= sum(word in s.rabbits[card].definition.goes_by for card in orchard):
            return False
    return (
        (not goal.won or player in scoring.winners(s))
        and (not goal.points or goal.points.holds(points))
        and (not goal.cards or goal.cards.holds(len(orchard)))
    )
