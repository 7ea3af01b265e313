"""Plays matches to try the rules out. Its players see every card, since they are after faults and not a fair win."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.chance import advance, below, stir
    from ..runtime.game import (
        CORE_SIZE,
        LINES,
        MOST_ROUND_MOVES,
        PLAYERS,
        ROUND_SCORES,
        ROWS,
        SIDES,
        TRIAL_SIZE,
        Fault,
        distance,
        list_moves,
        play,
        standing,
        start_round,
    )
    from ..runtime.gauges import TRIAL_MATCH, TRIAL_MOVES, gauge
    from ..runtime.kinds import Signal, Slots, Word
    from ..runtime.piles import shuffle_deck
    from ..runtime.slots import ENDLESS_ROUND, FIRST_DECISION, MATCH_OVER, PLAYER, ROUND, ROUND_OVER, STAGE, VOID
    from .endings import STARTS, begin_record, may_end, note_round
    from .greedy import UNKNOWN_WORTH, greedy
    from .matches import seat_bots
    from .outcomes import winning_side
    from .seeds import move_seed

# Ways to play. In a lopsided match everyone helps one side; any higher way does so towards the goal of that number.
AT_RANDOM = 0
GREEDILY = 1
LOPSIDED = 2
FIRST_GOAL = 3

# The first gauges. They are of a round's moves and whether it was void, of a match's rounds if it ended and whether it
# had a winner, and of whether one that was left unfinished was on its way to an end.
ROUND_MOVES = 0
VOID_DEALS = 1
MATCH_ROUNDS = 2
WON_MATCHES = 3
HOPEFUL = 4
# Then some for each line of the score sheet, and for the round's whole score: the sides that it scored for, their
# points, their whole scores for the round, and whether any two sides got different points.
FIRST_LINE = 5
LINE_GAUGES = 4
# A match's scores show where they are going after so many rounds.
LONG_ENOUGH = 40


def play_trials(
    s: Slots, blank: Slots, way: int, seed: int, rounds: int, longest: int, moves: int, stop: Signal
) -> int:
    """Play so many rounds, in matches whose seeds count up. Each is left after `longest` rounds, or so many moves."""
    script: list[int] = []
    while rounds > 0 and not stop[0]:
        try_match(s, blank, way, seed, min(rounds, longest), moves, script, stop)
        rounds -= s[ROUND]
        seed += 1
    return 0


def try_match(
    s: Slots, blank: Slots, way: int, seed: int, rounds: int, moves: int, script: list[int], stop: Signal
) -> int:
    """A `script` that is not empty gains the index of each move."""
    m: Slots = []
    keys: Slots = [0] * PLAYERS
    trial: Slots = [0] * TRIAL_SIZE
    record = [0] * (STARTS + SIDES)
    early = 0
    s[:CORE_SIZE] = blank[:CORE_SIZE]
    s[CORE_SIZE + TRIAL_MATCH] = seed
    s[CORE_SIZE + TRIAL_MOVES] = 0
    seat_bots(s, seed & 0xFFFFFFFF, keys)
    begin_record(s, record)
    while play_deal(s, m, keys, way, moves, script, trial, stop):
        if s[STAGE] == MATCH_OVER:
            gauge(s, MATCH_ROUNDS, s[ROUND])
            return gauge(s, WON_MATCHES, 1 if winning_side(s) >= 0 else 0)
        reach = note_round(s, record)
        early = reach if 4 * s[ROUND] <= rounds else early
        if s[STAGE] == ROUND_OVER and s[ROUND] >= rounds:
            scores_move = 1 if 2 * reach > 3 * early else 0
            return gauge(s, HOPEFUL, may_end(s, 0, scores_move)) if rounds >= LONG_ENOUGH else 0
    return 0


def play_deal(
    s: Slots, m: Slots, keys: Slots, way: int, most_moves: int, script: list[int], trial: Slots, stop: Signal
) -> int:
    """Return whether it was played to its end."""
    before = s[CORE_SIZE + TRIAL_MOVES]
    moves = before
    head = 0
    taken: Word = 0
    shuffle_deck(s)
    start_round(s)
    while not stop[0]:
        play(s, head, taken)
        if s[STAGE] < FIRST_DECISION:
            return count_deal(s, moves - before)
        del m[:]
        count = list_moves(s, m)
        if moves >= most_moves:
            break
        seed = move_seed(keys[s[PLAYER]], moves)
        index = seed * count >> 32
        # Some moves are random whatever the way, so that play cannot go round in a circle.
        if way != AT_RANDOM and count > 1 and seed & (7 if way == GREEDILY else 31):
            word = stir(seed & 0xFFFFFFFF, 0)
            index = greedy(s, m, word, trial) if way == GREEDILY else steer(s, m, way - FIRST_GOAL, word, trial)
        if len(script):
            script.append(index)
        moves += 1
        s[CORE_SIZE + TRIAL_MOVES] = moves
        if moves - before > MOST_ROUND_MOVES:
            raise Fault(ENDLESS_ROUND)
        head = m[2 * index]
        taken = m[2 * index + 1]
    return 0


def steer(s: Slots, m: Slots, goal: int, word: Word, trial: Slots) -> int:
    """Choose the move that brings one seat nearest to the goal. By the match, it also does well, or ill, or neither."""
    seed = s[CORE_SIZE + TRIAL_MATCH]
    hero = seed % PLAYERS
    sign = seed // PLAYERS % 3 - 1 if goal >= 0 else 1 - 2 * (seed & 1)
    chosen = 0
    best = 0
    equals = 0
    for index in range(len(m) >> 1):
        trial[:CORE_SIZE] = s[:CORE_SIZE]
        try:
            play(trial, m[2 * index], m[2 * index + 1])
            worth = sign * standing(trial, hero % SIDES) - (distance(trial, goal, hero) << 32)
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


def count_deal(s: Slots, moves: int) -> int:
    if gauge(s, VOID_DEALS, 1 if s[STAGE] == VOID else 0):
        return 1
    gauge(s, ROUND_MOVES, moves)
    for line in range(LINES + 1):
        row = ROWS[line] if line < LINES else ROUND_SCORES
        first = FIRST_LINE + LINE_GAUGES * line
        scorers = 0
        uneven = 0
        for side in range(SIDES):
            uneven |= 1 if s[row + side] != s[row] else 0
            if s[row + side]:
                scorers += 1
                gauge(s, first + 1, s[row + side])
                gauge(s, first + 2, s[ROUND_SCORES + side])
        gauge(s, first, scorers)
        gauge(s, first + 3, uneven)
    return 1
