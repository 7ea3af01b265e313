"""Output for people. All of it goes through here, so that a rule file's text never acts on the terminal."""

import io
import shutil
import sys

from cardrules_dsl.diagnostics.wording import printable


def say(*lines: object) -> None:
    for line in lines:
        print(printable(str(line)))


def page_width() -> int:
    return max(40, min(shutil.get_terminal_size((80, 24)).columns, 100))


def as_file(*lines: object) -> None:
    """For what is meant to be kept, which must not lose letters to the terminal's encoding."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    say(*lines)


def warn(*lines: object) -> None:
    sys.stdout.flush()
    for line in lines:
        print(printable(str(line)), file=sys.stderr, flush=True)
