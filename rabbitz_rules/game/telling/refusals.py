"""Name the rule that a move breaks. The engine's judges decide; this only puts them into words."""

from collections import Counter
from typing import Any

from ...engine import attacks, listeners, turns
from ...engine.abilities import ACTION_TOPICS, Attack, Context
from ...engine.happenings import play_text
from ...engine.knowledge import is_secret
from ...engine.state import Question, State
from ...engine.zones import HANDS, Zone
from ...errors import IllegalMove, printable
from ...rules.compiling import mode_of
from ...words.base.english import an, capital, listed
from ...words.base.word import words_in
from ...words.queries.filters import Is
from .moves import SLOT, answers
from .prompts import prompt
from .views import scratch
from .wording import ability_text, names_of, robot_name, zone_name

_ATTACKS = ("use", "super")
_ACTIONS = (*_ATTACKS, "charge", "pass", "play")
_VERBS = (*_ACTIONS, "pick", "send", "option", "accept", "decline")


def refusal(code: str, message: str, **facts: Any) -> IllegalMove:
    return IllegalMove(code, message, facts)


def explain(real: State, q: Question, text: str) -> IllegalMove:
    """Why `text`, which is not among the legal moves, is not."""
    verb, *words = text.split() or [""]
    if verb not in _VERBS:
        return _malformed(text, f"A move starts with {listed(_VERBS, 'or')}.")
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
            return _malformed(text, "Write just 'pass'.")
        attack = attacks.declare(s, _declaration(s, q, verb, text, words))
        return _attack(s, attack) or _no_answer(real, q, "not_offered")
    except IllegalMove as refused:
        return refused.with_traceback(None)


def _no_answer(s: State, q: Question, code: str) -> IllegalMove:
    texts = list(answers(s))
    some = ", ".join(texts[:8]) + ", ..." * (len(texts) > 8)
    return refusal(
        code, f"That does not answer the question. {prompt(s, q)} Answers: {some}.", kind=q.kind
    )


def _malformed(text: str, hint: str) -> IllegalMove:
    typed = printable(text[:60])
    return refusal("malformed", f"'{typed}' is not a move. {hint}", text=typed)


def _because(s: State, player: int, ctx: Context | None) -> tuple[str, dict[str, Any]]:
    """An ability's own words and its facts, if the player may know of it."""
    if not ctx or is_secret(s, ctx, player):
        return "", {"source": None, "ability": None}
    definition = ctx.ability.definition
    facts = {"source": definition.id, "ability": ctx.ability.index}
    return f' {definition.name} says: "{ability_text(s, ctx.ability)}"', facts


def _path(s: State, letter: str) -> Zone:
    for path in s.seating.paths:
        if path.letter == letter:
            return path
    raise refusal("no_such_path", f"There is no path {letter}.", letter=letter)


def _robot(s: State, player: int, text: str, words: list[str], default: Zone | None) -> Zone:
    if len(words) == 1 and len(words[0]) == 1 and words[0].isupper():
        path = _path(s, words[0])
        if path not in attacks.own_robots(s, player):
            raise refusal("not_your_robot", "You can use only your own Robot.", robot=path.seat)
        return path
    if words:
        raise _malformed(text, "Write it as in 'super A1 A3', 'charge' or 'charge B'.")
    if default is None:
        raise _malformed(text, "Name the Robot, as in 'charge B'.")
    return default


def _charge(s: State, text: str, words: list[str]) -> IllegalMove:
    any_robot = attacks.own_robots(s, s.turn)[0]
    if turns.charge_action_obstacle(s, any_robot) is turns.FINAL_ROUND:
        return refusal("final_round", "A Robot cannot be charged in the final round.")
    path = _robot(s, s.turn, text, words, s.seating.path[s.turn])
    obstacle = turns.charge_action_obstacle(s, path)
    if not obstacle:
        return _malformed(text, "Write it as in 'charge' or 'charge B'.")
    if obstacle.code == "already_charged":
        message = f"{robot_name(s, path.seat)} is already charged."
        return refusal(obstacle.code, message, robot=path.seat)
    rule, facts = _because(s, s.turn, obstacle.passive)
    return refusal(
        "forbidden",
        f"You cannot take the Charge action.{rule}",
        deed="charge",
        robot=path.seat,
        **facts,
    )


def _play(s: State, text: str, words: list[str]) -> IllegalMove:
    mine = turns.action_abilities(s)
    for ctx in mine:
        if play_text(s, ctx) == text:
            return _unusable(s, ctx)
    definition = mode_of(s).definitions.get(words[0].split("#")[0].split("-")[0]) if words else None
    if not definition:
        return _malformed(text, "Write 'play' and the id of a card, Robot or house rule.")
    if texts := [play_text(s, ctx) for ctx in mine if ctx.ability.definition is definition]:
        return _malformed(text, f"Write '{texts[0]}'.")
    if definition.watching.keys().isdisjoint(ACTION_TOPICS):
        return refusal(
            "not_an_action", f"{definition.name} cannot be played as an action.", id=definition.id
        )
    return refusal("not_held", f"You have no {definition.name}.", id=definition.id)


def _unusable(s: State, ctx: Context) -> IllegalMove:
    ability, name = ctx.ability, ctx.ability.definition.name
    verdict = listeners.judge(s, ctx)
    code, passive = listeners.NO_EFFECT if isinstance(verdict, list) else verdict
    rule, facts = _because(s, s.turn, passive or ctx)
    if code == "used_up":
        message = f"{name} works only once per {ability.once_per}."
        return refusal(code, message, once_per=ability.once_per, **facts)
    if code == "forbidden":
        message = f"You cannot play {name}.{rule}"
        return refusal(code, message, deed="play", card=ctx.holder, **facts)
    if code == "condition":
        return refusal(code, f"{name} cannot be used now.{rule}", **facts)
    return refusal(code, f"{name} would have no effect now.{rule}", **facts)


def _declaration(
    s: State, q: Question, verb: str, text: str, words: list[str]
) -> attacks.Declaration:
    """The attack that a text names, if all that it names is there."""
    places = [word for word in words if SLOT.fullmatch(word)]
    rest = [word for word in words if not SLOT.fullmatch(word)]
    if not places:
        raise refusal("no_target", "An attack must hit at least one RabbitZ, as in 'super A1'.")
    path, slots = _path(s, places[0][0]), tuple(int(place[1:]) - 1 for place in places)
    if len({place[0] for place in places}) > 1:
        raise refusal("two_paths", "An attack hits RabbitZ on one path only.")
    for place, slot in zip(places, slots, strict=True):
        if not 0 <= slot < len(s.zones[path]):
            raise refusal(
                "no_such_card", f"There is no card at {place}.", path=path.seat, slot=slot
            )
        if slots.count(slot) > 1 or place[1] == "0":
            raise _malformed(text, "Name each slot once, as in A1.")
    if verb == "super":
        robot = _robot(s, q.player, text, rest, s.seating.path[q.player] or path).seat
        if q.kind == "action" and not s.charged[robot]:
            raise refusal("not_charged", f"{robot_name(s, robot)} is discharged.", robot=robot)
        return attacks.Declaration(q.player, robot, (), path, slots)
    _check_weapons(s, q.player, text, rest)
    if len(slots) > (most := attacks.most_targets(rest) or len(slots)):
        raise refusal(
            "too_many_targets", "Two weapons together can hit only one RabbitZ.", limit=most
        )
    return attacks.Declaration(q.player, None, tuple(rest), path, slots)


def _check_weapons(s: State, player: int, text: str, names: list[str]) -> None:
    if not names:
        raise _malformed(text, "Name the weapon, as in 'use saw-2 A1'.")
    if len(names) > attacks.MAX_WEAPONS:
        raise refusal(
            "too_many_weapons", "An attack uses one weapon or two.", limit=attacks.MAX_WEAPONS
        )
    gadgets = [s.weapons[card] for card in s.zones[HANDS[player]] if not s.weapons[card].number]
    held = Counter({name: len(copies) for name, copies in attacks.armoury(s, player).items()})
    held.update(side.text for side in gadgets)
    for name in Counter(names) - held:
        short, others = printable(name[:60]), listed(sorted(held)) if held else "nothing"
        message = f"You have {'only one' if name in held else 'no'} {short}. You hold {others}."
        raise refusal("not_held", message, id=short)
    for side in gadgets:
        if side.text in names:
            raise refusal(
                "not_a_weapon", f"{capital(an(side.definition.name))} cannot attack.", id=side.text
            )


def _attack(s: State, attack: Attack) -> IllegalMove | None:
    for card in attack.targets:
        if objection := attacks.objection(s, attack, card):
            return _objected(s, attack, card, objection)
    need, force = attacks.target_strength(s, attack), attacks.total_strength(s, attack)
    if need <= force:
        return None
    hit = names_of(s, attack.targets)
    message = f"It takes strength {need} to eliminate {hit}, and this attack has {force}."
    return refusal("too_weak", message, cards=list(attack.targets), needed=need, strength=force)


def _objected(s: State, attack: Attack, card: int, objection: attacks.Objection) -> IllegalMove:
    deed, agent, passive = objection
    doer = capital(an(agent.definition.name)) if attack.weapons else "A super attack"
    name, by = s.rabbits[card].definition.name, agent.definition.id
    rule, facts = _because(s, attack.player, passive)
    if deed == "reach" or not passive:
        doer = doer if attack.weapons else robot_name(s, agent.holder)
        message = f"{doer} cannot reach {an(name)} on {zone_name(s, attack.path)}.{rule}"
        return refusal("out_of_reach", message, card=card, by=by, path=attack.path.seat, **facts)
    written: Any = passive.ability.written
    by_name = not written.only_if and all(isinstance(word, Is) for word in words_in(written.where))
    wielded = passive.ability.definition is agent.definition and not written.of
    evident = by_name and (passive.ability.own or wielded) and not passive.grant
    message = (
        f"{doer} cannot {deed} {an(name)}."
        if evident
        else f"{doer} cannot {deed} this {name}.{rule}"
    )
    return refusal("forbidden", message, deed=deed, card=card, by=by, **facts)
