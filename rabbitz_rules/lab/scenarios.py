"""Run the scenarios that a rule file carries under `tests`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ..engine import scoring
from ..engine.state import DISCARD, HAND, PATH, WEAPON_UP, State
from ..errors import IllegalMove, RabbitzError, SetupError, suggest
from ..game.game import Game
from ..game.moves import normalise
from ..game.positions import face_text
from ..rules.base import many, split_side
from ..rules.models import Rules, find_mode
from ..rules.scenario import Expectation, Position, Refusal, Scenario


@dataclass(frozen=True)
class Outcome:
    """How one scenario went."""

    name: str
    differences: tuple[str, ...]  # empty if it passed
    trace: tuple[str, ...]  # the moves, each with all that followed

    @property
    def passed(self) -> bool:
        return not self.differences


def run_scenarios(rules: Rules) -> list[Outcome]:
    """Run every scenario of the file that the rules were loaded from."""
    return [run_scenario(rules, scenario) for scenario in rules.tests]


def run_scenario(rules: Rules, scenario: Scenario) -> Outcome:
    trace: list[str] = []
    try:
        game = _start(rules, scenario)
        _note(game, 0, trace)
        for number, move in enumerate(scenario.moves, 1):
            if refusal := game.why_not(move):
                legal = ", ".join(map(str, game.legal_moves())) or "none"
                found = [f"Move {number}, '{move}', is refused: {refusal}", f"Legal moves: {legal}"]
                return Outcome(scenario.name, tuple(found), tuple(trace))
            seen = len(game.events())
            trace.append(f"> {move}")
            game.play(move)
            _note(game, seen, trace)
        found = list(_differences(game, scenario.expect or Expectation()))
        for entry in many(scenario.refused):
            wanted = entry if isinstance(entry, Refusal) else Refusal(move=str(entry))
            found += _refusal_differences(wanted, game.why_not(wanted.move))
    except RabbitzError as error:
        found = [str(error)]
    if not scenario.refused and not (scenario.expect and scenario.expect.to_dict()):
        found.append("The scenario checks nothing. Give it 'expect' or 'refused'.")
    return Outcome(scenario.name, tuple(found), tuple(trace))


def _note(game: Game, since: int, trace: list[str]) -> None:
    events = game.events(since=since)
    trace += [f"  {event}" for event in events if event.type != "asked"]
    if decision := game.decision:
        trace.append(f"  {game.view().names[decision.player]} is asked: {decision.prompt}")


def _start(rules: Rules, scenario: Scenario) -> Game:
    position = scenario.position
    if not position:
        return Game(rules, mode=scenario.mode, players=scenario.players, seed=scenario.seed)
    if position.mode and scenario.mode not in (None, position.mode):
        raise SetupError("The scenario and its position name different modes.")
    mode = find_mode(rules, position.mode or scenario.mode)
    data = _completed(rules, mode, position) | {"mode": mode}
    if scenario.players or position.robots:
        shown = scenario.players or (0 if rules.modes[mode].cooperative else len(data["robots"]))
        if shown:
            data.setdefault("hands", [[]] * shown)
    return Game.from_position(data, rules, seed=scenario.seed)


def _completed(rules: Rules, mode: str, position: Position) -> dict[str, Any]:
    """The position with whatever it leaves out of a card taken from the deck."""
    one_sided = [*rules.modes[mode].shuffle_in, *(c.rabbit for c in rules.deck if not c.weapon)]
    fronts = [*(card.rabbit for card in rules.deck), *one_sided]
    backs = [card.weapon for card in rules.deck if card.weapon]
    definitions = {**rules.rabbits, **rules.weapons}

    def numbered(side: str) -> str:
        if "-" in side:
            return side
        printed = sorted({s for s in (*fronts, *backs) if split_side(s)[0] == side})
        if len(printed) > 1:
            raise SetupError(f"'{side}' could be any of {', '.join(printed)}. Give the number.")
        return printed[0] if printed else side

    def plainest(sides: Sequence[str]) -> str:
        return min(sides, key=lambda s: bool(definitions[split_side(s)[0]].abilities), default="")

    def card(text: str) -> str:
        sides = [numbered(side) for side in text.split("/")]
        name = split_side(sides[0])[0]
        if name not in definitions:
            raise SetupError(f"There is no card '{name}'. {suggest(name, definitions)}")
        if len(sides) == 1 and name in rules.weapons:
            sides.insert(0, plainest(fronts))
        elif len(sides) == 1 and name not in [split_side(side)[0] for side in one_sided]:
            sides.append(plainest(backs))
        return "/".join(filter(None, sides))

    def discarded(entry: Any) -> dict[str, str]:
        if isinstance(entry, dict):
            return entry | {"card": card(entry["card"])}
        up = "weapon" if split_side(entry.partition("/")[0])[0] in rules.weapons else "rabbit"
        return {"card": card(entry), "up": up}

    data = position.to_dict()
    for key in data.keys() & {"paths", "hands", "orchards"}:
        data[key] = [[card(text) for text in pile] for pile in data[key]]
    data["burrow"] = [card(text) for text in position.burrow]
    data["discard"] = [discarded(entry) for entry in data.get("discard", ())]
    return data


def _differences(game: Game, expect: Expectation) -> Iterator[str]:
    s, result = game._state, game.result
    piles: dict[str, Sequence[Sequence[int]]] = {
        "burrow": [s.burrow],
        "discard": [s.zones[DISCARD]],
        "paths": [s.zones[PATH + path] for path in s.paths],
        "hands": [s.zones[HAND + player] for player in range(s.deal.players)],
        "orchards": scoring.orchards(s),
    }
    facts = {
        "charged": list(s.charged),
        "turn": None if s.over else s.turn,
        "asks": s.question and s.question.player,
        "legal": sorted(map(str, game.legal_moves())),
        "final_round": s.final,
        "over": s.over,
        "points": list(scoring.points(s)),
        "winners": result and list(result.winners),
        "band": result and result.band,
    }
    for key, wanted in expect.to_dict().items():
        if key == "legal":
            wanted = sorted(normalise(s, text) for text in wanted)
        if key in facts and wanted != facts[key]:
            yield f"{key}: expected {_yaml(wanted)}, found {_yaml(facts[key])}"
        elif key in piles:
            single = key in ("burrow", "discard")
            lists = [wanted] if single else wanted
            same = len(lists) == len(piles[key]) and all(
                _pile_fits(s, want, cards, ordered=key not in ("hands", "orchards"))
                for want, cards in zip(lists, piles[key], strict=True)
            )
            if not same:
                found = [[face_text(s, card) for card in cards] for cards in piles[key]]
                shown = _yaml(found[0] if single else found)
                yield f"{key}: expected {_yaml(wanted)}, found {shown}"


def _pile_fits(s: State, wanted: int | list[str], cards: Sequence[int], ordered: bool) -> bool:
    if isinstance(wanted, int) or len(wanted) != len(cards):
        return wanted == len(cards)
    if ordered:
        return all(_card_fits(s, text, card) for text, card in zip(wanted, cards, strict=True))
    given: dict[int, int] = {}  # each card's entry in `wanted`

    def match(entry: int, tried: set[int]) -> bool:
        for card in cards:
            if card not in tried and _card_fits(s, wanted[entry], card):
                tried.add(card)
                if card not in given or match(given[card], tried):
                    given[card] = entry
                    return True
        return False

    return all(match(entry, set()) for entry in range(len(wanted)))


def _card_fits(s: State, text: str, card: int) -> bool:
    sides = [s.deal.rabbits[card], s.deal.weapons[card]]
    if "/" in text:
        return all(w in (x.text, x.kind.id) for w, x in zip(text.split("/"), sides, strict=True))
    if s.at[card] == DISCARD:
        sides = [sides[bool(s.known[card] & WEAPON_UP)]]
    return any(text in (side.text, side.kind.id) for side in sides)


def _refusal_differences(wanted: Refusal, refusal: IllegalMove | None) -> list[str]:
    if not refusal:
        return [f"'{wanted.move}' should be refused, but it is legal."]
    if refusal.code == "malformed" != wanted.code:
        return [f"The refusal tests no rule: {refusal}"]
    if (
        wanted.code not in (None, refusal.code)
        or (wanted.says or "").lower() not in str(refusal).lower()
    ):
        return [f"'{wanted.move}' is refused for another reason: {refusal.code}: {refusal}"]
    return []


def _yaml(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_yaml, value))}]"
    return value if isinstance(value, str) else "nothing" if value is None else str(value).lower()
