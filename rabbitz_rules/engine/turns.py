"""The order of play: from one decision to the next, through turns and the final round."""

from itertools import repeat

from ..errors import EffectLoop
from . import attacks, landing, passives, triggers
from .state import (
    DISCARD,
    HAND,
    LETTERS,
    NO_CUE,
    PATH,
    Choice,
    Cue,
    Frame,
    Question,
    State,
    ask,
    flip,
)

_BUDGET, _BUDGET_PER_CARD = 2000, 100  # frames in one move


def resume(root: State) -> State:
    """The first decision after a fresh deal, a position or a checkpoint."""
    s = root.successor()
    if s.over:
        s.before = None
    else:
        _run(s, (_offer_actions if s.opened else _open, ()))
    return s


def play(before: State, text: str, fated: tuple[int, ...] = ()) -> State:
    """The state after a legal move. A replay passes the cards that its lots gave."""
    question, s = before.question, before.successor()
    assert question
    s.trail, s.count, s.fated = (s.trail, text), s.count + 1, fated
    if question.kind == "action":
        s.stack.append((_after_action, (text == "pass",)))
    _run(s, question.options[text].frame)
    return s


def _run(s: State, frame: Frame) -> None:
    stack, (function, arguments) = s.stack, frame
    shrinking = "path_length" in s.book.used
    for _ in repeat(None, _BUDGET + _BUDGET_PER_CARD * len(s.at)):
        function(s, *arguments)
        if s.question or not stack:
            return
        function, arguments = (shrinking and overflow_due(s)) or stack.pop()
    fired = {entry[1].rule.kind.id for entry in s.log[len(s.log) // 2 :] if entry[0] == "ability"}
    raise EffectLoop(sorted(fired) or [s.book.mode_id])


def overflow_due(s: State) -> Frame | None:
    for path in s.paths:
        if len(s.zones[PATH + path]) > passives.limit(s, "path_length", path):
            return landing.overflow, (PATH + path,)
    return None


def _cue(s: State, word: str) -> None:
    if word in s.book.watchers:
        s.stack.append((triggers.fire, (Cue(word, s.turn),)))


def _open(s: State) -> None:
    s.opened = True
    s.stack.append((_start_turn, (s.turn,)))
    if "setup" in s.book.watchers:
        s.stack += [(_set_up, (player, s.turn)) for player in reversed(s.clockwise(s.turn))]


def _set_up(s: State, player: int, first: int) -> None:
    """In a cooperative game each player has the house rules, but the board is set up once."""
    shared = s.book.cooperative
    if shared:
        s.turn, s.memo = player, None
    triggers.fire(s, Cue("setup", player), house_rules_only=shared and player != first)


def _start_turn(s: State, player: int) -> None:
    s.turn, s.extra, s.memo = player, 0, None
    s.final = s.top == len(s.at)
    if s.spent:
        s.spent = tuple(use for use in s.spent if use[0].once_per == "game")
    s.log.append(("turn", player, s.final))
    s.stack.append((_offer_actions, ()))
    if s.book.plain_turns:
        _phase_1(s, 0 if s.final else s.book.limits["draws"])
    else:
        s.stack.append((_phase_1, (None,)))
        _cue(s, "turn_start")


def _phase_1(s: State, times: int | None) -> None:
    if times is None:
        times = 0 if s.final else passives.limit(s, "draws", s.turn)
    if times > 1:
        s.stack.append((_phase_1, (times - 1,)))
    ctx = s.book.phases[s.turn]
    if times and ctx.rule.needs_path:
        triggers.start(s, triggers.on_each_path(s, ctx))
    elif times:
        triggers.do(s, ctx, ctx.rule.steps)


def _offer_actions(s: State, extra: bool = False) -> None:
    player, options = s.turn, attacks.legal_attacks(s)
    if triggers.is_heard(s, "action", player):
        options |= triggers.offers(s, triggers.listeners(s, _ACTIONS[player], player))
    for path in () if s.final else s.paths if s.book.cooperative else (player,):
        if not s.charged[path] and not passives.charge_ban(s, path):
            options[f"charge {LETTERS[path]}" if s.book.cooperative else "charge"] = _CHARGES[path]
    options["pass"] = _PASS
    s.question, s.before = Question(player, "action", options, None, None, NO_CUE, extra), None


def _charge(s: State, path: int) -> None:
    flip(s, path, True)
    _cue(s, "after_charge")


def _pass(s: State) -> None:
    s.extra = 0
    s.log.append(("passed", s.turn, s.final))
    _cue(s, "after_pass")
    if s.final:
        s.finished = tuple(sorted({*s.finished, s.turn}))
        if not s.book.cooperative:
            landing.sweep(s, (s.turn,), s.orchard(s.turn))
        elif len(s.finished) == s.deal.players:
            landing.sweep(s, s.paths, s.orchard(s.turn))


_ACTIONS = [Cue("action", player) for player in range(len(LETTERS))]
_CHARGES = [Choice("charge", (_charge, (path,)), None, PATH + path) for path in range(len(LETTERS))]
_PASS = Choice("pass", (_pass, ()))


def _after_action(s: State, passed: bool) -> None:
    if not passed if s.final else s.extra:
        s.extra = max(0, s.extra - 1)
        _offer_actions(s, extra=not s.final)
    elif "turn_end" in s.book.watchers:
        s.stack.append((_end_turn, ()))
        _cue(s, "turn_end")
    else:
        _end_turn(s)


def _end_turn(s: State) -> None:
    """Discard down to the hand limit, then find the next player who has a turn to take."""
    hand, players = s.zones[HAND + s.turn], s.deal.players
    if len(hand) > passives.limit(s, "hand_limit", s.turn):
        s.stack.append((_end_turn, ()))
        by_weapon = {s.deal.weapons[card].text: card for card in reversed(hand)}
        options = {
            f"pick {text}": Choice("pick", (landing.arrive, (card, DISCARD, "hand_limit")), card)
            for text, card in sorted(by_weapon.items())
        }
        ask(s, Question(s.turn, "discard", options), s.deal.hide_reactions and len(hand) > 1)
    elif not s.finished:
        _start_turn(s, (s.turn + 1) % players)
    elif waiting := [p for p in s.clockwise((s.turn + 1) % players) if _has_a_turn(s, p)]:
        _start_turn(s, waiting[0])
    else:
        s.over, s.before = True, None


def _has_a_turn(s: State, player: int) -> bool:
    paths = s.paths if s.book.cooperative else (player,)
    return player not in s.finished or any(s.zones[PATH + path] for path in paths)
