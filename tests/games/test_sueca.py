import random

import pytest

import cardrules
from helpers import game, play, texts

HIGH_TO_LOW = "A7KJQ65432"
POINTS = {"A": 11, "7": 10, "K": 4, "J": 3, "Q": 2}
SIXTY = "AD AH AS AC 7D JD JH 2D"


def finished(lost, options=None, **given):
    """A round in which the second side has won these cards, and the first all the others."""
    sueca = game("sueca", **options or {})
    return sueca.position(won=[[card for card in sueca.cards if card not in lost.split()], lost], **given)


def play_round(match, chance, trump):
    """Play a round by the rule book, and return each side's card points and tricks."""
    hands, leader = [match.cards("hand", seat) for seat in range(4)], (match.dealer + 1) % 4
    points, tricks = [0, 0], [0, 0]
    for _ in range(10):
        trick = []
        for seat in [(leader + step) % 4 for step in range(4)]:
            legal = [card for card in hands[seat] if trick and card[1] == trick[0][1]] or hands[seat]
            assert (match.player, texts(match)) == (seat, sorted(legal))
            trick.append(chance.choice(legal))
            hands[seat].remove(trick[-1])
            match.play(trick[-1])
        best = max(trick, key=lambda card: (card[1] == trump, card[1] == trick[0][1], -HIGH_TO_LOW.index(card[0])))
        leader = (leader + trick.index(best)) % 4
        points[leader % 2] += sum(POINTS.get(card[0], 0) for card in trick)
        tricks[leader % 2] += 1
    return points, tricks


def earned(points, tricks):
    return [4 if won == 10 else (own > 60) + (own > 90) for own, won in zip(points, tricks, strict=True)]


@pytest.mark.parametrize(("trump_card", "place", "holder"), [("last", -1, 3), ("first", 0, 0)])
def test_random_rounds_follow_the_rule_book(trump_card, place, holder):
    sueca = game("sueca", trump_card=trump_card)
    for seed in range(75):
        chance = random.Random(seed)
        deck = chance.sample(sueca.cards, 40)
        match = sueca.start(dealer=3, decks=[deck])
        assert match.view(1).cards("hand", holder) == match.view(2).cards("hand", holder) == [deck[place]]
        points, tricks = play_round(match, chance, deck[place][1])
        assert (sum(points), match.scores) == (120, earned(points, tricks))
        assert match.over or match.dealer == 0


@pytest.mark.parametrize(
    ("lost", "usual", "by_points"),
    [
        (SIXTY, [0, 0], [0, 0]),
        ("AD AH AS AC 7D JD QH 2D", [1, 0], [1, 0]),
        ("AD AH AS AC 7D JD KH 2D", [0, 1], [0, 1]),
        ("QD 3D 4D 5D", [2, 0], [2, 0]),
        ("2D 3D 4D 5D", [2, 0], [4, 0]),
        ("", [4, 0], [4, 0]),
    ],
)
def test_game_points(lost, usual, by_points):
    assert finished(lost).scores == usual
    assert finished(lost, {"bandeira": "points"}).scores == by_points


@pytest.mark.parametrize(("before", "winners"), [([1, 3], []), ([2, 3], [0])])
def test_the_first_side_to_four_wins(before, winners):
    assert finished("2D 3D 4D 5D", scores=before).winners == winners


@pytest.mark.parametrize(("carry_ties", "carried", "extra"), [(False, 0, 0), (True, 0, 1), (True, 1, 2)])
def test_a_tie_can_add_a_point_to_the_next_round_only(carry_ties, carried, extra):
    match = finished(SIXTY, {"carry_ties": carry_ties, "target": 20}, counters={"carried": carried})
    assert match.scores == [0, 0]
    for more in (extra, 0):
        points, tricks = play_round(match, random.Random(1), match.view(0).to_dict()["counters"]["trump"])
        assert points != [60, 60]
        assert match.rounds[-1].points == [own and own + more for own in earned(points, tricks)]


def test_clockwise_play_is_a_variant_of_the_display_alone(cli, tmp_path):
    path = tmp_path / "clockwise.yaml"
    path.write_text("extends: sueca\ndisplay: {direction: clockwise}\n")
    assert "goes clockwise" in " ".join(cli("rules", str(path), "--lang", "en").out.split())
    assert texts(cardrules.load(str(path)).start(seed=1)) == texts(game("sueca").start(seed=1))


def test_nobody_need_trump_or_win():
    match = game("sueca").position(hand=["KH 2S", "AH 2H", "AC 2D", "3H 4H"], counters={"trump": "C"})
    assert texts(play(match, "KH")) == ["2H", "AH"]
    assert texts(play(match, "2H")) == ["2D", "AC"]
