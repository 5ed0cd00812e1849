"""How play ends: for one player, or for all."""

from . import log, marks
from .abilities import Ability
from .burrow import reveal
from .knowledge import is_public
from .listeners import is_heard
from .movement import destination
from .order import announce_in_turn, put_out
from .placing import place
from .state import Ending, State
from .zones import AREAS, DISCARD, HANDS, LIFTED, PATHS


def end_game(s: State, ability: Ability, winners: tuple[int, ...] | None) -> None:
    """Stop at once. What was pending is dropped, and cards on the move are discarded."""
    s.stack.clear()
    for card in s.zones[LIFTED]:
        place(s, card, destination(s, card, DISCARD), "ending", ability)
    s.departures = ()
    close(s, Ending(ability.definition.id, winners))


def close(s: State, ending: Ending | None) -> None:
    """Play is over, and all piles are shown. Unless there are winners, `game_end` comes first."""
    if s.mode.piles:
        piles = s.mode.pile_zones(s.seating.count)
        reveal(
            s, [card for pile in piles for card in s.zones[pile] if not is_public(s, card)], None
        )
    if s.closing or not is_heard(s, "game_end") or (ending and ending.winners is not None):
        s.over, s.ending = True, ending
        return
    s.closing = True
    s.then(close, ending)
    for player in s.seating.in_order[s.first_player][::-1]:
        s.then(announce_in_turn, "game_end", player)


def lose(s: State, ability: Ability, player: int) -> None:
    """Put a player out of the game, with their team. The last one left wins."""
    seats, team = s.seating, s.seating.team[player]
    if seats.shared:
        return end_game(s, ability, ())
    for loser in team:
        s.log.append(log.Lost(loser, ability))
        for zone in (PATHS[loser], HANDS[loser], AREAS[loser]):
            for card in s.zones[zone]:
                place(s, card, destination(s, card, DISCARD), "lost", ability)
    marks.end_grants(
        s,
        lambda grant: (
            grant.timer in team
            and (grant.holder.kind == "player" or any("next" in end for end in grant.until))
        ),
    )
    put_out(s, team)
    left = [team for team in seats.teams if team[0] not in s.seating.out]
    return end_game(s, ability, left[0] if left else ()) if len(left) <= 1 else None
