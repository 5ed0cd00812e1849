"""What the host's link leads to: starting a game, everyone's links, and the designer's page."""

import asyncio
from dataclasses import dataclass
from typing import Any

import segno
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route

from ..game.telling.views import catalog
from ..prints import print_sheet
from ..rules.loading import Rules
from . import web
from .network import Address
from .review import review
from .room import Room, Test
from .seating import Setup


@dataclass
class HostRoutes:
    room: Room
    address: Address
    lang: str | None

    def routes(self) -> list[Mount]:
        own = [
            Route("/", lambda _: web.page("host.html")),
            Route("/lobby", self.lobby),
            Route("/start", self.start, methods=["POST"]),
            Route("/design", lambda _: web.page("design.html")),
            Route("/review", self.review),
            Route("/sheet", self.sheet),
            Route("/trial", self.trial, methods=["POST"]),
        ]
        return [Mount(f"/{self.room.links.host}", routes=own)]

    async def lobby(self, request: Request) -> Response:
        """What a game can be started with, and the links to the one under way."""
        room = self.room
        await room.bell.wait(request.query_params.get("seen"))
        rules = room.workshop.rules
        return web.reply(
            {
                "version": room.bell.version,
                "name": rules.name,
                "broken": bool(room.workshop.problems),
                "modes": [_mode(rules, mode) for mode in rules.modes],
                "bots": room.bot_names,
                "setup": room.setup.model_dump(),
                "game": self._game(),
                "saved": bool(room.storage),
                "shared": self.address.shared,
            }
        )

    def _game(self) -> dict[str, Any] | None:
        room = self.room
        if not room.match:
            return None
        view = room.match.game.view()
        return {
            "id": room.match.id,
            "mode": room.match.rules.modes[view.mode].name,
            "names": view.names,
            "over": bool(view.result),
            "trouble": room.trouble(room.match),
            "set_aside": room.set_aside and str(room.set_aside),
            "people": [self._link(name, room.links.people[name]) for name in room.people()],
            "spectators": self._link("Spectators", room.links.spectators),
        }

    def _link(self, name: str, secret: str) -> dict[str, str | None]:
        url = self.address.link(secret)
        code = segno.make_qr(url).svg_data_uri(light="#fff") if self.address.shared else None
        return {"name": name, "url": url, "path": f"/{secret}/", "code": code}

    async def start(self, request: Request) -> Response:
        self.room.start(await web.received(request, Setup))
        return web.reply(self._game())

    async def review(self, request: Request) -> Response:
        workshop = self.room.workshop
        await workshop.bell.wait(request.query_params.get("seen"))
        mode = request.query_params.get("mode")
        return web.reply(await review(workshop, mode, self.lang))

    async def sheet(self, request: Request) -> Response:
        rules, mode = self.room.workshop.rules, request.query_params.get("mode")
        html = await asyncio.to_thread(print_sheet, rules, mode=mode, lang=self.lang)
        policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"
        return HTMLResponse(html, headers=web.HEADERS | {"Content-Security-Policy": policy})

    async def trial(self, request: Request) -> Response:
        self.room.try_out(await web.received(request, Test))
        return web.reply(f"/{self.room.trial_secret}/")


def _mode(rules: Rules, name: str) -> dict[str, Any]:
    mode, entries = rules.modes[name], catalog(rules, name)
    sizes = range(mode.players.at_least, mode.players.at_most + 1)
    return {
        "id": name,
        "name": mode.name,
        "sizes": [size for size in sizes if size % (mode.teams or 1) == 0],
        "paths": mode.paths,
        "pilots": [entries[pilot].to_dict() for pilot in rules.robots],
    }
