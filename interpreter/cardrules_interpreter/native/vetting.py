"""Checks functions against the subset, before any is translated. Only what the entry points reach is looked at."""

import ast
from collections.abc import Sequence

from .subset import ANNOTATIONS, Definitions, Reading, Run, either
from .vetting_expressions import Readings


class Vetted(Readings):
    """One function. `made` are the lists that it makes, and `grown` those that it or what it calls may lengthen."""

    def __init__(self, definitions: Definitions, name: str) -> None:
        super().__init__(definitions, name)
        node, arguments = self.node, self.node.args
        odd = (arguments.vararg, arguments.kwarg, arguments.kwonlyargs, arguments.posonlyargs, arguments.defaults)
        if node.decorator_list or any(odd):
            self.refuse(node, "a function has only plain parameters")
        self.parameters = [arg.arg for arg in arguments.args]
        self.made: dict[str, ast.stmt] = {}
        self.grown: set[str] = set()
        self.declared: set[str] = set()
        self.breaks: list[bool] = []
        self.reached: set[ast.stmt] = set()
        for arg in arguments.args:
            self.declare(arg, arg.arg, self.annotated(arg.annotation, arg))
        # A variable's reading is the widest that it is ever given, so go round until none widens.
        before = None
        while before != self.variables:
            before, self.given = dict(self.variables), set(self.parameters)
            if self.goes_on(node.body):
                self.refuse(node, "this may end without a `return`")

    def declare(self, node: ast.AST, name: str, kind: Reading | Run) -> None:
        if self.definitions.is_taken(name):
            self.refuse(node, "this name is taken")
        if self.variables.setdefault(name, kind) != kind:
            self.refuse(node, "this variable is already of another kind")
        self.declared.add(name)
        self.given.add(name)

    def goes_on(self, statements: Sequence[ast.stmt]) -> bool:
        """Check statements, and return whether what follows them can be reached."""
        return all(self.statement(statement) for statement in statements)

    def either_way(self, *ways: Sequence[ast.stmt]) -> bool:
        before, afters = self.given, []
        for way in ways:
            self.given = set(before)
            afters += [self.given] if self.goes_on(way) else []
        self.given = set.intersection(*afters) if afters else before
        return bool(afters)

    def statement(self, node: ast.stmt) -> bool:
        self.reached.add(node)
        match node:
            case ast.Pass() | ast.Expr(ast.Constant(str())):
                pass
            case ast.Expr(ast.Call(ast.Attribute(items, "append" | "insert" | "clear" as method), args, [])):
                self.resize(node, items, method, args)
            case ast.Expr(value):
                self.read(value)
            case ast.Assign([target], value):
                self.assign(node, target, value, None)
            case ast.AnnAssign(ast.Name() as target, annotation, ast.expr() as value):
                self.assign(node, target, value, self.annotated(annotation, node))
            case ast.AugAssign(target, sign, value):
                self.store(target, self.operate(node, sign, target, value))
            case ast.Delete([ast.Subscript(items, ast.Slice(start, None, None))]):
                self.run(items, changed=True)
                self.index(start or ast.Constant(0))
            case ast.Return(ast.expr() as value):
                self.expect(value, self.result(self.node))
                return False
            case ast.Raise(ast.Call(ast.Name("Fault"), [site], []), None):
                self.expect(site, Reading.NUMBER)
                return False
            case ast.Break() | ast.Continue() if self.breaks:
                self.breaks[-1] |= isinstance(node, ast.Break)
                return False
            case ast.If(test, then, other):
                if (holds := self.known(test)) is not None:
                    return self.goes_on(then if holds else other)
                self.test(test)
                return self.either_way(then, other)
            case ast.While(test, body, []):
                self.test(test)
                return self.loop(body) or not self.known(test)
            case ast.For(ast.Name() as target, ast.Call(ast.Name("range"), args, []), body, []) if 1 <= len(args) <= 3:
                self.count_through(target, args, body)
            case ast.Try(body, [ast.ExceptHandler(ast.Name("Fault"), None, handler)], [], []):
                return self.either_way(body, handler)
            case _:
                self.refuse(node, "the native engine has no such statement")
        return True

    def loop(self, body: Sequence[ast.stmt]) -> bool:
        """Return whether it may be left by `break`."""
        self.breaks.append(False)
        self.either_way(body, [])
        return self.breaks.pop()

    def count_through(self, target: ast.Name, args: list[ast.expr], body: Sequence[ast.stmt]) -> None:
        readings, before = [self.expect(arg, Reading.NUMBER) for arg in args], set(self.given)
        step = (self.known(args[2]) or self.refuse(args[2], "a step is a constant, and not 0")) if args[2:] else 1
        natural = step > 0 and (len(args) == 1 or readings[0] == Reading.NATURAL)
        self.store(target, Reading.NATURAL if natural else Reading.NUMBER)
        self.loop(body)
        self.given = before

    def resize(self, node: ast.stmt, items: ast.expr, method: str, args: list[ast.expr]) -> None:
        run = self.run(items, changed=True)
        if len(args) != ("clear", "append", "insert").index(method):
            self.refuse(node, "these are not its arguments")
        if method == "insert":
            self.index(args[0])
        if args and isinstance(items, ast.Name):
            self.expect(args[-1], run.items)
            self.grown.add(items.id)

    def assign(self, node: ast.stmt, target: ast.expr, value: ast.expr, declared: Reading | Run | None) -> None:
        match target, value:
            case ast.Name(name), ast.List(items):
                run = self.make(node, name, declared)
                self.grown |= {name} if items else set()
                self.given.discard(name)
                for item in items:
                    self.expect(item, run.items)
                self.given.add(name)
            case ast.Name(name), ast.BinOp(ast.List([item]), ast.Mult(), size):
                if self.known(item) != 0 or not 0 <= (-1 if (length := self.known(size)) is None else length) < 2**24:
                    self.refuse(node, "only zeros can be repeated, a constant number of times")
                self.make(node, name, declared)
            case ast.Tuple(targets), ast.Tuple(values) if len(targets) == len(values):
                for one, part, reading in zip(targets, values, [self.read(part) for part in values], strict=True):
                    self.settle(part, self.store(one, reading))
            case ast.Subscript(to, ast.Slice() as into), ast.Subscript(source, ast.Slice() as part):
                if self.length(into) != self.length(part) or self.run(source).shared:
                    self.refuse(node, "a slice is given as many items as it has")
                given, wanted = self.run(source).items, self.run(to, changed=True).items
                if {given, wanted} == {Reading.NUMBER, Reading.SLOT}:
                    self.refuse(node, "numbers are copied to and from slots one by one")
                self.fit(node, given, wanted)
            case _:
                reading = self.read(value)
                if declared is not None and isinstance(target, ast.Name):
                    self.declare(node, target.id, declared)
                self.settle(value, self.store(target, reading))

    def length(self, part: ast.Slice) -> int:
        start, stop = self.known(part.lower) if part.lower else 0, self.known(part.upper) if part.upper else None
        if part.step or start is None or stop is None or not 0 <= start <= stop:
            self.refuse(part, "a slice has constant ends")
        return stop - start

    def make(self, node: ast.stmt, name: str, declared: Reading | Run | None) -> Run:
        run = declared or self.variables.get(name) or ANNOTATIONS["list[int]"]
        if not isinstance(run, Run) or run.fixed or name in self.parameters:
            self.refuse(node, "this cannot be given a new list")
        self.declare(node, name, run)
        self.made[name] = node
        return run

    def store(self, target: ast.expr, reading: Reading) -> Reading:
        """Return how the target is read."""
        match target:
            case ast.Subscript(items, index):
                self.index(index)
                self.fit(target, reading, held := self.run(items, changed=True).items)
            case ast.Name(name) if isinstance(old := self.variables.get(name, reading), Reading):
                if self.definitions.is_taken(name):
                    self.refuse(target, "this name is taken")
                self.fit(target, reading, old if name in self.declared else Reading.SLOT)
                held = self.fit(target, old if name in self.declared else either(old, reading), Reading.SLOT)
                self.variables[name] = held
                self.given.add(name)
            case _:
                self.refuse(target, "this cannot be given a number")
        return held


def vet(definitions: Definitions, entry: str) -> dict[str, Vetted]:
    """Return each function that the entry point reaches. Raises OutsideSubset."""
    functions, pending = dict[str, Vetted](), [entry]
    while pending:
        if (name := pending.pop()) not in functions:
            functions[name] = Vetted(definitions, name)
            pending += [called for called, _ in functions[name].calls.values()]
    spreading = True
    while spreading:
        spreading = False
        for function in functions.values():
            for called, handed in function.calls.values():
                grown = {own for own, theirs in handed.items() if theirs in functions[called].grown}
                spreading |= not grown <= function.grown
                function.grown |= grown
    for name, function in functions.items():
        if function.made and name in _reached_from(function, functions):
            function.refuse(next(iter(function.made.values())), "a function that calls itself cannot make a list")
    if functions[entry].grown & set(functions[entry].parameters):
        functions[entry].refuse(functions[entry].node, "a list that comes from outside cannot grow")
    return functions


def _reached_from(function: Vetted, functions: dict[str, Vetted]) -> set[str]:
    reached, pending = set[str](), [function]
    while pending:
        called = {name for name, _ in pending.pop().calls.values()} - reached
        reached |= called
        pending += map(functions.__getitem__, called)
    return reached
