import random

import pytest

from cardrules import IllegalMove
from helpers import game, play, random_play, texts

RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()


def trump_of(match):
    return match.view(0).to_dict()["counters"]["trump"]


def finish(tricks, scores=(0, 0), honours_played=(0, 0), games=(0, 0), **options):
    """Play the last trick of a round in which the first side takes `tricks` in all."""
    last = ["5C", "4C", "3C", "2C"]
    rest = [card for card in game("whist").cards if card not in last]
    counters = {"trump": "H", "honours_played": honours_played, "games": games}
    won = [rest[: 4 * tricks - 4], rest[4 * tricks - 4 :]]
    return play(game("whist", **options).position(hand=last, won=won, scores=scores, counters=counters), *last)


@pytest.mark.parametrize("options", [{}, {"honours": True}, {"honours": True, "trumps": "rota_with_no_trumps"}])
def test_rounds_follow_the_rule_book(options):
    match, chance = game("whist", target=1000, **options).start(seed=1, dealer=3), random.Random(1)
    for number in range(25):
        hands, trump = [match.cards("hand", seat) for seat in range(4)], trump_of(match)
        held = [sum(f"{rank}{trump}" in hands[side] + hands[side + 2] for rank in "AKQJ") for side in (0, 1)]
        leader, tricks = number % 4, [0, 0]
        for _ in range(13):
            trick = []
            for seat in [(leader + step) % 4 for step in range(4)]:
                legal = sorted([card for card in hands[seat] if trick and card[-1] == trick[0][-1]] or hands[seat])
                assert (match.player, texts(match)) == (seat, legal)
                trick.append(chance.choice(legal))
                hands[seat].remove(trick[-1])
                match.play(trick[-1])
            best = max(trick, key=lambda card: (card[-1] == trump, card[-1] == trick[0][-1], RANKS.index(card[:-1])))
            leader = (leader + trick.index(best)) % 4
            tricks[leader % 2] += 1
        honours = [{3: 2, 4: 4}.get(count, 0) if options else 0 for count in held]
        assert match.rounds[number].points == [max(tricks[side] - 6, 0) + honours[side] for side in (0, 1)]


@pytest.mark.parametrize("dealer", range(4))
def test_the_last_card_is_the_dealers_and_sets_trumps_and_stays_known(dealer):
    deck = random.Random(dealer).sample(game("whist").cards, 52)
    match = game("whist").start(dealer=dealer, decks=[deck])
    assert deck[-1] in match.cards("hand", dealer)
    assert trump_of(match) == deck[-1][-1]
    for _ in random_play(match, most=52):
        for seat in range(4):
            view = match.view(seat)
            for other in set(range(4)) - {seat}:
                assert view.cards("hand", other) == [card for card in match.cards("hand", other) if card == deck[-1]]


@pytest.mark.parametrize(("trumps", "order"), [("rota", [*"HDSCHD"]), ("rota_with_no_trumps", [*"HDSC", None, "H"])])
def test_a_rota_sets_trumps_and_shows_no_card(trumps, order):
    match = game("whist", trumps=trumps, target=1000).start(seed=2)
    for trump in order:
        assert trump_of(match) == trump
        assert match.view((match.dealer + 1) % 4).cards("hand", match.dealer) == []
        for _ in range(52):
            match.play(match.moves()[0])


def test_there_is_no_duty_to_trump_or_to_win():
    assert texts(game("whist").position(hand=["2H 3D"], table="KS", counters={"trump": "H"})) == ["2H", "3D"]
    match = game("whist").position(hand=["AS 2S 2H"], table="KS", counters={"trump": "H"})
    assert texts(match) == ["2S", "AS"]
    with pytest.raises(IllegalMove, match="you must follow suit"):
        match.play("2H")


def test_nine_tricks_win_the_match_for_a_side_on_two():
    match = finish(9, scores=[2, 4])
    assert (match.rounds[0].points, match.winners) == ([3, 0], [0])


@pytest.mark.parametrize(("target", "before", "over"), [(5, 1, False), (7, 3, False), (7, 4, True), (10, 7, True)])
def test_the_target_ends_the_match(target, before, over):
    assert finish(9, scores=[before, 0], target=target).over == over


@pytest.mark.parametrize(
    ("tricks", "scores", "held", "points", "winners"),
    [
        (7, [0, 0], [2, 2], [1, 0], []),
        (7, [0, 0], [3, 1], [3, 0], []),
        (7, [0, 0], [4, 0], [5, 0], [0]),
        (7, [0, 0], [1, 3], [1, 2], []),
        (7, [0, 3], [1, 3], [1, 2], [1]),
        # Not for a side that began the round on 4.
        (7, [0, 4], [0, 4], [1, 0], []),
        (7, [4, 0], [4, 0], [1, 0], [0]),
        # A side that tricks bring to 4 did not begin there.
        (7, [3, 0], [3, 1], [3, 0], [0]),
        # Tricks count first, so honours come too late for the losers.
        (7, [4, 3], [0, 4], [1, 0], [0]),
    ],
)
def test_honours(tricks, scores, held, points, winners):
    match = finish(tricks, scores, held, honours=True)
    assert (match.rounds[0].points, match.winners) == (points, winners)


def test_honours_are_off_by_default():
    assert finish(7, honours_played=[4, 0]).scores == [1, 0]


def test_no_counter_gives_away_honours_that_are_still_in_hand():
    assert game("whist", honours=True).start(seed=5).view(0).to_dict()["counters"]["honours_played"] == [0, 0]


@pytest.mark.parametrize(
    ("scores", "games", "after", "won", "winners"),
    [
        ([1, 4], [0, 0], [4, 4], [0, 0], []),
        ([2, 4], [0, 0], [0, 0], [1, 0], []),
        ([2, 4], [0, 1], [0, 0], [1, 1], []),
        ([2, 4], [1, 0], [5, 4], [2, 0], [0]),
        ([2, 4], [1, 1], [5, 4], [2, 1], [0]),
    ],
)
def test_a_rubber_is_the_best_of_three_games(scores, games, after, won, winners):
    match = finish(9, scores, games=games, rubber=True)
    assert (match.scores, match.view(0).to_dict()["counters"]["games"], match.winners) == (after, won, winners)


def test_honours_can_win_a_game_of_the_rubber():
    match = finish(7, [0, 3], [1, 3], rubber=True, honours=True)
    assert (match.scores, match.view(0).to_dict()["counters"]["games"]) == ([0, 0], [0, 1])
