"""How good a table looks, in Orchard points. It reads numbers and abilities, never names."""

from collections.abc import Sequence
from functools import lru_cache

from ..game.insight import (
    BURROW,
    LIFTED,
    CompiledMode,
    Holder,
    Side,
    State,
    face_text,
    limit,
    mode_of,
    score,
    winners,
)
from . import appraisal

# What a card on a path is expected to cost, by the arrivals that would push it off (1, 2, more):
# a share of its points, and a flat amount for the space that it takes.
SHARE = (0.75, 0.5, 0.4)
SPACE = (0.5, 0.3, 0.2)
WEAPON, POWER, GADGET, CHARGE = 0.3, 0.25, 1.5, 0.9  # what a hand and a Robot are worth
FINAL = 0.3  # how much of that is left in the final round
TURN = 0.5  # for one more turn: an action, less the RabbitZ that it brings
_DRAW = 0.5  # about what a path looks worse by when its player is about to draw
PILED = 0.8  # how much of its worth a weapon has in a player's own pile
WIN, FATAL = 1000.0, 30.0  # the second for a RabbitZ that would lose the game in a round


class _Values:
    """What one mode's cards are worth, worked out as they turn up."""

    def __init__(self, mode: CompiledMode) -> None:
        self.costs: dict[Side, tuple[float, ...]] = {}
        self.draws = appraisal.draws(mode)
        self.deadly = appraisal.deadly(mode)
        self.lasting: dict[object, float] = {}


_values = lru_cache(maxsize=64)(_Values)


def outlook(s: State, player: int) -> float:
    """Higher is better: the rivals' expected points less those of the player's team."""
    seats, expected = s.seating, _expected(s)
    if s.ending or player in seats.out:
        won = s.over and player in winners(s)
        if not seats.shared or (s.ending and s.ending.winners is not None):
            return WIN if won else -WIN
    if seats.shared:
        return -expected[0]
    if s.mode.teams or seats.out:
        teams = {
            team: sum(expected[p] for p in team) for team in seats.teams if team[0] in seats.players
        }
        mine, expected = teams.pop(seats.team[player]), list(teams.values())
    else:
        mine = expected.pop(player)
    lead = (min(expected) + sum(expected) / len(expected)) / 2 - mine if expected else -mine
    return lead + appraisal.RIVAL_OUT * len(seats.out)


def _expected(s: State) -> list[float]:
    """The points that each Orchard is heading for."""
    values = _values(s.mode)
    totals = _on_the_table(s, values)
    if s.over:
        return totals
    if s.grants or "area" in s.mode.homes:
        _add_what_lasts(s, values, totals)
    if s.mode.piles:
        _add_piles(s, values, totals)
    if s.extra_turns or s.skipped_turns or s.interrupted is not None:
        _add_turns(s, totals)
    if values.deadly:
        _add_coming_losses(s, values, totals)
    return totals


def _on_the_table(s: State, values: _Values) -> list[float]:
    seats, zones, rabbits = s.seating, s.zones, s.rabbits
    own = not seats.shared
    totals: list[float] = [score(s, zone.seat if own else s.turn) for zone in seats.orchards]
    if s.over:  # with the tie-break
        return [
            total + len(zones[zone]) / 100
            for total, zone in zip(totals, seats.orchards, strict=True)
        ]
    costs, weapon = values.costs, s.weapons.__getitem__
    weight = FINAL if s.final_round else 1.0
    q = s.question
    drawing = q and q.kind == "turn" and zones[BURROW] and seats.path[q.player]
    for path in seats.paths:
        cost = -CHARGE * weight if s.charged[path.seat] else 0.0
        left = limit(s, "path_length", path.seat)  # arrivals until the next card is pushed off
        left -= path is drawing
        for card in zones[path]:
            side = rabbits[card]
            by_arrivals = costs.get(side) or costs.setdefault(side, _costs_of(mode_of(s), side))
            cost += by_arrivals[0 if s.final_round or left < 1 else 3 if left > 3 else left]
            left -= 1
        totals[path.seat * own] += cost
    for hand in seats.hands:
        if cards := zones[hand]:
            held = tuple(map(weapon, cards))
            totals[hand.seat * own] -= _worth_of_hand(held, s.mode.limits["hand_limit"]) * weight
    for card in () if own else zones[LIFTED]:
        totals[0] += (costs.get(rabbits[card]) or _costs_of(mode_of(s), rabbits[card]))[3]
    return totals


def _add_what_lasts(s: State, values: _Values, totals: list[float]) -> None:
    """Laid cards and grants, for the rounds that are left."""
    own, weight = not s.seating.shared, FINAL if s.final_round else 1.0
    ordinary = len(s.zones[BURROW]) // (len(s.seating.players) * values.draws)
    rounds = 0 if s.final_round else min(ordinary + 1, appraisal.HORIZON)
    for area in s.seating.areas:
        for card in s.zones[area]:
            if (laid := (side := s.side_up(card), rounds)) not in values.lasting:
                values.lasting[laid] = appraisal.laid(mode_of(s), side, _lead, rounds, GADGET)
            totals[area.seat] -= values.lasting[laid] * weight
    for grant in s.grants:
        kind, number = grant.holder
        if kind == "player":
            if (key := (grant.terms, grant.until, rounds)) not in values.lasting:
                values.lasting[key] = appraisal.granted(mode_of(s), grant, _lead, rounds)
            totals[number * own] -= values.lasting[key] * weight
        elif s.at[number].kind == "path":
            totals[s.at[number].seat * own] += appraisal.burden(grant) * weight


def _add_turns(s: State, totals: list[float]) -> None:
    """Extra and skipped turns. Both lapse if the Burrow is empty."""
    own, q = not s.seating.shared, s.question
    begun = [q.player] if q and q.kind == "turn" and s.interrupted is not None else []
    for players, value in (([*s.extra_turns, *begun], TURN), (list(s.skipped_turns), -TURN)):
        for player in players if s.zones[BURROW] else []:
            totals[player * own] -= value
    for player in begun:  # `TURN` has allowed for the coming draw already
        totals[player * own] -= _DRAW


def _add_piles(s: State, values: _Values, totals: list[float]) -> None:
    """Cards that work from players' own piles. What they do to a score is in it already."""
    own, weight = not s.seating.shared, FINAL if s.final_round else 1.0
    for zone in s.mode.pile_zones(s.seating.count):
        if zone.pile and zone.pile.each:
            for card in s.zones[zone]:
                if (key := (s.face(card), zone.home)) not in values.lasting:
                    values.lasting[key] = _worth_in_pile(s, card, zone.pile.id)
                totals[zone.seat * own] -= values.lasting[key] * weight


def _worth_in_pile(s: State, card: int, pile: str) -> float:
    """A card that its owner may use from there is worth more than in a hand."""
    home, weapon = s.at[card].home, s.weapons[card]
    abilities = [a for side in s.face(card) for a in side.definition.abilities if a.home == home]
    held = worth(weapon) if weapon.text else 0.0
    if any(ability.optional for ability in abilities):
        return max(held, GADGET) + appraisal.UNTRIED
    tried = appraisal.piled(mode_of(s), pile, face_text(s, card), _lead) if abilities else 0.0
    return tried + held * PILED


def _add_coming_losses(s: State, values: _Values, totals: list[float]) -> None:
    """RabbitZ that lose the game if they are left alone. The sooner, the more they cost."""
    own = not s.seating.shared
    for path in s.seating.paths:
        for slot, card in enumerate(s.zones[path]):
            if (side := s.rabbits[card]).definition.id in values.deadly:
                held = s.counters.get(Holder("card", card), {})
                if (key := (side, slot, *held.items())) not in values.lasting:
                    rounds = appraisal.rounds_to_loss(mode_of(s), side, slot, held)
                    values.lasting[key] = FATAL / rounds
                totals[path.seat * own] += values.lasting[key]


def _lead(s: State) -> float:
    """How the first player stands in a trial, which does not count what lasts."""
    mine, *others = _on_the_table(s, _values(s.mode))
    return sum(others) / max(len(others), 1) - mine


def worth(weapon: Side) -> float:
    return WEAPON + POWER * weapon.number if weapon.number else GADGET


@lru_cache(maxsize=1 << 12)
def _worth_of_hand(held: Sequence[Side], hand_limit: int) -> float:
    return sum(sorted(map(worth, held), reverse=True)[: hand_limit + 1])


def _costs_of(mode: CompiledMode, side: Side) -> tuple[float, ...]:
    """A RabbitZ's points, then its expected cost if 1, 2 or more arrivals would push it off."""
    own = side.definition.own
    points = appraisal.points(mode, side) if own else side.number
    bans = (*own.get("hit", ()), *own.get("eliminate", ()))
    if any(not (ban.allows or ban.by or getattr(ban.written, "only_if", None)) for ban in bans):
        return (points,) * 4
    return points, *(points * share + space for share, space in zip(SHARE, SPACE, strict=True))
