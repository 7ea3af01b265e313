import random
from itertools import combinations

import pytest

import cardrules
from cardrules import IllegalMove
from helpers import game, play, texts

RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
DECK = [rank + suit for suit in "DHSC" for rank in RANKS]
KNOCKER = "4H 5H 6H 9C 9D 9S JS QS KS 7C"
GIN = "3H 4H 5H 6H 9C 9D 9S JS QS KS"
# Against KNOCKER these leave 20 and 3. Against GIN the second leaves 28.
POOR, GOOD = "2C 2D 2S 7H 8H 10S KD 5C 4D AS", "2C 2D 2S JD QD KD 7H 8H 10S 3D"


# A plain second implementation, written from the rule book.


def place(card):
    return RANKS.index(card[:-1]) + 1


def worth(cards):
    return sum(min(place(card), 10) for card in cards)


def is_meld(cards):
    places = sorted(map(place, cards))
    is_run = len({card[-1] for card in cards}) == 1 and places[-1] - places[0] == len(cards) - 1
    return len(cards) >= 3 and (is_run or places[0] == places[-1])


def arrangements(hand):
    """Yield the melds and the unmelded cards of every way to arrange a hand."""
    if not hand:
        yield [], []
        return
    first, *others = hand
    yield from ((melds, [first, *left]) for melds, left in arrangements(others))
    for near in ([c for c in others if c[-1] == first[-1]], [c for c in others if c[:-1] == first[:-1]]):
        for rest in (rest for size in range(2, len(near) + 1) for rest in combinations(near, size)):
            if is_meld(meld := [first, *rest]):
                yield from (
                    ([meld, *melds], left) for melds, left in arrangements([c for c in others if c not in rest])
                )


def deadwood(hand):
    return min(worth(left) for _, left in arrangements(hand))


def after_laying_off(cards, melds):
    fits = [(card, meld) for card in cards for meld in melds if is_meld([*meld, card])]
    further = (
        after_laying_off([c for c in cards if c != card], [[*m, card] if m is meld else m for m in melds])
        for card, meld in fits
    )
    return min(further, default=worth(cards))


def showdown(knocker, defender):
    """Return the knocker's points and the defender's."""
    own = deadwood(knocker)
    if own == 0:
        return [25 + deadwood(defender), 0]
    unmelded = [left for _, left in arrangements(defender)]
    best = (melds for melds, left in arrangements(knocker) if worth(left) == own)
    other = max(min(after_laying_off(left, melds) for left in unmelded) for melds in best)
    return [other - own, 0] if own < other else [0, 25 + own - other]


def holding(hand, other=POOR, counters=None, scores=None, **options):
    """The first player has drawn."""
    return game("gin-rummy", **options).position(hand=[hand, other], counters=counters, scores=scores, at="play_card")


def knock(hand, other, **more):
    return play(holding(f"{hand} KC", other, **more), "knock KC")


def test_showdowns_agree_with_a_plain_implementation():
    """Hands from a few neighbouring ranks, or from two suits, are rich in melds that cross and in lay-offs."""
    chance, cases = random.Random(1), []
    while len(cases) < 120:
        low = chance.randrange(8)
        near = [card for card in DECK if low < place(card) <= low + 6]
        cards = chance.sample(chance.choice([near, near, DECK[:26]]), 21)
        hand, other = cards[:10], cards[10:20]
        if deadwood(hand) <= 10:
            match = play(holding([*hand, cards[20]], other), f"knock {cards[20]}")
            assert match.rounds[0].points == showdown(hand, other), (hand, other)
            cases.append("gin" if deadwood(hand) == 0 else match.rounds[0].points.index(0))
    assert set(cases) == {"gin", 0, 1}


def test_long_runs_stay_within_the_limits():
    hand, other = [*DECK[:9], "AS"], [*DECK[9:13], *DECK[13:19]]
    assert knock(" ".join(hand), other).rounds[0].points == [0, 26]


@pytest.mark.parametrize("bots", [("greedy", "greedy"), ("greedy", "random"), ("random", "random")])
def test_one_player_scores_unless_the_round_is_dead(bots):
    match, bots = game("gin-rummy", target=10**6).start(seed=1), [cardrules.bot(name) for name in bots]
    for number in range(12):
        dealer, seed = match.dealer, 1000 * number
        while len(match.rounds) == number:
            move = bots[match.player].choose(match.view(match.player), seed := seed + 1)
            match.play(move)
        low, high = sorted(match.rounds[-1].points)
        assert low == 0 and (1 <= high <= 123 if move.name == "knock" else high == 0)
        assert not any(match.rounds[-1].items["undercut"]) or 25 <= high <= 35
        assert match.dealer == (1 - dealer if move.name == "knock" else dealer)


def dealt(**options):
    """The first player holds the diamonds to the 10, and the upcard is the 8 of hearts."""
    return game("gin-rummy", **options).start(dealer=1, decks=[DECK])


def test_the_deal():
    match = dealt()
    assert [len(match.cards("hand", seat)) for seat in (0, 1)] == [10, 10]
    assert (match.cards("table"), len(match.cards("stock")), match.player) == (["8H"], 31, 0)


@pytest.mark.parametrize(
    ("moves", "player", "legal"),
    [
        ([], 0, "refuse take"),
        (["refuse"], 1, "refuse take"),
        (["refuse", "refuse"], 0, "draw"),
        (["take", "AD"], 1, "draw take"),
        (["refuse", "take", "KD"], 0, "draw take"),
        (["refuse", "refuse", "draw", "AD"], 1, "draw take"),
    ],
)
def test_the_first_turn(moves, player, legal):
    match = play(dealt(), *moves)
    assert (match.player, texts(match)) == (player, legal.split())


def test_a_card_from_the_pile_must_be_kept_for_one_turn():
    match = play(dealt(), "take")
    for move in ("8H", "knock 8H"):
        with pytest.raises(IllegalMove, match="just taken"):
            match.play(move)
    assert "8H" in texts(play(match, "AD", "draw", "KD", "draw"))


def test_a_card_from_the_stock_is_unshown_and_may_be_discarded_at_once():
    match = play(dealt(), "refuse", "refuse", "draw")
    assert "9H" in texts(match) and match.view(1).cards("hand", 0) == []


@pytest.mark.parametrize(
    ("hand", "allowed"),
    [
        ("4H 5H 6H 9C 9D 9S JS QS KS 10C", True),
        ("4H 5H 6H 7H 9C 9D 9S 9H 10C AS", False),
        ("AS 2S 3S 9C 9D 9S 4H 5H 6H 7H", True),
        ("QS KS AS 9C 9D 9S 4H 5H 6H 7H", False),
        ("KS AS 2S 9C 9D 9S 4H 5H 6H 7H", False),
        # The 9 of hearts cannot be in both the run and the set.
        ("7H 8H 9H 9C 9D AS 2S 3S 4S 5S", False),
    ],
)
def test_a_knock_needs_ten_or_less_and_is_never_compulsory(hand, allowed):
    legal = texts(holding(f"{hand} KC", "2C"))
    assert "KC" in legal and ("knock KC" in legal) == allowed


def test_gin_scores_even_against_no_deadwood():
    assert knock(GIN, "2C 2D 2S 2H JD QD KD 5C 6C 7C").rounds[0].points == [25, 0]


def test_the_round_is_dead_with_two_cards_in_the_stock():
    match = play(dealt(), "refuse", "refuse")
    for _ in range(29):
        assert not match.rounds
        card = match.cards("stock")[0]
        play(match, "draw", card)
    assert (match.rounds[0].points, match.dealer) == ([0, 0], 1)


def test_the_turn_that_leaves_two_cards_may_end_with_a_knock():
    match = game("gin-rummy").position(hand=[KNOCKER, POOR], table="3C", stock="KC QC JC", counters={"turns": 28})
    assert play(match, "draw", "knock KC").rounds[0].points == [13, 0]


def test_the_round_is_dead_after_100_turns():
    match = dealt()
    for _ in range(100):
        assert not match.rounds
        match.play("take")
        match.play(next(move for move in match.moves() if move.name == "discard"))
    assert (match.rounds[0].points, match.dealer) == ([0, 0], 1)


@pytest.mark.parametrize(("scores", "winners"), [([86, 99], []), ([87, 99], [0])])
def test_the_match_is_a_race_to_100(scores, winners):
    assert knock(KNOCKER, POOR, scores=scores).winners == winners


@pytest.mark.parametrize(
    ("upcard", "hand", "points"),
    [
        ("7D", KNOCKER, [13, 0]),
        ("QD", KNOCKER, [13, 0]),
        ("7S", KNOCKER, [26, 0]),
        ("6D", KNOCKER, None),
        ("AD", KNOCKER.replace("7C", "AC"), None),
        ("AD", GIN, [70, 0]),
    ],
)
def test_oklahoma(upcard, hand, points):
    rest = [card for card in DECK if card not in f"{hand} {POOR} {upcard} KC".split()]
    deck = [*hand.split(), *POOR.split(), upcard, "KC", *rest]
    match = play(game("gin-rummy", oklahoma=True).start(dealer=1, decks=[deck]), "refuse", "refuse", "draw")
    assert ("knock KC" in texts(match)) == bool(points)
    assert not points or play(match, "knock KC").rounds[0].points == points


def test_big_gin():
    assert "big_gin" not in texts(holding(f"{GIN} 9H", GOOD))
    assert "big_gin" not in texts(holding(f"{GIN} KC", GOOD, big_gin=True))
    assert play(holding(f"{GIN} 9H", GOOD, big_gin=True), "big_gin").rounds[0].points == [31 + 28, 0]
    assert knock(GIN, GOOD, big_gin=True).rounds[0].points == [25 + 28, 0]


@pytest.mark.parametrize(
    ("hand", "other", "points", "dealer"),
    [(GIN, GOOD, [48, 0], 0), (KNOCKER, GOOD, [0, 14], 1), (KNOCKER, POOR, [13, 0], 0)],
)
def test_older_scoring(hand, other, points, dealer):
    match = knock(hand, other, older_scoring=True)
    assert (match.rounds[0].points, match.dealer) == (points, dealer)


@pytest.mark.parametrize(
    ("scores", "won", "final", "winners"),
    [
        ([50, 40], [2, 1], [63, 40], []),
        ([90, 40], [2, 1], [103 + 100 + 75, 40 + 25], [0]),
        ([90, 0], [2, 0], [103 + 200 + 75, 0], [0]),
        # It never changes the winner.
        ([90, 99], [1, 9], [103 + 100 + 50, 99 + 225], [0]),
    ],
)
def test_settlement(scores, won, final, winners):
    match = knock(KNOCKER, POOR, scores=scores, counters={"rounds_won": won}, settlement=True)
    assert (match.scores, match.winners) == (final, winners)
