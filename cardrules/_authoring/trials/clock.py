"""Stops the trial of rules that are slow. It counts the processor's time, so a busy machine finds as much."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from cardrules_interpreter.engine import Stop


@contextmanager
def stopping_after(seconds: float) -> Iterator[Stop]:
    stop, done, deadline = Stop(), threading.Event(), time.process_time() + seconds

    def watch() -> None:
        while not done.wait(0.05):
            if time.process_time() > deadline:
                return stop.now()

    if seconds <= 0:
        stop.now()
    threading.Thread(target=watch, daemon=True).start()
    try:
        yield stop
    finally:
        done.set()
