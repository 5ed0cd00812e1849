"""Deal the faces anew, so that each card agrees with the sides that a player has seen of it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain, filterfalse

from ...engine.abilities import BLANK, Face, Side
from ...engine.chance import roll, shuffle
from ...engine.state import State
from ...engine.zones import GONE

Stock = list[dict[Side, list[Face]]]  # for each pack, its faces by their RabbitZ side
_SPARE = 1 << 32  # one roll serves several lots, until it is down to this


Known = tuple[Side | None, Side | None]  # the RabbitZ and the weapon that a card must have
UNKNOWN: Known = None, None


class Dice:
    """A generator for a sample's many small lots."""

    def __init__(self, seed: int) -> None:
        self.seed, self._bits = seed, 0

    def below(self, limit: int) -> int:
        if self._bits < _SPARE:
            self.seed, self._bits = roll(self.seed)
        self._bits, lot = divmod(self._bits, limit)
        return lot

    def shuffle(self, items: list) -> None:  # type: ignore[type-arg]
        self.seed = shuffle(self.seed, items)


@lru_cache(maxsize=16)
def _stock(rabbits: tuple[Side, ...], weapons: tuple[Side, ...], packs: tuple[range, ...]) -> Stock:
    """The faces that were dealt, in an order that does not tell how."""
    stock: Stock = [{} for _ in packs]
    for by_rabbit, pack in zip(stock, packs, strict=True):
        faces = [
            (rabbits[c], weapons[c]) for c in pack if rabbits[c].definition.family != "side_cards"
        ]
        for face in sorted(faces, key=lambda face: (face[0].text, face[1].text)):
            by_rabbit.setdefault(face[0], []).append(face)
    return stock


def redeal(s: State, known: Mapping[int, Known], dice: Dice) -> list[Face] | None:
    """A face for each of a table's handles, or None if this try found none that fit."""
    apart = {card for card in range(len(s.at)) if s.is_side_card(card)} if s.mode.piles else set()
    if (side_cards := _redeal_side_cards(s, apart, known, dice) if apart else {}) is None:
        return None
    known, dealer = dict(known), _Dealer(s, dice, apart)
    for card in apart:
        known.pop(card, None)
    for pile, (side, _) in zip(s.shuffle_in_piles, s.mode.shuffle_in, strict=False):
        unseen = [card for card in pile if card not in known]
        if unseen and not any(known[card][0] is side for card in pile if card in known):
            known[unseen[dice.below(len(unseen))]] = side, BLANK
    dealer.known = known
    for card in dealer.give_at_once():
        if not dealer.give(card, known[card], set()):
            return None
    if faces := dealer.deal_the_rest():
        for card, side in side_cards.items():
            faces[card] = side, BLANK
    return faces


def _redeal_side_cards(
    s: State, cards: set[int], known: Mapping[int, Known], dice: Dice
) -> dict[int, Side] | None:
    """Side cards change faces with those that have the same back and were dealt with them."""
    backs, groups = _backs(s), dict[tuple[str, int], list[int]]()
    unshuffled = [pack for n, pack in enumerate(s.deal.packs) if n not in s.shuffled_packs]
    for card in sorted(cards):
        if s.at[card] is not GONE:
            pack = next((pack.start for pack in unshuffled if card in pack), -1)
            groups.setdefault((backs.get(s.rabbits[card], ""), pack), []).append(card)
    # The handles that were shuffled away all get one face, which tells nothing.
    given = dict.fromkeys(
        cards, min([s.rabbits[card] for card in cards], key=lambda side: side.text)
    )
    for _, group in sorted(groups.items()):
        seen = {card: side for card in group if (side := known.get(card, UNKNOWN)[0])}
        left = Counter([s.rabbits[card] for card in group]) - Counter(seen.values())
        unseen = [card for card in group if card not in seen]
        sides = sorted(left.elements(), key=lambda side: side.text)
        if len(sides) != len(unseen):
            return None
        dice.shuffle(sides)
        given |= seen | dict(zip(unseen, sides, strict=True))
    return given


def _backs(s: State) -> dict[Side, str]:
    """The pile whose back each side card has. Piles that share a face count as one."""
    backs: dict[Side, str] = {}
    for pile, faces in s.mode.side_cards.items():
        shared = {backs[side] for side, _ in faces if side in backs}
        backs = {side: pile if back in shared else back for side, back in backs.items()}
        backs |= {side: pile for side, _ in faces}
    return backs


class _Dealer:
    def __init__(self, s: State, dice: Dice, apart: set[int]) -> None:
        self.s, self.dice, self.dealt = s, dice, s.deal.card_count
        self.apart = apart  # the side cards, which it leaves alone
        stock = _stock(s.rabbits[: self.dealt], s.weapons[: self.dealt], s.deal.packs)
        self.free = [{rabbit: faces.copy() for rabbit, faces in pack.items()} for pack in stock]
        self.known: Mapping[int, Known] = {}
        self.given: dict[int, int] = {}  # for each card that has its face, the pack that had it
        self.faces: list[Face] = [(BLANK, BLANK)] * len(s.at)

    def _packs(self, card: int) -> Sequence[int]:
        """Where a card may come from. One with a fresh handle may be any that was shuffled."""
        for number, pack in enumerate(self.s.deal.packs):
            if card in pack:
                return (number,)
        return sorted(self.s.shuffled_packs)

    def give_at_once(self) -> list[int]:
        """Serve the cards that simply take one of their RabbitZ's faces. Gives the others."""
        others, backless = [], []
        known, given, dealt = self.known, self.given, self.faces
        for number, pack in enumerate(self.s.deal.packs):
            free = self.free[number]
            for card in filter(known.__contains__, pack):
                rabbit, weapon = known[card]
                faces = free.get(rabbit, []) if rabbit else []
                if not weapon:
                    backless.append((card, number, faces))
                elif rabbit and (face := (rabbit, weapon)) in faces:
                    faces.remove(face)
                    given[card], dealt[card] = number, face
                else:
                    others.append(card)
        others += (
            [card for card in self.known if card >= self.dealt] if self.s.shuffled_packs else ()
        )
        if others:  # those with a known weapon have the least choice, and go first
            others.sort(key=lambda card: not self.known[card][1])
            return others + [card for card, _, _ in backless]
        for card, number, faces in backless:
            if faces:
                given[card], dealt[card] = number, faces.pop(self.dice.below(len(faces)))
            else:
                others.append(card)
        return others

    def give(self, card: int, sides: Known, tried: set[object]) -> bool:
        """Give a card a face that fits, if need be by moving another card on to a different one."""
        packs, (rabbit, weapon) = self._packs(card), sides
        choices = [
            (number, face)
            for number in packs
            for face in (self.free[number].get(rabbit, []) if rabbit else self._rest_of(number))
            if weapon in (None, face[1])
        ]
        if choices:
            number, face = choices[self.dice.below(len(choices))]
            self.free[number][face[0]].remove(face)
            self.given[card], self.faces[card] = number, face
            return True
        tried.add((sides, *packs))
        for other, pack, face in [(c, pack, self.faces[c]) for c, pack in self.given.items()]:
            theirs = self.known.get(other, UNKNOWN)
            fits = pack in packs and rabbit in (None, face[0]) and weapon in (None, face[1])
            if (
                fits
                and (theirs, *self._packs(other)) not in tried
                and self.give(other, theirs, tried)
            ):
                self.given[card], self.faces[card] = pack, face
                return True
        return False

    def _rest_of(self, number: int) -> list[Face]:
        return list(chain.from_iterable(self.free[number].values()))

    def deal_the_rest(self) -> list[Face] | None:
        s, faces, settled = self.s, self.faces, self.given.keys() | self.apart
        spare: list[tuple[int, Face]] = []
        unseen = [
            [card for card in filterfalse(settled.__contains__, pack) if s.at[card] is not GONE]
            for pack in s.deal.packs
        ]
        for number, cards in enumerate(unseen):
            # Shuffled cards may have taken too many of this pack's faces.
            while s.shuffled_packs and len(cards) > len(self._rest_of(number)):
                if not self.give(cards.pop(), UNKNOWN, set()):
                    return None
        for number, cards in enumerate(unseen):
            if cards or s.shuffled_packs:
                self.dice.shuffle(rest := self._rest_of(number))
                for card, face in zip(cards, rest, strict=False):
                    faces[card] = face
                spare += [(number, face) for face in rest[len(cards) :]] if s.shuffled_packs else ()
        return None if s.shuffled_packs and not self._deal_to_fresh_handles(spare) else faces

    def _deal_to_fresh_handles(self, spare: list[tuple[int, Face]]) -> bool:
        s, given, faces = self.s, self.given, self.faces
        fresh = [
            card
            for card in range(self.dealt, len(s.at))
            if s.at[card] is not GONE and card not in self.apart
        ]
        self.dice.shuffle(spare)
        for card, dealt in zip([card for card in fresh if card not in given], spare, strict=False):
            given[card], faces[card] = dealt
        # The handles that were shuffled away keep their packs whole, for samples of this sample.
        for number, pack in enumerate(s.deal.packs):
            theirs = [faces[card] for card in fresh if given.get(card) == number]
            gone = [card for card in pack if s.at[card] is GONE and card not in self.apart]
            for card, face in zip(gone, theirs, strict=False):
                if card not in given:
                    faces[card] = face
        return all(card in given for card in fresh)
