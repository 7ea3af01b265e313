"""Which moves are in the running, and in what order."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.chance import stir
    from ..runtime.game import CORE_SIZE, SIDES, Fault, play, standing
    from ..runtime.kinds import Slots, Word
    from ..runtime.slots import CARD_BITS, PLAYER
    from .greedy import UNKNOWN_WORTH, standing_after
    from .imagine import imagine
    from .outcomes import fate_of
    from .playouts import is_risky

RISK_DEALS = 8
SURE_DEALS = 32
PLAYOUTS_A_CARD = 1500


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


def keep_likely_cards(s: Slots, m: Slots, places: Slots, playouts: int, word: Word, running: Slots) -> int:
    """Where every move plays a card and is risky, playouts choose only among the few that stand best.

    Among many, the luckiest would beat the best.
    """
    for place in range(len(running)):
        if not (is_risky(m[2 * running[place]]) and m[2 * running[place]] & CARD_BITS):
            return 0
    imagined: Slots = [0] * CORE_SIZE
    trial: Slots = [0] * CORE_SIZE
    worths: list[int] = []
    counted: list[int] = []
    imagine(s, s[PLAYER], places, word, imagined)
    for at in range(0, len(m), 2):
        worths.append(standing_after(imagined, m[at], m[at + 1], trial))
        counted.append(worths[at >> 1] != UNKNOWN_WORTH)
    rank_moves(running, len(running), worths, counted)
    del running[2 + playouts // PLAYOUTS_A_CARD :]
    return 0


def put_wins_first(s: Slots, m: Slots, places: Slots, word: Word, running: Slots) -> int:
    """Return how many moves win the match on the spot. No margin is a reason to put that off."""
    imagined: Slots = [0] * CORE_SIZE
    wins = 0
    for place in range(len(running)):
        index = running[place]
        won = 0
        while won < SURE_DEALS:
            imagine(s, s[PLAYER], places, stir(word, won), imagined)
            try:
                play(imagined, m[2 * index], m[2 * index + 1])
                if fate_of(imagined, s[PLAYER] % SIDES) <= 0:
                    break
            except Fault:
                break
            won += 1
        if won == SURE_DEALS:
            running[place] = running[wins]
            running[wins] = index
            wins += 1
    return wins


def rank_moves(running: Slots, count: int, worths: list[int], counted: list[int]) -> int:
    """Put the first `count` moves in order of their mean worth."""
    means: list[int] = []
    for place in range(count):
        index = running[place]
        worth = worths[index]
        tries = counted[index]
        mean = (worth // tries << 24) + (worth % tries << 24) // tries if tries else UNKNOWN_WORTH
        while place and means[place - 1] < mean:
            running[place] = running[place - 1]
            place -= 1
        running[place] = index
        means.insert(place, mean)
    return 0
