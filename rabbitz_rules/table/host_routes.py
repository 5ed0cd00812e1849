"""What the host's link leads to: starting a game, everyone's links, and the designer's page."""

import asyncio
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import segno
from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route

from ..errors import Problem
from ..game.views import catalog
from ..prints import card_svg
from ..rules.models import Rules
from . import web
from .network import Address
from .room import Room
from .seating import Setup


class Trial(BaseModel):
    name: str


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
        """The file's problems, and the cards and test results of its last good rules."""
        workshop = self.room.workshop
        await workshop.bell.wait(request.query_params.get("seen"))
        rules, asked, outcomes = workshop.rules, request.query_params.get("mode"), workshop.outcomes
        mode = asked if asked in rules.modes else next(iter(rules.modes))
        body = {
            "version": workshop.bell.version,
            "name": rules.name,
            "file": Path(workshop.source).name if workshop.editable else None,
            "modes": {name: definition.name for name, definition in rules.modes.items()},
            "mode": mode,
            "problems": [_problem(problem) for problem in workshop.problems],
            "warnings": [_problem(warning) for warning in rules.warnings],
            "tests": outcomes and [vars(outcome) for outcome in outcomes],
        }
        return web.reply(body | await asyncio.to_thread(_proofs, rules, mode, self.lang))

    async def trial(self, request: Request) -> Response:
        self.room.try_out((await web.received(request, Trial)).name)
        return web.reply(f"/{self.room.trial_secret}/")


def _mode(rules: Rules, name: str) -> dict[str, Any]:
    mode, entries = rules.modes[name], catalog(rules, name)
    return {
        "id": name,
        "name": mode.name,
        "sizes": list(range(mode.players.at_least, mode.players.at_most + 1)),
        "paths": mode.paths,
        "pilots": [entries[pilot].to_dict() for pilot in rules.robots],
    }


def _problem(problem: Problem) -> dict[str, str]:
    place = f"{Path(problem.file).name}, line {problem.line}"
    return {"place": place, "message": problem.message, "excerpt": problem.show().partition("\n")[2]}


def _proofs(rules: Rules, mode: str, lang: str | None) -> dict[str, Any]:
    faces = [
        {"key": name, "name": e.name, "text": e.text, "changed": False, "family": e.family, "svg": card_svg(rules, name, mode=mode)}
        for name, e in catalog(rules, mode).items()
    ]
    return {"faces": faces, "print_warnings": []}
