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
    vowel = re.match("(?!uni[^mn]|us[eu]|eu|one\\b)[aeiou]|hour|honest", noun.lower())
    return f"{'an' if vowel else 'a'} {noun}"


def plural(noun: str) -> str:
    head, of, rest = noun.partition(" of ")
    if head.endswith(("ss", "us", "x", "ch", "sh")):
        head += "es"
    elif re.search("[^aeiou]y$", head):
        head = f"{head[:-1]}ies"
    elif not head.endswith(("Z", "s", ".", "!", "?")):
        head += "s"
    return head + of + rest


def spelled(number: int) -> str:
    """A number of things. Strengths and points stay in figures."""
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun if abs(number) == 1 else plural(noun)}"


def some(number: int, noun: str) -> str:
    """As in `a card` and `two cards`."""
    return an(noun) if number == 1 else f"{spelled(number)} {plural(noun)}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{spelled(number)} times")


def span(low: int | None, high: int | None, less: str = "or less", more: str = "or more") -> str:
    """A range in figures, as in `2 to 4` and `3 or more`."""
    if low is None or high is None:
        return f"{high} {less}" if low is None else f"{low} {more}"
    return str(low) if low == high else f"{low} to {high}"


def owned(owner: str, noun: str) -> str:
    pronouns = {"you": "your", "they": "their", "it": "its"}
    if owner in pronouns:
        return f"{pronouns[owner]} {noun}"
    return f"the {noun} of {owner}" if len(owner.split()) > 2 else f"{owner}'s {noun}"


def as_object(who: str) -> str:
    return "them" if who == "they" else who


def agreeing(verb: str, several: bool) -> str:
    """A verb in the present tense, for a subject that is one thing or several."""
    if verb == "be":
        return "are" if several else "is"
    return (
        verb if several else {"have": "has", "do": "does", "wish": "wishes"}.get(verb, f"{verb}s")
    )


def verb_for(who: str, verb: str) -> str:
    return agreeing(verb, who in ("you", "they"))


def acts(who: str, verb: str) -> str:
    """One player or card with its verb, as in `you win` and `a rival wins`."""
    return f"{who} {verb_for(who, verb)}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
