"""Searches one choice of options for all the doubts that need no others."""

from . import cards, grouping, naming, points, replacing, settling, timing, whose
from .case import Case, Doubts


def doubts(case: Case) -> Doubts:
    for kind in (grouping, whose, timing, replacing, settling, cards, points, naming):
        for check in kind.CHECKS:
            yield from check(case)
