"""Imagines the cards that a seat cannot see, so that they fit everything that it has seen.

`notes` hold what the table has learnt from the moves so far. Each hidden hand has a place for each of its cards, the
oldest first, and each place has a mask of the cards that could be in it. A move rules cards out of the places that the
hand has then; a card that comes later gets a fresh place. Notes come from what everyone saw, so all seats share them.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.chance import advance, below, shuffle
    from ..runtime.game import (
        ALL_CARDS,
        BITS,
        CARDS,
        CORE_SIZE,
        EVERYONE,
        HAND_PILES,
        HANDS,
        MASKS,
        NOTES_SIZE,
        ORDERS,
        PILES,
        PLAYERS,
        SECRET,
        SEEN,
        VIEWERS,
        Fault,
        list_moves,
    )
    from ..runtime.piles import known_to, known_to_all
    from ..runtime.slots import BURIED, CARD_BITS, CHANCE, EFFORT, LABEL_BITS, LABEL_SHIFT, PLAYER, SEED


def clear_notes(s: list[int], notes: list[int]) -> int:
    possible = ALL_CARDS & ~s[BURIED]
    for place in range(NOTES_SIZE):
        notes[place] = possible
    return 0


def is_legal_with(trial: list[int], pile: int, hand: int, head: int, taken: int) -> int:
    trial[MASKS + pile] = hand
    m: list[int] = []
    try:
        list_moves(trial, m)
    except Fault:
        return 0
    for at in range(0, len(m), 2):  # noqa: SIM110
        if m[at] == head and m[at + 1] == taken:
            return 1
    return 0


def ruled_out(s: list[int], pile: int, suspects: int, head: int, taken: int) -> int:
    """Return the cards that would have made a move illegal, had they been in the hand that it came from."""
    played = BITS[head & CARD_BITS]
    others = s[MASKS + pile].bit_count() - played.bit_count()
    trial = [0] * CORE_SIZE
    trial[:] = s[:CORE_SIZE]
    if others == 0 or not is_legal_with(trial, pile, played, head, taken):
        return 0
    barred = 0
    left = suspects
    while left:
        low = left & -left
        left ^= low
        if not is_legal_with(trial, pile, played | low, head, taken):
            barred |= low
    if not barred:
        return 0
    # A rule may count the hand, so the verdicts must also hold for a hand of the true size.
    hand = played
    left = suspects & ~barred
    last = 0
    for _ in range(others):
        last = left & -left
        left ^= last
        hand |= last
    if not last or not is_legal_with(trial, pile, hand, head, taken):
        return 0
    left = barred
    while left:
        low = left & -left
        left ^= low
        if is_legal_with(trial, pile, hand ^ last | low, head, taken):
            return 0
    return barred


def drop_place(places: list[int], start: int, count: int, card: int) -> int:
    """Drop the oldest place that could hold a card. Newer places allow all that it does, so no deal is lost."""
    place = start
    while place < start + count - 1 and not places[place] & card:
        place += 1
    for later in range(place, start + count - 1):
        places[later] = places[later + 1]
    return 0


def take_notes(before: list[int], after: list[int], head: int, taken: int, notes: list[int]) -> int:
    suspects = ALL_CARDS & ~BITS[head & CARD_BITS]
    for pile in range(PILES):
        if VIEWERS[pile] == EVERYONE:
            suspects &= ~before[MASKS + pile]
    played = BITS[head & CARD_BITS]
    secret = SECRET[head >> LABEL_SHIFT & LABEL_BITS]
    public = known_to_all(after) if secret else known_to_all(after) | played
    for hand in range(HANDS):
        pile = HAND_PILES[hand]
        start = hand * CARDS
        held = before[MASKS + pile]
        count = held.bit_count()
        if not secret and VIEWERS[pile] == 1 << before[PLAYER] and held & played == played and not ORDERS[pile]:
            barred = ruled_out(before, pile, suspects, head, taken)
            for place in range(start, start + count):
                notes[place] &= ~barred
        left = held & ~after[MASKS + pile]
        while left:
            card = left & public & -(left & public)
            drop_place(notes, start, count, card or ALL_CARDS)
            left ^= card or left & -left
            count -= 1
        for place in range(start + count, start + after[MASKS + pile].bit_count()):
            notes[place] = ALL_CARDS
        for place in range(start, start + after[MASKS + pile].bit_count()):
            notes[place] &= ~after[BURIED]
    return 0


def list_places(s: list[int], seat: int, notes: list[int], places: list[int]) -> int:
    """List each unseen place in a hand that the notes narrow down, as its mask and its pile, the narrowest first."""
    known = known_to(s, seat)
    own = [0] * CARDS
    for hand in range(HANDS):
        pile = HAND_PILES[hand]
        count = s[MASKS + pile].bit_count()
        for place in range(count):
            own[place] = notes[hand * CARDS + place]
        left = s[MASKS + pile] & known
        while left:
            drop_place(own, 0, count, left & -left)
            left &= left - 1
            count -= 1
        for place in range(count if not ORDERS[pile] else 0):
            allowed = own[place] & ~known
            if allowed != ALL_CARDS & ~known:
                at = len(places)
                while at and places[at - 2].bit_count() > allowed.bit_count():
                    at -= 2
                places.insert(at, pile)
                places.insert(at, allowed)
    return 0


def pick(cards: int, word: int) -> int:
    for _ in range(below(word, cards.bit_count())):
        cards &= cards - 1
    return cards & -cards


def make_room(places: list[int], filled: list[int], place: int, free: int, tried: list[int]) -> int:
    """Fill a place with a card that another holds, if that one can be filled again. Return the free card used up."""
    spare = places[2 * place] & free
    if spare:
        filled[place] = spare & -spare
        return filled[place]
    for other in range(len(filled)):
        card = filled[other] & places[2 * place] & ~tried[0]
        if card:
            tried[0] |= card
            used = make_room(places, filled, other, free, tried)
            if used:
                filled[place] = card
                return used
    return 0


def imagine(s: list[int], seat: int, places: list[int], word: int, deal: list[int]) -> int:
    """Write into `deal` a match that the seat cannot tell from this one. It owes nothing to the unseen cards."""
    known = known_to(s, seat)
    free = ALL_CARDS & ~known
    deal[:] = s[:CORE_SIZE]
    for pile in range(PILES):
        deal[MASKS + pile] &= known
    filled: list[int] = []
    tried = [0]
    for place in range(len(places) >> 1):
        word = advance(word)
        filled.append(pick(places[2 * place] & free, word))
        tried[0] = 0
        free ^= filled[place] or make_room(places, filled, place, free, tried)
    for place in range(len(filled)):
        deal[MASKS + places[2 * place + 1]] |= filled[place]

    rest: list[int] = []
    while free:
        rest.append(free & -free)
        free &= free - 1
    word = shuffle(rest, 0, len(rest), word)
    dealt = 0
    for pile in range(PILES):
        count = s[MASKS + pile].bit_count()
        cards = deal[MASKS + pile]
        if ORDERS[pile]:
            for slot in range(ORDERS[pile], ORDERS[pile] + count):
                if not deal[slot] & known:
                    deal[slot] = rest[dealt]
                    cards |= rest[dealt]
                    dealt += 1
        else:
            for _ in range(count - cards.bit_count()):
                cards |= rest[dealt]
                dealt += 1
        deal[MASKS + pile] = cards
    for other in range(PLAYERS):
        deal[SEEN + other] = known if other == seat else 0
    deal[EFFORT] = 0
    deal[SEED] = advance(word)
    deal[CHANCE] = advance(deal[SEED])
    return deal[CHANCE]
