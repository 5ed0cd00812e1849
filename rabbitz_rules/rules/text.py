"""One English sentence for each ability, made from its data so that the two cannot drift apart."""

import re
from dataclasses import replace

from ..errors import SetupError, suggest
from . import language as lang
from .base import many
from .models import Rules, definitions, find_mode
from .phrases import Voice, capital, listed, plural

_MOMENTS = {
    "setup": "after setup",
    "turn_start": "at the start of your turn",
    "turn_end": "at the end of your turn",
    "action": "as your action",
    "after_attack": "after you attack",
    "after_charge": "after you take the Charge action",
    "after_pass": "after you pass",
}
_DEEDS = {
    "hit": ("hit", "hit"),
    "eliminate": ("eliminate", "eliminated"),
    "move": ("move", "moved"),
    "reach": ("reach", "reached"),
}
_PLAYERS = {
    "one_rival": "a rival",
    "next_player": "the player on your left",
    "each_rival": "each rival",
    "each_player": "each player",
}


def card_text(rules: Rules, card: str, mode: str | None = None) -> tuple[str, ...]:
    """What a RabbitZ, weapon, Robot or house rule does in a mode: a sentence for each ability."""
    mode = find_mode(rules, mode)
    for family, name, definition in definitions(rules):
        if name == card:
            return tuple(
                sentence(Voice(rules, mode, family, name), a) for a in definition.abilities
            )
    known = [name for _, name, _ in definitions(rules)]
    raise SetupError(f"There is no card {card!r}. {suggest(card, known)}")


def does_nothing(rules: Rules, mode: str, family: lang.Family, step: lang.Step) -> bool:
    """Whether the mode leaves a step with nothing to do, so that its card's text leaves it out."""
    return not _step(Voice(rules, mode, family), step)


def sentence(voice: Voice, ability: lang.Ability) -> str:
    if isinstance(ability, lang.When | lang.UseWhen):
        text = _triggered(voice, ability)
    else:
        guard = voice.condition(ability.only_if)
        text = (
            _change(voice, ability) if isinstance(ability, lang.Change) else _deed(voice, ability)
        )
        if isinstance(guard, str):
            text += f" while {guard}"
        if not guard or (voice.cooperative and (ability.of or "").startswith("rival")):
            text = ""
    first, said, rest = text.partition("one path")
    text = first + said + rest.replace("one path", "that path")
    text = text.replace("while it is the final round", "during the final round")
    return f"{capital(text)}." if text else "This ability does nothing in this mode."


def _triggered(voice: Voice, ability: lang.When | lang.UseWhen) -> str:
    own = lang.watches_itself(ability, voice.family)
    entering = "enter" in ability.trigger
    zone = ability.zone or "my_path"
    if not own and ability.trigger not in _MOMENTS:
        voice = replace(voice, this="this card", path_named=entering and "path" in zone)
    if voice.family == "weapons":
        voice = replace(voice, this="this card", that="that card")
    guard, body = voice.condition(ability.only_if), steps_text(voice, ability.do)
    if not guard or not body or (voice.cooperative and zone.startswith("rival")):
        return ""
    card = voice.one(ability.card, zone if entering else None) if ability.card or not own else "it"
    shared = voice.cooperative and "path" in zone and (own or voice.family != "robots")
    place = "a path" if shared and (own or voice.family != "rabbits") else voice.place(zone)
    moment = (
        _MOMENTS.get(ability.trigger)
        or {
            "drawn": f"when you draw {card}",
            "eliminated": f"when you eliminate {card}",
            "about_to_enter": f"when {card} is about to enter {place}",
            "enters": f"when {card} enters {place}",
        }[ability.trigger]
    )
    if ability.by:
        moment += f" with {_doers(voice, ability.by, ability.trigger == 'after_attack')}"
    if voice.family == "rabbits" and not own:
        moment += (
            f" while this card is on {'a' if voice.cooperative or ability.card else 'your'} path"
        )
    if isinstance(ability, lang.UseWhen):
        held = voice.family == "weapons" and ability.by != "this"
        if body.startswith(("if ", "unless ", "you may")):
            body = f"do this: {body}"
        body = f"you may {'discard this card to ' if held else ''}{body}"
    opening = [f"once per {ability.once_per}"] if ability.once_per else []
    return ", ".join([*opening, moment, *([f"if {guard}"] if isinstance(guard, str) else []), body])


def steps_text(voice: Voice, steps: tuple[lang.Step, ...]) -> str:
    """Steps as orders to `you`. Empty if none of them does anything in this mode."""
    parts = [text for step in steps if (text := _step(voice, step))]
    nested = any(mark in part for part in parts for mark in (",", ":"))
    return ("; then " if nested else ", then ").join(parts)


def _step(voice: Voice, step: lang.Step) -> str:
    match step:
        case lang.MoveStep():
            return move_text(voice, step.move)
        case lang.EliminateStep():
            cards = _picked(voice, step.eliminate)
            return cards and f"eliminate {cards}"
        case lang.ChargeStep():
            return f"charge {voice.place(step.charge)}"
        case lang.DrainStep():
            return f"discharge {voice.place(step.drain)}"
        case lang.ActAgainStep():
            return "take one more action"
        case lang.IfStep():
            guard = voice.condition(step.if_)
            then, otherwise = steps_text(voice, step.then), steps_text(voice, step.else_)
            if isinstance(guard, bool):
                return then if guard else otherwise
            if not then:
                return otherwise and f"unless {guard}, {otherwise}"
            return f"if {guard}, {then}" + (otherwise and f", and otherwise {otherwise}")
        case lang.MayStep():
            offer, otherwise = steps_text(voice, step.may), steps_text(voice, step.else_)
            who = "they" if voice.their_choice else "you"
            if not offer:
                return otherwise
            if offer.startswith(("if ", "unless ", f"{who} may")):
                offer = f"do this: {offer}"
            return f"{who} may {offer}" + (otherwise and f"; if {who} do not, {otherwise}")
    return _for(voice, step)


def _for(voice: Voice, step: lang.ForStep) -> str:
    alone = voice.rules.modes[voice.mode].players.at_most == 1
    if (voice.cooperative and "rival" in step.for_) or (alone and step.for_ == "next_player"):
        return ""
    inner = replace(voice, their_choice=bool(step.chooser))
    if not (body := steps_text(inner, step.do)):
        return ""
    who = _PLAYERS[step.for_]
    if step.with_least:
        least = voice.amount(step.with_least).replace("the score", "the lowest score", 1)
        least = least.replace("the number of", "the fewest", 1).replace("the total", "the least", 1)
        who = f"the {who.split()[-1]} with {least.replace('the point', 'the lowest point', 1)}"
    first, simple = step.do[0], not any(mark in body for mark in ",;:")
    if simple and body.count("their ") == 1 and not step.chooser:
        long = step.with_least or step.for_ == "next_player"
        return re.sub(
            r"their (\w+)", lambda m: f"the {m[1]} of {who}" if long else f"{who}'s {m[1]}", body
        )
    if step.chooser and simple and not body.startswith(("they", "do this")):
        return f"have {who} {body}"
    if step.chooser and len(step.do) == 1 and isinstance(first, lang.IfStep) and not first.else_:
        guard, then = inner.condition(first.if_), steps_text(inner, first.then)
        if isinstance(guard, str) and not then.startswith(("they", "if")):
            return f"have {who} {then} if {guard}"
    return f"{'go through' if who.startswith('each') else 'choose'} {who}: {body}"


def move_text(voice: Voice, move: lang.Transfer) -> str:
    cards, to = _picked(voice, move, moving=True), move.to
    if not cards or (voice.cooperative and to == "rival_hand"):
        return ""
    if to == "discard" or (voice.cooperative and to == "rival_path"):
        return f"discard {cards}"
    place = ("the Robot end of " if move.put else "") + voice.place(to)
    if to == "each_path":
        if move.from_ == "burrow" and getattr(move.take, "count", None) == "paths":
            order = "in any order" if voice.cooperative else "clockwise from you"
            place = place.replace("the paths", "each path")
            return f"deal one card from the Burrow to {place}, {order}"
        order = "each to a different one" if voice.cooperative else "one each, clockwise from you"
        return f"deal {cards} to {place}, {order}"
    if to == "my_hand" and not voice.their_choice:
        return f"take {cards} into {place}"
    return f"send {cards} to {place}" if "path" in to else f"put {cards} into {place}"


def _picked(voice: Voice, pick: lang.Pick, moving: bool = False) -> str:
    zone, take = pick.from_, pick.take
    if take == 0 or (voice.cooperative and zone.startswith("rival")):
        return ""
    cap = pick.max_total_strength
    limit = "" if cap is None else f" with a total strength of at most {voice.amount(cap)}"
    if zone in ("this", "that"):
        card = voice.this if zone == "this" else voice.that
        if pick.where or limit:
            card += f" (if it is {voice.one(pick.where, None)}{limit})"
        return card + ("" if isinstance(take, int | str) else f" unless {voice.amount(take)} is 0")
    several = take != 1 and not isinstance(take, lang.Tally) and (take != "all" or bool(limit))
    noun = voice.noun(pick.where, zone, several)
    if zone == "burrow":
        noun = "cards" if several else "card"
    source = voice.within(zone)
    if moving and zone not in ("targets", "weapons_used") and (take != "all" or limit):
        source = f" from {voice.place(zone)}"
    top = pick.pick == "top" or zone == "burrow"
    adjective = "random " if pick.pick == "random" else ""
    if voice.their_choice and not top and not adjective and take != "all":
        source = f" of their choice{source}"
    if take == "all":
        return f"as many {noun}{source} as fit{limit}" if limit else f"every {noun}{source}"
    if take == "any_number":
        return f"any number of {noun}{source}{limit}"
    first = "top" if zone in ("burrow", "discard") else "newest"
    number = f"{take} " if several else ""
    text = f"the {first} {number}{noun}" if top else f"{number}{adjective}{noun}"
    if not top and not several:
        text = f"a random {noun}" if adjective else voice.one(pick.where, zone)
    if isinstance(take, lang.Tally):
        each = f"for each {voice.counted(take)}"
        if take.total:
            each = f"for each point of {voice.amount(take)}"
        return f"{f'one {noun}' if zone == 'burrow' else text}{source} {each}{limit}"
    return f"{text}{source}{limit}"


def _doers(voice: Voice, by: str | tuple[str, ...], attack: bool) -> str:
    mine = {"robots": "this Robot", "house_rules": "this rule"}.get(voice.family, "this card")
    fixed = {"this": mine, "robot": "super attacks" if attack else "a Robot", "weapon": "weapons"}
    names = [[fixed[w]] if w in fixed else map(plural, voice.names(w)) for w in many(by)]
    return listed([name for some in names for name in some], "or")


def _covered(voice: Voice, ability: lang.Change | lang.Forbid | lang.Allow) -> tuple[str, bool]:
    """The cards that a passive covers, and whether they are several."""
    zone, where = lang.scope(ability, voice.family), ability.where
    if zone == "this":
        plain = not where or where == lang.Filter.model_construct(is_="this")
        return "it" if plain else f"it, as {voice.one(where, None)},", False
    if voice.cooperative and zone == "my_path" and voice.family not in ("rabbits", "robots"):
        zone = "all_paths"
    within = voice.within(zone)
    if zone in ("targets", "weapons_used") and voice.family != "rabbits":
        backs = [card.weapon or "" for card in voice.rules.deck]
        armed = any(back.startswith(f"{voice.id}-") for back in backs)
        within = within.replace("the attack", "its attack" if armed else "your attacks")
    if zone == "this_path" and where and where.next_to and where.next_to.is_ == "this":
        within = ""
    is_power = getattr(ability, "change", "") == "power"
    cards = voice.noun(where, "weapons_used" if is_power else zone, True)
    if isinstance(ability, lang.Change) and where and len(voice.names(where.is_ or ())) > 1:
        cards = cards.replace(" or ", " and ", 1)
    return cards + within, True


def _deed(voice: Voice, ability: lang.Forbid | lang.Allow) -> str:
    can = "can" if isinstance(ability, lang.Allow) else "cannot"
    if ability.deed == "charge_action":
        who = {"rival_path": "your rivals", "all_paths": "players"}.get(ability.of or "", "you")
        robot = f" for {voice.place('my_robot')}" if voice.cooperative and who == "you" else ""
        return _placed(voice, f"{who} {can} take the Charge action{robot.replace('every', 'any')}")
    cards, several = _covered(voice, ability)
    zone = lang.scope(ability, voice.family)
    anyone = voice.family in ("rabbits", "house_rules") or (zone or "").startswith(("my_", "this"))
    anyone |= zone == "targets"  # the phrase for the cards says whose attack it is
    by = _doers(voice, ability.by, ability.deed in ("hit", "reach")) if ability.by else ""
    if ability.deed == "activate":
        killer = f" eliminated by {by}" if by else "" if anyone else " acting for you"
        if not several:
            return f"it {can} activate its abilities{killer and f' when{killer}'}"
        return f"{cards}{killer} {can} activate their abilities"
    verb, done = _DEEDS[ability.deed]
    if ability.deed == "reach" and zone is None:
        cards += " on any path"
    if ability.by == "this" and several:
        return f"{'it' if by == 'this card' else by} {can} {verb} {cards}"
    if not anyone:
        return f"you {can} {verb} {cards}{by and f' with {by}'}"
    return f"{cards} {can} be {done}{by and f' by {by}'}"


def _placed(voice: Voice, text: str) -> str:
    if voice.family == "rabbits":
        return f"while it is on {'a' if voice.cooperative else 'your'} path, {text}"
    return f"while you hold it, {text}" if voice.family == "weapons" else text


def _change(voice: Voice, ability: lang.Change) -> str:
    value = ability.add if ability.set is None else ability.set
    assert value is not None
    number, stat = voice.amount(value), ability.change
    if stat in ("strength", "power", "points"):
        cards, several = _covered(voice, ability)
        has = "have" if several else "has"
        if stat == "points" and isinstance(ability.set, int):
            return f"{cards} {'are' if several else 'is'} worth {number} point{'s' * (value != 1)}"
        if ability.set is not None:
            return f"{cards} {has} {stat} {'' if isinstance(value, int) else 'equal to '}{number}"
        if isinstance(value, int):
            unit = "point" if stat == "points" and abs(value) == 1 else stat
            return f"{cards} {has} {value:+} {unit}"
        return f"{cards} {has} extra {stat} equal to {number}"
    whose = {"rival_path": "each rival's", "all_paths": "everyone's"}.get(ability.of or "", "your")
    if voice.cooperative and stat in ("path_length", "robot_strength"):
        own = {"rabbits": "its", "robots": "this Robot's"}.get(voice.family)
        whose = own if own and ability.of != "all_paths" else "every"
    thing = {
        "path_length": "path's length",
        "hand_limit": "hand limit",
        "robot_strength": "path's Robot's strength"
        if whose == "its"
        else "super attack's strength",
        "draws": "number of Phase 1 draws",
    }[stat]
    if ability.set is not None:
        return _placed(voice, f"{whose} {thing} is {number}")
    if isinstance(value, int):
        return _placed(
            voice, f"{whose} {thing} is {abs(value)} {'lower' if value < 0 else 'higher'}"
        )
    return _placed(voice, f"{whose} {thing} goes up by {number}")
