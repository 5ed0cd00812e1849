"""Build a view from what may be seen. Nothing here starts from the full state and deletes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar, cast
from zlib import crc32

from ...engine import knowledge, log, modifiers, scoring, turns
from ...engine.abilities import NO_CARD, Holder
from ...engine.choosing import ALL, Progress
from ...engine.knowledge import Audience
from ...engine.stack import MAX_WORK, recall, refill
from ...engine.state import Question, State
from ...engine.zones import BURROW, DISCARD, HANDS, LIFTED, SUPPLY, Zone
from ...rules.compiling import mode_of
from ...rules.loading import Rules
from ...rules.models import definitions
from ...rules.text import translations
from ..base.options import checked_mode
from ..base.records import (
    USUAL_ORDER,
    Card,
    Counter,
    Decision,
    DecisionKind,
    Entry,
    Glimpse,
    Grant,
    Limits,
    Modified,
    NamedPile,
    Purpose,
    Result,
    Stats,
    TurnOrder,
    View,
    Why,
    worded,
)
from ..wording.questions import prompt_text
from ..wording.speaker import Speaker, checked_language
from . import prompts
from .naming import english, grant_text, source_id

T = TypeVar("T")
_DIGESTS = 1_000_000
_card = lru_cache(maxsize=1 << 13)(Card)


def catalog(rules: Rules, mode: str | None = None, lang: str | None = None) -> dict[str, Entry]:
    """The name and text of every RabbitZ, weapon, Robot, house rule and side card, by id.

    >>> from rabbitz_rules import load_rules
    >>> catalog(load_rules())["machine_gun"].text
    ('It cannot hit Strong RabbitZ.',)
    >>> catalog(load_rules(), lang="es")["machine_gun"].name
    'Ametralladora'
    """
    mode, entries = checked_mode(rules, mode).id, {}
    w = Speaker(checked_language(rules, lang), rules, mode)
    for family, name, d in definitions(rules):
        title, text, flavour = w.words(name)
        meta = d.model_dump(mode="json", include={"meta"})["meta"]  # a copy, free to change
        languages = translations(rules, name, mode)
        copies = {id: pile.cards[name] for id, pile in rules.piles.items() if pile.cards.get(name)}
        entries[name] = Entry(
            name, family, title, d.tags, text, meta, flavour, languages, d.badge, copies or None
        )
    return entries


def kept(s: State, key: object, make: Callable[..., T], *arguments: Any) -> T:
    """What a function makes of a finished state, worked out once."""
    if s.cache is None:
        s.cache = {}
    if key not in s.cache:
        s.cache[key] = make(s, *arguments)
    found: T = s.cache[key]
    return found


def card_view(
    s: State,
    viewer: int | None,
    card: int,
    weapon_audience: Audience,
    weapon_up: int = 0,
    rabbit_audience: Audience = knowledge.EVERYONE,
) -> Card:
    """A card as a viewer knew it at some moment, given who had seen each of its sides."""
    rabbit = knowledge.includes(rabbit_audience, viewer)
    return _shown(s, card, rabbit, knowledge.includes(weapon_audience, viewer), weapon_up)


def _shown(s: State, card: int, knows_rabbit: int, knows_weapon: int, weapon_up: int) -> Card:
    rabbit = s.rabbits[card].text if knows_rabbit else None
    weapon = s.weapons[card].text if knows_weapon else None
    if s.mode.piles and s.is_side_card(card):
        return _card(card, rabbit, None, "side_card")
    return _card(card, rabbit, weapon or None, "weapon" if weapon_up else "rabbit")


def _pile(s: State, viewer: int | None, cards: Sequence[int]) -> tuple[Card, ...]:
    if not cards:
        return ()
    known = knowledge.known_sides(s, viewer, cards)
    return tuple([_shown(s, c, rabbit, weapon, s.weapon_up[c]) for c, rabbit, weapon in known])


def view(s: State, viewer: int | None) -> View:
    def piles(zones: Sequence[Zone]) -> tuple[tuple[Card, ...], ...]:
        return tuple([_pile(s, viewer, s.zones[zone]) for zone in zones])

    seats, top = s.seating, _pile(s, viewer, s.zones[BURROW][:1])
    discard, lifted, supply = piles((DISCARD, LIFTED, SUPPLY))
    return View(
        viewer=viewer,
        mode=s.mode.id,
        cooperative=seats.shared,
        names=s.deal.names,
        robots=tuple([robot.id for robot in s.deal.robots]),
        turn=None if s.over else s.turn,
        final_round=s.final_round,
        finished=s.finished,
        burrow=len(s.zones[BURROW]),
        burrow_top=top[0] if top else None,
        paths=piles(seats.all_paths),
        hands=piles(seats.hands),
        orchards=piles(seats.orchards),
        discard=discard,
        lifted=lifted,
        charged=s.charged,
        stats=stats(s, viewer),
        decision=decision(s, s.question, viewer) if s.question else None,
        result=result(s) if s.over else None,
        areas=piles(seats.areas),
        supply=supply,
        looked=looked(s, viewer),
        counters=counters(s),
        grants=grants(s),
        teams=seats.teams if s.mode.teams else (),
        out=seats.out,
        round=s.round,
        piles=named_piles(s, viewer),
        order=turn_order(s),
    )


def named_piles(s: State, viewer: int | None) -> tuple[NamedPile, ...]:
    found = []
    for pile in s.mode.piles.values():
        for zone in pile.zones[: s.seating.count]:
            owner, cards = zone.seat if pile.each else None, _pile(s, viewer, s.zones[zone])
            found.append(NamedPile(pile.id, pile.name, owner, pile.seen_by, cards))
    return tuple(found)


def turn_order(s: State) -> TurnOrder:
    if s.seating.backwards or s.extra_turns or s.skipped_turns:
        return TurnOrder(s.seating.backwards, s.extra_turns, s.skipped_turns)
    return USUAL_ORDER


def looked(s: State, viewer: int | None) -> tuple[Glimpse, ...]:
    if not mode_of(s).shows_burrow:
        return ()
    burrow = s.zones[BURROW]
    sides = enumerate(knowledge.known_sides(s, viewer, burrow))
    known = [depth for depth, (_, rabbit, weapon) in sides if weapon or (depth and rabbit)]
    return tuple(map(Glimpse, known, _pile(s, viewer, [burrow[depth] for depth in known])))


def holding(holder: Holder) -> tuple[int | None, int | None]:
    """A holder as a card or as a player, or as neither for the game."""
    return (
        holder.number if holder.kind == "card" else None,
        holder.number if holder.kind == "player" else None,
    )


def counters(s: State) -> tuple[Counter, ...]:
    return kept(s, "counters", _counters) if s.counters else ()


def _counters(s: State) -> tuple[Counter, ...]:
    return tuple(
        Counter(counter, count, *holding(holder))
        for holder in sorted(s.counters)
        for counter, count in sorted(s.counters[holder].items())
    )


def grant_view(s: State, g: log.Granted) -> Grant:
    source, until = g.terms.forms[g.family].id, tuple(sorted(g.until))
    text = grant_text(mode_of(s), g.terms, g.family)
    lasts = english(s).lasts(until, g.timer, g.holder.kind == "player")
    return Grant(g.serial, source, *holding(g.holder), until, text, lasts, g.timer, g.terms.blank)


def grants(s: State) -> tuple[Grant, ...]:
    return kept(s, "grants", _grants) if s.grants else ()


def _grants(s: State) -> tuple[Grant, ...]:
    return tuple(
        grant_view(
            s, log.Granted(g.serial, g.terms, g.holder, g.definition.family, g.until, g.timer)
        )
        for g in s.grants
    )


def scratch(s: State) -> State:
    """A copy to reckon on, with a budget of its own."""
    copy = s.copy()
    refill(copy)
    return copy


def stats(s: State, viewer: int | None) -> Stats:
    """The numbers in force. Only a viewer's own weapons, or a secret, make viewers differ."""
    knower = viewer if mode_of(s).has_secret_terms else None
    table = kept(s, ("stats", knower), _table_stats, knower)
    if viewer is None or not ("power" in s.live or "power" in s.mode.own_topics):
        return table
    mine = kept(s, ("power", viewer), _own_weapons, viewer)
    return replace(table, modified=_by_handle([*table.modified, *mine])) if mine else table


def readable(s: State) -> State:
    """The state itself, once it is sure that its views can be made. Raises `EffectLoop`."""
    mode = mode_of(s)
    if mode.passive_effort:
        passives = sum(map(len, s.live.values())) + mode.most_abilities * (2 + len(s.grants))
        numbers = s.deal.card_count - len(s.zones[BURROW]) + 4 * len(s.seating.all_paths)
        if 2 * numbers * passives * mode.passive_effort > MAX_WORK:
            for viewer in (None, *range(s.seating.count)):
                stats(s, viewer)
            if s.over:
                result(s)
    return s


def as_known_to(real: State, viewer: int | None) -> State:
    s = scratch(real)
    if not s.over:
        knowledge.count_only_known(s, viewer)
    return s


def _own_weapons(real: State, viewer: int) -> list[Modified]:
    hand = HANDS[viewer]
    return _modified(as_known_to(real, viewer), "power", (hand,)) if real.zones[hand] else []


def _modified(s: State, stat: Any, zones: Sequence[Zone]) -> list[Modified]:
    if stat not in s.live and stat not in s.mode.own_topics:
        return []
    refill(s)
    read = getattr(modifiers, stat)
    sides = s.weapons if stat == "power" else s.rabbits
    numbers = ((card, read(s, card)) for zone in zones for card in s.zones[zone])
    return [Modified(card, stat, n) for card, n in numbers if n != sides[card].number]


def _by_handle(numbers: list[Modified]) -> tuple[Modified, ...]:
    return tuple(sorted(numbers, key=lambda number: number.handle))


def _table_stats(real: State, viewer: int | None) -> Stats:
    s, seats = as_known_to(real, viewer), real.seating

    def limits(stat: str, zones: Sequence[Zone]) -> tuple[int, ...]:
        return tuple([modifiers.limit(s, stat, zone.seat) for zone in zones])

    stronger = _modified(s, "strength", seats.paths)
    return Stats(
        path_length=limits("path_length", seats.all_paths),
        robot_strength=limits("robot_strength", seats.all_paths),
        hand_limit=limits("hand_limit", seats.hands),
        points=scoring.scores(s),
        modified=_by_handle(stronger + _modified(s, "points", seats.orchards)),
    )


def result(s: State) -> Result:
    return kept(s, "result", lambda s: _result(scratch(s)))


def _result(s: State) -> Result:
    winners, band = scoring.winners(s), scoring.band(s)
    share = 1.0 if s.seating.shared or not winners else 1 / len(winners)
    payoffs = tuple(share if player in winners else 0.0 for player in range(s.seating.count))
    name = None if band is None else mode_of(s).written.bands[band].id
    return Result(
        scoring.scores(s), winners, payoffs, name, _why(s), s.ending.source if s.ending else None
    )


def _why(s: State) -> Why:
    if s.ending and s.ending.winners is not None:
        return (
            "last_left"
            if len(s.ending.winners) == len(s.seating.players) and s.seating.out
            else "ability"
        )
    if s.seating.shared:
        return "band"
    best, *others = sorted(scoring.standings(s).values())
    if others and others[0] == best:
        return "tie"
    return "cards" if others and others[0][0] == best[0] else "points"


def decision_id(s: State) -> int:
    """The number of moves, then a digest of the public table and of how its question came about.

    So after an undo, a click on another question with the same number is stale.
    """
    return s.moves_made * _DIGESTS + kept(s, "digest", _digest) % _DIGESTS


def _digest(s: State) -> int:
    line, q = [s], s.question
    while (
        line[-1].questions_asked
        and line[-1].before
        and "digest" not in (line[-1].before.cache or ())
    ):
        line.append(line[-1].before)
    for earlier in reversed(line[1:]):  # oldest first, so that no call goes deep
        kept(earlier, "digest", _digest)
    asks = q and (
        q.player,
        q.kind,
        q.happening.card,
        q.ctx and (q.ctx.ability.index, q.ctx.card, q.ctx.them),
    )
    carried = sorted((holder, sorted(held.items())) for holder, held in s.counters.items())
    grants = [(grant.terms.key, grant.holder) for grant in s.grants]
    table: tuple[object, ...] = (
        hash(tuple(s.zones.values())),
        s.charged,
        s.turn,
        s.extra_actions,
        carried,
        grants,
        asks,
    )
    order = turn_order(s)
    table = table if order is USUAL_ORDER else (*table, order)
    effect = s.questions_asked and s.before
    rolls = [entry.result for entry in s.log if isinstance(entry, log.Rolled)] if effect else []
    way = (
        effect
        and s.move
        and s.move.text.startswith(("option", "accept", "decline"))
        and s.move.text
    )
    return crc32(
        repr((table, rolls, way)).encode(), kept(effect, "digest", _digest) if effect else 0
    )


def decision(s: State, q: Question, viewer: int | None) -> Decision:
    return kept(s, ("decision", viewer == q.player), _decision, q, viewer == q.player)


def _decision(s: State, q: Question, to_decider: bool) -> Decision:
    default = limits = None
    if to_decider:
        texts = ["pass"] if q.kind == "action" else [option.text for option in turns.options(s)]
        default, limits = "decline" if "decline" in texts else texts[0], _limits(s, q)
    card = q.happening.card if q.happening.card != NO_CARD or not q.ctx else q.ctx.card
    asked = Decision(
        decision_id(s),
        q.player,
        cast(DecisionKind, q.kind),
        "",
        source_id(s, q.ctx.ability if q.ctx else None),
        None if card == NO_CARD else card,
        default,
        cast(Purpose, prompts.purpose(q)),
        recall(s, q.happening.throw.ctx).roll if q.happening.throw else None,
        s.final_round,
        prompts.moment(s, q.happening) if q.kind == "react" else None,
        limits=limits,
        **(kept(s, "asker", prompts.asker, q) if q.ctx else {}),
    )
    return worded(asked, "prompt", kept(s, "prompt", lambda s: prompt_text(english(s), asked)))


def _limits(s: State, q: Question) -> Limits | None:
    if q.kind == "discard":
        over = len(s.zones[HANDS[q.player]]) - stats(s, q.player).hand_limit[q.player]
        return Limits(max(1, over), None, False)
    first = turns.options(s)[0].arguments[:1] if q.kind == "pick" else ()
    if not (first and isinstance(pick := first[0], Progress)):
        return None
    left, room = pick.left if pick.left < ALL // 2 else None, pick.room if pick.strengths else None
    return Limits(left, room, turns.options(s)[-1].text == "decline")
