"""Samples: games that one player cannot tell from the real one.

A sample deals the unseen sides anew at the last checkpoint and replays the few moves since. If
they would look different to the player, say because a rival was asked about a Shield and now holds
none, it deals again. It reads only what the player knows, and the seed.
"""

from collections.abc import Sequence
from operator import itemgetter

from ...engine import log, turns
from ...engine.abilities import BLANK, Context, Face, Side
from ...engine.chance import roll
from ...engine.knowledge import is_token, known_faces, known_sides
from ...engine.movement import overfull
from ...engine.stack import MAX_WORK
from ...engine.state import Option, State
from ...engine.zones import BURROW, GONE, SUPPLY
from ...errors import EffectLoop, SetupError
from ...rules.compiling import mode_of
from ..storage.past import checkpoint, line_to
from .redealing import UNKNOWN, Dice, Known, redeal

_FRESH_TRIES = 20
_WORK = 3_000_000  # for all of a sample's tries, in the units of a move's budget
Orders = dict[int, Sequence[int]]  # for each shuffle, by its first fresh handle: the old cards


def sample(root: State, s: State, player: int | None, seed: int) -> tuple[State, State]:
    """The sample's checkpoint and its present state. `root` is where the real game's line began."""
    point = checkpoint(s)
    start, line = point or root, line_to(s, point)
    shuffles = [
        e for state in line[bool(point) :] for e in state.log if isinstance(e, log.Shuffled)
    ]
    seen, dice = known_faces(s, player), Dice(seed)
    # A token is known whole, and so is the blank back of a one-sided one.
    seen |= {card: start.face(card) for card in start.zones[SUPPLY] if is_token(start, card)}
    laid = _laid_face_down(line[1:], seen)
    best, kept, work, attempt = -1, dict[int, Known](), _WORK, 0
    while work > 0:
        # After some fresh deals, keep part of the hands that came closest.
        keep = {
            card: face for card, face in kept.items() if attempt >= _FRESH_TRIES and dice.below(3)
        }
        attempt, work = attempt + 1, work - (10 + len(s.at)) * (1 + len(shuffles))
        known = seen | keep | {card: faces[dice.below(len(faces))] for card, faces in laid.items()}
        orders = {
            e.fresh[0]: _unshuffle(e, known, player, dice, attempt % 2 == 0)
            for e in reversed(shuffles)
            if e.fresh
        }
        if s.shuffled_packs:
            known = {c: known[c] for c in known if c < len(start.at) and start.at[c] is not GONE}
        if (faces := redeal(start, known, dice)) is None:
            continue
        first = _with_faces(start, faces, known, dice)
        replay = _Replay(s, player, orders, dice)
        if found := replay.run(first, line):
            return first, found
        work -= replay.spent
        if replay.score >= best:
            held = [
                c
                for c, zone in enumerate(start.at)
                if zone.pile or "hand" in (zone.kind, s.at[c].kind)
            ]
            best, kept = replay.score, {card: faces[card] for card in held}
    raise SetupError("No deal was found that fits all that this player has seen.")


def _laid_face_down(line: Sequence[State], seen: dict[int, Known]) -> dict[int, list[Known]]:
    """For each unseen card that these moves laid face down, the game's faces that can be laid so.

    Dealing one of those at once spares the many tries in which it would come by luck.
    """
    found: dict[int, list[Known]] = {}
    for s in line:
        if s.move and isinstance(ctx := s.move.uses, Context) and ctx.ability.face_down:
            rabbit, weapon = seen.get(ctx.holder, UNKNOWN)
            if rabbit and not weapon:
                dealt = map(s.face, range(s.deal.card_count))
                backs = [back for front, back in dealt if front is rabbit and _can_be_laid(back)]
                found[ctx.holder] = [(rabbit, b) for b in sorted(backs, key=lambda b: b.text)]
    return {card: faces for card, faces in found.items() if faces}


def _can_be_laid(weapon: Side) -> bool:
    return any(ability.face_down for ability in weapon.definition.abilities)


def _unshuffle(
    e: log.Shuffled, known: dict[int, Known], player: int | None, dice: Dice, twins: bool
) -> Sequence[int]:
    """Guess which card each fresh handle was, and note on the old card what was seen of the new.

    With `twins`, an old card that looks the same is taken to be the same, as it must be for a card
    of which the deck has only one.
    """
    order = dict(zip(e.fresh, e.order, strict=True))
    if player is None or e.player != player:
        dice.shuffle(left := list(e.old))
        for fresh in sorted(e.fresh, key=lambda card: card not in known):
            new = known.get(fresh)
            fitting = [c for c in left if _agree(known.get(c, UNKNOWN), new)] if new else left
            same = (
                [c for c in fitting if known.get(c, UNKNOWN)[0] is new[0]] if new and twins else []
            )
            order[fresh] = (same or fitting or left)[-1]
            left.remove(order[fresh])
    for fresh, old in order.items():
        if new := known.get(fresh):
            rabbit, weapon = known.get(old, UNKNOWN)
            known[old] = rabbit or new[0], weapon or new[1]
    return list(order.values())


def _agree(one: Known, other: Known) -> bool:
    return all(a is None or b is None or a is b for a, b in zip(one, other, strict=True))


def _with_faces(start: State, faces: list[Face], known: dict[int, Known], dice: Dice) -> State:
    """The checkpoint, had the deal been another and the luck to come too."""
    first = start.copy()
    rabbits, weapons = map(itemgetter(0), faces), list(map(itemgetter(1), faces))
    if start.deal.loose_backs:
        loose = [
            c
            for c in range(start.deal.packs[1].stop)
            if weapons[c] is not BLANK and start.at[c] is not GONE
        ]
        loose += [c for c in range(start.deal.card_count, len(faces)) if weapons[c] is not BLANK]
        loose = [card for card in loose if not known.get(card, UNKNOWN)[1]]
        dice.shuffle(backs := [weapons[card] for card in loose])
        for card, back in zip(loose, backs, strict=True):
            weapons[card] = back
    first.rabbits, first.weapons = tuple(rabbits), tuple(weapons)
    first.events_before += len(start.log)
    dice.seed, first.seed = roll(dice.seed)
    return first


class _Replay:
    """One try at playing the real moves on another deal."""

    def __init__(self, now: State, player: int | None, orders: Orders, dice: Dice) -> None:
        self.now, self.player, self.orders, self.dice = now, player, orders, dice
        self.score = 0  # how far they looked the same
        self.spent = 0

    def run(self, first: State, line: Sequence[State]) -> State | None:
        try:
            first.fixed_lots = () if first.is_set_up else self._lots(line[0])
            s = turns.resume(first)
            elastic = first.is_set_up and not s.ending and "path_length" in s.mode.topics
            if elastic and overfull(s, s.seating.paths):
                return None  # someone must hold what makes that path so long
            if first.is_set_up and self._lists_alike(line[0]):
                s.options = line[0].options
            elif not self._looks_the_same(s, line[0], not first.is_set_up):
                return None
            for real in line[1:]:
                if not (option := self._like(real, s)):
                    return None
                s = turns.after(s, option, self._lots(real))
                if not self._looks_the_same(s, real, True):
                    return None
        except EffectLoop:
            self.spent += MAX_WORK
            return None
        return s

    def _lists_alike(self, real: State) -> bool:
        """Whether this is the player's own action, and its moves are the same in every deal."""
        q = real.question
        return bool(q and q.player == self.player and not mode_of(real).has_secret_terms)

    def _lots(self, real: State) -> tuple[int, ...]:
        if not real.lots:
            return ()
        lots = list(real.lots)
        for e in real.log:
            if isinstance(e, log.Shuffled) and e.fresh:
                lots[e.first_lot : e.first_lot + len(e.fresh)] = self.orders[e.fresh[0]]
        return tuple(lots)

    def _looks_the_same(self, s: State, real: State, logged: bool) -> bool:
        self.spent += 100 + 10 * len(s.log)
        if logged and s.log != real.log:
            pairs = enumerate(zip(s.log, real.log, strict=False))
            self.score += next((n for n, (a, b) in pairs if a != b), min(len(s.log), len(real.log)))
            return False
        self.score += len(s.log) + 1
        if self._asking(s) != self._asking(real) or not self._shows_the_same(s):
            return False
        self.score += 1
        return True

    def _shows_the_same(self, s: State) -> bool:
        """Whether the cards with fresh handles have the sides that the player saw."""
        if not self.orders:
            return True
        now, fresh = self.now, range(min(self.orders), len(s.at))
        return all(
            (s.rabbits[card] is now.rabbits[card] or not rabbit)
            and (s.weapons[card] is now.weapons[card] or not weapon)
            for card, rabbit, weapon in known_sides(now, self.player, fresh)
        )

    def _asking(self, s: State) -> object:
        if not (q := s.question):
            return s.ending, s.over
        ctx, h = q.ctx, q.happening
        texts = q.player == self.player and [option.text for option in turns.options(s)]
        return q.player, q.kind, h.topic, h.card, ctx and (ctx.ability, ctx.holder, ctx.them), texts

    def _like(self, real: State, s: State) -> Option | None:
        """The answer that does the same, whatever its cards are called in this deal."""
        before, chosen = real.before, real.move
        assert before and before.question and chosen
        q, card = before.question, chosen.card
        if q.kind == "action" and not (mode_of(s).has_secret_terms or s.counters or s.grants):
            return chosen  # all that it uses has been shown
        unshown = card is not None and self.now.at[card] in (before.at[card], BURROW, GONE)
        if q.secret and q.player != self.player and unshown:
            picks = [option for option in turns.options(s) if option.card is not None]
            return picks[self.dice.below(len(picks))] if picks else None
        wanted = _gist(chosen)
        return next((option for option in turns.options(s) if _gist(option) == wanted), None)


def _gist(option: Option) -> tuple[object, ...]:
    uses, verb = option.uses, option.text.partition(" ")[0]
    what = (
        (not uses.ability.face_down and uses.ability, uses.holder, uses.grant and uses.grant.serial)
        if isinstance(uses, Context)
        else uses
    )
    return option.text if verb == "option" else verb, option.card, option.zone, what
