"""The methods of `rabbitz rpc`.

Their signatures check a request's parameters, and with their docstrings make the OpenRPC document.
"""

import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from pydantic import Field

from ... import bots
from ...errors import EffectLoop, IllegalMove, Problem, RulesError, SaveError, SetupError, suggest
from ...game.base.records import Entry, MoveInfo, View
from ...game.game import Game
from ...game.storage.past import TaggedEvent
from ...game.telling.views import catalog
from ...game.wording.language import languages
from ...game.wording.wording import Wording
from ...rules.bundled import bundled
from ...rules.loading import Rules, load_rules, parse_rules
from ...rules.scenario import Position
from . import types as t
from .openrpc import document
from .types import Json, Shaped

MAX_GAMES = 10_000
PositionData = Annotated[Json, Shaped(Position), Field(description="The table as plain data.")]


def _rules(source: str | Json | None) -> Rules:
    if source is None or (isinstance(source, str) and source in bundled()):
        return load_rules(source or "base")
    if isinstance(source, str) and re.fullmatch(r"[\w ./\\-]+", source):  # a name, and not YAML
        message = f"There are no bundled rules '{source:.60}'. {suggest(source, bundled())}"
        raise RulesError([Problem("<text>", 1, 1, message)])
    return parse_rules(source)


def _seed(seed: t.Seed) -> int | None:
    return None if seed is None else int(seed)


def _status(game: Game, wording: Wording) -> t.Status:
    return t.Status(wording.to_dict(game.decision) if game.decision else None, game.result)


@contextmanager
def _refusing(wording: Wording) -> Iterator[None]:
    try:
        yield
    except IllegalMove as refusal:
        raise IllegalMove(refusal.code, wording.say(refusal), refusal.facts) from None


class Methods:
    """Each public method `a_b_c` is the RPC method `a.b_c`."""

    def __init__(self) -> None:
        self._games: dict[int, Game] = {}
        self._last = 0

    def _game(self, game: int) -> Game:
        if game not in self._games:
            raise SetupError(f"There is no open game {game}.")
        return self._games[game]

    def _add(self, game: Game, lang: str | None) -> t.Opened:
        if len(self._games) >= MAX_GAMES:
            raise SetupError(f"The limit of {MAX_GAMES:,} games are open. Close some.")
        status = _status(game, game.wording(lang))
        self._last += 1
        self._games[self._last] = game
        return t.Opened(**vars(status), game=self._last)

    def _wording(self, game: int, lang: str | None) -> Wording:
        return self._game(game).wording(lang)

    def rpc_discover(self) -> Json:
        """Describe these methods, as an OpenRPC document."""
        return document(by_name(self))

    @t.raises(SetupError)
    def languages_list(self) -> dict[str, str]:
        """Give the code of each language that has a file, with what it calls itself."""
        return languages()

    def rules_check(self, rules: t.RuleSource) -> t.Checked:
        """Find the problems in some rules, or if there are none, the warnings."""
        try:
            return t.Checked((), _rules(rules).warnings)
        except RulesError as error:
            return t.Checked(error.problems, ())

    @t.raises(RulesError, SetupError, EffectLoop)
    def game_new(
        self,
        rules: t.GameRules = None,
        mode: t.ModeId = None,
        players: t.Players = None,
        seed: t.Seed = None,
        robots: t.Robots = None,
        names: t.Names = None,
        hide_reactions: t.HideReactions = True,
        lang: t.Lang = None,
    ) -> t.Opened:
        """Deal a game."""
        table: Json = {"mode": mode, "players": players, "robots": robots, "names": names}
        return self._add(
            Game(_rules(rules), seed=_seed(seed), hide_reactions=hide_reactions, **table), lang
        )

    @t.raises(RulesError, SetupError, EffectLoop)
    def game_from_position(
        self,
        position: PositionData,
        rules: t.GameRules = None,
        seed: t.Seed = None,
        names: t.Names = None,
        hide_reactions: t.HideReactions = True,
        lang: t.Lang = None,
    ) -> t.Opened:
        """Start a game from a position."""
        table: Json = {"seed": _seed(seed), "names": names, "hide_reactions": hide_reactions}
        return self._add(Game.from_position(position, _rules(rules), **table), lang)

    @t.raises(SaveError, SetupError, EffectLoop)
    def game_load(self, save: t.SaveText, lang: t.Lang = None) -> t.Loaded:
        """Open a saved game."""
        with warnings.catch_warnings(action="ignore"):
            game = Game.from_json(save)
        return t.Loaded(**vars(self._add(game, lang)), notice=game.notice)

    @t.raises(SetupError, EffectLoop)
    def game_clone(self, game: t.GameId, lang: t.Lang = None) -> t.Opened:
        """Open a copy of a game, with the same hidden sides and the same luck to come."""
        return self._add(self._game(game).clone(), lang)

    @t.raises(SetupError, EffectLoop)
    def game_sample(
        self, game: t.GameId, player: t.Viewer, seed: t.Seed = None, lang: t.Lang = None
    ) -> t.Opened:
        """Open a game that the player cannot tell from this one, with its secrets dealt anew."""
        return self._add(self._game(game).sample(player, _seed(seed)), lang)

    @t.raises(SetupError)
    def game_close(self, game: t.GameId) -> None:
        """Forget a game."""
        self._game(game)
        del self._games[game]

    @t.raises(SetupError, EffectLoop)
    def game_catalog(self, game: t.GameId, lang: t.Lang = None) -> dict[str, Entry]:
        """Give the name and text of each card, Robot and house rule, by id."""
        return dict(catalog(self._game(game).rules, self._game(game).view().mode, lang))

    @t.raises(SetupError)
    def game_names(self, game: t.GameId, lang: t.Lang = None) -> t.Called:
        """Give the names of the players, modes, bands, piles, counters and achievements."""
        return t.Called(**self._wording(game, lang).names)

    @t.raises(SetupError)
    def game_rules(self, game: t.GameId) -> Json:
        """Give the rules in force as one rule file, with the names of counters, modes and bands."""
        return self._game(game).rules.to_dict()

    @t.raises(SetupError, EffectLoop)
    def game_view(
        self, game: t.GameId, player: t.Viewer = None, lang: t.Lang = None
    ) -> Annotated[Json, Shaped(View)]:
        """Give all that a player may know of the table."""
        return self._wording(game, lang).to_dict(self._game(game).view(player))

    @t.raises(SetupError, EffectLoop)
    def game_events(
        self, game: t.GameId, player: t.Viewer = None, since: t.Since = 0, lang: t.Lang = None
    ) -> list[Annotated[Json, Shaped(TaggedEvent)]]:
        """Give what has happened, as a player saw it."""
        return [*map(self._wording(game, lang).to_dict, self._game(game).events(player, since))]

    @t.raises(SetupError, EffectLoop)
    def game_legal_moves(
        self, game: t.GameId, player: t.Sender = None, lang: t.Lang = None
    ) -> list[Annotated[Json, Shaped(MoveInfo)]]:
        """List the answers to the open question; none if it is for another player."""
        source = self._game(game) if player is None else self._game(game).seat(player)
        return [*map(self._wording(game, lang).to_dict, source.legal_moves())]

    @t.raises(IllegalMove, SetupError, EffectLoop)
    def game_play(
        self,
        game: t.GameId,
        move: t.MoveText,
        player: t.Sender = None,
        at: t.DecisionId = None,
        lang: t.Lang = None,
    ) -> t.Status:
        """Make a move."""
        with _refusing(wording := self._wording(game, lang)):
            self._game(game).play(move, player=player, at=at)
        return _status(self._game(game), wording)

    @t.raises(SetupError, EffectLoop)
    def game_why_not(
        self,
        game: t.GameId,
        move: t.MoveText,
        player: t.Sender = None,
        at: t.DecisionId = None,
        lang: t.Lang = None,
    ) -> t.Refusal | None:
        """Say why a move would be refused; null for a legal one."""
        refusal = self._game(game).why_not(move, player=player, at=at)
        say = self._wording(game, lang).say
        return t.Refusal(refusal.code, say(refusal), refusal.facts) if refusal else None

    @t.raises(IllegalMove, SetupError, EffectLoop)
    def game_undo(
        self, game: t.GameId, player: t.Regretter = None, lang: t.Lang = None
    ) -> t.Status:
        """Take back the last move."""
        with _refusing(wording := self._wording(game, lang)):
            self._game(game).undo(player)
        return _status(self._game(game), wording)

    @t.raises(SetupError)
    def game_moves(self, game: t.GameId) -> list[t.Played]:
        """List the moves made so far. They are for the host alone."""
        return [t.Played(move.player, move.text) for move in self._game(game).moves]

    @t.raises(SetupError)
    def game_rewinds(self, game: t.GameId) -> list[int]:
        """For each undo so far, give the index of the first event that it took back."""
        return list(self._game(game).rewinds)

    @t.raises(SetupError, EffectLoop)
    def game_save(self, game: t.GameId) -> t.SaveText:
        """Give a save, which needs no other file and works at every decision."""
        return self._game(game).to_json()

    @t.raises(SetupError)
    def game_position(self, game: t.GameId) -> PositionData:
        """Give the table with its hidden sides, at an action or at the end."""
        return self._game(game).position()

    @t.raises(IllegalMove, SetupError, EffectLoop)
    def bot_choose(
        self, game: t.GameId, bot: t.BotName = "greedy", seed: t.Seed = None
    ) -> t.MoveText:
        """Give the move that a built-in bot would make. It is not played."""
        if bot.partition(":")[0] != "search" and bot not in bots.NAMES:  # it imports nothing
            raise SetupError(f"There is no bot {bot!r:.60}. Choose from: {', '.join(bots.NAMES)}.")
        decision = self._game(game).decision
        seat = self._game(game).seat(decision.player if decision else 0)
        return str(bots.make(bot, _seed(seed)).choose(seat))


def by_name(methods: Methods) -> dict[str, Callable[..., Any]]:
    """The methods under the names that requests use."""
    names = [name for name in vars(Methods) if not name.startswith("_")]
    return {name.replace("_", ".", 1): getattr(methods, name) for name in names}
