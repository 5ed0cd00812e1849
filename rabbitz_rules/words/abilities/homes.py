"""What all abilities share: where they work, and what the engine is told of each."""

from typing import Annotated

from ...engine import abilities as engine
from ..base.claims import Claim, Terms
from ..base.grammar import Ability
from ..base.setting import Build, Scope, Voice
from ..base.shapes import Ids, key, many
from ..base.word import Reads, names_or, reads_of, words_in
from ..nouns.piles import Pile
from ..nouns.zones import ZONES, Zone
from ..queries.condition_word import Conditions
from ..queries.filters import Is, Power
from ..queries.measures import Measure
from ..steps.cards import Reveal

_HOMES = {"rabbits": "path", "weapons": "hand", "robots": "robot", "side_cards": "nowhere"}


class LocatedAbility(Ability):
    """An ability that may say where its card must lie."""

    in_: Annotated[str, names_or(Pile, "area", "orchard", "discard")] | None = key(
        "It works while its card lies there with this side up, and only then.", None, alias="in"
    )

    def check_home(self, scope: Scope) -> None:
        here = scope.at("in")
        if self.in_ and scope.family not in engine.ON_CARDS:
            here.refuse("'in' says where a card must lie, and this ability is not on one.")
        elif isinstance(self.in_, Pile):
            self.in_.check(here)
        elif scope.family == "side_cards" and (self.in_ or not hasattr(self, "do")):
            scope.refuse("A side card works only in a pile. Say which, as in 'in: {pile: today}'.")
        elif self.in_ == "orchard" and scope.family == "weapons":
            here.never("cards lie RabbitZ side up in an Orchard")
        elif self.in_ == "area" and not scope.words.has_areas:
            here.never("nothing lays a card. Add the step 'move: {from: this, to: my_area}'")

    def check_waiting(self, scope: Scope, only_if: Conditions | None) -> None:
        """Warn of an ability that waits for its card to be where it does not work."""
        for here, condition in scope.at("only_if").each(only_if):
            zone, where = getattr(condition, "count", None), getattr(condition, "where", None)
            low, _ = condition.plain_bounds() or (None, None)
            if isinstance(zone, Zone) and where and where.is_this and low and low > 0:
                home = self.in_ or _HOMES.get(scope.family)
                if (
                    zone.kind in ("area", "orchard", "discard")
                    and zone.kind != home
                    and not getattr(self, "by", None)
                ):
                    cure = f"Write 'in: {zone.kind}' in place of this"
                    here.never(f"the ability does not work from there. {cure}")

    def speaking(self, voice: Voice) -> Voice:
        """The voice of its own words."""
        home = self.in_.kind if isinstance(self.in_, Pile) else self.in_ or _HOMES.get(voice.family)
        return voice.but(laid=bool(self.in_), this_kind=home)

    def home_text(self, voice: Voice) -> Terms:
        """Where its card must be for it to work, as in `it is on your path`."""
        if isinstance(self.in_, Pile):
            place = self.in_.within(voice)
        elif voice.family == "rabbits" and not self.in_:
            place = f" on {'a path' if voice.setting.shared else voice.my('path')}"
        elif voice.family in ("rabbits", "weapons"):
            zone = "discard" if self.in_ == "discard" else f"my_{self.in_ or 'hand'}"
            place = ZONES.term(zone).within(voice)
        else:
            return ""
        return Claim(voice.this, f"is{place}")

    def is_everyones(self, voice: Voice) -> bool:
        """Whether every player has it, as they have a house rule."""
        if isinstance(self.in_, Pile):
            return not voice.setting.words.piles[self.in_.id].each
        return voice.family == "house_rules" and not voice.granted

    def waits_its_turn(self, voice: Voice) -> bool:
        """Whether it is one player's among several who share the table, and so take turns at it."""
        if not voice.setting.shared or voice.setting.alone or self.is_everyones(voice):
            return False
        in_hand = voice.family == "weapons" and not self.in_
        return in_hand or isinstance(self.in_, Pile) or voice.family == "house_rules"

    def compiled(self, build: Build, index: int, topic: str, by: Ids | None) -> engine.Ability:
        """The engine's ability, with all that does not depend on its sort."""
        definition, words, doers = build.definition, list(words_in(self)), frozenset(many(by))
        names = doers.union(*(many(word.is_) for word in words if isinstance(word, Is)))
        known = build.setting.words
        names_weapon = not names.isdisjoint(known.weapons | known.side_cards | {"guessed"})
        names_weapon |= any(_reads_power(word) for word in words)
        zones = [word for word in words if isinstance(word, Zone) and word is not self.in_]
        private = any(zone.keeps_secrets(known) for zone in zones)
        reads = reads_of(self)
        ability = engine.Ability(
            definition,
            index,
            self,
            topic,
            home=str(self.in_ or _HOMES.get(definition.family, "rule")),
            reveals=any(isinstance(word, Reveal) for word in words),
            by=doers - {"this"},
            by_itself="this" in doers,
            reads_hidden=Reads.HIDDEN in reads or (names_weapon and private),
            remembers=Reads.MEMORY in reads,
        )
        definition.abilities.append(ability)
        return ability


def _reads_power(word: object) -> bool:
    in_pile = isinstance(word, Measure) and word.stat == "power" and isinstance(word.of, Pile)
    return in_pile or isinstance(word, Power)
