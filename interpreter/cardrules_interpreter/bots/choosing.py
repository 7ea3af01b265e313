"""The bots. Each is given a match to imagine from, its legal moves and a seed, and returns a move's index."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.chance import FOR_BOTS, advance, below, stir
    from ..runtime.game import CORE_SIZE, SIDES, play, rank_by, standing
    from ..runtime.slots import GREEDY, PLAYER, RANDOM
    from .imagine import imagine
    from .search import search


def bot_key(seed: int, seat: int) -> int:
    return stir(stir(seed, FOR_BOTS), seat)


def move_seed(key: int, move_number: int) -> int:
    """Half a word, so that a bot cannot work back to the match's seed."""
    return stir(key, move_number) >> 32


def winning_side(s: list[int]) -> int:
    """Return the side that leads alone, or -1."""
    winner = 0
    best = rank_by(s, 0)
    for side in range(1, SIDES):
        rank = rank_by(s, side)
        if rank >= best:
            winner = side if rank > best else -1
            best = rank
    return winner


def choose(kind: int, s: list[int], m: list[int], notes: list[int], seed: int) -> int:
    if kind == RANDOM or len(m) == 2:
        return seed * (len(m) >> 1) >> 32
    if kind > GREEDY:
        return search(s, m, notes, kind - GREEDY, stir(seed, 0))
    deal = [0] * CORE_SIZE
    trial = [0] * CORE_SIZE
    places: list[int] = []
    word = imagine(s, s[PLAYER], places, stir(seed, 0), deal)
    return greedy(deal, m, word, trial)


def greedy(s: list[int], m: list[int], word: int, trial: list[int]) -> int:
    """Choose the move that most improves `standing` in an imagined match, and among equals any."""
    chosen = 0
    best = 0
    equals = 0
    for index in range(len(m) >> 1):
        trial[:] = s[:CORE_SIZE]
        play(trial, m[2 * index], m[2 * index + 1])
        worth = standing(trial, s[PLAYER] % SIDES)
        if worth > best or not equals:
            best = worth
            equals = 0
        if worth == best:
            equals += 1
            word = advance(word)
            if below(word, equals) == 0:
                chosen = index
    return chosen
