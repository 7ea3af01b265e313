"""Rules that do nothing, as trial play shows. Each is told at its first cause, and what follows from that is not."""

from collections.abc import Iterator

from cardrules_dsl.diagnostics.findings import Diagnostic, marks_of
from cardrules_dsl.diagnostics.source import Span
from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import SINGULAR, Entry
from cardrules_dsl.model.holders import Counter, Zone
from cardrules_dsl.model.rules import Item
from cardrules_dsl.model.steps import ChangeCounter, Choose, DealCards, MoveCards, Redeal
from cardrules_dsl.model.terms import Term, zone_of
from cardrules_dsl.model.types import CARD
from cardrules_dsl.reading.amending import adding
from cardrules_interpreter.engine import Gauge

from .case import MANY_ROUNDS, Case, Doubts, doubt
from .shapes import counter_of, holder_of, plain, word_of
from .spots import Phase, Place, Spot

_OFTEN = 100
Found = Iterator[tuple[Entry, Diagnostic]]


class Idle:
    """`earlier` are the findings so far."""

    def __init__(self, case: Case, earlier: list[Diagnostic]) -> None:
        self.case, self.is_sure = case, case.rounds >= MANY_ROUNDS
        self.spans = [span for found in earlier if (span := marks_of(found).span)]
        # The zones and counters that nothing was seen to change.
        self.still: set[Zone | Counter | None] = {*filter(self.is_off, case.rules.counters.values())}

    def findings(self) -> Doubts:
        for check in (self.empty_piles, self.actions, self.counters, self.lines, self.moves, self.branches):
            for entry, found in check():
                if not self.is_explained(entry):
                    self.spans += filter(None, [marks_of(found).span])
                    yield found

    def is_explained(self, entry: Entry) -> bool:
        spots = self.case.at_home[entry]
        own = [entry.key.span, *(spot.term.span for spot in spots if self.case.is_own(spot.term))]
        reads = {holder_of(spot.term) for spot in spots if spot.home.key != "target"} - {None}
        is_told = any(_overlap(one, other) for one in own for other in self.spans)
        return bool(reads & self.still) or is_told or any(self.came_close(spot.term, spots) for spot in spots)

    def came_close(self, term: Term, beside: list[Spot]) -> bool:
        """Whether a comparison never held, but its number came so near that it may be only rare."""
        held = self.case.gauge(term)
        if not isinstance(term, terms.Comparison) or not held or held.hits:
            return False
        # If the same number got there in an earlier test, that test took its cases.
        numbers = [one for spot in beside if spot.term.text == term.left.text and (one := self.case.gauge(spot.term))]
        if not numbers or (mark := self.case.fixed.known(term.right)) is None:
            return False
        least, most = min(one.least for one in numbers), max(one.most for one in numbers)
        return 0 < 4 * (max(mark - most, least - mark) + (term.sign in "<>")) <= most - least

    def never(self, what: str, span: Span, help: str | None = None) -> Diagnostic:
        return doubt("never-happens", f"in {self.case.rounds:,} rounds, {what}", span, help=help)

    def often_read(self) -> Iterator[tuple[Spot, Gauge]]:
        gauged = ((spot, self.case.gauge(spot.term)) for spot in self.case.own if spot.home.key != "target")
        return ((spot, gauge) for spot, gauge in gauged if gauge and gauge.times >= _OFTEN)

    def empty_piles(self) -> Found:
        for spot, gauge in self.often_read():
            term, zone, is_own = spot.term, zone_of(spot.term), self.case.is_own
            is_theirs = isinstance(term, terms.RuleUse) and not is_own(term.definition.entry)
            is_empty = zone and not is_own(zone.entry)
            is_none = is_theirs and (term.type == CARD or term.type.kind == "word")
            if not gauge.hits and (is_empty or is_none) and not _makes_sure(spot):
                help = "put the step before, or after, the one that moves these cards"
                if not spot.home.place:
                    help = "play is over by now; have a step note it in a counter while the cards are there"
                message = f"`{term.text}` is always {'empty' if zone else '`none`'} here"
                yield spot.home.entry, doubt("wrong-moment", message, term.span, help=help)

    def is_luck_of_the_deal(self, place: Place) -> bool:
        """No play can bring about a rare deal."""
        spots = (spot for one in place.outwards() for spot in self.case.at_home[one.named.step.entry] if spot.blame)
        zones = (zone for spot in spots if (zone := zone_of(spot.term)) and not spot.is_only_counted)
        return any(place.phase == Phase.BEFORE_PLAY or zone.seen_by != "all" for zone in zones)

    def actions(self) -> Found:
        case = self.case
        for place in case.own_places:
            action, gauge, entry = place.step.action, case.gauge(place.step), place.named.step.entry
            if not gauge or not action or isinstance(action, Choose):
                continue
            if isinstance(action, Redeal) and 2 * (share := gauge.hits / (case.rounds + gauge.hits)) > 1:
                yield entry, doubt("misread", f"this throws in {share:.0%} of all deals", action.span)
            target = action.target if isinstance(action, ChangeCounter | MoveCards | DealCards) else None
            counter = counter_of(target) if target else None
            others = [case.gauge(one.step) for one in case.setters[counter]] if counter else []
            # A step that sets a counter to what it is only makes sure, if others do change it.
            if gauge.hits or (gauge.times and any(not one or one.hits for one in others)):
                continue
            made = case.gauge(place.offer.do) if place.offer else None
            is_for_other_options = counter and gauge.times and self.is_off(counter, len(others))
            if self.is_sure and not (
                self.is_luck_of_the_deal(place) or is_for_other_options or (made and not made.hits)
            ):
                yield (
                    entry,
                    self.never("this changed nothing" if gauge.times else "this was never reached", action.span),
                )
            self.still.add(counter or (zone_of(target) if target and not gauge.times else None))

    def counters(self) -> Found:
        case = self.case
        for spot, gauge in self.often_read():
            term, counter, entry = spot.term, holder_of(spot.term), spot.home.entry
            if word_of(term) == "round_score" and not gauge.hits and entry.section != "settling":
                help = "it is worked out only after the scoring items; what depends on it goes under `settling`"
                yield entry, doubt("wrong-moment", "`round_score` is always 0 here", term.span, help=help)
            if not isinstance(counter, Counter) or self.varies(counter, entry):
                continue
            help, edits = f"nothing sets `{counter.name}`", []
            if case.setters[counter]:
                help = "it is set only later; put the step that sets it before this"
            if case.setters[counter] and case.is_own(counter.entry) and not counter.lasts_match:
                help += ", or keep it from round to round with `lasts: match`"
                edits = adding(counter.entry.fields, "lasts", "match")
            yield (
                entry,
                doubt("wrong-moment", f"`{counter.name}` is always the same here", term.span, help=help, edits=edits),
            )

    def is_off(self, counter: Counter, in_play: int = 0) -> bool:
        """Whether the options leave only so many of the steps that change a counter, and take others away."""
        actions = (step.action for step in self.case.rules.steps if isinstance(step.action, ChangeCounter))
        return len(self.case.setters[counter]) == in_play < sum(counter_of(one.target) is counter for one in actions)

    def varies(self, counter: Counter, entry: Entry) -> bool:
        """What is looked at only in some cases may well be the same in all of those."""
        gauges = (self.case.gauge(spot.term) for spot in self.case.readers[counter] if spot.home.entry is entry)
        is_chosen = counter.type.kind == "word" and any(one.offer for one in self.case.setters[counter])
        # Random bids may always end on the highest, which is not to be read before it is set.
        return any(not gauge or gauge.least != gauge.most or (is_chosen and gauge.most) for gauge in gauges)

    def lines(self) -> Found:
        case = self.case
        for line, gauges in case.gauged_lines() if self.is_sure else ():
            entry, held, is_item = line.entry, case.gauge(line.when), isinstance(line, Item)
            if gauges.sides.hits or (isinstance(line, Item) and case.fixed.known(line.points) == 0):
                continue
            is_beaten = isinstance(line, Item) and line.best_of and held and held.hits
            help = "with `best_of`, it counts only if it scores more than the others, and than 0" if is_beaten else None
            what = f"the {SINGULAR[entry.section]} `{entry.name}` never {'scored' if is_item else 'changed a score'}"
            yield entry, self.never(what, case.own_span(entry), help)

    def moves(self) -> Found:
        for offer in self.case.rules.offers if self.is_sure else ():
            gauge = self.case.gauge(offer.do)
            zones = (zone_of(spot.term) for spot in self.case.at_home[offer.entry] if spot.home.key == "when")
            if gauge and not gauge.hits and not any(zone and zone.seen_by != "all" for zone in zones):
                yield (
                    offer.entry,
                    self.never(f"the move `{offer.name}` was never legal", self.case.own_span(offer.entry)),
                )

    def branches(self) -> Found:
        for spot, gauge in self.often_read() if self.is_sure else ():
            term, parent, place = spot.term, spot.parent, spot.home.place
            is_test = isinstance(parent, terms.Conditional) and term is parent.condition
            if gauge.hits or not (is_test or isinstance(term, terms.Where)) or _asks_if_missing(plain(term)):
                continue
            if is_test and self.case.fixed.known(term) is not None:
                continue
            if _makes_sure(spot) or (place and spot.home.entry.section == "steps" and self.is_luck_of_the_deal(place)):
                continue
            is_later = is_test and spot.around and isinstance(spot.around.parent, terms.Conditional)
            help = "an earlier `if` may take all its cases" if is_later else None
            yield spot.home.entry, self.never("this never held" if is_test else "this picked nothing", term.span, help)


def _overlap(one: Span, other: Span) -> bool:
    return one.source is other.source and one.start < other.end and other.start < one.end


def _makes_sure(spot: Spot) -> bool:
    """Whether it is only asked if there is nothing here."""
    call = next((one.term for one in spot.outwards() if isinstance(one.term, terms.Call) and one is not spot), None)
    return (spot.is_only_counted and word_of(call) == "empty") or _asks_if_missing(spot.parent)


def _asks_if_missing(test: Term | None) -> bool:
    match test:
        case terms.Comparison(sign="==" | "!=" | "<=" | "<"):
            return any(part.text in ("0", "none", "nobody") for part in test.parts)
        case terms.Call(function="empty") | terms.Not(condition=terms.Call(function="any")):
            return True
    return False
