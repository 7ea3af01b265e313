"""Playouts for games in which tricks are to be avoided, which learn from their own results what `greedy` cannot see.

Two things are learnt of each card. One is what its trick usually brings its player, who is rid of that by playing it
now. The other is, for each way that it can lie on a trick, how that trick then turns out. So low cards are led and high
ones shed, with no knowledge of either. A seat that plays against the grain does the opposite, as one does to shoot the
moon. Where tricks are to be won, such playouts judge moves no better than greedy ones, and in some games worse.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.chance import advance, below
    from ..runtime.game import (
        BITS,
        CORE_SIZE,
        HAS_TRICKS,
        MASKS,
        MOST_ROUND_MOVES,
        PLAYERS,
        SECRET_MOVES,
        SIDES,
        TRICK,
        Fault,
        list_moves,
        play,
        standing,
    )
    from ..runtime.kinds import Signal, Slots, Word
    from ..runtime.slots import CARD_BITS, ENDLESS_ROUND, FIRST_DECISION, LABEL_BITS, LABEL_SHIFT, PLAYER, STAGE
    from .greedy import UNKNOWN_WORTH
    from .mind import HABITS, HAS_HABITS, STAKES, YIELDS
    from .playouts import GREEDY_EIGHTHS, is_risky, play_out

# A card lies first to fourth on the trick, and is winning it or not. Lie 0 is for the card itself, and 1 for any other.
LIES = 10
# A mean starts from so many cases of nothing, and follows about so many of the latest.
FIRST_CASES = 4
LATEST_CASES = 96
# Means are kept in 256ths.
FINE = 256
HABITUAL_EIGHTHS = 7


def at_rest(s: Slots, side: int) -> int:
    """Return a side's standing without the trick that is under way."""
    lying = s[MASKS + TRICK]
    s[MASKS + TRICK] = 0
    rest = standing(s, side)
    s[MASKS + TRICK] = lying
    return rest


def lie_of(s: Slots, card: int, is_winning: int) -> int:
    return 2 * min(s[MASKS + TRICK].bit_count(), 4) + is_winning if s[MASKS + TRICK] & BITS[card] else 1


def habit_at(card: int, lie: int) -> int:
    return HABITS + 2 * (LIES * card + lie)


def hope_of(rest: int, after: int, lie: int, mind: list[int]) -> int:
    """A file's stake in a trick need not be in the units of its points, so it is scaled to what tricks have brought."""
    return rest + (after - rest) * min(mind[YIELDS] // (mind[STAKES] + 1) + 1, 4096) if lie > 1 else after


def learn_mean(mind: list[int], at: int, value: int) -> int:
    mind[at + 1] += 1
    mind[at] += (FINE * value - mind[at]) // min(mind[at + 1] + FIRST_CASES, LATEST_CASES)
    return 0


def habitual(s: Slots, m: Slots, word: Word, trial: Slots, mind: list[int], rest: int, way: int) -> int:
    chosen = 0
    best = 0
    equals = 0
    for index in range(len(m) >> 1):
        trial[:CORE_SIZE] = s[:CORE_SIZE]
        try:
            play(trial, m[2 * index], m[2 * index + 1])
            after = standing(trial, s[PLAYER] % SIDES)
            card = m[2 * index] & CARD_BITS
            lie = lie_of(trial, card, after > rest)
            worth = FINE * hope_of(rest, after, lie, mind) - mind[habit_at(card, 0)]
            worth = (worth + (mind[habit_at(card, lie)] if lie > 1 else 0)) * (way if card else 1)
        except Fault:
            worth = UNKNOWN_WORTH
        if worth > best or not equals:
            best = worth
            equals = 0
        if worth == best:
            equals += 1
            word = advance(word)
            if below(word, equals) == 0:
                chosen = index
    return chosen


def play_by_habit(s: Slots, word: Word, mind: list[int], contrary: int, stop: Signal) -> int:
    """`contrary` has a bit for each seat that plays against the grain."""
    m: Slots = []
    trial: Slots = [0] * CORE_SIZE
    for _ in range(MOST_ROUND_MOVES):
        if s[STAGE] < FIRST_DECISION or stop[0]:
            return 0
        del m[:]
        count = list_moves(s, m)
        word = advance(word)
        at = 2 * below(word, count)
        way = -1 if contrary >> s[PLAYER] & 1 else 1
        if count > 1 and (way < 0 or word >> 20 & 7 < HABITUAL_EIGHTHS or is_risky(m[at])):
            at = 2 * habitual(s, m, word, trial, mind, at_rest(s, s[PLAYER] % SIDES), way)
        play(s, m[at], m[at + 1])
    raise Fault(ENDLESS_ROUND)


def take_lesson(s: Slots, word: Word, mind: list[int], stop: Signal) -> int:
    """Play a round out, and learn from each card once its player is to move again."""
    m: Slots = []
    trial: Slots = [0] * CORE_SIZE
    cards = [0] * PLAYERS
    lies = [0] * PLAYERS
    rests = [0] * PLAYERS
    afters = [0] * PLAYERS
    for _ in range(MOST_ROUND_MOVES):
        if s[STAGE] < FIRST_DECISION or stop[0]:
            return 0
        seat = s[PLAYER]
        rest = at_rest(s, seat % SIDES)
        if cards[seat]:
            learn_mean(mind, habit_at(cards[seat], 0), rest - rests[seat])
            hoped = hope_of(rests[seat], afters[seat], lies[seat], mind)
            learn_mean(mind, habit_at(cards[seat], lies[seat]), rest - hoped)
            if lies[seat] > 1:
                mind[STAKES] += 2 * abs(afters[seat] - rests[seat])
                mind[YIELDS] += abs(rest - rests[seat])
        del m[:]
        count = list_moves(s, m)
        word = advance(word)
        at = 2 * below(word, count)
        if count > 1 and (word >> 20 & 7 < GREEDY_EIGHTHS or is_risky(m[at])):
            at = 2 * habitual(s, m, word, trial, mind, rest, 1)
        play(s, m[at], m[at + 1])
        cards[seat] = 0 if SECRET_MOVES[m[at] >> LABEL_SHIFT & LABEL_BITS] else m[at] & CARD_BITS
        rests[seat], afters[seat] = rest, standing(s, seat % SIDES)
        lies[seat] = lie_of(s, cards[seat], afters[seat] > rest)
    raise Fault(ENDLESS_ROUND)


def play_on(s: Slots, word: Word, mind: list[int], contrary: int, stop: Signal) -> int:
    if HAS_TRICKS:  # noqa: SIM102 (so that other games are compiled without it)
        if mind[HAS_HABITS]:
            return play_by_habit(s, word, mind, contrary, stop)
    m: Slots = []
    trial: Slots = [0] * CORE_SIZE
    return play_out(s, m, word, trial, stop)
