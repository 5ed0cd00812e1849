"""What a rule file holds, and the `Rules` that a family of files resolves to."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from types import MappingProxyType
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    Field,
    JsonValue,
    StrictBool,
    StrictInt,
    StrictStr,
    field_validator,
    model_validator,
)

from ..engine.abilities import Family
from ..engine.zones import MAX_PATH, MAX_PLAYERS, SeenBy
from ..errors import SetupError, suggest
from ..messages import joined, message
from ..words.base.shapes import (
    AS_LIST,
    AS_MAP,
    AS_NUMBER,
    AS_WORD,
    Count,
    Id,
    Model,
    Number,
    by_shape,
    key,
    needs,
)
from ..words.language import AnyAbility, AnyStep
from .base import FORMAT, MAX_CARDS, AnySide, Language, Line, Prose, RabbitSide, Token, split_side
from .plans import Plan
from .scenario import Scenario

Copies = Annotated[StrictInt, Field(ge=1, le=MAX_CARDS)]
Seats = Annotated[StrictInt, Field(ge=1, le=MAX_PLAYERS)]
Text = Annotated[  # one text, or one for each of some modes or mode tags
    Annotated[Prose, AS_WORD] | Annotated[dict[Id, Prose], AS_MAP],
    by_shape(map=AS_MAP, other=AS_WORD),
]
CARD_FAMILIES: tuple[Family, ...] = ("rabbits", "weapons", "robots", "house_rules", "side_cards")
SECTIONS = ("modes", *CARD_FAMILIES, "achievements", "counters", "piles")


class Limits(Model):
    """The numbers that every player starts with."""

    path_length: int | None = key("Spaces on a path.", None, strict=True, ge=1, le=MAX_PATH)
    hand_limit: int | None = key("Cards kept when a turn ends.", None, strict=True, ge=0, le=99)
    robot_strength: int | None = key("A super attack's strength.", None, strict=True, ge=0, le=99)
    draws: int | None = key("How often Phase 1 runs in a turn.", None, strict=True, ge=1, le=10)


class Named(Model):
    """Anything that a rule file defines under an id."""

    name: Line = key("The name that players see; made from the id if left out.", "")
    meta: JsonValue = key("Anything you like, for your own programs.", None)


class Definition(Named):
    """A kind of RabbitZ, a weapon, a Robot's pilot, a house rule or a side card."""

    tags: tuple[Id, ...] = key("Further words that 'is' and 'by' know it by.", ())
    abilities: tuple[AnyAbility, ...] = key("What it does. Replaces an inherited list.", ())
    add_abilities: tuple[AnyAbility, ...] = key("Abilities to append to the inherited ones.", ())
    plan: Plan = key("How bots should play it. It lapses if 'abilities' is replaced.", ())
    text: Text | None = key(
        "What players read, in place of the generated text. It may be given by mode.", None
    )
    badge: Annotated[Line, Field(max_length=3)] | None = key(
        "What is printed in place of its strength, as in X.", None
    )
    flavour: Prose | None = key("A line of colour that is printed with it.", None)
    art: Line | None = key("The path of its picture, in or below this file's folder.", None)
    translations: dict[Language, dict[Literal["name", "text", "flavour"], Text]] = key(
        "Its name, text and flavour in other languages, as in {es: {name: Sierra}}.", {}
    )

    @field_validator("translations")
    @classmethod
    def _only_text_goes_by_mode(cls, languages: dict[str, dict[str, Any]]) -> Any:
        for words in languages.values():
            for part in ("name", "flavour"):
                if isinstance(words.get(part), dict):
                    raise ValueError(f"Only 'text' can be given by mode, and not '{part}'.")
        return languages

    def __repr__(self) -> str:
        abilities = "1 ability" if len(self.abilities) == 1 else f"{len(self.abilities)} abilities"
        return f"<Definition {self.name!r}: {abilities}>"


class Pile(Named):
    """A place for cards beside the usual ones."""

    each: Literal["player"] | None = key("There is one for each player, and not one in all.", None)
    seen_by: SeenBy = key(
        "Who sees its side cards' faces, and its other cards' weapons.", "everyone"
    )
    cards: dict[Id, Count] = key(
        "The side cards that it starts with, shuffled, as in {sun: 2}.", {}
    )


class Bounds(Model):
    """A range of numbers, both ends included."""

    model_config = needs("at_least", "at_most")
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


class Band(Model):
    """A verdict on a cooperative game's points."""

    id: Id = key("The word that a result gives.")
    name: Line = key("The verdict that players see.")
    at_most: Number | None = key("The most points that earn it. The last band has none.", None)


class PlayerCount(Model):
    """How many can play."""

    at_least: Seats = key("The fewest players.")
    at_most: Seats = key("The most players.")


class Mode(Named):
    """A way to play."""

    tags: tuple[Id, ...] = key("Further words that 'during' knows it by.", ())
    players: PlayerCount = key(
        "How many can play; 2 to 5 if left out.", PlayerCount(at_least=2, at_most=5)
    )
    cooperative: StrictBool = key("All share the paths and one Orchard, with no rivals.", False)
    paths: Seats | None = key("How many paths a cooperative game has.", None)
    teams: Annotated[Seats, Field(ge=2)] | None = key("How many teams, seated alternately.", None)
    reach: Literal["my_path", "all_paths"] = key("What a player may attack.", "my_path")
    shuffle_in: tuple[RabbitSide, ...] = key("One-sided cards, each in a pile of the Burrow.", ())
    bands: tuple[Band, ...] = key("Verdicts from best to worst; the worst is a loss.", ())
    phase_1: tuple[AnyStep, ...] = key("The steps that open each turn.", ())


class Achievement(Named):
    """Earned by a finished game that meets all of its keys."""

    modes: tuple[Id, ...] = key("The modes or mode tags that count; any if left out.", ())
    won: StrictBool = key("The player must win, alone or not.", False)
    points: Bounds | None = key("The points in the player's Orchard.", None)
    cards: Bounds | None = key("The number of cards in the player's Orchard.", None)
    all_in_orchard: Id | None = key("Every card with this id or tag is in the Orchard.", None)
    with_every_robot: StrictBool = key("It must be done once with each Robot.", False)
    by_hand: StrictBool = key("No game earns it: the player claims it.", False)


class DeckCard(Model):
    """Copies of one card."""

    rabbit: RabbitSide = key("The RabbitZ side and its strength, as in normal-2.")
    weapon: AnySide | None = key("The weapon side, as in saw-2 or portal; null for none.")
    count: Copies = key("How many copies.", 1)
    initial: StrictBool = key("Whether it is an Initial RabbitZ.", False)

    @property
    def text(self) -> str:
        return f"{self.rabbit}/{self.weapon}" if self.weapon else self.rabbit


class Match(Model):
    """Cards that are already in the deck."""

    rabbit: AnySide | None = key("The RabbitZ side; without a number, any strength.", None)
    weapon: AnySide | None = key("The weapon side; without a number, any power.", None)
    count: Annotated[
        Annotated[Copies, AS_NUMBER] | Annotated[Literal["all"], AS_WORD],
        by_shape(word=AS_WORD, other=AS_NUMBER),
    ] = key("How many of them, or 'all'.", 1)
    initial: StrictBool = key("Match Initial RabbitZ instead of the others.", False)


class Reprint(Model):
    """The side to print anew."""

    rabbit: RabbitSide | None = key("The new RabbitZ side.", None)
    weapon: AnySide | None = key("The new weapon side.", None)


class Swap(Match):
    """Reprint one side of some cards and keep the other."""

    becomes: Reprint = key("The new side, as in {rabbit: normal-4}.")


class DeckPatch(Model):
    """Changes to the inherited deck, made in the order only, remove, swap, add."""

    only: tuple[DeckCard, ...] | None = key("A whole deck that replaces the inherited one.", None)
    remove: tuple[Match, ...] = key("Cards to take out.", ())
    swap: tuple[Swap, ...] = key("Cards to reprint.", ())
    add: tuple[DeckCard, ...] = key("Cards to put in.", ())


M = TypeVar("M", bound=Named)
Section = Annotated[dict[Id, M | None], Field(json_schema_extra={"additionalProperties": False})]


class RuleFile(Model):
    """A rule file for RabbitZ & Robots."""

    format: int = key("The version of the file format.", FORMAT, strict=True, ge=1, le=FORMAT)
    extends: Annotated[
        Annotated[Line, AS_WORD] | Annotated[tuple[Line, ...], AS_LIST],
        by_shape(list=AS_LIST, other=AS_WORD),
    ] = key("What it builds on: bundled names such as 'base', or paths from this file.", ())
    name: Line = key("The name of these rules.", "")
    description: StrictStr = key("A few words about them.", "")
    meta: JsonValue = key("Anything you like.", None)
    font: Line | None = key("The path of a font to print in, in or below this file's folder.", None)
    limits: Limits = key("Path length, hand limit, Robot strength and draws.", Limits())
    modes: Section[Mode] = key("The ways to play, by id; null deletes one.", {})
    rabbits: Section[Definition] = key("The kinds of RabbitZ, by id; null deletes one.", {})
    weapons: Section[Definition] = key("The weapons and gadgets, by id; null deletes one.", {})
    robots: Section[Definition] = key("The Robots' pilots, by id; null deletes one.", {})
    house_rules: Section[Definition] = key("Abilities that every player has, by id.", {})
    side_cards: Section[Definition] = key("The cards that lie only in piles, by id.", {})
    piles: Section[Pile] = key("The piles that '{pile: ID}' may name, by id.", {})
    achievements: Section[Achievement] = key("The achievements, by id.", {})
    counters: Section[Named] = key("The counters that 'mark' may give, by id.", {})
    supply: dict[Token, Count | None] = key("The tokens and their copies, as in {kit-1: 6}.", {})
    deck: Annotated[
        Annotated[tuple[DeckCard, ...], AS_LIST] | Annotated[DeckPatch, AS_MAP],
        by_shape(list=AS_LIST, other=AS_MAP),
    ] = key("Changes to the inherited deck, or a list of cards if there is none.", DeckPatch())
    tests: tuple[Scenario, ...] = key("Scenarios for 'rabbitz test'.", ())


@dataclass(frozen=True, repr=False)
class MergedRules:
    """What a rule file and those that it extends come to, before the loader has checked it."""

    name: str
    description: str
    meta: JsonValue
    limits: Limits
    modes: Mapping[str, Mode]
    rabbits: Mapping[str, Definition]
    weapons: Mapping[str, Definition]
    robots: Mapping[str, Definition]
    house_rules: Mapping[str, Definition]
    achievements: Mapping[str, Achievement]
    deck: tuple[DeckCard, ...]
    counters: Mapping[str, Named] = field(default_factory=dict, kw_only=True)
    side_cards: Mapping[str, Definition] = field(default_factory=dict, kw_only=True)
    piles: Mapping[str, Pile] = field(default_factory=dict, kw_only=True)
    supply: Mapping[str, int] = field(default_factory=dict, kw_only=True)
    _cache: dict[Any, Any] = field(default_factory=dict, init=False, compare=False)

    def __post_init__(self) -> None:
        for name, value in self._parts().items():
            if isinstance(value, Mapping) and name != "meta":
                object.__setattr__(self, name, MappingProxyType(value))

    def _parts(self) -> dict[str, Any]:
        """The arguments that make it again."""
        parts = {part.name: getattr(self, part.name) for part in fields(self) if part.init}
        return {name: dict(v) if isinstance(v, Mapping) else v for name, v in parts.items()}

    def __hash__(self) -> int:
        return hash((self.name, self.deck))


def definitions(rules: MergedRules) -> Iterator[tuple[Family, str, Definition]]:
    """Every RabbitZ, weapon, Robot, house rule and side card, with its family and id."""
    for family in CARD_FAMILIES:
        for name, definition in getattr(rules, family).items():
            yield family, name, definition


def find_mode(rules: MergedRules, mode: str | None) -> str:
    """The id of the mode that was asked for; None asks for the first."""
    if mode is None:
        return next(iter(rules.modes))
    if not isinstance(mode, str) or mode not in rules.modes:
        unknown = message("There is no mode {mode}.", mode=repr(mode))
        raise SetupError(joined(unknown, suggest(mode, rules.modes)))
    return mode


def mode_words(name: str, mode: Mode) -> frozenset[str]:
    """The words that `during` knows a mode by."""
    return frozenset({name, *mode.tags, *(["cooperative"] if mode.cooperative else [])})


def dealt_ids(rules: MergedRules) -> set[str]:
    """The ids of the RabbitZ, weapons and side cards that some game can hold."""
    sides = [side for card in rules.deck for side in (card.rabbit, card.weapon) if side]
    sides += [side for mode in rules.modes.values() for side in mode.shuffle_in]
    sides += [side for token in rules.supply for side in token.split("/")]
    sides += [card for pile in rules.piles.values() for card, count in pile.cards.items() if count]
    return {split_side(side)[0] for side in sides}
