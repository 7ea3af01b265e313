"""Intermediate nodes -> source text in the portable subset of Python.

Only numbers and names of our own making reach the text. Each loop becomes a small function, so that every other node
is one expression. `s` is the core, and `m` a list of moves, two integers to a move.
"""

from collections.abc import Callable, Iterable, Sequence

from cardrules_dsl import limits

from .expressions import Function, Node, TooLarge

Lines = list[str]
_INFIX = {"+", "-", "*", "//", "%", "&", "|", "==", "!=", "<", "<=", ">", ">="}
_BINDERS = {"where", "pool", "sum", "max_card", "min_card", "highest_card", "lowest_card", "highest_few", "lowest_few"}
# Python refuses brackets nested much deeper than this.
_DEEPEST = 40
# Up to this many cards, trying every subset is quicker than working out which sums can be reached.
_FEW_CARDS = 10


def indent(lines: Iterable[str]) -> Lines:
    return [f"    {line}" for line in lines] or ["    pass"]


def each_card(cards: str, card: str, body: Lines, low: str = "low") -> Lines:
    take = [f"{low} = {cards} & -{cards}", f"{cards} ^= {low}", *([f"{card} = {low}.bit_length()"] if card else [])]
    return [f"while {cards}:", *indent([*take, *body])]


class Emitter:
    def __init__(self) -> None:
        self.tables: dict[tuple[int, ...], str] = {}
        self.helpers: dict[tuple[str, ...], str] = {}
        self.functions: dict[Function, str] = {}
        self.definitions: Lines = []
        self.named: dict[Node, str] = {}
        self.temporaries = self.depth = self.size = 0

    def source(self) -> str:
        tables = [f"{name} = {table!r}" for table, name in self.tables.items()]
        return "\n".join([*tables, *self.definitions]) + "\n"

    def table(self, values: Sequence[int]) -> str:
        return self.tables.setdefault(tuple(values), f"TABLE{len(self.tables)}")

    def temporary(self) -> str:
        self.temporaries += 1
        return f"t{self.temporaries}"

    def define(self, name: str, parameters: Sequence[str], body: Lines) -> None:
        typed = (f"{name}: {'list[int]' if name in ('s', 'm') else 'int'}" for name in parameters)
        self.definitions += ["", f"def {name}({', '.join(typed)}) -> int:", *indent(body)]

    def helper(self, parameters: Sequence[str], named: dict[Node, str], write: Callable[[], Lines]) -> str:
        outer = self.named, self.temporaries, self.depth
        self.named, self.temporaries, self.depth = named, 0, 0
        body = write()
        self.named, self.temporaries, self.depth = outer
        key = (*parameters, *body)
        if key not in self.helpers:
            self.helpers[key] = f"helper{len(self.helpers)}"
            self.define(self.helpers[key], ["s", *parameters], body)
        return self.helpers[key]

    def apart(self, node: Node, write: Callable[[], Lines]) -> str:
        """Write a node as a function of its own, and return the call."""
        names = sorted({variable.value for variable in node.free})
        return f"{self.helper(names, {}, write)}({', '.join(['s', *names])})"

    def value(self, node: Node) -> str:
        if node.kind == "truth" and node.op not in ("constant", "variable", "load", "look_up", "call"):
            return f"(1 if {self.test(node)} else 0)"
        return self.test(node)

    def test(self, node: Node) -> str:
        """Like `value`, but a truth may come out as anything that is not 0."""
        if node in self.named:
            return self.named[node]
        self.size += 1
        if self.size > 4 * limits.CODE_SIZE:
            raise TooLarge
        if self.depth > _DEEPEST and node.args:
            return self.apart(node, lambda: [f"return {self.value(node)}"])
        self.depth += 1
        text = self.loop(node) if node.op in _BINDERS else self.plain(node)
        self.depth -= 1
        return text

    def plain(self, node: Node) -> str:
        op, value, test = node.op, self.value, self.test
        if op in ("constant", "variable"):
            return f"({node.value})" if op == "constant" and node.value < 0 else str(node.value)
        if op in ("and", "or", "otherwise"):
            return f"({test(node.args[0])} {'and' if op == 'and' else 'or'} {test(node.args[1])})"
        if op == "not":
            return f"(not {test(node.args[0])})"
        if op == "if":
            return f"({value(node.args[1])} if {test(node.args[0])} else {value(node.args[2])})"
        if op in ("any_catch", "count_catches"):
            return self.apart(node, lambda: ["m = []", *self.catches(node.args[0], "0"), "return len(m) >> 1"])
        if op == "reached":
            return f"(reach({node.value}) or {value(node.args[0])})"
        args = [value(arg) for arg in node.args]
        if op in _INFIX:
            return f"({args[0]} {op} {args[1]})"
        match op:
            case "without":
                return f"({args[0]} & ~{args[1]})"
            case "any":
                return args[0]
            case "count":
                return f"({args[0]}).bit_count()"
            case "load":
                return f"s[{args[0]}]"
            case "look_up":
                return f"{self.table(node.value)}[{args[0]}]"
            case "min" | "max" | "abs":
                return f"{op}({', '.join(args)})"
            case "first":
                return f"first_card({args[0]})"
            case "top" | "bottom" | "depth":
                return f"{op}_of(s, {', '.join(args)})"
            case "guard":
                return f"guard({args[0]}, {node.low}, {node.high}, {node.value})"
            case "divisor":
                return f"({args[0]} or fail({node.value}))"
            case "fault":
                return f"fail({node.value})"
        return f"{self.function(node.value)}({', '.join(['s', *args])})"

    def function(self, function: Function) -> str:
        if function not in self.functions:
            body, names = function.body, [parameter.value for parameter in function.parameters]
            if body.kind == "catches":
                name = self.helper(["m", "head", *names], {}, lambda: [*self.catches(body, "head"), "return 0"])
            else:
                name = self.helper(names, {}, lambda: [f"return {self.value(body)}"])
            self.functions[function] = name
        return self.functions[function]

    def loop(self, node: Node) -> str:
        card, body = node.value, node.args[-1]
        steady = {part: f"k{n}" for n, part in enumerate(dict.fromkeys(_steady_parts(body, card)))}
        variables = sorted({variable.value for variable in body.free - {card}})
        parameters = ["cards", "wanted"][: len(node.args) - 1] + [*steady.values(), *variables]
        args = [self.value(arg) for arg in (*node.args[:-1], *steady)]
        name = self.helper(parameters, steady, lambda: self.loop_body(node.op, card.value, body))
        return f"{name}({', '.join(['s', *args, *variables])})"

    def loop_body(self, op: str, card: str, body: Node) -> Lines:
        if op in ("where", "pool", "sum"):
            step = (
                [f"if {self.test(body)}:", "    found |= low"]
                if op == "where"
                else [f"found {'|' if op == 'pool' else '+'}= {self.value(body)}"]
            )
            return ["found = 0", *each_card("cards", card, step), "return found"]
        how, _, what = op.partition("_")
        better = ">" if how in ("max", "highest") else "<"
        step = [
            f"worth = {self.value(body)}",
            f"if worth {better} best or not found:",
            "    best = worth",
            "    found = low",
        ]
        search = ["found = 0", "best = 0", *each_card("left" if what == "few" else "cards", card, step)]
        if what != "few":
            return [*search, "return best" if how in ("max", "min") else "return found.bit_length()"]
        again = ["left = cards", *search, "cards ^= found", "chosen |= found", "wanted -= 1"]
        return ["chosen = 0", "while cards and wanted > 0:", *indent(again), "return chosen"]

    def catches(self, node: Node, head: str) -> Lines:
        """Write statements that add a move to `m` for each catch."""
        op, args, one = node.op, node.args, self.temporary()

        def add(catch: str) -> Lines:
            return [f"m.append({head})", f"m.append({catch})"]

        match op:
            case "constant":
                return []
            case "fault":
                return [f"fail({node.value})"]
            case "reached":
                return [f"reach({node.value})", *self.catches(args[0], head)]
            case "call":
                return [f"{self.function(node.value)}({', '.join(['s', 'm', head, *map(self.value, args)])})"]
            case "whole":
                return [f"{one} = {self.value(args[0])}", f"if {one}:", *indent(add(one))]
            case "singles":
                low = self.temporary()
                return [f"{one} = {self.value(args[0])}", *each_card(one, "", add(low), low)]
            case "groups":
                return self.groups(node, head, one)
            case "if":
                then, other = (self.nested(arg, head) for arg in args[1:])
                return [f"if {self.test(args[0])}:", *indent(then), *(["else:", *indent(other)] if other else [])]
        first = [f"{one} = len(m)", *self.catches(args[0], head)]
        if op == "otherwise":
            return [*first, f"if len(m) == {one}:", *indent(self.nested(args[1], head))]
        if op == "joined":
            return [*first, *self.catches(args[1], head), f"keep_distinct(m, {one})"]
        if op == "kept":
            return [*first, *self.filter(one, node.value, args[1])]
        return [*first, f"keep_fewest(m, {one})" if op == "fewest" else f"combine(s, m, {one})"]

    def nested(self, catches: Node, head: str) -> Lines:
        if self.depth < _DEEPEST // 2:
            self.depth += 1
            lines = self.catches(catches, head)
            self.depth -= 1
            return lines
        names = sorted({variable.value for variable in catches.free})
        name = self.helper(["m", "head", *names], {}, lambda: [*self.catches(catches, "head"), "return 0"])
        return [f"{name}({', '.join(['s', 'm', head, *names])})"]

    def filter(self, start: str, catch: Node, condition: Node) -> Lines:
        """Keep, of the moves from `start` on, those whose catch meets a condition."""
        at, kept = self.temporary(), self.temporary()
        names = sorted({variable.value for variable in condition.free - {catch}})
        test = self.helper([catch.value, *names], {}, lambda: [f"return {self.value(condition)}"])
        keep = [f"m[{kept} + 1] = m[{at} + 1]", f"{kept} += 2"]
        body = [f"if {test}({', '.join(['s', f'm[{at} + 1]', *names])}):", *indent(keep)]
        return [f"{kept} = {start}", f"for {at} in range({start}, len(m), 2):", *indent(body), f"del m[{kept}:]"]

    def groups(self, node: Node, head: str, pool: str) -> Lines:
        cards, total = node.args
        wanted, (values, at_most) = self.temporary(), map(self.table, node.value)
        most = len(node.value[1]) - 1
        given = f"m, {head}, {pool}, {wanted}"
        lines = [
            f"{pool} = {self.value(cards)} & {at_most}[{wanted}]",
            f"if {pool}:",
            f"    if {pool}.bit_count() > {_FEW_CARDS}:",
            f"        add_groups_of_many(s, {given}, {values})",
            "    else:",
            f"        add_groups({given}, 0, {values}, {at_most})",
        ]
        if total.low < 0 or total.high > most:
            lines = [f"if {wanted} > 0 and {wanted} <= {most}:", *indent(lines)]
        return [f"{wanted} = {self.value(total)}", *lines]


def _steady_parts(node: Node, card: Node) -> Iterable[Node]:
    """Yield the parts of a loop's body that are the same for every card, and safe to work out beforehand."""
    if card not in node.free and not node.may_fault and node.kind != "catches":
        yield from [node] if node.args else []
    else:
        for arg in node.args[:-1] if node.op in _BINDERS or node.op == "kept" else node.args:
            yield from _steady_parts(arg, card)
