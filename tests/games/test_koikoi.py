"""koikoi and koikoi-guan."""

import pytest

from helpers import game, play, random_play, texts

BOTH = ["koikoi", "koikoi-guan"]
FIRST = "jan3 feb3 mar3 apr3 may3 jun3 jul3 aug3"
SECOND = "jan4 feb4 mar4 apr4 may4 jun4 jul4 aug4"
FIELD = "jan2 feb2 mar2 apr2 may2 jun2 jul2 aug2"
FOUR = "dec1 dec2 dec3 dec4 jan1 feb1 mar1 apr1"
PAIRS = "aug1 sep1 sep2 oct1 oct2 nov1 nov2 aug3"
NINE_CHAFF = "jan3 jan4 feb3 feb4 mar3 mar4 apr3 apr4 may3"


def position(rules, first, second, field, stock="", won=("", ""), **given):
    piles = {"hand": [first.split(), second.split()], "won": [pile.split() for pile in won]}
    return rules.position(table=field.split(), stock=stock.split(), **piles, **given)


def start(name, first=FIRST, second=SECOND, field=FIELD):
    """Seat 1 deals this, and then a plain deal."""

    def deck(*parts):
        named = " ".join(parts).split()
        return named + [card for card in game(name).cards if card not in named]

    if PAIRS in (second, field):
        first = first.replace("aug3", "may1")
    return game(name).start(seed=1, dealer=1, decks=[deck(first, second, field), deck(SECOND, FIRST, FIELD)])


def was_dealt_again(match):
    return (match.cards("hand", 1), match.dealer, match.rounds) == (SECOND.split(), 1, [])


def stopped(rules, pile, calls=(0, 0), **given):
    return position(rules, "", "", "", won=(pile, ""), counters={"winner": 0, "calls": calls}, **given)


def yaku(pile, **options):
    items = stopped(game("koikoi", **options), pile).rounds[0].items
    return {name: points[0] for name, points in items.items() if points[0] and name != "seven_or_more"}


@pytest.mark.parametrize("name", BOTH)
def test_four_of_a_month_on_the_field_are_a_redeal_before_any_lucky_hand(name):
    assert was_dealt_again(start(name, field=FOUR))
    assert was_dealt_again(start(name, field=FOUR, second=PAIRS))


@pytest.mark.parametrize("name", BOTH)
def test_four_pairs_on_the_field_play_on(name):
    assert set(start(name, field=PAIRS).cards("table")) == set(PAIRS.split())


@pytest.mark.parametrize("hand", [FOUR, PAIRS])
def test_a_lucky_hand_wins_6_at_once_and_deals(hand):
    match = start("koikoi", second=hand)
    assert ([round.points for round in match.rounds], match.dealer) == ([[6, 0]], 0)


def test_two_lucky_hands_play_on():
    match = start("koikoi", first=FOUR, second=PAIRS)
    assert (set(match.cards("hand", 1)), match.rounds) == (set(FOUR.split()), [])


def test_guan_deals_again_on_four_of_a_month_in_a_hand_and_plays_four_pairs():
    assert was_dealt_again(start("koikoi-guan", second=FOUR))
    match = start("koikoi-guan", second=PAIRS)
    assert (set(match.cards("hand", 0)), match.rounds) == (set(PAIRS.split()), [])


@pytest.mark.parametrize("name", [*BOTH, "hana-awase"])
@pytest.mark.parametrize(
    ("field", "catches"),
    [("feb3", [""]), ("jan1", ["jan1"]), ("jan1 jan2", ["jan1", "jan2"]), ("jan1 jan2 jan3", ["jan1 jan2 jan3"])],
)
def test_a_card_takes_one_of_two_and_all_of_three(name, field, catches):
    from_hand = position(game(name), "jan4", "dec3", field)
    from_stock = play(position(game(name), "oct3", "dec3", field, stock="jan4"), "oct3")
    for match in (from_hand, from_stock):
        assert sorted(" ".join(sorted(move.takes)) for move in match.moves()) == catches


def test_any_card_may_be_played():
    assert texts(position(game("koikoi"), "jan4 feb4", "dec3", "jan1")) == ["feb4", "jan4 x jan1"]


def test_the_stock_card_takes_the_card_just_laid_down_and_the_field_is_not_refilled():
    match = play(position(game("koikoi"), "jan4", "dec3", "", stock="jan3 feb3"), "jan4", "jan3 x jan4")
    zones = match.cards("won", 0), match.cards("table"), match.cards("drawn"), match.cards("stock")
    assert zones == (["jan3", "jan4"], [], [], ["feb3"])


@pytest.mark.parametrize(
    ("pile", "usual", "high"),
    [
        ("jan1 mar1 nov1", {}, {}),
        ("jan1 mar1 aug1", {"sanko": 5}, {"sanko": 6}),
        ("jan1 mar1 aug1 nov1", {"ame_shiko": 7}, {"ame_shiko": 8}),
        ("jan1 mar1 aug1 dec1", {"shiko": 8}, {"shiko": 10}),
        ("jan1 mar1 aug1 dec1 nov1", {"goko": 10}, {"goko": 15}),
    ],
)
def test_only_the_best_bright_yaku_counts_and_the_rain_man_makes_no_sanko(pile, usual, high):
    assert (yaku(pile), yaku(pile, high_brights=True)) == (usual, high)


@pytest.mark.parametrize(
    ("pile", "options", "items"),
    [
        ("mar1 aug1 sep1", {}, {"hanami_zake": 5, "tsukimi_zake": 5}),
        ("mar1 aug1 sep1", {"sake_yaku": False}, {}),
        (f"sep1 {NINE_CHAFF}", {}, {"kasu": 1}),
        (f"sep1 {NINE_CHAFF}", {"sake_cup_is_chaff": False}, {}),
        (f"sep1 feb1 apr1 may1 aug2 nov4 dec2 {NINE_CHAFF}", {}, {"tane": 1, "kasu": 3}),
        ("jun1 jul1 oct1 feb1", {}, {"ino_shika_cho": 5}),
        ("jun1 jul1 oct1 feb1", {"extra_cards": True}, {"ino_shika_cho": 6}),
        ("jan2 feb2 mar2 nov3 apr2", {}, {"akatan": 5, "tan": 1}),
        ("jan2 feb2 mar2 nov3 apr2", {"extra_cards": True}, {"akatan": 7, "tan": 1}),
        ("jun2 sep2 oct2 nov3", {"extra_cards": True}, {"aotan": 6}),
    ],
)
def test_yaku(pile, options, items):
    assert yaku(pile, **options) == items


@pytest.mark.parametrize("name", BOTH)
def test_the_question_comes_only_when_the_total_has_grown(name):
    match = position(game(name), "aug1 jan3 mar1 may3", "dec3 dec4 nov3", "aug3 jan4 mar3", won=("sep1", ""))
    assert texts(play(match, "aug1")) == ["koi-koi", "stop"]
    assert play(match, "koi-koi", "dec3", "jan3").player == 1
    assert texts(play(match, "nov3", "mar1")) == ["koi-koi", "stop"]


@pytest.mark.parametrize(("name", "points"), [("koikoi", [5, 0]), ("koikoi-guan", [1, -1])])
def test_a_yaku_with_the_last_card_stops_the_round_with_no_question(name, points):
    match = play(position(game(name), "aug1", "dec3", "aug3", won=("sep1", ""), dealer=1), "aug1")
    assert ([round.points for round in match.rounds], match.dealer) == ([points], 0)


@pytest.mark.parametrize(
    ("options", "pile", "calls", "points"),
    [
        ({}, "aug1 sep1", (2, 0), 5),
        ({}, "aug1 sep1", (0, 2), 10),
        ({}, "aug1 sep1 mar1", (1, 1), 40),
        ({"multiplier": "calls"}, "aug1 sep1 mar1", (0, 0), 10),
        ({"multiplier": "calls"}, "aug1 sep1", (2, 1), 20),
    ],
)
def test_the_multiplier(options, pile, calls, points):
    assert stopped(game("koikoi", **options), pile, calls).scores == [points, 0]


def test_a_call_in_an_earlier_round_doubles_nothing():
    match, called, checked = game("koikoi", rounds=40).start(seed=2), set(), 0
    for _ in range(2000):
        if match.over:
            break
        moves, rounds, seat = match.moves(), len(match.rounds), match.player
        # Both players call in even rounds and stop in odd ones.
        wanted = "stop" if rounds % 2 else "koi-koi"
        move = next((move for move in moves if move.name == wanted), moves[0])
        match.play(move)
        if move.name == "koi-koi":
            called.add((rounds, seat))
        elif move.name == "stop" and (rounds - 1, 1 - seat) in called:
            assert match.rounds[-1].items["opponent_called"] == [0, 0]
            checked += 1
    assert checked


@pytest.mark.parametrize(
    ("name", "options", "won", "points"),
    [
        ("koikoi", {}, "", [0, 0]),
        ("koikoi", {}, "aug1 sep1", [0, 0]),
        ("koikoi", {"oya_ken": True}, "", [0, 6]),
        ("koikoi", {"oya_ken": True}, "aug1 sep1", [0, 0]),
        ("koikoi-guan", {}, "", [-1, 1]),
        ("koikoi-guan", {}, "aug1 sep1", [-1, 1]),
    ],
)
def test_no_yaku_is_paid_when_the_cards_run_out_and_the_dealer_stays(name, options, won, points):
    calls = {"calls": [int(bool(won)), 0]}
    match = position(game(name, **options), "jan3", "feb3", "dec3", won=(won, ""), player=1, counters=calls)
    assert (play(match, "feb3", "jan3").rounds[0].points, match.dealer) == (points, 1)


@pytest.mark.parametrize(("calls", "points"), [(0, 5), (1, 6), (3, 8), (4, 10), (5, 15), (7, 25)])
def test_guan_adds_up_to_three_own_calls_and_multiplies_from_four(calls, points):
    assert stopped(game("koikoi-guan"), "jun1 jul1 oct1", (calls, 2)).scores == [30 + points, 30 - points]


@pytest.mark.parametrize(
    ("scores", "round", "winners"),
    [
        ([54, 6], 1, []),
        ([55, 5], 1, [0]),
        ([57, 3], 1, [0]),
        ([30, 30], 7, []),
        ([9, 51], 8, [1]),
        ([25, 35], 8, [0, 1]),
    ],
)
def test_guan_ends_after_8_rounds_or_when_a_player_has_nothing_left(scores, round, winners):
    assert stopped(game("koikoi-guan"), "jun1 jul1 oct1", scores=scores, round=round).winners == winners


@pytest.mark.parametrize(("options", "rounds"), [({}, 12), ({"rounds": 3}, 3)])
def test_a_match_has_its_number_of_rounds_and_leaves_8_cards_in_the_stock(options, rounds):
    match = game("koikoi", **options).start(seed=3)
    assert min(len(match.cards("stock")) for _ in random_play(match)) >= 8
    assert len(match.rounds) == rounds


def test_level_totals_are_a_draw():
    assert game("koikoi").position(round=12, scores=[9, 9]).winners == [0, 1]
