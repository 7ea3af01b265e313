"""Measures speed and memory, each as a ratio to something else timed in the same run.

Usage: python benchmarks/speed.py [PART ...]
"""

import argparse
import os
import pty
import random
import subprocess
import sys
import tempfile
import time
import tracemalloc
from functools import partial
from pathlib import Path

from timing import CARDRULES, ROOT, compare, output, peak_kilobytes, rate, seconds, within

import cardrules
from cardrules_dsl.reading.files import bundled_games

BASELINES = ROOT / "benchmarks" / "baselines"


def scopa() -> None:
    def theirs(*command: object) -> float:
        return float(output(*command).split()[0])

    python = partial(theirs, sys.executable, BASELINES / "scopa.py", 10_000)
    compare("Scopa, Python engine, against scopa.py", lambda: rate("scopa", "python", 2000), python, "rounds/s")
    with tempfile.TemporaryDirectory() as folder:
        output("cc", "-O3", "-march=native", BASELINES / "scopa.c", "-o", program := Path(folder) / "scopa")
        c = partial(theirs, program, 700_000)
        compare("Scopa, native, against scopa.c", lambda: rate("scopa", "native", 150_000), c, "rounds/s")


def hearts() -> None:
    import pyspiel

    ours, game = cardrules.load("hearts"), pyspiel.load_game("hearts", {"qs_breaks_hearts": False})
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]

    def theirs() -> float:
        start = time.perf_counter()
        for seed in range(5000):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
        return 5000 / (time.perf_counter() - start)

    compare("Hearts, native, against OpenSpiel", lambda: rate("hearts", "native", 60_000), theirs, "rounds/s")

    def ours_from_python() -> float:
        choose, start, rounds = random.Random(1).choice, time.perf_counter(), 0
        for seed in range(150):
            match = ours.start(seed)
            while not match.over:
                match.play(choose(match.moves()))
            rounds += len(match.rounds)
        return rounds / (time.perf_counter() - start)

    def theirs_from_python() -> float:
        choose, start = random.Random(1).choice, time.perf_counter()
        for _ in range(3000):
            state = game.new_initial_state()
            while not state.is_terminal():
                state.apply_action(choose(state.legal_actions()))
        return 3000 / (time.perf_counter() - start)

    compare("Hearts by the API, against OpenSpiel from Python", ours_from_python, theirs_from_python, "rounds/s")


def environment() -> None:
    """A step is an observation and a random legal action, of a player and not of chance."""
    import pyspiel

    from cardrules.pettingzoo import env

    table, game, choose = (
        env("hearts"),
        pyspiel.load_game("hearts", {"qs_breaks_hearts": False}),
        random.Random(1).choice,
    )

    def ours() -> float:
        start, steps = time.perf_counter(), 0
        for seed in range(15):
            table.reset(seed=seed)
            for _ in table.agent_iter():
                observation, _, is_over, _, _ = table.last()
                table.step(None if is_over else choose(observation["action_mask"].nonzero()[0]))
                steps += not is_over
        return steps / (time.perf_counter() - start)

    def theirs() -> float:
        start, steps = time.perf_counter(), 0
        for _ in range(150):
            state = game.new_initial_state()
            while not state.is_terminal():
                if not state.is_chance_node():
                    state.information_state_tensor()
                    steps += 1
                state.apply_action(choose(state.legal_actions()))
        return steps / (time.perf_counter() - start)

    compare("Hearts in the environment, against OpenSpiel with its tensor", ours, theirs, "steps/s")


def jobs() -> None:
    for engine, matches in (("native", 500_000), ("python", 4000)):
        two, one = (lambda n=n, e=engine, m=matches: rate("scopa", e, m, "--jobs", n) for n in (2, 1))
        compare(f"Two jobs against one, {engine}", two, one, "rounds/s")


def games() -> None:
    def cost(game: cardrules.Game) -> float:
        runs = (cardrules.simulate(game, matches=25, seed=1, engine="python").to_dict() for _ in range(3))
        return float(min(run["seconds"] / run["moves"] for run in runs))

    base = cardrules.load("scopa")
    ratios = {name: cost(cardrules.load(name)) / cost(base) for name in bundled_games()}
    print(
        "Cost of a move against Scopa's, Python engine:",
        ", ".join(f"{name} {ratio:.2f}x" for name, ratio in ratios.items()),
    )


def start_up() -> None:
    def imports() -> float:
        return seconds(sys.executable, "-c", "import yaml, lark, jsonschema")

    for name in ("scopa", "belote"):
        code = f"import cardrules; cardrules.load({name!r})"
        compare(
            f"Loading {name} against the imports", lambda code=code: seconds(sys.executable, "-c", code), imports, "s"
        )
    variant = ROOT / "examples" / "long-scopa.yaml"
    compare("validate against the imports", lambda: seconds(*CARDRULES, "validate", variant), imports, "s")
    with tempfile.TemporaryDirectory() as folder:
        for name in ("scopa", "whist", "belote"):
            command = ["env", f"CARDRULES_CACHE={folder}", *CARDRULES, "simulate", name, "--matches", 1, "--engine"]
            first, cached, python = (seconds(*command, engine) for engine in ("native", "native", "python"))
            print(f"One match of {name}: compiling {first:.2f} s, cached {cached:.2f} s, Python {python:.2f} s")


def table() -> None:
    """The time until the hand is on the full screen, with nothing compiled yet."""

    def until_shown() -> float:
        with tempfile.TemporaryDirectory() as folder:
            ours, theirs = pty.openpty()
            own = {"CARDRULES_CACHE": folder, "CARDRULES_MATCHES": folder, "TERM": "xterm"}
            command, ends = [*CARDRULES, "play", "scopa"], dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
            start, seen = time.perf_counter(), b""
            with subprocess.Popen(command, env=os.environ | own, **ends) as process:
                while b"Your turn" not in seen:
                    seen += os.read(ours, 65536)
                process.kill()
                return time.perf_counter() - start

    def imports() -> float:
        return seconds(sys.executable, "-c", "import yaml, lark, jsonschema, textual.app")

    compare("The table appearing, against importing its libraries", until_shown, imports, "s")


def memory() -> None:
    game, bot = cardrules.load("scopa"), cardrules.bot("random")
    tracemalloc.start()
    matches = [game.start(seed) for seed in range(20)]
    for match in matches:
        while match.player is not None:
            match.play(bot.choose(match.view(match.player), len(match.cards("stock")) * 99_999_989))
    print(f"A Scopa match to 11, views taken: {tracemalloc.get_traced_memory()[0] / len(matches) / 1000:.1f} KB")
    tracemalloc.stop()

    def peak(count: int) -> float:
        return peak_kilobytes(*CARDRULES, "simulate", "scopa", "--engine", "native", "--matches", count)

    peak(1)
    many, few = peak(1_000_000), peak(10_000)
    print(f"Peak memory, 1,000,000 matches against 10,000: {many / few:.2f}x ({many:,.0f} against {few:,.0f} KB)")


if __name__ == "__main__":
    within(ROOT)
    parts = {part.__name__: part for part in (memory, scopa, hearts, environment, jobs, games, start_up, table)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    for name in parser.parse_args().parts or parts:
        parts[name]()
