"""The search bot: plays each move out to the end of the round, many times over, in imagined deals.

Every move still in the running is tried on the same deals with the same random words, so luck cancels between them.
The playouts are spent in stages, and after each the worse half of the moves drops out (sequential halving).
"""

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
    from ..runtime.slots import ENDLESS_ROUND, FIRST_DECISION, MATCH_OVER, PLAYER, STAGE, VOID
    from .choosing import greedy, winning_side
    from .imagine import imagine, list_places

# How many moves in eight of a playout are greedy. The rest are random, which keeps playouts varied and quicker.
GREEDY_EIGHTHS = 6


def play_out(s: list[int], m: list[int], word: int, trial: list[int]) -> int:
    for _ in range(MOST_ROUND_MOVES):
        if s[STAGE] < FIRST_DECISION:
            return 0
        del m[:]
        count = list_moves(s, m)
        word = advance(word)
        careful = count > 1 and word >> 20 & 7 < GREEDY_EIGHTHS
        at = 2 * (greedy(s, m, word, trial) if careful else below(word, count))
        play(s, m[at], m[at + 1])
    raise Fault(ENDLESS_ROUND)


def direction(s: list[int], side: int) -> int:
    """Return 1 if points help a side, -1 if low scores win, and 0 if something else decides the match."""
    rank = rank_by(s, side)
    s[SCORES + side] += 1
    change = rank_by(s, side) - rank
    s[SCORES + side] -= 1
    return max(-1, min(change, 1))


def margin(s: list[int], side: int, sign: int) -> int:
    """How much better the round went for a side than for the others."""
    lead = 0
    for other in range(SIDES if s[STAGE] != VOID or not sign else 0):
        gain = sign * s[ROUND_SCORES + other] if sign else rank_by(s, other)
        lead += gain * max(SIDES - 1, 1) if other == side else -gain
    return max(-1000000, min(lead, 1000000))


def search(s: list[int], m: list[int], notes: list[int], playouts: int, word: int) -> int:
    seat = s[PLAYER]
    side = seat % SIDES
    deal = [0] * CORE_SIZE
    trial = [0] * CORE_SIZE
    spare = [0] * CORE_SIZE
    replies: list[int] = []
    places: list[int] = []
    list_places(s, seat, notes, places)
    word = imagine(s, seat, places, word, deal)
    sign = direction(deal, side)

    running: list[int] = []
    margins: list[int] = []
    wins: list[int] = []
    for index in range(len(m) >> 1):
        running.append(index)
        margins.append(0)
        wins.append(0)
    # Moves that end level stay in this order, so it must favour none.
    word = shuffle(running, 0, len(running), word)
    del running[max(playouts, 2) :]
    played = 0
    swing = 0
    for stage in range((len(running) - 1).bit_length(), 0, -1):
        for _ in range(max(1, (playouts - played) // (stage * len(running)))):
            word = imagine(s, seat, places, word, deal)
            for place in range(len(running)):
                index = running[place]
                trial[:] = deal[:CORE_SIZE]
                play(trial, m[2 * index], m[2 * index + 1])
                play_out(trial, replies, word ^ word >> 29, spare)
                lead = margin(trial, side, sign)
                margins[index] += lead
                swing += abs(lead)
                if trial[STAGE] == MATCH_OVER:
                    winner = winning_side(trial)
                    wins[index] += SIDES - 1 if winner == side else -1 if winner >= 0 else 0
            played += len(running)
        # Winning the match counts for two typical rounds, whatever the game's scale of points.
        rank_moves(running, margins, wins, 1 + 2 * swing // played)
        del running[len(running) + 1 >> 1 :]
    return running[0]


def rank_moves(running: list[int], margins: list[int], wins: list[int], bonus: int) -> int:
    for place in range(1, len(running)):
        index = running[place]
        worth = margins[index] + bonus * wins[index]
        while place and margins[running[place - 1]] + bonus * wins[running[place - 1]] < worth:
            running[place] = running[place - 1]
            place -= 1
        running[place] = index
    return 0
