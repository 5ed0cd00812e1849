"""Other steps that act on cards: `eliminate`, `choose`, `look`, `reveal`, `swap`, `shuffle`."""

from collections.abc import Callable
from itertools import zip_longest
from typing import Annotated, Any, Literal

from pydantic import AfterValidator

from ...engine import burrow, movement
from ...engine import zones as table
from ...engine.abilities import Context, Effect
from ...engine.choosing import Picked, Picking
from ...engine.live import agent_of
from ...engine.state import State
from ..base.clauses import Clause
from ..base.grammar import STEPS, Step
from ..base.setting import Build, ModeSetting, Scope, Voice
from ..base.shapes import key
from ..base.word import Reads, names_or
from ..nouns.piles import Pile
from ..nouns.players import GROUPS
from ..nouns.zones import ZONES, AnyZone
from .for_players import For
from .move import may_go
from .picks import Pick, PickingStep
from .sequences import SimpleEffect

Picks = Callable[[State, Context, Picked, Picked], None]  # takes a pick, and the one before it


@STEPS.add("eliminate")
class Eliminate(PickingStep):
    """Pick RabbitZ on paths, of any strength. They go to my hand, and their abilities resolve."""

    reads = Reads.NOTHING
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

    def rehearse(self, trial: State, ctx: Context) -> None:
        self.set_aside(trial, ctx)

    def finish(self, s: State, ctx: Context, cards: Picked, earlier: Picked) -> None:
        agents = (agent_of(s, ctx),)
        movement.eliminate(s, list(cards), agents, ctx.happening, ctx.attack, ctx.ability)


@STEPS.add("choose")
class Choose(PickingStep):
    """Pick cards and do nothing else, so that later steps can use `those`. Not from the Burrow."""

    reads = Reads.NOTHING
    choose: Pick = key("Pick cards, which later steps know as 'those'.")

    def check(self, scope: Scope) -> Scope:
        self.choose.check(scope.at("choose"))
        if self.choose.from_.kind == "burrow":
            scope.at("choose", "from").refuse("The Burrow's cards are hidden. Use 'look' first.")
        elif self.choose.from_.is_stacked(scope.words):
            scope.at("choose", "from").refuse("This pile's cards are hidden. Use 'look' first.")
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
    """Pick cards from the Burrow's top, a hand or a pile. I alone see both of their sides."""

    reads = Reads.HIDDEN
    look: Pick = key(
        "Look at both sides of cards in the Burrow, a hand or a pile. They are then 'those'."
    )

    def check(self, scope: Scope) -> Scope:
        self.look.check(scope.at("look"))
        kind = (
            scope.those.kind if self.look.from_ == "those" and scope.those else self.look.from_.kind
        )
        if kind not in ("burrow", "hand", "pile"):
            scope.at("look", "from").refuse(
                "'look' is for the Burrow's top cards, or for a hand or a pile."
            )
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


class Showing(Pick):
    """Which cards are shown."""

    side: Literal["rabbit"] | None = key("Show only their RabbitZ sides.", None)


@STEPS.add("reveal")
class Reveal(PickingStep):
    """Pick cards, from the Burrow's top, a pile or my own hand too. Everyone sees both sides."""

    reads = Reads.NOTHING
    reveal: Showing = key("Show cards to everyone. They are then 'those'.")

    def check(self, scope: Scope) -> Scope:
        self.reveal.check(scope.at("reveal"))
        return self.reveal.remembered(scope, seen=not self.reveal.side)

    def text(self, voice: Voice) -> str:
        pick = self.reveal
        side = f"the RabbitZ side{'s' * (not pick.is_one(voice))} of " if pick.side else ""
        return f"reveal {side}{pick.text(voice)}{pick.proviso(voice)}"

    def compile(self, build: Build) -> Effect:
        return _Revealing(self, build)


class _Revealing(_Looking):
    def __init__(self, step: Reveal, build: Build) -> None:
        super().__init__(step.reveal.compile(build), step, "reveal")
        self.weapons = not step.reveal.side

    def finish(self, s: State, ctx: Context, cards: Picked, earlier: Picked) -> None:
        burrow.reveal(s, list(cards), ctx.ability, self.weapons)


def _two(picks: Any) -> Any:
    if len(picks) != 2:
        raise ValueError("'swap' takes a list of two picks.")
    return picks


@STEPS.add("swap")
class Swap(Step):
    """Make two picks, whose cards then trade places in order. Nothing counts as entering.

    Extra cards join at the Burrow end. With `take: all`, one side may be empty. One pick may be the
    Burrow's top, whose card then counts as drawn.
    """

    reads, remembers = Reads.NOTHING, True
    swap: Annotated[tuple[Pick, ...], AfterValidator(_two)] = key(
        "Two picks, whose cards trade places.", json_schema_extra={"minItems": 2, "maxItems": 2}
    )
    to: AnyZone | None = key(
        "The first pick's cards go here, and not where the second's were.", None
    )

    @property
    def takes_from_burrow(self) -> bool:
        return any(zone == "burrow" for zone in (self.to, *(pick.from_ for pick in self.swap)))

    def check(self, scope: Scope) -> Scope:
        for here, pick in scope.at("swap").each(self.swap):
            pick.check(here)
        if all(pick.from_.kind == "burrow" for pick in self.swap):
            scope.at("swap").refuse("Only one of the two picks may be from the Burrow.")
        if self.to and (
            self.to.kind in (None, "path") or self.to.whose == "rival" or self.to == "all_areas"
        ):
            scope.at("to").refuse("Name one place that is not a path, such as 'discard'.")
        elif self.to:
            self.to.check(scope.at("to"))
        return self.swap[0].remembered(scope)

    def is_idle(self, setting: ModeSetting) -> bool:
        return any(pick.is_idle(setting) for pick in self.swap)

    def clauses(self, voice: Voice) -> list[Clause]:
        if self._takes_all_of_a_rivals:
            return self._with_one_rival().clauses(voice)
        return super().clauses(voice)

    def text(self, voice: Voice) -> str:
        first, second = self.swap
        if self.to:
            new, place = second.text(voice.beside_others()), self.to.text(voice)
            return f"replace {first.text(voice)} with {new}, putting what is replaced in {place}"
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
        if self._takes_all_of_a_rivals:
            return self._with_one_rival().compile(build)
        return _Swapping(self, build)

    @property
    def _takes_all_of_a_rivals(self) -> bool:
        return any(pick.take == "all" and pick.from_.whose == "rival" for pick in self.swap)

    def _with_one_rival(self) -> For:
        """A whole path or hand is swapped with one rival, not with all of them."""
        zones = {"rival_path": ZONES.term("their_path"), "rival_hand": ZONES.term("their_hand")}
        picks = tuple(
            p.model_copy(update={"from_": zones.get(p.from_, p.from_)}) for p in self.swap
        )
        swap = self.model_copy(update={"swap": picks})
        return For.model_construct(for_=GROUPS.term("one_rival"), do=(swap,))


class _SwapPick(Picking):
    """One of a swap's two picks. It hands its cards to `then`."""

    deed = "move"

    def __init__(self, pick: Pick, step: Swap, build: Build, then: Picks) -> None:
        super().__init__(pick.compile(build), step, "swap")
        self.pick, self.then = pick, then
        other = step.swap[pick is step.swap[0]].from_
        self.goal = step.to if step.to and pick is step.swap[0] else other
        self.choosy = build.setting.words.bars_moves and self.goal.takes_cards

    def admits(self, s: State, ctx: Context, card: int) -> bool:
        return any(may_go(s, ctx, card, zone) for zone in self.goal.places(s, ctx))

    def accepts(self, s: State, ctx: Context, origin: table.Zone) -> bool:
        buried = origin is table.BURROW and not self.selection.from_top
        return not buried and origin is not table.LIFTED

    def done(self, s: State, ctx: Context, cards: Picked, earlier: Picked) -> None:
        self.finish(s, ctx, cards, earlier)  # the swap remembers both picks together

    def finish(self, s: State, ctx: Context, cards: Picked, earlier: Picked) -> None:
        self.then(s, ctx, cards, earlier)

    def place_for_extras(self, s: State, ctx: Context, cards: Picked) -> table.Zone | None:
        """Where the other pick's extra cards go. With no card, it has a place if it takes all."""
        if cards:
            return list(cards.values())[-1]
        if self.pick.take != "all" or not self.pick.from_.takes_cards:
            return None
        return next(iter(self.pick.from_.places(s, ctx)), None)


class _Swapping(Effect):
    """Make the first pick, then the second, and then trade their cards."""

    def __init__(self, step: Swap, build: Build) -> None:
        self.first = _SwapPick(step.swap[0], step, build, self._pick_second)
        self.second = _SwapPick(step.swap[1], step, build, self._trade)
        self.of_whole_paths = all(p.take == "all" and p.from_.kind == "path" for p in step.swap)
        self.to = step.to

    def can_act(self, s: State, ctx: Context) -> bool:
        return self._can_trade(s, ctx, self.first.can_act(s, ctx), self.second.can_act(s, ctx))

    def can_act_in_full(self, s: State, ctx: Context) -> bool:
        first, second = self.first.can_act_in_full(s, ctx), self.second.can_act_in_full(s, ctx)
        return self._can_trade(s, ctx, first, second)

    def _can_trade(self, s: State, ctx: Context, has_first: bool, has_second: bool) -> bool:
        if has_first and has_second:  # the two picks must not need the same card
            return len(self.first.pool(s, ctx, 2) | self.second.pool(s, ctx, 2)) > 1
        if has_first or has_second:
            empty = self.second if has_first else self.first
            return empty.place_for_extras(s, ctx, {}) is not None
        return False

    def run(self, s: State, ctx: Context) -> None:
        self._begin(s, ctx, False)

    def run_in_full(self, s: State, ctx: Context) -> None:
        self._begin(s, ctx, self.first.selection.counted)

    def _begin(self, s: State, ctx: Context, in_full: bool) -> None:
        if self.can_act(s, ctx):
            self.first.begin(s, ctx, {}, in_full)
        else:
            self.first.note(s, ctx, {})

    def _pick_second(self, s: State, ctx: Context, first: Picked, _: Picked) -> None:
        self.second.begin(s, ctx, first, False)

    def _trade(self, s: State, ctx: Context, second: Picked, first: Picked) -> None:
        zones = first | second
        self.second.note(s, ctx, zones)
        here = self.first.place_for_extras(s, ctx, first)
        there = self.second.place_for_extras(s, ctx, second)
        if not (here and there):
            return

        def place_of(card: int | None, otherwise: table.Zone) -> tuple[table.Zone, int | None]:
            if card is None:
                return otherwise, None
            row = s.zones[zones[card]]
            return zones[card], row.index(card) if card in row else None

        # Whole paths are paired from the Robot end, so that each keeps its order.
        direction = -1 if self.of_whole_paths else 1
        goals = {}
        for one, other in zip_longest(list(first)[::direction], list(second)[::direction]):
            if one is not None:
                goals[one] = (
                    (self.to.places(s, ctx)[0], None) if self.to else place_of(other, there)
                )
            if other is not None:
                goals[other] = place_of(one, here)
        if all(may_go(s, ctx, card, zone) for card, (zone, _) in goals.items()):
            movement.trade_places(s, ctx, goals)


@STEPS.add("shuffle")
class Shuffle(Step):
    """Shuffle the Burrow or a pile. Nobody knows any longer where a card lies in it."""

    reads = Reads.NOTHING
    shuffle: Annotated[str, names_or(Pile, "burrow")] = key("Shuffle the Burrow or a pile.")

    def check(self, scope: Scope) -> Scope:
        if isinstance(self.shuffle, Pile):
            self.shuffle.check(scope.at("shuffle"))
        return scope

    def text(self, voice: Voice) -> str:
        pile = self.shuffle
        return f"shuffle {pile.text(voice) if isinstance(pile, Pile) else 'the Burrow'}"

    def compile(self, build: Build) -> Effect:
        def zone(s: State, ctx: Context) -> table.Zone:
            pile = self.shuffle
            return pile.places(s, ctx)[0] if isinstance(pile, Pile) else table.BURROW

        def run(s: State, ctx: Context) -> None:
            stack = zone(s, ctx)
            if s.zones[stack] and stack.pile:
                burrow.shuffle_pile(s, ctx, stack)
            elif s.zones[stack]:
                burrow.shuffle_burrow(s, ctx)

        return SimpleEffect(run, lambda s, ctx: bool(s.zones[zone(s, ctx)]))
