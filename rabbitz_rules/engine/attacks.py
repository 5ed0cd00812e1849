"""One judge of attacks, for listing them and for refusing them, and how an attack is made."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from . import log, marks, modifiers
from .abilities import Agent, Attack, Context, Happening
from .happenings import announce, entered, propose
from .listeners import is_heard
from .live import own_passives
from .movement import eliminate
from .placing import flip, place
from .stack import WORK_PER_STEP, spend
from .state import Option, State
from .zones import DISCARD, HANDS, LETTERS, Zone

MAX_WEAPONS = 2
DEEDS = ("reach", "eliminate", "hit")  # an attack does all three to each target
Needs = tuple[
    int | None, ...
]  # for each slot, the strength that it takes; None if it cannot be hit


@dataclass(frozen=True, slots=True)
class Strike:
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
    held = [card for card in s.zones[HANDS[player]] if s.weapons[card].number]
    held.sort(key=lambda card: (s.weapons[card].number, s.weapons[card].definition.id))
    found: dict[str, list[int]] = {}
    for card in held:
        name = text = s.weapons[card].text
        copy = 1
        while name in found and marks.likeness(s, found[name][0]) != marks.likeness(s, card):
            copy += 1
            name = f"{text}#{copy}"
        copies = found.setdefault(name, [])
        copies.append(card)
        if len(copies) > 1 and "power" in s.mode.topics:
            copies.sort(key=lambda card: -modifiers.power(s, card))
    return found


def most_targets(weapons: Sequence[object]) -> int | None:
    """Two weapons add up against one card only."""
    return 1 if len(weapons) > 1 else None


def _agents(s: State, player: int, robot: int | None, weapons: Sequence[int]) -> tuple[Agent, ...]:
    if robot is not None:
        return (Agent(s.deal.robots[robot], robot, player),)
    return tuple([Agent(s.weapons[card].definition, card, player) for card in weapons])


def declare(s: State, strike: Strike) -> Attack:
    """The attack with its actual cards."""
    held = armoury(s, strike.player) if strike.weapons else {}
    weapons = tuple([held[name].pop(0) for name in strike.weapons])
    targets = tuple([s.zones[strike.path][slot] for slot in strike.slots])
    return Attack(_agents(s, strike.player, strike.robot, weapons), weapons, strike.path, targets)


def objection(s: State, attack: Attack, card: int) -> Objection | None:
    """Why an attack cannot hit a card. Each weapon of a pair must be allowed."""
    own = own_passives(s, DEEDS, card)
    for agent in attack.agents:
        if found := _objection(s, attack, card, agent, modifiers.rulings(s, DEEDS, agent), own):
            return found
    return None


def _objection(
    s: State, attack: Attack, card: int, agent: Agent, rulings: list[Context], own: list[Context]
) -> Objection | None:
    if own:
        rulings = rulings + modifiers.binding(s, own, agent)
    verdicts = modifiers.verdicts(s, rulings, card, attack) if rulings else {}
    if "reach" not in verdicts and not modifiers.usual_reach(s, agent, attack.path):
        return Objection("reach", agent, None)
    for deed in DEEDS if verdicts else ():
        if deed in verdicts and not verdicts[deed].ability.allows:
            return Objection(deed, agent, verdicts[deed])
    return None


def _arms(s: State, attack: Attack) -> int:
    """What an attack's Robot or weapons come to."""
    total = 0
    for agent in attack.agents:
        if agent.definition.family == "robots":
            total += modifiers.limit(s, "robot_strength", agent.holder, attack)
        else:
            total += modifiers.power(s, agent.holder, attack)
    return total


def force(s: State, attack: Attack) -> int:
    """How much strength an attack can cover."""
    return modifiers.attack_strength(s, attack, _arms(s, attack))


def need(s: State, attack: Attack) -> int:
    """How much strength its targets have."""
    return sum(modifiers.strength(s, card, attack) for card in attack.targets)


def _is_legal(s: State, attack: Attack) -> bool:
    spend(s, WORK_PER_STEP)
    unopposed = not any(objection(s, attack, card) for card in attack.targets)
    return unopposed and need(s, attack) <= force(s, attack)


def legal_attacks(s: State, player: int, robots: Sequence[Zone], armed: bool) -> list[Option]:
    """Every attack that a player can make with these paths' Robots and, if `armed`, with weapons."""
    held = armoury(s, player) if armed else {}
    each = [(name, card) for name, copies in held.items() for card in copies[:MAX_WEAPONS]]
    spend(s, len(each) ** 2 // 4)
    arms: list[tuple[int | None, tuple[str, ...], tuple[int, ...]]]
    arms = [(path.seat, (), ()) for path in robots]
    arms += [(None, (name,), (copies[0],)) for name, copies in held.items()]
    pairs: dict[tuple[str, str], tuple[int, int]] = {}
    for (first, one), (second, other) in combinations(each, 2):
        pairs.setdefault((first, second), (one, other))
    arms += [(None, names, cards) for names, cards in pairs.items()]
    agents = {a.holder: a for a in _agents(s, player, None, [card for _, card in each])}
    options: list[Option] = []
    judge = _Judge(s)
    for path in s.seating.paths:
        if s.zones[path] and judge.turn_to(path):
            for robot, names, cards in arms:
                wielded = tuple([agents[card] for card in cards]) or _agents(s, player, robot, ())
                options += judge.attacks(Attack(wielded, cards, path), robot, names, cards)
    return options


class _Judge:
    """Lists attacks path by path. What it has found for a weapon alone serves for its pairs."""

    def __init__(self, s: State) -> None:
        self.s = s
        self.rulings: dict[Agent, list[Context]] = {}

    def turn_to(self, path: Zone) -> bool:
        self.cards = self.s.zones[path]
        self.own = [own_passives(self.s, DEEDS, card) for card in self.cards]
        self.alone: dict[Agent, tuple[Needs, int]] = {}
        return True

    def _weigh(self, attack: Attack) -> tuple[Needs, int]:
        s = self.s
        needs: list[int | None] = []
        for card, own in zip(self.cards, self.own, strict=True):
            for agent in attack.agents:
                if agent not in self.rulings:
                    self.rulings[agent] = modifiers.rulings(s, DEEDS, agent)
                if _objection(s, attack, card, agent, self.rulings[agent], own):
                    needs.append(None)
                    break
            else:
                needs.append(modifiers.strength(s, card, attack))
        return tuple(needs), _arms(s, attack)

    def attacks(
        self, attack: Attack, robot: int | None, names: tuple[str, ...], weapons: tuple[int, ...]
    ) -> Sequence[Option]:
        s, agents = self.s, attack.agents
        if len(agents) > 1 and agents[0] in self.alone and agents[1] in self.alone:
            (first, one), (second, other) = self.alone[agents[0]], self.alone[agents[1]]
            needs = tuple([None if b is None else a for a, b in zip(first, second, strict=True)])
            arms = one + other
        else:
            needs, arms = self._weigh(attack)
            if len(agents) == 1 and not (attack.weapons_read or attack.targets_read):
                self.alone[agents[0]] = needs, arms
        reach = modifiers.attack_strength(s, attack, arms)
        strike = attack.player, robot, names, attack.path, s.seating.shared
        if not attack.targets_read:
            found = _options(*strike, needs, reach)
            spend(s, len(self.cards) + len(found))
            return found
        return [
            option
            for option in _options(*strike, (0,) * len(needs), 0)
            if isinstance(option.uses, Strike)
            and _is_legal(
                s,
                Attack(
                    agents, weapons, attack.path, tuple(self.cards[n] for n in option.uses.slots)
                ),
            )
        ]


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
    for size in range(1, 1 + (most_targets(weapons) or len(open_slots))):
        for slots in combinations(open_slots, size):
            if sum(open_slots[slot] for slot in slots) <= force:
                text = " ".join([*words, *(f"{path.letter}{slot + 1}" for slot in slots)])
                strike = Strike(player, robot, weapons, path, slots)
                found.append(Option(text, carry_out, (strike,), None, path, strike))
    return tuple(found)


def carry_out(s: State, strike: Strike) -> None:
    """Declare an attack and pay for it. Unless it is cancelled, it then eliminates its targets."""
    attack, player, path = declare(s, strike), strike.player, strike.path
    weapons, targets = attack.weapons, attack.targets
    attack.strengths = {card: modifiers.strength(s, card, attack) for card in targets}
    s.log.append(log.Attacked(player, strike.robot, weapons, path, targets))
    proposal = Happening(
        "about_to_attack",
        player,
        player,
        zone=path,
        agents=attack.agents,
        attack=attack,
        layout=s.zones[path],
    )
    if weapons:
        s.keeping += weapons
        s.then(_end, weapons)
    for card in weapons:
        place(s, card, DISCARD, "spent")
    if strike.robot is not None and s.charged[strike.robot]:
        flip(s, strike.robot, False, None)
    propose(s, (proposal,), _hit, proposal, attack)
    entered(s, weapons, player)


def _hit(s: State, proposal: Happening, attack: Attack) -> None:
    if proposal in s.cancelled:
        return
    if is_heard(s, "after_attack"):
        me, path, layout = attack.player, attack.path, proposal.layout
        s.then(
            announce,
            Happening(
                "after_attack",
                me,
                me,
                zone=path,
                agents=attack.agents,
                attack=attack,
                layout=layout,
            ),
        )
    targets = [card for card in attack.targets if s.at[card] is attack.path]
    eliminate(s, targets, attack.agents, proposal, attack, None)


def _end(s: State, weapons: tuple[int, ...]) -> None:
    """Spent weapons have kept their counters and grants until now."""
    s.keeping = s.keeping[: -len(weapons)]
    for card in weapons if s.counters or s.grants else ():
        if s.at[card].kind != "hand":
            marks.strip(s, card)
