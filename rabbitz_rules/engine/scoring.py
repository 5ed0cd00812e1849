"""Scores, winners and result bands, and the ways in which an ability ends a game."""

from . import log, marks
from .abilities import Ability, Happening
from .burrow import reveal
from .happenings import announce
from .knowledge import is_public
from .listeners import is_heard
from .live import refresh
from .modifiers import score
from .movement import destination
from .placing import place
from .state import Ending, State
from .zones import AREAS, DISCARD, HANDS, LIFTED, PATHS, seating


def scores(s: State) -> tuple[int, ...]:
    """The score of each Orchard."""
    return tuple([score(s, s.owner(orchard)) for orchard in s.seating.orchards])


def band(s: State) -> int | None:
    """Which of a cooperative game's bands it has earned, from 0 for the best."""
    if not (bands := s.mode.bands):
        return None
    if s.ending and s.ending.winners is not None:
        return 0 if s.ending.winners else len(bands) - 1
    total = scores(s)[0]
    return next(n for n, most in enumerate(bands) if most is None or total <= most)


def standings(s: State) -> dict[tuple[int, ...], tuple[int, int]]:
    """The points and the number of cards of each team, or lone player, that is still in."""
    points, cards = scores(s), [len(s.zones[orchard]) for orchard in s.seating.orchards]
    return {
        team: (sum(points[player] for player in team), sum(cards[player] for player in team))
        for team in s.seating.teams
        if team[0] not in s.seating.out
    }


def winners(s: State) -> tuple[int, ...]:
    """Fewest points, then fewest cards. Those who cooperate all win, unless their band is worst."""
    if s.ending and s.ending.winners is not None:
        return s.ending.winners
    if s.seating.shared:
        return () if band(s) == len(s.mode.bands) - 1 else s.seating.players
    teams = standings(s)
    best = min(teams.values())
    return tuple(sorted(player for team in teams if teams[team] == best for player in team))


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


def announce_in_turn(s: State, topic: str, player: int) -> None:
    """Those who share a table each have the house rules, but its cards and pilots act once."""
    if s.seating.shared:
        hand_over(s, player)
    announce(s, Happening(topic, player, player), s.seating.shared and player != s.first_player)


def hand_over(s: State, player: int) -> None:
    changed, s.turn = player != s.turn, player
    if changed and s.seating.shared:
        refresh(s)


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
