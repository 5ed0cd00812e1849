"""The order of play: who is still in, which way it goes, and whose turn comes next."""

from . import log
from .abilities import Happening
from .attacks import own_robots
from .happenings import announce
from .live import refresh
from .state import State
from .zones import BURROW, seating


def announce_in_turn(s: State, topic: str, player: int) -> None:
    """Those who share a table each have the house rules, but its cards and pilots act once."""
    if s.seating.shared:
        hand_over(s, player)
    announce(s, Happening(topic, player, player), s.seating.shared and player != s.first_player)


def hand_over(s: State, player: int) -> None:
    changed, s.turn = player != s.turn, player
    if changed and s.seating.shared:
        refresh(s)


def put_out(s: State, players: tuple[int, ...]) -> None:
    out = tuple(sorted({*s.seating.out, *players}))
    s.seating = seating(
        s.seating.count, s.mode.shared_paths, s.mode.teams, out, s.seating.backwards
    )
    refresh(s)


def reverse(s: State) -> None:
    seats = s.seating
    s.seating = seating(
        seats.count, s.mode.shared_paths, s.mode.teams, seats.out, not seats.backwards
    )


def advance(s: State) -> int | None:
    """Who plays next: one who is owed a turn, or else the next who still has one to take.

    It counts the rounds, and uses up the extra and skipped turns on the way.
    """
    if s.final_round or not s.zones[BURROW]:
        s.extra_turns = s.skipped_turns = ()
    last = s.turn if s.interrupted is None else s.interrupted
    while s.extra_turns:
        owed, s.extra_turns = s.extra_turns[0], s.extra_turns[1:]
        if owed not in s.seating.out and not misses_turn(s, owed):
            s.interrupted = last
            return owed
    s.interrupted, seats = None, s.seating
    while (player := _player_after(s, last)) is not None:
        places = seats.places[s.first_player]
        s.round += places[player] <= places[last]
        if not (s.skipped_turns and misses_turn(s, player)):
            break
        last = player
    return player


def _player_after(s: State, last: int) -> int | None:
    for player in s.seating.in_order[(last + s.seating.step) % s.seating.count]:
        if player not in s.finished or any(s.zones[path] for path in own_robots(s, player)):
            return player
    return None


def misses_turn(s: State, player: int) -> bool:
    """Use up one of a player's skipped turns, if they have any."""
    if player not in s.skipped_turns:
        return False
    index = s.skipped_turns.index(player)
    s.skipped_turns = s.skipped_turns[:index] + s.skipped_turns[index + 1 :]
    s.log.append(log.TurnsChanged("missed", player, None))
    return True
