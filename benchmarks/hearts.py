"""`search` at Hearts: against OpenSpiel's ISMCTS at equal time, and the moons that it shoots and stops.

Usage: python benchmarks/hearts.py [ismcts] [moons]
"""

import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

import pyspiel

import cardrules

ACTIONS = [rank + suit for rank in "2 3 4 5 6 7 8 9 10 J Q K A".split() for suit in "CDHS"]
NO_PASS = 0
# No tuning is done on these seeds.
FIRST_SEED, DEALS = 2027, 100
# The exploration constant is half the range of the points.
OURS, EXPLORATION = "search:0.02s", 13
GAME = cardrules.load("hearts")
Times = dict[str, list[float]]


def against_ismcts(game: cardrules.Game, seed: int, our_seats: int, simulations: int, times: Times) -> float:
    """Play a round in both programs, two seats each. Return how many fewer points one of ours takes."""
    match, ours = game.start(seed, dealer=3), cardrules.bot(OURS)
    state = pyspiel.load_game("hearts", {"qs_breaks_hearts": False}).new_initial_state()
    rollouts, policy = pyspiel.RandomRolloutEvaluator(1, seed), pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    theirs = pyspiel.ISMCTSBot(seed, rollouts, EXPLORATION, simulations, -1, policy, False, False)
    state.apply_action(NO_PASS)
    for cards in zip(*(match.cards("hand", seat) for seat in range(4)), strict=True):
        for card in cards:
            state.apply_action(ACTIONS.index(card))
    while not state.is_terminal():
        seat = state.current_player()
        view, start, is_ours = match.view(seat), time.process_time(), seat % 2 == our_seats
        card = str(ours.choose(view, seed)) if is_ours else ACTIONS[theirs.step(state)]
        times["search" if is_ours else "ISMCTS"] += [time.process_time() - start] * (len(view.moves()) > 1)
        match.play(card)
        state.apply_action(ACTIONS.index(card))
    points = match.rounds[0].points
    return statistics.mean(points[1 - our_seats :: 2]) - statistics.mean(points[our_seats::2])


def simulations_in_our_time(game: cardrules.Game) -> int:
    trial, times = 500, defaultdict(list)
    # This one compiles.
    against_ismcts(game, 0, 0, trial, defaultdict(list))
    for seed in range(10):
        against_ismcts(game, seed, seed % 2, trial, times)
    return round(trial * statistics.mean(times["search"]) / statistics.mean(times["ISMCTS"]))


def ismcts() -> None:
    with tempfile.TemporaryDirectory() as folder:
        # OpenSpiel 2.0.2's ISMCTS crashes during a pass.
        (file := Path(folder, "no-pass.yaml")).write_text("extends: hearts\nchange: {rules: {pass_distance: 0}}")
        game = cardrules.load(file)
    simulations, times = simulations_in_our_time(game), defaultdict(list)
    gains = [
        statistics.mean(against_ismcts(game, seed, seats, simulations, times) for seats in (0, 1))
        for seed in range(FIRST_SEED, FIRST_SEED + DEALS)
    ]
    print(f"search takes {statistics.mean(gains):.1f} ± {2 * statistics.stdev(gains) / DEALS**0.5:.1f} fewer a round")
    print(f"ISMCTS has {simulations} simulations")
    print("A move takes", ", ".join(f"{name} {1000 * statistics.mean(each):.0f} ms" for name, each in times.items()))


def strong_deals() -> Iterator[int]:
    """Yield the seeds that give seat 0 at least nine cards from the ten up."""
    high = set(ACTIONS[ACTIONS.index("10C") :])
    return (seed for seed in count(FIRST_SEED) if len(high & {*GAME.start(seed).cards("hand", 0)}) >= 9)


def is_shot(seed: int, shooter: str, others: str) -> bool:
    match, bots = GAME.start(seed), [*map(cardrules.bot, (shooter, others, others, others))]
    while match.player is not None and not match.rounds:
        match.play(bots[match.player].choose(match.view(match.player), seed))
    return list(match.rounds[0].points) == [0, 26, 26, 26]


def moons() -> None:
    seeds = [*islice(strong_deals(), 100)]
    for shooter, others in (("flat", "flat"), ("search", "flat"), ("search", "search")):
        shot = sum(is_shot(seed, shooter, others) for seed in seeds)
        print(f"{shooter} against {others}: {shot} moons in {len(seeds)} strong hands", flush=True)


if __name__ == "__main__":
    for part in (ismcts, moons):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
