"""Looking at hidden cards, and changing the Burrow's order unseen."""

from collections.abc import Sequence

from . import knowledge, log
from .abilities import Context
from .chance import shuffle
from .stack import MAX_SHUFFLED, WORK_PER_LOOK, loop_error, spend
from .state import State
from .zones import BURROW, GONE


def look(s: State, ctx: Context, cards: Sequence[int]) -> None:
    """The chooser alone sees both sides of these cards."""
    spend(s, WORK_PER_LOOK * len(cards), ctx.ability)
    knowledge.show_to(s, ctx.chooser, cards)
    for zone in dict.fromkeys(s.at[card] for card in cards):
        some = tuple(card for card in cards if s.at[card] is zone)
        rabbits = tuple(knowledge.rabbit_audience(s, card) for card in some)
        weapons = tuple(knowledge.weapon_audience(s, card) for card in some)
        s.log.append(log.Looked(ctx.chooser, zone, some, rabbits, weapons, ctx.ability))


def shuffle_burrow(s: State, ctx: Context) -> None:
    order = list(s.zones[BURROW])
    s.seed = shuffle(s.seed, order)
    _restack(s, ctx, order, set(order), None, len(order))


def reorder(
    s: State, ctx: Context, cards: Sequence[int], among: Sequence[int], under: bool
) -> dict[int, int]:
    """Put cards of the Burrow on top of it or under it, one by one. Gives their fresh handles.

    The others do not see which of the cards `among` were moved, so all of those take fresh handles.
    """
    moved = set(cards)
    rest = [card for card in s.zones[BURROW] if card not in moved]
    order = [*rest, *cards] if under else [*reversed(cards), *rest]
    concerned = {card for card in (*among, *cards) if s.at[card] is BURROW}
    return _restack(s, ctx, order, concerned, ctx.chooser, len(cards))


def _restack(
    s: State, ctx: Context, order: list[int], concerned: set[int], player: int | None, moved: int
) -> dict[int, int]:
    """Give the Burrow a new order, which only `player` can follow."""
    spend(s, len(order) + len(s.at) // 100, ctx.ability)
    if len(s.at) > s.deal.card_count + len(s.mode.tokens) + MAX_SHUFFLED:
        raise loop_error(s, ctx.ability)
    places = [card for card in order if card in concerned]
    fixed_lots = s.fixed_lots[: len(places)]
    old = list(fixed_lots) if set(fixed_lots) == concerned else places
    s.fixed_lots, s.lots = s.fixed_lots[len(old) :], (*s.lots, *old)
    fresh = tuple(range(len(s.at), len(s.at) + len(old)))
    s.rabbits += tuple(s.rabbits[card] for card in old)
    s.weapons += tuple(s.weapons[card] for card in old)
    knowledge.see_shuffle(s, old, player)
    s.weapon_up.extend(bytes(len(old)))
    s.discarded_by.extend(bytes(len(old)))
    s.at += [BURROW] * len(old)
    for card in old:
        s.at[card] = GONE
    handles = dict(zip(places, fresh, strict=True))
    s.zones[BURROW] = tuple(handles.get(card, card) for card in order)
    s.shuffle_in_piles = tuple(_pile_after(pile, handles, player) for pile in s.shuffle_in_piles)
    s.shuffled_packs |= {
        n for n, pack in enumerate(s.deal.packs) if any(card in pack for card in old)
    }
    secret = tuple(old), len(s.lots) - len(old)
    s.log.append(
        log.Shuffled(
            player, moved, tuple(sorted(old)), fresh, *knowledge.show_top(s), ctx.ability, *secret
        )
    )
    return handles


def _pile_after(pile: Sequence[int], handles: dict[int, int], player: int | None) -> Sequence[int]:
    """The cards among which a shuffled-in one is known to lie, or none if that is forgotten."""
    inside = handles.keys() & pile
    if not inside:
        return pile
    stays = player is not None and len(inside) == len(handles)
    return sorted(handles.get(card, card) for card in pile) if stays else ()
