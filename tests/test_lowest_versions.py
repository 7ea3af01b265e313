"""The lower bounds in pyproject.toml are versions that the suite passes on."""

import os
import subprocess
import tomllib
import venv

import pytest
from packaging.requirements import Requirement

from helpers import ROOT

FOR_DEVELOPERS = {"test", "lint"}


def lowest_versions():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [lines for extra, lines in project["optional-dependencies"].items() if extra not in FOR_DEVELOPERS]
    for requirement in map(Requirement, sum(extras, project["dependencies"])):
        bounds = [part.version for part in requirement.specifier if part.operator == ">="]
        assert len(bounds) == 1, f"{requirement} needs one lower bound"
        yield f"{requirement.name}=={bounds[0]}"


@pytest.mark.slow
def test_the_suite_passes_on_the_lowest_versions(tmp_path):
    venv.create(tmp_path / "venv", with_pip=True, symlinks=os.name != "nt")
    python = tmp_path / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    # These could bring in newer packages, or select this test again.
    env = {key: value for key, value in os.environ.items() if key != "PYTHONPATH" and not key.startswith("PYTEST_")}
    for arguments in (
        ["pip", "install", "--quiet", *lowest_versions(), "--editable", ".[test]"],
        # Its own base folder gives it an empty cache, so the old llvmlite has to compile everything.
        ["pytest", "-m", "not slow", "--tb=short", "-p", "no:cacheprovider", "--basetemp", tmp_path / "runs"],
    ):
        ran = subprocess.run([python, "-P", "-m", *arguments], cwd=ROOT, env=env, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stdout + ran.stderr
