"""Hands a job's matches to workers in batches, and sums what comes back. Each match is counted exactly once."""

import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from operator import add

from .work import Batch, Job, Tally, WorkerDeaths, explain_fault, play_batch
from .workers import Workers

_BATCH_SECONDS = 0.1
_DEATHS = 3


class Dispatch:
    """`tallies` is whole at every moment, so an interrupted run still has its figures."""

    def __init__(self, job: Job, workers: Workers, on_progress: Callable[[int], None]) -> None:
        self.job, self.workers, self.on_progress = job, workers, on_progress
        self.tallies: dict[int, Tally] = {}
        self.running: dict[Future[Batch], tuple[range, float]] = {}
        # Batches that were in hand when a worker died, each with the deaths that it alone could have caused.
        self.suspects: list[tuple[range, int]] = []
        self.alone: int | None = None
        self.next, self.end, self.size = 0, job.matches, 1

    def run(self) -> None:
        while self.running or self.suspects or self.next < self.end:
            self.hand_out()
            finished, _ = wait(self.running, timeout=1, return_when=FIRST_COMPLETED)
            if not finished:
                self.workers.check()
            for future in finished:
                self.collect(future)
        if self.end < self.job.matches:
            raise explain_fault(self.job, self.end)

    def hand_out(self) -> None:
        if self.suspects or self.alone is not None:
            if not self.running:
                numbers, self.alone = self.suspects.pop()
                self.submit(numbers)
            return
        while len(self.running) < self.workers.in_flight and self.next < self.end:
            # Batches shrink towards the end, so that the workers finish together.
            size = min(self.size, -(-(self.end - self.next) // self.workers.in_flight))
            self.next += size
            self.submit(range(self.next - size, self.next))

    def submit(self, numbers: range) -> None:
        start = time.monotonic()
        try:
            future = self.workers.executor.submit(play_batch, self.job, numbers)
        except self.workers.deaths:
            self.workers.recover()
            future = self.workers.executor.submit(play_batch, self.job, numbers)
        self.running[future] = numbers, start

    def collect(self, future: Future[Batch]) -> None:
        numbers, start = self.running.pop(future)
        deaths, self.alone = self.alone, None
        try:
            batch = future.result()
        except self.workers.deaths:
            self.workers.check()
            return self.suspect(numbers, 0 if deaths is None else deaths + 1)
        if batch.fault is not None:
            # Earlier matches are still played, so that the fault reported is the first whatever the timing.
            self.end = min(self.end, batch.fault)
            return
        summed = {
            block: list(map(add, self.tallies.get(block, [0] * len(tally)), tally))
            for block, tally in batch.tallies.items()
        }
        self.tallies.update(summed)
        fitting = int(
            len(numbers) * _BATCH_SECONDS * min(self.workers.in_flight, 4) / (time.monotonic() - start + 1e-6)
        )
        self.size = max(1, min(8 * len(numbers), fitting))
        self.on_progress(len(numbers))

    def suspect(self, numbers: range, deaths: int) -> None:
        if deaths and len(numbers) > 1:
            self.suspects += [(numbers[len(numbers) // 2 :], 0), (numbers[: len(numbers) // 2], 0)]
        elif deaths < _DEATHS:
            self.suspects.append((numbers, deaths))
        else:
            job, number = self.job, numbers.start
            raise WorkerDeaths(
                f"match {number + 1} of seed {job.seed} killed its worker {_DEATHS} times, so the run has stopped;"
                f" its own seed is {job.seed_of(number)}, for `cardrules play --seed`"
            )
