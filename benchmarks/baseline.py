"""Random two-player Scopa written directly in Python on bit masks: what the engines are measured against.

Usage: python benchmarks/baseline.py [ROUNDS]
"""

import random
import sys
import time

CARDS = [1 << number for number in range(40)]
VALUE = {card: number // 4 + 1 for number, card in enumerate(CARDS)}
EXACTLY = [sum(card for card in CARDS if VALUE[card] == value) for value in range(11)]
UP_TO = [sum(EXACTLY[: value + 1]) for value in range(11)]
DIAMONDS = sum(CARDS[::4])


def catches(found: list[int], cards: int, value: int, taken: int) -> None:
    while cards:
        card = cards & -cards
        cards -= card
        left = value - VALUE[card]
        if not left:
            found.append(taken + card)
        elif cards & UP_TO[left]:
            catches(found, cards & UP_TO[left], left, taken + card)


def one_round(chance: random.Random) -> int:
    deck = CARDS[:]
    chance.shuffle(deck)
    table, piles, taker, points = sum(deck[36:]), [0, 0], 0, 0
    hands: list[list[int]] = []
    for turn in range(36):
        if turn % 6 == 0:
            hands = [deck[turn : turn + 3], deck[turn + 3 : turn + 6]]
        player, moves = turn & 1, []
        for card in hands[player]:
            value, found = VALUE[card], list[int]()
            catches(found, table & EXACTLY[value] or table & UP_TO[value], value, 0)
            for catch in found or (0,):
                moves.append((card, catch))
        card, catch = moves[int(chance.random() * len(moves))]
        hands[player].remove(card)
        if catch:
            table -= catch
            piles[player] += card + catch
            taker, points = player, points + (not table)
        else:
            table += card
    piles[taker] += table
    level = [
        2 * (piles[0] & kind).bit_count() == kind.bit_count() for kind in (UP_TO[10], DIAMONDS, EXACTLY[7], EXACTLY[6])
    ]
    return points + 4 - level[0] - level[1] - (level[2] and level[3])


if __name__ == "__main__":
    rounds, chance, start = int(sys.argv[1]) if sys.argv[1:] else 10_000, random.Random(1), time.perf_counter()
    points = sum(one_round(chance) for _ in range(rounds))
    print(f"{rounds / (time.perf_counter() - start):.0f} rounds/s, {points / rounds:.3f} points a round")
