"""What each arrival and each elimination sets off, and in what order."""

from collections.abc import Sequence
from typing import Any

from . import passives, triggers
from .kinds import BLANK
from .naming import number
from .state import (
    AREA,
    BURROW,
    DISCARD,
    HAND,
    LIFTED,
    ORCHARD,
    PATH,
    Agent,
    Attack,
    Ctx,
    Cue,
    Options,
    Question,
    State,
    ask,
    place,
)

Victim = tuple[int, int, Sequence[int]]  # a card, its path, and how that path stood


def arrive(s: State, card: int, zone: int, why: str, ctx: Ctx | None, last: bool = False) -> None:
    """Bring a card into a zone, unless an ability turns it away first."""
    if zone in s.book.guarded:
        player = s.turn if s.book.cooperative else zone - AREA[zone]
        if "about_to_enter" in s.held[player].hears:
            if lifted := s.at[card] != LIFTED:
                place(s, card, LIFTED, why, ctx, False)
            lift = s.log[-1] if lifted and s.logged else None
            s.stack.append((_land_after_all, (lift, card, zone, why, ctx, last)))
            triggers.fire(s, Cue("about_to_enter", s.turn, card, zone))
            return
    elif AREA[zone] == HAND and s.deal.weapons[card] is BLANK:
        zone = DISCARD
    land(s, card, zone, why, ctx, last)


def _land_after_all(s: State, lift: object, card: int, *where: Any) -> None:
    if s.at[card] != LIFTED:
        return
    # If nothing came of lifting the card, the record must not show that someone listened.
    unseen = s.log.pop() if s.log and s.log[-1] is lift else None
    index = len(s.log)
    land(s, card, *where)
    if unseen:
        s.log[index] = unseen[:3] + s.log[index][3:]


def land(s: State, card: int, zone: int, why: str, ctx: Ctx | None, last: bool) -> None:
    """Place a card. Then, in this order: its path overflows, it has entered, it was drawn."""
    place(s, card, zone, why, ctx, last)
    if cues := s.deal.rabbits[card].kind.landing_cues:
        if "drawn" in cues and s.came[card] == BURROW and AREA[zone] != HAND:
            s.stack.append((triggers.fire, (Cue("drawn", s.turn, card, zone),)))
        triggers.entered(s, (card,))
    if zone < HAND and len(s.zones[zone]) > s.book.shortest_path:
        overflow(s, zone)


def overflow(s: State, zone: int) -> None:
    """Push the last card off a path that holds too many."""
    cards = s.zones[zone]
    if AREA[zone] == PATH and len(cards) > passives.limit(s, "path_length", zone - PATH):
        arrive(s, cards[-1], s.orchard(zone - PATH), "overflow", None, False)


def sweep(s: State, paths: Sequence[int], orchard: int) -> None:
    """All the cards on these paths enter an Orchard together, and only then does each act."""
    cards = [card for path in paths for card in reversed(s.zones[PATH + path])]
    if ORCHARD not in s.book.guarded:
        _enter_together(s, cards, orchard, PATH)
        return
    for card in cards:
        place(s, card, LIFTED, "sweep", None)
    s.stack.append((_enter_together, (cards, orchard, LIFTED)))
    for card in reversed(cards):
        s.stack.append((triggers.fire, (Cue("about_to_enter", s.turn, card, orchard),)))


def _enter_together(s: State, cards: list[int], orchard: int, waiting_in: int) -> None:
    cards = [card for card in cards if AREA[s.at[card]] == waiting_in]
    for card in cards:
        place(s, card, orchard, "sweep", None)
    triggers.entered(s, cards)


def eliminate(
    s: State,
    victims: Sequence[Victim],
    agents: tuple[Agent, ...],
    attack: Attack | None,
    ctx: Ctx | None,
) -> None:
    """Take the victims into hand together, then resolve their abilities one at a time."""
    player, cues = agents[0][2], []
    for card, zone, layout in () if s.final else victims:
        if "eliminated" in s.deal.rabbits[card].kind.own or "eliminated" in s.book.watchers:
            cues.append(cue := Cue("eliminated", player, card, zone, agents, attack, layout))
            # A passive that covers a path must be asked while the card still stands on it.
            cue.silenced = "activate" in s.book.used and triggers.is_silenced(s, card, cue, player)
    for card, _, _ in victims:
        kept = not s.final and s.deal.weapons[card] is not BLANK
        place(s, card, HAND + player if kept else DISCARD, "eliminated", ctx, False)
    if cues:
        s.stack.append((triggers.fire, cues) if len(cues) == 1 else (_resolve, (cues,)))
    if HAND in s.book.watched or DISCARD in s.book.watched:
        triggers.entered(s, [card for card, _, _ in victims])


def _resolve(s: State, cues: list[Cue]) -> None:
    """Victims with no ability go first; the attacker orders the others."""
    if len(cues) == 1:
        triggers.fire(s, cues[0])
        return
    sides = {cue.card: s.deal.rabbits[cue.card] for cue in cues}
    if plain := [c for c in cues if c.silenced or c.word not in sides[c.card].kind.own]:
        _resolve_one(s, cues, plain[0].card)
        return
    unique = [card for card, side in sides.items() if side.kind.reads_layout]
    named = number([(side.text, card) for card, side in sides.items()], unique)
    options: Options = {
        f"pick {text}": ((_resolve_one, (cues, card)), card, None, None)
        for text, card in named.items()
    }
    ask(s, Question(cues[0].player, "order"), options)


def _resolve_one(s: State, cues: list[Cue], card: int) -> None:
    s.stack.append((_resolve, ([cue for cue in cues if cue.card != card],)))
    triggers.fire(s, next(cue for cue in cues if cue.card == card))
