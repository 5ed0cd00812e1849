"""What is counted in one finished game. Each measure is a ratio of whole numbers."""

from collections import Counter, defaultdict
from typing import NamedTuple

from ...rules.base import split_side
from ...rules.loading import Rules
from ...rules.models import definitions
from .finished import Finished

MEANS = {"points", "turns", "decisions", "uses", "lead", "user_lead", "user_points"}  # not rates
_WHOLE = 60  # a win, such that any share of it is a whole number


class Key(NamedTuple):
    group: str
    subject: str
    measure: str


Counts = dict[Key, tuple[int, int]]  # so many, out of so many


def acting(rules: Rules) -> dict[str, str]:
    """The family of each definition that has steps to take, by id. The others are never used."""
    return {
        name: family
        for family, name, definition in definitions(rules)
        if any(getattr(ability, "do", None) for ability in definition.abilities)
    }


def measure(game: Finished, actors: dict[str, str]) -> Counts:
    """All that a game adds to the figures. `actors` comes from `acting`."""
    counter = _Counter(game, actors)
    counter.count_game()
    counter.count_seats()
    counter.count_uses()
    counter.count_cards()
    counter.count_side_cards()
    return counter.counts


class _Counter:
    def __init__(self, game: Finished, actors: dict[str, str]) -> None:
        self.game, self.actors = game, actors
        self.counts: Counts = {}
        cards = game.transcript.cards
        self.rabbits = [split_side(card.rabbit)[0] for card in cards]
        self.weapons = [split_side(card.weapon or "")[0] for card in cards]
        self.used: set[tuple[str, int]] = set()  # a definition's id, and the card that bore it

    def add(self, group: str, subject: str, name: str, part: int, whole: int = 1) -> None:
        parts, wholes = self.counts.get(key := Key(group, subject, name), (0, 0))
        self.counts[key] = parts + part, wholes + whole

    def fare(self, group: str, subject: str, player: int, prefix: str = "") -> None:
        """Count a player's result for the subject."""
        game = self.game
        self.add(group, subject, f"{prefix}wins", round(game.win(player) * _WHOLE), _WHOLE)
        if game.teams == 1:
            self.add(group, subject, f"{prefix}points", game.points(player))
        else:  # against the rivals, so that a shift in everyone's points does not show here
            self.add(group, subject, f"{prefix}lead", game.total_lead(player), game.teams - 1)

    def count_game(self) -> None:
        game, points = self.game, self.game.result.points
        self.add("game", "", "turns", len(game.turns))
        self.add("game", "", "decisions", game.decisions)
        self.add("game", "", "points", sum(points), len(points))
        for score in points:
            self.add("scores", str(score), "share", 1, 0)
        if game.mode.cooperative:
            self.add("game", "", "wins", bool(game.result.winners))
            for band in game.mode.bands:
                self.add("bands", band.id, "share", band.id == game.result.band)

    def count_seats(self) -> None:
        game, bots = self.game, self.game.seating.bots
        for player in () if game.mode.cooperative else game.players:
            self.fare("order", str(game.place(player)), player)
            if len(set(bots)) > 1:
                self.fare("bots", bots[player], player)
        for path, pilot in enumerate(game.seating.robots):
            self.fare("robots", pilot, path)

    def count_uses(self) -> None:
        users: dict[tuple[str, str], set[int]] = defaultdict(set)
        uses: Counter[str] = Counter()
        for fact in self.game.transcript.facts:
            team, card = self.game.team(fact.player or 0), fact.card
            if fact.type == "ability":
                uses[fact.source] += 1
            if card is None:
                continue
            if fact.type == "hit":
                users["rabbits", self.rabbits[card]].add(team)
            elif fact.type == "wielded":
                users["weapons", self.weapons[card]].add(team)
                self.used.add((self.weapons[card], card))
            elif fact.type == "ability" and self.actors.get(fact.source) in ("rabbits", "weapons"):
                users[self.actors[fact.source], fact.source].add(team)
                self.used.add((fact.source, card))
        for (family, name), teams in users.items():
            for team in teams:
                self.fare(family, name, team, "user_")
        for name, family in self.actors.items():
            if family in ("house_rules", "side_cards") or name in self.game.seating.robots:
                self.add(family, name, "uses", uses[name])

    def count_cards(self) -> None:
        cards, facts = self.game.transcript
        moves = [fact for fact in facts if fact.type == "moved"]
        moved = {move.card for move in moves}
        held = {move.card for move in moves if move.zone == "hand"}
        scored = {move.card for move in moves if move.zone == "orchard"}
        eliminated = {move.card for move in moves if move.reason == "eliminated"}
        for card, (rabbit, weapon) in enumerate(zip(self.rabbits, self.weapons, strict=True)):
            if cards[card].start == "pile":
                continue
            in_play = card in moved or cards[card].start == "path"
            self.add("rabbits", rabbit, "drawn", in_play)
            if not in_play:
                continue
            self.add("rabbits", rabbit, "eliminated", card in eliminated)
            self.add("rabbits", rabbit, "orchard", card in scored)
            if rabbit in self.actors:
                self.add("rabbits", rabbit, "used", (rabbit, card) in self.used)
            if weapon:
                self.add("weapons", weapon, "held", card in held)
                self.add("weapons", weapon, "orchard", card in scored)
            if weapon and card in held:
                self.add("weapons", weapon, "used", (weapon, card) in self.used)

    def count_side_cards(self) -> None:
        """How those fare who end the game with a side card that has come into their own pile."""
        cards, facts = self.game.transcript
        last = {fact.card: fact.player for fact in facts if fact.type == "moved"}
        holders = {
            (cards[card].rabbit, self.game.team(player))
            for card, player in last.items()
            if card is not None and player is not None and cards[card].start == "pile"
        }
        for name, team in holders:
            self.fare("side_cards", name, team)
