"""SplitMix64: a generator that is one integer, and the same in every Python."""

from functools import lru_cache
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")
MASK = (1 << 64) - 1


def roll(seed: int) -> tuple[int, int]:
    """The generator's next state, and 64 random bits."""
    seed = (seed + 0x9E3779B97F4A7C15) & MASK
    bits = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 & MASK
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & MASK
    return seed, bits ^ bits >> 31


def below(seed: int, limit: int) -> tuple[int, int]:
    """The next state, and a number from 0 up to but not including `limit`."""
    seed, bits = roll(seed)
    return seed, bits % limit


def shuffle(seed: int, items: list[T]) -> int:
    """Shuffle in place and return the next state."""
    for sizes in _batches(len(items)):
        seed, bits = roll(seed)
        for size, last in sizes:
            bits, other = divmod(bits, size)
            items[last], items[other] = items[other], items[last]
    return seed


@lru_cache(maxsize=256)
def _batches(count: int) -> list[list[tuple[int, int]]]:
    """The swaps of a shuffle, in groups that one roll serves with 20 bits to spare."""
    batches: list[list[tuple[int, int]]] = []
    spent = 0
    for size in range(count, 1, -1):
        if not 0 < spent < 1 << 30:
            batches.append([])
            spent = 1
        spent *= size
        batches[-1].append((size, size - 1))
    return batches


def mix(*parts: int | str) -> int:
    """One seed from several. It cannot be worked backwards, so a bot may be given it."""
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=8).digest())
