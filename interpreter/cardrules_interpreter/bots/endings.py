"""Gives up on a match that shows no sign of ending.

Now and then the scores, and the numbers that last the match, are carried forward as they have been going, with a wide
allowance for luck. If the match would then still be going at the limit on rounds, it is given up. Scores that hover, or
that seldom move, are no guide, so such a match gets much longer; its scores are then carried forward as they stand.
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


# A match's record: the lowest and the highest score of a round; its reach, the furthest that any score has been from
# its start; the reach at the last three looks; and each side's start.
LOWEST = 0
HIGHEST = 1
REACH = 2
LOOKS = 3
STARTS = 6
# A match that is going nowhere gets so many times as long.
LONGER = 16


def begin_record(s: Slots, record: list[int]) -> int:
    start: Slots = [0] * CORE_SIZE
    start[:CORE_SIZE] = s[:CORE_SIZE]
    start[ROUND] = 0
    start_match(start)
    record[LOWEST] = s[ROUND_SCORES]
    record[HIGHEST] = s[ROUND_SCORES]
    record[REACH] = 0
    for side in range(SIDES):
        record[STARTS + side] = start[SCORES + side]
    return 0


def note_round(s: Slots, record: list[int]) -> int:
    """Return the reach."""
    for side in range(SIDES):
        record[LOWEST] = min(record[LOWEST], s[ROUND_SCORES + side])
        record[HIGHEST] = max(record[HIGHEST], s[ROUND_SCORES + side])
        record[REACH] = max(record[REACH], abs(s[SCORES + side] - record[STARTS + side]))
    return record[REACH]


def is_given_up(s: Slots, record: list[int]) -> int:
    """Ask after every round."""
    if s[STAGE] != ROUND_OVER or 2 * s[ROUND] < FIRST_LOOK:
        return 0
    if 2 * s[ROUND] == FIRST_LOOK:
        begin_record(s, record)
        record[LOOKS] = note_round(s, record)
    reach = note_round(s, record)
    looks = s[ROUND] // FIRST_LOOK
    if s[ROUND] < MOST_ROUNDS and (s[ROUND] % FIRST_LOOK or looks & looks - 1):
        return 0
    is_drifting = 2 * reach > 3 * record[LOOKS]
    is_stuck = looks >= LONGER and 4 * reach <= 5 * record[LOOKS + 2]
    record[LOOKS + 2] = record[LOOKS + 1]
    record[LOOKS + 1] = record[LOOKS]
    record[LOOKS] = reach
    if is_stuck:
        return 1 - may_end(s, 0, 0)
    if is_drifting or looks >= LONGER:
        return 1 - may_end(s, (record[HIGHEST] - record[LOWEST] + 1) // 2, 1)
    return 0


def may_end(s: Slots, swing: int, scores_move: int) -> int:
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
        # The scores come last.
        for place in range(len(LASTING) - (0 if scores_move else SIDES)):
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
