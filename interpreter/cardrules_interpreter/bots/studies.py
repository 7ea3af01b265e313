"""Studies first rounds of a game closely, for its designer: luck, decisions, habits and the worth of each card."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.chance import stir
    from ..runtime.game import (
        CARDS,
        CORE_SIZE,
        EVERYONE,
        HAND_PILES,
        HANDS,
        HISTORY_SIZE,
        LABELS,
        LINES,
        MASKS,
        MOST_ROUND_MOVES,
        SIDES,
        VIEWERS,
        WATCHED_SIZE,
        Fault,
        list_moves,
        play,
        start_round,
    )
    from ..runtime.kinds import Cards, Signal, Slots, Word
    from ..runtime.knowledge import begin_watching
    from ..runtime.piles import open_match, shuffle_deck
    from ..runtime.slots import (
        DEALER,
        ENDLESS_ROUND,
        FIRST_DECISION,
        LABEL_BITS,
        LABEL_SHIFT,
        NOTED,
        STAGE,
        VOID,
        WATCHED,
    )
    from .appraisal import EFFECTS, FIRST_EFFECT, IS_WORSE, MOST_APPRAISED, MOVE, appraise, report_of
    from .choosing import choose
    from .history import remember
    from .numbers import (
        CARD_SUMS,
        FREE_TURNS,
        GREEDY,
        GREEDY_ERRS,
        ITEM_SUMS,
        ITEMS,
        MATCHES,
        PAIRS,
        PLAYOUT,
        PRODUCTS,
        REAL_TURNS,
        SEAT_SUMS,
        SQUARED,
        TURNS,
    )
    from .outcomes import direction, in_twelfths, margin
    from .seeds import match_seed, move_seed

# A card's worth needs many rounds, so for each deal that is studied `greedy` plays so many more.
QUICK_ROUNDS = 25


def play_studies(
    blank: Slots, seed: Word, first: int, count: int, kinds: list[int], rotate: int, tally: list[int], stop: Signal
) -> int:
    """It is called as `play_matches` is. A fault drops the rest of a deal, and is left for the matches to tell."""
    s: Slots = [0] * WATCHED_SIZE
    dealt: Slots = [0] * SIDES
    margins = [0] * SIDES
    sums = ITEMS + ITEM_SUMS * LINES
    for number in range(first, first + count):
        if stop[0]:
            break
        word = match_seed(seed, number)
        s[:CORE_SIZE] = blank[:CORE_SIZE]
        open_match(s, word)
        dealer = s[DEALER]
        try:
            study_round(blank, word, stir(word, 1), kinds[0], 1, s, dealt, tally, stop)
            for side in range(SIDES):
                margins[side] = own_margin(s, side)
            study_round(blank, word, stir(word, 2), kinds[0], 0, s, dealt, tally, stop)
            tally[sums + PAIRS] += 1
            for side in range(SIDES):
                again = own_margin(s, side)
                tally[sums + SEAT_SUMS + (side - dealer) % SIDES] += margins[side] + again
                tally[sums + PRODUCTS] += 2 * margins[side] * again
                tally[sums + SQUARED] += margins[side] * margins[side] + again * again
            for quick in range(3, 3 + QUICK_ROUNDS):
                study_round(blank, stir(word, quick), word, GREEDY, 0, s, dealt, tally, stop)
                count_cards(s, dealt, sums + CARD_SUMS, tally)
        except Fault:
            pass
        tally[MATCHES] += 1
    return 0


def own_margin(s: Slots, side: int) -> int:
    own = 1 << side & EVERYONE
    return in_twelfths(margin(s, own, direction(s, side)), own)


def count_cards(s: Slots, dealt: Slots, first: int, tally: list[int]) -> int:
    """Margins are set against that of the round's mean card, since a side that is losing may well draw more."""
    total = 0
    cards = 0
    for side in range(SIDES if s[STAGE] != VOID else 0):
        total += own_margin(s, side) * dealt[side].bit_count()
        cards += dealt[side].bit_count()
    for side in range(SIDES if cards else 0):
        lead = own_margin(s, side) - (2 * total + cards) // (2 * cards)
        for card in range(CARDS):
            if dealt[side] >> card & 1:
                tally[first + 2 * card] += 1
                tally[first + 2 * card + 1] += lead
    return 0


def study_round(
    blank: Slots,
    seed: Word,
    key: Word,
    kind: int,
    is_appraised: int,
    s: Slots,
    dealt: Slots,
    tally: list[int],
    stop: Signal,
) -> int:
    """Play a match's first deal in `s`. `dealt` gets the cards that came to each side's hands before any other's."""
    m: Slots = []
    history: Slots = [0] * HISTORY_SIZE
    s[:CORE_SIZE] = blank[:CORE_SIZE]
    open_match(s, seed)
    shuffle_deck(s)
    start_round(s)
    begin_watching(s, NOTED if kind > GREEDY else WATCHED)
    play(s, 0, 0)
    for side in range(SIDES):
        dealt[side] = 0
    held: Cards = 0
    for number in range(MOST_ROUND_MOVES):
        for hand in range(HANDS):
            dealt[(VIEWERS[HAND_PILES[hand]].bit_length() - 1) % SIDES] |= s[MASKS + HAND_PILES[hand]] & ~held
            held |= s[MASKS + HAND_PILES[hand]]
        if s[STAGE] < FIRST_DECISION or stop[0]:
            return 0
        del m[:]
        list_moves(s, m)
        index = choose(GREEDY if is_appraised else kind, s, m, history, move_seed(key, number), stop)
        if is_appraised:
            index = study_turn(s, m, history, kind // PLAYOUT, stir(key, number), index, tally, stop)
        remember(s, m[2 * index], history)
        play(s, m[2 * index], m[2 * index + 1])
    raise Fault(ENDLESS_ROUND)


def study_turn(
    s: Slots, m: Slots, history: Slots, playouts: int, word: Word, grabbed: int, tally: list[int], stop: Signal
) -> int:
    """Return the best move. `grabbed` is the one that `greedy` would make."""
    sums = ITEMS + ITEM_SUMS * LINES
    tally[sums + TURNS] += 1
    if len(m) == 2:
        return 0
    report = [0] * (1 + MOST_APPRAISED * (FIRST_EFFECT + EFFECTS * LINES))
    # By label: 1 if a move of that kind is on offer, and 2 if one is as good as any.
    offered = [0] * LABELS
    best = appraise(s, m, history, playouts, word, grabbed, report, stop)
    kinds = 0
    for at in range(0, len(m), 2):
        kinds += not offered[m[at] >> LABEL_SHIFT & LABEL_BITS]
        offered[m[at] >> LABEL_SHIFT & LABEL_BITS] = 1
    is_real = 0
    for place in range(report[0]):
        index = report[report_of(place) + MOVE]
        if report[report_of(place) + IS_WORSE]:
            is_real = 1
            tally[sums + GREEDY_ERRS] += index == grabbed
        else:
            offered[m[2 * index] >> LABEL_SHIFT & LABEL_BITS] = 2
    for label in range(LABELS if kinds > 1 else 0):
        tally[sums + CARD_SUMS + 2 * (CARDS + label)] += offered[label] > 0
        tally[sums + CARD_SUMS + 2 * (CARDS + label) + 1] += offered[label] == 1
        is_real = is_real or offered[label] == 1
    tally[sums + FREE_TURNS] += 1
    tally[sums + REAL_TURNS] += is_real
    return best
