"""Makes expressions for numbers and truths, working out at once whatever is already known.

An operation on constants is a constant. An operation on tables with one index is a table, which is how a card's
attribute becomes a single look-up. Ranges are carried along, so that most arithmetic needs no overflow check.
"""

import operator
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import product, starmap
from typing import Any, Literal, TypeVar

from cardrules_dsl import limits
from cardrules_dsl.model.terms import OPPOSITE

from .expressions import (
    Binder,
    Branch,
    Calculated,
    Compared,
    Divisor,
    Expression,
    Failure,
    Guarded,
    Invoked,
    Items,
    Junction,
    Kind,
    Known,
    LookUp,
    Negation,
    Operation,
    Raised,
    Relation,
    Shared,
    TooLarge,
    Variable,
    pairs,
    parts_of,
)
from .sites import Site

OPERATORS: dict[Operation | Relation, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    "min": min,
    "max": max,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
TABLE_SIZE = 512
E = TypeVar("E", bound=Expression)


class Folder:
    def __init__(self) -> None:
        self.made: dict[tuple[object, ...], Any] = {}
        self.constants: dict[tuple[int, Kind], Known] = {}
        # How much compiling has been done, in units of about one expression.
        self.effort = 0
        self.true, self.false, self.zero = self.constant(1, "truth"), self.constant(0, "truth"), self.constant(0)

    def make(self, new: E, kind: Kind, low: int = 0, high: int = 1, *, work: int = 1, may_fault: bool = False) -> E:
        """Complete a new expression, or return its equal if there is one."""
        key = (type(new), kind, low, high, *vars(new).values())
        known: E | None = self.made.get(key)
        parts = known.parts if known else parts_of(new)
        self.effort += 1 + len(parts) // 4
        if known:
            return known
        free: frozenset[Variable] = frozenset([new] if isinstance(new, Variable) else ())
        size = 1
        for part in parts:
            free, size, work = free | part.free, size + part.size, work + part.cost
            may_fault |= part.may_fault
        if isinstance(new, Binder):
            free = (parts[-1].free - {new.bound}).union(*(part.free for part in parts[:-1]))
        new.kind, new.low, new.high, new.parts = kind, low, high, parts
        new.free, new.size, new.cost, new.may_fault = free, size, work, may_fault
        if new.size > limits.CODE_SIZE or new.cost > limits.WORK:
            raise TooLarge
        self.made[key] = new
        return new

    def constant(self, value: int, kind: Kind = "number") -> Known:
        """Most of what is made is a constant that was made before."""
        known = self.constants.get((value, kind))
        if not known:
            known = self.constants[value, kind] = self.make(Known(int(value)), kind, int(value), int(value))
        return known

    def variable(self, name: str, kind: Kind, low: int, high: int) -> Variable:
        return self.make(Variable(name), kind, low, high)

    def fault(self, site: Site, kind: Kind) -> Expression:
        """A list is unrolled, so it cannot fault, and is empty instead."""
        return self.listed([]) if kind == "list" else self.make(Failure(site), kind, 0, 0, may_fault=True)

    def invoke(self, shared: Shared, args: Iterable[Expression]) -> Expression:
        body = shared.body
        call = Invoked(shared, tuple(args))
        return self.make(call, body.kind, body.low, body.high, work=body.cost, may_fault=body.may_fault)

    def listed(self, items: Iterable[tuple[Expression, Expression]]) -> Expression:
        return self.make(Items(tuple(part for pair in items if not pair[1].is_nothing for part in pair)), "list")

    def look_up(self, table: Sequence[int], index: Expression, kind: Kind) -> Expression:
        """The index's range must lie inside the table."""
        if isinstance(index, LookUp):
            return self.table_of(map(table.__getitem__, index.table[index.index.low :]), index.index, kind)
        return self.table_of(table[index.low : index.high + 1], index, kind)

    def table_of(self, entries: Iterable[int], index: Expression, kind: Kind) -> Expression:
        """There is an entry for each value in the index's range."""
        values = list(map(int, entries))
        self.effort += len(values) // 4
        low, high = min(values), max(values)
        if low == high and not index.may_fault:
            return self.constant(low, kind)
        if kind == "cards":
            low = 0
            for mask in values:
                high |= mask
        return self.make(LookUp((0,) * index.low + tuple(values), index), kind, low, high)

    def as_table(self, number: Expression) -> Expression:
        """Recast a small number as a table of itself, so that whatever is made of it folds to one look-up."""
        small = number.kind == "number" and number.low >= 0 and number.high <= TABLE_SIZE
        if small and not isinstance(number, Known | LookUp):
            return self.table_of(range(number.low, number.high + 1), number, "number")
        return number

    def pointwise(self, function: Callable[..., int], kind: Kind, *args: Expression) -> Expression | None:
        index, plain = None, list[Known | LookUp]()
        for arg in args:
            if isinstance(arg, LookUp) and index in (None, arg.index):
                index = arg.index
            elif not isinstance(arg, Known):
                return None
            plain.append(arg)
        try:
            if not index:
                return self.constant(function(*[arg.low for arg in plain]), kind)
            first, end = index.low, index.high + 1
            columns = [[arg.value] * (end - first) if isinstance(arg, Known) else arg.table[first:end] for arg in plain]
            return self.table_of(map(function, *columns), index, kind)
        except ZeroDivisionError:
            return None

    def arithmetic(self, sign: Operation, left: Expression, right: Expression) -> Expression:
        """The result is exact. Whoever needs it to fit 32 bits wraps it in `guarded`."""
        if folded := self.pointwise(OPERATORS[sign], "number", left, right):
            return folded
        if (sign in "+-" and right.is_nothing) or (sign in ("*", "//") and value_of(right) == 1):
            return left
        if (sign == "+" and left.is_nothing) or (sign == "*" and value_of(left) == 1):
            return right
        for kept, other in ((left, right), (right, left)) if sign in ("min", "max") else ():
            if not other.may_fault and (kept.high <= other.low if sign == "min" else kept.low >= other.high):
                return kept
        if sign == "%":
            if left.low >= 0 and left.high < right.low and not right.may_fault:
                return left
            low, high = min(right.low + 1, 0), max(right.high - 1, 0)
        else:
            ends = [right.low, right.high]
            if sign == "//":
                ends = [end for end in (*ends, -1, 1) if end and right.low <= end <= right.high] or [1]
            corners = list(starmap(OPERATORS[sign], product((left.low, left.high), ends)))
            low, high = min(corners), max(corners)
        return self.make(Calculated(sign, left, right), "number", low, high)

    def power(self, base: Expression, exponent: Expression, site: Site) -> Expression:
        fits = exponent.low >= 0 and exponent.high < 32 and max(-base.low, base.high) ** exponent.high <= limits.LARGEST
        if fits and (folded := self.pointwise(pow, "number", base, self.as_table(exponent))):
            return folded
        low = 0 if base.low >= 0 else limits.SMALLEST
        return self.make(Raised(base, exponent, site), "number", low, limits.LARGEST, work=32, may_fault=True)

    def guarded(self, number: Expression, low: int, high: int, site: Site) -> Expression:
        """Fault unless the number lies in a range."""
        if low <= number.low and number.high <= high:
            return number
        if number.low > high or number.high < low:
            return self.fault(site, "number")
        low, high = max(number.low, low), min(number.high, high)
        return self.make(Guarded(number, site), "number", low, high, may_fault=True)

    def divisor(self, number: Expression, site: Site) -> Expression:
        if number.low > 0 or number.high < 0 or (isinstance(number, LookUp) and all(number.table[number.index.low :])):
            return number
        return self.make(Divisor(number, site), "number", number.low, number.high, may_fault=True)

    def compare(self, sign: Relation, left: Expression, right: Expression) -> Expression:
        holds = OPERATORS[sign]
        if folded := self.pointwise(holds, "truth", left, right):
            return folded
        if left.kind != "cards" and not (left.may_fault or right.may_fault):
            if left is right:
                return self.constant(holds(0, 0), "truth")
            apart = left.high < right.low or right.high < left.low
            corners = {holds(left.low, right.high), holds(left.high, right.low)}
            if len(corners) == 1 and (apart or sign not in ("==", "!=")):
                return self.constant(corners.pop(), "truth")
        return self.make(Compared(sign, left, right), "truth")

    def negation(self, condition: Expression) -> Expression:
        if folded := self.pointwise(operator.not_, "truth", condition):
            return folded
        if isinstance(condition, Compared):
            return self.make(Compared(OPPOSITE[condition.sign], condition.left, condition.right), "truth")
        return condition.condition if isinstance(condition, Negation) else self.make(Negation(condition), "truth")

    def both(self, left: Expression, right: Expression) -> Expression:
        if left is self.true or (right is self.false and not left.may_fault):
            return right
        if left is self.false or right is self.true or left is right:
            return left
        if _exclusive(left, right) or (not left.may_fault and right is self.negation(left)):
            return self.false
        return self.pointwise(operator.and_, "truth", left, right) or self.make(Junction("and", left, right), "truth")

    def either(self, left: Expression, right: Expression) -> Expression:
        if left is self.false or (right is self.true and not left.may_fault):
            return right
        if left is self.true or right is self.false or left is right:
            return left
        return self.pointwise(operator.or_, "truth", left, right) or self.make(Junction("or", left, right), "truth")

    def choose(self, condition: Expression, then: Expression, other: Expression) -> Expression:
        if isinstance(condition, Known):
            return then if condition.value else other
        if then is other and not condition.may_fault:
            return then
        if then.kind == "list":
            sides = ((then, condition), (other, self.negation(condition)))
            return self.listed((item, self.both(when, guard)) for side, when in sides for item, guard in pairs(side))
        if then.kind != "catches" and (
            folded := self.pointwise(lambda c, a, b: a if c else b, then.kind, condition, then, other)
        ):
            return folded
        values = [other] if isinstance(then, Failure) else [then] if isinstance(other, Failure) else [then, other]
        low, high = min(branch.low for branch in values), max(branch.high for branch in values)
        if then.kind in ("cards", "catches"):
            low, high = 0, then.high | other.high
        return self.make(Branch(condition, then, other), then.kind, low, high)

    def reduce(
        self, join: Callable[[Expression, Expression], Expression], parts: Sequence[Expression], empty: Expression
    ) -> Expression:
        """Join in a balanced tree, which keeps long lists shallow."""
        if len(parts) <= 1:
            return parts[0] if parts else empty
        half = len(parts) // 2
        return join(self.reduce(join, parts[:half], empty), self.reduce(join, parts[half:], empty))

    def add_up(self, numbers: Sequence[Expression]) -> Expression:
        return self.reduce(partial(self.arithmetic, "+"), numbers, self.zero)

    def greatest(self, numbers: Sequence[Expression], sign: Literal["max", "min"] = "max") -> Expression:
        return self.reduce(partial(self.arithmetic, sign), numbers, self.zero)

    def all_of(self, conditions: Sequence[Expression]) -> Expression:
        return self.reduce(self.both, conditions, self.true)

    def any_of(self, conditions: Sequence[Expression]) -> Expression:
        return self.reduce(self.either, conditions, self.false)


def value_of(expression: Expression) -> int | None:
    return expression.value if isinstance(expression, Known) else None


def _exclusive(left: Expression, right: Expression) -> bool:
    """Whether two conditions compare one number with constants in ways that cannot both hold."""
    match left, right:
        case Compared(right=Known(one)), Compared(right=Known(other)) if left.left is right.left:
            if left.may_fault or left.left.kind == "cards":
                return False
            tries = {edge + step for edge in (one, other) for step in (-1, 0, 1)}
            return not any(OPERATORS[left.sign](n, one) and OPERATORS[right.sign](n, other) for n in tries)
    return False
