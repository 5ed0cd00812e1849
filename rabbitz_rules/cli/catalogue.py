"""Collect the one catalogue of messages: from the program, from the pages and from rule files."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import jinja2
from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from ..game.telling.naming import grant_text
from ..game.wording.language import ENGLISH, JOINS
from ..game.wording.questions import trigger_messages
from ..game.wording.speaker import SECTIONS, Speaker
from ..rules.bundled import bundled
from ..rules.compiling import compiled
from ..rules.loading import Rules, load_rules, parse_rules
from ..rules.models import definitions
from ..words.nouns.players import Someone
from ..words.queries.triggers import TRIGGERS

Key = str | tuple[str, str]  # a message, or its singular and plural

_PACKAGE = Path(__file__).parents[1]
_CALLS = ("tell", "heading", "message", "templates")
_ABOUT_JOINS = (
    "The contractions that a word makes with what fills the gap after it, one on each line, as in"
    " 'a el = al'. A star stands for the rest of a word, as in 'y I* = e I*'."
)


def collected(own: Iterable[Rules] = ()) -> Catalog:
    """Every message, and all the words of the bundled rules and of the user's `own`."""
    catalog = Catalog(project="rabbitz-rules", charset="utf-8")
    catalog.add(JOINS[1], context=JOINS[0], auto_comments=[_ABOUT_JOINS])
    for key, file in _in_program():
        catalog.add(key, locations=[(file, 0)])
    for rules in (*_bundled(), *own):
        for id, english in _in_rules(rules):
            if english:
                catalog.add(english, context=id)
    return catalog


@cache
def _in_program() -> list[tuple[Key, str]]:
    """Each message, with the file that it stands in."""
    readers = {"**/*.py": _in_python, "table/*/*.js": _in_script, "table/*/*.html": _in_page}
    found = [
        (key, file.relative_to(_PACKAGE).as_posix())
        for pattern, read in readers.items()
        for file in sorted(_PACKAGE.glob(pattern))
        for key in read(file)
    ]
    moments = (key for trigger in TRIGGERS.words.values() for key in trigger_messages(trigger))
    return [*found, *((key, "words/queries/triggers.py") for key in moments)]


def _in_python(file: Path) -> Iterator[Key]:
    calls = [
        n for n in ast.walk(ast.parse(file.read_bytes())) if isinstance(n, ast.Call) and n.args
    ]
    for call in sorted(calls, key=lambda call: call.lineno):
        name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
        if name == "count" and len(call.args) == 3:
            yield from zip(_literals(call.args[0]), _literals(call.args[1]), strict=False)
        elif name in _CALLS:
            yield from _literals(call.args[0])


def _literals(node: ast.expr) -> Iterator[str]:
    match node:
        case ast.Constant(value=str(text)):
            yield text
        case ast.IfExp(body=first, orelse=second):
            yield from (*_literals(first), *_literals(second))
        case ast.Dict(values=values):
            yield from (text for value in values for text in _literals(value))


def _in_script(file: Path) -> Iterator[Key]:
    calls = {"say": (1,), "sayHeading": (1,), "sayCount": (1, 2)}
    for _, key, *_ in extract_from_file("javascript", file, calls):
        yield key if isinstance(key, str) else (key[0], key[1])


def _in_page(file: Path) -> Iterator[Key]:
    for call in jinja2.Environment().parse(file.read_text("utf-8")).find_all(jinja2.nodes.Call):
        yield call.args[0].as_const()


def _bundled() -> Iterator[Rules]:
    """Each by itself. A card may also read otherwise in a mode or among the cards of another."""
    names = [name for name in bundled() if name != "modes"]
    yield from map(load_rules, names)
    expansions = [name for name in names if load_rules(name).deck != load_rules().deck]
    yield parse_rules({"extends": expansions, "name": load_rules().name})


def _in_rules(rules: Rules) -> Iterator[tuple[str, str | None]]:
    """Each text, after the id of what it is about."""
    yield "rules", rules.name
    yield from (("rules", line) for line in rules.description.splitlines())
    for section in SECTIONS:
        yield from ((id, thing.name) for id, thing in getattr(rules, section).items())
    for mode, way in rules.modes.items():
        w = Speaker(ENGLISH, rules, mode)
        yield mode, w.phase_1()
        yield from ((band.id, band.name) for band in way.bands)
        for _, card, definition in definitions(rules):
            name, text, flavour = w.written(card)
            yield from ((card, english) for english in (name, *text, flavour))
            yield from ((tag, w.guess(tag)) for tag in definition.tags)  # a guess may name one
        played = compiled(rules, mode)
        for terms in played.grant_terms.values():
            to_player = isinstance(getattr(terms.written, "to", None), Someone)
            for form in terms.forms.values():
                if to_player == (form.family == "house_rules"):
                    yield form.id, grant_text(played, terms, form.family)
