"""The course of a turn: from one decision to the next, until play is over."""

from collections.abc import Sequence

from . import knowledge, log, marks
from .abilities import ACTION_TOPICS, Context, Happening, Obstacle
from .attacks import own_robots
from .endings import close
from .happenings import announce, offers, queue, start
from .listeners import is_heard, must_ask_hand, must_offer, on_each_path, watchers
from .listing import legal_attacks
from .live import refresh
from .modifiers import limit
from .movement import arrive, charge, charge_obstacle, overflow, overfull, sweep
from .naming import numbered
from .order import advance, announce_in_turn, hand_over, misses_turn
from .stack import MAX_QUESTIONS, WORK_PER_STEP, ask, decline, loop_error, refill
from .state import Budget, Option, Question, State, Work
from .zones import BURROW, DISCARD, HANDS, MAX_PLAYERS, PATHS, Zone

FINAL_ROUND = Obstacle("final_round")
ACTIONS = [Question(player, "action", "act") for player in range(MAX_PLAYERS)]
EXTRA_ACTIONS = [Question(player, "action", "act", extra=True) for player in range(MAX_PLAYERS)]


def resume(root: State) -> State:
    """The first decision after a fresh deal, a position or a checkpoint."""
    s = root.copy()
    refill(s)
    refresh(s)
    if s.is_set_up and not s.over:
        s.question, s.actions = ACTIONS[s.turn], max(1, s.actions)
        if not any(h.topic == "action" for h in s.history):
            _count_action(s)
    elif not s.over:
        s.fixed_lots = root.fixed_lots
        _run(s, _open, ())
    return s


def after(
    before: State, option: Option, fixed_lots: tuple[int, ...] = (), budget: Budget | None = None
) -> State:
    """The state after a legal move. A replay passes what chance gave the first time."""
    s = before.copy()
    s.before, s.move, s.fixed_lots = before, option, fixed_lots
    s.moves_made += 1
    s.events_before = before.event_count
    s.questions_asked += 1
    if budget:
        s.budget = budget
    else:
        refill(s)
    if s.questions_asked > MAX_QUESTIONS + s.deal.card_count:
        raise loop_error(s, moves=s.questions_asked // 2)
    _run(s, option.work, option.arguments)
    return s


def _run(s: State, work: Work, arguments: tuple[object, ...]) -> None:
    """Do some work and all that follows, up to the next question or the end of the game."""
    stack, budget, elastic = s.stack, s.budget, "path_length" in s.mode.topics
    work(s, *arguments)
    while not (s.question or s.over):
        budget.left -= WORK_PER_STEP
        if budget.left < 0:
            raise loop_error(s)
        if (elastic or s.departures) and (path := overfull(s, s.seating.paths)):
            overflow(s, path, s.turn)  # a path that shrinks overflows at once
        elif s.departures:
            stack += [(announce, (h,)) for h in reversed(s.departures)]
            s.departures = ()
        elif stack:
            work, arguments = stack.pop()
            work(s, *arguments)
        elif (s.actions and not s.extra_actions and not s.final_round) or s.turn in s.seating.out:
            _after_last_action(s)
        else:
            _ask_for_action(s)


def _ask_for_action(s: State) -> None:
    s.question = ACTIONS[s.turn]
    if s.actions and s.extra_actions:
        s.extra_actions -= 1
        s.question = s.question if s.final_round else EXTRA_ACTIONS[s.turn]
    s.actions, s.passed = s.actions + 1, False
    s.forget_effect()
    _count_action(s)


def _count_action(s: State) -> None:
    if "action" in s.mode.counted:
        s.history += (Happening("action", s.turn, s.turn),)


def options(s: State) -> Sequence[Option]:
    """The answers to the open question. Actions are listed only when someone wants them."""
    if s.options is None:
        refill(s)
        s.options = _actions(s) if s.question else ()
    return s.options


def _actions(s: State) -> list[Option]:
    robots = own_robots(s, s.turn)
    found = legal_attacks(s, s.turn, [path for path in robots if s.charged[path.seat]], armed=True)
    if abilities := action_abilities(s):
        found += _plays(s, abilities, s.question)
    for path in robots:
        if not charge_action_obstacle(s, path):
            found.append(CHARGES[s.seating.shared][path.seat])
    found.append(PASS)
    return found


def action_abilities(s: State) -> list[Context]:
    """The actions, free ones too, that the active player's cards, Robots and house rules have."""
    found: list[Context] = []
    for topic in ACTION_TOPICS:
        if topic in s.live:
            found += watchers(s, Happening(topic, s.turn, s.turn)).get(s.turn, [])
    return found


def _plays(s: State, abilities: Sequence[Context], question: Question | None) -> list[Option]:
    """The moves that use these abilities. After a free action, `question` is asked again."""
    found = offers(s, abilities, None)
    for option in found:
        if is_free(option):
            option.arguments = (question, option.work, option.arguments)
            option.work = _act_freely
    return found


def is_free(option: Option) -> bool:
    return isinstance(option.uses, Context) and option.uses.ability.topic == "free_action"


def _act_freely(
    s: State, question: Question | None, work: Work, arguments: tuple[object, ...]
) -> None:
    s.free_actions += 1
    if "free_action" in s.mode.counted:
        s.history += (Happening("free_action", s.turn, s.turn),)
    if question:
        s.then(_ask_again, question)
    work(s, *arguments)


def _ask_again(s: State, question: Question) -> None:
    if s.turn not in s.seating.out:
        s.forget_effect()
        s.question = question


def _after_last_action(s: State) -> None:
    """Free actions are offered until they are declined, which a pass has done already."""
    if "free_action" not in s.mode.topics or s.passed or s.turn in s.seating.out:
        return _end_turn(s)
    s.forget_effect()
    h = Happening("free_action", s.turn, s.turn)
    mine = watchers(s, h).get(s.turn, [])
    found = _plays(s, mine, None)
    if not (found or must_ask_hand(s, h, s.turn) or any(must_offer(s, ctx) for ctx in mine)):
        return _end_turn(s)
    question = Question(s.turn, "react", "free_action", None, None, h)
    return ask(s, question, [*found, decline(s.turn, _end_turn)], always=True)


def charge_action_obstacle(s: State, path: Zone) -> Obstacle | None:
    """Why the active player cannot take the Charge action for a Robot."""
    if s.final_round:
        return FINAL_ROUND
    return charge_obstacle(s, path, ("charge_action", "charge"))


def _charge(s: State, path: Zone) -> None:
    queue(s, "after_charge", s.turn)
    charge(s, path, None, s.turn)


def _pass(s: State) -> None:
    s.extra_actions, s.passed = 0, True
    s.log.append(log.Passed(s.turn, s.final_round))
    if s.final_round:  # a final turn goes on until its player passes
        s.then(_end_turn)
    queue(s, "after_pass", s.turn)
    if s.final_round:
        s.finished = tuple(sorted({*s.finished, s.turn}))
        if not s.seating.shared or len(s.finished) == s.seating.count:
            sweep(s, own_robots(s, s.turn), s.seating.orchard[s.turn])


PASS = Option("pass", _pass)
CHARGES = {  # by whether the Robots are shared, so that a move must say which
    shared: [
        Option(f"charge {p.letter}" if shared else "charge", _charge, (p,), zone=p) for p in PATHS
    ]
    for shared in (False, True)
}


def _open(s: State) -> None:
    s.is_set_up, s.first_player = True, s.turn
    s.then(_first_turn, s.turn)
    if is_heard(s, "game_start"):
        s.then(announce_in_turn, "game_start", s.turn)
    if is_heard(s, "setup"):
        for player in s.seating.in_order[s.turn][::-1]:
            s.then(announce_in_turn, "setup", player)


def _first_turn(s: State, player: int) -> None:
    """The set-up may have put the first player out, or cost them their turn."""
    hand_over(s, player)
    if player in s.seating.out or (s.zones[BURROW] and misses_turn(s, player)):
        return _next_turn(s, opens_round=True)
    return _start_turn(s, player, True)


def _start_turn(s: State, player: int, opens_round: bool) -> None:
    hand_over(s, player)
    s.extra_actions = s.actions = s.free_actions = 0
    s.history = ()
    s.final_round = s.final_round or not s.zones[BURROW]
    if s.used_once:
        s.used_once = tuple(use for use in s.used_once if use.once_per == "game")
    s.log.append(log.TurnStarted(player, s.final_round, s.round, s.interrupted is not None))
    if s.grants:
        marks.start_turn(s)
    if not s.final_round:
        s.then(_phase_1, None)
    queue(s, "turn_start", player)
    return queue(s, "round_start", player) if opens_round else None


def _phase_1(s: State, times: int | None) -> None:
    if times is None:
        times = limit(s, "draws", s.turn)
    if times and s.turn not in s.seating.out:
        if times > 1:
            s.then(_phase_1, times - 1)
        ctx = Context(s.mode.phase_1, s.turn, s.turn, s.seating.path[s.turn])
        start(s, on_each_path(s, ctx, ctx.ability), ctx.ability)


def _end_turn(s: State) -> None:
    s.then(_discard_to_limit)
    if s.turn not in s.seating.out:
        queue(s, "turn_end", s.turn)


def _discard_to_limit(s: State) -> None:
    hand = s.zones[HANDS[s.turn]]
    if len(hand) > limit(s, "hand_limit", s.turn):
        s.then(_discard_to_limit)
        named = numbered([(s.weapons[c].text, c) for c in hand], lambda c: marks.likeness(s, c))
        found = [Option(f"pick {text}", _discard, (card,), card) for text, card in named]
        hidden = knowledge.must_ask_which(s, HANDS[s.turn])
        return ask(s, Question(s.turn, "discard", "discard"), found, always=hidden)
    if s.grants:
        marks.end_grants(s, lambda grant: "turn_end" in grant.until)
    return s.then(_next_turn)


def _discard(s: State, card: int) -> None:
    arrive(s, card, DISCARD, "hand_limit", None, s.turn)


def _next_turn(s: State, opens_round: bool = False) -> None:
    was = s.round
    if (player := advance(s)) is None:
        return close(s, None)
    opens_round |= s.round > was
    if not s.budget.one_turn:
        return _start_turn(s, player, opens_round)
    begin = Option("begin", _start_turn, (player, opens_round))
    return ask(s, Question(player, "turn", "begin"), [begin], always=True)
