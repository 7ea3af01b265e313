"""Checked expressions, a class for each kind: every name is resolved and every part has a type."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from ..common.trees import TreeNode
from ..diagnostics.source import Source, Span
from ..reading.nodes import Scalar
from .entries import Entry
from .holders import Counter, Zone
from .options import Option
from .types import Type

BuiltInName = Literal[
    "player", "dealer", "to_move", "nobody", "side", "seats", "sides", "opponents", "leaders", "team",
    "round", "score", "round_score", "total", "progress", "all_cards", "suits", "ranks",
]  # fmt: skip
FunctionName = Literal[
    "count", "any", "empty", "all", "sum", "max", "min", "abs", "highest", "lowest", "first",
    "top", "bottom", "depth", "order", "around", "singles", "groups", "fewest", "combined",
    "largest", "unions", "sets", "runs", "tops", "played_by", "choices", "copies",
]  # fmt: skip
ArithmeticSign = Literal["+", "-", "*", "/", "mod", "^"]
ComparisonSign = Literal["==", "!=", "<", "<=", ">", ">="]
OPPOSITE: dict[ComparisonSign, ComparisonSign] = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}


class Local(TreeNode):
    """A parameter, the thing that `where` or `of` is looking at, or a part of a move."""

    name: str
    type: Type


class Extent(NamedTuple):
    """Where a term stands in the text of its YAML value."""

    scalar: Scalar
    start: int
    end: int


class Definition(TreeNode):
    """A rule or an attribute, checked for one choice of argument types. An attribute's parameter is its card."""

    entry: Entry
    parameters: tuple[Local, ...]
    body: "Term"


class _Term(TreeNode):
    """Its `parts` are those of its fields that are terms, or tuples of them."""

    at: Extent
    type: Type

    def __post_init__(self) -> None:
        parts: list[Any] = []
        for one in vars(self).values():
            if type(one) is tuple:
                parts += one
            elif isinstance(one, _Term):
                parts.append(one)
        self.parts: tuple[Term, ...] = tuple(parts)
        self.depth: int = 1 + max([self.depth_behind(), *[part.depth for part in parts]])

    def depth_behind(self) -> int:
        """How deeply the rules that this stands for are nested."""
        return 0

    @property
    def span(self) -> Span:
        return self.at.scalar.part(self.at.start, self.at.end)

    @property
    def source(self) -> Source:
        return self.at.scalar.span.source

    @property
    def text(self) -> str:
        return " ".join(self.at.scalar.text[self.at.start : self.at.end].split())


class Faulty(_Term):
    """Stands in for what was reported as wrong. Only an editor's draft is handed on with one."""


class Constant(_Term):
    """A number, a truth, or a word by its number from 1."""

    value: int


class Nothing(_Term):
    """`none`, once it is known what it is none of. What was `written` for it may be a rule, and is no part of it."""

    written: "Term | None" = None


class NamedCard(_Term):
    id: str


class LocalValue(_Term):
    local: Local


class OptionValue(_Term):
    option: Option


class ZoneCards(_Term):
    """Of an entry with `per`, this has the first, and `key` says which is meant."""

    zone: Zone
    key: "Term | None" = None


class CounterValue(_Term):
    counter: Counter
    key: "Term | None" = None


class Trait(_Term):
    """A card's suit, rank or class."""

    trait: str
    card: "Term"


class RuleUse(_Term):
    definition: Definition
    args: tuple["Term", ...]

    def depth_behind(self) -> int:
        return self.definition.body.depth


class BuiltIn(_Term):
    name: BuiltInName
    behind: int = 0

    def depth_behind(self) -> int:
        return self.behind


class Call(_Term):
    function: FunctionName
    args: tuple["Term", ...]


class AsSeat(_Term):
    """`seat.inner`: what `inner` is for that player."""

    seat: "Term"
    inner: "Term"


class SideOf(_Term):
    seat: "Term"


class AsCards(_Term):
    card: "Term"


class AsCatches(_Term):
    cards: "Term"


class Because(_Term):
    inner: "Term"
    reason: str


class Range(_Term):
    """As a list, it has every number from one end to the other."""

    low: "Term"
    high: "Term"


class Gather(_Term):
    """A list of cards, which is a set."""

    sets: tuple["Term", ...]


class Listed(_Term):
    items: tuple["Term", ...]


class Not(_Term):
    condition: "Term"


class Negate(_Term):
    number: "Term"


class Logic(_Term):
    sign: Literal["and", "or"]
    left: "Term"
    right: "Term"


class Comparison(_Term):
    sign: ComparisonSign
    left: "Term"
    right: "Term"


class Arithmetic(_Term):
    """It also moves round the seats, and joins cards or catches."""

    sign: ArithmeticSign
    left: "Term"
    right: "Term"


class Within(_Term):
    some: "Term"
    cards: "Term"


class Among(_Term):
    one: "Term"
    things: "Term"


class Conditional(_Term):
    condition: "Term"
    then: "Term"
    other: "Term"


class Otherwise(_Term):
    first: "Term"
    second: "Term"


class Table(_Term):
    """`keys` has those of each line in `values`. `other` is what follows `else`."""

    subject: "Term"
    keys: list[list[Constant | NamedCard | Nothing]]
    values: tuple["Term", ...]
    other: "Term | None"


class Over(_Term):
    """Works out `body` with `local` standing for each of `things`."""

    things: "Term"
    local: Local
    body: "Term"


class Where(Over):
    """The things for which the body holds."""


class Pool(Over):
    """All the cards, or the catches, that the body gives for any of them."""


class Measure(Over):
    """The body's value for each, which only a function such as `sum` can use."""


Term = (
    Faulty | Constant | Nothing | NamedCard | LocalValue | OptionValue | ZoneCards | CounterValue | Trait | RuleUse
    | BuiltIn | Call | AsSeat | SideOf | AsCards | AsCatches | Because | Range | Gather | Listed | Not | Negate
    | Logic | Comparison | Arithmetic | Within | Among | Conditional | Otherwise | Table | Where | Pool | Measure
)  # fmt: skip


def walk(term: Term) -> Iterator[Term]:
    """Yield a term and its parts, without entering the rules that it mentions."""
    pending = [term]
    while pending:
        yield (term := pending.pop())
        pending += term.parts


def with_rules_used(terms: Iterable[Term]) -> Iterator[Term]:
    """Yield these expressions, then the body of each rule that they use at any remove, the nearest first."""
    queue, entered = list(terms), set[Definition]()
    for term in queue:
        yield term
        for part in walk(term):
            if isinstance(part, RuleUse) and part.definition not in entered:
                entered.add(part.definition)
                queue.append(part.definition.body)


def place_of(term: Term) -> tuple[Term, Term | None]:
    """Split `dealer.hand` into the zone or counter and its owner. None stands for the current player."""
    return (term.inner, term.seat) if isinstance(term, AsSeat) else (term, None)


def zone_of(term: Term) -> Zone | None:
    place, _ = place_of(term)
    return place.zone if isinstance(place, ZoneCards) else None
