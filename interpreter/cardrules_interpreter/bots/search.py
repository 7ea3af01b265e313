"""The search bot: plays each move out to the end of the round, many times over, in imagined deals.

Every move still in the running is tried on the same deals with the same random words, so luck cancels between them.
The playouts are spent in stages, and after each the worse half of the moves drops out (sequential halving).
An imagined deal may be one that the rules never allow, so a playout that faults is simply not counted.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.chance import advance, below, shuffle, stir
    from ..runtime.game import (
        CORE_SIZE,
        EVERYONE,
        HAS_TEAMS,
        MOST_ROUND_MOVES,
        RISKY,
        ROUND_SCORES,
        SCORES,
        SIDES,
        Fault,
        list_moves,
        play,
        rank_by,
        standing,
        team_by,
    )
    from ..runtime.kinds import Signal, Slots, Word
    from ..runtime.slots import ENDLESS_ROUND, FIRST_DECISION, LABEL_BITS, LABEL_SHIFT, MATCH_OVER, PLAYER, STAGE, VOID
    from .greedy import UNKNOWN_WORTH, greedy
    from .imagine import imagine, list_places

# How many moves in eight of a playout are greedy. The rest are random, which keeps playouts varied and quicker.
GREEDY_EIGHTHS = 6
RISK_DEALS = 8


def play_out(s: Slots, m: Slots, word: Word, trial: Slots, stop: Signal) -> int:
    for _ in range(MOST_ROUND_MOVES):
        if s[STAGE] < FIRST_DECISION or stop[0]:
            return 0
        del m[:]
        count = list_moves(s, m)
        word = advance(word)
        at = 2 * below(word, count)
        if count > 1 and (word >> 20 & 7 < GREEDY_EIGHTHS or is_risky(m[at])):
            at = 2 * greedy(s, m, word, trial)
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


def team_of(s: Slots, side: int) -> int:
    """Return a bit for each side that plays with this one against others."""
    team = 0
    try:
        for other in range(SIDES if HAS_TEAMS else 0):
            team += 1 << other & EVERYONE if team_by(s, other) == team_by(s, side) else 0
    except Fault:
        team = 0
    return team if team and team.bit_count() < SIDES else 1 << side & EVERYONE


def margin(s: Slots, team: int, sign: int) -> int:
    """How much better the round went for a team than for the others."""
    lead = 0
    size = team.bit_count()
    for other in range(SIDES if s[STAGE] != VOID or not sign else 0):
        gain = sign * s[ROUND_SCORES + other] if sign else rank_by(s, other)
        lead += gain * max(SIDES - size, 1) if team >> other & 1 else -gain * size
    return max(-1000000, min(lead, 1000000))


def is_risky(head: int) -> int:
    return RISKY[head >> LABEL_SHIFT & LABEL_BITS]


def drop_rash_moves(s: Slots, m: Slots, places: Slots, word: Word, running: Slots) -> int:
    """Whether to make a risky move at all is left to `standing`: it must put one above every other kind.

    Playouts would misjudge it, since they know nothing of the hands behind the others' bids.
    """
    risky = 0
    for at in range(0, len(m), 2):
        risky += is_risky(m[at])
    if not risky or 2 * risky == len(m):
        return 0
    imagined: Slots = [0] * CORE_SIZE
    worths: list[int] = []
    safest = UNKNOWN_WORTH
    for index in range(len(running)):
        worth = 0
        for attempt in range(RISK_DEALS):
            imagine(s, s[PLAYER], places, stir(word, attempt), imagined)
            try:
                play(imagined, m[2 * index], m[2 * index + 1])
                worth += standing(imagined, s[PLAYER] % SIDES)
            except Fault:
                continue
        worths.append(worth)
        safest = safest if is_risky(m[2 * index]) else max(safest, worth)
    del running[:]
    for index in range(len(worths)):
        if worths[index] > safest:
            running.append(index)
    for index in range(0 if running else len(worths)):
        if not is_risky(m[2 * index]):
            running.append(index)
    return 0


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
    drop_rash_moves(s, m, places, word, running)
    # Moves that end level stay in this order, so it must favour none.
    word = shuffle(running, 0, len(running), word)
    del running[max(playouts, 2) :]
    played = 0
    finished = 0
    swing = 0
    for stage in range((len(running) - 1).bit_length(), 0, -1):
        for _ in range(max(1, (playouts - played) // (stage * len(running)))):
            word = imagine(s, seat, places, word, imagined)
            team = team_of(imagined, side)
            for place in range(len(running)):
                if stop[0]:
                    return running[0]
                index = running[place]
                trial[:CORE_SIZE] = imagined[:CORE_SIZE]
                try:
                    play(trial, m[2 * index], m[2 * index + 1])
                    play_out(trial, replies, word ^ word >> 29, spare, stop)
                    lead = margin(trial, team, sign)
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
