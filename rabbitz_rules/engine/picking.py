"""Which cards a `move` or an `eliminate` acts on. Several are chosen one at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from ..rules.language import Pick, Transfer
from . import landing, passives, query
from .chance import below
from .naming import name_cards
from .state import (
    AREA,
    HAND,
    LETTERS,
    LIFTED,
    ORCHARD,
    PATH,
    Choice,
    Ctx,
    Question,
    State,
    Taken,
    ask,
    place,
)

_PLENTY = 10**6


class _Picking(NamedTuple):
    ctx: Ctx
    pick: Pick
    pool: tuple[Taken, ...]
    left: int  # how many more
    room: int  # how much more strength
    taken: tuple[Taken, ...] = ()


def can_pick(s: State, ctx: Ctx, pick: Pick) -> bool:
    if not _wanted(s, ctx, pick):
        return False
    cards = _candidates(s, ctx, pick)
    if pick.max_total_strength is None:
        return bool(cards)
    room = query.amount(s, ctx, pick.max_total_strength)
    return any(query.strength(s, ctx, card) <= room for card in cards)


def pick(s: State, ctx: Ctx, pick: Pick) -> None:
    cards, wanted = _candidates(s, ctx, pick), _wanted(s, ctx, pick)
    limited = pick.max_total_strength is not None
    if pick.from_ == "burrow":
        cards = cards[:wanted]
    pool = tuple([landing.note(s, ctx, card) for card in cards])
    if len(pool) <= wanted and not limited and pick.take != "any_number":
        _finish(s, ctx, pick, pool)
    else:
        room = query.amount(s, ctx, pick.max_total_strength or 0) if limited else _PLENTY
        _next(s, _Picking(ctx, pick, pool, wanted, room))


def _wanted(s: State, ctx: Ctx, pick: Pick) -> int:
    number = _PLENTY if isinstance(pick.take, str) else query.amount(s, ctx, pick.take)
    dealt = type(pick) is Transfer and pick.to == "each_path"
    return max(0, min(number, len(s.charged)) if dealt else number)


def _candidates(s: State, ctx: Ctx, pick: Pick) -> Sequence[int]:
    cards = query.cards(s, ctx, pick.from_, pick.where)
    if type(pick) is Transfer:
        if pick.from_ == "burrow":
            return cards if cards and landing.destinations(s, ctx, pick, s.at[s.top]) else ()
        cards = [c for c in cards if landing.destinations(s, ctx, pick, landing.leaving(s, ctx, c))]
        deed = "move"
    else:
        cards = [card for card in cards if AREA[landing.leaving(s, ctx, card)] == PATH]
        deed = "eliminate"
    if ctx.rule is s.book.phase_1 and deed == "move":
        return cards
    agent = ctx.agent
    return [card for card in cards if not passives.ban(s, deed, card, agent, ctx.cue.attack)]


def _next(s: State, p: _Picking) -> None:
    ctx, pick = p.ctx, p.pick
    pool = [t for t in p.pool if landing.leaving(s, ctx, t.card) == t.zone and t.strength <= p.room]
    if not pool or not p.left:
        _finish(s, ctx, pick, p.taken)
    elif not pick.pick:
        by_weapon = type(pick) is Transfer and pick.to.endswith(("discard", "hand"))
        named = name_cards(s, ctx, [t.card for t in pool], by_weapon=by_weapon)
        options = {f"pick {text}": Choice("pick", (_take, (p, c)), c) for text, c in named.items()}
        if pick.take == "any_number":
            options["decline"] = Choice("decline", (_finish, (ctx, pick, p.taken)))
        secret = s.deal.hide_reactions and len(s.zones[pool[0].zone]) > 1
        always = secret and pool[0].zone == HAND + ctx.chooser
        ask(s, Question(ctx.chooser, "pick", options, ctx, step=pick), always=always)
    elif pick.from_.startswith("rival"):
        options = {}
        for zone in sorted({t.zone for t in pool}):
            frame = (_draw, (p, [t for t in pool if t.zone == zone]))
            options[f"pick {LETTERS[s.owner(zone)]}"] = Choice("pick", frame, player=s.owner(zone))
        ask(s, Question(ctx.chooser, "player", options, ctx, step=pick))
    else:
        _draw(s, p, pool)


def _draw(s: State, p: _Picking, pool: list[Taken]) -> None:
    """Take the top card, which is the newest, or one by lot."""
    card = pool[-1 if AREA[pool[0].zone] in (HAND, ORCHARD) else 0].card
    if p.pick.pick == "random":
        s.seed, index = below(s.seed, len(pool))
        card = next((t.card for t in pool if t.card in s.fated[:1]), pool[index].card)
        s.fated = s.fated[1:]
        s.log.append(("lot", card))
    _take(s, p, card)


def _take(s: State, p: _Picking, card: int) -> None:
    taken = next(t for t in p.pool if t.card == card)
    pool = tuple(t for t in p.pool if t is not taken)
    p = _Picking(p.ctx, p.pick, pool, p.left - 1, p.room - taken.strength, (*p.taken, taken))
    if not p.left or not pool:
        _finish(s, p.ctx, p.pick, p.taken)
        return
    if s.at[card] != LIFTED:
        place(s, card, LIFTED, landing.reason(s, p.ctx), p.ctx)
    s.later(_next, p)


def _finish(s: State, ctx: Ctx, pick: Pick, taken: tuple[Taken, ...]) -> None:
    if type(pick) is Transfer:
        landing.send(s, ctx, pick, taken)
    elif taken:
        landing.eliminate(s, taken, (ctx.agent,), ctx.cue.attack, ctx)
