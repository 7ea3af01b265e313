"""The doubts that each choice of options is searched for."""

from collections.abc import Iterator

from cardrules_dsl.diagnostics.findings import Diagnostic

from .cards import cards
from .case import Case
from .grouping import grouping
from .points import points
from .replacing import replacing
from .timing import timing
from .whose import whose


def by_reading(case: Case) -> Iterator[Diagnostic]:
    for find in (grouping, whose, timing, replacing, cards):
        yield from find(case)


def from_play(case: Case) -> Iterator[Diagnostic]:
    yield from points(case)
