"""Compile rules into the mode that the engine plays."""

from ..engine import abilities as engine
from ..engine.state import Mode, State
from ..words.abilities.changes import Change
from ..words.abilities.rulings import Ruling
from ..words.abilities.triggered import When
from ..words.base.setting import Build
from ..words.base.word import words_in
from ..words.queries.triggers import TRIGGERS, sides_shown
from ..words.steps.cards import Look, Reveal
from ..words.steps.move import Move
from ..words.steps.swap import Swap
from .base import split_side
from .effort import effort
from .loading import Rules
from .models import definitions
from .plans import CompiledHabit, Plan, compile_plan
from .text import setting

_FAMILY_WORDS = {"weapons": ["weapon"], "robots": ["robot"]}


class CompiledMode(Mode):
    """A mode for the engine that also knows the rules which it was made from."""

    def __init__(self, rules: Rules, name: str) -> None:
        mode, self.rules, self.setting = rules.modes[name], rules, setting(rules, name)
        self.written = mode
        self.definitions: dict[str, engine.Definition] = {}
        for family, card, d in definitions(rules):
            goes_by = frozenset({card, *d.tags, *_FAMILY_WORDS.get(family, ())})
            self.definitions[card] = engine.Definition(family, card, d.name, goes_by)
        self._sides = {"": engine.BLANK}
        cards = [
            (card.initial, self.face(card.text)) for card in rules.deck for _ in range(card.count)
        ]
        super().__init__(
            id=name,
            limits=dict(rules.limits),
            shared_paths=mode.paths or 0,
            teams=mode.teams or 0,
            reaches_all=mode.reach == "all_paths",
            bands=[band.at_most for band in mode.bands],
            house_rules=[self.definitions[rule] for rule in rules.house_rules],
            robots=[self.definitions[robot] for robot in rules.robots],
            initials=[face for initial, face in cards if initial],
            burrow=[face for initial, face in cards if not initial],
            shuffle_in=[self.face(side) for side in mode.shuffle_in],
            side_shown=sides_shown(),
            piles=self.setting.words.piles,
            side_cards={
                name: [self.face(card) for card, count in pile.cards.items() for _ in range(count)]
                for name, pile in rules.piles.items()
                if any(pile.cards.values())
            },
            tokens=[
                self.face(token) for token, count in rules.supply.items() for _ in range(count)
            ],
        )
        phase = When.model_construct(trigger=TRIGGERS.term("turn_start"), do=mode.phase_1)
        self.phase_1 = phase.as_ability(
            Build(self.setting, self, engine.Definition("modes", name, "Phase 1")), 0
        )
        for _, card, d in definitions(rules):
            build = Build(self.setting, self, self.definitions[card])
            for index, ability in enumerate(d.abilities):
                ability.compile(build, index)
        self.plans = {card: self.plan(card, d.plan) for _, card, d in definitions(rules) if d.plan}
        written = (mode.phase_1, *(d.abilities for *_, d in definitions(rules)))
        words = list(words_in(written))
        # What a position must say, or may hold.
        self.minds_owners = any(getattr(word, "in_", None) == "discard" for word in words)
        self.refills = any(isinstance(word, Move) and word.move.to == "burrow" for word in words)
        self.refills |= any(isinstance(word, Swap) and word.takes_from_burrow for word in words)
        self.shows_burrow = self.refills or any(isinstance(word, Look | Reveal) for word in words)
        self.shows_burrow |= any(isinstance(word, Ruling) and word.to for word in words)
        # Whether a side that a player cannot see may bear on the actions that are legal.
        forms = [form for terms in self.grant_terms.values() for form in terms.forms.values()]
        self.has_secret_terms = any(map(_has_secret_terms, self.definitions.values())) or any(
            ability.reads_hidden for form in forms for ability in form.abilities
        )
        self.has_secret_terms |= any(pile.seen_by != "everyone" for pile in self.piles.values())
        every = (*self.initials, *self.burrow, *self.shuffle_in, *self.tokens)
        # The most work that it takes to ask one passive about one number.
        changes = [
            word.model_copy(update={"of": None}) for word in words if isinstance(word, Change)
        ]
        self.passive_effort = max((effort(word, len(every)) for word in changes), default=0)
        self.most_abilities = max(len(d.abilities) for d in (*self.definitions.values(), *forms))
        self.one_sided = {rabbit.definition.id for rabbit, back in every if back is engine.BLANK}
        self.phrases: dict[object, str] = {}  # text that has been worded for its games

    def plan(self, card: str, plan: Plan) -> tuple[CompiledHabit, ...]:
        """A way to play a card, compiled."""
        real = self.definitions[card]
        stand_in = engine.Definition(real.family, card, real.name, real.goes_by)
        abilities = getattr(self.rules, real.family)[card].abilities
        return compile_plan(Build(self.setting, self, stand_in), abilities, plan)

    def side(self, text: str) -> engine.Side:
        if text not in self._sides:
            name, number = split_side(text)
            self._sides.setdefault(text, engine.Side(self.definitions[name], number or 0, text))
        return self._sides[text]

    def face(self, text: str) -> engine.Face:
        """Both sides of a card such as `normal-2/saw-2`."""
        rabbit, _, weapon = text.partition("/")
        return self.side(rabbit), self.side(weapon)


def _has_secret_terms(definition: engine.Definition) -> bool:
    wielded = [ability for some in definition.wielded.values() for ability in some]
    held = (
        a for a in definition.abilities if a.home == "hand" and not a.effect and a not in wielded
    )
    return any(held) or any(ability.reads_hidden for ability in definition.abilities)


def compiled(rules: Rules, mode: str) -> CompiledMode:
    found: CompiledMode = rules._cache.get(mode) or rules._cache.setdefault(
        mode, CompiledMode(rules, mode)
    )
    return found


def mode_of(s: State) -> CompiledMode:
    assert isinstance(s.mode, CompiledMode)
    return s.mode
