"""Who may know what. No other file decides that, or reads the tables of who has seen which side.

Its parts say, in turn: what each zone shows, how knowledge changes, what a viewer knows, what an
ability may read, and when a question is asked although it has only one answer.

A new kind of secret place needs its answers in the first part. The other parts follow from those.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Final

from .abilities import BLANK, NO_CARD, Ability, Context, Side
from .stack import recall
from .state import State
from .zones import BOX, BURROW, GONE, MAX_PLAYERS, SUPPLY, Zone

Viewer = int | None  # a player, or None for a spectator
Audience = int  # those who have seen a side: a bit for each player, and one for spectators
NOBODY: Final = 0
_SPECTATORS: Final = 1 << MAX_PLAYERS
EVERYONE: Final = 2 * _SPECTATORS - 1


def only(viewer: Viewer) -> Audience:
    return _SPECTATORS if viewer is None else 1 << viewer


def includes(audience: Audience, viewer: Viewer) -> bool:
    return bool(audience & only(viewer))


def audience_of(players: Iterable[int]) -> Audience:
    return sum(1 << player for player in set(players))


def players_in(audience: Audience) -> list[int]:
    return [player for player in range(MAX_PLAYERS) if audience >> player & 1]


# What each zone shows.


def is_private(kind: str | None) -> bool:
    """Whether the owner of such a zone, and nobody else, sees the weapons of its cards."""
    return kind == "hand"


def is_stacked(kind: str | None) -> bool:
    """Whether such a zone hides all its cards, but for the RabbitZ side of the top one."""
    return kind == "burrow"


def onlookers(zone: Zone) -> Audience:
    """Who sees the weapons of the cards in a hand or a pile, and the faces of its side cards."""
    seen_by = zone.pile.seen_by if zone.pile else "owner" if is_private(zone.kind) else "nobody"
    return EVERYONE if seen_by == "everyone" else only(zone.seat) if seen_by == "owner" else NOBODY


def conceals(zone: Zone) -> bool:
    """Whether a zone is a hand, or a pile that not everyone sees."""
    return zone.pile.seen_by != "everyone" if zone.pile else is_private(zone.kind)


def is_held_by(zone: Zone, player: int) -> bool:
    """Whether a player, and nobody else, sees what a zone holds."""
    return onlookers(zone) == only(player)


def is_public(s: State, card: int) -> bool:
    """Whether everyone knows all that there is to know of a card."""
    return s.saw_rabbit[card] == EVERYONE and (
        s.weapons[card] is BLANK or s.saw_weapon[card] == EVERYONE
    )


def is_token(s: State, card: int) -> bool:
    """Whether a card is one of the supply's. A twin of a deck card is one only if all know it."""
    face = s.face(card)
    if face not in s.mode.tokens:
        return False
    hidden = face[1] is not BLANK and s.saw_weapon[card] != EVERYONE
    return not (hidden and (face in s.mode.burrow or face in s.mode.initials))


# How knowledge changes.


def see_table(s: State) -> None:
    """On a table that has just been laid out, everyone sees the RabbitZ that lie in the open."""
    for zone, cards in s.zones.items():
        if zone.pile:
            for card in cards:
                see_arrival(s, card)
        elif zone is not BOX:
            in_the_open = cards[:1] if is_stacked(zone.kind) else cards
            for card in in_the_open:
                s.saw_rabbit[card] = EVERYONE


def see_arrival(s: State, card: int) -> Audience:
    """Note what a card shows by coming to where it now lies. Gives who knows its weapon."""
    zone = s.at[card]
    if s.mode.piles and s.is_side_card(card):
        s.saw_rabbit[card] |= onlookers(zone)
        return NOBODY
    s.saw_rabbit[card] = EVERYONE
    if s.weapon_up[card] or (zone is SUPPLY and is_token(s, card)):
        show_weapon(s, card)
    elif zone.kind == "hand":
        s.saw_weapon[card] |= 1 << zone.seat
    elif zone.pile and s.weapons[card] is not BLANK:
        s.saw_weapon[card] |= onlookers(zone)
    return s.saw_weapon[card]


def show_weapon(s: State, card: int) -> None:
    if s.weapons[card] is not BLANK:
        s.saw_weapon[card] = EVERYONE


def show_rabbit(s: State, card: int) -> None:
    """Everyone sees a RabbitZ side, or a side card's face."""
    s.saw_rabbit[card] = EVERYONE


def show_source(s: State, ctx: Context) -> None:
    """A hidden card shows the side whose steps are taken."""
    if ctx.ability.definition.family == "weapons":
        show_weapon(s, ctx.holder)
    else:
        show_rabbit(s, ctx.holder)


def show_top(s: State) -> tuple[int, Audience]:
    """Everyone sees the Burrow's top RabbitZ. Gives that card, and who knows its weapon."""
    burrow = s.zones[BURROW]
    if not burrow:
        return NO_CARD, NOBODY
    s.saw_rabbit[burrow[0]] = EVERYONE
    return burrow[0], s.saw_weapon[burrow[0]]


def show_to(s: State, player: int, cards: Sequence[int]) -> None:
    """One player sees both sides of these cards."""
    for card in cards:
        s.saw_rabbit[card] |= 1 << player
        s.saw_weapon[card] |= 1 << player


def see_shuffle(s: State, old: Sequence[int], follower: int | None) -> None:
    """Cards take fresh handles. Only the player who puts them in order still knows them."""
    kept = NOBODY if follower is None else only(follower)
    s.saw_rabbit.extend([s.saw_rabbit[card] & kept for card in old])
    s.saw_weapon.extend([s.saw_weapon[card] & kept for card in old])


def restore_rabbit(s: State, card: int, audience: Audience) -> None:
    """For a table that is read from a save or a position."""
    s.saw_rabbit[card] = audience


def restore_weapon(s: State, card: int, audience: Audience) -> None:
    """For a table that is read from a save or a position."""
    s.saw_weapon[card] = audience


# What a viewer knows.


def rabbit_audience(s: State, card: int) -> Audience:
    return s.saw_rabbit[card]


def weapon_audience(s: State, card: int) -> Audience:
    return s.saw_weapon[card]


def seen_weapons(s: State) -> list[tuple[int, Audience]]:
    """Each card in the game whose weapon anyone has seen, with who has."""
    return [(card, who) for card, who in enumerate(s.saw_weapon) if who and s.at[card] is not GONE]


def knows_rabbit(s: State, viewer: Viewer, card: int) -> bool:
    return bool(s.saw_rabbit[card] & only(viewer))


def knows_weapon(s: State, viewer: Viewer, card: int) -> bool:
    return bool(s.saw_weapon[card] & only(viewer))


def known_sides(s: State, viewer: Viewer, cards: Iterable[int]) -> list[tuple[int, int, int]]:
    """Each card, with whether the viewer knows its RabbitZ and whether its weapon."""
    bit, rabbits, weapons = only(viewer), s.saw_rabbit, s.saw_weapon
    return [(card, rabbits[card] & bit, weapons[card] & bit) for card in cards]


def known_faces(s: State, viewer: Viewer) -> dict[int, tuple[Side | None, Side | None]]:
    """Each card of which the viewer has seen anything, with the sides that they have seen."""
    bit, sides = only(viewer), zip(s.saw_rabbit, s.saw_weapon, strict=True)
    return {
        card: (s.rabbits[card] if front & bit else None, s.weapons[card] if back & bit else None)
        for card, (front, back) in enumerate(sides)
        if (front | back) & bit
    }


def has_shown_rabbit(before: State, after: State) -> bool:
    """Whether anyone has come to know a RabbitZ side between two states."""
    return before.saw_rabbit != after.saw_rabbit


def has_shown_anything(before: State, after: State) -> bool:
    return has_shown_rabbit(before, after) or before.saw_weapon != after.saw_weapon


def has_looked_at(s: State, player: int, card: int, zone: Zone) -> bool:
    """Whether a player knows a card in a zone that does not show it to them."""
    hidden = is_stacked(zone.kind) or (conceals(zone) and not is_held_by(zone, player))
    return hidden and (knows_rabbit if s.is_side_card(card) else knows_weapon)(s, player, card)


def is_secret(s: State, ctx: Context, viewer: Viewer) -> bool:
    """Whether a passive is, or hangs on, a side that a viewer has not seen."""
    on_weapon = ctx.ability.definition.family == "weapons" and not ctx.grant
    if on_weapon and not knows_weapon(s, viewer, ctx.holder):
        return True
    on_side_card = ctx.ability.definition.family == "side_cards" and not ctx.grant
    if on_side_card and not knows_rabbit(s, viewer, ctx.holder):
        return True
    return ctx.ability.reads_hidden and ctx.me != viewer


def count_only_known(s: State, viewer: Viewer) -> None:
    """Make a copy of a table leave out the passives that are secret from a viewer."""
    s.may_count = lambda ctx: not is_secret(s, ctx, viewer)


# What an ability may read: never more than the player who makes its choices can see.


def may_read_rabbit(s: State, ctx: Context, card: int) -> bool:
    """A discard is known by its upper side alone, unless a happening has just shown the other."""
    if s.weapon_up[card]:
        h = ctx.happening
        was_shown = h.past and card == h.card and s.mode.side_shown.get(h.topic) == "rabbit"
        return was_shown or card in h.layout
    return bool(s.saw_rabbit[card] >> ctx.chooser & 1) and s.at[card] is not GONE


def may_recall_rabbit(s: State, ctx: Context, card: int) -> bool:
    """For a card that an ability remembers: a side that has been seen, whichever way up it lies."""
    return knows_rabbit(s, ctx.chooser, card) and s.at[card] is not GONE


def may_read_weapon(s: State, ctx: Context, card: int) -> bool:
    zone, h = s.at[card], ctx.happening
    if zone is GONE:
        return False
    if s.weapon_up[card]:
        return True
    private, public = is_private(zone.kind), s.saw_weapon[card] == EVERYONE
    if private and (zone.seat == ctx.chooser or ctx.ability.only_holder_meets):
        return True
    if zone.pile and includes(onlookers(zone), ctx.chooser):
        return True
    if public and zone is SUPPLY:
        return True
    if public and card == h.card and s.mode.side_shown.get(h.topic) == "weapon":
        return True
    if ctx.attack and (public or private) and card in ctx.attack.weapons:
        return True
    was_picked = ctx.ability.remembers and card in recall(s, ctx).those
    return was_picked and knows_weapon(s, ctx.chooser, card)


# When a question is asked although it has one answer.
#
# There is one rule. In a game that hides reactions, a question is asked whenever the number of
# its answers hangs on something that the other players cannot see. Leaving it out would tell them.
# Each function below applies that rule to one thing that a question can hang on.


def hides_reactions(s: State) -> bool:
    return s.deal.hide_reactions


def start_hiding_reactions(s: State) -> None:
    """For a copy of a table, on which to find out who might have been asked."""
    s.deal = replace(s.deal, hide_reactions=True)


def must_ask_about(s: State, ability: Ability) -> bool:
    """For a question whose answers hang on what an ability reads."""
    return s.deal.hide_reactions and ability.reads_hidden


def must_ask_holder(s: State, hand: Zone) -> bool:
    """For a question of whether a hand, or a hidden pile, has a card to use."""
    return s.deal.hide_reactions and bool(s.zones[hand])


def must_ask_which(s: State, hand: Zone) -> bool:
    """For a choice among a hand's cards, which has one answer only if they are all alike."""
    return s.deal.hide_reactions and len(s.zones[hand]) > 1


def must_ask_among(s: State, ctx: Context, cards: Sequence[int]) -> bool:
    """For a choice among those of the cards that fit what an ability asks for."""
    player = ctx.chooser
    return must_ask_about(s, ctx.ability) and any(
        is_held_by(s.at[card], player) or has_looked_at(s, player, card, s.at[card])
        for card in cards
    )
