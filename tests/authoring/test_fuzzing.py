"""Whatever the text, the result is a game or a diagnostic."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import RulesError
from cardrules._api.examples import run_examples
from cardrules._api.game import Game
from cardrules._authoring.formats import full, github
from cardrules._authoring.rules_sheet import rules_sheet
from cardrules._authoring.validate import validate
from cardrules_dsl.checking.syntax import parse
from cardrules_dsl.diagnostics.findings import Report
from cardrules_dsl.diagnostics.source import Source, Span, decode
from cardrules_dsl.loading import read_rules
from cardrules_dsl.merging.one_file import merged_text
from cardrules_dsl.reading.files import games_folder
from cardrules_dsl.reading.nodes import Scalar
from cardrules_dsl.reading.shape import check_shape
from cardrules_dsl.reading.spelling import RESERVED
from cardrules_dsl.reading.yaml_reader import Reader
from helpers import GAMES

quickly = settings(max_examples=150, derandomize=True, deadline=None, database=None)

YAML = [*"\n\n\n\t:,-?#&*!|>'\"%@`[]{}\\=“é", ": ", "  ", "\n  ", "- ", "---", "...", "\\U", "\\x", "a", "1"]
KEYS = ["extends: ", "set: ", "change: ", "steps: ", "do: ", "by: ", "deck: ", "remove: ", "rules: ", "scoring: "]
WORDS = [*sorted(RESERVED), *'()[],.+-*/<>="!&é²٣', "==", "7D", "7D.2", "1", "won", "f(", " ", " ", " "]


def check_readable(diagnostics):
    assert diagnostics
    for found in diagnostics:
        assert found.file and found.line
        assert full(found) and github(found) and str(found)


def glued(pieces):
    return st.lists(st.sampled_from(pieces), max_size=16).map("".join)


@quickly
@given(st.binary(max_size=40) | glued(YAML + KEYS).map(str.encode))
def test_the_reader_takes_any_bytes(data):
    try:
        check_shape(Reader(Source("any.yaml", decode(data)), Report()).read(), Report())
    except RulesError as error:
        check_readable(error.diagnostics)


@quickly
@given(st.text(max_size=20) | glued(WORDS), st.sampled_from(["formula", "action"]))
def test_the_parser_takes_any_text(text, start):
    try:
        tree = parse(Scalar(Span(Source("any", text), 0, len(text)), text), start)
        assert 0 <= tree.start < tree.end <= len(text)
    except RulesError as error:
        check_readable(error.diagnostics)


ODD = "0 -1 99 2147483647 none nobody true [] {} '' inherited total leaders player it card round stock seats".split()


def mutated(text, chance):
    """One slip: a word or a line is dropped, doubled, moved, or swapped for another."""
    text = text.partition("\nexamples:")[0] if chance.random() < 0.8 else text
    rows = [row for row in text.split("\n") if row.strip()[:1] not in ("", "#")]
    at, other = (chance.randrange(len(rows)) for _ in range(2))
    row, words = rows[at], re.findall(r"\w+", text)
    spots = list(re.finditer(r"\w+" if chance.random() < 0.8 else r"\S", row)) or [re.match("", row)]
    spot, key = chance.choice(spots), row.partition(":")[0]
    new = chance.choice([*chance.choices(words, k=3), *chance.choices(ODD, k=3), chance.choice(YAML), ""])
    rows[at] = chance.choice(
        [
            *[row[: spot.start()] + new + row[spot.end() :]] * 8,
            f"{key}: {chance.choice(ODD)}",
            f"{key}:{rows[other].partition(':')[2]}",
            rows[other].partition(":")[0] + row[len(key) :],
            f"{row}\n{rows[other]}",
            chance.choice(["  " + row, row[2:], ""]),
        ]
    )
    return "\n".join(rows) + "\n"


def check_mutant(seed, folder):
    chance = random.Random(seed)
    name = chance.choice(GAMES)
    # The slip is in the game or in one of its bases, so each is copied, and extends the other copies.
    texts = {file.source.name: file.source.text for file in read_rules(name).merged.files}
    victim = chance.choice([*texts, list(texts)[-1]])
    for path, text in texts.items():
        text = re.sub(r"(?m)(?<=^extends:).*", lambda found: re.sub(r"[\w/-]+", _copy, found.group()), text)
        own = path.removeprefix(str(games_folder()))[1:].replace("/", "-").replace("\\", "-")
        (folder / own).write_text(text, encoding="utf-8")
        if path == victim:
            slipped, slip = folder / own, mutated(text, chance)
    file = str(folder / f"{name}.yaml")
    # Any diagnostic is accepted below, so it must be the slip's and not the copying's.
    assert str(slipped) in [one.source.name for one in read_rules(file).merged.files]
    slipped.write_text(slip, encoding="utf-8")
    try:
        rules = read_rules(file)
        game = Game(rules, {})
        assert rules_sheet(game._engine)
        list(run_examples(rules))
    except RulesError as error:
        return check_readable(error.diagnostics)
    assert read_rules(Source("merged", merged_text(rules)))
    if diagnostics := validate(file, 1).diagnostics:
        check_readable(diagnostics)


def _copy(name):
    return name.group().replace("/", "-") + ".yaml"


@pytest.mark.parametrize("seed", range(16))
def test_a_slip_in_a_bundled_game(seed, tmp_path, few_choices):
    check_mutant(seed, tmp_path)
