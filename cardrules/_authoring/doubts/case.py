"""All that is known of a file under one choice of options: its rules, its base, and what trial play showed."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from cardrules_dsl.diagnostics.findings import Diagnostic, Edit, diagnostic
from cardrules_dsl.diagnostics.source import Span
from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.holders import Counter, Zone
from cardrules_dsl.model.rules import Item, Rules, Settlement
from cardrules_dsl.model.steps import ChangeCounter
from cardrules_dsl.model.terms import Term, place_of, walk, with_rules_used
from cardrules_dsl.reading.amending import rewriting
from cardrules_interpreter.engine import Engine, Gauge, LineGauges, Part, Readings

from ..._words.fixed import Fixed
from .spots import Place, Spot, Spots

# With fewer rounds, nothing is concluded from play. With fewer than the second, nothing from a thing not happening.
ENOUGH_ROUNDS, MANY_ROUNDS = 200, 10_000


class Case:
    def __init__(self, engine: Engine, base: Rules | None) -> None:
        self.engine, self.rules, self.base, self.fixed = engine, engine.rules, base, Fixed(engine)
        self.file = self.rules.merged.top
        self.top = self.file.source
        self.readings: Readings | None = None
        self.folded: dict[Part, set[int]] = {}

    @cached_property
    def walked(self) -> Spots:
        return Spots(self.rules, self.fixed)

    @property
    def spots(self) -> list[Spot]:
        return self.walked.spots

    @property
    def places(self) -> list[Place]:
        return self.walked.places

    @cached_property
    def own(self) -> list[Spot]:
        return [spot for spot in self.spots if spot.term.source is self.top]

    @cached_property
    def own_actions(self) -> list[Place]:
        return [place for place in self.places if place.step.action and place.step.entry.origin is self.top]

    @cached_property
    def own_lines(self) -> list[Item | Settlement]:
        """The lines in play that the file wrote, or whose rules it changed."""
        touched = {spot.home.entry for spot in self.own} | {
            e for e in self.engine.lines.values() if e.origin is self.top
        }
        return [line for line in self.rules.lines if line.entry in touched and line.entry in self.engine.lines.values()]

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

    @property
    def has_partners(self) -> bool:
        return self.engine.sides < self.engine.players

    @property
    def rounds(self) -> int:
        return self.readings.moves.times if self.readings else 0

    def gauge(self, part: Part) -> Gauge | None:
        """Return what a part came to, if play alone tells that and there was enough of it."""
        is_telling = self.readings and self.rounds >= ENOUGH_ROUNDS and part not in self.folded
        return self.readings.parts.get(part) if self.readings and is_telling else None

    def line_gauges(self, line: Entry) -> LineGauges | None:
        return self.readings.lines.get(line) if self.readings and self.rounds >= ENOUGH_ROUNDS else None

    def own_span(self, entry: Entry) -> Span:
        """Return where the file names an entry, or else its first term that bears on it."""
        if entry.origin is self.top:
            return entry.key.span
        own = (spot.term.span for spot in self.at_home[entry] if spot.term.source is self.top)
        return entry.latest if entry.latest.source is self.top else next(own, self.file.base)


def doubt(code: str, message: str, span: Span, **details: Any) -> Diagnostic:
    return diagnostic(code, message, span, severity="warning", **details)


def instead(term: Term, text: str) -> dict[str, Any]:
    """Return the help and the edit that put other words in a term's place."""
    shown = " ".join(text.split())
    edits: list[Edit] = rewriting(term.at.scalar, term.at.start, term.at.end, text)
    return {"help": f"write `{shown}`" if len(shown) <= 90 else None, "edits": edits}


def counter_of(term: Term) -> Counter | None:
    place, _ = place_of(term)
    return place.counter if isinstance(place, terms.CounterValue) else None


def holder_of(term: Term) -> Zone | Counter | None:
    return (
        term.zone
        if isinstance(term, terms.ZoneCards)
        else term.counter
        if isinstance(term, terms.CounterValue)
        else None
    )


def parts_behind(*roots: Term | None) -> Iterator[Term]:
    """Yield every part of some terms, and of the rules that they use."""
    return (part for term in with_rules_used(filter(None, roots)) for part in walk(term))


def built_ins(*roots: Term | None) -> set[str]:
    return {part.name for part in parts_behind(*roots) if isinstance(part, terms.BuiltIn)}


def is_bracketed(term: Term) -> bool:
    text, (_, start, end) = term.at.scalar.text, term.at
    return text[:start].rstrip().endswith("(") and text[end:].lstrip().startswith(")")


def plain(term: Term) -> Term:
    """Return a term without its reason, or the conversions that it went through."""
    while isinstance(term, terms.Because | terms.AsCards | terms.AsCatches):
        term = term.parts[0]
    return term
