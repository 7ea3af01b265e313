"""Finds the best play to the end of a round in imagined deals, as if everyone then saw every card.

Where a seat can work out all the cards there is only one deal, and the answer is exact.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.game import CORE_SIZE, HAS_TEAMS, KNOWN, MASKS, ORDERS, PILES, SIDES, Fault, list_moves, play
    from ..runtime.kinds import Cards, Signal, Slots, Word
    from ..runtime.slots import FIRST_DECISION, PLAYER, STAGE, TOO_MUCH_WORK
    from .hunches import next_deal
    from .mind import BITS_LEFT, IS_SOLVED, MATCH_WORTH, SIDE
    from .outcomes import ABOVE_ALL, team_of, worth_to
    from .running import rank_moves

MOST_PLIES = 48
MOST_STACKED = 2000
BEYOND = 1125899906842624
# So many positions may be looked at for each playout, and there must be enough for so many deals.
POSITIONS = 60
FEWEST_DEALS = 16
# The slots of a task: the team, the positions that may yet be looked at, the top of the stack of moves, and for each
# ply the move that last settled it.
TEAM = 0
SPARE = 1
STACK_TOP = 2
KILLERS = 3


def is_sure_of_deal(s: Slots) -> int:
    hiding = 0
    for pile in range(PILES):
        unseen: Cards = s[MASKS + pile] & ~s[KNOWN + s[PLAYER]]
        hiding += unseen.bit_count() if ORDERS[pile] or not unseen else 1
    return hiding <= 1


def is_within_reach(s: Slots, playouts: int, mind: list[int]) -> int:
    """With the cuts that two teams allow, about two thirds of the bits are left."""
    each = playouts * POSITIONS // (1 if is_sure_of_deal(s) else FEWEST_DEALS)
    return (SIDES == 2 or HAS_TEAMS) and 2 * mind[BITS_LEFT] <= 3 * each.bit_length()


def solve(
    s: Slots,
    low: int,
    high: int,
    ply: int,
    task: list[int],
    mind: list[int],
    cores: Slots,
    stack: Slots,
    m: Slots,
    stop: Signal,
) -> int:
    """Return the worth to the team, or the nearer of `low` and `high` if it lies beyond them."""
    if s[STAGE] < FIRST_DECISION:
        return worth_to(s, mind[SIDE], task[TEAM], mind)
    del m[:]
    task[SPARE] -= list_moves(s, m)
    first = task[STACK_TOP]
    end = first + len(m)
    if task[SPARE] < 0 or ply == MOST_PLIES or end > MOST_STACKED or stop[0]:
        raise Fault(TOO_MUCH_WORK)
    if len(m) == 2:
        play(s, m[0], m[1])
        return solve(s, low, high, ply + 1, task, mind, cores, stack, m, stop)
    is_ours = task[TEAM] >> s[PLAYER] % SIDES & 1
    task[STACK_TOP] = end
    for at in range(0, len(m), 2):
        to = first if m[at] == task[KILLERS + ply] else first + at
        stack[first + at], stack[first + at + 1] = stack[to], stack[to + 1]
        stack[to], stack[to + 1] = m[at], m[at + 1]
    for slot in range(CORE_SIZE):
        cores[ply * CORE_SIZE + slot] = s[slot]
    for at in range(first, end, 2):
        for slot in range(CORE_SIZE if at > first else 0):
            s[slot] = cores[ply * CORE_SIZE + slot]
        play(s, stack[at], stack[at + 1])
        worth = solve(s, low, high, ply + 1, task, mind, cores, stack, m, stop)
        if is_ours:
            low = max(low, worth)
        else:
            high = min(high, worth)
        if low >= high:
            task[KILLERS + ply] = stack[at]
            break
    task[STACK_TOP] = first
    return low if is_ours else high


def solve_deal(
    imagined: Slots, m: Slots, running: Slots, task: list[int], mind: list[int], found: list[int], stop: Signal
) -> int:
    """Fill `found` with the worth of each move in the running. Return whether there were positions enough."""
    trial: Slots = [0] * CORE_SIZE
    cores: Slots = [0] * (MOST_PLIES * CORE_SIZE)
    stack: Slots = [0] * MOST_STACKED
    replies: Slots = []
    task[TEAM] = team_of(imagined, mind[SIDE])
    # Setting all this up is work too.
    task[SPARE] -= POSITIONS * len(running)
    del found[:]
    try:
        for place in range(len(running)):
            trial[:CORE_SIZE] = imagined[:CORE_SIZE]
            play(trial, m[2 * running[place]], m[2 * running[place] + 1])
            task[STACK_TOP] = 0
            found.append(solve(trial, -BEYOND, BEYOND, 0, task, mind, cores, stack, replies, stop))
    except Fault:
        return 0
    return 1


def keep_the_best(
    s: Slots,
    m: Slots,
    places: Slots,
    odds: list[int],
    mind: list[int],
    playouts: int,
    word: Word,
    running: Slots,
    stop: Signal,
) -> int:
    """Put the running in order, and return how many moves are level at its head. That is all, unless it was solved."""
    imagined: Slots = [0] * CORE_SIZE
    task = [0] * (KILLERS + MOST_PLIES)
    found: list[int] = []
    worths: list[int] = []
    counted: list[int] = []
    for _ in range(len(m) >> 1):
        worths.append(0)
        counted.append(0)
    task[SPARE] = playouts * POSITIONS
    is_sure = is_sure_of_deal(s)
    usual_worth = mind[MATCH_WORTH]
    # With no doubt left, no margin is worth the match.
    mind[MATCH_WORTH] = ABOVE_ALL if is_sure else usual_worth
    deals = 0
    while task[SPARE] > 0 and not (deals and is_sure) and not stop[0]:
        word = next_deal(s, places, odds, mind, word, imagined)
        if solve_deal(imagined, m, running, task, mind, found, stop):
            deals += 1
            for place in range(len(running)):
                worths[running[place]] += found[place]
                counted[running[place]] += 1
    mind[MATCH_WORTH] = usual_worth
    mind[IS_SOLVED] = deals >= (1 if is_sure else FEWEST_DEALS // 2)
    if not mind[IS_SOLVED]:
        return len(running)
    rank_moves(running, len(running), worths, counted)
    level = 1
    while level < len(running) and worths[running[level]] == worths[running[0]]:
        level += 1
    return level
