"""The subset of Python that the native engine runs, and how its values fit in 64 bits.

A module holds constants, tuples of constants, and annotated functions. A function has integers and lists of them,
`if`, `while`, `for` over a `range`, `raise Fault(n)` and `except Fault`. It never gives a list a second name, and does
not call itself if it makes one. `vetting` refuses whatever else it finds, and whatever would not mean what it does
in Python.

What depends on the values cannot be seen by reading: an index lies in its list and is not negative, a number stays
within 64 bits, a shift is from 0 to 63, a divisor is not 0, and an item of `Slots` is not negative where it is used as
a word, nor past 63 bits where it is used as a number. A `checked` translation stops at any of those. A list that
outgrows the most moves raises Fault(TOO_MANY_MOVES).

For a deck of more than 64 cards every value has 128 bits, and all this holds with that number. Only what is divided
must still fit in 64.
"""

import ast
import operator
from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import NamedTuple


class OutsideSubset(Exception):
    """Its message starts with the file and the line."""

    def __init__(self, file: str, node: ast.AST, reason: str) -> None:
        self.line: int = getattr(node, "lineno", 0)
        super().__init__(f"{file}:{self.line}: {reason}: {ast.unparse(node).splitlines()[0][:80]}")


class Reading(IntEnum):
    """How the 64 bits of a value are to be read. Each of the first three fits wherever a later one does."""

    # Of a call that never returns.
    NOTHING = 0
    NATURAL = 1
    # A number or a word. It can be copied or tested; any other use settles which it is, as `taken_as` says.
    SLOT = 2
    NUMBER = 3
    WORD = 4
    # Only its lowest 64 bits are right, so all that can be done with it is to go on calculating, and then mask it.
    WIDE = 5


class Run(NamedTuple):
    """A list or a tuple."""

    items: Reading
    fixed: bool = False
    shared: bool = False


ANNOTATIONS: dict[str, Reading | Run] = {
    "int": Reading.NUMBER,
    "Word": Reading.WORD,
    "Cards": Reading.WORD,
    "NoReturn": Reading.NOTHING,
    "list[int]": Run(Reading.NUMBER),
    "Slots": Run(Reading.SLOT),
    "Table": Run(Reading.SLOT, fixed=True),
    "Signal": Run(Reading.NUMBER, fixed=True, shared=True),
}
OPERATORS: dict[type[ast.operator], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
}


def either(*readings: Reading) -> Reading:
    """Return the reading of a value that may be any of these."""
    return Reading.WIDE if {Reading.NUMBER, Reading.WORD} <= set(readings) else max(readings, default=Reading.NATURAL)


def fits(given: Reading, wanted: Reading) -> bool:
    return given != Reading.WIDE and (wanted == Reading.SLOT or either(given, wanted) == wanted)


def taken_as(sign: ast.operator, is_left: bool, other: Reading) -> Reading:
    """Return what a slot is as an operand: a word in bit work, and a number in arithmetic."""
    if isinstance(sign, ast.BitAnd) or (is_left and isinstance(sign, ast.RShift)):
        return Reading.WORD
    if isinstance(sign, ast.BitOr | ast.BitXor):
        return Reading.NUMBER if other == Reading.NUMBER else Reading.WORD
    return Reading.NUMBER


def result_of(
    sign: ast.operator, left: Reading, right: Reading, one: int | None, other: int | None, bits: int
) -> Reading | None:
    """Return None if so many bits cannot give it. `one` and `other` are the operands, where they are constant."""
    both, signed = {left, right}, max(left, right) <= Reading.NUMBER
    natural = max(left, right) <= Reading.NATURAL
    match sign:
        case ast.BitAnd() if min(both) <= Reading.NATURAL:
            return Reading.NATURAL
        case ast.BitAnd() if Reading.WORD in both:
            return Reading.WORD
        case ast.BitAnd() | ast.BitOr() | ast.BitXor():
            return either(left, right)
        case ast.Add() | ast.Sub() | ast.Mult() if not signed:
            return Reading.WIDE
        case ast.FloorDiv() | ast.Mod() if not signed or other == 0:
            return None
        case ast.LShift() | ast.RShift() if right > Reading.NUMBER or not 0 <= (other or 0) < bits:
            return None
        case ast.LShift():
            return Reading.WORD if one == 1 else Reading.NUMBER if left <= Reading.NUMBER else Reading.WIDE
        case ast.RShift() if left == Reading.WORD:
            return Reading.NATURAL if other else Reading.WORD
        case ast.RShift():
            return None if left == Reading.WIDE else left
        case ast.Mod() if right == Reading.NATURAL:
            return Reading.NATURAL
    return Reading.NATURAL if natural and not isinstance(sign, ast.Sub) else Reading.NUMBER


class Definitions:
    """The constants and functions of some modules, which share one namespace."""

    def __init__(self, sources: Iterable[tuple[str, str]], bits: int = 64) -> None:
        self.bits = bits
        self.constants: dict[str, int | tuple[int, ...]] = {}
        self.functions: dict[str, tuple[str, ast.FunctionDef]] = {}
        for file, source in sources:
            module = ast.parse(source)
            for node in () if source.isascii() else ast.walk(module):
                if not all(str(getattr(node, field, "")).isascii() for field in ("id", "arg", "name")):
                    raise OutsideSubset(file, node, "a name has only ASCII letters")
            for node in module.body:
                self.define(file, node)

    def define(self, file: str, node: ast.stmt) -> None:
        match node:
            case ast.FunctionDef(name=name) | ast.Assign(targets=[ast.Name(id=name)]) if self.is_taken(name):
                raise OutsideSubset(file, node, "this name is taken")
            case ast.FunctionDef():
                self.functions[node.name] = file, node
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Tuple(elts=items)):
                self.constants[name] = table = tuple(self.constant(file, item) for item in items)
                if either(*map(self.reading_of, table)) == Reading.WIDE:
                    raise OutsideSubset(file, node, "a tuple cannot hold both negative numbers and words")
            case ast.Assign(targets=[ast.Name(id=name)]):
                self.constants[name] = self.constant(file, node.value)
            case ast.Expr(value=ast.Constant()) | ast.ImportFrom(module="__future__" | "typing"):
                pass
            case ast.If(test=ast.Name(id="TYPE_CHECKING"), orelse=[]):
                pass
            case _:
                raise OutsideSubset(file, node, "a module holds only constants and functions")

    def reading_of(self, value: int) -> Reading:
        half = 1 << self.bits - 1
        if not -half <= value < 2 * half:
            return Reading.WIDE
        return Reading.NUMBER if value < 0 else Reading.NATURAL if value < half else Reading.WORD

    def is_taken(self, name: str) -> bool:
        return (
            name in self.constants or name in self.functions or name in ("len", "min", "max", "abs", "range", "Fault")
        )

    def constant(self, file: str, node: ast.expr) -> int:
        value = self.known(node)
        if value is None or self.reading_of(value) == Reading.WIDE:
            raise OutsideSubset(file, node, f"this is not a constant of {self.bits} bits")
        return value

    def known(self, node: ast.expr) -> int | None:
        """Return a constant expression's value, as Python works it out."""
        match node:
            case ast.Constant(value=int(value)):
                return int(value)
            case ast.Name(id=name):
                constant = self.constants.get(name)
                return constant if isinstance(constant, int) else None
            case ast.UnaryOp(op=ast.USub()):
                return None if (inner := self.known(node.operand)) is None else -inner
            case ast.BinOp() if (right := self.known(node.right)) is not None and type(node.op) in OPERATORS:
                left = self.known(node.left)
                if (
                    left is not None
                    and result_of(node.op, Reading.NUMBER, Reading.NUMBER, left, right, self.bits) is not None
                ):
                    return OPERATORS[type(node.op)](left, right)
        return None
