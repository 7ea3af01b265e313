"""scopa, scopone, scopa-italiana and scopone-scientifico."""

import pytest

import cardrules
from helpers import game, play, random_play, texts

CORE = ["scopa", "scopone"]
ALL = [*CORE, "scopa-italiana", "scopone-scientifico"]


def position(rules, *hands, table="", **given):
    return rules.position(hand=[hand.split() for hand in hands], table=table.split(), **given)


def catches(match, card):
    return {frozenset(move.takes) for move in match.moves() if move.cards == (card,)}


def sets(*groups):
    return {frozenset(group.split()) for group in groups}


def finished(rules, *piles, **given):
    """A match whose round has just been scored with these piles."""
    return rules.position(won=[pile.split() for pile in piles], **given)


def items(rules, *piles):
    return finished(rules, *piles).rounds[0].items


def scope(match):
    return match.view(0).to_dict()["counters"]["sweeps"]


def with_table(rules, table):
    """A deck that deals this opening table."""
    dealt = rules.players * rules.options.get("hand_size", 3)
    rest = [card for card in rules.cards if card not in table.split()]
    return rest[:dealt] + table.split() + rest[dealt:]


@pytest.mark.parametrize(
    ("name", "options", "players", "sides", "hand", "table", "deals"),
    [
        ("scopa", {}, 2, 2, 3, 4, 6),
        ("scopa", {"players": 3}, 3, 3, 3, 4, 4),
        ("scopa", {"players": 4}, 4, 2, 3, 4, 3),
        ("scopone", {}, 4, 2, 3, 4, 3),
        ("scopone", {"players": 2}, 2, 2, 3, 4, 6),
        ("scopone", {"players": 3}, 3, 3, 3, 4, 4),
        ("scopone", {"hand_size": 9}, 4, 2, 9, 4, 1),
        ("scopone", {"hand_size": 10}, 4, 2, 10, 0, 1),
        ("scopone", {"hand_size": 10, "players": 2}, 2, 2, 10, 0, 2),
        ("scopone", {"hand_size": 9, "players": 3}, 3, 3, 9, 4, 2),
        ("scopone", {"hand_size": 10, "players": 3}, 3, 3, 10, 1, 2),
        ("scopa-italiana", {}, 2, 2, 3, 4, 6),
        ("scopa-italiana", {"players": 3}, 3, 3, 3, 4, 4),
        ("scopa-italiana", {"players": 4}, 4, 2, 3, 4, 3),
        ("scopone-scientifico", {}, 4, 2, 10, 0, 1),
        ("scopone-scientifico", {"hand_size": 9, "target": 11}, 4, 2, 9, 4, 1),
    ],
)
def test_a_round_deals_out_the_deck_and_never_refills_the_table(name, options, players, sides, hand, table, deals):
    match = game(name, **options).start(seed=3, dealer=0)
    assert (match.game.players, len(match.scores), len(match.cards("table"))) == (players, sides, table)
    assert [len(match.cards("hand", seat)) for seat in range(players)] == [hand] * players
    stocks = set()
    for turn in range(40 - table):
        assert (match.player, match.rounds) == ((turn + 1) % players, [])
        stocks.add(len(match.cards("stock")))
        before, move = set(match.cards("table")), match.moves()[0]
        match.play(move)
        if not match.rounds:
            assert set(match.cards("table")) == (before - set(move.takes) if move.takes else before | set(move.cards))
    assert (len(match.rounds), len(stocks)) == (1, deals)


@pytest.mark.parametrize("name", ALL)
def test_the_deal_passes_to_the_next_seat_and_the_seat_after_it_plays_first(name):
    match = game(name).start(seed=2, dealer=1)
    seats, rounds = match.game.players, None
    for _ in random_play(match):
        if rounds != len(match.rounds):
            rounds = len(match.rounds)
            assert (match.dealer, match.player) == ((1 + rounds) % seats, (2 + rounds) % seats)
    assert rounds


def test_any_seat_may_be_the_first_dealer():
    assert {game("scopone").start(seed=seed).dealer for seed in range(40)} == {0, 1, 2, 3}


@pytest.mark.parametrize("move", ["trail 7D", "7D x 4H 3S"])
def test_a_refusal_says_that_a_pair_comes_before_a_sum(move):
    match = position(game("scopa"), "7D", "2C", table="7C 4H 3S")
    with pytest.raises(cardrules.IllegalMove) as refusal:
        match.play(move)
    assert str(refusal.value) == "7D must take 7C: a pair comes before a sum"


@pytest.mark.parametrize("move", ["7D x 3C 4S", "7D x 4S 3C"])
def test_a_catch_may_be_typed_in_any_order(move):
    match = play(position(game("scopa"), "7D", "2C", table="4S 3C 5H 2H"), move)
    assert set(match.cards("won", 0)) == {"7D", "4S", "3C"}


def test_a_card_that_cannot_capture_may_be_played_beside_one_that_can():
    assert texts(position(game("scopa"), "7D 2H", "2C", table="7C")) == ["2H", "7D x 7C"]


@pytest.mark.parametrize("name", CORE)
def test_must_capture_hand_allows_laying_down_only_when_no_card_can_capture(name):
    strict = game(name, must_capture="hand")
    assert texts(position(strict, "7D 2H", "2C", table="7C")) == ["7D x 7C"]
    assert texts(position(strict, "7D 2H", "2C", table="KC")) == ["2H", "7D"]


def test_laying_a_card_on_an_empty_table_is_no_scopa():
    assert scope(play(position(game("scopa"), "KS", "2C"), "KS")) == [0, 0]


def test_the_leftovers_go_to_the_last_taker_and_are_no_scopa():
    round = play(position(game("scopa"), "5H", "2C", table="5S 7D"), "5H", "2C").rounds[0]
    assert (round.items["seven_of_diamonds"], round.items["scope"]) == ([1, 0], [0, 0])


def test_nobody_gets_the_leftovers_if_nobody_captured():
    assert play(position(game("scopa"), "5H", "2C", table="7D"), "5H", "2C").rounds[0].points == [0, 0]


@pytest.mark.parametrize(
    ("name", "options", "points"),
    [
        ("scopa", {}, 1),
        ("scopone", {}, 1),
        ("scopa", {"last_sweep": False}, 0),
        ("scopone", {"last_sweep": False}, 0),
        ("scopa-italiana", {}, 0),
        ("scopone-scientifico", {}, 0),
        ("scopone-scientifico", {"last_sweep": True}, 1),
    ],
)
def test_the_last_card_of_the_round_makes_no_scopa_in_the_italian_games(name, options, points):
    assert play(position(game(name, **options), "7C", table="2H 5S"), "7C").rounds[0].items["scope"] == [points, 0]


def test_the_last_card_of_an_earlier_hand_makes_a_scopa_in_the_italian_game():
    match = position(game("scopa-italiana"), "7C", table="2H 5S", stock="AD 2D 3D 4D 5D 6D".split())
    assert scope(play(match, "7C")) == [1, 0]


def test_partners_pool_their_cards_and_scope():
    match = play(position(game("scopone"), "4H KH", "5H KS", "5S KC", "2C KD", table="4S"), "4H", "5H", "5S")
    assert (set(match.cards("won", 0)), scope(match)) == ({"4H", "4S", "5H", "5S"}, [2, 0])


@pytest.mark.parametrize("name", ALL)
def test_a_level_count_scores_for_nobody(name):
    assert finished(game(name), "AD 7H 6S 5C", "5D 6H 7S AC").rounds[0].points == [0, 0]


def test_a_lead_shared_by_two_of_three_scores_for_nobody():
    assert items(game("scopa", players=3), "2H 3H", "2S 3S", "2C")["cards"] == [0, 0, 0]


def test_more_sevens_beat_more_sixes():
    assert items(game("scopa"), "7H 7S", "7C 6D 6H 6S 6C")["sevens"] == [1, 0]


@pytest.mark.parametrize(
    ("name", "options", "card", "other"),
    [
        ("scopa", {}, "QH", "JH"),
        ("scopone", {}, "QH", "JH"),
        ("scopa", {"court_order": "italian"}, "JH", "QH"),
        ("scopone", {"court_order": "italian"}, "JH", "QH"),
        ("scopa-italiana", {}, "JH", "QH"),
        ("scopa", {"deck": "numeric"}, "8H", "9H"),
        ("scopone", {"deck": "numeric"}, "8H", "9H"),
    ],
)
def test_which_cards_are_worth_8_and_9(name, options, card, other):
    match = position(game(name, **options), f"{card} {other}", "2C", table="3S 4S 5S")
    assert (catches(match, card), catches(match, other)) == (sets("3S 5S"), sets("4S 5S"))


@pytest.mark.parametrize("name", CORE)
@pytest.mark.parametrize(
    ("primiera", "points"), [("best_four", [1, 0]), ("per_suit", [0, 1]), ("all_suits", [0, 1])], ids=str
)
def test_a_primiera_replaces_the_point_for_sevens(name, primiera, points):
    # 76 or 65, against 66.
    scored = items(game(name, primiera=primiera), "7D 6D AD 7C 2H KS", "5D 6H 6S 5C")
    assert scored["primiera"] == points
    assert "sevens" not in scored


@pytest.mark.parametrize("name", ["scopa-italiana", "scopone-scientifico"])
def test_a_side_missing_a_suit_cannot_win_the_italian_primiera(name):
    assert items(game(name), "7D 7H 7S", "KD KH KS KC")["primiera"] == [0, 1]
    assert items(game(name), "7D 7H 7S", "KD KH")["primiera"] == [0, 0]


@pytest.mark.parametrize(
    ("name", "options", "ours", "theirs"),
    [
        ("scopone", {}, "KD 3H 2S 3C", "2D 2H 3S 2C"),
        ("scopa-italiana", {}, "KD 4H 2S 3C", "2D 2H 3S 2C"),
        ("scopa-italiana", {}, "JD 4H 2S 3C", "2D 2H 3S 2C"),
        ("scopa-italiana", {"primiera_courts": "graded"}, "KD 4H 2S 3C", "2D 2H 3S 2C"),
        ("scopa-italiana", {"primiera_courts": "graded"}, "QD 5H 2S 3C", "2D 2H 3S 2C"),
        ("scopa-italiana", {"primiera_courts": "graded"}, "JD AH 2S 3C", "2D 2H 3S 2C"),
    ],
)
def test_the_courts_value_in_the_primiera_makes_these_piles_level_at_49(name, options, ours, theirs):
    assert items(game(name, **options), ours, theirs)["primiera"] == [0, 0]
    assert items(game(name, **options), ours.replace("3C", "4C"), theirs)["primiera"] == [1, 0]


@pytest.mark.parametrize("name", ALL)
def test_napola_and_re_bello_are_off_until_asked_for(name):
    pile = "AD 2D 3D 4D 6D 7D KD"
    assert not {"napola", "re_bello"} & set(items(game(name), pile))
    scored = items(game(name, napola=True, re_bello=True), pile)
    assert (scored["napola"], scored["re_bello"]) == ([4, 0], [1, 0])


@pytest.mark.parametrize(
    ("name", "options", "pile", "points"),
    [
        ("scopa", {}, "AD 2D", 0),
        ("scopa", {}, "AD 2D 3D", 3),
        ("scopa", {}, "AD 2D 3D 4D 5D 6D 7D QD", 8),
        ("scopa-italiana", {}, "AD 2D 3D 4D 5D 6D 7D QD", 7),
        ("scopa-italiana", {"napola_cap": 6}, "AD 2D 3D 4D 5D 6D 7D", 6),
        ("scopa", {"deck": "numeric"}, "1D 2D 3D 4D", 4),
    ],
)
def test_a_napola_counts_the_diamonds_in_unbroken_order(name, options, pile, points):
    assert items(game(name, napola=True, re_bello=True, **options), pile)["napola"] == [points, 0]


def test_re_bello_is_the_10_in_the_numeric_deck():
    assert items(game("scopa", napola=True, re_bello=True, deck="numeric"), "9D", "10D")["re_bello"] == [0, 1]


def test_all_ten_coins_win_the_match_unless_the_napola_is_capped():
    coins = "AD 2D 3D 4D 5D 6D 7D JD QD KD"
    match = finished(game("scopa-italiana", napola=True, re_bello=True), "2C", coins, scores=[30, 0])
    assert match.winners == [1]
    match = finished(game("scopa-italiana", napola=True, re_bello=True, napola_cap=6), "2C", coins, scores=[30, 0])
    assert match.winners == [0]
    assert finished(game("scopa-italiana", napola=True, target=31), "2C", coins).winners == [1]


@pytest.mark.parametrize("name", [*CORE, "scopa-italiana"])
@pytest.mark.parametrize(
    ("table", "taken", "scopa"), [("KC 5S", "KC 5S", 0), ("AC 5S", "AC", 0), ("AC", "AC", 1), ("", "", 0)]
)
def test_asso_piglia_tutto(name, table, taken, scopa):
    match = position(game(name, asso_piglia_tutto=True), "AH", "2C", table=table)
    assert catches(match, "AH") == sets(taken)
    assert scope(play(match, "AH")) == [scopa, 0]


def test_asso_scopa_awards_the_aces_sweep():
    match = position(game("scopa-italiana", asso_piglia_tutto=True, asso_scopa=True), "AH", "2C", table="KC 5S")
    assert scope(play(match, "AH")) == [1, 0]


def test_fewest_cards_leaves_a_choice_among_the_shortest_sums():
    match = position(game("scopa-italiana", fewest_cards=True), "JH", "2C", table="AC 3H 4S 5D 7C")
    assert catches(match, "JH") == sets("3H 5D", "AC 7C")


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("scopa-italiana", {}),
        ("scopone-scientifico", {"hand_size": 9, "target": 11}),
        ("scopa", {"redeal_kings": True}),
        ("scopone", {"redeal_kings": True}),
    ],
)
def test_three_kings_on_the_opening_table_are_a_redeal_that_uses_up_a_deck(name, options):
    rules = game(name, **options)
    decks = [with_table(rules, table) for table in ("KD KH KS 4C", "KD KH KS KC", "KD KH 4C 6C")]
    match = rules.start(seed=1, dealer=1, decks=decks)
    assert set(match.cards("table")) == {"KD", "KH", "4C", "6C"}
    assert (match.dealer, match.rounds, match.scores) == (1, [], [0, 0])


@pytest.mark.parametrize("name", CORE)
def test_the_core_games_play_on_with_three_kings(name):
    match = game(name).start(seed=1, decks=[with_table(game(name), "KD KH KS 4C")])
    assert set(match.cards("table")) == {"KD", "KH", "KS", "4C"}


@pytest.mark.parametrize("name", CORE)
def test_every_house_rule_can_be_on_at_once(name):
    flags = dict.fromkeys(["napola", "re_bello", "asso_piglia_tutto", "redeal_kings", "fewest_cards"], True)
    rules = game(name, players=3, primiera="all_suits", court_order="italian", must_capture="hand", **flags)
    round = finished(rules, "AD 2D 3D KD 2H 2S 2C", "7D 7H 7S", "5C").rounds[0]
    # Cards, diamonds, primiera, napola and Re Bello; then the 7 of diamonds.
    assert round.points == [1 + 1 + 1 + 3 + 1, 1, 0]
    match = rules.start(seed=5)
    list(random_play(match))
    assert len(match.winners) == 1


@pytest.mark.parametrize(
    ("name", "options", "scores", "winners"),
    [
        ("scopa", {}, [10, 10], []),
        ("scopa", {}, [11, 10], [0]),
        ("scopa", {}, [11, 11], []),
        ("scopa", {}, [12, 13], [1]),
        ("scopa", {"target": 1}, [0, 1], [1]),
        ("scopa", {"target": 21}, [20, 3], []),
        ("scopa", {"players": 3}, [11, 11, 4], []),
        ("scopa", {"players": 3}, [11, 11, 12], [2]),
        ("scopone", {}, [11, 11], []),
        ("scopone", {}, [3, 11], [1]),
        ("scopa-italiana", {}, [11, 10], [0]),
        ("scopone-scientifico", {}, [20, 11], []),
        ("scopone-scientifico", {}, [21, 11], [0]),
    ],
)
def test_a_match_ends_when_one_side_leads_alone_at_the_target(name, options, scores, winners):
    match = finished(game(name, **options), scores=scores)
    assert (match.over, match.winners) == (bool(winners), winners)


def test_reaching_the_target_with_a_scopa_does_not_end_the_round():
    match = play(position(game("scopa"), "4H KH", "2C KS", table="4S", scores=[10, 0]), "4H")
    assert (match.over, match.scores) == (False, [10, 0])
