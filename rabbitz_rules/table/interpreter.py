"""Which language each person at the table reads, and the pages in that language."""

import re
from dataclasses import dataclass
from typing import Any

import jinja2
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response

from ..errors import message_of
from ..game.wording.language import Language, Teller, language, languages, tags_of
from ..game.wording.speaker import Speaker
from ..rules.base import LANGUAGE_PATTERN
from ..rules.loading import Rules
from ..rules.models import definitions
from . import web
from .match import Match
from .room import Room

_PAGES = jinja2.Environment(loader=jinja2.FileSystemLoader(web.STATIC), autoescape=True)
_CHOICE = "language"  # the name of the cookie, and of the query's key
_HEADER = "Table-Language"  # in which a page's script repeats the language of its page
_YEAR = 365 * 24 * 3600


def offered(rules: Rules) -> dict[str, str]:
    """The languages that have a file, and then those that only some cards have."""
    own = {tags_of(code)[0]: code for *_, d in definitions(rules) for code in d.translations}
    return (named := languages()) | {tag: own[tag] for tag in sorted(own.keys() - named)}


@dataclass
class Interpreter:
    room: Room
    usual: str | None  # what everyone reads until they choose; None leaves it to their browser

    def language(self, request: Request) -> Language:
        chosen = request.query_params.get(_CHOICE) or request.headers.get(_HEADER)
        for code in (chosen or request.cookies.get(_CHOICE), self.usual):
            if code and _is_code(code):
                return language(code)
        wishes = request.headers.get("Accept-Language", "").split(",")  # the best liked is first
        codes, known = (wish.partition(";")[0].strip() for wish in wishes), languages().keys()
        spoken = (code for code in codes if _is_code(code) and not known.isdisjoint(tags_of(code)))
        return language(next(spoken, "en"))

    def speaker(self, request: Request, match: Match | None = None) -> Speaker:
        """About a game, or else about the rules that the next one will have."""
        if not match:
            return Speaker(self.language(request), self.room.workshop.rules)
        view = match.game.view()
        return Speaker(self.language(request), match.rules, view.mode, view.names)

    def page(self, request: Request, name: str) -> Response:
        """A choice is kept for this link, so people who share a browser each have their own."""
        spoken = self.language(request)
        html = _PAGES.get_template(name).render(
            tell=Teller(spoken).tell,
            code=spoken.code if spoken.messages else "en",
            language=self._for_scripts(spoken),
        )
        response = HTMLResponse(html, headers=web.HEADERS)
        if _CHOICE in request.query_params:
            link = request.url.path.rpartition("/")[0]
            response.set_cookie(_CHOICE, spoken.code, _YEAR, path=link, httponly=True)
        return response

    def _for_scripts(self, spoken: Language) -> dict[str, Any]:
        choices = offered(self.room.workshop.rules)
        return {
            "code": spoken.code,
            "choices": list(choices.items()),
            "chosen": next((tag for tag in spoken.tags if tag in choices), "en"),
            "messages": list(spoken.messages.items()),
            "plurals": [spoken.plural(n) for n in range(200)],
            "joins": spoken.joins,
        }

    def refusal(self, request: Request, error: Exception) -> Response:
        """Any of the library's errors is a conflict with the state of the game."""
        seen = self.room.viewpoint(request.path_params.get("secret", ""))
        w = self.speaker(request, seen.match if seen else None)
        if not isinstance(error, HTTPException):
            return PlainTextResponse(w.retell(message_of(error)), 409)
        why = web.UNKNOWN_LINK if error.status_code == 404 else error.detail
        return PlainTextResponse(w.retell(why), error.status_code, error.headers)


def _is_code(text: str) -> bool:
    return len(text) <= 35 and bool(re.fullmatch(LANGUAGE_PATTERN, text.lower()))
