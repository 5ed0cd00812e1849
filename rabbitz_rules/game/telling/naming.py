"""How records name the things on the table, and the English of what abilities do."""

import textwrap
from functools import lru_cache
from typing import cast

from ...engine.abilities import Ability, Definition, Family, GrantTerms, Holder
from ...engine.knowledge import knows_rabbit
from ...engine.state import State
from ...engine.zones import Zone
from ...rules.base import MAX_PROSE
from ...rules.compiling import CompiledMode, mode_of
from ...rules.text import own_text
from ...words.base.grammar import Ability as Written
from ...words.base.setting import Voice
from ...words.language import sentence
from ...words.steps.grant import Granting
from ..base.records import HIDDEN, Place, ZoneName
from ..wording.language import ENGLISH
from ..wording.speaker import Speaker


def english(s: State) -> Speaker:
    """Who writes the English that records come with."""
    return _english(mode_of(s), s.deal.names)


@lru_cache(maxsize=16)
def _english(mode: CompiledMode, names: tuple[str, ...]) -> Speaker:
    return Speaker(ENGLISH, mode.rules, mode.id, names)


def rabbit_side(s: State, card: int, viewer: int | None = None) -> str:
    """A side card is named only if the viewer knows it. Left out, that is everyone."""
    if s.is_side_card(card) and not knows_rabbit(s, viewer, card):
        return HIDDEN
    return s.rabbits[card].text


def upper_side(s: State, card: int, viewer: int | None = None) -> str:
    return s.weapons[card].text if s.weapon_up[card] else rabbit_side(s, card, viewer)


def holder_side(s: State, holder: Holder) -> str | None:
    return upper_side(s, holder.number) if holder.kind == "card" else None


def ability_side(s: State, ability: Ability, holder: int) -> str | None:
    """The side of the card that has an ability, or else the id of its Robot or house rule."""
    match ability.definition.family:
        case "rabbits":
            return rabbit_side(s, holder)
        case "weapons" if s.weapons[holder].definition is ability.definition:
            return s.weapons[holder].text
    return giver_id(ability.definition)


def giver_id(definition: Definition) -> str | None:
    """None for Phase 1 and for what it has granted, whose id is only that of the mode."""
    return definition.id if definition.goes_by else None


def source_id(s: State, ability: Ability | None) -> str | None:
    return ability.definition.id if ability and ability is not s.mode.phase_1 else None


def printed_index(s: State, ability: Ability) -> int | None:
    """An ability's place on its card. A granted one has none."""
    definition = ability.definition
    return ability.index if mode_of(s).definitions.get(definition.id) is definition else None


@lru_cache(maxsize=256)
def place_of(zone: Zone) -> Place:
    if zone.pile:
        return Place("pile", zone.seat if zone.pile.each else None, zone.pile.id)
    seated = zone.kind in ("path", "hand", "orchard", "area")
    return Place(cast(ZoneName, zone.kind), zone.seat if seated else None)


def voice_of(s: State, ability: Ability) -> Voice:
    return Voice(mode_of(s).setting, ability.definition.family, ability.definition.id)


def ability_text(s: State, ability: Ability) -> str:
    """An ability as players read it: its card's own text if there is one."""
    mode = mode_of(s)
    if ability not in mode.phrases:
        assert isinstance(ability.written, Written)
        printed = printed_index(s, ability) is not None
        own = printed and own_text(mode.rules, ability.definition.id, mode.id)
        mode.phrases[ability] = own or sentence(voice_of(s, ability), ability.written)
    return mode.phrases[ability]


def grant_text(mode: CompiledMode, terms: GrantTerms, family: Family) -> str:
    if (terms, family) not in mode.phrases:
        assert isinstance(terms.written, Granting)
        giver = terms.forms[family]
        voice = Voice(mode.setting, family, giver.id, this=giver.name)
        sentences = terms.written.sentences(voice, family) or ["Nothing changes in this mode"]
        whole = " ".join(f"{text}." for text in sentences)
        # Every question repeats it.
        is_short = len(whole) <= MAX_PROSE
        mode.phrases[terms, family] = whole if is_short else textwrap.shorten(whole, MAX_PROSE)
    return mode.phrases[terms, family]
