"""Checked expressions: every name is resolved and every part has a type."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from ..diagnostics.source import Span
from ..reading.nodes import Scalar
from .entries import Entry


@dataclass(frozen=True)
class Type:
    """`members` are the words of a suit, a rank, a class or an option; `of` is what a list or a measure holds."""

    kind: str
    noun: str
    members: tuple[str, ...] = ()
    of: "Type | None" = None


NUMBER = Type("number", "a number")
TRUTH = Type("truth", "a condition")
CARD = Type("card", "a card")
CARDS = Type("cards", "a set of cards")
CATCHES = Type("catches", "a choice of catches")
SEAT = Type("seat", "a player")
SIDE = Type("side", "a side")
NONE = Type("none", "`none`")
RANGE = Type("range", "a range of numbers")
# What a faulty part has. It fits anywhere, so that one mistake gives one diagnostic.
UNKNOWN = Type("unknown", "anything")


def list_of(item: Type) -> Type:
    return Type("list", f"a list of {plural(item)}", of=item)


def measure_of(value: Type) -> Type:
    return Type("measure", f"{value.noun} for each of several things", of=value)


def plural(type: Type) -> str:
    noun = type.noun.removeprefix("a ")
    return noun + ("es" if noun.endswith("s") else "s")


def fits(given: Type, wanted: Type) -> bool:
    if given == wanted or UNKNOWN in (given, wanted):
        return True
    if given == NONE:
        return wanted.kind in ("card", "cards", "catches", "seat", "word")
    return (given, wanted) in ((CARD, CARDS), (CARD, CATCHES), (CARDS, CATCHES))


def wider(one: Type, other: Type) -> Type | None:
    if UNKNOWN in (one, other):
        return UNKNOWN
    return other if fits(one, other) else one if fits(other, one) else None


@dataclass(eq=False)
class Local:
    """A parameter, the thing that `where` or `of` is looking at, or a part of a move."""

    name: str
    type: Type


@dataclass(frozen=True, eq=False, slots=True)
class Term:
    op: str
    type: Type
    args: tuple["Term", ...]
    value: Any
    scalar: Scalar
    start: int
    end: int
    depth: int

    @property
    def span(self) -> Span:
        return self.scalar.part(self.start, self.end)

    @property
    def text(self) -> str:
        return " ".join(self.scalar.text[self.start : self.end].split())

    def recast(self, op: str, type: Type, *args: "Term", value: Any = None) -> "Term":
        """Return another term at the same place."""
        return Term(op, type, args, value, self.scalar, self.start, self.end, self.depth + 1)

    def walk(self) -> Iterator["Term"]:
        """Yield this term and its parts, without entering the rules that it mentions."""
        pending = [self]
        while pending:
            term = pending.pop()
            yield term
            pending += term.args


@dataclass(eq=False)
class Definition:
    """A rule or an attribute, checked for one choice of argument types. An attribute's parameter is its card."""

    entry: Entry
    parameters: tuple[Local, ...]
    body: Term


def with_rules_used(terms: Iterable[Term]) -> Iterator[Term]:
    """Yield these expressions, then the body of each rule that they use at any remove, the nearest first."""
    queue, entered = list(terms), set[Definition]()
    for term in queue:
        yield term
        for part in term.walk():
            if part.op == "rule" and part.value not in entered:
                entered.add(part.value)
                queue.append(part.value.body)


def place_of(term: Term) -> tuple[Term, Term | None]:
    """Split `dealer.hand` into the zone or counter and its owner. None stands for the current player."""
    return (term.args[1], term.args[0]) if term.op == "as_seat" else (term, None)
