"""The step `grant`, which gives abilities to a player or to cards."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Annotated, Literal, Self

from pydantic import Field, StrictBool, model_validator

from ...engine import marks
from ...engine.abilities import OPENING_TOPICS, Context, Definition, Effect, Family, GrantTerms
from ...engine.live import LAID
from ...engine.state import State
from ..base.clauses import Clause, Form, listing, quoted
from ..base.english import capital, owned, verb_for
from ..base.grammar import STEPS, AnyAbility, Extent, Step
from ..base.setting import Build, ModeSetting, Scope, Voice
from ..base.shapes import AS_LIST, AS_WORD, Model, Trail, by_shape, key, many, needs
from ..base.word import Reads, terms, words_in
from ..nouns.players import PLAYERS, Someone
from ..nouns.zones import ZONES, Zone
from ..queries.amounts import each_card
from ..queries.counters import check_holders, holders
from ..queries.filter_word import Where
from .sequences import SimpleEffect

Report = Callable[[Trail, str], None]
End = Literal["turn_end", "next_turn_start", "next_turn_end", "used"]
_FORMS: tuple[Family, ...] = ("house_rules", "rabbits", "weapons")
_KEEPING = {
    "path": "on a path",
    "hand": "in a hand",
    "orchard": "in an Orchard",
    "area": "in a play area",
}


class Granting(Model):
    """Who gets which abilities, and for how long."""

    to: Annotated[Zone | Someone, terms(PLAYERS, ZONES)] = key(
        "'me', 'them', or each card of a zone."
    )
    where: Where | None = key("Only the cards that fit this filter.", None)
    until: Annotated[
        Annotated[End, AS_WORD] | Annotated[tuple[End, ...], AS_LIST],
        by_shape(list=AS_LIST, other=AS_WORD),
    ] = key("When it ends; in a list, at the first of them. Left out, it never does.", ())
    abilities: Annotated[tuple[AnyAbility, ...], Field(min_length=1)] = key(
        "What the receiver gets.", ()
    )
    blank: StrictBool = key("The cards lose their printed abilities while it lasts.", False)
    model_config = needs("abilities", "blank")

    @model_validator(mode="after")
    def _gives_something(self) -> Self:
        if not (self.abilities or self.blank):
            raise ValueError(
                "'abilities' is missing. Give what the receiver gets, or 'blank: true'."
            )
        return self

    def sentences(self, voice: Voice, family: Family) -> list[str]:
        """What a receiver of this family holds, in its own voice."""
        inner = self.speaking(voice, family)
        texts = [capital(text) for ability in self.abilities if (text := ability.text(inner))]
        return ["It has no printed abilities"] * self.blank + texts

    def speaking(self, voice: Voice, family: Family) -> Voice:
        this = voice.beside_others().this if family == "house_rules" else "it"
        those = "the chosen card" + "s" * (not voice.just_one)
        inner = Voice(voice.setting, family, voice.id, this, granted=True)
        return inner.but(those=those, just_one=voice.just_one)


def duration(until: Collection[str], who: str, to_player: bool, kind: str | None = None) -> str:
    """How long a grant lasts. `who` is the player whose turns are counted.

    A card keeps its grants only while it stays in one `kind` of zone.
    """
    phrases = {
        "used": "this effect has been used",
        "turn_end": "the end of this turn",
        "next_turn_start": f"the start of {owned(who, 'next turn')}",
        "next_turn_end": f"the end of {owned(who, 'next turn')}",
    }
    if set(until) == {"turn_end"}:
        return "this turn"
    if ends := [phrase for end, phrase in phrases.items() if end in until]:
        return f"until {' or until '.join(ends)}"
    if kind in _KEEPING:
        return f"for as long as it stays {_KEEPING[kind]}"
    return "for the rest of the game" if to_player else "for good"


def _gaining(who: str, traits: list[str], abilities: list[list[Clause]], lasts: str) -> Clause:
    """Some things that are said of a receiver, and the abilities that must be quoted."""
    abilities, gains = [one for one in abilities if one], verb_for(who, "gain")
    quotes = quoted(abilities) if abilities else ""
    said = traits + [f"{gains} {quotes or 'the following'}"] * bool(abilities)
    text = f"{who} {' and '.join(said) or f'{gains} nothing'}"
    if abilities and not quotes:
        return listing(f"{text} {lasts}".strip(), abilities)
    return Clause(f"{text} {lasts}".strip(), Form.STANDING)


@STEPS.add("grant")
class GrantStep(Step):
    """Give abilities to a player, who holds them as a house rule, or to cards, as if printed."""

    reads = Reads.NOTHING
    grant: Granting = key("Give abilities to a player or to cards, for a while or for good.")

    def _family(self, kind: str | None, giver: Family) -> Family:
        """Who will most likely hold the abilities. `kind` is the zone of `those`, if known."""
        to = self.grant.to
        if isinstance(to, Someone):
            return "house_rules"
        if to == "this" and giver in ("rabbits", "weapons"):
            return giver
        kind = kind if to == "those" else to.kind
        return "weapons" if kind in ("hand", "area") or to == "weapons_used" else "rabbits"

    def check(self, scope: Scope) -> Scope:
        grant, here = self.grant, scope.at("grant")
        check_holders(here, "to", grant.to, grant.where)
        if grant.blank and isinstance(grant.to, Someone):
            here.at("blank").refuse("Only cards can be made blank, and this is a player.")
        family = self._family(scope.those.kind if scope.those else None, scope.family)
        faults = self._faults(scope, family)
        if faults and isinstance(grant.to, Zone) and grant.to.kind is None and not self._is_nested:
            # Such a card may lie anywhere by then, so it may work by its other side.
            other = self._faults(scope, "weapons" if family == "rabbits" else "rabbits")
            faults = faults if other else []
        for report, trail, message in faults:
            report(trail, message)
        self._check_timing(here, scope.trigger)
        self._check_homes(here, scope)
        return scope

    @property
    def _is_nested(self) -> bool:
        """Whether it holds further grants, for which two tries at each level would multiply."""
        return any(isinstance(word, GrantStep) for word in words_in(self.grant.abilities))

    def _faults(self, scope: Scope, family: Family) -> list[tuple[Report, Trail, str]]:
        """What is wrong with the abilities, if a holder of this family has them."""
        found: list[tuple[Report, Trail, str]] = []

        def noting(report: Report) -> Report:
            return lambda trail, message: found.append((report, trail, message))

        on_card = scope.on_card or family != "house_rules"
        inner = Scope(
            scope.trail, family, scope.words, noting(scope.error), noting(scope.warn), on_card
        )
        inner = inner.at(
            "grant",
            "abilities",
            those=scope.those,
            highest_roll=scope.highest_roll,
            guesses=scope.guesses,
        )
        for spot, ability in inner.each(self.grant.abilities):
            ability.check(spot)
        return found

    def _check_homes(self, here: Scope, scope: Scope) -> None:
        """Warn of abilities that do not work where their cards lie."""
        to, picked = self.grant.to, scope.those
        remembered = picked and (to == "those" or (to == "this" and picked.is_this))
        kind = picked.kind if picked and remembered else getattr(to, "kind", None)
        if kind not in LAID:
            return
        for spot, ability in here.at("abilities").each(self.grant.abilities):
            about_itself = (
                getattr(ability, "change", None) == "points"
                or getattr(ability, "of", None) == "this"
            )
            watches = getattr(ability, "trigger", None) and ability.watches_itself("rabbits")
            if not ability.in_ and (kind == "area" or not (about_itself or watches)):
                spot.never(f"it does not work where these cards lie. Add 'in: {kind}'")

    def _check_timing(self, scope: Scope, trigger: str | None) -> None:
        ends: tuple[str, ...] = many(self.grant.until)
        triggers = [getattr(ability, "trigger", None) for ability in self.grant.abilities]
        if ends == ("used",) and not any(triggers):
            scope.at("until").doubt(
                "Only a trigger uses a grant up, so 'used' never comes. Name a turn."
            )
        for moment in ("setup",) if trigger == "setup" else OPENING_TOPICS:
            if moment in triggers:
                scope.at("abilities", triggers.index(moment)).never(f"'{moment}' is over by then")
        mine = self.grant.to == "me" and not any(
            getattr(one, "actor", None) for one in self.grant.abilities
        )
        early = "next_turn_start" in ends or ("turn_end" in ends and trigger not in OPENING_TOPICS)
        draws = any(getattr(one, "change", None) == "draws" for one in self.grant.abilities)
        too_late = draws and trigger in ("action", "after_attack", "after_charge", "turn_end")
        if mine and early and ("turn_start" in triggers or too_late):
            scope.at("until").never(
                "it ends before your next turn begins. Write 'next_turn_end' or 'used'"
            )

    def is_idle(self, setting: ModeSetting) -> bool:
        return isinstance(self.grant.to, Zone) and self.grant.to.is_empty(setting)

    def extent(self, voice: Voice) -> Extent:
        to = self.grant.to
        return Extent.SURE if isinstance(to, Someone) or to.single else Extent.SOME

    def clauses(self, voice: Voice) -> list[Clause]:
        grant, to, until = self.grant, self.grant.to, many(self.grant.until)
        if isinstance(to, Zone):
            return self._to_cards(voice, to)
        who = to.text(voice)
        inner = grant.speaking(voice, "house_rules")
        lasts = duration(until, "they" if to == "them" and who != "you" else who, True)
        lasts = "" if voice.at_end and not until else lasts
        direct = [one.as_granted(inner.but(you=who), until, lasts) for one in grant.abilities]
        told = [clause for clause in direct if clause]
        if len(told) == len(direct) and not (told[1:] and "used" in until):
            return told
        return [_gaining(who, [], [one.clauses(inner) for one in grant.abilities], lasts)]

    @property
    def _is_about_strength(self) -> bool:
        given = [(one.to_dict().get("change"), len(one.to_dict())) for one in self.grant.abilities]
        return not self.grant.blank and set(given) == {("strength", 2)}

    def _to_cards(self, voice: Voice, to: Zone) -> list[Clause]:
        grant = self.grant
        inner = grant.speaking(voice, self._family(voice.those_kind, voice.family))
        traits = [one.as_trait(inner) for one in grant.abilities]
        others = [
            one.clauses(inner)
            for one, trait in zip(grant.abilities, traits, strict=True)
            if not trait
        ]
        traits = ["loses its printed abilities"] * grant.blank + [*filter(None, traits)]
        lasts = duration(many(grant.until), voice.you, False, to.lies_in(voice))
        # It goes without saying that strength changes only on a path, and that the game is over.
        grows = to == "this" and voice.this_kind == "path" and self._is_about_strength
        lasts = "" if not grant.until and (grows or voice.at_end) else lasts
        gains = _gaining(each_card(voice, to, grant.where), traits, others, lasts)
        if grant.where and to.is_one(voice):
            return [
                Clause(f"if {to.text(voice)} {grant.where.predicate(voice)}", Form.FORK, [gains])
            ]
        return [gains]

    def compile(self, build: Build) -> Effect:
        grant, given = self.grant, self._terms(build)
        found, until = holders(build, grant.to, grant.where), frozenset[str](many(grant.until))

        def run(s: State, ctx: Context) -> None:
            for holder in found(s, ctx):
                if holder.kind != "player" or holder.number not in s.seating.out:
                    marks.grant(s, ctx, given, holder, until)

        return SimpleEffect(run, lambda s, ctx: bool(found(s, ctx)))

    def _terms(self, build: Build) -> GrantTerms:
        if id(self) not in build.grant_terms:
            giver, number = build.definition, len(build.grant_terms) + 1
            name = f"{'phase_1' if giver.family == 'modes' else giver.id}#{number}"
            forms = {
                family: Definition(family, giver.id, giver.name, giver.goes_by) for family in _FORMS
            }
            build.grant_terms[id(self)] = build.mode.grant_terms[name] = GrantTerms(
                name, self.grant, dict(forms.items()), self.grant.blank
            )
            for form in forms.values():
                for index, ability in enumerate(self.grant.abilities):
                    ability.compile(replace(build, definition=form, granted=True), index)
        return build.grant_terms[id(self)]
