"""The open bids and calls of a deal, as a spectator saw them, for `search` to draw its conclusions from.

A history has their number, and the cards that each seat has played. Each call is then its head, the cards that its
player had played by then, and a core in which the hidden cards are made up. Once it is full, the oldest is written
over.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.game import (
        BITS,
        CALLING_STAGES,
        CARDS,
        CORE_SIZE,
        HAS_CALLS,
        MASKS,
        ORDERS,
        PILES,
        PLAYERS,
        SECRET_MOVES,
    )
    from ..runtime.kinds import Slots
    from ..runtime.slots import CARD_BITS, LABEL_BITS, LABEL_SHIFT, PLAYER, STAGE
    from .imagine import imagine

MOST_CALLS = 16
# The slots of a call that come before its core.
HEADING = 2


def forget_dealt(s: Slots) -> int:
    """The slots above a pile's top still hold the cards that were dealt from it."""
    for pile in range(PILES):
        for slot in range(s[MASKS + pile].bit_count() if ORDERS[pile] else CARDS, CARDS):
            s[ORDERS[pile] + slot] = 0
    return 0


def place_of_call(number: int) -> int:
    return 1 + PLAYERS + number % MOST_CALLS * (HEADING + CORE_SIZE)


def begin_history(history: Slots) -> int:
    for slot in range(1 + PLAYERS):
        history[slot] = 0
    return 0


def remember(s: Slots, head: int, history: Slots) -> int:
    """Note a move that is about to be made in a watched match."""
    if not HAS_CALLS or SECRET_MOVES[head >> LABEL_SHIFT & LABEL_BITS]:
        return 0
    history[1 + s[PLAYER]] |= BITS[head & CARD_BITS]
    if head & CARD_BITS or not CALLING_STAGES[s[STAGE]]:
        return 0
    seen: Slots = [0] * CORE_SIZE
    places: Slots = []
    imagine(s, PLAYERS, places, 0, seen)
    forget_dealt(seen)
    at = place_of_call(history[0])
    history[0] += 1
    history[at], history[at + 1] = head, history[1 + s[PLAYER]]
    for slot in range(CORE_SIZE):
        history[at + HEADING + slot] = seen[slot]
    return 0
