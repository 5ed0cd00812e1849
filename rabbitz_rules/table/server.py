"""Put the table together, print its links, and serve it until Ctrl-C."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.routing import Mount

from ..engine.zones import MAX_PLAYERS
from ..errors import RabbitzError, SetupError, printable
from ..game.wording.speaker import Speaker, checked_language
from ..messages import message
from . import web
from .host_routes import HostRoutes
from .interpreter import Interpreter
from .network import THIS_COMPUTER, Address, listen
from .room import Room
from .seat_routes import SeatRoutes
from .seating import Chair, Setup, usual_chairs
from .storage import Storage
from .workshop import Workshop


def serve(
    file: str,
    *,
    mode: str | None,
    seats: str | None,
    seed: int | None,
    hide_reactions: bool | None,
    port: int,
    pause: float,
    host: str,
    lang: str | None,
    storage: Storage | None,
) -> None:
    """Run a table. `seats` or `mode` deals at once, unless `storage` has a game to go on with."""
    workshop = Workshop(file)
    w = Speaker(checked_language(workshop.rules, lang), workshop.rules)
    chairs = [Chair.typed(word) for word in seats.split(",")] if seats else []
    if len(chairs) > MAX_PLAYERS:
        raise SetupError(
            message(
                "--seats names {n} players; no game has over {most}.",
                n=len(chairs),
                most=MAX_PLAYERS,
            )
        )
    setup = Setup(
        mode=mode,
        chairs=tuple(chairs) or usual_chairs(workshop.rules, mode),
        hide_reactions=hide_reactions is not False,
    )
    room = Room(workshop, setup, seed=seed, pause=pause, storage=storage)
    room.resume(mode, tuple(chairs), hide_reactions)
    resumed, earlier_port = bool(room.match), room.port
    listener, address = listen(host, port, earlier_port)
    with listener:
        room.port = address.port
        if (seats or mode) and not resumed:
            room.start(setup)
        else:
            room.keep()
        _announce(w, room, address, resumed, earlier_port)
        Server(room, address, lang).run([listener])


def _announce(
    w: Speaker, room: Room, address: Address, resumed: bool, earlier_port: int | None
) -> None:
    seats = room.match.seats if room.match else {}
    links = [(w.person(room.setup.names[player]), link) for link, player in seats.items()]
    links += [(w.tell("Spectators"), room.links.spectators)] * bool(room.match)
    links.append((w.tell("Host"), room.links.host))
    lines = [f"{name}: {address.link(link)}" for name, link in links]
    if resumed and room.storage and room.match:
        lines.append(w.tell("The game in {file} goes on.", file=room.storage.file))
        if room.match.rules.to_dict() != room.workshop.rules.to_dict():
            file = room.workshop.source
            lines.append(w.tell("It keeps its own rules. The next deal uses {file}.", file=file))
    if earlier_port not in (None, address.port):
        lines.append(
            w.tell(
                "The links have changed, since the table is no longer on port {port}.",
                port=earlier_port,
            )
        )
    if others := address.names[1:]:
        hosts = w.listed(others, either=True)
        lines.append(w.tell("If phones cannot open the links, give --host {hosts}.", hosts=hosts))
    lines.append(w.tell("Open the host's link to start a game or to see your cards. Ctrl-C stops."))
    print(printable("\n".join(lines)), flush=True)


class Server(uvicorn.Server):
    """The web server, with the bots and the file's watcher running beside it."""

    def __init__(self, room: Room, address: Address, lang: str | None) -> None:
        self.room, names = room, [*address.names, THIS_COMPUTER, "localhost"]
        interpreter = Interpreter(room, lang)
        app = Starlette(
            routes=[
                Mount("/static", web.Assets(directory=web.STATIC)),
                *HostRoutes(room, address, interpreter).routes(),
                *SeatRoutes(room, interpreter).routes(),
            ],
            middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=names)],
            exception_handlers=dict.fromkeys((RabbitzError, HTTPException), interpreter.refusal),
            lifespan=self._helpers,
        )
        super().__init__(uvicorn.Config(app, log_level="warning"))

    @asynccontextmanager
    async def _helpers(self, app: Starlette) -> AsyncIterator[None]:
        bots = asyncio.create_task(self.room.run_bots())
        watcher = asyncio.create_task(self.room.workshop.follow(self.room.bell.ring))
        yield
        bots.cancel()
        watcher.cancel()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Answer the waiting requests first, so that Ctrl-C is quick and quiet."""
        self.room.bell.ring()
        self.room.workshop.bell.ring()
        await super().shutdown(sockets)
