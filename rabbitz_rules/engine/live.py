"""The abilities in force, by topic.

Those that watch a topic are found by one search of the table. It is kept in `State.live` until a
card that watches the topic moves.
"""

from collections.abc import Sequence

from .abilities import Ability, Agent, Context, Definition, Grant, Holder
from .stack import spend
from .state import EVERYONE, Mode, State
from .zones import DISCARD, Zone

LAID = ("area", "orchard", "discard")  # the homes that an ability has only if it says so


def in_force(s: State, topic: str) -> list[Context]:
    """The abilities that watch a topic, player by player, each in the order in which they act."""
    found = s.live.get(topic)
    if found is None:
        found = s.live[topic] = []
        for player in s.seating.players if topic in s.mode.watched else ():
            found += _of_player(s, topic, player)
    return found


def _of_player(s: State, topic: str, player: int) -> list[Context]:
    seats, homes, mine = s.seating, s.mode.watched[topic], s.seating.path[player]
    found: list[Context] = []
    # Those who share the table take turns to work it. All of them add to its one score.
    at_table = not seats.shared or player == s.turn
    if not at_table and topic != "score":
        return found
    paths = () if not at_table else (mine,) if mine else seats.paths

    def add(d: Definition, home: str, holder: int, here: Zone | None, grant: Grant | None) -> None:
        for ability in d.watching.get(topic, ()):
            if ability.home == home:
                found.append(Context(ability, holder, player, here or mine, here, grant))

    def add_cards(zone: Zone, cards: Sequence[int]) -> None:
        here = zone if zone.kind == "path" else None
        spend(s, len(cards))
        for card in cards:
            if topic in (definition := s.side_up(card).definition).watching:
                add(definition, zone.kind, card, here, None)
            for grant in grants_of(s, card) if s.grants else ():
                add(grant.definition, zone.kind, card, here, grant)

    if "rule" in homes:
        for definition in s.mode.house_rules if at_table else ():
            add(definition, "rule", player, None, None)
        for grant in s.grants:
            if grant.holder == ("player", player):
                add(grant.definition, "rule", player, None, grant)
    for path in paths if "robot" in homes else ():
        add(s.deal.robots[path.seat], "robot", path.seat, path, None)
    for path in paths if "path" in homes else ():
        add_cards(path, s.zones[path][::-1])
    for zone in (seats.area[player], seats.orchard[player]) if at_table else ():
        if zone.kind in homes:
            add_cards(zone, s.zones[zone])
    if at_table and "discard" in homes:
        add_cards(DISCARD, [card for card in s.zones[DISCARD] if keeper(s, card) == player])
    if "hand" in homes:
        add_cards(seats.hands[player], s.zones[seats.hands[player]])
    return found


def keeper(s: State, card: int) -> int:
    """Whose card it is. A discard is the player's whom it last left."""
    zone = s.at[card]
    return s.discarded_by[card] if zone is DISCARD and not s.seating.shared else s.owner(zone)


def grants_of(s: State, card: int, *, as_it_was: bool = False) -> Sequence[Grant]:
    """A card's grants; `as_it_was` adds those that it has just lost by leaving its place."""
    holder = Holder("card", card)
    spend(s, len(s.grants) // 4)
    held = [grant for grant in s.grants if grant.holder == holder]
    return [*s.remains[card][1], *held] if as_it_was and card in s.remains else held


def works(s: State, ability: Ability, card: int) -> bool:
    """Whether an ability about a card itself works where the card lies."""
    kind = s.at[card].kind
    if ability.home in LAID:
        family = s.side_up(card).definition.family
        return kind == ability.home and family == ability.definition.family
    return kind != "area"


def own_passives(s: State, topics: Sequence[str], card: int) -> list[Context]:
    """The passives that a card has about itself, on the sides that count."""
    rabbit, weapon = s.rabbits[card].definition, s.weapons[card].definition
    if not (rabbit.own or weapon.own or s.grants):
        return []
    zone = s.at[card]
    sources: list[tuple[Definition, Grant | None]] = []
    if s.saw_rabbit[card] == EVERYONE:
        sources.append((rabbit, None))
    if weapon.own and (zone.kind == "hand" or s.weapon_up[card]):
        sources.append((weapon, None))
    if s.grants:
        sources += [(grant.definition, grant) for grant in grants_of(s, card)]
    found = []
    for definition, grant in sources:
        for topic in topics:
            for ability in definition.own.get(topic, ()):
                if works(s, ability, card):
                    me = keeper(s, card) if ability.home in LAID else s.owner(zone)
                    here = zone if zone.kind == "path" else None
                    found.append(
                        Context(ability, card, me, here or s.seating.path[me], here, grant)
                    )
    return found


def of_weapon(s: State, card: int) -> list[tuple[Definition, Grant | None]]:
    """What gives a weapon its abilities: its printed side and its grants."""
    granted = grants_of(s, card) if s.grants else ()
    return [(s.weapons[card].definition, None), *[(grant.definition, grant) for grant in granted]]


def agent_of(s: State, ctx: Context) -> Agent:
    """What does an ability's deeds. An ability that was granted to a card is that card's."""
    definition = ctx.ability.definition
    if ctx.grant and ctx.on_card:
        sides = s.rabbits if definition.family == "rabbits" else s.weapons
        definition = sides[ctx.holder].definition
    return Agent(definition, ctx.holder, ctx.me)


def is_done_by(s: State, ctx: Context, agent: Agent) -> bool:
    """Whether an agent is one that the ability names."""
    ability = ctx.ability
    if not ability.by.isdisjoint(agent.definition.goes_by):
        return True
    itself = ability.by_itself and agent.holder == ctx.holder
    return itself and agent.definition is agent_of(s, ctx).definition


def register(mode: Mode, ability: Ability, *, granted: bool, about_deed: bool = False) -> None:
    """File a compiled ability under its topic, in its definition and in the mode's index."""
    definition, topic, home = ability.definition, ability.topic, ability.home
    mode.topics.add(topic)
    if granted:
        mode.watched.setdefault(topic, set())
    if ability.own:
        definition.own.setdefault(topic, []).append(ability)
    elif about_deed and home == "hand" and ability.by_itself and not ability.by:
        definition.wielded.setdefault(topic, []).append(ability)
    else:
        if topic not in definition.topics.get(home, ()):
            definition.topics.setdefault(home, []).append(topic)
        definition.watching.setdefault(topic, []).append(ability)
        mode.watched.setdefault(topic, set()).add(home)
    if ability.optional and home == "hand":
        mode.reactions.setdefault(topic, []).append(ability)
