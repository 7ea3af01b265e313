import pytest

from helpers import game, play, random_play, texts

VALUES = {rank: value for value, rank in enumerate("A234567JQK", 1)}


def opening(table):
    escoba = game("escoba")
    rest = [card for card in escoba.cards if card not in table.split()]
    return escoba.start(seed=1, dealer=1, decks=[rest[:6] + table.split() + rest[6:]])


def scored(*piles, **options):
    return game("escoba", **options).position(won=[pile.split() for pile in piles]).rounds[0]


def test_equal_values_do_not_capture():
    assert texts(game("escoba").position(hand=[["5D"], ["2C"]], table=["5H"])) == ["5D"]


@pytest.mark.parametrize(("table", "escobas"), [("AC 2C 5C 7C", 1), ("KC KH 4C 6C", 2), ("KC JC 5C 7C", 2)])
def test_the_dealer_takes_an_opening_15_or_30(table, escobas):
    match = opening(table)
    assert (match.cards("table"), set(match.cards("won", 1)), match.player) == ([], set(table.split()), 0)
    assert match.view(0).to_dict()["counters"]["sweeps"] == [0, escobas]


@pytest.mark.parametrize("table", ["KC KH KS 4C", "KC 5C 2C AC"])
def test_any_other_opening_table_stands(table):
    assert set(opening(table).cards("table")) == set(table.split())


def test_the_leftovers_go_to_the_last_taker_and_are_no_escoba():
    match = game("escoba").position(hand=[["5H"], ["2C"]], table=["KS", "7D"])
    round = play(match, "5H x KS", "2C").rounds[0]
    assert (round.items["seven_of_oros"], round.items["escobas"]) == ([1, 0], [0, 0])


@pytest.mark.parametrize(("players", "sides"), [(2, 2), (3, 3), (4, 2)])
def test_the_leftovers_total_10_more_than_a_multiple_of_15(players, sides):
    match = game("escoba", players=players).start(seed=players)
    assert len(match.scores) == sides
    for _ in random_play(match):
        hands = [card for seat in range(players) for card in match.cards("hand", seat)]
        assert sum(VALUES[card[0]] for card in hands + match.cards("stock") + match.cards("table")) % 15 == 10
    assert max(match.scores) >= 21


def test_the_setenta_replaces_most_sevens_and_needs_every_suit():
    piles = "7D 7H 7S", "KD KH KS KC"
    assert scored(*piles).items["sevens"] == [1, 0]
    items = scored(*piles, setenta=True).items
    assert items["setenta"] == [0, 1]
    assert "sevens" not in items
    assert scored("7D 7H 6S AC", "6D 6H 7S 7C", setenta=True).items["setenta"] == [0, 1]


def test_the_extra_awards():
    oros, ten = "AD 2D 3D 4D 5D 6D 7D JD QD KD", "AH 2H 3H 4H 5H 6H 7H JH QH KH"
    assert scored(oros, ten).points == [1 + 1, 0]
    assert scored(oros, ten, extra_awards=True).points == [2 + 1, 0]
    sevens = "7D 7H 7S 7C AS 2S 3S 4S 5S 6S", "AD AH 2H 3H 4H 5H 6H JH QH KH"
    assert scored(*sevens).points == [2, 0]
    assert scored(*sevens, extra_awards=True).points == [3, 0]
    assert scored(ten, oros.removeprefix("AD"), extra_awards=True).items["small_pile"] == [2, 0]


@pytest.mark.parametrize(
    ("options", "scores", "winners"),
    [({}, [20, 19], []), ({}, [21, 21], []), ({}, [21, 22], [1]), ({"target": 15}, [15, 3], [0])],
)
def test_the_match_is_a_race_to_21(options, scores, winners):
    assert game("escoba", **options).position(scores=scores).winners == winners
