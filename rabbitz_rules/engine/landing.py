"""What each arrival and each elimination sets off, and in what order."""

from collections.abc import Sequence

from . import passives, triggers
from .kinds import BLANK
from .naming import number
from .state import (
    AREA,
    BURROW,
    DISCARD,
    HAND,
    LIFTED,
    NO_CUE,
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


def arrive(
    s: State, card: int, zone: int, why: str, ctx: Ctx | None, last: bool, asked: bool
) -> None:
    """Bring a card into a zone, unless abilities have yet to be `asked` and one turns it away.

    Then, in this order: its path overflows, it has entered, it was drawn.
    """
    book = s.book
    if zone in book.guarded and not asked:
        player = s.turn if book.cooperative else zone - AREA[zone]
        if "about_to_enter" in s.held[player].hears:
            return _hold_back(s, card, zone, why, ctx, last)
    place(s, card, zone, why, ctx, last)
    if not s.deal.rabbits[card].kind.lands_quietly:
        queue_cues(s, card, zone)
    if zone < HAND and len(s.zones[zone]) > book.shortest_path:
        overflow(s, zone)
    return None


def queue_cues(s: State, card: int, zone: int) -> None:
    drawn = s.came[card] == BURROW and AREA[zone] != HAND
    if drawn and "drawn" in s.deal.rabbits[card].kind.heard:
        s.stack.append((triggers.fire_card, Cue("drawn", s.turn, card, zone)))
    triggers.entered(s, (card,))


def _hold_back(s: State, card: int, zone: int, why: str, ctx: Ctx | None, last: bool) -> None:
    if lifted := s.at[card] != LIFTED:
        place(s, card, LIFTED, why, ctx, False)
    lift = s.log[-1] if lifted and s.logged else None
    s.stack.append((arrive_after_all, (lift, card, zone, why, ctx, last)))
    triggers.fire(s, Cue("about_to_enter", s.turn, card, zone))


def arrive_after_all(s: State, held: tuple[object, int, int, str, Ctx | None, bool]) -> None:
    lift, card, zone, why, ctx, last = held
    if s.at[card] != LIFTED:
        return
    # If nothing came of lifting the card, the record must not show that someone listened.
    unseen = s.log.pop() if s.log and s.log[-1] is lift else None
    index = len(s.log)
    arrive(s, card, zone, why, ctx, last, True)
    if unseen:
        s.log[index] = unseen[:3] + s.log[index][3:]


def overflow(s: State, zone: int) -> None:
    """Push the last card off a path that holds too many."""
    cards = s.zones[zone]
    if AREA[zone] == PATH and len(cards) > passives.limit(s, "path_length", zone - PATH):
        arrive(s, cards[-1], s.orchard(zone - PATH), "overflow", None, False, False)


def sweep(s: State, paths: Sequence[int], orchard: int) -> None:
    """All the cards on these paths enter an Orchard together, and only then does each act."""
    cards = [card for path in paths for card in reversed(s.zones[PATH + path])]
    if ORCHARD not in s.book.guarded:
        _enter_together(s, (cards, orchard, PATH))
        return
    for card in cards:
        place(s, card, LIFTED, "sweep", None, False)
    s.stack.append((_enter_together, (cards, orchard, LIFTED)))
    for card in reversed(cards):
        s.stack.append((triggers.fire, Cue("about_to_enter", s.turn, card, orchard)))


def _enter_together(s: State, swept: tuple[list[int], int, int]) -> None:
    cards, orchard, waiting_in = swept
    cards = [card for card in cards if AREA[s.at[card]] == waiting_in]
    for card in cards:
        place(s, card, orchard, "sweep", None, False)
    triggers.entered(s, cards)


def eliminate(
    s: State,
    cards: Sequence[int],
    agents: tuple[Agent, ...],
    attack: Attack | None,
    ctx: Ctx | None,
) -> None:
    """Take the victims into hand together, then resolve their abilities one at a time."""
    hand, cues = HAND + agents[0][2], []
    for card in cards:
        if "eliminated" in s.deal.rabbits[card].kind.heard and not s.final:
            cues.append(_elimination(s, card, agents, attack, ctx.cue if ctx else NO_CUE))
    for card in cards:
        lost = s.final or s.deal.weapons[card] is BLANK
        place(s, card, DISCARD if lost else hand, "eliminated", ctx, False)
    if cues:
        s.stack.append((resolve, cues))
    if s.book.watches_weapons:
        triggers.entered(s, cards)


def _elimination(
    s: State, card: int, agents: tuple[Agent, ...], attack: Attack | None, cause: Cue
) -> Cue:
    """A victim's cue, made while it still stands on its path."""
    zone = cause.zone if s.at[card] == LIFTED else s.at[card]
    chained = zone == cause.zone and card in cause.layout  # a chain of blasts keeps its layout
    layout = cause.layout if chained else s.zones[zone].copy()
    cue = Cue("eliminated", agents[0][2], card, zone, agents, attack, layout)
    if "activate" in s.book.used:
        cue.silenced = triggers.is_silenced(s, card, cue, cue.player)
    return cue


def resolve(s: State, cues: list[Cue]) -> None:
    if len(cues) == 1:
        triggers.fire_card(s, cues[0])
    else:
        _order(s, cues)


def _order(s: State, cues: list[Cue]) -> None:
    """Victims with no ability go first; the attacker orders the others."""
    sides = {cue.card: s.deal.rabbits[cue.card] for cue in cues}
    if quiet := [c for c in cues if c.silenced or c.word not in sides[c.card].kind.own]:
        _resolve_one(s, (cues, quiet[0].card))
        return
    unique = [card for card, side in sides.items() if side.kind.reads_layout]
    named = number([(side.text, card) for card, side in sides.items()], unique)
    options: Options = [(f"pick {t}", _resolve_one, (cues, c), c, None, None) for t, c in named]
    ask(s, Question(cues[0].player, "order"), options)


def _resolve_one(s: State, chosen: tuple[list[Cue], int]) -> None:
    cues, card = chosen
    s.stack.append((resolve, [cue for cue in cues if cue.card != card]))
    triggers.fire(s, next(cue for cue in cues if cue.card == card))
