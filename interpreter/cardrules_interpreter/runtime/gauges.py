"""Counts what an expression comes to in trial play. The gauges lie after the core, so a copy of it has its own."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .game import CORE_SIZE
    from .kinds import Cards, Slots
    from .slots import ROUND

# The slots that follow the core: the match being played, its moves so far, and then the gauges.
TRIAL_MATCH = 0
TRIAL_MOVES = 1
FIRST_GAUGE = 2

# The slots of a gauge. A value that is not 0 is a hit. The first hit and miss are kept as their match and round.
TIMES = 0
HITS = 1
LEAST = 2
MOST = 3
SUM = 4
FIRST_MISS = 5
FIRST_HIT = 6
GAUGE_SIZE = 7
ROUND_BITS = 15


def gauge(s: Slots, number: int, value: int) -> int:
    at = CORE_SIZE + FIRST_GAUGE + GAUGE_SIZE * number
    s[at + LEAST] = min(s[at + LEAST], value) if s[at + TIMES] else value
    s[at + MOST] = max(s[at + MOST], value) if s[at + TIMES] else value
    s[at + TIMES] += 1
    s[at + HITS] += 1 if value else 0
    s[at + SUM] += max(-1000000, min(value, 1000000))
    first = at + (FIRST_HIT if value else FIRST_MISS)
    if not s[first]:
        s[first] = (s[CORE_SIZE + TRIAL_MATCH] << ROUND_BITS) + s[ROUND]
    return value


def gauge_cards(s: Slots, number: int, cards: Cards) -> Cards:
    gauge(s, number, cards.bit_count())
    return cards
