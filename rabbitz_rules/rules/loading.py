"""Load a rule file with everything that it extends, and report all its problems at once."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cache, lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from ..errors import Problem, RulesError, SetupError, suggest
from ..words.base.shapes import Trail, many
from .art import find_art, find_fonts
from .base import FORMAT
from .bundled import bundled
from .checks import check_rules
from .complaints import complaints
from .decoding import MAX_BYTES
from .document import MAX_PROBLEMS, DataDocument, Document, Node
from .merge import Layer, Merge
from .models import SECTIONS, MergedRules, RuleFile, definitions
from .reader import YamlDocument
from .scenario import Scenario

MAX_FILES = 40
_NOT_INHERITED = ("name", "description", "meta", "tests")  # by a file; `extend` keeps them


@dataclass(frozen=True, repr=False, eq=False)
class Rules(MergedRules):
    """A complete, checked and unchanging set of rules. Get one from `load_rules`."""

    tests: tuple[Scenario, ...] = ()
    warnings: tuple[Problem, ...] = ()
    art: Mapping[str, Path] = field(default_factory=dict)  # the pictures found
    fonts: tuple[Path, ...] = ()  # the fonts found

    def __repr__(self) -> str:
        return f"<Rules {self.name!r}: {sum(card.count for card in self.deck)} cards>"

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Rules, **self._parts()), ()

    def to_dict(self) -> dict[str, Any]:
        """The rules as one rule file that extends nothing and has no tests."""
        parts = {name: getattr(self, name) for name in ("name", "description", "meta", "limits")}
        sections = {section: dict(getattr(self, section)) for section in (*SECTIONS, "supply")}
        file = RuleFile.model_construct(**parts, **sections, deck=self.deck)  # type: ignore[arg-type]
        return {"format": FORMAT, **file.to_dict()}

    def extend(self, changes: Mapping[str, Any]) -> "Rules":
        """These rules with `changes`, which are read and checked like a file that extends them.

        The name, description, meta and tests stay unless `changes` has them. Raises `RulesError`.

        >>> from rabbitz_rules import load_rules
        >>> load_rules().extend({"limits": {"hand_limit": 5}}).limits.hand_limit
        5
        """
        if not isinstance(changes, Mapping):
            raise SetupError(f"Give the changes as a mapping, not {changes!r:.60}.")
        document = DataDocument("<changes>", changes)
        if "extends" in changes:
            message = "These changes already extend the rules that they are given to."
            raise RulesError([document.problem(("extends",), message)])
        parent = DataDocument(f"<{self.name}>", self.to_dict(), limited=False)
        changed = _Family().resolve(document, None, parent)
        # The parent's warnings are kept as they were first given, with their files and lines.
        standing = {DataDocument.cause(warning) for warning in changed.warnings}
        warnings = [w for w in self.warnings if DataDocument.cause(w) in standing]
        warnings += [w for w in changed.warnings if w.file == document.file]
        kept = {key: getattr(self, key) for key in _NOT_INHERITED if key not in changes}
        before, after = ({name: d.art for _, name, d in definitions(r)} for r in (self, changed))
        art = {name: path for name, path in self.art.items() if before[name] == after.get(name)}
        return replace(changed, warnings=_in_order(warnings), art=art, fonts=self.fonts, **kept)


def load_rules(source: str | os.PathLike[str] = "base") -> Rules:
    """Load a rule file from a path, or a bundled one by name. Raises `RulesError`."""
    if isinstance(source, str) and source in bundled():
        return _load_bundled(source)
    return _Family().resolve(*_open(source))


def layers_of(source: str | os.PathLike[str]) -> list[Layer]:
    """A rule file that loads, as it is written, after all the files that it extends."""
    family = _Family()
    family.add(*_open(source), [])
    return list(family.layers.values())


def parse_rules(text: str | bytes | Mapping[str, Any], *, file: str = "<text>") -> Rules:
    """Load rules from YAML text, or from a mapping with the same keys. Raises `RulesError`.

    They may extend bundled rules only, so no file is read. `file` labels the problems.

    >>> parse_rules({"extends": "base", "limits": {"hand_limit": 5}}).limits.hand_limit
    5
    """
    if isinstance(text, Mapping):
        return _Family().resolve(DataDocument(file, text), None)
    if not isinstance(text, str | bytes):
        raise SetupError(f"Give the text of a rule file or a mapping, not {text!r:.60}.")
    return _Family().resolve(YamlDocument(file, text), None)


@lru_cache(maxsize=16)
def rules_from_json(text: str) -> Rules:
    """Rules from the JSON of `Rules.to_dict()`. Cached, so that many saves compile them once."""
    return _Family().resolve(DataDocument("<rules>", json.loads(text), limited=False), None)


@cache
def _load_bundled(name: str) -> Rules:
    return _Family().resolve(*_open(name))


def _open(source: str | os.PathLike[str]) -> tuple[Document, Path]:
    if isinstance(source, str) and source in bundled():
        return _bundled_document(source), bundled()[source]
    if not isinstance(source, str | os.PathLike):
        raise SetupError(f"Give a path or a bundled name, not {source!r:.60}.")
    path = Path(source)
    try:
        content = _read(path)
    except (OSError, ValueError) as error:
        raise RulesError([Problem(str(source), 1, 1, _unreadable(path, error))]) from None
    return YamlDocument(os.fspath(source), content), path


@cache
def _bundled_document(name: str) -> Document:
    return YamlDocument(str(bundled()[name]), _read(bundled()[name]))


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _unreadable(path: Path, error: Exception) -> str:
    if not isinstance(error, FileNotFoundError):
        return f"'{path}' cannot be read: {getattr(error, 'strerror', None) or error}."
    nearby = sorted(file.name for file in path.parent.glob("*.y*ml*"))
    hint = suggest(path.name, [*bundled(), *nearby])
    return f"There is no file or bundled rule set '{path.name}'. {hint}"


class _Family:
    """A file and its ancestors, read parents first and each once."""

    def __init__(self) -> None:
        self.layers: dict[object, Layer] = {}
        self.problems: list[Problem] = []
        self.whole = True  # every parent was found, so what is missing is really missing

    def resolve(
        self, document: Document, path: Path | None, parent: Document | None = None
    ) -> Rules:
        """The rules of `document`, which extends `parent` as well as the files that it names."""
        if parent:
            self.layers[parent] = Layer(parent, self._validate(parent), set())
        given = set(self.layers.values())
        top = self.add(document, path, [])
        top.ancestors |= given
        warnings = [w for layer in self.layers.values() for w in layer.document.warnings]
        if self.whole:
            merge = Merge(list(self.layers.values()))
            rules = merge.rules()
            errors, doubts = check_rules(rules, merge, sound=not self.problems)
            self.problems += merge.problems + errors
            warnings += doubts
            art = find_art(rules, merge, warnings) if path else {}
            fonts = find_fonts(merge, warnings) if path else ()
        if self.problems:
            raise RulesError(_first_of(_in_order(self.problems)))
        parts = rules._parts()
        parts["name"] = top.file.name or (path.stem if path else "Variant")
        return Rules(
            **parts, tests=top.file.tests, warnings=_in_order(warnings), art=art, fonts=fonts
        )

    def add(self, document: Document, path: Path | None, chain: list[tuple[object, str]]) -> Layer:
        """Take in a file after its parents. `chain` holds the files that led to it."""
        identity = path and os.path.realpath(path)
        chain = [*chain, (identity, Path(document.file).name)]
        layer = Layer(document, self._validate(document), set())
        for index, name in enumerate(many(layer.file.extends)):
            if len(self.problems) > MAX_PROBLEMS:
                self.whole = False
                break
            try:
                parent = self._parent(name, path, chain)
                layer.ancestors |= {parent, *parent.ancestors}
            except LookupError as error:
                self.problems.append(document.problem(("extends", index), str(error)))
                self.whole = False
            except RulesError as error:
                self.problems += error.problems
                self.whole = False
        self.layers[identity] = layer
        return layer

    def _parent(self, name: str, child: Path | None, chain: list[tuple[object, str]]) -> Layer:
        if name in bundled():
            path = bundled()[name]
        elif child:
            path = child.parent / name.replace("\\", "/")
        else:
            hint = suggest(name, bundled())
            raise LookupError(
                f"Rules without a file extend bundled ones only, not '{name}'. {hint}"
            )
        identity = os.path.realpath(path)
        if identity in dict(chain):
            circle = " -> ".join([*(label for _, label in chain), path.name])
            raise LookupError(f"'extends' is circular: {circle}.")
        if identity in self.layers:
            return self.layers[identity]
        if len(chain) + len(self.layers) >= MAX_FILES:
            raise LookupError(f"'extends' takes in more than the limit of {MAX_FILES} files.")
        if name in bundled():
            return self.add(_bundled_document(name), path, chain)
        try:
            return self.add(YamlDocument(str(path), _read(path)), path, chain)
        except OSError as error:
            raise LookupError(_unreadable(path, error)) from None

    def _validate(self, document: Document) -> RuleFile:
        """Validate a file. Faulty parts are reported and cut, so that the rest gets checked."""
        self.problems += document.problems
        if isinstance(document.root.value, dict) and "checksum" in document.root.value:
            message = "This is a saved game, not a rule file. Open it with --resume or 'replay'."
            raise RulesError([Problem(document.file, 1, 1, message)])
        try:
            return RuleFile.model_validate(document.root.plain())
        except ValidationError as error:
            found = list(islice(complaints(error, RuleFile), MAX_PROBLEMS + 1))
        self.problems += [document.problem(t, text, at_key=at_key) for t, text, at_key in found]
        self.whole &= not any(_is_vital(trail) for trail, _, _ in found)
        document.root = _without(document.root, (), {_unit(trail) for trail, _, _ in found})
        try:
            return RuleFile.model_validate(document.root.plain())
        except ValidationError:
            self.whole = False
            return RuleFile()


def _is_vital(trail: Trail) -> bool:
    """Whether a fault here hides so much that further checks would only mislead."""
    if len(trail) == 1:  # the key itself, or one that it may be a misspelling of
        return bool(get_close_matches(str(trail[0]).lower(), ["extends", "deck", *SECTIONS]))
    return not trail or trail[0] == "extends" or (len(trail) == 2 and trail[0] in SECTIONS)


def _unit(trail: Trail) -> Trail:
    """The part to cut for a fault at `trail`: the list item around it, or else its key."""
    indices = [n for n, step in enumerate(trail) if isinstance(step, int)]
    return trail[: indices[0] + 1] if indices else trail[:3]


def _without(node: Node, trail: Trail, cut: set[Trail]) -> Node:
    kept: Any = node.value
    if isinstance(kept, dict):
        pairs = [(name, child) for name, child in kept.items() if (*trail, name) not in cut]
        kept = {name: _without(child, (*trail, name), cut) for name, child in pairs}
    elif isinstance(kept, list):
        kept = [child for index, child in enumerate(kept) if (*trail, index) not in cut]
    return replace(node, value=kept)


def _first_of(problems: tuple[Problem, ...]) -> tuple[Problem, ...]:
    if len(problems) <= MAX_PROBLEMS:
        return problems
    message = f"There are more problems from here on. The first {MAX_PROBLEMS} are shown."
    return (*problems[:MAX_PROBLEMS], replace(problems[MAX_PROBLEMS], message=message))


def _in_order(problems: list[Problem]) -> tuple[Problem, ...]:
    return tuple(sorted(set(problems), key=lambda p: (p.file, p.line, p.column, p.message)))
