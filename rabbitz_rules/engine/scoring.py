"""Points, winners and result bands."""

from ..rules.models import Band
from . import passives
from .state import ORCHARD, State


def orchards(s: State) -> list[list[int]]:
    return s.zones[ORCHARD : ORCHARD + (1 if s.book.cooperative else s.deal.players)]


def points(s: State) -> tuple[int, ...]:
    return tuple([sum([passives.points(s, card) for card in cards]) for cards in orchards(s)])


def band(s: State) -> Band | None:
    total = points(s)[0]
    return next((b for b in s.book.mode.bands if b.at_most is None or total <= b.at_most), None)


def winners(s: State) -> tuple[int, ...]:
    """Fewest points, then fewest cards. Partners all win, unless their band is the worst."""
    if s.book.cooperative:
        return () if band(s) is s.book.mode.bands[-1] else tuple(range(s.deal.players))
    scores = list(zip(points(s), map(len, orchards(s)), strict=True))
    return tuple(player for player, score in enumerate(scores) if score == min(scores))
