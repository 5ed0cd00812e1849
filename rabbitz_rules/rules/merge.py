"""Merge a file with those that it extends, remembering where each value came from."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ..engine.attacks import USES
from ..errors import Problem, suggest
from ..words.base.shapes import Trail
from ..words.base.word import mentions
from .deck import Deck, count_cards, list_cards, patch_deck
from .document import MAX_PROBLEMS, Document
from .models import (
    CARD_FAMILIES,
    SECTIONS,
    Achievement,
    DeckPatch,
    Definition,
    Limits,
    MergedRules,
    Mode,
    Named,
    Pile,
    RuleFile,
)


@dataclass(eq=False)
class Layer:
    """One file of a family, and all the files that it builds on."""

    document: Document
    file: RuleFile
    ancestors: "set[Layer]"


@dataclass
class Assignment:
    layer: Layer
    value: Any


class Merge:
    """The settings of some layers, given parents first.

    A layer overrides its own ancestors and nobody else, so what is left twice over at the end was
    set by unrelated parents: the order in which `extends` lists them decides nothing.
    """

    def __init__(self, layers: list[Layer]) -> None:
        self.layers = layers
        self.problems: list[Problem] = []
        self._settings: dict[Trail, list[Assignment]] = {}
        self._parts: dict[Trail, set[Trail]] = {}  # the trails of all that is set in a definition
        self._origins: dict[Trail, tuple[Layer, Trail]] = {}
        for layer in layers:
            self._apply(layer)

    def problem(self, trail: Trail, message: str) -> Problem:
        """A problem at a trail into the merged rules, shown in the file that wrote that part."""
        for size in range(len(trail), 0, -1):
            if trail[:size] in self._origins:
                layer, start = self._origins[trail[:size]]
                return layer.document.problem(start + trail[size:], message)
        return self.layers[-1].document.problem(trail, message)

    def rules(self) -> MergedRules:
        data: dict[str, Any] = {name: {} for name in ("limits", "supply", *SECTIONS)}
        for trail, settings in self._settings.items():
            if trail[0] != "deck" and trail[2:] != ("add_abilities",):
                self._store(data, trail, self._settle(trail, settings))
        sections = {
            section: {
                name: self._define(section, name, keys) for name, keys in data[section].items()
            }
            for section in SECTIONS
        }
        cards = (card for family in CARD_FAMILIES for card in sections[family].values())
        if any(mentions(card.abilities, "uses") for card in cards):
            sections["counters"].setdefault(USES, Named(name="Use"))
        top = self.layers[-1].file
        return MergedRules(
            name=top.name,
            description=top.description,
            meta=top.meta,
            limits=Limits(**data["limits"]),
            supply={token: count for token, count in data["supply"].items() if count},
            deck=list_cards(self._deck()),
            **sections,
        )

    def _apply(self, layer: Layer) -> None:
        file = layer.file
        for name, value in file.limits.to_dict().items():
            self._set(layer, ("limits", name), value)
        for token, count in file.supply.items():
            self._set(layer, ("supply", token), count or 0)
        for section in SECTIONS:
            for name, definition in getattr(file, section).items():
                trail = (section, name)
                if definition is None:
                    self._delete(layer, trail)
                    continue
                self._set(layer, trail, {})
                if "abilities" in definition.model_fields_set:
                    self._override(layer, (*trail, "add_abilities"))
                    self._override(layer, (*trail, "plan"))
                if definition.model_fields_set & {"abilities", "add_abilities"}:
                    self._drop_texts(layer, trail)
                for field in sorted(definition.model_fields_set):
                    for inner, value in _leaves((*trail, field), getattr(definition, field)):
                        self._set(layer, inner, value)
        whole = file.deck if isinstance(file.deck, tuple) else file.deck.only
        if isinstance(file.deck, tuple) and self._inherited(layer, ("deck",)):
            message = (
                "A bare list would throw away the inherited deck. Put these cards under 'add:',"
                " or under 'only:' to replace it."
            )
            self.problems.append(layer.document.problem(("deck",), message))
        if whole is not None:
            self._set(layer, ("deck",), count_cards(whole))

    def _inherited(self, layer: Layer, trail: Trail) -> bool:
        return any(old.layer in layer.ancestors for old in self._settings.get(trail, []))

    def _override(self, layer: Layer, trail: Trail) -> None:
        if trail in self._settings:
            kept = [old for old in self._settings[trail] if old.layer not in layer.ancestors]
            self._settings[trail] = kept

    def _set(self, layer: Layer, trail: Trail, value: Any) -> None:
        if trail[2:] != ("add_abilities",):
            self._override(layer, trail)
        self._parts.setdefault(trail[:2], set()).add(trail)
        self._settings.setdefault(trail, []).append(Assignment(layer, value))

    def _drop_texts(self, layer: Layer, card: Trail) -> None:
        """An inherited text, in any language, is about the abilities that the card had."""
        for trail in self._parts[card]:
            translated = trail[2:3] == ("translations",) and trail[4:5] == ("text",)
            if trail[2:3] == ("text",) or translated:
                self._override(layer, trail)

    def _delete(self, layer: Layer, trail: Trail) -> None:
        if self._inherited(layer, trail):
            for inner in self._parts[trail]:
                self._override(layer, inner)
            self._set(layer, trail, None)
        elif len(self.problems) <= MAX_PROBLEMS:
            known = [
                name
                for old in self.layers
                if old in layer.ancestors
                for name in getattr(old.file, str(trail[0]))
            ]
            message = (
                f"'{trail[1]}' is empty, which deletes a definition, but none is inherited. If"
                f" its lines follow, indent them further. {suggest(trail[1], known)}"
            )
            self.problems.append(layer.document.problem(trail, message))

    def _settle(self, trail: Trail, settings: list[Assignment]) -> Assignment | None:
        for other in settings[:-1]:
            if other.value != settings[-1].value:
                first, second = other.layer.document, settings[-1].layer.document
                message = (
                    f"{first.file} (line {first.problem(trail, '').line}) and {second.file} (line"
                    f" {second.problem(trail, '').line}) set {'.'.join(map(str, trail))}"
                    " differently. Set it in this file to settle it."
                )
                self.problems.append(self.layers[-1].document.problem(("extends",), message))
        return settings[-1] if settings else None

    def _store(self, data: dict[Any, Any], trail: Trail, setting: Assignment | None) -> None:
        if setting is None:
            return
        self._origins[trail] = setting.layer, trail
        for step in trail[:-1]:
            if not isinstance(data.get(step), dict):
                return  # inside something that was deleted or replaced
            data = data[step]
        if setting.value is not None or len(trail) > 2:
            data[trail[-1]] = {} if setting.value == {} else setting.value

    def _define(self, section: str, name: str, keys: dict[str, Any]) -> Any:
        keys.setdefault("name", name.replace("_", " ").title())
        for added in self._settings.get((section, name, "add_abilities"), []):
            before = keys.get("abilities", ())
            for index in range(len(added.value)):
                merged = (section, name, "abilities", len(before) + index)
                self._origins[merged] = added.layer, (section, name, "add_abilities", index)
            keys["abilities"] = (*before, *added.value)
        models: dict[str, Any] = {
            "modes": Mode,
            "achievements": Achievement,
            "counters": Named,
            "piles": Pile,
        }
        return models.get(section, Definition).model_construct(**keys)

    def _deck(self) -> Deck:
        start = self._settle(("deck",), self._settings.get(("deck",), []))
        deck: Deck = Counter(start.value if start else {})
        for layer in self.layers:
            if start and layer in start.layer.ancestors:
                continue
            patch = layer.file.deck if isinstance(layer.file.deck, DeckPatch) else DeckPatch()

            def complain(trail: Trail, message: str, document: Document = layer.document) -> None:
                self.problems.append(document.problem(trail, message))

            patch_deck(deck, patch, complain)
        return deck


def _leaves(trail: Trail, value: Any) -> Iterator[tuple[Trail, Any]]:
    """A map as its separate keys, since maps merge by key."""
    yield trail, {} if isinstance(value, dict) else value
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _leaves((*trail, name), inner)
