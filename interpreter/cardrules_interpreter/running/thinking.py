"""Asks a bundled bot for one move."""

import time
from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from ..bots.numbers import BEGINNER, FLAT, GREEDY, PLAYOUT, RANDOM, SEARCH
from ..playing.moves import Move
from ..playing.sight import Sight
from .calling import Purpose, caller_of
from .stopping import Stop

# The Python engine answers at this level within a second in every bundled game, so less is not worth a compile.
PYTHON_PLAYOUTS = 200
MOST_PLAYOUTS = 10_000_000
CONSULTING = Purpose("plain", "consult")
_KINDS = {"random": RANDOM, "greedy": GREEDY, "beginner": BEGINNER, "flat": FLAT, "search": SEARCH}


class Level(NamedTuple):
    """A search has `playouts`, or starts with those and goes on for some `seconds`."""

    how: Literal["random", "greedy", "beginner", "flat", "search"]
    playouts: int = 0
    seconds: float = 0

    @property
    def wants_native(self) -> bool:
        return self.playouts > PYTHON_PLAYOUTS or self.seconds > 0


def kind_of_bot(level: Level) -> int:
    return _KINDS[level.how] + PLAYOUT * level.playouts


def think(
    sight: Sight, level: Level, seed: int, stop: Stop | None = None, on_compile: Callable[[], object] | None = None
) -> Move:
    """Choose a move for the seat whose turn and sight it is. Both engines choose alike. Raises Stopped."""
    moves, stop = sight.moves(), stop or Stop()
    if len(moves) == 1:
        return moves[0]
    caller = caller_of(sight.codec.program, CONSULTING, level.wants_native, on_compile)
    given = (sight.core, sight.legal, [*sight.history], seed & 0xFFFFFFFF, -1, list[int]())
    start = time.monotonic()
    while True:
        began = time.monotonic()
        index = caller.run(partial(caller.call, kind_of_bot(level), *given, stop=stop), stop)
        # On a time budget, search again with more playouts for as long as a much larger search would fit.
        growth = min(16, 0.9 * (start + level.seconds - time.monotonic()) / (time.monotonic() - began + 1e-6))
        if growth < 1.5 or level.playouts > MOST_PLAYOUTS:
            return moves[index]
        level = level._replace(playouts=int(level.playouts * growth))
