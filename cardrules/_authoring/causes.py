"""Finds the line of an author's own that most likely lies behind a fault."""

from collections.abc import Iterable

from cardrules_dsl.diagnostics.source import Span
from cardrules_dsl.model.rules import Offer
from cardrules_dsl.model.terms import Term, with_rules_used


def terms_of(offer: Offer) -> list[Term]:
    return [term for term in (offer.cards, offer.catches, offer.names, offer.when) if term]


def own_part(terms: Iterable[Term]) -> Span | None:
    """Return the nearest expression or option's value, among these and all that they use, that is not bundled."""
    for term in with_rules_used(terms):
        if term.scalar.span.source.text and not term.scalar.span.source.bundled:
            return term.span
        for part in term.walk():
            if part.op == "option" and not part.value.entry.latest.source.bundled:
                default: Span = part.value.entry.fields.values["default"].span
                return default
    return None
