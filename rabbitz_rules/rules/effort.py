"""An upper bound on the work of reading a passive, from the way it is written."""

from pydantic import BaseModel

from ..words.base.word import Compound
from ..words.nouns.zones import Zone
from ..words.queries.filter_word import Filter


def effort(value: object, cards: int) -> int:
    """The most units of work that some words can take, on a table with this many cards.

    A filter beside a zone is tried on each of its cards, and any other on two neighbours at most.
    """
    if isinstance(value, Zone):
        return cards
    if isinstance(value, tuple):
        return sum(effort(item, cards) for item in value)
    if not isinstance(value, BaseModel):
        return 0
    parts = vars(value).values()
    goes_through_zone = isinstance(value, Compound) and any(isinstance(p, Zone) for p in parts)
    tries = cards if goes_through_zone else 2
    return 2 + sum(effort(p, cards) * (tries if isinstance(p, Filter) else 1) for p in parts)
