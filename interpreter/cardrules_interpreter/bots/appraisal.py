"""What a few of the moves are worth, and why, for hints and for studies of a game.

They are tried afresh, on the same deals, and set against the move that `search` makes. A report has the number of
moves, and then a run of slots for each, that one first. Its margins are in twelfths of a point.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.game import (
        CARDS,
        CORE_SIZE,
        HAS_CALLS,
        HAS_TRICKS,
        LINES,
        PILES,
        PLAYERS,
        ROWS,
        SIDES,
        Fault,
        list_moves,
        play,
        score_round,
    )
    from ..runtime.kinds import Signal, Slots, Word
    from ..runtime.slots import FIRST_DECISION, LABEL_BITS, LABEL_SHIFT, PLAYER, STAGE, VOID
    from .endgames import KILLERS, MOST_PLIES, POSITIONS, SPARE, is_sure_of_deal, solve_deal
    from .greedy import greedy
    from .habits import LIES, play_on
    from .hunches import next_deal
    from .mind import HABITS, IS_SOLVED, MATCH_WORTH, OWN_PLAN, SIDE, SIGN, SWING
    from .outcomes import ABOVE_ALL, fate_of, in_twelfths, lead_in, team_of, worth_to
    from .playouts import is_risky
    from .pondering import plotters
    from .search import put_in_order

MOST_APPRAISED = 12
BEST_APPRAISED = 4
MOST_DEALS = 4000
MOST_LOSS = 4194304
# A move's slots: its index, the deals that counted, and the sums of its margins, of what it lost and of their squares.
MOVE = 0
DEALS = 1
MARGINS = 2
LOSSES = 3
SQUARES = 4
# The same two sums for what it lost of the match, where a win counts 1 and a defeat -1.
FATE_LOSSES = 5
FATE_SQUARES = 6
IS_WORSE = 7
FIRST_EFFECT = 8
# What IS_WORSE may hold, other than 0.
FOR_THE_ROUND = 1
FOR_THE_MATCH = 2
# Then for each line of the score sheet: its part in the margins, and the deals in which, by the seat's next turn, it
# has gone well or badly for the team, and for another side.
IN_THE_END = 0
OUR_GAIN = 1
OUR_LOSS = 2
THEIR_GAIN = 3
THEIR_LOSS = 4
EFFECTS = 5


def report_of(place: int) -> int:
    return 1 + place * (FIRST_EFFECT + EFFECTS * LINES)


def appraise(
    s: Slots, m: Slots, history: Slots, playouts: int, word: Word, also: int, report: list[int], stop: Signal
) -> int:
    """Fill a report of zeros, and return the best move. `also` is a move that must be in it, or -1."""
    places: Slots = []
    running: Slots = []
    odds = [0] * (PILES * CARDS * HAS_CALLS)
    mind = [0] * (HABITS + 2 * LIES * (CARDS + 1) * HAS_TRICKS)
    put_in_order(s, m, history, playouts, word, places, odds, mind, running, stop)
    pick_out(m, also, running)
    mind[MATCH_WORTH] = 0
    imagined: Slots = [0] * CORE_SIZE
    task = [0] * (KILLERS + MOST_PLIES)
    margins: list[int] = []
    fates: list[int] = []
    solved: list[int] = []
    solved_fates: list[int] = []
    task[SPARE] = 4 * playouts * POSITIONS
    report[0] = len(running)
    for number in range(min(playouts // len(running) + 1, MOST_DEALS) if len(running) > 1 else 0):
        word = next_deal(s, places, odds, mind, word, imagined)
        if (
            mind[IS_SOLVED]
            and not (number and is_sure_of_deal(s))
            and not solve_both_ways(imagined, m, running, task, mind, solved, solved_fates, stop)
        ):
            break
        try:
            try_each(imagined, m, running, mind, word, margins, fates, report, stop)
        except Fault:
            continue
        if mind[IS_SOLVED]:
            count_losses(solved, solved_fates, report)
        else:
            count_losses(margins, fates, report)
        if stop[0]:
            break
    for place in range(len(running)):
        report[report_of(place) + MOVE] = running[place]
        report[report_of(place) + IS_WORSE] = how_worse(report, report_of(place), mind[SWING])
    return running[0]


def solve_both_ways(
    imagined: Slots,
    m: Slots,
    running: Slots,
    task: list[int],
    mind: list[int],
    margins: list[int],
    fates: list[int],
    stop: Signal,
) -> int:
    """The best play for the round need not be the best for the match."""
    mind[MATCH_WORTH] = ABOVE_ALL
    if not solve_deal(imagined, m, running, task, mind, fates, stop):
        return 0
    for place in range(len(fates)):
        fates[place] = min((fates[place] + ABOVE_ALL // 2) // ABOVE_ALL, 1)
    mind[MATCH_WORTH] = 0
    return solve_deal(imagined, m, running, task, mind, margins, stop)


def count_losses(margins: list[int], fates: list[int], report: list[int]) -> int:
    for place in range(len(margins)):
        at = report_of(place)
        loss = max(-MOST_LOSS, min(margins[0] - margins[place], MOST_LOSS))
        report[at + DEALS] += 1
        report[at + MARGINS] += margins[place]
        report[at + LOSSES] += loss
        report[at + SQUARES] += loss * loss
        loss = fates[0] - fates[place]
        report[at + FATE_LOSSES] += loss
        report[at + FATE_SQUARES] += loss * loss
    return 0


def pick_out(m: Slots, also: int, running: Slots) -> int:
    """Keep the first few of the running, the best of each other kind, the last, and the one that is asked for."""
    kept = 0
    is_in = also < 0
    for place in range(len(running)):
        index = running[place]
        is_new_kind = kept < MOST_APPRAISED - 3
        for earlier in range(kept):
            is_new_kind = is_new_kind and (m[2 * index] ^ m[2 * running[earlier]]) >> LABEL_SHIFT & LABEL_BITS != 0
        if place < BEST_APPRAISED or is_new_kind or index == also or place == len(running) - 1:
            running[kept] = index
            kept += 1
        is_in = is_in or index == also
    del running[kept:]
    if not is_in and not is_risky(m[2 * running[0]]) and not is_risky(m[2 * also]):
        running.append(also)
    return 0


def how_worse(report: list[int], at: int, swing: int) -> int:
    """A loss must be clear, and come to a fortieth of a typical round, or to a twentieth of a defeat."""
    deals = max(report[at + DEALS], 1)
    is_large = 5 * (64 * report[at + LOSSES] // deals) * max(SIDES - 1, 1) > 6 * swing
    helps_the_match = 20 * report[at + FATE_LOSSES] < -deals
    if is_large and not helps_the_match and is_clear(report[at + LOSSES], report[at + SQUARES], deals, report[0]):
        return FOR_THE_ROUND
    is_large = 20 * report[at + FATE_LOSSES] > deals
    if is_large and is_clear(16 * report[at + FATE_LOSSES], 256 * report[at + FATE_SQUARES], deals, report[0]):
        return FOR_THE_MATCH
    return 0


def is_clear(total: int, squares: int, deals: int, moves: int) -> int:
    """Whether a mean is twice its own error. Among many moves one would be by chance, so then three times."""
    mean = 64 * total // deals
    variance = squares // deals * 4096 + squares % deals * 4096 // deals - mean * mean
    return mean * mean > min(2 + moves, 9) * variance // deals


def sheet_now(s: Slots, sheet: Slots) -> int:
    sheet[:CORE_SIZE] = s[:CORE_SIZE]
    try:
        return score_round(sheet) if s[STAGE] >= FIRST_DECISION else 0
    except Fault:
        # An item need not make sense until the round is over.
        return 0


def try_each(
    imagined: Slots,
    m: Slots,
    running: Slots,
    mind: list[int],
    word: Word,
    margins: list[int],
    fates: list[int],
    report: list[int],
    stop: Signal,
) -> int:
    """Fill `margins` and `fates` for one deal, and add its effects to the report."""
    before: Slots = [0] * CORE_SIZE
    soon: Slots = [0] * CORE_SIZE
    trial: Slots = [0] * CORE_SIZE
    replies: Slots = []
    team = team_of(imagined, mind[SIDE])
    contrary = mind[OWN_PLAN] | plotters(imagined, mind, word, stop)
    sheet_now(imagined, before)
    del margins[:]
    del fates[:]
    for place in range(len(running)):
        trial[:CORE_SIZE] = imagined[:CORE_SIZE]
        play(trial, m[2 * running[place]], m[2 * running[place] + 1])
        ahead: Word = word ^ word >> 29
        soon[:CORE_SIZE] = trial[:CORE_SIZE]
        play_on(trial, ahead, mind, contrary, stop)
        margins.append(worth_to(trial, mind[SIDE], team, mind))
        fates.append(fate_of(trial, mind[SIDE]))
        for line in range(LINES if mind[SIGN] and trial[STAGE] != VOID else 0):
            at = report_of(place) + FIRST_EFFECT + EFFECTS * line
            report[at + IN_THE_END] += in_twelfths(lead_in(trial, ROWS[line], team, mind[SIGN]), team)
        for _ in range(PLAYERS - 1):
            if soon[STAGE] < FIRST_DECISION or soon[PLAYER] == imagined[PLAYER]:
                break
            del replies[:]
            list_moves(soon, replies)
            at = 2 * greedy(soon, replies, ahead, trial)
            play(soon, replies[at], replies[at + 1])
        sheet_now(soon, trial)
        note_effects(before, trial, team, mind[SIGN], report_of(place) + FIRST_EFFECT, report)
    return 0


def note_effects(before: Slots, after: Slots, team: int, sign: int, first: int, report: list[int]) -> int:
    for line in range(LINES):
        ours = 0
        theirs = 0
        for side in range(SIDES):
            change = sign * (after[ROWS[line] + side] - before[ROWS[line] + side])
            ours += change if team >> side & 1 else 0
            theirs += 0 if team >> side & 1 else change
        report[first + EFFECTS * line + OUR_GAIN] += ours > 0
        report[first + EFFECTS * line + OUR_LOSS] += ours < 0
        report[first + EFFECTS * line + THEIR_GAIN] += theirs > 0
        report[first + EFFECTS * line + THEIR_LOSS] += theirs < 0
    return 0
