"""What a player's or a spectator's link leads to. Each answer holds only what that seat may see."""

import asyncio
from dataclasses import dataclass

from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from .. import bots
from ..engine.zones import MAX_PLAYERS
from ..game.telling.views import catalog
from ..prints import card_svg
from . import explaining, lessons, manners, web
from .room import Match, Room, Viewpoint


class SentMove(BaseModel):
    move: str
    at: int
    game: str | None = None  # the next game may open with the same decision id


class Selection(BaseModel):
    cards: list[int]
    robot: int | None = Field(None, ge=0, lt=MAX_PLAYERS)


@dataclass
class SeatRoutes:
    room: Room
    lang: str | None

    def routes(self) -> list[Route]:
        reads = [self.catalog, self.guide, self.card, self.state, self.hint]
        writes = [self.move, self.why, self.again, self.retry]
        return [
            Route("/{secret}/", self.page),
            *(Route(f"/{{secret}}/{read.__name__}", read) for read in reads),
            *(Route(f"/{{secret}}/{write.__name__}", write, methods=["POST"]) for write in writes),
        ]

    def _viewpoint(self, request: Request) -> Viewpoint:
        if not (found := self.room.viewpoint(request.path_params["secret"])):
            raise HTTPException(404, web.UNKNOWN_LINK)
        return found

    def _player(self, request: Request) -> tuple[Match, int]:
        match, player = self._viewpoint(request)
        if player is None:
            raise HTTPException(403, "A spectator cannot move.")
        return match, player

    async def page(self, request: Request) -> Response:
        self._viewpoint(request)
        return web.page("seat.html")

    async def catalog(self, request: Request) -> Response:
        game = self._viewpoint(request).match.game
        entries = catalog(game.rules, game.view().mode)
        return web.reply({name: entry.to_dict() for name, entry in entries.items()})

    async def guide(self, request: Request) -> Response:
        match, player = self._viewpoint(request)
        guide = lessons.guide(match.rules, match.game.view(player), self.lang)
        test = match.test and {"name": match.test.name, "moves": match.moves}
        return web.reply(guide | {"test": test, "untold": manners.UNTOLD})

    async def card(self, request: Request) -> Response:
        """A face's picture. The page adds the game's id to the address, so it may be cached."""
        match, query = self._viewpoint(request).match, request.query_params
        picture = card_svg(
            match.rules,
            query.get("face"),
            mode=match.game.view().mode,
            lang=self.lang,
            discharged="discharged" in query,
            strength=web.number(request, "strength"),
            compact="compact" in query,
        )
        headers = web.HEADERS | {"Cache-Control": "private, max-age=86400"}
        return Response(picture, media_type="image/svg+xml", headers=headers)

    async def state(self, request: Request) -> Response:
        """The seat's view, moves and new events. It waits a while if nothing is new."""
        query, since = request.query_params, web.number(request, "since") or 0
        match, player = self._viewpoint(request)
        if not match.game.events(player, since):
            await self.room.bell.wait(query.get("seen", self.room.bell.version))
            match, player = self._viewpoint(request)
        if query.get("game", match.id) != match.id:
            since = 0
        game, seat = match.game, None if player is None else match.game.seat(player)
        moves = seat.legal_moves() if seat and match.waits_for(seat.player) else []
        return web.reply(
            {
                "view": game.view(player).to_dict(),
                "events": [event.to_dict() for event in game.events(player, since)],
                "moves": [move.to_dict() for move in moves],
                "trouble": self.room.trouble(match),
                "passing": seat and explaining.cost_of_passing(seat),
                "verdict": explaining.verdict(game),
                "game": match.id,
                "version": self.room.bell.version,
            }
        )

    async def move(self, request: Request) -> Response:
        self._player(request)
        sent = await web.received(request, SentMove)
        match, player = self._player(request)
        if sent.game not in (None, match.id):
            raise HTTPException(409, "That move was for an earlier game.")
        self.room.play(match, sent.move, player, sent.at)
        return web.done()

    async def why(self, request: Request) -> Response:
        sent = await web.received(request, Selection)
        match, player = self._player(request)
        return web.reply(explaining.why_not(match.game.seat(player), sent.cards, sent.robot))

    async def hint(self, request: Request) -> Response:
        match, player = self._player(request)
        seat = match.game.clone().seat(player)
        if not seat.legal_moves():
            raise HTTPException(409, "There is nothing for you to decide.")
        return web.reply(str(await asyncio.to_thread(bots.make("search", seed=0).choose, seat)))

    async def again(self, request: Request) -> Response:
        """Deal anew for the same players, or put a scenario back to its start."""
        match, _ = self._player(request)
        if match.test:
            self.room.try_out(match.test)
        elif match.game.over:
            self.room.start(self.room.setup)
        else:
            raise HTTPException(409, "A game is under way.")
        return web.done()

    async def retry(self, request: Request) -> Response:
        self.room.retry(self._viewpoint(request).match)
        return web.done()
