"""Tables: `by:` says what to look up, and each other key lists the values that its line is for."""

from dataclasses import replace

from .. import limits
from ..diagnostics.findings import refuse
from ..diagnostics.wording import listing, quote
from ..model import terms
from ..model.terms import Term
from ..model.types import UNKNOWN, Type
from ..reading.nodes import Mapping
from .base import Checker
from .conversions import join
from .names import Frame
from .syntax import parse


def check_table(checker: Checker, table: Mapping, frame: Frame, hint: Type | None) -> Term:
    frame = replace(frame, tables=frame.tables + 1)
    if frame.tables > limits.TABLE_DEPTH:
        refuse("limit", f"tables are nested more than {limits.TABLE_DEPTH} deep", table.span)
    subject = checker.formula(table.values["by"], frame)
    if subject.type.kind not in ("number", "truth", "word", "card", "unknown"):
        refuse("type-mismatch", f"a table cannot be looked up by {subject.type.noun}", subject.span)
    lines = [(key, value) for key, value in table.pairs() if key.text not in ("by", "else")]
    keys: list[list[terms.Constant | terms.NamedCard | terms.Nothing]] = []
    seen: dict[object, Term] = {}
    for key, _ in lines:
        keys.append([])
        for word in key.words():
            term = checker.expect(parse(word), replace(frame, scalar=word), subject.type, "a key of this table")
            if isinstance(term, terms.Negate) and isinstance(term.number, terms.Constant):
                term = terms.Constant(term.at, term.type, -term.number.value)
            if UNKNOWN in (term.type, subject.type):
                continue
            if not isinstance(term, terms.Constant | terms.NamedCard | terms.Nothing):
                refuse("type-mismatch", "a table's key must be a plain value", term.span)
            meant = term.value if isinstance(term, terms.Constant) else isinstance(term, terms.NamedCard) and term.id
            if meant in seen:
                related = [(seen[meant].span, "first given here")]
                refuse("duplicate-key", f"{quote(word.text)} has two lines in this table", term.span, related=related)
            seen[meant] = term
            keys[-1].append(term)

    values = [value for _, value in lines] + ([table.values["else"]] if "else" in table else [])
    if not values:
        refuse("missing-key", "this table has no lines", table.span)
    results = join([checker.formula(value, frame, hint) for value in values], "the lines of a table")
    missing = [word for index, word in enumerate(subject.type.members, 1) if index not in seen]
    if "else" not in table and missing and all(keys):
        message = f"this table has no line for {listing(missing)}"
        refuse("missing-key", message, subject.span, help="add those, or a last line `else:`")
    other = results[-1] if "else" in table else None
    return terms.Table(subject.at, results[0].type, subject, keys, tuple(results[: len(keys)]), other)
