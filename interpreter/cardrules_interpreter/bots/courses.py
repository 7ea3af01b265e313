"""The course of one match: who led after each round, and what each line of the score sheet has brought each side."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.game import LINES, SCORES, SIDES, Fault
    from ..runtime.kinds import Slots
    from ..runtime.slots import ROUND
    from .numbers import COMEBACKS, HALFWAY_LEADS, ITEM_SUMS, ITEMS, LEAD_CHANGES, MOST_LENGTH
    from .outcomes import winning_side

# The leader so far and the changes of lead. Then the leader after each round up to MOST_LENGTH,
# and each line's points for each side.
LEADER = 0
CHANGES = 1
LEADERS = 2
LINE_POINTS = 258


def begin_course(course: list[int]) -> int:
    course[LEADER], course[CHANGES] = -1, 0
    for at in range(LINE_POINTS, LINE_POINTS + LINES * SIDES):
        course[at] = 0
    return 0


def leading_side(s: Slots) -> int:
    """The ranks need not make sense until the match is over."""
    try:
        return winning_side(s)
    except Fault:
        return -1


def note_leader(s: Slots, course: list[int]) -> int:
    leader = leading_side(s)
    course[LEADERS + min(s[ROUND], MOST_LENGTH)] = leader
    if leader >= 0:
        course[CHANGES] += course[LEADER] >= 0 and leader != course[LEADER]
        course[LEADER] = leader
    return 0


def count_course(s: Slots, winner: int, course: list[int], tally: list[int]) -> int:
    """A line has decided a match if its winner would not have stood first without it."""
    tally[LEAD_CHANGES] += course[CHANGES]
    halfway = course[LEADERS + s[ROUND] // 2] if s[ROUND] > 1 and s[ROUND] < 2 * MOST_LENGTH else -1
    if halfway >= 0:
        tally[HALFWAY_LEADS] += 1
        tally[COMEBACKS] += winner >= 0 and winner != halfway
    for line in range(LINES if winner >= 0 else 0):
        for side in range(SIDES):
            s[SCORES + side] -= course[LINE_POINTS + line * SIDES + side]
        tally[ITEMS + ITEM_SUMS * line + 3] += leading_side(s) != winner
        for side in range(SIDES):
            s[SCORES + side] += course[LINE_POINTS + line * SIDES + side]
    return 0
