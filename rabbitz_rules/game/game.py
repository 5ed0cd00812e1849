"""`Game`, which belongs to the host, and `Seat`, which is safe to hand to a player."""

import warnings
from collections.abc import Mapping, Sequence
from typing import Any, Self

from ..engine import dealing, turns
from ..engine.lazy import Lazy
from ..engine.state import LETTERS, Choice
from ..errors import EffectLoop, IllegalMove, SetupError
from ..rules.models import Rules
from . import options, positions, refusals, sampling, saves, views
from .events import Event
from .moves import Move, normalise
from .past import Line, Moment, Origin, line_to, moment_after, previous, record
from .records import Card, Decision, Result, View


class Game:
    """One game, from the deal to the result. A refused call changes nothing."""

    # `_state` is the table now: a record until a move is made, then a draft of it.
    # Whatever looks back asks `_moment` for the records.
    __slots__ = ("_moment", "_notice", "_origin", "_state")
    _moment: Moment
    _notice: str | None

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        mode: str | None = None,
        players: int | None = None,
        seed: int | None = None,
        robots: Sequence[str] | None = None,
        names: Sequence[str] | None = None,
        hide_reactions: bool = False,
    ) -> None:
        """Deal a game: by default the first mode with its fewest players, from a secret seed."""
        book = options.checked_book(rules, mode)
        players = options.checked_players(
            book, len(names) if players is None and isinstance(names, list | tuple) else players
        )
        paths = book.mode.paths or players
        if len(book.initials) < paths:
            have = len(book.initials)
            raise SetupError(f"{paths} paths need {paths} Initial RabbitZ; the deck has {have}.")
        pilots = None if robots is None else options.checked_robots(book, robots, paths)
        names, seed = options.checked_names(names, players), options.checked_seed(seed)
        root = dealing.deal(book, names, pilots, seed, bool(hide_reactions))
        self._state, self._notice = turns.resume(root), None
        self._origin, self._moment = Origin(seed, root), moment_after([self._state])

    @classmethod
    def _at(cls, origin: Origin, line: Line, notice: str | None = None) -> Self:
        game = cls.__new__(cls)
        game._state, game._moment = line[-1], moment_after(line)
        game._origin, game._notice = origin, notice
        return game

    @classmethod
    def from_position(
        cls,
        position: Mapping[str, Any],
        rules: Rules | None = None,
        *,
        seed: int | None = None,
        names: Sequence[str] | None = None,
        hide_reactions: bool = False,
    ) -> Self:
        """A game that starts from a position. Raises `SetupError` for an impossible one."""
        seed, parsed = options.checked_seed(seed), positions.parse_position(position)
        root = positions.from_position(parsed, rules, seed, names, bool(hide_reactions))
        return cls._at(Origin(seed, root), [turns.resume(root)])

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Open a save. Raises `SaveError`; warns, and sets `notice`, if it had to step back."""
        game = cls._at(*saves.from_json(text))
        if game._notice:
            warnings.warn(game._notice, stacklevel=2)
        return game

    @property
    def rules(self) -> Rules:
        return self._state.book.rules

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
        if not question:
            return None
        return views.decision(self._state, question, question.player)

    @property
    def result(self) -> Result | None:
        """How the game ended, or None until it has."""
        return views.result(self._state) if self._state.over else None

    def legal_moves(self) -> list[Move]:
        """The answers to the open question."""
        moves, moment = [], self._moment
        for choice in self._state.options:
            move = Move()
            move._choice = choice
            move._source = moment
            moves.append(move)
        return moves

    def play(self, move: Move | str, *, player: int | None = None, at: int | None = None) -> None:
        """Make a move. A server passes who sent it, and the id of the decision that they saw."""
        s, moment = self._state, self._moment
        if type(move) is Move and move._source is moment and player is None and at is None:
            choice = move._choice  # it is from this very list of legal moves
        elif isinstance(verdict := self._judge(move, player, at), IllegalMove):
            raise verdict
        else:
            choice = verdict
        if s.shared:
            s = self._state = s.draft(lasting=True)
        try:
            turns.run(s, choice[1], choice[2])
        except BaseException as error:
            self._state = record(moment)  # the draft is spoilt
            if not isinstance(error, EffectLoop):
                raise
        else:
            s.count += 1
            self._moment = [moment, choice[0], None]
            return
        # Only a record, with its log and its larger budget, can tell a loop and name its cards.
        self._state = turns.play(self._state, choice)
        self._moment = [moment, choice[0], self._state]

    def why_not(
        self, move: Move | str, *, player: int | None = None, at: int | None = None
    ) -> IllegalMove | None:
        """The error that `play` would raise, or None for a legal move."""
        verdict = self._judge(move, player, at)
        return verdict if isinstance(verdict, IllegalMove) else None

    def _judge(self, move: Move | str, player: int | None, at: int | None) -> Choice | IllegalMove:
        s = self._state
        if not (question := s.question):
            return IllegalMove("game_over", "The game is over.")
        if player is not None and (player != question.player or not options.is_int(player)):
            decider = s.deal.names[question.player]
            return IllegalMove("wrong_player", f"It is for {decider} to decide.")
        if at is not None and at != views.decision_id(s):
            return IllegalMove("stale", "That move answers a question that is no longer open.")
        text = move.text if isinstance(move, Move) else move
        if not isinstance(text, str):
            return IllegalMove("malformed", f"A move is a Move or its text, not {move!r:.60}.")
        answers = s.answers
        if text in answers or (text := normalise(s, text)) in answers:
            return answers[text]
        same = [choice for option, choice in answers.items() if option.lower() == text.lower()]
        return same[0] if same else refusals.explain(s, question, text)

    def undo(self) -> None:
        """Take back the last move, whoever made it."""
        origin, moment = self._origin, self._moment
        if not previous(moment) and origin.moves:
            if not (whole := saves.rewound(origin)):
                raise IllegalMove("no_undo", "The moves before this save no longer replay.")
            origin, moment = whole[0], moment_after(whole[1])
        if not previous(moment):
            raise IllegalMove("no_undo", "There is no move to undo.")
        moment = previous(moment)
        self._state, self._moment, self._origin = record(moment), moment, origin

    def clone(self) -> Self:
        """An independent copy, with the same hidden sides and the same luck to come."""
        game = object.__new__(type(self))
        game._state, game._moment, game._origin = self._state, self._moment, self._origin
        game._notice, game._state.shared = self._notice, True
        return game

    def view(self, player: int | None = None) -> View:
        """All that a player may know of the table. None is a spectator."""
        return views.view(self._state, self._viewer(player))

    def events(self, player: int | None = None, since: int = 0) -> list[Event]:
        """What has happened, as a player saw it, from the event with index `since` on."""
        if not options.is_int(since) or since < 0:
            raise SetupError(f"'since' is an event's index, from 0, not {since!r:.60}.")
        return self._origin.events(line_to(self._moment), self._viewer(player), since)

    def sample(self, player: int | None, seed: int | None = None) -> Self:
        """A game that the player cannot tell from this one, with all that is hidden dealt anew."""
        moment, origin, seed = self._moment, self._origin, options.checked_seed(seed)
        root, line = sampling.sample(record(moment), self._viewer(player), seed)
        seen: Lazy[int | None, Sequence[Event]]
        seen = Lazy(lambda viewer: origin.settled_events(line_to(moment), viewer))

        def earlier(viewer: int | None) -> Sequence[Event]:
            return seen[viewer if viewer == player else None]

        return self._at(Origin(seed, root, earlier), line)

    def seat(self, player: int) -> "Seat":
        """One player's window on this game. It follows the game as it goes on."""
        if self._viewer(player) is None:
            raise SetupError("A seat needs a player. A spectator uses view() and events().")
        return Seat(self, player)

    def _viewer(self, player: int | None) -> int | None:
        count = self._state.deal.players
        if player is not None and not (options.is_int(player) and 0 <= player < count):
            raise SetupError(f"There is no player {player!r:.60}: they run from 0 to {count - 1}.")
        return player

    def position(self) -> dict[str, Any]:
        """The table as plain data, hidden sides included. Only at an action or at the end."""
        question = self._state.question
        if question and question.kind != "action":
            raise SetupError("There is no position while an effect is under way. Use to_json().")
        return positions.to_position(self._state)

    def to_json(self) -> str:
        """A save that needs no other file. It works at every decision."""
        return saves.to_json(self._origin, line_to(self._moment))

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_json, (self.to_json(),)

    def __repr__(self) -> str:
        s = self._state
        stage = f"{s.deal.names[s.question.player]} to decide" if s.question else "over"
        return f"<Game {s.book.mode_id}: {len(s.burrow)} in the Burrow, {stage}>"

    def __str__(self) -> str:
        """The table as a spectator sees it."""

        def faces(cards: Sequence[Card]) -> str:
            return " ".join(str(card.rabbit) for card in cards) or "-"

        seen = self.view()
        top = f", {seen.burrow_top.rabbit} on top" if seen.burrow_top else ""
        lines = [f"Burrow: {seen.burrow}{top}" + " (final round)" * seen.final_round]
        for letter, cards, charged in zip(LETTERS, seen.paths, seen.charged, strict=False):
            lines.append(f"{letter} [{'charged' if charged else 'drained'}] {faces(cards)}")
        lines += [f"Lifted: {faces(seen.lifted)}"] * bool(seen.lifted)
        lines.append(f"Cards in hand: {' '.join(str(len(hand)) for hand in seen.hands)}")
        lines.append(f"Cards in Orchard: {' '.join(str(len(pile)) for pile in seen.orchards)}")
        asked = seen.decision
        last = f"{seen.names[asked.player]}: {asked.prompt}" if asked else self.events()[-1].text
        return "\n".join([*lines, last])


class Seat:
    """What one player may see and ask. It cannot move, and it shows no hidden side."""

    __slots__ = ("__game", "__player")

    def __init__(self, game: Game, player: int) -> None:
        self.__game, self.__player = game, player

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

    def __repr__(self) -> str:
        return f"<Seat of player {self.__player}>"

    def __reduce__(self) -> tuple[Any, ...]:
        # A pickle may go to the player, so it holds a sample in place of the real game.
        return Seat, (self.sample(0), self.__player)
