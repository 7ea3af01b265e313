"""Plays whole matches between bots, and counts what happens in a tally: a list of sums, laid out in `slots`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.chance import FOR_MATCHES, stir
    from ..runtime.game import (
        CORE_SIZE,
        MOST_ROUND_MOVES,
        NOTES_SIZE,
        PLAYERS,
        ROUND_SCORES,
        SHEET,
        SHEET_ROWS,
        SIDES,
        Fault,
        list_moves,
        play,
    )
    from ..runtime.piles import deal_round, open_match, shuffle_deck
    from ..runtime.slots import (
        CHOICE_BINS,
        CHOICES,
        DEALER,
        DEALER_MARGIN,
        DRAWS,
        ENDLESS_ROUND,
        ENTRY_WINS,
        FIRST_DEALER_WINS,
        FIRST_DECISION,
        GREEDY,
        ITEMS,
        LENGTH_BINS,
        MATCH_OVER,
        MATCHES,
        MOST_CHOICES,
        MOST_LENGTH,
        MOVES,
        PLAYER,
        POINTS,
        RANDOM,
        REDEALS,
        ROUND,
        ROUNDS,
        SCRIPTED,
        SIDE_WINS,
        STAGE,
        VOID,
    )
    from .choosing import bot_key, choose, move_seed, winning_side
    from .imagine import clear_notes, take_notes


def match_seed(seed: int, number: int) -> int:
    return stir(stir(seed, FOR_MATCHES), number) >> 1


def entry_at(seat: int, entries: int, turn: int) -> int:
    """The entries repeat round the table, and the whole table then moves on by `turn` seats."""
    return (seat - turn) % PLAYERS % entries


def play_matches(
    blank: list[int], seed: int, first: int, count: int, kinds: list[int], rotate: int, tally: list[int]
) -> int:
    s = [0] * CORE_SIZE
    script: list[int] = []
    for number in range(first, first + count):
        s[:] = blank[:CORE_SIZE]
        play_match(s, match_seed(seed, number), kinds, number * rotate % PLAYERS, script, tally)
    return 0


def play_match(s: list[int], seed: int, kinds: list[int], turn: int, script: list[int], tally: list[int]) -> int:
    """A SCRIPTED entry takes its moves from `script`, which has the index of every move of the match."""
    keys = [0] * PLAYERS
    seated = [0] * PLAYERS
    searching = 0
    for seat in range(PLAYERS):
        keys[seat] = bot_key(seed, seat)
        seated[seat] = kinds[entry_at(seat, len(kinds), turn)]
        if seated[seat] > GREEDY:
            searching = 1
    notes = [0] * NOTES_SIZE
    before = [0] * CORE_SIZE
    m: list[int] = []
    open_match(s, seed)
    first_dealer = s[DEALER]
    moves = 0
    choices = 0
    while s[STAGE] != MATCH_OVER:
        shuffle_deck(s)
        dealer = s[DEALER]
        deal_round(s)
        if searching:
            clear_notes(s, notes)
        most = moves + MOST_ROUND_MOVES
        while s[STAGE] >= FIRST_DECISION:
            if moves == most:
                raise Fault(ENDLESS_ROUND)
            del m[:]
            count = list_moves(s, m)
            choices += count
            tally[CHOICE_BINS + (count if count < MOST_CHOICES else MOST_CHOICES)] += 1
            at = 0
            if count > 1:
                kind = seated[s[PLAYER]]
                if kind == RANDOM:
                    at = 2 * (move_seed(keys[s[PLAYER]], moves) * count >> 32)
                elif kind == SCRIPTED:
                    at = 2 * script[moves]
                else:
                    at = 2 * choose(kind, s, m, notes, move_seed(keys[s[PLAYER]], moves))
            moves += 1
            if searching:
                before[:] = s[:CORE_SIZE]
            play(s, m[at], m[at + 1])
            if searching:
                take_notes(before, s, m[at], m[at + 1], notes)
        if s[STAGE] == VOID:
            tally[REDEALS] += 1
        else:
            count_round(s, dealer, tally)
    tally[MOVES] += moves
    tally[CHOICES] += choices
    return count_match(s, first_dealer, len(kinds), turn, tally)


def count_round(s: list[int], dealer: int, tally: list[int]) -> int:
    tally[ROUNDS] += 1
    for side in range(SIDES):
        points = s[ROUND_SCORES + side]
        tally[POINTS] += points
        tally[DEALER_MARGIN] += points * (SIDES - 1) if side == dealer % SIDES else -points
    for row in range(SHEET_ROWS):
        scorers = 0
        for cell in range(SHEET + row * SIDES, SHEET + (row + 1) * SIDES):
            if s[cell]:
                scorers += 1
                tally[ITEMS + 3 * row + 2] += s[cell]
        if scorers:
            tally[ITEMS + 3 * row] += 1
            tally[ITEMS + 3 * row + 1] += scorers
    return 0


def count_match(s: list[int], first_dealer: int, entries: int, turn: int, tally: list[int]) -> int:
    winner = winning_side(s)
    tally[MATCHES] += 1
    tally[LENGTH_BINS + min(s[ROUND], MOST_LENGTH)] += 1
    if winner < 0:
        tally[DRAWS] += 1
        return 0
    tally[SIDE_WINS + winner] += 1
    if winner == first_dealer % SIDES:
        tally[FIRST_DEALER_WINS] += 1
    credited = 0
    for seat in range(winner, PLAYERS, SIDES):
        entry = entry_at(seat, entries, turn)
        if not credited >> entry & 1:
            credited |= 1 << entry
            tally[ENTRY_WINS + entry] += 1
    return 0
