"""Moves cards between piles, and keeps track of who knows where they are.

A seat knows the cards in the piles that it sees, and those in its mask at SEEN.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .chance import FOR_DEALER, FOR_SHUFFLES, advance, below, shuffle, stir
    from .game import (
        ALL_CARDS,
        BITS,
        CARDS,
        EVERYONE,
        MASKS,
        MOST_ROUNDS,
        ORDERS,
        PILES,
        PLAYERS,
        SEEN,
        STOCK,
        TELLING,
        VIEWERS,
        Fault,
        play,
        start_match,
        start_round,
    )
    from .slots import (
        ATTEMPT,
        BURIED,
        CHANCE,
        COUNTED,
        DEALER,
        ENDLESS_MATCH,
        INTO,
        MOVED,
        ON_TOP,
        PLACED,
        ROUND,
        ROUND_OVER,
        SECRETLY,
        SEED,
        SHOWN,
        STAGE,
        VOID,
    )


def fail(site: int) -> int:
    raise Fault(site)


def guard(number: int, low: int, high: int, site: int) -> int:
    if number < low or number > high:
        raise Fault(site)
    return number


def first_card(cards: int) -> int:
    return (cards & -cards).bit_length()


def top_of(s: list[int], cards: int, order: int) -> int:
    return s[order + cards.bit_count() - 1].bit_length() if cards else 0


def bottom_of(s: list[int], cards: int, order: int) -> int:
    return s[order].bit_length() if cards else 0


def depth_of(s: list[int], card: int, cards: int, order: int) -> int:
    """Count the cards above a card. One that is not in the pile has them all above it."""
    count = cards.bit_count()
    for place in range(count):
        if s[order + place] == BITS[card]:
            return count - 1 - place
    return count


def known_to(s: list[int], seat: int) -> int:
    known = s[SEEN + seat]
    for pile in range(PILES):
        if VIEWERS[pile] >> seat & 1:
            known |= s[MASKS + pile]
    return known


def known_to_all(s: list[int]) -> int:
    known = ALL_CARDS
    for seat in range(PLAYERS):
        known &= known_to(s, seat)
    return known


def tell(s: list[int], event: int, one: int, other: int, cards: int) -> int:
    """Add an event after the core, with the cards of it that each seat can name."""
    if TELLING:
        s += (event, one, other, cards, *(known_to(s, seat) & cards for seat in range(PLAYERS)))
    return 0


def set_counter(s: list[int], slot: int, value: int) -> int:
    if s[slot] != value:
        s[slot] = value
        tell(s, COUNTED, slot, value, 0)
    return 0


def learn(s: list[int], cards: int, seats: int) -> int:
    for seat in range(PLAYERS):
        if seats >> seat & 1:
            s[SEEN + seat] |= cards
    return 0


def forget(s: list[int], cards: int, seats: int) -> int:
    for seat in range(PLAYERS):
        if seats >> seat & 1:
            s[SEEN + seat] &= ~cards
    return 0


def show(s: list[int], cards: int, seats: int) -> int:
    for pile in range(PILES):
        shown = cards & s[MASKS + pile]
        if shown:
            learn(s, shown, seats)
            tell(s, SHOWN, pile, seats, shown)
    return 0


def deal(s: list[int], count: int, source: int, target: int, site: int) -> int:
    held = s[MASKS + source].bit_count()
    if count < 0 or count > held:
        raise Fault(site)
    if source == target or count == 0:
        return 0
    top = ORDERS[source] + held - 1
    cards = 0
    for place in range(top, top - count, -1):
        cards |= s[place]
    if ORDERS[target]:
        free = ORDERS[target] + s[MASKS + target].bit_count()
        for dealt in range(count):
            s[free + dealt] = s[top - dealt]
    s[MASKS + source] ^= cards
    s[MASKS + target] |= cards
    s[BURIED] = s[BURIED] & ~cards if VIEWERS[target] == EVERYONE else 0
    if VIEWERS[source]:
        learn(s, cards, VIEWERS[source])
    if TELLING:
        tell(s, MOVED, source, target, cards)
    return 0


def transfer(s: list[int], cards: int, target: int, way: int) -> int:
    """Move cards from wherever they lie. Those from an ordered pile keep their order."""
    cards &= ~s[MASKS + target] if not ORDERS[target] else ALL_CARDS
    for source in range(PILES):
        moved = cards & s[MASKS + source]
        if moved:
            cards ^= moved
            move_from(s, moved, source, target, way)
    return 0


def move_from(s: list[int], cards: int, source: int, target: int, way: int) -> int:
    held = s[MASKS + source]
    if VIEWERS[target] != EVERYONE:
        learn(s, cards, VIEWERS[source])
        if way & SECRETLY and cards != held:
            forget(s, held, EVERYONE & ~VIEWERS[source] & ~VIEWERS[target])
        if held & s[BURIED]:
            s[BURIED] = 0
    if not ORDERS[source] and not ORDERS[target]:
        s[MASKS + source] ^= cards
        s[MASKS + target] |= cards
        return tell(s, MOVED, source, target, cards)

    lifted: list[int] = []
    if ORDERS[source]:
        kept = ORDERS[source]
        for place in range(kept, kept + held.bit_count()):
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
    way &= ~SECRETLY
    if ORDERS[target]:
        for index in range(len(lifted)):
            count = s[MASKS + target].bit_count()
            place = count if way == ON_TOP else index
            if way == INTO:
                s[CHANCE] = advance(s[CHANCE])
                place = below(s[CHANCE], count + 1)
                tell(s, PLACED, lifted[index].bit_length(), count - place, 0)
            for slot in range(ORDERS[target] + count, ORDERS[target] + place, -1):
                s[slot] = s[slot - 1]
            s[ORDERS[target] + place] = lifted[index]
            s[MASKS + target] |= lifted[index]
    s[MASKS + target] |= cards
    tell(s, MOVED, source, target, cards)
    if way == INTO and VIEWERS[target] == 0:
        s[BURIED] |= cards & known_to_all(s)
        forget(s, s[MASKS + target], EVERYONE)
    return 0


def open_match(s: list[int], seed: int) -> int:
    s[SEED] = seed
    s[DEALER] = below(stir(seed, FOR_DEALER), PLAYERS)
    s[STAGE] = ROUND_OVER
    return start_match(s)


def shuffle_deck(s: list[int]) -> int:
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
    for seat in range(PLAYERS):
        s[SEEN + seat] = 0
    s[BURIED] = 0
    s[MASKS + STOCK] = ALL_CARDS
    order = ORDERS[STOCK]
    s[order : order + CARDS] = BITS[1:]
    s[CHANCE] = shuffle(s, order, CARDS, stir(stir(stir(s[SEED], FOR_SHUFFLES), s[ROUND]), s[ATTEMPT]))
    return 0


def deal_round(s: list[int]) -> int:
    start_round(s)
    return play(s, 0, 0)
