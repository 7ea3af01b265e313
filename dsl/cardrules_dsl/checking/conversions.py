"""The few conversions that happen by themselves, and advice where none does."""

from ..diagnostics.findings import refuse
from ..diagnostics.wording import remedy
from ..model import terms
from ..model.terms import Term
from ..model.types import CARD, CARDS, CATCHES, NONE, NUMBER, TRUTH, UNKNOWN, Type, fits, wider


def convert(term: Term, wanted: Type, role: str) -> Term:
    """A card is also a set of one card, and a set is also a choice of one catch."""
    if term.type == wanted or UNKNOWN in (term.type, wanted):
        return term
    if not fits(term.type, wanted):
        message = f"{role} should be {wanted.noun}, but this is {term.type.noun}"
        refuse("type-mismatch", message, term.span, help=advice(term, wanted))
    if isinstance(term, terms.Because):
        return terms.Because(term.at, wanted, convert(term.inner, wanted, role), term.reason)
    if term.type == NONE:
        nothing = terms.Nothing(term.at, wanted)
        nothing.written = term
        return nothing
    if term.type == CARD:
        term = terms.AsCards(term.at, CARDS, term)
    return terms.AsCatches(term.at, CATCHES, term) if wanted == CATCHES else term


def advice(term: Term, wanted: Type) -> str | None:
    text = term.text if len(term.text) < 40 else "..."

    def wrap(function: str, lead: str = "") -> str:
        return remedy(f"{lead}write `{function}({text})`", f"{function}({term.span.text})", term.span.text)

    if wanted == TRUTH and term.type == CARD:
        return f"ask where it is, as in `{text} in won`"
    if term.type in (CARDS, CATCHES) and wanted in (TRUTH, NUMBER):
        return wrap("any" if wanted == TRUTH else "count")
    if wanted == TRUTH and term.type == NUMBER:
        return f"compare it, as in `{text} > 0`"
    if wanted == NUMBER and term.type == TRUTH:
        return "a condition goes under `when`, or write `if ... then 1 else 0`"
    if wanted == NUMBER and term.type.noun == "a rank":
        return "ranks have no order of their own; use an attribute that holds a number"
    if wanted == CARD and term.type == CARDS:
        return wrap("first", "for one of its cards, ")
    return None


def join(alternatives: list[Term], role: str) -> list[Term]:
    """Give several alternatives one type."""
    first, type = alternatives[0], alternatives[0].type
    for term in alternatives:
        common = wider(type, term.type)
        if common is None:
            related = [(first.span, f"this is {first.type.noun}")]
            message = f"{role} must be of one kind, not {type.noun} and {term.type.noun}"
            refuse("type-mismatch", message, term.span, label=f"this is {term.type.noun}", related=related)
        type = common
    return [terms.Faulty(term.at, UNKNOWN) if type == UNKNOWN else convert(term, type, role) for term in alternatives]
