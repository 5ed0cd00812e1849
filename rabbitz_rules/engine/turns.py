"""The order of play: from one decision to the next, through turns and the final round."""

from ..errors import EffectLoop
from . import actions, landing, passives, shortcuts, triggers
from .state import (
    DISCARD,
    HAND,
    PATH,
    Choice,
    Cue,
    Options,
    Question,
    State,
    Work,
    ask,
)

_BUDGET, _BUDGET_PER_CARD = 2000, 100  # frames in one move


def resume(root: State) -> State:
    """The first decision after a fresh deal, a position or a checkpoint."""
    s = root.next_record()
    if not s.over:
        s.before, s.offered = root, False
        run(s, actions.offer if s.opened else _open, None)
    return s


def play(before: State, choice: Choice, fated: tuple[int, ...] = ()) -> State:
    """The record of a legal move. A replay passes the cards that its lots gave."""
    s, (text, work, argument, _, _, _) = before.next_record(), choice
    s.before, s.move, s.count, s.fated = before, text, s.count + 1, fated
    run(s, work, argument)
    return s


def try_out(before: State, choice: Choice) -> State:
    """The draft after a legal move."""
    s, (_, work, argument, _, _, _) = before.draft(), choice
    run(s, work, argument)
    return s


def run(s: State, work: Work, argument: object) -> None:
    """Do some work and all that follows, up to the next question or the end of the game."""
    s.question = None
    work(s, argument)
    frames = 0
    while s.question is None:
        if s.takes_shortcuts and not s.stack and shortcuts.go_on(s):
            return
        if s.book.shrinking and (path := overfull(s)) is not None:
            s.stack.append((landing.overflow, PATH + path))
        if s.stack:
            frames += 1
            if frames > _BUDGET and frames > _budget(s):
                raise _loop(s)
            work, argument = s.stack.pop()
            work(s, argument)
        elif s.offered and not s.extra and not s.final:
            end_turn(s, False)
        else:
            if not s.over:
                actions.offer(s, None)
            return


def _budget(s: State) -> int:
    """A record takes no shortcuts, so it gets more: it must replay whatever a draft has played."""
    return (_BUDGET + _BUDGET_PER_CARD * len(s.at)) * (3 if s.logged else 1)


def _loop(s: State) -> EffectLoop:
    fired = {entry[1].rule.kind.id for entry in s.log[len(s.log) // 2 :] if entry[0] == "ability"}
    return EffectLoop(sorted(fired) or [s.book.mode_id])


def overfull(s: State) -> int | None:
    """The first path that holds more cards than it has spaces."""
    for path in s.paths:
        if len(s.zones[PATH + path]) > passives.limit(s, "path_length", path):
            return path
    return None


def _open(s: State, _: None) -> None:
    s.opened = True
    s.stack.append((_start_turn, s.turn))
    if "setup" in s.book.watchers:
        s.stack += [(_set_up, (player, s.turn)) for player in reversed(s.clockwise(s.turn))]


def _set_up(s: State, seats: tuple[int, int]) -> None:
    """In a cooperative game each player has the house rules, but the board is set up once."""
    (player, first), shared = seats, s.book.cooperative
    if shared:
        s.turn, s.memo = player, None
    triggers.fire(s, Cue("setup", player), house_rules_only=shared and player != first)


def _start_turn(s: State, player: int) -> None:
    s.turn, s.extra, s.memo = player, 0, None
    s.offered, s.final = False, s.top == len(s.at)
    if s.spent:
        s.spent = tuple(use for use in s.spent if use[0].once_per == "game")
    if s.logged:
        s.log.append(("turn", player, s.final))
    if not s.final:
        s.stack.append((_phase_1, None))
    if "turn_start" in s.book.watchers:
        s.stack.append((triggers.fire, Cue("turn_start", player)))


def _phase_1(s: State, times: int | None) -> None:
    if times is None:
        times = passives.limit(s, "draws", s.turn)
    if times > 1:
        s.stack.append((_phase_1, times - 1))
    ctx = s.book.phases[s.turn]
    if times and ctx.rule.needs_path:
        triggers.start(s, triggers.on_each_path(s, ctx))
    elif times:
        ctx.rule.effect.run(s, ctx)


def end_turn(s: State, announced: bool) -> None:
    """Discard down to the hand limit, then find the next player who has a turn to take."""
    held = len(s.zones[HAND + s.turn])
    if "turn_end" in s.book.watchers and not announced:
        s.stack += (end_turn, True), (triggers.fire, Cue("turn_end", s.turn))
    elif held > s.book.smallest_hand and held > passives.limit(s, "hand_limit", s.turn):
        s.stack.append((end_turn, True))
        _ask_for_discard(s)
    elif not s.finished:
        _start_turn(s, (s.turn + 1) % s.deal.players)
    elif (player := _still_playing(s)) is not None:
        _start_turn(s, player)
    else:
        s.over, s.options, s.before = True, (), None


def _ask_for_discard(s: State) -> None:
    hand = s.zones[HAND + s.turn]
    by_weapon = {s.deal.weapons[card].text: card for card in reversed(hand)}
    options: Options = [
        (f"pick {text}", _discard, card, card, None, None)
        for text, card in sorted(by_weapon.items())
    ]
    ask(s, Question(s.turn, "discard"), options, s.deal.hide_reactions and len(hand) > 1)


def _discard(s: State, card: int) -> None:
    landing.arrive(s, card, DISCARD, "hand_limit", None, False, False)


def _still_playing(s: State) -> int | None:
    """The next player who has not finished, or who has cards to face again."""
    for player in s.clockwise((s.turn + 1) % s.deal.players):
        paths = s.zones[PATH:HAND] if s.book.cooperative else [s.zones[PATH + player]]
        if player not in s.finished or any(paths):
            return player
    return None
