"""What only the merged rules can show: unknown ids, missing parts, cards that never turn up."""

from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from itertools import islice, pairwise, takewhile

from ..engine.abilities import ON_CARDS
from ..errors import Problem, suggest
from ..words.abilities.changes import Change
from ..words.abilities.rulings import Allow, Forbid
from ..words.base.setting import Scope
from ..words.base.shapes import Trail, many
from ..words.base.word import words_in
from ..words.steps.sequences import check_steps
from .base import MAX_CARDS, split_side
from .bundled import DATA
from .document import MAX_PROBLEMS
from .merge import Merge
from .models import DeckCard, Definition, MergedRules, Mode, Reprint, dealt_ids, definitions
from .text import vocabulary

_NO_POWER = "does nothing without a power"
_HINTS = 20  # how many unused ids are compared with all the others
RESERVED = {"this", "robot", "weapon", "final_round"}


class _Enough(Exception):
    """There are more errors than will be shown."""


def check_rules(
    rules: MergedRules, merge: Merge, *, sound: bool
) -> tuple[list[Problem], list[Problem]]:
    """Errors and warnings. Unless the files were `sound`, parts were cut and may be missed."""
    errors: list[Problem] = []
    warnings: list[Problem] = []

    def error(trail: Trail, message: str) -> None:
        problem = merge.problem(trail, message)
        if _is_bundled(problem):  # it was right until the designer took something away
            message = f"The bundled {'.'.join(map(str, trail[:2]))} no longer works: {message}"
            problem = merge.problem(_last_deletion(merge), message)
        errors.append(problem)
        if len(errors) > MAX_PROBLEMS:
            raise _Enough

    def warn(trail: Trail, message: str) -> None:
        if not _is_bundled(problem := merge.problem(trail, message)):
            warnings.append(problem)

    missing = [name for name in ("modes", "robots", "deck") if not getattr(rules, name)]
    missing += [f"limits.{name}" for name, value in rules.limits if value is None]
    if missing and (sound or not rules.modes):
        hint = "" if merge.layers[1:] else " A variant starts with the line 'extends: base'."
        message = f"These rules have no {', '.join(missing)}.{hint}"
        return [merge.layers[-1].document.problem(tuple(missing[:1]), message)], []

    top = Scope((), "modes", vocabulary(rules), error, warn)
    with suppress(_Enough):
        _check_ids(top, rules)
        _check_abilities(top, rules)
        for name, mode in rules.modes.items():
            _check_mode(top.at("modes", name), rules, mode, sound)
        _check_supply(top.at("supply"), rules)
        _check_piles(top, rules)
    for name, goal in rules.achievements.items():
        for word in {*goal.modes} - top.words.modes | {
            *many(goal.all_in_orchard)
        } - top.words.rabbits:
            warn(("achievements", name), f"No mode or RabbitZ has the id or tag '{word}'.")
    in_deck = (e for e in _deck_errors(rules, merge) if sound or _NO_POWER not in e.message)
    errors += islice(in_deck, MAX_PROBLEMS + 1)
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
        for section in ("modes", "rabbits", "weapons", "robots", "counters"):
            trails += [(section, k) for k, v in getattr(layer.file, section).items() if v is None]
    return trails[-1]


def _check_ids(top: Scope, rules: MergedRules) -> None:
    dealt, seen, hints = dealt_ids(rules), dict[str, str](), _HINTS
    for family, name, definition in definitions(rules):
        here = top.at(family, name)
        for word in RESERVED & {name, *definition.tags}:
            here.refuse(f"'{word}' is a word of the language, so it cannot be an id or a tag.")
        if seen.setdefault(name, family) != family:
            here.refuse(f"The id '{name}' is already taken in '{seen[name]}'.")
        unused = family in ("rabbits", "weapons") and name not in dealt
        if unused or (family == "robots" and not name[-1].isdigit()):
            hints -= 1
            earlier = list(takewhile(name.__ne__, getattr(rules, family))) if hints >= 0 else []
            meant = get_close_matches(name, earlier, 1, 0.6 if unused else 0.8)
            if unused:
                hint = f" Or did you mean '{meant[0]}'?" if meant else ""
                here.doubt(f"'{name}' is not in the deck. Add it under 'deck:', 'add:'.{hint}")
            elif meant:
                here.doubt(f"'{name}' is one more Robot. Did you mean '{meant[0]}'?")


def _check_abilities(top: Scope, rules: MergedRules) -> None:
    """Each ability's own check, and those that need the other cards."""
    written = tuple(d.abilities for *_, d in definitions(rules))
    allowed = {word.deed for word in words_in(written) if isinstance(word, Allow)}
    initials = {split_side(card.rabbit)[0] for card in rules.deck if card.initial}
    barred = {name: _barred(rabbit) for name, rabbit in rules.rabbits.items()}
    for family, name, definition in definitions(rules):
        card = top.at(family, name, family=family, on_card=family in ON_CARDS)
        for here, habit in card.at("plan").each(definition.plan):
            habit.check(here, definition.abilities, armed=name in top.words.armed)
        _check_texts(card, definition)
        allows = {str(a.deed) for a in definition.abilities if isinstance(a, Allow)}
        for here, ability in card.at("abilities").each(definition.abilities):
            ability.check(here)
            if isinstance(ability, Allow) and ability.deed == "hit":
                _check_allowed_hit(here, ability, allows, barred)
            trigger = getattr(ability, "trigger", None) if family == "rabbits" else None
            if trigger == "eliminated":
                for deed in barred[name] - allowed:
                    here.never(f"the card forbids '{deed}' of itself, and nothing allows it")
            if trigger == "setup" and name not in initials:
                here.never("only Initial RabbitZ are on a path at setup")


def _check_texts(card: Scope, definition: Definition) -> None:
    texts = [(card.at("text"), definition.text)]
    for language, words in definition.translations.items():
        texts.append((card.at("translations", language, "text"), words.get("text")))
    for here, text in texts:
        if isinstance(text, dict):
            for name in sorted(text.keys() - card.words.modes):
                hint = suggest(name, sorted(card.words.modes))
                here.at(name).refuse(f"No mode has the id or tag '{name}'. {hint}")


def _barred(rabbit: Definition) -> set[str]:
    """Which of `eliminate` and `activate` a RabbitZ always forbids of itself."""
    bans = [ability.to_dict() for ability in rabbit.abilities if isinstance(ability, Forbid)]
    return {deed for deed in ("eliminate", "activate") if {"forbid": deed, "of": "this"} in bans}


def _check_allowed_hit(
    here: Scope, hit: Allow, allows: set[str], barred: dict[str, set[str]]
) -> None:
    """An attack needs `reach` and `eliminate` too, and allowing `hit` grants neither."""
    names = hit.where.names if hit.where else ()
    needs = {"eliminate"} if any("eliminate" in barred.get(name, ()) for name in names) else set()
    needs |= {"reach"} if hit.of in ("all_paths", "rival_path") and not hit.where else set()
    for deed in needs - allows:
        here.doubt(f"'allow: hit' only lifts a 'forbid: hit'. This needs 'allow: {deed}'.")


def _check_mode(here: Scope, rules: MergedRules, mode: Mode, sound: bool) -> None:
    check_steps(here.at("phase_1", trigger="turn_start", in_attack=False), mode.phase_1)
    low, high = mode.players.at_least, mode.players.at_most
    if low > high:
        here.at("players").refuse("'at_least' is more than 'at_most'.")
    elif mode.teams and mode.cooperative:
        here.at("teams").refuse("In a cooperative mode all play together, so it has no 'teams'.")
    elif mode.teams and all(count % mode.teams for count in range(low, high + 1)):
        here.at("teams").refuse(f"No number of its players divides into {mode.teams} teams.")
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


def _check_supply(scope: Scope, rules: MergedRules) -> None:
    for token in rules.supply:
        for word, side in zip(("rabbit", "weapon"), token.split("/"), strict=False):
            if message := _side_error(rules, word, side):
                scope.at(token).refuse(message)
    if (total := sum(rules.supply.values())) > MAX_CARDS:
        scope.refuse(f"The supply has {total:,} tokens; the limit is {MAX_CARDS:,}.")


def _check_piles(top: Scope, rules: MergedRules) -> None:
    for name, pile in rules.piles.items():
        here = top.at("piles", name)
        if pile.seen_by == "owner" and not pile.each:
            here.at("seen_by").refuse("The table's pile has no owner. Add 'each: player'.")
        for card in sorted(pile.cards.keys() - rules.side_cards.keys()):
            hint = suggest(card, rules.side_cards)
            here.at("cards", card).refuse(f"'{card}' is not defined under 'side_cards'. {hint}")
    if (total := sum(sum(pile.cards.values()) for pile in rules.piles.values())) > MAX_CARDS:
        top.at("piles").refuse(f"The piles have {total:,} cards; the limit is {MAX_CARDS:,}.")
    for name in sorted(rules.side_cards.keys() - dealt_ids(rules)):
        top.at("side_cards", name).doubt(f"'{name}' is in no pile. Add it under a pile's 'cards:'.")


def _deck_errors(rules: MergedRules, merge: Merge) -> Iterator[Problem]:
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


def _side_error(rules: MergedRules, word: str, side: str) -> str | None:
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
            own = ability.change == "power" and not ability.where and ability.of in (None, "this")
            if ability.in_ or not (own or ability.by == "this"):
                return True
        elif getattr(ability, "by", None) != "this":
            return True
    return False
