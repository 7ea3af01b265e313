"""Expressions of the portable subset -> LLVM instructions. Every value is a 64-bit integer or a list of them."""

import ast
from typing import TYPE_CHECKING, NoReturn

from .blocks import Blocks

if TYPE_CHECKING:
    from .translate import Module

_OPERATORS = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.BitAnd: "and",
    ast.BitOr: "or",
    ast.BitXor: "xor",
    ast.LShift: "shl",
    ast.RShift: "lshr",
}
_COMPARISONS = {ast.Eq: "eq", ast.NotEq: "ne", ast.Lt: "slt", ast.LtE: "sle", ast.Gt: "sgt", ast.GtE: "sge"}


def signed(number: int) -> int:
    return (number + 2**63) % 2**64 - 2**63


def outside_the_subset(node: ast.AST) -> NoReturn:
    raise NotImplementedError(f"the native engine cannot compile: {ast.unparse(node)}")


class Expressions(Blocks):
    """A list is a pointer to its first item, with its length just before that."""

    def __init__(self, module: "Module") -> None:
        super().__init__()
        self.module = module
        self.on_fault = "fault"

    def known(self, node: ast.expr) -> int | None:
        if isinstance(node, ast.Constant):
            return int(node.value) if isinstance(node.value, int) else outside_the_subset(node)
        if (
            isinstance(node, ast.UnaryOp)
            and isinstance(node.op, ast.USub)
            and (value := self.known(node.operand)) is not None
        ):
            return -value
        constant = self.module.constants.get(node.id) if isinstance(node, ast.Name) else None
        return constant if isinstance(constant, int) else None

    def items(self, node: ast.expr) -> str:
        if not isinstance(node, ast.Name):
            outside_the_subset(node)
        return self.value(f"load ptr, ptr %v.{node.id}") if node.id in self.slots else self.module.table(node.id)

    def place(self, node: ast.expr) -> str:
        if isinstance(node, ast.Subscript):
            return self.element(self.items(node.value), self.number(node.slice))
        return self.slot(node.id) if isinstance(node, ast.Name) else outside_the_subset(node)

    def number(self, node: ast.expr) -> str:
        if (value := self.known(node)) is not None:
            return str(signed(value))
        match node:
            case ast.Name() if node.id in self.slots:
                return self.load(self.place(node))
            case ast.Subscript():
                return self.load(self.place(node))
            case ast.BinOp():
                return self.operate(node.op, self.number(node.left), self.number(node.right))
            case ast.UnaryOp(op=ast.USub()):
                return self.value(f"sub i64 0, {self.number(node.operand)}")
            case ast.UnaryOp(op=ast.Invert()):
                return self.value(f"xor i64 {self.number(node.operand)}, -1")
            case ast.Compare() | ast.UnaryOp(op=ast.Not()):
                return self.value(f"zext i1 {self.test(node)} to i64")
            case ast.BoolOp():
                return self.first_that_settles(node)
            case ast.IfExp():
                return self.choice(node)
            case ast.Call():
                return self.call(node)
        outside_the_subset(node)

    def test(self, node: ast.expr) -> str:
        match node:
            case ast.Compare(ops=[op], comparators=[right]):
                return self.value(f"icmp {_COMPARISONS[type(op)]} i64 {self.number(node.left)}, {self.number(right)}")
            case ast.UnaryOp(op=ast.Not()):
                return self.value(f"xor i1 {self.test(node.operand)}, true")
            case ast.Name() if self.slots.get(node.id) == "ptr":
                return self.value(f"icmp ne i64 {self.load(self.element(self.items(node), '-1'))}, 0")
        return self.value(f"icmp ne i64 {self.number(node)}, 0")

    def operate(self, op: ast.operator, left: str, right: str) -> str:
        if type(op) in _OPERATORS:
            return self.value(f"{_OPERATORS[type(op)]} i64 {left}, {right}")
        divides = isinstance(op, ast.FloorDiv)
        if right.isdigit() and int(right).bit_count() == 1:
            return self.value(
                f"ashr i64 {left}, {int(right).bit_length() - 1}" if divides else f"and i64 {left}, {int(right) - 1}"
            )
        # The machine rounds towards zero, and the language rounds down.
        rest = self.value(f"srem i64 {left}, {right}")
        opposite = self.value(f"icmp slt i64 {self.value(f'xor i64 {rest}, {right}')}, 0")
        wrong = self.value(f"and i1 {opposite}, {self.value(f'icmp ne i64 {rest}, 0')}")
        result = self.value(f"sdiv i64 {left}, {right}") if divides else rest
        mend = self.value(f"select i1 {wrong}, i64 {-1 if divides else right}, i64 0")
        return self.value(f"add i64 {result}, {mend}")

    def first_that_settles(self, node: ast.BoolOp) -> str:
        done, arrivals = self.fresh(), []
        for part in node.values[:-1]:
            value, rest = self.number(part), self.fresh()
            settled = self.value(f"icmp {'eq' if isinstance(node.op, ast.And) else 'ne'} i64 {value}, 0")
            arrivals.append(f"[{value}, %{self.block}]")
            self.branch(settled, done, rest, rest)
        last = self.number(node.values[-1])
        arrivals.append(f"[{last}, %{self.block}]")
        self.jump(done, done)
        return self.value(f"phi i64 {', '.join(arrivals)}")

    def choice(self, node: ast.IfExp) -> str:
        yes, no, done, arrivals = self.fresh(), self.fresh(), self.fresh(), []
        self.branch(self.test(node.test), yes, no, yes)
        for part, following in ((node.body, no), (node.orelse, done)):
            value = self.number(part)
            arrivals.append(f"[{value}, %{self.block}]")
            self.jump(done, following)
        return self.value(f"phi i64 {', '.join(arrivals)}")

    def call(self, node: ast.Call) -> str:
        match node.func:
            case ast.Attribute(attr="bit_count", value=operand):
                return self.value(f"call i64 @llvm.ctpop.i64(i64 {self.number(operand)})")
            case ast.Attribute(attr="bit_length", value=operand):
                zeros = self.value(f"call i64 @llvm.ctlz.i64(i64 {self.number(operand)}, i1 false)")
                return self.value(f"sub i64 64, {zeros}")
            case ast.Name(id="len"):
                return self.load(self.element(self.items(node.args[0]), "-1"))
            case ast.Name(id="min" | "max" as name):
                return self.value(
                    f"call i64 @llvm.s{name}.i64(i64 {self.number(node.args[0])}, i64 {self.number(node.args[1])})"
                )
            case ast.Name(id="abs"):
                return self.value(f"call i64 @llvm.abs.i64(i64 {self.number(node.args[0])}, i1 false)")
            case ast.Name(id=name):
                types = self.module.signature(name)
                args = [
                    f"{type} {self.items(arg) if type == 'ptr' else self.number(arg)}"
                    for type, arg in zip(types, node.args, strict=True)
                ]
                result, rest = (
                    self.value(f"call fastcc {{i64, i1}} @f.{name}({', '.join(['ptr %work', *args])})"),
                    self.fresh(),
                )
                self.branch(self.value(f"extractvalue {{i64, i1}} {result}, 1"), self.on_fault, rest, rest, rarely=True)
                return self.value(f"extractvalue {{i64, i1}} {result}, 0")
        outside_the_subset(node)
