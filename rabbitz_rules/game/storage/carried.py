"""What a table carries beside its cards, as plain data. Positions and saves both hold this."""

from collections.abc import Mapping
from typing import Any

from ...engine import order
from ...engine.abilities import (
    NO_CARD,
    ON_CARDS,
    Agent,
    Definition,
    Grant,
    Happening,
    Holder,
    Memory,
)
from ...engine.live import refresh
from ...engine.naming import slot
from ...engine.state import Ending, State, Use
from ...engine.zones import BURROW, GONE, LETTERS
from ...errors import SetupError, suggest
from ...rules.compiling import mode_of
from ...rules.scenario import Carried, Granted, Happened, Used


def to_data(s: State, numbers: Mapping[int, int]) -> dict[str, Any]:
    """`numbers` has what the data calls each card that is in the game. Defaults are left out."""

    def name(holder: Holder) -> str:
        if holder.kind != "card":
            return "game" if holder.kind == "game" else LETTERS[holder.number]
        on_path = s.at[holder.number].kind == "path"
        return slot(s, holder.number) if on_path else f"card{numbers[holder.number]}"

    def held_by(definition: Definition, holder: int) -> int | None:
        return numbers.get(holder) if definition.family in ON_CARDS else holder

    def granted(grant: Grant) -> dict[str, Any]:
        data = {
            "until": sorted(grant.until),
            "those": [[numbers[c], n] for c, n in grant.memory.those.items() if c in numbers],
            "roll": grant.memory.roll,
            "guess": grant.memory.guess,
            "used": [use.number for use in s.used_once if use.grant == grant.serial],
        }
        head = {"step": grant.terms.key, "to": name(grant.holder), "timer": grant.timer}
        return head | {"card": numbers.get(grant.card)} | _given(data)

    def happened(h: Happening) -> dict[str, Any]:
        by = [[a.definition.id, held_by(a.definition, a.holder) or 0] for a in h.agents]
        data = {"zone": h.zone and repr(h.zone), "origin": h.origin and repr(h.origin), "by": by}
        head = {"moment": h.topic, "player": h.player, "actor": h.actor}
        return head | {"card": numbers.get(h.card)} | _given(data)

    definitions = mode_of(s).definitions
    holders = [
        (use, held_by(definitions[use.source], use.holder)) for use in s.used_once if not use.grant
    ]
    ending = s.ending and {
        "source": s.ending.source,
        "winners": s.ending.winners and list(s.ending.winners),
    }
    turn = {} if s.interrupted is None else {"interrupted": s.interrupted}
    return (
        {"final_round": s.final_round, "finished": list(s.finished)}
        | turn
        | _given(
            {
                "reversed": s.seating.backwards,
                "extra_turns": list(s.extra_turns),
                "skipped_turns": list(s.skipped_turns),
                "used": [
                    {"source": u.source, "ability": u.number, "holder": n}
                    | ({} if u.player is None else {"player": u.player})
                    for u, n in holders
                    if n is not None
                ],
                "extra_actions": s.extra_actions,
                "counters": {
                    name(holder): dict(sorted(held.items())) for holder, held in s.counters.items()
                },
                "grants": [granted(grant) for grant in s.grants],
                "out": list(s.seating.out),
                "round": s.round if s.round > 1 else None,
                "first": s.first_player,
                "last": s.over and s.turn,
                "history": [happened(h) for h in s.history],
                "ended": ending,
            }
        )
    )


def _given(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value}


def restore(s: State, data: Carried) -> None:
    """Put it back on a table, whose cards' handles are the data's numbers. Raises `SetupError`."""
    players = [
        s.turn,
        data.first,
        data.last,
        *data.finished,
        *data.out,
        *((data.ended and data.ended.winners) or ()),
    ]
    players += [*data.extra_turns, *data.skipped_turns, data.interrupted or 0]
    players += [grant.timer or 0 for grant in data.grants]
    for player in (*players, *(n for h in data.history for n in (h.player, h.actor))):
        if player >= s.seating.count:
            raise SetupError(
                f"There is no player {player}: the {s.seating.count} players count from 0."
            )
    s.final_round, s.finished, s.extra_actions = (
        data.final_round,
        tuple(sorted(data.finished)),
        data.extra_actions,
    )
    s.round, s.first_player, s.turn = data.round, data.first, data.last if s.over else s.turn
    if data.out and (s.seating.shared or len(set(data.out)) == s.seating.count):
        raise SetupError(
            "Somebody must be left in the game, and those who cooperate are never out."
        )
    s.extra_turns, s.skipped_turns = data.extra_turns, tuple(sorted(data.skipped_turns))
    s.interrupted = data.interrupted
    if data.reversed:
        order.reverse(s)
    order.put_out(s, tuple(mate for player in data.out for mate in s.seating.team[player]))
    s.ending = Ending(data.ended.source, data.ended.winners) if data.ended else None
    s.used_once = tuple(_use(s, used) for used in data.used)
    counters = {holder(s, name): _counters(s, held) for name, held in data.counters.items()}
    s.counters = {one: held for one, held in counters.items() if held}
    for granted in data.grants:
        _grant(s, granted)
    refresh(s)
    s.history = tuple(_happening(s, happened) for happened in data.history)


def holder(s: State, name: str) -> Holder:
    """What a slot, a player's letter, `game` or a card's number stands for."""
    if name == "game":
        return Holder("game")
    if name.startswith("card"):
        if s.at[card := _card(s, int(name[4:]))] in (BURROW, GONE):
            raise SetupError(f"'{name}' lies in the Burrow, where cards carry nothing.")
        return Holder("card", card)
    seat, place = LETTERS.index(name[0]), name[1:]
    if not place and seat < s.seating.count:
        return Holder("player", seat)
    cards = s.zones[s.seating.all_paths[seat]] if seat < len(s.seating.all_paths) else ()
    if not place or not 1 <= int(place) <= len(cards):
        raise SetupError(f"There is no {'card at' if place else 'player'} {name}.")
    return Holder("card", cards[int(place) - 1])


def _card(s: State, number: int | None) -> int:
    if number is not None and number >= len(s.at):
        raise SetupError(f"There is no card number {number}.")
    return NO_CARD if number is None else number


def _counters(s: State, held: Mapping[str, int]) -> dict[str, int]:
    known = mode_of(s).rules.counters
    for counter in held.keys() - known.keys():
        raise SetupError(f"There is no counter '{counter}'. {suggest(counter, known)}")
    return {counter: count for counter, count in held.items() if count}


def _use(s: State, used: Used) -> Use:
    definition, n = mode_of(s).definitions.get(used.source), used.holder
    there = [side.definition for side in (*s.rabbits[n : n + 1], *s.weapons[n : n + 1])]
    there += [*s.deal.robots[n : n + 1], *(s.mode.house_rules if n < s.seating.count else ())]
    abilities = definition.abilities if definition and definition in there else []
    for ability in abilities:
        if ability.index == used.ability and ability.once_per:
            return Use(used.source, used.ability, n, 0, ability.once_per, used.player)
    raise SetupError(f"Holder {n} has no 'once_per' ability {used.ability} of '{used.source}'.")


def _grant(s: State, data: Granted) -> None:
    to, terms = holder(s, data.to), s.mode.grant_terms.get(data.step)
    if not terms or to.kind == "game":
        hint = suggest(data.step, s.mode.grant_terms)
        raise SetupError(f"There is no grant '{data.step}' for {data.to}. {hint}")
    family = "house_rules" if to.kind == "player" else s.side_up(to.number).definition.family
    form = terms.forms["rabbits" if family == "side_cards" else family]
    timer = data.timer if data.timer is not None else to.number if to.kind == "player" else s.turn
    memory = Memory(
        {_card(s, card): strength for card, strength in data.those}, data.roll, data.guess or ""
    )
    s.last_grant = max(data.id or 0, s.last_grant + 1)
    s.grants += (
        Grant(
            s.last_grant, terms, form, to, frozenset(data.until), timer, _card(s, data.card), memory
        ),
    )
    for ability in form.abilities:
        if ability.index in data.used and ability.once_per:
            s.used_once += (Use(form.id, ability.index, to.number, s.last_grant, ability.once_per),)


def _happening(s: State, data: Happened) -> Happening:
    zones, known = {repr(zone): zone for zone in s.zones}, mode_of(s).definitions
    agents = tuple(
        Agent(known.get(name, s.mode.phase_1.definition), n, data.player) for name, n in data.by
    )
    places = zones.get(data.zone or ""), zones.get(data.origin or "")
    card = _card(s, data.card)
    return Happening(data.moment, data.player, data.actor, card, *places, agents).for_counting()
