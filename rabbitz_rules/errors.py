"""Every error that the library raises on purpose."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from .messages import Message, message

# Not "printable" to Python, but at home in a name: unbroken, thin and wide spaces, and joiners.
_HARMLESS = "\n\u00a0\u2009\u200c\u200d\u202f\u3000"


def printable(text: str) -> str:
    """`text` with anything that could steer a terminal shown as a replacement character."""
    return "".join(c if c.isprintable() or c in _HARMLESS else "\ufffd" for c in text)


def suggest(word: object, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or failing that a list of them."""
    known = list(dict.fromkeys(known))
    typed = str(word)[:100]
    if typed != typed.lower() and typed.lower() in known:
        return message("Did you mean '{word}'? Write it in lower case.", word=typed.lower())
    if close := get_close_matches(typed.lower().replace(" ", "_"), known, n=1):
        return message("Did you mean '{word}'?", word=close[0])
    if not known:
        return message("There are none.")
    words = ", ".join(known[:20]) + ", .." * (len(known) > 20)
    return message("Choose from: {words}.", words=words)


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong in a rule file. Lines and columns count from 1."""

    file: str
    line: int
    column: int
    message: str
    excerpt: str = ""

    def __str__(self) -> str:
        return printable(f"{self.file}:{self.line}:{self.column}: {self.message}")

    def show(self) -> str:
        """The message, then the offending line with a mark under the place."""
        if not self.excerpt.strip():
            return str(self)
        start = max(0, self.column - 80)
        line = printable(self.excerpt[start : start + 160].replace("\t", "→"))
        return f"{self}\n    {line}\n    {' ' * (self.column - 1 - start)}^"


class RabbitzError(Exception):
    """The base of all the library's errors. A call that raises one has changed nothing."""


class RulesError(RabbitzError):
    """A rule file cannot be loaded. `problems` lists every cause that was found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(problem.show() for problem in self.problems)


class IllegalMove(RabbitzError):
    """A move is refused. `code` is stable, and `facts` holds what the message says, as data."""

    def __init__(self, code: str, message: str, facts: Mapping[str, Any] | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = str(message)
        self.facts = dict(facts or {})

    def __reduce__(self) -> tuple[Any, ...]:
        return IllegalMove, (self.code, self.args[0], self.facts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, IllegalMove) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash((self.code, self.message))

    def to_dict(self) -> dict[str, Any]:
        return {"code": self.code, "message": self.message, "facts": dict(self.facts)}


class SetupError(RabbitzError):
    """A game, position, seat, bot or study cannot be set up as asked."""


class SaveError(RabbitzError):
    """A save or a profile cannot be opened."""


class EffectLoop(RabbitzError):
    """Abilities set each other off without end, or outrun the budget. `cards` has their ids."""

    def __init__(self, cards: Iterable[str]) -> None:
        self.cards = tuple(cards)
        super().__init__(self.cards)

    def __str__(self) -> str:
        return str(message_of(self))


def message_of(error: Exception) -> str:
    """An error's text, as the `Message` that it was made from if there is one."""
    if not isinstance(error, EffectLoop):
        return error.args[0] if error.args and isinstance(error.args[0], Message) else str(error)
    if not error.cards:
        return message("There are too many moves here to list within the limit of work.")
    return message("These abilities never come to an end: {ids}.", ids=", ".join(error.cards))
