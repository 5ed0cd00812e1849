"""Who plays, and how: all that is chosen before the deal."""

import random
from collections.abc import Sequence
from typing import Self

from pydantic import BaseModel, ConfigDict, Field

from .. import bots
from ..bots.registry import is_bot, player_name
from ..engine.zones import LETTERS, MAX_PLAYERS
from ..game.game import Game
from ..game.wording.speaker import GUARDIAN
from ..rules.loading import Rules


class Chair(BaseModel):
    """A person with a name, or a bot."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)

    name: str = ""
    bot: str | None = None

    @classmethod
    def typed(cls, word: str) -> Self:
        """One word of `--seats`. As in `rabbitz play`, 'human' is a person with no name."""
        word = word.strip()
        if is_bot(word):
            return cls(bot=word)
        return cls(name="" if word == "human" else word)

    def name_at(self, letter: str) -> str:
        return player_name(self.bot, letter) if self.bot else self.name or f"Player {letter}"


class Setup(BaseModel):
    """What the host's form holds, and what 'Play again' repeats."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    mode: str | None = None
    chairs: tuple[Chair, ...] = Field(max_length=MAX_PLAYERS)
    robots: tuple[str | None, ...] = ()  # each path's pilot; None leaves it to chance
    hide_reactions: bool = True

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(chair.name_at(LETTERS[seat]) for seat, chair in enumerate(self.chairs))

    def deal(self, rules: Rules, seed: int | None) -> Game:
        return Game(
            rules,
            mode=self.mode,
            names=self.names,
            robots=_pilots(rules, self.robots, seed) if any(self.robots) else None,
            seed=seed,
            hide_reactions=self.hide_reactions,
        )

    def make_bots(self) -> dict[int, bots.Bot]:
        return {seat: bots.make(c.bot, seed=seat) for seat, c in enumerate(self.chairs) if c.bot}


def usual_chairs(rules: Rules, mode: str | None) -> tuple[Chair, ...]:
    """One person, and as few bots as the mode allows."""
    fewest = len(Game(rules, mode=mode).view().names)
    return (Chair(name=GUARDIAN), *[Chair(bot="greedy")] * (fewest - 1))


def chairs_in(game: Game) -> tuple[Chair, ...]:
    """Who sat where, going by the names alone, as in a save from `rabbitz play`."""
    known = [Chair(bot=bot) for bot in bots.NAMES]
    return tuple(
        next((chair for chair in known if chair.name_at(letter) == name), Chair(name=name))
        for name, letter in zip(game.view().names, LETTERS, strict=False)
    )


def _pilots(rules: Rules, wanted: Sequence[str | None], seed: int | None) -> list[str]:
    """The wanted pilots, with others by lot. The list is short if the rules have too few."""
    spare = [pilot for pilot in rules.robots if pilot not in wanted]
    random.Random(seed).shuffle(spare)
    return [pilot or spare.pop() for pilot in wanted if pilot or spare]
