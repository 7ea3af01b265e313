"""What all the writers of statements use: variables of their own, and calls to the runtime."""

from typing import Literal

from ..runtime.slots import PLAYER
from .context import Context
from .expressions import Argument, Bitwise, Expression, Held, ListItem, Operation, Relation, RuntimeCall, Slot, Variable
from .sites import Site
from .statements import Assign, Do, If, Statement

_ANY = 1 << 62


class Writer:
    def __init__(self, context: Context) -> None:
        self.context, self.fold, self.layout, self.rules = context, context.fold, context.layout, context.rules
        self.player, self.zero = context.player, context.fold.zero
        self.listed = self.call("len", "m")

    def value(self, given: Expression | int) -> Expression:
        return self.fold.constant(given) if isinstance(given, int) else given

    def number(self, name: str) -> Variable:
        return self.fold.variable(name, "number", -_ANY, _ANY)

    def slot(self, index: Expression | int) -> Slot:
        return self.context.load(index, -_ANY, _ANY)

    def item(self, name: Literal["m", "keys"], index: Expression) -> ListItem:
        return self.fold.make(ListItem(name, index), "number", -_ANY, _ANY)

    def calculate(self, left: Expression | int, sign: Operation, right: Expression | int) -> Expression:
        return self.fold.arithmetic(sign, self.value(left), self.value(right))

    def bits(self, left: Expression | int, sign: Literal["&", "<<", ">>"], right: Expression | int) -> Expression:
        return self.fold.make(Bitwise(sign, self.value(left), self.value(right)), "number", -_ANY, _ANY)

    def holds(self, left: Expression, sign: Relation, right: Expression | int) -> Expression:
        return self.fold.compare(sign, left, self.value(right))

    def call(self, function: str, *args: "Argument | int") -> Expression:
        given = tuple(self.value(arg) if isinstance(arg, int) else arg for arg in args)
        return self.fold.make(RuntimeCall(function, given), "number", -_ANY, _ANY)

    def do(self, function: str, *args: "Argument | int") -> Statement:
        return Do(self.call(function, *args))

    def fail_if(self, condition: Expression, site: Site | int) -> Statement:
        return If(condition, [self.do("fail", site)])

    def set(self, target: Variable | Slot | Held | int, value: Expression | int) -> Statement:
        """A number as the target is a slot of the core."""
        return Assign(self.slot(target) if isinstance(target, int) else target, self.value(value))

    def pass_turn(self, seat: Expression) -> list[Statement]:
        return [self.set(self.player, seat), self.set(PLAYER, self.player)]
