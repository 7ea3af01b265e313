"""The easy bot. It grabs what it can at once, and thinks a little only where nothing tells the moves apart."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.game import CORE_SIZE
    from ..runtime.kinds import Signal, Slots, Word
    from ..runtime.slots import PLAYER
    from .flat import flat
    from .greedy import UNKNOWN_WORTH, standing_after
    from .imagine import imagine


def beginner(s: Slots, m: Slots, playouts: int, word: Word, stop: Signal) -> int:
    imagined: Slots = [0] * CORE_SIZE
    trial: Slots = [0] * CORE_SIZE
    places: Slots = []
    tempting: Slots = []
    indexes: list[int] = []
    word = imagine(s, s[PLAYER], places, word, imagined)
    best = UNKNOWN_WORTH
    for index in range(len(m) >> 1):
        worth = standing_after(imagined, m[2 * index], m[2 * index + 1], trial)
        if worth > best:
            best = worth
            del tempting[:]
            del indexes[:]
        if worth == best:
            tempting.append(m[2 * index])
            tempting.append(m[2 * index + 1])
            indexes.append(index)
    return indexes[flat(s, tempting, playouts, word, stop)]
