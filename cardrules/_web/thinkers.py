"""Bots compile and think in processes of their own, so that they never hold the interpreter that serves the tables."""

import asyncio
import multiprocessing
import os
import time
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from .._simulation.workers import start_worker
from .._table.sitting import T, Thought

# Each takes about 100 MB. With two, one slow game leaves room for the others.
_PROCESSES = 2
# A process never gives back the memory of what it compiled, so after so many games it is replaced.
_GAMES = 8
# Where more games than that are played at once, they would otherwise be replaced all the time.
_SECONDS_AT_LEAST = 30


def _start() -> None:
    start_worker()
    if hasattr(os, "nice"):
        os.nice(10)


class Thinkers:
    def __init__(self) -> None:
        self.pool: ProcessPoolExecutor | None = None
        self.games: set[str] = set()
        self.renewed = 0.0

    async def think(self, thought: Thought[T], game: str) -> T:
        """A thought whose process is killed is thought once more."""
        self.games.add(game)
        if self.pool and len(self.games) > _GAMES and time.monotonic() > self.renewed + _SECONDS_AT_LEAST:
            self.pool.shutdown(wait=False)
            self.pool, self.games, self.renewed = None, {game}, time.monotonic()
        try:
            return await self.attempt(thought)
        except BrokenExecutor:
            return await self.attempt(thought)

    async def attempt(self, thought: Thought[T]) -> T:
        # A forked process would hold on to the port, and to the locks on the saves.
        pool = self.pool = self.pool or ProcessPoolExecutor(_PROCESSES, multiprocessing.get_context("spawn"), _start)
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, thought)
        except BrokenExecutor:
            self.pool = None if self.pool is pool else self.pool
            raise

    def close(self) -> None:
        if self.pool:
            self.pool.shutdown(cancel_futures=True)
