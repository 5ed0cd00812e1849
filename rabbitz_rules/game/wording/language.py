"""A language: one gettext file, read as it stands, and how its messages are filled in."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from gettext import c2py
from operator import methodcaller
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...errors import SetupError, printable
from ...messages import Message, templates
from ...rules.base import LANGUAGE_PATTERN
from ...rules.bundled import DATA
from ...words.base.english import an, capital, spelled

if TYPE_CHECKING:
    from babel.messages import Catalog

OWN_FOLDER = "RABBITZ_LANGUAGES"  # the environment variable
OWN_NAME = templates("English")
JOINS = ("grammar", "(none)")  # the context and the key of the entry that lists the contractions
_GAP = re.compile(r"\{(\w+)(?::(\w+))?\}")
_JOIN = re.compile(r"(\S+) (\S+) = (.+)")
_SEAM = "\0"  # stands before what fills a gap, until the contractions are made
_FORMS: dict[str, Callable[[Any], str]] = {
    "": str,
    "capital": capital,
    # These are for English alone.
    "an": an,
    "An": lambda noun: capital(an(noun)),
    "words": spelled,
}


@dataclass(frozen=True, eq=False)
class Language:
    """The messages of one language. One that it lacks is said in English."""

    tags: tuple[str, ...] = ()  # as es-mx, and then es
    messages: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # each with its plurals
    about: Mapping[tuple[str, str], str] = field(default_factory=dict)  # by id and English
    plural: Callable[[int], int] = lambda n: int(n != 1)
    joins: tuple[tuple[str, str], ...] = ()  # texts with a seam in them, and what they become

    @property
    def code(self) -> str:
        return self.tags[0] if self.tags else "en"

    @property
    def is_english(self) -> bool:
        return not self.tags or self.tags[-1] == "en"


ENGLISH = Language()


class Teller:
    """Says messages in a language."""

    def __init__(self, language: Language) -> None:
        self.language = language

    def tell(self, english: str, /, **gaps: object) -> str:
        """A message with its gaps filled."""
        if not (self.language.messages or ":" in english):  # every event comes this way
            return english.format_map(gaps)
        forms = self.language.messages.get(english)
        return self._fill(forms[0] if forms else english, gaps)

    def heading(self, english: str, /, **gaps: object) -> str:
        """A message that may also stand inside a sentence, with its own first letter a capital."""
        return self._fill(capital(self.language.messages.get(english, [english])[0]), gaps)

    def count(self, one: str, many: str, n: int, /, **gaps: object) -> str:
        """A message about a number, which fills the gap `{n}`."""
        form = one if abs(n) == 1 else many
        if forms := self.language.messages.get(one):
            form = forms[min(self.language.plural(abs(n)), len(forms) - 1)]
        return self._fill(form, {"n": n, **gaps})

    def message(self, english: str, /, **gaps: object) -> Message:
        """As `messages.message`, for one whose gaps have forms."""
        return Message(self.tell(english, **gaps), methodcaller("tell", english, **gaps))

    def retell(self, *texts: str) -> str:
        """Text from elsewhere, which is translated if it is a `Message`."""
        return " ".join([text.again(self) if type(text) is Message else text for text in texts])

    def listed(self, items: Iterable[str], either: bool = False) -> str:
        *first, last = map(self.retell, items)
        if not first:
            return last
        return self.tell(
            "{first} or {last}" if either else "{first} and {last}",
            first=", ".join(first),
            last=last,
        )

    def _fill(self, template: str, gaps: Mapping[str, object]) -> str:
        text, parts = _parsed(template)
        seam = _SEAM if self.language.joins else ""
        for name, form, following in parts:
            value = gaps[name]
            text += seam + form(value.again(self) if type(value) is Message else value) + following
        if not seam:
            return text
        text = f" {text}"
        for apart, joined in self.language.joins:
            text = text.replace(apart, joined)
        return text[1:].replace(_SEAM, "")


@lru_cache(maxsize=1 << 12)
def _parsed(template: str) -> tuple[str, list[tuple[str, Callable[[Any], str], str]]]:
    """The text before the first gap. Then each gap's name, its form, and the text after it."""
    first, *rest = _GAP.split(template)
    gaps = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    return first, [(name, _FORMS[form or ""], following) for name, form, following in gaps]


def _gaps_in(template: str) -> set[str]:
    return {name for name, _ in _GAP.findall(template)}


def tags_of(code: str) -> tuple[str, ...]:
    """`es_MX` as es-mx, and then es."""
    tag = code.lower().replace("_", "-")
    return tuple(dict.fromkeys([tag, tag.partition("-")[0]]))


def _files() -> list[tuple[str, Path]]:
    """Each file after the tag of its language. The user's own come after the bundled ones."""
    folders = [DATA / "languages", *map(Path, filter(None, [os.environ.get(OWN_FOLDER)]))]
    if not folders[-1].is_dir():
        raise SetupError(printable(f"{OWN_FOLDER} names '{folders[-1]}', which is no folder."))
    files = (file for folder in folders for file in sorted(folder.glob("*.po")))
    return [(tags_of(f.stem)[0], f) for f in files if re.fullmatch(LANGUAGE_PATTERN, f.stem)]


def languages() -> dict[str, str]:
    """The code of each language that has a file, with what that language calls itself.

    >>> languages()["es"]
    'Español'
    """
    codes = (code for code, _ in _files() if code != "en")
    return {"en": OWN_NAME} | {c: language(c).messages.get(OWN_NAME, [c])[0] for c in codes}


def language(code: str | None) -> Language:
    """A language by its code. One that has no file is English, but for the cards' translations."""
    if code is None:
        return ENGLISH
    if not (isinstance(code, str) and re.fullmatch(LANGUAGE_PATTERN, code.lower())):
        raise SetupError(f"A language is a code such as 'es' or 'es-MX', not {code!r:.60}.")
    tags, files = tags_of(code), _files()
    found = [file for wanted in reversed(tags) for tag, file in files if tag == wanted]
    return replace(_read(*((file, file.stat().st_mtime_ns) for file in found)), tags=tags)


@lru_cache(maxsize=32)
def _read(*files: tuple[Path, int]) -> Language:
    """A later file needs only what it says otherwise."""
    messages: dict[str, tuple[str, ...]] = {}
    about: dict[tuple[str, str], str] = {}
    plural, joins = ENGLISH.plural, ENGLISH.joins
    for file, _ in files:
        catalog = read_catalog(file)
        plural = _plural_rule(file, catalog)
        for entry in catalog:
            keys, forms = _several(entry.id), _several(entry.string or "")
            if not (entry.id and all(forms)) or entry.fuzzy:
                continue
            if (entry.context, entry.id) == JOINS:
                joins = tuple(_join(file, entry.lineno, line) for line in forms[0].splitlines())
            elif entry.context:
                about[entry.context, keys[0]] = printable(forms[0])
            else:
                _check_gaps(file, entry.lineno, keys, forms)
                messages[keys[0]] = tuple(map(printable, forms))
    return Language((), messages, about, plural, joins)


def read_catalog(file: Path) -> "Catalog":
    from babel.messages.pofile import PoFileError, read_po  # English needs no Babel

    try:
        with file.open("rb") as source:
            return read_po(source, abort_invalid=True)
    except (PoFileError, OSError, ValueError, LookupError) as error:
        raise _fault(file, None, f"It cannot be read as a gettext file: {error}") from None


def _several(text: str | Iterable[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def _plural_rule(file: Path, catalog: "Catalog") -> Callable[[int], int]:
    try:
        rule = c2py(catalog.plural_expr)
        if all(0 <= rule(n) < catalog.num_plurals for n in range(200)):
            return rule
    except (ValueError, ArithmeticError):
        pass
    raise _fault(file, None, "Its 'Plural-Forms' does not give a form for every number.")


def _join(file: Path, line: int | None, rule: str) -> tuple[str, str]:
    if not (parts := _JOIN.fullmatch(rule.strip())):
        raise _fault(file, line, f"Write a contraction as in 'a el = al', not '{rule}'.")
    word, start, joined = parts.groups()
    end = "" if start.endswith("*") else " "
    return f" {word} {_SEAM}{start.rstrip('*')}{end}", f" {joined.rstrip('*')}{end}"


def _check_gaps(
    file: Path, line: int | None, english: tuple[str, ...], forms: tuple[str, ...]
) -> None:
    """A form for one number may leave that number out."""
    wanted, optional = _gaps_in(" ".join(english)), {"n"} if english[1:] else set()
    for form in forms:
        if _gaps_in(form) | optional != wanted | optional:
            names = ", ".join(f"{{{name}}}" for name in sorted(wanted)) or "none"
            raise _fault(file, line, f"'{form}' must have the gaps of its English: {names}.")
        if any(how not in ("", "capital") for _, how in _GAP.findall(form)):
            raise _fault(file, line, f"In '{form}', only ':capital' may follow a gap's name.")


def _fault(file: Path, line: int | None, what: str) -> SetupError:
    return SetupError(printable(f"{file}{f':{line}' if line else ''}: {what}"))
