"""What a spectator can work out about the hidden hands. It comes from what everyone saw, so all viewers share it.

Each hand has a place for each of its cards, the oldest first, and each place has a mask of the cards that could be in
it. A move rules cards out of the places that the hand has then; a card that comes later gets a fresh place.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .game import (
        ALL_CARDS,
        BITS,
        CORE_SIZE,
        EVERYONE,
        HAND_PILES,
        HANDS,
        KNOWN,
        MASKS,
        NOTES,
        NOTES_OF,
        PILES,
        PLAYERS,
        VIEWERS,
        WATCHED_SIZE,
        Fault,
        list_moves,
    )
    from .kinds import Cards, Slots
    from .slots import CARD_BITS


def begin_notes(s: Slots) -> int:
    for place in range(NOTES, WATCHED_SIZE):
        s[place] = ALL_CARDS
    return 0


def drop_place(places: Slots, start: int, count: int, card: Cards) -> int:
    """Drop the oldest place that could hold a card. Newer places allow all that it does, so no deal is lost."""
    place = start
    while place < start + count - 1 and not places[place] & card:
        place += 1
    for later in range(place, start + count - 1):
        places[later] = places[later + 1]
    return 0


def rule_out(s: Slots, pile: int, cards: Cards) -> int:
    for place in range(NOTES_OF[pile], NOTES_OF[pile] + s[MASKS + pile].bit_count()):
        s[place] &= ~cards
    return 0


def note_movement(s: Slots, cards: Cards, held: Cards, source: int, target: int) -> int:
    if source == target:
        return 0
    named = cards & s[KNOWN + PLAYERS]
    if NOTES_OF[source]:
        left = named
        for gone in range(cards.bit_count()):
            drop_place(s, NOTES_OF[source], held.bit_count() - gone, left & -left or ALL_CARDS)
            left &= left - 1
    if NOTES_OF[target]:
        count = s[MASKS + target].bit_count()
        for place in range(count - cards.bit_count(), count):
            s[NOTES_OF[target] + place] = ALL_CARDS
    # Everyone may soon lose track of these, but will still know which hands they did not go to.
    for hand in range(HANDS if named and VIEWERS[target] != EVERYONE else 0):
        if HAND_PILES[hand] != target:
            rule_out(s, HAND_PILES[hand], named)
    return 0


def is_legal_with(trial: Slots, pile: int, hand: Cards, head: int, taken: Cards) -> int:
    trial[MASKS + pile] = hand
    m: Slots = []
    try:
        list_moves(trial, m)
    except Fault:
        return 0
    for at in range(0, len(m), 2):  # noqa: SIM110
        if m[at] == head and m[at + 1] == taken:
            return 1
    return 0


def note_choice(s: Slots, pile: int, head: int, taken: Cards) -> int:
    """Rule out of a hand the cards that would have made a move illegal. No other hidden cards may bear on the move."""
    played: Cards = BITS[head & CARD_BITS]
    others = s[MASKS + pile].bit_count() - played.bit_count()
    if not others or played & ~s[MASKS + pile]:
        return 0
    suspects = ALL_CARDS & ~played
    for open_pile in range(PILES):
        if VIEWERS[open_pile] == EVERYONE:
            suspects &= ~s[MASKS + open_pile]
    trial: Slots = [0] * CORE_SIZE
    trial[:CORE_SIZE] = s[:CORE_SIZE]
    if not is_legal_with(trial, pile, played, head, taken):
        return 0
    barred: Cards = 0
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
    last: Cards = 0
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
    return rule_out(s, pile, barred)
