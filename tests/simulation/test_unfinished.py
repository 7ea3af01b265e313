import json

import pytest

import cardrules

SINKING = "extends: scopa\nscoring: {fine: {points: -9}}\n"
# The first side to take the 7 of diamonds wins at once, or else never: about half the matches end.
SOMETIMES = "extends: scopa\nscoring: {fine: {points: -9}}\nmatch: {over: round == 1 and 7D in dealer.won}\n"


class First:
    def choose(self, view, seed):
        return view.moves()[0]


@pytest.mark.parametrize("engine", ["python", "native"])
def test_matches_that_do_not_end_are_counted_apart(cli, rule_file, engine):
    ran = cli("simulate", rule_file(SINKING), "--matches", 4, "--seed", 1, "--engine", engine, "--json")
    said = json.loads(ran.out)
    assert (ran.status, said["matches"], said["unfinished"], said["draws"], sum(said["wins"])) == (0, 4, 4, 0, 0)
    assert "are not ending" in ran.err


def test_the_figures_are_of_the_matches_that_ended(rule_file):
    result = cardrules.simulate(rule_file(SOMETIMES), matches=40, seed=1, engine="native")
    said = result.to_dict()
    assert 8 < result.unfinished < 32 and sum(result.wins) + said["draws"] + result.unfinished == 40
    assert said["rounds_per_match"]["value"] == 1
    assert f"{result.unfinished} of 40 matches did not end" in str(result)


def test_a_long_match_that_is_on_its_way_is_played_out(rule_file):
    result = cardrules.simulate(rule_file("extends: scopa\nset: {target: 900}"), matches=2, seed=1, engine="python")
    assert result.unfinished == 0 and result.to_dict()["rounds_per_match"]["value"] > 200


def test_with_a_bot_of_ones_own(rule_file):
    assert cardrules.simulate(rule_file(SINKING), [First(), "random"], matches=1, seed=1).unfinished == 1


def test_compare_says_which_variant_does_not_end(cli, rule_file):
    ran = cli("compare", "scopa", rule_file(SINKING), "--matches", 4, "--skill-matches", 1, "--seats", "random")
    assert ran.status == 0 and "B: 4 of 4 matches did not end" in ran.out


def test_scores_that_hover_are_given_up_long_before_the_limit(rule_file):
    file = rule_file("extends: hearts\nsettling:\n  back: {when: score + round_score >= 100, becomes: 50 - score}\n")
    result = cardrules.simulate(file, matches=10, seed=1, engine="native")
    assert result.unfinished == 10 and result.to_dict()["rounds"] <= 10 * 3200


def test_a_rare_score_is_waited_for(rule_file):
    """Someone has the four aces in one deal of 95."""
    file = rule_file(
        "extends: whist\nset: {target: 1}\ncounters: {hit: {owner: side}}\nchange: {scoring: {tricks: {points: hit}}}\n"
        "steps: {look: {before: play, each: player, do: add 1 to hit when count(hand where rank == A) == 4}}\n"
    )
    result = cardrules.simulate(file, matches=400, seed=1, engine="native")
    assert result.unfinished == 0 and 80 < result.to_dict()["rounds_per_match"]["value"] < 110
