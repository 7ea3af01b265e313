import random
from collections import Counter
from itertools import combinations

import pytest

from cardrules import IllegalMove
from helpers import game, play, texts

RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
DECK = [rank + suit for suit in "DHSC" for rank in RANKS]
PLAY = ("fifteen", "pair", "run", "thirty_one", "go")


# A plain second implementation, written from the rule book.


def place(card):
    return RANKS.index(card[:-1]) + 1


def worth(cards):
    return sum(min(place(card), 10) for card in cards)


def is_run(cards):
    places = sorted(map(place, cards))
    return len(cards) >= 3 and places == list(range(places[0], places[0] + len(cards)))


def pegged(series):
    """The last card's points for a fifteen, pairs and a run."""
    tails = [series[-size:] for size in range(1, len(series) + 1)]
    alike = max(len(tail) for tail in tails if len(set(map(place, tail))) == 1)
    return 2 * (worth(series) == 15) + [0, 2, 6, 12][alike - 1] + max(map(len, filter(is_run, tails)), default=0)


def shown(cards, starter, is_crib=False):
    groups = [set(group) for size in range(2, 6) for group in combinations([*cards, starter], size)]
    runs, suits = list(filter(is_run, groups)), {card[-1] for card in cards}
    return (
        2 * sum(worth(group) == 15 for group in groups)
        + 2 * sum(place(one) == place(other) for one, other in combinations([*cards, starter], 2))
        + sum(len(run) for run in runs if not any(run < longer for longer in runs))
        + (5 if suits == {starter[-1]} else 4 if len(suits) == 1 and not is_crib else 0)
        + ("J" + starter[-1] in cards)
    )


def points_as_they_arise(match, chance):
    """Play a round at random, checking every list of moves, and yield each seat that scores with its points."""
    players, dealer = match.game.players, match.dealer
    order = [(dealer + step) % players for step in range(1, players + 1)]
    hands, crib, starter = [match.cards("hand", seat) for seat in range(players)], match.cards("crib"), None
    assert {len(hand) for hand in hands} == {6 if players == 2 else 5} and len(crib) == (players == 3)
    for seat in order:
        assert match.player == seat
        assert {frozenset(move.cards) for move in match.moves()} == {
            frozenset(cards) for cards in combinations(hands[seat], len(hands[seat]) - 4)
        }
        starter, move = match.cards("stock")[0], chance.choice(match.moves())
        hands[seat], crib = [card for card in hands[seat] if card not in move.cards], [*crib, *move.cards]
        match.play(move)
    yield dealer, 2 * (starter[0] == "J")
    held, series, seat = [hand[:] for hand in hands], [], order[0]
    while any(held):
        if legal := [card for card in held[seat] if worth([*series, card]) <= 31]:
            assert (match.player, texts(match)) == (seat, sorted(legal))
            series.append(chance.choice(legal))
            held[seat].remove(series[-1])
            match.play(series[-1])
            ends = all(worth([*series, card]) > 31 for hand in held for card in hand)
            yield seat, pegged(series) + (2 if worth(series) == 31 else ends)
            series = [] if ends else series
        seat = (seat + 1) % players
    yield from ((seat, shown(hands[seat], starter)) for seat in order)
    yield dealer, shown(crib, starter, is_crib=True)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("target", [61, 121])
def test_whole_matches_agree_with_a_plain_implementation(players, target):
    sides, chance = 3 if players == 3 else 2, random.Random(1)
    for seed in range(15):
        match, scores = game("cribbage", players=players, target=target).start(seed=seed), [0] * sides
        while max(scores) < target:
            dealer = match.dealer
            for seat, points in points_as_they_arise(match, chance):
                scores[seat % sides] += points
                if max(scores) >= target:
                    break
            assert (match.scores, match.over) == (scores, max(scores) >= target)
            assert match.over or match.dealer == (dealer + 1) % players
        assert match.winners == [scores.index(max(scores))]


def test_the_dealer_always_scores_in_play():
    chance = random.Random(1)
    for seed in range(200):
        match = game("cribbage").start(seed=seed)
        dealer = match.dealer
        for _ in range(10):
            match.play(chance.choice(match.moves()))
        assert sum(match.rounds[-1].items[item][dealer] for item in PLAY) >= 1


def show(cards, starter, is_crib=False):
    """What our game gives the non-dealer for these cards, or the dealer for them as a crib."""
    # A hand is always shown while the crib is still to come.
    spare = next(card for card in DECK if card != starter and card not in cards)
    zones = {"crib": cards} if is_crib else {"played": [cards, []], "crib": [spare]}
    match = game("cribbage").position(zones={**zones, "drawn": [starter]}, at="show")
    return match.rounds[0].points[is_crib]


def test_shows_agree_with_a_plain_implementation_and_avoid_the_impossible_scores():
    """Cards of neighbouring ranks, or of one suit, make the high scores."""
    chance = random.Random(1)
    pools = [DECK, DECK[:15], [card for card in DECK if 3 <= place(card) <= 8], DECK[4::13] + DECK[10::13]]
    for number in range(1200):
        *cards, starter = chance.sample(pools[number % 4], 5)
        is_crib = chance.random() < 0.5
        points = show(cards, starter, is_crib)
        assert points == shown(cards, starter, is_crib) and points in set(range(30)) - {19, 25, 26, 27}


@pytest.mark.slow
def test_the_known_counts():
    """All 12,994,800 combinations of four cards and a starter, by classes that must score alike.

    A class is the ranks of the four cards, the starter's rank, whether the four are of one suit, and which of their
    ranks are of the starter's suit. The rules ask nothing else about suits. Our game scores one combination of each
    class, picked at random, which is weighted by the size of the class.
    """
    weights, picked, chance = Counter(), {}, random.Random(1)
    for cards in combinations(DECK, 4):
        ranks, is_flush = tuple(sorted(map(place, cards))), len({card[-1] for card in cards}) == 1
        for suit in "DHSC":
            alike = tuple(card[:-1] for card in cards if card[-1] == suit)
            weights[key := (ranks, is_flush, alike)] += 1
            if chance.random() * weights[key] < 1:
                picked[key] = list(cards), suit
    hands, cribs = Counter(), Counter()
    for key, (cards, suit) in picked.items():
        for starter in (rank + suit for rank in RANKS if rank + suit not in cards):
            hands[show(cards, starter)] += weights[key]
            cribs[show(cards, starter, is_crib=True)] += weights[key]
    scores = (0, 2, 4, 12, 24, 28, 29, 19, 25, 26, 27)
    for counts, known, total in [
        (hands, [1_009_008, 2_813_796, 2_855_676, 317_340, 3_680, 76, 4, 0, 0, 0, 0], 61_974_180),
        (cribs, [1_022_208, 2_839_800, 2_868_960, 310_956, 3_680, 76, 4, 0, 0, 0, 0], 61_528_020),
    ]:
        assert counts.total() == 12_994_800 and max(counts) == 29
        assert [counts[score] for score in scores] == known
        assert sum(score * count for score, count in counts.items()) == total


def pegging(cards):
    """Return what each card of a series scores. With a target of 1, any points end the match and so show at once."""
    cards, points = cards.split(), []
    for size, card in enumerate(cards):
        laid = cards[:size]
        match = game("cribbage", target=1).position(
            hand=[[card], ["AS"]], table=laid[::-1], counters={"tally": worth(laid)}
        )
        points.append(play(match, card).scores[0])
    return points


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("4C 6D 5H 7S 7D 2C", [0, 0, 5, 4, 2, 2]),
        ("5C 5D 5H 5S", [0, 2, 8, 12]),
        ("KC QD 10H", [0, 0, 0]),
        ("QC KD AH", [0, 0, 0]),
        ("3C 4D 4H 5S", [0, 0, 2, 0]),
        ("3C 4D 2H 3S", [0, 0, 3, 3]),
        ("AC 7D 2H 6S 3D 5C 4H", [0, 0, 0, 0, 0, 0, 7]),
        ("2H 4H 8H QH", [0, 0, 0, 0]),
    ],
)
def test_points_in_the_play(cards, points):
    assert pegging(cards) == points


def test_the_count_may_not_pass_31():
    match = play(game("cribbage").position(hand=["KS 7H 2C 5D", "QD 9C 8C 6S"]), "KS", "QD", "7H")
    assert (match.player, texts(match)) == (0, ["2C"])
    with pytest.raises(IllegalMove, match="may not pass 31"):
        match.play("5D")


def test_nobody_sees_the_others_cards_in_the_crib():
    match = play(game("cribbage").start(dealer=1, decks=[DECK]), "discard AD 2D", "discard 7D 8D")
    assert [sorted(match.view(seat).cards("crib")) for seat in (0, 1)] == [["2D", "AD"], ["7D", "8D"]]
    assert match.view(0).cards("drawn") == ["KD"]


def test_his_heels_can_win_the_match():
    match = game("cribbage").position(hand=["2C", "3C"], stock="JD", scores=[120, 119], at="cut")
    assert (match.scores, match.winners) == ([120, 121], [1])


@pytest.mark.parametrize(
    ("skunk", "loser", "games"),
    [
        ("none", 60, 1),
        ("double", 91, 1),
        ("double", 90, 2),
        ("double", 60, 2),
        ("fourfold", 61, 2),
        ("fourfold", 60, 4),
    ],
)
def test_skunk(skunk, loser, games):
    match = play(game("cribbage", skunk=skunk).position(hand=["2C"], scores=[120, loser]), "2C")
    assert (match.winners, match.view(0).to_dict()["counters"]["games"]) == ([0], games)
