"""Much play, at random, greedily, and steered towards whatever of the file's own has not yet been seen both ways."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cardrules_dsl.model import terms
from cardrules_dsl.model.rules import Item
from cardrules_dsl.model.terms import Term
from cardrules_dsl.model.types import TRUTH
from cardrules_interpreter.engine import (
    AT_RANDOM,
    FIRST_GOAL,
    GREEDILY,
    LOPSIDED,
    Goal,
    Part,
    Readings,
    Stop,
)

from ..doubts.case import Case
from ..doubts.shapes import plain
from ..doubts.spots import Spot
from ..doubts.timing import neighbours
from .faults import LONG_MATCH, play_or_fail

_MOST_GAUGED, _MOST_CONDITIONS = 200, 60
_UNGAUGED = (terms.Constant, terms.NamedCard, terms.Nothing, terms.Measure, terms.Because, terms.AsCards, terms.Range)


class Budget(NamedTuple):
    """The rounds to play in each way."""

    at_random: int
    greedily: int
    lopsided: int
    for_a_goal: int
    for_all_goals: int

    @classmethod
    def of(cls, rounds: int) -> "Budget":
        return cls(rounds - rounds // 4, rounds // 4, rounds // 20, rounds // 20, rounds // 2)


def conditions(case: Case) -> Iterator[Spot]:
    """Yield the file's own terms that can go either way: each condition, and what `otherwise` falls back from."""
    seen: set[Term] = set()
    for spot in case.own:
        term, around = spot.term, spot.around.term if spot.around else None
        decides = term.type == TRUTH and not isinstance(around, terms.Not | terms.AsSeat | terms.Over)
        decides = decides and spot.home.key != "target"
        falls_back = isinstance(around, terms.Otherwise) and term is around.first
        if (decides or falls_back) and plain(term) not in seen and not isinstance(plain(term), _UNGAUGED):
            seen.add(plain(term))
            yield replace(spot, term=plain(term))


def _parts(case: Case) -> set[Part]:
    others = (
        spot.term
        for spot in case.own
        if spot.home.key not in ("target", "source") and not isinstance(spot.term, _UNGAUGED)
    )
    tests = [spot.term for spot in conditions(case)]
    # These tell a test that is rare from one that never holds, so a long file must not crowd them out.
    compared = (test.left for test in tests if isinstance(test, terms.Comparison))
    numbers = (term for term in compared if not isinstance(term, _UNGAUGED))
    gauged = list(dict.fromkeys([*tests, *numbers, *others]))[:_MOST_GAUGED]
    lines = [keys[0] for term in gauged if isinstance(term, terms.Table) for keys in term.keys if keys]
    touched = {spot.home.entry for spot in case.own}
    moves = [offer.do for offer in case.rules.offers if offer.entry in touched or offer.entry.origin is case.top]
    beside = (when for _, _, when in neighbours(case))
    return {*gauged, *lines, *moves, *beside, *(place.step for place in case.own_places[:_MOST_GAUGED])}


def _goals(case: Case) -> list[Goal]:
    scored = [line.points for line in case.own_lines if isinstance(line, Item) and line.points and not line.when]
    theirs = [line.when for line in case.own_lines if line.when and line.when.source is not case.top]
    wanted = [Goal(term, True) for term in (*scored, *theirs)]
    either = [Goal(spot.term, holds) for spot in conditions(case) for holds in (True, False)]
    return [*wanted, *either][: 2 * _MOST_CONDITIONS]


class Deep:
    """Raises RulesError at a fault, and Stopped."""

    def __init__(self, case: Case, native: bool, stop: Stop) -> None:
        self.case, self.engine, self.stop, self.goals = case, case.engine, stop, _goals(case)
        self.survey = self.engine.survey(_parts(case), self.goals, native)
        # After random play alone, and after greedy play too. Steered play would bend these figures.
        self.at_random = self.unsteered = self.survey.readings()
        self.first_greedy_seed = 0

    def play(self, budget: Budget) -> None:
        survey = self.survey
        self.play_one_way(AT_RANDOM, budget.at_random)
        self.at_random, self.first_greedy_seed = survey.readings(), survey.next_seed
        self.play_one_way(GREEDILY, budget.greedily)
        self.unsteered = survey.readings()
        self.play_one_way(LOPSIDED, budget.lopsided)
        left, readings = budget.for_all_goals, survey.readings()
        for number, goal in enumerate(self.goals):
            # Some things come soonest in many short matches, and others only late in a long one.
            for longest in (2, LONG_MATCH):
                if left > 0 and not self.is_met(goal, readings):
                    self.play_one_way(FIRST_GOAL + number, budget.for_a_goal // 2, longest)
                    left, readings = left - budget.for_a_goal // 2, survey.readings()
        self.case.readings, self.case.unsteered = readings, self.unsteered

    def play_one_way(self, way: int, rounds: int, longest: int = LONG_MATCH) -> None:
        if rounds:
            play_or_fail(self.engine, self.survey, way, rounds, longest, self.stop)

    def is_met(self, goal: Goal, readings: Readings) -> bool:
        for line in self.case.own_lines:
            if goal.wanted and goal.term in line.terms and not readings.lines[line.entry].sides.hits:
                return False
        gauge = readings.parts.get(goal.term)
        return not gauge or bool(gauge.hits if goal.wanted else gauge.times - gauge.hits)
