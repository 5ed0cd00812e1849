"""Picking cards for a verb. Several cards are chosen one at a time."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from ..rules.language import Pick
from . import landing, passives, query
from .chance import below
from .naming import name_cards
from .state import (
    AREA,
    HAND,
    LIFTED,
    ORCHARD,
    PATH,
    SEAT,
    Ctx,
    Options,
    Question,
    State,
    ask,
    place,
)

_PLENTY = 10**6
Cards = dict[int, int]  # cards, each with the zone that it leaves


@dataclass(slots=True)
class _Progress:
    """How far a choice of cards has come."""

    ctx: Ctx
    pool: Cards
    taken: Cards
    left: int  # how many more
    strengths: dict[int, int]  # empty unless they are limited
    room: int  # how much more strength


def is_entering(s: State, ctx: Ctx, card: int) -> bool:
    return s.at[card] == LIFTED and card == ctx.cue.card and ctx.cue.word == "about_to_enter"


def _leaving(s: State, ctx: Ctx, card: int) -> int:
    """The zone that a card would leave. A card about to enter one counts as leaving it."""
    return ctx.cue.zone if is_entering(s, ctx, card) else s.at[card]


def _still_open(s: State, p: _Progress) -> Cards:
    pool = {card: zone for card, zone in p.pool.items() if _leaving(s, p.ctx, card) == zone}
    return {card: zone for card, zone in pool.items() if p.strengths.get(card, 0) <= p.room}


class Picker(ABC):
    __slots__ = (
        "by_weapon", "cap", "cards", "deed", "from_rival", "how", "number", "optional", "pick",
        "sure_from", "take",
    )  # fmt: skip

    def __init__(self, pick: Pick, deed: str) -> None:
        self.pick, self.deed, self.how = pick, deed, pick.pick
        self.cards, self.from_rival = query.cards(pick.from_, pick.where), "rival" in pick.from_
        take = _PLENTY if isinstance(pick.take, str) else pick.take
        self.take, self.optional = query.amount(take), pick.take == "any_number"
        self.number = take if isinstance(take, int) else 0  # what it takes, if that is fixed
        cap = pick.max_total_strength
        self.cap = None if cap is None else query.amount(cap)
        self.sure_from = _PLENTY  # with this many players, it accepts a card from any zone
        self.by_weapon = False  # of my own cards, only the weapon side matters

    @abstractmethod
    def accepts(self, s: State, ctx: Ctx, origin: int) -> bool:
        """Whether the verb can act on a card in this zone."""

    @abstractmethod
    def finish(self, s: State, ctx: Ctx, cards: Cards) -> None: ...

    def wanted(self, s: State, ctx: Ctx) -> int:
        return max(0, self.take(s, ctx))

    def pool(self, s: State, ctx: Ctx, first_only: bool) -> Cards:
        found: Cards = {}
        cards, takes_any = self.cards, s.deal.players >= self.sure_from
        for card in cards(s, ctx):
            origin = s.at[card]
            if origin == LIFTED:
                origin = _leaving(s, ctx, card)
            if takes_any or self.accepts(s, ctx, origin):
                if self.deed in s.deal.rabbits[card].kind.heard and self._is_banned(s, ctx, card):
                    continue
                found[card] = origin
                if first_only:
                    break
        return found

    def _is_banned(self, s: State, ctx: Ctx, card: int) -> bool:
        agent = ctx.rule.kind, ctx.holder, ctx.me
        return bool(passives.ban(s, self.deed, card, agent, ctx.cue.attack))

    def _strengths(self, s: State, ctx: Ctx, pool: Cards) -> dict[int, int]:
        return {card: query.strength(s, ctx, card) for card in pool}

    def can_act(self, s: State, ctx: Ctx) -> bool:
        if not (self.number or self.wanted(s, ctx)):
            return False
        pool = self.pool(s, ctx, self.cap is None)
        if self.cap is None or not pool:
            return len(pool) > 0
        return min(self._strengths(s, ctx, pool).values()) <= self.cap(s, ctx)

    def is_short(self, s: State, ctx: Ctx) -> bool:
        """Whether there are fewer cards than it names. A short Burrow gives what it has."""
        numbered = self.pick.from_ != "burrow" and not isinstance(self.pick.take, str)
        return numbered and len(self.pool(s, ctx, False)) < self.wanted(s, ctx)

    def run(self, s: State, ctx: Ctx) -> None:
        if not (pool := self.pool(s, ctx, False)):
            return
        wanted = self.number or self.wanted(s, ctx)
        if self.cap is not None:
            strengths = self._strengths(s, ctx, pool)
            self._choose(s, _Progress(ctx, pool, {}, wanted, strengths, self.cap(s, ctx)))
        elif len(pool) <= wanted and not self.optional:
            self.finish(s, ctx, pool)
        else:
            self._choose(s, _Progress(ctx, pool, {}, wanted, {}, 0))

    def _choose(self, s: State, p: _Progress) -> None:
        pool = _still_open(s, p) if p.taken or p.strengths else p.pool
        if not pool or not p.left:
            self.finish(s, p.ctx, p.taken)
        elif self.how is None:
            self._ask_for_card(s, p, pool)
        elif self.from_rival:
            self._ask_for_rival(s, p, pool)
        else:
            self._draw(s, (p, list(pool)))

    def _ask_for_card(self, s: State, p: _Progress, pool: Cards) -> None:
        options: Options = []
        ctx, take = p.ctx, self._take
        for text, card in name_cards(s, ctx, pool, self.by_weapon):
            options.append((f"pick {text}", take, (p, card), card, None, None))
        if self.optional:
            options.append(("decline", self._stop, p, None, None, None))
        chooser = ctx.chooser
        hand = HAND + chooser
        secret = s.deal.hide_reactions and hand in pool.values() and len(s.zones[hand]) > 1
        ask(s, Question(chooser, "pick", ctx, self.pick), options, secret)

    def _ask_for_rival(self, s: State, p: _Progress, pool: Cards) -> None:
        options: Options = []
        last = -1
        for card, zone in pool.items():
            if zone != last:
                last, cards = zone, [card]
                rival = HAND + zone - AREA[zone]
                options.append((f"pick {SEAT[zone]}", self._draw, (p, cards), None, rival, None))
            else:
                cards.append(card)
        ask(s, Question(p.ctx.chooser, "player", p.ctx, self.pick), options, False)

    def _stop(self, s: State, p: _Progress) -> None:
        self.finish(s, p.ctx, p.taken)

    def _draw(self, s: State, among: tuple[_Progress, list[int]]) -> None:
        """Take the top card, which is the newest, or one by lot."""
        p, cards = among
        if self.how == "random":
            s.seed, index = below(s.seed, len(cards))
            card = cards[index]
            if s.logged:
                card = s.fated[0] if s.fated and s.fated[0] in cards else card
                s.fated = s.fated[1:]
                s.log.append(("lot", card))
        else:
            card = cards[-1 if AREA[p.pool[cards[0]]] in (HAND, ORCHARD) else 0]
        self._take(s, (p, card))

    def _take(self, s: State, chosen: tuple[_Progress, int]) -> None:
        p, card = chosen
        taken = p.taken.copy()
        taken[card] = p.pool[card]
        if p.left == 1 or len(p.pool) == 1:
            self.finish(s, p.ctx, taken)
            return
        if self.deed == "move" and s.at[card] != LIFTED:  # victims stay until all are chosen
            place(s, card, LIFTED, "ability", p.ctx, False)
        pool, room = p.pool.copy(), p.room - p.strengths.get(card, 0)
        del pool[card]
        s.stack.append((self._choose, _Progress(p.ctx, pool, taken, p.left - 1, p.strengths, room)))


class Eliminate(Picker):
    __slots__ = ()

    def accepts(self, s: State, ctx: Ctx, origin: int) -> bool:
        return AREA[origin] == PATH

    def finish(self, s: State, ctx: Ctx, cards: Cards) -> None:
        agent = ctx.rule.kind, ctx.holder, ctx.me
        landing.eliminate(s, list(cards), (agent,), ctx.cue.attack, ctx)
