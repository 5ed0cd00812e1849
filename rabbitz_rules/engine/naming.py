"""How moves name cards: by what the chooser sees, with equal choices listed once."""

from collections.abc import Iterable

from .state import AREA, HAND, LETTERS, PATH, WEAPON_UP, Ctx, State, slot


def name_cards(s: State, ctx: Ctx, cards: Iterable[int], by_weapon: bool = False) -> dict[str, int]:
    """Each distinct choice among the cards. `by_weapon` if only that side of my own matters."""
    rabbits, layout = s.deal.rabbits, ctx.cue.layout
    if not any(rabbits[card].kind.reads_layout for card in layout):
        layout = ()
    found = []
    for card in cards:
        zone, text = s.at[card], rabbits[card].text
        # Like faces are unlike choices if I know a back, or if it matters where they stood.
        unique = card in layout or bool(s.known[card] >> ctx.chooser & 1)
        if AREA[zone] == PATH:
            text = slot(s, card)
        elif s.known[card] & WEAPON_UP:
            text, unique = s.deal.weapons[card].text, False
        elif zone == HAND + ctx.chooser:
            weapon = s.deal.weapons[card].text
            text, unique = weapon if by_weapon else f"{text}/{weapon}", False
        elif AREA[zone] == HAND:
            text = f"{LETTERS[zone - HAND]} {text}"
        found.append((text, card, unique))
    return number(found)


def number(found: list[tuple[str, int, bool]]) -> dict[str, int]:
    """Sort (text, card, unique) by text. Twins go once, and unique ones get #2, #3 and so on."""
    named: dict[str, int] = {}
    copies: dict[str, int] = {}
    plain = set()
    for text, card, unique in sorted(found, key=lambda item: item[0]):
        if unique or text not in plain:
            copies[text] = copies.get(text, 0) + 1
            named[text if copies[text] == 1 else f"{text}#{copies[text]}"] = card
        if not unique:
            plain.add(text)
    return named
