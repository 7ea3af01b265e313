import random

import pytest

from cardrules import IllegalMove
from helpers import game, play, texts

THIRDS = {"A": 3, "3": 1, "2": 1, "K": 1, "Q": 1, "J": 1}
HIGH_TO_LOW = "3 2 A K Q J 7 6 5 4".split()


def hands_of(match):
    return [match.cards("hand", seat) for seat in range(4)]


def declared(hand):
    """Return a hand's points for declarations, and the cards that make them."""
    suits = [{rank + suit for rank in "A23"} for suit in "DHSC"]
    ranks = [{card for card in hand if card[0] == rank} for rank in "A23"]
    made = [cards for cards in suits if cards <= set(hand)] + [cards for cards in ranks if len(cards) >= 3]
    return sum(4 if len(cards) == 4 else 3 for cards in made), set().union(*made)


@pytest.mark.parametrize("declarations", [False, True])
def test_rounds_follow_the_rule_book(declarations):
    for seed in range(40):
        match, chance = game("tressette", declarations=declarations).start(seed=seed, dealer=3), random.Random(seed)
        hands, leader, thirds, points = hands_of(match), 0, [0, 0], [0, 0]
        assert [len(hand) for hand in hands] == [10] * 4
        for seat, hand in enumerate(hands):
            extra, shown = declared(hand) if declarations else (0, set())
            points[seat % 2] += extra
            assert set(match.view((seat + 1) % 4).cards("hand", seat)) == shown
        for _ in range(10):
            trick = []
            for seat in [(leader + step) % 4 for step in range(4)]:
                legal = sorted([card for card in hands[seat] if trick and card[1] == trick[0][1]] or hands[seat])
                assert (match.player, texts(match)) == (seat, legal)
                trick.append(chance.choice(legal))
                hands[seat].remove(trick[-1])
                match.play(trick[-1])
            best = min((card for card in trick if card[1] == trick[0][1]), key=lambda card: HIGH_TO_LOW.index(card[0]))
            leader = (leader + trick.index(best)) % 4
            thirds[leader % 2] += sum(THIRDS.get(card[0], 0) for card in trick)
        assert match.rounds[0].points == [points[side] + thirds[side] // 3 + (leader % 2 == side) for side in (0, 1)]
        assert declarations or sum(match.scores) == 11


@pytest.mark.parametrize(
    ("hand", "partner", "points"),
    [
        ("AD 2D 3D", "", 3),
        ("AD 2D 3H", "", 0),
        ("AD 2D", "3D", 0),
        ("KD KH KS KC", "", 0),
        ("AD AH AS", "", 3),
        ("2D 2H 2S 2C", "", 4),
        ("3D 3H 3S", "AD AH AS AC", 7),
        ("AD 2D 3D AH 2H 3H", "", 6),
        ("AD 2D 3D AH 2H 3H AS 2S 3S AC", "", 19),
    ],
)
def test_declarations(hand, partner, points):
    match = game("tressette", declarations=True).position(hand=[hand, "4C", partner, "5C"], at="declare")
    assert match.view(1).to_dict()["counters"]["declared"] == [points, 0]


def test_the_holder_of_the_four_of_coins_leads():
    for seed in range(8):
        match = game("tressette", four_leads=True).start(seed=seed, dealer=3)
        assert "4D" in match.cards("hand", match.player)
        assert len(match.moves()) == 10


def dealt(first_hand):
    """Start a match in which the eldest, seat 0, holds these cards."""
    rules = game("tressette", poor_hand_redeal=True)
    own, rest = first_hand.split(), [card for card in rules.cards if card not in first_hand.split()]
    match = rules.start(seed=1, dealer=3, decks=[own[:5] + rest[:15] + own[5:] + rest[15:]])
    assert set(match.cards("hand", 0)) == set(own)
    return match


def test_a_hand_under_one_point_may_demand_a_redeal_by_the_same_dealer():
    match = dealt("KD QD 4D 5D 6D 7D 4H 5H 6H 7H")
    before = hands_of(match)
    assert [move.name for move in match.moves()] == ["keep", "throw-in"]
    match.play("throw in")
    assert (match.dealer, match.player, match.rounds, match.scores) == (3, 0, [], [0, 0])
    assert hands_of(match) != before


def test_a_poor_hand_may_be_kept():
    match = dealt("KD QD 4D 5D 6D 7D 4H 5H 6H 7H")
    before = hands_of(match)
    play(match, *["keep"] * 4)
    assert (match.player, texts(match)) == (0, sorted(before[0]))


@pytest.mark.parametrize("hand", ["KD QD JD 5D 6D 7D 4H 5H 6H 7H", "AD 4S 4D 5D 6D 7D 4H 5H 6H 7H"])
def test_a_hand_worth_one_point_must_be_played(hand):
    with pytest.raises(IllegalMove, match="only a hand worth under 1 point"):
        dealt(hand).play("throw in")


def test_not_following_suit_gives_the_reason():
    with pytest.raises(IllegalMove, match="you must follow suit"):
        game("tressette").position(hand=["4H 3S"], table="AH").play("3S")


@pytest.mark.parametrize(
    ("scores", "options", "winners"),
    [
        ([19, 0], {}, []),
        ([20, 0], {}, [0]),
        ([20, 21], {}, []),
        ([20, 22], {}, [1]),
        ([10, 0], {"target": 11}, [0]),
        ([20, 0], {"target": 31}, []),
    ],
)
def test_the_match_is_a_race(scores, options, winners):
    match = game("tressette", **options).position(hand=["7C", "6C", "5C", "4C"], scores=scores)
    assert play(match, "7C", "6C", "5C", "4C").winners == winners
    assert match.over == bool(winners)


@pytest.mark.parametrize(
    ("claims", "scores", "final"),
    [(True, [20, 20], [21, 20]), (True, [19, 20], None), (True, [21, 22], None), (False, [20, 20], None)],
)
def test_a_claim_ends_the_match_mid_round_with_no_point_for_the_last_trick(claims, scores, final):
    match = game("tressette", claims=claims).position(hand=["AH 4C", "4H 3C", "5H 2C", "6H AC"], scores=scores)
    play(match, "AH", "4H", "5H", "6H")
    assert (match.scores, match.winners) == ((final, [0]) if final else (scores, []))
    assert len(match.rounds) == bool(final)
