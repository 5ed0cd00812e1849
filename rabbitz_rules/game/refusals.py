"""Name the rule that a move breaks. Only the list of legal moves decides that it does."""

from collections import Counter

from ..engine import attacks, passives, triggers
from ..engine.state import HAND, LETTERS, PATH, Attack, Ctx, Cue, Question, State, Strike
from ..errors import IllegalMove, printable
from ..rules.base import split_side
from ..rules.phrases import an, capital, listed
from ..rules.text import card_text
from .moves import SLOT
from .views import decision, is_secret
from .wording import rabbit_name, robot_name, zone_name

_ACTIONS = ("use", "super", "charge", "pass")
_VERBS = (*_ACTIONS, "play", "pick", "send", "accept", "decline")


def explain(s: State, q: Question, text: str) -> IllegalMove:
    """Why `text`, which is not among the legal moves, is not."""
    verb, *words = text.split() or [""]
    if verb not in _VERBS:
        return _malformed(text, f"A move starts with {listed(_VERBS, 'or')}.")
    if q.kind != "action" or verb not in (*_ACTIONS, "play"):
        prompt = decision(s, q, None).prompt
        some = ", ".join(list(s.answers)[:8]) + ", ..." * (len(s.answers) > 8)
        fitting = any(option.partition(" ")[0] == verb for option in s.answers)
        code = "not_offered" if fitting else "wrong_moment"
        return IllegalMove(code, f"That does not answer the question. {prompt} Answers: {some}.")
    try:
        if verb == "charge":
            return _charge(s, text, words)
        if verb == "play":
            return _play(s, text, words)
        if verb == "pass":
            return _malformed(text, "Write just 'pass'.")
        return _attack(s, attacks.declare(s, _strike(s, verb, text, words)))
    except IllegalMove as refusal:
        return refusal.with_traceback(None)


def _malformed(text: str, hint: str) -> IllegalMove:
    return IllegalMove("malformed", f"'{printable(text[:60])}' is not a move. {hint}")


def _path(s: State, letter: str) -> int:
    if letter not in LETTERS[: len(s.paths)]:
        raise IllegalMove("no_such_path", f"There is no path {letter}.")
    return LETTERS.index(letter)


def _robot(s: State, text: str, words: list[str], default: int | None) -> int:
    if len(words) == 1 and len(words[0]) == 1 and words[0].isupper():
        robot = _path(s, words[0])
        if not s.book.cooperative and robot != s.turn:
            raise IllegalMove("not_your_robot", "You can use only your own Robot.")
        return robot
    if words or default is None:
        raise _malformed(text, "Write it as in 'super A1 A3', 'charge' or 'charge B'.")
    return default


def _charge(s: State, text: str, words: list[str]) -> IllegalMove:
    if s.final:
        return IllegalMove("final_round", "A Robot cannot be charged in the final round.")
    path = _robot(s, text, words, s.own_path(s.turn))
    if s.charged[path]:
        return IllegalMove("already_charged", f"{robot_name(s, path)} is already charged.")
    rule = _rule(s, passives.charge_ban(s, path))
    return IllegalMove("forbidden", f"You cannot take the Charge action.{rule}")


def _rule(s: State, ctx: Ctx | None) -> str:
    """The ability's own words, if the active player may know of it."""
    if not ctx or is_secret(s, ctx, s.turn):
        return ""
    kind = ctx.rule.kind
    return f" {kind.name}: {card_text(s.book.rules, kind.id, s.book.mode_id)[ctx.rule.index]}"


def _play(s: State, text: str, words: list[str]) -> IllegalMove:
    cue = Cue("action", s.turn)
    mine = triggers.listeners(s, cue, s.turn) if "action" in s.book.watchers else []
    for ctx in mine:
        if triggers.play_text(s, ctx) == text:
            name, rule = ctx.rule.kind.name, ctx.rule
            if triggers.spending(ctx) in s.spent:
                return IllegalMove("used_up", f"{name} works only once per {rule.once_per}.")
            unmet = not passives.holds(s, ctx)
            code, why = (
                ("condition", "cannot be used") if unmet else ("no_effect", "can do nothing")
            )
            return IllegalMove(code, f"{name} {why} now.{_rule(s, ctx)}")
    kind = s.book.kinds.get(words[0].split("#")[0].split("-")[0]) if words else None
    if not kind:
        return _malformed(text, "Write 'play' and the id of a card, Robot or house rule.")
    if texts := [triggers.play_text(s, ctx) for ctx in mine if ctx.rule.kind is kind]:
        return _malformed(text, f"Write '{texts[0]}'.")
    if "action" not in kind.watching:
        return IllegalMove("not_an_action", f"{kind.name} cannot be played as an action.")
    return IllegalMove("not_held", f"You have no {kind.name}.")


def _strike(s: State, verb: str, text: str, words: list[str]) -> Strike:
    places = [word for word in words if SLOT.fullmatch(word)]
    rest = [word for word in words if word not in places]
    if not places:
        raise IllegalMove("no_target", "An attack must hit at least one card, as in 'super A1'.")
    path, slots = _path(s, places[0][0]), tuple(int(place[1:]) - 1 for place in places)
    if len({place[0] for place in places}) > 1:
        raise IllegalMove("two_paths", "An attack hits cards on one path only.")
    for place, slot in zip(places, slots, strict=True):
        if not 0 <= slot < len(s.zones[PATH + path]):
            raise IllegalMove("no_such_card", f"There is no card at {place}.")
        if slots.count(slot) > 1 or place[1] == "0":
            raise _malformed(text, "Name each slot once, as in A1.")
    if verb == "super":
        robot = _robot(s, text, rest, path if s.book.cooperative else s.turn)
        if not s.charged[robot]:
            raise IllegalMove("not_charged", f"{robot_name(s, robot)} is not charged.")
        return Strike(robot, (), path, slots)
    if not rest:
        raise _malformed(text, "Name the weapon, as in 'use saw-2 A1'.")
    if len(rest) > 2:
        raise IllegalMove("too_many_weapons", "An attack uses one weapon or two.")
    hand = [s.deal.weapons[card] for card in s.zones[HAND + s.turn]]
    sides = {side.text: side for side in hand}
    for word in Counter(rest) - Counter(side.text for side in hand):
        held = listed(sorted(sides)) if sides else "nothing"
        short = f"{'only one' if word in sides else 'no'} {printable(word[:60])}"
        raise IllegalMove("not_held", f"You have {short}. You hold {held}.")
    for word in rest:
        if split_side(word)[1] is None:
            raise IllegalMove(
                "not_a_weapon", f"{capital(an(sides[word].kind.name))} cannot attack."
            )
    if len(rest) == 2 and len(slots) > 1:
        raise IllegalMove("too_many_targets", "Two weapons together can hit only one card.")
    return Strike(None, tuple(sides[word] for word in rest), path, slots)


def _attack(s: State, attack: Attack) -> IllegalMove:
    for card in attack.targets:
        if not (objection := attacks.objection(s, attack, card)):
            continue
        deed, (kind, holder, _), passive = objection
        doer = capital(an(kind.name.lower())) if attack.weapons else "A super attack"
        target = an(s.deal.rabbits[card].kind.name)
        if not passive:
            if not attack.weapons:
                doer = robot_name(s, holder)
            where = zone_name(s, attack.zone)
            return IllegalMove("out_of_reach", f"{doer} cannot reach {target} on {where}.")
        rule = passive.rule
        evident = not rule.only_if and rule.mentions.isdisjoint(
            ("next_to", "at", "strength", "not")
        )
        evident &= rule.own or (rule.kind is kind and rule.zone is None)
        target, why = (
            (target, "") if evident else (f"this {target.partition(' ')[2]}", _rule(s, passive))
        )
        return IllegalMove("forbidden", f"{doer} cannot {deed} {target}.{why}")
    total = sum(passives.strength(s, card, attack) for card in attack.targets)
    hit = " and ".join(rabbit_name(s, card) for card in attack.targets)
    needs = f"{hit} need{'s' * (len(attack.targets) == 1)} an attack of strength {total}"
    return IllegalMove("too_weak", f"{needs}, and this one has {attacks.force(s, attack)}.")
