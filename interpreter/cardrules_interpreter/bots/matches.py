"""Plays whole matches between bots, and counts them."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.game import (
        CORE_SIZE,
        FIRST_LOOK,
        HISTORY_SIZE,
        LINES,
        MOST_ROUND_MOVES,
        PLAYERS,
        SIDES,
        WATCHED_SIZE,
        WITH_SEARCH,
        Fault,
        list_moves,
        play,
        play_at_random,
        start_round,
    )
    from ..runtime.kinds import Signal, Slots, Word
    from ..runtime.knowledge import begin_watching
    from ..runtime.piles import open_match, shuffle_deck
    from ..runtime.slots import DEALER, ENDLESS_ROUND, FIRST_DECISION, MATCH_OVER, NOTED, PLAYER, ROUND, STAGE, WATCHED
    from .choosing import choose
    from .counting import count_match, count_round, count_turn, entry_at
    from .courses import LINE_POINTS, begin_course
    from .endings import STARTS, is_given_up
    from .history import begin_history, remember
    from .numbers import GREEDY, PLAYOUT, SCRIPTED, SEARCH
    from .seeds import bot_key, match_seed, move_seed


def play_random_matches(
    blank: Slots, seed: Word, first: int, count: int, kinds: list[int], rotate: int, tally: list[int], stop: Signal
) -> int:
    """The same as `play_matches` where every bot is `random`, but with no stop at each move and nobody watching."""
    s: Slots = [0] * CORE_SIZE
    keys: Slots = [0] * PLAYERS
    record = [0] * (STARTS + SIDES)
    course = [0] * (LINE_POINTS + LINES * SIDES)
    for number in range(first, first + count):
        s[:CORE_SIZE] = blank[:CORE_SIZE]
        first_dealer = seat_bots(s, match_seed(seed, number), keys)
        moves = 0
        begin_course(course)
        while s[STAGE] != MATCH_OVER:
            if stop[0]:
                return 0
            shuffle_deck(s)
            dealer = s[DEALER]
            start_round(s)
            moves = play_at_random(s, keys, moves, tally)
            count_round(s, dealer, course, tally)
            if 2 * s[ROUND] >= FIRST_LOOK and is_given_up(s, record):
                break
        count_match(s, first_dealer, len(kinds), number * rotate % PLAYERS, moves, course, tally)
    return 0


def play_matches(
    blank: Slots, seed: Word, first: int, count: int, kinds: list[int], rotate: int, tally: list[int], stop: Signal
) -> int:
    s: Slots = [0] * WATCHED_SIZE
    script: list[int] = []
    for number in range(first, first + count):
        if stop[0]:
            break
        s[:CORE_SIZE] = blank[:CORE_SIZE]
        play_match(s, match_seed(seed, number), kinds, number * rotate % PLAYERS, script, tally, stop)
    return 0


def seat_bots(s: Slots, seed: Word, keys: Slots) -> int:
    """Open a match, and return its first dealer."""
    for seat in range(PLAYERS):
        keys[seat] = bot_key(seed, seat)
    open_match(s, seed)
    return s[DEALER]


def play_match(
    s: Slots, seed: Word, kinds: list[int], turn: int, script: list[int], tally: list[int], stop: Signal
) -> int:
    """A SCRIPTED entry takes its moves from `script`, which has the index of every move of the match."""
    keys: Slots = [0] * PLAYERS
    seated = [0] * PLAYERS
    record = [0] * (STARTS + SIDES)
    course = [0] * (LINE_POINTS + LINES * SIDES)
    watch = WATCHED
    remembers = 0
    for seat in range(PLAYERS):
        seated[seat] = kinds[entry_at(seat, len(kinds), turn)]
        if seated[seat] > GREEDY:
            watch = NOTED
        remembers |= seated[seat] % PLAYOUT == SEARCH
    m: Slots = []
    history: Slots = [0] * HISTORY_SIZE
    first_dealer = seat_bots(s, seed, keys)
    moves = 0
    begin_course(course)
    while s[STAGE] != MATCH_OVER:
        shuffle_deck(s)
        dealer = s[DEALER]
        start_round(s)
        begin_watching(s, watch)
        play(s, 0, 0)
        begin_history(history)
        most = moves + MOST_ROUND_MOVES
        while s[STAGE] >= FIRST_DECISION:
            if stop[0]:
                return 0
            if moves == most:
                raise Fault(ENDLESS_ROUND)
            del m[:]
            count_turn(list_moves(s, m), tally)
            kind = seated[s[PLAYER]]
            index = script[moves] if kind == SCRIPTED else 0
            if len(m) > 2 and kind != SCRIPTED:
                index = choose(kind, s, m, history, move_seed(keys[s[PLAYER]], moves), stop)
            if WITH_SEARCH:  # noqa: SIM102 (merely compiled in, it slows the other bots by a tenth)
                if remembers:
                    remember(s, m[2 * index], history)
            moves += 1
            play(s, m[2 * index], m[2 * index + 1])
        count_round(s, dealer, course, tally)
        if is_given_up(s, record):
            break
    return count_match(s, first_dealer, len(kinds), turn, moves, course, tally)
