"""Read YAML as editors do (1.2 scalars, no duplicate keys), keeping the place of every value."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NoReturn

import yaml

from ..errors import Problem, RulesError
from .base import Trail
from .decoding import decode
from .document import MAX_DEPTH, MAX_VALUES, TOO_DEEP, Document, Node, Size, whole_characters
from .syntax import CURLY, CURLY_QUOTES, diagnose

_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[-+]?[0-9]{1,20}(\.0*)?")
_DECIMAL = re.compile(r"[-+]?[0-9]{0,20}\.[0-9]{1,20}")


class YamlDocument(Document):
    """Rules given as YAML or JSON text."""

    def __init__(self, file: str, content: bytes | str) -> None:
        super().__init__(file)
        text = decode(file, content, self.warnings)
        self._lines = text.split("\n")
        self._anchors: dict[str, tuple[Node, Size]] = {}
        self._size = Size()
        try:
            self._screen(text)
            self.root = self._read(yaml.parse(text, Loader=yaml.SafeLoader))
        except yaml.MarkedYAMLError as error:
            self._stop(*diagnose(error, self._lines))
        except (ValueError, OverflowError):
            self._stop(0, 0, "The file has an escape or a directive that YAML cannot read.")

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
        return self._at(spot.line, spot.column, message)

    def _at(self, line: int, column: int, message: str) -> Problem:
        line = min(line, len(self._lines) - 1)
        return Problem(self.file, line + 1, column + 1, message, self._lines[line])

    def _stop(self, line: int, column: int, message: str) -> NoReturn:
        raise RulesError([*self.problems, self._at(line, column, message)]) from None

    def _screen(self, text: str) -> None:
        """Refuse a huge file with the fast C parser, which is too lax to read it with."""
        if len(text) < MAX_VALUES or not yaml.__with_libyaml__:
            return
        nodes = depth = 0
        with suppress(yaml.YAMLError):
            for event in yaml.parse(text, Loader=yaml.CSafeLoader):
                nodes += isinstance(event, yaml.NodeEvent)
                depth += isinstance(event, yaml.CollectionStartEvent)
                depth -= isinstance(event, yaml.CollectionEndEvent)
                if nodes > MAX_VALUES or depth > MAX_DEPTH:
                    message = Size(nodes).excess() or TOO_DEEP
                    mark: Any = event.start_mark
                    self._stop(mark.line, mark.column, message)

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

    def _node(self, event: Any, events: Iterator[Any], depth: int) -> Node:
        line, column = event.start_mark.line, event.start_mark.column
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                message = f"No '&{event.anchor}' is complete above. If this is text, use quotes."
                self._stop(line, column, message)
            node, size = self._anchors[str(event.anchor)]
            self._size.values += size.values
            self._size.text += size.text
        else:
            if event.tag and event.tag != "tag:yaml.org,2002:str":
                self._stop(line, column, "Tags with '!' are not read. If this is text, use quotes.")
            node, before = Node(None, line, column), replace(self._size)
            self._size.count(getattr(event, "value", ""))
            if isinstance(event, yaml.ScalarEvent):
                node.value = self._scalar(event)
            elif depth >= MAX_DEPTH:
                self._stop(line, column, TOO_DEEP)
            else:
                self._fill(node, isinstance(event, yaml.MappingStartEvent), events, depth + 1)
            if event.anchor:
                size = Size(self._size.values - before.values, self._size.text - before.text)
                self._anchors[event.anchor] = node, size
        if (excess := self._size.excess()) or depth + node.height > MAX_DEPTH:
            self._stop(line, column, excess or TOO_DEEP)
        return node

    def _fill(self, node: Node, is_map: bool, events: Iterator[Any], depth: int) -> None:
        children: list[Node] = []
        for event in events:
            if isinstance(event, yaml.CollectionEndEvent):
                break
            children.append(self._node(event, events, depth))
            if is_map and len(children) % 2 == 0 and children[-2].value == "name":
                self._warn_if_cut_short(event)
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
        line, column = event.start_mark.line, event.start_mark.column
        if event.style or event.tag:
            return text
        if text.lower() in _WORDS:
            return _WORDS[text.lower()]
        if _INTEGER.fullmatch(text):
            return int(text.partition(".")[0])
        if text[0] in CURLY and text[-1] in CURLY:
            self.problems.append(self._at(line, column, CURLY_QUOTES))
            return text[1:-1]
        return float(text) if _DECIMAL.fullmatch(text) else text

    def _warn_if_cut_short(self, event: Any) -> None:
        if isinstance(event, yaml.ScalarEvent) and not event.style and event.end_mark:
            line, column = event.end_mark.line, event.end_mark.column
            if re.match(r" +#(\S|\s*\d)| #", self._lines[min(line, len(self._lines) - 1)][column:]):
                message = (
                    f"' #' starts a comment, so the name is just '{event.value}'."
                    " To keep the rest, put the name in quotes."
                )
                self.warnings.append(self._at(line, column + 1, message))
