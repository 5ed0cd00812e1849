"""The other steps that act on cards: `eliminate`, `choose`, `look`, `swap` and `shuffle`."""

from itertools import zip_longest
from typing import Annotated, Any, Literal

from pydantic import AfterValidator

from ...engine import burrow, movement
from ...engine import zones as table
from ...engine.abilities import Context, Effect
from ...engine.choosing import Picked, Picking
from ...engine.live import agent_of
from ...engine.state import State
from ..base.grammar import STEPS, Step
from ..base.setting import Build, Scope, Setting, Voice
from ..base.shapes import key
from ..base.word import Reads
from ..nouns.players import GROUPS
from ..nouns.zones import ZONES
from .flow import For
from .picks import Pick, PickingStep
from .sequences import Does


@STEPS.add("eliminate")
class Eliminate(PickingStep):
    """Pick RabbitZ on paths, of any strength. They go to my hand, and their abilities resolve."""

    eliminate: Pick = key("Eliminate RabbitZ: they go to my hand and their abilities resolve.")

    def check(self, scope: Scope) -> Scope:
        pick, here = self.eliminate, scope.at("eliminate")
        pick.check(here)
        if pick.from_.kind not in ("path", None) or pick.from_ == "weapons_used":
            here.at("from").refuse(
                "Only RabbitZ on a path can be eliminated. Use 'move' for others."
            )
        return pick.remembered(scope, scope.chooser == "my_hand", "hand")

    def leaves_in(self, voice: Voice) -> str | None:
        return "hand"

    def text(self, voice: Voice) -> str:
        pick, behalf = self.eliminate, f", on {voice.my('behalf')}" * (voice.doer != voice.you)
        return f"eliminate {pick.text(voice)}{behalf}{pick.proviso(voice)}"

    def compile(self, build: Build) -> Effect:
        return _Eliminating(self.eliminate.compile(build), self, "eliminate")


class _Eliminating(Picking):
    deed = "eliminate"

    def accepts(self, s: State, ctx: Context, origin: table.Zone) -> bool:
        return origin.kind == "path"

    def finish(self, s: State, ctx: Context, cards: Picked, earlier: Picked) -> None:
        agents = (agent_of(s, ctx),)
        movement.eliminate(s, list(cards), agents, ctx.happening, ctx.attack, ctx.ability)


@STEPS.add("choose")
class Choose(PickingStep):
    """Pick cards and do nothing else, so that later steps can use `those`. Not from the Burrow."""

    choose: Pick = key("Pick cards, which later steps know as 'those'.")

    def check(self, scope: Scope) -> Scope:
        self.choose.check(scope.at("choose"))
        if self.choose.from_.kind == "burrow":
            scope.at("choose", "from").refuse("The Burrow's cards are hidden. Use 'look' first.")
        return self.choose.remembered(scope)

    def text(self, voice: Voice) -> str:
        verb = "pick" if self.choose.pick == "random" else "choose"
        return f"{verb} {self.choose.text(voice)}{self.choose.proviso(voice)}"

    def compile(self, build: Build) -> Effect:
        return _Choosing(self.choose.compile(build), self, "choose")


class _Choosing(Picking):
    unseen = True

    def finish(self, s: State, ctx: Context, cards: Picked, earlier: Picked) -> None:
        return


@STEPS.add("look")
class Look(PickingStep):
    """Pick cards from the Burrow's top or from a hand. I alone see both of their sides."""

    look: Pick = key(
        "Look at both sides of cards in the Burrow or in a hand. They are then 'those'."
    )

    def reading(self) -> Reads:
        return super().reading() | Reads.HIDDEN

    def check(self, scope: Scope) -> Scope:
        self.look.check(scope.at("look"))
        kind = (
            scope.those.kind if self.look.from_ == "those" and scope.those else self.look.from_.kind
        )
        if kind not in ("burrow", "hand"):
            scope.at("look", "from").refuse("'look' is for the Burrow's top cards, or for a hand.")
        return self.look.remembered(scope, seen=True)

    def text(self, voice: Voice) -> str:
        look = self.look
        if look.is_whole:
            return f"look {'through' if look.from_ == 'burrow' else 'at'} {look.from_.every(voice)}"
        return f"look at both sides of {look.text(voice)}"

    def compile(self, build: Build) -> Effect:
        return _Looking(self.look.compile(build), self, "look")


class _Looking(Picking):
    def done(self, s: State, ctx: Context, cards: Picked, earlier: Picked) -> None:
        self.finish(s, ctx, cards, earlier)
        self.note(s, ctx, cards)  # with the strengths that have just been seen

    def finish(self, s: State, ctx: Context, cards: Picked, earlier: Picked) -> None:
        burrow.look(s, ctx, list(cards))


def _two(picks: Any) -> Any:
    if len(picks) != 2:
        raise ValueError("'swap' takes a list of two picks.")
    return picks


@STEPS.add("swap")
class Swap(Step):
    """Make two picks, whose cards then trade places in order. Nothing counts as entering.

    Extra cards join at the Burrow end. With `take: all`, one side may be empty.
    """

    reads, remembers = Reads.NOTHING, True
    swap: Annotated[tuple[Pick, ...], AfterValidator(_two)] = key(
        "Two picks, whose cards trade places.", json_schema_extra={"minItems": 2, "maxItems": 2}
    )

    def check(self, scope: Scope) -> Scope:
        for here, pick in scope.at("swap").each(self.swap):
            pick.check(here)
            if pick.from_.kind == "burrow":
                here.at("from").refuse("Cards cannot be swapped with the Burrow. Use 'move'.")
        return self.swap[0].remembered(scope)

    def is_idle(self, setting: Setting) -> bool:
        return any(pick.is_idle(setting) for pick in self.swap)

    def text(self, voice: Voice) -> str:
        first, second = self.swap
        if first.is_whole and second.is_whole:
            here, there = (pick.from_.within(voice, every=True) for pick in self.swap)
            return f"swap all the cards{here} with all those{there}"
        if first == second and first.take == 1 and not (first.where or first.pick or first.is_long):
            return f"swap {first.model_copy(update={'take': 2}).text(voice)}"
        terms = [
            f" (only{pick.proviso(voice)})" if pick.proviso(voice) else "" for pick in self.swap
        ]
        other = second.text(voice.beside_others())
        return f"swap {first.text(voice)}{terms[0]} with {other}{terms[1]}"

    def after(self, voice: Voice) -> Voice:
        return voice.beside_others().but(those="the swapped cards", just_one=False, those_kind=None)

    def compile(self, build: Build) -> Effect:
        if any(pick.take == "all" and pick.from_.whose == "rival" for pick in self.swap):
            return self._with_one_rival().compile(build)
        second = _SecondHalf(self.swap[1].compile(build), self, "swap")
        first = _FirstHalf(self.swap[0].compile(build), self, "swap")
        first.second, second.picks = second, self.swap
        return first

    def _with_one_rival(self) -> For:
        """A whole path or hand is swapped with one rival, not with all of them."""
        zones = {"rival_path": ZONES.term("their_path"), "rival_hand": ZONES.term("their_hand")}
        picks = tuple(
            p.model_copy(update={"from_": zones.get(p.from_, p.from_)}) for p in self.swap
        )
        swap = self.model_copy(update={"swap": picks})
        return For.model_construct(for_=GROUPS.term("one_rival"), do=(swap,))


class _Half(Picking):
    deed = "move"

    def accepts(self, s: State, ctx: Context, origin: table.Zone) -> bool:
        return origin is not table.BURROW and origin is not table.LIFTED


class _SecondHalf(_Half):
    picks: tuple[Pick, ...]

    def home(self, s: State, ctx: Context, side: int, cards: Picked) -> table.Zone | None:
        """Where the other side's extra cards go. A side with no card has one if it takes all."""
        pick = self.picks[side]
        if cards:
            return list(cards.values())[-1]
        if pick.take != "all" or not pick.from_.takes_cards:
            return None
        return next(iter(pick.from_.places(s, ctx)), None)

    def done(self, s: State, ctx: Context, cards: Picked, earlier: Picked) -> None:
        super().note(s, ctx, earlier | cards)
        self.finish(s, ctx, cards, earlier)

    def finish(self, s: State, ctx: Context, cards: Picked, earlier: Picked) -> None:
        homes = self.home(s, ctx, 0, earlier), self.home(s, ctx, 1, cards)
        if not (homes[0] and homes[1]):
            return
        zones, goals = earlier | cards, dict[int, tuple[table.Zone, int | None]]()
        # Whole paths are paired from the Robot end, so that each keeps its order.
        step = (
            -1
            if all(pick.take == "all" and pick.from_.kind == "path" for pick in self.picks)
            else 1
        )
        for pair in zip_longest(list(earlier)[::step], list(cards)[::step]):
            for card, other, home in ((pair[0], pair[1], homes[1]), (pair[1], pair[0], homes[0])):
                if card is not None and other is None:
                    goals[card] = home, None
                elif card is not None:
                    there = s.zones[zones[other]]
                    goals[card] = zones[other], there.index(other) if other in there else None
        movement.trade_places(s, ctx, goals)


class _FirstHalf(_Half):
    second: _SecondHalf

    def _can_swap(self, s: State, ctx: Context, able: list[bool]) -> bool:
        ready = [can or self.second.home(s, ctx, side, {}) for side, can in enumerate(able)]
        two = not all(able) or len(self.pool(s, ctx, 2) | self.second.pool(s, ctx, 2)) > 1
        return any(able) and all(ready) and two

    def can_act(self, s: State, ctx: Context) -> bool:
        return self._can_swap(s, ctx, [super().can_act(s, ctx), self.second.can_act(s, ctx)])

    def can_act_in_full(self, s: State, ctx: Context) -> bool:
        halves = (self, self.second)
        able = [
            Picking.can_act_in_full(half, s, ctx)
            if half.selection.counted
            else Picking.can_act(half, s, ctx)
            for half in halves
        ]
        return self._can_swap(s, ctx, able)

    def begin(self, s: State, ctx: Context, earlier: Picked, in_full: bool) -> None:
        if self.can_act(s, ctx):
            super().begin(s, ctx, earlier, in_full)
        else:
            self.note(s, ctx, {})

    def done(self, s: State, ctx: Context, cards: Picked, earlier: Picked) -> None:
        self.finish(s, ctx, cards, earlier)

    def finish(self, s: State, ctx: Context, cards: Picked, earlier: Picked) -> None:
        self.second.begin(s, ctx, cards, False)


@STEPS.add("shuffle")
class Shuffle(Step):
    """Shuffle the Burrow. Nobody knows any longer where a card lies in it."""

    reads = Reads.NOTHING
    shuffle: Literal["burrow"] = key("Shuffle the Burrow.")

    def text(self, voice: Voice) -> str:
        return "shuffle the Burrow"

    def compile(self, build: Build) -> Effect:
        def can_act(s: State, ctx: Context) -> bool:
            return bool(s.zones[table.BURROW])

        return Does(
            lambda s, ctx: burrow.shuffle_burrow(s, ctx) if can_act(s, ctx) else None, can_act
        )
