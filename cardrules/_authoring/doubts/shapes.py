"""Small questions about the shape of a term."""

from collections.abc import Iterable, Iterator

from cardrules_dsl.model import terms
from cardrules_dsl.model.holders import Counter, Zone
from cardrules_dsl.model.terms import Term, place_of, walk, with_rules_used


def holder_of(term: Term) -> Zone | Counter | None:
    if isinstance(term, terms.ZoneCards):
        return term.zone
    return term.counter if isinstance(term, terms.CounterValue) else None


def counter_of(term: Term) -> Counter | None:
    place, _ = place_of(term)
    return place.counter if isinstance(place, terms.CounterValue) else None


def word_of(term: Term | None) -> str:
    """Return the built-in name, the function or the sign that a term is, if it is one."""
    match term:
        case terms.BuiltIn():
            return term.name
        case terms.Call():
            return term.function
        case terms.Logic() | terms.Comparison() | terms.Arithmetic():
            return term.sign
    return ""


def words_in(parts: Iterable[Term]) -> set[str]:
    return {word_of(part) for part in parts}


def parts_behind(*roots: Term | None) -> Iterator[Term]:
    """Yield every part of some terms, and of the rules that they use."""
    return (part for term in with_rules_used(filter(None, roots)) for part in walk(term))


def is_inherited(term: Term) -> bool:
    return isinstance(term, terms.RuleUse) and term.text.split("(")[0].rpartition(".")[2] == "inherited"


def uses_inherited(term: Term) -> bool:
    return any(map(is_inherited, walk(term)))


def is_bracketed(term: Term) -> bool:
    text, (_, start, end) = term.at.scalar.text, term.at
    return text[:start].rstrip().endswith("(") and text[end:].lstrip().startswith(")")


def plain(term: Term) -> Term:
    """Return a term without its reason, or the conversions that it went through."""
    while isinstance(term, terms.Because | terms.AsCards | terms.AsCatches):
        term = term.parts[0]
    return term


def spelt_out(term: Term) -> Term:
    """Return what a rule with no parameters stands for."""
    while isinstance(term := plain(term), terms.RuleUse) and not term.args:
        term = term.definition.body
    return term
