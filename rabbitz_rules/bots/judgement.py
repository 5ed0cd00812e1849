"""How good a table looks, in Orchard points. It reads numbers and abilities, never names."""

from functools import lru_cache, partial
from heapq import nlargest

from ..engine import scoring
from ..engine.book import Book
from ..engine.hands import Holding
from ..engine.kinds import BLANK, Side
from ..engine.lazy import Lazy
from ..engine.state import LIFTED, ORCHARD, PATH, State
from ..errors import RabbitzError
from ..game.game import Game
from ..rules.base import MAX_PATH

# What a card on a path is expected to cost, by the arrivals that would push it off (1, 2, more):
# a share of its points, and a flat amount for the space that it takes.
SHARE = (0.75, 0.5, 0.4)
SPACE = (0.5, 0.3, 0.2)
WEAPON, POWER, GADGET, CHARGE = 0.3, 0.25, 1.5, 0.9  # what a hand and a Robot are worth
FINAL = 0.3  # how much of that is left in the final round

_LIFTED, _POINTS = -2, -1  # where in a side's costs these two stand


class _Values:
    """What one rule set's cards are worth, worked out as they turn up."""

    def __init__(self, book: Book) -> None:
        self.costs = Lazy(partial(_costs_of, book))
        self.hands = Lazy(partial(_worth_of_hand, book))


_values = lru_cache(maxsize=64)(_Values)


def outlook(s: State, player: int) -> float:
    """Higher is better: the rivals' expected points less the player's own."""
    expected = _expected(s)
    if s.book.cooperative:
        return -expected[0]
    mine = expected.pop(player)
    return (min(expected) + sum(expected) / len(expected)) / 2 - mine if expected else -mine


def _expected(s: State) -> list[float]:
    """The points that each Orchard is heading for."""
    values, rabbits, zones = _values(s.book), s.deal.rabbits, s.zones
    totals: list[float] = []
    if "points" in s.book.used:
        totals += scoring.points(s)
    else:
        for orchard in scoring.orchards(s):
            total = 0
            for card in orchard:
                total += rabbits[card].number
            totals.append(total)
    if s.over:  # with the tie-break
        return [total + len(zones[ORCHARD + n]) / 100 for n, total in enumerate(totals)]
    costs, final, own = values.costs, s.final, not s.book.cooperative
    weight = FINAL if final else 1.0
    for path, charged in enumerate(s.charged):
        cost = -CHARGE * weight if charged else 0.0
        for slot, card in enumerate(zones[PATH + path]):
            cost += costs[rabbits[card]][_POINTS if final else slot]
        totals[path if own else 0] += cost
    for player, held in enumerate(s.held):
        totals[player if own else 0] -= values.hands[held] * weight
    for card in () if own else zones[LIFTED]:
        totals[0] += costs[rabbits[card]][_LIFTED]
    return totals


def worth(weapon: Side) -> float:
    return WEAPON + POWER * weapon.number if weapon.number else GADGET


def _worth_of_hand(book: Book, held: Holding) -> float:
    return sum(nlargest(book.limits["hand_limit"] + 1, map(worth, held.sides)))


def _costs_of(book: Book, side: Side) -> tuple[float, ...]:
    """A RabbitZ's expected cost in each slot of a path, then in the air, then its points."""
    points = _tried(book, side) if side.kind.own else side.number
    bans = (*side.kind.own.get("hit", ()), *side.kind.own.get("eliminate", ()))
    certain = any(not (rule.allows or rule.by or rule.only_if) for rule in bans)
    costs = [points * share + space for share, space in zip(SHARE, SPACE, strict=True)]
    room = book.limits["path_length"]
    slots = [costs[min(max(room - slot - 1, 0), 2)] for slot in range(2 * MAX_PATH)]
    return *([points] * len(slots) if certain else slots), costs[2], points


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
