"""What `--save FILE` keeps: an ordinary save, and beside it the seats and their links."""

import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from ..errors import SaveError, SetupError
from ..game.game import Game
from ..messages import message
from .seating import Setup


def new_secret() -> str:
    return secrets.token_urlsafe(16)


class Links(BaseModel):
    """The secret in each link. A person's goes with their name, so it lasts from game to game."""

    host: str = Field(default_factory=new_secret)
    spectators: str = Field(default_factory=new_secret)
    people: dict[str, str] = {}


class Seats(BaseModel):
    """The file beside the save."""

    format: int = Field(default=1, ge=1, le=1)
    links: Links
    setup: Setup
    seed: int | None = None  # the table's --seed, which only its first game was dealt from
    port: int | None = Field(default=None, ge=1, le=65535)  # that of the links
    covered: list[int] = []  # the people for whom a bot stands in


@dataclass
class Storage:
    """The two files, and the command line's careful ways to read, replace and name files."""

    file: Path
    read: Callable[[Path], bytes]
    replace: Callable[[Path, str], None]
    unused: Callable[[Path, str, str], Path]

    @property
    def seats_file(self) -> Path:
        return self.file.with_name(f"{self.file.name}.seats")

    def game(self) -> Game | None:
        return Game.from_json(self.read(self.file)) if self.file.exists() else None

    def seats(self) -> Seats | None:
        if not self.seats_file.exists():
            return None
        try:
            return Seats.model_validate_json(self.read(self.seats_file))
        except ValidationError:
            raise SaveError(
                f"'{self.seats_file}' does not hold a table's seats."
                " Move it away, and everyone gets a new link."
            ) from None

    def keep(self, game: Game | None, seats: Seats) -> None:
        self.replace(self.seats_file, seats.model_dump_json())
        with suppress(OSError):  # some disks have no permissions
            self.seats_file.chmod(0o600)
        if game:
            self.replace(self.file, game.to_json())

    def set_aside(self, game: Game, seats: Seats) -> Path:
        """Keep a game under a new name beside the usual one, and give that name."""
        spare = self.unused(self.file.parent, f"{self.file.stem}-unfinished", self.file.suffix)
        replace(self, file=spare).keep(game, seats)
        return spare


def check_hiding(game: Game, wanted: bool | None) -> None:
    """Refuse a flag that disagrees with how a saved game was dealt."""
    if wanted not in (None, json.loads(game.to_json())["hide_reactions"]):
        raise disagreement("--hide-reactions" if wanted else "--no-hide-reactions")


def disagreement(flag: str) -> SetupError:
    return SetupError(
        message(
            "The saved game was not dealt with {flag}. Leave that out to go on with the game,"
            " or start a new one in another file.",
            flag=flag,
        )
    )
