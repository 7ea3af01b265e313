"""Tables: `by:` says what to look up, and each other key lists the values that its line is for."""

from dataclasses import replace
from typing import TYPE_CHECKING

from ..diagnostics.findings import listing, quote, refuse
from ..model.terms import UNKNOWN, Term, Type
from ..reading.nodes import Mapping
from .names import Frame
from .operators import convert, join
from .syntax import parse

if TYPE_CHECKING:
    from .expressions import Checker


def check_table(checker: "Checker", table: Mapping, frame: Frame, hint: Type | None) -> Term:
    """The term's arguments are the subject, the lines' values and any `else`. Its value is each line's keys."""
    subject = checker.formula(table.values["by"], frame)
    if subject.type.kind not in ("number", "truth", "word", "card", "unknown"):
        refuse("type-mismatch", f"a table cannot be looked up by {subject.type.noun}", subject.span)
    lines = [(key, value) for key, value in table.pairs() if key.text not in ("by", "else")]
    keys: list[tuple[Term, ...]] = []
    seen: dict[object, Term] = {}
    for key, _ in lines:
        terms = []
        for word in key.words():
            term = checker.expect(parse(word), replace(frame, scalar=word), subject.type, "a key of this table")
            if term.op == "negate" and term.args[0].op == "constant":
                term = term.recast("constant", term.type, value=-term.args[0].value)
            if UNKNOWN in (term.type, subject.type):
                continue
            if term.op not in ("constant", "card", "nothing"):
                refuse("type-mismatch", "a table's key must be a plain value", term.span)
            if term.value in seen:
                related = [(seen[term.value].span, "first given here")]
                refuse("duplicate-key", f"{quote(word.text)} has two lines in this table", term.span, related=related)
            seen[term.value] = term
            terms.append(term)
        keys.append(tuple(terms))

    values = [value for _, value in lines] + ([table.values["else"]] if "else" in table else [])
    if not values:
        refuse("missing-key", "this table has no lines", table.span)
    results = join([checker.formula(value, frame, hint) for value in values], "the lines of a table")
    missing = [word for index, word in enumerate(subject.type.members, 1) if index not in seen]
    if "else" not in table and missing and all(keys):
        message = f"this table has no line for {listing(missing)}"
        refuse("missing-key", message, subject.span, help="add those, or a last line `else:`")
    depth = 1 + max(term.depth for term in (subject, *results))
    whole = subject.recast(
        "table", results[0].type, subject, *(convert(r, results[0].type, "") for r in results), value=keys
    )
    return replace(whole, depth=depth)
