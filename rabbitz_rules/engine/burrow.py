"""Looking at hidden cards, showing them, and changing the order of the Burrow or a pile unseen."""

from collections.abc import Sequence

from . import knowledge, log, marks
from .abilities import Ability, Context
from .chance import shuffle
from .live import refresh
from .stack import MAX_SHUFFLED, WORK_PER_LOOK, loop_error, spend
from .state import State
from .zones import BURROW, GONE, Zone


def look(s: State, ctx: Context, cards: Sequence[int]) -> None:
    """The chooser alone sees both sides of these cards."""
    spend(s, WORK_PER_LOOK * len(cards), ctx.ability)
    knowledge.show_to(s, ctx.chooser, cards)
    for zone in dict.fromkeys(s.at[card] for card in cards):
        some = tuple(card for card in cards if s.at[card] is zone)
        rabbits = tuple(knowledge.rabbit_audience(s, card) for card in some)
        weapons = tuple(knowledge.weapon_audience(s, card) for card in some)
        s.log.append(log.Looked(ctx.chooser, zone, some, rabbits, weapons, ctx.ability))


def reveal(s: State, cards: Sequence[int], ability: Ability | None, weapons: bool = True) -> None:
    """Everyone sees the RabbitZ sides of these cards, and with `weapons` their other sides too."""
    spend(s, WORK_PER_LOOK * len(cards), ability)
    for card in cards:
        knowledge.show_rabbit(s, card)
        if weapons:
            knowledge.show_weapon(s, card)
    for zone in dict.fromkeys(s.at[card] for card in cards):
        some = tuple([card for card in cards if s.at[card] is zone])
        backs = tuple([knowledge.weapon_audience(s, card) for card in some])
        up = tuple([bool(s.weapon_up[card]) for card in some])
        s.log.append(log.Revealed(zone, some, backs, up, ability))


def shuffle_pile(s: State, ctx: Context, pile: Zone) -> None:
    """Its cards lose what they carry, and then show what any card shows there."""
    order = list(s.zones[pile])
    for card in order:
        marks.leave(s, card)
        marks.land(s, card, keeps=False)
    s.seed = shuffle(s.seed, order)
    old, fresh = _renumber(s, ctx, pile, order, None)
    s.zones[pile] = fresh
    for card in fresh:
        knowledge.see_arrival(s, card)
    refresh(s)
    entry = _shuffled(s, ctx, None, len(old), old, fresh)
    entry.pile = pile
    entry.audiences = tuple(
        [(knowledge.rabbit_audience(s, c), knowledge.weapon_audience(s, c)) for c in fresh]
    )
    s.log.append(entry)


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
    spend(s, len(order) - len(concerned), ctx.ability)
    places = [card for card in order if card in concerned]
    old, fresh = _renumber(s, ctx, BURROW, places, player)
    handles = dict(zip(places, fresh, strict=True))
    s.zones[BURROW] = tuple(handles.get(card, card) for card in order)
    s.shuffle_in_piles = tuple(_pile_after(pile, handles, player) for pile in s.shuffle_in_piles)
    s.log.append(_shuffled(s, ctx, player, moved, old, fresh))
    return handles


def _renumber(
    s: State, ctx: Context, zone: Zone, cards: list[int], player: int | None
) -> tuple[list[int], tuple[int, ...]]:
    """Give cards fresh handles. Gives the cards in the order in which they took them, and those."""
    spend(s, len(cards) + len(s.at) // 100, ctx.ability)
    if len(s.at) > s.deal.card_count + len(s.mode.tokens) + MAX_SHUFFLED:
        raise loop_error(s, ctx.ability)
    fixed_lots = s.fixed_lots[: len(cards)]
    old = list(fixed_lots) if set(fixed_lots) == set(cards) else cards
    s.fixed_lots, s.lots = s.fixed_lots[len(old) :], (*s.lots, *old)
    fresh = tuple(range(len(s.at), len(s.at) + len(old)))
    s.rabbits += tuple(s.rabbits[card] for card in old)
    s.weapons += tuple(s.weapons[card] for card in old)
    knowledge.see_shuffle(s, old, player)
    s.weapon_up.extend(bytes(len(old)))
    s.discarded_by.extend(bytes(len(old)))
    s.at += [zone] * len(old)
    for card in old:
        s.at[card] = GONE
    s.shuffled_packs |= {
        n for n, pack in enumerate(s.deal.packs) if any(card in pack for card in old)
    }
    return old, fresh


def _shuffled(
    s: State, ctx: Context, player: int | None, moved: int, old: list[int], fresh: tuple[int, ...]
) -> log.Shuffled:
    top, audience = knowledge.show_top(s)
    secret = tuple(old), len(s.lots) - len(old)
    return log.Shuffled(
        player, moved, tuple(sorted(old)), fresh, top, audience, ctx.ability, *secret
    )


def _pile_after(pile: Sequence[int], handles: dict[int, int], player: int | None) -> Sequence[int]:
    """The cards among which a shuffled-in one is known to lie, or none if that is forgotten."""
    inside = handles.keys() & pile
    if not inside:
        return pile
    stays = player is not None and len(inside) == len(handles)
    return sorted(handles.get(card, card) for card in pile) if stays else ()
