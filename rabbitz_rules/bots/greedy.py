"""The bot that looks one move ahead."""

from collections.abc import Sequence
from functools import partial
from heapq import nlargest
from math import inf

from ..errors import EffectLoop
from ..game.game import Seat
from ..game.insight import (
    PASS,
    Budget,
    Declaration,
    Option,
    State,
    after,
    after_free_hit,
    first_roll,
    has_shown_rabbit,
    is_free,
    limit,
    moves_before,
    options,
    roll,
    scratch,
    table_of,
)
from ..game.telling.moves import Move
from .judgement import outlook
from .shortlist import likeliest, shortlist
from .uniform import open_moves

_FOLLOW_UPS = 12  # questions that one move is followed through
_WORK = 50_000  # for one move and its follow-ups, in the engine's units
_FACES = 8  # of a die, that are tried
_GUESSES = 64  # that are tried in one round of weeding
_GUESS_DEALS = 8  # in such a round, at the least
_HITS = 3  # more, that a RabbitZ may need and still be worth a first one
_HEADWAY = 1.5  # for a hit that brings its fall nearer: a little more than any one weapon is worth
_AT_TURN_END = {"after_pass", "turn_end"}
_FUSS = 0.001  # what a move costs that gains nothing, so that none is made for ever


class GreedyBot:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._seat: Seat | None = None
        self._foreseen: State | None = None  # its last sample, after the move that it chose

    def choose(self, seat: Seat) -> Move:
        moves = open_moves(seat)
        if len(moves) == 1:
            return moves[0]
        if is_guess(moves):
            self._seed, seed = roll(self._seed)
            self._foreseen = None
            return best_guess(seat, moves, seed)
        s = self._foreseen
        if not (s and seat is self._seat and _goes_on_as_foreseen(s, moves)):
            self._seed, seed = roll(self._seed)
            s = table_of(seat.sample(seed))
        by_text = {move.text: move for move in moves}
        worthy = shortlist(s, [option for option in options(s) if option.text in by_text])
        best, then = best_move(s, worthy) if worthy[1:] else (worthy[0], None)
        while then and then.moves_made > s.moves_made + 1:
            then = then.before
        self._seat, self._foreseen = seat, then
        return by_text[best.text]


def is_guess(moves: Sequence[Move]) -> bool:
    return moves[0].text.startswith("option") and bool(moves[0].guess)


def best_guess(seat: Seat, moves: Sequence[Move], seed: int) -> Move:
    """The guess that does best over many deals, since in any one the answer is plain.

    Only the best third of them go on to the next round of deals.
    """
    totals = {move.text: 0.0 for move in moves}
    while len(totals) > 1:
        for _ in range(max(_GUESS_DEALS, _GUESSES // len(totals))):
            seed, deal = roll(seed)
            s = table_of(seat.sample(deal))
            assert s.question
            for option in options(s):
                if option.text in totals:
                    totals[option.text] += follow(s, option, s.question.player)[0]
        best = nlargest(max(1, len(totals) // 3), totals, key=totals.__getitem__)
        totals = {text: totals[text] for text in best}
    return next(move for move in moves if move.text in totals)


def _goes_on_as_foreseen(s: State, moves: Sequence[Move]) -> bool:
    """Whether a sample still serves: one move on, with no luck and no new RabbitZ, it asks this."""
    if not (s.question and s.before and s.question.kind in ("send", "pick", "player", "react")):
        return False
    if s.moves_made != moves_before(moves[0]) or s.lots or has_shown_rabbit(s.before, s):
        return False
    return [option.text for option in options(s)] == [move.text for move in moves]


def best_move(s: State, among: Sequence[Option]) -> tuple[Option, State | None]:
    """The answer after which the decider's outlook is best, and that state."""
    assert s.question
    most = -inf
    for option in among:
        value, then = follow(s, option, s.question.player)
        if value > most:
            most, best = value, (option, then)
    return best


def follow(start: State, option: Option, player: int) -> tuple[float, State | None]:
    """The mean outlook after a move, over the faces of its first die, and one state it leads to."""
    value, then = _follow_once(start, option, player)
    if not (die := then and first_roll(then, start)):
        return value, then
    again, total, tries = scratch(start), 0.0, min(die.sides, _FACES)
    for n in range(tries):
        face = 1 + die.sides * (2 * n + 1) // (2 * tries)  # all of them, or evenly spread
        again.seed, again.dice = roll(again.seed)[1], (face,)
        total += value if face == die.result else _follow_once(again, option, player)[0]
    return total / tries, then


def _follow_once(start: State, option: Option, player: int) -> tuple[float, State | None]:
    """Play a move and the choices that it raises in this turn, each as it looks best at once."""
    sending, extras = bool(start.question and start.question.kind == "send"), 0
    free = is_free(option)
    budget = Budget(_WORK + 20 * len(start.at), one_turn=True)
    try:
        s = after(start, option, (), budget)
        for _ in range(_FOLLOW_UPS):
            q = s.question
            if not q or q.kind == "turn":
                break
            # After a free action, the action that it stood beside is still to be taken.
            unspent = free and s.actions == start.actions and not s.final_round
            if q.kind == "action" and not (q.extra or unspent):
                break
            if q.kind == "send" and sending:
                break
            extras += q.extra
            states = [
                after(s, answer, (), budget)
                for answer in likeliest(s, player, extras + s.free_actions - start.free_actions < 2)
            ]
            s = max(states, key=partial(outlook, player=q.player)) if states[1:] else states[0]
        fuss = _FUSS * (extras + (option is not PASS and start.final_round))
        fuss += _FUSS * max(s.free_actions - start.free_actions, free)
        return outlook(_wound_up(s, player, budget), player) + _headway(start, option, s) - fuss, s
    except EffectLoop:  # neither sought nor shunned, so that a study comes upon it
        return outlook(scratch(start), player), None


def _wound_up(s: State, player: int, budget: Budget) -> State:
    """A final turn as if it ended now, or else what its end brings would make a pass look best."""
    goes_on = s.question and (s.question.kind, s.question.player) == ("action", player)
    if s.final_round and goes_on and not _AT_TURN_END.isdisjoint(s.mode.topics):
        return after(s, PASS, (), budget)
    return s


def _headway(start: State, option: Option, s: State) -> float:
    """What an attack has gained on targets that survived it, and that more hits would finish."""
    if not isinstance(attack := option.uses, Declaration):
        return 0.0
    nearer = 0
    for slot in attack.slots:
        if s.at[card := start.zones[attack.path][slot]] is attack.path:
            nearer += _hits_to_finish(s, attack, card) < _hits_to_finish(start, attack, card)
    return _HEADWAY * nearer


def _hits_to_finish(s: State, attack: Declaration, card: int) -> float:
    """One hit a turn, until the draws push the RabbitZ off its path. Infinite if that is first."""
    path = attack.path
    turns = limit(s, "path_length", path.seat) - s.zones[path].index(card)
    if s.question and s.question.kind == "turn":  # this turn's hit has been made
        turns -= 1
    for hits in range(1, 1 + (_HITS if s.final_round else min(_HITS, turns))):
        s = after_free_hit(s, attack.player, card)
        if s.at[card] is not path:
            return hits
    return inf
