"""Imagines the cards that a viewer cannot see, so that they fit everything that it has seen."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.cards import nth_card
    from ..runtime.chance import advance, below, shuffle
    from ..runtime.game import (
        ALL_CARDS,
        BITS,
        CARDS,
        CORE_SIZE,
        HAND_PILES,
        HANDS,
        KNOWN,
        MASKS,
        NOTES_OF,
        ORDERS,
        PILES,
    )
    from ..runtime.kinds import Cards, Slots, Word
    from ..runtime.notes import drop_place
    from ..runtime.secrets import forget_secrets
    from ..runtime.slots import CHANCE, EFFORT, SEED, WATCH


def list_places(s: Slots, viewer: int, places: Slots) -> int:
    """List each unseen place in a hand that the notes narrow down, as its mask and its pile, the narrowest first."""
    known: Cards = s[KNOWN + viewer]
    own: Slots = [0] * CARDS
    for hand in range(HANDS):
        pile = HAND_PILES[hand]
        count = s[MASKS + pile].bit_count()
        for place in range(count):
            own[place] = s[NOTES_OF[pile] + place]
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


def any_card(cards: Cards, word: Word) -> Cards:
    return BITS[nth_card(cards, below(word, cards.bit_count()))] if cards else 0


def make_room(places: Slots, filled: Slots, place: int, free: Cards, tried: Slots) -> Cards:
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


def imagine(s: Slots, viewer: int, places: Slots, word: Word, imagined: Slots) -> Word:
    """Write into `imagined` a core that the viewer cannot tell from this one. It owes nothing to the unseen cards."""
    known: Cards = s[KNOWN + viewer]
    free = ALL_CARDS & ~known
    imagined[:CORE_SIZE] = s[:CORE_SIZE]
    for pile in range(PILES):
        imagined[MASKS + pile] &= known
    filled: Slots = []
    tried: Slots = [0]
    for place in range(len(places) >> 1):
        word = advance(word)
        filled.append(any_card(places[2 * place] & free, word))
        tried[0] = 0
        free ^= filled[place] or make_room(places, filled, place, free, tried)
    for place in range(len(filled)):
        imagined[MASKS + places[2 * place + 1]] |= filled[place]

    rest: Slots = []
    while free:
        rest.append(free & -free)
        free &= free - 1
    word = shuffle(rest, 0, len(rest), word)
    dealt = 0
    for pile in range(PILES):
        count = s[MASKS + pile].bit_count()
        cards = imagined[MASKS + pile]
        if ORDERS[pile]:
            for slot in range(ORDERS[pile], ORDERS[pile] + count):
                if not imagined[slot] & known:
                    imagined[slot] = rest[dealt]
                    cards |= rest[dealt]
                    dealt += 1
        else:
            for _ in range(count - cards.bit_count()):
                cards |= rest[dealt]
                dealt += 1
        imagined[MASKS + pile] = cards
    forget_secrets(imagined, viewer)
    imagined[EFFORT] = 0
    imagined[WATCH] = 0
    word = advance(word)
    imagined[SEED] = word
    word = advance(word)
    imagined[CHANCE] = word
    return word
