"""Runs cardrules from a clone, after setting up what it needs in .venv.

python run.py play scopa     any cardrules command
python run.py pytest         the tests
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
VENV = HERE / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TOOLS = {"pytest": "test", "ruff": "lint", "mypy": "test,lint", "lint-imports": "lint"}


def install(extras: str) -> bool:
    stamp = VENV / f"installed-{extras or 'base'}"
    wanted = hashlib.sha256((HERE / "pyproject.toml").read_bytes() + os.fsencode(HERE)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return True
    print(f"Setting up {VENV}. This happens once.", file=sys.stderr)
    if not PYTHON.exists() or subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode:
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError, SystemExit) as error:
            sys.exit(f"Cannot make {VENV}: {error}\nOn Debian and Ubuntu, install the package python3-venv.")
    target = f".[{extras}]" if extras else "."
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", target]
    if subprocess.run(command, cwd=HERE, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        return False
    stamp.write_text(wanted)
    return True


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script is what an older Python would run first)
        sys.exit("cardrules needs Python 3.11 or later.")
    tool = arguments[0] if arguments and arguments[0] in TOOLS else None
    # Where the native engine cannot be installed, everything still plays on the Python one.
    if not (install(TOOLS[tool]) if tool else install("fast") or install("")):
        sys.exit("The packages could not be installed; pip says why above.")
    command = [str(PYTHON), "-P", "-m", *([] if tool else ["cardrules"]), *arguments]
    if tool == "lint-imports":
        # It has a script, and no module to run.
        command = [str(PYTHON.with_name(tool)), *arguments[1:]]
    if tool:
        os.chdir(HERE)
    if os.name == "nt":
        return subprocess.run(command).returncode
    os.execv(command[0], command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
