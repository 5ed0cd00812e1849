"""Rules compiled for one mode: flat tables that every game of that mode shares."""

from dataclasses import dataclass, field
from typing import Any

from ..rules import language as lang
from ..rules.base import many, split_side, words_in
from ..rules.models import Definition, Rules, definitions, mode_words

ATTACK_WORDS = {"hit", "eliminate", "reach", "strength", "power", "robot_strength"}
_FAMILY_WORDS = {"weapons": ["weapon"], "robots": ["robot"]}


@dataclass(eq=False, slots=True)
class Kind:
    """A kind of RabbitZ, a weapon, a pilot, a house rule or a mode's Phase 1."""

    family: lang.Family
    id: str
    name: str
    words: frozenset[str] = frozenset()  # what `is` and `by` know it by
    rules: "dict[str, tuple[Rule, ...]]" = field(default_factory=dict, repr=False)
    reads_layout: bool = False  # its abilities care where cards stood on a path


@dataclass(eq=False, slots=True)
class Side:
    """One printed side of a card. There is one object per face, so `is` compares them."""

    kind: Kind
    number: int  # strength or power; 0 for a gadget
    text: str


BLANK = Side(Kind("weapons", "", ""), 0, "")  # the back of a one-sided card


@dataclass(eq=False, slots=True)
class Rule:
    """An ability with its defaults filled in."""

    kind: Kind
    index: int
    word: str  # its trigger, stat or deed
    mentions: frozenset[str]  # every word in it
    own: bool = False  # it is about its own card, and so works anywhere
    zone: str | None = None
    where: lang.Filter | None = None
    by: tuple[str, ...] = ()
    only_if: tuple[lang.Condition, ...] = ()
    once_per: str | None = None
    steps: tuple[lang.Step, ...] = ()
    optional: bool = False
    allows: bool = False
    change: lang.Change | None = None
    reads_weapons: bool = False  # what it can do may hang on the hidden sides in a hand


class Book:
    """The compiled rules, with what they never use noted so that no game pays for it."""

    def __init__(self, rules: Rules, mode: str) -> None:
        self.rules, self.mode_id, self.mode = rules, mode, rules.modes[mode]
        self.cooperative = self.mode.cooperative
        self.mode_words = mode_words(mode, self.mode)
        self.limits: dict[str, int] = dict(rules.limits)
        self.kinds = {name: _kind(family, name, d) for family, name, d in definitions(rules)}
        self.house_rules = tuple(self.kinds[name] for name in rules.house_rules)
        steps = self.mode.phase_1
        phase = Kind("modes", mode, "Phase 1")
        self.phase_1 = Rule(phase, 0, "turn_start", frozenset(words_in(steps)), steps=steps)
        self._sides: dict[str, Side] = {"": BLANK}
        cards = [card for card in rules.deck for _ in range(card.count)]
        self.initials = [self.face(card.text) for card in cards if card.initial]
        self.burrow = [self.face(card.text) for card in cards if not card.initial]

        every = [r for kind in self.kinds.values() for some in kind.rules.values() for r in some]
        weapon_words = {w for k in self.kinds.values() if k.family == "weapons" for w in k.words}
        for rule in every:
            in_a_hand = not rule.mentions.isdisjoint(("my_hand", "their_hand"))
            rule.reads_weapons = in_a_hand and not rule.mentions.isdisjoint(weapon_words)
        self.used = {rule.word for rule in every}
        self.watchers: dict[str, set[str]] = {}  # per word: who has it about other cards
        for rule in every:
            if not rule.own:
                self.watchers.setdefault(rule.word, set()).add(rule.kind.family)
        self.gadgets = [r for r in every if r.optional and r.kind.family == "weapons"]
        entries = {r.zone or "" for r in every if r.word == "about_to_enter"}
        self.guards_paths = any("path" in zone for zone in entries)
        self.guards_orchards = any("orchard" in zone for zone in entries)
        passives = [rule for rule in every if rule.word in ATTACK_WORDS]
        self.far_reaching = {rule.kind for rule in passives if not _is_local(rule)}
        self.reads_targets = any("targets" in rule.mentions for rule in passives)
        self.hittable: dict[Any, int] = {}  # the memo of engine.attacks

    def side(self, text: str) -> Side:
        if text not in self._sides:
            name, number = split_side(text)
            self._sides.setdefault(text, Side(self.kinds[name], number or 0, text))
        return self._sides[text]

    def face(self, text: str) -> tuple[Side, Side]:
        """Both sides of a card such as `normal-2/saw-2`."""
        rabbit, _, weapon = text.partition("/")
        return self.side(rabbit), self.side(weapon)


def book_for(rules: Rules, mode: str) -> Book:
    book: Book = rules._cache.get(mode) or rules._cache.setdefault(mode, Book(rules, mode))
    return book


def _kind(family: lang.Family, name: str, definition: Definition) -> Kind:
    words = frozenset({name, *definition.tags, *_FAMILY_WORDS.get(family, ())})
    kind = Kind(family, name, definition.name, words)
    for index, ability in enumerate(definition.abilities):
        rule = _rule(kind, index, ability)
        kind.rules[rule.word] = (*kind.rules.get(rule.word, ()), rule)
        kind.reads_layout |= rule.word == "eliminated" and bool({"next_to", "at"} & rule.mentions)
    return kind


def _rule(kind: Kind, index: int, ability: lang.Ability) -> Rule:
    rule = Rule(kind, index, "", frozenset(words_in(ability)), only_if=many(ability.only_if))
    if isinstance(ability, lang.When | lang.UseWhen):
        rule.word, rule.where, rule.by = ability.trigger, ability.card, many(ability.by)
        rule.own = lang.watches_itself(ability, kind.family)
        rule.zone = (ability.zone or "my_path") if "enter" in rule.word else None
        rule.once_per, rule.steps = ability.once_per, ability.do
        rule.optional = isinstance(ability, lang.UseWhen)
        return rule
    rule.zone, rule.where = lang.scope(ability, kind.family), ability.where
    if isinstance(ability, lang.Change):
        rule.word, rule.change = ability.change, ability
    else:
        rule.word, rule.by = ability.deed, many(ability.by)
        rule.allows = isinstance(ability, lang.Allow)
    rule.own = rule.zone == "this"
    return rule


def _is_local(rule: Rule) -> bool:
    """Whether a passive's say in an attack follows from the kinds on the path and the weapon's."""
    if rule.word not in ("hit", "eliminate") or rule.only_if or "strength" in rule.mentions:
        return False
    if rule.kind.family == "rabbits":
        return rule.zone in ("this", "this_path")
    return rule.kind.family == "weapons" and rule.by == ("this",) and rule.zone is None
