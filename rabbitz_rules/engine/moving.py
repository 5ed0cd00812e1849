"""The verb `move`. Its cards are lifted together, then land one at a time."""

from collections.abc import Sequence

from ..rules.language import Transfer
from . import landing, shortcuts
from .kinds import BLANK
from .naming import name_cards
from .picking import Cards, Picker, is_entering
from .state import (
    AREA,
    BURROW,
    DISCARD,
    HAND,
    LIFTED,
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

# Cards on their way: the ability, the cards still to land, where they may go, and where some went.
Sending = tuple[Ctx, Cards, Sequence[int], tuple[int, ...]]
_LOOSE = (LIFTED, BURROW)


class Move(Picker):
    __slots__ = ("in_order", "last", "one_each", "targets", "to_rival")

    def __init__(self, move: Transfer, cooperative: bool) -> None:
        super().__init__(move, "move")
        to = "discard" if cooperative and move.to == "rival_path" else move.to
        self.targets, self.to_rival = ZONES[to], "rival" in to
        self.one_each, self.last = to == "each_path", bool(move.put)
        self.in_order = self.one_each and not cooperative
        self.by_weapon = move.to.endswith(("discard", "hand"))
        if self.one_each:
            self.number = 0
        if to != "this_path" and not (cooperative and self.to_rival):
            self.sure_from = 3 if self.to_rival else 0

    def accepts(self, s: State, ctx: Ctx, origin: int) -> bool:
        return bool(self._open(self.targets(s, ctx), origin))

    def _open(self, zones: Sequence[int], origin: int) -> Sequence[int]:
        """A card that is sent to a rival never goes back to where it came from."""
        if self.to_rival and origin in zones:
            zones = list(zones)
            zones.remove(origin)
        return zones

    def wanted(self, s: State, ctx: Ctx) -> int:
        number = Picker.wanted(self, s, ctx)
        return min(number, len(s.charged)) if self.one_each else number

    def finish(self, s: State, ctx: Ctx, cards: Cards) -> None:
        targets = self.targets
        zones = targets(s, ctx)
        sending = ctx, cards, zones, ()
        for card in cards:
            if len(cards) == 1 and len(left := self._open(zones, cards[card])) == 1:
                self._land(s, (sending, card, left[0]))  # there is nothing to ask
                return
            if s.at[card] == LIFTED:
                continue
            if s.takes_shortcuts:
                shortcuts.lift(s, card, ctx)
            else:
                place(s, card, LIFTED, "ability", ctx, False)
        if cards and s.book.shrinking:  # a path may have to overflow first
            s.stack.append((self._send, sending))
        elif cards:
            self._send(s, sending)

    def _send(self, s: State, sending: Sending) -> None:
        ctx, waiting, zones, filled = sending
        if self.in_order or AREA[zones[0]] != PATH:
            card = next(iter(waiting))
            left = self._open(zones, waiting[card])
            if self.in_order or len(left) == 1:
                self._land(s, (sending, card, left[(ctx.me + len(filled)) % len(left)]))
                return
        options: Options = []
        land = self._land
        for text, card in name_cards(s, ctx, waiting, False):
            closed = (waiting[card],) if self.to_rival else filled if self.one_each else ()
            for zone in zones:
                if zone not in closed:
                    way = sending, card, zone
                    options.append((f"send {text} {SEAT[zone]}", land, way, card, zone, None))
        ask(s, Question(ctx.chooser, "send", ctx, self.pick), options, False)

    def _send_the_rest(self, s: State, way: tuple[Sending, int, int]) -> None:
        (ctx, waiting, zones, filled), landed, zone = way
        rest = {}
        for card in waiting:
            if card != landed and s.at[card] == LIFTED:
                rest[card] = waiting[card]
        if rest:
            self._send(s, (ctx, rest, zones, filled + (zone,)))

    def _land(self, s: State, way: tuple[Sending, int, int]) -> None:
        """Land one card, with all that it sets off before the next."""
        (ctx, waiting, _, _), card, zone = way
        if len(waiting) > 1:
            s.stack.append((self._send_the_rest, way))
        if zone == waiting[card]:
            self._put_back(s, ctx, card, zone)
        elif s.takes_shortcuts and AREA[zone] == PATH and not self.last and s.at[card] in _LOOSE:
            shortcuts.push(s, card, zone - PATH, ctx)
        else:
            lost = AREA[zone] == HAND and s.deal.weapons[card] is BLANK
            landing.arrive(s, card, DISCARD if lost else zone, "ability", ctx, self.last, False)

    def _put_back(self, s: State, ctx: Ctx, card: int, zone: int) -> None:
        """A move inside one zone is not an entry, unless the card was just entering."""
        if is_entering(s, ctx, card):
            landing.arrive(s, card, zone, "ability", ctx, self.last, True)
            return
        place(s, card, zone, "ability", ctx, self.last)
        landing.overflow(s, zone)


class Draw(Move):
    """A move from the Burrow: always from the top, and nothing forbids it."""

    __slots__ = ()

    def can_act(self, s: State, ctx: Ctx) -> bool:
        return bool(s.burrow and self.wanted(s, ctx) and self.targets(s, ctx))

    def run(self, s: State, ctx: Ctx) -> None:
        if s.top == len(s.at) or not (s.deal.players >= self.sure_from or self.targets(s, ctx)):
            return
        if self.number == 1:
            self.finish(s, ctx, {s.top: BURROW})
        else:
            drawn = s.burrow[: self.number or self.wanted(s, ctx)]
            self.finish(s, ctx, dict.fromkeys(drawn, BURROW))
