"""Gives up on a match that shows no sign of ending.

Now and then the scores, and the numbers that last the match, are carried forward as they have been going, with a wide
allowance for luck. If the match would then still be going at the limit on rounds, it is given up.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.game import (
        CORE_SIZE,
        FIRST_LOOK,
        LASTING,
        MOST_ROUNDS,
        ROUND_SCORES,
        SCORES,
        SIDES,
        Fault,
        is_over,
        start_match,
    )
    from ..runtime.kinds import Slots
    from ..runtime.slots import PLAYER, ROUND, ROUND_OVER, STAGE


def is_given_up(s: Slots, extremes: list[int]) -> int:
    """Ask after every round. `extremes` keeps the lowest and the highest score of a round."""
    if s[STAGE] != ROUND_OVER or 2 * s[ROUND] < FIRST_LOOK:
        return 0
    if 2 * s[ROUND] == FIRST_LOOK:
        extremes[0] = s[ROUND_SCORES]
        extremes[1] = s[ROUND_SCORES]
    for side in range(SIDES):
        extremes[0] = min(extremes[0], s[ROUND_SCORES + side])
        extremes[1] = max(extremes[1], s[ROUND_SCORES + side])
    looks = s[ROUND] // FIRST_LOOK
    if s[ROUND] < MOST_ROUNDS and (s[ROUND] % FIRST_LOOK or looks & looks - 1):
        return 0
    return 0 if may_end(s, (extremes[1] - extremes[0] + 1) // 2) else 1


def may_end(s: Slots, swing: int) -> int:
    """A round's score strays by up to `swing` from its mean."""
    start: Slots = [0] * CORE_SIZE
    ahead: Slots = [0] * CORE_SIZE
    start[:CORE_SIZE] = s[:CORE_SIZE]
    ahead[:CORE_SIZE] = s[:CORE_SIZE]
    played = s[ROUND]
    start[ROUND] = 0
    start_match(start)
    spread = 1
    while spread * spread < played:
        spread += 1
    root = 1
    for more in range(1, MOST_ROUNDS - played + 1):
        ahead[ROUND] = played + more
        for place in range(len(LASTING)):
            slot = LASTING[place]
            ahead[slot] = within_32_bits(s[slot] + (s[slot] - start[slot]) * more // played)
        if would_be_over(ahead):
            return 1
        if more == root * root:
            # Luck grows as the root of the rounds to come, and the mean so far may itself be off.
            if ends_by_luck(ahead, swing * root + swing * more // spread):
                return 1
            root += 1
    return 0


def ends_by_luck(ahead: Slots, luck: int) -> int:
    for slot in range(SCORES, SCORES + SIDES):
        score = ahead[slot]
        for sign in range(-1, 2, 2):
            ahead[slot] = within_32_bits(score + sign * luck)
            if would_be_over(ahead):
                return 1
        ahead[slot] = score
    return 0


def would_be_over(ahead: Slots) -> int:
    try:
        return is_over(ahead, ahead[PLAYER])
    except Fault:
        return 1


def within_32_bits(number: int) -> int:
    return max(-2147483648, min(number, 2147483647))
