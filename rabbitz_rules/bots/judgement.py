"""How good a table looks, in Orchard points. It reads numbers and abilities, never names."""

from collections.abc import Sequence
from functools import lru_cache, partial

from ..engine import scoring
from ..engine.book import Book
from ..engine.kinds import BLANK, Side
from ..engine.lazy import Lazy
from ..engine.state import HAND, LIFTED, ORCHARD, PATH, State
from ..errors import RabbitzError
from ..game.game import Game
from ..rules.base import MAX_PATH

# What a card on a path is expected to cost, by the arrivals that would push it off (1, 2, more):
# a share of its points, and a flat amount for the space that it takes.
SHARE = (0.75, 0.5, 0.4)
SPACE = (0.5, 0.3, 0.2)
WEAPON, POWER, GADGET, CHARGE = 0.3, 0.25, 1.5, 0.9  # what a hand and a Robot are worth
FINAL = 0.3  # how much of that is left in the final round

_Costs = Lazy[Side, tuple[float, ...]]
_LIFTED, _POINTS = -2, -1  # where in a side's costs these two stand


def outlook(s: State, player: int) -> float:
    """Higher is better: the rivals' expected points less the player's own."""
    costs = _costs(s.book)
    if s.book.cooperative:
        return -_expected(s, costs, 0, s.paths, range(s.deal.players))
    expected = [_expected(s, costs, p, (p,), (p,)) for p in range(s.deal.players)]
    mine = expected.pop(player)
    return (min(expected) + sum(expected) / len(expected)) / 2 - mine if expected else -mine


@lru_cache(maxsize=64)
def _costs(book: Book) -> _Costs:
    return Lazy(partial(_costs_of, book))


def _costs_of(book: Book, side: Side) -> tuple[float, ...]:
    """A RabbitZ's expected cost in each slot of a path, then in the air, then its points."""
    points = _tried(book, side) if side.kind.own else side.number
    bans = (*side.kind.own.get("hit", ()), *side.kind.own.get("eliminate", ()))
    certain = any(not (rule.allows or rule.by or rule.only_if) for rule in bans)
    costs = [points * share + space for share, space in zip(SHARE, SPACE, strict=True)]
    room = book.limits["path_length"]
    slots = [costs[min(max(room - slot - 1, 0), 2)] for slot in range(2 * MAX_PATH)]
    return *([points] * len(slots) if certain else slots), costs[2], points


def _expected(
    s: State, costs: _Costs, orchard: int, paths: Sequence[int], hands: Sequence[int]
) -> float:
    book, rabbits, zones = s.book, s.deal.rabbits, s.zones
    total, assets = 0.0, 0.0
    if "points" in book.used:
        total = scoring.points(s)[orchard]
    else:
        for card in zones[ORCHARD + orchard]:
            total += rabbits[card].number
    if s.over:
        return total + len(zones[ORCHARD + orchard]) / 100  # the tie-break
    for path in paths:
        if s.charged[path]:
            assets += CHARGE
        for slot, card in enumerate(zones[PATH + path]):
            total += costs[rabbits[card]][_POINTS if s.final else slot]
    for card in zones[LIFTED] if book.cooperative else ():
        total += costs[rabbits[card]][_LIFTED]
    for player in hands:
        for card in zones[HAND + player][: book.limits["hand_limit"] + 1]:
            power = s.deal.weapons[card].number
            assets += WEAPON + POWER * power if power else GADGET
    return total - assets * FINAL if s.final else total - assets


def _tried(book: Book, side: Side) -> int:
    """Let the card walk into a stocked Orchard, and see what that does to the points."""
    stock = [f"{rabbit.text}/{weapon.text}" for rabbit, weapon in book.initials if weapon != BLANK]
    players = book.mode.players.at_least
    others: list[list[str]] = [[]] * ((book.mode.paths or players) - 1)
    try:
        position = {
            "mode": book.mode_id,
            "paths": [[f"{side.text}/{stock[0].partition('/')[2]}"], *others],
            "orchards": [stock, *([] if book.cooperative else others)],
            "final_round": True,
            "finished": list(range(1, players)),
        }
        game = Game.from_position(position, book.rules, seed=0)
        before = scoring.points(game._state)[0]
        for _ in range(50):
            if decision := game.decision:
                game.play("pass" if decision.kind == "action" else game.legal_moves()[0])
    except (RabbitzError, IndexError):
        return side.number
    return scoring.points(game._state)[0] - before
