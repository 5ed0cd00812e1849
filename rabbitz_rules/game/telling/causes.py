"""Which abilities have changed a number, as far as a viewer may know."""

from collections.abc import Iterator
from typing import NamedTuple

from ...engine import modifiers
from ...engine.abilities import Context
from ...engine.state import State
from . import views
from .naming import ability_text, giver_id


class Cause(NamedTuple):
    source: str | None  # the id of the card, Robot or house rule
    text: str  # its ability, in English


class Change(NamedTuple):
    """A number that is not the printed or the usual one."""

    stat: str  # as the word `change` names it
    of: int  # a card's handle, or else the index of a path, a player or an Orchard
    usual: int
    value: int
    causes: list[Cause]


def changes(s: State, viewer: int | None) -> list[Change]:
    """Every changed number in a viewer's `Stats`."""
    return [
        Change(stat, of, usual, value, _causes(s, viewer, stat, of))
        for stat, of, usual, value in _numbers(s, viewer)
        if value != usual
    ]


def _numbers(s: State, viewer: int | None) -> Iterator[tuple[str, int, int, int]]:
    stats = views.stats(s, viewer)
    for number in stats.modified:
        sides = s.weapons if number.stat == "power" else s.rabbits
        yield number.stat, number.handle, sides[number.handle].number, number.value
    for stat in ("path_length", "robot_strength", "hand_limit"):
        for seat, value in enumerate(getattr(stats, stat)):
            yield stat, seat, s.mode.limits[stat], value
    for index, orchard in enumerate(s.seating.orchards):
        printed = sum(s.rabbits[card].number for card in s.zones[orchard])
        yield "score", index, printed, stats.points[index]


def _causes(real: State, viewer: int | None, stat: str, of: int) -> list[Cause]:
    """Work the number out again, and note each passive that is let count."""
    s = views.as_known_to(real, viewer)
    is_known, counted = s.may_count, list[Context]()

    def counts(ctx: Context) -> bool:
        if is_known and not is_known(ctx):
            return False
        counted.append(ctx)
        return True

    s.may_count = counts
    if stat == "score":
        modifiers.score(s, s.owner(s.seating.orchards[of]))
    elif stat in s.mode.limits:
        modifiers.limit(s, stat, of)
    else:
        getattr(modifiers, stat)(s, of)
    topics = (stat, "points") if stat == "score" else (stat,)
    abilities = [ctx.ability for ctx in counted if ctx.ability.topic in topics]
    return list(dict.fromkeys(Cause(giver_id(a.definition), ability_text(s, a)) for a in abilities))
