"""Rules compiled for one mode: tables that every game of that mode shares."""

from dataclasses import dataclass

from ..rules import language as lang
from ..rules.base import MAX_PLAYERS, split_side
from ..rules.models import Mode, Rules, definitions, mode_words
from . import shortcuts
from .compiling import compile_kind, compile_rule
from .hands import Holdings
from .kinds import BLANK, Kind, Rule, Side
from .listing import Memo
from .state import AREA, DISCARD, HAND, ORCHARD, PATH, Ctx

_ATTACK_WORDS = {"hit", "eliminate", "reach", "strength", "power", "robot_strength"}
_AREAS = {"discard": DISCARD, "hand": HAND, "orchard": ORCHARD}
_OWN_ZONES = (None, "this", "my_hand", "my_robot", "weapons_used")
Fronts = tuple[tuple[int, tuple[int, ...]], ...]  # paths, each with the Robots that reach it


@dataclass(init=False, repr=False, eq=False, slots=True)
class Book:
    """The compiled rules, with what they never use noted so that no game pays for it."""

    rules: Rules
    mode_id: str
    mode: Mode
    mode_words: frozenset[str]  # what `during` knows the mode by
    cooperative: bool
    limits: dict[str, int]
    kinds: dict[str, Kind]
    house_rules: tuple[Kind, ...]
    robots: list[Kind]
    phase_1: Rule
    phases: list[Ctx]  # Phase 1 at work, for each player
    initials: list[tuple[Side, Side]]
    burrow: list[tuple[Side, Side]]

    # What the abilities listen for.
    used: frozenset[str]  # every trigger, stat and deed
    watchers: dict[str, set[str]]  # per word: the families that watch other cards for it
    private: set[str]  # cues that only the hand of the player concerned can answer
    holdings: dict[bool, Holdings]  # by `hide_reactions`, under which any hand might answer
    gadgets: list[Rule]  # what a hand may offer
    guarded: set[int]  # zones whose entry an ability may replace
    watches_weapons: bool  # an ability waits for cards to enter a hand or the discard pile
    shrinking: bool  # a path's length may change, so that it overflows at any moment
    shortest_path: int
    smallest_hand: int
    allows_shortcuts: bool
    bare: set[str]  # cues whose answers a shortcut can list

    # What decides the legal attacks.
    reaches_all: bool
    fronts: list[list[Fronts]]  # by number of players, then player
    far_reaching: set[Kind]  # while one is in play, attacks hang on more than the path's looks
    meddling: set[Kind]  # those of them that may bear on a rival's attack too
    reads_targets: bool  # a passive asks what else an attack hits
    memo: Memo
    _telling: set[str]  # the words by which a local passive can tell RabbitZ apart
    _looks: dict[object, object]
    _sides: dict[str, Side]

    def __init__(self, rules: Rules, mode: str) -> None:
        self.rules, self.mode_id, self.mode = rules, mode, rules.modes[mode]
        self.mode_words, self.cooperative = mode_words(mode, self.mode), self.mode.cooperative
        self.limits = dict(rules.limits)
        self.kinds = {n: compile_kind(rules, mode, f, n, d) for f, n, d in definitions(rules)}
        self.house_rules = tuple(self.kinds[name] for name in rules.house_rules)
        self.robots = [self.kinds[name] for name in rules.robots]
        phase = lang.When.model_construct(trigger="turn_start", do=self.mode.phase_1)
        self.phase_1 = compile_rule(rules, mode, Kind("modes", mode, "Phase 1"), 0, phase)
        self.phases = [
            Ctx(self.phase_1, player, player, None if self.cooperative else player)
            for player in range(MAX_PLAYERS)
        ]
        every = [rule for kind in self.kinds.values() for rule in kind.rules]
        self._note_listeners(every)
        self._note_attacks([rule for rule in every if rule.word in _ATTACK_WORDS])
        self.allows_shortcuts = shortcuts.fit(self, every)
        self.bare = self.private - {rule.word for rule in every if not shortcuts.is_bare(rule)}
        cards = [card for card in rules.deck for _ in range(card.count)]
        self.initials = [self.face(card.text) for card in cards if card.initial]
        self.burrow = [self.face(card.text) for card in cards if not card.initial]

    def _note_listeners(self, every: list[Rule]) -> None:
        self.used, self.watchers = frozenset(rule.word for rule in every), {}
        for rule in every:
            if not rule.own:
                self.watchers.setdefault(rule.word, set()).add(rule.kind.family)
        self.private = {word for word, families in self.watchers.items() if families == {"weapons"}}
        self.private -= {r.word for r in every if r.by or not (r.zone or "my_").startswith("my_")}
        public = (self.used - self.private) | {rule.word for rule in every if rule.own}
        self.holdings = {False: Holdings(public), True: Holdings(self.used)}
        self.gadgets = [r for r in every if r.optional and r.kind.family == "weapons"]
        self.guarded = _zones_entered(every, "about_to_enter")
        self.watches_weapons = not _zones_entered(every, "enters").isdisjoint((HAND, DISCARD))
        self.shrinking = "path_length" in self.used
        self.shortest_path = 1 if self.shrinking else self.limits["path_length"]
        self.smallest_hand = 0 if "hand_limit" in self.used else self.limits["hand_limit"]
        about_any_card = {r.word for r in every if not r.own or r.kind.family == "weapons"}
        for kind in self.kinds.values():
            kind.heard = frozenset({*kind.own, *about_any_card})
            kind.lands_quietly = kind.heard.isdisjoint(("drawn", "enters"))
            kind.sole = {word: own[0] for word, own in kind.own.items() if self._is_sole(own)}

    def _is_sole(self, own: tuple[Rule, ...]) -> bool:
        r = own[0]
        has_terms = r.optional or r.once_per or r.zone or r.where or r.by or r.only_if
        has_company = own[1:] or r.word in self.watchers or "activate" in self.used
        return not (has_terms or has_company or self.cooperative or self.shrinking)

    def _note_attacks(self, passives: list[Rule]) -> None:
        self.reaches_all = self.mode.reach == "all_paths"
        self.fronts = [[self._fronts(n, p) for p in range(n)] for n in range(MAX_PLAYERS + 1)]
        pilots = {word for kind in self.robots for word in kind.words} - {"robot"}
        far = [rule for rule in passives if not _is_local(rule) or pilots & {*rule.by}]
        self.far_reaching = {rule.kind for rule in far}
        self.meddling = {rule.kind for rule in far if self.cooperative or not _is_selfish(rule)}
        self.reads_targets = any("targets" in rule.mentions for rule in passives)
        self._telling = {word for rule in passives if _is_local(rule) for word in rule.mentions}
        self.memo, self._looks, self._sides = Memo(), {}, {"": BLANK}

    def _fronts(self, players: int, player: int) -> Fronts:
        paths = tuple(range(self.mode.paths or players))
        own = paths if self.cooperative else (player,)
        return tuple((p, own) for p in paths) if self.reaches_all else tuple((p, (p,)) for p in own)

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


def book_for(rules: Rules, mode: str) -> Book:
    book: Book = rules._cache.get(mode) or rules._cache.setdefault(mode, Book(rules, mode))
    return book


def _zones_entered(rules: list[Rule], word: str) -> set[int]:
    """The zones whose entry any of these abilities may wait for."""
    names = {(rule.zone or "").rpartition("_")[2] for rule in rules if rule.word == word}
    areas = {_AREAS.get(name, PATH) for name in names}
    return {zone for zone, area in enumerate(AREA) if area in areas}


def _is_local(rule: Rule) -> bool:
    """Whether a passive's say in an attack follows from the kinds on the path and the weapon's."""
    if rule.word not in ("hit", "eliminate") or rule.only_if or "strength" in rule.mentions:
        return False
    if rule.kind.family == "rabbits":
        return rule.zone in ("this", "this_path")
    return rule.kind.family == "weapons" and rule.by == ("this",) and rule.zone is None


def _is_selfish(rule: Rule) -> bool:
    """Whether a passive bears on its owner's attacks alone."""
    own_force = rule.word in ("power", "robot_strength") and rule.zone in _OWN_ZONES
    return rule.kind.family in ("robots", "weapons") and (own_force or rule.by == ("this",))
