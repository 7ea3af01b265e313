import json

import pytest

from cardrules import IllegalMove
from helpers import game, play, random_play, texts

HEARTS = [card for card in game("hearts").cards if card.endswith("H")]
LAST_TRICK = ["5C", "4C", "3C", "6C"]


def finish(won, scores=None, **options):
    """Play a last trick that holds no penalty. The fourth player takes it."""
    return play(game("hearts", **options).position(hand=LAST_TRICK, won=won, scores=scores), *LAST_TRICK)


def pass_cards(match):
    """Everyone passes their first three cards. Return them by seat."""
    passed = {}
    while match.moves()[0].name == "pass":
        passed.setdefault(match.player, []).extend(match.moves()[0].cards)
        match.play(match.moves()[0])
    return passed


@pytest.mark.parametrize(("players", "size", "cycle"), [(4, 13, [1, -1, 2, 0]), (3, 17, [1, -1, 0])])
def test_the_pass_goes_left_right_across_and_nowhere_and_the_two_of_clubs_leads(players, size, cycle):
    match = game("hearts", players=players, target=1000).start(seed=1)
    for distance in cycle * 2:
        passed = pass_cards(match)
        assert [len(cards) for cards in passed.values()] == ([3] * players if distance else [])
        for seat, cards in passed.items():
            assert set(cards) <= set(match.cards("hand", (seat + distance) % players))
        assert [len(match.cards("hand", seat)) for seat in range(players)] == [size] * players
        assert texts(match) == ["2C"]
        for _ in range(size * players):
            match.play(match.moves()[-1])
        assert sum(match.rounds[-1].points) in (26, 26 * (players - 1))


def test_three_players_leave_out_the_two_of_diamonds():
    assert set(game("hearts").cards) - set(game("hearts", players=3).cards) == {"2D"}


def test_a_card_cannot_be_passed_twice():
    match = game("hearts").start(seed=1)
    move = match.moves()[0]
    match.play(move)
    assert move not in match.moves()
    with pytest.raises(IllegalMove):
        match.play(move)


def test_a_received_card_cannot_be_passed_on():
    match = game("hearts").start(seed=1, dealer=3)
    dealt = [match.cards("hand", seat) for seat in range(4)]
    for _ in random_play(match, most=12):
        assert {card for move in match.moves() for card in move.cards} <= set(dealt[match.player])


def test_no_passed_card_is_seen_before_everyone_has_passed():
    match = game("hearts").start(seed=2)
    dealt = [match.cards("hand", seat) for seat in range(4)]
    for _ in random_play(match, most=12):
        for seat in range(4):
            told = json.dumps(match.view(seat).to_dict())
            assert {card for card in match.game.cards if f'"{card}"' in told} == set(dealt[seat])


def test_the_choice_of_cards_to_pass_changes_no_other_view():
    one, other = game("hearts").start(seed=2, dealer=3), game("hearts").start(seed=2, dealer=3)
    for _ in range(3):
        one.play(one.moves()[0])
        other.play(other.moves()[-1])
    assert [one.view(seat) == other.view(seat) for seat in range(4)] == [False, True, True, True]


def test_only_the_giver_and_the_receiver_know_passed_cards_until_they_are_played():
    match = game("hearts").start(seed=3)
    passed = pass_cards(match)
    for _ in random_play(match, most=52):
        for seat in range(4):
            view = match.view(seat)
            for other in set(range(4)) - {seat}:
                assert set(view.cards("hand", other)) == set(passed[seat]) & set(match.cards("hand", other))


@pytest.mark.parametrize(
    ("hand", "options", "legal"),
    [
        ("QS 4H 9D KS", {}, "9D KS"),
        ("QS 4H 9H", {}, "4H 9H QS"),
        ("4H 9H", {}, "4H 9H"),
        ("QS 4H 9C", {}, "9C"),
        ("QS 4H JD", {"jack_of_diamonds": True}, "JD"),
        ("QS 4H 9D", {"first_trick_penalties": True}, "4H 9D QS"),
        ("QS 4H 9C", {"first_trick_penalties": True}, "9C"),
    ],
)
def test_no_penalty_card_goes_on_the_first_trick_unless_nothing_else_is_held(hand, options, legal):
    assert texts(game("hearts", **options).position(1, hand=["", hand], table="2C")) == legal.split()


@pytest.mark.parametrize(
    ("hand", "taken", "options", "legal"),
    [
        ("4H 9D QS", "5C", {}, "9D QS"),
        ("4H 9H", "5C", {}, "4H 9H"),
        ("4H 9D", "2H", {}, "4H 9D"),
        ("4H 9D", "QS", {}, "9D"),
        ("4H 9D", "QS", {"queen_breaks_hearts": True}, "4H 9D"),
        ("4H 9D", "5C", {"queen_breaks_hearts": True}, "9D"),
    ],
)
def test_a_heart_is_led_only_once_one_has_been_played(hand, taken, options, legal):
    assert texts(game("hearts", **options).position(hand=[hand], won=["", f"2C 3C 4C {taken}"])) == legal.split()


@pytest.mark.parametrize(
    ("hand", "table", "won", "move", "reason"),
    [
        ("2C 3C", "", "", "3C", "the 2 of clubs opens the round"),
        ("QS 9D", "2C", "", "QS", "no penalty card may go on the first trick"),
        ("3C 9D", "2C", "", "9D", "you must follow suit"),
        ("4H 9D", "", "2C 3C 4C 5C", "4H", "no heart has been played yet"),
    ],
)
def test_an_illegal_card_gives_the_reason(hand, table, won, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        game("hearts").position(hand=[hand], table=table, won=[won]).play(move)


def test_shooting_the_moon_can_win_the_match():
    match = finish(["", [*HEARTS, "QS"]], scores=[80, 60, 74, 98])
    assert (match.scores, match.winners) == ([106, 60, 100, 124], [1])


@pytest.mark.parametrize(
    ("won", "options", "points"),
    [
        ([HEARTS, "QS JD"], {}, [13, 13, 0, 0]),
        ([HEARTS, "QS", "JD"], {"jack_of_diamonds": True}, [13, 13, -10, 0]),
        ([[*HEARTS, "QS"]], {"moon": "subtract"}, [-26, 0, 0, 0]),
        ([[*HEARTS, "QS", "JD"]], {"jack_of_diamonds": True}, [-10, 26, 26, 26]),
        ([[*HEARTS, "QS"], "JD"], {"jack_of_diamonds": True}, [0, 16, 26, 26]),
        ([[*HEARTS, "QS"], "JD"], {"jack_of_diamonds": True, "moon": "subtract"}, [-26, -10, 0, 0]),
        ([HEARTS, "QS"], {"moon": "choice"}, [13, 13, 0, 0]),
    ],
)
def test_scoring(won, options, points):
    assert finish(won, **options).rounds[0].points == points


@pytest.mark.parametrize(("choice", "points"), [("add", [26, 0, 26, 26]), ("subtract", [0, -26, 0, 0])])
def test_the_shooter_may_choose(choice, points):
    match = finish(["", [*HEARTS, "QS"]], moon="choice")
    assert (match.player, texts(match)) == (1, ["add", "subtract"])
    assert play(match, choice).scores == points


@pytest.mark.parametrize(
    ("scores", "winners"),
    [([86, 20, 30, 40], []), ([87, 20, 30, 40], [1]), ([87, 30, 30, 40], []), ([87, 99, 5, 99], [2])],
)
def test_the_match_ends_at_a_hundred_unless_the_lowest_total_is_shared(scores, winners):
    match = finish(["QS"], scores)
    assert (match.over, match.winners) == (bool(winners), winners)
