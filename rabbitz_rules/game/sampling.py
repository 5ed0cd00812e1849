"""Samples: games that one player cannot tell from the real one.

A sample deals the unseen sides anew at the last checkpoint and replays the few moves since. If
they would look different to the player, say because a rival was asked about a Shield and now holds
none, it deals again. It reads only what the player knows, and the seed.
"""

from collections import defaultdict
from functools import lru_cache
from itertools import chain
from operator import itemgetter

from ..engine import turns
from ..engine.chance import below, roll, shuffle
from ..engine.kinds import BLANK, Side
from ..engine.state import AREA, BOX, HAND, Choice, Ctx, State
from ..errors import EffectLoop, SetupError
from . import history
from .views import viewer_bit

Face = tuple[Side, Side]
Stock = dict[Side, list[Face]]  # the faces not yet dealt, by their RabbitZ side
_FIRST, _SECOND = itemgetter(0), itemgetter(1)
_SPARE = 1 << 32  # one roll serves several lots, until it is down to this
_FRESH_TRIES, _TRIES = 20, 20_000


def sample(s: State, player: int | None, seed: int) -> tuple[State, tuple[State, ...]]:
    """The sample's checkpoint, and its decisions from there on."""
    steps = [s]
    while steps[0].before:
        steps.insert(0, steps[0].before)
    start = steps[0] if steps[0].opened else steps.pop(0)
    best = -1
    kept: dict[int, Face] = {}
    for attempt in range(_TRIES):
        # After some fresh deals, keep part of the hands that came closest.
        keep = {}
        for card in kept if attempt >= _FRESH_TRIES else ():
            seed, lot = below(seed, 3)
            keep.update({card: kept[card]} if lot else {})
        seed, faces = _deal(s, player, seed, keep)
        root = start.with_faces(tuple(map(_FIRST, faces)), tuple(map(_SECOND, faces)))
        seed, root.seed = roll(seed)
        score, line = _replay(root, steps, player)
        if line:
            return root, line
        if score >= best:
            held = [c for c, zone in enumerate(start.at) if HAND in (AREA[zone], AREA[s.at[c]])]
            best, kept = score, {card: faces[card] for card in held}
    raise SetupError("No deal was found that fits all that this player has seen.")


def _deal(s: State, player: int | None, seed: int, keep: dict[int, Face]) -> tuple[int, list[Face]]:
    """Faces for all handles that agree with the sides that the player has seen."""
    rabbits, weapons, faces = s.deal.rabbits, s.deal.weapons, keep.copy()
    for pile, text in zip(s.deal.piles, s.book.mode.shuffle_in, strict=False):
        side = s.book.side(text)
        if not any(card <= s.top and rabbits[card] is side for card in pile):
            unseen = [card for card in pile if card > s.top and card not in faces]
            seed, lot = below(seed, len(unseen))
            faces[unseen[lot]] = side, BLANK
    viewer, top, at, known, buried = viewer_bit(player), s.top, s.at, s.known, s.buried
    for pack in s.deal.packs:
        whole = _stock(rabbits[pack.start : pack.stop], weapons[pack.start : pack.stop])
        stock = {side: some.copy() for side, some in whole.items()}
        seen, unseen = [], []
        for card in pack:
            if card in faces:
                stock[faces[card][0]].remove(faces[card])
            elif card > top or at[card] == BOX:
                unseen.append(card)
            elif known[card] & viewer and card not in buried:
                face = faces[card] = rabbits[card], weapons[card]
                stock[face[0]].remove(face)
            else:
                seen.append(card)
        if buried:
            seed = _unbury(s, seen, stock, faces, seed)
        bits = 0
        for card in seen:
            if card not in buried:
                if bits < _SPARE:
                    seed, bits = roll(seed)
                fitting = stock[rabbits[card]]
                bits, lot = divmod(bits, len(fitting))
                faces[card] = fitting.pop(lot)
        pool = list(chain.from_iterable(stock.values()))
        seed = shuffle(seed, pool)
        faces.update(zip(unseen, pool, strict=True))
    return seed, list(map(faces.__getitem__, range(len(faces))))


@lru_cache(maxsize=16)
def _stock(rabbits: tuple[Side, ...], weapons: tuple[Side, ...]) -> Stock:
    """A pack's faces, in an order that does not tell how they were dealt."""
    stock: Stock = {}
    for face in sorted(zip(rabbits, weapons, strict=True), key=lambda f: (f[0].text, f[1].text)):
        stock.setdefault(face[0], []).append(face)
    return stock


def _unbury(s: State, cards: list[int], stock: Stock, faces: dict[int, Face], seed: int) -> int:
    """Give faces to the cards seen only as weapons, so that the others can still have theirs."""
    seen = {card: (s.deal.weapons if card in s.buried else s.deal.rabbits)[card] for card in cards}
    pool = list(chain.from_iterable(stock.values()))
    seed = shuffle(seed, pool)
    fitting, owners = defaultdict[Side, list[int]](list), dict[int, int]()
    for index, face in enumerate(pool):
        for side in face:
            fitting[side].append(index)
    for card in cards:
        _make_room(card, seen, fitting.copy(), owners)
    for index, card in owners.items():
        if card in s.buried:
            face = faces[card] = pool[index]
            stock[face[0]].remove(face)
    return seed


def _make_room(
    card: int, seen: dict[int, Side], untried: dict[Side, list[int]], owners: dict[int, int]
) -> bool:
    """Give a card a face, if need be by moving its taker on to another."""
    for index in sorted(untried.pop(seen[card], ()), key=owners.__contains__):
        if index not in owners or _make_room(owners[index], seen, untried, owners):
            owners[index] = card
            return True
    return False


def _replay(root: State, steps: list[State], player: int | None) -> tuple[int, tuple[State, ...]]:
    """How far the real moves look the same from `root`, and the states if they all do."""
    score = 0
    line: list[State] = []
    if root.book.shrinking and root.opened and turns.overfull(root) is not None:
        return score, ()  # someone must hold what makes that path so long
    try:
        for real in steps:
            if line:
                assert real.before
                if not (choice := _like(real.before.answers[real.move], line[-1])):
                    return score, ()
                s = turns.play(line[-1], choice, history.lots(real))
            else:
                s = turns.resume(root)
            if (line or not root.opened) and s.log != real.log:
                pairs = enumerate(zip(s.log, real.log, strict=False))
                same = next((n for n, (a, b) in pairs if a != b), min(len(s.log), len(real.log)))
                return score + same, ()
            score += len(s.log) + 1
            if _asking(s, player) != _asking(real, player):
                return score, ()
            score += 1
            line.append(s)
    except EffectLoop:
        return score, ()
    return score, tuple(line)


def _like(real: Choice, s: State) -> Choice | None:
    """The answer that does the same, whatever its cards are called in this deal."""
    wanted = _gist(real)
    for choice in s.options:
        if _gist(choice) == wanted:
            return choice
    return None


def _gist(choice: Choice) -> tuple[object, ...]:
    text, _, _, card, zone, uses = choice
    what = (uses.rule, uses.holder) if isinstance(uses, Ctx) else uses
    return text.partition(" ")[0], card, zone, what


def _asking(s: State, player: int | None) -> object:
    q = s.question
    return q and (q.player, q.kind, q.ctx, q.cue, q.player == player and [*map(_FIRST, s.options)])
