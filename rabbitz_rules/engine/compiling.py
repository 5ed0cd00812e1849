"""Turn each definition into a `Kind`, and each of its abilities into a `Rule`."""

from dataclasses import replace
from functools import partial
from itertools import dropwhile

from ..rules import language as lang
from ..rules.base import many, words_in
from ..rules.models import Definition, Rules
from ..rules.text import does_nothing
from . import query
from .kinds import Kind, Rule
from .steps import compile_steps

_FAMILY_WORDS = {"weapons": ["weapon"], "robots": ["robot"]}


def compile_kind(rules: Rules, mode: str, family: lang.Family, name: str, d: Definition) -> Kind:
    words = frozenset({name, *d.tags, *_FAMILY_WORDS.get(family, ())})
    kind = Kind(family, name, d.name, words)
    for index, ability in enumerate(d.abilities):
        rule = compile_rule(rules, mode, kind, index, ability)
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


def compile_rule(rules: Rules, mode: str, kind: Kind, index: int, ability: lang.Ability) -> Rule:
    words, cooperative = frozenset(words_in(ability)), rules.modes[mode].cooperative
    rule = Rule(kind, index, "", words)
    rule.only_if = query.condition(ability.only_if) if ability.only_if else None
    weapons = {word for name, d in rules.weapons.items() for word in (name, *d.tags)}
    rule.reads_weapons = bool(words & {"my_hand", "their_hand"} and words & weapons)
    if isinstance(ability, lang.When | lang.UseWhen):
        rule.word, rule.by = ability.trigger, many(ability.by)
        rule.where = query.card_test(ability.card) if ability.card else None
        rule.own = lang.watches_itself(ability, kind.family)
        rule.zone = (ability.zone or "my_path") if "enter" in rule.word else None
        rule.once_per, rule.optional = ability.once_per, isinstance(ability, lang.UseWhen)
        # Without the steps that this mode leaves out, `first` is the one that the card prints.
        idle = partial(does_nothing, rules, mode, kind.family)
        steps = tuple(dropwhile(idle, ability.do)) or ability.do
        rule.effect = compile_steps(steps, cooperative)
        rule.first = compile_steps(steps[:1], cooperative)
        rule.needs_path = cooperative and bool(words & {"my_path", "their_path"})
        rule.reads_cost = bool(words & {"my_hand", "their_hand", "discard", "this"})
        return rule
    rule.zone = lang.scope(ability, kind.family)
    rule.where = query.card_test(ability.where) if ability.where else None
    if isinstance(ability, lang.Change):
        rule.word, rule.sets = ability.change, ability.set is not None
        rule.change = query.amount((ability.add or 0) if ability.set is None else ability.set)
    else:
        rule.word, rule.by = ability.deed, many(ability.by)
        rule.allows = isinstance(ability, lang.Allow)
    rule.own = rule.zone == "this"
    return rule
