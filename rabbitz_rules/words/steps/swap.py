"""The step `swap`."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import permutations, zip_longest
from typing import Annotated, Any

from pydantic import AfterValidator

from ...engine import movement
from ...engine import zones as table
from ...engine.abilities import Context, Effect
from ...engine.choosing import Picked, Picking, Selection
from ...engine.stack import WORK_PER_STEP, ask, spend
from ...engine.state import Option, Question, State
from ..base.clauses import Clause
from ..base.grammar import STEPS, Extent, Step
from ..base.setting import Build, ModeSetting, Scope, Voice
from ..base.shapes import key
from ..base.word import Reads
from ..nouns.zones import AnyZone, RivalHand, RivalPath
from .move import may_go, shows_weapon
from .picks import Pick

Picks = Callable[[State, Context, Picked, Picked], None]  # takes a pick, and the one before it
Seats = tuple[int | None, int | None]  # for each pick from a rival's zone: which rival


class _OneRivalsPath(RivalPath):
    """For the text of a swap, which takes all from one rival and not from each."""

    def every(self, voice: Voice) -> str:
        return "a rival's path"


class _OneRivalsHand(RivalHand):
    def every(self, voice: Voice) -> str:
        return "a rival's hand"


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
            self.to.kind in (None, "path") or self.to in ("rival_hand", "partner_hand", "all_areas")
        ):
            scope.at("to").refuse("Name one place that is not a path, such as 'discard'.")
        elif self.to:
            self.to.check(scope.at("to"))
        return self.swap[0].remembered(scope)

    def is_idle(self, setting: ModeSetting) -> bool:
        return any(pick.is_idle(setting) for pick in self.swap)

    def extent(self, voice: Voice) -> Extent:
        counted = any(pick.extent(voice) is Extent.COUNTED for pick in self.swap)
        return Extent.COUNTED if counted else Extent.ONE

    def clauses(self, voice: Voice) -> list[Clause]:
        beside = voice.beside_others().but(just_named=False)
        terms = " and".join(
            filter(None, (p.proviso(beside, p.from_.text(beside)) for p in self.swap))
        )
        text = self.text(voice) + (terms and f", but only{terms}")
        kinds, note = {pick.from_.lies_in(voice) for pick in self.swap}, ""
        if kinds & {"path", "orchard"} and any(shows_weapon(voice, p.from_) for p in self.swap):
            note = "a card that is swapped in lies RabbitZ side up, and does not count as entering"
        elif kinds != {"hand"}:
            note = f"{'the new card does' if self.to else 'swapped cards do'} not count as entering"
        return [Clause(text, closes=bool(terms or self.to), note=note)]

    def text(self, voice: Voice) -> str:
        if not self.is_with_one_rival:
            return self._text(voice, *self.swap)
        zones = {
            "rival_path": _OneRivalsPath("rival_path"),
            "rival_hand": _OneRivalsHand("rival_hand"),
        }
        first, second = (
            pick.model_copy(update={"from_": zones.get(pick.from_, pick.from_)})
            for pick in self.swap
        )
        whose = {first.from_.whose, second.from_.whose}
        if whose <= {"rival", "their"} and first.from_.kind == second.from_.kind:
            return f"{self._text(voice, first, second)}, choosing two different players"
        return self._text(voice, first, second) + ", choosing one rival for both" * (
            whose == {"rival"}
        )

    def _text(self, voice: Voice, first: Pick, second: Pick) -> str:
        if self.to:
            new, old = second.text(voice.beside_others()), first.text(voice, moving=True)
            away = f"put {old} in {self.to.text(voice)}"
            away = f"discard {old}" if self.to == "discard" else away
            return f"{away}, and put {new} in {'its' if first.is_one(voice) else 'their'} place"
        if first.is_whole and second.is_whole:
            if first.from_.kind == second.from_.kind in ("path", "hand", "orchard"):
                return f"swap {first.from_.every(voice)} with {second.from_.every(voice)}"
            here, there = (pick.from_.within(voice, every=True) for pick in (first, second))
            return f"swap all the cards{here} with all those{there}"
        is_plain = first.take == 1 and not (first.where or first.pick or first.is_long)
        if first == second and is_plain and not first.from_.is_one(voice):
            return f"swap {first.model_copy(update={'take': 2}).text(voice)}"
        other = second.text(voice.beside_others().but(just_named=False))
        return f"swap {first.text(voice)} with {other}"

    def after(self, voice: Voice) -> Voice:
        return voice.beside_others().but(those="the swapped cards", just_one=False, those_kind=None)

    def compile(self, build: Build) -> Effect:
        selections = [pick.compile(build) for pick in self.swap]

        def swapping(seats: Seats) -> _Swapping:
            return _Swapping(self, selections, seats, build.setting.words.bars_moves)

        return _WithOneRival(self, swapping) if self.is_with_one_rival else swapping((None, None))

    @property
    def is_with_one_rival(self) -> bool:
        """A whole path or hand is swapped with one rival, not with all of them."""
        return any(pick.take == "all" and pick.from_.whose == "rival" for pick in self.swap)


class _SwapPick(Picking):
    """One of a swap's two picks. It hands its cards to `then`."""

    deed = "move"

    def __init__(
        self, step: Swap, index: int, selection: Selection, seats: Seats, then: Picks
    ) -> None:
        super().__init__(selection, step, "swap")
        self.pick, self.seat, self.then = step.swap[index], seats[index], then
        self.goal, self.goal_seat = step.swap[1 - index].from_, seats[1 - index]
        if step.to and not index:
            self.goal, self.goal_seat = step.to, None

    def places(self, s: State, ctx: Context) -> list[table.Zone]:
        zone = self.pick.from_
        return _at_seat(zone.places(s, ctx), self.seat) if zone.takes_cards else []

    def admits(self, s: State, ctx: Context, card: int) -> bool:
        goals = _at_seat(self.goal.places(s, ctx), self.goal_seat)
        return any(may_go(s, ctx, card, zone) for zone in goals)

    def accepts(self, s: State, ctx: Context, origin: table.Zone) -> bool:
        buried = origin is table.BURROW and not self.selection.from_top
        return not buried and origin is not table.LIFTED and self.seat in (None, origin.seat)

    def done(self, s: State, ctx: Context, cards: Picked, earlier: Picked) -> None:
        self.finish(s, ctx, cards, earlier)  # the swap remembers both picks together

    def finish(self, s: State, ctx: Context, cards: Picked, earlier: Picked) -> None:
        self.then(s, ctx, cards, earlier)

    def place_for_extras(self, s: State, ctx: Context, cards: Picked) -> table.Zone | None:
        """Where the other pick's extra cards go. With no card, it has a place if it takes all."""
        if cards:
            return list(cards.values())[-1]
        return next(iter(self.places(s, ctx)), None) if self.pick.take == "all" else None


def _at_seat(zones: Sequence[table.Zone], seat: int | None) -> list[table.Zone]:
    return [zone for zone in zones if seat in (None, zone.seat)]


class _Swapping(Effect):
    """Make the first pick, then the second, and then trade their cards."""

    def __init__(
        self, step: Swap, selections: Sequence[Selection], seats: Seats, bars_moves: bool
    ) -> None:
        self.first = _SwapPick(step, 0, selections[0], seats, self._pick_second)
        self.second = _SwapPick(step, 1, selections[1], seats, self._trade)
        for half in (self.first, self.second):
            half.choosy = bars_moves and half.goal.takes_cards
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


class _WithOneRival(Effect):
    """Ask which rival is meant, and then swap with them. No zone is swapped with itself."""

    def __init__(self, step: Swap, swapping: Callable[[Seats], _Swapping]) -> None:
        self.step, self.swapping = step, cache(swapping)
        self.of_rival = [pick.from_.whose == "rival" for pick in step.swap]
        self.two_rivals = step.swap[0].from_ == step.swap[1].from_

    def _ways(self, s: State, ctx: Context, in_full: bool) -> dict[tuple[int, ...], Effect]:
        """The swaps that can be made, by the one or two rivals who must be named for each."""
        found: dict[tuple[int, ...], Effect] = {}
        for named in permutations(s.seating.rivals[ctx.me], 1 + self.two_rivals):
            spend(s, WORK_PER_STEP, ctx.ability)
            seats = named[0] if self.of_rival[0] else None, named[-1] if self.of_rival[1] else None
            swap = self.swapping(seats)
            can_act = swap.can_act_in_full if in_full else swap.can_act
            if swap.first.places(s, ctx) != swap.second.places(s, ctx) and can_act(s, ctx):
                found[named] = swap
        return found

    def can_act(self, s: State, ctx: Context) -> bool:
        return bool(self._ways(s, ctx, False))

    def can_act_in_full(self, s: State, ctx: Context) -> bool:
        return bool(self._ways(s, ctx, True))

    def run(self, s: State, ctx: Context) -> None:
        self._name(s, ctx, False, ())

    def run_in_full(self, s: State, ctx: Context) -> None:
        self._name(s, ctx, True, ())

    def _name(self, s: State, ctx: Context, in_full: bool, named: tuple[int, ...]) -> None:
        ways, count = self._ways(s, ctx, in_full), len(named)
        if swap := ways.get(named):
            return swap.run_in_full(s, ctx) if in_full else swap.run(s, ctx)
        if not ways:
            return self.swapping((None, None)).first.note(s, ctx, {})
        hands = dict.fromkeys(table.HANDS[way[count]] for way in ways if way[:count] == named)
        options = [
            Option(
                f"pick {hand.letter}", self._name, (ctx, in_full, (*named, hand.seat)), zone=hand
            )
            for hand in hands
        ]
        return ask(s, Question(ctx.chooser, "player", "target", ctx, self.step), options)
