"""Run the scenarios that a rule file carries under `tests`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...errors import IllegalMove, RabbitzError, SetupError, suggest
from ...game.game import Game
from ...game.insight import with_dice
from ...rules.base import split_side
from ...rules.loading import Rules
from ...rules.models import find_mode
from ...rules.scenario import Expectation, Position, Refusal, Scenario
from ...words.base.shapes import many
from .expectations import differences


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
        game = start(rules, scenario)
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
        found = list(differences(game, scenario.expect or Expectation()))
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


def start(rules: Rules, scenario: Scenario) -> Game:
    """The game at a scenario's opening position, with its dice fixed."""
    game = _opening(rules, scenario)
    return with_dice(game, scenario.rolls) if scenario.rolls else game


def _opening(rules: Rules, scenario: Scenario) -> Game:
    position = scenario.position
    if not position:
        return Game(
            rules,
            mode=scenario.mode,
            players=scenario.players,
            seed=scenario.seed,
            hide_reactions=False,
        )
    if position.mode and scenario.mode not in (None, position.mode):
        raise SetupError("The scenario and its position name different modes.")
    mode = find_mode(rules, position.mode or scenario.mode)
    data = _completed(rules, mode, position) | {"mode": mode}
    if scenario.players or position.robots:
        shown = scenario.players or (0 if rules.modes[mode].cooperative else len(data["robots"]))
        if shown:
            data.setdefault("hands", [[]] * shown)
    return Game.from_position(data, rules, seed=scenario.seed, hide_reactions=False)


def _completed(rules: Rules, mode: str, position: Position) -> dict[str, Any]:
    """The position with whatever it leaves out of a card taken from the deck."""
    faces = [text.partition("/") for text in (*(card.text for card in rules.deck), *rules.supply)]
    one_sided = [*rules.modes[mode].shuffle_in, *(rabbit for rabbit, _, back in faces if not back)]
    fronts = [*(rabbit for rabbit, _, _ in faces), *one_sided]
    backs = [back for _, _, back in faces if back]
    definitions = {**rules.rabbits, **rules.weapons, **rules.side_cards}

    def numbered(side: str) -> str:
        if "-" in side:
            return side
        printed = sorted({s for s in (*fronts, *backs) if split_side(s)[0] == side})
        if len(printed) > 1:
            raise SetupError(f"'{side}' could be any of {', '.join(printed)}. Give the number.")
        return printed[0] if printed else side

    def plainest(sides: Sequence[str]) -> str:
        return min(sides, key=lambda s: bool(definitions[split_side(s)[0]].abilities), default="")

    def token(text: str) -> str:
        matches = [face for face in rules.supply if text in (face, *face.split("/"))]
        return matches[0] if matches else card(text)

    def card(text: str) -> str:
        if text in rules.side_cards:
            return text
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
    if position.areas is not None:
        both = [
            [{"card": e, "up": "weapon"} if isinstance(e, str) and "/" in e else e for e in pile]
            for pile in data["areas"]
        ]
        data["areas"] = [[discarded(entry) for entry in pile] for pile in both]
    if position.supply is not None:
        data["supply"] = [token(e if isinstance(e, str) else e.card) for e in position.supply]
    for name, pile in position.piles.items():
        data["piles"][name] = [card(e) if isinstance(e, str) else [*map(card, e)] for e in pile]
    data["burrow"] = [card(text) for text in position.burrow]
    data["discard"] = [discarded(entry) for entry in data.get("discard", ())]
    return data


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
