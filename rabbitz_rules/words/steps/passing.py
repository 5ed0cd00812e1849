"""The steps that move cards along a path or round the table: `shift` and `pass_on`."""

from collections.abc import Mapping, Sequence
from typing import Literal, Self

from pydantic import model_validator

from ...engine import movement
from ...engine import zones as table
from ...engine.abilities import Context, Effect
from ...engine.choosing import Picked, Picking
from ...engine.placing import lift, place
from ...engine.stack import recall, remember
from ...engine.state import State
from ..base.clauses import Clause, Form
from ..base.english import spelled
from ..base.grammar import STEPS, Extent, Step
from ..base.setting import Build, ModeSetting, Scope, Voice
from ..base.shapes import key, needs
from ..base.word import Reads
from ..nouns.piles import Pile
from ..queries.amount_word import Unsigned, check_amount, reckon
from .move import may_go
from .picks import Pick, PickingStep


class Shifting(Pick):
    """Which cards move along their paths, and how far."""

    model_config = needs("forward", "back", only_one=True)
    forward: Unsigned | None = key("How many cards it passes, towards the Robot.", None)
    back: Unsigned | None = key("How many cards it passes, towards the Burrow.", None)

    @model_validator(mode="after")
    def _goes_one_way(self) -> Self:
        if (self.forward is None) == (self.back is None):
            raise ValueError("'shift' needs 'forward' or 'back', and only one of them.")
        return self


@STEPS.add("shift")
class Shift(PickingStep):
    """Pick RabbitZ that have room to pass so many others on their path. Nothing enters."""

    reads = Reads.LAYOUT
    shift: Shifting = key("Move RabbitZ along their paths.")

    def check(self, scope: Scope) -> Scope:
        pick, here = self.shift, scope.at("shift")
        pick.check(here)
        check_amount(here.at("forward"), pick.forward)
        check_amount(here.at("back"), pick.back)
        if pick.from_.kind not in ("path", None):
            here.at("from").refuse("Only RabbitZ on a path can be shifted.")
        return pick.remembered(scope)

    def text(self, voice: Voice) -> str:
        pick = self.shift
        size, way = (pick.forward, "towards") if pick.back is None else (pick.back, "away from")
        if isinstance(size, int):
            others = f"past exactly {spelled(size)} other{'s' * (size != 1)}"
        else:
            others = f"past a number of others equal to {size.text(voice) if size else 0}"
        robot = "its Robot" if pick.is_one(voice) or pick.take == "all" else "their Robots"
        return f"move {pick.text(voice)} {others}, {way} {robot}{pick.proviso(voice)}"

    def compile(self, build: Build) -> Effect:
        return _Shifting(self, build)


class _Shifting(Picking):
    deed = "move"

    def __init__(self, step: Shift, build: Build) -> None:
        pick = step.shift
        super().__init__(pick.compile(build), step, "move")
        self.size = reckon(build, pick.forward or pick.back or 0)
        self.sign, self.choosy = 1 if pick.back is None else -1, True

    def _slot(self, s: State, card: int, size: int) -> int | None:
        """Where a card would stand, if it has room."""
        if s.at[card].kind != "path" or size <= 0:
            return None
        row = s.zones[s.at[card]]
        slot = row.index(card) + self.sign * size
        return slot if 0 <= slot < len(row) else None

    def admits(self, s: State, ctx: Context, card: int) -> bool:
        return self._slot(s, card, self.size(s, ctx)) is not None

    def finish(self, s: State, ctx: Context, cards: Picked, earlier: Picked) -> None:
        """The leading card goes first, so that none passes another that is shifted."""
        size = self.size(s, ctx)
        for card in sorted(cards, key=lambda card: -self.sign * s.zones[s.at[card]].index(card)):
            if (slot := self._slot(s, card, size)) is not None:
                place(s, card, s.at[card], "shift", ctx.ability, slot)


class Passing(Pick):
    """Which cards each player passes on, and to whom."""

    to: Literal["next_player", "previous_player"] = key("Who gets them.")


@STEPS.add("pass_on")
class PassOn(Step):
    """Every player picks from their own path, hand or pile, and all pass the cards on at once.

    In solo and co-op, the cards of each path go to the next path. Then `those` are the cards that I
    have received, and inside `for` the ones that they have.
    """

    reads, remembers = Reads.PAYMENT, True
    pass_on: Passing = key("Every player passes cards to a neighbour, all at once.")

    def check(self, scope: Scope) -> Scope:
        zone, here = self.pass_on.from_, scope.at("pass_on", chooser="my_hand")
        self.pass_on.check(here)
        pile = (
            scope.words.piles.get(zone.id)
            if isinstance(zone, Pile) and not zone.is_theirs
            else None
        )
        if zone not in ("my_path", "my_hand") and not (pile and pile.each):
            here.at("from").refuse(
                "Pass on from 'my_path', 'my_hand' or a pile that each player has."
            )
        return self.pass_on.remembered(scope)

    def is_idle(self, setting: ModeSetting) -> bool:
        return setting.alone and self.pass_on.from_.kind != "path"

    def extent(self, voice: Voice) -> Extent:
        return Extent.SOME

    def after(self, voice: Voice) -> Voice:
        kind = self.pass_on.from_.kind
        return voice.beside_others().but(
            those="the cards just received", just_one=False, those_kind=kind
        )

    def clauses(self, voice: Voice) -> list[Clause]:
        pick, way = self.pass_on, self.pass_on.to.removesuffix("_player")
        if voice.setting.shared and pick.from_.kind == "path":
            cards = pick.text(voice.but(path="each path"), moving=True)
            return [Clause(f"move {cards} to the {way} path, all at once")]
        cards = pick.text(voice.but(you="they"), moving=True)
        text = f"every player passes {cards} to the {way} player, all at once"
        return [Clause(text, Form.STATEMENT)]

    def compile(self, build: Build) -> Effect:
        return _PassingOn(self, build)


class _PassingOn(Picking):
    """Each zone's pick is made in turn, with the `earlier` ones carried along."""

    deed = "move"

    def __init__(self, step: PassOn, build: Build) -> None:
        pick = step.pass_on
        super().__init__(pick.compile(build), step, "give")
        self.places, self.way = pick.from_.places, 1 if pick.to == "next_player" else -1
        self.by_path = build.setting.shared and pick.from_.kind == "path"
        self.by_weapon, self.choosy = pick.from_.kind == "hand", build.setting.words.bars_moves

    def _givers(self, s: State, ctx: Context) -> dict[table.Zone, Context]:
        """Each zone that passes cards on, in turn order, with the context of its pick."""
        seats, found = s.seating, {}
        shared = [(ctx.me, path) for path in seats.paths[:: seats.step]]
        own = [(player, seats.path[player]) for player in seats.in_order[s.turn]]
        for player, path in shared if self.by_path else own:
            one = ctx.copy()
            one.me, one.path, one.asked, one.memory = player, path, None, recall(s, ctx)
            found[self.places(s, one)[0]] = one
        return found if len(found) > 1 else {}

    def _goal(self, s: State, ctx: Context, origin: table.Zone) -> table.Zone:
        zones = list(self._givers(s, ctx))
        return zones[(zones.index(origin) + self.way) % len(zones)]

    def admits(self, s: State, ctx: Context, card: int) -> bool:
        return may_go(s, ctx, card, self._goal(s, ctx, s.at[card]))

    def can_act(self, s: State, ctx: Context) -> bool:
        """With hidden cards, only their number may decide that."""
        givers = self._givers(s, ctx)
        if ctx.ability.reads_hidden:
            return any(s.zones[zone] for zone in givers)
        return any(self.wanted(s, one) > 0 and self.pool(s, one, 1) for one in givers.values())

    def can_act_in_full(self, s: State, ctx: Context) -> bool:
        return self.can_act(s, ctx)

    def run(self, s: State, ctx: Context) -> None:
        givers = self._givers(s, ctx)
        if ctx.ability.remembers:
            s.then(self._note_arrivals, ctx, givers, {zone: s.zones[zone] for zone in givers})
        if givers:
            self.begin(s, next(iter(givers.values())), {}, False)

    def _note_arrivals(
        self,
        s: State,
        ctx: Context,
        givers: Mapping[table.Zone, Context],
        before: Mapping[table.Zone, Sequence[int]],
    ) -> None:
        """Remember the cards that each player now has from another of these zones."""
        received: dict[int, dict[int, int]] = {one.me: {} for one in givers.values()}
        for zone, one in givers.items():
            others = {card for other in before if other is not zone for card in before[other]}
            cards = {card: zone for card in s.zones[zone] if card in others}
            received[one.me] |= self.strengths(s, ctx, cards)
        remember(s, ctx, recall(s, ctx)._replace(those=received.get(ctx.me, {}), received=received))

    def run_in_full(self, s: State, ctx: Context) -> None:
        self.run(s, ctx)

    def done(self, s: State, ctx: Context, cards: Picked, earlier: Picked) -> None:
        self.finish(s, ctx, cards, earlier)  # only what arrives is remembered

    def finish(self, s: State, ctx: Context, cards: Picked, earlier: Picked) -> None:
        givers, mine = self._givers(s, ctx), self.places(s, ctx)[0]
        # The lowest card of a path or a pile lands first, so that they keep their order.
        order = sorted(cards, key=s.zones[mine].index, reverse=mine.newest_first)
        picked = earlier | dict.fromkeys(order, mine)
        if later := list(givers.values())[list(givers).index(mine) + 1 :]:
            s.then(self.begin, later[0], picked, False)
            return
        for card in picked:
            lift(s, card, "ability", ctx.ability, for_area=False)
        for card, origin in reversed(picked.items()):
            s.then(self._land, givers[origin], card, self._goal(s, ctx, origin))

    def _land(self, s: State, ctx: Context, card: int, zone: table.Zone) -> None:
        if s.at[card] is table.LIFTED:
            movement.arrive(s, card, zone, "ability", ctx.ability, ctx.me)
