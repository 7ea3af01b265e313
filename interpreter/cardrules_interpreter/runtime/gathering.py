"""Lists catches by values that are worked out in play: sets, runs and sums.

The list of moves ends with the cards, from `start`, each with its value in place of a head. The catches replace them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .catches import close_up, spend
    from .game import MOST_MOVES, Fault
    from .kinds import Cards, Slots
    from .slots import TOO_MANY_MOVES


def add_catch(m: Slots, head: int, catch: Cards) -> int:
    if len(m) >= 2 * MOST_MOVES:
        raise Fault(TOO_MANY_MOVES)
    m.append(head)
    m.append(catch)
    return 0


def gather_sets(s: Slots, m: Slots, start: int, head: int, least: int, most: int) -> int:
    end = len(m)
    # Most cards start no set. A bit for each value finds them at once; values that share a bit only slow the search.
    once = 0
    twice = 0
    thrice = 0
    for at in range(start, end, 2):
        bit = 1 << (m[at] & 31)
        thrice |= twice & bit
        twice |= once & bit
        once |= bit
    enough = thrice if least > 2 else twice if least > 1 else once
    for at in range(start, end if most > 0 and enough else start, 2):
        if enough >> (m[at] & 31) & 1:
            grow_set(s, m, at, end, head, m[at + 1], least - 1, most - 1)
    return close_up(m, start, end)


def grow_set(s: Slots, m: Slots, last: int, end: int, head: int, chosen: Cards, needed: int, room: int) -> int:
    if needed <= 0:
        add_catch(m, head, chosen)
    if room:
        spend(s, end - last >> 1)
        for at in range(last + 2, end - 2 * max(needed - 1, 0), 2):
            if m[at] == m[last]:
                grow_set(s, m, at, end, head, chosen | m[at + 1], needed - 1, room - 1)
    return 0


def gather_runs(s: Slots, m: Slots, start: int, head: int, least: int, most: int) -> int:
    end = len(m)
    # Likewise for runs. Each value has two bits, so that a run may pass from 15 to 16.
    held = 0
    for at in range(start, end, 2):
        held |= 0x10001 << (m[at] & 15)
    enough = held & held >> 1 & held >> 2 if least > 2 else held
    for at in range(start, end if most > 0 and enough else start, 2):
        if enough >> (m[at] & 15) & 1:
            grow_run(s, m, start, end, head, m[at + 1], m[at] + 1, least - 1, most - 1)
    return close_up(m, start, end)


def grow_run(
    s: Slots, m: Slots, start: int, end: int, head: int, chosen: Cards, wanted: int, needed: int, room: int
) -> int:
    if needed <= 0:
        add_catch(m, head, chosen)
    if room:
        spend(s, end - start >> 1)
        for at in range(start, end, 2):
            if m[at] == wanted:
                grow_run(s, m, start, end, head, chosen | m[at + 1], wanted + 1, needed - 1, room - 1)
    return 0


def gather_sums(s: Slots, m: Slots, start: int, head: int, total: int, unused: int) -> int:
    end = len(m)
    grow_sum(s, m, start, end, head, 0, total)
    return close_up(m, start, end)


def grow_sum(s: Slots, m: Slots, start: int, end: int, head: int, chosen: Cards, wanted: int) -> int:
    spend(s, end - start >> 1)
    for at in range(start, end, 2):
        if m[at] > 0 and m[at] == wanted:
            add_catch(m, head, chosen | m[at + 1])
        elif m[at] > 0 and m[at] < wanted:
            grow_sum(s, m, at + 2, end, head, chosen | m[at + 1], wanted - m[at])
    return 0
