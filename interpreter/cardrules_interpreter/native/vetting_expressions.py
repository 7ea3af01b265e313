"""Checks the expressions of one function against the subset, and finds how each one's bits are to be read."""

import ast
from typing import NoReturn

from .subset import (
    ANNOTATIONS,
    OPERATORS,
    Definitions,
    OutsideSubset,
    Reading,
    Run,
    either,
    fits,
    result_of,
    taken_as,
)


class Readings:
    def __init__(self, definitions: Definitions, name: str) -> None:
        self.definitions, self.known = definitions, definitions.known
        self.file, self.node = definitions.functions[name]
        self.variables: dict[str, Reading | Run] = {}
        self.readings: dict[ast.AST, Reading] = {}
        # The slots that are used as a number or as a word.
        self.settled: set[ast.AST] = set()
        # The variables that surely have a value at the statement being checked.
        self.given: set[str] = set()
        # Each function that it calls, with the lists that it hands over and the parameters that they become.
        self.calls: dict[ast.Call, tuple[str, dict[str, str]]] = {}

    def refuse(self, node: ast.AST, reason: str) -> NoReturn:
        raise OutsideSubset(self.file, node, reason)

    def annotated(self, annotation: ast.expr | None, node: ast.AST) -> Reading | Run:
        name = annotation.id if isinstance(annotation, ast.Name) else annotation and ast.unparse(annotation)
        if not isinstance(name, str) or name not in ANNOTATIONS:
            self.refuse(node, f"this needs one of the annotations {', '.join(ANNOTATIONS)}")
        return ANNOTATIONS[name]

    def result(self, function: ast.FunctionDef) -> Reading:
        result = self.annotated(function.returns, function)
        return result if isinstance(result, Reading) else self.refuse(function, "a function cannot return a list")

    def variable(self, node: ast.Name) -> Reading | Run:
        if isinstance(table := self.definitions.constants.get(node.id), tuple):
            return Run(either(*map(self.definitions.reading_of, {min(table), max(table)} if table else ())), fixed=True)
        return self.variables[node.id] if node.id in self.given else self.refuse(node, "this may have no value here")

    def run(self, node: ast.expr, changed: bool = False) -> Run:
        run = self.variable(node) if isinstance(node, ast.Name) else None
        if not isinstance(run, Run):
            self.refuse(node, "this should be the name of a list")
        return self.refuse(node, "this list cannot be changed") if changed and run.fixed else run

    def index(self, node: ast.expr) -> None:
        self.expect(node, Reading.NUMBER)
        if (self.known(node) or 0) < 0:
            self.refuse(node, "an index cannot count from the end")

    def expect(self, node: ast.expr, wanted: Reading) -> Reading:
        self.fit(node, self.read(node), wanted)
        return self.settle(node, wanted)

    def settle(self, node: ast.expr, wanted: Reading) -> Reading:
        """Return the reading of something that has been read, with a slot taken as what is wanted."""
        if self.readings[node] == Reading.SLOT and wanted in (Reading.NUMBER, Reading.WORD):
            self.readings[node] = wanted
            self.settled.add(node)
        return self.readings[node]

    def alike(self, *nodes: ast.expr) -> Reading:
        """Return the reading of a value that may be any of these, which have been read."""
        reading = either(*(self.readings[node] for node in nodes))
        for node in nodes:
            self.settle(node, reading)
        return reading

    def fit(self, node: ast.AST, given: Reading, wanted: Reading) -> Reading:
        if given == Reading.WIDE:
            self.refuse(node, "this may not fit in 64 bits, or may be either negative or a word")
        if not fits(given, wanted):
            self.refuse(node, "this may be negative" if wanted == Reading.WORD else "this is a word, not a number")
        return given

    def test(self, node: ast.expr) -> None:
        """Check what matters only as true or false."""
        if isinstance(node, ast.BoolOp):
            for part in node.values:
                self.test(part)
        elif isinstance(node, ast.IfExp):
            for part in (node.test, node.body, node.orelse):
                self.test(part)
        elif isinstance(node, ast.Name) and self.known(node) is None and isinstance(run := self.variable(node), Run):
            if run.shared:
                self.refuse(node, "a signal has no length")
        else:
            self.expect(node, Reading.SLOT)

    def read(self, node: ast.expr) -> Reading:
        value = self.known(node)
        self.settled.discard(node)
        reading = self.readings[node] = self.find(node) if value is None else self.definitions.reading_of(value)
        return reading

    def find(self, node: ast.expr) -> Reading:
        match node:
            case ast.Name() if isinstance(reading := self.variable(node), Reading):
                return reading
            case ast.Subscript(value=items, slice=index):
                self.index(index)
                return self.run(items).items
            case ast.BinOp(left, sign, right):
                return self.operate(node, sign, left, right)
            case ast.UnaryOp(ast.USub() | ast.Invert(), operand):
                self.read(operand)
                return Reading.WIDE if self.settle(operand, Reading.WORD) > Reading.NUMBER else Reading.NUMBER
            case ast.UnaryOp(ast.Not(), operand):
                self.test(operand)
                return Reading.NATURAL
            case ast.Compare(left, [ast.Eq() | ast.NotEq() | ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE()], [right]):
                reading = self.fit(node, either(self.read(left), self.read(right)), Reading.SLOT)
                for side in (left, right):
                    self.settle(side, max(reading, Reading.NUMBER))
                return Reading.NATURAL
            case ast.BoolOp(values=parts):
                for part in parts:
                    self.expect(part, Reading.SLOT)
                return self.alike(*parts)
            case ast.IfExp(test, then, other):
                self.test(test)
                self.read(then), self.read(other)
                return self.alike(then, other)
            case ast.Call(keywords=[]):
                return self.call(node)
        self.refuse(node, "the native engine has no such expression")

    def operate(self, node: ast.AST, sign: ast.operator, left: ast.expr, right: ast.expr) -> Reading:
        if type(sign) not in OPERATORS:
            self.refuse(node, "the native engine has no such operator")
        one, other = self.read(left), self.read(right)
        one, other = self.settle(left, taken_as(sign, True, other)), self.settle(right, taken_as(sign, False, one))
        result = result_of(sign, one, other, self.known(left), self.known(right), self.definitions.bits)
        self.readings[node] = self.refuse(node, "64 bits cannot give this its meaning") if result is None else result
        return self.readings[node]

    def call(self, node: ast.Call) -> Reading:
        match node.func, node.args:
            case ast.Attribute(operand, "bit_count" | "bit_length"), []:
                self.expect(operand, Reading.SLOT)
                self.settle(operand, Reading.WORD)
                return Reading.NATURAL
            case ast.Name("len"), [items] if not self.run(items).shared:
                return Reading.NATURAL
            case (ast.Name("min" | "max"), [_, _]) | (ast.Name("abs"), [_]):
                natural = max([self.expect(arg, Reading.NUMBER) for arg in node.args]) == Reading.NATURAL
                return Reading.NATURAL if natural else Reading.NUMBER
            case ast.Name(name), _ if name in self.definitions.functions:
                return self.call_function(node, name)
        self.refuse(node, "the native engine has no such function, or not with these arguments")

    def call_function(self, node: ast.Call, name: str) -> Reading:
        function, handed = self.definitions.functions[name][1], dict[str, str]()
        if len(node.args) != len(function.args.args):
            self.refuse(node, f"this takes {len(function.args.args)} arguments")
        for arg, parameter in zip(node.args, function.args.args, strict=True):
            wanted = self.annotated(parameter.annotation, node)
            if isinstance(wanted, Reading):
                self.expect(arg, wanted)
                continue
            given = self.run(arg)
            assert isinstance(arg, ast.Name)
            is_table = wanted == ANNOTATIONS["Table"] and given.fixed and given.items != Reading.NUMBER
            if given != wanted and not is_table:
                self.refuse(arg, "this is another kind of list than the function takes")
            if arg.id in handed and not given.fixed:
                self.refuse(node, "a function cannot be given one list twice")
            handed[arg.id] = parameter.arg
        self.calls[node] = name, handed
        return self.result(function)
