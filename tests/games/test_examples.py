"""The examples written in the rule files, and the variants in examples/."""

from pathlib import Path

import pytest

import cardrules
from helpers import EXAMPLES, GAMES, ROOT, game, play, random_play, single_changes

FILES = sorted(str(path) for path in (ROOT / "games").glob("*.yaml")) + EXAMPLES


def variant(name):
    return game(str(ROOT / "examples" / f"{name}.yaml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: Path(path).name)
def test_the_examples_in_a_rule_file_pass(cli, path):
    ran = cli("test", path)
    assert ran.status == 0, ran.out + ran.err
    # A file with no examples succeeds too, which only the variants may do.
    assert ran.out.endswith(" passed\n") or path in EXAMPLES, ran.out


def test_long_scopa_plays_with_1_to_10_and_to_21():
    long = variant("long-scopa")
    assert set(long.cards) == {f"{value}{suit}" for value in range(1, 11) for suit in "DHSC"}
    match = long.start(seed=1)
    for _ in random_play(match):
        assert max(match.scores) < 21 or match.scores[0] == match.scores[1]
    assert max(match.scores) >= 21


def test_the_king_of_diamonds_is_one_point_more():
    def points(scopa):
        return play(scopa.position(hand=[["KH"], []], table=["KD", "2C"]), "KH x KD").rounds[0].points

    assert points(game("scopa")) == [2, 0]
    assert points(variant("king-of-diamonds")) == [3, 0]


def test_greedy_prefers_the_king_of_diamonds_once_it_scores():
    def choices(scopa):
        match = scopa.position(hand=[["KH", "6H"], ["2S", "3S"]], table=["KD", "6D", "QC"])
        return {str(cardrules.bot("greedy").choose(match.view(0), seed)) for seed in range(10)}

    assert choices(game("scopa")) == {"6H x 6D"}
    assert choices(variant("king-of-diamonds")) == {"KH x KD"}


@pytest.mark.parametrize(("table", "stands"), [("KD KH KS 4C", False), ("KD KH KS KC", False), ("KD KH 4C 6C", True)])
def test_three_kings_on_the_opening_table_are_dealt_again(table, stands):
    kings = variant("three-kings")
    rest = [card for card in kings.cards if card not in table.split()]
    match = kings.start(seed=1, dealer=1, decks=[rest[:6] + table.split() + rest[6:]])
    assert (set(match.cards("table")) == set(table.split())) == stands
    assert (match.dealer, match.rounds) == (1, [])


@pytest.mark.parametrize(
    ("pile", "usual", "changed"), [("kirin1 odokuro2", 0, 5), ("komainu1 kirin1", 5, 0), ("komainu1 kitsune1", 5, 0)]
)
def test_two_moons_is_a_yaku_and_the_sake_yaku_are_gone(pile, usual, changed):
    def points(felifuda):
        match = felifuda.position(won=[pile.split(), []], counters={"winner": 0})
        return match.rounds[0].points[0]

    assert points(game("felifuda")) == usual
    assert points(variant("felifuda-two-moons")) == changed


def test_a_new_yaku_raises_the_question_of_stopping():
    match = variant("felifuda-two-moons").position(hand=[["kirin1"], ["hoo3"]], table=["kirin3"], won=[["odokuro2"]])
    assert play(match, "kirin1", "stop").rounds[0].items["two_moons"] == [5, 0]


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_million_random_rounds_reach_no_limit(name):
    """A limit would raise RulesError. A match that random play does not end is given up, and its rounds count."""
    rounds, matches = 0, 10
    while rounds < 1_000_000:
        played = cardrules.simulate(game(name), matches=matches, seed=rounds, engine="native").to_dict()["rounds"]
        rounds += played
        matches = max(1, min(10 * matches, (1_000_000 - rounds) * matches // played + 1))


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_greedy_finishes_a_match_under_any_one_option(name):
    for options in single_changes(name):
        if not any(value == 1000 for value in options.values()):
            assert not cardrules.simulate(game(name, **options), ["greedy"], matches=2, seed=1).unfinished, options
