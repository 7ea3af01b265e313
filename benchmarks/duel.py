"""One bot on one side against another on all the rest: its share of the decided matches, with a 95% interval.

Usage: python benchmarks/duel.py BOT OTHER MATCHES [GAME...]
"""

import sys

import cardrules
from cardrules._simulation.statistics import Ratio
from cardrules_dsl.reading.files import bundled_games

# No tuning is done on this seed.
SEED = 2027


def share(wins: int, decided: int) -> str:
    estimate = Ratio({0: (wins, decided)}, share=True).estimate()
    return f"{wins} of {decided}: {estimate.value:.1%} ({estimate.low:.1%} to {estimate.high:.1%})"


if __name__ == "__main__":
    bot, other, matches, *names = sys.argv[1:]
    wins = decided = 0
    for name in names or bundled_games():
        game = cardrules.load(name)
        seats = [bot, *[other] * (game.sides - 1)]
        # A bot on a time budget must not spend it on compiling.
        cardrules.bot(bot).choose(game.start(1).view(game.start(1).player or 0), 1)
        result = cardrules.simulate(game, seats, matches=int(matches), seed=SEED, jobs=0)
        wins, decided = wins + result.wins[0], decided + sum(result.wins)
        print(f"| `{name}` | {1 / game.sides:.0%} | {share(result.wins[0], sum(result.wins))} |", flush=True)
    print(f"In all: {share(wins, decided)}")
