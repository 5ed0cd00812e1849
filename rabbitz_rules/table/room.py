"""The games in progress, who may see them, and the bots that play in them."""

import asyncio
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, NonNegativeInt

from .. import bots
from ..errors import RabbitzError, SetupError
from ..game.base.options import checked_seed
from ..game.game import Game
from ..game.telling.moves import Move
from ..lab.scenarios.runner import start
from ..rules.loading import Rules
from ..rules.models import find_mode
from . import manners
from .bell import Bell
from .seating import Chair, Setup, chairs_in
from .storage import Links, Seats, Storage, check_hiding, disagreement, new_secret
from .workshop import Workshop


class Test(BaseModel):
    """Which of the file's scenarios is meant. It goes by name, so that it outlasts an edit."""

    name: str
    nth: NonNegativeInt = 0  # among those of that name


@dataclass
class Match:
    """One game. It is a trial if it was opened from a scenario, and then the host plays alone."""

    game: Game
    rules: Rules  # the game's, with the art that a save leaves out
    machines: dict[int, bots.Bot] = field(default_factory=dict)
    test: Test | None = None
    moves: tuple[str, ...] = ()  # those that the test goes on to make
    stuck: str | None = None  # why the table cannot make a move
    id: str = field(default_factory=new_secret)

    def waits_for(self, player: int) -> bool:
        """Whether a person must decide. A question that can only be declined is the table's."""
        decision = self.game.decision
        if not decision or decision.player != player or player in self.machines:
            return False
        return bool(self.test) or not manners.can_only_decline(self.game)


class Viewpoint(NamedTuple):
    """What a link leads to. A spectator is no player."""

    match: Match
    player: int | None


class Room:
    """The game that friends play, and beside it the designer's trial of a scenario."""

    def __init__(
        self,
        workshop: Workshop,
        setup: Setup,
        *,
        seed: int | None = None,
        pause: float = 0,
        storage: Storage | None = None,
    ) -> None:
        self.workshop, self.setup, self.pause, self.storage = workshop, setup, pause, storage
        self.bell, self.links, self.trial_secret = Bell(), Links(), new_secret()
        self.match: Match | None = None
        self.trial: Match | None = None
        self.unsaved: str | None = None  # why the last move could not be saved
        # Making a bot may import a module, so only the command line can add to these.
        self.bot_names = list(dict.fromkeys([*bots.NAMES, *(c.bot for c in setup.chairs if c.bot)]))
        self.set_aside: Path | None = None  # the file of the game that the last deal cut short
        self._first_seed = seed

    def resume(self, mode: str | None, chairs: tuple[Chair, ...], hide: bool | None) -> None:
        """Take up the saved game and its links, if any. The flags that were given must agree."""
        if not self.storage:
            return
        game, seats = self.storage.game(), self.storage.seats()
        if seats:
            self.links = seats.links
        if not game:
            return
        view, seed = game.view(), self._first_seed
        if mode and find_mode(game.rules, mode) != view.mode:
            raise disagreement(f"--mode {mode}")
        if chairs and self.setup.names != view.names:
            raise disagreement(f"these --seats, but with {', '.join(view.names)}")
        if (
            seed is not None
            and checked_seed(seed) != game.seed
            and not (seats and seats.seed == seed)
        ):
            raise disagreement(f"--seed {seed}")
        check_hiding(game, hide)
        if seed is None and seats:
            self._first_seed = seats.seed
        setup = seats.setup if seats and seats.setup.names == view.names else None
        setup = setup or self.setup.model_copy(update={"chairs": chairs_in(game)})
        setup = setup.model_copy(update={"mode": view.mode, "chairs": chairs or setup.chairs})
        rules = replace(game.rules, art=self.workshop.rules.art)
        self._seat(Match(game, rules, self._bots(setup)), setup)

    def start(self, setup: Setup) -> None:
        """Deal a new game with the latest good rules. If one is under way, a save keeps it."""
        rules, earlier = self.workshop.rules, self.match
        game = setup.deal(rules, None if earlier else self._first_seed)
        match, self.set_aside = Match(game, rules, self._bots(setup)), None
        if self.storage and earlier and not earlier.game.over:
            self.set_aside = self.storage.set_aside(earlier.game, self._seats())
        self._seat(match, setup)

    def _bots(self, setup: Setup) -> dict[int, bots.Bot]:
        for chair in setup.chairs:
            if chair.bot and chair.bot not in self.bot_names and not _is_search(chair.bot):
                raise SetupError(f"The bot {chair.bot!r} plays only if --seats names it.")
        return setup.make_bots()

    def _seat(self, match: Match, setup: Setup) -> None:
        self.match, self.setup = match, setup
        for name in self.people():
            self.links.people.setdefault(name, new_secret())
        self._changed(match)

    def _seats(self) -> Seats:
        return Seats(links=self.links, setup=self.setup, seed=self._first_seed)

    def try_out(self, test: Test) -> None:
        """Open the position that a scenario starts from, with the latest good rules."""
        rules = self.workshop.rules
        namesakes = [scenario for scenario in rules.tests if scenario.name == test.name]
        if test.nth >= len(namesakes):
            raise SetupError(f"The file no longer has a test called {test.name!r}.")
        scenario = namesakes[test.nth]
        self.trial = Match(start(rules, scenario), rules, test=test, moves=scenario.moves)
        self._changed(self.trial)

    def people(self) -> list[str]:
        """The names of those who are no bots, in the game under way."""
        seated = zip(self.setup.names, self.setup.chairs, strict=True) if self.match else ()
        return [name for name, chair in seated if not chair.bot]

    def viewpoint(self, secret: str) -> Viewpoint | None:
        if self.trial and secret == self.trial_secret:
            decision = self.trial.game.decision
            return Viewpoint(self.trial, decision.player if decision else 0)
        names = {link: name for name, link in self.links.people.items()}
        if not self.match or secret not in {*names, self.links.spectators}:
            return None
        playing = names.get(secret) in self.people()  # whoever sits this game out may watch it
        return Viewpoint(self.match, self.setup.names.index(names[secret]) if playing else None)

    def play(self, match: Match, move: Move | str, player: int, at: int) -> None:
        match.game.play(move, player=player, at=at)
        self._changed(match)

    def trouble(self, match: Match) -> str | None:
        return match.stuck or (self.unsaved if match is self.match else None)

    def retry(self, match: Match) -> None:
        """Ask a stuck bot again, and try again to save."""
        match.stuck = None
        self._changed(match)

    def _changed(self, match: Match) -> None:
        if self.storage and match is self.match:
            try:
                self.storage.keep(match.game, self._seats())
                self.unsaved = None
            except RabbitzError as error:
                self.unsaved = f"The game goes on, but it is not saved. {error}"
        self.bell.ring()

    async def run_bots(self) -> None:
        """Make the moves that no person has to."""
        while True:
            match, seen = self.match, self.bell.version
            decision = match.game.decision if match and not match.stuck else None
            if not (match and decision):
                await self.bell.wait(seen)
                continue
            try:
                if match.waits_for(decision.player):
                    await self.bell.wait(seen)
                    continue
                move = await self._move_for(match, decision.player)
                if match.game.decision == decision:  # a program may have declined for itself
                    self.play(match, move, decision.player, decision.id)
            except Exception as error:  # a looping variant, or a user's bot, may raise anything
                who = "A bot" if decision.player in match.machines else "The table"
                match.stuck = f"{who} cannot move: {error}"
                self.bell.ring()

    async def _move_for(self, match: Match, player: int) -> str:
        if player not in match.machines:
            await asyncio.sleep(manners.hesitation(self.pause) if self.people()[1:] else 0)
            return "decline"
        # A bot thinks during its pause, so that one with a choice is no slower than one without.
        thought = asyncio.to_thread(match.machines[player].choose, match.game.clone().seat(player))
        move, _ = await asyncio.gather(thought, asyncio.sleep(self.pause))
        return str(move)


def _is_search(bot: str) -> bool:
    return bot.partition(":")[0] == "search"
