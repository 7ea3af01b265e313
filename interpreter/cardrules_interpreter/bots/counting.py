"""Counts what happens in matches in a tally: a list of sums, laid out in `numbers`."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.chance import WORD
    from ..runtime.game import LINES, NATIVE, PLAYERS, ROUND_SCORES, ROWS, SIDES
    from ..runtime.kinds import Slots, Word
    from ..runtime.slots import MATCH_OVER, ROUND, STAGE, VOID
    from .courses import LINE_POINTS, count_course, note_leader
    from .numbers import (
        CHOICE_BINS,
        DEALER_MARGIN,
        DRAWS,
        ENTRY_WINS,
        FIRST_DEALER_WINS,
        FURTHER_CHOICES,
        ITEM_SUMS,
        ITEMS,
        LENGTH_BINS,
        MATCHES,
        MOST_CHOICES,
        MOST_LENGTH,
        POINTS,
        REDEALS,
        ROUNDS,
        SIDE_WINS,
        UNFINISHED,
        UNFINISHED_MOVES,
        UNFINISHED_ROUNDS,
    )
    from .outcomes import winning_side


def entry_at(seat: int, entries: int, turn: int) -> int:
    """The entries repeat round the table, and the whole table then moves on by `turn` seats."""
    return (seat - turn) % PLAYERS % entries


def count_turn(choices: int, tally: list[int]) -> int:
    if choices > MOST_CHOICES:
        tally[FURTHER_CHOICES] += choices - MOST_CHOICES
        choices = MOST_CHOICES
    tally[CHOICE_BINS + choices] += 1
    return 0


def pick_at_random(count: int, key: Word, move_number: int, tally: list[int]) -> int:
    """Count a turn's choices, and return the one that `random` makes."""
    if count < MOST_CHOICES:
        tally[CHOICE_BINS + count] += 1
    else:
        count_turn(count, tally)
    # A processor works this out sooner than it recovers from a wrong guess about whether it needs to.
    if not NATIVE and count == 1:
        return 0
    # This is `move_seed`, written out: it is a tenth of random play in Python.
    word: Word = key + (move_number + 1) * 0x9E3779B97F4A7C15 & WORD
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 & WORD
    seed = ((word ^ word >> 27) * 0x94D049BB133111EB & WORD) >> 32
    return (seed ^ seed >> 31) * count >> 32


def count_round(s: Slots, dealer: int, course: list[int], tally: list[int]) -> int:
    if s[STAGE] == VOID:
        tally[REDEALS] += 1
        return 0
    tally[ROUNDS] += 1
    points = 0
    for side in range(SIDES):
        points += s[ROUND_SCORES + side]
    tally[POINTS] += points
    tally[DEALER_MARGIN] += SIDES * s[ROUND_SCORES + dealer % SIDES] - points
    kept = LINE_POINTS
    for line in range(LINES):
        scorers = 0
        points = 0
        cell = ROWS[line]
        end = cell + SIDES
        while cell < end:
            if s[cell]:
                scorers += 1
                points += s[cell]
                course[kept] += s[cell]
            cell += 1
            kept += 1
        if scorers:
            sums = ITEMS + ITEM_SUMS * line
            tally[sums] += 1
            tally[sums + 1] += scorers
            tally[sums + 2] += points
    return note_leader(s, course)


def count_match(
    s: Slots, first_dealer: int, entries: int, turn: int, moves: int, course: list[int], tally: list[int]
) -> int:
    if s[STAGE] != MATCH_OVER:
        tally[MATCHES] += 1
        tally[UNFINISHED] += 1
        tally[UNFINISHED_ROUNDS] += s[ROUND]
        tally[UNFINISHED_MOVES] += moves
        return 0
    winner = winning_side(s)
    tally[MATCHES] += 1
    tally[LENGTH_BINS + min(s[ROUND], MOST_LENGTH)] += 1
    count_course(s, winner, course, tally)
    if winner < 0:
        tally[DRAWS] += 1
        return 0
    tally[SIDE_WINS + winner] += 1
    if winner == first_dealer % SIDES:
        tally[FIRST_DEALER_WINS] += 1
    credited: Word = 0
    for seat in range(winner, PLAYERS, SIDES):
        entry = entry_at(seat, entries, turn)
        if not credited >> entry & 1:
            credited |= 1 << entry
            tally[ENTRY_WINS + entry] += 1
    return 0
