"""Measures how often the bots beat each other, from seed 1, and how long a move takes.

Usage: python benchmarks/strength.py [scopa] [table] [moves]
"""

import sys
import time

import cardrules
from cardrules_dsl.reading.files import bundled_games
from cardrules_interpreter.engine import PYTHON_PLAYOUTS


def share(game: cardrules.Game, first: str, second: str, matches: int) -> str:
    """The first bot plays one side, and the second all the others."""
    result = cardrules.simulate(game, [first, *[second] * (game.sides - 1)], matches=matches, seed=1, jobs=0)
    rate = result.to_dict()["win_rate"][0]
    return f"{rate['value']:.1%} ({rate['low']:.1%} to {rate['high']:.1%})"


def scopa() -> None:
    for first, second in (("flat", "random"), ("flat", "greedy"), ("greedy", "random")):
        print(f"{first} against {second}: {share(cardrules.load('scopa'), first, second, 1000)}", flush=True)


def table() -> None:
    for name in bundled_games():
        game = cardrules.load(name)
        shares = " | ".join(share(game, "flat:500", other, 100) for other in ("random", "greedy"))
        print(f"| `{name}` | {1 / game.sides:.0%} | {shares} |", flush=True)


def moves() -> None:
    for level in ("search", f"search:{PYTHON_PLAYOUTS}"):
        slowest = {}
        for name in bundled_games():
            match, times = cardrules.load(name).start(1), list[float]()
            while match.player is not None and len(times) < 12:
                view = match.view(match.player)
                # The first call may compile.
                for _ in range(1 if times else 2):
                    start, move = time.perf_counter(), cardrules.bot(level).choose(view, 1)
                times.append(time.perf_counter() - start)
                match.play(move)
            slowest[name] = max(times)
        print(
            f"Slowest of the first 12 moves, {level}:",
            ", ".join(f"{name} {took:.3f} s" for name, took in slowest.items()),
        )


if __name__ == "__main__":
    for part in (scopa, table, moves):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
