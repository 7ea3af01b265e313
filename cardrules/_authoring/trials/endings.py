"""Decides whether a match can end."""

from contextlib import suppress
from dataclasses import replace

from cardrules_dsl.diagnostics.findings import Diagnostic, RulesError
from cardrules_interpreter.engine import AT_RANDOM, GREEDILY, LOPSIDED, Engine, Fault, Readings, Stop, Survey

from .deep import Deep
from .faults import LONG_MATCH, explained, play_or_fail

_SEVERAL = 3


def is_ending(readings: Readings) -> bool:
    return bool(readings.match_rounds.times or readings.hopeful.hits)


def stuck(readings: Readings) -> int:
    """Return how many matches were left with no end in sight."""
    return readings.hopeful.times - readings.hopeful.hits


def some_are_stuck(deep: Deep) -> Diagnostic | None:
    """Random play may well lose its way, so this goes by greedy play."""
    ended, lost = deep.unsteered.match_rounds.times - deep.at_random.match_rounds.times, stuck(deep.unsteered)
    if (lost := lost - stuck(deep.at_random)) < _SEVERAL or 50 * lost < ended:
        return None
    message = f"{lost} of {lost + ended:,} greedy matches were no nearer to their end after {LONG_MATCH} rounds"
    return replace(explained(deep.engine, deep.engine.trial(0).endless()), severity="warning", message=message)


def check_ending(engine: Engine, survey: Survey | None, stop: Stop) -> Diagnostic | None:
    """Raise RulesError if no kind of play can end a match. Return a warning if only better play could."""
    survey = survey or engine.survey((), (), native=False)
    rounds = LONG_MATCH if survey.is_native else LONG_MATCH // 5
    for way, matches in ((AT_RANDOM, 1), (GREEDILY, 1), (LOPSIDED, 2)):
        if is_ending(survey.readings()):
            return None
        longest = LONG_MATCH if way == AT_RANDOM else rounds
        play_or_fail(engine, survey, way, matches * longest, longest, stop)
    readings, match = survey.readings(), engine.trial(0)
    if is_ending(readings):
        return None
    sides, points, _, uneven = readings.lines[None]
    least, most = (min(points.least, 0), max(points.most, 0)) if sides.least < engine.sides else points[2:4]
    notes = (f"a round scores from {least:,} to {most:,}" if points.times else "no round scores anything",)
    endless = replace(explained(engine, match.endless()), notes=notes)
    with suppress(Fault):
        if uneven.hits and match.could_end(least, most):
            return replace(endless, severity="warning", message="no match ended, whether played at random or greedily")
    advice = "add an item under `scoring`; or, if this is for other files to extend, give it a `family`"
    help = endless.help if engine.rules.lines else advice
    raise RulesError([replace(endless, message="no kind of play ends the match", help=help)])
