"""What `search` does before it weighs the moves: it sizes up the round, learns habits, and looks for plans."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.chance import advance, stir
    from ..runtime.game import (
        CORE_SIZE,
        EVERYONE,
        HAS_CALLS,
        HAS_TEAMS,
        MOST_ROUND_MOVES,
        PLAYERS,
        SIDES,
        Fault,
        list_moves,
        play,
    )
    from ..runtime.kinds import Signal, Slots, Word
    from ..runtime.slots import FIRST_DECISION, MATCH_OVER, PLAYER, STAGE
    from .greedy import UNKNOWN_WORTH
    from .habits import play_on, take_lesson
    from .hunches import MOST_HANDS, next_deal, read_calls
    from .imagine import imagine
    from .mind import BITS_LEFT, HAS_HABITS, HAS_ODDS, MATCH_WORTH, OWN_PLAN, PRIZE, SIDE, SIGN, SUSPECT, SWING
    from .outcomes import direction, margin, team_of
    from .playouts import likely_move

GLIMPSES = 16
# In a round that will end the match, the match is worth so many rounds.
LAST_ROUND = 32
# With fewer playouts than these, there are too few to learn from.
FEWEST_FOR_CALLS = 128
FEWEST_FOR_HABITS = 400
MOST_LESSONS = 4000


def ponder(
    s: Slots, history: Slots, places: Slots, playouts: int, word: Word, odds: list[int], mind: list[int], stop: Signal
) -> int:
    imagined: Slots = [0] * CORE_SIZE
    word = imagine(s, s[PLAYER], places, word, imagined)
    mind[SIDE] = s[PLAYER] % SIDES
    mind[SIGN] = direction(imagined, mind[SIDE])
    mind[SUSPECT] = -1
    if HAS_CALLS:  # noqa: SIM102 (so that other games are compiled without it)
        if playouts >= FEWEST_FOR_CALLS:
            mind[HAS_ODDS] = read_calls(s, history, places, min(playouts // 8, MOST_HANDS), word, odds)
    return size_up(s, places, odds, mind, min(playouts // 8 + 1, GLIMPSES), stir(word, 0), stop)


def size_up(s: Slots, places: Slots, odds: list[int], mind: list[int], glimpses: int, word: Word, stop: Signal) -> int:
    trial: Slots = [0] * CORE_SIZE
    spare: Slots = [0] * CORE_SIZE
    m: Slots = []
    quarter_bits = 0
    swing = 0
    endings = 0
    for _ in range(glimpses):
        word = next_deal(s, places, odds, mind, word, trial)
        team = team_of(trial, mind[SIDE])
        try:
            for _ in range(MOST_ROUND_MOVES):
                if trial[STAGE] < FIRST_DECISION or stop[0]:
                    break
                del m[:]
                count = min(list_moves(trial, m), 1000)
                quarter_bits += (count * count * count * count).bit_length() - 1
                word = advance(word)
                at = 2 * likely_move(trial, m, word, spare)
                play(trial, m[at], m[at + 1])
            swing += abs(margin(trial, team, mind[SIGN]))
            endings += trial[STAGE] == MATCH_OVER
        except Fault:
            continue
    mind[BITS_LEFT] = quarter_bits // (4 * glimpses)
    mind[SWING] = 16 * swing // glimpses + 8
    # Until the last round, about one typical round: more would trade a good lead for a chance to finish.
    mind[MATCH_WORTH] = 3 * mind[SWING] // (4 * max(SIDES - 1, 1)) * (LAST_ROUND if endings == glimpses else 1)
    return 0


def learn_habits(
    s: Slots, places: Slots, odds: list[int], mind: list[int], playouts: int, word: Word, stop: Signal
) -> int:
    """Return the playouts that this took."""
    trial: Slots = [0] * CORE_SIZE
    bests = [0] * SIDES
    lessons = min(playouts // 5, MOST_LESSONS)
    for side in range(SIDES):
        bests[side] = UNKNOWN_WORTH
    for _ in range(lessons):
        word = next_deal(s, places, odds, mind, word, trial)
        try:
            take_lesson(trial, word ^ word >> 29, mind, stop)
            for side in range(SIDES):
                bests[side] = max(bests[side], margin(trial, 1 << side & EVERYONE, mind[SIGN]))
        except Fault:
            continue
    mind[HAS_HABITS] = 1
    if SIDES != PLAYERS or HAS_TEAMS:
        return lessons
    return lessons + look_for_plans(s, places, odds, mind, bests, playouts // 100 + 8, word, stop)


def look_for_plans(
    s: Slots, places: Slots, odds: list[int], mind: list[int], bests: list[int], tries: int, word: Word, stop: Signal
) -> int:
    """See who, by playing against the grain, ever does as well as in the best of the lessons, and wins by it."""
    trial: Slots = [0] * CORE_SIZE
    most = 0
    for seat in range(PLAYERS):
        coups = 0
        for _ in range(tries * (2 if seat == s[PLAYER] else 1)):
            word = next_deal(s, places, odds, mind, word, trial)
            coups += is_coup(trial, seat, max(bests[seat], 1), word, mind, stop)
        if seat == s[PLAYER]:
            mind[OWN_PLAN] = 1 << seat & EVERYONE if coups else 0
        elif coups > most:
            most = coups
            mind[SUSPECT], mind[PRIZE] = seat, max(bests[seat], 1)
    return tries * (PLAYERS + 1)


def is_coup(trial: Slots, seat: int, prize: int, word: Word, mind: list[int], stop: Signal) -> int:
    try:
        play_on(trial, word ^ word >> 29, mind, 1 << seat & EVERYONE, stop)
        return margin(trial, 1 << seat & EVERYONE, mind[SIGN]) >= prize
    except Fault:
        return 0


def plotters(imagined: Slots, mind: list[int], word: Word, stop: Signal) -> int:
    """Return a bit for the suspect, if it would get away with playing against the grain in this deal."""
    if mind[SUSPECT] < 0:
        return 0
    trial: Slots = [0] * CORE_SIZE
    trial[:CORE_SIZE] = imagined[:CORE_SIZE]
    return 1 << mind[SUSPECT] & EVERYONE if is_coup(trial, mind[SUSPECT], mind[PRIZE], stir(word, 0), mind, stop) else 0
