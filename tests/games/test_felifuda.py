import pytest

from helpers import game, play, random_play, texts

FIRST = "superstar3 felicya3 clementine3 amelya3 ashanty3 kitsune3 kirin3 komainu3"
SECOND = "superstar4 felicya4 clementine4 amelya4 ashanty4 kitsune4 kirin4 komainu4"
RIVER = "superstar2 felicya2 clementine2 amelya2 ashanty2 kitsune2 kirin2 komainu2"
FOUR = "hoo1 hoo2 hoo3 hoo4 superstar1 felicya1 clementine1 amelya1"
PAIRS = "ryu1 ryu2 odokuro1 odokuro2 yatagarasu1 yatagarasu2 kirin1 kirin2"


def position(first, second, river, stock="", won=("", ""), options=None, **given):
    piles = {"hand": [first.split(), second.split()], "won": [pile.split() for pile in won]}
    return game("felifuda", **options or {}).position(table=river.split(), stock=stock.split(), **piles, **given)


def deck(first=FIRST, second=SECOND, river=RIVER):
    named = f"{first} {second} {river}".split()
    return named + [card for card in game("felifuda").cards if card not in named]


def yaku(pile):
    round = position("", "", "", won=(pile, ""), counters={"winner": 0}).rounds[0]
    return {name: points[0] for name, points in round.items.items() if points[0]}


def test_the_deal_is_8_8_8_and_24_and_the_dealer_plays_first():
    match = game("felifuda").start(seed=1, dealer=1, decks=[deck()])
    assert (match.player, match.cards("hand", 1), match.cards("hand", 0)) == (1, FIRST.split(), SECOND.split())
    assert (match.cards("table"), len(match.cards("stock"))) == (RIVER.split(), 24)


VOID = [
    {"first": FOUR},
    {"second": FOUR},
    {"river": FOUR},
    {"river": PAIRS},
    {"first": PAIRS, "river": RIVER.replace("kirin2", "hoo1")},
    {"first": FOUR, "second": PAIRS, "river": RIVER.replace("kirin2", "ryu3")},
]


@pytest.mark.parametrize("void", VOID)
def test_four_of_a_character_or_four_pairs_void_the_deal_and_use_up_a_deck(void):
    match = game("felifuda").start(seed=1, dealer=1, decks=[deck(**void), deck()])
    assert (match.cards("table"), match.dealer, match.rounds) == (RIVER.split(), 1, [])


@pytest.mark.parametrize(("void", "points"), list(zip(VOID, [[0, 6], [6, 0], None, None, [0, 6], None], strict=True)))
def test_with_lucky_hand_win_one_such_hand_wins_6_and_deals(void, points):
    match = game("felifuda", lucky_hand="win").start(seed=1, dealer=1, decks=[deck(**void), deck()])
    assert [round.points for round in match.rounds] == ([points] if points else [])
    assert (match.cards("table"), match.dealer) == (RIVER.split(), points.index(6) if points else 1)


def test_such_a_river_voids_the_deal_even_beside_a_lucky_hand():
    match = game("felifuda", lucky_hand="win").start(seed=1, decks=[deck(first=FOUR, river=PAIRS), deck()])
    assert match.rounds == []


def test_a_card_is_laid_down_only_if_no_card_of_the_hand_can_pair():
    assert texts(position("hoo3 ryu3", "kirin3", "hoo4")) == ["hoo3 x hoo4"]
    assert texts(position("hoo3 ryu3", "kirin3", "kirin4")) == ["hoo3", "ryu3"]
    assert texts(position("hoo3 ryu3", "kirin3", "hoo4", options={"must_capture": "card"})) == ["hoo3 x hoo4", "ryu3"]


def test_a_card_pairs_with_one_of_three_unless_three_in_river_is_all():
    given = "hoo4", "kirin3", "hoo1 hoo2 hoo3"
    assert texts(position(*given)) == ["hoo4 x hoo1", "hoo4 x hoo2", "hoo4 x hoo3"]
    (move,) = position(*given, options={"three_in_river": "all"}).moves()
    assert set(move.takes) == {"hoo1", "hoo2", "hoo3"}


def test_the_turned_up_card_takes_the_card_just_laid_down_and_lies_in_one_place():
    match = play(position("hoo3", "kirin3", "ryu3", stock="hoo4 ryu4"), "hoo3")
    assert (match.player, texts(match)) == (0, ["hoo4 x hoo3"])
    assert (match.cards("drawn"), match.cards("stock")) == (["hoo4"], ["ryu4"])
    match.play("hoo4")
    assert (match.cards("won", 0), match.cards("table"), match.cards("drawn")) == (["hoo3", "hoo4"], ["ryu3"], [])


def test_an_empty_river_is_refilled_at_once_after_either_step():
    match = play(position("hoo3", "kirin3", "hoo4", stock="ryu3 ryu4 amelya3 amelya4"), "hoo3")
    assert (match.cards("table"), match.cards("drawn")) == (["ryu3"], ["ryu4"])
    match.play("ryu4 x ryu3")
    assert (match.cards("table"), match.cards("stock"), match.player) == (["amelya3"], ["amelya4"], 1)


@pytest.mark.parametrize("stock", ["", "ryu3"])
def test_with_the_stock_out_the_refill_and_the_turned_up_card_are_skipped(stock):
    match = play(position("hoo3", "kirin3", "hoo4", stock=stock), "hoo3")
    assert (match.cards("table"), match.player) == (stock.split(), 1)


def test_the_question_comes_after_both_steps_and_after_the_last_card_too():
    match = play(position("kirin1", "hoo3", "kirin3 ryu3", stock="amelya3", won=("komainu1", "")), "kirin1")
    assert texts(match) == ["amelya3"]
    assert texts(play(match, "amelya3")) == ["koi-koi", "stop"]


def test_a_yaku_that_has_not_grown_raises_no_question():
    assert play(position("hoo3", "ryu3", "hoo4", won=("komainu1 kirin1", "")), "hoo3").player == 1


def test_only_the_winner_scores_nothing_is_doubled_and_the_winner_deals():
    won = "superstar1 odokuro1", "komainu1 kitsune1"
    match = position("hoo3", "kirin1", "kirin3", won=won, player=1, dealer=0, counters={"calls": [1, 1]})
    assert (play(match, "kirin1", "stop").scores, match.dealer, match.player) == ([0, 10], 1, 1)


@pytest.mark.parametrize(
    ("option", "caller", "points"),
    [
        ("as_written", 0, [0, 0]),
        ("as_written", 1, [0, 5]),
        ("as_written", None, [0, 0]),
        ("caller_wins", 0, [5, 0]),
        ("caller_wins", 1, [0, 5]),
        ("caller_wins", None, [0, 0]),
        ("nobody", 0, [0, 0]),
        ("nobody", 1, [0, 0]),
    ],
)
def test_who_wins_when_the_cards_run_out(option, caller, points):
    won = ("komainu1", "odokuro1") if caller is not None else ("", "")
    hands = ("kirin1" if caller == 0 else "hoo3"), ("superstar1" if caller == 1 else "ryu3")
    match = position(*hands, "kirin3 superstar3", won=won, options={"out_of_cards": option})
    for seat, card in enumerate(hands):
        play(match, card, *["koi-koi"] * (seat == caller))
    assert (match.rounds[0].points, match.dealer) == (points, int(points[1] > 0))


def test_only_the_last_call_counts_when_the_cards_run_out():
    match = position("kirin1", "superstar1", "kirin3 superstar3", won=("komainu1", "odokuro1"))
    assert play(match, "kirin1", "koi-koi", "superstar1", "koi-koi").rounds[0].points == [0, 5]
    won = "komainu1", "odokuro1 superstar1"
    match = position("kirin1", "ryu3", "kirin3", won=won, counters={"last_caller": 1})
    assert play(match, "kirin1", "koi-koi", "ryu3").rounds[0].points == [0, 0]


@pytest.mark.parametrize(
    ("pile", "items"),
    [
        ("kirin2 yatagarasu2 ryu1", {"nihon_isshu": 8}),
        ("kirin2 ryu1 hoo1 komainu1 felicya1 amelya1", {"tane": 2}),
        ("hoo3 hoo4 ryu3 ryu4 kirin3 kirin4 amelya3 amelya4 felicya3 felicya4", {"kasu": 1}),
        ("hoo3 hoo4 ryu3 ryu4 kirin3 kirin4 amelya3 amelya4 felicya3 felicya4 odokuro3", {"kasu": 2}),
        ("ashanty2 komainu2 ryu2", {"aotan": 5}),
        ("ashanty2 komainu2 ryu2 superstar2", {"aotan": 6}),
        ("superstar2 amelya2 kitsune2 ashanty2 komainu2 ryu2", {"chofuku": 10, "tan": 2}),
        ("felicya2 clementine2 hoo2", {}),
        ("komainu1 odokuro2", {}),
        ("kitsune1 kirin1 odokuro1 odokuro2", {"shiko": 8}),
        ("kitsune1 kirin1 odokuro1 odokuro2 yatagarasu1", {"goko": 10}),
    ],
)
def test_yaku(pile, items):
    assert yaku(pile) == items


@pytest.mark.parametrize(("options", "rounds"), [({}, 12), ({"rounds": 1}, 1)])
def test_a_match_has_its_number_of_rounds_null_ones_included(options, rounds):
    match = game("felifuda", **options).start(seed=3)
    list(random_play(match))
    assert len(match.rounds) == rounds


@pytest.mark.parametrize(("scores", "winners"), [([9, 9], [0, 1]), ([9, 10], [1])])
def test_level_totals_are_a_draw(scores, winners):
    assert position("", "", "", round=12, scores=scores).winners == winners
