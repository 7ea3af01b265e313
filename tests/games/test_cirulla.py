import random
from itertools import combinations

import pytest

from helpers import game, play, random_play, texts

RANKS = "A 2 3 4 5 6 7 J Q K".split()
PRIMIERA = dict(zip(RANKS, [16, 12, 13, 14, 15, 18, 21, 10, 10, 10], strict=True))
COINS = [rank + "D" for rank in RANKS]
MATTA = "7H"
VARIANTS = {"free_sums": True, "wild_opening": True, "matta_keeps_value": True, "piccola_top": 6}


def readings(cards, wild=True):
    """The values of some cards, once for each value that the matta may have."""
    for matta in range(1, 11) if wild and MATTA in cards else [7]:
        yield matta, [matta if card == MATTA else RANKS.index(card[0]) + 1 for card in cards]


class Reference:
    """A round of Cirulla, which keeps its own table. It takes nothing from the rule file."""

    def __init__(self, players, options, deck):
        self.players, self.options, self.sides = players, options, 2 if players == 4 else players
        self.stock, self.seat, self.matta, self.last_taker = list(deck), 0, 7, None
        self.won, self.scored = [set() for _ in range(self.sides)], [0] * self.sides
        self.hands = [self.draw(3) for _ in range(players)]
        self.table = self.draw(4)
        for total in {sum(values) for _, values in readings(self.table, "wild_opening" in options)} & {15, 30}:
            self.last_taker = (players - 1) % self.sides
            self.scored[self.last_taker] += total // 15
            self.won[self.last_taker], self.table = self.table, set()
        self.is_void = sum(card[0] == "A" for card in self.table) >= 2

    def draw(self, count):
        cards, self.stock = self.stock[:count], self.stock[count:]
        return set(cards)

    def value(self, card):
        return self.matta if card == MATTA else RANKS.index(card[0]) + 1

    def declare(self):
        hand = self.hands[self.seat]
        claims = [(10, matta) for matta, values in readings(hand) if len(set(values)) == 1]
        claims += [(3, matta) for matta, values in readings(hand) if sum(values) <= 9]
        if len(hand) == 3 and claims:
            self.scored[self.seat % self.sides] += claims[0][0]
            if MATTA in hand and "matta_keeps_value" in self.options:
                self.matta = claims[0][1]

    def moves(self):
        groups = (cards for size in range(len(self.table)) for cards in combinations(self.table, size + 1))
        totals = {frozenset(cards): sum(map(self.value, cards)) for cards in groups}
        for card in self.hands[self.seat]:
            catches = {cards for cards, total in totals.items() if total == self.value(card)}
            if "free_sums" not in self.options:
                catches = {cards for cards in catches if len(cards) == 1} or catches
            catches |= {cards for cards, total in totals.items() if total + self.value(card) == 15}
            if card[0] == "A" and self.table and all(other[0] != "A" for other in self.table):
                catches.add(frozenset(self.table))
            yield from ((card, cards) for cards in catches or [frozenset()])

    def play(self, card, taken):
        side = self.seat % self.sides
        self.hands[self.seat].remove(card)
        self.table = self.table - taken if taken else self.table | {card}
        if taken:
            self.won[side] |= taken | {card}
            self.scored[side] += not self.table and bool(self.stock or any(self.hands))
            self.last_taker = side
        self.seat = (self.seat + 1) % self.players
        if self.stock and not any(self.hands):
            self.hands = [self.draw(3) for _ in range(self.players)]

    def points(self):
        def primiera(won):
            best = [max((PRIMIERA[card[0]] for card in won if card[1] == suit), default=0) for suit in "DHSC"]
            return sum(best) * all(best)

        self.won[self.last_taker] |= self.table
        points = list(self.scored)
        for measure in (len, lambda won: len(won & set(COINS)), primiera):
            figures = [*map(measure, self.won)]
            points[figures.index(max(figures))] += figures.count(max(figures)) == 1
        for side, won in enumerate(self.won):
            runs = [size for size in range(3, self.options.get("piccola_top", 7) + 1) if set(COINS[:size]) <= won]
            points[side] += ("7D" in won) + 5 * (set(COINS[7:]) <= won) + max(runs, default=0)
        return points


@pytest.mark.parametrize("names", [[], *([name] for name in VARIANTS), list(VARIANTS)], ids="+".join)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_legal_move_and_the_score_agree_with_the_reference(players, names):
    options = {name: VARIANTS[name] for name in names}
    cirulla, chance = game("cirulla", players=players, **options), random.Random(f"{players} {names}")
    for _ in range(30):
        decks = [chance.sample(list(cirulla.cards), 40)]
        while (reference := Reference(players, options, decks[-1])).is_void:
            decks.append(chance.sample(list(cirulla.cards), 40))
        match = cirulla.start(seed=0, dealer=players - 1, decks=decks)
        while any(reference.hands):
            reference.declare()
            ours = {(*move.cards, frozenset(move.takes)): move for move in match.moves()}
            assert (match.player, len(ours)) == (reference.seat, len(match.moves()))
            assert ours.keys() == set(reference.moves()), decks
            move = chance.choice(list(ours))
            match.play(ours[move])
            reference.play(*move)
        assert match.rounds[0].points == reference.points(), decks


def position(hand, table="", **options):
    return game("cirulla", **options).position(hand=[hand.split(), ["KC"]], table=table.split())


def catches(card, table, **options):
    return {" ".join(sorted(move.takes)) for move in position(card, table, **options).moves()}


def test_a_sum_beside_an_equal_card_needs_the_variant():
    assert catches("6H", "2S 3S 4S 6S", free_sums=True) == {"6S", "2S 4S", "3S 6S", "2S 3S 4S"}


def test_an_ace_takes_all_unless_an_ace_lies_there_and_may_always_make_fifteen():
    assert catches("AH", "KS 4S 2S") == {"2S 4S KS", "4S KS"}
    assert catches("AH", "KS 4S AS") == {"AS", "4S KS"}
    assert texts(position("AH")) == ["AH"]


def test_the_last_card_makes_no_scopa_even_as_an_ace():
    match = play(game("cirulla").position(hand=[["AH"]], table=["5S"]), "AH")
    assert match.rounds[0].items["scope"] == [0, 0]


@pytest.mark.parametrize(
    ("table", "wild", "scope"),
    [
        ("2S 3S 4S 6S", False, 1),
        ("KS KH 4S 6S", False, 2),
        ("AS AH 3S KS", False, 1),
        ("AS AH 3S QS", False, "redeal"),
        ("AS 2H 3S KS", False, 0),
        ("7H AS 2S 5S", False, 1),
        ("7H 2S 3S 4S", False, 0),
        ("7H 2S 3S 4S", True, 1),
        ("7H KS KH QS", True, 2),
        ("7H KS 2S 3S", True, 0),
        ("7H AS AH 2S", True, "redeal"),
        ("7H AS AH 3S", True, 1),
    ],
)
def test_the_opening_table(table, wild, scope):
    cirulla, cards = game("cirulla", wild_opening=wild), table.split()
    rest = [card for card in cirulla.cards if card not in cards]
    second = ["2C", "3C", "4C", "5C"]
    others = [card for card in cirulla.cards if card not in second]
    match = cirulla.start(dealer=1, decks=[rest[:6] + cards + rest[6:], others[:6] + second + others[6:]])
    assert (match.dealer, match.rounds) == (1, [])
    assert set(match.cards("table")) == set({0: cards, "redeal": second}.get(scope, []))
    assert set(match.cards("won", 1)) == set(cards if scope in (1, 2) else [])
    assert match.view(0).to_dict()["counters"]["sweeps"] == [0, scope if scope in (1, 2) else 0]


@pytest.mark.parametrize(
    ("hand", "alike", "low"), [("2S 2H 2D", 10, 0), ("AS AH 7H", 10, 0), ("7S 7D 7H", 10, 0), ("AS 3S 6S", 0, 0)]
)
def test_a_hand_scores_one_declaration_at_most(hand, alike, low):
    match = position(hand)
    while not match.rounds:
        match.play(match.moves()[0])
    assert (match.rounds[0].items["three_alike"], match.rounds[0].items["under_ten"]) == ([alike, 0], [low, 0])


def test_a_hand_is_shown_only_if_declared_and_from_its_turn_until_it_is_played():
    hands = [["KS", "QS", "JS"], ["AS", "3S", "5S"]]
    match = game("cirulla").position(hand=hands)
    assert match.view(0).cards("hand", 1) == match.view(1).cards("hand", 0) == []
    assert set(play(match, "KS").view(0).cards("hand", 1)) == {"AS", "3S", "5S"}
    assert set(play(match, "3S").view(0).cards("hand", 1)) == {"AS", "5S"}


@pytest.mark.parametrize(("keeps", "moves"), [(False, ["7H x 7C"]), (True, ["7H x KD"])])
def test_a_declared_matta_keeps_its_value_only_with_the_variant(keeps, moves):
    match = position("KS KH 7H", "KD 7C", matta_keeps_value=keeps)
    assert [text for text in texts(match) if text.startswith("7H")] == moves


@pytest.mark.parametrize(("coins", "top", "points"), [(2, 7, 0), (3, 7, 3), (7, 7, 7), (9, 7, 7), (7, 6, 6)])
def test_where_the_piccola_stops(coins, top, points):
    match = game("cirulla", piccola_top=top).position(won=[COINS[:coins], []])
    assert match.rounds[0].items["piccola"] == [points, 0]


@pytest.mark.parametrize(("coins", "winner"), [(10, 0), (9, 1)])
def test_all_ten_coins_win_whatever_the_scores(coins, winner):
    assert game("cirulla").position(won=[COINS[:coins], COINS[coins:]], scores=[0, 60]).winners == [winner]


def test_the_tenth_coin_may_come_with_the_leftovers():
    match = game("cirulla").position(hand=[["2S"]], table=["2C", "KD"], won=[COINS[:9], []])
    assert play(match, "2S x 2C").winners == [0]


def test_a_declaration_does_not_end_the_match_before_the_round_is_scored():
    match = game("cirulla").position(hand=[["2S", "2H", "2C"], ["KC"]], scores=[50, 0])
    assert not play(match, "2S").over


@pytest.mark.parametrize(("players", "target"), [(2, None), (3, None), (4, None), (2, 26), (2, 101)])
def test_the_match_is_a_race_to_51_or_another_target(players, target):
    match = game("cirulla", players=players, **({"target": target} if target else {})).start(seed=1)
    for _ in random_play(match):
        totals = [sum(side) for side in zip(*(round.points for round in match.rounds), strict=True)] or [0]
        assert max(totals) < (target or 51) or totals.count(max(totals)) > 1
    last, (winner,) = match.rounds[-1].items, match.winners
    has_all_coins = (last["piccola"][winner], last["grande"][winner]) == (7, 5)
    assert has_all_coins or match.scores[winner] == max(match.scores) >= (target or 51)
