"""Measures this checkout against an earlier commit, side by side.

Usage: python benchmarks/against.py COMMIT [PART ...]
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache, partial
from pathlib import Path
from subprocess import PIPE

from timing import CARDRULES, ROOT, compare, output, peak_kilobytes, rate, seconds, within

from cardrules_dsl.reading.files import bundled_games

Before = list[str]
Both = Callable[[str, Callable[[Before], float], str], None]
_OBEY = """
import functools, sys, cardrules
load, matches = functools.cache(cardrules.load), {}
for order in sys.stdin:
    name, engine, seats = order.split()
    try:
        cardrules.bot(seats)
    except ValueError:
        # Where there is no flat, search is that bot.
        seats = seats.replace("flat", "search")
    while True:
        result = cardrules.simulate(load(name), [seats], matches=matches.setdefault(order, 1), seed=1, engine=engine)
        if (data := result.to_dict())["seconds"] > 0.06:
            break
        matches[order] *= 2
    print(data["moves"] / data["seconds"])
"""
_WAYS = ["python random", "python greedy", "native random", "native greedy", "native flat:50"]


def headline(both: Both) -> None:
    for name, engine, matches in (
        ("scopa", "native", 150_000),
        ("hearts", "native", 50_000),
        ("scopa", "python", 2000),
    ):
        both(f"{name}, {engine}", lambda before, way=(name, engine, matches): rate(*way, before=before), "rounds/s")


def games(both: Both) -> None:
    """Each checkout has one process that waits for orders, so that the runs follow each other closely."""
    with ExitStack() as stack:

        @cache
        def process(*before: str) -> subprocess.Popen[str]:
            command = [*before, sys.executable, "-P", "-u", "-c", _OBEY]
            return stack.enter_context(subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True))

        def speed(order: str, before: Before) -> float:
            print(order, file=process(*before).stdin, flush=True)
            return float(process(*before).stdout.readline())

        for name in (name for name in bundled_games() if (Path(earlier) / "games" / f"{name}.yaml").exists()):
            for way in _WAYS:
                both(f"{name}, {way}", partial(speed, f"{name} {way}"), "moves/s")


def loading_again(name: str, before: Before) -> float:
    code = f"import cardrules, timeit; print(min(timeit.repeat(lambda: cardrules.load({name!r}), number=1, repeat=30)))"
    return float(output(*before, sys.executable, "-P", "-c", code))


def waiting(both: Both) -> None:
    for name in ("scopa", "belote", str(ROOT / "examples" / "long-scopa.yaml")):
        code = f"import cardrules; cardrules.load({name!r})"
        both(
            f"Loading {Path(name).name}",
            lambda before, code=code: seconds(*before, sys.executable, "-P", "-c", code),
            "s",
        )
        both(f"Loading {Path(name).name} again", partial(loading_again, name), "s")

    def first_compile(name: str, seats: str, before: Before) -> float:
        with tempfile.TemporaryDirectory() as folder:
            flags = ("--seats", seats, "--matches", 1, "--seed", 1, "--engine", "native")
            return seconds(*before, f"CARDRULES_CACHE={folder}", *CARDRULES, "simulate", name, *flags)

    for name in ("scopa", "hearts", "belote"):
        for seats in ("random", "greedy"):
            both(f"First native match of {name}, {seats}", partial(first_compile, name, seats), "s")


def memory(both: Both) -> None:
    commands = [
        "simulate scopa --engine native --matches 100000",
        "simulate hearts --engine native --seats search:50 --matches 2",
        "simulate belote --engine python --matches 20",
        "play hearts --seats greedy --seed 1",
    ]
    for line in commands:
        both(f"Peak of {line}", lambda before, line=line: peak_kilobytes(*before, *CARDRULES, *line.split()), "KB")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (headline, games, waiting, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as earlier:
        archive = subprocess.run(["git", "-C", ROOT, "archive", arguments.commit], capture_output=True, check=True)
        subprocess.run(["tar", "-x", "-C", earlier], input=archive.stdout, check=True)
        now, then = within(ROOT), within(Path(earlier))
        for part in arguments.parts or parts:
            parts[part](lambda what, measure, unit: compare(what, partial(measure, now), partial(measure, then), unit))
