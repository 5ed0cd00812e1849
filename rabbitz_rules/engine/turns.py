"""The order of play: from one decision to the next, through turns and the final round."""

from ..errors import EffectLoop
from . import attacks, landing, passives, steps, triggers
from .state import DISCARD, HAND, LETTERS, PATH, Choice, Ctx, Cue, Question, State, ask, flip

_BUDGET, _BUDGET_PER_CARD = 2000, 100  # frames in one move


def resume(root: State) -> State:
    """The first decision after a fresh deal, a position or a checkpoint."""
    s = root.successor()
    if not s.opened:
        s.later(_open)
    elif not s.over:
        s.later(_offer_actions)
    return _run(s)


def play(before: State, text: str, fated: tuple[int, ...] = ()) -> State:
    """The state after a legal move. A replay passes the cards that its lots gave."""
    assert before.question
    choice = before.question.options[text]
    s = before.successor()
    s.move, s.count, s.fated = text, s.count + 1, fated
    if before.question.kind == "action":
        s.later(_end_turn if choice.verb == "pass" and s.final else _after_action)
    s.stack.append(choice.frame)
    return _run(s)


def _run(s: State) -> State:
    stack, paths_shrink = s.stack, "path_length" in s.book.used
    for _ in range(_BUDGET + _BUDGET_PER_CARD * len(s.at)):
        if s.question or not stack:
            return s
        if not (paths_shrink and landing.overflow_any(s)):
            function, arguments = stack.pop()
            function(s, *arguments)
    fired = [entry[1].rule.kind.id for entry in s.log[len(s.log) // 2 :] if entry[0] == "ability"]
    raise EffectLoop(sorted(set(fired)) or [s.book.mode_id])


def _cue(s: State, word: str) -> None:
    if word in s.book.watchers:
        s.later(triggers.fire, Cue(word, s.turn))


def _open(s: State) -> None:
    s.opened = True
    s.later(_start_turn, s.turn)
    if "setup" in s.book.watchers:
        for player in reversed(s.clockwise(s.turn)):
            s.later(_set_up, player, s.turn)


def _set_up(s: State, player: int, first: int) -> None:
    """In a cooperative game each player has the house rules, but the board is set up once."""
    shared = s.book.cooperative
    if shared:
        s.turn, s.passives = player, None
    triggers.fire(s, Cue("setup", player), house_rules_only=shared and player != first)


def _start_turn(s: State, player: int) -> None:
    s.turn, s.extra, s.passives = player, 0, None
    s.final = s.top == len(s.at)
    if s.spent:
        s.spent = tuple(use for use in s.spent if use[0].once_per == "game")
    s.log.append(("turn", player, s.final))
    s.later(_offer_actions)
    if not s.final:
        s.later(_phase_1, None)
    _cue(s, "turn_start")


def _phase_1(s: State, times: int | None) -> None:
    times = passives.limit(s, "draws", s.turn) if times is None else times
    if times > 1:
        s.later(_phase_1, times - 1)
    if times:
        ctx = Ctx(s.book.phase_1, s.turn, s.turn, s.own_path(s.turn))
        triggers.start(s, steps.on_each_path(s, ctx))


def _offer_actions(s: State) -> None:
    player = s.turn
    options = attacks.legal_attacks(s)
    if "action" in s.book.watchers and (
        found := triggers.listeners(s, Cue("action", player), player)
    ):
        options.update(triggers.offers(s, found, lambda _: None))
    for path in () if s.final else s.paths if s.book.cooperative else (player,):
        if not s.charged[path] and not passives.charge_ban(s, path):
            text = f"charge {LETTERS[path]}" if s.book.cooperative else "charge"
            options[text] = Choice("charge", (_charge, (path,)), path=path)
    options["pass"] = _PASS
    s.question = Question(player, "action", options)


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


_PASS = Choice("pass", (_pass, ()))


def _after_action(s: State) -> None:
    if s.final or s.extra:
        s.extra = max(0, s.extra - 1)
        s.later(_offer_actions)
    else:
        _end_turn(s)


def _end_turn(s: State) -> None:
    s.later(_trim_hand)
    _cue(s, "turn_end")


def _trim_hand(s: State) -> None:
    hand = s.zones[HAND + s.turn]
    if len(hand) <= passives.limit(s, "hand_limit", s.turn):
        _next_turn(s)
        return
    s.later(_trim_hand)
    by_weapon = {s.deal.weapons[card].text: card for card in reversed(hand)}
    options = {
        f"pick {text}": Choice("pick", (landing.arrive, (card, DISCARD, "hand_limit")), card)
        for text, card in sorted(by_weapon.items())
    }
    ask(s, Question(s.turn, "discard", options), always=s.deal.hide_reactions and len(hand) > 1)


def _next_turn(s: State) -> None:
    for step in range(1, s.deal.players + 1):
        player = (s.turn + step) % s.deal.players
        if player not in s.finished or _has_work(s, player):
            _start_turn(s, player)
            return
    s.over = True


def _has_work(s: State, player: int) -> bool:
    return any(s.zones[PATH + path] for path in (s.paths if s.book.cooperative else (player,)))
