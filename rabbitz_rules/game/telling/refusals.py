"""Name the rule that a move breaks. The engine's judges decide; this only puts them into words."""

from collections import Counter
from functools import partial
from typing import Any

from ...engine import attacks, listeners, turns
from ...engine.abilities import ACTION_TOPICS, Attack, Context
from ...engine.happenings import play_text
from ...engine.knowledge import is_secret
from ...engine.state import Question, State
from ...engine.zones import HANDS, Zone
from ...errors import IllegalMove, printable
from ...messages import Message, joined, message, templates
from ...rules.compiling import mode_of
from ...words.base.word import words_in
from ...words.queries.filters import Is
from ..wording.questions import prompt_text
from .moves import SLOT, answers
from .naming import ability_text, english, giver_id, place_of, rabbit_side
from .views import decision, scratch

_ATTACKS = ("use", "super")
_ACTIONS = (*_ATTACKS, "charge", "pass", "play")
_VERBS = (*_ACTIONS, "pick", "send", "option", "accept", "decline")


_FORBIDDEN = templates(  # by the deed, whether a weapon does it, and whether the names say it all
    {
        ("hit", True, True): "{weapon:An} cannot hit {rabbit:an}.",
        ("hit", True, False): "{weapon:An} cannot hit this {rabbit}.",
        ("hit", False, True): "A super attack cannot hit {rabbit:an}.",
        ("hit", False, False): "A super attack cannot hit this {rabbit}.",
        ("eliminate", True, True): "{weapon:An} cannot eliminate {rabbit:an}.",
        ("eliminate", True, False): "{weapon:An} cannot eliminate this {rabbit}.",
        ("eliminate", False, True): "A super attack cannot eliminate {rabbit:an}.",
        ("eliminate", False, False): "A super attack cannot eliminate this {rabbit}.",
    }
)
_ONCE = templates(
    {
        "turn": "{card} works only once per turn.",
        "game": "{card} works only once per game.",
    }
)


def refusal(code: str, why: Message, **facts: Any) -> IllegalMove:
    return IllegalMove(code, why, facts)


def explain(real: State, q: Question, text: str) -> IllegalMove:
    """Why `text`, which is not among the legal moves, is not."""
    verb, *words = text.split() or [""]
    if verb not in _VERBS:
        verbs = english(real).later("listed", _VERBS, True)
        return _malformed(text, message("A move starts with {verbs}.", verbs=verbs))
    fitting = q.kind != "action" and any(other.partition(" ")[0] == verb for other in answers(real))
    if not ((q.kind == "action" and verb in _ACTIONS) or (fitting and verb in _ATTACKS)):
        return _no_answer(real, q, "not_offered" if fitting else "wrong_moment")
    s = scratch(real)
    try:
        if verb == "charge":
            return _charge(s, text, words)
        if verb == "play":
            return _play(s, text, words)
        if verb == "pass":
            return _malformed(text, message("Write just 'pass'."))
        attack = attacks.declare(s, _declaration(s, q, verb, text, words))
        return _attack(s, attack) or _no_answer(real, q, "not_offered")
    except IllegalMove as refused:
        return refused.with_traceback(None)


def _no_answer(s: State, q: Question, code: str) -> IllegalMove:
    texts = list(answers(s))
    some = ", ".join(texts[:8]) + ", ..." * (len(texts) > 8)
    why = message(
        "That does not answer the question. {prompt} Answers: {answers}.",
        prompt=Message((asked := decision(s, q, None)).prompt, partial(prompt_text, d=asked)),
        answers=some,
    )
    return refusal(code, why, kind=q.kind)


def _malformed(text: str, hint: Message) -> IllegalMove:
    typed = printable(text[:60])
    why = message("'{text}' is not a move.", text=typed)
    return refusal("malformed", joined(why, hint), text=typed)


def _by_rule(
    s: State, player: int, ctx: Context | None, code: str, why: Message, **facts: Any
) -> IllegalMove:
    """A refusal that ends in an ability's own words, if the player may know of it."""
    if ctx and not is_secret(s, ctx, player):
        w, source = english(s), giver_id(ctx.ability.definition)
        text = w.later("quote", source, ability_text(s, ctx.ability))
        why = joined(why, message('{card} says: "{text}"', card=w.later("name", source), text=text))
    return refusal(code, why, **facts, **_rule(s, player, ctx))


def _rule(s: State, player: int, ctx: Context | None) -> dict[str, Any]:
    if not ctx or is_secret(s, ctx, player):
        return {"source": None, "ability": None}
    return {"source": ctx.ability.definition.id, "ability": ctx.ability.index}


def _path(s: State, letter: str) -> Zone:
    for path in s.seating.paths:
        if path.letter == letter:
            return path
    raise refusal(
        "no_such_path", message("There is no path {letter}.", letter=letter), letter=letter
    )


def _robot(s: State, player: int, text: str, words: list[str], default: Zone | None) -> Zone:
    if len(words) == 1 and len(words[0]) == 1 and words[0].isupper():
        path = _path(s, words[0])
        if path not in attacks.own_robots(s, player):
            raise refusal(
                "not_your_robot", message("You can use only your own Robot."), robot=path.seat
            )
        return path
    if words:
        raise _malformed(text, message("Write it as in 'super A1 A3', 'charge' or 'charge B'."))
    if default is None:
        raise _malformed(text, message("Name the Robot, as in 'charge B'."))
    return default


def _charge(s: State, text: str, words: list[str]) -> IllegalMove:
    any_robot = attacks.own_robots(s, s.turn)[0]
    if turns.charge_action_obstacle(s, any_robot) is turns.FINAL_ROUND:
        return refusal("final_round", message("A Robot cannot be charged in the final round."))
    path = _robot(s, s.turn, text, words, s.seating.path[s.turn])
    obstacle = turns.charge_action_obstacle(s, path)
    if not obstacle:
        return _malformed(text, message("Write it as in 'charge' or 'charge B'."))
    if obstacle.code == "already_charged":
        why = message("{robot} is already charged.", robot=english(s).later("robot", path.seat))
        return refusal(obstacle.code, why, robot=path.seat)
    why = message("You cannot take the Charge action.")
    return _by_rule(s, s.turn, obstacle.passive, "forbidden", why, deed="charge", robot=path.seat)


def _play(s: State, text: str, words: list[str]) -> IllegalMove:
    mine = turns.action_abilities(s)
    for ctx in mine:
        if play_text(s, ctx) == text:
            return _unusable(s, ctx)
    definition = mode_of(s).definitions.get(words[0].split("#")[0].split("-")[0]) if words else None
    if not definition:
        return _malformed(text, message("Write 'play' and the id of a card, Robot or house rule."))
    if texts := [play_text(s, ctx) for ctx in mine if ctx.ability.definition is definition]:
        return _malformed(text, message("Write '{move}'.", move=texts[0]))
    card = english(s).later("name", definition.id)
    if definition.watching.keys().isdisjoint(ACTION_TOPICS):
        why = message("{card} cannot be played as an action.", card=card)
        return refusal("not_an_action", why, id=definition.id)
    return refusal("not_held", message("You have no {card}.", card=card), id=definition.id)


def _unusable(s: State, ctx: Context) -> IllegalMove:
    ability, verdict = ctx.ability, listeners.judge(s, ctx)
    code, passive = listeners.NO_EFFECT if isinstance(verdict, list) else verdict
    card, rule = english(s).later("name", giver_id(ability.definition)), passive or ctx
    if code == "used_up":
        why = message(_ONCE[ability.once_per or ""], card=card)
        return refusal(code, why, once_per=ability.once_per, **_rule(s, s.turn, rule))
    if code == "forbidden":
        why = message("You cannot play {card}.", card=card)
        return _by_rule(s, s.turn, rule, code, why, deed="play", card=ctx.holder)
    why = message(
        "{card} cannot be used now." if code == "condition" else "{card} would have no effect now.",
        card=card,
    )
    return _by_rule(s, s.turn, rule, code, why)


def _declaration(
    s: State, q: Question, verb: str, text: str, words: list[str]
) -> attacks.Declaration:
    """The attack that a text names, if all that it names is there."""
    places = [word for word in words if SLOT.fullmatch(word)]
    rest = [word for word in words if not SLOT.fullmatch(word)]
    if not places:
        raise refusal(
            "no_target", message("An attack must hit at least one RabbitZ, as in 'super A1'.")
        )
    path, slots = _path(s, places[0][0]), tuple(int(place[1:]) - 1 for place in places)
    if len({place[0] for place in places}) > 1:
        raise refusal("two_paths", message("An attack hits RabbitZ on one path only."))
    for place, slot in zip(places, slots, strict=True):
        if not 0 <= slot < len(s.zones[path]):
            raise refusal(
                "no_such_card",
                message("There is no card at {slot}.", slot=place),
                path=path.seat,
                slot=slot,
            )
        if slots.count(slot) > 1 or place[1] == "0":
            raise _malformed(text, message("Name each slot once, as in A1."))
    if verb == "super":
        robot = _robot(s, q.player, text, rest, s.seating.path[q.player] or path).seat
        if q.kind == "action" and not s.charged[robot]:
            why = message("{robot} is not charged.", robot=english(s).later("robot", robot))
            raise refusal("not_charged", why, robot=robot)
        return attacks.Declaration(q.player, robot, (), path, slots)
    _check_weapons(s, q.player, text, rest)
    if len(slots) > (most := attacks.most_targets(rest) or len(slots)):
        raise refusal(
            "too_many_targets",
            message("Two weapons together can hit only one RabbitZ."),
            limit=most,
        )
    return attacks.Declaration(q.player, None, tuple(rest), path, slots)


def _check_weapons(s: State, player: int, text: str, names: list[str]) -> None:
    if not names:
        raise _malformed(text, message("Name the weapon, as in 'use saw-2 A1'."))
    if len(names) > attacks.MAX_WEAPONS:
        raise refusal(
            "too_many_weapons",
            message("An attack uses one weapon or two."),
            limit=attacks.MAX_WEAPONS,
        )
    gadgets = [s.weapons[card] for card in s.zones[HANDS[player]] if not s.weapons[card].number]
    held = Counter({name: len(copies) for name, copies in attacks.armoury(s, player).items()})
    held.update(side.text for side in gadgets)
    w = english(s)
    for name in Counter(names) - held:
        short = printable(name[:60])
        lack = message(
            "You have only one {card}." if name in held else "You have no {card}.",
            card=w.later("typed", short),
        )
        sides = w.later("listed", [w.later("typed", side) for side in sorted(held)] or [""])
        hand = message("You hold {cards}.", cards=sides) if held else message("You hold nothing.")
        raise refusal("not_held", joined(lack, hand), id=short)
    for side in gadgets:
        if side.text in names:
            why = w.message("{card:An} cannot attack.", card=w.later("name", side.definition.id))
            raise refusal("not_a_weapon", why, id=side.text)


def _attack(s: State, attack: Attack) -> IllegalMove | None:
    for card in attack.targets:
        if objection := attacks.objection(s, attack, card):
            return _objected(s, attack, card, objection)
    need, force = attacks.target_strength(s, attack), attacks.total_strength(s, attack)
    if need <= force:
        return None
    why = message(
        "It takes strength {needed} to eliminate {cards}, and this attack has {strength}.",
        cards=english(s).later("sides", [rabbit_side(s, card) for card in attack.targets]),
        needed=need,
        strength=force,
    )
    return refusal("too_weak", why, cards=list(attack.targets), needed=need, strength=force)


def _objected(s: State, attack: Attack, card: int, objection: attacks.Objection) -> IllegalMove:
    (deed, agent, passive), w, player = objection, english(s), attack.player
    by, rabbit = agent.definition.id, w.later("name", s.rabbits[card].definition.id)
    weapon = w.later("name", by)
    if deed == "reach" or not passive:
        gaps = {"rabbit": rabbit, "path": w.later("place", place_of(attack.path))}
        if attack.weapons:
            why = w.message(
                "{weapon:An} cannot reach {rabbit:an} on {path}.", weapon=weapon, **gaps
            )
        else:
            robot = w.later("robot", agent.holder)
            why = w.message("{robot} cannot reach {rabbit:an} on {path}.", robot=robot, **gaps)
        path = attack.path.seat
        return _by_rule(s, player, passive, "out_of_reach", why, card=card, by=by, path=path)
    written: Any = passive.ability.written
    by_name = not written.only_if and all(isinstance(word, Is) for word in words_in(written.where))
    wielded = passive.ability.definition is agent.definition and not written.of
    evident = by_name and (passive.ability.own or wielded) and not passive.grant
    why = w.message(_FORBIDDEN[deed, bool(attack.weapons), evident], weapon=weapon, rabbit=rabbit)
    facts = {"deed": deed, "card": card, "by": by}
    if evident:
        return refusal("forbidden", why, **facts, **_rule(s, player, passive))
    return _by_rule(s, player, passive, "forbidden", why, **facts)
