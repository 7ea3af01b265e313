"""Watches a file's own rules as they are compiled and played: which are reached, and which can never hold."""

from collections.abc import Iterator

from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import SINGULAR, Entry
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.model.steps import Step
from cardrules_dsl.model.terms import Definition, Extent, Term, walk
from cardrules_dsl.model.types import CARDS, TRUTH


class Coverage:
    def __init__(self, rules: Rules) -> None:
        self.top = top = rules.merged.top.source
        own = (entry for entry in rules.merged.entries if top in entry.sources and not entry.removed)
        self.names = {
            entry: f"{SINGULAR[entry.section]} `{entry.name}`"
            for entry in own
            if entry.section in ("scoring", "settling")
            or (entry.section in ("rules", "attributes") and entry in rules.used)
        }
        for part in (rules.round, rules.after_round, *(offer.do for offer in rules.offers)):
            self.names.update(self.actions(part, part.entry))
        self.numbers = {entry: number for number, entry in enumerate(self.names, 1)}
        self.reached: set[int] = set()
        self.never: dict[Extent, Term] = {}
        self.sometimes: set[Extent] = set()
        self.optional: dict[Definition, bool] = {}

    def actions(self, step: Step, around: Entry) -> Iterator[tuple[Entry, str]]:
        around = step.entry if step.entry.name else around
        if step.action and step.entry.origin is self.top:
            yield step.entry, f"{SINGULAR[around.section]} `{around.name}`"
        for inner in step.steps:
            yield from self.actions(inner, around)

    def number(self, entry: Entry) -> int | None:
        number = self.numbers.get(entry)
        return None if number in self.reached else number

    def reach(self, number: int) -> None:
        self.reached.add(number)

    def unreached(self) -> list[str]:
        return list(
            dict.fromkeys(name for entry, name in self.names.items() if self.numbers[entry] not in self.reached)
        )

    def see(self, term: Term, is_nothing: bool) -> None:
        if term.source is self.top and (term.type == TRUTH or (isinstance(term, terms.Where) and term.type == CARDS)):
            if is_nothing:
                self.never[term.at] = term
            else:
                self.sometimes.add(term.at)

    def never_holding(self) -> Iterator[Term]:
        """Yield the smallest conditions that came out false wherever they were used, whatever the options."""
        false = {place: term for place, term in self.never.items() if place not in self.sometimes}
        for term in false.values():
            parts = [part for part in walk(term) if part.at != term.at]
            stated = isinstance(term, terms.Constant | terms.RuleUse | terms.LocalValue | terms.Because | terms.AsSeat)
            if not stated and not any(part.at in false for part in parts) and not self.depends_on_options(term):
                yield term

    def depends_on_options(self, term: Term) -> bool:
        for part in walk(term):
            if isinstance(part, terms.RuleUse) and part.definition.entry.section != "attributes":
                if part.definition not in self.optional:
                    self.optional[part.definition] = self.depends_on_options(part.definition.body)
                if self.optional[part.definition]:
                    return True
            elif isinstance(part, terms.OptionValue):
                return True
        return False
