"""Small pieces of English."""

import re
from collections.abc import Iterable

_NUMBERS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905


def listed(items: Iterable[str], word: str = "and") -> str:
    *first, last = dict.fromkeys(items)
    return f"{', '.join(first)} {word} {last}" if first else last


def an(noun: str) -> str:
    if noun.startswith("other "):
        return f"an{noun}"
    return f"{'an' if noun[0] in 'AEIOUaeiou' else 'a'} {noun}"


def plural(noun: str) -> str:
    if noun.endswith(("Z", "s", ".")):
        return noun
    if re.search("[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    return noun + ("es" if noun.endswith(("x", "ch", "sh")) else "s")


def spelled(number: int) -> str:
    """A number of things. Strengths and points stay in figures."""
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun if abs(number) == 1 else plural(noun)}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
