import random
from itertools import combinations

import pytest

import cardrules
from helpers import game, play, random_play, texts

NUMBERS = {rank: number for number, rank in enumerate("A 2 3 4 5 6 7 8 9 10".split(), 1)}


def position(card, floor, **options):
    return game("basra", **options).position(hand=[[card], ["KC"]], table=floor.split())


def basras(card, floor, **options):
    match = play(position(card, floor, **options), card)
    assert match.cards("table") == []
    return match.view(0).to_dict()["counters"]["sweeps"][0]


def catches_by_brute_force(number, floor):
    numerals = [card for card in floor if card[:-1] in NUMBERS]
    subsets = (frozenset(cards) for size in range(1, len(numerals) + 1) for cards in combinations(numerals, size))
    groups = [cards for cards in subsets if sum(NUMBERS[card[:-1]] for card in cards) == number]
    complete, seen, waiting = set(), set(), [frozenset()]
    while waiting:
        taken = waiting.pop()
        larger = {taken | group for group in groups if not taken & group}
        if not larger:
            complete.add(taken)
        waiting += larger - seen
        seen |= larger
    return complete


def test_a_numerals_catches_agree_with_brute_force():
    basra, chance = game("basra"), random.Random(1)
    numerals = [card for card in basra.cards if card[:-1] in NUMBERS and card != "7D"]
    for _ in range(250):
        card = chance.choice(numerals)
        floor = chance.sample([other for other in basra.cards if other not in (card, "KC")], chance.randint(1, 12))
        catches = [frozenset(move.takes) for move in position(card, " ".join(floor)).moves()]
        assert len(catches) == len(set(catches))
        assert set(catches) == catches_by_brute_force(NUMBERS[card[:-1]], floor), (card, floor)


def test_overlapping_groups_are_a_choice():
    moves = position("5H", "AS 4S 4C 5S").moves()
    assert {frozenset(move.takes) for move in moves} == {frozenset({"5S", "AS", four}) for four in ("4S", "4C")}


def test_a_queen_or_king_takes_every_card_of_its_rank_and_no_sum():
    assert [set(move.takes) for move in position("QH", "QS QD KS 10S 2S").moves()] == [{"QS", "QD"}]
    assert texts(position("KH", "10S 3S")) == ["KH"]


@pytest.mark.parametrize("card", ["JH", "7D"])
def test_a_jack_or_the_7d_trails_on_an_empty_floor(card):
    assert play(position(card, ""), card).cards("table") == [card]


def test_the_7d_on_the_floor_is_an_ordinary_7():
    assert basras("9H", "7D 2S") == basras("7H", "7D") == 1


@pytest.mark.parametrize(
    ("card", "floor", "options", "count"),
    [
        ("QH", "QS", {}, 1),
        ("JH", "5S", {}, 0),
        ("JH", "JS", {}, 0),
        ("JH", "JS", {"jack_on_jack": 1}, 1),
        ("JH", "JS", {"jack_on_jack": 2}, 2),
        ("JH", "JS 2S", {"jack_on_jack": 2}, 0),
        ("JH", "2S", {"jack_on_jack": 2}, 0),
        ("7D", "10S", {}, 1),
        ("7D", "7S 7H", {}, 0),
        ("7D", "AS 8S 2S 7S", {}, 0),
        ("7D", "AS 8S 2S 7S", {"seven_splits": True}, 1),
        ("7D", "4S 6S 3S 7S", {"seven_splits": True}, 0),
        ("7D", "4S 6S", {"seven_splits": True}, 1),
        ("7D", "4S 4H QS", {"seven_splits": True}, 0),
    ],
)
def test_what_makes_a_basra(card, floor, options, count):
    assert basras(card, floor, **options) == count


def test_the_last_card_can_make_a_basra_but_the_leftovers_cannot():
    assert play(game("basra").position(hand=[["5H"]], table=["5S"]), "5H").rounds[0].items["basras"] == [10, 0]
    round = play(game("basra").position(hand=[["5H"]], table=["5S", "10D"]), "5H").rounds[0]
    assert (round.items["basras"], round.items["ten_of_diamonds"]) == ([0, 0], [3, 0])


def test_jacks_and_the_7d_on_the_opening_floor_are_buried_at_random_and_replaced_from_the_top():
    basra, floor, next_up = game("basra"), ["JH", "7D", "2S", "3S"], ["JS", "4S", "5S"]
    rest = [card for card in basra.cards if card not in floor + next_up]
    depths, usual = set(), 0
    for seed in range(20):
        match = basra.start(seed=seed, dealer=1, decks=[rest[:8] + floor + next_up + rest[8:]])
        stock = match.cards("stock")
        assert (match.cards("hand", 0), len(stock), len(match.cards("table"))) == (rest[:4], 40, 4)
        assert not {"JH", "JS", "JD", "JC", "7D"} & set(match.cards("table"))
        depths.add(stock.index("JH"))
        usual += set(match.cards("table")) == {"2S", "3S", "4S", "5S"}
    assert len(depths) > 8
    assert usual > 15


def test_nobody_sees_where_a_card_was_buried():
    basra, floor = game("basra"), ["JH", "2S", "3S", "4S", "5S"]
    rest = [card for card in basra.cards if card not in floor]
    matches = [basra.start(seed=seed, dealer=1, decks=[rest[:8] + floor + rest[8:]]) for seed in range(6)]
    assert len({match.cards("stock").index("JH") for match in matches}) > 1
    assert all(match.view(0) == matches[0].view(0) for match in matches)


def held_over(first_pile, held, **options):
    basra = game("basra", **options)
    match = basra.position(won=[basra.cards[:first_pile], basra.cards[first_pile:]], counters={"held_over": held})
    return match.rounds[0].items["cards"], match.view(0).to_dict()["counters"]["held_over"]


def test_at_26_all_the_30_is_held_over_and_piles_up():
    assert held_over(26, 0) == ([0, 0], 30)
    assert held_over(26, 30) == ([0, 0], 60)
    assert held_over(27, 60) == ([90, 0], 0)
    assert held_over(25, 0) == ([0, 30], 0)


def test_a_held_over_30_is_paid_in_the_next_round():
    basra = game("basra")
    match = basra.position(won=[basra.cards[:26], basra.cards[26:]], seed=1)
    while len(match.rounds) < 2:
        match.play(match.moves()[0])
    assert sorted(match.rounds[1].items["cards"]) == [0, 60]


def test_most_cards_at_3_holds_nothing_over():
    assert held_over(26, 0, most_cards=3) == ([0, 0], 0)
    assert held_over(27, 0, most_cards=3) == ([3, 0], 0)


@pytest.mark.parametrize("players", [2, 4])
def test_a_round_has_13_card_points_and_the_match_is_a_race_to_101(players):
    match = game("basra", players=players).start(seed=4)
    assert [len(match.cards("hand", seat)) for seat in range(players)] == [4] * players
    for _ in random_play(match):
        assert max(match.scores) < 101 or match.scores[0] == match.scores[1]
    assert max(match.scores) >= 101
    for round in match.rounds:
        assert sum(round.points) - sum(round.items["cards"]) - sum(round.items["basras"]) == 13


def test_a_floor_of_20_high_cards_lists_its_moves():
    floor = [rank + suit for rank in ["5", "6", "7", "8", "9"] for suit in "DHSC"]
    assert [set(move.takes) for move in position("10H", " ".join(floor)).moves()] == [{"5D", "5H", "5S", "5C"}]


@pytest.mark.parametrize("card", ["6H", "10H"])
def test_a_floor_of_the_20_lowest_cards_names_the_limit(card):
    floor = [rank + suit for rank in "A2345" for suit in "DHSC"]
    with pytest.raises(cardrules.RulesError, match="more than 10,000 moves"):
        position(card, " ".join(floor)).moves()
