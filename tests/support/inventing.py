"""Invent rule files from the whole language. `rng` may be Hypothesis's or a plain one."""

import json
from typing import get_args

from pydantic import TypeAdapter, ValidationError
from rabbitz_rules.rules.ability_checks import Place, Vocabulary, check_ability

import rabbitz_rules as rr
from rabbitz_rules.rules import language as lang

NEW = {
    "rabbits": ["imp", "ogre", "wisp"],
    "weapons": ["pike", "charm", "hook"],
    "robots": ["carrot", "onion", "radish"],
    "house_rules": ["custom"],
}
RABBITS = [*NEW["rabbits"], "normal", "jumper", "leader", "immortal"]
WEAPONS = [*NEW["weapons"], "saw", "portal", "shield"]
ZONES = [*get_args(lang.Zone), "my_path", "my_hand", "burrow", "this_path", "that", "this"]
TRIGGERS = [*get_args(lang.TurnTrigger), *get_args(lang.CardTrigger) * 2, "action"]
WORDS = Vocabulary(
    frozenset(RABBITS),
    frozenset(WEAPONS),
    frozenset([*NEW["robots"], "custom"]),
    frozenset({"cooperative", "hunter", "solo"}),
    frozenset([*RABBITS, *WEAPONS]),
)
ABILITY = TypeAdapter(lang.Ability)


def some(rng, chance, **makers):
    return {key.rstrip("_"): make() for key, make in makers.items() if rng.random() < chance}


def a_filter(rng, depth=0):
    keys = {
        "is": lambda: rng.choice(["this", *RABBITS, *WEAPONS, ["imp", "ogre"]]),
        "strength": lambda: rng.choice([1, 2, {"at_most": 2}, {"at_least": 2, "at_most": 3}]),
        "at": lambda: "robot_end",
        "face_up": lambda: rng.choice(["rabbit", "weapon"]),
    }
    if depth < 2:
        keys |= dict.fromkeys(["next_to", "not"], lambda: a_filter(rng, depth + 1))
    return {key: keys[key]() for key in rng.choices([*keys, "is"], k=rng.choice([1, 1, 2]))}


def a_tally(rng):
    counted = {"count": rng.choice([*ZONES, "paths"])}
    summed = {"total": rng.choice(["strength", "points"]), "of": rng.choice(ZONES)}
    return rng.choice([counted, counted, summed]) | some(rng, 0.3, where=lambda: a_filter(rng))


def an_amount(rng):
    return a_tally(rng) if rng.random() < 0.25 else rng.randint(1, 3)


def a_condition(rng):
    makers = [
        lambda: a_tally(rng) | {rng.choice(["at_least", "at_most"]): an_amount(rng)},
        lambda: {"charged": rng.choice(get_args(lang.RobotZone))},
        lambda: {"during": rng.choice(["final_round", *sorted(WORDS.modes)])},
        lambda: {"not": a_condition(rng)},
        lambda: a_tally(rng) | {"at_most": 2},
    ]
    return rng.choice(makers)()


def a_pick(rng):
    return {"from": rng.choice(ZONES)} | some(
        rng,
        0.2,
        where=lambda: a_filter(rng),
        take=lambda: rng.choice(["all", "any_number", 2, an_amount(rng)]),
        max_total_strength=lambda: an_amount(rng),
        pick=lambda: rng.choice(["top", "random"]),
    )


def steps(rng, depth=0):
    def inner():
        return steps(rng, depth + 1)

    def move():
        put = some(rng, 0.1, put=lambda: "robot_end")
        return {"move": a_pick(rng) | {"to": rng.choice([*ZONES, "rival_path", "discard"])} | put}

    def loop():
        extras = some(rng, 0.4, with_least=lambda: a_tally(rng), chooser=lambda: "them")
        return {"for": rng.choice(get_args(lang.Players)), "do": inner()} | extras

    makers = [
        *[move] * 6,
        lambda: {"eliminate": a_pick(rng)},
        lambda: {"eliminate": a_pick(rng)},
        lambda: {rng.choice(["charge", "drain"]): rng.choice(get_args(lang.RobotZone))},
        lambda: "act_again",
    ]
    flow = [
        lambda: {"if": a_condition(rng), "then": inner()} | some(rng, 0.5, else_=inner),
        lambda: {"may": inner()} | some(rng, 0.5, else_=inner),
        loop,
        loop,
    ]
    return [rng.choice(makers + flow * (depth < 2))() for _ in range(rng.choice([1, 1, 2]))]


def an_ability(rng):
    def by():
        return rng.choice(["this", "robot", "weapon", "pike", "portal", "imp"])

    def fit():
        return a_filter(rng)

    def zone():
        return rng.choice(ZONES)

    guard = some(rng, 0.2, only_if=lambda: a_condition(rng))
    if rng.random() < 0.75:
        head = {rng.choice(["when", "use_when"]): rng.choice(TRIGGERS), "do": steps(rng)}
        once = some(rng, 0.3, once_per=lambda: rng.choice(["turn", "game"]))
        return head | once | guard | some(rng, 0.2, zone=zone, card=fit, by=by)
    if rng.random() < 0.5:
        stat = rng.choice([*get_args(lang.CardStat), *get_args(lang.PlayerStat)])
        change = rng.choice([{"add": -1}, {"add": an_amount(rng)}, {"set": an_amount(rng)}])
        return {"change": stat} | change | guard | some(rng, 0.4, of=zone, where=fit)
    head = {rng.choice(["forbid", "forbid", "allow"]): rng.choice(get_args(lang.Deed))}
    return head | guard | some(rng, 0.4, of=zone, where=fit, by=by)


def is_valid(family, ability):
    errors = []
    here = Place((), family, WORDS, lambda trail, text: errors.append(text), lambda *_: None)
    try:
        check_ability(here, ABILITY.validate_python(ability))
    except ValidationError:
        return False
    return not errors


def a_variant(rng, tries=12, suits=is_valid):
    """A valid rule file, as data, of abilities that suit."""
    variant = {"extends": "base"}
    for family, names in NEW.items():
        variant[family] = {}
        for name in names:
            wanted = rng.choice([0, 1, 1, 2] if family in ("rabbits", "weapons") else [0, 0, 1])
            found = (a for _ in range(tries) if suits(family, a := an_ability(rng)))
            variant[family][name] = {
                "abilities": [a for _, a in zip(range(wanted), found, strict=False)]
            }
    cards = [
        {"rabbit": f"{rabbit}-{number}", "weapon": f"{weapon}-{number + 1}", "count": 2}
        for rabbit in NEW["rabbits"]
        for number, weapon in enumerate(NEW["weapons"], 1)
    ]
    thinned = [{"weapon": name, "count": "all"} for name in ("saw", "machine_gun")]
    return variant | {"deck": {"remove": thinned, "add": cards}}


def load(variant):
    return rr.parse_rules(json.dumps(variant, indent=1))
