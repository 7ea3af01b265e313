"""What the benchmarks share: running a command, and timing two things by turns."""

import compileall
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CARDRULES = [sys.executable, "-P", "-m", "cardrules"]
REPEATS = 9
_FOLDERS = ("", "dsl", "interpreter")


def within(checkout: Path) -> list[str]:
    """Return what to put before a command to run it on a checkout, with its bytecode, as if it were installed."""
    for folder in ("cardrules", "dsl", "interpreter"):
        compileall.compile_dir(checkout / folder, quiet=1)
    return ["env", f"PYTHONPATH={os.pathsep.join(str(checkout / folder) for folder in _FOLDERS)}"]


def output(*command: object) -> str:
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, check=True).stdout


def seconds(*command: object) -> float:
    start = time.perf_counter()
    output(*command)
    return time.perf_counter() - start


def peak_kilobytes(*command: object) -> float:
    """A small process starts it, since a child's peak is never below its parent's size when it was started."""
    code = "import os, subprocess, sys; print(os.wait4(subprocess.Popen(sys.argv[1:], stdout=-3).pid, 0)[2].ru_maxrss)"
    return float(output(sys.executable, "-c", code, *command))


def compare(what: str, ours: Callable[[], float], theirs: Callable[[], float], unit: str) -> None:
    """The two take turns, so that a change in the machine's load falls on both."""
    pairs = [(ours(), theirs()) for _ in range(REPEATS)]
    one, other = (statistics.median(column) for column in zip(*pairs, strict=True))
    ratio = statistics.median(one / other for one, other in pairs)
    print(f"{what}: {ratio:.2f}x ({one:,.6g} against {other:,.6g} {unit})", flush=True)


def rate(name: str, engine: str, matches: int, *more: object, before: tuple[str, ...] | list[str] = ()) -> float:
    """Return the rounds a second of `simulate`, by default with `random` in every seat."""
    flags = ("--seats", "random", "--seed", 1, "--matches", matches, "--engine", engine, "--json", *more)
    result = json.loads(output(*before, *CARDRULES, "simulate", name, *flags))
    return float(result["rounds"] / result["seconds"])
