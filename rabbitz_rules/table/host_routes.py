"""What the host's link leads to: starting a game, everyone's links, and the designer's page."""

import asyncio
from dataclasses import dataclass
from typing import Any

import segno
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route

from ..engine.zones import LETTERS
from ..game.wording.speaker import GUARDIAN, Speaker
from ..messages import message
from ..prints import print_sheet
from ..rules.loading import Rules, load_rules
from . import web
from .interpreter import Interpreter, offered
from .match import Test
from .network import Address
from .review import proofs, review
from .room import Room
from .seating import Chair, Setup


class Deal(Setup):
    renamed: dict[str, str] = Field(default_factory=dict)  # earlier names, by the new ones


class Cover(BaseModel):
    game: str
    player: int
    wanted: bool


@dataclass
class HostRoutes:
    room: Room
    address: Address
    interpreter: Interpreter

    def routes(self) -> list[Mount]:
        own = [
            Route("/", lambda request: self.interpreter.page(request, "host.html")),
            Route("/lobby", self.lobby),
            Route("/start", self.start, methods=["POST"]),
            Route("/cover", self.cover, methods=["POST"]),
            Route("/design", lambda request: self.interpreter.page(request, "design.html")),
            Route("/review", self.review),
            Route("/proofs", self.proofs),
            Route("/sheet", self.sheet),
            Route("/trial", self.trial, methods=["POST"]),
        ]
        return [Mount(f"/{self.room.links.host}", routes=own)]

    async def lobby(self, request: Request) -> Response:
        """What a game can be started with, and the links to the one under way."""
        room = self.room
        await room.bell.wait(request.query_params.get("seen"))
        rules, w = room.workshop.rules, self.interpreter.speaker(request)
        names = [GUARDIAN, *(Chair().name_at(letter) for letter in LETTERS)]
        return web.reply(
            {
                "version": room.bell.version,
                "name": w.title(),
                "called": [(name, w.person(name)) for name in names],
                "broken": bool(room.workshop.problems),
                "modes": [_mode(w, rules, mode) for mode in rules.modes],
                "bots": room.bot_names,
                "setup": room.setup.model_dump(),
                "game": self._game(request),
                "linked": list(room.links.people),
                "saved": bool(room.storage),
                "shared": self.address.shared,
            }
        )

    def _game(self, request: Request) -> dict[str, Any] | None:
        room = self.room
        if not room.match:
            return None
        view, away = room.match.game.view(), room.away(room.match)
        w, trouble = self.interpreter.speaker(request, room.match), room.trouble(room.match)
        people = [
            self._link(view.names[player], secret)
            | {"player": player, "away": player in away, "covered": player in room.match.machines}
            for secret, player in room.match.seats.items()
        ]
        return {
            "id": room.match.id,
            "mode": w.named("modes", view.mode),
            "names": w.players,
            "over": bool(view.result),
            "trouble": trouble and w.retell(trouble),
            "set_aside": room.set_aside and str(room.set_aside),
            "people": people,
            "spectators": self._link(w.tell("Spectators"), room.links.spectators),
        }

    def _link(self, name: str, secret: str) -> dict[str, Any]:
        url = self.address.link(secret)
        code = segno.make_qr(url).svg_data_uri(light="#fff") if self.address.shared else None
        return {"name": name, "url": url, "path": f"/{secret}/", "code": code}

    async def start(self, request: Request) -> Response:
        deal = await web.received(request, Deal)
        self.room.start(Setup(**deal.model_dump(exclude={"renamed"})), deal.renamed)
        return web.reply(self._game(request))

    async def cover(self, request: Request) -> Response:
        """Let a bot play a person's seat, or give the seat back."""
        sent, match = await web.received(request, Cover), self.room.match
        if not (match and match.id == sent.game and sent.player in match.seats.values()):
            raise HTTPException(409, message("No person has that seat in the game under way."))
        match.cover(sent.player, sent.wanted)
        self.room.changed(match)
        return web.done()

    async def review(self, request: Request) -> Response:
        await self.room.workshop.bell.wait(request.query_params.get("seen"))
        workshop, w = self.room.workshop, self.interpreter.speaker(request)
        choices = [one for one in offered(workshop.rules).items() if one[0] != "en"]
        lang = next((tag for tag in w.language.tags if tag in dict(choices)), None)
        return web.reply(review(w, workshop) | {"lang": lang, "languages": choices})

    async def proofs(self, request: Request) -> Response:
        rules, query = self.room.workshop.rules, request.query_params
        chosen = query.get("mode"), query.get("lang") or None, query.getlist("had")
        return web.reply(await asyncio.to_thread(proofs, rules, *chosen))

    async def sheet(self, request: Request) -> Response:
        query = request.query_params
        html = await asyncio.to_thread(
            print_sheet,
            self.room.workshop.rules,
            mode=query.get("mode"),
            paper=query.get("paper", "a4"),
            changed_from=load_rules() if query.get("cards") == "changed" else None,
            lang=query.get("lang", self.interpreter.language(request).code) or None,
        )
        policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"
        return HTMLResponse(html, headers=web.HEADERS | {"Content-Security-Policy": policy})

    async def trial(self, request: Request) -> Response:
        self.room.try_out(await web.received(request, Test))
        return web.reply(f"/{self.room.trial_secret}/")


def _mode(w: Speaker, rules: Rules, name: str) -> dict[str, Any]:
    mode, cards = rules.modes[name], Speaker(w.language, rules, name)
    sizes = range(mode.players.at_least, mode.players.at_most + 1)
    return {
        "id": name,
        "name": w.named("modes", name),
        "sizes": [size for size in sizes if size % (mode.teams or 1) == 0],
        "paths": mode.paths,
        "pilots": [{"id": pilot, **cards.words(pilot)._asdict()} for pilot in rules.robots],
    }
