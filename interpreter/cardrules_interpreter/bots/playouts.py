"""Plays a round out, for the most part greedily."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.chance import advance, below
    from ..runtime.game import MOST_ROUND_MOVES, RISKY, Fault, list_moves, play
    from ..runtime.kinds import Signal, Slots, Word
    from ..runtime.slots import ENDLESS_ROUND, FIRST_DECISION, LABEL_BITS, LABEL_SHIFT, STAGE
    from .greedy import greedy

# How many moves in eight of a playout are greedy. The rest are random, which keeps playouts varied and quicker.
GREEDY_EIGHTHS = 6


def is_risky(head: int) -> int:
    return RISKY[head >> LABEL_SHIFT & LABEL_BITS]


def likely_move(s: Slots, m: Slots, word: Word, trial: Slots) -> int:
    count = len(m) >> 1
    index = below(word, count)
    if count > 1 and (word >> 20 & 7 < GREEDY_EIGHTHS or is_risky(m[2 * index])):
        return greedy(s, m, word, trial)
    return index


def play_out(s: Slots, m: Slots, word: Word, trial: Slots, stop: Signal) -> int:
    for _ in range(MOST_ROUND_MOVES):
        if s[STAGE] < FIRST_DECISION or stop[0]:
            return 0
        del m[:]
        list_moves(s, m)
        word = advance(word)
        at = 2 * likely_move(s, m, word, trial)
        play(s, m[at], m[at + 1])
    raise Fault(ENDLESS_ROUND)
