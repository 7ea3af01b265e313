"""Lists catches. Each function works on the end of a list of moves, where a move is its head and then its catch."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .game import AFTER, BITS, MOST_MOVES, MOST_WORK, NATIVE, Fault
    from .kinds import Cards, Slots, Table, Word
    from .slots import EFFORT, TOO_MANY_MOVES, TOO_MUCH_WORK


def spend_on(s: Slots, work: int, site: int) -> int:
    s[EFFORT] += work
    if s[EFFORT] > MOST_WORK:
        raise Fault(site)
    return 0


def spend(s: Slots, work: int) -> int:
    return spend_on(s, work, TOO_MUCH_WORK)


def sums_of(cards: Cards, values: Table, wanted: Word) -> Word:
    """Return a bit for each total that some of the cards add up to, of those `wanted`, which start from 0."""
    sums: Word = 1
    # Most piles are small, and a fixed number of turns takes no branch that a processor could guess wrongly.
    for _ in range(6 if NATIVE else 0):
        sums |= sums << values[(cards & -cards).bit_length()] & wanted
        cards &= cards - 1
    while cards:
        low = cards & -cards
        cards ^= low
        sums |= sums << values[low.bit_length()] & wanted
    return sums


def add_groups(m: Slots, head: int, pool: Cards, wanted: int, chosen: Cards, values: Table, firsts: Table) -> int:
    """Add each group of the pool that comes to `wanted`. For each total, `firsts` has the cards that can start it."""
    left = pool & firsts[wanted]
    while left:
        low = left
        left &= left - 1
        low ^= left
        card = low.bit_length()
        rest = wanted - values[card]
        if not rest:
            m.append(head)
            m.append(chosen | low)
        elif firsts[rest] & pool & AFTER[card]:
            add_groups(m, head, pool & AFTER[card], rest, chosen | low, values, firsts)
    return 0


def add_groups_of_many(s: Slots, m: Slots, head: int, pool: Cards, wanted: int, values: Table) -> int:
    """The same, with no dead ends, so that the work is in step with the answers."""
    # For each total, the last card with which a group that makes it can start.
    starts: list[int] = []
    for _ in range(wanted + 1):
        starts.append(0)
    left = pool
    while left:
        card = left.bit_length()
        left ^= BITS[card]
        for total in range(wanted, values[card] - 1, -1):
            if not starts[total] and (total == values[card] or starts[total - values[card]]):
                starts[total] = card
    listed = len(m)
    add_reachable(m, head, pool, wanted, 0, values, starts)
    return spend(s, pool.bit_count() * (wanted + len(m) - listed))


def add_reachable(
    m: Slots, head: int, pool: Cards, wanted: int, chosen: Cards, values: Table, starts: list[int]
) -> int:
    while pool:
        low = pool & -pool
        pool ^= low
        rest = wanted - values[low.bit_length()]
        if not rest:
            if len(m) >= 2 * MOST_MOVES:
                raise Fault(TOO_MANY_MOVES)
            m.append(head)
            m.append(chosen | low)
        elif rest > 0 and starts[rest] > low.bit_length():
            add_reachable(m, head, pool, rest, chosen | low, values, starts)
    return 0


def keep_fewest(m: Slots, start: int, sign: int) -> int:
    """With a `sign` of -1, keep the largest."""
    fewest = 0
    kept = start
    for at in range(start + 1, len(m), 2):
        size = sign * m[at].bit_count()
        if size < fewest or not fewest:
            fewest = size
            kept = start
        if size == fewest:
            m[kept + 1] = m[at]
            kept += 2
    del m[kept:]
    return 0


def is_new(seen: Slots, cards: Cards) -> int:
    """Add cards to a sorted list, unless they are in it."""
    low = 0
    high = len(seen)
    while low < high:
        middle = low + high >> 1
        if seen[middle] == cards:
            return 0
        if seen[middle] < cards:
            low = middle + 1
        else:
            high = middle
    if len(seen) > MOST_MOVES:
        raise Fault(TOO_MANY_MOVES)
    seen.insert(low, cards)
    return 1


def keep_distinct(m: Slots, start: int) -> int:
    if len(m) - start <= 2:
        return 0
    seen: Slots = []
    kept = start
    for at in range(start + 1, len(m), 2):
        if is_new(seen, m[at]):
            m[kept + 1] = m[at]
            kept += 2
    del m[kept:]
    return 0


def close_up(m: Slots, start: int, end: int) -> int:
    """Drop a part of the list."""
    for at in range(end, len(m)):
        m[at - end + start] = m[at]
    del m[len(m) - end + start :]
    return 0


def add_tops(s: Slots, m: Slots, head: int, cards: Cards, order: int) -> int:
    top: Cards = 0
    for place in range(order + cards.bit_count() - 1, order - 1, -1):
        top |= s[place]
        m.append(head)
        m.append(top)
    return 0


def combine(s: Slots, m: Slots, start: int, full: int) -> int:
    """Replace catches with every way of taking some together; if `full`, that leaves no further one whole."""
    end = len(m)
    if end - start <= 2:
        return 0
    seen: Slots = []
    unions: Slots = [0]
    for at in range(start + 1, end, 2):
        spend(s, 3 * len(unions) if full else len(unions) >> 2)
        for index in range(len(unions)):
            if not unions[index] & m[at] and is_new(seen, unions[index] | m[at]):
                unions.append(unions[index] | m[at])
    kept = 0
    for index in range(1, len(unions)):
        at = start + 1 if full else end
        while at < end and unions[index] & m[at]:
            at += 2
        if at >= end:
            unions[kept] = unions[index]
            kept += 1
    head = m[start]
    del m[start:]
    for index in range(kept):
        m.append(head)
        m.append(unions[index])
    return 0
