"""Rules that do nothing, as trial play shows. Each is reported at its first cause, and not at all that follows from it."""

from collections.abc import Iterator

from cardrules_dsl.diagnostics.findings import Diagnostic, marks_of
from cardrules_dsl.diagnostics.source import Span
from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import SINGULAR, Entry
from cardrules_dsl.model.holders import Counter, Zone
from cardrules_dsl.model.steps import ChangeCounter, Choose, DealCards, MoveCards
from cardrules_dsl.model.terms import zone_of
from cardrules_dsl.model.types import CARD
from cardrules_dsl.reading.amending import adding

from .case import MANY_ROUNDS, Case, counter_of, doubt, holder_of, plain
from .spots import Phase, Place, Spot

_OFTEN = 100


class Idle:
    """`earlier` are the findings so far."""

    def __init__(self, case: Case, earlier: list[Diagnostic]) -> None:
        self.case, self.played = case, f"in {case.rounds:,} rounds"
        self.spans = [span for found in earlier if (span := marks_of(found).span)]
        # The zones and counters that nothing is known to change, for a reason that is known or harmless.
        self.still: set[Zone | Counter | None] = set()

    def findings(self) -> Iterator[Diagnostic]:
        for check in (self.empty_piles, self.actions, self.counters, self.lines, self.moves, self.branches):
            for entry, found in check():
                if not self.is_explained(entry):
                    self.spans += filter(None, [marks_of(found).span])
                    yield found

    def is_explained(self, entry: Entry) -> bool:
        spots = self.case.at_home[entry]
        own = [entry.key.span, *(spot.term.span for spot in spots if spot.term.source is self.case.top)]
        reads = {holder_of(spot.term) for spot in spots if spot.home.key != "target"} - {None}
        return bool(reads & self.still) or any(_overlap(one, other) for one in own for other in self.spans)

    def empty_piles(self) -> Iterator[tuple[Entry, Diagnostic]]:
        for spot in self.case.own:
            term, gauge = spot.term, self.case.gauge(spot.term)
            if not gauge or gauge.times < _OFTEN or gauge.hits or spot.home.key == "target":
                continue
            zone, is_theirs = (
                zone_of(term),
                isinstance(term, terms.RuleUse) and term.definition.entry.origin is not self.case.top,
            )
            if zone and zone.entry.origin is not self.case.top and not _asks_if_empty(spot):
                yield spot.home.entry, self.nothing(spot, "empty")
            elif is_theirs and (term.type == CARD or term.type.kind == "word") and not _asks_if_empty(spot):
                yield spot.home.entry, self.nothing(spot, "`none`")

    def nothing(self, spot: Spot, value: str) -> Diagnostic:
        help = "put the step before, or after, the one that moves these cards"
        if not spot.home.place:
            help = "play is over by now; note what matters in a counter, by a step that comes while the cards are there"
        return doubt("wrong-moment", f"`{spot.term.text}` is always {value} here", spot.term.span, help=help)

    def is_luck_of_the_deal(self, place: Place) -> bool:
        """No play can bring about a rare deal."""
        guards = [spot for spot in self.case.spots if spot.home.place in place.outwards() and spot.blame]
        zones = (zone for spot in guards if (zone := zone_of(spot.term)) and not spot.is_only_counted)
        return any(place.phase == Phase.BEFORE_PLAY or zone.seen_by != "all" for zone in zones)

    def actions(self) -> Iterator[tuple[Entry, Diagnostic]]:
        case = self.case
        for place in case.own_actions:
            action, gauge, entry = place.step.action, case.gauge(place.step), place.named.step.entry
            if not gauge or gauge.hits or not action or isinstance(action, Choose):
                continue
            target = action.target if isinstance(action, ChangeCounter | MoveCards | DealCards) else None
            counter = counter_of(target) if target else None
            others = [case.gauge(one.step) for one in case.setters[counter]] if counter else []
            if gauge.times and any(not one or one.hits for one in others):
                # It only makes sure.
                continue
            made = case.gauge(place.offer.do) if place.offer and place.offer.entry.origin is case.top else None
            if case.rounds >= MANY_ROUNDS and not self.is_luck_of_the_deal(place) and (not made or made.hits):
                outcome = "changed nothing" if gauge.times else "was never reached"
                yield entry, doubt("never-happens", f"{self.played}, this {outcome}", action.span)
            self.still.add(counter or (zone_of(target) if target and not gauge.times else None))

    def counters(self) -> Iterator[tuple[Entry, Diagnostic]]:
        case = self.case
        for spot in case.own:
            term, gauge, counter = spot.term, case.gauge(spot.term), holder_of(spot.term)
            if not gauge or gauge.times < _OFTEN or gauge.least != gauge.most or spot.home.key == "target":
                continue
            if getattr(term, "name", "") == "round_score" and not gauge.hits:
                help = "it is worked out only after the scoring items; what depends on it goes under `settling`"
                yield spot.home.entry, doubt("wrong-moment", "`round_score` is always 0 here", term.span, help=help)
            elif isinstance(counter, Counter) and not self.is_off(counter) and not self.is_guarded(spot):
                help, edits = f"nothing sets `{counter.name}`", []
                if case.setters[counter]:
                    help = "it is set only later; put the step that sets it before this"
                if case.setters[counter] and counter.entry.origin is case.top and not counter.lasts_match:
                    help += ", or keep it from round to round with `lasts: match`"
                    edits = adding(counter.entry.fields, "lasts", "match")
                message = f"`{counter.name}` is always the same here"
                yield spot.home.entry, doubt("wrong-moment", message, term.span, help=help, edits=edits)

    def is_off(self, counter: Counter) -> bool:
        """Whether it is only the options that keep a counter from changing."""
        actions = (step.action for step in self.case.rules.steps if isinstance(step.action, ChangeCounter))
        return not self.case.setters[counter] and any(counter_of(action.target) is counter for action in actions)

    def is_guarded(self, spot: Spot) -> bool:
        """What is looked at only in some cases may well be the same in all of those."""
        others = (
            self.case.gauge(one.term) for one in self.case.at_home[spot.home.entry] if one.term.text == spot.term.text
        )
        return any(one and one.least != one.most for one in others)

    def lines(self) -> Iterator[tuple[Entry, Diagnostic]]:
        for line in self.case.own_lines if self.case.rounds >= MANY_ROUNDS else ():
            entry, gauges = line.entry, self.case.line_gauges(line.entry)
            is_off = self.case.fixed.known(getattr(line, "points", None)) == 0
            if gauges and not gauges.sides.hits and not is_off:
                does = "scored" if entry.section == "scoring" else "changed a score"
                message = f"{self.played}, the {SINGULAR[entry.section]} `{entry.name}` never {does}"
                held = self.case.gauge(line.when) if line.when else None
                is_beaten = getattr(line, "best_of", "") and held and held.hits
                help = (
                    "with `best_of`, it counts only if it scores more than the others, and than 0"
                    if is_beaten
                    else None
                )
                yield entry, doubt("never-happens", message, self.case.own_span(entry), help=help)

    def moves(self) -> Iterator[tuple[Entry, Diagnostic]]:
        for place in self.case.places if self.case.rounds >= MANY_ROUNDS else ():
            offer, gauge = place.offer, self.case.gauge(place.step)
            if offer and place.step is offer.do and gauge and not gauge.hits:
                zones = (zone_of(spot.term) for spot in self.case.at_home[offer.entry] if spot.home.key == "when")
                if not any(zone and zone.seen_by != "all" for zone in zones):
                    message = f"{self.played}, the move `{offer.name}` was never legal"
                    yield offer.entry, doubt("never-happens", message, self.case.own_span(offer.entry))

    def branches(self) -> Iterator[tuple[Entry, Diagnostic]]:
        """A branch for when something is missing only makes sure."""
        for spot in self.case.own if self.case.rounds >= MANY_ROUNDS else ():
            term = spot.term
            test = (
                term.condition
                if isinstance(term, terms.Conditional)
                else term
                if isinstance(term, terms.Where)
                else None
            )
            gauge, place = self.case.gauge(test) if test else None, spot.home.place
            if test and gauge and gauge.times >= _OFTEN and not gauge.hits and not _asks_if_missing(plain(test)):
                if not (
                    place and self.is_luck_of_the_deal(place) and spot.home.entry.section == "steps"
                ) and not _asks_if_empty(spot):
                    outcome = "picked nothing" if test is term else "never held"
                    help = (
                        "an earlier `if` may take all its cases"
                        if spot.around and isinstance(spot.around.term, terms.Conditional)
                        else None
                    )
                    yield (
                        spot.home.entry,
                        doubt("never-happens", f"{self.played}, this {outcome}", test.span, help=help),
                    )


def _overlap(one: Span, other: Span) -> bool:
    return one.source is other.source and one.start < other.end and other.start < one.end


def _asks_if_empty(spot: Spot) -> bool:
    counting = next((one.term for one in spot.outwards() if isinstance(one.term, terms.Call) and one is not spot), None)
    around = spot.around.term if spot.around else None
    return (spot.is_only_counted and getattr(counting, "function", "") == "empty") or (
        around is not None and _asks_if_missing(around)
    )


def _asks_if_missing(test: terms.Term) -> bool:
    match test:
        case terms.Comparison(sign="==" | "!=" | "<=" | "<"):
            return any(part.text in ("0", "none", "nobody") for part in test.parts)
        case terms.Call(function="empty") | terms.Not(condition=terms.Call(function="any")):
            return True
    return False
