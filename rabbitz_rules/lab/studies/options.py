"""The options that every study takes."""

import inspect
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import wraps
from typing import ParamSpec, TypedDict, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Options(TypedDict, total=False):
    """`simulate` says what they mean."""

    mode: str | None
    players: int | None
    games: int | None
    minutes: float | None
    bot: str | Sequence[str]
    seed: int
    jobs: int | None
    executor: Executor | None
    progress: Callable[[int], object] | None
    keep: int


USUAL: Options = {"bot": "greedy", "seed": 0, "keep": 20}  # the others are None


def takes_options(study: Callable[P, T]) -> Callable[P, T]:
    """Spell out a study's `**options` for `help`, refuse any other, and fill in the usual ones."""
    signature = inspect.signature(study)
    *own, _ = signature.parameters.values()
    shared = [
        inspect.Parameter(
            name, inspect.Parameter.KEYWORD_ONLY, default=USUAL.get(name), annotation=kind
        )
        for name, kind in Options.__annotations__.items()
    ]
    signature = signature.replace(parameters=[*own, *shared])

    @wraps(study)
    def with_options(*args: P.args, **options: P.kwargs) -> T:
        given = signature.bind(*args, **options)
        given.apply_defaults()
        return study(*given.args, **given.kwargs)

    with_options.__signature__ = signature  # type: ignore[attr-defined]
    return with_options
