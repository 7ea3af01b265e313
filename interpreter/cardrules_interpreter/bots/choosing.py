"""Asks a bot for a move."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.chance import stir
    from ..runtime.game import CORE_SIZE
    from ..runtime.kinds import Signal, Slots
    from ..runtime.slots import PLAYER
    from .greedy import greedy
    from .imagine import imagine
    from .numbers import GREEDY, RANDOM
    from .search import search


def choose(kind: int, s: Slots, m: Slots, seed: int, stop: Signal) -> int:
    """Return the index of one of the legal moves in a watched match. The bot uses only what its seat knows."""
    if kind == RANDOM or len(m) == 2:
        return seed * (len(m) >> 1) >> 32
    word = stir(seed & 0xFFFFFFFF, 0)
    if kind > GREEDY:
        return search(s, m, kind - GREEDY, word, stop)
    imagined: Slots = [0] * CORE_SIZE
    trial: Slots = [0] * CORE_SIZE
    places: Slots = []
    return greedy(imagined, m, imagine(s, s[PLAYER], places, word, imagined), trial)
