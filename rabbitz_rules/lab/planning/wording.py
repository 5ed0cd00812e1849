"""A plan in plain words, and as the lines that a designer can put on the card."""

from typing import Any

import yaml

from ...rules.loading import Rules
from ...rules.plans import ORDINARY, Habit, Plan, choices_in
from ...rules.text import setting
from ...words.abilities.triggered import UseWhen
from ...words.base.english import counted, listed
from ...words.base.setting import Voice
from ...words.queries.condition_word import Conditions, conditions_text
from ...words.spelling import in_reading_order

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_DEEDS = {
    "hit": "attack it",
    "attack": "attack",
    "super_attack": "make a super attack",
    "weapon_attack": "attack with weapons",
    "charge": "charge your Robot",
    "pass": "pass",
}


def ability_name(number: int) -> str:
    known = number <= len(_ORDINALS)
    return f"its {_ORDINALS[number - 1]} ability" if known else f"its ability {number}"


def plan_lines(plan: Plan) -> tuple[str, ...]:
    """Each line as YAML."""
    options: Any = {"default_flow_style": True, "sort_keys": False, "width": 1000}
    return tuple(
        yaml.safe_dump(in_reading_order(line.to_dict()), **options).strip() for line in plan
    )


class _Teller:
    def __init__(self, rules: Rules, mode: str, family: Any, card: str) -> None:
        self._voice = Voice(setting(rules, mode), family, card)
        self._abilities = getattr(rules, family)[card].abilities

    def clause(self, line: Habit, and_only_then: bool) -> str:
        deed = self._deed(line)
        times = [self._when(line.only_if, False), self._when(line.unless, True)]
        when = " and ".join(filter(None, times))
        if line.always:
            clause = " ".join(filter(None, [deed, self._how_often(line, when), when]))
            return clause + " (and only then)" * (and_only_then and not when.startswith("until"))
        if line.unless and not line.only_if:
            return f"{deed} only {self._when(line.unless, False)}"
        return f"do not {deed} {when}" if when else f"never {deed}"

    def _deed(self, line: Habit) -> str:
        if line.moves in _DEEDS:
            return _DEEDS[line.moves]
        offering = [one for one in self._abilities if line.moves in choices_in(one)]
        which = ""
        if line.ability and (offering[1:] or self._voice.id in self._voice.setting.words.armed):
            which = ability_name(line.ability)
        if line.moves == "set_off":
            several = line.ability and self._abilities[1:]
            return f"set off {ability_name(line.ability or 1) if several else 'its ability'}"
        if line.moves == "use":
            return f"use {which or 'it'}"
        deed = "accept its offer" if line.moves == "accept" else f"take {line.moves}"
        return f"{deed} in {which}" if which else deed

    def _how_often(self, line: Habit, when: str) -> str:
        if when.startswith(("in ", "once ")):
            return ""
        meant = self._abilities[line.ability - 1 :][:1] if line.ability else self._abilities
        lasting = self._voice.family in ("robots", "house_rules")
        actions = all(
            one.trigger == "action" and one.once_per != "game" and (lasting or one.in_)
            for one in meant
            if isinstance(one, UseWhen)
        )
        if line.moves == "pass" or (line.moves == "use" and lasting and actions):
            return "on every turn"
        return (
            "whenever you can"
            if line.moves in ("use", "set_off", "hit", *ORDINARY)
            else "every time"
        )

    def _when(self, conditions: Conditions | None, denied: bool) -> str:
        if conditions is None:
            return ""
        data = {} if isinstance(conditions, tuple) else conditions.to_dict()
        match data:
            case {"during": "final_round", **rest} if not rest:
                return "until the final round" if denied else "in the final round"
            case {"count": "burrow", "at_least": int(fewest), **rest} if not rest:
                return _left(fewest - 1, until=not denied)
            case {"count": "burrow", "at_most": int(most), **rest} if not rest:
                return _left(most, until=denied)
        text = str(conditions_text(self._voice, conditions))
        return text and f"{'unless' if denied else 'while'} {text}"


def _left(cards: int, until: bool) -> str:
    state = f"{counted(cards, 'card')} {'is' if cards == 1 else 'are'} left"
    return f"{'until' if until else 'once'} {state if cards > 0 else 'the Burrow is empty'}"


def plan_text(rules: Rules, mode: str, family: str, card: str, plan: Plan) -> str:
    """What follows "if you", as in `use it on every turn until 12 cards are left`."""
    teller, clauses, lines = _Teller(rules, mode, family, card), [], list(plan)
    while lines:
        line = lines.pop(0)
        rest = Habit(never=line.moves, ability=line.ability)
        if and_only_then := bool(line.always and lines[:1] == [rest]):
            lines.pop(0)
        clauses.append(teller.clause(line, and_only_then and bool(line.only_if or line.unless)))
    return listed(clauses[::-1] if all(line.ability for line in plan) else clauses)
