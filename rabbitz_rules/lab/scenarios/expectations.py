"""Hold a table against what a scenario expects of it."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...game.game import Game
from ...game.insight import (
    BURROW,
    DISCARD,
    SUPPLY,
    State,
    face_text,
    mode_of,
    score,
    scratch,
    table_of,
)
from ...game.storage.carried import holder
from ...game.telling.moves import normalise
from ...rules.scenario import Expectation


def differences(game: Game, expect: Expectation) -> Iterator[str]:
    s, result = table_of(game), game.result
    seats = s.seating
    zones = {
        "paths": seats.all_paths,
        "hands": seats.hands,
        "orchards": seats.orchards,
        "areas": seats.areas,
    }
    single = {"burrow": BURROW, "discard": DISCARD, "supply": SUPPLY}
    facts = {
        "charged": list(s.charged),
        "turn": None if s.over else s.turn,
        "asks": s.question and s.question.player,
        "legal": sorted(map(str, game.legal_moves())),
        "final_round": s.final_round,
        "over": s.over,
        "out": list(seats.out),
        "points": [score(scratch(s), s.owner(orchard)) for orchard in seats.orchards],
        "winners": result and list(result.winners),
        "band": result and result.band,
    }
    for key, wanted in expect.to_dict().items():
        if key == "legal":
            wanted = sorted(normalise(s, text) for text in wanted)
        if key == "counters":
            yield from _counter_differences(s, wanted)
        elif key == "piles":
            yield from _pile_differences(s, wanted)
        elif key in facts:
            if wanted != facts[key]:
                yield f"{key}: expected {_yaml(wanted)}, found {_yaml(facts[key])}"
        else:
            piles = [s.zones[zone] for zone in zones.get(key) or (single[key],)]
            lists, ordered = (
                [wanted] if key in single else wanted,
                key in ("paths", "burrow", "discard"),
            )
            pairs = zip(lists, piles, strict=False)
            if len(lists) != len(piles) or not all(_pile_fits(s, *pair, ordered) for pair in pairs):
                found = [[face_text(s, card) for card in cards] for cards in piles]
                shown = _yaml(found[0] if key in single else found)
                yield f"{key}: expected {_yaml(wanted)}, found {shown}"


def _counter_differences(s: State, wanted: dict[str, dict[str, int]]) -> Iterator[str]:
    for name, counts in wanted.items():
        held = s.counters.get(holder(s, name), {})
        for counter, count in counts.items():
            if counter not in mode_of(s).rules.counters:
                yield f"counters: there is no counter '{counter}'"
            elif held.get(counter, 0) != count:
                has = held.get(counter, 0)
                yield f"counters: expected {count} {counter} on {name}, found {has}"


def _pile_differences(s: State, wanted: dict[str, Any]) -> Iterator[str]:
    for name, given in wanted.items():
        if not (pile := s.mode.piles.get(name)):
            yield f"piles: there is no pile '{name}'"
            continue
        piles = [s.zones[zone] for zone in pile.zones[: s.seating.count]]
        lists = given if pile.each and isinstance(given, list) else [given]
        if len(lists) != len(piles) or not all(
            _is_pile(one) and _pile_fits(s, one, cards, True)
            for one, cards in zip(lists, piles, strict=True)
        ):
            found = [[face_text(s, card) for card in cards] for cards in piles]
            shown = _yaml(found if pile.each else found[0])
            yield f"piles: expected {_yaml(given)} in {name}, found {shown}"


def _is_pile(wanted: object) -> bool:
    """Whether it is a number of cards, or a list of them."""
    if isinstance(wanted, list):
        return all(isinstance(text, str) for text in wanted)
    return isinstance(wanted, int)


def _pile_fits(s: State, wanted: int | list[str], cards: Sequence[int], ordered: bool) -> bool:
    if isinstance(wanted, int) or len(wanted) != len(cards):
        return wanted == len(cards)
    if ordered:
        return all(_card_fits(s, text, card) for text, card in zip(wanted, cards, strict=True))
    given: dict[int, int] = {}  # each card's entry in `wanted`

    def match(entry: int, tried: set[int]) -> bool:
        for card in sorted(cards, key=given.__contains__):
            if card not in tried and _card_fits(s, wanted[entry], card):
                tried.add(card)
                if card not in given or match(given[card], tried):
                    given[card] = entry
                    return True
        return False

    return all(match(entry, set()) for entry in range(len(wanted)))


def _card_fits(s: State, text: str, card: int) -> bool:
    sides = list(s.face(card))
    if "/" in text:
        return all(
            w in (x.text, x.definition.id) for w, x in zip(text.split("/"), sides, strict=True)
        )
    if s.at[card].kind in ("discard", "area"):
        sides = [s.side_up(card)]
    return any(text in (side.text, side.definition.id) for side in sides)


def _yaml(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_yaml, value))}]"
    return value if isinstance(value, str) else "nothing" if value is None else str(value).lower()
