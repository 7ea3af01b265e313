import re
import shlex
import subprocess
import sys

import pytest

import cardrules
from cardrules._authoring.validate import validate
from cardrules_interpreter.engine import AT_RANDOM, Stop
from helpers import GAMES, ROOT, game, history

KING = "extends: scopa\nfix: {deck: court}\nscoring:\n  king_of_diamonds: {when: KD in won}\n"
# Three named cards lie among Scopa's four on the table in 1 deal of 2,470.
RARE_FAULT = (
    "extends: scopa\nfix: {deck: court}\ncounters: {n: {}}\nscoring: {n: {when: any(won), points: n}}\n"
    "steps:\n  rare: {after: deal_table, do: set n to 1 / (3 - count(table where it in AS + 2H + 3D))}\n"
)


def checked(rule_file, text, rounds=None):
    return validate(rule_file(text), rounds, every_choice=False)


@pytest.mark.parametrize("name", GAMES)
def test_a_random_trial_is_the_match_that_random_bots_play(name):
    """A diagnostic promises that `play --seats random` repeats it."""
    survey, match = game(name)._engine.survey((), (), native=False), game(name).start(seed=1)
    survey.play(AT_RANDOM, 1, 1, Stop())
    script = survey.script(1, 1, Stop())
    assert script
    for index in script:
        chosen = cardrules.bot("random").choose(match.view(match.player), match._position.seed_for_bot())
        assert chosen == match.moves()[index]
        match.play(chosen)
    assert len(history(match)) == len(script)


def test_a_fault_of_one_round_in_thousands_is_found_by_default(rule_file):
    (found,) = checked(rule_file, RARE_FAULT).diagnostics
    assert (found.severity, found.code, found.line) == ("error", "fault-in-play", 6)
    seed = re.fullmatch(r"it happens with seed (\d+), before any move", found.notes[0])[1]
    with pytest.raises(cardrules.RulesError, match="fault-in-play"):
        cardrules.load(found.file).start(seed=int(seed))


def test_a_long_way_to_a_fault_is_a_save(cli, rule_file):
    """Nothing can go wrong before the 52nd card."""
    (found,) = checked(rule_file, "extends: whist\nscoring: {share: {points: 1 / (tricks - 7)}}\n").diagnostics
    last, command = re.search(r"at move 52, `(\w+)`; to see the way there: `cardrules (.*)`", found.notes[0]).groups()
    assert cli(*shlex.split(command)).status == 0
    with pytest.raises(cardrules.RulesError, match="fault-in-play"):
        cardrules.resume(shlex.split(command)[1]).play(last)


def test_play_is_steered_to_what_chance_would_not_reach(rule_file):
    text = "extends: scopa\nscoring:\n  nearly_all: {when: count(won) >= 38, points: 2}\n"
    verdict = checked(rule_file, text)
    assert (verdict.diagnostics, verdict.unseen) == ([], [])


def test_what_was_never_reached_is_told_by_its_line(rule_file):
    text = (
        "extends: whist\nsteps:\n  opening:\n    before: play\n    each: player\n    do:\n"
        "      - show hand where rank == A\n      - redeal when count(hand where suit == S) == 13\n"
    )
    unseen = [str(one) for one in checked(rule_file, text, 300).unseen]
    assert unseen == ["never reached: line 8, `redeal when count(hand where suit == S) == 13`"]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (KING, "king_of_diamonds scored in every round, for 1"),
        ("extends: scopa\nset: {target: 21}", "target is 21, not 11"),
        (
            "extends: scopa\nchange:\n  rules:\n    sums(card): inherited(card) where count(it) == 2\n",
            r"captures differ from Scopa's in .* turns; for example, with table .* forbids `\w+ x \w+ \w+ \w+.*`",
        ),
        ("extends: whist\nmatch: {over: round == 3}", "matches lasted 3 rounds; .* had no single winner"),
    ],
)
def test_the_summary_says_what_the_file_did(rule_file, text, line):
    summary = checked(rule_file, text, 300).summary
    assert any(re.fullmatch(line, said) for said in summary), summary


def test_the_share_of_rounds_in_which_an_item_scores(rule_file):
    """One side of two wins both of two cards about half the time."""
    (said, *_) = checked(rule_file, KING.replace("KD in", "2H + 5C in"), 400).summary
    assert 42 <= int(re.match(r"king_of_diamonds scored in (\d+)% of rounds", said)[1]) <= 60


@pytest.mark.parametrize(
    ("points", "target", "severity"),
    [("-8", 20, "error"), ("-3", 20, "warning"), ("-1", 3, None)],
)
def test_a_match_is_endless_only_if_no_play_can_end_it(rule_file, points, target, severity):
    """A side makes at most 7 in a round of Whist, and about 1 on average."""
    text = f"extends: whist\nset: {{target: {target}}}\nscoring:\n  fine: {{points: {points}}}  # meant\n"
    found = [one.severity for one in checked(rule_file, text, 2000).diagnostics if one.code == "endless-match"]
    assert found == [severity] * bool(severity)


def test_every_run_says_the_same_and_fast_is_not_needed(rule_file):
    file = rule_file("extends: scopa\nchange:\n  scoring:\n    scope: {points: 2}\n")
    script = "import sys; sys.modules['llvmlite'] = None; from cardrules._cli import main; sys.exit(main(sys.argv[1:]))"
    runs = [
        subprocess.run(
            [sys.executable, "-c", script, "validate", file], capture_output=True, text=True, cwd=ROOT, check=True
        )
        for _ in range(2)
    ]
    assert (runs[0].stdout, runs[0].stderr) == (runs[1].stdout, "")
    assert "same-for-all" in runs[0].stdout and "write `2 * inherited`" in runs[0].stdout


def test_both_engines_measure_alike():
    engine = game("scopa")._engine
    surveys = [engine.survey((), (), native) for native in (False, True)]
    for survey in surveys:
        for way in range(3):
            assert survey.play(way, 20, 10, Stop()) is None
    assert surveys[1].is_native and surveys[0].readings() == surveys[1].readings()


def test_scores_that_hover_below_the_target(rule_file):
    text = "extends: hearts\nsettling:\n  back: {when: score + round_score >= 100, becomes: 50 - score}\n"
    assert [(one.severity, one.code) for one in checked(rule_file, text, 2000).diagnostics] == [
        ("warning", "endless-match")
    ]


def test_matches_that_only_sometimes_end_are_not_hidden(rule_file):
    verdict = checked(rule_file, "extends: scopa\nmatch: {over: round == 1 and 7D in dealer.won}\n", 16_000)
    assert [(one.severity, one.code) for one in verdict.diagnostics] == [("warning", "endless-match")]
    assert re.fullmatch(r"matches lasted 1 round.*; but \d+% of matches had no end in sight", verdict.summary[-1])


def test_a_counter_that_only_the_base_has_makes_no_difference(rule_file):
    text = "extends: basra\nchange: {steps: {leftovers: move table to dealer.won}}\n"
    tidied = text + "remove: {counters: [last_taker], steps: [note_taker]}\n"
    assert checked(rule_file, tidied, 100).summary == checked(rule_file, text, 100).summary


def test_each_of_many_options_is_played(rule_file, few_choices, monkeypatch):
    monkeypatch.setattr("cardrules._authoring.validate._DEEP_SOURCE", 0)
    text = (
        "extends: scopa\noptions: {odd: {default: false}}\nscoring: {odd: {when: odd, points: 99 / (%d - count(won))}}"
    )
    assert [found.code for found in validate(rule_file(text % 28)).diagnostics] == ["fault-in-play"]
    assert any(line.startswith("with odd: true, odd scored") for line in validate(rule_file(text % 50)).summary)


def test_a_handicap_is_in_the_summary(rule_file):
    text = "extends: scopa\nmatch: {starting_score: if player == first(seats) then 3 else 0}"
    assert "scores start at 3/0" in checked(rule_file, text, 20).summary
