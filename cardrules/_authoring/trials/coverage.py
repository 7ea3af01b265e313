"""What of a file's own rules the trial did not see both ways."""

from collections.abc import Iterator
from typing import NamedTuple

from cardrules_dsl.diagnostics.source import Span
from cardrules_dsl.diagnostics.wording import quote
from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import SINGULAR, Entry
from cardrules_dsl.model.types import TRUTH
from cardrules_interpreter.engine import Readings

from ..doubts.case import Case
from ..doubts.spots import Place
from .deep import conditions


class Unseen(NamedTuple):
    """`how` is "never reached", "never true", "never false", "always empty" or "never empty"."""

    how: str
    what: str
    span: Span

    def __str__(self) -> str:
        return f"{self.how}: line {self.span.source.place(self.span.start)[0]}, {self.what}"


def unseen_in_all(cases: list[Case]) -> list[Unseen]:
    """What one choice of options shows needs no other to show it."""
    played = {case: list(unseen(case)) for case in cases if case.readings}
    seen = {span for case, missed in played.items() for span in case.own_spans - {one.span for one in missed}}
    left = {one.span: one for missed in played.values() for one in missed if one.span not in seen}
    return sorted(left.values(), key=lambda one: one.span.start)


def unseen(case: Case) -> Iterator[Unseen]:
    """What lies inside something that was never reached goes without saying."""
    if not (readings := case.readings):
        return
    idle = [line.entry for line in case.own_lines if not readings.lines[line.entry].sides.hits]
    idle += [one.entry for one in case.rules.offers if (gauge := readings.parts.get(one.do)) and not gauge.hits]
    for entry in idle:
        yield Unseen("never reached", f"{SINGULAR[entry.section]} `{entry.name}`", case.own_span(entry))
    unreached = [place for place in case.own_places if (gauge := readings.parts.get(place.step)) and not gauge.times]
    for place in unreached:
        if place.step.action and not (place.offer and place.offer.entry in idle):
            yield Unseen("never reached", quote(place.step.action.span.text), place.step.action.span)
    yield from _conditions(case, readings, idle, {one for place in unreached for one in place.outwards()})
    for _, table in case.own_terms(terms.Table):
        for first, *_ in filter(None, table.keys):
            if (gauge := readings.parts.get(first)) and not gauge.hits:
                yield Unseen("never reached", f"the table's line for `{first.text}`", first.span)


def _conditions(case: Case, readings: Readings, idle: list[Entry], unreached: set[Place]) -> Iterator[Unseen]:
    told: set[terms.Term] = set()
    for spot in conditions(case):
        term, gauge = spot.term, readings.parts.get(spot.term)
        is_said = spot.home.entry in idle or (spot.home.key == "when" and spot.home.place in unreached)
        if not gauge or 0 < gauge.hits < gauge.times or is_said or any(one.term in told for one in spot.outwards()):
            continue
        told.add(term)
        is_until = spot.home.key == "while" and isinstance(term, terms.Not) and term.at == term.condition.at
        ways = ("never true", "never false") if term.type == TRUTH else ("always empty", "never empty")
        yield Unseen(
            ways[bool(gauge.hits) != is_until] if gauge.times else "never reached", quote(term.text), term.span
        )
