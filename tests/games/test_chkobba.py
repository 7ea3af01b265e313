import random
from itertools import combinations

import pytest

from helpers import game, play, texts

VALUES = {rank: value for value, rank in enumerate("A234567QJK", 1)}
LEVEL = "7D 7S 6H 6C AD 2D 3D 4D AH 2H 3H 4H AS 2S 3S 4S AC 2C 3C 4C".split()


def rest(*piles):
    return [card for card in game("chkobba").cards if not any(card in pile for pile in piles)]


def stacked(cut, table, dealt):
    """A deck with the cut card, then so many cards for the hands, then those for the table."""
    others = rest([cut], table.split())
    return [cut, *others[:dealt], *table.split(), *others[dealt:]]


def catches(card, table):
    value = VALUES[card[0]]
    groups = (group for size in range(2, len(table) + 1) for group in combinations(table, size))
    return [(one,) for one in table if VALUES[one[0]] == value] or [
        group for group in groups if sum(VALUES[one[0]] for one in group) == value
    ]


def four_points(piles):
    def most(measure):
        counts = [measure(pile) for pile in piles]
        return [int(count == max(counts) and counts.count(count) == 1) for count in counts]

    return {
        "cards": most(len),
        "diamonds": most(lambda pile: sum(card[1] == "D" for card in pile)),
        "sevens": most(lambda pile: [sum(card[0] == rank for card in pile) for rank in "76"]),
        "seven_of_diamonds": most(lambda pile: "7D" in pile),
    }


@pytest.mark.parametrize(
    ("options", "sides", "deals"),
    [({"players": 2}, 2, 6), ({"players": 4}, 2, 3), ({"players": 3}, 3, 4), ({"players": 4, "teams": False}, 4, 3)],
)
def test_random_rounds_follow_the_rule_book(options, sides, deals):
    players = options["players"]
    for seed in range(40):
        chance, match = random.Random(seed), game("chkobba", **options).start(seed=seed, dealer=players - 1)
        while match.moves()[0].name == "keep":
            assert match.player == 0
            match.play(chance.choice(match.moves()))
        table, piles, chkobbas = match.cards("table"), [[] for _ in range(sides)], [0] * sides
        assert len(table) == 4 and all([card[0] for card in table].count(rank) < 3 for rank in VALUES)
        for deal in range(deals):
            hands = [match.cards("hand", seat) for seat in range(players)]
            assert [len(hand) for hand in hands] == [3] * players
            for seat in [*range(players)] * 3:
                legal = {(card, frozenset(one)) for card in hands[seat] for one in catches(card, table) or [()]}
                assert (match.player, {(*move.cards, frozenset(move.takes)) for move in match.moves()}) == (seat, legal)
                match.play(move := chance.choice(match.moves()))
                hands[seat].remove(move.cards[0])
                if move.takes:
                    table, last = [card for card in table if card not in move.takes], seat % sides
                    piles[last] += [*move.cards, *move.takes]
                    chkobbas[last] += not table and (deal < deals - 1 or any(hands))
                else:
                    table += move.cards
        piles[last] += table
        items = match.rounds[0].items
        assert items == {**four_points(piles), "scope": chkobbas}
        assert sum(map(len, piles)) == 40 and 1 <= sum(match.scores) - sum(items["scope"]) <= 4
        assert match.dealer == 0


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(("move", "zone", "owner"), [("keep", "hand", 0), ("lay-down", "table", None)])
def test_eldest_alone_sees_the_cut_card_and_keeps_it_or_lays_it_down(players, move, zone, owner):
    deck = stacked("7D", "AS 2S 3S 4S", 3 * players - 1)
    match = game("chkobba", players=players).start(dealer=players - 1, decks=[deck])
    assert (texts(match), len(match.cards("stock"))) == (["keep", "lay-down"], 39)
    assert [match.view(seat).cards("hand", 0) for seat in range(players)] == [["7D"]] + [[]] * (players - 1)
    match.play(move)
    assert "7D" in match.cards(zone, owner) and match.view(1).cards("hand", 0) == []
    assert [len(match.cards("hand", seat)) for seat in range(players)] == [3] * players
    assert (len(match.cards("table")), match.player) == (4, 0)


@pytest.mark.parametrize("beside", ["4H 4D KC", "4H 4D 4C", "KH KD KC"])
def test_three_or_four_of_a_rank_are_a_redeal_with_a_new_cut(beside):
    decks = [stacked("4S", beside, 6), stacked("7D", "", 0)]
    match = play(game("chkobba").start(dealer=1, decks=decks), "lay-down")
    assert (texts(match), match.cards("hand", 0), match.cards("table")) == (["keep", "lay-down"], ["7D"], [])
    assert (match.dealer, match.rounds) == (1, [])


def test_two_pairs_stand():
    match = play(game("chkobba").start(dealer=1, decks=[stacked("4S", "4H KD KC", 6)]), "lay-down")
    assert set(match.cards("table")) == {"4S", "4H", "KD", "KC"}


@pytest.mark.parametrize(("stock", "last_sweep", "chkobbas"), [("", False, 0), ("", True, 1), ("KS KH", False, 1)])
def test_only_the_very_last_card_makes_no_chkobba(stock, last_sweep, chkobbas):
    match = game("chkobba", last_sweep=last_sweep).position(1, hand=["", "JS"], table="2H 7D", stock=stock)
    match.play("JS x 2H 7D")
    while not match.rounds:
        match.play(match.moves()[0])
    assert match.rounds[0].items["scope"] == [0, chkobbas]


def test_only_those_tied_on_sevens_compare_sixes():
    match = game("chkobba", players=3).position(won=["7D 7H", "7S 7C 6D", "6H 6S 6C"])
    assert match.rounds[0].items["sevens"] == [0, 1, 0]


@pytest.mark.parametrize(
    ("options", "before", "winners"),
    [
        ({}, [19, 0], []),
        ({}, [20, 20], [0]),
        ({}, [20, 21], []),
        ({}, [20, 22], [1]),
        ({"target": 11}, [10, 0], [0]),
        ({"target": 31}, [29, 0], []),
        ({"target": 31}, [30, 0], [0]),
        ({"lead_by_two": True}, [20, 20], []),
        ({"lead_by_two": True}, [20, 19], [0]),
        ({"lead_by_two": True}, [19, 0], []),
        ({"lead_by_two": True}, [24, 27], [1]),
    ],
)
def test_the_end_of_the_match(options, before, winners):
    match = game("chkobba", **options).position(won=[LEVEL, rest(LEVEL)], scores=before)
    assert (match.scores, match.winners) == ([before[0] + 1, before[1]], winners)


def test_a_chkobba_does_not_end_the_match_in_mid_round():
    match = game("chkobba").position(hand=["JS 2C", "KS"], table="2H 7D", scores=[20, 0])
    assert not play(match, "JS x 2H 7D").over


def test_scopas_values_and_a_plain_deal():
    plain = game("chkobba", court_order="italian", cut_card=False)
    assert texts(plain.position(hand=["JS QS"], table="2H 7D")) == ["JS", "QS x 7D 2H"]
    match = plain.start(seed=1)
    assert (len(match.cards("stock")), match.moves()[0].name in ("capture", "trail")) == (30, True)
