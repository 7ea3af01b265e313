"""Runs the cases of cases.yaml through `cardrules eval`."""

import re
from pathlib import Path

import pytest
import yaml

from cardrules_dsl.checking.functions import FUNCTIONS
from cardrules_dsl.checking.names import BUILT_INS
from cardrules_dsl.reading.spelling import RESERVED

HERE = Path(__file__).parent
TOPICS = yaml.load((HERE / "cases.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
CASES = [pytest.param(case, id=f"{topic}: {', '.join(case[:-1])}") for topic in TOPICS for case in TOPICS[topic]]


@pytest.mark.parametrize("case", CASES)
def test_case(case, cli):
    expression, *position, expected = case
    words = [word.replace("+", " ") for text in position for word in text.split()]
    ran = cli("eval", HERE / "game.yaml", expression, *words)
    if expected.startswith("error["):
        assert ran.status != 0 and expected in ran.err
    else:
        assert (ran.status, sorted(ran.out.splitlines())) == (0, sorted(expected.split("; "))), ran.err


def test_every_operator_and_built_in_has_a_case():
    used = {
        word for cases in TOPICS.values() for case in cases for word in re.findall(r"\w+|[=!<>]=|[-+*/<>.]", case[0])
    }
    only_in_actions = {"from", "into", "under", "when"}
    signs = "== != < <= > >= + - * / .".split()
    assert not {*FUNCTIONS, *BUILT_INS, "suits", "ranks", *RESERVED, *signs} - only_in_actions - used
