"""The command line. Each command imports what it needs, so that the others start quickly."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from cardrules_dsl.diagnostics.findings import RulesError

from .._api.saves.format import SaveError
from .._authoring.formats import all_in_full
from .._simulation.batches import SimulationError, WorkerDeaths
from .._terminal.output import warn
from .._words.language import language
from .arguments import read_arguments
from .status import FAULT, FINE, INTERRUPTED, WRONG_USAGE, UsageError, status_of
from .values import language_of

_FOR_PLAYERS = ("playing:", "replaying:", "reading:", "scoring:", "serving:", "looking:evaluate")


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")
    spoken = language()
    try:
        try:
            arguments = read_arguments(argv)
            spoken = language_of(arguments) if arguments.run.startswith(_FOR_PLAYERS) else spoken
            module, _, command = arguments.run.partition(":")
            status: int = getattr(import_module(f"{__name__}.{module}"), command)(arguments)
            return status
        finally:
            sys.stdout.flush()
    except RulesError as error:
        warn(*all_in_full(error.diagnostics))
        return status_of(error)
    except (UsageError, SaveError, SimulationError) as error:
        warn(spoken.phrase("error: {message}", message=spoken.again(error)))
        return FAULT if isinstance(error, SaveError | WorkerDeaths) else WRONG_USAGE
    except KeyboardInterrupt:
        warn("")
        return INTERRUPTED
    except OSError as error:
        # Python flushes the output again as it exits, which must not fail a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return FINE
        warn(f"error: {error}")
        return FAULT
