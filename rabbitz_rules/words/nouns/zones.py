"""Zones: the words that name places, and the cards in them."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from ...engine import knowledge, modifiers
from ...engine import zones as table
from ...engine.abilities import Context
from ...engine.live import agent_of
from ...engine.stack import spend
from ...engine.state import State
from ..base import sight
from ..base.english import owned
from ..base.setting import ModeSetting, Scope, Vocabulary, Voice
from ..base.word import Lexicon, Reads, Term, terms
from .players import EachPartner

Places = Sequence[table.Zone]


class Zone(Term):
    """Some places. `kind` says what sort they are, and is None for cards that may lie anywhere."""

    kind: ClassVar[str | None] = None
    whose: ClassVar[str | None] = None  # "my", "their", "rival" or "partner"
    takes_cards: ClassVar[bool] = True  # it may stand after `to`
    single: ClassVar[bool] = False  # it is one card
    spread: ClassVar[bool] = False  # it is several places

    def places(self, s: State, ctx: Context) -> Places:
        raise NotImplementedError

    def text(self, voice: Voice) -> str:
        """The place, or any one of the places."""
        raise NotImplementedError

    def every(self, voice: Voice) -> str:
        """All of the places."""
        return self.text(voice)

    def check(self, scope: Scope) -> None:
        if self.whose == "their":
            scope.need_them(self)

    def cards(self, s: State, ctx: Context) -> Sequence[int]:
        found: tuple[int, ...] = ()
        for place in self.places(s, ctx):
            found += s.zones[place]
        spend(s, 1 + len(found), ctx.ability)
        return found

    def counted(self, s: State, ctx: Context) -> Sequence[int]:
        """Its cards, as an amount reads them."""
        return self.cards(s, ctx)

    def holds(self, s: State, ctx: Context, card: int) -> bool:
        return s.at[card] in self.places(s, ctx)

    def strength(self, s: State, ctx: Context, card: int) -> int:
        """The strength of one of its cards, as a filter reads it."""
        return sight.strength(s, ctx, card)

    def strength_then(self, s: State, ctx: Context, card: int) -> int:
        """The same, as an amount reads it."""
        return self.strength(s, ctx, card)

    def is_empty(self, setting: ModeSetting) -> bool:
        """Whether a mode has no such place."""
        return self.whose == "rival" and setting.shared

    @property
    def may_be_private(self) -> bool:
        """Whether whoever chooses may see weapons here that the other players do not."""
        return knowledge.is_private(self.kind) and self.whose != "rival"

    def is_stacked(self, words: Vocabulary) -> bool:
        """Whether its cards are hidden from all, and so come from its top."""
        return knowledge.is_stacked(self.kind)

    @property
    def stack(self) -> str:
        """What a complaint calls a zone that is stacked."""
        return "this pile" if self.kind == "pile" else "the Burrow"

    def keeps_secrets(self, words: Vocabulary) -> bool:
        """As `may_be_private`, for a zone that the rules declare too."""
        return self.may_be_private

    def shows_weapons(self, scope: Scope) -> bool:
        """Whether whoever chooses here can see the weapon sides of its cards."""
        return self == scope.chooser or self.kind in ("discard", "area", "supply")

    def within(self, voice: Voice, every: bool = False) -> str:
        """Where its cards lie, as in ` on your path`."""
        place = self.every(voice) if every else self.text(voice)
        return f" {'on' if self.kind == 'path' else 'in'} {place}"

    def is_one(self, voice: Voice) -> bool:
        """Whether the text can speak of it as one card."""
        return self.single

    def noun(self, voice: Voice) -> str:
        """What its cards are called."""
        return "RabbitZ" if self.kind in ("path", "orchard") else "card"

    def lies_in(self, voice: Voice) -> str | None:
        """The kind of zone that its cards are in, as far as the text knows."""
        return self.kind


ZONES = Lexicon[Zone]("zone")
AnyZone = Annotated[Zone, terms(ZONES)]


@ZONES.add("my_path")
class MyPath(Zone):
    """My path. In solo and co-op, a RabbitZ's or a pilot's own, or else one that I choose."""

    kind, whose, reads = "path", "my", Reads.NOTHING

    def places(self, s: State, ctx: Context) -> Places:
        return (ctx.path,) if ctx.path else s.seating.paths

    def text(self, voice: Voice) -> str:
        if not voice.setting.shared:
            return voice.my("path")
        if voice.path or not voice.has_path:
            return voice.path or "one path"
        return owned(voice.this if voice.family == "rabbits" else "this Robot", "path")


@ZONES.add("my_hand")
class MyHand(Zone):
    """My hand."""

    kind, whose, reads = "hand", "my", Reads.PAYMENT

    def places(self, s: State, ctx: Context) -> Places:
        return (table.HANDS[ctx.me],)

    def text(self, voice: Voice) -> str:
        return voice.my("hand")


@ZONES.add("my_orchard")
class MyOrchard(Zone):
    """My Orchard, which in solo and co-op is the only one."""

    kind, whose, reads = "orchard", "my", Reads.NOTHING

    def places(self, s: State, ctx: Context) -> Places:
        return (s.seating.orchard[ctx.me],)

    def text(self, voice: Voice) -> str:
        return "the Orchard" if voice.setting.shared else voice.my("Orchard")


@ZONES.add("my_area")
class MyArea(Zone):
    """The cards that are laid in front of me. Solo and co-op have one area for all."""

    kind, whose, reads = "area", "my", Reads.PAYMENT

    def places(self, s: State, ctx: Context) -> Places:
        return (s.seating.area[ctx.me],)

    def text(self, voice: Voice) -> str:
        return "the play area" if voice.setting.shared else voice.my("play area")


@ZONES.add("their_path")
class TheirPath(MyPath):
    """Inside `for`: that player's path."""

    whose = "their"

    def places(self, s: State, ctx: Context) -> Places:
        return super().places(s, ctx) if s.seating.shared else (table.PATHS[ctx.them],)

    def text(self, voice: Voice) -> str:
        return super().text(voice) if voice.setting.shared else voice.their("path")


@ZONES.add("their_hand")
class TheirHand(Zone):
    """Inside `for`: that player's hand."""

    kind, whose, reads = "hand", "their", Reads.PAYMENT

    def places(self, s: State, ctx: Context) -> Places:
        return (table.HANDS[ctx.them],)

    def text(self, voice: Voice) -> str:
        return voice.their("hand")


@ZONES.add("their_orchard")
class TheirOrchard(Zone):
    """Inside `for`: that player's Orchard."""

    kind, whose, reads = "orchard", "their", Reads.NOTHING

    def places(self, s: State, ctx: Context) -> Places:
        return (s.seating.orchard[ctx.them],)

    def text(self, voice: Voice) -> str:
        return "the Orchard" if voice.setting.shared else voice.their("Orchard")


@ZONES.add("their_area")
class TheirArea(Zone):
    """Inside `for`: the cards that are laid in front of that player."""

    kind, whose, reads = "area", "their", Reads.PAYMENT

    def places(self, s: State, ctx: Context) -> Places:
        return (s.seating.area[ctx.them],)

    def text(self, voice: Voice) -> str:
        return "the play area" if voice.setting.shared else voice.their("play area")


@ZONES.add("burrow")
class Burrow(Zone):
    """The Burrow. Cards are taken from its top, and `put` says where they go back."""

    kind, reads = "burrow", Reads.NOTHING

    def places(self, s: State, ctx: Context) -> Places:
        return (table.BURROW,)

    def text(self, voice: Voice) -> str:
        return "the Burrow"


@ZONES.add("discard")
class Discard(Zone):
    """The discard pile. Its cards are known by their upper sides alone."""

    kind, reads = "discard", Reads.PAYMENT

    def places(self, s: State, ctx: Context) -> Places:
        return (table.DISCARD,)

    def text(self, voice: Voice) -> str:
        return "the discard pile"


@ZONES.add("supply")
class Supply(Zone):
    """A public pile outside the game. Any card can go there, and only tokens come from it."""

    kind, reads = "supply", Reads.NOTHING

    def places(self, s: State, ctx: Context) -> Places:
        return (table.SUPPLY,)

    def text(self, voice: Voice) -> str:
        return "the supply"


@ZONES.add("all_paths")
class AllPaths(Zone):
    """Every path. After `to`, it is one of my choice."""

    kind, spread, reads = "path", True, Reads.NOTHING

    def places(self, s: State, ctx: Context) -> Places:
        return s.seating.paths

    def text(self, voice: Voice) -> str:
        return "any path"

    def every(self, voice: Voice) -> str:
        return "all paths"


@ZONES.add("all_areas")
class AllAreas(Zone):
    """The cards that are laid in front of any player. After `to`, it is one area of my choice."""

    kind, spread, reads = "area", True, Reads.PAYMENT

    def places(self, s: State, ctx: Context) -> Places:
        return [area for area in s.seating.areas if area not in s.seating.closed]

    def text(self, voice: Voice) -> str:
        return "the play area" if voice.setting.shared else "any play area"

    def every(self, voice: Voice) -> str:
        return "the play area" if voice.setting.shared else "all play areas"


@ZONES.add("this_path")
class ThisPath(Zone):
    """Where this card stands, stood or landed; a pilot's path; the path that a weapon attacks."""

    kind, reads = "path", Reads.NOTHING

    def check(self, scope: Scope) -> None:
        if scope.family not in ("rabbits", "robots") and not scope.in_attack:
            scope.refuse(
                "This ability stands on no path, so 'this_path' means nothing. Use 'my_path'."
            )

    def places(self, s: State, ctx: Context) -> Places:
        return (ctx.here,) if ctx.here else ()

    def text(self, voice: Voice) -> str:
        if voice.family == "robots":
            return MyPath().text(voice)
        return owned(voice.this, "path") if voice.family == "rabbits" else "the attacked path"


@ZONES.add("reach")
class Reach(Zone):
    """The cards that I may attack."""

    kind, takes_cards, reads = "path", False, Reads.NOTHING

    def check(self, scope: Scope) -> None:
        if scope.trigger is None:
            scope.refuse("Passives decide what 'reach' is, so they cannot read it.")

    def places(self, s: State, ctx: Context) -> Places:
        return s.seating.paths

    def cards(self, s: State, ctx: Context) -> Sequence[int]:
        return modifiers.in_reach(s, agent_of(s, ctx))

    def text(self, voice: Voice) -> str:
        shared = voice.setting.shared and voice.family != "robots"
        return "any path" if voice.setting.reaches_all or shared else MyPath().text(voice)


@ZONES.add("rival_path")
class RivalPath(Zone):
    """A rival's path, chosen for each card, and never the one that it is leaving.

    Counted, or with `take: all`, it is every rival's. In solo and co-op, a card that is sent there
    is discarded.
    """

    kind, whose, spread, reads = "path", "rival", True, Reads.NOTHING

    def places(self, s: State, ctx: Context) -> Places:
        return [table.PATHS[rival] for rival in s.seating.rivals[ctx.me]]

    def text(self, voice: Voice) -> str:
        return "a rival's path" if voice.doer == voice.you else f"one of {self.every(voice)}"

    def every(self, voice: Voice) -> str:
        return voice.my("rivals' paths")


@ZONES.add("rival_hand")
class RivalHand(Zone):
    """A rival's hand, chosen for each card. Counted, or with `take: all`, it is every rival's."""

    kind, whose, spread, reads = "hand", "rival", True, Reads.NOTHING

    def places(self, s: State, ctx: Context) -> Places:
        return [table.HANDS[rival] for rival in s.seating.rivals[ctx.me]]

    def text(self, voice: Voice) -> str:
        return "a rival's hand" if voice.doer == voice.you else f"one of {self.every(voice)}"

    def every(self, voice: Voice) -> str:
        return voice.my("rivals' hands")


@ZONES.add("partner_path")
class PartnerPath(Zone):
    """A partner's path, in a mode with teams."""

    kind, whose, reads = "path", "partner", Reads.NOTHING

    def check(self, scope: Scope) -> None:
        if not scope.words.has_teams:
            scope.never("no mode has 'teams', so nobody has a partner's path")

    def is_empty(self, setting: ModeSetting) -> bool:
        return not setting.teams

    def places(self, s: State, ctx: Context) -> Places:
        return [path for p in s.seating.partners[ctx.me] if (path := s.seating.path[p])]

    def text(self, voice: Voice) -> str:
        return voice.my("partner's path")


@ZONES.add("partner_hand")
class PartnerHand(Zone):
    """A partner's hand, in a mode with teams and in co-op. Counted, it is every partner's."""

    kind, whose, reads = "hand", "partner", Reads.NOTHING

    def check(self, scope: Scope) -> None:
        EachPartner().check(scope)

    def is_empty(self, setting: ModeSetting) -> bool:
        return EachPartner().is_empty(setting)

    def places(self, s: State, ctx: Context) -> Places:
        return [table.HANDS[partner] for partner in s.seating.partners[ctx.me]]

    def text(self, voice: Voice) -> str:
        return self.every(voice) if voice.setting.in_pairs else f"one of {self.every(voice)}"

    def every(self, voice: Voice) -> str:
        return voice.my("partner's hand" if voice.setting.in_pairs else "partners' hands")


@ZONES.add("each_path")
class EachPath(Zone):
    """After `to`: at most one card to each path, in turn order from me."""

    kind, reads = "path", Reads.NOTHING

    def check(self, scope: Scope) -> None:
        scope.refuse("'each_path' deals cards out, so it goes only after 'to'. Use 'all_paths'.")

    def places(self, s: State, ctx: Context) -> Places:
        if s.seating.shared:
            return s.seating.paths
        return [table.PATHS[player] for player in s.seating.in_order[ctx.me]]

    def text(self, voice: Voice) -> str:
        return "the paths"
