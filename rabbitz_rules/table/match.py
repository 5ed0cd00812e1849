"""One game at the table: who plays each seat, and the take-back that people are asked about."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import BaseModel, NonNegativeInt

from .. import bots
from ..errors import IllegalMove
from ..game.game import Game
from ..messages import message
from ..rules.loading import Rules
from . import manners
from .storage import new_secret

STAND_IN = "greedy"  # the bot that plays for a person who is away


class Test(BaseModel):
    """Which of the file's scenarios is meant. It goes by name, so that it outlasts an edit."""

    name: str
    nth: NonNegativeInt = 0  # among those of that name


@dataclass
class Wish:
    """A take-back that is not fair, and so needs the other people to agree."""

    player: int
    earlier: Game
    agreed: set[int] = field(default_factory=set)


class Refused(NamedTuple):
    player: int
    by: int


@dataclass
class Match:
    """One game. It is a trial if it was opened from a scenario, and then the host plays alone."""

    game: Game
    rules: Rules  # the game's, with the art that a save leaves out
    seats: dict[str, int] = field(default_factory=dict)  # each person's, by their link's secret
    machines: dict[int, bots.Bot] = field(default_factory=dict)  # stand-ins too
    test: Test | None = None
    moves: tuple[str, ...] = ()  # those that the test goes on to make
    caveat: str | None = None  # why its rules are not the file's
    stuck: str | None = None  # why the table cannot make a move
    wish: Wish | None = None
    refused: Refused | None = None  # the last wish, until the next move
    id: str = field(default_factory=new_secret)
    edition: str = field(default_factory=new_secret)  # unlike the id, it changes at a restart

    @property
    def covered(self) -> list[int]:
        """The people for whom a bot stands in."""
        return [player for player in self.seats.values() if player in self.machines]

    def waits_for(self, player: int) -> bool:
        """Whether a person must decide. A question that can only be declined is the table's."""
        decision = self.game.decision
        if not decision or decision.player != player or player in self.machines:
            return False
        return bool(self.test) or not manners.can_only_decline(self.game)

    def play(self, move: str, player: int, at: int) -> None:
        self.game.play(move, player=player, at=at)
        self.wish = self.refused = None

    def cover(self, player: int, wanted: bool) -> None:
        """Let a bot play a person's seat, or give the seat back."""
        if wanted:
            self.machines[player] = bots.make(STAND_IN, seed=player)
        else:
            self.machines.pop(player, None)
        self._settle()

    def may_take_back(self, player: int) -> bool:
        if self.test:
            return bool(self.game.moves)
        moved = any(move.player == player for move in self.game.moves)
        return moved and player not in self.machines and not self.wish

    def take_back(self, player: int) -> None:
        """Go back to before a player's last move: at once if that is fair, or else if all agree."""
        if self.test:
            return self.game.undo()
        if self.wish:
            raise IllegalMove("no_undo", message("Another take-back is being decided."))
        earlier, fair = manners.taken_back(self.game, player)
        self.wish = Wish(player, earlier, set(self.seats.values()) if fair else {player})
        self.refused = None
        return self._settle()

    def undecided(self) -> list[int]:
        """The people whose answer a wish waits for."""
        if not self.wish:
            return []
        return [p for p in self.seats.values() if p not in {*self.wish.agreed, *self.machines}]

    def answer(self, player: int, agrees: bool) -> None:
        """One refusal ends a wish. Its owner's withdraws it."""
        if not self.wish:
            return
        if agrees:
            self.wish.agreed.add(player)
            self._settle()
        else:
            self.refused = Refused(self.wish.player, player)
            self.wish = None

    def _settle(self) -> None:
        if self.wish and self.wish.player in self.machines:
            self.wish = None
        elif self.wish and not self.undecided():
            self.game, self.wish, self.stuck = self.wish.earlier, None, None
