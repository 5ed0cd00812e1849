"""What the passives in force make of numbers and of deeds."""

from collections.abc import Sequence

from .abilities import Agent, Attack, Context
from .live import is_done_by, of_weapon, own_passives
from .stack import spend
from .state import State
from .zones import MAX_PATH, PATHS, Zone


def _covering(
    s: State, passives: Sequence[Context], things: Sequence[int], attack: Attack | None
) -> list[tuple[Context, int]]:
    """Each passive with each of the cards, or seats, that it covers now."""
    found = []
    spend(s, len(passives) * len(things))
    for ctx in passives:
        ability = ctx.ability
        if attack:
            if ability.of_attack and not _takes_part(s, ctx, attack):
                continue
            ctx = Context(ability, ctx.holder, ctx.me, ctx.path, ctx.here or attack.path, ctx.grant)
            ctx.attack = attack
        candidates = (ctx.holder,) if ability.own else things
        for thing in candidates:
            if not ability.covers or ability.covers(s, ctx, thing):
                found.append((ctx, thing))
    return found


def _takes_part(s: State, ctx: Context, attack: Attack) -> bool:
    if ctx.ability.home == "hand" and s.weapons[ctx.holder].number:
        return ctx.holder in attack.weapons
    return ctx.me == attack.player


def _changed(
    s: State, number: int, passives: Sequence[Context], what: int, attack: Attack | None
) -> int:
    """A number after the passives that cover it: first those that set it, then those that add."""
    once = {}
    for ctx, _ in _covering(s, passives, (what,), attack):
        if not s.may_count or s.may_count(ctx):
            # Every player has each house rule, but it changes a number only once. A shared score
            # is the sum of the players' own.
            common = ctx.ability.home == "rule" and not (
                ctx.ability.topic == "score" and s.seating.shared
            )
            once[ctx.ability, ctx.grant, None if common else ctx.holder] = ctx
    added = 0
    for ctx in once.values():
        change = ctx.ability.change
        if change and ctx.ability.sets:
            number = change(s, ctx)
        elif change:
            added += change(s, ctx)
    return number + added


def _of_card(s: State, stat: str, card: int, printed: int, attack: Attack | None) -> int:
    if stat not in s.live and stat not in s.mode.own_topics:
        return printed
    passives = [*s.live.get(stat, ()), *own_passives(s, (stat,), (card,))]
    return _changed(s, printed, passives, card, attack) if passives else printed


def strength(s: State, card: int, attack: Attack | None = None) -> int:
    """A RabbitZ's strength. It changes on paths only."""
    printed = s.rabbits[card].number
    if s.at[card].kind != "path":
        return printed
    return max(0, _of_card(s, "strength", card, printed, attack))


def strengths(s: State, cards: Sequence[int], attack: Attack) -> list[int]:
    """The same for all the cards of a path."""
    if "strength" in s.live or "strength" in s.mode.own_topics:
        return [strength(s, card, attack) for card in cards]
    return [s.rabbits[card].number for card in cards]


def power(s: State, card: int, attack: Attack | None = None) -> int:
    """A weapon's strength. A gadget never has any."""
    printed = s.weapons[card].number
    return printed and max(0, _of_card(s, "power", card, printed, attack))


def uses(s: State, card: int) -> int:
    """How many attacks a weapon makes before it is discarded."""
    return _of_card(s, "uses", card, 1, None)


def points(s: State, card: int) -> int:
    """What a card counts for. It counts in an Orchard only."""
    if s.at[card].kind != "orchard":
        return 0
    return _of_card(s, "points", card, s.rabbits[card].number, None)


def limit(s: State, stat: str, seat: int, attack: Attack | None = None) -> int:
    """One of the mode's limits, for a path or for a player."""
    number = s.mode.limits[stat]
    if not (passives := s.live.get(stat, ())):
        return number
    number = _changed(s, number, passives, seat, attack)
    return min(max(number, 1), MAX_PATH) if stat == "path_length" else max(number, 0)


def score(s: State, player: int) -> int:
    """The points in a player's Orchard, and what abilities add to them."""
    cards = s.zones[s.seating.orchard[player]]
    s.budget.left -= len(cards)
    total, rabbits = 0, s.rabbits
    if "points" in s.live or "points" in s.mode.own_topics:
        total = sum([points(s, card) for card in cards])
    else:
        for card in cards:
            total += rabbits[card].number
    passives = s.live.get("score", ())
    return _changed(s, total, passives, player, None) if passives else total


def attack_strength(s: State, attack: Attack, arms: int) -> int:
    """How much an attack can cover, given what its Robot or its weapons come to."""
    if not (passives := s.live.get("attack_strength", ())):
        return arms
    passives = [ctx for ctx in passives if any(_names(s, ctx, agent) for agent in attack.agents)]
    return max(0, _changed(s, arms, passives, attack.player, attack))


def _names(s: State, ctx: Context, agent: Agent) -> bool:
    return not (ctx.ability.by or ctx.ability.by_itself) or is_done_by(s, ctx, agent)


def binding_on(s: State, passives: Sequence[Context], agent: Agent) -> list[Context]:
    """Those of the passives that bind an agent."""
    found = []
    for ctx in passives:
        binds = ctx.ability.binds_all or ctx.me == agent.player
        if ctx.ability.binds_rivals:
            binds = agent.player in s.seating.rivals[ctx.me]
        if binds and _names(s, ctx, agent):
            found.append(ctx)
    return found


def passives_about(
    s: State, deeds: Sequence[str], agent: Agent, spent: Sequence[Agent] = ()
) -> list[Context]:
    """The passives about these deeds that bind an agent, but for those of the card it acts on.

    A weapon that has just been `spent` still has a say in what follows.
    """
    found: list[Context] = []
    for deed in deeds:
        if deed in s.live:
            found += s.live[deed]
    with_a_say = spent if agent in spent else (*spent, agent)
    for definition, card, player in with_a_say:
        if definition.family == "weapons" and (definition.abilities or card in s.granted):
            found += _of_weapon(s, deeds, card, player)
    return binding_on(s, found, agent) if found else found


def _of_weapon(s: State, deeds: Sequence[str], card: int, player: int) -> list[Context]:
    """A weapon's passives that are not in force for everyone, and yet count while it is used."""
    zone = s.at[card]
    if zone.kind == "area":
        return []
    held = zone.kind == "hand"
    me = zone.seat if held else player
    found = []
    for source, grant in of_weapon(s, card):
        tables = (source.wielded,) if held else (source.wielded, source.watching)
        for table in tables:
            for deed, abilities in table.items():
                for ability in abilities:
                    if deed in deeds and ability.home == "hand":
                        found.append(Context(ability, card, me, s.seating.path[me], None, grant))
    return found


def deciding_passives(
    s: State, passives: Sequence[Context], things: Sequence[int], attack: Attack | None
) -> dict[tuple[int, str], Context]:
    """For each card and deed, what decides: a passive that allows it, or else one that forbids."""
    found: dict[tuple[int, str], Context] = {}
    for ctx, thing in _covering(s, passives, things, attack):
        if ctx.ability.allows or (thing, ctx.ability.topic) not in found:
            found[thing, ctx.ability.topic] = ctx
    return found


def bans(
    s: State,
    deed: str,
    cards: Sequence[int],
    agent: Agent,
    attack: Attack | None,
    detail: object = None,
) -> dict[int, Context]:
    """The cards to which an agent may not do a deed, each with the passive that forbids it.

    A passive may be narrowed to a `detail`: the zone of a move, or the trigger of an ability.
    """
    passives = passives_about(s, (deed,), agent, attack.agents if attack else ())
    if own := own_passives(s, (deed,), cards):
        passives += binding_on(s, own, agent)
    if not passives:
        return {}
    passives = [c for c in passives if not c.ability.narrowed or c.ability.narrowed(s, c, detail)]
    ruled = deciding_passives(s, passives, cards, attack).items()
    return {card: ctx for (card, _), ctx in ruled if not ctx.ability.allows}


def bans_entry(s: State, card: int, agent: Agent, zone: Zone) -> bool:
    """Whether a passive about moves to this very zone keeps a card out of it."""
    passives = [
        ctx
        for ctx in passives_about(s, ("move",), agent)
        + binding_on(s, own_passives(s, ("move",), (card,)), agent)
        if (ctx.ability.narrowed(s, ctx, zone) if ctx.ability.narrowed else ctx.ability.allows)
    ]
    ruling = deciding_passives(s, passives, (card,), None).get((card, "move"))
    return bool(ruling and not ruling.ability.allows)


def robot_ban(s: State, deed: str, path: Zone) -> Context | None:
    """The passive that forbids a deed for a path's Robot, if one does."""
    passives = s.live.get(deed, ())
    ctx = (
        deciding_passives(s, passives, (path.seat,), None).get((path.seat, deed))
        if passives
        else None
    )
    return None if ctx and ctx.ability.allows else ctx


def usual_reach(s: State, agent: Agent) -> Sequence[Zone]:
    """The paths that the mode lets an agent reach."""
    seats = s.seating
    if s.mode.reaches_all or (seats.shared and agent.definition.family != "robots"):
        return seats.all_paths
    return (PATHS[agent.holder if seats.shared else agent.player],)


def in_reach(s: State, agent: Agent) -> list[int]:
    """The cards on paths that an agent reaches, outside an attack."""
    passives, found = passives_about(s, ("reach",), agent), []
    for path in s.seating.paths:
        cards, usual = s.zones[path], path in usual_reach(s, agent)
        mine = passives + binding_on(s, own_passives(s, ("reach",), cards), agent)
        ruled = deciding_passives(s, mine, cards, None) if mine else {}
        for card in cards:
            passive = ruled.get((card, "reach"))
            is_reached = passive.ability.allows if passive else usual
            if is_reached:
                found.append(card)
    return found
