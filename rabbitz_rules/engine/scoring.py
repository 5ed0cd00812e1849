"""Scores, winners and result bands."""

from .modifiers import score
from .state import State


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
