"""What people are told of the piles, and which of them must have the same back."""

from collections.abc import Iterator
from typing import Any

from ..game.wording.speaker import Speaker
from ..messages import templates
from ..rules.loading import Rules
from ..rules.models import definitions

_ABOUT = templates(
    {  # by whether each player has one, and by who sees it
        (False, "everyone"): "The {pile} pile lies on the table, and everyone may look at it.",
        (False, "nobody"): "The {pile} pile lies on the table, and nobody may look at it.",
        (True, "everyone"): "Each player has their own {pile} pile, and everyone may look at it.",
        (True, "owner"): "Each player has their own {pile} pile, and only they may look at it.",
        (True, "nobody"): "Each player has their own {pile} pile, and nobody may look at it.",
    }
)


def about(w: Speaker, id: str) -> str:
    pile = w.rules.piles[id]
    return w.tell(_ABOUT[bool(pile.each), pile.seen_by], pile=w.named("piles", id))


def most_players(rules: Rules) -> int:
    """How many sets are printed of a pile that each player has."""
    return max(mode.players.at_most for mode in rules.modes.values())


def shared_backs(rules: Rules) -> dict[str, list[str]]:
    """For each pile that starts with side cards, the piles whose cards have the same back.

    Cards that may meet in a hidden pile need the same back, or it would tell them apart there.
    """
    ways = set(_ways(rules))
    hidden = {id for id, pile in rules.piles.items() if pile.seen_by != "everyone"}
    starts = [id for id, pile in rules.piles.items() if any(pile.cards.values())]
    haunts = {id: _reached(id, ways) & hidden for id in starts}
    meetings = {(one, other) for one in starts for other in starts if haunts[one] & haunts[other]}
    return {id: sorted(_reached(id, meetings), key=starts.index) for id in starts}


def _reached(start: str, ways: set[tuple[str, str]]) -> set[str]:
    found = {start}
    while further := {to for origin, to in ways if origin in found} - found:
        found |= further
    return found


def _ways(rules: Rules) -> Iterator[tuple[str, str]]:
    """From which pile to which a card may go. In doubt, it may."""
    for _, card, definition in definitions(rules):
        starts = {id for id, pile in rules.piles.items() if card in pile.cards}
        for ability in definition.to_dict().get("abilities", ()):
            named = _piles_in(ability)
            meant = {"this": named | starts, "those": named, "that": set(rules.piles)}
            for part in _maps_in(ability):
                if move := part.get("move"):
                    sources, goals = [move], _piles_in(move)
                elif swap := part.get("swap"):
                    sources, goals = swap, None
                else:
                    continue
                origins = {
                    pile
                    for source in (s.get("from") for s in sources if isinstance(s, dict))
                    for pile in _piles_in(source) or meant.get(str(source), set())
                }
                yield from ((a, b) for a in origins for b in (origins if goals is None else goals))


def _piles_in(written: Any) -> set[str]:
    return {part["pile"] for part in _maps_in(written) if isinstance(part.get("pile"), str)}


def _maps_in(written: Any) -> Iterator[dict[str, Any]]:
    if isinstance(written, dict):
        yield written
    if isinstance(written, dict | list):
        for inner in written.values() if isinstance(written, dict) else written:
            yield from _maps_in(inner)
