"""The bot that tries its best moves out on many samples."""

from math import ceil, log2

from ..game.game import Seat
from ..game.insight import BURROW, State, mode_of, options, roll, scratch, table_of
from ..game.telling.moves import Move
from .greedy import best_guess, best_move, follow, is_guess
from .judgement import outlook
from .plans import planned
from .shortlist import shortlist
from .uniform import open_moves

ITERATIONS = 32
CANDIDATES = 4
MARGIN = 4.0  # a move that looks this many points worse than the best is not tried
DEPTH = 10


class SearchBot:
    """Sequential halving over short greedy play-outs. Rival moves share each sample."""

    def __init__(self, seed: int, iterations: int | None = None) -> None:
        self._seed, self._iterations = seed, iterations or ITERATIONS

    def choose(self, seat: Seat) -> Move:
        moves = open_moves(seat)
        if len(moves) == 1:
            return moves[0]
        if is_guess(moves):
            self._seed, seed = roll(self._seed)
            return best_guess(seat, moves, seed)
        s = self._sample(seat)
        assert s.question
        by_text, player = {move.text: move for move in moves}, s.question.player
        worthy = shortlist(s, [option for option in options(s) if option.text in by_text])
        totals = {by_text[option.text]: follow(s, option, player)[0] for option in worthy}
        moves = sorted(totals, key=lambda move: -totals[move])[:CANDIDATES]
        moves = [move for move in moves if totals[move] >= totals[moves[0]] - MARGIN]
        rounds = ceil(log2(len(moves)))
        for _ in range(rounds):
            for _ in range(max(1, self._iterations // (rounds * len(moves)))):
                s = self._sample(seat)
                for move in moves:
                    totals[move] += _play_out(s, move.text)
            moves = sorted(moves, key=lambda move: -totals[move])[: ceil(len(moves) / 2)]
        return moves[0]

    def _sample(self, seat: Seat) -> State:
        self._seed, seed = roll(self._seed)
        return table_of(seat.sample(seed))


def _play_out(start: State, text: str) -> float:
    """The decider's outlook after a move and greedy play by all, some cards down the Burrow."""
    assert start.question
    player, plans = start.question.player, mode_of(start).plans
    option, deep = (
        next(o for o in options(start) if o.text == text),
        len(start.zones[BURROW]) - DEPTH,
    )
    s = follow(start, option, player)[1] or start
    for _ in range(20 * DEPTH):
        if not s.question or (len(s.zones[BURROW]) <= deep and s.question.kind == "action"):
            break
        _, best = best_move(s, shortlist(s, planned(s, plans) if plans else options(s)))
        if not best:
            break
        s = best
    return outlook(scratch(s), player)
