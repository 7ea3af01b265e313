"""Each kind of slip gets its warning, and the correct twin gets none. benchmarks/slips.py tries many more."""

import pytest
import yaml

from cardrules._authoring.doubts.case import MANY_ROUNDS
from cardrules._authoring.validate import validate
from helpers import ROOT

PAIRS = yaml.safe_load((ROOT / "benchmarks/slips/seen.yaml").read_text("utf-8"))
BY_READING = {
    "ten-tricks-bonus": "wrong-cards",
    "small-card-basra-is-double": "wrong-cards",
    "no-twos-or-threes": "always-holds",
    "double-stakes-every-third-round": "never-holds",
    "ace-and-re-of-coins-score": "misread",
    "two-thirds-round-up": "misread",
    "no-red-king-costs-a-point": "misread",
    "no-aces-in-sums": "misread",
    "basra-worth-set-at-the-table": "unread-counter",
    "point-for-a-red-king": "misread",
    "eight-hands-at-most": "misread",
    "most-kings-and-most-aces": "misread",
    "card-to-the-left": "wrong-player",
    "garage-band": "odd-points",
    "three-or-four-queens-bonus": "odd-points",
    "ace-pisti-bonus": "odd-points",
    "ace-of-hearts-costs-five": "lost-rule",
    "plain-order-for-children": "misread",
    "guindis-needs-company": "lost-rule",
    "pass-one-card": "lost-rule",
    "exactly-100-back-to-50-2": "lost-rule",
    "change-a-card": "wrong-moment",
    "eight-deals": "wrong-moment",
    "last-to-capture-deals-next": "wrong-moment",
    "cappotto-bonus": "wrong-moment",
    "pile-never-starts-on-ace-or-jack": "wrong-moment",
    "ace-sweeps-for-a-scopa": "no-change",
    "two-card-dowry": "wrong-player",
    "need-a-pisti-to-win": "wrong-player",
    "dealers-team-gets-tied-cards": "wrong-player",
    "each-player-may-knock-once": "wrong-player",
}
BY_PLAYING = {
    "king-picks-a-picture": "wrong-cards",
    "follow-suit-when-stock-is-gone": "wrong-cards",
    "queen-at-first-chance": "misread",
    "turned-up-jack-must-be-taken": "misread",
    "go-again-after-a-scopa": "never-happens",
    "ace-of-trumps-counts-twenty": "never-happens",
    "two-deals-running": "wrong-moment",
    "bid-and-take-them-all": "wrong-moment",
    "chaff-king": "never-happens",
    "no-tricks-reward": "odd-points",
    "ten-for-the-last-trick": "odd-points",
    "aces-count-two": "same-for-all",
    "yellow-moon-tip": "odd-points",
    "kasu-from-eight": "odd-points",
    "no-bid-above-four": "lost-rule",
    "failed-koi-koi-costs-three": "lost-rule",
    "two-to-the-table-each-deal": "wrong-moment",
    "spades-always-trumps": "no-change",
    "failed-koi-koi-costs-five": "wrong-player",
}
# The code, the rounds that it needs, the file, and the slip and its mending.
OTHERS = [
    ("misread", 0, "scoring: {x: {points: %s + tricks}}", "if AS in won then 2 else 0", "(if AS in won then 2 else 0)"),
    ("wrong-moment", 0, "match: {over: any(sides where %s >= target)}", "score + round_score", "score"),
    ("wrong-player", 0, "scoring: {x: {when: sum(tricks of %s) == 13 and AS in won}}", "seats", "sides"),
    ("wrong-player", 0, "scoring: {x: {%s}}", "when: player == highest(tricks of sides)", "most: tricks"),
    ("same-for-all", 300, "match: {over: max(score of sides) >= target}\nsettling: {x: {becomes: %s}}",
     "sum(round_score of sides)", "2 * round_score"),
    (
        "wrong-player", 0,
        "counters: {n: {owner: %s}}\nsteps: {x: {after: keep_trick, do: add 1 to n}}\nscoring: {x: {points: n}}",
        "player", "side",
    ),
    (
        "wrong-moment", 0,
        "counters: {match_aces: {owner: side%s}}\nscoring: {x: {points: match_aces}}\n"
        "steps: {x: {after: keep_trick, do: add 1 to match_aces when AS in won}}",
        "", ", lasts: match",
    ),
    (
        "wrong-moment", 0,
        "counters: {knocked: {owner: player, start: false}}\nchange: {steps: {play_card: choose play or knock}}\n"
        "moves: {knock: {when: not knocked, do: [set knocked to true%s]}}",
        "", ", repeat turn",
    ),
    ("never-happens", MANY_ROUNDS, "change: {steps: {play_card: choose play or claim}}\n"
     "moves: {claim: {when: count(table) == %s, do: end round}}", "9", "0 and tricks == 7"),
]  # fmt: skip


def codes(rule_file, text, rounds):
    return [found.code for found in validate(rule_file(text), rounds, every_choice=False).diagnostics]


@pytest.mark.parametrize("name", [*BY_READING, *BY_PLAYING])
def test_a_newcomers_slip(name, rule_file):
    rounds = 0 if name in BY_READING else MANY_ROUNDS
    assert codes(rule_file, PAIRS[name]["wrong"], rounds) == [(BY_READING | BY_PLAYING)[name]]
    assert codes(rule_file, PAIRS[name]["right"], rounds) == []


@pytest.mark.parametrize(("code", "rounds", "text", "wrong", "right"), OTHERS)
def test_other_slips_in_whist(code, rounds, text, wrong, right, rule_file):
    assert codes(rule_file, f"extends: whist\n{text % wrong}", rounds) == [code]
    assert codes(rule_file, f"extends: whist\n{text % right}", rounds) == []


def test_a_new_use_of_the_deck_that_drops_the_old_one(rule_file):
    text = "extends: scopa\nchange: {deck: {use: %srank != 2}}\n"
    assert "lost-rule" in codes(rule_file, text % "", 0)
    assert "lost-rule" not in codes(rule_file, text % "inherited and ", 0)


def test_a_condition_that_loses_its_option(rule_file):
    text = "extends: koikoi\nchange: {settling: {seven_or_more: {when: %stotal >= 10}}}\n"
    assert codes(rule_file, text % "", 0) == ["lost-rule"] and codes(rule_file, text % "inherited and ", 0) == []


def test_a_move_that_is_left_out_of_a_choice(rule_file):
    (found,) = validate(rule_file("extends: briscola\nchange: {steps: {play_card: choose play}}"), 0).diagnostics
    assert found.code == "dead-option" and "`swap` should still be offered" in found.help


@pytest.mark.parametrize("end", ["", "...\n"])
def test_the_edits_of_a_warning_mend_the_file(rule_file, end):
    text = "extends: scopa\nchange:\n  rules:\n    captures(card): groups(value of table, 15 - card.value)\n" + end
    (found,) = validate(rule_file(text), 0).diagnostics
    (edit,) = found.to_dict()["edits"]
    lines = [*text.splitlines(keepends=True), ""]
    start, end = (len("".join(lines[: edit[f"{at}line"] - 1])) + edit[f"{at}column"] - 1 for at in ("", "end_"))
    assert found.code == "dead-option" and codes(rule_file, text[:start] + edit["text"] + text[end:], 0) == []


def test_what_only_other_options_bring_about_is_no_slip(rule_file):
    text = """extends: whist
options: {deals: {default: 0, min: 0}, calls: {default: false}}
counters: {called: {start: false}}
steps:
  call: {after: keep_trick, when: calls and AS in won, do: set called to true}
  forget: {after: call, when: KS in won, do: set called to false}
scoring: {call: {when: called and AS in won}}
change: {match: {over: if deals > 0 then round >= deals else inherited}}
"""
    assert codes(rule_file, text, MANY_ROUNDS) == []


def test_a_variant_that_only_shows_more_is_not_called_unchanged(rule_file):
    text = (
        "extends: briscola\nset: {players: 4}\nchange: {steps: {show_partners: {when: inherited or count(stock) < 10}}}"
    )
    assert "no-change" not in codes(rule_file, text, 2000)


def test_a_table_may_have_a_line_with_no_key(rule_file):
    text = "extends: scopa\nscoring: {odd: {points: {by: count(won), '': 1, 20: 2, else: 0}}}"
    assert validate(rule_file(text), 4, every_choice=False).sound
