"""Stops work that is under way, from any thread and on either engine."""

import threading
from array import array
from collections.abc import Callable
from queue import SimpleQueue


class Stopped(Exception):
    """The work was told to stop, and has no answer."""


class Stop:
    def __init__(self) -> None:
        self.signal = array("q", [0])

    def now(self) -> None:
        self.signal[0] = 1

    def check(self) -> None:
        if self.signal[0]:
            raise Stopped


def interruptibly(work: Callable[[], int], stop: Stop) -> int:
    """Do native work so that Ctrl-C can stop it. Python hears a signal only in the main thread, and only in Python."""
    if threading.current_thread() is not threading.main_thread():
        return work()
    outcome: SimpleQueue[int | Exception] = SimpleQueue()

    def run() -> None:
        try:
            outcome.put(work())
        except Exception as error:
            outcome.put(error)

    try:
        threading.Thread(target=run, daemon=True).start()
        result = outcome.get()
    except BaseException:
        stop.now()
        raise
    if isinstance(result, Exception):
        raise result
    return result
