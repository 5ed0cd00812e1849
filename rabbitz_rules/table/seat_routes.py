"""What a player's or a spectator's link leads to. Each answer holds only what that seat may see."""

import asyncio
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from .. import bots
from ..game.telling.views import catalog
from ..game.wording.speaker import Speaker
from ..game.wording.wording import Wording
from ..messages import message
from ..prints.design import card_svg, draw_alone
from ..prints.faces import Faces
from . import manners, web
from .interpreter import Interpreter, offered
from .match import Match
from .room import Room, Viewpoint
from .telling import lessons, numbers, ordering, passing, reasons, verdicts


class Sent(BaseModel):
    game: str | None = None  # the id of the game that the page is showing


class SentMove(Sent):
    move: str
    at: int


class Regret(Sent):
    rewinds: int  # as many as the page has seen, so that to ask twice takes back only once


class Answer(Sent):
    agrees: bool


@dataclass
class SeatRoutes:
    room: Room
    interpreter: Interpreter

    def routes(self) -> list[Route]:
        reads = [self.catalog, self.guide, self.card, self.state, self.hint]
        writes = [self.move, self.why, self.undo, self.answer, self.back, self.again, self.retry]
        return [
            Route("/{secret}/", self.page),
            *(Route(f"/{{secret}}/{read.__name__}", read) for read in reads),
            *(Route(f"/{{secret}}/{write.__name__}", write, methods=["POST"]) for write in writes),
        ]

    def _viewpoint(self, request: Request) -> Viewpoint:
        found = self.room.viewpoint(request.path_params["secret"], request.query_params.get("game"))
        if not found:
            raise HTTPException(404)
        return found

    def _player(self, request: Request, sent: Sent | None = None) -> tuple[Match, int]:
        """The seat in the game under way, which must be the one that the page means."""
        match, player = self._viewpoint(request)
        if player is None:
            raise HTTPException(403, message("A spectator cannot move."))
        if match is self.room.finished or (sent and sent.game not in (None, match.id)):
            raise HTTPException(409, message("That was for an earlier game."))
        return match, player

    async def page(self, request: Request) -> Response:
        self._viewpoint(request)
        return self.interpreter.page(request, "seat.html")

    async def catalog(self, request: Request) -> Response:
        game = self._viewpoint(request).match.game
        tags = self.interpreter.language(request).tags
        lang = tags[0] if offered(game.rules).keys() & tags else None
        entries = catalog(game.rules, game.view().mode, lang)
        return web.reply({name: entry.to_dict() for name, entry in entries.items()})

    async def guide(self, request: Request) -> Response:
        match = self._viewpoint(request).match
        w = self.interpreter.speaker(request, match)
        guide, caveat = lessons.guide(w, match.rules), match.caveat and w.retell(match.caveat)
        test = match.test and {"name": match.test.name, "moves": match.moves}
        return web.reply(guide | {"test": test, "untold": manners.UNTOLD, "caveat": caveat})

    async def card(self, request: Request) -> Response:
        """A face's picture. Its address has the game's edition, so it may be cached."""
        match, query = self._viewpoint(request).match, request.query_params
        mode, compact = match.game.view().mode, "compact" in query
        lang = self.interpreter.language(request).code
        if "pile" in query:
            faces = Faces(match.rules, mode, lang)
            picture = draw_alone(faces, faces.back([query["pile"]]), compact)
        else:
            picture = card_svg(
                match.rules,
                query.get("face"),
                mode=mode,
                lang=lang,
                discharged="discharged" in query,
                strength=web.number(request, "strength"),
                compact=compact,
            )
        return Response(picture, media_type="image/svg+xml", headers=web.PICTURE_HEADERS)

    async def state(self, request: Request) -> Response:
        """The seat's view, moves and new events. It waits a while if nothing is new."""
        room, query, since = self.room, request.query_params, web.number(request, "since") or 0
        match, player = self._viewpoint(request)
        with room.presence.visit(request.path_params["secret"]):
            if not match.game.events(player, since):
                await web.wait(request, room.bell, query.get("seen", room.bell.version))
        match, player = self._viewpoint(request)
        log = f"{match.edition}-{len(match.game.rewinds)}"  # a page with another starts afresh
        events = match.game.events(player, since if query.get("log", log) == log else 0)
        w, trouble = self.interpreter.speaker(request, match), room.trouble(match)
        return web.reply(
            _position(w, match, player)
            | _company(room, match, player)
            | {
                "events": [*map(Wording(w).to_dict, events)],
                "log": log,
                "trouble": trouble and w.retell(trouble),
                "game": match.id,
                "edition": match.edition,
                "followed": match is room.finished,
                "version": room.bell.version,
            }
        )

    async def move(self, request: Request) -> Response:
        self._player(request)
        sent = await web.received(request, SentMove)
        match, player = self._player(request, sent)
        match.play(sent.move, player, sent.at)
        self.room.changed(match)
        return web.done()

    async def why(self, request: Request) -> Response:
        sent = await web.received(request, reasons.Selection)
        match, player = self._player(request)
        w = self.interpreter.speaker(request, match)
        return web.reply(reasons.why_not(w, match.game, player, sent))

    async def hint(self, request: Request) -> Response:
        match, player = self._player(request)
        seat = match.game.clone().seat(player)
        if not seat.legal_moves():
            raise HTTPException(409, message("There is nothing for you to decide."))
        return web.reply(str(await asyncio.to_thread(bots.make("search", seed=0).choose, seat)))

    async def undo(self, request: Request) -> Response:
        sent = await web.received(request, Regret)
        match, player = self._player(request, sent)
        if sent.rewinds == len(match.game.rewinds):
            match.take_back(player)
            self.room.changed(match)
        return web.done()

    async def answer(self, request: Request) -> Response:
        """Agree to another's take-back or refuse it, or withdraw one's own."""
        sent = await web.received(request, Answer)
        match, player = self._player(request, sent)
        match.answer(player, sent.agrees)
        self.room.changed(match)
        return web.done()

    async def back(self, request: Request) -> Response:
        """Take one's seat again from the bot that stood in."""
        match, player = self._player(request)
        match.cover(player, False)
        self.room.changed(match)
        return web.done()

    async def again(self, request: Request) -> Response:
        """Deal anew for the same players unless another just has, or restart a scenario."""
        sent = await web.received(request, Sent)
        if sent.game not in (None, (match := self._viewpoint(request).match).id):
            return web.done()
        self._player(request)
        if match.test:
            self.room.try_out(match.test)
        elif match.game.over:
            self.room.start(self.room.setup, covered=match.covered)
        else:
            raise HTTPException(409, message("A game is under way."))
        return web.done()

    async def retry(self, request: Request) -> Response:
        self.room.retry(self._viewpoint(request).match)
        return web.done()


def _position(w: Speaker, match: Match, player: int | None) -> dict[str, Any]:
    """The game as one seat sees it, with all that the page says about it."""
    game, worded = match.game, Wording(w).to_dict
    asked = player is not None and match.waits_for(player)
    return {
        "view": worded(game.view(player)),
        "moves": [*map(worded, game.legal_moves())] if asked else [],
        "rewinds": game.rewinds,
        "passing": passing.outlook(w, game) if asked else None,
        "ordering": ordering.under_way(game) if asked else None,
        "numbers": numbers.explained(w, game, player),
        "verdict": verdicts.verdict(w, game),
    }


def _company(room: Room, match: Match, player: int | None) -> dict[str, Any]:
    """Who is at the table, and who would take a move back."""
    refused = match.refused
    under_way = match is not room.finished
    return {
        "away": room.away(match),
        "covered": match.covered,
        "may_take_back": under_way and player is not None and match.may_take_back(player),
        "wish": match.wish and {"player": match.wish.player, "undecided": match.undecided()},
        "refused_by": refused.by if refused and refused.player == player != refused.by else None,
    }
