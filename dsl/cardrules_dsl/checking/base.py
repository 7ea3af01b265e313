"""What the checks of each form of expression share, and call on for their parts."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from ..diagnostics.findings import Report, RulesError, refuse
from ..diagnostics.source import Span
from ..model import terms
from ..model.entries import Entry
from ..model.terms import Definition, Extent, Term
from ..model.types import UNKNOWN, Type
from ..reading.nodes import Node, Scalar
from .conversions import convert
from .names import Frame, Mentions, Names
from .syntax import Syntax


def faulty(scalar: Scalar) -> Term:
    return terms.Faulty(Extent(scalar, 0, len(scalar.text)), UNKNOWN)


class Checker(ABC):
    """`needs` is told of built-ins that stand for other rules, such as `total`, and returns how deep those go."""

    def __init__(self, names: Names, report: Report, needs: Callable[[str], int] | None = None) -> None:
        self.names, self.report, self.needs = names, report, needs
        self.mentions = Mentions(report)
        # The rules being checked, the outermost first.
        self.pending: list[str | Entry] = []
        # Rules that were given the wrong things: what they would have taken, if that is known, and where it showed.
        self.misfits: dict[tuple[Entry, tuple[Type, ...]], tuple[tuple[Type, ...] | None, Span]] = {}

    @abstractmethod
    def check(self, node: Syntax, frame: Frame, hint: Type | None = None) -> Term:
        """`hint` is the type that would suit. It tells the rank 7 from the number, and a choice from a name."""

    @abstractmethod
    def formula(self, node: Node, frame: Frame, hint: Type | None = None) -> Term:
        """Check a YAML value: an expression, or a table of them."""

    @abstractmethod
    def define(self, entry: Entry, types: tuple[Type, ...], hint: Type | None = None) -> Definition:
        """Check a rule or an attribute for arguments of these types."""

    @abstractmethod
    def fitting_types(self, entry: Entry, given: tuple[Type, ...]) -> tuple[Type, ...] | None:
        """Return types near to those given, for which a rule is sound."""

    def typed(self, node: Node, frame: Frame, wanted: Type, role: str) -> Term:
        return self.converted(self.formula(node, frame, wanted), wanted, role)

    def converted(self, term: Term, wanted: Type, role: str) -> Term:
        try:
            return convert(term, wanted, role)
        except RulesError as error:
            return self.recover(error, term.at.scalar)

    def recover(self, error: RulesError, scalar: Scalar) -> Term:
        if error.diagnostics[0].code == "limit":
            raise error
        self.report.add(*error.diagnostics)
        return faulty(scalar)

    def value(self, node: Syntax, frame: Frame, hint: Type | None = None) -> Term:
        term = self.check(node, frame, hint)
        if term.type.kind == "measure":
            help = "use it inside `sum`, `max`, `min`, `any`, `all` or `highest`; or check the brackets"
            refuse("type-mismatch", f"this is {term.type.noun}, not one value", term.span, help=help)
        return term

    def expect(self, node: Syntax, frame: Frame, wanted: Type, role: str) -> Term:
        return convert(self.value(node, frame, wanted), wanted, role)
