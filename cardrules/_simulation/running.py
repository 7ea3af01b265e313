"""`simulate` and `compare`: choose an engine, open the workers, and run the jobs."""

import pickle
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Literal

from cardrules_dsl.model.options import spell
from cardrules_interpreter.compiling.sites import Fault
from cardrules_interpreter.native import machine as native
from cardrules_interpreter.runtime.slots import CHOICES, GREEDY, MOVES, RANDOM, ROUNDS, SCRIPTED

from .._api.bots import Bot, bot
from .._api.game import Game, seed_or_any
from .comparison import Comparison, Variant
from .dispatch import Dispatch
from .results import Simulation
from .work import Job, SimulationError
from .workers import cores, open_workers

Engine = Literal["auto", "python", "native"]
# Roughly what the native engine costs before its first match, in seconds.
_LOADING, _COMPILING = 0.15, 1.5
SKILLED = "search:200"


@dataclass
class Runner:
    engine: Engine = "auto"
    jobs: int = 1
    scheduler: str | None = None
    on_compile: Callable[[Game], None] = lambda game: None
    on_progress: Callable[[int], None] = lambda matches: None

    def run(self, jobs: list[Job]) -> list[Simulation]:
        """After Ctrl-C, return what there is so far."""
        if self.engine not in ("auto", "python", "native") or self.jobs < 0:
            raise ValueError("`engine` is auto, python or native, and `jobs` is 0 (every core) or more")
        results = [Simulation(job, {}, 0) for job in jobs]
        try:
            for job in jobs:
                self.choose_engine(job)
            with closing(open_workers(self.jobs or cores(), self.scheduler)) as workers:
                for number, job in enumerate(jobs):
                    workers.prepare(job)
                    dispatch, start = Dispatch(job, workers, self.on_progress), time.perf_counter()
                    try:
                        dispatch.run()
                    finally:
                        results[number] = Simulation(job, dispatch.tallies, time.perf_counter() - start)
        except KeyboardInterrupt:
            pass
        return results

    def choose_engine(self, job: Job) -> None:
        program = job.game._program
        program.quiet, job.parcel  # noqa: B018 (made now, so that they are not timed and forked workers have them)
        if SCRIPTED in job.kinds and (self.jobs != 1 or self.scheduler):
            try:
                pickle.dumps(job.bots)
            except (pickle.PicklingError, AttributeError, TypeError) as error:
                raise SimulationError(f"a bot must be picklable to be sent to workers: {error}") from None
        if self.engine == "python":
            return
        obstacle = native.obstacle(program)
        if SCRIPTED in job.kinds:
            obstacle = obstacle or "bots of your own and time budgets are seated by the Python engine"
        if obstacle and self.engine == "native":
            raise SimulationError(obstacle)
        if not obstacle and (self.engine == "native" or self.native_is_quicker(job)):
            native.native(program, lambda: self.on_compile(job.game))
            job.engine = "native"

    def native_is_quicker(self, job: Job) -> bool:
        """Time one random match in Python, and scale it by the moves that the bots would try."""
        program, tally, start = job.game._program, job.blank_tally(), time.perf_counter()
        try:
            program.quiet.play_matches(program.blank_core(), 0, 0, 1, [RANDOM], 0, tally)
        except Fault:
            return False
        tries = {RANDOM: 1, GREEDY: 8 + 2 * tally[CHOICES] / max(1, tally[MOVES])}
        playout = tally[MOVES] / tally[ROUNDS] / 2
        effort = sum(tries.get(kind, kind * playout) for kind in job.kinds) / len(job.kinds)
        seconds = (time.perf_counter() - start) * effort * job.matches / min(self.jobs or cores(), cores())
        return seconds > _COMPILING or (seconds > _LOADING and native.is_ready(program))


def make_job(game: Game, seats: Sequence[str | Bot] | None, matches: int, seed: int | None, rotate: bool) -> Job:
    entries = seats.split(",") if isinstance(seats, str) else list(seats or ["random"] * game.sides)
    if len(entries) > game.players:
        raise ValueError(f"{game.name} has {game.players} seats, and {len(entries)} bots are named")
    if matches < 1:
        raise ValueError("`matches` is at least 1")
    bots = [bot(entry) if isinstance(entry, str) else entry for entry in entries]
    if not all(callable(getattr(one, "choose", None)) for one in bots):
        raise ValueError("a seat is a bot's name, or an object with a method `choose(view, seed)`")
    return Job(game, bots, matches, seed_or_any(seed), bool(rotate))


def simulate(
    game: Game,
    seats: Sequence[str | Bot] | None = None,
    *,
    matches: int = 1000,
    seed: int | None = None,
    rotate: bool = True,
    jobs: int = 1,
    engine: Engine = "auto",
    scheduler: str | None = None,
) -> Simulation:
    """Play bots against each other. `seats` repeats to fill the table. Ctrl-C returns what there is so far."""
    job = make_job(game, seats, matches, seed, rotate)
    return Runner(engine, jobs, scheduler).run([job])[0]


def compare(
    games: Sequence[Game],
    seats: Sequence[str | Bot] | None = None,
    *,
    matches: int = 1000,
    skill_matches: int | None = None,
    seed: int | None = None,
    rotate: bool = True,
    jobs: int = 1,
    engine: Engine = "auto",
    scheduler: str | None = None,
) -> Comparison:
    """Simulate each game from the same seeds, and set the others against the first."""
    return run_comparison(
        plan_comparison(games, seats, matches, skill_matches, seed, rotate), Runner(engine, jobs, scheduler)
    )


def plan_comparison(
    games: Sequence[Game],
    seats: Sequence[str | Bot] | None,
    matches: int,
    skill: int | None,
    seed: int | None,
    rotate: bool,
) -> list[list[Job]]:
    """Return each game's job, and its job for measuring skill if it has one."""
    if not games:
        raise ValueError("there are no games to compare")
    seed, skill = seed_or_any(seed), -(-matches // 5) if skill is None else skill
    plan = [[make_job(game, seats or ["greedy"], matches, seed, rotate)] for game in games]
    for jobs, game in zip(plan, games, strict=True):
        if skill and game.sides > 1:
            jobs.append(make_job(game, [SKILLED, *["greedy"] * (game.sides - 1)], skill, seed, True))
    return plan


def run_comparison(plan: list[list[Job]], runner: Runner) -> Comparison:
    # The quick jobs go first, so that Ctrl-C leaves something to compare.
    results = runner.run([jobs[0] for jobs in plan] + [job for jobs in plan for job in jobs[1:]])
    skills, games = iter(results[len(plan) :]), [jobs[0].game for jobs in plan]
    labels = [_label(game, games) for game in games]
    variants = [
        Variant(
            f"{label} ({n + 1})" if labels.count(label) > 1 else label,
            results[n],
            next(skills) if plan[n][1:] else None,
        )
        for n, label in enumerate(labels)
    ]
    return Comparison(variants)


def _label(game: Game, games: list[Game]) -> str:
    namesakes = [other.options for other in games if other.name == game.name]
    differing = [
        f"{name}={spell(value)}"
        for name, value in game.options.items()
        if any(o.get(name, value) != value for o in namesakes)
    ]
    return " ".join([game.name, *differing])
