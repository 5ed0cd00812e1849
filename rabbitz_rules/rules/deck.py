"""Apply a file's deck patch: remove, then swap, then add."""

from collections import Counter
from collections.abc import Callable, Iterable

from ..errors import suggest
from ..words.base.shapes import Trail
from .base import MAX_CARDS, split_side
from .document import MAX_PROBLEMS
from .models import DeckCard, DeckPatch, Match, Swap

Card = tuple[str, str | None, bool]  # rabbit side, weapon side, initial
Deck = Counter[Card]


def count_cards(entries: Iterable[DeckCard]) -> Deck:
    deck: Deck = Counter()
    for entry in entries:
        deck[entry.rabbit, entry.weapon, entry.initial] += entry.count
    return deck


def list_cards(deck: Deck) -> tuple[DeckCard, ...]:
    return tuple(
        DeckCard.model_construct(rabbit=rabbit, weapon=weapon, initial=initial, count=count)
        for (rabbit, weapon, initial), count in deck.items()
    )


def patch_deck(deck: Deck, patch: DeckPatch, complain: Callable[[Trail, str], None]) -> None:
    """Change `deck` in place. A line that cannot be applied is reported and skipped."""
    index: dict[str, dict[Card, None]] = {}  # the cards that go by each side or id, in order

    def change(card: Card, copies: int) -> None:
        deck[card] += copies
        for name in _names(card):
            if deck[card]:
                index.setdefault(name, {})[card] = None
            else:
                del index[name][card]
        if not deck[card]:
            del deck[card]

    for card in deck:
        change(card, 0)
    removals, swaps = enumerate(patch.remove), enumerate(patch.swap)
    lines = [*(("remove", *line) for line in removals), *(("swap", *line) for line in swaps)]
    faults = 0
    for verb, number, match in lines:
        try:
            taken = _find(deck, index, match)
        except LookupError as error:
            complain(("deck", verb, number), str(error))
            if (faults := faults + 1) > MAX_PROBLEMS:
                break
            continue
        for card, copies in taken.items():
            change(card, -copies)
        for (rabbit, weapon, initial), copies in taken.items():
            if isinstance(match, Swap):
                change(
                    (match.becomes.rabbit or rabbit, match.becomes.weapon or weapon, initial),
                    copies,
                )
    deck.update(count_cards(patch.add))
    if deck.total() > MAX_CARDS:
        complain(("deck",), f"The deck has {deck.total():,} cards; the limit is {MAX_CARDS:,}.")


def _names(card: Card) -> set[str]:
    return {name for side in card[:2] if side for name in (side, split_side(side)[0])}


def _fits(wanted: str | None, side: str | None) -> bool:
    return wanted is None or (side is not None and wanted in (side, split_side(side)[0]))


def _find(deck: Deck, index: dict[str, dict[Card, None]], match: Match) -> Deck:
    if not (match.rabbit or match.weapon):
        raise LookupError("Say which cards: give 'rabbit', 'weapon' or both.")
    if isinstance(match, Swap) and not (match.becomes.rabbit or match.becomes.weapon):
        raise LookupError("Say what they become: give 'becomes' a 'rabbit' or a 'weapon'.")
    named = min((index.get(name, {}) for name in (match.rabbit, match.weapon) if name), key=len)
    alike = [c for c in named if _fits(match.rabbit, c[0]) and _fits(match.weapon, c[1])]
    found = Counter({card: deck[card] for card in alike if card[2] == match.initial})
    total = found.total()
    if total and match.count in ("all", total):
        return found
    if total and isinstance(match.count, int) and match.count < total:
        if len(found) == 1:
            return Counter(dict.fromkeys(found, match.count))
        raise LookupError(
            f"{total} unlike cards match, so it is not clear which {match.count} you mean:"
            f" {_listed(deck, found)}. Give both sides, or 'count: all'."
        )
    note = ""
    if len(alike) > len(found):
        note = " Initial RabbitZ match only with 'initial: true', and the rest only without it."
    if total:
        raise LookupError(f"Only {total} of {match.count} match: {_listed(deck, found)}.{note}")
    wanted, side = (match.rabbit, 0) if match.rabbit else (str(match.weapon), 1)
    ids = {card: split_side(str(card[side]))[0] for card in deck}
    near = [card for card in deck if ids[card] == split_side(wanted)[0]]
    hint = f"The deck has {_listed(deck, near)}." if near else suggest(wanted, ids.values())
    raise LookupError(f"No card in the deck matches. {hint}{note}")


def _listed(deck: Deck, cards: Iterable[Card]) -> str:
    entries = list_cards(Counter({card: deck[card] for card in cards}))
    shown = [f"{e.count} x {e.text}{' (initial)' if e.initial else ''}" for e in entries[:20]]
    return ", ".join(shown) + (", ..." if len(entries) > 20 else "")
