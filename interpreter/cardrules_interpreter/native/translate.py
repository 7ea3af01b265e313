"""Source in the subset of Python -> one LLVM module, as text.

A function's lists lie at fixed places in the workspace, so no thread's stack is at risk.
"""

import ast
from collections.abc import Iterable

from cardrules_dsl import limits

from ..runtime.slots import TOO_MANY_MOVES
from .blocks import HINTS, NARROW, widened
from .expressions import Values, signed
from .subset import Definitions, Reading, Run
from .vetting import Vetted, vet
from .workspace import FAULT_SITE, FAULTED, FIRST_LIST

# Room for one more card's worth of moves, before the generated code notices that there are too many.
_SPARE = 4096
# LLVM optimises a function again wherever it is inlined. Past this many instructions, that costs more than it gains.
_LARGE = 250
_PRELUDE = """\
declare i64 @llvm.ctpop.i64(i64)
declare i64 @llvm.ctlz.i64(i64, i1)
declare i64 @llvm.abs.i64(i64, i1)
declare i64 @llvm.smin.i64(i64, i64)
declare i64 @llvm.smax.i64(i64, i64)
declare {i64, i1} @llvm.sadd.with.overflow.i64(i64, i64)
declare {i64, i1} @llvm.ssub.with.overflow.i64(i64, i64)
declare {i64, i1} @llvm.smul.with.overflow.i64(i64, i64)
declare void @llvm.memmove.p0.p0.i.narrow(ptr, ptr, i.narrow, i1)
declare void @llvm.memset.p0.i.narrow(ptr, i8, i.narrow, i1)"""
_NTH_CARD = """\
declare i64 @llvm.x86.bmi.pdep.64(i64, i64)
declare i64 @llvm.cttz.i64(i64, i1)
define internal fastcc {i64, i1} @f.nth_card(ptr %work, i64 %cards, i64 %before) nounwind {
  %nth = shl i64 1, %before
  %bit = call i64 @llvm.x86.bmi.pdep.64(i64 %nth, i64 %cards)
  %zeros = call i64 @llvm.cttz.i64(i64 %bit, i1 true)
  %card = add nuw nsw i64 %zeros, 1
  %result = insertvalue {i64, i1} zeroinitializer, i64 %card, 0
  ret {i64, i1} %result
}"""


def translate(
    sources: Iterable[tuple[str, str]], entry: str, checked: bool = False, deposits: bool = False, bits: int = 64
) -> str:
    """The module has `entry`, which takes the workspace first, and `workspace_size`, in bytes. Raises OutsideSubset.

    `deposits` is whether the processor has a quick instruction to deposit bits. Whatever the `bits` of a word, the
    entry's own numbers have 64.
    """
    definitions, tables, size = Definitions(sources, bits), set[str](), FIRST_LIST
    functions, parts = vet(definitions, entry), [_PRELUDE, HINTS]
    for function in functions.values():
        if deposits and bits == 64 and (function.file, function.node.name) == ("cards.py", "nth_card"):
            parts.append(_NTH_CARD)
            continue
        writer = _Function(function, tables, checked)
        parts.append(writer.write(size, apart=function.node.name == entry))
        size = writer.workspace
    for name in sorted(tables):
        values = definitions.constants[name]
        assert isinstance(values, tuple)
        items = ", ".join(f"i64 {signed(value, bits)}" for value in (len(values), *values))
        parts.append(f"@t.{name} = private unnamed_addr constant [{len(values) + 1} x i64] [{items}]")
    parts.append(f"define {NARROW} @workspace_size() {{\n  ret {NARROW} {size * bits // 8}\n}}")
    return widened("\n\n".join([*parts, _entry(functions[entry])]), bits)


def _entry(function: Vetted) -> str:
    writer, given, passed = Values(function, set(), False), ["ptr %work"], ["ptr %work"]
    for name in function.parameters:
        type, argument = _type(function, name), f"%a.{name}"
        given.append(f"{NARROW if type == 'i64' else type} {argument}")
        if type == "i64" and writer.bits > 64:
            is_word = function.variables[name] == Reading.WORD
            argument = writer.value(f"{'zext' if is_word else 'sext'} {NARROW} {argument} to i64")
        passed.append(f"{type} {argument}")
    result = writer.value(f"call fastcc {{i64, i1}} @f.{function.node.name}({', '.join(passed)})")
    fault = writer.value(f"zext i1 {writer.value(f'extractvalue {{i64, i1}} {result}, 1')} to i64")
    writer.store(fault, writer.element("%work", str(FAULTED)))
    writer.do(f"ret {NARROW} {writer.narrowed(writer.value(f'extractvalue {{i64, i1}} {result}, 0'))}")
    return "\n".join([f"define {NARROW} @entry({', '.join(given)}) nounwind {{", *writer.lines, "}"])


def _type(function: Vetted, name: str) -> str:
    return "ptr" if isinstance(function.variables[name], Run) else "i64"


class _Function(Values):
    def write(self, workspace: int, apart: bool) -> str:
        """Its lists start at this word of the workspace."""
        function, parameters = self.function, ["ptr noalias %work"]
        self.workspace, self.loops = workspace, list[tuple[str, str]]()
        for name in function.parameters:
            kind, type = function.variables[name], _type(function, name)
            # No function is ever given the same list twice, which lets LLVM keep the core's words in registers.
            parameters.append(f"{type}{' noalias' * (isinstance(kind, Run) and not kind.fixed)} %a.{name}")
            self.do(f"store {type} %a.{name}, ptr {self.slot(name, type)}")
        self.body(function.node.body)
        heading = f"define internal fastcc {{i64, i1}} @f.{function.node.name}({', '.join(parameters)}) nounwind"
        return self.text(heading + " noinline" * (apart or len(self.lines) > _LARGE))

    def body(self, statements: list[ast.stmt]) -> None:
        for statement in statements:
            if statement not in self.function.reached:
                break
            self.line = statement.lineno
            self.statement(statement)

    def statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Pass() | ast.Expr(ast.Constant()):
                pass
            case ast.Expr(ast.Call(ast.Attribute(items, "append" | "insert"), args)):
                *index, item = [self.number(arg) for arg in args]
                self.insert(self.items(items), self.stored(item, args[-1], items), *index)
            case ast.Expr(ast.Call(ast.Attribute(items, "clear"))):
                self.cut(self.items(items), "0")
            case ast.Expr(value):
                self.number(value)
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                self.assign(target, value)
            case ast.AugAssign(target, sign, value):
                place = self.place(target)
                old = self.taken(self.load(place), target)
                self.put(self.operate(node, sign, self.readings[target], old, self.number(value)), node, target, place)
            case ast.Delete([ast.Subscript(items, ast.Slice(start))]):
                self.cut(self.items(items), self.number(start) if start else "0")
            case ast.Return(ast.expr() as value):
                result = self.value(f"insertvalue {{i64, i1}} zeroinitializer, i64 {self.number(value)}, 0")
                self.do(f"ret {{i64, i1}} {result}")
                self.open(self.fresh())
            case ast.Raise(ast.Call(args=[site])):
                self.store(self.number(site), self.element("%work", str(FAULT_SITE)))
                self.jump(self.on_fault)
            case ast.Continue() | ast.Break():
                self.jump(self.loops[-1][isinstance(node, ast.Break)])
            case ast.If():
                self.conditional(node)
            case ast.While():
                self.repeat(node)
            case ast.For(iter=ast.Call(args=args)):
                self.count_through(node, args)
            case ast.Try(body, [handler]):
                outer, done = self.on_fault, self.fresh()
                self.on_fault = caught = self.fresh()
                self.body(body)
                self.on_fault = outer
                self.jump(done, caught)
                self.body(handler.body)
                self.jump(done, done)
            case _:
                self.function.refuse(node, "this was checked, but has no translation")

    def assign(self, target: ast.expr, value: ast.expr) -> None:
        match target, value:
            case ast.Tuple(targets), ast.Tuple(values):
                for one, part, number in zip(targets, values, [self.number(part) for part in values], strict=True):
                    self.put(number, part, one, self.place(one))
            case ast.Name(name), ast.List(items):
                numbers, made = [self.number(item) for item in items], self.make_list(name, 0)
                for number, item in zip(numbers, items, strict=True):
                    self.insert(made, self.stored(number, item, target))
            case ast.Name(name), ast.BinOp(ast.List(), _, size):
                length = self.known(size) or 0
                made = self.make_list(name, length)
                room = f"{NARROW} {self.bits // 8 * length}"
                self.do(f"call void @llvm.memset.p0.{NARROW}(ptr {made}, i8 0, {room}, i1 false)")
            case ast.Subscript(to, ast.Slice() as into), ast.Subscript(source, ast.Slice() as part):
                self.copy(self.slice(to, into), self.slice(source, part), str(self.function.length(into)))
            case _:
                self.put(self.number(value), value, target, self.place(target))

    def put(self, value: str, node: ast.AST, target: ast.expr, place: str) -> None:
        self.store(self.stored(value, node, target.value) if isinstance(target, ast.Subscript) else value, place)

    def slice(self, node: ast.expr, part: ast.Slice) -> str:
        items = self.items(node)
        if self.checked and part.upper:
            self.stray_if(f"icmp ugt i64 {self.number(part.upper)}, {self.length(items)}")
        return self.element(items, self.number(part.lower) if part.lower else "0")

    def copy(self, to: str, source: str, count: str) -> None:
        size = self.narrowed(self.value(f"mul i64 {count}, {self.bits // 8}"))
        self.do(f"call void @llvm.memmove.p0.p0.{NARROW}(ptr {to}, ptr {source}, {NARROW} {size}, i1 false)")

    @property
    def capacity(self) -> int:
        return 2 * (self.known(ast.Name("MOST_MOVES")) or limits.MOVES) + _SPARE

    def make_list(self, name: str, length: int) -> str:
        # The items start on a line of the processor's cache. Otherwise copying cores can cost a tenth more, by luck.
        self.workspace |= 7
        items = self.element("%work", str(self.workspace + 1))
        self.workspace += 1 + max(length, self.capacity if name in self.function.grown else 0)
        self.store(str(length), self.element(items, "-1"))
        self.do(f"store ptr {items}, ptr {self.slot(name, 'ptr')}")
        return items

    def cut(self, items: str, length: str) -> None:
        self.stray_if(f"icmp slt i64 {length}, 0")
        if length != "0":
            length = self.value(f"call i64 @llvm.smin.i64(i64 {length}, i64 {self.length(items)})")
        self.store(length, self.element(items, "-1"))

    def insert(self, items: str, value: str, index: str | None = None) -> None:
        length = self.length(items)
        self.fail_if(self.value(f"icmp uge i64 {length}, {self.capacity}"), FAULT_SITE, str(TOO_MANY_MOVES))
        if index:
            self.stray_if(f"icmp slt i64 {index}, 0")
            index = self.value(f"call i64 @llvm.smin.i64(i64 {index}, i64 {length})")
        place = self.element(items, index or length)
        if index:
            self.copy(self.element(place, "1"), place, self.value(f"sub i64 {length}, {index}"))
        self.store(value, place)
        self.store(self.value(f"add i64 {length}, 1"), self.element(items, "-1"))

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
        step = self.known(args[2]) or 1 if args[2:] else 1
        again, inside, done, counter = self.fresh(), self.fresh(), self.fresh(), self.slot(self.fresh("count."))
        self.store(start, counter)
        self.jump(again, again)
        now = self.load(counter)
        self.branch(self.value(f"icmp {'slt' if step > 0 else 'sgt'} i64 {now}, {stop}"), inside, done, inside)
        self.store(now, self.place(node.target))
        last = signed((1 << self.bits - 1) - (step > 0) - step, self.bits)
        self.stray_if(f"icmp {'sgt' if step > 0 else 'slt'} i64 {now}, {last}")
        self.store(self.value(f"add nsw i64 {now}, {step}"), counter)
        self.loop_body(node.body, again, done)

    def loop_body(self, statements: list[ast.stmt], again: str, done: str) -> None:
        self.loops.append((again, done))
        self.body(statements)
        self.loops.pop()
        self.jump(again, done)
