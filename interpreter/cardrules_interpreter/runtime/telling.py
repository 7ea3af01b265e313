"""Adds events to the end of a watched match, in a build that tells them."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .game import EVERYONE, KNOWN, PLAYERS, TELLING
    from .kinds import Cards, Slots
    from .slots import COUNTED


def tell(s: Slots, event: int, one: int, other: int, cards: Cards, witnesses: int) -> int:
    """Only its `witnesses` see the whole of an event. It ends with the cards of it that each viewer can name."""
    if TELLING:
        s += (event, one, other, cards, witnesses, *(known & cards for known in s[KNOWN : KNOWN + PLAYERS + 1]))
    return 0


def set_counter(s: Slots, slot: int, value: int) -> int:
    if s[slot] != value:
        s[slot] = value
        tell(s, COUNTED, slot, value, 0, EVERYONE)
    return 0
