"""The search bot. Near the end of a round it solves imagined deals, and before that it plays them out.

Every move still in the running is tried on the same deals with the same random words, so luck cancels between them.
The playouts are spent in stages, and after each the worse half of the moves drops out (sequential halving).
An imagined deal may be one that the rules never allow, so a playout that faults is simply not counted.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.chance import shuffle, stir
    from ..runtime.game import CARDS, CORE_SIZE, HAS_CALLS, HAS_TRICKS, PILES, Fault, play
    from ..runtime.kinds import Signal, Slots, Word
    from ..runtime.slots import PLAYER
    from .endgames import is_within_reach, keep_the_best
    from .habits import LIES, play_on
    from .hunches import next_deal
    from .imagine import list_places
    from .mind import HABITS, IS_SOLVED, OWN_PLAN, SIDE, SIGN
    from .outcomes import team_of, worth_to
    from .pondering import FEWEST_FOR_HABITS, learn_habits, plotters, ponder
    from .running import drop_rash_moves, keep_likely_cards, put_wins_first, rank_moves


def search(s: Slots, m: Slots, history: Slots, playouts: int, word: Word, stop: Signal) -> int:
    places: Slots = []
    running: Slots = []
    odds = [0] * (PILES * CARDS * HAS_CALLS)
    mind = [0] * (HABITS + 2 * LIES * (CARDS + 1) * HAS_TRICKS)
    put_in_order(s, m, history, playouts, word, places, odds, mind, running, stop)
    return running[0]


def put_in_order(
    s: Slots,
    m: Slots,
    history: Slots,
    playouts: int,
    word: Word,
    places: Slots,
    odds: list[int],
    mind: list[int],
    running: Slots,
    stop: Signal,
) -> int:
    """Fill the four lists. The running has the moves that were weighed, the best first."""
    list_places(s, s[PLAYER], places)
    for index in range(len(m) >> 1):
        running.append(index)
    drop_rash_moves(s, m, places, word, running)
    # Moves that end level stay in this order, so it must favour none.
    shuffle(running, 0, len(running), stir(word, 1))
    keep_likely_cards(s, m, places, playouts, word, running)
    wins = put_wins_first(s, m, places, word, running)
    del running[max(playouts, 2) :]
    ponder(s, history, places, playouts if len(running) > 1 else 0, stir(word, 2), odds, mind, stop)
    level = min(wins, len(running)) if wins else len(running)
    if not wins and level > 1 and is_within_reach(s, playouts, mind):
        level = keep_the_best(s, m, places, odds, mind, playouts, stir(word, 3), running, stop)
        # Of moves that are level against the best play, one may do better against less.
        playouts //= 4 if mind[IS_SOLVED] else 1
    if HAS_TRICKS:  # noqa: SIM102 (so that other games are compiled without it)
        if level > 1 and mind[SIGN] < 0 and playouts >= FEWEST_FOR_HABITS:
            playouts -= learn_habits(s, places, odds, mind, playouts, stir(word, 4), stop)
    plan = mind[OWN_PLAN]
    mind[OWN_PLAN] = 0
    if not plan:
        return race(s, m, places, odds, mind, playouts, stir(word, 5), running, level, stop)
    daring: Slots = []
    for place in range(len(running)):
        daring.append(running[place])
    usual = race(s, m, places, odds, mind, playouts * 2 // 3, stir(word, 5), running, level, stop)
    mind[OWN_PLAN] = plan
    if race(s, m, places, odds, mind, playouts // 3, stir(word, 5), daring, level, stop) <= usual:
        mind[OWN_PLAN] = 0
    for place in range(len(running) if mind[OWN_PLAN] else 0):
        running[place] = daring[place]
    return 0


def race(
    s: Slots,
    m: Slots,
    places: Slots,
    odds: list[int],
    mind: list[int],
    playouts: int,
    word: Word,
    running: Slots,
    count: int,
    stop: Signal,
) -> int:
    """Put the first `count` of the running in order, and return the mean worth of the best."""
    imagined: Slots = [0] * CORE_SIZE
    trial: Slots = [0] * CORE_SIZE
    worths: list[int] = []
    counted: list[int] = []
    for _ in range(len(m) >> 1):
        worths.append(0)
        counted.append(0)
    played = 0
    for stage in range((count - 1).bit_length(), 0, -1):
        for _ in range(max(1, (playouts - played) // (stage * count))):
            word = next_deal(s, places, odds, mind, word, imagined)
            team = team_of(imagined, mind[SIDE])
            contrary = mind[OWN_PLAN] | plotters(imagined, mind, word, stop)
            for place in range(count if not stop[0] else 0):
                index = running[place]
                trial[:CORE_SIZE] = imagined[:CORE_SIZE]
                try:
                    play(trial, m[2 * index], m[2 * index + 1])
                    play_on(trial, word ^ word >> 29, mind, contrary, stop)
                    worth = worth_to(trial, mind[SIDE], team, mind)
                except Fault:
                    continue
                worths[index] += worth
                counted[index] += 1
            played += count
            if stop[0]:
                return 0
        rank_moves(running, count, worths, counted)
        count = count + 1 >> 1
    return worths[running[0]] // max(counted[running[0]], 1)
