"""Source in the portable subset of Python -> one LLVM module, as text. Only what the entry points reach is written.

A function's lists lie at fixed places in a workspace that the caller supplies, so nothing is allocated and no thread's
stack is at risk. A function that makes a list must therefore not call itself. The workspace's first word holds a fault.
"""

import ast
from collections.abc import Iterable

from cardrules_dsl import limits

from ..runtime.slots import TOO_MANY_MOVES
from .expressions import Expressions, outside_the_subset, signed

# The most moves, and room for one more card's worth before the generated code notices that there are too many.
_CAPACITY = 2 * limits.MOVES + 4096
_PRELUDE = """\
declare i64 @llvm.ctpop.i64(i64)
declare i64 @llvm.ctlz.i64(i64, i1)
declare i64 @llvm.abs.i64(i64, i1)
declare i64 @llvm.smin.i64(i64, i64)
declare i64 @llvm.umin.i64(i64, i64)
declare i64 @llvm.smax.i64(i64, i64)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
!0 = !{!"branch_weights", i32 1, i32 100000}"""


class Module:
    def __init__(self, sources: Iterable[str]) -> None:
        self.constants: dict[str, int | tuple[int, ...]] = {}
        self.functions: dict[str, ast.FunctionDef] = {}
        for source in sources:
            for node in ast.parse(source).body:
                if isinstance(node, ast.FunctionDef):
                    self.functions[node.name] = node
                elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                    self.constants[node.targets[0].id] = ast.literal_eval(node.value)
        self.wanted: list[str] = []
        self.tables: dict[str, str] = {}
        self.workspace = 1

    def signature(self, name: str) -> list[str]:
        if name not in self.wanted:
            self.wanted.append(name)
        return [
            "i64" if getattr(arg.annotation, "id", "") == "int" else "ptr" for arg in self.functions[name].args.args
        ]

    def table(self, name: str) -> str:
        values = self.constants[name]
        assert isinstance(values, tuple)
        if name not in self.tables:
            items = ", ".join(f"i64 {signed(value)}" for value in values)
            self.tables[name] = f"@t.{name} = private unnamed_addr constant [{len(values)} x i64] [{items}]"
        return f"@t.{name}"

    def reserve(self, size: int) -> int:
        self.workspace += size + 1
        return self.workspace - size

    def text(self, entries: Iterable[str]) -> str:
        """Each entry returns its function's value, or -1 after a fault. `workspace_size` counts words."""
        parts = [self.entry(name) for name in entries]
        for name in self.wanted:
            parts.append(_Function(self).write(self.functions[name]))
        size = f"define i64 @workspace_size() {{\n  ret i64 {self.workspace}\n}}"
        return "\n\n".join([_PRELUDE, *self.tables.values(), *parts, size])

    def entry(self, name: str) -> str:
        args = ", ".join(["ptr %work", *(f"{type} %a{n}" for n, type in enumerate(self.signature(name)))])
        return f"""define i64 @{name}({args}) nounwind {{
  %result = call fastcc {{i64, i1}} @f.{name}({args})
  %value = extractvalue {{i64, i1}} %result, 0
  %fault = extractvalue {{i64, i1}} %result, 1
  %answer = select i1 %fault, i64 -1, i64 %value
  ret i64 %answer
}}"""


class _Function(Expressions):
    def write(self, function: ast.FunctionDef) -> str:
        self.loops: list[tuple[str, str]] = []
        parameters = ["ptr noalias %work"]
        for arg, type in zip(function.args.args, self.module.signature(function.name), strict=True):
            # No function is ever given the same list twice, which lets LLVM keep the core's words in registers.
            parameters.append(f"{type}{' noalias' * (type == 'ptr')} %a.{arg.arg}")
            self.do(f"store {type} %a.{arg.arg}, ptr {self.slot(arg.arg, type)}")
        self.body(function.body)
        return self.text(f"define internal fastcc {{i64, i1}} @f.{function.name}({', '.join(parameters)}) nounwind")

    def body(self, statements: list[ast.stmt]) -> None:
        for statement in statements:
            self.statement(statement)

    def statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Pass() | ast.Expr(value=ast.Constant()):
                pass
            case ast.Expr(value=ast.Call(func=ast.Attribute(attr="append" | "insert", value=items), args=args)):
                self.insert(self.items(items), *map(self.number, args[::-1]))
            case ast.Expr():
                self.number(node.value)
            case ast.Assign(targets=[target], value=value) | ast.AnnAssign(target=target, value=ast.expr() as value):
                self.assign(target, value)
            case ast.AugAssign():
                place = self.place(node.target)
                self.store(self.operate(node.op, self.load(place), self.number(node.value)), place)
            case ast.Delete(targets=[ast.Subscript(value=items, slice=ast.Slice(lower=lower, upper=None))]):
                header, cut = self.element(self.items(items), "-1"), self.number(lower) if lower else "0"
                self.store(self.value(f"call i64 @llvm.umin.i64(i64 {cut}, i64 {self.load(header)})"), header)
            case ast.Return(value=ast.expr() as value):
                result = self.value(f"insertvalue {{i64, i1}} zeroinitializer, i64 {self.number(value)}, 0")
                self.do(f"ret {{i64, i1}} {result}")
                self.open(self.fresh())
            case ast.Raise(exc=ast.Call(args=[site])):
                self.fail(self.number(site))
            case ast.Continue() | ast.Break():
                self.jump(self.loops[-1][isinstance(node, ast.Break)])
            case ast.If():
                self.conditional(node)
            case ast.While(orelse=[]):
                self.repeat(node)
            case ast.For(iter=ast.Call(func=ast.Name(id="range"), args=args), orelse=[]):
                self.count_through(node, args)
            case ast.Try(handlers=[handler]):
                outer, done = self.on_fault, self.fresh()
                self.on_fault = caught = self.fresh()
                self.body(node.body)
                self.on_fault = outer
                self.jump(done, caught)
                self.body(handler.body)
                self.jump(done, done)
            case _:
                outside_the_subset(node)

    def fail(self, site: str, then: str | None = None) -> None:
        self.store(site, "%work")
        self.jump(self.on_fault, then)

    def assign(self, target: ast.expr, value: ast.expr) -> None:
        match target, value:
            case ast.Tuple(elts=targets), ast.Tuple(elts=values):
                for one, number in zip(targets, [self.number(part) for part in values], strict=True):
                    self.store(number, self.place(one))
            case ast.Name(id=name), ast.List(elts=items):
                made = self.make_list(name, _CAPACITY, 0)
                for item in items:
                    self.insert(made, self.number(item))
            case ast.Name(id=name), ast.BinOp(left=ast.List(), right=size) if (length := self.known(size)) is not None:
                made = self.make_list(name, length, length)
                self.do(f"call void @llvm.memset.p0.i64(ptr {made}, i8 0, i64 {8 * length}, i1 false)")
            case ast.Subscript(slice=ast.Slice() as to), ast.Subscript(slice=ast.Slice() as source):
                starts = [self.number(part.lower) if part.lower else "0" for part in (to, source)]
                end, start = (to.upper, starts[0]) if to.upper else (source.upper, starts[1])
                count = self.value(f"sub i64 {self.number(end or outside_the_subset(target))}, {start}")
                self.copy(
                    self.element(self.items(target.value), starts[0]),
                    self.element(self.items(value.value), starts[1]),
                    count,
                )
            case _:
                self.store(self.number(value), self.place(target))

    def copy(self, to: str, source: str, count: str) -> None:
        size = self.value(f"shl i64 {count}, 3")
        self.do(f"call void @llvm.memmove.p0.p0.i64(ptr {to}, ptr {source}, i64 {size}, i1 false)")

    def make_list(self, name: str, capacity: int, length: int) -> str:
        items = self.element("%work", str(self.module.reserve(capacity)))
        self.store(str(length), self.element(items, "-1"))
        self.do(f"store ptr {items}, ptr {self.slot(name, 'ptr')}")
        return items

    def insert(self, items: str, value: str, index: str | None = None) -> None:
        header, full, room = self.element(items, "-1"), self.fresh(), self.fresh()
        length = self.load(header)
        self.branch(self.value(f"icmp uge i64 {length}, {_CAPACITY}"), full, room, full, rarely=True)
        self.fail(str(TOO_MANY_MOVES), room)
        place = self.element(items, index or length)
        if index:
            self.copy(self.element(place, "1"), place, self.value(f"sub i64 {length}, {index}"))
        self.store(value, place)
        self.store(self.value(f"add i64 {length}, 1"), header)

    def conditional(self, node: ast.If) -> None:
        if (known := self.known(node.test)) is not None:
            return self.body(node.body if known else node.orelse)
        yes, no, done = self.fresh(), self.fresh(), self.fresh()
        self.branch(self.test(node.test), yes, no, yes)
        self.body(node.body)
        self.jump(done, no)
        self.body(node.orelse)
        self.jump(done, done)

    def repeat(self, node: ast.While) -> None:
        again, inside, done = self.fresh(), self.fresh(), self.fresh()
        self.jump(again, again)
        self.branch(self.test(node.test), inside, done, inside)
        self.loop_body(node.body, again, done)

    def count_through(self, node: ast.For, args: list[ast.expr]) -> None:
        start, stop = ["0", *map(self.number, args[:2])][-2:]
        step = (self.known(args[2]) or outside_the_subset(args[2])) if args[2:] else 1
        again, inside, done, counter = self.fresh(), self.fresh(), self.fresh(), self.slot(self.fresh("count."))
        self.store(start, counter)
        self.jump(again, again)
        now = self.load(counter)
        self.branch(self.value(f"icmp {'slt' if step > 0 else 'sgt'} i64 {now}, {stop}"), inside, done, inside)
        self.store(now, self.place(node.target))
        self.store(self.value(f"add nsw i64 {now}, {step}"), counter)
        self.loop_body(node.body, again, done)

    def loop_body(self, statements: list[ast.stmt], again: str, done: str) -> None:
        self.loops.append((again, done))
        self.body(statements)
        self.loops.pop()
        self.jump(again, done)
