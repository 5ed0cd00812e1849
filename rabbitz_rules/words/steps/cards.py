"""Other steps that act on cards: `eliminate`, `choose`, `look`, `reveal` and `shuffle`."""

from typing import Annotated, Literal

from ...engine import burrow, movement
from ...engine import zones as table
from ...engine.abilities import Context, Effect
from ...engine.choosing import Picked, Picking
from ...engine.happenings import propose
from ...engine.live import agent_of
from ...engine.state import State
from ..base.grammar import STEPS, Extent, Step
from ..base.setting import Build, Scope, Voice
from ..base.shapes import key
from ..base.word import Reads, names_or
from ..nouns.piles import Pile
from .picks import Pick, PickingStep
from .sequences import SimpleEffect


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
        threats = movement.threaten(s, list(cards), (agent_of(s, ctx),), ctx.happening, ctx.attack)
        propose(s, threats, movement.take_victims, threats, ctx.ability)


class Preparing(PickingStep):
    """A step that picks cards for the sake of later steps."""

    def extent(self, voice: Voice) -> Extent:
        return Extent.PREPARES


@STEPS.add("choose")
class Choose(Preparing):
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
class Look(Preparing):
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
        return f"look at both sides of {look.text(voice)}{look.proviso(voice)}"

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
class Reveal(Preparing):
    """Pick cards, from the Burrow's top, a pile or my own hand too. Everyone sees both sides."""

    reads = Reads.NOTHING
    reveal: Showing = key("Show cards to everyone. They are then 'those'.")

    def check(self, scope: Scope) -> Scope:
        self.reveal.check(scope.at("reveal"))
        return self.reveal.remembered(scope, seen=not self.reveal.side)

    def text(self, voice: Voice) -> str:
        pick = self.reveal
        side = f"the RabbitZ side{'s' * (not pick.is_one(voice))}" if pick.side else "both sides"
        return f"reveal {side} of {pick.text(voice)}{pick.proviso(voice)}"

    def compile(self, build: Build) -> Effect:
        return _Revealing(self, build)


class _Revealing(_Looking):
    def __init__(self, step: Reveal, build: Build) -> None:
        super().__init__(step.reveal.compile(build), step, "reveal")
        self.weapons = not step.reveal.side

    def finish(self, s: State, ctx: Context, cards: Picked, earlier: Picked) -> None:
        burrow.reveal(s, list(cards), ctx.ability, self.weapons)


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
