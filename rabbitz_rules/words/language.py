"""The whole language. Importing this makes every word join its lexicon."""

from inspect import cleandoc
from typing import Any, NamedTuple

from .abilities import changes, rulings, triggered
from .base.english import capital
from .base.grammar import ABILITIES, STEPS, Ability, AnyAbility, AnyStep
from .base.setting import Voice
from .base.word import Keyword, Lexicon
from .nouns import named_cards, piles, players, stats, zones
from .queries import (
    amounts,
    conditions,
    counters,
    extremes,
    filters,
    happened,
    measures,
    path_filters,
    triggers,
)
from .queries.amount_word import AMOUNTS
from .queries.condition_word import CONDITIONS
from .queries.filter_word import FILTERS
from .steps import (
    cards,
    flow,
    for_players,
    grant,
    luck,
    mark,
    passing,
    resolve,
    swap,
    turn,
    turn_order,
)

__all__ = ["LEXICONS", "AnyAbility", "AnyStep", "reference", "sentence"]

_FILES = (
    *(
        resolve,
        cards,
        changes,
        conditions,
        counters,
        filters,
        flow,
        for_players,
        happened,
        mark,
        grant,
    ),
    *(measures, named_cards, path_filters, rulings, triggered, turn),
    *(extremes, luck, passing, piles, swap, turn_order),
)
LEXICONS: dict[str, tuple[Lexicon[Any], ...]] = {
    "abilities": (ABILITIES,),
    "triggers": (triggers.TRIGGERS,),
    "steps": (STEPS,),
    "zones": (zones.ZONES, players.MY_ROBOT, players.THEIR_ROBOT),
    "players": (players.GROUPS, players.PLAYERS, players.TABLE),
    "filters": (FILTERS,),
    "amounts": (AMOUNTS, amounts.THINGS),
    "conditions": (CONDITIONS,),
    "stats": (stats.CARD_STATS, stats.PLAYER_STATS),
    "deeds": (stats.DEEDS,),
}


def sentence(voice: Voice, ability: Ability) -> str:
    """What an ability does, made from its data so that the two cannot drift apart.

    It is empty if the mode leaves the ability nothing to do.
    """
    text = ability.text(voice)
    return text and f"{capital(text)}."


class Meaning(NamedTuple):
    spelling: str
    meaning: str
    keys: dict[str, str]  # for a word that is a key: it and those beside it, each described


def reference() -> dict[str, list[Meaning]]:
    """Every word with what its class says of it, for the manual's tables."""

    def meaning(spelling: str, word: type) -> Meaning:
        fields = word.model_fields if issubclass(word, Keyword) else {}
        keys = {field.alias or name: field.description or "" for name, field in fields.items()}
        return Meaning(spelling, " ".join(cleandoc(word.__doc__ or "").split()), keys)

    return {
        name: [meaning(*item) for lexicon in lexicons for item in lexicon.words.items()]
        for name, lexicons in LEXICONS.items()
    }
