"""Bots compile and think in processes of their own, so that they never hold the interpreter that serves the tables."""

import asyncio
import multiprocessing
import os
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from cardrules_interpreter.engine import Move

from .._simulation.workers import start_worker
from .._table.sitting import Thought

# More than a small computer has cores, so that one slow game leaves room for the others.
_PROCESSES = 3


def _start() -> None:
    start_worker()
    if hasattr(os, "nice"):
        os.nice(10)


class Thinkers:
    def __init__(self) -> None:
        self.pool: ProcessPoolExecutor | None = None

    async def think(self, thought: Thought) -> list[Move]:
        """A thought whose process is killed is thought once more."""
        try:
            return await self.attempt(thought)
        except BrokenExecutor:
            return await self.attempt(thought)

    async def attempt(self, thought: Thought) -> list[Move]:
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
