import re
import tracemalloc
from itertools import combinations

import pytest

import cardrules
from helpers import ROOT, game, play, random_play, texts


def sums():
    return game("scopa").position(
        player=0, hand=[["7D", "2H"], ["2C"]], table=["4S", "3C", "KH"], won=[[], []], stock=[]
    )


@pytest.mark.parametrize(
    "text", ["7D x 4S 3C", "7d X 3c 4s", "7♦ x 3♣, 4♠", "7D", "capture 7D", "7Dx3C 4S", "3C 4S x 7D"]
)
def test_a_move_may_be_typed_in_many_ways(text):
    assert sorted(play(sums(), text).cards("won", 0)) == ["3C", "4S", "7D"]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("7D x 4S", "7D must take 4S 3C"),
        ("7D x 4S 4S 3C", "7D must take 4S 3C"),
        ("trail 7D", "7D must take 4S 3C"),
        ("2H x KH", "2H can take nothing"),
        ("2C", "you do not hold 2C"),
        ("5C", "you do not hold 5C"),
        ("9D", "the deck has no card `9D`"),
        ("pass", "not a card or a move"),
        ("", "no move was given"),
        (3, "a move is one of"),
    ],
)
def test_a_refusal_says_why(text, why):
    with pytest.raises(cardrules.IllegalMove, match=why):
        sums().play(text)


def test_a_short_form_that_fits_several_moves_is_refused():
    match = game("scopa").position(hand=[["7D"], ["2C"]], table=["7C", "7H"])
    with pytest.raises(cardrules.IllegalMove, match="7D x 7H or 7D x 7C"):
        match.play("7D")


def test_a_move_has_its_parts():
    move = next(move for move in sums().moves() if move.takes)
    assert (move.name, move.cards, move.takes, move.value, str(move)) == (
        "capture",
        ("7D",),
        ("4S", "3C"),
        None,
        "7D x 4S 3C",
    )
    bid = game("oh-hell").start(1).moves()[2]
    assert (bid.name, bid.cards, bid.value, str(bid)) == ("bid", (), 2, "bid 2")


def test_a_number_and_a_rank_can_both_be_named(rule_file):
    rules = "extends: whist\nmoves:\n  call: {names: 1 to 5}\n  ask: {names: ranks}\n"
    rules += "steps:\n  x: {before: play, do: choose call or ask}"
    for text in ("call 5", "ask 5"):
        assert play(cardrules.load(rule_file(rules)).start(1), text).moves()[0].name == "play"


def test_the_reason_is_that_of_the_rule_which_barred_the_catch(rule_file):
    rules = 'extends: scopa\nchange:\n  rules:\n    sums(card): inherited(card) where count(it) == 2 because "two only"'
    match = cardrules.load(rule_file(rules)).position(hand=[["7D"], ["KC"]], table=["AS", "2C", "4H", "3S"])
    with pytest.raises(cardrules.IllegalMove, match="two only"):
        match.play("7D x AS 2C 4H")
    with pytest.raises(cardrules.IllegalMove, match="adds up"):
        match.play("7D x AS 2C")


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ({"hand": [["7D"], ["7D"]]}, "7D is given twice"),
        ({"table": ["8D"]}, "no card `8D`"),
        ({"player": 2}, "from 0 to 1"),
        ({"zones": {"kitty": []}}, "the zones are"),
        ({"counters": {"sweeps": 3}}, "one entry for each"),
        ({"at": "bidding"}, "the steps are"),
        ({"round": 0}, "whole number from 1"),
    ],
)
def test_a_wrong_position_is_explained(given, why):
    with pytest.raises(ValueError, match=why):
        game("scopa").position(**given)


def test_the_default_dealer_makes_the_player_first():
    assert game("scopone").position(player=2, hand=[[], [], ["7D"], ["2C"]]).dealer == 1
    assert game("koikoi").position(player=1, hand=[["jan1"], ["feb1"]]).dealer == 1


@pytest.mark.parametrize("options", [{"targt": 3}, {"target": 0}, {"target": True}, {"deck": "tarot"}, {"players": 5}])
def test_a_wrong_option_is_a_rules_error(options):
    with pytest.raises(cardrules.RulesError) as raised:
        cardrules.load("scopa", options)
    assert [found.severity for found in raised.value.diagnostics] == ["error"]


def test_a_fault_in_play_is_located_and_changes_nothing(rule_file):
    path = rule_file("extends: scopa\nscoring:\n  odd:\n    points: 1 / count(table)")
    match = cardrules.load(path).position(hand=[["7D"], []], table=["7C"])
    with pytest.raises(cardrules.RulesError, match="variant.yaml:4:13.*divides by zero.*7D x 7C"):
        match.play("7D")
    assert texts(match) == ["7D x 7C"]


@pytest.mark.parametrize("size", [10, 13, 18])
def test_sums_agree_with_brute_force_on_large_tables(size):
    numeric = game("scopa", deck="numeric")
    table = [card for card in numeric.cards if int(card[:-1]) < 10][1::2][:size]
    groups = (group for n in range(2, 8) for group in combinations(table, n))
    expected = {frozenset(group) for group in groups if sum(int(card[:-1]) for card in group) == 10}
    moves = numeric.position(hand=[["10D"], []], table=table).moves()
    assert len(moves) == len(expected) and {frozenset(move.takes) for move in moves} == expected


def test_a_sum_that_cannot_be_made_costs_nothing_to_rule_out(rule_file):
    rules = "extends: scopa\nchange:\n  rules:\n    captures(card): groups(2 * value of table, 201)"
    loaded = cardrules.load(rule_file(rules))
    assert texts(loaded.position(hand=[["KC"], []], table=loaded.cards[:-1])) == ["KC"]


def test_a_deck_of_160_plays_on_the_python_engine(rule_file):
    loaded = cardrules.load(rule_file("extends: scopa\nchange:\n  deck:\n    copies: 4"))
    assert texts(loaded.position(hand=[["7D.2"], []], table=["7D"])) == ["7D.2 x 7D"]
    assert cardrules.simulate(loaded, ["search:3", "greedy"], matches=1, seed=1).to_dict()["engine"] == "python"
    with pytest.raises(cardrules.SimulationError, match="up to 128 cards"):
        cardrules.simulate(loaded, engine="native")


def test_a_card_given_away_in_secret_makes_others_lose_track(rule_file):
    rules = """extends: whist
zones:
  aside: {owner: player, seen_by: owner}
moves:
  hide: {card: hand, secret: true, do: move card to aside}
steps:
  hiding: {before: play, each: player, when: player == dealer, do: choose hide}
"""
    match = cardrules.load(rule_file(rules)).start(1, dealer=0)
    (shown,) = match.view(1).cards("hand", 0)
    other = next(card for card in match.cards("hand", 0) if card != shown)
    one, two = (play(match.copy(), card).view(1) for card in (shown, other))
    assert one == two and one.cards("hand", 0) == one.cards("aside", 0) == []


def test_a_scopa_match_holds_under_50_kb():
    scopa = game("scopa")
    list(random_play(scopa.start(0)))[0].view(0)
    tracemalloc.start()
    matches = [scopa.start(seed) for seed in range(3)]
    for match in matches:
        for _ in random_play(match):
            pass
        match.view(0)
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert size / len(matches) < 50_000


def test_no_source_file_knows_a_game():
    words = ("scopa", "scopone", "primiera", "yaku", "hearts", "belote", "koikoi", "felifuda")
    for folder in ("dsl", "interpreter", "cardrules"):
        for path in (ROOT / folder).rglob("*.py"):
            text = path.read_text(encoding="utf-8").lower().replace("try: cardrules play scopa", "")
            assert not [word for word in words if word in text], path


def test_searches_inside_loops_stop_at_the_limit_on_work(rule_file):
    rules = "extends: scopa\nchange:\n  rules:\n    playable: hand where count(table where sums_to(it) > 0) > 0\n"
    rules += "rules:\n  sums_to(card): count(groups(value of table, 11 + card.value mod 2))"
    loaded = cardrules.load(rule_file(rules))
    with pytest.raises(cardrules.RulesError, match="more work than a turn is allowed"):
        loaded.position(hand=[["KC"], []], table=loaded.cards[:-1])


def test_every_public_name_is_in_the_manual():
    manual = "".join((ROOT / "docs" / page).read_text("utf-8") for page in ("api.md", "measuring.md"))
    # A member must be a whole word of code, since `over`, `name` and `play` are in any prose.
    code = set(re.findall(r"\w+", " ".join(re.findall(r"```.*?```|`.*?`", manual, re.DOTALL))))
    for name in cardrules.__all__:
        members = vars(getattr(cardrules, name)) if name[0].isupper() else {}
        assert name in manual and not [word for word in members if not word.startswith("_") and word not in code]
