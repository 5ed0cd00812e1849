"""`Game`, which belongs to the host, and `Seat`, which is safe to hand to a player."""

import warnings
from collections.abc import Mapping, Sequence
from typing import Any, Self

from ..engine import dealing, turns
from ..engine.state import Option, State
from ..engine.zones import BURROW
from ..errors import IllegalMove, SetupError
from ..messages import message
from ..rules.compiling import mode_of
from ..rules.loading import Rules
from .base import options
from .base.events import Event
from .base.records import Decision, Result, View
from .secrets import sampling, undoing
from .storage import folding, positions, saves
from .storage.past import Earlier, Origin, Played, Rewind, Witnessed, line_to, step_to
from .telling import refusals, showing, views
from .telling.moves import Move, answers, meant, normalise
from .telling.naming import english
from .wording.speaker import Speaker, checked_language
from .wording.wording import Wording


class Game:
    """One game, from the deal to the result. A refused call changes nothing.

    >>> game = Game(players=3, seed=1)
    >>> while not game.over:
    ...     game.play(game.legal_moves()[0])
    >>> len(game.result.points)
    3
    """

    __slots__ = ("_notice", "_origin", "_rewinds", "_state")
    _notice: str | None
    _rewinds: tuple[Rewind, ...]

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        mode: str | None = None,
        players: int | None = None,
        seed: int | None = None,
        robots: Sequence[str] | None = None,
        names: Sequence[str] | None = None,
        hide_reactions: bool = True,
    ) -> None:
        """Deal a game: by default the first mode with its fewest players, from a secret seed."""
        way = options.checked_mode(rules, mode)
        players = options.checked_players(
            way, len(names) if players is None and isinstance(names, list | tuple) else players
        )
        paths = way.shared_paths or players
        if len(way.initials) < paths:
            have = len(way.initials)
            raise SetupError(f"{paths} paths need {paths} Initial RabbitZ; the deck has {have}.")
        pilots = None if robots is None else options.checked_robots(way, robots, paths)
        names, seed = options.checked_names(names, players), options.checked_seed(seed)
        root = dealing.deal(way, names, pilots, seed, bool(hide_reactions))
        self._origin, self._state = (
            Origin(seed, root, Earlier()),
            views.readable(turns.resume(root)),
        )
        self._notice, self._rewinds = None, ()

    @classmethod
    def _at(
        cls, origin: Origin, s: State, notice: str | None = None, rewinds: tuple[Rewind, ...] = ()
    ) -> Self:
        game = object.__new__(cls)
        game._origin, game._state, game._notice, game._rewinds = origin, s, notice, rewinds
        return game

    @classmethod
    def from_position(
        cls,
        position: Mapping[str, Any],
        rules: Rules | None = None,
        *,
        seed: int | None = None,
        names: Sequence[str] | None = None,
        hide_reactions: bool = True,
    ) -> Self:
        """A game that starts from a position. Raises `SetupError` for an impossible one.

        >>> Game.from_position({"paths": [["normal-4/saw-2"], []]}).legal_moves()
        [<Move super A1>, <Move pass>]
        """
        seed, parsed = options.checked_seed(seed), positions.parse_position(position)
        root = positions.from_position(parsed, rules, seed, names, bool(hide_reactions))
        return cls._at(Origin(seed, root, Earlier()), views.readable(turns.resume(root)))

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Open a save. Raises `SaveError`; warns, and sets `notice`, if it had to step back."""
        game = cls._at(*saves.from_json(text))
        if game._notice:
            warnings.warn(game._notice, stacklevel=2)
        return game

    @property
    def rules(self) -> Rules:
        return mode_of(self._state).rules

    @property
    def seed(self) -> int:
        """Whoever knows it can work out every hidden side."""
        return self._origin.seed

    @property
    def notice(self) -> str | None:
        """Why this game was opened a few moves before the point where it was saved, if it was."""
        return self._notice

    @property
    def over(self) -> bool:
        return self._state.over

    @property
    def decision(self) -> Decision | None:
        """The open question, or None when the game is over."""
        question = self._state.question
        return views.decision(self._state, question, question.player) if question else None

    @property
    def result(self) -> Result | None:
        """How the game ended, or None until it has."""
        return views.result(self._state) if self._state.over else None

    @property
    def moves(self) -> list[Played]:
        """The moves made so far, each with its `player` and `text`. They may name hidden sides."""
        steps = (*self._origin.steps, *map(step_to, line_to(self._state)[1:]))
        return [Played(step.player, step.text) for step in steps]

    @property
    def rewinds(self) -> tuple[int, ...]:
        """For each undo so far, the index of the first event that it took back.

        A client that has seen `n` of them and wants events from `since` on asks from
        `min([since, *game.rewinds[n:]])`, and drops what it had from there on.
        """
        return tuple(rewind.kept for rewind in self._rewinds)

    def legal_moves(self) -> list[Move]:
        """The answers to the open question."""
        s = self._state
        return [Move(option, s) for option in turns.options(s)]

    def play(self, move: Move | str, *, player: int | None = None, at: int | None = None) -> None:
        """Make a move. A server passes who sent it, and the id of the decision that they saw.

        >>> game = Game.from_position({"paths": [["normal-4/portal"], []]})
        >>> game.play("super A1", player=0, at=game.decision.id)
        >>> game.view(0).hands[0]
        (<Card 0: normal-4/portal>,)
        """
        if type(move) is Move and move._source is self._state and player is None and at is None:
            option = move._option  # it is from this very list of legal moves
        elif isinstance(verdict := self._judge(move, player, at), IllegalMove):
            raise verdict
        else:
            option = verdict
        s = self._state = views.readable(turns.after(self._state, option))
        if folding.is_due(self._origin, s):
            self._origin, self._state = folding.fold(self._origin, s)

    def why_not(
        self, move: Move | str, *, player: int | None = None, at: int | None = None
    ) -> IllegalMove | None:
        """The error that `play` would raise, or None for a legal move.

        >>> game = Game.from_position({"paths": [["normal-3/saw-2", "normal-2/saw-2"], []]})
        >>> refusal = game.why_not("super A1 A2")
        >>> refusal.code, refusal.facts
        ('too_weak', {'cards': [0, 1], 'needed': 5, 'strength': 4})
        """
        verdict = self._judge(move, player, at)
        return verdict if isinstance(verdict, IllegalMove) else None

    def _judge(self, move: Move | str, player: int | None, at: int | None) -> Option | IllegalMove:
        s = self._state
        if not (question := s.question):
            return IllegalMove("game_over", message("The game is over."))
        if player is not None and not (options.is_int(player) and player == question.player):
            name = english(s).later("player", question.player)
            why = message("It is for {name} to decide.", name=name)
            return IllegalMove("wrong_player", why, {"player": question.player})
        if at is not None and at != views.decision_id(s):
            return IllegalMove(
                "stale", message("That move answers a question that is no longer open.")
            )
        text = move.text if isinstance(move, Move) else move
        if not isinstance(text, str):
            return IllegalMove("malformed", f"A move is a Move or its text, not {move!r:.60}.")
        legal = answers(s)
        if text in legal or (text := normalise(s, text)) in legal:
            return legal[text]
        return meant(s, text) or refusals.explain(s, question, text)

    def undo(self, player: int | None = None) -> None:
        """Take back the last move, whoever made it.

        With `player`, it is refused unless that player made it and it showed nobody anything new.
        A card that they have only begun to play does not count as shown.

        >>> game = Game.from_position({"charged": [False, True]})
        >>> game.play("charge")
        >>> game.undo(player=0)
        >>> game.view().charged
        (False, True)
        """
        player = self._viewer(player)
        origin, s = folding.unfold(self._origin, self._state)
        if not s.before and origin.steps:
            if not (whole := saves.rewound(origin)):
                raise IllegalMove(
                    "no_undo", message("The moves before this save no longer replay.")
                )
            origin, s = whole.origin, whole.state
        if not s.before:
            raise IllegalMove("no_undo", message("There is no move to undo."))
        if player is not None and (refusal := undoing.unfair(s, player)):
            raise refusal
        self._rewinds += (Rewind(s.events_before, s.event_count),)
        self._origin, self._state = origin, s.before

    def clone(self) -> Self:
        """An independent copy, with the same hidden sides and the same luck to come."""
        return self._at(self._origin, self._state, self._notice, self._rewinds)

    def view(self, player: int | None = None) -> View:
        """All that a player may know of the table. None is a spectator.

        >>> game = Game.from_position({"hands": [["normal-1/shield"], []]})
        >>> game.view(0).hands[0], game.view(1).hands[0]
        ((<Card 0: normal-1/shield>,), (<Card 0: normal-1/?>,))
        """
        return views.view(self._state, self._viewer(player))

    def events(self, player: int | None = None, since: int = 0) -> list[Event]:
        """What has happened, as a player saw it, from the event with index `since` on.

        If an undo has left fewer events than `since`, they start at the question it went back to.

        >>> game = Game.from_position({}, names=["Ann", "Ben"])
        >>> game.play("pass")
        >>> [str(event) for event in game.events(since=1)]
        ['Ann passes.', "Ben's final turn begins.", 'Ben must decide.']
        """
        if not options.is_int(since) or since < 0:
            raise SetupError(f"'since' is an event's index, from 0, not {since!r:.60}.")
        s = self._state
        if since > s.event_count:  # the asker has had events that were taken back
            since = min((kept - 1 for kept, had in self._rewinds if had >= since), default=since)
        return self._origin.events(s, self._viewer(player), max(0, int(since)))

    def sample(self, player: int | None, seed: int | None = None) -> Self:
        """A game that the player cannot tell from this one, with all that is hidden dealt anew.

        >>> game = Game(seed=1)
        >>> game.sample(0).view(0) == game.view(0)
        True
        """
        origin, player, seed = self._origin, self._viewer(player), options.checked_seed(seed)
        root, s = sampling.sample(origin.root, self._state, player, seed)
        return self._at(
            Origin(seed, root, Witnessed(origin, self._state, player)), s, None, self._rewinds
        )

    def seat(self, player: int) -> "Seat":
        """One player's window on this game. It follows the game as it goes on."""
        if (viewer := self._viewer(player)) is None:
            raise SetupError("A seat needs a player. A spectator uses view() and events().")
        return Seat(self, viewer)

    def wording(self, lang: str | None) -> Wording:
        """What puts this game's prompts, moves, events and refusals into a language."""
        s, rules = self._state, self.rules
        return Wording(Speaker(checked_language(rules, lang), rules, s.mode.id, s.deal.names))

    def _viewer(self, player: int | None) -> int | None:
        count = self._state.seating.count
        if player is not None and not (options.is_int(player) and 0 <= player < count):
            raise SetupError(f"There is no player {player!r:.60}: they run from 0 to {count - 1}.")
        return None if player is None else int(player)

    def position(self) -> dict[str, Any]:
        """The table as plain data, hidden sides included. Only at an action or at the end."""
        question = self._state.question
        if question and question.kind != "action":
            raise SetupError("There is no position while an effect is under way. Use to_json().")
        return positions.to_position(self._state)

    def to_json(self) -> str:
        """A save that needs no other file. It works at every decision.

        >>> game = Game(seed=1)
        >>> Game.from_json(game.to_json()).view(0) == game.view(0)
        True
        """
        return saves.to_json(self._origin, self._state, self._rewinds)

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_json, (self.to_json(),)

    def __repr__(self) -> str:
        s = self._state
        stage = f"{s.deal.names[s.question.player]} to decide" if s.question else "over"
        return f"<Game {s.mode.id}: {len(s.zones[BURROW])} in the Burrow, {stage}>"

    def __str__(self) -> str:
        """The table as a spectator sees it."""
        s = self._state
        return showing.as_text(self.view(), self.events(since=s.event_count - 1)[-1].text)

    def _repr_html_(self) -> str:
        return self.view()._repr_html_()


class Seat:
    """What one player may see and ask. It cannot move, and it shows no hidden side."""

    __slots__ = ("__game", "__player")

    def __init__(self, game: Game, player: int) -> None:
        self.__game, self.__player = game, player

    @property
    def player(self) -> int:
        """Whose seat it is."""
        return self.__player

    @property
    def rewinds(self) -> tuple[int, ...]:
        """As `Game.rewinds`."""
        return self.__game.rewinds

    def view(self) -> View:
        return self.__game.view(self.__player)

    def events(self, since: int = 0) -> list[Event]:
        return self.__game.events(self.__player, since)

    def legal_moves(self) -> list[Move]:
        """Empty unless this player must decide."""
        question = self.__game._state.question
        return self.__game.legal_moves() if question and question.player == self.__player else []

    def why_not(self, move: Move | str) -> IllegalMove | None:
        return self.__game.why_not(move, player=self.__player)

    def sample(self, seed: int | None = None) -> Game:
        return self.__game.sample(self.__player, seed)

    def wording(self, lang: str | None) -> Wording:
        return self.__game.wording(lang)

    def __repr__(self) -> str:
        return f"<Seat of player {self.__player}>"

    def __reduce__(self) -> tuple[Any, ...]:
        # A pickle may go to the player, so it holds a sample in place of the real game.
        return Seat, (self.sample(0), self.__player)
