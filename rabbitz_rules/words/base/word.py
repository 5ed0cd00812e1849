"""What every word has, and the lexicons that the schema and the manual are made from."""

from collections.abc import Callable, Iterator
from copy import copy, deepcopy
from enum import Flag, auto
from functools import cache
from typing import Annotated, Any, ClassVar, Generic, TypeVar, Union

from pydantic import BaseModel, Discriminator, GetPydanticSchema, Tag, create_model
from pydantic_core import core_schema

from .shapes import Model, keys_of


class Reads(Flag):
    """What a word reads that the engine must take care over."""

    NOTHING = 0
    MEMORY = auto()  # what its ability has picked or rolled
    PAYMENT = auto()  # what changes when its card is played from the hand
    LAYOUT = auto()  # where cards stand on a path
    HIDDEN = auto()  # sides that the other players cannot see
    ANYTHING = MEMORY | PAYMENT | LAYOUT | HIDDEN


class Word:
    """A word of the language. It does not load unless it says what it `reads`."""

    spelling: ClassVar[str]
    reads: ClassVar[Reads]

    def reading(self) -> Reads:
        """What it reads as it is written here, without the words inside it."""
        return self.reads


class Term(Word, str):
    """A word that stands as a value, as `my_path` does. It is equal to its spelling."""

    __slots__ = ()


class MapTerm(Term):
    """A term that is written as a map, as `{pile: traps}` is."""

    json_schema: ClassVar[dict[str, Any]]

    @classmethod
    def from_map(cls, written: dict[Any, Any]) -> "MapTerm":
        """Raises `ValueError`."""
        raise NotImplementedError

    def to_map(self) -> dict[str, str]:
        raise NotImplementedError


class Keyword(Word, Model):
    """A word that stands as a key, as `move` does, with any keys that go beside it."""


W = TypeVar("W", bound=Word)
C = TypeVar("C", bound=type)


class Lexicon(Generic[W]):
    """The words of one sort, by their spelling."""

    def __init__(self, noun: str, needs: tuple[str, ...] = ()) -> None:
        self.noun = noun
        self.needs = ("reads", *needs)  # what each word must state
        self.words: dict[str, type[W]] = {}

    def add(self, spelling: str) -> Callable[[C], C]:
        """A decorator that makes a class a word of this lexicon."""

        def enrol(word: Any) -> Any:
            for fact in self.needs:
                if not hasattr(word, fact):
                    raise TypeError(f"The {self.noun} '{spelling}' must state its `{fact}`.")
            word.spelling, self.words[spelling] = spelling, word
            return word

        return enrol

    def term(self, spelling: str) -> W:
        word: Any = self.words[spelling]
        found: W = word(spelling)
        return found

    def by_key(self) -> GetPydanticSchema:
        """For a field: a map that is one of these words, told by its leading key."""

        def choose(value: Any) -> str | None:
            if isinstance(value, Word):
                return f"<{value.spelling}>"
            keys = [value] if isinstance(value, str) else value if isinstance(value, dict) else ()
            return next((f"<{word}>" for word in keys if word in self.words), None)

        def union() -> Any:
            # Editors offer every key only if the words that may stand bare come first.
            words = sorted(self.words.items(), key=lambda item: not hasattr(item[1], "bare"))
            choices: Any = tuple(Annotated[word, Tag(f"<{name}>")] for name, word in words)
            pick = Discriminator(
                choose, custom_error_type=self.noun, custom_error_message=self.noun
            )
            return Annotated[Union[choices], pick]  # noqa: UP007

        return late(union)


def late(make: Callable[[], Any]) -> GetPydanticSchema:
    """For a field: a type that is made on first use, when every word has joined its lexicon."""
    return GetPydanticSchema(lambda _, handler: handler.generate_schema(make()))


def terms(*lexicons: Lexicon[Any]) -> GetPydanticSchema:
    """For a field: one of these lexicons' terms."""

    def choices() -> tuple[dict[str, Any], type[MapTerm] | None]:
        words = {name: word for lexicon in lexicons for name, word in lexicon.words.items()}
        plain = {name: word(name) for name, word in words.items() if not issubclass(word, MapTerm)}
        return plain, next((word for word in words.values() if issubclass(word, MapTerm)), None)

    return _one_of(choices)


def names_or(mapped: type[MapTerm], *names: str) -> GetPydanticSchema:
    """For a field: one of these names, or a term that is written as a map."""
    return _one_of(lambda: ({name: name for name in names}, mapped))


def _one_of(
    choices: Callable[[], tuple[dict[str, Any], type[MapTerm] | None]],
) -> GetPydanticSchema:
    def schema(*_: Any) -> core_schema.CoreSchema:
        known, mapped = choices()

        def read(value: Any, check: Callable[[Any], str]) -> Any:
            if mapped and isinstance(value, dict):
                return mapped.from_map(value)
            return known[check(value)]

        return core_schema.no_info_wrap_validator_function(
            read,
            core_schema.literal_schema(list(known)),
            serialization=core_schema.plain_serializer_function_ser_schema(_written),
        )

    def json_schema(core: Any, handler: Any) -> Any:
        mapped = choices()[1]
        return {"anyOf": [handler(core), deepcopy(mapped.json_schema)]} if mapped else handler(core)

    return GetPydanticSchema(schema, json_schema)


def _written(term: str) -> str | dict[str, str]:
    return term.to_map() if isinstance(term, MapTerm) else str(term)


class Compound(Model):
    """A map in which several words stand side by side. Its fields are those of all of them."""

    lexicons: ClassVar[tuple[Lexicon[Any], ...]] = ()

    @classmethod
    def schema_hint(cls) -> Any:
        """What editors should know of the keys that it needs."""
        return {}

    def __reduce__(self) -> tuple[Any, ...]:
        """Its class is made on first use, so a pickle names the one that it was made from."""
        return _revive, (type(self).__base__, dict(self))

    def words(self, lexicon: Lexicon[W]) -> list[W]:
        """The words of a lexicon that are written here."""
        found: list[Any] = []
        for name, word in lexicon.words.items():
            assert issubclass(word, Keyword)
            if getattr(self, keys_of(word)[name]) is not None:
                values = {field: getattr(self, field) for field in word.model_fields}
                found.append(word.model_construct(**values))
        return found


@cache
def complete(compound: type[Compound]) -> type[Compound]:
    """A compound with the keys of every word that may stand in it."""
    fields: dict[str, Any] = {}
    for lexicon in compound.lexicons:
        for word in lexicon.words.values():
            for name, field in word.model_fields.items():
                optional = copy(field)
                optional.default, optional.metadata = None, []
                fields.setdefault(name, (field.rebuild_annotation() | None, optional))
    model = create_model(
        compound.__name__,
        __base__=compound,
        __module__=compound.__module__,
        __doc__=compound.__doc__,
        **fields,
    )
    model.model_config.update(compound.schema_hint())
    return model


def _revive(compound: type[Compound], values: dict[str, Any]) -> Compound:
    return complete(compound).model_construct(**values)


def words_in(value: object, but_for: type | tuple[type, ...] = ()) -> Iterator[Word]:
    """Every word anywhere inside a value, `but_for` inner words of one sort and all within them."""
    if isinstance(value, Word):
        yield value
    if isinstance(value, Compound):
        for lexicon in value.lexicons:
            yield from value.words(lexicon)
    if isinstance(value, tuple | BaseModel):
        parts = value if isinstance(value, tuple) else vars(value).values()
        for inner in parts:
            if inner and not isinstance(inner, but_for):
                yield from words_in(inner, but_for)


def mentions(value: object, *spellings: str, but_for: type | tuple[type, ...] = ()) -> bool:
    """Whether any of these terms stands inside a value."""
    return any(isinstance(word, Term) and word in spellings for word in words_in(value, but_for))


def reads_of(value: object) -> Reads:
    found = Reads.NOTHING
    for word in words_in(value):
        found |= word.reading()
    return found
