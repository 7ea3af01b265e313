"""Runs batches on a Dask cluster."""

import logging
import time
import warnings
from concurrent.futures import CancelledError
from typing import Any

from distributed import Client, KilledWorker

from cardrules_dsl.diagnostics.wording import quote

from .batches import Job, SimulationError, fingerprint, play_batch
from .workers import Workers

CONNECT_SECONDS = 10.0
# Time for a killed worker to be started again.
NO_WORKERS_SECONDS = 30.0


class Cluster(Workers):
    deaths = (KilledWorker, CancelledError)

    def __init__(self, address: str) -> None:
        self.name, self.alone_since = quote(address), float("inf")
        # Dask's own reports of what is said below would bury it in tracebacks.
        self.log = logging.getLogger("distributed.client")
        self.log.addFilter(_nothing)
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                self.client: Any = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
        except Exception as error:
            self.log.removeFilter(_nothing)
            reason = (str(error) or type(error).__name__).splitlines()[0]
            raise SimulationError(
                f"cannot reach a Dask scheduler at {self.name} ({reason}); check that it is running, and its address"
            ) from None
        self.executor = self.client.get_executor(pure=False)  # type: ignore[no-untyped-call]

    def threads(self) -> int:
        try:
            return sum(self.client.nthreads().values())
        except Exception:
            raise SimulationError(f"the scheduler at {self.name} no longer answers; start it and run again") from None

    def prepare(self, job: Job) -> None:
        self.in_flight = 2 * self.threads()
        if not self.in_flight:
            raise SimulationError(f"the cluster at {self.name} has no workers; start some with `dask worker ADDRESS`")
        try:
            versions = set(self.client.run(fingerprint).values())
        except Exception:
            versions = set()
        if versions != {fingerprint()}:
            raise SimulationError(
                f"workers at {self.name} lack cardrules or run another version; install this same version on each"
            )
        try:
            self.client.run(play_batch, job, range(0))
        except ImportError as error:
            raise SimulationError(
                f"a worker at {self.name} lacks a package ({error}); install it there, or use the Python engine"
            ) from None
        except OSError:
            self.check()

    def check(self) -> None:
        self.alone_since = float("inf") if self.threads() else min(self.alone_since, time.monotonic())
        if time.monotonic() - self.alone_since > NO_WORKERS_SECONDS:
            raise SimulationError(f"the cluster at {self.name} has no workers left; start some and run again")

    def close(self) -> None:
        self.client.close()
        self.log.removeFilter(_nothing)


def _nothing(record: logging.LogRecord) -> bool:
    return False
