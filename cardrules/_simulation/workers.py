"""Where batches run: in this process, in a pool of processes, or on a Dask cluster. Each is an Executor."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor, wait
from typing import Any

from .batches import Job, play_batch


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _OneAtATime(Executor):
    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


class Workers:
    """Does the work in this process."""

    in_flight = 1
    deaths: tuple[type[BaseException], ...] = ()

    def __init__(self) -> None:
        self.executor: Executor = _OneAtATime()

    def prepare(self, job: Job) -> None:
        """Get ready to play, so that compiling is not counted as playing."""

    def recover(self) -> None:
        """Make the executor usable after a worker has died."""

    def check(self) -> None:
        """Raise SimulationError if waiting any longer is pointless."""

    def close(self) -> None:
        pass


class Pool(Workers):
    deaths = (BrokenExecutor, CancelledError)

    def __init__(self, jobs: int) -> None:
        self.jobs, self.in_flight = jobs, 2 * jobs
        self.others = set(multiprocessing.active_children())
        self.start()

    def start(self) -> None:
        # A forked worker starts at once, and needs no `if __name__ == "__main__"` in the caller's script.
        context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
        self.executor = ProcessPoolExecutor(self.jobs, context, start_worker)

    def prepare(self, job: Job) -> None:
        try:
            wait([self.executor.submit(_warm_up, job) for _ in range(self.jobs)])
        except BrokenExecutor:
            self.recover()

    def recover(self) -> None:
        self.close()
        self.start()

    def close(self) -> None:
        for worker in set(multiprocessing.active_children()) - self.others:
            worker.kill()
        self.executor.shutdown(cancel_futures=True)


def _warm_up(job: Job) -> None:
    play_batch(job, range(0))
    # Long enough that each worker takes one of these.
    time.sleep(0.02)


def start_worker() -> None:
    """Ctrl-C is the parent's business, and a worker must not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
