"""Each bot's own random numbers, which depend on the match's seed, its seat and the number of the move alone."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.chance import FOR_BOTS, FOR_MATCHES, stir
    from ..runtime.kinds import Word


def bot_key(seed: Word, seat: int) -> Word:
    return stir(stir(seed, FOR_BOTS), seat)


def move_seed(key: Word, move_number: int) -> int:
    """Half a word, so that a bot cannot work back to the match's seed."""
    return stir(key, move_number) >> 32


def match_seed(seed: Word, number: int) -> Word:
    return stir(stir(seed, FOR_MATCHES), number) >> 1
