"""All that is known of a file under one choice of options: its rules, its base, and what trial play showed."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any, TypeVar

from cardrules_dsl.diagnostics.findings import Diagnostic, diagnostic
from cardrules_dsl.diagnostics.source import Span
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.holders import Counter, Zone
from cardrules_dsl.model.rules import Item, Rules, Settlement
from cardrules_dsl.model.steps import ChangeCounter
from cardrules_dsl.model.terms import Term
from cardrules_dsl.reading.amending import rewriting
from cardrules_interpreter.engine import Engine, Gauge, LineGauges, Part, Readings

from ..._words.fixed import Fixed
from .shapes import counter_of, holder_of
from .spots import Place, Spot, Spots

# With fewer rounds, nothing is concluded from play. With fewer than the second, nothing from a thing not happening.
ENOUGH_ROUNDS, MANY_ROUNDS = 200, 10_000
Doubts = Iterator[Diagnostic]
T = TypeVar("T")


class Case:
    def __init__(self, engine: Engine, base: Rules | None) -> None:
        self.engine, self.rules, self.base, self.fixed = engine, engine.rules, base, Fixed(engine)
        self.file = self.rules.merged.top
        self.top = self.file.source
        # Of all the play, and of that which was not steered.
        self.readings: Readings | None = None
        self.unsteered: Readings | None = None
        # The kinds of move of which it allows some that the base forbids, and forbids some that the base allows.
        self.gained: set[str] = set()
        self.lost: set[str] = set()

    @cached_property
    def walked(self) -> Spots:
        return Spots(self.rules, self.fixed)

    @property
    def spots(self) -> list[Spot]:
        return self.walked.spots

    @property
    def places(self) -> list[Place]:
        return self.walked.places

    def is_own(self, thing: Entry | Term | None) -> bool:
        return thing is not None and (thing.origin if isinstance(thing, Entry) else thing.source) is self.top

    @cached_property
    def own(self) -> list[Spot]:
        return [spot for spot in self.spots if self.is_own(spot.term)]

    def own_terms(self, kind: type[T]) -> Iterator[tuple[Spot, T]]:
        return ((spot, spot.term) for spot in self.own if isinstance(spot.term, kind))

    @cached_property
    def own_places(self) -> list[Place]:
        """The file's own steps that are actions."""
        return [place for place in self.places if place.step.action and self.is_own(place.step.entry)]

    def own_actions(self, kind: type[T]) -> Iterator[tuple[Place, T]]:
        return ((place, place.step.action) for place in self.own_places if isinstance(place.step.action, kind))

    @cached_property
    def own_lines(self) -> list[Item | Settlement]:
        """The lines in play that the file wrote, or whose rules it changed."""
        touched, live = {spot.home.entry for spot in self.own}, {*self.engine.lines.values()}
        lines = (line for line in self.rules.lines if line.entry in live)
        return [line for line in lines if line.entry in touched or self.is_own(line.entry)]

    @property
    def own_spans(self) -> set[Span]:
        """Where the file has something that is in play."""
        entries = [*(line.entry for line in self.own_lines), *(place.named.step.entry for place in self.own_places)]
        actions = (place.step.action for place in self.own_places)
        return {
            *(spot.term.span for spot in self.own),
            *map(self.own_span, entries),
            *(one.span for one in actions if one),
        }

    def gauged_lines(self) -> list[tuple[Item | Settlement, LineGauges]]:
        return [(line, gauges) for line in self.own_lines if (gauges := self.line_gauges(line.entry))]

    def gauged_items(self) -> list[tuple[Item, LineGauges]]:
        return [(line, gauges) for line, gauges in self.gauged_lines() if isinstance(line, Item)]

    @cached_property
    def at_home(self) -> dict[Entry, list[Spot]]:
        found = defaultdict(list)
        for spot in self.spots:
            found[spot.home.entry].append(spot)
        return found

    @cached_property
    def setters(self) -> dict[Counter, list[Place]]:
        found = defaultdict(list)
        for place in self.places:
            if isinstance(action := place.step.action, ChangeCounter) and (counter := counter_of(action.target)):
                found[counter].append(place)
        return found

    @cached_property
    def readers(self) -> dict[Zone | Counter | None, list[Spot]]:
        found = defaultdict(list)
        for spot in self.spots:
            found[holder_of(spot.term) if spot.home.key != "target" else None].append(spot)
        return found

    @property
    def has_partners(self) -> bool:
        return self.engine.sides < self.engine.players

    @property
    def trick(self) -> Zone | None:
        return next((zone for zone in self.rules.zones.values() if zone.role == "trick"), None)

    @property
    def rounds(self) -> int:
        return self.readings.moves.times if self.readings else 0

    def gauge(self, part: Part | None, steered: bool = True) -> Gauge | None:
        """Return what a part came to, if play alone tells that and there was enough of it."""
        readings = self.readings if steered else self.unsteered
        return readings.parts.get(part) if readings and part and self.rounds >= ENOUGH_ROUNDS else None

    def line_gauges(self, line: Entry) -> LineGauges | None:
        return self.readings.lines.get(line) if self.readings and self.rounds >= ENOUGH_ROUNDS else None

    def own_span(self, entry: Entry) -> Span:
        """Return where the file names an entry, or else its first term that bears on it."""
        if self.is_own(entry):
            return entry.key.span
        own = (spot.term.span for spot in self.at_home[entry] if self.is_own(spot.term))
        return entry.latest if entry.latest.source is self.top else next(own, self.file.base)


def doubt(code: str, message: str, span: Span, **details: Any) -> Diagnostic:
    return diagnostic(code, message, span, severity="warning", **details)


def instead(term: Term, text: str) -> dict[str, Any]:
    """Return the help and the edit that put other words in a term's place."""
    shown = " ".join(text.split())
    return {"help": f"write `{shown}`" if len(shown) <= 90 else None, "edits": rewriting(*term.at, text)}
