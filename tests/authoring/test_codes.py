import ast

import pytest

from cardrules._authoring.explanations import explanations
from cardrules._authoring.validate import validate
from helpers import ROOT

PAGES = explanations()
DOUBTS = {
    code for code in PAGES for path in ROOT.glob("cardrules/_authoring/doubts/*.py") if code in path.read_text("utf-8")
}


def codes_in_the_source():
    for folder in ("dsl", "interpreter", "cardrules"):
        for path in (ROOT / folder).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Call) and node.args[1:] and isinstance(node.args[0], ast.Constant):
                    name = ast.unparse(node.func)
                    if name in ("refuse", "diagnostic", "Site", "doubt") or name.endswith(
                        (".error", ".warn", "self.report")
                    ):
                        yield node.args[0].value


def test_every_code_has_a_page():
    assert set(codes_in_the_source()) == set(PAGES)


@pytest.mark.parametrize("code", PAGES)
def test_the_examples_of_a_page(code, rule_file, few_choices):
    for name, text in PAGES[code].get("files", {}).items():
        rule_file(text, name)
    assert [found.code for found in validate(rule_file(PAGES[code]["wrong"])).diagnostics] == [code]
    assert validate(rule_file(PAGES[code]["right"]), None if code in DOUBTS else 10).diagnostics == []


def test_explain(cli):
    page = cli("explain", "error[Conflict]")
    assert page.status == 0
    assert all(part in page.out for part in ("conflict: ", "With long.yaml:", "Wrong:", "Right:", "      target: 16"))
    assert [line.split()[0] for line in cli("explain").out.splitlines()] == sorted(PAGES)


def test_explain_a_misspelt_code(cli):
    ran = cli("explain", "type-mismach")
    assert (ran.status, ran.out) == (2, "")
    assert "did you mean `type-mismatch`?" in ran.err
