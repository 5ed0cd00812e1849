"""Sentences that are made in one place, and shown in another that knows the reader's language.

A message is one whole sentence or label in English, with named gaps. The English is its key in the
catalogue. `cli/catalogue.py` collects the literals that are given to the functions here, and to
a speaker's `tell`, `heading` and `count`.
"""

from collections.abc import Callable
from operator import methodcaller
from typing import Any, Self, TypeVar

T = TypeVar("T")


class Message(str):
    """English text that a speaker can say `again` in its own language."""

    again: Callable[[Any], str]

    def __new__(cls, english: str, again: Callable[[Any], str]) -> Self:
        self = super().__new__(cls, english)
        self.again = again
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (str(self), self.again)


def message(english: str, /, **gaps: object) -> Message:
    """A sentence whose language is settled later. A gap may hold another message."""
    return Message(english.format_map(gaps), methodcaller("tell", english, **gaps))


def joined(*sentences: str) -> Message:
    return Message(" ".join(sentences), methodcaller("retell", *sentences))


def templates(english: T) -> T:
    """Mark a message, or the values of a table, whose gaps are filled somewhere else."""
    return english
