"""What the words need to know of a rule set, and the text of its cards."""

from collections.abc import Iterable, Mapping

from ..engine.attacks import USES
from ..engine.zones import Pile
from ..errors import SetupError, suggest
from ..words.abilities.rulings import Ruling
from ..words.abilities.triggered import UseWhen
from ..words.base.clauses import sentences
from ..words.base.english import listed
from ..words.base.setting import ModeSetting, Vocabulary, Voice
from ..words.base.word import words_in
from ..words.language import sentence
from ..words.nouns.stats import Uses
from ..words.steps.luck import AdjustRoll
from ..words.steps.mark import Mark
from ..words.steps.move import Move
from ..words.steps.sequences import clauses_of
from .base import split_side
from .models import (
    CARD_FAMILIES,
    Definition,
    MergedRules,
    dealt_ids,
    definitions,
    find_mode,
    mode_words,
)


def vocabulary(rules: MergedRules) -> Vocabulary:
    if Vocabulary not in rules._cache:
        rules._cache[Vocabulary] = _vocabulary(rules)
    found: Vocabulary = rules._cache[Vocabulary]
    return found


def _vocabulary(rules: MergedRules) -> Vocabulary:
    def words(
        section: Mapping[str, Definition], ids: Iterable[str] | None = None
    ) -> frozenset[str]:
        chosen = section.keys() if ids is None else section.keys() & ids
        return frozenset(word for name in chosen for word in (name, *section[name].tags))

    names: dict[str, list[str]] = {}
    for _, name, definition in definitions(rules):
        for word in {name, *definition.tags}:
            names.setdefault(word, []).append(definition.name)
    written = [d.abilities for *_, d in definitions(rules)] + [
        m.phase_1 for m in rules.modes.values()
    ]
    used = list(words_in(tuple(written)))
    cards = {**rules.rabbits, **rules.weapons, **rules.side_cards}
    tokens = [side for token in rules.supply for side in token.split("/")]
    sides = [*(card.weapon for card in rules.deck if card.weapon), *tokens]
    playable = [
        n for n, d in rules.weapons.items() if any(isinstance(a, UseWhen) for a in d.abilities)
    ]
    dealt = dealt_ids(rules)
    return Vocabulary(
        rabbits=words(rules.rabbits),
        weapons=words(rules.weapons),
        others=words(rules.robots) | words(rules.house_rules),
        modes=frozenset({"cooperative"}).union(
            *(mode_words(*item) for item in rules.modes.items())
        ),
        names=names,
        counters={name: counter.name for name, counter in rules.counters.items()},
        dealt=words(cards, dealt),
        kinds={
            "rabbit": tuple(name for name in rules.rabbits if name in dealt),
            "weapon": tuple(name for name in rules.weapons if name in dealt),
        },
        tokens=words(cards, [split_side(side)[0] for side in tokens]),
        armed=frozenset(split_side(side)[0] for side in sides if "-" in side),
        playable=words(rules.weapons, playable),
        marked=frozenset(word.mark.counter for word in used if isinstance(word, Mark))
        | ({USES} if any(isinstance(word, Uses) for word in used) else set()),
        has_teams=any(mode.teams for mode in rules.modes.values()),
        has_areas=any(isinstance(word, Move) and word.move.to.kind == "area" for word in used),
        side_cards=words(rules.side_cards),
        piles={n: Pile(n, p.name, bool(p.each), p.seen_by) for n, p in rules.piles.items()},
        adjusts_rolls=any(isinstance(word, AdjustRoll) for word in used),
        bars_moves=bool(rules.side_cards) or any(isinstance(w, Ruling) and w.to for w in used),
    )


def setting(rules: MergedRules, mode: str) -> ModeSetting:
    way = rules.modes[mode]
    reaches_all, alone = way.reach == "all_paths", way.players.at_most == 1
    return ModeSetting(
        vocabulary(rules),
        mode_words(mode, way),
        way.cooperative,
        reaches_all,
        alone,
        bool(way.teams),
        way.players.at_most <= 2 * (way.teams or 1),
    )


def card_text(rules: MergedRules, card: str, mode: str | None = None) -> tuple[str, ...]:
    """What a RabbitZ, weapon, Robot or house rule does in a mode: a paragraph for each ability.

    This is the generated text, whether or not the card has a `text` of its own. An ability that
    does nothing in the mode says where it does work, and so each keeps the place that events name
    it by. Such abilities are left out only at the end of a card that has others.
    """
    texts = list(ability_texts(rules, card, mode))
    while any(texts) and not texts[-1]:
        texts.pop()
    return tuple(text or _in_other_modes(rules, card, index) for index, text in enumerate(texts))


def ability_texts(rules: MergedRules, card: str, mode: str | None = None) -> tuple[str, ...]:
    """The text of each of a card's abilities, which is empty if it does nothing in the mode."""
    mode = find_mode(rules, mode)
    if (card, mode) not in rules._cache:
        family = next((f for f in CARD_FAMILIES if card in getattr(rules, f)), None)
        if not family:
            raise SetupError(f"There is no card {card!r}. {suggest(card, vocabulary(rules).names)}")
        voice = Voice(setting(rules, mode), family, card)
        abilities = getattr(rules, family)[card].abilities
        rules._cache[card, mode] = tuple(sentence(voice, ability) for ability in abilities)
    found: tuple[str, ...] = rules._cache[card, mode]
    return found


def _in_other_modes(rules: MergedRules, card: str, index: int) -> str:
    modes = [name for name in rules.modes if ability_texts(rules, card, name)[index]]
    if not modes:
        return "No effect."
    ways = rules.modes.items()
    groups = {
        "games with rivals": [name for name, way in ways if not way.cooperative],
        "solo and co-op": [name for name, way in ways if way.cooperative],
        "games with several players": [name for name, way in ways if way.players.at_most != 1],
    }
    names = listed((rules.modes[name].name for name in modes), "or")
    where = next((games for games, group in groups.items() if group == modes), names)
    return f"Only in {where}: {ability_texts(rules, card, modes[0])[index]}"


def own_text(rules: MergedRules, card: str, mode: str | None = None) -> str | None:
    """The author's text of a card, unless it has none for the rules of this mode."""
    return _for_mode(rules, card, find_mode(rules, mode), _definition(rules, card).text)


def translations(rules: MergedRules, card: str, mode: str | None) -> dict[str, dict[str, str]]:
    """A card's words by language, without a text that is for another mode's rules."""
    mode, found = find_mode(rules, mode), {}
    for language, parts in _definition(rules, card).translations.items():
        words = {**parts, "text": _for_mode(rules, card, mode, parts.get("text"))}
        found[language] = {str(part): text for part, text in words.items() if isinstance(text, str)}
    return found


def _definition(rules: MergedRules, card: str) -> Definition:
    sections = (getattr(rules, family) for family in CARD_FAMILIES)
    found: Definition = next(section[card] for section in sections if card in section)
    return found


def _for_mode(
    rules: MergedRules, card: str, mode: str, text: str | Mapping[str, str] | None
) -> str | None:
    """The text that names this mode, or else one for a mode in which the card reads the same."""
    if text is None:
        return None
    by_mode = {_first_mode(rules, card): text} if isinstance(text, str) else text
    reads = ability_texts(rules, card, mode)
    alike = [name for name in rules.modes if ability_texts(rules, card, name) == reads]
    for name in (mode, *alike):
        for word in (name, *sorted(mode_words(name, rules.modes[name]))):
            if word in by_mode:
                return by_mode[word]
    return None


def _first_mode(rules: MergedRules, card: str) -> str:
    """The mode that a plain text is for: the first in which the card turns up and has an effect."""
    modes = [
        name
        for name, mode in rules.modes.items()
        if any(split_side(side)[0] == card for side in mode.shuffle_in)
    ]
    if not modes or any(split_side(entry.rabbit)[0] == card for entry in rules.deck):
        modes = list(rules.modes)
    return next((name for name in modes if any(ability_texts(rules, card, name))), modes[0])


def phase_1_text(rules: MergedRules, mode: str) -> str:
    """What opens each turn of a mode, as an order to the player."""
    voice = Voice(setting(rules, mode), "house_rules")
    return sentences(clauses_of(voice, rules.modes[mode].phase_1))
