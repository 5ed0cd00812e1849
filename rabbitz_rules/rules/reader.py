"""Read YAML as editors do (1.2 scalars, no duplicate keys), keeping the place of every value."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NoReturn

import yaml

from ..errors import Problem, RulesError
from ..words.base.shapes import Trail
from .decoding import ODD_SPACES, decode
from .document import MAX_DEPTH, TOO_DEEP, Document, Node, Size, whole_characters
from .syntax import KEPT_QUOTES, diagnose, in_curly_quotes, slip_in

_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[-+]?[0-9]{1,20}(\.0*)?")
# An exponent counts only as programs write it, so that a word such as 1e5 stays text.
_DECIMAL = re.compile(r"[-+]?([0-9]{0,20}\.[0-9]{1,20}|[1-9](\.[0-9]+)?e(-[0-9]+|\+1[0-9]))")
_TEXT_TAG = "tag:yaml.org,2002:str"
_DATA_TAGS = {
    f"tag:yaml.org,2002:{name}" for name in ("int", "float", "bool", "null", "seq", "map")
}
_PARSERS = (getattr(yaml, "CSafeLoader", yaml.SafeLoader), yaml.SafeLoader)
_COMMENT = re.compile(r" +#(\S|\s*\d)| #")  # one that looks like the rest of a text
_PROSE = ("name", "text", "flavour", "description", "says")  # keys whose values are for people
_HEADER = re.compile(r"([&!]\S*\s+)*([|>].*)?")  # a scalar's anchor, tag and block sign
_WITHOUT_INDENT = re.compile(r"[^ \n].*")


def unquoted(text: str) -> object:
    """What a value means when it is written without quotes."""
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if _INTEGER.fullmatch(text):
        return int(text.partition(".")[0])
    return float(text) if _DECIMAL.fullmatch(text) else text


class YamlDocument(Document):
    """Rules given as YAML or JSON text."""

    # What the latest parse has met.
    _size: Size
    _anchors: dict[str, tuple[Node, Size]]
    _spans: list[tuple[int, int]]  # where each scalar starts and ends
    _doubts: list[Problem]

    def __init__(self, file: str, content: bytes | str) -> None:
        super().__init__(file)
        text = decode(file, content, self.warnings)
        if re.match(r"(\s*+(#|//).*+)*+\s*\{", text):  # JSON may be indented with tabs
            text = re.sub(r"(?m)^[ \t]+", lambda indent: " " * len(indent[0]), text)
        plain = re.sub(f"[{ODD_SPACES}]", " ", text)
        self._lines = plain.split("\n")
        self.root = self._parse(plain)
        if plain != text and (mixed := self._with_texts_as_typed(plain, text)) != plain:
            self.root = self._parse(mixed)
        self.warnings += self._doubts

    def problem(self, trail: Trail, message: str, *, at_key: bool = False) -> Problem:
        """A problem at the value that `trail` leads to, or as near as the file goes."""
        node = spot = self.root
        for step in trail:
            if isinstance(node.value, dict) and isinstance(step, str) and step in node.value:
                label, node = node.keys[step], node.value[step]
                spot = label if at_key or node.height or node.value is None else node
            elif isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
                node = spot = node.value[step]
            else:
                break
        if slip := slip_in(spot.value):
            message = f"{slip} {message}"
        return self._at(spot.line, spot.column, message)

    def _at(self, line: int, column: int, message: str) -> Problem:
        line = min(line, len(self._lines) - 1)
        return Problem(self.file, line + 1, column + 1, message, self._lines[line])

    def _stop(self, line: int, column: int, message: str) -> NoReturn:
        raise RulesError([*self.problems, self._at(line, column, message)]) from None

    def _parse(self, text: str) -> Node:
        """Read with libyaml, and failing that with PyYAML's own parser.

        Each refuses YAML that people write and the other accepts: the first `{do:[x]}` and JSON's
        escapes for an emoji, the second `{name: Who?}` and tabs between words.
        """
        errors: list[yaml.MarkedYAMLError] = []
        for parser in _PARSERS:
            self.problems, self._doubts, self._spans = [], [], []
            self._anchors, self._size = {}, Size()
            try:
                return self._read(yaml.parse(text, Loader=parser))
            except yaml.MarkedYAMLError as error:
                errors.insert(0, error)
            except (ValueError, OverflowError):
                if not errors:
                    self._stop(0, 0, "The file has an escape or a directive that cannot be read.")
        furthest = max(errors, key=lambda e: e.problem_mark.line if e.problem_mark else 0)
        raise RulesError([*self.problems, self._at(*diagnose(furthest, self._lines))])

    def _with_texts_as_typed(self, plain: str, typed: str) -> str:
        """`plain` with its odd spaces back where they are part of a text, and not the layout."""
        letters = list(plain)
        for start, end in self._spans:
            header = _HEADER.match(plain, start, end)
            for line in _WITHOUT_INDENT.finditer(plain, header.end() if header else start, end):
                letters[line.start() : line.end()] = typed[line.start() : line.end()]
        return "".join(letters)

    def _read(self, events: Iterator[Any]) -> Node:
        roots = [
            self._node(next(events), events, 0)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        roots = [root for root in roots if root.value is not None]
        if not roots:
            self._stop(0, 0, "The file is empty. A variant starts with the line 'extends: base'.")
        if len(roots) > 1:
            self._stop(roots[1].line, 0, "A second document starts here. Delete the '---' above.")
        return roots[0]

    def _node(self, event: Any, events: Iterator[Any], depth: int, prose: str = "") -> Node:
        """`prose` is the key that this value stands under, if that key holds words for people."""
        line, column = event.start_mark.line, event.start_mark.column
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                message = f"No '&{event.anchor}' is complete above. If this is text, use quotes."
                self._stop(line, column, message)
            node, size = self._anchors[str(event.anchor)]
            self._size.values += size.values
            self._size.text += size.text
        else:
            if event.tag and event.tag != _TEXT_TAG and event.tag not in _DATA_TAGS:
                self._stop(line, column, "Tags with '!' are not read. If this is text, use quotes.")
            node, before = Node(None, line, column), replace(self._size)
            self._size.count(getattr(event, "value", ""))
            if isinstance(event, yaml.ScalarEvent):
                node.value = self._scalar(event)
                if prose:
                    self._warn_if_cut_short(event, prose)
            elif depth >= MAX_DEPTH:
                self._stop(line, column, TOO_DEEP)
            else:
                is_map = isinstance(event, yaml.MappingStartEvent)
                self._fill(node, is_map, events, depth + 1, prose)
            if event.anchor:
                size = Size(self._size.values - before.values, self._size.text - before.text)
                self._anchors[event.anchor] = node, size
        if (excess := self._size.excess()) or depth + node.height > MAX_DEPTH:
            self._stop(line, column, excess or TOO_DEEP)
        return node

    def _fill(
        self, node: Node, is_map: bool, events: Iterator[Any], depth: int, prose: str
    ) -> None:
        children: list[Node] = []
        for event in events:
            if isinstance(event, yaml.CollectionEndEvent):
                break
            key = children[-1].value if is_map and len(children) % 2 else None
            children.append(self._node(event, events, depth, key if key in _PROSE else prose))
        node.height = 1 + max((child.height for child in children), default=0)
        node.value = {} if is_map else children
        if not is_map:
            return
        merged: list[Node] = []
        for label, child in zip(children[::2], children[1::2], strict=True):
            name = str(label.value)
            if label.height:
                self._stop(label.line, label.column, "A key must be a plain word.")
            elif name == "<<":
                merged += child.value if isinstance(child.value, list) else [child]
            elif name in node.keys:
                message = (
                    f"'{name}' is given twice; the first is on line {node.keys[name].line + 1}."
                    " If this starts a new list item, it needs a dash."
                )
                self.problems.append(self._at(label.line, label.column, message))
            else:
                node.keys[name], node.value[name] = label, child
        for other in merged:
            if not isinstance(other.value, dict):
                self._stop(node.line, node.column, "'<<' merges a map, or a list of maps.")
            for name in [name for name in other.value if name not in node.value]:
                node.keys[name], node.value[name] = other.keys[name], other.value[name]

    def _scalar(self, event: Any) -> Any:
        text = whole_characters(event.value)
        self._spans.append((event.start_mark.index, event.end_mark.index))
        line, column = event.start_mark.line, event.start_mark.column
        if event.tag == _TEXT_TAG or (event.style and not event.tag):
            return text
        if in_curly_quotes(text):
            self._doubts.append(self._at(line, column, KEPT_QUOTES))
        return unquoted(text)

    def _warn_if_cut_short(self, event: Any, key: str) -> None:
        if not event.style and event.end_mark:
            line, column = event.end_mark.line, event.end_mark.column
            if _COMMENT.match(self._lines[min(line, len(self._lines) - 1)], column):
                noun = key if key != "says" else "text"
                message = (
                    f"' #' starts a comment, so the {noun} is just '{event.value}'."
                    f" To keep the rest, put the {noun} in quotes."
                )
                self._doubts.append(self._at(line, column + 1, message))
