import json

import pytest

from helpers import game, play, random_play, texts

HANDS = ["2H 3H 4H 5H", "9H 6S 7S 8S", "2D 3D 4D 5D", "6D 7D 8D 9D"]
HIDDEN = {"AC", "2C", "10D"}


def deck(pile="AC 2C 10D 9S", bottom="KC"):
    """The pile is dealt first, so its last card is the one turned up. Then come the hands."""
    named = " ".join([pile, *HANDS]).split()
    rest = [card for card in game("pisti").cards if card not in [*named, bottom]]
    return [*named, *sorted(rest, key=lambda card: card[0] == "J"), bottom]


def start(*decks, **options):
    return game("pisti", **options).start(seed=1, dealer=3, decks=decks)


def named_in_view(match, seat, cards):
    text = json.dumps(match.view(seat).to_dict())
    return {card for card in cards if f'"{card}"' in text}


def test_the_pile_starts_with_one_card_up_and_three_that_nobody_sees():
    match = start(deck())
    assert (match.cards("table"), set(match.cards("face_down"))) == (["9S"], HIDDEN)
    for seat in range(4):
        assert match.view(seat).count("face_down") == 3
        assert not named_in_view(match, seat, HIDDEN)


def test_only_the_side_that_captures_first_sees_the_face_down_cards_and_it_keeps_seeing_them():
    match = start(deck(pile="AC 2C 10D 2S"))
    assert match.moves()[0].takes == ("2S",)
    match.play("2H")
    assert set(match.cards("won", 0)) == HIDDEN | {"2S", "2H"}
    for _ in random_play(match):
        if match.rounds:
            break
        assert [named_in_view(match, seat, HIDDEN) for seat in range(4)] == [HIDDEN, set(), HIDDEN, set()]
        assert set(match.view(2).cards("won", 0)) == set(match.cards("won", 0))
        assert set(match.view(1).cards("won", 0)) == set(match.cards("won", 0)) - HIDDEN


def test_other_face_down_cards_give_the_other_side_the_same_view():
    one = deck(pile="AC 2C 10D 2S")
    swap = {"AC": "QH", "QH": "AC"}
    first, second = (play(start(cards), "2H") for cards in (one, [swap.get(card, card) for card in one]))
    assert [first.view(seat) == second.view(seat) for seat in range(4)] == [False, True, False, True]


def test_without_partners_only_the_taker_sees_the_face_down_cards():
    match = play(start(deck(pile="AC 2C 10D 2S"), partners=False), "2H")
    assert [bool(named_in_view(match, seat, HIDDEN)) for seat in range(4)] == [True, False, False, False]


def test_the_bottom_card_is_shown_to_all_and_followed_into_the_dealers_hand():
    match, held = start(deck()), False
    for _ in random_play(match):
        if "KC" in match.cards("stock"):
            assert [match.view(seat).cards("stock") for seat in range(4)] == [["KC"]] * 4
        elif "KC" in match.cards("hand", 3):
            held = True
            assert [match.view(seat).cards("hand", 3) for seat in range(3)] == [["KC"]] * 3
        else:
            break
    assert held


def test_the_first_capture_is_no_pisti():
    match = play(start(deck(pile="AC 2C 10D 2S")), "2H")
    assert match.view(0).to_dict()["counters"]["sweeps"] == [0, 0]


def test_an_upturned_jack_is_covered_by_the_next_card():
    match = start(deck(pile="AC 2C JH JS"))
    assert (match.cards("table"), match.cards("face_down")) == (["2C", "JH", "JS"], ["AC"])


def test_an_upturned_jack_may_go_under_the_stock_instead():
    cards = deck(pile="AC 2C 10D JS")
    match = start(cards, opening_jack="replaced")
    assert (match.cards("table"), match.cards("stock")[-1]) == ([cards[20]], "JS")
    assert set(match.cards("face_down")) == HIDDEN


@pytest.mark.parametrize("void", [{"pile": "JD JH JS JC"}, {"bottom": "JC"}], ids=["four jacks", "jack at the bottom"])
def test_a_void_deal_uses_up_a_deck(void):
    match = start(deck(**void), deck(pile="AC 2C 10D QS"))
    assert (match.cards("table"), match.dealer, match.rounds) == (["QS"], 3, [])


def test_a_jack_starts_a_new_pile():
    match = game("pisti").position(hand=[["JH"], ["2C"]])
    assert texts(match) == ["JH"]
    assert play(match, "JH").cards("table") == ["JH"]


@pytest.mark.parametrize(("card", "pile", "points"), [("10S", "10D", 13), ("JS", "10D", 4), ("JS", "JD", 22)])
def test_a_pisti_is_10_or_20_besides_the_cards_points(card, pile, points):
    match = play(game("pisti", players=2).position(hand=[[card], ["KC"]], table=[pile]), card, "KC")
    assert match.rounds[0].points == [points + 3, 0]


def test_the_last_card_of_the_round_makes_no_pisti():
    match = play(game("pisti").position(hand=[["10S"]], table=["10D"]), "10S")
    assert match.rounds[0].items["pistis"] == [0, 0]


def test_26_cards_each_score_for_nobody():
    pisti = game("pisti")
    assert pisti.position(won=[pisti.cards[:26], pisti.cards[26:]]).rounds[0].items["cards"] == [0, 0]


@pytest.mark.parametrize(
    ("options", "sides"), [({}, 2), ({"players": 2}, 2), ({"players": 3}, 3), ({"partners": False}, 4)]
)
def test_a_round_of_48_turns_shares_out_13_card_points(options, sides):
    match = game("pisti", **options).start(seed=6)
    list(random_play(match, most=48))
    (round,) = match.rounds
    assert len(round.points) == sides
    assert sum(round.points) - sum(round.items["cards"]) - sum(round.items["pistis"]) == 13


@pytest.mark.parametrize(
    ("options", "scores", "winners"),
    [({}, [150, 3], []), ({}, [151, 151], []), ({}, [151, 152], [1]), ({"target": 101}, [101, 3], [0])],
)
def test_the_match_is_a_race_to_151(options, scores, winners):
    assert game("pisti", **options).position(scores=scores).winners == winners
