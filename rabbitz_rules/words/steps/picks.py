"""Picks: the keys that say which cards a step takes."""

from typing import Annotated, Literal

from ...engine.choosing import ALL, Selection
from ..base.clauses import Clause
from ..base.english import acts, an, capital, owned, plural, spelled
from ..base.grammar import Extent, Step
from ..base.setting import Build, ModeSetting, Remembered, Scope, Voice
from ..base.shapes import AS_MAP, AS_NUMBER, AS_WORD, Count, Model, by_shape, key
from ..nouns.zones import AnyZone
from ..queries.amount_word import (
    Amount,
    Tally,
    Unsigned,
    amount_text,
    check_amount,
    quantity,
    reckon,
)
from ..queries.filter_word import Where, cards_in, cards_text, one_card, proviso

Take = Annotated[
    Annotated[Count, AS_NUMBER]
    | Annotated[Literal["all", "any_number"], AS_WORD]
    | Annotated[Tally, AS_MAP],
    by_shape(map=AS_MAP, word=AS_WORD, other=AS_NUMBER),
]


class Pick(Model):
    """Which cards a step takes."""

    from_: AnyZone = key("The zone that the cards come from.", alias="from")
    where: Where | None = key("Only the cards that fit this filter.", None)
    take: Take = key("How many: an amount, 'all' or 'any_number'. It is 1 if left out.", 1)
    max_total_strength: Unsigned | None = key("The most that their strengths may add up to.", None)
    pick: Literal["top", "random", "strongest", "weakest"] | None = key(
        "How they are picked, if not by the player's choice. The player breaks ties.", None
    )

    def check(self, scope: Scope) -> None:
        zone = self.from_
        zone.check(scope.at("from"))
        stacked = zone.is_stacked(scope.words)
        check_amount(scope.at("take"), self.take)
        check_amount(scope.at("max_total_strength"), self.max_total_strength)
        if self.where:
            self.where.check(scope.at("where"), zone)
        if self.take == 0:
            scope.at("take").never("it takes no cards")
        if zone.kind == "supply" and not scope.words.tokens:
            scope.at("from").never("only tokens come from the supply, and 'supply:' declares none")
        if self.take == "any_number" and (self.pick or stacked):
            scope.at("take").refuse("'any_number' needs cards that the player chooses one by one.")
        if stacked and self.pick not in (None, "top"):
            scope.at("pick").refuse(f"{capital(zone.stack)} is always drawn from the top.")
        if stacked and self.max_total_strength is not None:
            scope.at("max_total_strength").refuse(f"This would read hidden cards in {zone.stack}.")

    def remembered(self, scope: Scope, seen: bool = False, kind: str | None = None) -> Scope:
        """What later steps know of the cards, which by then lie in a zone of this kind."""
        stays = scope.those.kind if self.from_ == "those" and scope.those else self.from_.kind
        return scope.at(
            those=Remembered(
                seen or self.from_.shows_weapons(scope), kind or stays, self.from_ == "this"
            )
        )

    def is_idle(self, setting: ModeSetting) -> bool:
        return self.take == 0 or self.from_.is_empty(setting)

    def is_one(self, voice: Voice) -> bool:
        return self.from_.is_one(voice) or self.take == 1

    def extent(self, voice: Voice) -> Extent:
        """How it can fall short. A short Burrow gives what it has."""
        if self.is_one(voice):
            return Extent.ONE
        is_open = isinstance(self.take, str) or self.from_.is_stacked(voice.setting.words)
        return Extent.SOME if is_open else Extent.COUNTED

    @property
    def is_whole(self) -> bool:
        """Whether it is all that lies in a place."""
        plain = not self.where and self.max_total_strength is None
        plain &= self.pick not in ("strongest", "weakest")
        return plain and self.take == "all" and self.from_.kind is not None

    @property
    def is_long(self) -> bool:
        """Whether its text ends in a way that nothing should follow."""
        plain = self.max_total_strength is None and not isinstance(self.take, Amount)
        return not plain or bool(self.where and self.where.is_long)

    def proviso(self, voice: Voice, it: str = "it") -> str:
        """For a pick of one named card: the clause that ends the order, with any terms."""
        zone, cap = self.from_, self.max_total_strength
        if not zone.is_one(voice):
            return ""
        terms = [proviso(voice, zone, self.where, it)] if self.where else []
        if cap is not None:
            terms.append(f" if {owned(it, 'strength')} is at most {amount_text(voice, cap)}")
        if isinstance(self.take, Amount):
            terms.append(f" if {self.take.text(voice)} is 1 or more")
        return " and".join(
            terms + [f" if {acts(voice.doer, 'wish')}"] * (self.take == "any_number")
        )

    def text(self, voice: Voice, moving: bool = False) -> str:
        """The cards, as the object of a verb."""
        zone, take, cap = self.from_, self.take, self.max_total_strength
        if zone.is_one(voice):
            return zone.text(voice)
        if zone.kind is None and not (self.where or self.pick or isinstance(take, Amount)):
            number = {"all": "", "any_number": "any number of "}.get(str(take))
            cards = (f"{spelled(int(take))} of " if number is None else number) + zone.text(voice)
        else:
            cards = self._described(voice, moving)
        if cap is None:
            return cards
        if take == 1:
            return f"{cards} that has a strength no greater than {amount_text(voice, cap)}"
        how = {"random": "at random", "top": "newest first"}.get(
            self.pick or "", f"{self.pick} first"
        )
        order = f", {how}" if self.pick and take == "all" else ""
        of = "of" if isinstance(cap, int) else "equal to"
        return f"{cards}{order}, up to a total strength {of} {amount_text(voice, cap)}"

    def _described(self, voice: Voice, moving: bool) -> str:
        zone, take, tail = self.from_, self.take, ""
        if isinstance(take, Amount):
            rate = take.rate(voice)
            tail = quantity(voice, take, "card")[1]
            take = rate[0] if rate and rate[0] > 0 else 0
        capped = take == "all" and self.max_total_strength is not None
        several = capped or take not in (1, "all")
        place = self._place(voice, moving)
        if self.where and self.where.is_this:
            return one_card(voice.beside_others(), self.where) + place
        cards = cards_text(voice, self.where, zone.noun(voice), several, zone=zone, place=place)
        if isinstance(take, str):
            if capped:
                return f"as many {cards} as will fit"
            if take == "all" and self.pick in ("strongest", "weakest"):
                return f"the {self.pick} {cards} and all that tie with it"
            return f"every {cards}" if take == "all" else f"any number of {cards}"
        return "a number of " * (not take) + self._counted(voice, cards, take) + tail

    def _place(self, voice: Voice, moving: bool) -> str:
        zone, whole = self.from_, self.take == "all" or self.pick in ("strongest", "weakest")
        every = whole or (self.take != 1 and zone.whose == "rival")
        if zone.is_stacked(voice.setting.words) and self.take != "all":
            return f" of {zone.text(voice)}"
        if moving and zone == "those" and not whole:
            return f" from among {zone.text(voice)}"
        if moving and zone.kind and not whole:
            return f" from {zone.every(voice) if every else zone.text(voice)}"
        return zone.within(voice, every)

    def _counted(self, voice: Voice, cards: str, take: int) -> str:
        """The cards with their article or number. With 0, the number is told afterwards."""
        zone, number = self.from_, f"{spelled(take)} " if take > 1 else ""
        if zone.is_stacked(voice.setting.words) or (zone.kind == "pile" and self.pick == "top"):
            return f"the top {number}{cards}"
        if self.pick == "top":
            top = {"path": "rearmost", "discard": "topmost"}.get(zone.kind or "", "newest")
            return f"the {number}{top} {cards}"
        if self.pick in ("strongest", "weakest"):
            return f"the {number}{self.pick} {cards}"
        cards = f"random {cards}" if self.pick else cards
        if take != 1:
            return number + cards
        one_path = zone in ("my_path", "their_path", "this_path")
        return f"the {cards}" if one_path and getattr(self.where, "at", None) else an(cards)

    def compile(self, build: Build) -> Selection:
        zone, take, cap = self.from_, self.take, self.max_total_strength
        return Selection(
            cards=cards_in(build, zone, self.where),
            unfiltered=zone.cards,
            strength=zone.strength,
            take=reckon(build, ALL if isinstance(take, str) else take),
            counted=not isinstance(take, str),
            optional=take == "any_number",
            cap=None if cap is None else reckon(build, cap),
            how=self.pick,
            from_top=zone.is_stacked(build.setting.words),
            stack=lambda s, ctx: zone.places(s, ctx)[0],
            from_rival=zone.whose == "rival" or zone == "partner_hand",
            from_memory=zone == "those",
        )


class PickingStep(Step):
    """A step whose value is a pick."""

    remembers = names_cards = True

    @property
    def cards(self) -> Pick:
        found: Pick = getattr(self, self.spelling)
        return found

    def is_idle(self, setting: ModeSetting) -> bool:
        return self.cards.is_idle(setting)

    def extent(self, voice: Voice) -> Extent:
        return self.cards.extent(voice)

    def clauses(self, voice: Voice) -> list[Clause]:
        """Whatever followed an "if" at the end would seem to hang on it."""
        return [Clause(self.text(voice), closes=bool(self.cards.proviso(voice)))]

    def after(self, voice: Voice) -> Voice:
        zone = self.cards.from_
        kind = self.leaves_in(voice) or zone.lies_in(voice)
        if zone.single:
            voice = voice.but(**{f"{zone}_kind": kind})
        if zone.is_one(voice):
            return voice.but(those=zone.text(voice), just_one=True, those_kind=kind)
        one, noun = self.cards.is_one(voice), "RabbitZ" if zone.noun(voice) == "RabbitZ" else "card"
        voice, those = voice.beside_others(), f"that {noun}" if one else f"those {plural(noun)}"
        that = "the card that set this off" if one and voice.that != voice.this else voice.that
        return voice.but(those=those, just_one=one, those_kind=kind, that=that)

    def leaves_in(self, voice: Voice) -> str | None:
        """The kind of zone that its cards go to, if they move."""
        return None
