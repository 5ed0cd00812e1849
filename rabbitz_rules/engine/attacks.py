"""Declaring, judging and carrying out one attack."""

from typing import NamedTuple

from . import landing, passives, triggers
from .kinds import Side
from .state import DISCARD, HAND, PATH, Agent, Attack, Ctx, Cue, State, Strike, flip, place


class Objection(NamedTuple):
    """Why a card cannot be hit: out of `reach`, or a passive forbids `hit` or `eliminate`."""

    deed: str
    agent: Agent
    passive: Ctx | None = None


def declare(s: State, strike: Strike) -> Attack:
    """The attack with its actual cards."""
    player, zone, targets = s.turn, PATH + strike.path, []
    for slot in strike.slots:
        targets.append(s.zones[zone][slot])
    if strike.robot is not None:
        agent = s.deal.robots[strike.robot], strike.robot, player
        return Attack(player, (agent,), (), zone, targets)
    agents: tuple[Agent, ...] = ()
    weapons: tuple[int, ...] = ()
    for side in strike.weapons:
        card = _best_copy(s, side, weapons)
        agents += ((side.kind, card, player),)
        weapons += (card,)
    return Attack(player, agents, weapons, zone, targets)


def _best_copy(s: State, side: Side, taken: tuple[int, ...]) -> int:
    """Of like weapons, the strongest, then the oldest."""
    copies = [c for c in s.zones[HAND + s.turn] if s.deal.weapons[c] is side and c not in taken]
    if len(copies) > 1 and "power" in s.book.used:
        return max(copies, key=lambda card: passives.power(s, card, None))
    return copies[0]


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


def carry_out(s: State, strike: Strike) -> None:
    attack = declare(s, strike)
    if s.logged:
        s.log.append(("attacked", attack))
    if "after_attack" in s.book.watchers:
        layout = s.zones[attack.zone].copy()
        cue = Cue("after_attack", s.turn, -1, attack.zone, attack.agents, attack, layout)
        s.stack.append((triggers.fire, cue))
    if strike.robot is None:
        for card in attack.weapons:
            place(s, card, DISCARD, "spent", None, False)
    else:
        flip(s, strike.robot, False, None)
    landing.eliminate(s, attack.targets, attack.agents, attack, None)
    if s.book.watches_weapons:
        triggers.entered(s, attack.weapons)
