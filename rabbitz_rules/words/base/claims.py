"""What conditions and filters say, and how several of them are joined to have one reading."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Claim:
    """Something that is said of one card or player, who need not be named twice in a row."""

    subject: str
    predicate: str

    def __str__(self) -> str:
        return f"{self.subject} {self.predicate}"


@dataclass(frozen=True)
class _Both:
    parts: tuple["Terms", ...]

    def __str__(self) -> str:
        """Alternatives come last, where they cannot seem to take in what follows them."""
        text, before = "", None
        for part in sorted(self.parts, key=lambda part: isinstance(part, _Either)):
            text += ", and " if isinstance(before, _Either) else " and " * bool(text)
            shares = isinstance(before, Claim) and is_about(part, before.subject)
            text += part.predicate if shares and isinstance(part, Claim) else str(part)
            before = part
        return text


@dataclass(frozen=True)
class _Either:
    parts: tuple["Terms", ...]

    def __str__(self) -> str:
        parts = (f"both {part}" if isinstance(part, _Both) else str(part) for part in self.parts)
        return f"either {', or '.join(parts)}"


Terms = str | Claim | _Both | _Either  # `str` gives the words of each


def both(parts: Iterable[Terms]) -> Terms:
    return _joined(_Both, parts)


def either(parts: Iterable[Terms]) -> Terms:
    return _joined(_Either, parts)


def _joined(sort: type[_Both | _Either], parts: Iterable[Terms]) -> Terms:
    flat = [one for part in parts for one in (part.parts if isinstance(part, sort) else (part,))]
    flat = list(dict.fromkeys(filter(None, flat)))
    return sort(tuple(flat)) if len(flat) > 1 else flat[0] if flat else ""


def is_about(terms: Terms, subject: str) -> bool:
    """Whether they speak of this subject, and of no other."""
    if isinstance(terms, _Both | _Either):
        return all(is_about(part, subject) for part in terms.parts)
    return isinstance(terms, Claim) and terms.subject == subject
