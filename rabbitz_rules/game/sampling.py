"""Samples: games that one player cannot tell from the real one.

A sample deals the unseen sides anew at the last checkpoint and replays the few moves since. If
they would look different to the player, say because a rival was asked about a Shield and now holds
none, it deals again. It reads only what the player knows, and the seed.
"""

from collections import Counter

from ..engine import turns
from ..engine.chance import below, roll, shuffle
from ..engine.kinds import BLANK, Side
from ..engine.state import AREA, BOX, HAND, Choice, Ctx, State
from ..errors import EffectLoop, SetupError
from . import history
from .views import sees

Face = tuple[Side, Side]
_FRESH_TRIES, _TRIES = 20, 20_000


def sample(s: State, player: int | None, seed: int) -> tuple[State, tuple[State, ...]]:
    """The sample's checkpoint, and its decisions from there on."""
    steps = [s]
    while steps[0].before:
        steps.insert(0, steps[0].before)
    start = steps[0] if steps[0].opened else steps.pop(0)
    hidden = [c for c, zone in enumerate(start.at) if HAND in (AREA[zone], AREA[s.at[c]])]
    best, kept = -1, dict[int, Face]()
    for attempt in range(_TRIES):
        # After some fresh deals, keep part of the hands that came closest.
        keep = {}
        for card in kept if attempt >= _FRESH_TRIES else ():
            seed, lot = below(seed, 3)
            keep.update({card: kept[card]} if lot else {})
        seed, faces = _deal(s, player, seed, keep)
        rabbits, weapons = (tuple([face[side] for face in faces]) for side in (0, 1))
        root = start.with_faces(rabbits, weapons)
        seed, root.seed = roll(seed)
        score, line = _replay(root, steps, player)
        if line:
            return root, line
        if score >= best:
            best, kept = score, {card: faces[card] for card in hidden}
    raise SetupError("No deal was found that fits all that this player has seen.")


def _deal(s: State, player: int | None, seed: int, keep: dict[int, Face]) -> tuple[int, list[Face]]:
    """Faces for all handles that agree with the sides that the player has seen."""
    deal = s.deal
    faces, seen = dict(keep), dict[int, Side]()
    for card in range(min(s.top + 1, len(s.at))):
        if s.at[card] != BOX and card not in faces:
            if card in s.buried:
                seen[card] = deal.weapons[card]
            elif sees(player, s.known[card]):
                faces[card] = deal.rabbits[card], deal.weapons[card]
            else:
                seen[card] = deal.rabbits[card]
    for pile, text in zip(deal.piles, s.book.mode.shuffle_in, strict=False):
        side = s.book.side(text)
        shown = [card for card in pile if card <= s.top and deal.rabbits[card] is side]
        if not shown:
            unseen = [card for card in pile if card > s.top and card not in faces]
            seed, lot = below(seed, len(unseen))
            faces[unseen[lot]] = side, BLANK
    for pack in deal.packs:
        stock = Counter(
            zip(
                deal.rabbits[pack.start : pack.stop],
                deal.weapons[pack.start : pack.stop],
                strict=True,
            )
        )
        stock.subtract([face for card, face in faces.items() if card in pack])
        pool = sorted(stock.elements(), key=lambda face: (face[0].text, face[1].text))
        seed = shuffle(seed, pool)
        owners = _match({card: side for card, side in seen.items() if card in pack}, pool)
        faces.update({card: pool[index] for index, card in owners.items()})
        rest = [face for index, face in enumerate(pool) if index not in owners]
        seed = shuffle(seed, rest)
        faces.update(zip([card for card in pack if card not in faces], rest, strict=True))
    return seed, [faces[card] for card in range(len(faces))]


def _match(seen: dict[int, Side], pool: list[Face]) -> dict[int, int]:
    """Give each card with one seen side a face from the pool: the card for each index taken."""
    fitting: dict[Side, list[int]] = {}
    for index, (rabbit, weapon) in enumerate(pool):
        fitting.setdefault(rabbit, []).append(index)
        fitting.setdefault(weapon, []).append(index)
    owners: dict[int, int] = {}

    def seat(card: int, tried: set[Side]) -> bool:
        tried.add(seen[card])
        for index in fitting[seen[card]]:
            if index not in owners:
                owners[index] = card
                return True
        for index in fitting[seen[card]]:  # all are taken, so move a taker elsewhere
            if seen[owners[index]] not in tried and seat(owners[index], tried):
                owners[index] = card
                return True
        return False

    for card in seen:
        seat(card, set())
    return owners


def _replay(root: State, steps: list[State], player: int | None) -> tuple[int, tuple[State, ...]]:
    """How far the real moves look the same from `root`, and the states if they all do."""
    score, line = 0, list[State]()
    if root.book.shrinking and root.opened and turns.overfull(root) is not None:
        return score, ()  # someone must hold what makes that path so long
    try:
        for real in steps:
            if line:
                assert real.before
                wanted = _gist(real.before.answers[real.move])
                alike = [choice for choice in line[-1].options if _gist(choice) == wanted]
                if not alike:
                    return score, ()
                s = turns.play(line[-1], alike[0], history.lots(real))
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


def _gist(choice: Choice) -> tuple[object, ...]:
    text, _, _, card, zone, uses = choice
    what = (uses.rule, uses.holder) if isinstance(uses, Ctx) else uses
    return text.partition(" ")[0], card, zone, what


def _asking(s: State, player: int | None) -> object:
    q = s.question
    return q and (q.player, q.kind, q.ctx, q.cue, list(s.answers) if q.player == player else None)
