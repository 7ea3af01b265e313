import json

import pytest

from cardrules import IllegalMove
from helpers import game, play, random_play, texts

POINTS = {"A": 11, "3": 10, "K": 4, "Q": 3, "J": 2}
HIGH_TO_LOW = "A 3 K Q J 7 6 5 4 2".split()
SIXTY = "AD AH AS AC 3D KD JD".split()


def cups(hand, stock="", table="", player=0, **options):
    return game("briscola", **options).position(player, hand=hand, stock=stock, table=table, counters={"trump": "H"})


def last_trick(first, second, scores=(0, 0), **options):
    """Finish a round with a trick that is worth nothing."""
    match = game("briscola", **options).position(hand=["4C", "5C"], won=[first, second], scores=scores)
    return play(match, "4C", "5C")


def others(cards):
    return [card for card in game("briscola").cards if card not in [*cards, "4C", "5C"]]


@pytest.mark.parametrize(("players", "sides", "cards", "tricks"), [(2, 2, 40, 20), (3, 3, 39, 13), (4, 2, 40, 10)])
@pytest.mark.parametrize("seed", range(4))
def test_a_round_follows_the_rule_book(players, sides, cards, tricks, seed):
    match = game("briscola", players=players).start(seed=seed, dealer=players - 1)
    assert (match.game.sides, len(match.game.cards)) == (sides, cards)
    hands, stock = [match.cards("hand", seat) for seat in range(players)], match.cards("stock")
    assert [len(hand) for hand in hands] == [3] * players
    trump, leader, points = stock[-1][-1], 0, [0] * sides
    for number in range(tricks):
        trick = []
        for seat in [(leader + step) % players for step in range(players)]:
            assert (match.player, texts(match)) == (seat, sorted(hands[seat]))
            trick.append(hands[seat].pop(number % len(hands[seat])))
            match.play(trick[-1])
        best = max(trick, key=lambda card: (card[-1] == trump, card[-1] == trick[0][-1], -HIGH_TO_LOW.index(card[0])))
        leader = (leader + trick.index(best)) % players
        points[leader % sides] += sum(POINTS.get(card[0], 0) for card in trick)
        for step in range(players if stock else 0):
            hands[(leader + step) % players].append(stock.pop(0))
    assert sum(points) == 120
    assert match.rounds[0].points == [int(own == max(points) and points.count(own) == 1) for own in points]


def test_three_players_leave_out_one_two():
    assert [card[0] for card in set(game("briscola").cards) - set(game("briscola", players=3).cards)] == ["2"]


def test_the_card_after_the_hands_is_turned_up():
    deck = game("briscola").cards
    match = game("briscola").start(decks=[deck])
    assert match.cards("stock") == [*deck[7:], deck[6]]
    assert match.view(0).to_dict()["counters"]["trump"] == deck[6][-1]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_everyone_sees_the_turned_up_card_until_it_is_played_and_no_other_hidden_card(players):
    match = game("briscola", players=players).start(seed=players)
    turned, followed = match.cards("stock")[-1], False
    for _ in random_play(match):
        if match.rounds:
            break
        for seat in range(players):
            view = match.view(seat)
            assert view.cards("stock") == ([turned] if match.cards("stock") else [])
            for other in set(range(players)) - {seat}:
                assert view.cards("hand", other) == [card for card in match.cards("hand", other) if card == turned]
                followed |= turned in view.cards("hand", other)
            hidden = match.cards("stock") + match.cards("hand", (seat + 1) % players)
            told = json.dumps(view.to_dict())
            assert not [card for card in hidden if card != turned and f'"{card}"' in told]
    assert followed


def test_sixty_all_is_a_draw_and_the_deal_passes_on():
    match = last_trick(SIXTY, others(SIXTY), scores=[1, 1])
    assert (match.scores, match.over, match.dealer) == ([1, 1], False, 0)


@pytest.mark.parametrize(("target", "before", "over"), [(2, 0, False), (2, 1, True), (1, 0, True), (3, 1, False)])
def test_sixty_one_wins_the_round_and_enough_rounds_the_match(target, before, over):
    sixty_one = "AD AH AS AC 3D KD QD".split()
    match = last_trick(sixty_one, others(sixty_one), scores=[before, 0], target=target)
    assert (match.scores, match.winners) == ([before + 1, 0], [0] if over else [])


def test_there_is_no_swap_by_default():
    assert texts(cups(["7H 2H", "4C 5C"], "6S AH")) == ["2H", "7H"]


def test_the_leader_swaps_the_seven_and_then_leads():
    match = play(cups(["7H 4S", "4C 5C"], "6S 5S 3S AH", trump_swap=True), "swap 7H")
    assert (match.player, texts(match)) == (0, ["4S", "AH"])
    assert match.cards("stock") == ["6S", "5S", "3S", "7H"]
    assert match.view(1).cards("stock") == ["7H"]


def test_a_bare_seven_is_played_and_not_swapped():
    match = play(cups(["7H 4S", "4C 5C"], "6S AH", trump_swap=True), "7H")
    assert match.cards("table") == ["7H"]


def test_the_two_follows_the_seven_and_then_swapping_stops():
    match = play(cups(["7H 2H", "4C 5C"], "6S AH", trump_swap=True), "swap 7H")
    assert texts(match) == ["2H", "AH", "swap 2H"]
    match.play("swap 2H")
    assert (texts(match), match.cards("stock")) == (["7H", "AH"], ["6S", "2H"])


def test_everyone_knows_who_took_the_turned_up_card():
    cards = game("briscola").cards
    front = ["7H", "7S", "7C", "7D", "6S", "6C", "AH"]
    match = game("briscola", trump_swap=True).start(dealer=1, decks=[front + [c for c in cards if c not in front]])
    view = play(match, "swap 7H").view(1)
    assert (view.cards("hand", 0), view.cards("stock")) == (["AH"], ["7H"])


@pytest.mark.parametrize(
    ("hand", "stock", "table", "move", "reason"),
    [
        ("7S 2H", "6S AH", "", "swap 7S", "only the 7 of trumps"),
        ("7S 2H", "6S AH", "", "swap 2H", "only the 7 of trumps"),
        ("AH 2S", "6S 7H", "", "swap 2S", "only the 2 of trumps"),
        ("7H 4S", "6S 2H", "", "swap 7H", "a turned-up 2 stays"),
        ("7H 4S", "6S AH", "3C", "swap 7H", "only a leader may swap"),
        ("7H 4S", "", "", "swap 7H", "while the stock lasts"),
    ],
)
def test_a_refused_swap_gives_the_reason(hand, stock, table, move, reason):
    match = cups([hand, "4C"], stock, table, trump_swap=True)
    assert texts(match) == sorted(hand.split())
    with pytest.raises(IllegalMove, match=reason):
        match.play(move)


@pytest.mark.parametrize("open_partners", [False, True])
def test_open_partners_see_each_other_only_once_the_stock_is_gone(open_partners):
    match = game("briscola", players=4, open_partners=open_partners).start(seed=3)
    turned = {match.cards("stock")[-1]}
    for _ in random_play(match, most=40):
        for seat in range(4):
            view, partner = match.view(seat), (seat + 2) % 4
            shown = set(match.cards("hand", partner)) if open_partners and not match.cards("stock") else set()
            assert set(view.cards("hand", partner)) - turned == shown - turned
            assert set(view.cards("hand", (seat + 1) % 4) + view.cards("hand", (seat + 3) % 4)) <= turned


def test_two_players_have_no_partner_to_show():
    match = play(cups(["4S 5S", "4C 5C"], "6S AH", open_partners=True), "4S", "4C")
    assert match.view(0).cards("hand", 1) == match.view(1).cards("hand", 0) == []
