"""Words as data, in the order and the short forms in which a person writes them."""

from typing import Any

from .base.grammar import ABILITIES, STEPS
from .queries.amount_word import AMOUNTS, Amount
from .steps.sequences import BareStep

_ARITHMETIC = set(Amount.model_fields)
_BOUNDS = ("at_least", "at_most", "exactly")


def in_reading_order(value: Any) -> Any:
    """A word comes first and its arithmetic and bounds last. A step with no value stands bare."""
    if isinstance(value, list):
        return [in_reading_order(_bare(item)) for item in value]
    if not isinstance(value, dict):
        return value
    leading = {*ABILITIES.words, *AMOUNTS.words}
    keys = sorted(value, key=lambda key: (key not in leading, key in _BOUNDS, key in _ARITHMETIC))
    return {key: in_reading_order(value[key]) for key in keys}


def _bare(step: Any) -> Any:
    bare = [word for word, kind in STEPS.words.items() if issubclass(kind, BareStep)]
    return next((word for word in bare if step == {word: True}), step)
