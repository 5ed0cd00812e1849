"""When in a game each ability was used, and how often it could have been."""

from collections import Counter
from typing import NamedTuple

from ...rules.base import split_side
from .finished import Finished

PHASES = ("early", "middle", "late", "final")  # the thirds of a game, and its final round
OFFERED = "offered"
IN_ATTACK = 0  # stands for an ability's number where a weapon is attacked with


class Use(NamedTuple):
    card: str
    ability: int  # counted from 1
    when: str  # a phase, or OFFERED for a chance to use it


def count_uses(game: Finished) -> Counter[Use]:
    cards, facts = game.transcript
    turns = sum(fact.type == "turn" and fact.reason != "final" for fact in facts)
    uses, phase, begun = Counter[Use](), PHASES[0], 0
    for fact in facts:
        if fact.type == "turn":
            phase = "final" if fact.reason == "final" else PHASES[3 * begun // turns]
            begun += 1
        elif fact.type == "wielded" and fact.card is not None:
            uses[Use(split_side(cards[fact.card].weapon or "")[0], IN_ATTACK, phase)] += 1
        elif fact.ability:
            uses[Use(fact.source, fact.ability, OFFERED if fact.type == "offered" else phase)] += 1
    return uses
