"""What prompts, labels, refusals and events call the things on the table."""

import textwrap
from collections.abc import Collection, Iterable

from ...engine.abilities import Ability, Context, Family, GrantTerms, Holder, Side
from ...engine.knowledge import knows_rabbit
from ...engine.state import State
from ...engine.zones import Zone
from ...rules.base import MAX_PROSE
from ...rules.compiling import mode_of
from ...rules.text import own_text
from ...words.base.grammar import Ability as Written
from ...words.base.setting import Voice
from ...words.language import sentence
from ...words.steps.grant import Granting, duration

HIDDEN_CARD = "A face-down card"
_SHARED = {"burrow": "the Burrow", "discard": "the discard pile", "supply": "the supply"}


def side_name(side: Side) -> str:
    return f"{side.definition.name} {side.number}" if side.number else side.definition.name


def rabbit_name(s: State, card: int, viewer: int | None = None) -> str:
    """A side card is named only if the viewer knows it. Left out, that is everyone."""
    if s.is_side_card(card) and not knows_rabbit(s, viewer, card):
        return HIDDEN_CARD
    return side_name(s.rabbits[card])


def weapon_name(s: State, card: int) -> str:
    return side_name(s.weapons[card])


def names_of(s: State, cards: Iterable[int]) -> str:
    """Some RabbitZ in a list, which may name two alike."""
    *first, last = [rabbit_name(s, card) for card in cards]
    return f"{', '.join(first)} and {last}" if first else last


def ability_name(s: State, ability: Ability, holder: int) -> str:
    """The card, Robot or house rule that has an ability."""
    match ability.definition.family:
        case "rabbits":
            return rabbit_name(s, holder)
        case "weapons" if s.weapons[holder].definition is ability.definition:
            return weapon_name(s, holder)
    return ability.definition.name


def source_name(s: State, ctx: Context) -> str:
    return ability_name(s, ctx.ability, ctx.holder)


def source_id(s: State, ability: Ability | None) -> str | None:
    return ability.definition.id if ability and ability is not s.mode.phase_1 else None


def zone_name(s: State, zone: Zone) -> str:
    if pile := zone.pile:
        whose = f"{s.deal.names[zone.seat]}'s" if pile.each else "the"
        return f"{whose} {pile.name} pile"
    if zone.kind in _SHARED or zone.kind == "lifted":
        return _SHARED.get(zone.kind, "the table")
    noun = {"orchard": "Orchard", "area": "play area"}.get(zone.kind, zone.kind)
    if zone in s.seating.owners:
        return f"{s.deal.names[zone.seat]}'s {noun}"
    return f"path {zone.letter}" if zone.kind == "path" else f"the {noun}"


def robot_name(s: State, path: int) -> str:
    if s.seating.shared:
        return f"Robot {s.seating.all_paths[path].letter}"
    return f"{s.deal.names[path]}'s Robot"


def holder_name(s: State, holder: Holder) -> str:
    """A card goes by its RabbitZ side, which everyone sees."""
    if holder.kind == "card":
        return (weapon_name if s.weapon_up[holder.number] else rabbit_name)(s, holder.number)
    return s.deal.names[holder.number] if holder.kind == "player" else "The table"


def voice_of(s: State, ability: Ability) -> Voice:
    return Voice(mode_of(s).setting, ability.definition.family, ability.definition.id)


def ability_text(s: State, ability: Ability) -> str:
    """An ability as players read it: its card's own text if there is one."""
    mode, definition = mode_of(s), ability.definition
    if ability not in mode.phrases:
        assert isinstance(ability.written, Written)
        printed = mode.definitions.get(definition.id) is definition
        own = printed and own_text(mode.rules, definition.id, mode.id)
        mode.phrases[ability] = own or sentence(voice_of(s, ability), ability.written)
    return mode.phrases[ability]


def grant_text(s: State, terms: GrantTerms, family: Family) -> str:
    mode = mode_of(s)
    if (terms, family) not in mode.phrases:
        assert isinstance(terms.written, Granting)
        giver = terms.forms[family]
        voice = Voice(mode.setting, family, giver.id, this=giver.name)
        sentences = terms.written.sentences(voice, family) or ["Nothing changes in this mode"]
        whole = " ".join(f"{text}." for text in sentences)
        mode.phrases[terms, family] = textwrap.shorten(
            whole, MAX_PROSE
        )  # every question repeats it
    return mode.phrases[terms, family]


def grant_duration(s: State, until: Collection[str], timer: int, holder: Holder) -> str:
    return duration(until, s.deal.names[timer], holder.kind == "player")
