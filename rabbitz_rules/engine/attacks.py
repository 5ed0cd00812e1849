"""One judge of attacks, for listing them and for refusing them, and how an attack is made."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from . import log, marks, modifiers
from .abilities import NO_CARD, Agent, Attack, Context, Happening, Holder
from .burrow import reveal
from .happenings import announce, entered, propose
from .listeners import is_heard, is_open
from .live import own_passives
from .movement import take_victims, threaten
from .placing import flip, place
from .state import State
from .zones import DISCARD, HANDS, Zone

MAX_WEAPONS = 2
USES = "use"  # the counter that a weapon gets for each attack that it outlasts
DEEDS = ("reach", "eliminate", "hit")  # an attack does all three to each target


@dataclass(frozen=True, slots=True)
class Declaration:
    """An attack as a move names it."""

    player: int
    robot: int | None  # its path
    weapons: tuple[str, ...]  # their names in the `armoury`
    path: Zone
    slots: tuple[int, ...]


class Objection(NamedTuple):
    """Why a card cannot be hit: an agent cannot do a deed to it, by a passive or by the mode."""

    deed: str
    agent: Agent
    passive: Context | None


def own_robots(s: State, player: int) -> Sequence[Zone]:
    """The paths whose Robots a player may use."""
    path = s.seating.path[player]
    return (path,) if path else s.seating.paths


def armoury(s: State, player: int) -> dict[str, list[int]]:
    """A player's weapons by name, weaker first. Of like copies the strongest is used first."""
    weapons, found = s.weapons, dict[str, list[int]]()
    held = [
        (weapons[c].number, weapons[c].definition.id, n, c)
        for n, c in enumerate(s.zones[HANDS[player]])
    ]
    for number, _, _, card in sorted(held):
        name = text = weapons[card].text
        if name not in found:
            found |= {name: [card]} if number else {}
            continue
        for copy in count(2):
            if name not in found or marks.likeness(s, found[name][0]) == marks.likeness(s, card):
                break
            name = f"{text}#{copy}"
        found.setdefault(name, []).append(card)
        if "power" in s.mode.topics:
            found[name].sort(key=lambda card: -modifiers.power(s, card))
    return found


def most_targets(weapons: Sequence[object]) -> int | None:
    """Two weapons add up against one card only."""
    return 1 if len(weapons) > 1 else None


def agents_of(
    s: State, player: int, robot: int | None, weapons: Sequence[int]
) -> tuple[Agent, ...]:
    if robot is not None:
        return (Agent(s.deal.robots[robot], robot, player),)
    return tuple([Agent(s.weapons[card].definition, card, player) for card in weapons])


def declare(s: State, declared: Declaration) -> Attack:
    """The attack with its actual cards."""
    held = armoury(s, declared.player) if declared.weapons else {}
    weapons = tuple([held[name].pop(0) for name in declared.weapons])
    targets = tuple([s.zones[declared.path][slot] for slot in declared.slots])
    return Attack(
        agents_of(s, declared.player, declared.robot, weapons), weapons, declared.path, targets
    )


def objection(s: State, attack: Attack, card: int) -> Objection | None:
    """Why an attack cannot hit a card. Each weapon of a pair must be allowed."""
    own = own_passives(s, DEEDS, (card,))
    for agent in attack.agents:
        passives = modifiers.passives_about(s, DEEDS, agent) + modifiers.binding_on(s, own, agent)
        if found := objections(s, attack, (card,), agent, passives):
            return found[card]
    return None


def objections(
    s: State, attack: Attack, cards: Sequence[int], agent: Agent, passives: Sequence[Context]
) -> dict[int, Objection]:
    """The first objection to each of the cards, given the passives that bind one agent."""
    verdicts = modifiers.deciding_passives(s, passives, cards, attack) if passives else {}
    found = {}
    if verdicts:
        for deed in reversed(DEEDS):
            for (card, ruled), passive in verdicts.items():
                if ruled == deed and not passive.ability.allows:
                    found[card] = Objection(deed, agent, passive)
    if attack.path not in modifiers.usual_reach(s, agent):
        for card in cards:
            if (card, "reach") not in verdicts:
                found[card] = Objection("reach", agent, None)
    return found


def base_strength(s: State, attack: Attack) -> int:
    """What an attack's Robot or weapons come to."""
    total = 0
    for agent in attack.agents:
        if agent.definition.family == "robots":
            total += modifiers.limit(s, "robot_strength", agent.holder, attack)
        else:
            total += modifiers.power(s, agent.holder, attack)
    return total


def total_strength(s: State, attack: Attack) -> int:
    """How much strength an attack can cover."""
    return modifiers.attack_strength(s, attack, base_strength(s, attack))


def target_strength(s: State, attack: Attack) -> int:
    """How much strength its targets have."""
    return sum(modifiers.strength(s, card, attack) for card in attack.targets)


def carry_out(s: State, declared: Declaration) -> None:
    """Declare an attack and pay for it. Unless it is cancelled, it then eliminates its targets."""
    attack, player, path = declare(s, declared), declared.player, declared.path
    weapons, targets = attack.weapons, attack.targets
    attack.strengths = {card: modifiers.strength(s, card, attack) for card in targets}
    s.log.append(log.Attacked(player, declared.robot, weapons, path, targets))
    proposal = Happening(
        "about_to_attack", player, player, NO_CARD, path, None, attack.agents, attack
    )
    proposal.layout = s.zones[path]
    if weapons:
        s.in_use += weapons
        s.then(_end, weapons)
    spent = [card for card in weapons if not _outlasts(s, card)]
    for card in spent:
        place(s, card, DISCARD, "spent")
    if declared.robot is not None and s.charged[declared.robot]:
        flip(s, declared.robot, False, None)
    propose(s, (proposal,), _hit, proposal, attack)
    entered(s, spent, player)


def _outlasts(s: State, card: int) -> bool:
    """A weapon that has uses left is shown and marked, and stays in the hand."""
    if "uses" not in s.mode.topics:
        return False
    holder = Holder("card", card)
    used = s.counters.get(holder, {}).get(USES, 0) + 1
    if used >= modifiers.uses(s, card):
        return False
    reveal(s, (card,), None)
    marks.mark(s, holder, USES, used, s.mode.phase_1)
    return True


def _hit(s: State, proposal: Happening, attack: Attack) -> None:
    if proposal in s.cancelled:
        return
    targets = [card for card in attack.targets if s.at[card] is attack.path]
    threats = threaten(s, targets, attack.agents, proposal, attack)
    if is_heard(s, "after_attack"):
        me, path = attack.player, attack.path
        done = Happening("after_attack", me, me, NO_CARD, path, None, attack.agents, attack)
        done.layout, done.left_with = proposal.layout, marks.carried_by(s, attack.targets)
        if s.mode.names_victims:
            propose(s, threats, _name_victims, done, threats)
            return
        s.then(announce, done)
    propose(s, threats, take_victims, threats, None)


def _name_victims(s: State, h: Happening, threats: list[Happening]) -> None:
    """Only now is it known who is spared. Other states share `h`, so a copy of it is told."""
    done = Happening(h.topic, h.player, h.actor, h.card, h.zone, None, h.agents, h.attack)
    done.layout, done.left_with = h.layout, h.left_with
    done.victims = tuple([threat.card for threat in threats if is_open(s, threat)])
    s.then(announce, done)
    take_victims(s, threats, None)


def _end(s: State, weapons: tuple[int, ...]) -> None:
    """Spent weapons have kept their counters and grants until now."""
    for card in weapons:
        if (s.counters or s.granted) and card in s.in_use and s.at[card] is DISCARD:
            marks.leave(s, card)
            marks.land(s, card, keeps=False)
    s.in_use = tuple([card for card in s.in_use if card not in weapons])
