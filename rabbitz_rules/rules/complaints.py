"""Turn pydantic's errors into sentences that a designer can act on."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from ..errors import suggest
from ..words.base import grammar, shapes
from ..words.base.shapes import Trail, keys_of
from ..words.base.word import Compound, complete
from ..words.queries.filters import Range
from ..words.steps.luck import Dice
from ..words.steps.move import Transfer
from . import base, scenario
from .document import MAX_PROBLEMS
from .models import Definition, RuleFile
from .syntax import NO_SPACE, ODD_DASH

STEPS, ABILITIES = grammar.STEPS.words, grammar.ABILITIES.words
_TAGGED: dict[str, Any] = {
    f"<{word}>": model
    for word, model in {**STEPS, **ABILITIES, "range": Range, "dice": Dice}.items()
}
_TAGS = {*_TAGGED, "<list>", "<map>", "<word>", "<number>", "[key]"}
_SHAPES = {
    "int_type": "a whole number",
    "bool_type": "true or false",
    "string_type": "text",
    "tuple_type": "a list, with a dash before each item",
    "dict_type": "keys and values, indented below it",
    "model_type": "keys and values",
}
_PATTERNS = {
    shapes.ID_PATTERN: "an id: lower-case letters, digits and '_', starting with a letter",
    base.RABBIT_PATTERN: "a RabbitZ's id, a dash and a strength from 1 to 99, as in normal-2",
    base.SIDE_PATTERN: "an id, alone or with a dash and a number from 1 to 99, as in saw-2",
    base.LINE_PATTERN: "one line of plain text",
    base.PROSE_PATTERN: "plain text",
    base.LANGUAGE_PATTERN: "a language's code, as in es or pt-BR",
    base.TOKEN_PATTERN: "a token, as in kit-1 or normal-1/saw-2",
    scenario.HOLDER_PATTERN: "a slot as in A1, a player as in B, or 'game'",
    scenario.CARD_PATTERN: "a card, as in normal-2/saw-2",
}
# What people reach for, and what the language has in its place.
_INSTEAD = {
    "count": "To say how many cards, write 'take'.",
    "unless": "Write 'only_if: {not: ...}'.",
    "strength": "A RabbitZ gets its strength in the deck, as in {rabbit: mole-2, weapon: saw-2}.",
    "power": "A weapon gets its power in the deck, as in {rabbit: mole-2, weapon: saw-2}.",
    "draw": "Write 'move: {from: burrow, to: my_hand}', or name another zone.",
    "discard": "Write 'move: {from: my_hand, to: discard}', or name another zone.",
    "rival_orchard": "In a step, write 'their_orchard' inside 'for: one_rival'. A passive cannot"
    " name a rival's Orchard; to change the rivals' points, write 'change: score, of: rival_path'.",
    "deck": "The draw pile is 'burrow'.",
}


class Complaint(NamedTuple):
    trail: Trail
    message: str
    at_key: bool = False


def complaints(error: ValidationError, root: type[BaseModel]) -> Iterator[Complaint]:
    """One complaint for each mistake. A misspelt key is not reported again as a missing one."""
    errors = error.errors(include_url=False)
    unknown: dict[Trail, list[str]] = {}
    for details in errors:
        if details["type"] == "extra_forbidden":
            unknown.setdefault(details["loc"][:-1], []).append(str(details["loc"][-1]))
    for details in errors:
        loc, kind = details["loc"], details["type"]
        trail = tuple(part for part in loc if part not in _TAGS)
        if kind == "extra_forbidden":
            known = list(keys_of(_model_at(root, loc[:-1])))
            yield Complaint(trail, _unknown_key(str(loc[-1]), known, root), at_key=True)
        elif kind == "missing":
            model = _model_at(root, loc[:-1])
            typed = unknown.get(loc[:-1], [])[:MAX_PROBLEMS]
            hints = [suggest(key.partition(":")[0], keys_of(model)) for key in typed]
            if not any(f"mean '{loc[-1]}'" in hint for hint in hints):
                purpose = model.model_fields[keys_of(model)[str(loc[-1])]].description
                yield Complaint(trail, f"'{loc[-1]}' is missing. {purpose}", at_key=True)
        elif kind in ("step", "ability"):
            yield _no_leading_key(trail, details["input"], kind)
        elif kind == "model_type" and trail[1:] and trail[-1] in keys_of(Definition):
            message = f"'{trail[-1]}' belongs inside a card; check its indentation."
            yield Complaint(trail, message, at_key=True)
        elif not (kind == "too_short" and details["input"]):  # its items failed, and said why
            yield Complaint(trail, _wrong_value(trail, details), at_key="[key]" in loc)


def _unknown_key(name: str, known: list[str], root: type[BaseModel]) -> str:
    if ":" in name:
        return f"'{name}' is read as one word. {NO_SPACE}"
    if re.match("[-\u2013\u2014\u2022]", name):
        return ODD_DASH
    hint = suggest(name, known)
    leading = STEPS if STEPS.keys() & known else ABILITIES if ABILITIES.keys() & known else {}
    if name in leading:
        return f"'{name}' starts a new list item, so it needs a dash of its own."
    if name in ("strength", "power") and "abilities" in known:
        return _INSTEAD[name]
    if (name == "count" and "take" in known) or (name == "unless" and "only_if" in known):
        return f"There is no key '{name}' here. {_INSTEAD[name]}"
    if leading is ABILITIES and name in keys_of(Transfer) and "do" not in known:
        return f"There is no key '{name}' here. A passive says which cards with 'of' and 'where'."
    if "Did you mean" not in hint and any(name in keys_of(model) for model in _within(root)):
        return f"'{name}' does not belong here; check its indentation. {hint}"
    return f"There is no key '{name}' here. {hint}"


def _no_leading_key(trail: Trail, value: Any, what: str) -> Complaint:
    words = STEPS if what == "step" else ABILITIES
    others = {name for model in words.values() for name in keys_of(model)}
    strange = [name for name in value if name not in others] if isinstance(value, dict) else []
    if isinstance(value, str) and value not in words:
        strange = [value]
    if not strange:
        return Complaint(trail, f"Each {what} needs one of these keys: {', '.join(words)}.")
    word = str(strange[0])
    hint = NO_SPACE if ":" in word else suggest(word, words)
    if what == "step" and word in ("draw", "discard"):
        hint = _INSTEAD[word]
    elif hint.endswith("..."):  # a list of words that is cut short
        hint = f"Choose from: {', '.join(words)}."
    return Complaint((*trail, word), f"No {what} starts with '{word}'. {hint}", at_key=True)


def _wrong_value(trail: Trail, details: ErrorDetails) -> str:
    kind, value, context = details["type"], details["input"], details.get("ctx", {})
    name = next((f"'{part}'" for part in reversed(trail) if isinstance(part, str)), "The file")
    if trail and isinstance(trail[-1], int):
        name = f"Each item of {name}"
    if kind == "value_error":
        return str(context["error"])
    if kind == "literal_error":
        words = re.findall(r"'(\w+)'", context["expected"])
        if "any_number" in words or words == ["all"]:
            listed = " or ".join(f"'{word}'" for word in words)
            return f"{name} takes a number or {listed}, not {_shown(value)}."
        zone = "burrow" in words and value in ("rival_orchard", "deck")
        hint = _INSTEAD[value] if zone else suggest(value, words)
        return f"{name} cannot be {_shown(value)}. {hint}"
    if kind == "string_pattern_mismatch":
        if re.search(r"-0+(/|$)", value):
            return f"{_shown(value)} has the number 0, but strengths and powers run from 1 to 99."
        tidy = re.sub(r"[ -]+(?!\d)", "_", re.sub(r"\W+(\d+)$", r"-\1", value[:99].strip().lower()))
        hint = f" Did you mean '{tidy}'?" if re.match(context["pattern"], tidy) else ""
        return f"{_shown(value)} is not {_PATTERNS[context['pattern']]}.{hint}"
    if kind in _SHAPES:
        return f"{name} must be {_SHAPES[kind]}, not {_shown(value)}.{_shape_hint(kind, value)}"
    if trail == ("format",):
        return f"This release reads format {base.FORMAT}, not {value}. Upgrade rabbitz-rules."
    if "ge" in context:
        return f"{name} must be at least {context['ge']}, not {value}."
    if "le" in context or "lt" in context:
        limit = context["le"] if "le" in context else context["lt"] - 1
        return f"{name} is {value}, but the limit is {limit:,}."
    if kind == "too_short":
        return f"{name} is an empty list. Give it at least one item."
    if kind == "string_too_long":
        return f"{name} is longer than the limit of {context['max_length']} characters."
    return f"{name} cannot be {_shown(value)}."


def _shape_hint(kind: str, value: Any) -> str:
    if value is None:
        return " If its lines follow, indent them further."
    if isinstance(value, str) and re.match(r"\w+:\S", value):
        return f" {NO_SPACE}"
    if isinstance(value, str) and kind == "int_type" and re.match("[<>=]", value):
        return " For a range, write {at_least: 2} or {at_most: 2}."
    if isinstance(value, str) and kind == "int_type" and value.isdecimal():
        return " Leave out the quotes."
    if isinstance(value, dict) and any(re.match("[-\u2013\u2014\u2022]", str(k)) for k in value):
        return f" {ODD_DASH}"
    return " Put it in quotes." if kind == "string_type" and not isinstance(value, list) else ""


def _shown(value: Any) -> str:
    if isinstance(value, str):
        return f"'{value[:60]}'"
    names = {dict: "keys and values", list: "a list", type(None): "empty"}
    return names.get(type(value)) or str(value).lower()[:60]


def _parts(annotation: Any) -> Iterator[Any]:
    yield annotation
    for argument in get_args(annotation):
        yield from _parts(argument)


def _models_in(annotation: Any) -> list[type[BaseModel]]:
    models = [p for p in _parts(annotation) if isinstance(p, type) and issubclass(p, BaseModel)]
    return [complete(model) if issubclass(model, Compound) else model for model in models]


@cache
def _within(root: type[BaseModel]) -> list[type[BaseModel]]:
    """`root` and every model that can stand inside it."""
    found = [root, *(_TAGGED.values() if root is RuleFile else ())]
    for model in found:
        model.model_rebuild()
        inner = [m for field in model.model_fields.values() for m in _models_in(field.annotation)]
        found += [m for m in dict.fromkeys(inner) if m not in found]
    return found


def _model_at(model: type[BaseModel], loc: Trail) -> type[BaseModel]:
    """The model that validated the map at `loc`."""
    parts = iter(loc)
    for part in parts:
        if part in _TAGGED:
            model = _TAGGED[str(part)]
        elif part in keys_of(model):
            model.model_rebuild()
            annotation = model.model_fields[keys_of(model)[str(part)]].annotation
            inner = _models_in(annotation)
            if get_origin(annotation) is dict:
                next(parts)  # an id, which may be spelt like a key
            # A key that takes a list of one model or a map of another names the list's first.
            tag = next(parts) if len(inner) == 2 else None
            model = _TAGGED.get(str(tag)) or inner[-1 if tag == "<map>" else 0]
    return model
