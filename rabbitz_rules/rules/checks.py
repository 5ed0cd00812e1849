"""What only the merged rules can show: unknown ids, missing parts, cards that never turn up."""

from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from itertools import pairwise, takewhile

from ..errors import Problem, suggest
from .ability_checks import Place, Vocabulary, check_ability, check_steps
from .base import Trail, many, split_side
from .bundled import DATA
from .language import Allow, Change
from .merge import Merge
from .models import DeckCard, Definition, Mode, Reprint, Rules, dealt_ids, definitions, mode_words

_NO_POWER = "does nothing without a power"
RESERVED = {"this", "robot", "weapon", "final_round"}


def check_rules(rules: Rules, merge: Merge, *, sound: bool) -> tuple[list[Problem], list[Problem]]:
    """Errors and warnings. Unless the files were `sound`, parts were cut and may be missed."""
    errors: list[Problem] = []
    warnings: list[Problem] = []

    def error(trail: Trail, message: str) -> None:
        problem = merge.problem(trail, message)
        if _is_bundled(problem):  # it was right until the designer took something away
            message = f"The bundled {'.'.join(map(str, trail[:2]))} no longer works: {message}"
            problem = merge.problem(_last_deletion(merge), message)
        errors.append(problem)

    def warn(trail: Trail, message: str) -> None:
        if not _is_bundled(problem := merge.problem(trail, message)):
            warnings.append(problem)

    missing = [name for name in ("modes", "robots", "deck") if not getattr(rules, name)]
    missing += [f"limits.{name}" for name, value in rules.limits if value is None]
    if missing and (sound or not rules.modes):
        hint = "" if merge.layers[1:] else " A variant starts with the line 'extends: base'."
        message = f"These rules have no {', '.join(missing)}.{hint}"
        return [merge.layers[-1].document.problem(tuple(missing[:1]), message)], []

    words = _vocabulary(rules)
    dealt = dealt_ids(rules)
    seen: dict[str, str] = {}
    for family, name, definition in definitions(rules):
        here = Place((family, name), family, words, error, warn)
        for word in RESERVED & {name, *definition.tags}:
            here.refuse(f"'{word}' is a word of the language, so it cannot be an id or a tag.")
        if seen.setdefault(name, family) != family:
            here.refuse(f"The id '{name}' is already taken in '{seen[name]}'.")
        earlier = list(takewhile(name.__ne__, getattr(rules, family)))
        if family in ("rabbits", "weapons") and name not in dealt:
            hint = "".join(f" Or did you mean '{n}'?" for n in get_close_matches(name, earlier, 1))
            warn(here.trail, f"'{name}' is not in the deck. Add it under 'deck:', 'add:'.{hint}")
        elif family == "robots" and not name[-1].isdigit():
            for meant in get_close_matches(name, earlier, 1, 0.8):
                warn(here.trail, f"'{name}' is one more Robot. Did you mean '{meant}'?")
        for index, ability in enumerate(definition.abilities):
            check_ability(here.at("abilities", index), ability)
            if isinstance(ability, Allow) and ability.deed == "hit":
                _check_allowed_hit(here.at("abilities", index), rules, definition, ability)
            if family == "rabbits" and getattr(ability, "trigger", None) == "eliminated":
                _check_mortal(here.at("abilities", index), rules, definition)
            if family == "rabbits" and getattr(ability, "trigger", None) == "setup":
                _check_initial(here.at("abilities", index), rules, name)
    for name, mode in rules.modes.items():
        _check_mode(Place(("modes", name), "modes", words, error, warn), rules, mode, sound)
    for name, goal in rules.achievements.items():
        for word in {*goal.modes} - words.modes | {*many(goal.all_in_orchard)} - words.rabbits:
            warn(("achievements", name), f"No mode or RabbitZ has the id or tag '{word}'.")
    errors += (e for e in _deck_errors(rules, merge) if sound or _NO_POWER not in e.message)
    initials = sum(card.count for card in rules.deck if card.initial)
    paths = max(mode.paths or mode.players.at_most for mode in rules.modes.values())
    if initials < paths:
        warn(("deck",), f"With {initials} Initial RabbitZ, no game can have {initials + 1} paths.")
    return errors, warnings


def _is_bundled(problem: Problem) -> bool:
    return problem.file.startswith(str(DATA))


def _last_deletion(merge: Merge) -> Trail:
    trails: list[Trail] = [("extends",)]
    for layer in merge.layers:
        for section in ("modes", "rabbits", "weapons", "robots"):
            trails += [(section, k) for k, v in getattr(layer.file, section).items() if v is None]
    return trails[-1]


def _names(section: Mapping[str, Definition], ids: Iterable[str] | None = None) -> frozenset[str]:
    chosen = section.keys() if ids is None else section.keys() & ids
    return frozenset(word for name in chosen for word in (name, *section[name].tags))


def _vocabulary(rules: Rules) -> Vocabulary:
    modes = [word for name, mode in rules.modes.items() for word in mode_words(name, mode)]
    return Vocabulary(
        rabbits=_names(rules.rabbits),
        weapons=_names(rules.weapons),
        others=_names(rules.robots) | _names(rules.house_rules),
        modes=frozenset({"cooperative", *modes}),
        dealt=_names({**rules.rabbits, **rules.weapons}, dealt_ids(rules)),
    )


def _check_mortal(here: Place, rules: Rules, rabbit: Definition) -> None:
    everything = [ability.to_dict() for *_, d in definitions(rules) for ability in d.abilities]
    for deed in ("eliminate", "activate"):
        barred = {"forbid": deed, "of": "this"} in [a.to_dict() for a in rabbit.abilities]
        if barred and not any(ability.get("allow") == deed for ability in everything):
            here.never(f"the card forbids '{deed}' of itself, and nothing allows it")


def _check_allowed_hit(here: Place, rules: Rules, definition: Definition, hit: Allow) -> None:
    """An attack needs `reach` and `eliminate` too, and allowing `hit` grants neither."""
    allowed = {ability.deed for ability in definition.abilities if isinstance(ability, Allow)}
    named = [rules.rabbits.get(name) for name in many(hit.where.is_ if hit.where else None)]
    bans = [ability.to_dict() for rabbit in named if rabbit for ability in rabbit.abilities]
    needs = {"eliminate"} if {"forbid": "eliminate", "of": "this"} in bans else set()
    needs |= {"reach"} if hit.of in ("all_paths", "rival_path") and not hit.where else set()
    for deed in needs - allowed:
        here.warn(
            here.trail, f"'allow: hit' only lifts a 'forbid: hit'. This needs 'allow: {deed}'."
        )


def _check_initial(here: Place, rules: Rules, name: str) -> None:
    if not any(card.initial and split_side(card.rabbit)[0] == name for card in rules.deck):
        here.never("only Initial RabbitZ are on a path at setup")


def _check_mode(here: Place, rules: Rules, mode: Mode, sound: bool) -> None:
    check_steps(here.at("phase_1", trigger="turn_start"), mode.phase_1)
    if mode.players.at_least > mode.players.at_most:
        here.at("players").refuse("'at_least' is more than 'at_most'.")
    for index, side in enumerate(mode.shuffle_in):
        if message := _side_error(rules, "rabbit", side):
            here.at("shuffle_in", index).refuse(message)
    if not sound:
        return
    if not mode.phase_1:
        here.refuse("A mode needs 'phase_1', or its Burrow would never run out.")
    for word in ("paths", "bands"):
        if bool(getattr(mode, word)) != mode.cooperative:
            here.at(word).refuse(f"A cooperative mode needs '{word}', and no other may have them.")
    tops = [band.at_most for band in mode.bands]
    closed = [top for top in tops[:-1] if top is not None]
    if tops and (tops != [*closed, None] or any(a >= b for a, b in pairwise(closed))):
        here.at("bands").refuse("Each band needs a higher 'at_most', and the last needs none.")


def _deck_errors(rules: Rules, merge: Merge) -> Iterator[Problem]:
    """Check each side that is still in the deck, where it was written."""
    present = {side for card in rules.deck for side in (card.rabbit, card.weapon)}
    for layer in merge.layers:
        deck = layer.file.deck
        entries: list[tuple[Trail, DeckCard | Reprint]]
        if isinstance(deck, tuple):
            entries = [((n,), card) for n, card in enumerate(deck)]
        else:
            entries = [(("only", n), card) for n, card in enumerate(deck.only or ())]
            entries += [(("swap", n, "becomes"), swap.becomes) for n, swap in enumerate(deck.swap)]
            entries += [(("add", n), card) for n, card in enumerate(deck.add)]
        for trail, entry in entries:
            for word, side in (("rabbit", entry.rabbit), ("weapon", entry.weapon)):
                if side and side in present and (message := _side_error(rules, word, side)):
                    problem = layer.document.problem(("deck", *trail, word), message)
                    if _is_bundled(problem):
                        name = split_side(side)[0]
                        message = f"'{name}' is still in the deck. Take it out with 'remove:'."
                        problem = merge.problem((f"{word}s", name), message)
                    yield problem


def _side_error(rules: Rules, word: str, side: str) -> str | None:
    name, number = split_side(side)
    section, other = (rules.rabbits, rules.weapons)[:: 1 if word == "rabbit" else -1]
    if name in other:
        return f"'{name}' belongs on the other side of a card."
    if name not in section:
        return f"'{name}' is not defined under '{word}s'. {suggest(name, section)}"
    if number is None and not works_without_power(section[name]):
        return f"'{name}' {_NO_POWER}. Give it one, as in {name}-2."
    return None


def works_without_power(weapon: Definition) -> bool:
    """Whether some ability of the weapon works outside an attack that uses it."""
    for ability in weapon.abilities:
        if isinstance(ability, Change):
            if ability.change != "power" or ability.where or ability.of not in (None, "this"):
                return True
        elif ability.by != "this":
            return True
    return False
