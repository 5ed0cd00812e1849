"""Listing, judging and carrying out attacks."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple

from . import landing, passives, triggers
from .kinds import Side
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
    flip,
    place,
)

_MEMO_SIZE = 1 << 14
Arms = int | tuple[Side, ...]  # a Robot's path, or one or two weapons
Options = dict[str, Choice]
Row = dict[object, Any]  # what is remembered of a path with certain faces


class Objection(NamedTuple):
    """Why a card cannot be hit: out of `reach`, or a passive forbids `hit` or `eliminate`."""

    deed: str
    agent: Agent
    passive: Ctx | None = None


def legal_attacks(s: State) -> Options:
    """Every attack that the active player can make, by move text."""
    options: Options = {}
    player, book, rabbits, weapons = s.turn, s.book, s.deal.rabbits, s.deal.weapons
    own = s.paths if book.cooperative else (player,)
    hand: tuple[Side, ...] = ()
    for card in s.zones[HAND + player]:
        hand += (weapons[card],)
    armed = _weapon_sets(hand)
    if book.far_reaching and _far_reaching_in_play(s):
        ready: list[Arms] = [*(robot for robot in own if s.charged[robot]), *armed]
        for path in s.paths if "reach" in book.used or book.reaches_all else own:
            for arms in ready if s.zones[PATH + path] else ():
                options |= _judged(s, arms, path)
        return options
    # Otherwise the attacks follow from how the path looks, and are worth remembering.
    for path in s.paths if book.reaches_all else own:
        looks: tuple[int, ...] = (path,)
        for card in s.zones[PATH + path]:
            looks += (rabbits[card].look,)
        row = book.rows.get(looks) or _new_row(s, looks)
        for robot in own if book.reaches_all else (path,):
            if s.charged[robot]:
                options |= row[robot] if robot in row else _learn(s, row, robot, path)
        for sides in armed:
            options |= row[sides] if sides in row else _learn(s, row, sides, path)
    return options


def _new_row(s: State, looks: tuple[int, ...]) -> Row:
    rows, cards = s.book.rows, s.zones[PATH + looks[0]]
    if len(rows) >= _MEMO_SIZE:
        rows.clear()
    masks = rows.setdefault(("masks", *looks[1:]), {})
    strengths = tuple([s.deal.rabbits[card].number for card in cards])
    row = rows[looks] = {"masks": masks, "strengths": strengths}
    return row


def _learn(s: State, row: Row, arms: Arms, path: int) -> Options:
    """List one Robot's or set of weapons' attacks, from what each kind of them may hit."""
    masks, mask, power = row["masks"], -1, 0
    if isinstance(arms, int):
        if "robot" not in masks:
            masks["robot"] = _mask(s, declare(s, _strike(arms, path)))
        mask, power = masks["robot"], s.book.limits["robot_strength"]
    else:
        for side in arms:
            if side.kind not in masks:
                masks[side.kind] = _mask(s, declare(s, _strike((side,), path)))
            mask, power = mask & masks[side.kind], power + side.number
    options = row[arms] = _listing(arms, path, row["strengths"], mask, power, s.book.cooperative)
    return options


def _far_reaching_in_play(s: State) -> bool:
    deal, kinds = s.deal, s.book.far_reaching
    return (
        not kinds.isdisjoint(deal.robots + s.book.house_rules)
        or any(deal.rabbits[card].kind in kinds for path in s.zones[PATH:HAND] for card in path)
        or any(
            deal.weapons[card].kind in kinds for p in s.clockwise(0) for card in s.zones[HAND + p]
        )
    )


@lru_cache(maxsize=_MEMO_SIZE)
def _weapon_sets(hand: tuple[Side, ...]) -> tuple[tuple[Side, ...], ...]:
    """Each distinct weapon and pair of weapons, weaker first."""
    sides = sorted((side for side in hand if side.number), key=lambda w: (w.number, w.kind.id))
    return tuple(dict.fromkeys([*combinations(sides, 1), *combinations(sides, 2)]))


def _strike(arms: Arms, path: int, slots: tuple[int, ...] = ()) -> Strike:
    return (
        Strike(arms, (), path, slots) if isinstance(arms, int) else Strike(None, arms, path, slots)
    )


def _mask(s: State, attack: Attack) -> int:
    """A bit for each slot whose card may be hit."""
    cards = s.zones[attack.zone]
    return sum(1 << n for n, card in enumerate(cards) if not objection(s, attack, card))


def _judged(s: State, arms: Arms, path: int) -> Options:
    cards, shared = s.zones[PATH + path], s.book.cooperative
    attack = declare(s, _strike(arms, path))
    if not s.book.reads_targets:
        if not (mask := _mask(s, attack)):
            return {}
        strengths = tuple(passives.strength(s, card, attack) for card in cards)
        return _listing(arms, path, strengths, mask, force(s, attack), shared)
    every = _listing(arms, path, (0,) * len(cards), -1, 0, shared)
    return {text: c for text, c in every.items() if c.strike and _is_legal(s, declare(s, c.strike))}


def _is_legal(s: State, attack: Attack) -> bool:
    if any(objection(s, attack, card) for card in attack.targets):
        return False
    return sum(passives.strength(s, card, attack) for card in attack.targets) <= force(s, attack)


@lru_cache(maxsize=4 * _MEMO_SIZE)
def _listing(
    arms: Arms, path: int, strengths: tuple[int, ...], mask: int, power: int, name_robot: bool
) -> Options:
    """The attacks of one Robot, weapon or pair on one path. Nobody may change the result."""
    single = not isinstance(arms, int) and len(arms) == 2
    named = name_robot and isinstance(arms, int) and arms != path
    groups = _groups(strengths, mask, power, 1 if single else len(strengths))
    return dict(_option(arms, path, slots, named) for slots in groups)


def _groups(
    strengths: tuple[int, ...], mask: int, power: int, most: int
) -> Iterator[tuple[int, ...]]:
    slots = [n for n, strength in enumerate(strengths) if mask >> n & 1 and strength <= power]
    for size in range(1, min(most, len(slots)) + 1):
        yield from (g for g in combinations(slots, size) if sum(strengths[n] for n in g) <= power)


@lru_cache(maxsize=_MEMO_SIZE)
def _option(arms: Arms, path: int, slots: tuple[int, ...], named: bool) -> tuple[str, Choice]:
    if isinstance(arms, int):
        words = ["super", *LETTERS[arms] * named]
    else:
        words = ["use", *(side.text for side in arms)]
    text = " ".join([*words, *(f"{LETTERS[path]}{slot + 1}" for slot in slots)])
    strike = _strike(arms, path, slots)
    return text, Choice(words[0], (_attack, (strike,)), None, PATH + path, strike)


def declare(s: State, strike: Strike) -> Attack:
    """The attack with its actual cards. Of like weapons it takes the strongest, then the oldest."""
    player, zone = s.turn, PATH + strike.path
    targets: tuple[int, ...] = ()
    for slot in strike.slots:
        targets += (s.zones[zone][slot],)
    if strike.robot is not None:
        agent = s.deal.robots[strike.robot], strike.robot, player
        return Attack(player, (agent,), (), zone, targets)
    attack, hand = Attack(player, (), (), zone, targets), s.zones[HAND + player]
    for side in strike.weapons:
        for card in _strongest_first(s, hand) if "power" in s.book.used else hand:
            if s.deal.weapons[card] is side and card not in attack.weapons:
                attack.agents += ((side.kind, card, player),)
                attack.weapons += (card,)
                break
    return attack


def _strongest_first(s: State, hand: tuple[int, ...]) -> list[int]:
    return sorted(hand, key=lambda card: -passives.power(s, card, None))


def force(s: State, attack: Attack) -> int:
    """How much strength an attack can cover."""
    if attack.weapons:
        return sum(passives.power(s, card, attack) for card in attack.weapons)
    return passives.limit(s, "robot_strength", attack.agents[0][1], attack)


def objection(s: State, attack: Attack, card: int) -> Objection | None:
    for agent in attack.agents:
        if not passives.reaches(s, agent, card, attack):
            return Objection("reach", agent)
        for deed in ("eliminate", "hit"):
            if passive := passives.ban(s, deed, card, agent, attack):
                return Objection(deed, agent, passive)
    return None


def _attack(s: State, strike: Strike) -> None:
    attack = declare(s, strike)
    zone, layout, victims = attack.zone, s.zones[attack.zone], []
    s.log.append(("attacked", attack))
    if "after_attack" in s.book.watchers:
        cue = Cue("after_attack", s.turn, -1, zone, attack.agents, attack, layout)
        s.stack.append((triggers.fire, (cue,)))
    for card in attack.weapons:
        place(s, card, DISCARD, "spent")
    if strike.robot is not None:
        flip(s, strike.robot, False)
    for card in attack.targets:
        victims.append((card, zone, layout))
    landing.eliminate(s, victims, attack.agents, attack)
    for card in reversed(attack.weapons):
        triggers.entered(s, card)
