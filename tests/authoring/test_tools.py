"""`new`, `show`, `schema`, `test`, `score` and `eval`."""

import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator
from lark import GrammarError, Lark
from lark.lexer import Lexer

import cardrules
from cardrules._authoring.rules_sheet import rules_sheet
from cardrules._authoring.scaffold import write_variant
from cardrules._authoring.validate import validate
from cardrules_dsl.checking.syntax import GRAMMAR
from cardrules_dsl.reading.files import games_folder
from cardrules_dsl.reading.schema import SCHEMA
from cardrules_dsl.reading.spelling import RESERVED
from helpers import EXAMPLES, GAMES, game


def as_an_editor_reads(text):
    """By the rules of YAML 1.2, where `no` is a word and every key is text."""

    def data(node):
        if isinstance(node, yaml.MappingNode):
            return {key.value: data(value) for key, value in node.value}
        if isinstance(node, yaml.SequenceNode):
            return [data(item) for item in node.value]
        if not node.style and re.fullmatch("[-+]?[0-9]+", node.value):
            return int(node.value)
        words = {} if node.style else {"true": True, "false": False, "": None, "null": None, "~": None}
        return words.get(node.value.lower(), node.value)

    return data(yaml.compose(text, Loader=yaml.SafeLoader))


def check_conforms(text):
    assert [error.message for error in Draft202012Validator(SCHEMA).iter_errors(as_an_editor_reads(text))] == []


@pytest.mark.parametrize("name", GAMES)
def test_a_new_variant_validates_as_it_is_and_with_its_lines_in_use(name, tmp_path, few_choices):
    path = tmp_path / "mine.yaml"
    write_variant(path, name, {})
    text = path.read_text(encoding="utf-8")
    used = re.sub(r"(?m)^( +)# (?= *\w+:( |$))", r"\1", text)
    assert "\n  lucky_card:" in used and "\n  players:" in used
    for version, rounds in ((text, 0), (used, 1)):
        path.write_text(version, encoding="utf-8")
        assert validate(str(path), rounds).diagnostics == []
        check_conforms(version)


def test_new_keeps_the_settings_and_points_an_editor_at_the_schema(cli, tmp_path):
    assert cli("new", "long-game.yaml", "--from", "Scopa", "--set", "target=21").status == 0
    played = cardrules.load("long-game.yaml")
    assert (played.name, played.options["target"]) == ("Long Game", 21)
    schema = (tmp_path / "long-game.yaml").read_text(encoding="utf-8").splitlines()[0].partition("$schema=")[2]
    assert (tmp_path / schema).read_text(encoding="utf-8") == cli("schema").out


def test_new_from_a_file_in_another_folder(cli, rule_file, tmp_path):
    rule_file("extends: whist\nset: {target: 3}", "our rules.yaml")
    (tmp_path / "club").mkdir()
    assert cli("new", "club/no.yml", "--from", "our rules.yaml").status == 0
    assert cardrules.load("club/no.yml").options["target"] == 3


def test_new_never_overwrites(cli, rule_file, tmp_path):
    for name in ("mine.yaml", "cardrules.schema.json"):
        rule_file("precious", name)
    ran = cli("new", "mine.yaml", "--from", "scopa")
    assert ran.status == 2 and "already exists" in ran.err
    assert cli("new", "other.yaml", "--from", "scopa").status == 0
    assert {(tmp_path / name).read_text() for name in ("mine.yaml", "cardrules.schema.json")} == {"precious"}


@pytest.mark.parametrize(("file", "base"), [("mine.txt", "scopa"), ("absent/mine.yaml", "scopa"), ("a.yaml", "scopaa")])
def test_new_used_wrongly_writes_nothing(cli, tmp_path, file, base):
    assert cli("new", file, "--from", base).status == 2
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", GAMES)
def test_every_game_has_a_sheet(name):
    lines = rules_sheet(game(name)._engine)
    assert {"Cards", "Deal and play", "Moves", "Scoring", "The match", "Options"} <= set(lines)
    assert not [line for line in lines if "inherited" in line]


def marked(cli, *arguments):
    ran = cli("show", *arguments)
    assert ran.status == 0
    return [line[1:].strip() for line in ran.out.splitlines() if line.startswith("*")]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("", []),
        ("change: {rules: {cards_each: 5}}", ["Deal 5 to each hand."]),
        ("scoring: {ace: {when: AS in won, points: 2}}", ["Ace: if AS in won, 2 points."]),
        ("steps: {peek: {after: deal, do: show dealer.hand}}", ["Show dealer's hand to everyone."]),
        ("change: {rules: {lowest_wins: true}}", ["The side with the lowest score wins."]),
        ("change: {rules: {playable: first(hand)}}", ["playable: first(hand)"]),
        ("remove: {steps: next_dealer}", ["the step next dealer"]),
    ],
)
def test_show_marks_the_changes_of_a_variant(cli, rule_file, text, lines):
    assert marked(cli, rule_file(f"extends: whist\n{text}")) == lines


def test_show_marks_an_option_and_where_it_tells(cli):
    found = marked(cli, "whist", "--set", "target=77")
    assert len(found) == 2 and all("77" in line for line in found)


def test_show_leaves_out_what_the_options_rule_out(cli, rule_file):
    file = rule_file("extends: scopa\nscoring: {big_casino: {when: deck == numeric and 10D in won}}")
    assert "Big casino" not in cli("show", file).out
    assert "Big casino: if 10D in won, 1 point." in cli("show", file, "--set", "deck=numeric").out


def test_show_says_nothing_of_what_is_off(cli):
    rules = cli("show", "scopa").out.partition("\nOptions")[0]
    assert not [text for text in ("napol", "false", "* 1") if text in rules.lower()]
    assert "napolone" in cli("show", "scopa", "--set", "napola=true").out


def test_show_is_true_and_complete_for_a_variant(cli, rule_file):
    file = rule_file(
        "extends: whist\nsources: [Our kitchen table]\nset: {target: 5}\n"
        "counters: {lives: {start: 3, owner: player, label: Lives left}}\n"
        "change: {deck: {extra: [joker]}, zones: {table: {label: Pond}}}"
    )
    out = cli("show", file).out
    assert "Extra cards: joker" in out and ", joker = 0" in out
    assert "Sources\n  Our kitchen table\n\nSources of Whist\n  http" in out
    assert marked(cli, file) == [
        "53 cards.",
        "table (shown as Pond): open, ordered.",
        "lives (shown as Lives left): a number for each player, 3 as the round begins.",
    ]


def test_show_names_a_step_that_an_action_ends(cli, rule_file):
    out = cli("show", rule_file("extends: whist\nsteps: {look: {after: deal, do: [end look when 2C in hand]}}")).out
    assert "The look:\n*   If 2C in hand, end the look." in out


def test_show_does_not_write_out_a_private_rule_at_any_length(cli, rule_file):
    rules = "".join(f"  _r{n}: max(_r{n - 1}, 1 - _r{n - 1})\n" for n in range(1, 10))
    file = rule_file(f"extends: scopa\nrules:\n  _r0: sweeps\n{rules}scoring: {{odd: {{points: _r9}}}}")
    assert len(cli("show", file).out) < len(cli("show", "scopa").out) + 2000


def test_the_schema_describes_every_key(cli):
    schema = json.loads(cli("schema").out)
    Draft202012Validator.check_schema(schema)
    pending = [schema]
    for part in pending:
        assert all(field.get("description") for field in part.get("properties", {}).values())
        pending += [inner for inner in part.values() if isinstance(inner, dict)]


def test_the_bundled_files_conform_to_the_schema():
    for path in [*(path for path in games_folder().rglob("*.yaml") if "words" not in path.parts), *EXAMPLES]:
        with open(path, encoding="utf-8") as file:
            check_conforms(file.read())


def test_the_grammar_has_no_conflicts_and_reserves_only_the_reserved_words():
    text = GRAMMAR.read_text(encoding="utf-8")
    # Lark's own lexer would want interegular here, and installing that slows every start of Lark.
    unused = type("Unused", (Lexer,), {"__init__": lambda self, conf: None, "lex": None})
    with pytest.raises(GrammarError, match="conflict"):
        Lark('start: start "-" start | "1"', parser="lalr", lexer=unused, strict=True)
    parser = Lark(text, parser="lalr", lexer=unused, start=["formula", "action"], strict=True)
    assert {one.pattern.value for one in parser.terminals if one.pattern.value.isalpha()} == RESERVED


RIGHT = """\
extends: scopa
examples:
  a pair comes first:
    given: {hand: 7D, table: 7C 4H 3S}
    moves: [7d x 7c]
  a sweep:
    given: {hand: [7D 2C, KS], table: 4H 3S}
    play: [7D]
    then: sweeps == 1 and empty(table)
  the numeric deck:
    set: {deck: numeric}
    given: {won: [7D 10D, 2C]}
    points: [4, 0]
    items: {seven_of_diamonds: [1, 0]}
"""


def test_examples_that_hold(cli, rule_file):
    rule_file(RIGHT, "base.yaml")
    rule_file("extends: base.yaml\nremove: {scoring: cards}", "mine.yaml")
    ran = cli("test", "base.yaml", "mine.yaml")
    assert (ran.status, ran.out) == (0, "base.yaml: 3 examples passed\nmine.yaml: no examples\n")


@pytest.mark.parametrize(
    ("old", "new", "line", "expected", "actual"),
    [
        ("[7d x 7c]", "[7D x 4H 3S]", 5, "7D x 4H 3S", "7D x 7C"),
        ("[7d x 7c]", "[]", 5, "none", "7D x 7C"),
        ("[7D]", "[KS]", 8, "KS is legal", "KS"),
        ("sweeps == 1 and empty(table)", "sweeps == 2", 9, "sweeps == 2", "sweeps is 1"),
        ("sweeps == 1 and", "sweep_count == 1 and", 6, "can be played", "nothing is called `sweep_count`"),
        ("[4, 0]", "[3, 0]", 13, "3, 0", "4, 0"),
        ("seven_of_diamonds", "settebello", 14, "an item `settebello`", "the items are"),
        ("hand: 7D,", "hand: 11D,", 3, "can be played", "11D"),
        ("hand: 7D,", "hands: 7D,", 3, "can be played", "no `hands`"),
        ("deck: numeric", "dek: numeric", 10, "can be played", "no option `dek`"),
        ("    moves: [7d x 7c]\n", "", 3, "can be played", "expects nothing"),
    ],
)
def test_an_example_that_fails(cli, rule_file, old, new, line, expected, actual):
    rule_file(RIGHT.replace(old, new), "mine.yaml")
    ran = cli("test", "mine.yaml")
    heading, one, other, tally = ran.out.splitlines()
    assert (ran.status, tally) == (1, "mine.yaml: 2 examples passed, 1 failed")
    assert heading.startswith(f"mine.yaml:{line}:") and expected in one and actual in other


def test_testing_a_faulty_or_absent_file(cli, rule_file):
    faulty, absent = cli("test", rule_file("extends: scopaa")), cli("test", "absent.yaml")
    assert (faulty.status, faulty.err, absent.status, absent.out) == (1, "", 2, "")


def test_score(cli):
    ran = cli("score", "scopa", "7D 7C 2H", "rest", "sweeps=2/0")
    assert ran.status == 0
    assert re.search(r"7 of diamonds +1\b", ran.out) and re.search(r"Scope +2\b", ran.out)
    assert "scope=N/N" in cli("score", "scopa", "7D", "rest").out


@pytest.mark.parametrize("piles", [[], ["7D", "7D"], ["11D"], ["7D", "2C", "3C"], ["7D", "sweps=1"]])
def test_score_used_wrongly(cli, piles):
    ran = cli("score", "scopa", *piles)
    assert (ran.status, ran.out) == (2, "")


@pytest.mark.parametrize(
    ("expression", "said"),
    [
        ("sum(value of table)", "14"),
        ("7D in hand", "true"),
        ("table where suit == D", "none"),
        ("highest(value of table)", "7C"),
        ("groups(value of table - 7C, 7)", "3S 4H"),
        ("last_taker", "nobody"),
        ("first(hand).suit", "D"),
        ("-7 / 2", "-4"),
    ],
)
def test_eval(cli, expression, said):
    ran = cli("eval", "scopa", f"({expression})", "hand=7D", "table=7C 4H 3S")
    assert (ran.status, ran.out) == (0, said + "\n")


@pytest.mark.parametrize(("expression", "said"), [("count(tabel)", "^^^^^"), ("1 / sweeps", "zero"), (" ", "empty")])
def test_eval_of_a_faulty_expression(cli, expression, said):
    ran = cli("eval", "scopa", expression)
    assert ran.status and not ran.out and said in ran.err


@pytest.mark.parametrize("check", ["then: n == 1", "items: {n: 1}"])
@pytest.mark.parametrize("more", ["", "moves: [2S], ", "at: turn, "])
def test_an_example_runs_the_steps_before_the_first_move(cli, rule_file, check, more):
    text = (
        "extends: scopa\ncounters: {n: {}}\nsteps: {bump: {before: play_card, do: add 1 to n}}\n"
        f"scoring: {{n: {{points: n}}}}\nexamples:\n  one: {{given: {{hand: [2S, 3S]}}, {more}{check}}}\n"
    )
    assert cli("test", rule_file(text)).out.endswith("1 example passed\n")
