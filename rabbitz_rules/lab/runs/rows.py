"""A study's raw results: a row for each game and seat."""

import csv
import io
import json
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .finished import Finished

_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")


class Row(NamedTuple):
    game: int
    side: int
    seed: str
    seat: int
    order: int
    bot: str
    pilot: str
    points: int
    lead: float | None
    win: float
    turns: int
    decisions: int
    weapons: str


def rows_of(game: Finished, number: int, side: int) -> Iterator[Row]:
    (cards, facts), (seed, robots, bots) = game.transcript, game.seating
    for seat in game.players:
        held = {f.card: None for f in facts if f.zone == "hand" and f.player == seat}
        yield Row(
            game=number,
            side=side,
            seed=str(seed),
            seat=seat,
            order=game.place(seat),
            bot=bots[seat],
            pilot=" ".join(robots) if game.mode.cooperative else robots[seat],
            points=game.result.points[0 if game.mode.cooperative else seat],
            lead=game.lead(seat),
            win=game.win(seat),
            turns=len(game.turns),
            decisions=game.decisions,
            weapons=" ".join(cards[card].weapon or "" for card in held if card is not None),
        )


def packed(rows: Sequence[Row]) -> bytes:
    """Rows in a twentieth of the memory, since most studies never ask for them."""
    return zlib.compress(json.dumps(rows).encode())


@dataclass(frozen=True)
class Rows:
    """The rows of some of a study's sides."""

    batches: Sequence[bytes] = ()  # packed, in the order of the games
    labels: Mapping[int, Mapping[str, object]] = field(default_factory=dict)  # columns, by side

    def __iter__(self) -> Iterator[dict[str, Any]]:
        for batch in self.batches:
            for row in map(Row._make, json.loads(zlib.decompress(batch))):
                if row.side in self.labels:
                    yield {**self.labels[row.side], **row._asdict()}

    def to_csv(self) -> str:
        """Text that a spreadsheet would take for a formula gets an apostrophe before it."""
        file = io.StringIO()
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow([*next(iter(self.labels.values())), *Row._fields])
        for row in self:
            writer.writerow(
                f"'{value}"
                if isinstance(value, str) and value.startswith(_FORMULA_SIGNS)
                else value
                for value in row.values()
            )
        return file.getvalue()
