"""The intermediate form of expressions, a class for each kind. They are made by `folding`, and read a match's core.

Numbers, truths and sets of cards are kinds of their own. A card is its number from 1, with 0 for none, and a set of
cards is a mask in which card n is bit n - 1. A word is its number from 1; a seat counts from 0, and nobody is -1.
"""

from typing import Any, Literal

from cardrules_dsl.common.trees import TreeNode
from cardrules_dsl.model.holders import Zone

from .sites import Site

Kind = Literal["number", "truth", "cards", "catches", "list"]
Operation = Literal["+", "-", "*", "//", "%", "min", "max"]
Relation = Literal["==", "!=", "<", "<=", ">", ">="]
SetSign = Literal["|", "&", "without"]
LoopKind = Literal["where", "pool", "sum", "max", "min", "highest", "lowest"]


class TooLarge(Exception):
    """The rules come to more code or work than the limits allow. Whoever knows the place reports it."""


class _Facts:
    """What `Folder.make` works out about an expression."""

    kind: Kind
    # A number lies between these; a set of cards lies within the mask `high`.
    low: int
    high: int
    parts: tuple["Expression", ...]
    free: frozenset["Variable"]
    # How much code it becomes, and a bound on the work of running that.
    size: int
    cost: int
    may_fault: bool


class _Expression(TreeNode, _Facts):
    """Equal expressions are one object, so `is` compares them."""

    @property
    def is_nothing(self) -> bool:
        """Whether this is always 0, false or empty."""
        return isinstance(self, Known) and not self.value


class Known(_Expression):
    """A constant."""

    value: int


class Variable(_Expression):
    """Its name is the compiler's own."""

    name: str


class Slot(_Expression):
    """What the core holds at an index."""

    index: "Expression"


class Held(_Expression):
    """The cards of one pile of a zone, whose mask is at this index of the core."""

    zone: Zone
    index: "Expression"


class LookUp(_Expression):
    """An item of a constant table."""

    table: tuple[int, ...]
    index: "Expression"


class Calculated(_Expression):
    """Exact arithmetic."""

    sign: Operation
    left: "Expression"
    right: "Expression"


class Magnitude(_Expression):
    """A number without its sign."""

    number: "Expression"


class Raised(_Expression):
    """A power, which faults if the exponent is negative or the result is beyond 32 bits."""

    base: "Expression"
    exponent: "Expression"
    site: Site


class Compared(_Expression):
    """Whether a relation holds."""

    sign: Relation
    left: "Expression"
    right: "Expression"


class Negation(_Expression):
    """Whether a condition fails."""

    condition: "Expression"


class Junction(_Expression):
    """The right is worked out only if the left does not settle it."""

    sign: Literal["and", "or"]
    left: "Expression"
    right: "Expression"


class Branch(_Expression):
    """One of two, by a condition."""

    condition: "Expression"
    then: "Expression"
    other: "Expression"


class Fallback(_Expression):
    """The first cards or catches, or the second if there are none."""

    first: "Expression"
    second: "Expression"


class Guarded(_Expression):
    """A number, which faults unless it lies between this expression's `low` and `high`."""

    number: "Expression"
    site: Site


class Divisor(_Expression):
    """A number, which faults if it is 0."""

    number: "Expression"
    site: Site


class Failure(_Expression):
    """Always faults."""

    site: Site


class Shared(TreeNode):
    """An expression that is written once, as a function."""

    parameters: tuple[Variable, ...]
    body: "Expression"


class Invoked(_Expression):
    """A use of something shared."""

    shared: Shared
    args: tuple["Expression", ...]


class Gauged(_Expression):
    """Its value is noted in the gauge of this number."""

    inner: "Expression"
    number: int


class Items(_Expression):
    """A list is known when the rules are compiled: each item, followed by the condition on which it is present."""

    guarded: tuple["Expression", ...]


class SetOperation(_Expression):
    """Two sets of cards, joined, met or one less the other."""

    sign: SetSign
    left: "Expression"
    right: "Expression"


class Counted(_Expression):
    """How many cards or catches there are."""

    things: "Expression"


class Present(_Expression):
    """Whether there is any card or catch."""

    things: "Expression"


class FirstCard(_Expression):
    """The first of a set, in deck order."""

    cards: "Expression"


class InOrder(_Expression):
    """Asks about an ordered pile. The arguments are the card if any, the pile, and the slot where its order starts."""

    question: Literal["top", "bottom", "depth"]
    args: tuple["Expression", ...]


class Loop(_Expression):
    """Works out `body` with `bound` standing for each card. With `wanted`, it gives so many highest or lowest.

    One that could be very long counts its `charge` for each card as work when it runs.
    """

    how: LoopKind
    cards: "Expression"
    wanted: "Expression | None"
    bound: Variable
    body: "Expression"
    charge: int = 0


class Across(_Expression):
    """Like a loop, with `bound` standing for each catch."""

    how: LoopKind
    catches: "Expression"
    bound: Variable
    body: "Expression"


class Whole(_Expression):
    """One catch of all the cards."""

    cards: "Expression"


class Singles(_Expression):
    """A catch of each card."""

    cards: "Expression"


class Groups(_Expression):
    """A catch of each group that adds up. `values` is by card, and `at_most` has the cards that fit in each total."""

    cards: "Expression"
    total: "Expression"
    values: tuple[int, ...]
    at_most: tuple[int, ...]


class Gathered(_Expression):
    """A catch of each set of cards whose values, which `body` gives, are alike, run on, or add up to `least`.

    The first two have from `least` to `most` cards.
    """

    how: Literal["sets", "runs", "sums"]
    cards: "Expression"
    least: "Expression"
    most: "Expression"
    bound: Variable
    body: "Expression"


class Tops(_Expression):
    """A catch of an ordered pile's top card, of its top two, and so on."""

    cards: "Expression"
    order: "Expression"


class Spread(_Expression):
    """The catches that `body` gives with `bound` standing for each of others, once each."""

    catches: "Expression"
    bound: Variable
    body: "Expression"


class Fewest(_Expression):
    """The catches with the fewest cards, or with `sign` -1 the most."""

    catches: "Expression"
    sign: int


class Combined(_Expression):
    """Each way of taking catches together. If `full`, only those that leave no further one whole."""

    catches: "Expression"
    full: bool


class Joined(_Expression):
    """The catches of both, once each."""

    left: "Expression"
    right: "Expression"


class Kept(_Expression):
    """The catches for which `body` holds, with `bound` standing for each."""

    catches: "Expression"
    bound: Variable
    body: "Expression"


class Bitwise(_Expression):
    """Packs or unpacks bits. This and the next two stand only in statements: no rule comes to them."""

    sign: Literal["&", "<<", ">>"]
    left: "Expression"
    right: "Expression"


class ListItem(_Expression):
    """An item of one of the lists that a routine is given."""

    name: Literal["m", "keys"]
    index: "Expression"


class RuntimeCall(_Expression):
    """A call of a function of the runtime, or of a routine. A word among its arguments names a list."""

    function: str
    args: tuple["Argument", ...]


# These are listed by statements. All the others are values.
Search = Whole | Singles | Groups | Gathered | Tops | Spread | Fewest | Combined | Joined | Kept
# Their last part is worked out with a variable of their own.
Binder = Loop | Across | Gathered | Spread | Kept
Expression = (
    Known | Variable | Slot | Held | LookUp | Calculated | Magnitude | Compared | Negation | Junction | Branch
    | Fallback | Guarded | Divisor | Failure | Invoked | Gauged | Items | SetOperation | Counted | Present
    | FirstCard | InOrder | Loop | Across | Raised | Search | Bitwise | ListItem | RuntimeCall
)  # fmt: skip

Argument = Expression | tuple[int, ...] | Site | Literal["s", "m", "tally"]


def parts_of(expression: Expression) -> tuple[Expression, ...]:
    """Return those of a new expression's fields that are expressions. A bound variable is not a part."""
    parts: list[Any] = []
    for name, one in vars(expression).items():
        if name in ("args", "guarded"):
            parts += [part for part in one if isinstance(part, _Expression)]
        elif name != "bound" and isinstance(one, _Expression):
            parts.append(one)
    return tuple(parts)


def all_parts(expression: Expression) -> set[Expression]:
    """Return an expression and all that it is made of, in what is shared too."""
    found, pending = {expression}, [expression]
    while pending:
        part = pending.pop()
        new = {*part.parts, *([part.shared.body] if isinstance(part, Invoked) else [])} - found
        found |= new
        pending += new
    return found


def pairs(items: Expression) -> list[tuple[Expression, Expression]]:
    """Return a list's items, each with its condition."""
    assert isinstance(items, Items)
    return list(zip(items.guarded[::2], items.guarded[1::2], strict=True))


def bare(expression: Expression) -> Expression:
    """Return an expression without its gauge."""
    return bare(expression.inner) if isinstance(expression, Gauged) else expression
