"""A game at one keyboard: who sits where, what each person is shown, and what they may type."""

import time
from contextlib import suppress
from dataclasses import dataclass, field

from rich.console import Console
from rich.text import Text

from ... import bots
from ...errors import EffectLoop, IllegalMove, RabbitzError, printable
from ...game.game import Game
from ...game.telling.moves import Move
from ...messages import message, templates
from ...table import manners
from ..common import print_indented
from .drawing import Drawing
from .keeping import SaveFile, typed_path
from .narration import menu, narrate

_COMMANDS = templates(  # what is typed, and what it does
    {
        "hint": "hint: what the search bot would do",
        "cards": "cards: what the cards in sight do",
        "undo": "undo: take back your last move, if it is fair or the other people agree",
        "save": "save [FILE]: save the game",
        "quit": "quit: save and leave",
    }
)
_MISTYPED = ("malformed", "wrong_moment", "not_offered")  # these refusals quote moves as typed
_UNATTENDED = 20_000  # decisions in a row by bots


@dataclass
class Session:
    game: Game
    bots: dict[int, bots.Bot]
    out: Console
    file: SaveFile
    pause: float = 0.0
    lang: str | None = None
    seen: dict[int | None, int] = field(default_factory=dict)  # events told to each viewer
    at_keyboard: int | None = None
    idle: bool = False  # whoever has the keyboard has had nothing to decide

    def __post_init__(self) -> None:
        view = self.game.view()
        self.wording = self.game.wording(self.lang)
        self.w = self.wording.speaker
        self.names = self.w.players
        self.commands = [self.w.tell(line).partition(": ")[::2] for line in _COMMANDS.values()]
        self.people = [player for player in range(len(view.names)) if player not in self.bots]
        turns = [event.index for event in self.game.events() if event.type == "turn_started"]
        self.seen = dict.fromkeys([None, *self.people], turns[-1] if turns[1:] else 0)

    def run(self) -> None:
        """Play to the end. Raises EOFError if a person leaves."""
        viewer, unattended = self.people[0] if len(self.people) == 1 else None, 0
        while decision := self.game.decision:
            if decision.player not in self.bots:
                self._ask(decision.player)
                unattended = 0
                continue
            if (unattended := unattended + 1) > _UNATTENDED:
                raise RabbitzError(
                    message("The game is not over after {n} moves by bots.", n=f"{_UNATTENDED:,}")
                )
            if len(self.people) < 2:
                self._tell(viewer)
                if not self.people and decision.kind == "action":
                    self._drawing(None).show(self.out)
                    time.sleep(self.pause)
            due = time.monotonic() + manners.PAUSE
            move = self.bots[decision.player].choose(self.game.seat(decision.player))
            if self.people and decision.kind == "react":  # a bot with no answer is quicker
                self._wait(due - time.monotonic())
            self._play(move)
        if len(self.people) > 1 and self.at_keyboard is not None:
            self.seen[None] = self.seen[self.at_keyboard]
        self._tell(viewer)
        self._drawing(viewer).show(self.out)

    def _play(self, move: Move | str) -> None:
        was, self.file.current = self.file.current, False  # first, in case Ctrl-C comes in between
        try:
            self.game.play(move)
        except (IllegalMove, EffectLoop):
            self.file.current = was
            raise
        self.file.update(self.game)

    def _drawing(self, viewer: int | None) -> Drawing:
        return Drawing(self.game.view(viewer), self.game.rules, self.lang)

    def _tell(self, viewer: int | None) -> None:
        events = self.game.events(viewer, since=self.seen[viewer])
        narrate(self.out, events, self.wording)
        self.seen[viewer] += len(events)

    def _wait(self, seconds: float) -> None:
        """Let time pass, if anyone can be watching."""
        if self.out.is_terminal:
            time.sleep(max(0, seconds))

    def _clear(self) -> None:
        if self.out.is_terminal:
            self.out.file.write("\x1b[H\x1b[2J\x1b[3J")  # the screen, then what has scrolled off

    def _hand_over(self, player: int) -> None:
        if len(self.people) > 1 and player != self.at_keyboard:
            if self.idle:
                self.out.print(self.w.tell("You have no answer, so it is declined for you."))
                self._wait(manners.hesitation())
            self._clear()
            name = self.names[player]
            request = self.w.tell("Pass the keyboard to {name}, then press Enter.", name=name)
            self.out.input(Text(f"\n{request} "))
            self.idle = True
        self.at_keyboard = player

    def _ask(self, player: int) -> None:
        self._hand_over(player)  # whatever they hold, or the handing over would give it away
        if manners.can_only_decline(self.game):
            with suppress(EffectLoop):  # which is explained below, where they can undo or quit
                return self._play("decline")
        self.idle = False
        self._tell(player)
        decision, moves = self.game.decision, self.game.legal_moves()
        assert decision
        self.out.print()
        self._drawing(player).show(self.out)
        self.out.print(Text(f"\n{self.wording.say(decision)}", "bold"))
        self.out.print(menu(moves, self.wording))
        cue = self.w.tell("{name} (? for help)", name=self.names[player])
        while True:
            typed = self.out.input(Text(f"{cue}> ", "cyan")).strip()
            try:
                if self._obey(player, typed, moves):
                    return None
            except EffectLoop as error:
                advice = self.w.tell("Choose another move, or quit.")
                self.out.print(f"{self.wording.say(error)} {advice}", style="red")
            except RabbitzError as error:
                self.out.print(printable(self._refusal(error)), style="red")

    def _refusal(self, error: RabbitzError) -> str:
        """Moves are typed in English, so another language is not taught how."""
        mistyped = isinstance(error, IllegalMove) and error.code in _MISTYPED
        if mistyped and not self.w.language.is_english:
            return self.w.tell("Type a move's number, or ? for help.")
        return self.wording.say(error)

    def _obey(self, player: int, typed: str, moves: list[Move]) -> bool:
        """Do what was typed, and say whether the table has changed."""
        word, _, rest = typed.partition(" ")
        spoken = (usage.partition(" ")[0].lower() for usage, _ in self.commands)
        match dict(zip(spoken, _COMMANDS, strict=True)).get(word.lower(), word.lower()):
            case word if word in ("", "?", "help", self.w.tell("help")):
                self._help()
            case "hint":
                hint = bots.make("search", self.seen[player]).choose(self.game.seat(player))
                number = [move.text for move in moves].index(str(hint))
                label = self.wording.say(moves[number])
                self.out.print(self.w.tell("Hint: {n}, {move}", n=number + 1, move=label))
            case "cards":
                lines = list(self._drawing(player).legend())
                for line in lines or [Text(self.w.tell("No card in sight has an ability."))]:
                    print_indented(self.out, line, 0)
            case "save":
                self.file.save(self.game, typed_path(rest))
                self.file.announce(self.game)
            case "quit" | "exit" | "q":
                raise EOFError
            case "undo":
                self._undo(player)
                return True
            case _ if typed.isdecimal() and len(typed) < 9:
                if not 1 <= int(typed) <= len(moves):
                    raise RabbitzError(message("The moves are numbered 1 to {n}.", n=len(moves)))
                self._play(moves[int(typed) - 1])
                return True
            case _:
                self._play(typed)
                return True
        return False

    def _help(self) -> None:
        self.out.print(self.w.tell("Type a move's number or its text, such as 'super A1 A2'. Or:"))
        width = max(len(usage) for usage, _ in self.commands)
        for usage, what in self.commands:
            print_indented(self.out, Text(f"{usage:{width}}  {what}"), hang=width + 2)

    def _undo(self, player: int) -> None:
        earlier, fair = manners.taken_back(self.game, player)
        if not (fair or self._others_agree(player)):
            self.out.print(self.w.tell("The move stands."))
            return
        self.game, self.file.current, last = earlier, False, len(earlier.events())
        self.file.update(self.game)
        self.seen = {viewer: min(seen, last) for viewer, seen in self.seen.items()}
        self.out.print(self.w.tell("Your last move, and all since, is taken back."))

    def _others_agree(self, player: int) -> bool:
        """Ask every other person, with no hand on the screen."""
        if others := [other for other in self.people if other != player]:
            self._clear()
            self.at_keyboard = None
            self.out.print(
                self.w.tell(
                    "{name} asks to take back a move. It has shown something new, or others have"
                    " moved since.",
                    name=self.names[player],
                )
            )
        yes = ["y", "yes", *self.w.tell("y yes").split()]
        asked = (self.w.tell("{name}, do you agree? (y/n)", name=self.names[n]) for n in others)
        return all(self.out.input(Text(f"{one} ")).strip().lower() in yes for one in asked)
