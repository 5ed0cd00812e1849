"""Find words that mean nothing where they stand, or that would read a hidden side."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, get_args

from ..errors import suggest
from . import language as lang
from .base import Trail, many
from .language import Family, scope, watches_itself

PATHS = {"my_path", "their_path", "all_paths", "this_path", "reach", "rival_path", "each_path"}
HANDS = {"my_hand", "their_hand", "rival_hand"}
ORCHARDS = {"my_orchard", "their_orchard"}
CARDS = {"this", "that", "targets"}  # single cards, wherever they are by now
_OWN_ZONES = {
    "path_length": {"my_path", "this_path"},
    "robot_strength": {"my_robot", "my_path", "this_path"},
    "charge_action": {"my_robot", "my_path", "this_path"},
    "hand_limit": {"my_hand"},
    "draws": {"my_path", "this_path"},
}
_COVERS = {
    "strength": (PATHS | {"this", "targets"}, "Strength changes only on paths"),
    "power": (HANDS | {"this", "weapons_used"}, "Power matters only in a hand"),
    "points": (ORCHARDS | {"this"}, "Points count only in an Orchard"),
    "hit": (PATHS | {"this"}, "Attacks hit only cards on paths"),
    "reach": (PATHS | {"this"}, "Only cards on paths can be reached"),
    "eliminate": (PATHS | {"this", "targets"}, "Only cards on paths can be eliminated"),
}


@dataclass(frozen=True)
class Vocabulary:
    """The ids and tags of a rule set."""

    rabbits: frozenset[str]
    weapons: frozenset[str]
    others: frozenset[str]  # of Robots and house rules
    modes: frozenset[str]
    dealt: frozenset[str]  # of the cards that some game can hold


@dataclass(frozen=True)
class Place:
    """A place inside an ability, and what the words there can refer to."""

    trail: Trail
    family: Family
    words: Vocabulary
    error: Callable[[Trail, str], None]
    warn: Callable[[Trail, str], None]
    trigger: str | None = None  # None in a passive
    them: bool = False
    chooser: str = "my_hand"  # the hand of whoever chooses

    def at(self, *steps: str | int, **changes: Any) -> "Place":
        return replace(self, trail=(*self.trail, *steps), **changes)

    def refuse(self, message: str) -> None:
        self.error(self.trail, message)

    def never(self, reason: str) -> None:
        self.warn(self.trail, f"This can never fire: {reason}.")


def check_ability(here: Place, ability: lang.Ability) -> None:
    if isinstance(ability, lang.When | lang.UseWhen):
        here = here.at(trigger=ability.trigger)
        _check_trigger(here, ability)
        check_steps(here.at("do"), ability.do)
        _check_traps(here, ability)
    else:
        _check_passive(here, ability)
    _check_conditions(here.at("only_if"), ability.only_if)


def _check_trigger(here: Place, ability: lang.When | lang.UseWhen) -> None:
    trigger, zone = ability.trigger, ability.zone or "my_path"
    entering = trigger in ("about_to_enter", "enters")
    if trigger == "action" and isinstance(ability, lang.When):
        here.at("when").refuse("An action is the player's choice: write 'use_when: action'.")
    if ability.zone and not entering:
        here.at("zone").refuse("'zone' goes only with 'about_to_enter' and 'enters'.")
    elif zone in CARDS | {"burrow", "reach", "each_path", "weapons_used"}:
        here.at("zone").refuse(f"No card enters '{zone}'. Name a path, hand, Orchard or 'discard'.")
    elif trigger == "about_to_enter" and zone not in PATHS | ORCHARDS:
        here.at("zone").refuse("Only entering a path or an Orchard can be replaced. Use 'enters'.")
    elif zone.startswith("rival") and watches_itself(ability, here.family):
        here.at("zone").refuse("For a RabbitZ itself, the zone that it enters is 'my_' zone.")
    else:
        _check_zone(here.at("zone"), zone)
    if ability.card and trigger not in get_args(lang.CardTrigger):
        here.at("card").refuse(f"'{trigger}' is not about a card, so 'card' means nothing here.")
    elif ability.card:
        _check_filter(here.at("card"), ability.card, zone if entering else "that")
        if here.family == "weapons" and ability.card.is_ == "this" and zone != "my_hand":
            here.at("card").refuse("A weapon works only in a hand, and its side is hidden here.")
    if ability.by and trigger not in ("after_attack", "eliminated"):
        here.at("by").refuse("'by' goes only with 'after_attack' and 'eliminated'.")
    _check_by(here.at("by"), ability.by, attack=trigger == "after_attack")
    if here.family == "weapons" and trigger == "setup":
        here.never("hands are empty at setup")
    final = any(c.during == "final_round" for c in many(ability.only_if))
    if final and trigger in ("eliminated", "drawn", "setup", "after_charge"):
        here.never(f"'{trigger}' does not happen in the final round")


def _check_traps(here: Place, ability: lang.When | lang.UseWhen) -> None:
    """Warn of valid abilities that seldom do what their authors mean."""
    first, compulsory = ability.do[0], isinstance(ability, lang.When)
    if (
        here.family == "weapons"
        and compulsory
        and isinstance(first, lang.MayStep)
        and not ability.by
    ):
        here.warn(here.trail, "This shows the card before its holder chooses. Write 'use_when'.")
    everyone = isinstance(first, lang.ForStep) and first.for_ == "each_player"
    if here.family == "house_rules" and ability.trigger == "setup" and everyone:
        here.warn(here.trail, "Every player has this rule already, so 'each_player' repeats it.")
    for index, step in enumerate(ability.do if isinstance(ability, lang.UseWhen) else ()):
        if not isinstance(step, lang.MoveStep):
            continue
        move, trail = step.move, (*here.trail, "do", index, "move")
        price = index == 0 and move.from_ == "my_hand" and isinstance(move.take, int)
        if price and move.take != 1 and ability.do[1:] and not ability.only_if:
            cure = f"only_if: {{count: my_hand, at_least: {move.take}}}"
            here.warn(trail, f"One card is enough to use this. For a full price, add '{cure}'.")
        any_weapon = not move.where or move.where.to_dict() == {"face_up": "weapon"}
        if here.family == "weapons" and move.from_ == "discard" and any_weapon:
            cure = "'not: {is: this}' under 'where'"
            here.warn(trail, f"This card is discarded first, so it can take itself. Add {cure}.")


def _check_passive(here: Place, ability: lang.Change | lang.Forbid | lang.Allow) -> None:
    word = ability.change if isinstance(ability, lang.Change) else ability.deed
    zone = scope(ability, here.family)
    if word in _OWN_ZONES:
        if ability.of and ability.of not in _OWN_ZONES[word] | {"all_paths", "rival_path"}:
            message = "Leave 'of' out for my own, or write 'rival_path' or 'all_paths' for others'."
            here.at("of").refuse(f"'{word}' belongs to a player, not to a card. {message}")
        for extra in ("where", "by"):
            if getattr(ability, extra, None):
                here.at(extra).refuse(f"'{word}' belongs to a player, so '{extra}' means nothing.")
    elif zone in ("burrow", "my_robot"):
        here.at("of").refuse(f"A passive about '{word}' cannot cover '{zone}'.")
    elif zone and word in _COVERS and zone not in _COVERS[word][0]:
        here.at("of").refuse(f"{_COVERS[word][1]}, so 'of: {zone}' means nothing.")
    elif zone == "this" and word in _COVERS and (here.family == "weapons") != (word == "power"):
        here.at("of").refuse(f"'{word}' is about the other side of a card than this ability's.")
    elif ability.where:
        # Only its holder meets a weapon's power, so that filter shows nobody a hidden side.
        seen = "weapons_used" if word == "power" else zone or "that"
        _check_filter(here.at("where"), ability.where, seen)
    if ability.of:
        _check_zone(here.at("of"), ability.of)
    named = set(many(ability.where.is_)) if ability.where else set()
    if word == "power" and named and named <= here.words.rabbits - here.words.weapons:
        cure = f"only_if: {{count: targets, where: {{is: {min(named)}}}, at_least: 1}}"
        message = f"This picks weapons by the RabbitZ on their backs. For a target, write '{cure}'."
        here.warn(here.at("where").trail, message)
    if isinstance(ability, lang.Change):
        _check_amount(here.at("add"), ability.add)
        _check_amount(here.at("set"), ability.set)
    else:
        _check_by(here.at("by"), ability.by, attack=word == "hit")


def check_steps(place: Place, steps: tuple[lang.Step, ...]) -> None:
    for index, step in enumerate(steps):
        here = place.at(index)
        match step:
            case lang.MoveStep():
                _check_pick(here.at("move"), step.move)
                _check_destination(here.at("move"), step.move)
            case lang.EliminateStep():
                _check_pick(here.at("eliminate"), step.eliminate)
                if step.eliminate.from_ not in PATHS | CARDS:
                    message = "Only RabbitZ on a path can be eliminated. Use 'move' for others."
                    here.at("eliminate", "from").refuse(message)
            case lang.ChargeStep():
                _check_zone(here.at("charge"), step.charge)
            case lang.DrainStep():
                _check_zone(here.at("drain"), step.drain)
            case lang.ActAgainStep() if here.trigger in ("setup", "turn_end"):
                here.refuse(f"There is no action to take at '{here.trigger}'.")
            case lang.IfStep():
                _check_conditions(here.at("if"), step.if_)
                check_steps(here.at("then"), step.then)
                check_steps(here.at("else"), step.else_)
            case lang.MayStep():
                check_steps(here.at("may"), step.may)
                check_steps(here.at("else"), step.else_)
            case lang.ForStep():
                if step.with_least and step.for_ == "next_player":
                    here.at("with_least").refuse("'next_player' is just one player already.")
                _check_amount(here.at("with_least", them=True), step.with_least)
                outer = "my_hand" if here.chooser == "my_hand" else ""
                chooser = "their_hand" if step.chooser else outer
                check_steps(here.at("do", them=True, chooser=chooser), step.do)


def _check_pick(here: Place, pick: lang.Pick) -> None:
    _check_zone(here.at("from"), pick.from_)
    _check_amount(here.at("take"), pick.take)
    _check_amount(here.at("max_total_strength"), pick.max_total_strength)
    if pick.where:
        _check_filter(here.at("where"), pick.where, pick.from_)
    if pick.take == 0:
        here.at("take").never("it takes no cards")
    if pick.take == "any_number" and (pick.pick or pick.from_ == "burrow"):
        here.at("take").refuse("'any_number' needs cards that the player chooses one by one.")
    if pick.from_ == "burrow" and pick.pick == "random":
        here.at("pick").refuse("The Burrow is always drawn from the top.")
    if pick.from_ == "burrow" and pick.max_total_strength is not None:
        here.at("max_total_strength").refuse("This would read hidden cards in the Burrow.")


def _check_destination(here: Place, move: lang.Transfer) -> None:
    if move.to == "burrow":
        here.at("to").refuse("Cards never return to the Burrow.")
    elif move.to in CARDS | {"weapons_used", "reach"}:
        here.at("to").refuse(f"'{move.to}' names cards, not a place to put them.")
    elif move.to != "each_path":
        _check_zone(here.at("to"), move.to)
    if move.put and move.to not in PATHS:
        here.at("put").refuse("Only a path has a Robot end.")


def _check_zone(here: Place, zone: str) -> None:
    in_attack = here.trigger in ("after_attack", "eliminated", None)
    if zone.startswith("their_") and not here.them:
        here.refuse(f"'{zone}' needs a 'for' step around it to say who they are.")
    elif zone == "that" and here.trigger not in get_args(lang.CardTrigger):
        here.refuse("'that' is the card that set off a card trigger, and there is none here.")
    elif zone == "this" and here.family not in ("rabbits", "weapons"):
        here.refuse("'this' is a card, and this ability is not on one.")
    elif zone == "this_path" and here.family not in ("rabbits", "robots") and not in_attack:
        here.refuse("This ability stands on no path, so 'this_path' means nothing. Use 'my_path'.")
    elif zone in ("targets", "weapons_used") and not in_attack:
        here.refuse(f"'{zone}' belongs to an attack: use it with 'after_attack' or 'eliminated'.")
    elif zone == "reach" and here.trigger is None:
        here.refuse("Passives decide what 'reach' is, so they cannot read it.")
    elif zone == "each_path":
        here.refuse("'each_path' deals cards out, so it goes only after 'to'. Use 'all_paths'.")


def _check_filter(here: Place, fit: lang.Filter, zone: str) -> None:
    if zone == "burrow":
        here.refuse("A filter would read hidden cards in the Burrow.")
        return
    words = here.words
    own = zone == "this" and here.family == "weapons"
    shown = own or zone in ("discard", "weapons_used", here.chooser)
    for place, name in _each(here.at("is"), fit.is_):
        if name == "this":
            _check_zone(place, name)
        elif name in words.weapons - words.rabbits and not shown:
            place.refuse(f"'{name}' is a weapon, and this filter would read a hidden side.")
        elif name not in words.rabbits | words.weapons:
            hint = suggest(name, sorted(words.rabbits | words.weapons))
            place.refuse(f"No card has the id or tag '{name}'. {hint}")
    for word, value in (("at", fit.at), ("next_to", fit.next_to)):
        if value and zone not in PATHS | CARDS:
            here.at(word).refuse(f"'{word}' needs a path, and '{zone}' is not one.")
    if fit.face_up and zone not in CARDS | {"discard", "weapons_used"}:
        here.at("face_up").refuse("Only cards in the discard pile can lie either way up.")
    if isinstance(fit.strength, lang.Bounds):
        _check_bounds(here.at("strength"), fit.strength.at_least, fit.strength.at_most)
    if fit.next_to:
        _check_filter(here.at("next_to"), fit.next_to, "all_paths")
    if fit.not_:
        _check_filter(here.at("not", warn=_ignore), fit.not_, zone)
    if fit.is_ and not words.dealt & {*many(fit.is_)} and "this" not in many(fit.is_):
        here.at("is").never("the deck has no such card")


def _check_amount(here: Place, amount: object) -> None:
    if not isinstance(amount, lang.Tally) or not (zone := amount.count or amount.of):
        return
    _check_zone(here.at("count" if amount.count else "of"), zone)
    if amount.total and zone == "burrow":
        here.at("of").refuse("A total would read hidden cards in the Burrow.")
    if amount.where and zone == "paths":
        here.at("where").refuse("'paths' counts paths. To count cards on them, use 'all_paths'.")
    elif amount.where:
        _check_filter(here.at("where", warn=_ignore), amount.where, zone)


def _check_conditions(place: Place, conditions: lang.Conditions | None) -> None:
    for here, condition in _each(place, conditions):
        _check_amount(here, condition)
        _check_amount(here.at("at_least"), condition.at_least)
        _check_amount(here.at("at_most"), condition.at_most)
        _check_bounds(here, condition.at_least, condition.at_most)
        if condition.charged:
            _check_zone(here.at("charged"), condition.charged)
        known = ["final_round", *sorted(here.words.modes)]
        for spot, name in _each(here.at("during"), condition.during):
            if name not in known:
                spot.refuse(f"No mode has the id or tag '{name}'. {suggest(name, known)}")
        _check_conditions(here.at("not", warn=_ignore), condition.not_)


def _check_bounds(here: Place, low: object, high: object) -> None:
    if isinstance(low, int) and isinstance(high, int) and low > high:
        here.never(f"nothing is at least {low} and at most {high}")


def _check_by(place: Place, by: str | tuple[str, ...] | None, *, attack: bool) -> None:
    words = place.words
    known = ["this", "robot", "weapon", *sorted(words.rabbits | words.weapons | words.others)]
    for here, name in _each(place, by):
        rabbit = name in words.rabbits - words.weapons - words.others
        if name not in known:
            here.refuse(f"Nothing has the id or tag '{name}'. {suggest(name, known)}")
        elif attack and (rabbit or (name == "this" and here.family in ("rabbits", "house_rules"))):
            here.refuse(f"Only weapons and Robots attack, and '{name}' is neither.")


def _each(here: Place, value: Any) -> Iterator[tuple[Place, Any]]:
    if isinstance(value, tuple):
        yield from ((here.at(index), item) for index, item in enumerate(value))
    elif value is not None:
        yield here, value


def _ignore(trail: Trail, message: str) -> None:
    """Under `not` or in a count, something that never holds still has a meaning."""
