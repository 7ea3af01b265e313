"""What import-linter cannot see of the layout."""

import ast
import subprocess
import sys
from typing import get_args

from cardrules_dsl.checking.functions import FUNCTIONS
from cardrules_dsl.model.terms import FunctionName
from helpers import ROOT


def test_nobody_above_the_door_looks_inside_what_comes_through_it():
    inside = {"bits", "codec", "context", "core", "kept", "layout", "past", "program"}
    files = list((ROOT / "cardrules").rglob("*.py"))
    for path in files:
        nodes = ast.walk(ast.parse(path.read_text("utf-8")))
        used = (node for node in nodes if isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self")
        assert not [ast.unparse(node) for node in used if node.attr in inside], path
    assert len(files) > 50


def test_every_function_that_the_engine_knows_can_be_called():
    assert set(get_args(FunctionName)) == set(FUNCTIONS)


def test_loading_a_bundled_game_imports_nothing_heavy():
    heavy = "{'jsonschema', 'llvmlite', 'textual', 'numpy'}"
    code = f"import sys, cardrules; cardrules.load('whist'); sys.exit(bool({heavy} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
