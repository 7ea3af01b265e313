"""Moves cards between piles. Who sees that is left to `knowledge`."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .chance import FOR_DEALER, FOR_SHUFFLES, advance, below, shuffle, stir
    from .game import (
        ALL_CARDS,
        BITS,
        CARDS,
        MASKS,
        MOST_ROUNDS,
        NATIVE,
        ORDERS,
        PILES,
        PLAYED,
        PLAYERS,
        STOCK,
        STOCK_ORDER,
        Fault,
        start_match,
    )
    from .kinds import Cards, Slots, Word
    from .slots import (
        ATTEMPT,
        CHANCE,
        DEALER,
        ENDLESS_MATCH,
        INTO,
        ON_TOP,
        PLACED,
        PLAYER,
        ROUND,
        ROUND_OVER,
        SEED,
        STAGE,
        VOID,
    )
    from .telling import tell


def deal(s: Slots, count: int, source: int, target: int, site: int) -> Cards:
    """Deal cards one by one, and return those that moved."""
    held = s[MASKS + source].bit_count()
    if count < 0 or count > held:
        raise Fault(site)
    if source == target:
        return 0
    above = ORDERS[source] + held
    cards: Cards = 0
    if NATIVE:
        for place in range(above - count, above):
            cards |= s[place]
    else:
        cards = sum(s[above - count : above])
    if ORDERS[target]:
        free = ORDERS[target] + s[MASKS + target].bit_count()
        for dealt in range(count):
            s[free + dealt] = s[above - 1 - dealt]
    s[MASKS + source] ^= cards
    s[MASKS + target] |= cards
    return cards


def to_be_moved(s: Slots, cards: Cards, target: int) -> Cards:
    return cards if ORDERS[target] else cards & ~s[MASKS + target]


def transfer(s: Slots, cards: Cards, target: int, way: int) -> int:
    """Move cards from wherever they lie."""
    left = to_be_moved(s, cards, target)
    for source in range(PILES):
        moved = left & s[MASKS + source]
        if moved:
            left ^= moved
            move_from(s, moved, source, target, way)
    return 0


def move_from(s: Slots, cards: Cards, source: int, target: int, way: int) -> int:
    """Cards from an ordered pile keep their order."""
    if not ORDERS[source] and not ORDERS[target]:
        s[MASKS + source] ^= cards
        s[MASKS + target] |= cards
        return 0
    lifted: Slots = []
    if ORDERS[source]:
        kept = ORDERS[source]
        for place in range(kept, kept + s[MASKS + source].bit_count()):
            if s[place] & cards:
                lifted.append(s[place])
            else:
                s[kept] = s[place]
                kept += 1
    else:
        left = cards
        while left:
            lifted.append(left & -left)
            left &= left - 1
    s[MASKS + source] ^= cards
    count = s[MASKS + target].bit_count()
    for index in range(len(lifted) if ORDERS[target] else 0):
        place = count if way == ON_TOP else index
        if way == INTO:
            s[CHANCE] = advance(s[CHANCE])
            place = below(s[CHANCE], count + 1)
            tell(s, PLACED, lifted[index].bit_length(), count - place, 0, 0)
        for slot in range(ORDERS[target] + count, ORDERS[target] + place, -1):
            s[slot] = s[slot - 1]
        s[ORDERS[target] + place] = lifted[index]
        count += 1
    s[MASKS + target] |= cards
    return 0


def note_play(s: Slots, cards: Cards) -> int:
    for seat in range(PLAYERS):
        s[PLAYED + seat] &= ~cards
    s[PLAYED + s[PLAYER]] |= cards
    return 0


def open_match(s: Slots, seed: Word) -> int:
    s[SEED] = seed
    s[DEALER] = below(stir(seed, FOR_DEALER), PLAYERS)
    s[STAGE] = ROUND_OVER
    return start_match(s)


def shuffle_deck(s: Slots) -> int:
    """Gather the cards into the stock for the next round, or for another attempt at a void one."""
    if s[STAGE] == VOID:
        s[ATTEMPT] += 1
    elif s[ROUND] >= MOST_ROUNDS:
        raise Fault(ENDLESS_MATCH)
    else:
        s[ROUND] += 1
        s[ATTEMPT] = 0
    for pile in range(PILES):
        s[MASKS + pile] = 0
    s[MASKS + STOCK] = ALL_CARDS
    s[STOCK_ORDER : STOCK_ORDER + CARDS] = BITS[1 : 1 + CARDS]
    s[CHANCE] = shuffle(s, STOCK_ORDER, CARDS, stir(stir(stir(s[SEED], FOR_SHUFFLES), s[ROUND]), s[ATTEMPT]))
    return 0
