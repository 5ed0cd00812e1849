"""The building blocks that all the models share."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Discriminator, Field, StrictInt, StrictStr, Tag

T = TypeVar("T")
Trail = tuple[str | int, ...]  # the keys and list indices that lead to a value

FORMAT = 1
MAX_CARDS = 5000
MAX_PATH = 10
MAX_PLAYERS = 6

ID = "[a-z][a-z0-9_]*"
NUMBER = "[1-9][0-9]?"
ID_PATTERN = f"^{ID}$"
RABBIT_PATTERN = f"^{ID}-{NUMBER}$"
SIDE_PATTERN = f"^{ID}(-{NUMBER})?$"
LINE_PATTERN = r"^[^\x00-\x1f\x7f-\x9f]+$"

Id = Annotated[StrictStr, Field(pattern=ID_PATTERN, max_length=60)]
RabbitSide = Annotated[StrictStr, Field(pattern=RABBIT_PATTERN)]
AnySide = Annotated[StrictStr, Field(pattern=SIDE_PATTERN)]
Line = Annotated[StrictStr, Field(pattern=LINE_PATTERN, max_length=200)]
Count = Annotated[StrictInt, Field(ge=0, le=MAX_CARDS)]
Number = Annotated[StrictInt, Field(ge=-MAX_CARDS, le=MAX_CARDS)]
Player = Annotated[StrictInt, Field(ge=0, lt=MAX_PLAYERS)]

# A union picks its branch by the shape of the value, so a mistake gets one message, not one for
# each branch. The tags show up in pydantic's error paths, where the brackets tell them from keys.
AS_LIST, AS_MAP, AS_WORD, AS_NUMBER = (Tag(f"<{s}>") for s in ("list", "map", "word", "number"))


def by_shape(**tags: Tag) -> Discriminator:
    """Route lists, maps and words to their branches, and anything else to `other`."""

    def choose(value: Any) -> str:
        shapes = {"list": (list, tuple), "map": (dict, BaseModel), "word": (str,)}
        shape = next((name for name, types in shapes.items() if isinstance(value, types)), "other")
        return tags.get(shape, tags["other"]).tag

    return Discriminator(choose)


Ids = Annotated[
    Annotated[Id, AS_WORD] | Annotated[tuple[Id, ...], Field(min_length=1), AS_LIST],
    by_shape(list=AS_LIST, other=AS_WORD),
]


class Model(BaseModel):
    """Frozen, and strict about unknown keys."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    def to_dict(self) -> dict[str, Any]:
        """The data as a rule file would spell it, without defaults."""
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)


def key(description: str, default: Any = ..., **options: Any) -> Any:
    """Declare a field. The description is what an editor shows for the key."""
    return Field(default, description=description, **options)


def keys_of(model: type[BaseModel]) -> Mapping[str, str]:
    """Each key as the YAML spells it, with its attribute's name."""
    return {field.alias or name: name for name, field in model.model_fields.items()}


def many(value: T | tuple[T, ...] | None) -> tuple[T, ...]:
    """The items of a key that takes one value or a list."""
    if value is None:
        return ()
    return value if isinstance(value, tuple) else (value,)


def words_in(value: object) -> Iterator[str]:
    """Every key that is set and every word that is used anywhere inside `value`."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from words_in(item)
    elif isinstance(value, BaseModel):
        for word, name in keys_of(type(value)).items():
            if getattr(value, name) not in (None, ()):
                yield word
                yield from words_in(getattr(value, name))


def split_side(side: str) -> tuple[str, int | None]:
    """`saw-2` as ("saw", 2), and `portal` as ("portal", None)."""
    name, _, number = side.partition("-")
    return name, int(number) if number else None
