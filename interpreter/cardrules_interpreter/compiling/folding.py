"""Builds intermediate nodes for numbers and truths, working out at once whatever is already known.

An operation on constants is a constant. An operation on tables with one index is a table, which is how a card's
attribute becomes a single look-up. Ranges are carried along, so that most arithmetic needs no overflow check.
"""

import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from cardrules_dsl import limits

from .expressions import Function, Kind, Node, TooLarge

OPERATORS: dict[str, Callable[[int, int], int]] = {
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
OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
TABLE_SIZE = 512


class Folder:
    def __init__(self) -> None:
        self.nodes: dict[tuple[Any, ...], Node] = {}
        # How much compiling has been done, in units of about one node.
        self.effort = 0
        self.true, self.false, self.zero = self.constant(1, "truth"), self.constant(0, "truth"), self.constant(0)

    def node(
        self,
        op: str,
        kind: Kind,
        args: Sequence[Node] = (),
        value: Any = None,
        low: int = 0,
        high: int = 1,
        *,
        bound: Node | None = None,
        work: int = 1,
        may_fault: bool = False,
    ) -> Node:
        """`bound` is a variable that the node's last argument loops over."""
        self.effort += 1 + len(args) // 4
        key = (op, kind, value, low, high, *args)
        if (known := self.nodes.get(key)) is not None:
            return known
        frees = [arg.free for arg in args]
        if bound:
            frees[-1] = frees[-1] - {bound}
        size, cost = 1 + sum(arg.size for arg in args), work + sum(arg.cost for arg in args)
        if size > limits.CODE_SIZE or cost > limits.WORK:
            raise TooLarge
        may_fault = may_fault or any(arg.may_fault for arg in args)
        node = Node(op, kind, tuple(args), value, low, high, frozenset().union(*frees), size, cost, may_fault)
        if op == "variable":
            object.__setattr__(node, "free", frozenset([node]))
        self.nodes[key] = node
        return node

    def constant(self, value: int, kind: Kind = "number") -> Node:
        return self.node("constant", kind, (), int(value), int(value), int(value))

    def variable(self, name: str, kind: Kind, low: int, high: int) -> Node:
        return self.node("variable", kind, (), name, low, high)

    def fault(self, site: int, kind: Kind) -> Node:
        return self.listed([]) if kind == "list" else self.node("fault", kind, (), site, 0, 0, may_fault=True)

    def call(self, function: Function, args: Sequence[Node]) -> Node:
        body = function.body
        return self.node(
            "call", body.kind, args, function, body.low, body.high, work=body.cost, may_fault=body.may_fault
        )

    def listed(self, pairs: Iterable[tuple[Node, Node]]) -> Node:
        return self.node("list", "list", [part for pair in pairs if not pair[1].is_nothing for part in pair])

    def look_up(self, table: Sequence[int], index: Node, kind: Kind) -> Node:
        """The index's range must lie inside the table."""
        if index.op == "look_up":
            inner = index.args[0]
            return self.tabulate(lambda at: table[index.value[at]], inner, kind)
        return self.tabulate(table.__getitem__, index, kind)

    def tabulate(self, value_at: Callable[[int], int], index: Node, kind: Kind) -> Node:
        values = [int(value_at(at)) for at in range(index.low, index.high + 1)]
        self.effort += len(values) // 4
        low, high = min(values), max(values)
        if low == high and not index.may_fault:
            return self.constant(low, kind)
        if kind == "cards":
            low = 0
            for mask in values:
                high |= mask
        return self.node("look_up", kind, [index], (0,) * index.low + tuple(values), low, high)

    def as_table(self, number: Node) -> Node:
        """Recast a small number as a table of itself, so that whatever is made of it folds to one look-up."""
        if (
            number.op in ("constant", "look_up")
            or number.kind != "number"
            or number.low < 0
            or number.high > TABLE_SIZE
        ):
            return number
        return self.tabulate(int, number, "number")

    def pointwise(self, function: Callable[..., int], kind: Kind, *args: Node) -> Node | None:
        if any(arg.op not in ("constant", "look_up") for arg in args):
            return None
        indexes = {arg.args[0] for arg in args if arg.op == "look_up"}
        if len(indexes) > 1:
            return None

        def value_at(at: int) -> int:
            return function(*(arg.value if arg.is_constant else arg.value[at] for arg in args))

        try:
            return self.tabulate(value_at, indexes.pop(), kind) if indexes else self.constant(value_at(0), kind)
        except ZeroDivisionError:
            return None

    def arithmetic(self, op: str, left: Node, right: Node) -> Node:
        """The result is exact. Whoever needs it to fit 32 bits wraps it in `guarded`."""
        if folded := self.pointwise(OPERATORS[op], "number", left, right):
            return folded
        if (op in "+-" and right.is_nothing) or (op in ("*", "//") and right.is_constant and right.value == 1):
            return left
        if (op == "+" and left.is_nothing) or (op == "*" and left.is_constant and left.value == 1):
            return right
        for kept, other in ((left, right), (right, left)) if op in ("min", "max") else ():
            if not other.may_fault and (kept.high <= other.low if op == "min" else kept.low >= other.high):
                return kept
        if op == "%":
            if left.low >= 0 and left.high < right.low and not right.may_fault:
                return left
            low, high = min(right.low + 1, 0), max(right.high - 1, 0)
        else:
            ends = [end for end in (right.low, right.high, -1, 1) if right.low <= end <= right.high]
            ends = [end for end in ends if end or op != "//"] or [1]
            corners = [OPERATORS[op](one, other) for one in (left.low, left.high) for other in ends]
            low, high = min(corners), max(corners)
        return self.node(op, "number", (left, right), None, low, high)

    def guarded(self, number: Node, low: int, high: int, site: Callable[[], int]) -> Node:
        """Fault unless the number lies in a range."""
        if low <= number.low and number.high <= high:
            return number
        if number.low > high or number.high < low:
            return self.fault(site(), "number")
        return self.node(
            "guard", "number", [number], site(), max(number.low, low), min(number.high, high), may_fault=True
        )

    def divisor(self, number: Node, site: Callable[[], int]) -> Node:
        if number.low > 0 or number.high < 0 or (number.op == "look_up" and all(number.value[number.args[0].low :])):
            return number
        return self.node("divisor", "number", [number], site(), number.low, number.high, may_fault=True)

    def compare(self, op: str, left: Node, right: Node) -> Node:
        if folded := self.pointwise(OPERATORS[op], "truth", left, right):
            return folded
        if left.kind != "cards" and not (left.may_fault or right.may_fault):
            if left is right:
                return self.constant(OPERATORS[op](0, 0), "truth")
            apart = left.high < right.low or right.high < left.low
            corners = {OPERATORS[op](left.low, right.high), OPERATORS[op](left.high, right.low)}
            if len(corners) == 1 and (apart or op not in ("==", "!=")):
                return self.constant(corners.pop(), "truth")
        return self.node(op, "truth", (left, right))

    def negation(self, condition: Node) -> Node:
        if folded := self.pointwise(operator.not_, "truth", condition):
            return folded
        if condition.op in OPPOSITE:
            return self.node(OPPOSITE[condition.op], "truth", condition.args)
        return condition.args[0] if condition.op == "not" else self.node("not", "truth", [condition])

    def both(self, left: Node, right: Node) -> Node:
        if left is self.true or (right is self.false and not left.may_fault):
            return right
        if left is self.false or right is self.true or left is right:
            return left
        if _exclusive(left, right) or (not left.may_fault and right is self.negation(left)):
            return self.false
        return self.pointwise(operator.and_, "truth", left, right) or self.node("and", "truth", (left, right))

    def either(self, left: Node, right: Node) -> Node:
        if left is self.false or (right is self.true and not left.may_fault):
            return right
        if left is self.true or right is self.false or left is right:
            return left
        return self.pointwise(operator.or_, "truth", left, right) or self.node("or", "truth", (left, right))

    def choose(self, condition: Node, then: Node, other: Node) -> Node:
        if condition.is_constant:
            return then if condition.value else other
        if then is other and not condition.may_fault:
            return then
        if then.kind == "list":
            sides = ((then, condition), (other, self.negation(condition)))
            return self.listed((item, self.both(when, guard)) for side, when in sides for item, guard in side.pairs())
        if then.kind != "catches" and (
            folded := self.pointwise(lambda c, a, b: a if c else b, then.kind, condition, then, other)
        ):
            return folded
        values = [branch for branch in (then, other) if branch.op != "fault"] or [then]
        low, high = min(branch.low for branch in values), max(branch.high for branch in values)
        if then.kind in ("cards", "catches"):
            low, high = 0, then.high | other.high
        return self.node("if", then.kind, (condition, then, other), None, low, high)

    def reduce(self, join: Callable[[Node, Node], Node], nodes: Sequence[Node], empty: Node) -> Node:
        """Join in a balanced tree, which keeps long lists shallow."""
        if len(nodes) <= 1:
            return nodes[0] if nodes else empty
        half = len(nodes) // 2
        return join(self.reduce(join, nodes[:half], empty), self.reduce(join, nodes[half:], empty))

    def add_up(self, numbers: Sequence[Node]) -> Node:
        return self.reduce(lambda one, other: self.arithmetic("+", one, other), numbers, self.zero)

    def greatest(self, numbers: Sequence[Node], op: str = "max") -> Node:
        return self.reduce(lambda one, other: self.arithmetic(op, one, other), numbers, self.zero)

    def all_of(self, conditions: Sequence[Node]) -> Node:
        return self.reduce(self.both, conditions, self.true)

    def any_of(self, conditions: Sequence[Node]) -> Node:
        return self.reduce(self.either, conditions, self.false)


def _exclusive(left: Node, right: Node) -> bool:
    """Whether two conditions compare one number with constants in ways that cannot both hold."""
    tests = (left, right)
    if left.may_fault or any(test.op not in OPPOSITE or not test.args[1].is_constant for test in tests):
        return False
    if left.args[0] is not right.args[0] or left.args[0].kind == "cards":
        return False
    tries = {test.args[1].value + step for test in tests for step in (-1, 0, 1)}
    return not any(all(OPERATORS[test.op](number, test.args[1].value) for test in tests) for number in tries)
