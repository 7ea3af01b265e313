"""Much play, at random, greedily, and steered towards whatever of the file's own has not yet been seen both ways."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cardrules_dsl.diagnostics.findings import Diagnostic, RulesError
from cardrules_dsl.model import terms
from cardrules_dsl.model.rules import Item
from cardrules_dsl.model.terms import Term
from cardrules_dsl.model.types import TRUTH
from cardrules_interpreter.engine import (
    AT_RANDOM,
    FIRST_GOAL,
    GREEDILY,
    LOPSIDED,
    Engine,
    Fault,
    Goal,
    Mishap,
    Part,
    Readings,
    Site,
    Stop,
    Stopped,
    Survey,
)

from ..doubts.case import Case, plain
from ..doubts.spots import Spot
from .faults import Way, explained, with_way

# A match that has not ended by now, and whose scores are not on their way there, is taken to be endless.
LONG_MATCH = 500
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
        return cls(rounds - rounds // 4, rounds // 4, rounds // 20, rounds // 20, rounds)


def conditions(case: Case) -> Iterator[Spot]:
    """Yield the file's own terms that can go either way: each condition, and what `otherwise` falls back from."""
    seen: set[Term] = set()
    for spot in case.own:
        term, around = spot.term, spot.around.term if spot.around else None
        decides = term.type == TRUTH and not isinstance(around, terms.Not | terms.AsSeat | terms.Over)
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
    gauged = list(dict.fromkeys([*(spot.term for spot in conditions(case)), *others]))[:_MOST_GAUGED]
    lines = [keys[0] for term in gauged if isinstance(term, terms.Table) for keys in term.keys]
    touched = {spot.home.entry for spot in case.own}
    moves = [offer.do for offer in case.rules.offers if offer.entry in touched or offer.entry.origin is case.top]
    return {*gauged, *lines, *moves, *(place.step for place in case.own_actions[:_MOST_GAUGED])}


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
        try:
            self.play_one_way(AT_RANDOM, budget.at_random)
            self.at_random = self.unsteered = survey.readings()
            self.first_greedy_seed = survey.next_seed
            self.play_one_way(GREEDILY, budget.greedily)
            self.unsteered = survey.readings()
            self.play_one_way(LOPSIDED, budget.lopsided)
            left = budget.for_all_goals
            for number, goal in enumerate(self.goals):
                if left > 0 and not self.is_met(goal):
                    left -= budget.for_a_goal
                    # Each seat in turn gets to be the one for whom it is sought, in matches that are short and long.
                    self.play_one_way(FIRST_GOAL + number, budget.for_a_goal // 2, longest=2)
                    self.play_one_way(FIRST_GOAL + number, 0 if self.is_met(goal) else budget.for_a_goal // 2)
        finally:
            self.case.readings, self.case.folded = survey.readings(), survey.folded

    def play_one_way(self, way: int, rounds: int, longest: int = LONG_MATCH) -> None:
        if rounds and (mishap := self.survey.play(way, rounds, longest, self.stop)):
            found = Way(mishap.seed, self.survey.script(mishap.seed, longest, Stop()), way == AT_RANDOM)
            raise failure(self.engine, mishap.site, found, self.stop, self.survey, way)

    def is_met(self, goal: Goal) -> bool:
        readings = self.survey.readings()
        for line in self.case.own_lines:
            if goal.wanted and goal.term in line.terms and not readings.lines[line.entry].sides.hits:
                return False
        gauge = readings.parts.get(goal.term)
        return not gauge or bool(gauge.hits if goal.wanted else gauge.times - gauge.hits)


def failure(
    engine: Engine, site: Site, way: Way, stop: Stop, survey: Survey | None = None, how: int = AT_RANDOM
) -> RulesError:
    """Look for a shorter way to a fault, in matches that are left as soon as they are no shorter."""
    try:
        if way.script and site.code != "endless-round":
            survey = survey or engine.survey((), (), native=False)
            for manner in dict.fromkeys((how, AT_RANDOM)):
                way = _shortened(survey, site, way, manner, stop)
    except Stopped:
        pass
    return RulesError([with_way(engine, explained(engine, site), way)])


def _shortened(survey: Survey, site: Site, way: Way, manner: int, stop: Stop) -> Way:
    rounds, shortest = (40_000 if survey.is_native else 300) // (1 if manner == AT_RANDOM else 4), None
    for _ in range(30):
        most = (shortest.moves if shortest else len(way.script)) - 1
        mishap: Mishap | None = survey.play(manner, rounds, LONG_MATCH, stop, most) if most >= 0 else None
        if not mishap:
            break
        shortest = mishap if mishap.site == site else shortest
    return Way(shortest.seed, survey.script(shortest.seed, LONG_MATCH, stop), manner == AT_RANDOM) if shortest else way


def is_ending(readings: Readings) -> bool:
    return bool(readings.match_rounds.times or readings.hopeful.hits)


def check_ending(engine: Engine, survey: Survey | None, stop: Stop) -> Diagnostic | None:
    """Raise RulesError if no kind of play can end a match. Return a warning if it would take more luck than was seen."""
    survey = survey or engine.survey((), (), native=False)
    rounds = LONG_MATCH if survey.is_native else LONG_MATCH // 5
    for way, matches in ((AT_RANDOM, 1), (GREEDILY, 1), (LOPSIDED, 2)):
        if is_ending(survey.readings()):
            return None
        longest = LONG_MATCH if way == AT_RANDOM else rounds
        if mishap := survey.play(way, matches * longest, longest, stop):
            found = Way(mishap.seed, survey.script(mishap.seed, longest, stop), way == AT_RANDOM)
            raise failure(engine, mishap.site, found, stop, survey, way)
    readings, match = survey.readings(), engine.trial(0)
    if is_ending(readings):
        return None
    sides, points, _, uneven = readings.lines[None]
    least, most = (min(points.least, 0), max(points.most, 0)) if sides.least < engine.sides else points[2:4]
    notes = (f"a round scores from {least:,} to {most:,}" if points.times else "no round scores anything",)
    endless = replace(explained(engine, match.endless()), notes=notes)
    with suppress(Fault):
        if uneven.hits and match.could_end(least, most):
            return replace(endless, severity="warning", message="only play that is far better than greedy ends a match")
    raise RulesError([replace(endless, message="no kind of play ends the match")])
