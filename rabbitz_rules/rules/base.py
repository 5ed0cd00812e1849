"""How rule files spell cards and lines of text, and the limits on them."""

from typing import Annotated

from pydantic import Field, StrictInt, StrictStr

from ..engine.zones import MAX_PLAYERS
from ..words.base.shapes import ID

FORMAT = 1
MAX_CARDS = 5000
MAX_PROSE = 2000  # characters

NUMBER = "[1-9][0-9]?"
RABBIT_PATTERN = f"^{ID}-{NUMBER}$"
SIDE_PATTERN = f"^{ID}(-{NUMBER})?$"
TOKEN_PATTERN = f"^{ID}-{NUMBER}(/{ID}(-{NUMBER})?)?$"
LINE_PATTERN = r"^[^\x00-\x1f\x7f-\x9f]+$"
PROSE_PATTERN = r"^[^\x00-\x09\x0b-\x1f\x7f-\x9f]*$"
LANGUAGE_PATTERN = "^[a-z]{2,3}([-_][A-Za-z0-9]{2,8})*$"

RabbitSide = Annotated[StrictStr, Field(pattern=RABBIT_PATTERN)]
AnySide = Annotated[StrictStr, Field(pattern=SIDE_PATTERN)]
Token = Annotated[StrictStr, Field(pattern=TOKEN_PATTERN)]
Line = Annotated[StrictStr, Field(pattern=LINE_PATTERN, max_length=200)]
Prose = Annotated[StrictStr, Field(pattern=PROSE_PATTERN, max_length=MAX_PROSE)]
Language = Annotated[StrictStr, Field(pattern=LANGUAGE_PATTERN, max_length=35)]
Player = Annotated[StrictInt, Field(ge=0, lt=MAX_PLAYERS)]
Index = Annotated[StrictInt, Field(ge=0)]


def split_side(side: str) -> tuple[str, int | None]:
    """`saw-2` as ("saw", 2), and `portal` as ("portal", None)."""
    name, _, number = side.partition("-")
    return name, int(number) if number else None
