"""A finished game, as the measures, the rows and the ranking read it."""

from dataclasses import dataclass
from functools import cached_property

from ...game.base.records import Result
from ...game.insight import Transcript
from ...rules.models import Mode
from .schedule import Seating


def count_teams(mode: Mode, players: int) -> int:
    """Players who win or lose together are a team, so in most modes each player is one."""
    return 1 if mode.cooperative else mode.teams or players


def fortune(result: Result, teams: int, player: int) -> tuple[float, float]:
    """The lead of a player's team, and its share of the win, which a tie splits.

    With no rivals, the lead is the points with their sign turned.
    """
    mine = sum(result.points[player % teams :: teams])
    lead = (sum(result.points) - teams * mine) / (teams - 1) if teams > 1 else -mine
    winning = {winner % teams for winner in result.winners}
    return lead, 1 / len(winning) if player % teams in winning else 0.0


@dataclass(frozen=True)
class Finished:
    """How a game was seated, what happened in it, and how each player fared."""

    mode: Mode
    seating: Seating
    transcript: Transcript
    result: Result
    decisions: int

    @cached_property
    def players(self) -> range:
        return range(len(self.seating.bots))

    @cached_property
    def teams(self) -> int:
        return count_teams(self.mode, len(self.players))

    @cached_property
    def turns(self) -> list[int]:
        """Whose each turn was."""
        return [fact.player or 0 for fact in self.transcript.facts if fact.type == "turn"]

    def team(self, seat: int) -> int:
        """The team of a player, or of a path."""
        return seat % self.teams

    def place(self, player: int) -> int:
        """The player's place in the turn order, from 1."""
        return (player - (self.turns[0] if self.turns else 0)) % len(self.players) + 1

    def points(self, player: int) -> int:
        """The points of the player's whole team."""
        return sum(self.result.points[self.team(player) :: self.teams])

    def total_lead(self, player: int) -> int:
        """The leads of the player's team over each rival team, added up."""
        return sum(self.result.points) - self.teams * self.points(player)

    def lead(self, player: int) -> float | None:
        """The rivals' average points less one's own; None where there are no rivals."""
        return fortune(self.result, self.teams, player)[0] if self.teams > 1 else None

    def win(self, player: int) -> float:
        """The player's share of the win, which a tie splits."""
        return fortune(self.result, self.teams, player)[1]
