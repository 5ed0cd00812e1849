"""The legal attacks. Where no passive reaches further, they are remembered by how a path looks."""

from collections import defaultdict
from functools import lru_cache
from itertools import combinations
from typing import Any

from . import passives, shortcuts
from .attacks import declare, force, objection
from .kinds import Kind, Side
from .lazy import Lazy
from .state import HAND, LETTERS, PATH, Attack, Choice, Options, State, Strike

_MEMO_SIZE, _CACHE_SIZE = 1 << 18, 1 << 13
Arms = int | tuple[Side, ...]  # a Robot's path, or one or two weapons
Groups = tuple[tuple[int, ...], ...]  # the sets of slots that an attack may hit
Listing = tuple[Choice, ...]
Row = defaultdict[object, Any]


def _row() -> Row:
    return defaultdict(_row)


class Memo:
    """What is remembered of paths: a tree of rows, with a branch for each next card's look."""

    def __init__(self) -> None:
        self.root, self.size = _row(), 0


def legal_attacks(s: State) -> Options:
    """Every attack that the active player can make."""
    book = s.book
    if book.far_reaching and _far_reaching_in_play(s):
        return _judge_all(s)
    options: Options = []
    for path, robots in book.fronts[s.deal.players][s.turn]:
        row, rabbits = book.memo.root, s.deal.rabbits
        for card in s.zones[PATH + path]:
            row = row[rabbits[card].look]
        for robot in robots:
            if s.charged[robot]:
                options += (row.get(robot) or learn(s, row, robot, path))[path]
        for sides in s.held[s.turn].arms:
            options += (row.get(sides) or learn(s, row, sides, path))[path]
    return options


def learn(s: State, row: Row, arms: Arms, path: int) -> Lazy[int, Listing]:
    """One Robot's or set of weapons' attacks on each path, should it look like this one."""
    book, mask, power = s.book, -1, 0
    if book.memo.size > _MEMO_SIZE:
        book.memo = Memo()
    if "strengths" not in row:
        row["strengths"] = _printed_strengths(s, path)
    if isinstance(arms, int):
        if "robot" not in row:
            row["robot"] = _mask(s, declare(s, _strike(arms, path)))
        mask, power = row["robot"], book.limits["robot_strength"]
    else:
        for side in arms:
            if side.kind not in row:
                row[side.kind] = _mask(s, declare(s, _strike((side,), path)))
            mask, power = mask & row[side.kind], power + side.number
    groups = _groups(row["strengths"], mask, power, _is_pair(arms))
    book.memo.size += 1 + len(groups)
    listings = row[arms] = _listings(arms, groups, book.cooperative)
    return listings


def _printed_strengths(s: State, path: int) -> tuple[int, ...]:
    return tuple([s.deal.rabbits[card].number for card in s.zones[PATH + path]])


def _judge_all(s: State) -> Options:
    book = s.book
    options: Options = []
    own = s.paths if book.cooperative else (s.turn,)
    ready: list[Arms] = [*(robot for robot in own if s.charged[robot]), *s.held[s.turn].arms]
    for path in s.paths if book.reaches_all or _may_reach_further(s) else own:
        for arms in ready if s.zones[PATH + path] else ():
            options += _judged(s, arms, path)
    return options


def _kinds_on_paths(s: State) -> list[Kind]:
    return [s.deal.rabbits[card].kind for path in s.zones[PATH:HAND] for card in path]


def _may_reach_further(s: State) -> bool:
    if "reach" not in s.book.used:
        return False
    return bool(passives.in_play(s, "reach")) or any("reach" in k.own for k in _kinds_on_paths(s))


def _far_reaching_in_play(s: State) -> bool:
    book, deal = s.book, s.deal
    mine = [deal.robots[s.turn % len(deal.robots)], *(w.kind for w in s.held[s.turn].sides)]
    if not book.far_reaching.isdisjoint(mine):
        return True
    if not book.meddling:
        return False
    cards = _kinds_on_paths(s) + [side.kind for held in s.held for side in held.sides]
    return not book.meddling.isdisjoint([*deal.robots, *book.house_rules, *cards])


def _is_pair(arms: Arms) -> bool:
    return not isinstance(arms, int) and len(arms) == 2


def _strike(arms: Arms, path: int, slots: tuple[int, ...] = ()) -> Strike:
    return (
        Strike(arms, (), path, slots) if isinstance(arms, int) else Strike(None, arms, path, slots)
    )


def _mask(s: State, attack: Attack) -> int:
    """A bit for each slot whose card may be hit."""
    cards = s.zones[attack.zone]
    return sum(1 << n for n, card in enumerate(cards) if not objection(s, attack, card))


def _judged(s: State, arms: Arms, path: int) -> Listing:
    cards, shared = s.zones[PATH + path], s.book.cooperative
    attack = declare(s, _strike(arms, path))
    if not s.book.reads_targets:
        if not (mask := _mask(s, attack)):
            return ()
        strengths = tuple(passives.strength(s, card, attack) for card in cards)
        groups = _groups(strengths, mask, force(s, attack), _is_pair(arms))
    else:
        every = _groups((0,) * len(cards), -1, 0, _is_pair(arms))
        groups = tuple(g for g in every if _is_legal(s, declare(s, _strike(arms, path, g))))
    return _listings(arms, groups, shared)[path]


def _is_legal(s: State, attack: Attack) -> bool:
    if any(objection(s, attack, card) for card in attack.targets):
        return False
    return sum(passives.strength(s, card, attack) for card in attack.targets) <= force(s, attack)


@lru_cache(maxsize=_CACHE_SIZE)
def _groups(strengths: tuple[int, ...], mask: int, power: int, only_one: bool) -> Groups:
    slots = [n for n, strength in enumerate(strengths) if mask >> n & 1 and strength <= power]
    sizes = range(1, 2 if only_one else len(slots) + 1)
    every = (group for size in sizes for group in combinations(slots, size))
    return tuple(group for group in every if sum(strengths[n] for n in group) <= power)


@lru_cache(maxsize=_CACHE_SIZE)
def _listings(arms: Arms, groups: Groups, name_robot: bool) -> Lazy[int, Listing]:
    """The attacks of one Robot, weapon or pair on these groups of slots, by path."""

    def on(path: int) -> Listing:
        named = name_robot and isinstance(arms, int) and arms != path
        return tuple(_option(arms, path, slots, named) for slots in groups)

    return Lazy(on)


@lru_cache(maxsize=4 * _CACHE_SIZE)
def _option(arms: Arms, path: int, slots: tuple[int, ...], named: bool) -> Choice:
    if isinstance(arms, int):
        words = ["super", *LETTERS[arms] * named]
    else:
        words = ["use", *(side.text for side in arms)]
    text = " ".join([*words, *(f"{LETTERS[path]}{slot + 1}" for slot in slots)])
    strike = _strike(arms, path, slots)
    return text, shortcuts.attack, strike, None, PATH + path, strike
