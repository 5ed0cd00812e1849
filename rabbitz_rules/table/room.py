"""The games in progress, who may see them, and the bots that play in them."""

import asyncio
from collections.abc import Iterable, Mapping
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from .. import bots
from ..errors import RabbitzError, SetupError, message_of
from ..game.base.options import checked_seed
from ..lab.scenarios.runner import start
from ..messages import joined, message
from ..rules.models import find_mode
from . import manners
from .bell import Bell
from .match import Match, Test
from .presence import Presence
from .seating import Chair, Setup, chairs_in
from .storage import Links, Seats, Storage, check_hiding, disagreement, new_secret
from .workshop import Workshop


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
        self.presence = Presence(self.bell.ring)
        self.port: int | None = None  # that of the links
        self.match: Match | None = None
        self.finished: Match | None = None  # the game before, for those who have not seen its end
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
            self.links, self.port = seats.links, seats.port
        if not game:
            return
        view, seed = game.view(), self._first_seed
        if mode and find_mode(game.rules, mode) != view.mode:
            raise disagreement(f"--mode {mode}")
        if chairs and self.setup.names != view.names:
            raise disagreement(
                message("these --seats, but with {names}", names=", ".join(view.names))
            )
        if (
            seed is not None
            and checked_seed(seed) != game.seed
            and not (seats and seats.seed == seed)
        ):
            raise disagreement(f"--seed {seed}")
        check_hiding(game, hide)
        if seed is None and seats:
            self._first_seed = seats.seed
        kept = seats if seats and seats.setup.names == view.names else None
        setup = kept.setup if kept else self.setup.model_copy(update={"chairs": chairs_in(game)})
        setup = setup.model_copy(update={"mode": view.mode, "chairs": chairs or setup.chairs})
        rules = replace(game.rules, art=self.workshop.rules.art)
        match = Match(game, rules, machines=self._bots(setup))
        self.seat(match, setup, kept.covered if kept else ())

    def start(
        self, setup: Setup, renamed: Mapping[str, str] | None = None, covered: Iterable[int] = ()
    ) -> None:
        """Deal a new game with the latest good rules. If one is under way, a save keeps it.

        `renamed` gives a person's earlier name by their new one, so that they keep their link.
        """
        rules, earlier = self.workshop.rules, self.match
        game = setup.deal(rules, None if earlier else self._first_seed)
        match = Match(game, rules, machines=self._bots(setup), caveat=self.workshop.caveat)
        self.set_aside = None
        if earlier and earlier.game.over:
            self.finished, earlier.wish = earlier, None
        elif earlier and self.storage:
            self.set_aside = self.storage.set_aside(earlier.game, self._seats())
        for name, old in (renamed or {}).items():
            if old in self.links.people and old not in setup.names:
                self.links.people[name] = self.links.people.pop(old)
        self.seat(match, setup, covered)
        self.changed(match)

    def _bots(self, setup: Setup) -> dict[int, bots.Bot]:
        for chair in setup.chairs:
            if chair.bot and chair.bot not in self.bot_names and not _is_search(chair.bot):
                raise SetupError(
                    message("The bot {bot} plays only if --seats names it.", bot=repr(chair.bot))
                )
        return setup.make_bots()

    def seat(self, match: Match, setup: Setup, covered: Iterable[int] = ()) -> None:
        """Put a game on the table, and give each of its people a link."""
        self.match, self.setup = match, setup
        # The id outlasts a restart, so that an open page can still send its move.
        match.id = sha256(f"{self.links.host} {match.game.seed}".encode()).hexdigest()[:16]
        for player, (name, chair) in enumerate(zip(setup.names, setup.chairs, strict=True)):
            if not chair.bot:
                match.seats[self.links.people.setdefault(name, new_secret())] = player
        for player in covered:
            if player in match.seats.values():
                match.cover(player, True)

    def _seats(self) -> Seats:
        return Seats(
            links=self.links,
            setup=self.setup,
            seed=self._first_seed,
            port=self.port,
            covered=self.match.covered if self.match else [],
        )

    def try_out(self, test: Test) -> None:
        """Open the position that a scenario starts from, with the latest good rules."""
        rules = self.workshop.rules
        namesakes = [scenario for scenario in rules.tests if scenario.name == test.name]
        if test.nth >= len(namesakes):
            raise SetupError(
                message("The file no longer has a test called {name}.", name=repr(test.name))
            )
        scenario, caveat = namesakes[test.nth], self.workshop.caveat
        game = start(rules, scenario)
        self.trial = Match(game, rules, test=test, moves=scenario.moves, caveat=caveat)
        self.changed(self.trial)

    def viewpoint(self, secret: str, game: str | None = None) -> Viewpoint | None:
        """`game` is the id of the game that a page is showing, which may have been followed."""
        if self.trial and secret == self.trial_secret:
            decision = self.trial.game.decision
            return Viewpoint(self.trial, decision.player if decision else 0)
        if not self.match or secret not in {*self.links.people.values(), self.links.spectators}:
            return None
        match = self.finished if self.finished and game == self.finished.id else self.match
        return Viewpoint(match, match.seats.get(secret))  # whoever sits a game out may watch it

    def away(self, match: Match) -> list[int]:
        """The people whose page is not following the game."""
        return [player for link, player in match.seats.items() if link not in self.presence.here]

    def trouble(self, match: Match) -> str | None:
        return match.stuck or (self.unsaved if match is self.match else None)

    def retry(self, match: Match) -> None:
        """Ask a stuck bot again, and try again to save."""
        match.stuck = None
        self.changed(match)

    def changed(self, match: Match) -> None:
        if match is self.match:
            self.keep()
        self.bell.ring()

    def keep(self) -> None:
        """Write the links, and the game if one has been dealt."""
        if not self.storage:
            return
        try:
            self.storage.keep(self.match.game if self.match else None, self._seats())
            self.unsaved = None
        except RabbitzError as error:
            self.unsaved = joined(
                message("The game goes on, but it is not saved."), message_of(error)
            )

    async def run_bots(self) -> None:
        """Make the moves that no person has to."""
        while True:
            match, seen = self.match, self.bell.version
            if not (match and (decision := match.game.decision) and not match.stuck):
                await self.bell.wait(seen)
                continue
            try:
                if not self._moves_for(match, decision.player):
                    await self.bell.wait(seen)
                    continue
                by_bot = decision.player in match.machines
                move = await self._move_for(match, decision.player)
                # Meanwhile a move may have been taken back, or the seat have changed hands.
                same = match.game.decision == decision
                same = same and by_bot == (decision.player in match.machines)
                if same and self._moves_for(match, decision.player):
                    match.play(move, decision.player, decision.id)
                    self.changed(match)
            except Exception as error:  # a looping variant, or a user's bot, may raise anything
                match.stuck = message(
                    "A bot cannot move: {error}"
                    if decision.player in match.machines
                    else "The table cannot move: {error}",
                    error=message_of(error),
                )
                self.bell.ring()

    def _moves_for(self, match: Match, player: int) -> bool:
        """It never declines for someone who is away: to wait only for a Shield would show one."""
        if match.wish:
            return False
        if player in match.machines:
            return True
        return not match.waits_for(player) and player not in self.away(match)

    async def _move_for(self, match: Match, player: int) -> str:
        if player not in match.machines:
            await asyncio.sleep(manners.hesitation(self.pause) if len(match.seats) > 1 else 0)
            return "decline"
        # A bot thinks during its pause, so that one with a choice is no slower than one without.
        thought = asyncio.to_thread(match.machines[player].choose, match.game.clone().seat(player))
        move, _ = await asyncio.gather(thought, asyncio.sleep(self.pause))
        return str(move)


def _is_search(bot: str) -> bool:
    return bot.partition(":")[0] == "search"
