import os
import re

import pytest

import cardrules
from authoring.extremes import PAST, large, write
from cardrules._authoring.validate import validate
from cardrules_dsl import limits
from cardrules_dsl.diagnostics.wording import UNSAFE
from cardrules_dsl.reading.files import games_folder
from helpers import GAMES, ROOT, program_of

# These take up to a second each, and add little to the others.
SLOW = {"huge table", "wide tables", "tables for each card", "loops over ranks", "many terms", "mistakes", "steps"}
SLOW |= {"values", "steps in a row", "deep rules", "wrong shapes", "unknown options", "unknown keys"}
SLOW |= {"misspelt keys within each other", "size of a chain"}


@pytest.mark.parametrize("name", [pytest.param(name, marks=[pytest.mark.slow] * (name in SLOW)) for name in PAST])
def test_a_file_past_a_limit_is_refused(name, tmp_path):
    make, words = PAST[name]
    write(make(), tmp_path)
    errors = [found for found in validate(str(tmp_path / "my.yaml")).diagnostics if found.severity == "error"]
    assert 1 <= len(errors) <= limits.DIAGNOSTICS
    assert words in errors[0].message
    assert errors[0].file.startswith(str(tmp_path))


def test_a_file_ten_times_the_largest_game_is_accepted(tmp_path):
    files = large(10)
    rules = ((games_folder() / f"{name}.yaml").read_bytes().partition(b"\nexamples:")[0] for name in GAMES)
    assert len(files["my.yaml"]) >= 10 * max(map(len, rules))
    write(files, tmp_path)
    assert cardrules.load(tmp_path / "my.yaml").start(seed=1).moves()


def test_a_filter_on_catches_is_well_within_the_limits(rule_file):
    rule = "groups(value of table, card.value) where max(value * count(hand) of it) > min(value of won)"
    assert cardrules.load(rule_file(f"extends: scopa\nchange:\n  rules:\n    captures(card): {rule}"))


def test_the_manual_states_every_limit():
    rows = re.findall(r"(?m)^\|.*\| ([\d,-]+) \| `(\w+)` \|$", (ROOT / "docs/limits.md").read_text(encoding="utf-8"))
    assert {name: int(value.replace(",", "")) for value, name in rows} == {
        name: value for name, value in vars(limits).items() if name.isupper()
    }


def test_names_and_texts_never_reach_the_generated_code(rule_file):
    text = """\
extends: whist
name: '"); zebra("'
options:
  zebra_option: {default: zebra_one, choices: [zebra_one, zebra_two], about: "'''\\\\nzebra()"}
zones:
  zebra_zone: {seen_by: all, label: "{zebra}"}
counters:
  zebra_counter: {label: "%(zebra)s"}
rules:
  zebra_rule(zebra_card): zebra_card in zebra_zone because "zebra(); import zebra"
moves:
  zebra_move: {card: hand, when: not zebra_rule(card), prompt: zebra, do: add 1 to zebra_counter}
steps:
  zebra_step:
    after: deal
    do: [choose zebra_move, redeal when zebra_option == zebra_two because "zebra"]
scoring:
  zebra_item: {points: count(zebra_rule(zebra_each) for each zebra_each in won), best_of: zebra}
"""
    program = program_of(cardrules.load(rule_file(text)))
    assert not [use for use in ("plain", "telling", "bots", "random") if "zebra" in program.code(use).source]


@pytest.mark.parametrize("text", ["\x1b[2J", '"\\e[2J"', '"\\x9b2J"', '"\\u202eabc"', '"a\\rb"', "a\x07", '"\\ud800"'])
@pytest.mark.parametrize("command", [["validate"], ["validate", "--format", "github"], ["show"], ["test"]])
def test_terminal_escapes_in_a_file_are_refused_and_not_echoed(cli, rule_file, text, command):
    ran = cli(*command, rule_file(f"extends: whist\nname: {text}\n"))
    assert ran.status == 1 and "bad-character" in ran.out + ran.err
    assert not UNSAFE.search(ran.out + ran.err)


@pytest.mark.parametrize("format", ["concise", "github"])
def test_a_text_cannot_start_a_line_of_its_own(cli, rule_file, format):
    ran = cli("validate", rule_file('extends: whist\nset: {"a\\n::error::b": 1}'), "--format", format)
    assert len(ran.out.splitlines()) == 1


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("notes.txt", "extends: whist\nprivate: words"),
        ("settings.yaml", "private: words\nprivate: again\n\tbroken"),
        ("settings.yaml", "language: private\nname: words"),
    ],
)
def test_extends_shows_nothing_of_a_file_that_is_not_rules(cli, rule_file, name, content):
    rule_file(content, name)
    ran = cli("validate", rule_file(f"extends: {name}"))
    assert ran.status == 1 and "private" not in ran.out.replace(os.getcwd(), "")


@pytest.mark.skipif(os.name == "nt", reason="needs links and pipes")
@pytest.mark.parametrize("kind", ["link", "pipe", "folder"])
def test_extends_opens_only_plain_rule_files(cli, rule_file, tmp_path, kind):
    path, notes = tmp_path / "base.yaml", rule_file("extends: whist", "notes.txt")
    {"link": lambda: path.symlink_to(notes), "pipe": lambda: os.mkfifo(path), "folder": path.mkdir}[kind]()
    assert "is not a rule file" in cli("validate", rule_file("extends: base.yaml")).out


@pytest.mark.parametrize("name", ["../games/scopa", "families/../scopa", '"a\\0.yaml"', "x" * 5000 + ".yaml", "''"])
def test_extends_with_an_odd_name(cli, rule_file, name):
    assert cli("validate", rule_file(f"extends: [{name}]")).status == 1


def test_the_smallest_number_can_be_written_wherever_a_number_can(rule_file):
    text = """\
extends: whist
options: {floor: {default: -2147483648, choices: [-2147483648, 0]}, depth: {default: -2147483648}}
match: {starting_score: {by: floor, -2147483648: 'min(depth, -2147483648)', else: 0}}
"""
    assert cardrules.load(rule_file(text)).start(1).scores == [limits.SMALLEST] * 2
