"""Hands jobs' matches to workers in batches, and sums what comes back. Each match is counted exactly once."""

import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait

from cardrules_interpreter.engine import Tally

from .batches import Batch, Job, WorkerDeaths, explain_fault, play_batch
from .workers import Workers

_BATCH_SECONDS = 0.1
_DEATHS = 3


class Progress:
    """How far one job has come. `tallies` is whole at every moment, so an interrupted run still has its figures."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.tallies: dict[int, Tally] = {}
        self.next, self.end, self.size = 0, job.matches, 1
        self.fault: int | None = None
        self.seconds = 0.0


class Dispatch:
    """The jobs advance together, so that whenever they are stopped there is as much of one as of another."""

    def __init__(self, jobs: list[Progress], workers: Workers, on_progress: Callable[[Job, Batch], None]) -> None:
        self.jobs, self.workers, self.on_progress = jobs, workers, on_progress
        self.running: dict[Future[Batch], tuple[Progress, range, float]] = {}
        # Batches that were in hand when a worker died, each with the deaths that it alone could have caused.
        self.suspects: list[tuple[Progress, range, int]] = []
        self.alone: int | None = None
        self.clock = time.perf_counter()

    def run(self) -> None:
        while self.running or self.suspects or self.furthest_behind():
            self.hand_out()
            finished, _ = wait(self.running, timeout=1, return_when=FIRST_COMPLETED)
            if not finished:
                self.workers.check()
            for future in finished:
                self.collect(future)
        for progress in self.jobs:
            if progress.fault is not None:
                raise explain_fault(progress.job, progress.fault)

    def furthest_behind(self) -> Progress | None:
        return min((one for one in self.jobs if one.next < one.end), key=lambda one: one.next, default=None)

    def hand_out(self) -> None:
        if self.suspects or self.alone is not None:
            if not self.running:
                progress, numbers, self.alone = self.suspects.pop()
                self.submit(progress, numbers)
            return
        while len(self.running) < self.workers.in_flight and (behind := self.furthest_behind()):
            # Batches shrink towards the end, so that the workers finish together.
            size = min(behind.size, -(-(behind.end - behind.next) // self.workers.in_flight))
            behind.next += size
            self.submit(behind, range(behind.next - size, behind.next))

    def submit(self, progress: Progress, numbers: range) -> None:
        start = time.monotonic()
        try:
            future = self.workers.executor.submit(play_batch, progress.job, numbers)
        except self.workers.deaths:
            self.workers.recover()
            future = self.workers.executor.submit(play_batch, progress.job, numbers)
        self.running[future] = progress, numbers, start

    def collect(self, future: Future[Batch]) -> None:
        progress, numbers, start = self.running.pop(future)
        deaths, self.alone = self.alone, None
        progress.seconds, self.clock = progress.seconds + time.perf_counter() - self.clock, time.perf_counter()
        try:
            batch = future.result()
        except self.workers.deaths:
            self.workers.check()
            return self.suspect(progress, numbers, 0 if deaths is None else deaths + 1)
        if batch.fault is not None:
            return self.stop_after(progress, batch.fault)
        sums = progress.tallies
        sums.update({block: sums[block] + tally if block in sums else tally for block, tally in batch.tallies.items()})
        fitting = int(
            len(numbers) * _BATCH_SECONDS * min(self.workers.in_flight, 4) / (time.monotonic() - start + 1e-6)
        )
        progress.size = max(1, min(8 * len(numbers), fitting))
        self.on_progress(progress.job, batch)

    def stop_after(self, progress: Progress, fault: int) -> None:
        """Earlier matches and earlier jobs are still played, so the fault told is the first, whatever the timing."""
        progress.fault = min(fault, fault if progress.fault is None else progress.fault)
        for later in self.jobs[self.jobs.index(progress) :]:
            later.end = 0

    def suspect(self, progress: Progress, numbers: range, deaths: int) -> None:
        if deaths and len(numbers) > 1:
            self.suspects += [(progress, numbers[len(numbers) // 2 :], 0), (progress, numbers[: len(numbers) // 2], 0)]
        elif deaths < _DEATHS:
            self.suspects.append((progress, numbers, deaths))
        else:
            job, number = progress.job, numbers.start
            raise WorkerDeaths(
                f"match {number + 1} of seed {job.seed} killed its worker {_DEATHS} times, so the run has stopped;"
                f" its own seed is {job.series.seed_of(number)}, for `cardrules play --seed`"
            )
