"""Listing, judging and carrying out attacks."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from . import landing, passives, triggers
from .book import Side
from .state import (
    DISCARD,
    HAND,
    LETTERS,
    PATH,
    Agent,
    Attack,
    Choice,
    Ctx,
    Cue,
    State,
    Strike,
    Taken,
    flip,
    place,
)

_MEMO_SIZE = 1 << 16
Arms = tuple[int | None, tuple[Side, ...]]  # a Robot's path, or one or two weapons


class Objection(NamedTuple):
    """Why a card cannot be hit: out of `reach`, or a passive forbids `hit` or `eliminate`."""

    deed: str
    card: int
    agent: Agent
    passive: Ctx | None = None


def legal_attacks(s: State) -> dict[str, Choice]:
    """Every attack that the active player can make, by move text."""
    options: dict[str, Choice] = {}
    player, deal, memo = s.turn, s.deal, s.book.hittable
    robots = s.paths if s.book.cooperative else (player,)
    only_robot = not s.book.cooperative
    all_arms: list[Arms] = [(path, ()) for path in robots if s.charged[path]]
    armed = _weapon_sets(tuple([deal.weapons[card] for card in s.zones[HAND + player]]))
    if s.book.far_reaching and _far_reaching_in_play(s):
        for path in s.paths:
            for arms in (*all_arms, *armed) if s.zones[PATH + path] else ():
                options.update(_judged(s, arms, path))
        return options
    # Otherwise the faces on the path and the weapon settle it, and that is worth remembering.
    for path in s.paths if s.book.mode.reach == "all_paths" else robots:
        if not (sides := [deal.rabbits[card] for card in s.zones[PATH + path]]):
            continue
        kinds = tuple([side.kind for side in sides])
        strengths = tuple([side.number for side in sides])
        for robot, weapons in (*all_arms, *armed):
            if robot is None:
                mask, power = -1, 0
                for side in weapons:
                    key = (side.kind, kinds)
                    mask &= memo[key] if key in memo else _learn(s, key, (None, (side,)), path)
                    power += side.number
            elif passives.in_reach(s, player, robot, path):
                key = (deal.robots[robot], kinds)
                mask = memo[key] if key in memo else _learn(s, key, (robot, ()), path)
                power = s.book.limits["robot_strength"]
            else:
                continue
            options.update(_listing(robot, weapons, path, strengths, mask, power, only_robot))
    return options


def _far_reaching_in_play(s: State) -> bool:
    families = {"house_rules", "robots", "rabbits", "weapons"}
    in_play = (k for p in range(s.deal.players) for k, _, _ in passives.sources(s, p, families))
    return not s.book.far_reaching.isdisjoint(in_play)


@lru_cache(maxsize=_MEMO_SIZE)
def _weapon_sets(hand: tuple[Side, ...]) -> tuple[Arms, ...]:
    """Each distinct weapon and pair of weapons, weaker first."""
    sides = sorted((side for side in hand if side.number), key=lambda w: (w.number, w.kind.id))
    sets = dict.fromkeys([*combinations(sides, 1), *combinations(sides, 2)])
    return tuple((None, weapons) for weapons in sets)


def _learn(s: State, key: object, arms: Arms, path: int) -> int:
    memo = s.book.hittable
    if len(memo) >= _MEMO_SIZE:
        memo.clear()
    mask = memo[key] = _mask(s, declare(s, Strike(*arms, path, ())))
    return mask


def _mask(s: State, attack: Attack) -> int:
    """A bit for each slot whose card may be hit."""
    cards = s.zones[attack.zone]
    return sum(1 << n for n, card in enumerate(cards) if not objection(s, attack, card))


def _judged(s: State, arms: Arms, path: int) -> dict[str, Choice]:
    cards = s.zones[PATH + path]
    attack = declare(s, Strike(*arms, path, ()))
    if not s.book.reads_targets:
        if not (mask := _mask(s, attack)):
            return {}
        strengths = tuple(passives.strength(s, card, attack) for card in cards)
        return _listing(*arms, path, strengths, mask, force(s, attack), not s.book.cooperative)
    every = _listing(*arms, path, (0,) * len(cards), -1, 1, not s.book.cooperative)
    return {text: c for text, c in every.items() if c.strike and _is_legal(s, declare(s, c.strike))}


def _is_legal(s: State, attack: Attack) -> bool:
    if any(objection(s, attack, card) for card in attack.targets):
        return False
    return sum(passives.strength(s, card, attack) for card in attack.targets) <= force(s, attack)


@lru_cache(maxsize=_MEMO_SIZE)
def _listing(
    robot: int | None,
    weapons: tuple[Side, ...],
    path: int,
    strengths: tuple[int, ...],
    mask: int,
    power: int,
    only_robot: bool,
) -> dict[str, Choice]:
    """The attacks of one Robot, weapon or pair on one path. Nobody may change the result."""
    words = ["use", *(side.text for side in weapons)] if robot is None else ["super"]
    if robot not in (None, path) and not only_robot:
        words.append(LETTERS[robot or 0])
    options = {}
    for slots in _groups(strengths, mask, power, 1 if len(weapons) == 2 else len(strengths)):
        strike = Strike(robot, weapons, path, slots)
        text = " ".join([*words, *(f"{LETTERS[path]}{slot + 1}" for slot in slots)])
        options[text] = Choice(words[0], (_attack, (strike,)), path=path, strike=strike)
    return options


def _groups(
    strengths: tuple[int, ...], mask: int, power: int, most: int
) -> Iterator[tuple[int, ...]]:
    slots = [n for n, strength in enumerate(strengths) if mask >> n & 1 and strength <= power]
    for size in range(1, most + 1):
        yield from (g for g in combinations(slots, size) if sum(strengths[n] for n in g) <= power)


def declare(s: State, strike: Strike) -> Attack:
    """The attack with its actual cards. Of like weapons it takes the strongest, then the oldest."""
    player, zone = s.turn, PATH + strike.path
    targets = tuple([s.zones[zone][slot] for slot in strike.slots])
    if strike.robot is not None:
        return Attack(
            (Agent(s.deal.robots[strike.robot], strike.robot, player),), (), zone, targets
        )
    hand = list(s.zones[HAND + player])
    if "power" in s.book.used:
        hand.sort(key=lambda card: -passives.power(s, card, None))
    agents = []
    for side in strike.weapons:
        card = next(card for card in hand if s.deal.weapons[card] is side)
        hand.remove(card)
        agents.append(Agent(side.kind, card, player))
    return Attack(tuple(agents), tuple([agent.holder for agent in agents]), zone, targets)


def force(s: State, attack: Attack) -> int:
    """How much strength an attack can cover."""
    if attack.weapons:
        return sum(passives.power(s, card, attack) for card in attack.weapons)
    return passives.limit(s, "robot_strength", attack.agents[0].holder, attack)


def objection(s: State, attack: Attack, card: int) -> Objection | None:
    for agent in attack.agents:
        if not passives.reaches(s, agent, card, attack):
            return Objection("reach", card, agent)
        for deed in ("eliminate", "hit"):
            if passive := passives.ban(s, deed, card, agent, attack):
                return Objection(deed, card, agent, passive)
    return None


def _attack(s: State, strike: Strike) -> None:
    attack = declare(s, strike)
    layout = s.zones[attack.zone]
    s.log.append(("attacked", attack))
    if "after_attack" in s.book.watchers:
        cue = Cue("after_attack", s.turn, -1, attack.zone, attack.agents, attack, layout)
        s.later(triggers.fire, cue)
    for card in attack.weapons:
        place(s, card, DISCARD, "spent")
    if strike.robot is not None:
        flip(s, strike.robot, False)
    victims = [Taken(card, attack.zone, layout) for card in attack.targets]
    landing.eliminate(s, victims, attack.agents, attack)
    for card in reversed(attack.weapons):
        triggers.entered(s, card)
