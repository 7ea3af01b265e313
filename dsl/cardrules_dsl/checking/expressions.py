"""Syntax -> terms: resolves the names in one expression and checks its types.

Every branch is checked, whatever the options. This keeps the limits and the checked rules; each form has its own check.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice, permutations

from .. import limits
from ..diagnostics.findings import Report, RulesError, refuse
from ..model import terms
from ..model.entries import Entry
from ..model.terms import Definition, Local, Term, walk
from ..model.types import CARD, CARDS, CATCHES, NONE, NUMBER, SEAT, TRUTH, UNKNOWN, Type, wider
from ..reading.nodes import Mapping, Node, Scalar
from .base import Checker, faulty
from .compounds import (
    check_because,
    check_conditional,
    check_list,
    check_numbers,
    check_of,
    check_otherwise,
    check_range,
    check_where,
)
from .names import Frame, Names
from .operators import check_binary, check_unary
from .references import check_call, check_dot, check_literal, check_name, check_number
from .syntax import Syntax, parse
from .tables import check_table

_MOST_TRIED = 40
_FORMS: dict[str, Callable[[Checker, Syntax, Frame, Type | None], Term]] = {
    "bracket": lambda checker, node, frame, hint: checker.check(node.parts[0], frame, hint),
    "unary": check_unary,
    "binary": check_binary,
    "number": check_number,
    "literal": check_literal,
    "name": check_name,
    "call": check_call,
    "dot": check_dot,
    "conditional": check_conditional,
    "otherwise": check_otherwise,
    "because": check_because,
    "range": check_range,
    "numbers": check_numbers,
    "list": check_list,
    "where": check_where,
    "of": check_of,
    "each": check_of,
}


class Expressions(Checker):
    def __init__(self, names: Names, report: Report, needs: Callable[[str], int] | None = None) -> None:
        super().__init__(names, report, needs)
        self.definitions: dict[tuple[Entry, tuple[Type, ...]], Definition] = {}
        self.depth = self.count = 0
        # Every term, for an editor that wants them.
        self.noted: list[Term] | None = None
        # Learns the types that changed rules used to have, and keeps what it finds wrong to itself.
        self.probe = Expressions(names, Report()) if needs else None

    def formula(self, node: Node, frame: Frame, hint: Type | None = None) -> Term:
        scalar = node.keys["by"] if isinstance(node, Mapping) else node
        assert isinstance(scalar, Scalar)
        if replaced := self.names.merged.replaced.get(node):
            # The old value may mention the parts of a move, which it is given without the author having to.
            replaced.parameters = list(frame.locals) if replaced.section == "rules" else []
            frame = replace(frame, replaced=replaced)
        if any(name in scalar.text for name in self.names.bad):
            return faulty(scalar)
        is_table = isinstance(node, Mapping)
        self.depth += is_table
        try:
            if isinstance(node, Mapping):
                return check_table(self, node, frame, hint)
            return self.value(parse(scalar), replace(frame, scalar=scalar), hint)
        except RulesError as error:
            return self.recover(error, scalar)
        finally:
            self.depth -= is_table

    def check(self, node: Syntax, frame: Frame, hint: Type | None = None) -> Term:
        self.count += 1
        self.depth += 1
        try:
            if self.count > limits.TERMS:
                refuse("limit", f"the rules come to more than {limits.TERMS:,} terms", frame.span(node))
            term: Term | None = None
            if self.depth <= limits.EXPRESSION_DEPTH:
                term = _FORMS[node.form](self, node, frame, hint)
            if term is None or term.depth > limits.EXPRESSION_DEPTH:
                message = f"with the rules that it uses, this is nested more than {limits.EXPRESSION_DEPTH} deep"
                refuse("limit", message, frame.span(node))
            if self.noted is not None:
                self.noted.append(term)
            return term
        except RulesError as error:
            return self.recover(error, frame.scalar)
        finally:
            self.depth -= 1

    def define(self, entry: Entry, types: tuple[Type, ...], hint: Type | None = None) -> Definition:
        if (entry, types) not in self.definitions:
            assert entry.value
            is_attribute = entry.section == "attributes"
            words = ["it"] if is_attribute else entry.parameters
            parameters = tuple(Local(word, type) for word, type in zip(words, types, strict=True))
            locals = {parameter.name: parameter for parameter in parameters}
            frame = Frame(entry.key, locals, parameters[0] if is_attribute else None, entry)
            old = self.former_type(entry, types)
            body = self.formula(entry.value, frame, old or hint)
            if old and entry.previous and not wider(body.type, old):
                self.report.error(
                    "type-mismatch",
                    f"`{entry.name}` must stay {old.noun}, but this is {body.type.noun}",
                    body.span,
                    related=[(entry.previous.key.span, f"inherited as {old.noun}")],
                )
                body = faulty(body.at.scalar)
            elif old and self.names.traits["rank"] in (old, old.of):
                constants = (part for part in walk(body) if isinstance(part, terms.Constant) and part.text.isdigit())
                self.mentions.ranks.update(part for part in constants if part.type == self.names.traits["rank"])
            self.definitions[entry, types] = Definition(entry, parameters, body)
        return self.definitions[entry, types]

    def fitting_types(self, entry: Entry, given: tuple[Type, ...]) -> tuple[Type, ...] | None:
        likely = [CARDS, CARD, NUMBER, SEAT, *self.names.traits.values(), TRUTH, CATCHES]
        one_changed = ((*given[:at], type, *given[at + 1 :]) for at in range(len(given)) for type in likely)
        for types in islice(chain(islice(permutations(given), 1, 6), one_changed), _MOST_TRIED if self.probe else 0):
            trying = Expressions(self.names, Report())
            # The work counts towards the limit, so that many mistakes cannot make checking slow.
            trying.count = self.count
            with suppress(RulesError):
                trying.define(entry, types)
            self.count = trying.count
            if not trying.report.errors and self.count <= limits.TERMS:
                return types
        return None

    def former_type(self, entry: Entry, types: tuple[Type, ...]) -> Type | None:
        if not (self.probe and entry.previous and entry.previous.value) or entry.key.span.source.bundled:
            return None
        if entry.section == "match" and entry.name == "team_by":
            return None
        self.probe.report.found.clear()
        old = self.probe.define(entry.previous, types).body.type
        return None if old in (UNKNOWN, NONE) else old
