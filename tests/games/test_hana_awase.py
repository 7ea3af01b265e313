import pytest

from helpers import game, play, random_play, texts

WILLOWS = "nov1 nov2 nov3 nov4"


def finished(*piles, options=None, **given):
    return game("hana-awase", **options or {}).position(won=[pile.split() for pile in piles], **given)


def wild(hand, field, **given):
    return game("hana-awase", wild_lightning=True).position(hand=[hand.split()], table=field.split(), **given)


@pytest.mark.parametrize("lightning", [False, True])
@pytest.mark.parametrize(("players", "hand", "field"), [(2, 10, 8), (3, 7, 6), (4, 5, 8)])
def test_every_card_is_played_and_taken_and_the_scores_add_up_to_zero(players, hand, field, lightning):
    match = game("hana-awase", players=players, wild_lightning=lightning).start(seed=1, dealer=1)
    assert (match.player, len(match.cards("hand", 0)), len(match.cards("table"))) == (1, hand, field)
    assert len(list(random_play(match))) == 12 * 2 * players * hand
    assert [len(round.points) for round in match.rounds] == [players] * 12
    for round in match.rounds:
        assert (sum(round.points), sum(round.items["card_points"])) == (0, 264)
        assert round.items["par"] == [{2: -132, 3: -88, 4: -66}[players]] * players


def test_four_of_a_month_on_the_field_are_a_redeal_that_uses_up_a_deck():
    rules = game("hana-awase")

    def deck(field):
        rest = [card for card in rules.cards if card not in field]
        return rest[:21] + field + rest[21:]

    sound = "jan1 jan2 jan3 feb1 mar1 apr1".split()
    match = rules.start(seed=1, dealer=2, decks=[deck(f"{WILLOWS} jan1 feb1".split()), deck(sound)])
    assert (set(match.cards("table")), match.dealer, match.rounds) == (set(sound), 2, [])


@pytest.mark.parametrize(
    ("pile", "items"),
    [
        ("jan1 mar1 aug1 nov1 dec1", {"goko": 200}),
        ("jan1 mar1 aug1 dec1", {"shiko": 60}),
        ("jan1 aug1 nov1 dec1", {"matsu_kiri_bozu": 20}),
        ("jan2 feb2 apr2 may2 jun2 nov3", {}),
        ("jan2 feb2 apr2 may2 jun2 sep2 nov3", {"rokutan": 30}),
        ("jan2 feb2 apr2 may2 jun2 sep2 jul2", {"nanatan": 40, "kusa": 20}),
        ("jan2 feb2 mar2 jun2 sep2 oct2", {"akatan": 40, "aotan": 40, "rokutan": 30}),
        ("mar1 aug1 sep1", {"nomi": 30}),
        ("mar1 sep1", {"hanami_zake": 20}),
        ("aug1 sep1", {"tsukimi_zake": 20}),
        ("jan1 feb1 mar1", {"omote_sugawara": 30}),
        ("jun1 jul1 oct1", {"ino_shika_cho": 20}),
        (f"apr1 apr2 apr3 apr4 dec1 dec2 dec3 dec4 {WILLOWS}", {"fuji_shima": 20, "kiri_shima": 20, "ame_shima": 20}),
    ],
)
def test_yaku(pile, items):
    scored = {name: points[0] for name, points in finished(pile).rounds[0].items.items() if points[0]}
    assert {name: scored[name] for name in scored.keys() - {"payments", "card_points", "par"}} == items


@pytest.mark.parametrize(
    ("options", "points"),
    [
        ({}, [15 + 80 - 20, 36 + 40 - 40, -60]),
        ({"yaku": False}, [15, 36, 0]),
        ({"ame_shima_cancels": True}, [15, 36, 0]),
    ],
)
def test_yaku_can_be_left_out_or_cancelled_by_ame_shima(options, points):
    assert finished("jan2 feb2 mar2", WILLOWS, options=options).scores == [point - 88 for point in points]


def test_yaku_stand_when_nobody_has_ame_shima():
    assert finished("jan2 feb2 mar2", options={"ame_shima_cancels": True}).scores == [95 - 88, -128, -128]


@pytest.mark.parametrize(("third", "rounds"), [("dec1", 0), ("dec1 dec3", 1)])
def test_fuke_voids_a_round_in_which_someone_has_20_points_or_fewer(third, rounds):
    assert len(finished("jan1 jan3", "mar1 mar3", third, options={"fuke": True}).rounds) == rounds
    assert len(finished("jan1 jan3", "mar1 mar3", third).rounds) == 1


def test_the_wild_lightning_takes_any_one_card_but_a_willow():
    assert texts(wild("nov4", "jan1 feb3 nov1")) == ["nov4 x feb3", "nov4 x jan1"]
    assert texts(wild("nov4", "nov1")) == ["nov4"]
    assert texts(play(wild("dec3", "jan1", stock=["nov4"]), "dec3")) == ["nov4 x dec3", "nov4 x jan1"]
    assert texts(game("hana-awase").position(hand=[["nov4"]], table=["jan1", "nov1"])) == ["nov4 x nov1"]


def test_the_lightnings_taker_gets_the_odd_cards():
    match = play(wild("nov4", "jan1 jan2 nov1", dealer=1), "nov4 x jan1")
    assert match.rounds[0].items["card_points"] == [1 + 20 + 5 + 20, 0, 0]


@pytest.mark.parametrize(
    ("piles", "dealer", "next_dealer"),
    [
        (("", "", "jan1"), 0, 2),
        (("jan1", "", "mar1"), 0, 0),
        (("jan1", "", "mar1"), 1, 2),
        (("jan1", "mar1", ""), 2, 0),
    ],
)
def test_the_top_scorer_deals_or_of_two_the_one_who_played_earlier(piles, dealer, next_dealer):
    match = finished(*piles, player=dealer, dealer=dealer)
    assert match.dealer == match.player == next_dealer


def test_tied_leaders_share_the_win():
    assert finished(round=12, scores=[5, -10, 5]).winners == [0, 2]
