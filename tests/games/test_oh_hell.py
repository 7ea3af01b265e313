from itertools import product

import pytest

from cardrules import IllegalMove
from helpers import game, play, texts

SIX_EACH = [[rank + suit for rank in "234567"] for suit in "DHSC"]
ONE_EACH = ["5C", "4C", "3C", "2C"]


def bidding(hands, *bids, **options):
    return play(game("oh-hell", **options).position(hand=hands, at="bidding"), *(f"bid {bid}" for bid in bids))


def down_and_up(largest):
    return [*range(largest, 0, -1), *range(2, largest + 1)]


@pytest.mark.parametrize(
    ("options", "sizes"),
    [
        ({"players": 3}, down_and_up(10)),
        ({}, down_and_up(10)),
        ({"players": 5}, down_and_up(10)),
        ({"players": 6}, down_and_up(8)),
        ({"players": 7}, down_and_up(7)),
        ({"hands": "down"}, [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]),
        ({"hands": "up_down", "largest_hand": 4}, [1, 2, 3, 4, 3, 2, 1]),
        ({"largest_hand": 1}, [1]),
    ],
)
def test_hand_sizes(options, sizes):
    match = game("oh-hell", **options).start(seed=1, dealer=0)
    players = match.game.players
    for number, size in enumerate(sizes):
        assert (match.dealer, match.player) == (number % players, (number + 1) % players)
        assert [len(match.cards("hand", seat)) for seat in range(players)] == [size] * players
        for _ in range(players * (size + 1)):
            match.play(match.moves()[0])
    assert match.over
    assert len(match.rounds) == len(sizes)


def test_the_next_card_is_turned_up_for_trumps_and_the_rest_stay_hidden():
    deck = game("oh-hell").cards
    match = game("oh-hell").start(decks=[deck])
    for seat in range(4):
        view = match.view(seat)
        assert (view.cards("drawn"), view.cards("stock"), view.count("stock")) == ([deck[40]], [], 11)
        assert view.to_dict()["counters"]["trump"] == deck[40][-1]


def test_a_round_that_uses_the_whole_deck_has_no_trumps():
    match = game("oh-hell", largest_hand=13).start(seed=1)
    assert (len(match.cards("hand", 0)), match.view(0).to_dict()["counters"]["trump"]) == (13, None)
    for _ in range(4 + 52):
        match.play(match.moves()[0])
    assert match.view(0).to_dict()["counters"]["trump"] == match.cards("drawn")[0][-1]


def test_bids_are_open_and_only_the_dealer_is_hooked():
    match = bidding(SIX_EACH, 1, 0)
    assert [move.value for move in match.moves()] == [0, 1, 2, 3, 4, 5, 6]
    match.play("bid 2")
    assert match.view(0).to_dict()["counters"]["bid"][:3] == [1, 0, 2]
    with pytest.raises(IllegalMove, match="the bids may not add up to the number of tricks"):
        match.play("bid 3")
    with pytest.raises(IllegalMove):
        match.play("bid 7")
    assert play(match, "bid 2").player == 0


@pytest.mark.parametrize(
    ("bids", "hook", "legal"),
    [((0, 0, 0), True, [0]), ((0, 1, 0), True, [1]), ((1, 1, 0), True, [0, 1]), ((0, 0, 0), False, [0, 1])],
)
def test_the_hook_in_the_one_card_round(bids, hook, legal):
    assert [move.value for move in bidding(ONE_EACH, *bids, hook_on_one_card=hook).moves()] == legal


def test_larger_hands_keep_the_hook_when_the_one_card_round_drops_it():
    assert texts(bidding(SIX_EACH, 1, 0, 2, hook_on_one_card=False)) == [f"bid {n}" for n in (0, 1, 2, 4, 5, 6)]


@pytest.mark.parametrize(
    ("options", "points"),
    [({}, [11, 10, 3, 12]), ({"missed_bid_scores": False}, [11, 10, 0, 12]), ({"bonus": 5}, [6, 5, 3, 7])],
)
def test_scoring(options, points):
    rest = [card for card in game("oh-hell").cards if card not in ONE_EACH]
    match = game("oh-hell", **options).position(
        hand=ONE_EACH, won=[[], [], rest[:12], rest[12:20]], counters={"bid": [1, 0, 2, 2]}
    )
    assert play(match, *ONE_EACH).scores == points


@pytest.mark.parametrize(
    ("round", "scores", "winners"), [(18, [500, 0, 0, 0], []), (19, [50, 50, 0, 0], [0]), (19, [50, 51, 0, 0], [0, 1])]
)
def test_the_last_round_ends_the_match_and_tied_leaders_share_it(round, scores, winners):
    match = game("oh-hell").position(hand=ONE_EACH, counters={"bid": [1, 0, 0, 0]}, scores=scores, round=round)
    assert play(match, *ONE_EACH).winners == winners
    assert match.over == bool(winners)


@pytest.mark.parametrize("players", [3, 4, 7])
def test_no_view_holds_a_sealed_bid_of_another_until_all_have_bid(players):
    def after(bids):
        match = game("oh-hell", players=players, sealed_bids=True).start(seed=1, dealer=players - 1)
        return play(match, *(f"bid {bid}" for bid in bids))

    bids = [(seat + 2) % 8 for seat in range(players)]
    for made, seat in product(range(1, players), range(players)):
        others = [bid if bidder == seat else bid - 1 if bid else 1 for bidder, bid in enumerate(bids)]
        one, other = after(bids[:made]).view(seat), after(others[:made]).view(seat)
        assert one == other and one.to_dict() == other.to_dict() and one.moves() == other.moves()
        assert seat >= made or one.to_dict()["counters"]["bid"][seat] == bids[seat]
    match = after(bids)
    assert [match.view(seat).to_dict()["counters"]["bid"] for seat in range(players)] == [bids] * players


def test_sealed_bids_are_secret_again_in_the_next_round():
    def second_round(bid):
        match = game("oh-hell", sealed_bids=True, largest_hand=2).start(seed=1, dealer=2)
        while not match.rounds:
            match.play(match.moves()[0])
        return play(match, f"bid {bid}")

    assert [second_round(0).view(seat) == second_round(1).view(seat) for seat in range(4)] == [False, True, True, True]


def test_sealed_bids_have_no_hook():
    assert texts(bidding(SIX_EACH, 1, 0, 2, sealed_bids=True)) == [f"bid {n}" for n in range(7)]
    assert play(bidding(ONE_EACH, 1, 0, 0, 0, sealed_bids=True), *ONE_EACH).scores == [11, 10, 10, 10]
