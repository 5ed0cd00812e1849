"""Picking cards for a step. Several cards are picked one at a time."""

from abc import abstractmethod
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from mypy_extensions import mypyc_attr

from . import knowledge
from .abilities import Context, Effect
from .burrow import look
from .knowledge import is_token
from .live import agent_of
from .modifiers import bans
from .naming import name_cards
from .placing import place
from .stack import ask, draw_lot, recall, remember, spend
from .state import Option, Question, State
from .zones import BURROW, HANDS, LIFTED, SUPPLY, Zone

ALL = 1 << 30  # as a number of cards
Picked = dict[int, Zone]  # cards, each with the zone that it would leave
Number = Callable[[State, Context], int]


@dataclass(eq=False, slots=True)
class Selection:
    """Which cards a step may pick, how many, and how."""

    cards: Callable[[State, Context], Sequence[int]]
    unfiltered: Callable[[State, Context], Sequence[int]]  # all the cards of its zone
    strength: Callable[[State, Context, int], int]
    take: Number
    counted: bool  # it names a number of cards, and not all or any
    optional: bool  # the player may stop early
    cap: Number | None  # the most that their strengths may add up to
    how: str | None  # "top", "random", "strongest" or "weakest"; None leaves it to the player
    from_top: bool  # of the Burrow, or of a pile that nobody sees
    from_rival: bool
    from_memory: bool
    stack: Callable[[State, Context], Zone]  # whose top that is


@dataclass(eq=False, slots=True)
class Progress:
    """How far a choice of cards has come."""

    ctx: Context
    pool: Picked
    taken: Picked
    left: int  # how many more
    strengths: dict[int, int]  # empty unless they are capped
    room: int  # how much more strength
    in_full: bool
    earlier: Picked  # what another pick of the same step has taken


def is_entering(s: State, ctx: Context, card: int) -> bool:
    h = ctx.happening
    return s.at[card] is LIFTED and card == h.card and bool(h.zone and h.topic == h.zone.entering)


def leaving(s: State, ctx: Context, card: int) -> Zone:
    """The zone that a card would leave. A card about to enter one counts as leaving it."""
    return ctx.happening.zone or LIFTED if is_entering(s, ctx, card) else s.at[card]


@mypyc_attr(allow_interpreted_subclasses=True)
class Picking(Effect):
    """A step that picks cards, and then does something with them."""

    deed: ClassVar[str | None] = None  # what a passive may forbid it to do to a card
    unseen: ClassVar[bool] = False  # the others are not shown which cards of a hand it picks

    def __init__(self, selection: Selection, step: object, purpose: str) -> None:
        self.selection, self.step, self.purpose = selection, step, purpose
        self.by_weapon = False  # of my own cards, only the weapon side matters
        self.choosy = False

    @abstractmethod
    def finish(self, s: State, ctx: Context, cards: Picked, earlier: Picked) -> None:
        """Act on the cards, once all are picked. There may be none."""

    def accepts(self, s: State, ctx: Context, origin: Zone) -> bool:
        """Whether it can act on a card in this zone."""
        return True

    def admits(self, s: State, ctx: Context, card: int) -> bool:
        """Whether it can act on this very card. It is asked only of a step that is `choosy`."""
        return True

    def pick_up(self, s: State, ctx: Context, card: int) -> None:
        """Act on a card while more are still to be picked."""

    def wanted(self, s: State, ctx: Context) -> int:
        return max(0, self.selection.take(s, ctx))

    def pool(self, s: State, ctx: Context, most: int = ALL) -> Picked:
        """The cards that it may pick, or the first few of them."""
        if self.selection.from_top:
            return self._from_top(s, ctx)
        found: Picked = {}
        cards, last, accepted = self.selection.cards(s, ctx), None, False
        barred = self._barred(s, ctx, cards) if cards and self.deed in s.mode.topics else ()
        for card in cards:
            origin = leaving(s, ctx, card) if s.at[card] is LIFTED else s.at[card]
            if origin is not last:
                last, accepted = origin, self.accepts(s, ctx, origin)
            if self.choosy and not self.admits(s, ctx, card):
                continue
            if accepted and card not in barred and (origin is not SUPPLY or is_token(s, card)):
                found[card] = origin
                if len(found) == most:
                    break
        return found

    def _from_top(self, s: State, ctx: Context) -> Picked:
        stack = self.selection.stack(s, ctx)
        drawn = s.zones[stack][: self.wanted(s, ctx)] if self.accepts(s, ctx, stack) else ()
        if self.choosy:
            return {card: stack for card in drawn if self.admits(s, ctx, card)}
        return dict.fromkeys(drawn, stack)

    def _barred(self, s: State, ctx: Context, cards: Sequence[int]) -> Container[int]:
        assert self.deed
        return bans(s, self.deed, cards, agent_of(s, ctx), ctx.attack)

    def strengths(self, s: State, ctx: Context, cards: Picked) -> dict[int, int]:
        return {card: self.selection.strength(s, ctx, card) for card in cards}

    def _can_take(self, s: State, ctx: Context, number: int) -> bool:
        cap = self.selection.cap
        pool = self.pool(s, ctx, ALL if cap else number)
        if len(pool) < number:
            return False
        return not cap or sum(sorted(self.strengths(s, ctx, pool).values())[:number]) <= cap(s, ctx)

    def can_act(self, s: State, ctx: Context) -> bool:
        return self.wanted(s, ctx) > 0 and self._can_take(s, ctx, 1)

    def can_act_in_full(self, s: State, ctx: Context) -> bool:
        """A short Burrow gives what it has."""
        if self.selection.from_top or not self.selection.counted:
            return self.can_act(s, ctx)
        wanted = self.wanted(s, ctx)
        return wanted > 0 and self._can_take(s, ctx, wanted)

    def run(self, s: State, ctx: Context) -> None:
        self.begin(s, ctx, {}, False)

    def run_in_full(self, s: State, ctx: Context) -> None:
        self.begin(s, ctx, {}, self.selection.counted)

    def set_aside(self, trial: State, ctx: Context) -> None:
        """For a rehearsal: lift as many cards as it takes, the weakest if that could matter."""
        if self.selection.from_top:
            return  # a short Burrow gives what it has
        pool = self.pool(trial, ctx)
        cards = list(pool)
        if self.selection.cap:
            cards.sort(key=self.strengths(trial, ctx, pool).__getitem__)
        wanted = 1 if self.selection.optional else self.wanted(trial, ctx)
        for card in cards[:wanted]:
            place(trial, card, LIFTED, "ability")

    def begin(self, s: State, ctx: Context, earlier: Picked, in_full: bool) -> None:
        pick, pool = self.selection, self.pool(s, ctx)
        if earlier:
            pool = {card: zone for card, zone in pool.items() if card not in earlier}
        secret = self._is_secret(s, ctx)
        if secret and not pool:
            return self._ask_in_vain(s, ctx, pool, earlier)
        if pick.from_top or not pool:
            return self.done(s, ctx, pool, earlier)
        wanted = self.wanted(s, ctx)
        if not pick.counted:  # all the strongest are those that tie
            pool = self._extremes(s, ctx, pool)
        if pick.cap:
            strengths, room = self.strengths(s, ctx, pool), pick.cap(s, ctx)
            return self._choose(
                s, Progress(ctx, pool, {}, wanted, strengths, room, in_full, earlier)
            )
        if (
            len(pool) > wanted
            or pick.optional
            or secret
            or (pick.counted and self._is_looked_at(s, ctx, pool))
        ):
            return self._choose(s, Progress(ctx, pool, {}, wanted, {}, 0, in_full, earlier))
        return self.done(s, ctx, pool, earlier)

    def done(self, s: State, ctx: Context, cards: Picked, earlier: Picked) -> None:
        if ctx.ability.remembers:
            self.note(s, ctx, cards)
        self.finish(s, ctx, cards, earlier)

    def note(self, s: State, ctx: Context, cards: Picked) -> None:
        """Remember the cards, each with its strength now."""
        if ctx.ability.remembers:
            remember(
                s, ctx, recall(s, ctx)._replace(those=self.strengths(s, ctx, cards), received={})
            )

    def _extremes(self, s: State, ctx: Context, pool: Picked) -> Picked:
        """The strongest or the weakest cards, if the pick is of those."""
        if self.selection.how not in ("strongest", "weakest") or not pool:
            return pool
        strengths = self.strengths(s, ctx, pool)
        best = (max if self.selection.how == "strongest" else min)(strengths.values())
        return {card: zone for card, zone in pool.items() if strengths[card] == best}

    def _is_secret(self, s: State, ctx: Context) -> bool:
        """Whether not to ask would tell the others how many hidden cards fit."""
        pick = self.selection
        if not knowledge.must_ask_about(s, ctx.ability):
            return False
        if pick.from_top or pick.how in ("top", "random") or not (pick.counted or pick.optional):
            return False
        cards = pick.unfiltered(s, ctx)
        if _are_revealed(s, ctx, cards):
            return False
        might_be_a_choice = pick.optional or len(cards) > 1
        return might_be_a_choice and knowledge.must_ask_among(s, ctx, cards)

    def _is_looked_at(self, s: State, ctx: Context, pool: Picked) -> bool:
        """Whether the chooser knows more of these cards than the others, who must learn nothing."""
        if _are_revealed(s, ctx, list(pool)):
            return False
        return self.selection.from_memory and any(
            knowledge.has_looked_at(s, ctx.chooser, card, zone) for card, zone in pool.items()
        )

    def _ask_in_vain(self, s: State, ctx: Context, taken: Picked, earlier: Picked) -> None:
        """Ask for a card when none is left that fits."""
        question = Question(ctx.chooser, "pick", self.purpose, ctx, self.step, secret=True)
        ask(s, question, [Option("decline", self.done, (ctx, taken, earlier))], always=True)

    def _choose(self, s: State, p: Progress) -> None:
        ctx, how = p.ctx, self.selection.how
        spend(s, len(p.pool), ctx.ability)
        pool = {card: zone for card, zone in p.pool.items() if leaving(s, ctx, card) is zone}
        if p.strengths:
            pool = _within_cap(p, pool)
        pool = self._extremes(s, ctx, pool)
        if not pool and p.left and self._is_secret(s, ctx):
            self._ask_in_vain(s, ctx, p.taken, p.earlier)
        elif not pool or not p.left:
            self._stop(s, p)
        elif how not in ("top", "random"):
            self._ask_for_card(s, p, pool)
        elif self.selection.from_rival:
            self._ask_for_rival(s, p, pool)
        else:
            self._draw(s, p, list(pool))

    def _ask_for_card(self, s: State, p: Progress, pool: Picked) -> None:
        ctx, hand = p.ctx, HANDS[p.ctx.chooser]
        buried = [card for card, zone in pool.items() if zone is BURROW]
        if unknown := [card for card in buried if not knowledge.knows_rabbit(s, ctx.chooser, card)]:
            look(s, ctx, unknown)  # another player has looked, and hands them over to choose from
        named = name_cards(s, ctx, pool, self.by_weapon and not ctx.ability.remembers)
        options = [Option(f"pick {text}", self._take, (p, card), card) for text, card in named]
        if self.selection.optional:
            options.append(Option("decline", self._stop, (p,)))
        looked_at, held = self._is_looked_at(s, ctx, pool), hand in pool.values()
        question = Question(ctx.chooser, "pick", self.purpose, ctx, self.step)
        question.secret = bool(buried) or (self.unseen and (held or looked_at))
        hidden = (
            held and knowledge.must_ask_which(s, hand) and not _are_revealed(s, ctx, list(pool))
        )
        for card, zone in pool.items():
            if zone.pile and knowledge.conceals(zone) and not knowledge.is_public(s, card):
                hidden |= knowledge.must_ask_which(s, zone)
                question.secret |= self.unseen
        ask(s, question, options, always=looked_at or hidden)

    def _ask_for_rival(self, s: State, p: Progress, pool: Picked) -> None:
        by_zone: dict[Zone, list[int]] = {}
        for card, zone in pool.items():
            by_zone.setdefault(zone, []).append(card)
        options = [
            Option(f"pick {zone.letter}", self._draw, (p, cards), zone=HANDS[zone.seat])
            for zone, cards in by_zone.items()
        ]
        ask(s, Question(p.ctx.chooser, "player", self.purpose, p.ctx, self.step), options)

    def _stop(self, s: State, p: Progress) -> None:
        self.done(s, p.ctx, p.taken, p.earlier)

    def _draw(self, s: State, p: Progress, cards: list[int]) -> None:
        """Take a card by lot, or the top one, which is the newest."""
        newest = 0 if p.pool[cards[0]].newest_first else -1
        self._take(s, p, draw_lot(s, cards) if self.selection.how == "random" else cards[newest])

    def _take(self, s: State, p: Progress, card: int) -> None:
        pool = p.pool.copy()
        taken = p.taken | {card: pool.pop(card)}
        if p.left == 1 or not (pool or self._is_secret(s, p.ctx)):
            return self.done(s, p.ctx, taken, p.earlier)
        self.pick_up(s, p.ctx, card)
        room = p.room - p.strengths.get(card, 0)
        return s.then(self._choose, replace(p, pool=pool, taken=taken, left=p.left - 1, room=room))


def _are_revealed(s: State, ctx: Context, cards: Sequence[int]) -> bool:
    """Whether an ability that reveals cards has nothing left to hide about these."""
    return ctx.ability.reveals and all(knowledge.is_public(s, card) for card in cards)


def _within_cap(p: Progress, pool: Picked) -> Picked:
    """The cards that fit. For a price, the weakest others must still fit beside each."""
    weakest = sorted(p.strengths[card] for card in pool)[: p.left if p.in_full else 1]
    others = sum(weakest[:-1])
    return {
        c: zone
        for c, zone in pool.items()
        if others + max(p.strengths[c], *weakest[-1:], 0) <= p.room
    }
