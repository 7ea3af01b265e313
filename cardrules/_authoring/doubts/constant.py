"""Watches a file's own conditions as they are compiled, to find those that come out the same whatever the cards."""

from collections.abc import Iterator

from cardrules_dsl.diagnostics.findings import Diagnostic
from cardrules_dsl.model import terms
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.model.terms import Definition, Extent, Term, walk
from cardrules_dsl.model.types import CARDS, TRUTH

from .case import doubt
from .shapes import word_of

_STATED = (terms.Constant, terms.RuleUse, terms.LocalValue, terms.Because, terms.AsSeat)


class Constants:
    def __init__(self, rules: Rules) -> None:
        self.top = rules.merged.top.source
        self.values: dict[Extent, tuple[Term, set[int | None]]] = {}
        self.optional: dict[Definition, bool] = {}

    def see(self, term: Term, value: int | None) -> None:
        if term.source is self.top and (term.type == TRUTH or (isinstance(term, terms.Where) and term.type == CARDS)):
            # `until` and `not in` are each a term and its opposite, in one place.
            is_opposite = isinstance(term, terms.Not) and term.condition.at == term.at
            values = set() if is_opposite else self.values.setdefault(term.at, (term, set()))[1]
            values.add(value if term.type == TRUTH or not value else None)

    def findings(self) -> Iterator[Diagnostic]:
        """Yield the smallest conditions that came out the same wherever they were used, whatever the options."""
        settled = {at: (term, values == {1}) for at, (term, values) in self.values.items() if values in ({0}, {1})}
        for term, value in settled.values():
            parts = [part for part in walk(term) if part.at != term.at and part.at in settled]
            is_cause = not any(not isinstance(part, _STATED) or settled[part.at][1] == value for part in parts)
            if isinstance(term, _STATED) or not is_cause or self.depends_on_options(term):
                continue
            if isinstance(term, terms.Where):
                yield doubt("never-holds", "no card can ever be picked here", term.span)
            elif value == (isinstance(term, terms.Within | terms.Among) and " not in " in term.text):
                yield doubt("never-holds", "this condition can never hold", term.span)
            else:
                help = "to rule out both, join them with `and`" if word_of(term) == "or" else None
                yield doubt("always-holds", "this condition always holds", term.span, help=help)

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
