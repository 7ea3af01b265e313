import random

import pytest

from helpers import game, play, texts

GAJI = "nov4"
WORTH = {
    **dict.fromkeys("jan1 mar1 aug1 dec1".split(), 20),
    **dict.fromkeys("jan2 feb2 mar2 apr2 may2 jun2 jul2 sep2 oct2 nov3 dec2".split(), 10),
    **dict.fromkeys("feb1 apr1 may1 jun1 jul1 aug2 sep1 oct1 nov2 nov1".split(), 5),
}
YAKU = [
    "mar1 aug1 sep1",
    "jan1 feb1 mar1",
    "jan2 feb2 mar2",
    "jun2 sep2 oct2",
    "apr2 may2 jul2",
    "jun1 sep1 oct1",
    "apr1 may1 jul1",
    "jul1 aug2 oct1",
]
SIZES = {2: (8, 8), 3: (7, 6), 4: (5, 8), 5: (4, 8), 6: (3, 12), 7: (3, 6)}


def month(card, cards):
    return [other for other in cards if other[:3] == card[:3]]


def plays(card, field):
    same = month(card, field)
    catches = [same] if len(same) == 3 else [[one] for one in same]
    catches += [[one] for one in field if card == GAJI and one not in same]
    return {("capture" if catch else "trail", card, frozenset(catch)) for catch in catches or [[]]}


def hikis(hand, field):
    whole = [card for card in hand if month(card, field) and len(month(card, hand + field)) == 4]
    return {("hiki", card, frozenset(month(card, field))) for card in whole}


def scores(piles):
    yaku = [sum(set(cards.split()) <= set(pile) for cards in YAKU) for pile in piles]
    points = [sum(WORTH.get(card, 0) for card in pile) for pile in piles]
    return [own - 50 * (sum(yaku) - held) for own, held in zip(points, yaku, strict=True)]


@pytest.mark.parametrize(("players", "sides"), [*((players, players) for players in SIZES), (4, 2), (6, 3)])
def test_random_rounds_follow_the_rule_book(players, sides):
    for seed in range(25):
        chance = random.Random(seed)
        match = game("sakura", players=players, teams=sides < players).start(seed=seed, dealer=0)
        hands, field = [match.cards("hand", seat) for seat in range(players)], match.cards("table")
        assert {(len(hand), len(field)) for hand in hands} == {SIZES[players]}
        piles, gaji, willows = [[] for _ in range(sides)], None, None
        for turn, drawn in enumerate(match.cards("stock")):
            seat = turn % players
            pile = piles[seat % sides]
            for source, special in ((hands[seat], hikis(hands[seat], field)), ([drawn], set())):
                if not source:
                    continue
                legal = special.union(*(plays(card, field) for card in source))
                assert {(move.name, *move.cards, frozenset(move.takes)) for move in match.moves()} == legal
                assert match.player == seat
                match.play(move := chance.choice(match.moves()))
                played = month(move.cards[0], source) if move.name == "hiki" else [*move.cards]
                source[:] = [card for card in source if card not in played]
                if move.takes:
                    field = [card for card in field if card not in move.takes]
                    pile += [*played, *move.takes]
                    gaji = pile if GAJI in played else gaji
                    willows = pile if GAJI not in played and month(GAJI, played) else willows
                else:
                    field += played
        for card in field:
            (willows or gaji if card.startswith("nov") else gaji).append(card)
        expected = scores(piles)
        assert (match.scores, sum(match.rounds[0].items["card_points"])) == (expected, 240)
        assert match.dealer == match.player == expected.index(max(expected))


@pytest.mark.parametrize("cards", YAKU)
def test_a_yaku_needs_all_three_cards_and_costs_the_others_50(cards):
    own = sum(WORTH[card] for card in cards.split())
    assert game("sakura").position(won=[cards]).scores == [own, -50, -50]
    assert game("sakura").position(won=[cards.split()[1:]]).scores[1:] == [0, 0]


def test_four_of_a_month_on_the_field_are_a_redeal():
    def deck(field):
        rest = [card for card in game("sakura").cards if card not in field]
        return rest[:21] + field + rest[21:]

    sound = "jan1 jan2 jan3 feb1 mar1 apr1".split()
    match = game("sakura").start(dealer=2, decks=[deck("jan1 jan2 jan3 jan4 feb1 mar1".split()), deck(sound)])
    assert (set(match.cards("table")), match.dealer, match.rounds) == (set(sound), 2, [])


def test_the_gaji_stays_on_an_empty_field_and_is_then_an_ordinary_willow():
    match = game("sakura").position(hand=["nov4", "nov1 feb3"], stock="jan3 jan4")
    assert texts(match) == ["nov4"]
    assert texts(play(match, "nov4", "jan3")) == ["feb3", "nov1 x nov4"]


def test_the_gaji_takes_three_willows_together_or_leaves_them_to_its_player():
    match = game("sakura").position(1, hand=["", "nov4"], table="nov1 nov2 nov3 jan1 jan2 jan3", stock="jan4")
    assert {len(move.takes) for move in match.moves() if move.takes[0].startswith("nov")} == {3}
    assert play(match, "nov4 x jan3", "jan4 x jan2").scores == [0, 50, 0]


def test_the_odd_card_goes_with_the_gaji_and_the_odd_willow_with_the_other_two():
    match = game("sakura").position(hand=["nov4", "aug3"], table="aug1 aug2 aug4 nov3", stock="nov1 nov2")
    match = play(match, "nov4 x aug1", "nov1 x nov3", "aug3 x aug4", "nov2")
    assert match.scores == [20 + 5 + 20, 0, 0]
    given = game("sakura").position(table="aug2 nov3", won=["nov4 aug1", "aug3 aug4", "nov1 nov2"])
    assert given.scores == [25, 0, 20]


@pytest.mark.parametrize(("safe_hiki", "targets"), [(False, ["aug1", "feb1", "jan1"]), (True, ["feb1", "jan1"])])
def test_another_players_hiki_can_be_safe_from_the_gaji(safe_hiki, targets):
    hands = ["nov4 feb2 feb3 feb4", "aug2 aug3 aug4", "jan2 jan3"]
    match = game("sakura", safe_hiki=safe_hiki).position(hand=hands, table="aug1 jan1 feb1", stock="dec3")
    assert sorted(move.takes[0] for move in match.moves() if GAJI in move.cards) == targets


def test_three_of_a_month_allow_one_secret_trade():
    hand = "jan1 jan2 jan3 feb1 feb2 mar1 apr1".split()
    deck = hand + sorted(set(game("sakura").cards) - set(hand), key=lambda card: card[::-1])
    assert "keep" not in texts(game("sakura").start(dealer=0, decks=[deck]))
    match = game("sakura", trade=True).start(dealer=0, decks=[deck])
    offered = {(move.name, *move.cards) for move in match.moves()}
    assert offered == {("keep",), ("trade", "jan1"), ("trade", "jan2"), ("trade", "jan3")}
    top = match.cards("stock")[0]
    match.play("trade jan1")
    assert set(match.cards("hand", 0)) == {*hand[1:], top} and "jan1" in match.cards("stock")
    assert match.view(1).cards("stock") == match.view(1).cards("hand", 0) == []
    assert (play(match, "keep", "keep").player, len(match.cards("stock"))) == (0, 21)
    assert "keep" not in texts(match)


@pytest.mark.parametrize(
    ("piles", "points"),
    [(["jan1 dec1", "jan2 feb2 mar2"], [0, 1, 0]), (["jan1", "mar1"], [1, 1, 0])],
)
def test_rounds_won_can_count_instead_of_points(piles, points):
    assert game("sakura", count_rounds=True).position(won=piles).scores == points


@pytest.mark.parametrize(("dealer", "next_dealer"), [(0, 0), (1, 2), (2, 2)])
def test_of_tied_top_scorers_the_one_who_played_earlier_deals(dealer, next_dealer):
    assert game("sakura").position(dealer, won=["jan1", "", "mar1"], dealer=dealer).dealer == next_dealer


@pytest.mark.parametrize(("round", "winners"), [(3, []), (4, [0, 2])])
def test_the_match_lasts_four_rounds_and_tied_leaders_share_it(round, winners):
    assert game("sakura").position(round=round, scores=[5, -10, 5]).winners == winners
