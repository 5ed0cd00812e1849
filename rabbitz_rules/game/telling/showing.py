"""A view as a few lines of text, for `print`."""

from collections.abc import Sequence

from ...engine.zones import LETTERS
from ..base.records import Card, View


def _faces(cards: Sequence[Card]) -> str:
    return (
        " ".join((card.weapon if card.up == "weapon" else card.rabbit) or "?" for card in cards)
        or "-"
    )


def as_text(seen: View, ending: str) -> str:
    """`ending` stands in the last line if there is no open question."""
    top = f", {seen.burrow_top.rabbit} on top" if seen.burrow_top else ""
    lines = [f"Burrow: {seen.burrow}{top}" + " (final round)" * seen.final_round]
    for letter, cards, charged in zip(LETTERS, seen.paths, seen.charged, strict=False):
        lines.append(f"{letter} [{'charged' if charged else 'drained'}] {_faces(cards)}")
    lines += [
        f"Laid by {letter}: {_faces(cards)}"
        for letter, cards in zip(LETTERS, seen.areas, strict=False)
        if cards
    ]
    for pile in seen.piles:
        whose = "" if pile.owner is None else f" of {LETTERS[pile.owner]}"
        lines.append(f"{pile.name}{whose}: {_faces(pile.cards)}")
    lines += [f"Lifted: {_faces(seen.lifted)}"] * bool(seen.lifted)
    lines.append(f"Cards in hand: {' '.join(str(len(hand)) for hand in seen.hands)}")
    lines.append(f"Cards in Orchard: {' '.join(str(len(pile)) for pile in seen.orchards)}")
    asked = seen.decision
    return "\n".join([*lines, f"{seen.names[asked.player]}: {asked.prompt}" if asked else ending])
