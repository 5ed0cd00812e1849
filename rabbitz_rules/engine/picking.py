"""The verbs that pick cards. Several cards are chosen one at a time, and land one at a time."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from ..rules.language import Pick, Transfer
from . import landing, passives, query, shortcuts
from .chance import below
from .kinds import BLANK
from .naming import name_cards
from .state import (
    AREA,
    BURROW,
    DISCARD,
    HAND,
    LETTERS,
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
from .zones import ZONES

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


def _is_entering(s: State, ctx: Ctx, card: int) -> bool:
    return s.at[card] == LIFTED and card == ctx.cue.card and ctx.cue.word == "about_to_enter"


def _leaving(s: State, ctx: Ctx, card: int) -> int:
    """The zone that a card would leave. A card about to enter one counts as leaving it."""
    zone = s.at[card]
    return ctx.cue.zone if zone == LIFTED and _is_entering(s, ctx, card) else zone


class Picker(ABC):
    deed: str
    by_weapon = False  # of my own cards, only the weapon side matters

    def __init__(self, pick: Pick) -> None:
        self.pick, self.source, self.where = pick, pick.from_, pick.where
        self.take = _PLENTY if isinstance(pick.take, str) else pick.take
        self.cap, self.optional = pick.max_total_strength, pick.take == "any_number"

    @abstractmethod
    def accepts(self, s: State, ctx: Ctx, origin: int) -> bool:
        """Whether the verb can act on a card in this zone."""

    @abstractmethod
    def finish(self, s: State, ctx: Ctx, cards: Cards) -> None: ...

    def wanted(self, s: State, ctx: Ctx) -> int:
        return self.take if isinstance(self.take, int) else max(0, query.amount(s, ctx, self.take))

    def pool(self, s: State, ctx: Ctx, enough: int = _PLENTY) -> Cards:
        found: Cards = {}
        usable = -1
        for card in query.cards(s, ctx, self.source, self.where):
            origin = s.at[card]
            if origin == LIFTED:
                origin = _leaving(s, ctx, card)
            if origin == usable or self.accepts(s, ctx, origin):
                usable = origin
                if self.deed in s.deal.rabbits[card].kind.heard and self._is_banned(s, ctx, card):
                    continue
                found[card] = origin
                if len(found) == enough:
                    break
        return found

    def _is_banned(self, s: State, ctx: Ctx, card: int) -> bool:
        agent = ctx.rule.kind, ctx.holder, ctx.me
        return bool(passives.ban(s, self.deed, card, agent, ctx.cue.attack))

    def can_act(self, s: State, ctx: Ctx) -> bool:
        if not self.wanted(s, ctx):
            return False
        if self.cap is None:
            return bool(self.pool(s, ctx, 1))
        room = query.amount(s, ctx, self.cap)
        return any(query.strength(s, ctx, card) <= room for card in self.pool(s, ctx))

    def is_short(self, s: State, ctx: Ctx) -> bool:
        """Whether there are fewer cards than it names. A short Burrow gives what it has."""
        numbered = self.source != "burrow" and not isinstance(self.pick.take, str)
        return numbered and len(self.pool(s, ctx)) < self.wanted(s, ctx)

    def run(self, s: State, ctx: Ctx) -> None:
        if not (pool := self.pool(s, ctx)):
            return
        wanted, strengths, room = self.wanted(s, ctx), {}, 0
        if self.cap is not None:
            strengths = {card: query.strength(s, ctx, card) for card in pool}
            room = query.amount(s, ctx, self.cap)
        elif len(pool) <= wanted and not self.optional:
            self.finish(s, ctx, pool)
            return
        self._choose(s, _Progress(ctx, pool, {}, wanted, strengths, room))

    def _choose(self, s: State, p: _Progress) -> None:
        ctx, pool = p.ctx, p.pool
        if p.taken or p.strengths:
            pool = {card: zone for card, zone in pool.items() if _leaving(s, ctx, card) == zone}
            pool = {c: zone for c, zone in pool.items() if p.strengths.get(c, 0) <= p.room}
        options: Options = {}
        if not pool or not p.left:
            self.finish(s, ctx, p.taken)
        elif not self.pick.pick:
            for text, card in name_cards(s, ctx, pool, self.by_weapon):
                options[f"pick {text}"] = self._take, (p, card), card, None, None
            if self.optional:
                options["decline"] = self._stop, p, None, None, None
            hand = HAND + ctx.chooser
            secret = s.deal.hide_reactions and hand in pool.values() and len(s.zones[hand]) > 1
            ask(s, Question(ctx.chooser, "pick", ctx, self.pick), options, secret)
        elif self.source.startswith("rival"):
            for zone in dict.fromkeys(pool.values()):
                rival, cards = zone - AREA[zone], [card for card in pool if pool[card] == zone]
                options[f"pick {LETTERS[rival]}"] = self._draw, (p, cards), None, HAND + rival, None
            ask(s, Question(ctx.chooser, "player", ctx, self.pick), options)
        else:
            self._draw(s, (p, list(pool)))

    def _stop(self, s: State, p: _Progress) -> None:
        self.finish(s, p.ctx, p.taken)

    def _draw(self, s: State, among: tuple[_Progress, list[int]]) -> None:
        """Take the top card, which is the newest, or one by lot."""
        p, cards = among
        card = cards[-1 if AREA[p.pool[cards[0]]] in (HAND, ORCHARD) else 0]
        if self.pick.pick == "random":
            s.seed, index = below(s.seed, len(cards))
            card = s.fated[0] if s.fated and s.fated[0] in cards else cards[index]
            s.fated = s.fated[1:]
            if s.logged:
                s.log.append(("lot", card))
        self._take(s, (p, card))

    def _take(self, s: State, chosen: tuple[_Progress, int]) -> None:
        p, card = chosen
        taken = {**p.taken, card: p.pool[card]}
        if p.left == 1 or len(p.pool) == 1:
            self.finish(s, p.ctx, taken)
            return
        if self.deed == "move" and s.at[card] != LIFTED:  # victims stay until all are chosen
            place(s, card, LIFTED, "ability", p.ctx, False)
        pool = {other: zone for other, zone in p.pool.items() if other != card}
        room = p.room - p.strengths.get(card, 0)
        s.stack.append((self._choose, _Progress(p.ctx, pool, taken, p.left - 1, p.strengths, room)))


class Eliminate(Picker):
    deed = "eliminate"

    def accepts(self, s: State, ctx: Ctx, origin: int) -> bool:
        return AREA[origin] == PATH

    def finish(self, s: State, ctx: Ctx, cards: Cards) -> None:
        agent = ctx.rule.kind, ctx.holder, ctx.me
        landing.eliminate(s, list(cards), (agent,), ctx.cue.attack, ctx)


class Move(Picker):
    deed = "move"

    def __init__(self, move: Transfer, cooperative: bool) -> None:
        super().__init__(move)
        to = "discard" if cooperative and move.to == "rival_path" else move.to
        self.targets, self.to_rival = ZONES[to], to.startswith("rival")
        self.one_each, self.last = to == "each_path", bool(move.put)
        self.pushes = to in ("my_path", "rival_path", "each_path", "this_path") and not self.last
        self.in_order = self.one_each and not cooperative
        self.by_weapon = move.to.endswith(("discard", "hand"))

    def accepts(self, s: State, ctx: Ctx, origin: int) -> bool:
        zones = self.targets(s, ctx)
        return len(zones) > (self.to_rival and origin in zones)

    def wanted(self, s: State, ctx: Ctx) -> int:
        number = self.take if isinstance(self.take, int) else super().wanted(s, ctx)
        return min(number, len(s.charged)) if self.one_each else number

    def finish(self, s: State, ctx: Ctx, cards: Cards) -> None:
        """Lift the cards, then land them one at a time, each with all that it sets off."""
        zones = self.targets(s, ctx)
        for card, origin in cards.items():
            # A card that is sent to a rival never goes back to where it came from.
            barred = self.to_rival and origin in zones
            if len(zones) - barred == 1 and len(cards) == 1:
                return self._land(
                    s, (ctx, cards, zones, (), card, zones[barred and zones[0] == origin])
                )
            if s.at[card] != LIFTED:
                place(s, card, LIFTED, "ability", ctx, False)
        if s.book.shrinking:
            return s.stack.append((self._send, (ctx, cards, zones, ())))
        return self._send(s, (ctx, cards, zones, ()))

    def _send(self, s: State, sending: tuple[Ctx, Cards, Sequence[int], tuple[int, ...]]) -> None:
        ctx, waiting, zones, filled = sending
        if filled:
            waiting = _still_lifted(s, waiting)
        if not waiting:
            return
        if self.in_order:
            zone = zones[(ctx.me + len(filled)) % len(zones)]
            self._land(s, (ctx, waiting, zones, filled, next(iter(waiting)), zone))
        elif AREA[zones[0]] != PATH and len(left := self._open(zones, waiting)) == 1:
            self._land(s, (ctx, waiting, zones, filled, next(iter(waiting)), left[0]))
        else:
            options: Options = {}
            land = self._land
            for text, card in name_cards(s, ctx, waiting, False):
                closed = (waiting[card],) if self.to_rival else filled if self.one_each else ()
                for zone in zones:
                    if zone not in closed:
                        way = ctx, waiting, zones, filled, card, zone
                        options[f"send {text} {SEAT[zone]}"] = land, way, card, zone, None
            ask(s, Question(ctx.chooser, "send", ctx, self.pick), options, False)

    def _open(self, zones: Sequence[int], waiting: Cards) -> list[int]:
        origin = next(iter(waiting.values()))
        return [zone for zone in zones if zone != origin or not self.to_rival]

    def _land(
        self, s: State, way: tuple[Ctx, Cards, Sequence[int], tuple[int, ...], int, int]
    ) -> None:
        ctx, waiting, zones, filled, card, zone = way
        if len(waiting) > 1:
            rest = waiting.copy()
            del rest[card]
            s.stack.append((self._send, (ctx, rest, zones, filled + (zone,))))
        if zone != waiting[card]:
            if s.plain and self.pushes and s.at[card] in (LIFTED, BURROW):
                return shortcuts.push(s, card, zone - PATH, ctx)
            if AREA[zone] == HAND and s.deal.weapons[card] is BLANK:
                zone = DISCARD
            landing.arrive(s, card, zone, "ability", ctx, self.last, False)
        elif _is_entering(s, ctx, card):
            landing.arrive(s, card, zone, "ability", ctx, self.last, True)
        else:  # a move inside one zone is not an entry
            place(s, card, zone, "ability", ctx, self.last)
            if AREA[zone] == PATH and len(s.zones[zone]) > s.book.shortest_path:
                landing.overflow(s, zone)


def _still_lifted(s: State, cards: Cards) -> Cards:
    return {card: zone for card, zone in cards.items() if s.at[card] == LIFTED}


class Draw(Move):
    """A move from the Burrow: always from the top, and nothing forbids it."""

    def can_act(self, s: State, ctx: Ctx) -> bool:
        return bool(s.burrow and self.wanted(s, ctx) and self.targets(s, ctx))

    def run(self, s: State, ctx: Ctx) -> None:
        if s.top == len(s.at) or not self.targets(s, ctx):
            return
        if self.take == 1:
            self.finish(s, ctx, {s.top: BURROW})
        else:
            self.finish(s, ctx, dict.fromkeys(s.burrow[: self.wanted(s, ctx)], BURROW))
