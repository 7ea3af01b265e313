"""Measures speed and memory, each as a ratio to something else timed in the same run.

Usage: python benchmarks/speed.py [--python-baseline FILE] [--c-baseline FILE] [PART ...]
A baseline is a program that takes a number of rounds of random Scopa, and prints its rounds a second first.
"""

import argparse
import compileall
import json
import os
import pty
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

import cardrules
from cardrules_dsl.reading.files import bundled_games

HERE = Path(__file__).resolve().parent
CARDRULES = [sys.executable, "-m", "cardrules"]
REPEATS = 9


def output(*command: object) -> str:
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, check=True).stdout


def seconds(*command: object) -> float:
    start = time.perf_counter()
    output(*command)
    return time.perf_counter() - start


def compare(what: str, ours: Callable[[], float], theirs: Callable[[], float], unit: str) -> None:
    """The two take turns, so that a change in the machine's load falls on both."""
    pairs = [(ours(), theirs()) for _ in range(REPEATS)]
    one, other = (statistics.median(column) for column in zip(*pairs, strict=True))
    ratio = statistics.median(one / other for one, other in pairs)
    print(f"{what}: {ratio:.2f}x ({one:,.6g} against {other:,.6g} {unit})", flush=True)


def rate(name: str, engine: str, matches: int, jobs: int = 1, of: str = "rounds") -> float:
    flags = ("--seats", "random", "--seed", 1, "--matches", matches, "--engine", engine, "--jobs", jobs, "--json")
    result = json.loads(output(*CARDRULES, "simulate", name, *flags))
    return float(result[of] / result["seconds"])


def scopa(arguments: argparse.Namespace) -> None:
    for baseline in filter(None, [HERE / "baseline.py", arguments.python_baseline]):
        compare(
            f"Scopa, Python engine, against {baseline.name}",
            lambda: rate("scopa", "python", 1000),
            lambda baseline=baseline: float(output(sys.executable, baseline, 6000).split()[0]),
            "rounds/s",
        )
    if arguments.c_baseline:
        with tempfile.TemporaryDirectory() as folder:
            output("cc", "-O3", "-march=native", arguments.c_baseline, "-o", program := Path(folder) / "baseline")
            theirs = lambda: float(output(program, 600_000).split()[0])  # noqa: E731
            compare(
                f"Scopa, native, against {arguments.c_baseline.name}",
                lambda: rate("scopa", "native", 150_000),
                theirs,
                "rounds/s",
            )


def hearts(arguments: argparse.Namespace) -> None:
    import pyspiel

    game = pyspiel.load_game("hearts", {"qs_breaks_hearts": False})
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]

    def theirs() -> float:
        start = time.perf_counter()
        for seed in range(5000):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
        return 5000 / (time.perf_counter() - start)

    compare("Hearts, native, against OpenSpiel", lambda: rate("hearts", "native", 25_000), theirs, "rounds/s")


def jobs(arguments: argparse.Namespace) -> None:
    for engine, matches in (("native", 500_000), ("python", 4000)):
        two, one = (lambda n=n, e=engine, m=matches: rate("scopa", e, m, n) for n in (2, 1))
        compare(f"Two jobs against one, {engine}", two, one, "rounds/s")


def games(arguments: argparse.Namespace) -> None:
    def cost(game: cardrules.Game) -> float:
        runs = (cardrules.simulate(game, matches=25, seed=1, engine="python").to_dict() for _ in range(3))
        return float(min(run["seconds"] / run["moves"] for run in runs))

    base = cardrules.load("scopa")
    ratios = {name: cost(cardrules.load(name)) / cost(base) for name in bundled_games()}
    print(
        "Cost of a move against Scopa's, Python engine:",
        ", ".join(f"{name} {ratio:.2f}x" for name, ratio in ratios.items()),
    )


def start_up(arguments: argparse.Namespace) -> None:
    def imports() -> float:
        return seconds(sys.executable, "-c", "import yaml, lark, jsonschema")

    for name in ("scopa", "belote"):
        code = f"import cardrules; cardrules.load({name!r})"
        compare(
            f"Loading {name} against the imports", lambda code=code: seconds(sys.executable, "-c", code), imports, "s"
        )
    variant = HERE.parent / "examples" / "long-scopa.yaml"
    compare("validate against the imports", lambda: seconds(*CARDRULES, "validate", variant), imports, "s")
    with tempfile.TemporaryDirectory() as folder:
        for name in ("scopa", "whist", "belote"):
            command = ["env", f"CARDRULES_CACHE={folder}", *CARDRULES, "simulate", name, "--matches", 1, "--engine"]
            first, cached, python = (seconds(*command, engine) for engine in ("native", "native", "python"))
            print(f"One match of {name}: compiling {first:.2f} s, cached {cached:.2f} s, Python {python:.2f} s")


def table(arguments: argparse.Namespace) -> None:
    """The time until the hand is on the full screen, with nothing compiled yet."""

    def until_shown() -> float:
        with tempfile.TemporaryDirectory() as folder:
            ours, theirs = pty.openpty()
            own = {"CARDRULES_CACHE": folder, "CARDRULES_MATCHES": folder, "TERM": "xterm"}
            command, ends = [*CARDRULES, "play", "scopa"], dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
            start, seen = time.perf_counter(), b""
            with subprocess.Popen(command, env=os.environ | own, **ends) as process:
                while b"Your hand" not in seen:
                    seen += os.read(ours, 65536)
                process.kill()
                return time.perf_counter() - start

    def imports() -> float:
        return seconds(sys.executable, "-c", "import yaml, lark, jsonschema, textual.app")

    compare("The table appearing, against importing its libraries", until_shown, imports, "s")


def memory(arguments: argparse.Namespace) -> None:
    game, bot = cardrules.load("scopa"), cardrules.bot("random")
    tracemalloc.start()
    matches = [game.start(seed) for seed in range(20)]
    for match in matches:
        while match.player is not None:
            match.play(bot.choose(match.view(match.player), len(match.cards("stock")) * 99_999_989))
    print(f"A Scopa match to 11, views taken: {tracemalloc.get_traced_memory()[0] / len(matches) / 1000:.1f} KB")
    tracemalloc.stop()

    def peak(count: int) -> int:
        command = [*CARDRULES, "simulate", "scopa", "--engine", "native", "--matches", str(count)]
        return os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)[2].ru_maxrss

    peak(1)
    many, few = peak(1_000_000), peak(10_000)
    print(f"Peak memory, 1,000,000 matches against 10,000: {many / few:.2f}x ({many:,} against {few:,} KB)")


if __name__ == "__main__":
    # An installed package has its bytecode, so a checkout should be timed with it too.
    for folder in ("cardrules", "dsl", "interpreter"):
        compileall.compile_dir(HERE.parent / folder, quiet=1)
    parts = {part.__name__: part for part in (memory, scopa, hearts, jobs, games, start_up, table)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--python-baseline", type=Path)
    parser.add_argument("--c-baseline", type=Path)
    arguments = parser.parse_args()
    for name in arguments.parts or parts:
        parts[name](arguments)
