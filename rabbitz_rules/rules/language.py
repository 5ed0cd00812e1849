"""The card language: abilities, and the steps, filters, amounts and conditions inside them."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import (
    ConfigDict,
    Discriminator,
    Field,
    StrictBool,
    Tag,
    field_validator,
    model_validator,
)

from .base import (
    AS_LIST,
    AS_MAP,
    AS_NUMBER,
    AS_WORD,
    Count,
    Ids,
    Model,
    Number,
    by_shape,
    key,
    keys_of,
)

TurnTrigger = Literal[
    "setup", "turn_start", "turn_end", "action", "after_attack", "after_charge", "after_pass"
]
CardTrigger = Literal["drawn", "eliminated", "about_to_enter", "enters"]
Zone = Literal[
    "my_path", "my_hand", "my_orchard", "their_path", "their_hand", "their_orchard",
    "burrow", "discard", "all_paths", "this_path", "this", "that", "targets", "weapons_used",
    "reach", "rival_path", "rival_hand", "each_path",
]  # fmt: skip
RobotZone = Literal["my_robot", "their_robot"]
CardStat = Literal["strength", "power", "points"]
PlayerStat = Literal["path_length", "hand_limit", "robot_strength", "draws"]
Deed = Literal["hit", "eliminate", "move", "reach", "activate", "charge_action"]
Players = Literal["one_rival", "next_player", "each_rival", "each_player"]


def _needs(*keys: str, only_one: bool = False) -> ConfigDict:
    """Tell editors what a model's validator demands: one of `keys`."""
    choices: Any = [{"required": [name]} for name in keys]
    return ConfigDict(json_schema_extra={"oneOf" if only_one else "anyOf": choices})


class Bounds(Model):
    """A range of numbers, both ends included."""

    model_config = _needs("at_least", "at_most")
    at_least: Number | None = key("The lowest number that counts.", None)
    at_most: Number | None = key("The highest number that counts.", None)

    @model_validator(mode="after")
    def _has_an_end(self) -> Self:
        if self.at_least is None and self.at_most is None:
            raise ValueError("Give 'at_least', 'at_most' or both.")
        return self

    def holds(self, number: int) -> bool:
        low, high = self.at_least, self.at_most
        return (low is None or number >= low) and (high is None or number <= high)


Range = Annotated[
    Annotated[Count, AS_NUMBER] | Annotated[Bounds, AS_MAP], by_shape(map=AS_MAP, other=AS_NUMBER)
]


class Filter(Model):
    """Which cards are meant. All the keys must hold."""

    is_: Ids | None = key("An id, a tag or 'this'; in a list, any of them.", None, alias="is")
    strength: Range | None = key("The RabbitZ side's strength: a number or bounds.", None)
    at: Literal["robot_end"] | None = key("The card is the last one on its path.", None)
    next_to: "Filter | None" = key("A card right beside it on its path fits this filter.", None)
    face_up: Literal["rabbit", "weapon"] | None = key("The side that lies up.", None)
    not_: "Filter | None" = key("The card does not fit this filter.", None, alias="not")

    @field_validator("is_")
    @classmethod
    def _one_is_no_list(cls, value: Any) -> Any:
        return value[0] if isinstance(value, tuple) and len(value) == 1 else value


class Tally(Model):
    """A number read from the table."""

    model_config = _needs("count", "total", only_one=True)
    count: Literal[Zone, "paths"] | None = key("Count the cards in a zone, or the paths.", None)
    total: Literal["strength", "points"] | None = key("Add up this stat over a zone.", None)
    of: Zone | None = key("The zone that 'total' adds up.", None)
    where: Filter | None = key("Only the cards that fit this filter.", None)

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        self._check_tally()
        return self

    def _check_tally(self) -> None:
        if (self.count is None) == (self.total is None):
            raise ValueError("An amount needs 'count' or 'total', and only one of them.")
        if (self.total is None) != (self.of is None):
            raise ValueError("'total' and 'of' go together, as in {total: points, of: my_orchard}.")


Amount = Annotated[
    Annotated[Count, AS_NUMBER] | Annotated[Tally, AS_MAP], by_shape(map=AS_MAP, other=AS_NUMBER)
]
SignedAmount = Annotated[
    Annotated[Number, AS_NUMBER] | Annotated[Tally, AS_MAP], by_shape(map=AS_MAP, other=AS_NUMBER)
]


class Condition(Tally):
    """Something that is true or false of the table. All the keys must hold."""

    model_config = _needs("count", "total", "charged", "during", "not")
    at_least: SignedAmount | None = key("The count or total is this or more.", None)
    at_most: SignedAmount | None = key("The count or total is this or less.", None)
    charged: RobotZone | None = key("This Robot is charged.", None)
    during: Ids | None = key("'final_round', a mode or a mode's tag; in a list, any.", None)
    not_: "Conditions | None" = key("This condition does not hold.", None, alias="not")

    def _check_tally(self) -> None:
        bounded = self.at_least is not None or self.at_most is not None
        if bounded or self.count or self.total or self.of or self.where:
            super()._check_tally()
            if not bounded:
                raise ValueError("Say how many: add 'at_least' or 'at_most'.")
        elif not (self.charged or self.during or self.not_):
            raise ValueError("A condition needs 'count', 'total', 'charged', 'during' or 'not'.")


Conditions = Annotated[
    Annotated[Condition, AS_MAP] | Annotated[tuple[Condition, ...], Field(min_length=1), AS_LIST],
    by_shape(list=AS_LIST, other=AS_MAP),
]
Take = Annotated[
    Annotated[Count, AS_NUMBER]
    | Annotated[Literal["all", "any_number"], AS_WORD]
    | Annotated[Tally, AS_MAP],
    by_shape(map=AS_MAP, word=AS_WORD, other=AS_NUMBER),
]


class Pick(Model):
    """Which cards a verb acts on."""

    from_: Zone = key("The zone that the cards come from.", alias="from")
    where: Filter | None = key("Only the cards that fit this filter.", None)
    take: Take = key("How many: an amount, 'all' or 'any_number'.", 1)
    max_total_strength: Amount | None = key("The most that their strengths may add up to.", None)
    pick: Literal["top", "random"] | None = key("Who picks, if not the player.", None)


class Transfer(Pick):
    """Which cards move, and where to."""

    to: Zone = key("The zone that the cards go to.")
    put: Literal["robot_end"] | None = key("Place them at the far end of the path.", None)


class MoveStep(Model):
    """Move cards without eliminating them."""

    move: Transfer = key("Move cards from one zone to another.")


class EliminateStep(Model):
    """Eliminate RabbitZ, whatever their strength."""

    eliminate: Pick = key("Eliminate RabbitZ: they go to my hand and their abilities resolve.")


class ChargeStep(Model):
    """Charge a Robot."""

    charge: RobotZone = key("Turn this Robot to its charged side.")


class DrainStep(Model):
    """Discharge a Robot."""

    drain: RobotZone = key("Turn this Robot to its discharged side.")


class ActAgainStep(Model):
    """Gain an action. The bare word `act_again` says the same."""

    act_again: Annotated[StrictBool, Field(json_schema_extra={"const": True})] = key(
        "Take one more action this turn."
    )

    @model_validator(mode="before")
    @classmethod
    def _from_word(cls, value: Any) -> Any:
        if value == {"act_again": False}:
            raise ValueError("'act_again: false' would do nothing. Leave the step out.")
        return {"act_again": True} if value == "act_again" else value

    @classmethod
    def __get_pydantic_json_schema__(cls, core_schema: Any, handler: Any) -> Any:
        return {"anyOf": [{"const": "act_again"}, handler(core_schema)]}


class IfStep(Model):
    """Do one thing or another, as the table stands."""

    if_: Conditions = key("A condition, or a list that must all hold.", alias="if")
    then: "Steps" = key("The steps to take if it holds.")
    else_: "tuple[Step, ...]" = key("The steps to take if it does not.", (), alias="else")


class MayStep(Model):
    """Offer a choice."""

    may: "Steps" = key("Steps that are offered if the first of them can do something.")
    else_: "tuple[Step, ...]" = key("The steps to take otherwise.", (), alias="else")


class ForStep(Model):
    """Do something to or with other players, who are `their_` inside it."""

    for_: Players = key("Which players, clockwise from me.", alias="for")
    with_least: Tally | None = key("Only the one with the least of this; I break ties.", None)
    chooser: Literal["them"] | None = key("They make the choices inside, not I.", None)
    do: "Steps" = key("The steps to take for each of them.")


def _by_key(models: Mapping[str, type[Model]], what: str) -> Discriminator:
    """Route a map to the model of its leading key."""

    def choose(value: Any) -> str | None:
        if isinstance(value, Model):
            value = keys_of(type(value))
        elif value == "act_again":
            value = {value: True}
        if not isinstance(value, dict):
            return None
        return next((f"<{word}>" for word in value if word in models), None)

    return Discriminator(choose, custom_error_type=what, custom_error_message=what)


STEPS: Mapping[str, type[Model]] = {
    "move": MoveStep,
    "eliminate": EliminateStep,
    "charge": ChargeStep,
    "drain": DrainStep,
    "act_again": ActAgainStep,
    "if": IfStep,
    "may": MayStep,
    "for": ForStep,
}
Step = Annotated[
    Annotated[MoveStep, Tag("<move>")]
    | Annotated[EliminateStep, Tag("<eliminate>")]
    | Annotated[ChargeStep, Tag("<charge>")]
    | Annotated[DrainStep, Tag("<drain>")]
    | Annotated[ActAgainStep, Tag("<act_again>")]
    | Annotated[IfStep, Tag("<if>")]
    | Annotated[MayStep, Tag("<may>")]
    | Annotated[ForStep, Tag("<for>")],
    _by_key(STEPS, "step"),
]
Steps = Annotated[tuple[Step, ...], Field(min_length=1)]


class Triggered(Model):
    """An ability that takes steps at some moment."""

    zone: Zone | None = key("The zone that is entered; 'my_path' if left out.", None)
    card: Filter | None = key("Which cards set it off.", None)
    by: Ids | None = key("Only if done by 'this', 'robot', 'weapon', an id or a tag.", None)
    only_if: Conditions | None = key("It works only while this holds.", None)
    once_per: Literal["turn", "game"] | None = key("It works only once in this time.", None)
    do: Steps = key("The steps, in order.")


class When(Triggered):
    """A compulsory ability. It does as much as it can."""

    trigger: Literal[TurnTrigger, CardTrigger] = key("The moment when it fires.", alias="when")


class UseWhen(Triggered):
    """An ability that its owner may use, if its first step can do something."""

    trigger: Literal[TurnTrigger, CardTrigger] = key(
        "The moment when it is offered. A card in hand is discarded first.", alias="use_when"
    )


class Passive(Model):
    """An ability that holds for as long as its card is in play."""

    of: Literal[Zone, "my_robot"] | None = key("The zone whose cards it covers.", None)
    where: Filter | None = key("Only the cards that fit this filter.", None)
    only_if: Conditions | None = key("It holds only while this does.", None)


class Change(Passive):
    """Change a number. Sets apply before adds, and both read printed values."""

    model_config = _needs("add", "set", only_one=True)
    change: Literal[CardStat, PlayerStat] = key("The stat to change.")
    add: SignedAmount | None = key("Add this; a negative number lowers the stat.", None)
    set: SignedAmount | None = key("Replace the stat with this.", None)

    @model_validator(mode="after")
    def _adds_or_sets(self) -> Self:
        if (self.add is None) == (self.set is None):
            raise ValueError("'change' needs 'add' or 'set', and only one of them.")
        return self


class Ruling(Passive):
    """A passive about what may be done."""

    by: Ids | None = key("Only if done by 'this', 'robot', 'weapon', an id or a tag.", None)


class Forbid(Ruling):
    """Forbid a deed."""

    deed: Deed = key("The deed that is forbidden.", alias="forbid")


class Allow(Ruling):
    """Allow a deed. An allow beats a forbid of the same deed."""

    deed: Deed = key("The deed that is allowed.", alias="allow")


ABILITIES: Mapping[str, type[Model]] = {
    "when": When,
    "use_when": UseWhen,
    "change": Change,
    "forbid": Forbid,
    "allow": Allow,
}
Ability = Annotated[
    Annotated[When, Tag("<when>")]
    | Annotated[UseWhen, Tag("<use_when>")]
    | Annotated[Change, Tag("<change>")]
    | Annotated[Forbid, Tag("<forbid>")]
    | Annotated[Allow, Tag("<allow>")],
    _by_key(ABILITIES, "ability"),
]
Family = Literal["rabbits", "weapons", "robots", "house_rules", "modes"]


def scope(ability: Change | Forbid | Allow, family: Family) -> str | None:
    """The zone that a passive covers once its default is filled in. None is anywhere."""
    if ability.where and ability.where.is_ == "this" and not ability.of:
        return "this"
    if ability.of:
        return ability.of
    if not isinstance(ability, Change):
        return "this_path" if family == "rabbits" else None
    own_side = "weapons" if ability.change == "power" else "rabbits"
    home = {"strength": "my_path", "power": "my_hand", "points": "my_orchard"}.get(ability.change)
    if home and family == own_side and not ability.where:
        return "this"
    return home


def watches_itself(ability: When | UseWhen, family: Family) -> bool:
    """Whether a RabbitZ's card trigger is about that RabbitZ alone."""
    about_cards = ability.trigger in ("drawn", "eliminated", "about_to_enter", "enters")
    return family == "rabbits" and about_cards and (not ability.card or ability.card.is_ == "this")
