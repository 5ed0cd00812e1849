"""A browser table for people and bots, written against the public API alone.

python docs/examples/table/server.py [FILE] --seats Ann,Ben,search
"""

import argparse
import asyncio
import json
import secrets
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

import rabbitz_rules as rr
from rabbitz_rules import bots

STATIC = Path(__file__).with_name("static")
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
}
MAX_BODY = 4096


class Table:
    """One game, the bots that play in it, and a secret for each person and for spectators."""

    def __init__(self, game: rr.Game, machines: dict[int, bots.Bot], pause: float) -> None:
        self.game, self.machines, self.pause = game, machines, pause
        people = [player for player in range(len(game.view().names)) if player not in machines]
        self.secrets = {secrets.token_urlsafe(16): viewer for viewer in [*people, None]}
        self.changed = asyncio.Event()
        self.trouble: str | None = None

    def viewer(self, request: Request) -> int | None:
        if request.path_params["secret"] not in self.secrets:
            raise HTTPException(404, "No seat has this link.")
        return self.secrets[request.path_params["secret"]]

    def player(self, request: Request) -> int:
        if (player := self.viewer(request)) is None:
            raise HTTPException(403, "A spectator cannot move.")
        return player

    def announce(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()

    async def page(self, request: Request) -> Response:
        self.viewer(request)
        return FileResponse(STATIC / "index.html", headers=HEADERS)

    async def catalog(self, request: Request) -> Response:
        entries = rr.catalog(self.game.rules, self.game.view(self.viewer(request)).mode)
        return JSONResponse({name: entry.to_dict() for name, entry in entries.items()})

    async def state(self, request: Request) -> Response:
        """The seat's view, moves and new events. It waits a while if there are none."""
        viewer, text = self.viewer(request), request.query_params.get("since", "0")
        if not (text.isdecimal() and len(text) < 10):
            raise HTTPException(400, "'since' is an event's index.")
        if not self.game.events(viewer, int(text)):
            with suppress(TimeoutError):
                await asyncio.wait_for(self.changed.wait(), 20)
        moves = [] if viewer is None else self.game.seat(viewer).legal_moves()
        body = {
            "view": self.game.view(viewer).to_dict(),
            "events": [event.to_dict() for event in self.game.events(viewer, int(text))],
            "moves": [move.to_dict() for move in moves],
            "trouble": self.trouble,
        }
        return JSONResponse(body, headers=HEADERS)

    async def move(self, request: Request) -> Response:
        player, body = self.player(request), b""
        async for chunk in request.stream():
            if len(body := body + chunk) > MAX_BODY:
                raise HTTPException(413)
        try:
            sent = json.loads(body)
            move, at = sent["move"], int(sent["at"])
        except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
            raise HTTPException(400, "Send JSON with 'move' and 'at'.") from None
        self.game.play(move, player=player, at=at)
        self.announce()
        return Response(status_code=204)

    async def hint(self, request: Request) -> Response:
        seat = self.game.clone().seat(self.player(request))
        return JSONResponse(str(await asyncio.to_thread(bots.make("search", seed=0).choose, seat)))

    async def run_bots(self) -> None:
        try:
            while decision := self.game.decision:
                if bot := self.machines.get(decision.player):
                    await asyncio.sleep(self.pause)
                    move = await asyncio.to_thread(bot.choose, self.game.seat(decision.player))
                    self.game.play(move, player=decision.player, at=decision.id)
                    self.announce()
                else:
                    await self.changed.wait()
        except Exception as error:  # a looping variant or a user's bot: tell the table why it stops
            self.trouble = f"A bot cannot move: {error}"
            self.announce()

    def app(self) -> Starlette:
        @asynccontextmanager
        async def lifespan(app: Starlette) -> AsyncIterator[None]:
            task = asyncio.create_task(self.run_bots())
            yield
            task.cancel()

        return Starlette(
            routes=[
                Mount("/static", StaticFiles(directory=STATIC)),
                Route("/{secret}/", self.page),
                Route("/{secret}/catalog", self.catalog),
                Route("/{secret}/state", self.state),
                Route("/{secret}/move", self.move, methods=["POST"]),
                Route("/{secret}/hint", self.hint),
            ],
            middleware=[Middleware(TrustedHostMiddleware, ["127.0.0.1", "localhost"])],
            exception_handlers={rr.RabbitzError: lambda _, e: PlainTextResponse(str(e), 409)},
            lifespan=lifespan,
        )


class Server(uvicorn.Server):
    """Ends the waiting requests before it shuts down, so that Ctrl-C is quick and quiet."""

    table: Table

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.table.announce()
        await super().shutdown(sockets)


def main() -> None:
    parser = argparse.ArgumentParser(description="A browser table for RabbitZ & Robots.")
    parser.add_argument("file", nargs="?", default="base", help="a rule file, or a bundled name")
    parser.add_argument("--mode")
    parser.add_argument("--seats", help="people's names and bots, as in Ann,Ben,search")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--hide-reactions", action="store_true")
    parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")
    parser.add_argument("--pause", type=float, default=0.6, help="seconds before a bot moves")
    args = parser.parse_args()

    rules = rr.load_rules(args.file)
    fewest = len(rr.Game(rules, mode=args.mode).view().names)
    seats = args.seats.split(",") if args.seats else ["Guardian", *["greedy"] * (fewest - 1)]
    machines = {n: bots.make(s, seed=n) for n, s in enumerate(seats) if s in bots.NAMES or ":" in s}
    names = [f"{s.title()} {'ABCDEF'[n % 6]}" if n in machines else s for n, s in enumerate(seats)]
    game = rr.Game(
        rules, mode=args.mode, names=names, seed=args.seed, hide_reactions=args.hide_reactions
    )
    table = Table(game, machines, args.pause)
    listener = socket.create_server(("127.0.0.1", args.port))
    for secret, viewer in table.secrets.items():
        who = "Spectators" if viewer is None else names[viewer]
        print(f"{who}: http://127.0.0.1:{listener.getsockname()[1]}/{secret}/", flush=True)
    server = Server(uvicorn.Config(table.app(), log_level="warning"))
    server.table = table
    server.run([listener])


if __name__ == "__main__":
    try:
        main()
    except (rr.RabbitzError, OSError, OverflowError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
