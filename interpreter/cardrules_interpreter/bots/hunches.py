"""Which cards the others are likely to hold, going by their bids and passes.

Hands are imagined for each caller, and count for more if `standing` would have favoured the call with them. `odds` then
has a weight for each pile and card. The cards that people play are not read in this way, since good play strays too far
from `standing` for that.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.chance import advance, below
    from ..runtime.game import (
        ALL_CARDS,
        CARDS,
        CORE_SIZE,
        HAND_PILES,
        HANDS,
        HAS_CALLS,
        KNOWN,
        MASKS,
        ORDERS,
        PILES,
        SIDES,
        VIEWERS,
        Fault,
        list_moves,
        play,
        standing,
    )
    from ..runtime.kinds import Cards, Slots, Word
    from ..runtime.piles import move_from
    from ..runtime.slots import ON_TOP, PLAYER
    from .greedy import UNKNOWN_WORTH
    from .history import HEADING, MOST_CALLS, place_of_call
    from .imagine import any_card, imagine
    from .mind import HAS_ODDS

# A weight of one. `odds` holds each weight less this, so that it starts as zeros.
EVEN = 256
# No one call makes a hand less likely than this.
FAINTEST = 24
MOST_HANDS = 128
CALLS_READ = 3
SWEEPS = 3


def give(s: Slots, pile: int, cards: Cards) -> int:
    """Make these a hand's only cards. Its others fill the gaps that they leave, as far as they go."""
    for source in range(PILES):
        moved = cards & s[MASKS + source]
        if moved and source != pile:
            move_from(s, moved, source, pile, ON_TOP)
            spare = s[MASKS + pile] & ~cards
            back: Cards = 0
            for _ in range(moved.bit_count()):
                back |= spare & -spare
                spare &= spare - 1
            move_from(s, back, pile, source, ON_TOP)
    s[MASKS + pile] = cards
    return 0


def regret(s: Slots, head: int, m: Slots, trial: Slots) -> int:
    """Return how much better than a call the best other move stands, or 0 if that cannot be told."""
    own = UNKNOWN_WORTH
    best = UNKNOWN_WORTH
    try:
        del m[:]
        list_moves(s, m)
        for at in range(0, len(m), 2):
            trial[:CORE_SIZE] = s[:CORE_SIZE]
            play(trial, m[at], m[at + 1])
            if m[at] == head:
                own = standing(trial, s[PLAYER] % SIDES)
            else:
                best = max(best, standing(trial, s[PLAYER] % SIDES))
    except Fault:
        return 0
    return 0 if own == UNKNOWN_WORTH or best == UNKNOWN_WORTH else best - own


def read_calls(s: Slots, history: Slots, places: Slots, count: int, word: Word, odds: list[int]) -> int:
    """Try `count` hands on each of the others' latest calls. Return how many calls there were."""
    calls = 0
    for hand in range(HANDS):
        pile = HAND_PILES[hand]
        read = 0
        for back in range(min(history[0], MOST_CALLS) if s[MASKS + pile] & ~s[KNOWN + s[PLAYER]] else 0):
            at = place_of_call(history[0] - 1 - back)
            if read < CALLS_READ and VIEWERS[pile] >> history[at + HEADING + PLAYER] & 1 and not ORDERS[pile]:
                word = read_call(s, history, at, pile, places, count, word, odds)
                read += 1
        calls += read
    return calls


def read_call(
    s: Slots, history: Slots, at: int, pile: int, places: Slots, count: int, word: Word, odds: list[int]
) -> Word:
    then: Slots = [0] * CORE_SIZE
    supposed: Slots = [0] * CORE_SIZE
    trial: Slots = [0] * CORE_SIZE
    m: Slots = []
    hands: Slots = []
    regrets: list[int] = []
    for slot in range(CORE_SIZE):
        then[slot] = history[at + HEADING + slot]
    for number in range(count):
        word = imagine(s, s[PLAYER], places, word, trial)
        hands.append(trial[MASKS + pile])
        cards: Cards = hands[number] | history[1 + then[PLAYER]] & ~history[at + 1]
        while cards.bit_count() > then[MASKS + pile].bit_count():
            word = advance(word)
            cards ^= any_card(cards, word)
        supposed[:CORE_SIZE] = then[:CORE_SIZE]
        give(supposed, pile, cards)
        regrets.append(regret(supposed, history[at], m, trial))
    weigh_cards(hands, regrets, pile, odds)
    return word


def weigh_cards(hands: Slots, regrets: list[int], pile: int, odds: list[int]) -> int:
    usual = 1
    for number in range(len(hands)):
        usual += abs(regrets[number])
    weights: list[int] = []
    mean = 0
    for number in range(len(hands)):
        share = min(8 * len(hands) * max(regrets[number], 0) // usual, EVEN)
        weights.append(FAINTEST + (EVEN - FAINTEST) // (1 + share * share))
        mean += weights[number]
    mean //= len(hands)
    for card in range(CARDS):
        # A few hands of no news keep a card that seldom came up from seeming to matter.
        total = 4 * mean
        cases = 4
        for number in range(len(hands)):
            if hands[number] >> card & 1:
                total += weights[number]
                cases += 1
        weight = (odds[pile * CARDS + card] + EVEN) * total // (cases * mean)
        odds[pile * CARDS + card] = max(2, min(weight, 16 * EVEN)) - EVEN
    return 0


def has_room(places: Slots, pile: int, cards: Cards) -> int:
    """Whether these cards can fill the places that the notes narrow down in a hand."""
    wanted = 0
    for at in range(0, len(places), 2):
        if places[at + 1] == pile:
            wanted += 1
            if (cards & places[at]).bit_count() < wanted:
                return 0
    return 1


def lean(s: Slots, unseen: Cards, places: Slots, odds: list[int], word: Word) -> Word:
    """Swap the unseen cards of an imagined deal about, so that deals come up as often as they are likely."""
    # Those in piles with no order come first.
    cards: Slots = []
    piles: list[int] = []
    slots: list[int] = []
    for pile in range(PILES):
        left = s[MASKS + pile] & unseen
        for slot in range(ORDERS[pile], ORDERS[pile] + s[MASKS + pile].bit_count() if left and ORDERS[pile] else 0):
            if s[slot] & left:
                cards.append(s[slot])
                piles.append(pile)
                slots.append(slot)
        while left and not ORDERS[pile]:
            cards.insert(0, left & -left)
            piles.insert(0, pile)
            slots.insert(0, 0)
            left &= left - 1
    for _ in range(SWEEPS):
        one = 0
        while one < len(cards) and not slots[one]:
            word = advance(word)
            other = below(word, len(cards))
            here, there = piles[one], piles[other]
            first, second = cards[one].bit_length() - 1, cards[other].bit_length() - 1
            now = (odds[here * CARDS + first] + EVEN) * (odds[there * CARDS + second] + EVEN)
            swapped = (odds[here * CARDS + second] + EVEN) * (odds[there * CARDS + first] + EVEN)
            both: Cards = cards[one] | cards[other]
            if (
                here != there
                and (word >> 16 & 0xFFFF) * (now + swapped) < swapped << 16
                and has_room(places, here, s[MASKS + here] ^ both)
                and has_room(places, there, s[MASKS + there] ^ both)
            ):
                s[MASKS + here] ^= both
                s[MASKS + there] ^= both
                cards[one], cards[other] = cards[other], cards[one]
                if slots[other]:
                    s[slots[other]] = cards[other]
            one += 1
    return word


def next_deal(s: Slots, places: Slots, odds: list[int], mind: list[int], word: Word, imagined: Slots) -> Word:
    word = imagine(s, s[PLAYER], places, word, imagined)
    if not HAS_CALLS:
        return word
    return lean(imagined, ALL_CARDS & ~s[KNOWN + s[PLAYER]], places, odds, word) if mind[HAS_ODDS] else word
