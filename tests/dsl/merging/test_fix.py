import pytest

import cardrules

FIXED = "extends: scopa\nfix: {target: 21}\n"


def test_a_fixed_option_has_its_value_and_is_not_offered(cli, rule_file):
    file = rule_file(FIXED)
    assert cli("eval", file, "target").out == "21\n"
    assert "target" not in cardrules.load(file).options
    with pytest.raises(cardrules.RulesError, match="fixes the option `target`"):
        cardrules.load(file, {"target": 11})


def test_only_another_fix_changes_it(cli, rule_file):
    rule_file(FIXED, "base.yaml")
    assert cli("eval", rule_file("extends: base.yaml\nfix: {target: 5}"), "target").out == "5\n"
    with pytest.raises(cardrules.RulesError, match="is fixed"):
        cardrules.load(rule_file("extends: base.yaml\nset: {target: 5}"))


@pytest.mark.parametrize(("fix", "code"), [("{targt: 3}", "unknown-option"), ("{deck: tarot}", "bad-value")])
def test_a_wrong_fix(rule_file, fix, code):
    with pytest.raises(cardrules.RulesError, match=code):
        cardrules.load(rule_file(f"extends: scopa\nfix: {fix}"))


def test_two_files_that_fix_it_differently_conflict(rule_file):
    rule_file(FIXED, "one.yaml")
    rule_file(FIXED.replace("21", "16"), "other.yaml")
    with pytest.raises(cardrules.RulesError, match="conflict"):
        cardrules.load(rule_file("extends: [one.yaml, other.yaml]"))


def test_it_stays_fixed_when_merged_and_when_saved(cli, rule_file, tmp_path):
    file = rule_file(FIXED)
    merged = rule_file(cli("show", file, "--merged").out, "whole.yaml")
    assert cli("eval", merged, "target").out == "21\n" and "target" not in cardrules.load(merged).options
    match = cardrules.load(file).start(seed=1)
    match.save(tmp_path / "match.json")
    assert cardrules.resume(tmp_path / "match.json").game.options == match.game.options


def test_the_book_tells_the_fixed_value(cli, rule_file):
    book = cli("rules", rule_file(FIXED)).out
    assert "21 points" in book and "11 points" not in book
