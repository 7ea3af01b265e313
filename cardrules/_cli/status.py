"""How a command ends."""

from cardrules_dsl.diagnostics.findings import RulesError

FINE, FAULT, WRONG_USAGE, INTERRUPTED = 0, 1, 2, 130


class UsageError(Exception):
    """The command line asks for something that cannot be done."""


def status_of(error: RulesError) -> int:
    """A finding with no place in a file is about the command line."""
    return FAULT if any(found.file for found in error.diagnostics) else WRONG_USAGE
