"""Small questions about numbers and cards, for generated expressions."""

from __future__ import annotations

from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from .game import BITS, CARDS, NATIVE, Fault
    from .kinds import Cards, Slots


def fail(site: int) -> NoReturn:
    raise Fault(site)


def guard(number: int, low: int, high: int, site: int) -> int:
    if number < low or number > high:
        raise Fault(site)
    return number


def raised(base: int, exponent: int, site: int) -> int:
    if exponent < 0:
        raise Fault(site)
    result = 1
    # Any base but 0, 1 and -1 has outgrown 32 bits by then, and for those only odd or even matters.
    for _ in range(min(exponent, 34 + exponent % 2)):
        result = guard(result * base, -2147483648, 2147483647, site)
    return result


def first_card(cards: Cards) -> int:
    return (cards & -cards).bit_length()


def nth_card(cards: Cards, before: int) -> int:
    """Return the card of a set that has so many before it.

    On a processor that can deposit bits, `native/translate.py` puts that instruction in this function's place.
    """
    if NATIVE:
        # Halving takes no branch that a processor could guess wrongly.
        card = 0
        for step in range(7 if CARDS > 64 else 6):
            width = (64 if CARDS > 64 else 32) >> step
            lower = (cards >> card & (1 << width) - 1).bit_count()
            card += width if before >= lower else 0
            before -= lower if before >= lower else 0
        return card + 1
    while before:
        cards &= cards - 1
        before -= 1
    return (cards ^ cards & cards - 1).bit_length()


def top_of(s: Slots, cards: Cards, order: int) -> int:
    return s[order + cards.bit_count() - 1].bit_length() if cards else 0


def bottom_of(s: Slots, cards: Cards, order: int) -> int:
    return s[order].bit_length() if cards else 0


def depth_of(s: Slots, card: int, cards: Cards, order: int) -> int:
    """Count the cards above a card. One that is not in the pile has them all above it."""
    top = order + cards.bit_count() - 1
    found = order - 1
    bit = BITS[card]
    for place in range(order, top + 1):
        found = place if s[place] == bit else found
    return top - found
