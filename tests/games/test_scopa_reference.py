"""A plain Scopa that shares nothing with the engine, played beside it move for move."""

import random
from itertools import combinations

import pytest

from helpers import game

PRIMIERA = {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12}


class Reference:
    """One round. Seat 0 plays first."""

    def __init__(self, name, players, deck):
        self.name, self.players, self.sides = name, players, 2 if players == 4 else players
        self.italian = name == "scopa-italiana"
        self.ranks = "A234567JQK" if self.italian else "A234567QJK"
        self.stock = list(deck)
        self.deal()
        self.table = self.draw(4)
        self.piles, self.scope = [[] for _ in range(self.sides)], [0] * self.sides
        self.player, self.last_taker = 0, None

    def value(self, card):
        return self.ranks.index(card[0]) + 1

    def draw(self, count):
        drawn, self.stock = self.stock[:count], self.stock[count:]
        return drawn

    def deal(self):
        self.hands = [self.draw(3) for _ in range(self.players)]

    def catches(self, card):
        pairs = [[other] for other in self.table if self.value(other) == self.value(card)]
        groups = (group for size in range(2, len(self.table) + 1) for group in combinations(self.table, size))
        return pairs or [group for group in groups if sum(map(self.value, group)) == self.value(card)] or [[]]

    def moves(self):
        return sorted((card, sorted(catch)) for card in self.hands[self.player] for catch in self.catches(card))

    def over(self):
        return not self.stock and not any(self.hands)

    def play(self, card, catch):
        side = self.player % self.sides
        self.hands[self.player].remove(card)
        if catch:
            self.table = [other for other in self.table if other not in catch]
            self.piles[side] += [card, *catch]
            self.last_taker = side
            if not self.table and not (self.italian and self.over()):
                self.scope[side] += 1
        else:
            self.table.append(card)
        self.player = (self.player + 1) % self.players
        if self.over() and self.last_taker is not None:
            self.piles[self.last_taker] += self.table
        elif not any(self.hands):
            self.deal()

    def fourth_point(self, pile):
        values = [self.value(card) for card in pile]
        if self.name == "scopa":
            return values.count(7), values.count(6)
        if self.name == "scopone":
            return sum(sorted(PRIMIERA.get(value, 11) for value in values)[-4:])
        suits = [[PRIMIERA.get(self.value(card), 10) for card in pile if card[1] == suit] for suit in "DHSC"]
        return sum(map(max, suits)) if all(suits) else 0

    def points(self):
        points = [scope + ("7D" in pile) for scope, pile in zip(self.scope, self.piles, strict=True)]
        for measure in (len, lambda pile: sum(card[1] == "D" for card in pile), self.fourth_point):
            counts = [measure(pile) for pile in self.piles]
            if counts.count(max(counts)) == 1:
                points[counts.index(max(counts))] += 1
        return points


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("scopa", {}),
        ("scopa", {"players": 3}),
        ("scopone", {}),
        ("scopa-italiana", {}),
        ("scopa-italiana", {"players": 3}),
    ],
)
def test_legal_moves_and_scores_agree_with_a_plain_scopa(name, options):
    rules = game(name, **options)
    for seed in range(50):
        chance = random.Random(seed)
        deck = chance.sample(rules.cards, 40)
        reference = Reference(name, rules.players, deck)
        if reference.italian and sum(card[0] == "K" for card in reference.table) >= 3:
            continue
        match = rules.start(seed=seed, dealer=rules.players - 1, decks=[deck])
        while not reference.over():
            moves = match.moves()
            assert match.player == reference.player
            assert sorted((move.cards[0], sorted(move.takes)) for move in moves) == reference.moves(), seed
            # Half of the rounds lay cards down when they can, to reach crowded tables.
            move = chance.choice([move for move in moves if seed % 2 and not move.takes] or moves)
            match.play(move)
            reference.play(move.cards[0], move.takes)
        assert [round.points for round in match.rounds] == [reference.points()], seed
