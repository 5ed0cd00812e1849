"""The steps that leave something behind: `mark` for counters, and `grant` for abilities."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ...engine import marks
from ...engine.abilities import Context, Definition, Effect, Family, GrantTerms, Holder
from ...engine.live import LAID
from ...engine.state import State
from ..base.clauses import Clause, Form
from ..base.english import acts, capital, listed, owned, plural
from ..base.grammar import LARGEST, STEPS, AnyAbility, Step
from ..base.setting import Build, Scope, Setting, Voice
from ..base.shapes import AS_LIST, AS_WORD, Id, Model, Trail, by_shape, key, many, needs
from ..base.word import Reads, terms, words_in
from ..nouns.players import PLAYERS, Someone
from ..nouns.zones import ZONES, Zone
from ..queries.amount_word import Signed, amount_text, check_amount, quantity, reckon, signed
from ..queries.amounts import each_card
from ..queries.counters import check_holders, holders
from ..queries.filter_word import Where, proviso
from ..queries.measures import Owner
from .sequences import Does


class Marking(Model):
    """Which counters change, and how."""

    model_config = needs("add", "set", only_one=True)
    counter: Id = key("A counter that is declared under 'counters'.")
    of: Owner = key("Who has it: 'me', 'them', 'game', or each card of a zone.")
    where: Where | None = key("Only the cards that fit this filter.", None)
    add: Signed | None = key("Add this many; a negative number takes some away.", None)
    set: Signed | None = key("Make it this many.", None)

    @model_validator(mode="after")
    def _adds_or_sets(self) -> Self:
        if (self.add is None) == (self.set is None):
            raise ValueError("'mark' needs 'add' or 'set', and only one of them.")
        return self


@STEPS.add("mark")
class Mark(Step):
    """Change the counters of a player, of the game or of cards. They never go below 0."""

    reads = Reads.PAYMENT
    mark: Marking = key("Add counters, take some away, or set their number.")

    def check(self, scope: Scope) -> Scope:
        mark, here = self.mark, scope.at("mark")
        here.at("counter").need_counter(mark.counter)
        check_holders(here, "of", mark.of, mark.where)
        check_amount(here.at("add"), mark.add)
        check_amount(here.at("set"), mark.set)
        if mark.add == 0:
            here.at("add").never("it adds 0")
        return scope

    def is_idle(self, setting: Setting) -> bool:
        return isinstance(self.mark.of, Zone) and self.mark.of.is_empty(setting)

    def clauses(self, voice: Voice) -> list[Clause]:
        mark, of, noun = self.mark, self.mark.of, voice.counter(self.mark.counter)
        who = each_card(voice, of, mark.where) if isinstance(of, Zone) else of.text(voice)
        player, terms = of in PLAYERS.words, proviso(voice, of, mark.where)
        if mark.add is not None:
            taken, size = signed(mark.add)
            counters, tail = quantity(voice, size, noun)
        elif mark.set:
            held = owned(who, plural(noun)) if player else f"the {plural(noun)} on {who}"
            return [Clause(f"set {held} to {amount_text(voice, mark.set)}{terms}")]
        else:
            taken, counters, tail = True, f"all {plural(noun)}", ""
        if player:
            return [voice.tell(who, "lose" if taken else "gain", counters + tail)]
        text = f"remove {counters} from {who}" if taken else f"put {counters} on {who}"
        return [Clause(text + tail + terms)]

    def compile(self, build: Build) -> Effect:
        mark, counter = self.mark, self.mark.counter
        found, adds = holders(build, mark.of, mark.where), mark.add is not None
        amount = reckon(build, mark.add if mark.add is not None else mark.set or 0)

        def changes(s: State, ctx: Context) -> list[tuple[Holder, int, int]]:
            """Each holder, with what it has and what it would have if that could go below 0."""
            number = amount(s, ctx)
            held = [(one, s.counters.get(one, {}).get(counter, 0)) for one in found(s, ctx)]
            return [(one, now, min(now * adds + number, LARGEST)) for one, now in held]

        def can_act(s: State, ctx: Context) -> bool:
            return any(max(new, 0) != now for _, now, new in changes(s, ctx))

        def run(s: State, ctx: Context) -> None:
            for holder, _, new in changes(s, ctx):
                marks.mark(s, holder, counter, max(new, 0), ctx.ability)

        return Does(
            run,
            can_act,
            lambda s, ctx: can_act(s, ctx) and all(new >= 0 for *_, new in changes(s, ctx)),
        )


Report = Callable[[Trail, str], None]
End = Literal["turn_end", "next_turn_start", "next_turn_end", "used"]
_FORMS: tuple[Family, ...] = ("house_rules", "rabbits", "weapons")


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
        "What the receiver gets."
    )

    def sentences(self, voice: Voice, family: Family) -> list[str]:
        """What a receiver of this family holds, in its own voice."""
        inner = self.speaking(voice, family)
        return [capital(text) for ability in self.abilities if (text := ability.text(inner))]

    def speaking(self, voice: Voice, family: Family) -> Voice:
        this = voice.beside_others().this if family == "house_rules" else "it"
        those = "the chosen card" + "s" * (not voice.just_one)
        return Voice(voice.setting, family, voice.id, this, those=those, just_one=voice.just_one)


def duration(until: Collection[str], who: str, to_player: bool) -> str:
    """How long a grant lasts. `who` is the player whose turns are counted."""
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
    return "for the rest of the game" if to_player else "for good"


@STEPS.add("grant")
class Grant(Step):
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
        return any(isinstance(word, Grant) for word in words_in(self.grant.abilities))

    def _faults(self, scope: Scope, family: Family) -> list[tuple[Report, Trail, str]]:
        """What is wrong with the abilities, if a holder of this family has them."""
        found: list[tuple[Report, Trail, str]] = []

        def noting(report: Report) -> Report:
            return lambda trail, message: found.append((report, trail, message))

        on_card = scope.on_card or family != "house_rules"
        inner = Scope(
            scope.trail, family, scope.words, noting(scope.error), noting(scope.warn), on_card
        )
        inner = inner.at("grant", "abilities", those=scope.those, highest_roll=scope.highest_roll)
        for spot, ability in inner.each(self.grant.abilities):
            ability.check(spot)
        return found

    def _check_homes(self, here: Scope, scope: Scope) -> None:
        """Warn of abilities that do not work where their cards lie."""
        to, picked = self.grant.to, scope.those
        remembered = picked and (to == "those" or (to == "this" and picked.is_this))
        kind = picked.kind if picked and remembered else getattr(to, "kind", None)
        for spot, ability in here.at("abilities").each(
            self.grant.abilities if kind in LAID else ()
        ):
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
        if "setup" in triggers:
            scope.at("abilities", triggers.index("setup")).never("'setup' is over by then")
        mine = self.grant.to == "me" and not any(
            getattr(one, "actor", None) for one in self.grant.abilities
        )
        early = "next_turn_start" in ends or ("turn_end" in ends and trigger != "setup")
        draws = any(getattr(one, "change", None) == "draws" for one in self.grant.abilities)
        too_late = draws and trigger in ("action", "after_attack", "after_charge", "turn_end")
        if mine and early and ("turn_start" in triggers or too_late):
            scope.at("until").never(
                "it ends before your next turn begins. Write 'next_turn_end' or 'used'"
            )

    def is_idle(self, setting: Setting) -> bool:
        return isinstance(self.grant.to, Zone) and self.grant.to.is_empty(setting)

    def clauses(self, voice: Voice) -> list[Clause]:
        grant, to, until = self.grant, self.grant.to, many(self.grant.until)
        who = each_card(voice, to, grant.where) if isinstance(to, Zone) else to.text(voice)
        family, player = self._family(voice.those_kind, voice.family), isinstance(to, Someone)
        timer = "they" if to == "them" and who != "you" else who if player else voice.you
        lasts = duration(until, timer, player) + proviso(voice, to, grant.where)
        if not (texts := grant.sentences(voice, family)):
            return [Clause(f"{acts(who, 'gain')} nothing", Form.STATEMENT)]
        inner = grant.speaking(voice, family)
        inner = inner.but(you=who) if player else inner.but(this=who)
        own = len(grant.abilities) == 1 and grant.abilities[0].as_granted(inner, until, lasts)
        quoted = listed(f'"{text}"' for text in texts)
        text, form = own or Clause(f"{acts(who, 'gain')} {quoted} {lasts}", Form.STATEMENT)
        return [Clause(text, Form.LASTING if until and form is Form.STATEMENT else form)]

    def compile(self, build: Build) -> Effect:
        grant, given = self.grant, self._terms(build)
        found, until = holders(build, grant.to, grant.where), frozenset[str](many(grant.until))

        def run(s: State, ctx: Context) -> None:
            for holder in found(s, ctx):
                if holder.kind != "player" or holder.number not in s.seating.out:
                    marks.grant(s, ctx, given, holder, until)

        return Does(run, lambda s, ctx: bool(found(s, ctx)))

    def _terms(self, build: Build) -> GrantTerms:
        if id(self) not in build.grant_terms:
            giver, number = build.definition, len(build.grant_terms) + 1
            name = f"{'phase_1' if giver.family == 'modes' else giver.id}#{number}"
            forms = {
                family: Definition(family, giver.id, giver.name, giver.goes_by) for family in _FORMS
            }
            build.grant_terms[id(self)] = build.mode.grant_terms[name] = GrantTerms(
                name, self.grant, dict(forms.items())
            )
            for form in forms.values():
                for index, ability in enumerate(self.grant.abilities):
                    ability.compile(replace(build, definition=form, granted=True), index)
        return build.grant_terms[id(self)]
