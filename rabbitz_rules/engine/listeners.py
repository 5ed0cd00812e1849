"""Which triggered abilities hear a happening, and whether each can be used."""

from collections.abc import Sequence

from . import knowledge
from .abilities import NO_CARD, Ability, Agent, Context, Grant, Happening, Obstacle
from .live import (
    LAID,
    agent_of,
    grants_of,
    is_blank,
    is_common,
    is_done_by,
    keeper,
    of_weapon,
    works,
)
from .marks import carried_by
from .modifiers import bans
from .placing import place
from .stack import spend
from .state import State, Use
from .zones import DISCARD, GONE, HANDS, LIFTED

USED_UP, NO_EFFECT, CONDITION = Obstacle("used_up"), Obstacle("no_effect"), Obstacle("condition")


def is_heard(s: State, topic: str, card: int = NO_CARD) -> bool:
    """Whether any ability of these rules could answer or count such a happening."""
    return topic in s.mode.watched or (card != NO_CARD and topic in s.rabbits[card].definition.own)


def watchers(s: State, h: Happening) -> dict[int, list[Context]]:
    """Each player's abilities that watch for this happening, in the order in which they act."""
    found: dict[int, list[Context]] = {}
    for ctx in s.live.get(h.topic, ()):
        s.budget.left -= 1
        if hears(ctx, h) and watches_zone(s, heard := in_context(s, h, ctx)):
            found.setdefault(ctx.me, []).append(heard)
    if h.attack and h.topic in s.mode.watched:
        for card in h.attack.weapons:
            if s.at[card] is not HANDS[h.player]:
                for ctx in _of_spent_weapon(s, h, card):
                    found.setdefault(h.player, []).append(ctx)
    elif s.mode.hears_leaving and h.zone and h.topic == "leaves hand":
        me = h.zone.seat
        for ability in s.weapons[h.card].definition.watching.get(h.topic, ()):
            if ability.parting:
                parting = Context(ability, h.card, me, s.seating.path[me], None, None, h)
                found.setdefault(me, []).append(parting)
    return found


def _of_spent_weapon(s: State, h: Happening, card: int) -> list[Context]:
    """A weapon works on through its own attack, as if it were still held."""
    found = []
    for definition, grant in of_weapon(s, card):
        for ability in definition.watching.get(h.topic, ()):
            if ability.home == "hand":
                ctx = Context(ability, card, h.player, s.seating.path[h.player], None, grant)
                found.append(in_context(s, h, ctx))
    return found


def hears(ctx: Context, h: Happening) -> bool:
    """Most abilities hear only their owner's moments. A RabbitZ on a path watches every card."""
    ability = ctx.ability
    if ctx.grant and h.last_grant is not None and ctx.grant.serial > h.last_grant:
        return False
    if ctx.me == h.player or ability.for_owner:
        return True
    return ability.home == "path" and h.card != NO_CARD


def whose(ability: Ability, h: Happening, owner: int) -> int:
    """The player whom an ability calls "me": its owner, or whoever has drawn or hit the card."""
    return owner if ability.for_owner or h.card == NO_CARD else h.player


def in_context(s: State, h: Happening, ctx: Context) -> Context:
    """A watching ability, as it sees one happening."""
    ability, path, here = ctx.ability, ctx.path, ctx.here
    me = whose(ability, h, ctx.me)
    if not here and h.zone and h.zone.kind == "path":
        here = h.zone
        if not path and ability.watched_zones:
            path = here
    if h.card != NO_CARD and not ability.for_owner:
        path = s.seating.path[me] or path
    return Context(ability, ctx.holder, me, path, here, ctx.grant, h)


def own_abilities(s: State, h: Happening) -> list[Context]:
    """The abilities that the happening's RabbitZ has about itself."""
    found = []
    lost = h.left_with[h.card].grants if h.left_with and h.card in h.left_with else ()
    for ability in s.rabbits[h.card].definition.own.get(h.topic, ()):
        was_blank = bool(lost) and not h.origin and any(grant.terms.blank for grant in lost)
        if not (was_blank or is_blank(s, h.card)):
            found.append(_own(s, h, ability, None))
    for grant in (*lost, *grants_of(s, h.card)):
        found += [_own(s, h, ability, grant) for ability in grant.definition.own.get(h.topic, ())]
    return found


def _own(s: State, h: Happening, ability: Ability, grant: Grant | None) -> Context:
    assert h.zone
    me = keeper(s, h.card) if ability.home in LAID else whose(ability, h, s.owner(h.zone))
    here = h.zone
    if ability.watched_zones and here.kind != "path" and h.origin and h.origin.kind == "path":
        here = h.origin
    path = s.seating.path[me] or (here if here.kind == "path" else None)
    return Context(ability, h.card, me, path, here, grant, h)


def is_open(s: State, h: Happening) -> bool:
    """Whether a happening can still be answered. One that is cancelled or turned away cannot."""
    if h.zone and h.topic == h.zone.entering:
        return s.at[h.card] is LIFTED
    if h.topic == "about_to_be_eliminated" and h not in s.threats:
        return False
    return h not in s.cancelled


def watches_zone(s: State, ctx: Context) -> bool:
    """Whether it happens in a zone that the ability watches."""
    return not ctx.ability.watched_zones or ctx.happening.zone in ctx.ability.watched_zones(s, ctx)


def concerns(s: State, ctx: Context) -> bool:
    """Whether the happening is the one that the ability waits for."""
    return watches_zone(s, ctx) and (not ctx.ability.concerns or ctx.ability.concerns(s, ctx))


def might_concern(s: State, ctx: Context) -> bool:
    """The same, as far as the others can tell, who do not see what has entered a hand."""
    zone = ctx.happening.zone
    if zone and ctx.ability.reads_hidden and knowledge.conceals(zone):
        return watches_zone(s, ctx)
    return concerns(s, ctx)


def could_answer(s: State, h: Happening, player: int, abilities: Sequence[Ability]) -> bool:
    """Whether a player's hidden cards might answer with these, as far as the others can tell."""
    if (s.seating.shared and player != h.player) or not is_open(s, h):
        return False
    for ability in abilities:
        pile = s.mode.pile_at(ability.home)
        for card in s.zones[pile.of(player) if pile else HANDS[player]]:
            spend(s, 1, ability)
            ctx = Context(ability, card, player, s.seating.path[player])
            if hears(ctx, h) and might_concern(s, in_context(s, h, ctx)):
                return True
    return False


def must_ask_hand(s: State, h: Happening, player: int) -> bool:
    """Whether a player is asked about a happening even if no hidden card can answer it."""
    if not knowledge.hides_reactions(s):
        return False
    return could_answer(s, h, player, s.mode.reactions.get(h.topic, ()))


def must_offer(s: State, ctx: Context) -> bool:
    """Whether an ability that lies in the open is offered even if it cannot be used."""
    if not (ctx.ability.optional and knowledge.must_ask_about(s, ctx.ability)) or is_hidden(s, ctx):
        return False
    return not _is_used_up(s, ctx) and _is_set_off(s, ctx) and might_concern(s, ctx)


def is_held(s: State, ctx: Context) -> bool:
    return ctx.ability.home == "hand" and s.at[ctx.holder] is HANDS[ctx.me]


def is_hidden(s: State, ctx: Context) -> bool:
    """Whether an ability works from a hand, or from a pile that not everyone sees."""
    if not ctx.on_card:
        return False
    zone = s.at[ctx.holder]
    return (
        knowledge.conceals(zone) and zone.home == ctx.ability.home if zone.pile else is_held(s, ctx)
    )


def is_silenced(s: State, card: int, h: Happening, me: int) -> bool:
    """Whether a passive keeps a RabbitZ's abilities off."""
    if "activate" not in s.mode.topics:
        return False
    killers = h.agents if h.card == card else ()
    agents = killers or (Agent(s.mode.phase_1.definition, -1, me),)  # which no ability names
    trigger = h.topic.partition(" ")[0]
    return any(bans(s, "activate", (card,), agent, h.attack, trigger) for agent in agents)


def _is_live(s: State, ctx: Context) -> bool:
    """Whether an ability's source is still where it works, and nothing keeps it off."""
    ability, h, card = ctx.ability, ctx.happening, ctx.holder
    if ctx.me in s.seating.out or (ctx.grant and ctx.grant.serial in s.grants_used):
        return False
    if not ctx.on_card:
        return True
    if s.granted and not ctx.grant and is_blank(s, card):
        return False
    if ability.parting:
        return s.at[card] is not GONE
    if ability.home == "hand":
        return is_held(s, ctx) or bool(h.attack and card in h.attack.weapons)
    if ability.own and h.zone and h.topic == h.zone.left:
        return ability.home in ("path", h.zone.home) and not is_silenced(s, card, h, ctx.me)
    if not works(s, ability, card):
        return False
    if ability.own and h.topic == "eliminated":
        return not h.silenced
    if ability.definition.family == "rabbits" and is_silenced(s, card, h, ctx.me):
        return False
    itself = ability.others_only and card == h.card
    return ability.own or (s.at[card].home == ability.home and not itself)


def use_of(s: State, ctx: Context) -> Use:
    """What is noted when an ability is used that works only once."""
    ability, serial = ctx.ability, ctx.grant.serial if ctx.grant else 0
    player = ctx.me if ctx.on_card and not serial and is_common(s.at[ctx.holder]) else None
    once_per = ability.once_per or ""
    return Use(ability.definition.id, ability.index, ctx.holder, serial, once_per, player)


def play_ban(s: State, ctx: Context) -> Context | None:
    """The passive that keeps a card from being played from the hand, if one does."""
    if "play" in s.mode.topics and ctx.ability.optional and is_held(s, ctx):
        return bans(s, "play", (ctx.holder,), agent_of(s, ctx), None).get(ctx.holder)
    return None


def pay(s: State, ctx: Context) -> None:
    """Put down a card that is played from the hand. One that may be laid waits in the area."""
    card, zone = ctx.holder, DISCARD
    if carried_by(s, (card,)):
        s.in_use += (card,)
    if ctx.ability.lays:
        s.not_yet_laid += (card,)
        zone = s.seating.area[ctx.me]
    place(s, card, zone, "spent", ctx.ability)


def on_each_path(s: State, ctx: Context, ability: Ability) -> list[Context]:
    """A context for each path that could be my path, if the ability needs one and has none."""
    if ctx.path or not ability.needs_path:
        return [ctx]
    found = [ctx.copy() for _ in s.seating.paths]
    for way, path in zip(found, s.seating.paths, strict=True):
        way.path = path
    return found


def _is_used_up(s: State, ctx: Context) -> bool:
    return bool(ctx.ability.once_per) and use_of(s, ctx) in s.used_once


def _is_set_off(s: State, ctx: Context) -> bool:
    """Whether its happening is still open, its source at work, and the doer one that it names."""
    ability, h = ctx.ability, ctx.happening
    if not (is_open(s, h) and _is_live(s, ctx)):
        return False
    names_doer = bool(ability.by) or ability.by_itself
    return not names_doer or any(is_done_by(s, ctx, agent) for agent in h.agents)


def _is_always_announced(s: State, ctx: Context) -> bool:
    """Any other ability that must fire is announced only if something comes of it."""
    ability = ctx.ability
    if ability.own and not ability.once_per and ctx.path:
        return True
    if ctx.grant and "used" in ctx.grant.until:
        return True
    return knowledge.must_ask_about(s, ability) and not is_hidden(s, ctx)


def judge(s: State, ctx: Context) -> list[Context] | Obstacle:
    """How an ability can be used now, in one way or on a choice of paths, or why it cannot."""
    ability = ctx.ability
    assert ability.effect and ability.is_open
    if _is_used_up(s, ctx):
        return USED_UP
    if not (_is_set_off(s, ctx) and concerns(s, ctx)):
        return NO_EFFECT
    if ban := play_ban(s, ctx):
        return Obstacle("forbidden", ban)
    ways = on_each_path(s, ctx, ability)
    if ability.only_if:
        ways = [way for way in ways if ability.only_if(s, way)]
        if not ways:
            return CONDITION
    if ability.face_down:
        return ways
    if ability.optional:
        table = _after_payment(s, ctx)
        ways = [way for way in ways if ability.is_open(table, way)]
    elif not _is_always_announced(s, ctx):
        ways = [way for way in ways if ability.effect.can_act(s, way)]
    return ways or NO_EFFECT


def _after_payment(s: State, ctx: Context) -> State:
    """The table on which an ability's steps would begin."""
    if not (ctx.ability.changed_by_payment and is_held(s, ctx)):
        return s
    spend(s, len(s.at) // 10, ctx.ability)
    trial = s.copy()
    pay(trial, ctx)
    return trial


def usable_ways(s: State, ctx: Context) -> list[Context]:
    verdict = judge(s, ctx)
    return verdict if isinstance(verdict, list) else []
