"""`simulate` and `compare`: choose an engine, open the workers, and run the jobs."""

import os
import pickle
import time
import warnings
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from typing import Literal

from cardrules_dsl.common.extras import needs_extra
from cardrules_dsl.model.options import spell
from cardrules_interpreter.engine import Fault, Level, Obstacle

from .._api.arranging import seed_or_any
from .._api.bots import Bot, bot, compiling_message
from .._api.game import Game, engine_of, game_from
from .batches import Batch, Job, SimulationError
from .comparison import Variant, Variants
from .dispatch import Dispatch, Progress
from .outcomes import Comparison, Simulation
from .results import Results
from .workers import Pool, Workers, cores

EngineName = Literal["auto", "python", "native"]
# Roughly what the native engine costs before its first match, in seconds.
_LOADING, _COMPILING = 0.15, 1.5
SKILLED, STUDENT = "search:200", "search:400"


def open_workers(jobs: int, scheduler: str | None) -> Workers:
    if scheduler:
        try:
            from .cluster import Cluster
        except ImportError:
            raise SimulationError(needs_extra("a cluster", "cluster")) from None
        return Cluster(scheduler)
    return Pool(jobs) if jobs > 1 else Workers()


_SAMPLE, _SAMPLING = 10, 0.02


@dataclass
class Runner:
    engine: EngineName = "auto"
    jobs: int = 1
    scheduler: str | None = None
    on_compile: Callable[[str], object] = lambda message: None
    on_fallback: Callable[[str], object] = lambda message: warnings.warn(message, RuntimeWarning, stacklevel=2)
    on_progress: Callable[[int], None] = lambda matches: None
    on_unfinished: Callable[[str], object] = lambda message: None
    told_of: list[Game] = field(default_factory=list)

    def run(self, *phases: list[Job]) -> list[Results]:
        """The jobs of a phase advance together, but for games that did not end in an earlier one. Ctrl-C stops all."""
        if self.engine not in ("auto", "python", "native") or self.jobs < 0:
            raise ValueError("`engine` is auto, python or native, and `jobs` is 0 (every core) or more")
        progress = [[Progress(job) for job in phase] for phase in phases]
        with suppress(KeyboardInterrupt):
            for reason in {self.choose_engine(job) for phase in phases for job in phase} - {""}:
                self.on_fallback(reason)
            with closing(open_workers(self.jobs or cores(), self.scheduler)) as workers:
                for phase in progress:
                    endless = [one.job.game for one in _results(progress) if _is_mostly_endless(one)]
                    together = [one for one in phase if one.job.game not in endless or one.job.is_study]
                    for one in together:
                        workers.prepare(one.job)
                    Dispatch(together, workers, self.note).run()
        return _results(progress)

    def note(self, job: Job, batch: Batch) -> None:
        """Matches that do not end are slow, so that is said as soon as one is seen."""
        self.on_progress(sum(tally.matches for tally in batch.tallies.values()))
        if job.game not in self.told_of and any(tally.unfinished for tally in batch.tallies.values()):
            self.told_of.append(job.game)
            game = f"{job.game.name}{engine_of(job.game).settings}"
            self.on_unfinished(f"Some matches of {game} are not ending. They are given up, and counted apart.")

    def choose_engine(self, job: Job) -> str:
        """Compile now, untimed and before workers fork. If the system forbids the native engine, return why."""
        engine, obstacle = engine_of(job.game), None
        if None in job.levels and (self.jobs != 1 or self.scheduler):
            try:
                pickle.dumps(job.bots)
            except (pickle.PicklingError, AttributeError, TypeError) as error:
                raise SimulationError(f"a bot must be picklable to be sent to workers: {error}") from None
        if self.engine != "python":
            obstacle = engine.obstacle()
            if None in job.levels and (not obstacle or obstacle.system):
                obstacle = Obstacle("bots of your own and time budgets are seated by the Python engine")
            if obstacle and self.engine == "native" and not obstacle.system:
                raise SimulationError(obstacle.reason)
            if not obstacle and (self.engine == "native" or self.native_is_quicker(job)):
                job.engine = "native"
        job.series.prepare(job.engine == "native", lambda: self.on_compile(compiling_message(engine)))
        return obstacle.reason if obstacle and obstacle.system else ""

    def native_is_quicker(self, job: Job) -> bool:
        """Time a few random matches in Python, and scale it by the moves that the bots would try."""
        series = engine_of(job.game).series([Level("random")], 0, False)
        series.prepare(native=False)
        tally, start = series.blank_tally(), time.perf_counter()
        try:
            while not tally.matches or (tally.matches < _SAMPLE and time.perf_counter() - start < _SAMPLING):
                series.play([(range(tally.matches, tally.matches + 1), tally)], native=False)
        except Fault:
            return False
        tries, playout = (
            {"random": 1, "greedy": 8 + 2 * tally.choices / max(1, tally.moves)},
            tally.moves / tally.rounds / 2,
        )
        effort = sum(tries.get(level.how, level.playouts * playout) for level in job.levels if level) / len(job.levels)
        seconds = (
            (time.perf_counter() - start) / tally.matches * effort * job.matches / min(self.jobs or cores(), cores())
        )
        return seconds > _COMPILING or (seconds > _LOADING and job.series.is_compiled())


def _results(progress: list[list[Progress]]) -> list[Results]:
    return [Results(one.job, one.tallies, one.seconds) for phase in progress for one in phase]


def _is_mostly_endless(results: Results) -> bool:
    return results.total.unfinished > results.total.finished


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


def study_of(job: Job, deals: int) -> list[Job]:
    if not isinstance(deals, int) or deals < 0:
        raise ValueError("`study` is a number of deals, or 0 for none")
    return [Job(job.game, [bot(STUDENT)], deals, job.seed, False, is_study=True)] if deals else []


def run_simulation(job: Job, study: int, runner: Runner) -> Results:
    results, *studied = runner.run([job], study_of(job, study))
    results.study = next(iter(studied), None)
    return results


def simulate(
    game: Game | str | os.PathLike[str],
    seats: Sequence[str | Bot] | None = None,
    *,
    matches: int = 1000,
    seed: int | None = None,
    rotate: bool = True,
    jobs: int = 1,
    engine: EngineName = "auto",
    scheduler: str | None = None,
    study: int = 0,
) -> Simulation:
    """Play bots against each other. `seats` repeats to fill the table. Ctrl-C returns what there is so far."""
    job = make_job(game_from(game), seats, matches, seed, rotate)
    return Simulation(run_simulation(job, study, Runner(engine, jobs, scheduler)))


def compare(
    games: Sequence[Game | str | os.PathLike[str]],
    seats: Sequence[str | Bot] | None = None,
    *,
    matches: int = 1000,
    skill_matches: int | None = None,
    seed: int | None = None,
    rotate: bool = True,
    jobs: int = 1,
    engine: EngineName = "auto",
    scheduler: str | None = None,
    study: int = 0,
) -> Comparison:
    """Simulate each game from the same seeds, and set the others against the first."""
    if isinstance(games, str | os.PathLike | Game):
        raise ValueError("`games` is a list of games")
    plan = plan_comparison([game_from(game) for game in games], seats, matches, skill_matches, seed, rotate, study)
    return Comparison(run_comparison(plan, Runner(engine, jobs, scheduler)))


def plan_comparison(
    games: Sequence[Game],
    seats: Sequence[str | Bot] | None,
    matches: int,
    skill: int | None,
    seed: int | None,
    rotate: bool,
    study: int,
) -> list[list[Job]]:
    """Return each game's job, and then those for measuring skill and for a study, if it has them."""
    if not games:
        raise ValueError("there are no games to compare")
    seed, skill = seed_or_any(seed), -(-matches // 5) if skill is None else skill
    plan = [[make_job(game, seats or ["greedy"], matches, seed, rotate)] for game in games]
    for jobs, game in zip(plan, games, strict=True):
        if skill and game.sides > 1:
            jobs.append(make_job(game, [SKILLED, *["greedy"] * (game.sides - 1)], skill, seed, True))
        jobs += study_of(jobs[0], study)
    return plan


def run_comparison(plan: list[list[Job]], runner: Runner) -> Variants:
    # The quick jobs go first, so that Ctrl-C leaves something to compare.
    results = runner.run([jobs[0] for jobs in plan], [job for jobs in plan for job in jobs[1:]])
    games = [jobs[0].game for jobs in plan]
    skills, studies = (
        {one.job.game: one for one in results[len(plan) :] if one.job.is_study == way} for way in (False, True)
    )
    for one in results[: len(plan)]:
        one.study = studies.get(one.job.game)
    labels = [_label(game, games) for game in games]
    variants = [
        Variant(
            f"{label} ({n + 1})" if labels.count(label) > 1 else label,
            results[n],
            None if _is_mostly_endless(results[n]) else skills.get(games[n]),
        )
        for n, label in enumerate(labels)
    ]
    return Variants(variants)


def _label(game: Game, games: list[Game]) -> str:
    namesakes = [other.options for other in games if other.name == game.name]
    differing = [
        f"{name}={spell(value)}"
        for name, value in game.options.items()
        if any(o.get(name, value) != value for o in namesakes)
    ]
    return " ".join([game.name, *differing])
