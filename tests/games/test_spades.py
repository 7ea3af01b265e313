import random

import pytest

from cardrules import IllegalMove
from helpers import game, play, texts

RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()
TOP_TRUMPS = ["2S", "little_joker", "big_joker"]
LAST_TRICK = ["3C", "4C", "5C", "6C"]


def counters(match):
    return match.view(0).to_dict()["counters"]


# A plain second implementation, written from the rule book. A trick is listed from its lead.


def suit(card):
    return "S" if "joker" in card else card[-1]


def winner(trick, jokers):
    def power(card):
        height = 20 + TOP_TRUMPS.index(card) if jokers and card in TOP_TRUMPS else RANKS.index(card[:-1])
        return suit(card) == "S", suit(card) == suit(trick[0]), height

    return trick.index(max(trick, key=power))


def legal_cards(hand, trick, broken):
    if trick:
        return [card for card in hand if suit(card) == suit(trick[0])] or hand
    return [card for card in hand if broken or suit(card) != "S"] or hand


def side_score(bids, tricks, bags, nil_tricks_count):
    """Return the points of two partners, and the bags that they keep."""
    nils = [taken for bid, taken in zip(bids, tricks, strict=True) if bid == 0]
    apart = 0 if nil_tricks_count else sum(nils)
    over = sum(tricks) - apart - sum(bids)
    new = max(over, 0) + apart
    points = (10 if over >= 0 else -10) * sum(bids) + sum(-100 if taken else 100 for taken in nils) + new
    bags += new
    while bags >= 10:
        points, bags = points - 100, bags - 10
    return points, bags


@pytest.mark.parametrize("options", [{}, {"jokers": True}, {"nil_tricks_count": True}], ids=str)
def test_random_rounds_agree_with_the_reference(options):
    match, chance, bags = game("spades", target=10**6, **options).start(seed=3, dealer=0), random.Random(3), [0, 0]
    for number in range(50):
        hands, bids, tricks, broken = [match.cards("hand", seat) for seat in range(4)], [0] * 4, [0] * 4, False
        leader = (number + 1) % 4
        assert [len(hand) for hand in hands] == [13] * 4
        for seat in ((leader + n) % 4 for n in range(4)):
            assert (match.player, [move.value for move in match.moves()]) == (seat, [*range(14)])
            bids[seat] = chance.choice([0, 0, 1, 2, 3, 3, 4, 5, 13])
            match.play(f"bid {bids[seat]}")
        for _ in range(13):
            trick = []
            for seat in ((leader + n) % 4 for n in range(4)):
                legal = legal_cards(hands[seat], trick, broken)
                assert (match.player, texts(match)) == (seat, sorted(legal))
                trick.append(chance.choice(legal))
                hands[seat].remove(trick[-1])
                match.play(trick[-1])
            leader = (leader + winner(trick, "jokers" in options)) % 4
            tricks[leader] += 1
            broken |= "S" in map(suit, trick)
        scored = [side_score(bids[n::2], tricks[n::2], bags[n], "nil_tricks_count" in options) for n in (0, 1)]
        points, bags = map(list, zip(*scored, strict=True))
        assert (match.rounds[number].points, counters(match)["bags"]) == (points, bags)


def finish(bids, tricks, given=None, scores=None, **options):
    """The first side has these bids and tricks. The other has bid 1 each, and its second player wins the last trick."""
    given = {"bid": [bids[0], 1, bids[1], 1], "tricks_won": [tricks[0], 11 - sum(tricks), tricks[1], 1]} | (given or {})
    return play(game("spades", **options).position(hand=LAST_TRICK, counters=given, scores=scores), *LAST_TRICK)


@pytest.mark.parametrize(
    ("bids", "tricks", "given", "options", "points", "bags"),
    [
        ((4, 2), (5, 3), {}, {}, 62, 2),
        ((4, 2), (3, 2), {}, {}, -60, 0),
        ((0, 4), (1, 4), {}, {}, -59, 1),
        ((0, 4), (0, 4), {}, {}, 140, 0),
        ((0, 4), (0, 3), {}, {}, 60, 0),
        ((0, 4), (2, 3), {}, {}, -138, 2),
        ((0, 4), (2, 3), {}, {"nil_tricks_count": True}, -59, 1),
        ((0, 0), (0, 2), {}, {}, 2, 2),
        ((0, 1), (0, 11), {"bags": [9, 0]}, {}, 20, 9),
        ((0, 0), (0, 11), {"bags": [9, 0]}, {}, -189, 0),
        ((0, 4), (0, 4), {"blind": [True]}, {"blind_nil": True}, 240, 0),
        ((0, 4), (1, 4), {"blind": [True]}, {"blind_nil": True}, -159, 1),
    ],
)
def test_scoring(bids, tricks, given, options, points, bags):
    match = finish(bids, tricks, given, **options)
    assert (match.scores[0], counters(match)["bags"][0]) == (points, bags)


def test_the_tenth_bag_costs_100_and_the_eleventh_is_kept():
    match = finish((2, 2), (4, 3), {"bags": [8, 0]}, [248, 0])
    assert (match.scores[0], counters(match)["bags"][0]) == (191, 1)


@pytest.mark.parametrize(
    ("bids", "scores", "options", "winners"),
    [
        # Bids of 4 and 4 score 80, and bids of 5 and 5 lose 100. The other side scores 23.
        ((4, 4), [419, 0], {}, []),
        ((4, 4), [420, 0], {}, [0]),
        ((4, 4), [420, 477], {}, []),
        ((4, 4), [420, 478], {}, [1]),
        ((5, 5), [-100, 0], {}, []),
        ((5, 5), [-99, 0], {"lose_at_minus_200": True}, []),
        ((5, 5), [-100, 0], {"lose_at_minus_200": True}, [1]),
    ],
)
def test_the_end_of_the_match(bids, scores, options, winners):
    match = finish(bids, (4, 4), scores=scores, **options)
    assert (match.over, match.winners) == (bool(winners), winners)


def test_an_early_lead_of_a_spade_is_refused_with_its_reason():
    with pytest.raises(IllegalMove, match="spades have not been played yet"):
        game("spades").position(hand=[["AS", "2C"]]).play("AS")


def test_jokers_replace_the_red_twos_and_leave_the_lead_free_once_spades_are_broken():
    rules = game("spades", jokers=True)
    assert set(rules.cards) ^ set(game("spades").cards) == {"big_joker", "little_joker", "2D", "2H"}
    hand = [["big_joker", "AS", "2C"]]
    assert texts(rules.position(hand=hand)) == ["2C"]
    assert texts(rules.position(hand=hand, won=[["little_joker", "3C", "4C", "5C"]])) == ["2C", "AS", "big_joker"]


def behind(by, **options):
    """The next round, in which seat 1 speaks first and the first side is this far behind."""
    return finish((4, 4), (4, 4), scores=[0, 57 + by], **options)


@pytest.mark.parametrize(("by", "options"), [(99, {"blind_nil": True}), (100, {})])
def test_blind_nil_needs_its_option_and_a_gap_of_100(by, options):
    assert {move.name for move in behind(by, **options).moves()} == {"bid"}


def test_both_partners_may_decline_a_blind_nil_before_they_have_a_card():
    match = behind(100, blind_nil=True)
    for seat in (2, 0):
        assert (match.player, texts(match), match.view(seat).cards("hand", seat)) == (seat, ["blind-nil", "look"], [])
        match.play("look")
    assert (play(match, *["bid 3"] * 4).player, match.moves()[0].name) == (1, "play")


def test_a_blind_nil_is_the_bid_and_swaps_two_cards_that_the_other_side_never_sees():
    match = play(behind(100, blind_nil=True), "blind-nil", "bid 3", "bid 4", "bid 5")
    assert counters(match)["bid"] == [5, 3, 0, 4]
    hands = {seat: match.cards("hand", seat) for seat in (2, 0)}
    for seat, hand in hands.items():
        assert (match.player, len(match.moves())) == (seat, 13 * 12 // 2)
        assert not set(match.view(seat).cards("passed", 2 - seat))
        match.play(f"pass {hand[0]} {hand[1]}")
    for seat, hand in hands.items():
        assert set(match.cards("hand", seat)) == {*hand[2:], *hands[2 - seat][:2]}
        assert match.view(1).cards("hand", seat) == match.view(3).cards("hand", seat) == []
    assert (match.player, match.moves()[0].name) == (1, "play")
