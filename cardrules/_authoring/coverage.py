"""Watches a file's own rules as they are compiled and played: which are reached, and which can never hold."""

from collections.abc import Iterator

from cardrules_dsl.model.entries import SINGULAR, Entry
from cardrules_dsl.model.rules import Rules, Step
from cardrules_dsl.model.terms import CARDS, TRUTH, Definition, Term
from cardrules_interpreter.compiling.expressions import Node
from cardrules_interpreter.compiling.folding_cards import CardFolder


class Coverage:
    def __init__(self, rules: Rules) -> None:
        self.top = top = rules.book.top.source
        own = (entry for entry in rules.book.entries if top in entry.sources and not entry.removed)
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
        self.never: dict[tuple[object, int, int], Term] = {}
        self.sometimes: set[tuple[object, int, int]] = set()
        self.optional: dict[Definition, bool] = {}

    def actions(self, step: Step, around: Entry) -> Iterator[tuple[Entry, str]]:
        around = step.entry if step.entry.name else around
        if step.action and step.entry.origin is self.top:
            yield step.entry, f"{SINGULAR[around.section]} `{around.name}`"
        for inner in step.steps:
            yield from self.actions(inner, around)

    def number(self, entry: Entry) -> int | None:
        return self.numbers.get(entry)

    def reach(self, number: int) -> None:
        self.reached.add(number)

    def unreached(self) -> list[str]:
        return list(
            dict.fromkeys(name for entry, name in self.names.items() if self.numbers[entry] not in self.reached)
        )

    def see(self, term: Term, node: Node, fold: CardFolder) -> Node:
        if term.scalar.span.source is self.top and (term.type == TRUTH or (term.op == "where" and term.type == CARDS)):
            if node.is_nothing:
                self.never[_place(term)] = term
            else:
                self.sometimes.add(_place(term))
        number = self.number(term.value.entry) if term.op == "rule" else None
        if number is None or number in self.reached:
            return node
        if node.op in ("constant", "look_up", "list"):
            # It was worked out once and for all, and must stay so for what is built on it.
            self.reach(number)
            return node
        return fold.node("reached", node.kind, [node], number, node.low, node.high)

    def never_holding(self) -> Iterator[Term]:
        """Yield the smallest conditions that came out false wherever they were used, whatever the options."""
        false = {place: term for place, term in self.never.items() if place not in self.sometimes}
        for term in false.values():
            parts = [part for part in term.walk() if _place(part) != _place(term)]
            stated = term.op in ("constant", "rule", "local", "because", "as_seat")
            if not stated and not any(_place(part) in false for part in parts) and not self.depends_on_options(term):
                yield term

    def depends_on_options(self, term: Term) -> bool:
        for part in term.walk():
            if part.op == "rule" and part.value.entry.section != "attributes":
                if part.value not in self.optional:
                    self.optional[part.value] = self.depends_on_options(part.value.body)
                if self.optional[part.value]:
                    return True
            elif part.op == "option":
                return True
        return False


def _place(term: Term) -> tuple[object, int, int]:
    return term.scalar, term.start, term.end
