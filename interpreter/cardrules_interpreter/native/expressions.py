"""Vetted expressions -> LLVM instructions. Every value is a word or a list of them."""

import ast

from .blocks import NARROW, RARELY, Blocks
from .subset import ANNOTATIONS, Reading
from .vetting import Vetted
from .workspace import STRAYED_AT

_INSTRUCTIONS: dict[type[ast.operator], str] = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.BitAnd: "and",
    ast.BitOr: "or",
    ast.BitXor: "xor",
}
_RELATIONS = {ast.Eq: "eq", ast.NotEq: "ne", ast.Lt: "?lt", ast.LtE: "?le", ast.Gt: "?gt", ast.GtE: "?ge"}

# In a checked translation, a slot that holds a negative number has these top bits, so that it can be told from a word.
# One random word in 16 million has them too, and is a false alarm.
_MARK, _MARK_BITS = 0xB0C5ED, 24


def signed(number: int, bits: int) -> int:
    return (number + (1 << bits - 1)) % (1 << bits) - (1 << bits - 1)


class Values(Blocks):
    """A list is a pointer to its first item, with its length just before that."""

    def __init__(self, function: Vetted, tables: set[str], checked: bool) -> None:
        super().__init__()
        self.function, self.tables, self.checked = function, tables, checked
        self.known, self.readings = function.known, function.readings
        self.on_fault, self.line = "fault", 0
        self.bits = function.definitions.bits
        self.mark_shift = self.bits - _MARK_BITS

    def narrowed(self, value: str) -> str:
        return value if self.bits == 64 else self.value(f"trunc i64 {value} to {NARROW}")

    def extended(self, value: str) -> str:
        return value if self.bits == 64 else self.value(f"sext {NARROW} {value} to i64")

    def fail_if(self, condition: str, word: int, value: str) -> None:
        """Leave by the way of a fault, after setting a word of the workspace."""
        failing, rest = self.fresh(), self.fresh()
        self.branch(condition, failing, rest, failing, RARELY)
        self.store(value, self.element("%work", str(word)))
        self.jump(self.on_fault, rest)

    def stray_if(self, condition: str) -> None:
        if self.checked:
            self.fail_if(self.value(condition), STRAYED_AT, str(self.line))

    def items(self, node: ast.expr) -> str:
        assert isinstance(node, ast.Name)
        if node.id in self.function.variables:
            return self.value(f"load ptr, ptr {self.slot(node.id, 'ptr')}")
        self.tables.add(node.id)
        return self.element(f"@t.{node.id}", "1")

    def length(self, items: str) -> str:
        return self.load(self.element(items, "-1"))

    def place(self, node: ast.expr) -> str:
        if isinstance(node, ast.Name):
            return self.slot(node.id)
        assert isinstance(node, ast.Subscript)
        items, index = self.items(node.value), self.number(node.slice)
        if self.checked:
            self.stray_if(f"icmp uge i64 {index}, {'1' if self.is_shared(node.value) else self.length(items)}")
        return self.element(items, index)

    def is_shared(self, node: ast.expr) -> bool:
        return isinstance(node, ast.Name) and self.function.variables.get(node.id) == ANNOTATIONS["Signal"]

    def is_marked(self, slot: str) -> str:
        return self.value(f"icmp eq i64 {self.value(f'lshr i64 {slot}, {self.mark_shift}')}, {_MARK}")

    def remarked(self, condition: str, value: str) -> str:
        flipped = self.value(f"xor i64 {value}, {signed(~_MARK << self.mark_shift, self.bits)}")
        return self.value(f"select i1 {condition}, i64 {flipped}, i64 {value}")

    def stored(self, value: str, node: ast.AST, items: ast.expr) -> str:
        """Return what an item of a list holds, once it is given the value of a node."""
        assert isinstance(items, ast.Name)
        if not self.checked or self.function.variables[items.id] != ANNOTATIONS["Slots"]:
            return value
        if self.readings[node] == Reading.NUMBER:
            self.stray_if(f"icmp slt i64 {value}, {-1 << self.mark_shift}")
            return self.remarked(self.value(f"icmp slt i64 {value}, 0"), value)
        return value

    def taken(self, value: str, node: ast.expr) -> str:
        """Return a node's value as its use needs it."""
        if not self.checked or node not in self.function.settled:
            return value
        negative = self.is_marked(value)
        if self.readings[node] == Reading.WORD:
            self.stray_if(f"icmp ne i1 {negative}, false")
            return value
        self.stray_if(f"xor i1 {negative}, {self.value(f'icmp slt i64 {value}, 0')}")
        return self.remarked(negative, value)

    def number(self, node: ast.expr) -> str:
        return self.taken(self.work_out(node), node)

    def work_out(self, node: ast.expr) -> str:
        if (value := self.known(node)) is not None:
            return str(signed(value, self.bits))
        match node:
            case ast.Subscript(items) if self.is_shared(items):
                return self.extended(self.value(f"load volatile {NARROW}, ptr {self.place(node)}"))
            case ast.Name() | ast.Subscript():
                return self.load(self.place(node))
            case ast.BinOp(left, sign, right):
                return self.operate(node, sign, self.readings[left], self.number(left), self.number(right))
            case ast.UnaryOp(ast.USub(), operand):
                return self.operate(node, ast.Sub(), Reading.NATURAL, "0", self.number(operand))
            case ast.UnaryOp(ast.Invert(), operand):
                return self.value(f"xor i64 {self.number(operand)}, -1")
            case ast.BoolOp():
                return self.first_that_settles(node, "i64")
            case ast.IfExp():
                return self.choice(node, "i64")
            case ast.Call():
                return self.call(node)
        return self.value(f"zext i1 {self.test(node)} to i64")

    def test(self, node: ast.expr) -> str:
        match node:
            case ast.Compare(left, [relation], [right]):
                words = Reading.WORD in (self.readings[left], self.readings[right])
                how = _RELATIONS[type(relation)].replace("?", "u" if words else "s")
                return self.value(f"icmp {how} i64 {self.number(left)}, {self.number(right)}")
            case ast.UnaryOp(ast.Not(), operand):
                return self.value(f"xor i1 {self.test(operand)}, true")
            case ast.BoolOp():
                return self.first_that_settles(node, "i1")
            case ast.IfExp():
                return self.choice(node, "i1")
            case ast.Name() if node not in self.readings:
                return self.value(f"icmp ne i64 {self.length(self.items(node))}, 0")
        return self.value(f"icmp ne i64 {self.number(node)}, 0")

    def operate(self, node: ast.AST, sign: ast.operator, reading: Reading, left: str, right: str) -> str:
        """`reading` is that of the left."""
        exact = self.checked and self.readings[node] <= Reading.NUMBER
        if name := _INSTRUCTIONS.get(type(sign)):
            if exact and name in ("add", "sub", "mul"):
                both = self.value(f"call {{i64, i1}} @llvm.s{name}.with.overflow.i64(i64 {left}, i64 {right})")
                self.stray_if(f"extractvalue {{i64, i1}} {both}, 1")
            return self.value(f"{name} i64 {left}, {right}")
        if isinstance(sign, ast.FloorDiv | ast.Mod):
            return self.divide(left, right, isinstance(sign, ast.Mod))
        self.stray_if(f"icmp ugt i64 {right}, {self.bits - 1}")
        if isinstance(sign, ast.RShift):
            return self.value(f"{'ashr' if reading == Reading.NUMBER else 'lshr'} i64 {left}, {right}")
        shifted = self.value(f"shl i64 {left}, {right}")
        if exact:
            self.stray_if(f"icmp ne i64 {self.value(f'ashr i64 {shifted}, {right}')}, {left}")
        return shifted

    def divide(self, left: str, right: str, remainder: bool) -> str:
        if right.isdigit() and int(right).bit_count() == 1:
            shift = int(right).bit_length() - 1
            return self.value(f"and i64 {left}, {int(right) - 1}" if remainder else f"ashr i64 {left}, {shift}")
        self.stray_if(f"icmp eq i64 {right}, 0")
        self.stray_if(f"icmp eq i64 {left}, {-(2**63)}")
        dividend, divisor = self.narrowed(left), self.narrowed(right)
        for whole, narrow in ((left, dividend), (right, divisor)) if self.checked else ():
            self.stray_if(f"icmp ne i64 {whole}, {self.extended(narrow)}")
        # The machine rounds towards zero, and the language rounds down.
        rest = self.extended(self.value(f"srem {NARROW} {dividend}, {divisor}"))
        opposite = self.value(f"icmp slt i64 {self.value(f'xor i64 {rest}, {right}')}, 0")
        wrong = self.value(f"and i1 {opposite}, {self.value(f'icmp ne i64 {rest}, 0')}")
        result = rest if remainder else self.extended(self.value(f"sdiv {NARROW} {dividend}, {divisor}"))
        mend = self.value(f"select i1 {wrong}, i64 {right if remainder else -1}, i64 0")
        return self.value(f"add i64 {result}, {mend}")

    def first_that_settles(self, node: ast.BoolOp, type: str) -> str:
        done, arrivals, work_out = self.fresh(), [], self.test if type == "i1" else self.number
        for part in node.values[:-1]:
            value, rest = work_out(part), self.fresh()
            settled = self.value(f"icmp {'eq' if isinstance(node.op, ast.And) else 'ne'} {type} {value}, 0")
            arrivals.append(f"[{value}, %{self.block}]")
            self.branch(settled, done, rest, rest)
        last = work_out(node.values[-1])
        arrivals.append(f"[{last}, %{self.block}]")
        self.jump(done, done)
        return self.value(f"phi {type} {', '.join(arrivals)}")

    def choice(self, node: ast.IfExp, type: str) -> str:
        yes, no, done, arrivals = self.fresh(), self.fresh(), self.fresh(), []
        self.branch(self.test(node.test), yes, no, yes)
        for part, following in ((node.body, no), (node.orelse, done)):
            value = self.test(part) if type == "i1" else self.number(part)
            arrivals.append(f"[{value}, %{self.block}]")
            self.jump(done, following)
        return self.value(f"phi {type} {', '.join(arrivals)}")

    def magnitude(self, node: ast.expr) -> str:
        return self.value(f"call i64 @llvm.abs.i64(i64 {self.number(node)}, i1 false)")

    def call(self, node: ast.Call) -> str:
        match node.func, node.args:
            case ast.Attribute(operand, method), _:
                bits = self.magnitude(operand) if self.readings[operand] == Reading.NUMBER else self.number(operand)
                if method == "bit_count":
                    return self.value(f"call i64 @llvm.ctpop.i64(i64 {bits})")
                return self.value(
                    f"sub i64 {self.bits}, {self.value(f'call i64 @llvm.ctlz.i64(i64 {bits}, i1 false)')}"
                )
            case ast.Name("len"), [items]:
                return self.length(self.items(items))
            case ast.Name("min" | "max" as end), [one, other]:
                return self.value(f"call i64 @llvm.s{end}.i64(i64 {self.number(one)}, i64 {self.number(other)})")
            case ast.Name("abs"), [operand]:
                result = self.magnitude(operand)
                self.stray_if(f"icmp slt i64 {result}, 0")
                return result
        name, lists = self.function.calls[node]
        args = [
            f"ptr {self.items(arg)}" if isinstance(arg, ast.Name) and arg.id in lists else f"i64 {self.number(arg)}"
            for arg in node.args
        ]
        result, rest = self.value(f"call fastcc {{i64, i1}} @f.{name}({', '.join(['ptr %work', *args])})"), self.fresh()
        self.branch(self.value(f"extractvalue {{i64, i1}} {result}, 1"), self.on_fault, rest, rest, RARELY)
        return self.value(f"extractvalue {{i64, i1}} {result}, 0")
