"""English for the nouns of the language: cards, zones, amounts and conditions."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from .ability_checks import HANDS
from .base import many
from .language import Bounds, Condition, Conditions, Family, Filter, Tally
from .models import Rules, definitions, mode_words

_PLACES = {
    "my_path": "your path",
    "my_hand": "your hand",
    "my_orchard": "your Orchard",
    "my_robot": "your Robot",
    "their_path": "their path",
    "their_hand": "their hand",
    "their_orchard": "their Orchard",
    "their_robot": "their Robot",
    "burrow": "the Burrow",
    "discard": "the discard pile",
    "all_paths": "any path",
    "this_path": "its path",
    "reach": "your path",
    "rival_path": "a rival's path",
    "rival_hand": "a rival's hand",
    "each_path": "the paths",
}


def listed(items: Iterable[str], word: str = "and") -> str:
    *first, last = dict.fromkeys(items)
    return f"{', '.join(first)} {word} {last}" if first else last


def an(noun: str) -> str:
    return f"{'an' if noun[0] in 'AEIOUaeiou' else 'a'} {noun}"


def plural(noun: str) -> str:
    if noun.endswith(("Z", "s", ".")):
        return noun
    if re.search("[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    return noun + ("es" if noun.endswith(("x", "ch", "sh")) else "s")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@dataclass(frozen=True)
class Voice:
    """Who speaks: a definition in one mode. `that` is what the trigger's card is called."""

    rules: Rules
    mode: str
    family: Family
    id: str = ""
    that: str = "it"
    this: str = "it"
    their_choice: bool = False
    path_named: bool = False  # the trigger has already said which path is mine

    @property
    def cooperative(self) -> bool:
        return self.rules.modes[self.mode].cooperative

    def place(self, zone: str) -> str:
        if zone == "this_path" and self.family != "rabbits":
            zone = "my_path" if self.family == "robots" else ""
        if zone == "reach" and (self.cooperative or self.rules.modes[self.mode].reach != "my_path"):
            zone = "all_paths"
        if self.cooperative and zone.startswith(("my_", "their_")) and "hand" not in zone:
            own = {"rabbits": "its", "robots": "this Robot's"}.get(self.family)
            if zone.endswith("robot"):
                mine = {"rabbits": "its path's Robot", "robots": "this Robot"}
                return mine.get(self.family, "every Robot")
            if zone.endswith("path"):
                return f"{own} path" if own else "that path" if self.path_named else "one path"
            return "the Orchard"
        return _PLACES.get(zone, "that path")

    def within(self, zone: str | None) -> str:
        """Where cards lie, as in ` on your path`."""
        if zone is None:
            return ""
        attack = {"targets": " hit by the attack", "weapons_used": " used in the attack"}
        place = self.place(zone)
        return attack.get(zone) or f" {'on' if place.endswith('path') else 'in'} {place}"

    def names(self, words: str | tuple[str, ...]) -> list[str]:
        """The name of everything that goes by these ids or tags."""
        return [
            definition.name
            for word in many(words)
            for _, name, definition in definitions(self.rules)
            if word == name or word in definition.tags
        ]

    def noun(self, where: Filter | None, zone: str | None, several: bool = False) -> str:
        """Cards that fit a filter, with no article."""
        either_side = zone in HANDS or zone == "discard"
        head = ["weapon" if zone == "weapons_used" else "card" if either_side else "RabbitZ"]
        if where and where.is_:
            head = self.names(where.is_) + ["this card"] * ("this" in many(where.is_))
        text = listed([plural(n) if several and n != "this card" else n for n in head], "or")
        if not where:
            return text
        if where.not_ == Filter.model_construct(is_="this"):
            return f"other {text}{self._details(where, negation=False)}"
        return text + self._details(where, several=several)

    def one(self, where: Filter | None, zone: str | None) -> str:
        if where and where.is_ == "this":
            return self.this + self._details(where)
        return an(self.noun(where, zone)).replace("an other", "another", 1)

    def _details(self, where: Filter, negation: bool = True, several: bool = False) -> str:
        parts = []
        if where.strength is not None:
            parts.append(f" of strength {_range(where.strength)}")
        if where.face_up:
            parts.append(f" lying {where.face_up.replace('rabbit', 'RabbitZ')} side up")
        if where.at:
            parts.append(" at the Robot end")
        if where.next_to:
            parts.append(f" right next to {self.one(where.next_to, None)}")
        if where.not_ and negation:
            inner = where.not_
            if inner.is_:
                other = self.noun(inner, None, True) if several else self.one(inner, None)
                parts.append(f" other than {other}")
            else:
                parts.append(f" not{self._details(inner) or ' at all'}")
        return "".join(parts)

    def counted(self, tally: Tally, several: bool = False) -> str:
        """The things that a tally counts or adds up."""
        zone = tally.count or tally.of or ""
        if zone == "paths":
            return "paths" if several else "path"
        if zone in ("this", "that"):
            card = self.this if zone == "this" else self.that
            return f"{card} (if it is {self.one(tally.where, None)})" if tally.where else card
        everywhere = {"all_paths": "all paths", "rival_path": "rivals' paths"}.get(zone)
        within = f" on {everywhere}" if everywhere and several else self.within(zone)
        noun = "card" if zone == "burrow" else self.noun(tally.where, zone, several)
        return (plural(noun) if zone == "burrow" and several else noun) + within

    def amount(self, value: int | Tally) -> str:
        if isinstance(value, int):
            return str(value)
        things = self.counted(value, True)
        if value.total == "points" and not value.where and "orchard" in (value.of or ""):
            return f"the score in {self.place(value.of or '')}"
        if value.total:
            stat = "total strength" if value.total == "strength" else "point total"
            return f"the {stat} of {'' if value.of in ('this', 'that') else 'the '}{things}"
        return f"the number of {things}"

    def condition(self, conditions: Conditions | None, denied: bool = False) -> str | bool:
        """A clause, or True or False if the mode settles it."""
        parts = [part for condition in many(conditions) for part in self._clauses(condition)]
        clauses = [part for part in parts if isinstance(part, str)]
        if False in parts or not clauses:
            return (False not in parts) != denied
        if not denied:
            return " and ".join(clauses)
        if len(parts) == 1 and clauses[0].endswith(" is charged"):
            return clauses[0].replace("every", "any").replace(" is charged", " is discharged")
        if len(parts) > 1 or " or " in clauses[0] or " and " in clauses[0]:
            return f"it is not true that {' and '.join(clauses)}"
        return re.sub(r"\b(is|are)( not)?\b", _deny, clauses[0], count=1)

    def _clauses(self, c: Condition) -> Iterable[str | bool]:
        if c.count or c.total:
            ends = {"at least": c.at_least, "at most": c.at_most}
            given = {word: end for word, end in ends.items() if end is not None}
            bounds = " and ".join(f"{word} {self.amount(end)}" for word, end in given.items())
            if c.at_least == c.at_most and c.at_most is not None:
                bounds = f"exactly {self.amount(c.at_most)}"
            numbers = [end for end in given.values() if isinstance(end, int)]
            if c.count in ("this", "that") and c.where and given == {"at least": 1}:
                card = self.this if c.count == "this" else self.that
                yield f"{card} is {self.one(c.where, None)}"
            elif c.count and c.count not in ("this", "that") and len(numbers) == len(given):
                single = numbers[-1] == 1
                bounds = "no" if numbers[-1] == 0 and c.at_most == 0 else bounds
                yield f"there {'is' if single else 'are'} {bounds} {self.counted(c, not single)}"
            else:
                yield f"{self.amount(c)} is {bounds}"
        if c.charged:
            yield f"{self.place(c.charged)} is charged"
        if c.during and mode_words(self.mode, self.rules.modes[self.mode]).isdisjoint(
            many(c.during)
        ):
            yield "final_round" in many(c.during) and "it is the final round"
        if c.not_:
            yield self.condition(c.not_, denied=True)


def _deny(verb: re.Match[str]) -> str:
    return verb[1] if verb[2] else f"{verb[1]} not"


def _range(value: int | Bounds) -> str:
    if isinstance(value, int):
        return str(value)
    if value.at_least is None:
        return f"{value.at_most} or less"
    if value.at_most is None:
        return f"{value.at_least} or more"
    return (
        str(value.at_most)
        if value.at_least == value.at_most
        else f"{value.at_least} to {value.at_most}"
    )
