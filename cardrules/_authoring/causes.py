"""Finds the line of an author's own that most likely lies behind a fault."""

from collections.abc import Iterable

from cardrules_dsl.diagnostics.source import Span
from cardrules_dsl.model import terms
from cardrules_dsl.model.terms import Term, walk, with_rules_used


def own_part(suspects: Iterable[Term]) -> Span | None:
    """Return the nearest expression or option's value, among these and all that they use, that is not bundled."""
    for term in with_rules_used(suspects):
        if term.source.text and not term.source.bundled:
            return term.span
        for part in walk(term):
            if isinstance(part, terms.OptionValue) and not part.option.entry.latest.source.bundled:
                return part.option.entry.fields.values["default"].span
    return None
