"""The legal attacks, as the judge in attacks.py finds them.

Each weapon is judged once against a whole path. That serves for its pairs and for every group of
targets, unless a passive has read which weapons or targets the attack has.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from . import attacks, modifiers
from .abilities import Agent, Attack, Context
from .attacks import DEEDS, Declaration
from .live import own_passives
from .stack import WORK_PER_STEP, spend
from .state import Option, State
from .zones import LETTERS, Zone

Needs = tuple[int | None, ...]  # for each slot, the strength that it takes; None if it is safe


@dataclass(eq=False, slots=True)
class Arm:
    """A Robot or one weapon."""

    agent: Agent
    robot: int | None
    names: tuple[str, ...]  # a weapon's one name
    cards: tuple[int, ...]  # and its one card
    is_spare: bool  # a second copy, which serves only in a pair with the first
    rulings: list[Context]
    # What was found for it alone on the present path, if that holds in a pair too.
    needs: Needs | None = None
    strength: int = 0


def legal_attacks(s: State, player: int, robots: Sequence[Zone], armed: bool) -> list[Option]:
    """Every attack that a player can make with these paths' Robots and, if `armed`, weapons."""
    arms = []
    for path in robots:
        agent = Agent(s.deal.robots[path.seat], path.seat, player)
        arms.append(Arm(agent, path.seat, (), (), False, modifiers.passives_about(s, DEEDS, agent)))
    armoury = attacks.armoury(s, player) if armed else {}
    for name, copies in armoury.items():
        for card in copies[: attacks.MAX_WEAPONS]:
            agent = Agent(s.weapons[card].definition, card, player)
            rulings = modifiers.passives_about(s, DEEDS, agent)
            arms.append(Arm(agent, None, (name,), (card,), card != copies[0], rulings))
    far: list[Arm] = []  # those whose reach a passive may change
    if "reach" in s.mode.own_topics:
        far = arms
    elif "reach" in s.mode.topics:
        far = [arm for arm in arms if any(ctx.ability.topic == "reach" for ctx in arm.rulings)]
    able: dict[Zone, list[Arm]] = {}
    for arm in arms:
        for path in s.seating.paths if arm in far else modifiers.usual_reach(s, arm.agent):
            able.setdefault(path, []).append(arm)
    options: list[Option] = []
    for path in s.seating.paths:
        if path in able and s.zones[path]:
            options += _on_path(s, path, able[path])
    return options


def _on_path(s: State, path: Zone, arms: list[Arm]) -> list[Option]:
    options: list[Option] = []
    own = own_passives(s, DEEDS, s.zones[path])
    for arm in arms:
        attack = Attack((arm.agent,), arm.cards, path)
        needs, arm.strength = _weigh(s, attack, (arm,), own), attacks.base_strength(s, attack)
        arm.needs = None if attack.weapons_read or attack.targets_read else needs
        if not arm.is_spare:
            options += _listed(s, attack, arm.robot, arm.names, needs, arm.strength)
    weapons = [arm for arm in arms if arm.robot is None]
    spend(s, len(weapons) ** 2)
    for first, second in combinations(weapons, 2):
        if first.is_spare or (second.is_spare and second.names != first.names):
            continue
        attack = Attack((first.agent, second.agent), first.cards + second.cards, path)
        if first.needs is None or second.needs is None:
            needs, strength = (
                _weigh(s, attack, (first, second), own),
                attacks.base_strength(s, attack),
            )
        else:
            needs, strength = _for_both(first.needs, second.needs), first.strength + second.strength
        options += _listed(s, attack, None, first.names + second.names, needs, strength)
    return options


def _weigh(s: State, attack: Attack, arms: Sequence[Arm], own: list[Context]) -> Needs:
    cards = s.zones[attack.path]
    needs: list[int | None] = [*modifiers.strengths(s, cards, attack)]
    for arm in arms:
        passives = arm.rulings + modifiers.binding_on(s, own, arm.agent) if own else arm.rulings
        for card in attacks.objections(s, attack, cards, arm.agent, passives):
            needs[cards.index(card)] = None
    return tuple(needs)


@lru_cache(maxsize=1 << 12)
def _for_both(first: Needs, second: Needs) -> Needs:
    return tuple(None if other is None else need for need, other in zip(first, second, strict=True))


def _listed(
    s: State, attack: Attack, robot: int | None, names: tuple[str, ...], needs: Needs, strength: int
) -> Sequence[Option]:
    force, path = modifiers.attack_strength(s, attack, strength), attack.path
    if not attack.targets_read:
        found = _options(attack.player, robot, names, path, s.seating.shared, needs, force)
        spend(s, 1 + len(found))
        return found
    every = _options(attack.player, robot, names, path, s.seating.shared, (0,) * len(needs), 0)
    return [option for option in every if _is_legal(s, option)]


def _is_legal(s: State, option: Option) -> bool:
    assert isinstance(option.uses, Declaration)
    spend(s, WORK_PER_STEP)
    attack = attacks.declare(s, option.uses)
    unopposed = not any(attacks.objection(s, attack, card) for card in attack.targets)
    return unopposed and attacks.target_strength(s, attack) <= attacks.total_strength(s, attack)


@lru_cache(maxsize=1 << 14)
def _options(
    player: int,
    robot: int | None,
    weapons: tuple[str, ...],
    path: Zone,
    shared: bool,
    needs: Needs,
    force: int,
) -> tuple[Option, ...]:
    """The moves that hit each group of slots which an attack of this force can cover."""
    open_slots = {n: need for n, need in enumerate(needs) if need is not None and need <= force}
    words = ["use", *weapons] if robot is None else ["super"]
    if shared and robot is not None and robot != path.seat:
        words.append(LETTERS[robot])
    found = []
    for size in range(1, 1 + (attacks.most_targets(weapons) or len(open_slots))):
        for slots in combinations(open_slots, size):
            if sum(open_slots[slot] for slot in slots) <= force:
                text = " ".join([*words, *(f"{path.letter}{slot + 1}" for slot in slots)])
                declared = Declaration(player, robot, weapons, path, slots)
                found.append(Option(text, attacks.carry_out, (declared,), None, path, declared))
    return tuple(found)
