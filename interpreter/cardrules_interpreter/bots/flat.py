"""The flat bot: plays each move out to the end of the round, many times over, in imagined deals, and does no more.

It is the yardstick for `search`, so its moves must never change.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.chance import shuffle
    from ..runtime.game import CORE_SIZE, SIDES, Fault, play
    from ..runtime.kinds import Signal, Slots, Word
    from ..runtime.slots import MATCH_OVER, PLAYER, STAGE
    from .imagine import imagine, list_places
    from .outcomes import direction, margin, team_of, winning_side
    from .playouts import play_out
    from .running import drop_rash_moves, rank_moves


def flat(s: Slots, m: Slots, playouts: int, word: Word, stop: Signal) -> int:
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
    worths: list[int] = []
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
        del worths[:]
        for index in range(len(margins)):
            worths.append(margins[index] + (1 + 2 * swing // max(finished, 1)) * wins[index])
        rank_moves(running, len(running), worths, counted)
        del running[len(running) + 1 >> 1 :]
    return running[0]
