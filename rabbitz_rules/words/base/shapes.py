"""The building blocks of every model that a file is validated by."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Discriminator, Field, StrictInt, StrictStr, Tag

T = TypeVar("T")
Trail = tuple[str | int, ...]  # the keys and list indices that lead to a value

MAX_NUMBER = 5000
ID = "[a-z][a-z0-9_]*"
ID_PATTERN = f"^{ID}$"

Id = Annotated[StrictStr, Field(pattern=ID_PATTERN, max_length=60)]
Count = Annotated[StrictInt, Field(ge=0, le=MAX_NUMBER)]
Number = Annotated[StrictInt, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]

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


def needs(*keys: str, only_one: bool = False) -> ConfigDict:
    """Tell editors what a model's validator demands: one of `keys`."""
    choices: Any = [{"required": [name]} for name in keys]
    return ConfigDict(json_schema_extra={"oneOf" if only_one else "anyOf": choices})


def keys_of(model: type[BaseModel]) -> Mapping[str, str]:
    """Each key as the YAML spells it, with its attribute's name."""
    return {field.alias or name: name for name, field in model.model_fields.items()}


def many(value: T | tuple[T, ...] | None) -> tuple[T, ...]:
    """The items of a key that takes one value or a list."""
    if value is None:
        return ()
    return value if isinstance(value, tuple) else (value,)
