"""Rules compiled for one mode: tables that every game of that mode shares."""

from dataclasses import replace
from functools import partial
from itertools import dropwhile

from ..rules import language as lang
from ..rules.base import MAX_PLAYERS, many, split_side, words_in
from ..rules.models import Definition, Rules, definitions, mode_words
from ..rules.text import does_nothing
from . import query
from .kinds import BLANK, Kind, Rule, Side
from .listing import Memo
from .state import AREA, DISCARD, HAND, ORCHARD, PATH, Ctx
from .steps import compile_steps

_ATTACK_WORDS = {"hit", "eliminate", "reach", "strength", "power", "robot_strength"}
_DRAW = (lang.MoveStep.model_validate({"move": {"from": "burrow", "to": "my_path"}}),)
_PLAIN_WORDS = {
    "setup", "action", "after_charge", "after_pass", "drawn", "eliminated", "about_to_enter",
    "enters", "hit", "eliminate", "move", "points",
}  # fmt: skip
_AREAS = {"discard": DISCARD, "hand": HAND, "orchard": ORCHARD}
_FAMILY_WORDS = {"weapons": ["weapon"], "robots": ["robot"]}


class Book:
    """The compiled rules, with what they never use noted so that no game pays for it."""

    __slots__ = (
        "_looks", "_sides", "_telling", "burrow", "cooperative", "far_reaching", "fronts",
        "gadgets", "guarded", "heard", "heard_by_all", "house_rules", "initials", "kinds", "limits",
        "memo", "mode", "mode_id", "mode_words", "only_gadgets", "phase_1", "phases", "plain",
        "private", "reaches_all", "reads_targets", "robots", "rules", "shortest_path", "shrinking",
        "smallest_hand", "used", "watchers", "watches_weapons",
    )  # fmt: skip

    def __init__(self, rules: Rules, mode: str) -> None:
        self.rules, self.mode_id, self.mode = rules, mode, rules.modes[mode]
        self.cooperative: bool = self.mode.cooperative
        self.reaches_all = self.mode.reach == "all_paths"
        self.mode_words = mode_words(mode, self.mode)
        self.limits: dict[str, int] = dict(rules.limits)
        self.kinds = {name: self._kind(family, name, d) for family, name, d in definitions(rules)}
        self.house_rules = tuple(self.kinds[name] for name in rules.house_rules)
        self.robots = [self.kinds[name] for name in rules.robots]
        phase = lang.When.model_construct(trigger="turn_start", do=self.mode.phase_1)
        self.phase_1 = self._rule(Kind("modes", mode, "Phase 1"), 0, phase)
        self.phases = [
            Ctx(self.phase_1, player, player, None if self.cooperative else player)
            for player in range(MAX_PLAYERS)
        ]

        every = [rule for kind in self.kinds.values() for rule in kind.rules]
        self.used = {rule.word for rule in every}
        self.watchers: dict[str, set[str]] = {}  # per word: the families that watch other cards
        for rule in every:
            if not rule.own:
                self.watchers.setdefault(rule.word, set()).add(rule.kind.family)
        anywhere = {r.word for r in every if not r.own or r.kind.family == "weapons"}
        for kind in self.kinds.values():
            kind.heard = frozenset({*kind.own, *anywhere})
            kind.lands_quietly = kind.heard.isdisjoint(("drawn", "enters"))
            kind.sole = {w: rules[0] for w, rules in kind.own.items() if self._is_sole(rules)}
        self.shortest_path = 1 if "path_length" in self.used else self.limits["path_length"]
        self.smallest_hand = 0 if "hand_limit" in self.used else self.limits["hand_limit"]
        self.shrinking = "path_length" in self.used
        self.gadgets = [r for r in every if r.optional and r.kind.family == "weapons"]
        # Cues that only the hand of the player concerned can answer.
        self.private = {word for word, families in self.watchers.items() if families == {"weapons"}}
        self.private -= {r.word for r in every if r.by or not (r.zone or "my_").startswith("my_")}
        self.only_gadgets = self.private - {r.word for r in every if not _is_bare_gadget(r)}
        self.heard = frozenset(self.used)
        self.heard_by_all = self.heard - self.private | {r.word for r in every if r.own}
        self.guarded = _zones_entered(every, "about_to_enter")
        self.watches_weapons = not _zones_entered(every, "enters").isdisjoint((HAND, DISCARD))
        passives = [rule for rule in every if rule.word in _ATTACK_WORDS]
        pilots = {word for kind in self.robots for word in kind.words} - {"robot"}
        self.far_reaching = {r.kind for r in passives if not _is_local(r) or pilots & {*r.by}}
        self.reads_targets = any("targets" in rule.mentions for rule in passives)
        self.memo = Memo()
        # By number of players, then player: the paths in reach, each with the Robots that reach it.
        self.fronts = [[self._fronts(n, p) for p in range(n)] for n in range(MAX_PLAYERS + 1)]

        self._telling = {word for rule in passives if _is_local(rule) for word in rule.mentions}
        self._looks: dict[object, object] = {}
        self._sides: dict[str, Side] = {"": BLANK}
        cards = [card for card in rules.deck for _ in range(card.count)]
        self.initials = [self.face(card.text) for card in cards if card.initial]
        self.burrow = [self.face(card.text) for card in cards if not card.initial]
        self.plain = self._is_plain()

    def side(self, text: str) -> Side:
        if text not in self._sides:
            name, number = split_side(text)
            kind = self.kinds[name]
            marked = any(rule.word in _ATTACK_WORDS for rule in kind.rules)
            traits = kind if marked else kind.words & self._telling, number
            look = self._looks.setdefault(traits, object())
            self._sides.setdefault(text, Side(kind, number or 0, text, look))
        return self._sides[text]

    def face(self, text: str) -> tuple[Side, Side]:
        """Both sides of a card such as `normal-2/saw-2`."""
        rabbit, _, weapon = text.partition("/")
        return self.side(rabbit), self.side(weapon)

    def _is_plain(self) -> bool:
        """Whether the rules use nothing that `shortcuts` leaves out."""
        mode = self.mode
        usual = self.used <= _PLAIN_WORDS and mode.phase_1 == _DRAW and self.limits["draws"] == 1
        one_sided = mode.shuffle_in or not all(card.weapon for card in self.rules.deck)
        wider = self.cooperative or self.reaches_all or self.far_reaching
        usual &= not any(rule.once_per for kind in self.kinds.values() for rule in kind.rules)
        return usual and not (one_sided or wider or self.watches_weapons or ORCHARD in self.guarded)

    def _is_sole(self, rules: tuple[Rule, ...]) -> bool:
        r = rules[0]
        terms = r.optional, r.once_per, r.zone, r.where, r.by, r.only_if, self.cooperative
        others = rules[1:], r.word in self.watchers, self.used & {"activate", "path_length"}
        return not any(terms) and not any(others)

    def _fronts(self, players: int, player: int) -> tuple[tuple[int, tuple[int, ...]], ...]:
        paths = tuple(range(self.mode.paths or players))
        own = paths if self.cooperative else (player,)
        return tuple((p, own) for p in paths) if self.reaches_all else tuple((p, (p,)) for p in own)

    def _kind(self, family: lang.Family, name: str, definition: Definition) -> Kind:
        words = frozenset({name, *definition.tags, *_FAMILY_WORDS.get(family, ())})
        kind = Kind(family, name, definition.name, words)
        for index, ability in enumerate(definition.abilities):
            rule = self._rule(kind, index, ability)
            if rivals := sum(r.optional and r.word == rule.word for r in kind.rules):
                rule.suffix = f"#{rivals + 1}"
            table = kind.own if rule.own else kind.watching
            table[rule.word] = (*table.get(rule.word, ()), rule)
            kind.rules += (rule,)
            about = ability.card if isinstance(ability, lang.When | lang.UseWhen) else None
            named = set(many(about.is_)) if about else set()
            if family == "rabbits" and not rule.own and named & {"this", *words}:
                kind.own[rule.word] = (*kind.own.get(rule.word, ()), replace(rule, own=True))
                rule.others_only = True
            if rule.word == "eliminated" and {"next_to", "at"} & rule.mentions:
                kind.reads_layout = True
        return kind

    def _rule(self, kind: Kind, index: int, ability: lang.Ability) -> Rule:
        words = frozenset(words_in(ability))
        rule = Rule(kind, index, "", words)
        rule.only_if = query.condition(ability.only_if) if ability.only_if else None
        weapons = {word for name, d in self.rules.weapons.items() for word in (name, *d.tags)}
        rule.reads_weapons = bool(words & {"my_hand", "their_hand"} and words & weapons)
        if isinstance(ability, lang.When | lang.UseWhen):
            rule.word, rule.by = ability.trigger, many(ability.by)
            rule.where = query.card_test(ability.card) if ability.card else None
            rule.own = lang.watches_itself(ability, kind.family)
            rule.zone = (ability.zone or "my_path") if "enter" in rule.word else None
            rule.once_per, rule.optional = ability.once_per, isinstance(ability, lang.UseWhen)
            idle = partial(does_nothing, self.rules, self.mode_id, kind.family)
            steps = (
                tuple(dropwhile(idle, ability.do)) or ability.do
            )  # so that `first` is as printed
            rule.effect = compile_steps(steps, self.cooperative)
            rule.first = compile_steps(steps[:1], self.cooperative)
            rule.needs_path = self.cooperative and bool(words & {"my_path", "their_path"})
            rule.reads_cost = bool(words & {"my_hand", "their_hand", "discard", "this"})
            return rule
        rule.zone = lang.scope(ability, kind.family)
        rule.where = query.card_test(ability.where) if ability.where else None
        if isinstance(ability, lang.Change):
            rule.word, rule.sets = ability.change, ability.set is not None
            rule.change = query.amount(ability.add or 0 if ability.set is None else ability.set)
        else:
            rule.word, rule.by = ability.deed, many(ability.by)
            rule.allows = isinstance(ability, lang.Allow)
        rule.own = rule.zone == "this"
        return rule


def book_for(rules: Rules, mode: str) -> Book:
    book: Book = rules._cache.get(mode) or rules._cache.setdefault(mode, Book(rules, mode))
    return book


def _zones_entered(rules: list[Rule], word: str) -> set[int]:
    """The zones whose entry any of these abilities may wait for."""
    names = {(rule.zone or "").rpartition("_")[2] for rule in rules if rule.word == word}
    areas = {_AREAS.get(name, PATH) for name in names}
    return {zone for zone, area in enumerate(AREA) if area in areas}


def _is_bare_gadget(rule: Rule) -> bool:
    """Whether a hand may play it whenever its first step can act."""
    terms = rule.once_per, rule.where, rule.only_if, rule.reads_cost, rule.suffix
    on_weapon = rule.optional and rule.kind.family == "weapons"
    return on_weapon and not any(terms) and rule.zone in (None, "my_path")


def _is_local(rule: Rule) -> bool:
    """Whether a passive's say in an attack follows from the kinds on the path and the weapon's."""
    if rule.word not in ("hit", "eliminate") or rule.only_if or "strength" in rule.mentions:
        return False
    if rule.kind.family == "rabbits":
        return rule.zone in ("this", "this_path")
    return rule.kind.family == "weapons" and rule.by == ("this",) and rule.zone is None
