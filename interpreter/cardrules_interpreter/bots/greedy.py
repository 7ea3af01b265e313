"""The greedy bot, which looks one move ahead."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.chance import advance, below
    from ..runtime.game import CORE_SIZE, SIDES, Fault, play, standing
    from ..runtime.kinds import Cards, Slots, Word
    from ..runtime.slots import PLAYER

# Below every worth that the rules can give.
UNKNOWN_WORTH = -4611686018427387904


def standing_after(s: Slots, head: int, taken: Cards, trial: Slots) -> int:
    trial[:CORE_SIZE] = s[:CORE_SIZE]
    try:
        play(trial, head, taken)
        return standing(trial, s[PLAYER] % SIDES)
    except Fault:
        # The deal is only imagined, so this says nothing of the real match.
        return UNKNOWN_WORTH


def greedy(s: Slots, m: Slots, word: Word, trial: Slots) -> int:
    """Choose the move that most improves `standing` in an imagined match, and among equals any."""
    chosen = 0
    best = 0
    equals = 0
    for index in range(len(m) >> 1):
        worth = standing_after(s, m[2 * index], m[2 * index + 1], trial)
        if worth > best or not equals:
            best = worth
            equals = 0
        if worth == best:
            equals += 1
            word = advance(word)
            if below(word, equals) == 0:
                chosen = index
    return chosen
