"""The methods of `rabbitz rpc`. Their signatures are what checks a request's parameters."""

import warnings
from dataclasses import asdict
from typing import Annotated, Any

from pydantic import Field

from .. import bots
from ..errors import RulesError, SetupError
from ..game.game import Game
from ..game.views import catalog
from ..rules.bundled import bundled
from ..rules.loading import load_rules, parse_rules
from ..rules.models import Rules

MAX_GAMES = 10_000
Seed = int | Annotated[str, Field(pattern="^[0-9]{1,20}$")] | None
Json = dict[str, Any]


def _rules(text: str | None) -> Rules:
    return load_rules(text or "base") if text is None or text in bundled() else parse_rules(text)


def _seed(seed: Seed) -> int | None:
    return None if seed is None else int(seed)


class Methods:
    """Each public method `a_b_c` is the RPC method `a.b_c`."""

    def __init__(self) -> None:
        self._games: dict[int, Game] = {}
        self._last = 0

    def _game(self, game: int) -> Game:
        if game not in self._games:
            raise SetupError(f"There is no open game {game}.")
        return self._games[game]

    def _add(self, game: Game) -> Json:
        if len(self._games) >= MAX_GAMES:
            raise SetupError(f"The limit of {MAX_GAMES:,} games are open. Close some.")
        self._last += 1
        self._games[self._last] = game
        return {"game": self._last, **self._status(game)}

    def _status(self, game: Game) -> Json:
        decision, result = game.decision, game.result
        return {
            "decision": decision.to_dict() if decision else None,
            "result": result.to_dict() if result else None,
        }

    def rules_check(self, rules: str) -> Json:
        try:
            doubts = parse_rules(rules).warnings
        except RulesError as error:
            return {"problems": list(map(asdict, error.problems)), "warnings": []}
        return {"problems": [], "warnings": list(map(asdict, doubts))}

    def game_new(
        self,
        rules: str | None = None,
        mode: str | None = None,
        players: int | None = None,
        seed: Seed = None,
        robots: list[str] | None = None,
        names: list[str] | None = None,
        hide_reactions: bool = False,
    ) -> Json:
        table: Json = {"mode": mode, "players": players, "robots": robots, "names": names}
        return self._add(
            Game(_rules(rules), seed=_seed(seed), hide_reactions=hide_reactions, **table)
        )

    def game_from_position(
        self,
        position: Json,
        rules: str | None = None,
        seed: Seed = None,
        names: list[str] | None = None,
        hide_reactions: bool = False,
    ) -> Json:
        table: Json = {"seed": _seed(seed), "names": names, "hide_reactions": hide_reactions}
        return self._add(Game.from_position(position, _rules(rules), **table))

    def game_load(self, save: str) -> Json:
        with warnings.catch_warnings(action="ignore"):
            game = Game.from_json(save)
        return self._add(game) | {"notice": game.notice}

    def game_clone(self, game: int) -> Json:
        return self._add(self._game(game).clone())

    def game_sample(self, game: int, player: int | None, seed: Seed = None) -> Json:
        return self._add(self._game(game).sample(player, _seed(seed)))

    def game_close(self, game: int) -> None:
        self._game(game)
        del self._games[game]

    def game_catalog(self, game: int) -> Json:
        entries = catalog(self._game(game).rules, self._game(game).view().mode)
        return {name: entry.to_dict() for name, entry in entries.items()}

    def game_view(self, game: int, player: int | None = None) -> Json:
        return self._game(game).view(player).to_dict()

    def game_events(self, game: int, player: int | None = None, since: int = 0) -> list[Json]:
        return [event.to_dict() for event in self._game(game).events(player, since)]

    def game_legal_moves(self, game: int, player: int | None = None) -> list[Json]:
        source = self._game(game) if player is None else self._game(game).seat(player)
        return [move.to_dict() for move in source.legal_moves()]

    def game_play(
        self, game: int, move: str, player: int | None = None, at: int | None = None
    ) -> Json:
        self._game(game).play(move, player=player, at=at)
        return self._status(self._game(game))

    def game_why_not(
        self, game: int, move: str, player: int | None = None, at: int | None = None
    ) -> Json | None:
        refusal = self._game(game).why_not(move, player=player, at=at)
        return refusal.to_dict() if refusal else None

    def game_undo(self, game: int) -> Json:
        self._game(game).undo()
        return self._status(self._game(game))

    def game_save(self, game: int) -> str:
        return self._game(game).to_json()

    def game_position(self, game: int) -> Json:
        return self._game(game).position()

    def bot_choose(self, game: int, bot: str = "greedy", seed: Seed = None) -> str:
        if bot.partition(":")[0] != "search" and bot not in bots.NAMES:  # it imports nothing
            raise SetupError(f"There is no bot {bot!r:.60}. Choose from: {', '.join(bots.NAMES)}.")
        decision = self._game(game).decision
        seat = self._game(game).seat(decision.player if decision else 0)
        return str(bots.make(bot, _seed(seed)).choose(seat))
