"""SplitMix64: a generator that is one integer, and the same in every Python."""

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
    bits = spent = 0
    for size in range(len(items), 1, -1):
        if not 0 < spent < 1 << 30:  # one roll serves several swaps, with 20 bits to spare
            (seed, bits), spent = roll(seed), 1
        bits, other = divmod(bits, size)
        spent *= size
        items[size - 1], items[other] = items[other], items[size - 1]
    return seed


def mix(*numbers: int) -> int:
    """One seed from several numbers. It cannot be worked backwards, so a bot may be given it."""
    return int.from_bytes(blake2b(repr(numbers).encode(), digest_size=8).digest())
