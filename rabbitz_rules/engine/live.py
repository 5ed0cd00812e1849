"""The abilities in force.

`State.live` lists those that watch each topic: player by player, each in the order in which they
act. A topic that nothing watches now has no entry. `place` keeps this up as cards move.
"""

from collections.abc import Sequence

from .abilities import Ability, Agent, Context, Definition, Grant, Side
from .knowledge import knows_rabbit
from .stack import spend
from .state import Mode, State
from .zones import DISCARD, Zone

LAID = ("area", "orchard", "discard")  # the homes that an ability has only if it says so
_ORDER = {home: n for n, home in enumerate(("rule", "robot", "path", "own", *LAID, "pile", "hand"))}
_LAST = len(_ORDER), 0, 0


def refresh(s: State) -> None:
    """Search the whole table."""
    seats, s.live, granted = s.seating, {}, dict[int, list[Grant]]()
    s.granted = granted
    for player in seats.players:
        for definition in s.mode.house_rules:
            _watch(s, definition, "rule", player, player, None, None)
    for grant in s.grants:
        kind, number = grant.holder
        if kind == "player":
            _watch(s, grant.definition, "rule", number, number, None, grant)
        else:
            granted.setdefault(number, []).append(grant)
    for path in seats.paths:
        _watch(s, s.deal.robots[path.seat], "robot", path.seat, s.owner(path), path, None)
    for zone, cards in s.zones.items():
        if zone.home in s.mode.homes:
            spend(s, len(cards))
            for card in cards:
                if zone.pile or zone.home in s.side_up(card).definition.topics or card in granted:
                    _card_watches(s, card, zone)
    for topic in s.live:
        _sort(s, topic)


def follow(s: State, card: int, origin: Zone) -> None:
    """A card has moved: it stops watching from where it was, and starts to from where it is."""
    if card in s.granted:
        return refresh(s)
    zone, arrives = s.at[card], False
    for topics in (s.rabbits[card].definition.topics, s.weapons[card].definition.topics):
        arrives |= zone.home in topics
        for topic in topics.get(origin.home, ()):
            others = [c for c in s.live.pop(topic, ()) if c.holder != card or not c.on_card]
            if others:
                s.live[topic] = others
    if arrives:
        for topic in _card_watches(s, card, zone):
            _sort(s, topic)
    return None


def _card_watches(s: State, card: int, zone: Zone) -> Sequence[str]:
    """Add a card's abilities that work in this zone, and give their topics."""
    if card in s.not_yet_laid:
        return ()
    here = zone if zone.kind == "path" else None
    sides: Sequence[Side] = s.face(card) if zone.pile else (s.side_up(card),)
    topics: list[str] = []
    for me in s.seating.players if is_common(zone) else (keeper(s, card),):
        for side in () if is_blank(s, card) else sides:
            topics += _watch(s, side.definition, zone.home, card, me, here, None)
        for grant in grants_of(s, card):
            topics += _watch(s, grant.definition, zone.home, card, me, here, grant)
    return topics


def is_common(zone: Zone) -> bool:
    """Whether a zone is a pile of the table's, whose cards work as house rules."""
    return bool(zone.pile and not zone.pile.each)


def is_blank(s: State, card: int) -> bool:
    """Whether a grant has taken away a card's printed abilities."""
    return card in s.granted and any(grant.terms.blank for grant in s.granted[card])


def _watch(
    s: State, d: Definition, home: str, holder: int, me: int, here: Zone | None, grant: Grant | None
) -> Sequence[str]:
    if home not in d.topics or me in s.seating.out:
        return ()
    is_waiting = s.seating.shared and me != s.turn
    for topic in d.topics[home]:
        path, found = here or s.seating.path[me], [*s.live.get(topic, ())]
        s.budget.left -= len(found) >> 4
        for ability in d.watching[topic]:
            if ability.home == home and (not is_waiting or _works_out_of_turn(ability, grant)):
                found.append(Context(ability, holder, me, path, here, grant))
        if found:
            s.live[topic] = found
    return d.topics[home]


def _works_out_of_turn(ability: Ability, grant: Grant | None) -> bool:
    """Those who share the table take turns to work it, with two exceptions."""
    piled_points = ability.topic == "points" and ability.home.startswith("pile")
    adds_to_shared_score = ability.topic == "score" or piled_points
    is_granted_passive = grant is not None and ability.effect is None
    return adds_to_shared_score or is_granted_passive


def _sort(s: State, topic: str) -> None:
    if len(found := s.live.get(topic, ())) > 1:
        s.budget.left -= len(found)
        s.live[topic] = sorted(found, key=lambda ctx: (ctx.me, precedence(s, ctx)))


def precedence(s: State, ctx: Context) -> tuple[int, int, int]:
    """The order in which one player's abilities act.

    House rules, pilots, each path from its Robot end, a RabbitZ that is off the paths about itself,
    laid cards, the hand, and last the weapons that are being spent.
    """
    home = ctx.ability.home
    if not ctx.on_card:
        return _ORDER[home], 0, 0
    zone = s.at[ctx.holder]
    if zone.kind == "path":
        return _ORDER["path"], zone.seat, -s.zones[zone].index(ctx.holder)
    if ctx.ability.own:
        return _ORDER["own"], 0, 0
    if zone.home != home:
        return _LAST
    pile = list(s.mode.piles).index(zone.pile.id) if zone.pile else 0
    return _ORDER[zone.kind], pile, s.zones[zone].index(ctx.holder)


def keeper(s: State, card: int) -> int:
    """Whose card it is. A discard is the player's whom it last left."""
    zone = s.at[card]
    return s.discarded_by[card] if zone is DISCARD and not s.seating.shared else s.owner(zone)


def grants_of(s: State, card: int) -> Sequence[Grant]:
    if found := s.granted.get(card, ()):
        spend(s, len(found))
    return found


def works(s: State, ability: Ability, card: int) -> bool:
    """Whether an ability about a card itself works where the card lies."""
    kind = s.at[card].kind
    if s.mode.piles and (kind == "pile" or s.mode.pile_at(ability.home)):
        return s.at[card].home == ability.home
    if ability.home in LAID:
        family = s.side_up(card).definition.family
        return kind == ability.home and family == ability.definition.family
    return kind != "area"


def own_passives(s: State, topics: Sequence[str], cards: Sequence[int]) -> list[Context]:
    """The passives that cards have about themselves, on the sides that count."""
    found: list[Context] = []
    if s.mode.own_topics.isdisjoint(topics):
        return found
    for card in cards:
        rabbit, weapon = s.rabbits[card].definition, s.weapons[card].definition
        on_front = rabbit.own and not rabbit.own.keys().isdisjoint(topics)
        if not (on_front or weapon.own or card in s.granted):
            continue
        printed, piled = not (s.granted and is_blank(s, card)), s.at[card].pile
        if printed and on_front and (piled or knows_rabbit(s, None, card)):
            found += _own(s, topics, card, rabbit, None)
        if printed and weapon.own and (piled or s.at[card].kind == "hand" or s.weapon_up[card]):
            found += _own(s, topics, card, weapon, None)
        if card in s.granted:
            for grant in grants_of(s, card):
                found += _own(s, topics, card, grant.definition, grant)
    return found


def _own(
    s: State, topics: Sequence[str], card: int, d: Definition, grant: Grant | None
) -> list[Context]:
    found, zone = [], s.at[card]
    for topic in topics:
        for ability in d.own.get(topic, ()):
            if works(s, ability, card):
                me = keeper(s, card) if ability.home in LAID else s.owner(zone)
                here = zone if zone.kind == "path" else None
                found.append(Context(ability, card, me, here or s.seating.path[me], here, grant))
    return found


def of_weapon(s: State, card: int) -> list[tuple[Definition, Grant | None]]:
    """What gives a weapon its abilities: its printed side and its grants."""
    found: list[tuple[Definition, Grant | None]] = [(s.weapons[card].definition, None)]
    if card not in s.granted:
        return found
    return ([] if is_blank(s, card) else found) + [(g.definition, g) for g in grants_of(s, card)]


def agent_of(s: State, ctx: Context) -> Agent:
    """What does an ability's deeds. An ability that was granted to a card is that card's."""
    definition = ctx.ability.definition
    if ctx.grant and ctx.on_card:
        sides = s.weapons if definition.family == "weapons" else s.rabbits
        definition = sides[ctx.holder].definition
    return Agent(definition, ctx.holder, ctx.me)


def is_done_by(s: State, ctx: Context, agent: Agent) -> bool:
    """Whether an agent is one that the ability names."""
    return is_named(s, ctx, agent, ctx.ability.by, ctx.ability.by_itself)


def is_named(s: State, ctx: Context, agent: Agent, names: frozenset[str], itself: bool) -> bool:
    """Whether an agent goes by one of the names or, with `itself`, is the ability's own source."""
    if not names.isdisjoint(agent.definition.goes_by):
        return True
    return itself and agent.holder == ctx.holder and agent.definition is agent_of(s, ctx).definition


def register(mode: Mode, ability: Ability, *, granted: bool, about_deed: bool = False) -> None:
    """File a compiled ability under its topic, in its definition and in the mode's index."""
    definition, topic, home = ability.definition, ability.topic, ability.home
    mode.topics.add(topic)
    if granted:
        mode.watched.add(topic)
    if ability.own:
        mode.own_topics.add(topic)
        definition.own.setdefault(topic, []).append(ability)
    elif about_deed and home == "hand" and ability.by_itself and not ability.by:
        definition.wielded.setdefault(topic, []).append(ability)
    else:
        if topic not in definition.topics.get(home, ()):
            definition.topics.setdefault(home, []).append(topic)
        definition.watching.setdefault(topic, []).append(ability)
        mode.watched.add(topic)
        mode.homes.add(home)
    mode.hears_leaving |= topic.startswith("leaves")
    pile = mode.pile_at(home)
    if ability.optional and (home == "hand" or (pile and pile.seen_by != "everyone")):
        mode.reactions.setdefault(topic, []).append(ability)
