"""Apply a file's deck patch: remove, then swap, then add."""

from collections import Counter
from collections.abc import Callable, Iterable

from ..errors import suggest
from ..words.shapes import Trail
from .base import MAX_CARDS, split_side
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
    lines: dict[str, tuple[Match, ...]] = {"remove": patch.remove, "swap": patch.swap}
    for verb, matches in lines.items():
        for index, match in enumerate(matches):
            try:
                taken = _find(deck, match)
            except LookupError as error:
                complain(("deck", verb, index), str(error))
                continue
            deck -= taken
            if isinstance(match, Swap):
                new = match.becomes
                for (rabbit, weapon, initial), count in taken.items():
                    deck[new.rabbit or rabbit, new.weapon or weapon, initial] += count
    deck.update(count_cards(patch.add))
    if deck.total() > MAX_CARDS:
        complain(("deck",), f"The deck has {deck.total():,} cards; the limit is {MAX_CARDS:,}.")


def _fits(wanted: str | None, side: str | None) -> bool:
    return wanted is None or (side is not None and wanted in (side, split_side(side)[0]))


def _find(deck: Deck, match: Match) -> Deck:
    if not (match.rabbit or match.weapon):
        raise LookupError("Say which cards: give 'rabbit', 'weapon' or both.")
    if isinstance(match, Swap) and not (match.becomes.rabbit or match.becomes.weapon):
        raise LookupError("Say what they become: give 'becomes' a 'rabbit' or a 'weapon'.")
    alike = [c for c in deck if _fits(match.rabbit, c[0]) and _fits(match.weapon, c[1])]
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
