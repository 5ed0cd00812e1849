"""Where moved and eliminated cards go, and what each arrival sets off."""

from collections.abc import Sequence

from ..rules.language import Transfer
from . import passives, query, triggers
from .book import BLANK
from .naming import name_cards, number
from .state import (
    AREA,
    BURROW,
    DISCARD,
    HAND,
    LETTERS,
    LIFTED,
    ORCHARD,
    PATH,
    Agent,
    Attack,
    Choice,
    Ctx,
    Cue,
    Question,
    State,
    Taken,
    ask,
    place,
)


def leaving(s: State, ctx: Ctx, card: int) -> int:
    """The zone that a card would leave. A card about to enter one counts as leaving it."""
    return ctx.cue.zone if _is_entering(s, ctx, card) else s.at[card]


def _is_entering(s: State, ctx: Ctx, card: int) -> bool:
    return card == ctx.cue.card and ctx.cue.word == "about_to_enter" and s.at[card] == LIFTED


def note(s: State, ctx: Ctx, card: int) -> Taken:
    zone = leaving(s, ctx, card)
    if zone == BURROW:
        return Taken(card, zone)
    # A chain of blasts keeps the layout that it began with.
    kept = card in ctx.cue.layout and zone == ctx.cue.zone
    layout = ctx.cue.layout if kept else s.zones[zone] if AREA[zone] == PATH else ()
    return Taken(card, zone, layout, query.strength(s, ctx, card))


def reason(s: State, ctx: Ctx) -> str:
    return "phase_1" if ctx.rule is s.book.phase_1 else "ability"


def destinations(s: State, ctx: Ctx, move: Transfer, origin: int) -> Sequence[int]:
    if not move.to.startswith("rival"):
        return query.zones(s, ctx, move.to)
    if s.book.cooperative and move.to == "rival_path":
        return (DISCARD,)
    return sorted([zone for zone in query.zones(s, ctx, move.to) if zone != origin])


def send(s: State, ctx: Ctx, move: Transfer, taken: tuple[Taken, ...]) -> None:
    """Lift the cards, then land them one at a time, each with all that it sets off."""
    if len(taken) == 1 and len(zones := destinations(s, ctx, move, taken[0].zone)) == 1:
        _deliver(s, ctx, move, taken[0], zones[0])
        return
    for one in taken:
        if s.at[one.card] != LIFTED:
            place(s, one.card, LIFTED, reason(s, ctx), ctx)
    s.later(_send_next, ctx, move, taken, ())


def _send_next(
    s: State, ctx: Ctx, move: Transfer, waiting: tuple[Taken, ...], filled: tuple[int, ...]
) -> None:
    waiting = tuple(one for one in waiting if s.at[one.card] == LIFTED)
    if not waiting:
        return
    first = destinations(s, ctx, move, waiting[0].zone)
    if move.to == "each_path" and not s.book.cooperative:
        zone = PATH + (ctx.me + len(filled)) % s.deal.players
        _send_one(s, ctx, move, waiting, filled, waiting[0], zone)
    elif len(first) == 1 and AREA[first[0]] != PATH:
        _send_one(s, ctx, move, waiting, filled, waiting[0], first[0])
    else:
        options = {}
        by_card = {one.card: one for one in waiting}
        for text, card in name_cards(s, ctx, by_card).items():
            for zone in destinations(s, ctx, move, by_card[card].zone):
                if move.to != "each_path" or zone not in filled:
                    frame = (_send_one, (ctx, move, waiting, filled, by_card[card], zone))
                    seat = zone - AREA[zone]
                    path, player = (seat, None) if AREA[zone] == PATH else (None, seat)
                    options[f"send {text} {LETTERS[seat]}"] = Choice(
                        "send", frame, card, path, player
                    )
        ask(s, Question(ctx.chooser, "send", options, ctx, step=move))


def _send_one(
    s: State,
    ctx: Ctx,
    move: Transfer,
    waiting: tuple[Taken, ...],
    filled: tuple[int, ...],
    one: Taken,
    zone: int,
) -> None:
    if len(waiting) > 1:
        s.later(_send_next, ctx, move, tuple(w for w in waiting if w is not one), (*filled, zone))
    _deliver(s, ctx, move, one, zone)


def _deliver(s: State, ctx: Ctx, move: Transfer, one: Taken, zone: int) -> None:
    card, last = one.card, bool(move.put)
    if zone != one.zone:
        arrive(s, card, zone, reason(s, ctx), ctx, last)
    elif _is_entering(s, ctx, card):
        _land(s, card, zone, reason(s, ctx), ctx, last)
    else:  # a move inside one zone is not an entry
        place(s, card, zone, reason(s, ctx), ctx, last)
        _overflow(s, zone)


def arrive(
    s: State, card: int, zone: int, why: str, ctx: Ctx | None = None, last: bool = False
) -> None:
    """Bring a card into a zone, unless an ability turns it away first."""
    area = AREA[zone]
    if (area == PATH and s.book.guards_paths) or (area == ORCHARD and s.book.guards_orchards):
        if s.at[card] != LIFTED:
            place(s, card, LIFTED, why, ctx)
        s.later(_land_if_lifted, card, zone, why, ctx, last)
        triggers.fire(s, Cue("about_to_enter", s.turn, card, zone))
    elif area == HAND and s.deal.weapons[card] is BLANK:
        _land(s, card, DISCARD, why, ctx, last)
    else:
        _land(s, card, zone, why, ctx, last)


def _land_if_lifted(s: State, card: int, zone: int, why: str, ctx: Ctx | None, last: bool) -> None:
    if s.at[card] == LIFTED:
        _land(s, card, zone, why, ctx, last)


def _land(s: State, card: int, zone: int, why: str, ctx: Ctx | None, last: bool) -> None:
    """Place a card. Then, in this order: its path overflows, it has entered, it was drawn."""
    place(s, card, zone, why, ctx, last)
    drawn = s.came[card] == BURROW and AREA[zone] != HAND
    if drawn and ("drawn" in s.book.watchers or "drawn" in s.deal.rabbits[card].kind.rules):
        s.later(triggers.fire, Cue("drawn", s.turn, card, zone))
    triggers.entered(s, card)
    _overflow(s, zone)


def _overflow(s: State, zone: int) -> bool:
    cards = s.zones[zone]
    if AREA[zone] != PATH or len(cards) <= passives.limit(s, "path_length", zone - PATH):
        return False
    arrive(s, cards[-1], s.orchard(zone - PATH), "overflow")
    return True


def overflow_any(s: State) -> bool:
    """Push one card off a path that has shrunk, if there is one."""
    return any(_overflow(s, PATH + path) for path in s.paths)


def sweep(s: State, paths: Sequence[int], orchard: int) -> None:
    """All the cards on these paths enter an Orchard together, and only then does each act."""
    cards = [card for path in paths for card in reversed(s.zones[PATH + path])]
    if not s.book.guards_orchards:
        _enter_together(s, cards, orchard, PATH)
        return
    for card in cards:
        place(s, card, LIFTED, "sweep")
    s.later(_enter_together, cards, orchard, LIFTED)
    for card in reversed(cards):
        s.later(triggers.fire, Cue("about_to_enter", s.turn, card, orchard))


def _enter_together(s: State, cards: list[int], orchard: int, waiting_in: int) -> None:
    cards = [card for card in cards if AREA[s.at[card]] == waiting_in]
    for card in cards:
        place(s, card, orchard, "sweep")
    for card in reversed(cards):
        triggers.entered(s, card)


def eliminate(
    s: State,
    victims: Sequence[Taken],
    agents: tuple[Agent, ...],
    attack: Attack | None,
    ctx: Ctx | None = None,
) -> None:
    """Take the victims into hand together, then resolve their abilities one at a time."""
    player, cues = agents[0].player, []
    watched = "eliminated" in s.book.watchers
    for card, zone, layout, _ in victims:
        if not s.final and (watched or "eliminated" in s.deal.rabbits[card].kind.rules):
            cue = Cue("eliminated", player, card, zone, agents, attack, layout)
            # A passive that covers a path is asked while the card still stands on it.
            cues.append(cue._replace(silenced=triggers.silenced(s, card, cue, player) is not None))
    for victim in victims:
        kept = not s.final and s.deal.weapons[victim.card] is not BLANK
        place(s, victim.card, HAND + player if kept else DISCARD, "eliminated", ctx)
    if cues:
        s.later(_resolve, tuple(cues))
    for victim in reversed(victims):
        triggers.entered(s, victim.card)


def _resolve(s: State, cues: tuple[Cue, ...]) -> None:
    """Victims with no ability go first; the attacker orders the others."""
    plain = [c for c in cues if c.silenced or not triggers.own_rules(s, c.word, c.card)]
    if plain or len(cues) == 1:
        _resolve_one(s, cues, (plain or cues)[0].card)
        return
    sides = [(s.deal.rabbits[cue.card], cue.card) for cue in cues]
    named = number([(side.text, card, side.kind.reads_layout) for side, card in sides])
    options = {f"pick {t}": Choice("pick", (_resolve_one, (cues, c)), c) for t, c in named.items()}
    ask(s, Question(cues[0].player, "order", options))


def _resolve_one(s: State, cues: tuple[Cue, ...], card: int) -> None:
    if len(cues) > 1:
        s.later(_resolve, tuple(cue for cue in cues if cue.card != card))
    triggers.fire(s, next(cue for cue in cues if cue.card == card))
