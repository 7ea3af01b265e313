"""Writes one LLVM function as text: its blocks, its registers and the slots of its variables."""

# Code is written for words of 64 bits, and `widened` as a whole. What must stay at 64 bits has this type till then.
NARROW = "i.narrow"
# What LLVM is told of a branch.
RARELY = ", !prof !0"
HINTS = '!0 = !{!"branch_weights", i32 1, i32 100000}'


def widened(text: str, bits: int) -> str:
    return text.replace("i64", f"i{bits}").replace(NARROW, "i64")


class Blocks:
    """Variables are stack slots, which LLVM turns into registers. A function returns a value and a fault flag."""

    def __init__(self) -> None:
        self.slots: dict[str, str] = {}
        self.lines: list[str] = []
        self.count = 0
        self.block = "start"

    def fresh(self, kind: str = "b") -> str:
        self.count += 1
        return f"{kind}{self.count}"

    def do(self, instruction: str) -> None:
        self.lines.append(f"  {instruction}")

    def value(self, instruction: str) -> str:
        register = f"%{self.fresh('r')}"
        self.do(f"{register} = {instruction}")
        return register

    def slot(self, name: str, type: str = "i64") -> str:
        self.slots.setdefault(name, type)
        return f"%v.{name}"

    def open(self, block: str) -> None:
        self.lines.append(f"{block}:")
        self.block = block

    def jump(self, target: str, then: str | None = None) -> None:
        """End the block, and go on writing in `then`, or in a block that nothing reaches."""
        self.do(f"br label %{target}")
        self.open(then or self.fresh())

    def branch(self, condition: str, yes: str, no: str, then: str, hint: str = "") -> None:
        self.do(f"br i1 {condition}, label %{yes}, label %{no}{hint}")
        self.open(then)

    def element(self, items: str, index: str) -> str:
        return self.value(f"getelementptr inbounds i64, ptr {items}, i64 {index}")

    def load(self, pointer: str) -> str:
        return self.value(f"load i64, ptr {pointer}")

    def store(self, value: str, pointer: str) -> None:
        self.do(f"store i64 {value}, ptr {pointer}")

    def text(self, heading: str) -> str:
        slots = [f"  %v.{name} = alloca {type}" for name, type in self.slots.items()]
        ending = ["  unreachable", "fault:", "  ret {i64, i1} {i64 0, i1 true}", "}"]
        return "\n".join([f"{heading} {{", "start:", *slots, *self.lines, *ending])
