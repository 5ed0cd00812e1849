"""Options that differ in one word, told once with a blank for what the player chooses."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from ..base.english import listed
from ..base.grammar import Step
from ..base.setting import CHOSEN, Voice
from ..base.word import complete
from ..nouns.zones import Zone
from ..queries.amount_word import Amount
from ..queries.amounts import Thing
from .luck import guess_name


class _ChosenNumber(Thing):
    def text(self) -> str:
        return "the chosen number"


class _ChosenPlace(Zone):
    kind = "place"

    def text(self, voice: Voice) -> str:
        return "the chosen place"


def with_a_blank(
    voice: Voice, options: Sequence[tuple[Step, ...]]
) -> tuple[str, tuple[Step, ...]] | None:
    """What there is to choose from, and the steps that then serve for all the options."""
    choices: set[str] = set()

    def merged(key: str, values: Sequence[Any]) -> Any:
        first, one_sort = values[0], len({type(value) for value in values}) == 1
        if all(value == first for value in values):
            return first
        if one_sort and isinstance(first, BaseModel):
            parts = {k: merged(k, [getattr(value, k) for value in values]) for k in vars(first)}
            return first.model_copy(update=parts)
        if one_sort and isinstance(first, tuple) and len({len(value) for value in values}) == 1:
            return tuple(merged(key, items) for items in zip(*values, strict=True))
        names, blank = _blank(voice, key, values) or ([""], first)
        choices.add(listed(names, "or"))
        return blank

    steps = merged("", options)
    return (choices.pop(), steps) if len(choices) == 1 and all(choices) else None


def _blank(voice: Voice, key: str, values: Sequence[Any]) -> tuple[list[str], object] | None:
    """The name of each value of a key, and what can stand for any of them."""
    words = voice.setting.words
    if all(type(value) is int and value > 0 for value in values):
        return [*map(str, values)], complete(Amount).model_construct(count=_ChosenNumber(CHOSEN))
    if key in ("counter", "has") and all(value in words.counters for value in values):
        return [words.counters[value] for value in values], CHOSEN
    if key == "is_" and all(value in words.names for value in values):
        return [guess_name(voice, value) for value in values], CHOSEN
    if all(_is_one_open_place(voice, value) for value in values):
        return [value.text(voice) for value in values], _ChosenPlace(CHOSEN)
    return None


def _is_one_open_place(voice: Voice, zone: object) -> bool:
    if not isinstance(zone, Zone) or zone.spread or zone == "each_path":
        return False
    return zone.takes_cards and not zone.is_stacked(voice.setting.words)
