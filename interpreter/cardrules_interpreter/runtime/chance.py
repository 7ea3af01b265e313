"""The project's own random numbers. The manual specifies them, and they never change."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .kinds import Slots, Word

WORD = 0xFFFFFFFFFFFFFFFF
MULTIPLIER = 6364136223846793005
INCREMENT = 1442695040888963407

# What a seed is stirred with, to give each use a stream of its own.
FOR_SHUFFLES = 0
FOR_BOTS = 1
FOR_DEALER = 2
FOR_MATCHES = 3


def stir(key: Word, number: int) -> Word:
    """Return output `number`, from 0, of SplitMix64 seeded with `key`."""
    word: Word = key + (number + 1) * 0x9E3779B97F4A7C15 & WORD
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 & WORD
    word = (word ^ word >> 27) * 0x94D049BB133111EB & WORD
    return word ^ word >> 31


def advance(word: Word) -> Word:
    return word * MULTIPLIER + INCREMENT & WORD


def below(word: Word, bound: int) -> int:
    return (word >> 32) * bound >> 32


def shuffle(items: Slots, start: int, count: int, word: Word) -> Word:
    """Shuffle `count` items in place, and return the generator's last word."""
    for here in range(start + count - 1, start, -1):
        word = word * MULTIPLIER + INCREMENT & WORD
        there = start + ((word >> 32) * count >> 32)
        count -= 1
        items[here], items[there] = items[there], items[here]
    return word
