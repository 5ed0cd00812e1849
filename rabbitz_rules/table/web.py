"""What the routes share: the pages' files, their headers, and reading a request."""

import asyncio
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from ..messages import message
from .bell import Bell

STATIC = Path(__file__).with_name("static")
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
}
PICTURE_HEADERS = HEADERS | {  # a card may hold its own font
    "Cache-Control": "private, max-age=86400",
    "Content-Security-Policy": "default-src 'none'; img-src data:; font-src data:;"
    " style-src 'unsafe-inline'; frame-ancestors 'none'",
}
# Python takes these from the system, and some Windows machines call a script plain text.
TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".svg": "image/svg+xml",
}
MAX_BODY = 4096
UNKNOWN_LINK = message(
    "The table does not know this link. If it was restarted, it has new ones: 'rabbitz table'"
    " prints the host's, and the host's page leads to all the others."
)

Sent = TypeVar("Sent", bound=BaseModel)


class Assets(StaticFiles):
    """The scripts and styles. Browsers ask each time, so that an upgrade mixes in no old file."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        response.headers["Content-Type"] = (
            f"{TYPES.get(Path(path).suffix, 'text/plain')}; charset=utf-8"
        )
        return response


def reply(body: object) -> Response:
    return JSONResponse(body, headers=HEADERS)


def done() -> Response:
    return Response(status_code=204)


async def received(request: Request, shape: type[Sent]) -> Sent:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > MAX_BODY:
            raise HTTPException(413)
    try:
        return shape.model_validate_json(body)
    except ValidationError:
        keys = " and ".join(f"'{k}'" for k, f in shape.model_fields.items() if f.is_required())
        raise HTTPException(400, f"Send JSON with {keys}.") from None


async def wait(request: Request, bell: Bell, seen: str | None) -> None:
    """Wait for a change, but no longer than the page that asks stays open."""

    async def closed() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    waits = [asyncio.create_task(bell.wait(seen)), asyncio.create_task(closed())]
    try:
        await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in waits:
            task.cancel()


def number(request: Request, name: str) -> int | None:
    """A whole number from the query, if it is there."""
    if (text := request.query_params.get(name)) is None:
        return None
    if not (text.isdecimal() and len(text) < 10):
        raise HTTPException(400, f"'{name}' is a whole number.")
    return int(text)
