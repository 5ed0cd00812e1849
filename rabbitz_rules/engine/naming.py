"""How moves name cards: by what the chooser sees, with equal choices listed once."""

from collections.abc import Collection

from .state import AREA, HAND, LETTERS, LIFTED, PATH, WEAPON_UP, Ctx, State, slot

Named = list[tuple[str, int]]  # cards, each after its text


def name_cards(s: State, ctx: Ctx, cards: Collection[int], by_weapon: bool) -> Named:
    """Each distinct choice among the cards. `by_weapon` if only that side of my own matters."""
    rabbits, found = s.deal.rabbits, []
    for card in cards:
        zone, text = s.at[card], rabbits[card].text
        if zone == LIFTED:
            pass
        elif AREA[zone] == PATH:
            text = slot(s, card)
        elif s.known[card] & WEAPON_UP:
            text = s.deal.weapons[card].text
        elif zone == HAND + ctx.chooser:
            text = s.deal.weapons[card].text if by_weapon else f"{text}/{s.deal.weapons[card].text}"
        elif AREA[zone] == HAND:
            text = f"{LETTERS[zone - HAND]} {text}"
        found.append((text, card))
    if len(found) == 1:
        return found
    if len(dict(found)) == len(found):
        return sorted(found)
    return number(found, _told_apart(s, ctx, cards))


def _told_apart(s: State, ctx: Ctx, cards: Collection[int]) -> set[int]:
    """Like faces are unlike choices if I know a back, or if it matters where they stood."""
    rabbits, chooser = s.deal.rabbits, ctx.chooser
    layout = ctx.cue.layout if any(rabbits[c].kind.reads_layout for c in ctx.cue.layout) else ()
    face_down = [c for c in cards if s.at[c] != HAND + chooser and not s.known[c] & WEAPON_UP]
    return {c for c in face_down if c in layout or s.known[c] >> chooser & 1}


def number(found: Named, unique: Collection[int]) -> Named:
    """Sort (text, card) by text. Twins go once, but unique ones get #2, #3 and so on."""
    named = []
    copies: dict[str, int] = {}
    listed = set()
    for text, card in sorted(found, key=lambda item: item[0]):
        if card in unique or text not in listed:
            copies[text] = copies.get(text, 0) + 1
            named.append((text if copies[text] == 1 else f"{text}#{copies[text]}", card))
        if card not in unique:
            listed.add(text)
    return named
