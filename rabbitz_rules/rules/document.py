"""A rule file's data, from YAML or from Python, with the means to point at any part of it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from numbers import Integral, Real
from typing import Any, NoReturn, cast

from ..errors import Problem, RulesError
from ..words.base.shapes import Model, Trail

MAX_DEPTH = 40
MAX_VALUES = 100_000
MAX_TEXT = 5_000_000  # bytes of UTF-8
MAX_PROBLEMS = 100  # each costs a search for what was meant, and nobody reads more at once
_LARGEST = 10**20
TOO_DEEP = f"The rules are nested deeper than the limit of {MAX_DEPTH} levels."


@dataclass
class Size:
    """How much has been read so far, with each alias counted as all that it stands for."""

    values: int = 0
    text: int = 0

    def count(self, text: str = "") -> None:
        self.values += 1
        self.text += len(text.encode(errors="replace"))

    def excess(self) -> str | None:
        """The message for the limit that has been passed, if any."""
        if self.values > MAX_VALUES:
            return f"The rules have more than the limit of {MAX_VALUES:,} values, counting aliases."
        if self.text > MAX_TEXT:
            limit = f"{MAX_TEXT // 10**6} MB"
            return f"The rules have more than the limit of {limit} of text, counting aliases."
        return None


@dataclass
class Node:
    """A value and where it stands. Lines and columns count from 0."""

    value: Any  # a scalar, a list of nodes or a dict of nodes
    line: int = 0
    column: int = 0
    keys: dict[str, "Node"] = field(default_factory=dict)  # where a dict's keys stand
    height: int = 0  # the levels of lists and dicts in it

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {name: node.plain() for name, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value


class Document:
    """The data of one file, and what was found wrong while it was read."""

    root: Node

    def __init__(self, file: str) -> None:
        self.file = file
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []

    def problem(self, trail: Trail, message: str, *, at_key: bool = False) -> Problem:
        """A problem at the value that `trail` leads to, or with `at_key` at its key."""
        raise NotImplementedError


class DataDocument(Document):
    """Rules given as Python data. It has no lines, so a problem names the keys that lead to it.

    Rules that were merged from several files may be larger than one file, and are not `limited`.
    """

    def __init__(self, file: str, data: object, *, limited: bool = True) -> None:
        super().__init__(file)
        self._size, self._limited = Size(), limited
        self.root = self._node(data, ())

    def problem(self, trail: Trail, message: str, *, at_key: bool = False) -> Problem:
        path = "".join(f"[{step}]" if isinstance(step, int) else f".{step:.60}" for step in trail)
        return Problem(self.file, 1, 1, f"{message} (at {path[1:]})" if trail else message)

    @staticmethod
    def cause(problem: Problem) -> str:
        """A problem's message without the keys that `problem` adds to it."""
        return problem.message.partition(" (at ")[0]

    def _stop(self, trail: Trail, message: str) -> NoReturn:
        raise RulesError([self.problem(trail, message)])

    def _node(self, value: object, trail: Trail) -> Node:
        self._size.count(value if isinstance(value, str) else "")
        if self._limited and (message := self._size.excess()):
            self._stop(trail, message)
        if isinstance(value, Model):  # a part of other rules, such as rules.rabbits["jumper"]
            value = value.to_dict()
        if not isinstance(value, Mapping | list | tuple):
            return Node(self._scalar(value, trail))
        if self._limited and len(trail) >= MAX_DEPTH:
            self._stop(trail[:3], TOO_DEEP)
        if not isinstance(value, Mapping):
            return Node([self._node(item, (*trail, index)) for index, item in enumerate(value)])
        nodes: dict[str, Node] = {}
        for key, inner in value.items():
            name = str(self._node(key, trail).value) if isinstance(key, str | Real) else None
            if name is None or name in nodes:
                self._stop(trail, "Each key must be a word of its own.")
            nodes[name] = self._node(inner, (*trail, name))
        return Node(nodes)

    def _scalar(self, value: object, trail: Trail) -> object:
        """The value that the same thing in a file would have, so 2.0 and NumPy's 2 are 2."""
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, str):
            return whole_characters(value)
        if not isinstance(value, Real):
            kinds = "text, numbers, True, False, None, lists and dicts"
            self._stop(trail, f"Rules hold {kinds}, not this {type(value).__name__}.")
        if not -_LARGEST <= cast(float, value) <= _LARGEST:  # NaN fails every comparison
            self._stop(trail, "A number must be finite and have at most 20 digits.")
        whole = isinstance(value, Integral) or math.floor(value) == value
        return math.floor(value) if whole else float(value)


def whole_characters(text: str) -> str:
    """Text without surrogates. JSON spells an emoji as two of them."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
