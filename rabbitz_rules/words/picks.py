"""Picks: the keys that say which cards a step takes."""

from typing import Annotated, Literal

from ..engine.choosing import ALL, Selection
from .arithmetic import Amount, Tally, Unsigned, amount_text, check_amount, reckon
from .english import an, spelled
from .grammar import Step
from .setting import Build, Remembered, Scope, Setting, Voice
from .shapes import AS_MAP, AS_NUMBER, AS_WORD, Count, Model, by_shape, key
from .where import Where, cards_in, cards_text, one_card
from .word import Reads
from .zones import AnyZone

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
        check_amount(scope.at("take"), self.take)
        check_amount(scope.at("max_total_strength"), self.max_total_strength)
        if self.where:
            self.where.check(scope.at("where"), zone)
        if self.take == 0:
            scope.at("take").never("it takes no cards")
        if zone.kind == "supply" and not scope.words.tokens:
            scope.at("from").never("only tokens come from the supply, and 'supply:' declares none")
        if self.take == "any_number" and (self.pick or zone.kind == "burrow"):
            scope.at("take").refuse("'any_number' needs cards that the player chooses one by one.")
        if zone.kind == "burrow" and self.pick not in (None, "top"):
            scope.at("pick").refuse("The Burrow is always drawn from the top.")
        if zone.kind == "burrow" and self.max_total_strength is not None:
            scope.at("max_total_strength").refuse("This would read hidden cards in the Burrow.")

    def remembered(self, scope: Scope, seen: bool = False, kind: str | None = None) -> Scope:
        """What later steps know of the cards, which by then lie in a zone of this kind."""
        stays = scope.those.kind if self.from_ == "those" and scope.those else self.from_.kind
        return scope.at(those=Remembered(seen or self.from_.shows_weapons(scope), kind or stays))

    def is_idle(self, setting: Setting) -> bool:
        return self.take == 0 or self.from_.is_empty(setting)

    @property
    def is_one(self) -> bool:
        return self.from_.single or self.take == 1

    def proviso(self, voice: Voice) -> str:
        """For a pick of one named card: the clause that says when it is taken."""
        zone, cap = self.from_, self.max_total_strength
        if not (zone.single or zone.text(voice) == "that card"):
            return ""
        terms = [f"{zone.text(voice)} is {one_card(voice, self.where)}"] if self.where else []
        terms += [] if cap is None else [f"its strength is at most {amount_text(voice, cap)}"]
        terms += [f"{self.take.text(voice)} is at least 1"] if isinstance(self.take, Amount) else []
        return f"if {' and '.join(terms)}, " if terms else ""

    def text(self, voice: Voice, moving: bool = False) -> str:
        """The cards, as the object of a verb."""
        zone, take, cap = self.from_, self.take, self.max_total_strength
        if zone.single or zone.text(voice) == "that card":
            return "it" if self.proviso(voice) else zone.text(voice)
        limit = (
            "" if cap is None else f" with a total strength of at most {amount_text(voice, cap)}"
        )
        if zone == "those" and take == "all" and not (self.where or limit):
            return zone.text(voice)
        per = take.word.each(voice) if isinstance(take, Amount) and not take.operations else ""
        several = not (take == 1 or per or (take == "all" and not limit))
        noun = cards_text(voice, self.where, zone.noun(), several)
        source = zone.within(voice)
        if moving and zone.kind not in (None, "area") and (take != "all" or limit):
            source = f" from {zone.text(voice)}"
        if take == "all":
            if zone.whose == "rival":
                source = source.replace("a rival's", "each rival's")
            return f"as many {noun}{source} as fit{limit}" if limit else f"every {noun}{source}"
        if voice.their_choice and not self.pick and zone.kind != "burrow" and voice.they != "you":
            source = f" of their choice{source}"
        if take == "any_number":
            return f"any number of {noun}{source}{limit}"
        return f"{self._some(voice, noun, several, per)}{source}{per and f' for each {per}'}{limit}"

    def _some(self, voice: Voice, noun: str, several: bool, per: str) -> str:
        zone, take = self.from_, self.take
        adjective: str = "top" if zone.kind == "burrow" and not per else self.pick or ""
        if adjective == "top" and zone.kind not in ("burrow", "discard"):
            adjective = "newest"
        described = f"{adjective} {noun}".strip()
        if isinstance(take, Amount) and several:
            return f"a number of {described} equal to {take.text(voice)},"
        number = f"{spelled(take)} " if several and isinstance(take, int) else ""
        if adjective == "top":
            return f"the top {number}{noun}"
        if adjective in ("newest", "strongest", "weakest"):
            return f"the {number}{described}"
        if several:
            return f"{number}{described}"
        return an(described) if adjective else one_card(voice, self.where, zone.noun())

    def compile(self, build: Build) -> Selection:
        zone, take, cap = self.from_, self.take, self.max_total_strength
        return Selection(
            cards=cards_in(build, zone, self.where),
            strength=zone.strength,
            take=reckon(build, ALL if isinstance(take, str) else take),
            counted=not isinstance(take, str),
            optional=take == "any_number",
            cap=None if cap is None else reckon(build, cap),
            how=self.pick,
            from_top=zone.kind == "burrow",
            from_rival=zone.whose == "rival",
            from_memory=zone == "those",
        )


class PickingStep(Step):
    """A step whose value is a pick."""

    reads, remembers = Reads.NOTHING, True

    @property
    def cards(self) -> Pick:
        found: Pick = getattr(self, self.spelling)
        return found

    def is_idle(self, setting: Setting) -> bool:
        return self.cards.is_idle(setting)

    def after(self, voice: Voice) -> Voice:
        one = self.cards.is_one or (self.cards.from_ == "those" and voice.those == "that card")
        return voice.but(those="that card" if one else "those cards")
