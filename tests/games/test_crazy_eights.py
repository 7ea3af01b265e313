import random

import pytest

from cardrules import IllegalMove
from helpers import game, play, texts

RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
DECK = [rank + suit for suit in "DHSC" for rank in RANKS]
FRENCH = {"skip": "seven", "reverse": "jack", "ten_plays_again": True, "two_draws_two": True, "ace_owes_two": True}
AMERICAN = {"skip": "queen", "reverse": "ace", "two_draws_two": True}
NAMED = {"seven": "7", "jack": "J", "queen": "Q", "ace": "A"}


def worth(cards):
    return sum(50 if card[0] == "8" else min(RANKS.index(card[:-1]) + 1, 10) for card in cards)


class Round:
    """A plain second implementation, written from the rule book. It takes only the shuffles from the match."""

    def __init__(self, match):
        self.match, self.on, self.players = match, match.game.options, match.game.players
        self.hands = [match.cards("hand", seat) for seat in range(self.players)]
        self.stock, self.pile = match.cards("stock"), match.cards("table")
        self.seat, self.suit = (match.dealer + 1) % self.players, self.pile[-1][-1]
        self.way, self.owed, self.reshuffles, self.drawn = 1, 0, 0, None

    def fits(self, card):
        return card[:-1] in ("8", self.pile[-1][:-1]) or card[-1] == self.suit

    def moves(self):
        hand = self.hands[self.seat]
        if self.owed:
            cards, others = [card for card in hand if card[0] in "A8" and self.pile[-1][0] == "A"], ["pay"]
        elif self.drawn:
            cards, others = list(filter(self.fits, [self.drawn])), ["pass"]
        else:
            cards = list(filter(self.fits, hand))
            others = ["draw"] if self.stock else [] if cards else ["pass"]
        eights = [card for card in cards if card[0] == "8" and len(hand) > 1]
        named = [f"eight {card} {suit}" for card in eights for suit in "DHSC"]
        return sorted([*(card for card in cards if card not in eights), *named, *others])

    def make(self, move):
        hand, steps, self.drawn = self.hands[self.seat], 1, None
        if move.name == "draw":
            hand.append(self.stock.pop(0))
            steps, self.drawn = 0, hand[-1] if self.on["draw_one"] else None
        elif move.name == "pay":
            hand += self.stock[: self.owed]
            self.stock, self.owed = self.stock[self.owed :], 0
        elif move.cards:
            hand.remove(card := move.cards[0])
            self.pile.append(card)
            self.suit, rank = move.value or card[-1], card[:-1]
            costs = {"2": self.on["two_draws_two"], "A": self.on["ace_owes_two"]}.get(rank)
            self.owed = self.owed + 2 if costs else 0
            self.way *= -1 if rank == NAMED.get(self.on["reverse"]) else 1
            steps = 2 if rank == NAMED.get(self.on["skip"]) else 0 if rank == "10" and self.on["ten_plays_again"] else 1
        self.seat = (self.seat + steps * self.way) % self.players
        if self.on["reshuffle"] and not self.stock and len(self.pile) > 1 and self.reshuffles < 2 and all(self.hands):
            self.stock, self.pile, self.reshuffles = self.pile[:-1], self.pile[-1:], self.reshuffles + 1
            assert sorted(self.match.cards("stock")) == sorted(self.stock)
            self.stock = self.match.cards("stock")

    def points(self):
        """Return None while the round goes on."""
        if all(self.hands) and (self.stock or self.owed or any(self.fits(c) for hand in self.hands for c in hand)):
            return None
        values = [worth(hand) for hand in self.hands]
        wins = [value == min(values) and values.count(value) == 1 for value in values]
        return [sum(value - min(values) for value in values) * won for won in wins]


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize(
    "options",
    [
        {},
        FRENCH,
        AMERICAN,
        {"draw_one": True, "hand_size": 8},
        {**AMERICAN, "skip": "jack", "reshuffle": True},
        {**FRENCH, "draw_one": True, "reshuffle": True, "hand_size": 7},
    ],
    ids=["plain", "french", "american", "draw one", "reshuffle", "everything"],
)
def test_rounds_agree_with_a_plain_implementation(players, options):
    match, chance = game("crazy-eights", players=players, target=10**5, **options).start(seed=1), random.Random(1)
    for number in range(8 if options else 20):
        plain, dealer = Round(match), match.dealer
        assert {len(hand) for hand in plain.hands} == {options.get("hand_size", 7 if players == 2 else 5)}
        assert len(plain.pile) == 1 and plain.pile[0][0] != "8"
        while (points := plain.points()) is None:
            assert (match.player, texts(match)) == (plain.seat, plain.moves())
            moves = match.moves()
            # Every other round is played without needless draws, so that somebody goes out.
            move = chance.choice([move for move in moves if move.cards and number % 2] or moves)
            match.play(move)
            plain.make(move)
        assert (match.rounds[number].points, match.dealer) == (points, (dealer + 1) % players)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_at_most_one_player_scores_and_no_card_is_lost(players):
    match, chance = game("crazy-eights", players=players, target=10**5).start(seed=2), random.Random(2)
    for number in range(10):
        while len(match.rounds) == number:
            hands = [match.cards("hand", seat) for seat in range(players)]
            assert sum(map(worth, [*hands, match.cards("stock"), match.cards("table")])) == 508
            move = chance.choice(match.moves())
            drawn = match.cards("stock")[:1] if move.name == "draw" else []
            hands[match.player] = [card for card in hands[match.player] + drawn if card not in move.cards]
            match.play(move)
        scorers = [(seat, points) for seat, points in enumerate(match.rounds[-1].points) if points]
        assert len(scorers) <= 1
        assert all(0 < points <= sum(map(worth, hands)) - worth(hands[seat]) for seat, points in scorers)


def on(top, hands, stock="", scores=None, round=1, **options):
    return game("crazy-eights", players=len(hands), **options).position(
        hand=hands, table=top, stock=stock, counters={"wanted": top.split()[0][-1]}, scores=scores, round=round
    )


def test_a_turned_up_eight_goes_back():
    eights = [card for card in DECK if card[0] == "8"]
    others = [card for card in DECK if card not in eights]
    match = game("crazy-eights").start(seed=1, decks=[others[:14] + eights + others[14:]])
    assert len(match.cards("table")) == 1 and set(eights) <= set(match.cards("stock"))


@pytest.mark.parametrize(
    ("stock", "move", "reason"),
    [
        ("2S", "4H", "match the suit or the rank"),
        ("2S", "pass", "you must play or draw"),
        ("", "pass", "you must play or draw"),
        ("", "draw", "the stock is empty"),
    ],
)
def test_a_refused_move_gives_the_reason(stock, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        on("7D", ["7S KD 8C 4H", "2C"], stock).play(move)


def test_a_drawn_card_is_unshown():
    for options in ({}, {"draw_one": True}):
        view = play(on("7D", ["4H", "2C"], "KD 3S", **options), "draw").view(1)
        assert (view.player, view.cards("hand", 0), view.cards("drawn", 0)) == (0, [], [])


def test_a_last_eight_names_no_suit():
    match = on("7D", ["8C", "KS"])
    assert texts(match) == ["8C"] and play(match, "8C").scores == [10, 0]


def test_a_block_is_tested_once_the_suit_is_named():
    assert play(on("7D", ["8C 2C", "KS"]), "eight 8C H").scores == [8, 0]
    assert texts(play(on("7D", ["8C 2C", "KS"]), "eight 8C S")) == ["KS"]


def test_nobody_scores_if_the_lowest_hands_are_equal():
    assert on("5H", ["AC 4D", "2C 3C", "9D 9C QS"]).rounds[0].points == [0, 0, 0]


def test_the_one_card_drawn_counts_in_a_block():
    assert play(on("5H", ["AC", "4D"], "KS", draw_one=True), "draw").scores == [0, 7]


def test_a_two_is_paid_from_the_new_stock():
    match = play(on("5H", ["2H 9H", "KS"], two_draws_two=True, reshuffle=True), "2H", "pay")
    assert (sorted(match.cards("hand", 1)), match.player) == (["5H", "KS"], 0)


@pytest.mark.parametrize("card", ["2H", "AH", "7H", "10H", "JH"])
def test_an_action_card_does_nothing_as_the_last_card_or_the_first(card):
    assert play(on("5H", [card, "KS"], "3C 4C", **FRENCH), card).scores == [10, 0]
    others = [one for one in DECK if one != card]
    match = game("crazy-eights", players=3, **FRENCH).start(dealer=2, decks=[[*others[:15], card, *others[15:]]])
    assert match.player == 0 and "draw" in texts(match)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_match_is_a_race_to_50_a_player(players):
    hands, gain = ["5C", "KS", "KC", "KD", "QS"][:players], 10 * (players - 1)
    for short, winners in [(1, []), (0, [0])]:
        assert (
            play(on("5H", hands, scores=[50 * players - gain - short] + [0] * (players - 1)), "5C").winners == winners
        )


@pytest.mark.parametrize(("round", "other", "winners"), [(49, 30, []), (50, 30, [1]), (50, 10, [0, 1])])
def test_the_match_ends_after_50_rounds(round, other, winners):
    assert play(on("5H", ["5C", "KS"], scores=[0, other], round=round), "5C").winners == winners
