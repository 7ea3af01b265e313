"""The search bot: plays each move out to the end of the round, many times over, in imagined deals.

Every move still in the running is tried on the same deals with the same random words, so luck cancels between them.
The playouts are spent in stages, and after each the worse half of the moves drops out (sequential halving).
An imagined deal may be one that the rules never allow, so a playout that faults is simply not counted.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.chance import advance, below, shuffle
    from ..runtime.game import (
        CORE_SIZE,
        MOST_ROUND_MOVES,
        ROUND_SCORES,
        SCORES,
        SIDES,
        Fault,
        list_moves,
        play,
        rank_by,
    )
    from ..runtime.kinds import Signal, Slots, Word
    from ..runtime.slots import ENDLESS_ROUND, FIRST_DECISION, MATCH_OVER, PLAYER, STAGE, VOID
    from .greedy import UNKNOWN_WORTH, greedy
    from .imagine import imagine, list_places

# How many moves in eight of a playout are greedy. The rest are random, which keeps playouts varied and quicker.
GREEDY_EIGHTHS = 6


def play_out(s: Slots, m: Slots, word: Word, trial: Slots, stop: Signal) -> int:
    for _ in range(MOST_ROUND_MOVES):
        if s[STAGE] < FIRST_DECISION or stop[0]:
            return 0
        del m[:]
        count = list_moves(s, m)
        word = advance(word)
        careful = count > 1 and word >> 20 & 7 < GREEDY_EIGHTHS
        at = 2 * (greedy(s, m, word, trial) if careful else below(word, count))
        play(s, m[at], m[at + 1])
    raise Fault(ENDLESS_ROUND)


def winning_side(s: Slots) -> int:
    """Return the side that leads alone, or -1."""
    winner = 0
    best = rank_by(s, 0)
    for side in range(1, SIDES):
        rank = rank_by(s, side)
        if rank >= best:
            winner = side if rank > best else -1
            best = rank
    return winner


def direction(s: Slots, side: int) -> int:
    """Return 1 if points help a side, -1 if low scores win, and 0 if something else decides the match."""
    try:
        rank = rank_by(s, side)
        s[SCORES + side] += 1
        return max(-1, min(rank_by(s, side) - rank, 1))
    except Fault:
        return 0


def margin(s: Slots, side: int, sign: int) -> int:
    """How much better the round went for a side than for the others."""
    lead = 0
    for other in range(SIDES if s[STAGE] != VOID or not sign else 0):
        gain = sign * s[ROUND_SCORES + other] if sign else rank_by(s, other)
        lead += gain * max(SIDES - 1, 1) if other == side else -gain
    return max(-1000000, min(lead, 1000000))


def search(s: Slots, m: Slots, playouts: int, word: Word, stop: Signal) -> int:
    seat = s[PLAYER]
    side = seat % SIDES
    imagined: Slots = [0] * CORE_SIZE
    trial: Slots = [0] * CORE_SIZE
    spare: Slots = [0] * CORE_SIZE
    replies: Slots = []
    places: Slots = []
    list_places(s, seat, places)
    word = imagine(s, seat, places, word, imagined)
    sign = direction(imagined, side)

    running: Slots = []
    margins: list[int] = []
    wins: list[int] = []
    counted: list[int] = []
    for index in range(len(m) >> 1):
        running.append(index)
        margins.append(0)
        wins.append(0)
        counted.append(0)
    # Moves that end level stay in this order, so it must favour none.
    word = shuffle(running, 0, len(running), word)
    del running[max(playouts, 2) :]
    played = 0
    finished = 0
    swing = 0
    for stage in range((len(running) - 1).bit_length(), 0, -1):
        for _ in range(max(1, (playouts - played) // (stage * len(running)))):
            word = imagine(s, seat, places, word, imagined)
            for place in range(len(running)):
                if stop[0]:
                    return running[0]
                index = running[place]
                trial[:CORE_SIZE] = imagined[:CORE_SIZE]
                try:
                    play(trial, m[2 * index], m[2 * index + 1])
                    play_out(trial, replies, word ^ word >> 29, spare, stop)
                    lead = margin(trial, side, sign)
                    winner = winning_side(trial) if trial[STAGE] == MATCH_OVER else -1
                except Fault:
                    continue
                margins[index] += lead
                wins[index] += SIDES - 1 if winner == side else -1 if winner >= 0 else 0
                counted[index] += 1
                finished += 1
                swing += abs(lead)
            played += len(running)
        # Winning the match counts for two typical rounds, whatever the game's scale of points.
        rank_moves(running, margins, wins, counted, 1 + 2 * swing // max(finished, 1))
        del running[len(running) + 1 >> 1 :]
    return running[0]


def rank_moves(running: Slots, margins: list[int], wins: list[int], counted: list[int], bonus: int) -> int:
    """Put the moves in order of their mean worth."""
    means: list[int] = []
    for place in range(len(running)):
        index = running[place]
        worth = margins[index] + bonus * wins[index]
        tries = counted[index]
        mean = (worth // tries << 24) + (worth % tries << 24) // tries if tries else UNKNOWN_WORTH
        while place and means[place - 1] < mean:
            running[place] = running[place - 1]
            place -= 1
        running[place] = index
        means.insert(place, mean)
    return 0
