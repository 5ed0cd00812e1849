"""The schema of what people type, shaped for an editor's messages and completions.

It accepts what the models accept. `enumDescriptions` and `doNotSuggest` are keywords of
yaml-language-server, which other validators skip.
"""

from collections.abc import Iterator
from typing import Any

import yaml

from ..rules.bundled import bundled
from ..words.base.word import Lexicon
from ..words.language import LEXICONS

Json = dict[str, Any]
WORDS = "x-words"  # marks a union of words: their family's noun, and each one's schema


def for_editors(schema: Json) -> Json:
    definitions = schema["$defs"]
    for union in [node for node in _nodes(schema) if WORDS in node]:
        noun, words = union.pop(WORDS)
        definitions[noun] = _one_word({word: _defined(ref, definitions) for word, ref in words})
        definitions[noun]["allOf"] = [{"if": _has(word), "then": ref} for word, ref in words]
        union["$ref"] = f"#/$defs/{noun}"
    if extends := schema["properties"].get("extends"):
        _offer_bundled(extends)
    for node in _nodes(schema):
        _explain(node)
    return schema


def _nodes(node: object) -> Iterator[Json]:
    """Every map in a schema, the outer ones first."""
    if isinstance(node, dict):
        yield node
    if isinstance(node, dict | list):
        for inner in node.values() if isinstance(node, dict) else node:
            yield from _nodes(inner)


def _defined(reference: Json, definitions: Json) -> Json:
    found: Json = definitions[reference["$ref"].rpartition("/")[2]]
    return found


def _has(word: str) -> Json:
    return {"type": "object", "required": [word]}


def _one_word(words: dict[str, Json]) -> Json:
    """What holds of a step or an ability until it has a word, which then picks its own schema.

    With a plain `anyOf`, an editor guesses the branch that was meant, and reports on that one.
    """
    bare = [word for word, shape in words.items() if "properties" not in shape]
    maps = {word: shape["anyOf"][-1] if word in bare else shape for word, shape in words.items()}
    leading = {word: shape["properties"][word] for word, shape in maps.items()}
    beside = {
        key: {"description": field["description"], "doNotSuggest": True}
        for shape in maps.values()
        for key, field in shape["properties"].items()
        if key not in words
    }
    menu = {
        "properties": leading | beside,
        "additionalProperties": False,
        "if": {"propertyNames": {"enum": list(beside)}},  # then no misspelt word is to blame
        "then": {"anyOf": [{"required": [word]} for word in words]},
    }
    alone = {"enum": bare, "enumDescriptions": [maps[word]["description"] for word in bare]}
    shapes = {"anyOf": [{"type": "object"}, alone]} if bare else {"type": "object"}
    return shapes | {"if": {"anyOf": [_has(word) for word in words]}, "else": menu}


def _offer_bundled(extends: Json) -> None:
    files = {name: yaml.safe_load(file.read_bytes()) for name, file in sorted(bundled().items())}
    about = [file.get("description") or file.get("name") or name for name, file in files.items()]
    offered = {"enum": list(files), "enumDescriptions": about}
    one, several = extends["anyOf"]
    extends["anyOf"] = [one, offered, several | {"items": {"anyOf": [one, offered]}}]


def _explain(node: Json) -> None:
    """Give each completion a word for its label, and a meaning."""
    if isinstance(node.get("title"), str) and node.get("required"):
        node["title"] = ", ".join(node["required"])  # the label of a completion that adds them all
    if isinstance(node.get("description"), str):
        for inner in [*node.get("anyOf", ()), node.get("items", {})]:
            if inner.keys() & {"enum", "const", "anyOf", "items"}:
                inner.setdefault("description", node["description"])
    if isinstance(node.get("enum"), list):
        meanings = {
            spelling: " ".join((word.__doc__ or "").split())
            for family in _families_among(node["enum"])
            for spelling, word in family.words.items()
        }
        if meanings.keys() == set(node["enum"]):
            node.setdefault("enumDescriptions", [meanings[word] for word in node["enum"]])


def _families_among(spellings: list[str]) -> Iterator[Lexicon[Any]]:
    for families in LEXICONS.values():
        yield from (family for family in families if family.words.keys() <= set(spellings))
