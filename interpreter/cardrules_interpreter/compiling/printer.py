"""Routines -> source text in the subset of Python that both engines run. No other module writes code.

Only numbers and names of the compiler's own reach the text.
"""

from collections.abc import Iterable, Sequence
from typing import NoReturn, assert_never

from cardrules_dsl import limits

from .context import Context
from .expressions import (
    Across,
    Argument,
    Bitwise,
    Branch,
    Calculated,
    Compared,
    Counted,
    Divisor,
    Expression,
    Failure,
    Fallback,
    FirstCard,
    Gauged,
    Guarded,
    Held,
    InOrder,
    Invoked,
    Items,
    Junction,
    Kind,
    Known,
    ListItem,
    LookUp,
    Loop,
    Magnitude,
    Negation,
    Present,
    Raised,
    RuntimeCall,
    Search,
    SetOperation,
    Shared,
    Slot,
    TooLarge,
    Variable,
)
from .loops import Loops, variables_of
from .searches import Searches
from .sites import Site, general_sites
from .statements import (
    AddMove,
    Assign,
    Blocks,
    Constants,
    Do,
    DropMoves,
    ForCards,
    ForRange,
    GoTo,
    If,
    Let,
    NewMoves,
    Return,
    Routine,
    Run,
    Statement,
    While,
)

Lines = list[str]
# Python refuses brackets nested much deeper than this.
_DEEPEST = 40
# As truths, these are always 0 or 1.
_BITS = (Known, Variable, Slot, LookUp, Invoked)
_LISTS = {"m": "m: Slots", "keys": "keys: Slots", "tally": "tally: list[int]"}


def _indent(lines: Iterable[str]) -> Lines:
    return [f"    {line}" for line in lines] or ["    pass"]


def _annotation(kind: Kind) -> str:
    return "Cards" if kind == "cards" else "int"


class Printer:
    def __init__(self, context: Context, searches: Searches) -> None:
        self.loops, self.searches, self.room = Loops(context), searches, 4 * limits.CODE_SIZE
        self.sites = general_sites(context.rules)
        self.site_numbers: dict[Site, int] = {}
        self.tables: dict[tuple[int, ...], str] = {}
        self.helpers: dict[tuple[str, ...], str] = {}
        self.names: dict[Routine | Shared, str] = {}
        self.definitions: Lines = []
        self.stand_ins: dict[Expression, Variable] = {}
        # Small expressions recur, and where nothing stands in for a part they always read the same.
        self.texts: dict[Expression, str] = {}
        self.depth = 0

    def source(self, constants: Constants) -> str:
        named = {**constants, **{name: table for table, name in self.tables.items()}}
        return "\n".join([*(f"{name} = {value!r}" for name, value in named.items()), *self.definitions]) + "\n"

    def define(self, name: str, routine: Routine) -> None:
        signature, *body = self.routine(routine)
        self.definitions += ["", f"def {name}{signature}", *body]

    def routine(self, routine: Routine) -> Lines:
        outer, self.stand_ins, self.depth = (self.stand_ins, self.depth), routine.stand_ins, 0
        body = self.block(routine.body)
        self.stand_ins, self.depth = outer
        typed = (
            _LISTS[one] if isinstance(one, str) else f"{one.name}: {_annotation(one.kind)}"
            for one in routine.parameters
        )
        return [f"({', '.join(['s: Slots', *typed])}) -> {_annotation(routine.result)}:", *body]

    def helper(self, routine: Routine) -> str:
        if routine not in self.names:
            text = tuple(self.routine(routine))
            if text not in self.helpers:
                self.helpers[text] = f"helper{len(self.helpers)}"
                self.definitions += ["", f"def {self.helpers[text]}{text[0]}", *text[1:]]
            self.names[routine] = self.helpers[text]
        return self.names[routine]

    def block(self, statements: Sequence[Statement]) -> Lines:
        return _indent(line for statement in statements for line in self.statement(statement))

    def statement(self, statement: Statement) -> Lines:
        value, block = self.value, self.block
        match statement:
            case Assign(target, new, sign):
                return [f"{self.plain(target)} {sign}= {value(new)}"]
            case Let():
                return self.let(statement)
            case If(Known(holds), then, other):
                return [line for inner in (then if holds else other) for line in self.statement(inner)]
            case If(condition, then, other):
                return [f"if {self.test(condition)}:", *block(then), *(["else:", *block(other)] if other else [])]
            case While(condition, body):
                return [f"while {self.test(condition)}:", *block(body)]
            case ForRange(variable, start, stop, body, step):
                return [f"for {variable.name} in range({value(start)}, {value(stop)}, {step}):", *block(body)]
            case ForCards():
                return self.each_card(statement)
            case NewMoves():
                return ["m: Slots = []"]
            case AddMove(head, taken):
                return [f"m.append({value(head)})", f"m.append({value(taken)})"]
            case DropMoves(length):
                return ["m.clear()" if length.is_nothing else f"del m[{value(length)}:]"]
            case Do(call):
                return [self.test(call)]
            case Run(routine, args):
                return [self.call(self.helper(routine), "s", "m", *args)]
            case Return(result):
                return [f"return {value(result)}"]
            case Blocks(blocks):
                tests = (line for label, body in blocks for line in (f"if at == {label}:", *block(body)))
                return ["while True:", *_indent([*tests, "return 0"])]
            case GoTo(label):
                return ["continue"] if label is None else [f"at = {label}", "continue"]
            case _:
                assert_never(statement)

    def each_card(self, loop: ForCards) -> Lines:
        """Python is slow at `cards & -cards`, as at all bit work on a negative number."""
        cards, bit = loop.cards.name, loop.bit.name
        take = [f"{bit} = {cards}", f"{cards} &= {cards} - 1", f"{bit} ^= {cards}"]
        take += [f"{loop.card.name} = {bit}.bit_length()"] if loop.card else []
        return [f"while {cards}:", *_indent(take), *self.block(loop.body)]

    def let(self, let: Let) -> Lines:
        lines, outer = [f"{let.variable.name} = {self.value(let.value)}"], self.stand_ins
        self.stand_ins = {part: variable for part, variable in outer.items() if let.bound not in part.free}
        self.stand_ins[let.bound or let.value] = let.variable
        lines += [line for statement in let.body for line in self.statement(statement)]
        self.stand_ins = outer
        return lines

    def value(self, expression: Expression) -> str:
        if expression.kind != "truth" or isinstance(expression, _BITS) or expression in self.stand_ins:
            return self.test(expression)
        return f"(1 if {self.test(expression)} else 0)"

    def test(self, expression: Expression) -> str:
        """Like `value`, but a truth may come out as anything that is not 0."""
        if expression in self.stand_ins:
            return self.stand_ins[expression].name
        is_alone = not self.stand_ins and self.depth + expression.size <= _DEEPEST
        if is_alone and expression in self.texts:
            self.room -= expression.size
            return self.texts[expression]
        self.room -= 1
        if self.room < 0:
            raise TooLarge
        if self.depth > _DEEPEST and expression.parts:
            variables = variables_of(expression.free)
            return self.call(self.helper(Routine(variables, [Return(expression)], expression.kind)), "s", *variables)
        self.depth += 1
        text = self.plain(expression)
        self.depth -= 1
        if is_alone:
            self.texts[expression] = text
        return text

    def call(self, function: str, *args: Argument) -> str:
        return f"{function}({', '.join(map(self.argument, args))})"

    def argument(self, given: Argument) -> str:
        if isinstance(given, Site):
            if self.site_numbers.setdefault(given, len(self.sites)) == len(self.sites):
                self.sites.append(given)
            return str(self.site_numbers[given])
        if isinstance(given, tuple):
            return self.tables.setdefault(given, f"TABLE{len(self.tables)}")
        return given if isinstance(given, str) else self.value(given)

    def operation(self, left: Expression, sign: str, right: Expression) -> str:
        if sign in ("min", "max"):
            return self.call(sign, left, right)
        if sign == "==" and left is self.searches.listed and right.is_nothing:
            return "(not m)"
        return f"({self.value(left)} {'& ~' if sign == 'without' else f'{sign} '}{self.value(right)})"

    def plain(self, expression: Expression) -> str:
        value, test, call = self.value, self.test, self.call
        # The commonest kinds come first, and are matched by their class alone, which is far quicker.
        match expression:
            case Known():
                return f"({expression.value})" if expression.value < 0 else str(expression.value)
            case Variable():
                return expression.name
            case Slot() | Held():
                return f"s[{value(expression.index)}]"
            case LookUp():
                return f"{self.argument(expression.table)}[{value(expression.index)}]"
            case Calculated() | Compared() | SetOperation() | Bitwise():
                return self.operation(expression.left, expression.sign, expression.right)
            case Magnitude(inner):
                return call("abs", inner)
            case Negation(condition):
                return f"(not {test(condition)})"
            case Junction(sign, left, right):
                return f"({test(left)} {sign} {test(right)})"
            case Branch(condition, then, other):
                return f"({test(then)} if {test(condition)} else {test(other)})"
            case Fallback(first, second):
                return f"({value(first)} or {value(second)})"
            case Guarded(inner, site):
                return f"guard({value(inner)}, {expression.low}, {expression.high}, {self.argument(site)})"
            case Divisor(inner, site):
                return f"({value(inner)} or {call('fail', site)})"
            case Failure(site):
                return call("fail", site)
            case Invoked(shared, args):
                if shared not in self.names:
                    self.names[shared] = self.helper(
                        Routine(shared.parameters, [Return(shared.body)], shared.body.kind)
                    )
                return call(self.names[shared], "s", *args)
            case Gauged(inner, number):
                return f"{'gauge_cards' if inner.kind == 'cards' else 'gauge'}(s, {number}, {value(inner)})"
            case Counted() | Present() if expression.things.kind == "catches":
                counting = self.searches.counting(expression.things)
                return call(self.helper(counting), "s", *variables_of(expression.free))
            case Counted(cards):
                return f"({value(cards)}).bit_count()"
            case Present(SetOperation("|", Held() as one, Held() as other)):
                return f"({value(one)} or {value(other)})"
            case Present(cards):
                return value(cards)
            case FirstCard(cards):
                return call("first_card", cards)
            case InOrder(question, args):
                return call(f"{question}_of", "s", *args)
            case Loop():
                routine, given = self.loops.unfold(expression)
                return call(self.helper(routine), "s", *given)
            case Across():
                return call(self.helper(self.searches.across(expression)), "s", *variables_of(expression.free))
            case Raised(base, exponent, site):
                return call("raised", base, exponent, site)
            case ListItem(name, index):
                return f"{name}[{value(index)}]"
            case RuntimeCall():
                return call(expression.function, *expression.args)
            case _:
                self.refuse(expression)

    def refuse(self, expression: Items | Search) -> NoReturn:
        raise AssertionError("lists are unrolled and catches are listed, so neither is a value")
