"""How moves name cards: by what the chooser sees, with equal choices listed once."""

from collections.abc import Callable, Collection, Hashable

from .abilities import BLANK, Context
from .knowledge import is_token, knows_rabbit, knows_weapon
from .marks import likeness
from .state import State
from .zones import BURROW, HANDS, SUPPLY

Named = list[tuple[str, int]]  # cards, each after its text


def slot(s: State, card: int) -> str:
    """Where a card on a path stands, as in `B2`."""
    path = s.at[card]
    return f"{path.letter}{s.zones[path].index(card) + 1}"


def face_text(s: State, card: int) -> str:
    """Both sides, as in `normal-2/saw-2`."""
    rabbit, weapon = s.face(card)
    return rabbit.text if weapon is BLANK else f"{rabbit.text}/{weapon.text}"


def name_cards(s: State, ctx: Context, cards: Collection[int], by_weapon: bool = False) -> Named:
    """Each distinct choice among the cards. `by_weapon` if only that side of my own matters."""
    chooser, found = ctx.chooser, []
    for card in cards:
        zone = s.at[card]
        if zone.kind == "path":
            text = slot(s, card)
        elif zone is HANDS[chooser]:
            text = s.weapons[card].text if by_weapon else face_text(s, card)
        elif zone.pile or s.is_side_card(card):
            text = _in_pile(s, chooser, card)
        elif zone in (BURROW, SUPPLY) and knows_weapon(s, chooser, card):
            text = face_text(s, card)
        else:
            text = (s.weapons if s.weapon_up[card] else s.rabbits)[card].text
            if zone.kind == "hand" or (zone.kind == "area" and zone is not s.seating.area[chooser]):
                text = f"{zone.letter} {text}"
        found.append((text, card))
    if len(dict(found)) == len(found):
        return sorted(found)
    layout = ctx.happening.layout
    minded = (
        layout if any(s.rabbits[card].definition.asks_where_it_stood for card in layout) else ()
    )

    def difference(card: int) -> Hashable:
        """Like faces are unlike choices if I know a back, or if it matters where they stood."""
        if s.is_side_card(card):
            return (s.at[card], likeness(s, card)) if knows_rabbit(s, chooser, card) else card
        if s.at[card].pile:
            return (s.at[card], likeness(s, card)) if knows_weapon(s, chooser, card) else card
        face_down = s.at[card] is not HANDS[chooser] and not s.weapon_up[card]
        known = knows_weapon(s, chooser, card)
        if (
            face_down
            and known
            and card not in minded
            and (s.at[card] is BURROW or is_token(s, card))
        ):
            return s.weapons[card], likeness(s, card)
        return card if face_down and (known or card in minded) else likeness(s, card)

    return numbered(found, difference)


def _in_pile(s: State, chooser: int, card: int) -> str:
    """What the chooser knows of it, after the letter of another player whose pile it is in."""
    text = face_text(s, card) if knows_weapon(s, chooser, card) else s.rabbits[card].text
    text = text if knows_rabbit(s, chooser, card) else "hidden"
    zone = s.at[card]
    return f"{zone.letter} {text}" if zone.pile and zone is not zone.pile.of(chooser) else text


def numbered(found: Named, difference: Callable[[int], Hashable]) -> Named:
    """Sort cards by their text. Twins are listed once, and those that differ get #2, #3..."""
    named = []
    kinds: dict[str, set[Hashable]] = {}
    for text, card in sorted(found, key=lambda pair: pair[0]):
        listed = kinds.setdefault(text, set())
        if (kind := difference(card)) not in listed:
            listed.add(kind)
            named.append((text if len(listed) == 1 else f"{text}#{len(listed)}", card))
    return named
