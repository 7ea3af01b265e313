"""Output for people. All of it goes through here, so that a rule file's text never acts on the terminal."""

import sys

from cardrules_dsl.diagnostics.wording import printable


def say(*lines: object) -> None:
    for line in lines:
        print(printable(str(line)))


def warn(*lines: object) -> None:
    sys.stdout.flush()
    for line in lines:
        print(printable(str(line)), file=sys.stderr, flush=True)
