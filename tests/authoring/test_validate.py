import json
import re
import shlex

import pytest

import cardrules
from cardrules._authoring import validate as validating
from cardrules._authoring.validate import validate

TYPO = "extends: scopa\nscoring:\n  bonus:\n    when: 7S in wonn\n"
STUCK = "extends: whist\nchange:\n  rules:\n    playable: if empty(table) then hand else following\n"
RARE = "extends: scopa\nscoring:\n  rare: {when: count(won) > 37}\n  usual: {when: count(won) > 20}\n"


def test_the_full_format(cli, rule_file):
    rule_file(TYPO, "my.yaml")
    ran = cli("validate", "my.yaml")
    assert (ran.status, ran.err) == (1, "")
    assert ran.out.splitlines() == [
        "error[unknown-name]: nothing is called `wonn`",
        " --> my.yaml:4:17",
        "  |",
        "4 |     when: 7S in wonn",
        "  |                 ^^^^",
        "  |",
        "  = help: did you mean `won`?",
        "",
        "1 error in 1 file; `cardrules explain unknown-name` shows a worked example",
    ]


@pytest.mark.parametrize(
    ("format", "line"),
    [
        ("concise", "a,b.yaml:4:17: error[unknown-name]: nothing is called `wonn`"),
        (
            "github",
            "::error file=a%2Cb.yaml,line=4,col=17,endLine=4,endColumn=21,title=unknown-name"
            "::nothing is called `wonn`%0Adid you mean `won`?",
        ),
    ],
)
def test_the_formats_of_one_line(cli, rule_file, format, line):
    rule_file(TYPO, "a,b.yaml")
    rule_file("extends: whist", "sound.yaml")
    ran = cli("validate", "a,b.yaml", "sound.yaml", "--format", format, "--no-play")
    assert (ran.status, ran.out, ran.err) == (1, line + "\n", "")


def test_the_json_format(cli, rule_file):
    rule_file(TYPO, "my.yaml")
    ran = cli("validate", "my.yaml", "whist", "--format", "json", "--rounds", 1)
    said = json.loads(ran.out)
    assert ran.status == 1
    assert said["diagnostics"] == [
        {
            "severity": "error",
            "code": "unknown-name",
            "message": "nothing is called `wonn`",
            **{"file": "my.yaml", "line": 4, "column": 17, "end_line": 4, "end_column": 21},
            **{"label": "", "related": [], "notes": [], "help": "did you mean `won`?"},
            "edits": [{"file": "my.yaml", "line": 4, "column": 17, "end_line": 4, "end_column": 21, "text": "won"}],
        }
    ]
    assert [(file["file"], file["rounds"] > 0) for file in said["files"]] == [("my.yaml", False), ("whist", True)]


def test_a_warning_alone_is_no_failure(cli, rule_file):
    ran = cli("validate", rule_file("extends: whist\nrules: {spare: 1}"), "--no-play")
    assert ran.status == 0
    assert "1 warning in 1 file" in ran.out


@pytest.mark.parametrize(
    "arguments",
    [
        ["absent.yaml"],
        ["scopaa"],
        [],
        ["scopa", "--format", "xml"],
        ["scopa", "--rounds", "0"],
        ["scopa", "--set", "x=1"],
    ],
)
def test_wrong_usage(cli, arguments):
    ran = cli("validate", *arguments)
    assert (ran.status, ran.out) == (2, "")
    assert "error" in ran.err


def test_a_missing_file_does_not_hide_the_findings_in_another(cli, rule_file):
    ran = cli("validate", "absent.yaml", rule_file(TYPO))
    assert ran.status == 2
    assert "absent.yaml" in ran.err and "wonn" in ran.out


def test_the_seed_and_moves_reproduce_a_fault(cli, rule_file):
    file = rule_file(STUCK, "my game.yaml")
    (found,) = validate(file).diagnostics
    seed, moves = re.fullmatch(r"it happens with seed (\d+), after the moves: (.*)", found.notes[0]).groups()
    match = cardrules.load(file).start(seed=int(seed))
    *early, last = moves.split(", ")
    for move in early:
        match.play(move)
    with pytest.raises(cardrules.RulesError, match="no-legal-move"):
        match.play(last)

    ran = cli(*shlex.split(found.notes[1].split("`")[1])[1:])
    assert ran.status == 1
    assert "no-legal-move" in ran.err and ", ".join(early) in ran.err


def test_no_play_only_reads(cli, rule_file):
    ran = cli("validate", rule_file(STUCK), "--no-play")
    assert ran.status == 0 and "not played" in ran.out
    short = rule_file("extends: scopa\nchange: {rules: {cards_each: 20}}")
    assert "short-deal" in cli("validate", short, "--no-play").out


def test_more_rounds_reach_more_rules(rule_file, few_choices):
    file = rule_file(RARE.replace("37", "32"))
    assert validate(file, 1).unreached == ["scoring item `rare`"]
    assert validate(file, 600).unreached == []


def test_each_choice_is_tried_unless_the_file_sets_the_option(rule_file):
    base = "extends: families/fishing\noptions:\n  size: {default: 3, choices: [3, 4, 30]}\n"
    own = validate(rule_file(base + "change: {rules: {cards_each: size}}\nmatch: {over: true}", "base.yaml"), 1)
    inherited = validate(rule_file("extends: base.yaml"), 1)
    fixed = validate(rule_file("extends: base.yaml\nset: {size: 4}"), 1)
    assert [found.severity for found in (*own.diagnostics, *inherited.diagnostics)] == ["error", "warning"]
    assert inherited.diagnostics[0].message.startswith("with `size: 30`, ")
    assert (fixed.diagnostics, fixed.settings) == ([], inherited.settings - 2)


def test_a_rule_that_the_options_switch_off_is_still_used(rule_file):
    text = "extends: whist\noptions: {extra: {default: false}}\nrules: {worth_more: 2}\n"
    assert validate(rule_file(text + "scoring: {bonus: {when: extra, points: worth_more}}"), 0).diagnostics == []


def test_slow_rules_get_a_shorter_trial_and_a_word_on_it(cli, monkeypatch):
    monkeypatch.setattr(validating, "PATIENCE", -1)
    ran = cli("validate", "scopa")
    assert ran.status == 0 and "the trial stopped early" in ran.out
    assert "stopped early" not in cli("validate", "whist", "--rounds", 1).out


def test_a_long_line_is_cut_around_the_mistake(cli, rule_file):
    out = cli("validate", rule_file(TYPO.replace("7S in", "7S in won and " * 30 + "7S in"))).out.splitlines()
    assert out[3].startswith("4 | ...") and out[3].index("wonn") == out[4].index("^^^^")


def test_a_section_given_twice_is_one_mistake(cli, rule_file):
    rules = "extends: scopa\nrules:\n  one: 1\nscoring:\n  x: {points: one + two}\nrules:\n  two: 2\n"
    assert cli("validate", rule_file(rules), "--format", "concise").out.count("error[") == 1


def test_strict_fails_on_a_warning_that_is_not_meant(cli, rule_file):
    text = "extends: whist\nrules:\n  spare: 1%s\n"
    assert cli("validate", rule_file(text % ""), "--strict", "--no-play").status == 1
    assert cli("validate", rule_file(text % "  # meant to score"), "--strict", "--no-play").status == 1
    assert cli("validate", rule_file(text % "  # meant: for later"), "--strict", "--no-play").status == 0


def test_an_error_cannot_be_meant(cli, rule_file):
    assert cli("validate", rule_file(TYPO.replace("wonn", "wonn  # meant")), "--no-play").status == 1


def test_set_checks_the_game_under_that_value(cli, rule_file):
    file = rule_file("extends: scopa\noptions: {size: {default: 3}}\nchange: {rules: {cards_each: size}}\n")
    assert cli("validate", file, "--no-play").status == 0
    ran = cli("validate", file, "--no-play", "--set", "size=30")
    assert ran.status == 1 and "short-deal" in ran.out


def test_a_wrong_argument_is_told_once_at_the_call(rule_file):
    rules = "rules:\n  good(card): card.rank == A or card.suit == S or card.value > 3\n"
    (found,) = validate(rule_file(f"extends: scopa\n{rules}scoring:\n  x: {{when: good(won)}}\n"), 0).diagnostics
    assert (found.code, found.line) == ("wrong-arguments", 5)


@pytest.mark.parametrize(
    ("points", "mended"),
    [
        ("count(won where suit == s) for each s in suits", "for each"),
        ("sum(value of hand of seats)", "of"),
    ],
)
def test_missing_brackets_are_named(rule_file, points, mended):
    (found,) = validate(rule_file(f"extends: scopa\nscoring:\n  x:\n    points: {points}\n"), 0).diagnostics
    assert "brackets" in f"{found.message} {found.help}" and mended in f"{found.message} {found.help}"
