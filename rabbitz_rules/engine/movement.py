"""What each arrival and each elimination sets off, and in what order."""

from collections.abc import Hashable, Mapping, Sequence

from .abilities import BLANK, Ability, Agent, Attack, Context, Happening, Obstacle
from .happenings import announce, count_happening, entered, would_be_answered
from .knowledge import hides_reactions, is_token
from .listeners import is_heard, is_open, is_silenced, own_abilities, watchers
from .marks import carried_by
from .modifiers import limit, robot_ban
from .naming import numbered
from .placing import flip, lift, place
from .stack import ask
from .state import Option, Question, State
from .zones import BURROW, DISCARD, HANDS, LIFTED, SUPPLY, Zone

ALREADY_CHARGED = Obstacle("already_charged")


def destination(s: State, card: int, zone: Zone) -> Zone:
    """Where a card really goes when it is sent to a zone."""
    if s.mode.piles and not zone.pile and s.is_side_card(card):
        return s.came_from[card] if s.at[card] is LIFTED else s.at[card]
    if zone in s.seating.closed:
        zone = DISCARD
    if s.weapons[card] is BLANK and (zone is DISCARD or zone.kind == "hand"):
        return SUPPLY if is_token(s, card) else DISCARD
    return zone


def arrive(
    s: State,
    card: int,
    zone: Zone,
    reason: str,
    ability: Ability | None,
    actor: int,
    slot: int | None = None,
) -> None:
    """Bring a card into a zone, unless an ability turns it away."""
    if is_heard(s, zone.entering, card):
        origin = s.came_from[card] if s.at[card] is LIFTED else s.at[card]
        h = Happening(zone.entering, s.turn, actor, card, zone, origin)
        if _is_held_up(s, h):
            if s.at[card] is not LIFTED:
                place(s, card, LIFTED, reason, ability)
            s.then(_arrive_after_all, h, reason, ability, slot)
            return announce(s, h)
        count_happening(s, h)
    return land(s, card, zone, reason, ability, actor, slot)


def _is_held_up(s: State, h: Happening) -> bool:
    """Whether an entering card must wait for an answer.

    Everyone sees a card being lifted, so an ability that only listens must not cause that.
    """
    if not (hides_reactions(s) or (h.topic in s.live and watchers(s, h)) or own_abilities(s, h)):
        return False
    if s.at[h.card] is LIFTED:
        return True
    trial = s.copy()
    place(trial, h.card, LIFTED, "ability")
    count_happening(trial, h)
    return would_be_answered(trial, h)


def _arrive_after_all(
    s: State, h: Happening, reason: str, ability: Ability | None, slot: int | None
) -> None:
    assert h.zone
    if is_open(s, h):
        land(s, h.card, h.zone, reason, ability, h.actor, slot)


def land(
    s: State,
    card: int,
    zone: Zone,
    reason: str,
    ability: Ability | None,
    actor: int,
    slot: int | None = None,
    weapon_up: bool | None = None,
) -> None:
    """Put a card in a zone. Then in turn: its path overflows, it has entered, it was drawn."""
    zone = destination(s, card, zone)
    place(s, card, zone, reason, ability, slot, weapon_up if zone.kind == "area" else None)
    if s.came_from[card] is BURROW:
        _drawn(s, card, actor)
    entered(s, (card,), actor)
    if zone.kind == "path":
        overflow(s, zone, actor)


def _drawn(s: State, card: int, actor: int) -> None:
    """A card from the Burrow has landed. In a hand or a pile, it does not count as drawn."""
    zone = s.at[card]
    if is_heard(s, "drawn", card) and zone.kind not in ("hand", "pile", "burrow"):
        s.then(announce, Happening("drawn", s.turn, actor, card, zone))


def overfull(s: State, paths: Sequence[Zone]) -> Zone | None:
    """The first of these paths that holds more cards than it has spaces."""
    shortened = "path_length" in s.live and "path_length" in s.mode.lowered
    surely_fit = 1 if shortened else s.mode.limits["path_length"]
    for path in paths:
        cards = len(s.zones[path])
        if cards > surely_fit and cards > limit(s, "path_length", path.seat):
            return path
    return None


def overflow(s: State, path: Zone, actor: int) -> None:
    """Push the last card off a path that holds too many."""
    if overfull(s, (path,)):
        arrive(s, s.zones[path][-1], s.seating.orchard[s.owner(path)], "overflow", None, actor)


def sweep(s: State, paths: Sequence[Zone], orchard: Zone) -> None:
    """All the cards on these paths enter an Orchard together, and only then does each act."""
    cards = {card: path for path in paths for card in reversed(s.zones[path])}
    if orchard.entering not in s.mode.topics:
        return _enter_together(s, list(cards), orchard)
    for card in cards:
        place(s, card, LIFTED, "sweep")
    s.then(_enter_if_lifted, list(cards), orchard)
    for card, path in reversed(cards.items()):
        s.then(announce, Happening(orchard.entering, s.turn, s.turn, card, orchard, path))
    return None


def _enter_if_lifted(s: State, cards: list[int], orchard: Zone) -> None:
    _enter_together(s, [card for card in cards if s.at[card] is LIFTED], orchard)


def _enter_together(s: State, cards: list[int], orchard: Zone) -> None:
    for card in cards:
        place(s, card, orchard, "sweep")
    entered(s, cards, s.turn)


def threaten(
    s: State,
    cards: Sequence[int],
    agents: tuple[Agent, ...],
    cause: Happening,
    attack: Attack | None,
) -> list[Happening]:
    """The eliminations of some cards, which are to be proposed before `take_victims`."""
    player, proposals = agents[0].player, []
    for card in cards:
        zone = s.at[card]
        path = cause.zone if zone is LIFTED and cause.zone else zone
        h = Happening("about_to_be_eliminated", player, player, card, path, None, agents, attack)
        # A chain of blasts keeps the layout that it began with.
        h.layout = cause.layout if path is cause.zone and card in cause.layout else s.zones[path]
        proposals.append(h)
    s.threats += tuple(proposals)
    return proposals


def take_victims(s: State, proposals: list[Happening], ability: Ability | None) -> None:
    """Take the victims that nothing spares into hand together, then resolve their abilities."""
    victims, heard = [h for h in proposals if is_open(s, h)], []
    for h in victims:
        if not s.final_round and is_heard(s, "eliminated", h.card):
            done = Happening(
                "eliminated", h.player, h.actor, h.card, h.zone, None, h.agents, h.attack
            )
            done.layout, done.left_with = h.layout, carried_by(s, (h.card,))
            done.silenced = is_silenced(s, h.card, done, h.player)
            heard.append(done)
    for h in victims:
        zone = destination(s, h.card, DISCARD if s.final_round else HANDS[h.player])
        place(s, h.card, zone, "eliminated", ability)
    if heard:
        s.then(_resolve, heard)
    if victims:
        entered(s, [h.card for h in victims], victims[0].actor)


def _resolve(s: State, victims: list[Happening]) -> None:
    """Victims with no ability go first; the attacker orders the others."""
    if len(victims) == 1:
        return announce(s, victims[0])
    for h in victims:
        if h.silenced or not own_abilities(s, h):
            return _resolve_one(s, victims, h)
    by_card = {h.card: h for h in victims}

    def difference(card: int) -> Hashable:
        return (
            card
            if s.rabbits[card].definition.asks_where_it_stood or by_card[card].left_with
            else None
        )

    named = numbered([(s.rabbits[card].text, card) for card in by_card], difference)
    options = [Option(f"pick {text}", _resolve_one, (victims, by_card[c]), c) for text, c in named]
    return ask(s, Question(victims[0].player, "order", "resolve"), options)


def _resolve_one(s: State, victims: list[Happening], first: Happening) -> None:
    s.then(_resolve, [h for h in victims if h is not first])
    announce(s, first)


def trade_places(s: State, ctx: Context, goals: Mapping[int, tuple[Zone, int | None]]) -> None:
    """Move each card to a zone and slot at once. Nothing counts as entering."""
    for card in goals:
        if s.at[card] is not LIFTED:
            lift(s, card, "swap", ctx.ability, for_area=goals[card][0].kind == "area")
    # Filled from the front, each slot has its old meaning again. Cards with no slot come last.
    for card, (zone, slot) in sorted(goals.items(), key=lambda g: (g[1][1] is None, g[1][1] or 0)):
        goal = destination(s, card, zone)
        place(s, card, goal, "swap", ctx.ability, slot if goal is zone else None)
    for card in reversed(list(goals)):
        if s.came_from[card] is BURROW:
            _drawn(s, card, ctx.me)
    for path in reversed(s.seating.paths):
        for _ in s.zones[path]:
            s.then(overflow, path, ctx.me)


def charge_obstacle(s: State, path: Zone, deeds: Sequence[str] = ("charge",)) -> Obstacle | None:
    """Why a Robot cannot be charged, in a way that does these deeds."""
    if s.charged[path.seat]:
        return ALREADY_CHARGED
    for deed in deeds:
        if ban := robot_ban(s, deed, path):
            return Obstacle("forbidden", ban)
    return None


def charge(s: State, path: Zone, ability: Ability | None, actor: int) -> None:
    flip(s, path.seat, True, ability)
    if is_heard(s, "charged"):
        s.then(announce, Happening("charged", s.owner(path), actor, zone=path))
