"""Asks a bot for a move."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.chance import stir
    from ..runtime.game import CORE_SIZE, WITH_SEARCH
    from ..runtime.kinds import Signal, Slots
    from ..runtime.slots import PLAYER
    from .appraisal import appraise
    from .beginner import beginner
    from .flat import flat
    from .greedy import greedy
    from .imagine import imagine
    from .numbers import BEGINNER, FLAT, PLAYOUT, RANDOM, SEARCH
    from .search import search


def choose(kind: int, s: Slots, m: Slots, history: Slots, seed: int, stop: Signal) -> int:
    """Return the index of one of the legal moves in a watched match. The bot uses only what its seat knows."""
    if kind == RANDOM or len(m) == 2:
        return seed * (len(m) >> 1) >> 32
    word = stir(seed & 0xFFFFFFFF, 0)
    if WITH_SEARCH:  # noqa: SIM102 (so that it is compiled only where it plays)
        if kind % PLAYOUT == SEARCH:
            return search(s, m, history, kind // PLAYOUT, word, stop)
    if kind % PLAYOUT == FLAT:
        return flat(s, m, kind // PLAYOUT, word, stop)
    if kind % PLAYOUT == BEGINNER:
        return beginner(s, m, kind // PLAYOUT, word, stop)
    imagined: Slots = [0] * CORE_SIZE
    trial: Slots = [0] * CORE_SIZE
    places: Slots = []
    return greedy(imagined, m, imagine(s, s[PLAYER], places, word, imagined), trial)


def consult(
    kind: int, s: Slots, m: Slots, history: Slots, seed: int, also: int, report: list[int], stop: Signal
) -> int:
    """The same, but a search that is given room for a report also appraises the moves."""
    if len(report):
        return appraise(s, m, history, kind // PLAYOUT, stir(seed & 0xFFFFFFFF, 0), also, report, stop)
    return choose(kind, s, m, history, seed, stop)
