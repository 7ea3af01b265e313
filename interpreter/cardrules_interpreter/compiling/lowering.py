"""Terms -> intermediate nodes, for one choice of options. Branches that the options rule out are never visited.

Built-in functions are in `built_ins`, and what `total` and `progress` stand for in `tally`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol

from cardrules_dsl import limits
from cardrules_dsl.diagnostics.findings import refuse
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.options import Value
from cardrules_dsl.model.rules import Counter, Rules, Zone
from cardrules_dsl.model.terms import CARD, CARDS, CATCHES, SEAT, SIDE, TRUTH, Definition, Local, Term, Type, place_of

from ..runtime.slots import DEALER, PLAYER, ROUND
from .built_ins import BUILT_INS
from .expressions import Function, Kind, Node, TooLarge
from .folding_cards import CardFolder
from .layout import Layout
from .scoring import Tally
from .sites import Sites

_INLINE_SIZE = 30


def kind_of(type: Type) -> Kind:
    kinds: dict[str, Kind] = {"truth": "truth", "cards": "cards", "catches": "catches", "list": "list"}
    return kinds.get(type.kind, "number")


@dataclass(frozen=True)
class Env:
    """`seat` is who `player`, `hand` and `won` refer to. `end` picks one end of a range."""

    seat: Node
    locals: Mapping[Local, Node] = field(default_factory=dict)
    end: int = 0

    def bind(self, local: Local, node: Node) -> "Env":
        return Env(self.seat, {**self.locals, local: node})

    def fresh_name(self) -> str:
        taken = {variable.value for node in (self.seat, *self.locals.values()) for variable in node.free}
        return next(f"v{n}" for n in range(len(taken) + 1) if f"v{n}" not in taken)


class Observer(Protocol):
    """Watches rules being lowered, to learn which of them play reaches."""

    def see(self, term: Term, node: Node, fold: CardFolder) -> Node: ...

    def number(self, entry: Entry) -> int | None: ...

    def reach(self, number: int) -> None: ...


class Lowerer:
    """With `settled`, plain number options are constants too. An `observer` sees each result, and may wrap it."""

    def __init__(
        self,
        rules: Rules,
        options: Mapping[str, Value],
        layout: Layout,
        sites: Sites,
        *,
        settled: bool = False,
        observer: Observer | None = None,
    ) -> None:
        self.rules, self.options, self.sites = rules, options, sites
        self.layout: Layout = layout
        self.settled, self.observer = settled, observer
        self.fold: CardFolder = CardFolder(len(layout.cards))
        self.player = self.fold.variable("p", "number", 0, layout.players - 1)
        self.tally: Tally = Tally(self)
        self.bodies: dict[tuple[object, ...], Node] = {}

    def lower(self, term: Term, env: Env) -> Node:
        self.fold.effort += 1
        try:
            if self.fold.effort > limits.COMPILE_WORK:
                raise TooLarge
            method = getattr(self, f"lower_{_OPERATORS.get(term.op, term.op)}", None)
            node: Node = method(term, env) if method else BUILT_INS[term.op](self, term, env)
        except TooLarge:
            help = "simplify it; each `where` or `of` inside another multiplies the work"
            refuse("limit", "this takes more code or work than a turn is allowed", term.span, help=help)
        return self.observer.see(term, node, self.fold) if self.observer else node

    def env(self, seat: Node) -> Env:
        return Env(seat)

    def parts(self, term: Term, env: Env) -> list[Node]:
        return [self.lower(arg, env) for arg in term.args]

    def fit(self, number: Node, term: Term) -> Node:
        site = self.sites.lazily("this number has grown past what 32 bits hold", term)
        return self.fold.guarded(number, limits.SMALLEST, limits.LARGEST, site)

    def somebody(self, seat: Node, term: Term) -> Node:
        site = self.sites.lazily("this needs a player, and it is nobody", term)
        return self.fold.guarded(seat, 0, self.layout.players - 1, site)

    def bounds(self, type: Type) -> tuple[int, int]:
        known = {
            TRUTH: (0, 1),
            CARD: (0, self.fold.cards),
            CARDS: (0, self.fold.all_cards.value),
            SEAT: (-1, self.layout.players - 1),
        }
        return (0, len(type.members)) if type.kind == "word" else known.get(type, (limits.SMALLEST, limits.LARGEST))

    def load(self, slot: Node | int, low: int = limits.SMALLEST, high: int = limits.LARGEST) -> Node:
        return self.fold.node(
            "load", "number", [self.fold.constant(slot) if isinstance(slot, int) else slot], None, low, high
        )

    def slot(self, first: int, owner: str, seat: Node) -> Node:
        fold = self.fold
        if not owner:
            return fold.constant(first)
        return fold.arithmetic(
            "+", fold.constant(first), fold.arithmetic("%", seat, fold.constant(self.layout.owners(owner)))
        )

    def pile(self, term: Term, env: Env) -> tuple[Zone, Node]:
        """Return a named zone, and the number of the pile that is meant."""
        place, seat = self.place(term, env)
        return place.value, self.slot(self.layout.first_pile[place.value], place.value.owner, seat)

    def place(self, term: Term, env: Env) -> tuple[Term, Node]:
        place, owner = place_of(term)
        return place, self.somebody(self.lower(owner, env), owner) if owner else env.seat

    def zone(self, zone: Zone, seat: Node) -> Node:
        slot = self.slot(self.layout.masks + self.layout.first_pile[zone], zone.owner, seat)
        return self.fold.node(
            "load", "cards", [slot], (zone, seat if zone.owner else None), 0, self.fold.all_cards.value
        )

    def counter(self, counter: Counter, seat: Node) -> Node:
        slot = self.slot(self.layout.counters[counter], counter.owner, seat)
        return self.fold.node("load", kind_of(counter.type), [slot], None, *self.bounds(counter.type))

    def seat_after(self, seat: Node, steps: Node, op: str = "+") -> Node:
        fold = self.fold
        return fold.arithmetic("%", fold.arithmetic(op, seat, steps), fold.constant(self.layout.players))

    def shared(self, key: object, seat: Node, args: list[Node], build: Callable[[Node, list[Node]], Node]) -> Node:
        """Lower something once for all seats and arguments, and call it. What is small is written in place."""

        def body(seat: Node, args: list[Node]) -> Node:
            if (key, seat, *args) not in self.bodies:
                self.bodies[key, seat, *args] = build(seat, args)
            return self.bodies[key, seat, *args]

        if any(arg.kind in ("list", "catches") for arg in args):
            return body(seat, args)
        variables = [
            a if a.is_constant else self.fold.variable(f"a{n}", a.kind, a.low, a.high) for n, a in enumerate(args)
        ]
        general = body(self.player, variables)
        if not general.free and general.size <= _INLINE_SIZE:
            return general
        size = general.size + sum(arg.size - 1 for arg in args)
        if general.kind == "list" or size <= _INLINE_SIZE * (4 if general.kind == "catches" else 1):
            return body(seat, args)
        given = {
            new: old for new, old in zip([self.player, *variables], [seat, *args], strict=True) if new in general.free
        }
        return self.fold.call(Function(tuple(given), general), list(given.values()))

    def lower_rule(self, term: Term, env: Env) -> Node:
        definition: Definition = term.value

        def build(seat: Node, args: list[Node]) -> Node:
            return self.lower(definition.body, Env(seat, dict(zip(definition.parameters, args, strict=True))))

        return self.shared(definition, env.seat, self.parts(term, env), build)

    def lower_constant(self, term: Term, env: Env) -> Node:
        return self.fold.constant(term.value, kind_of(term.type))

    def lower_nothing(self, term: Term, env: Env) -> Node:
        return self.fold.constant(-1 if term.type == SEAT else 0, kind_of(term.type))

    def lower_card(self, term: Term, env: Env) -> Node:
        if term.value not in self.layout.numbers:
            note = "the deck's `use` leaves it out with these options"
            refuse("unknown-card", f"`{term.value}` is not in the deck", term.span, note=note)
        return self.fold.constant(self.layout.numbers[term.value])

    def lower_local(self, term: Term, env: Env) -> Node:
        node = env.locals[term.value]
        return self.fold.as_table(node) if term.type == CARD and node.op == "variable" else node

    def lower_option(self, term: Term, env: Env) -> Node:
        option = term.value
        if option.choices or self.settled:
            return self.fold.constant(option.code(self.options[option.name]), kind_of(term.type))
        return self.load(self.layout.options[option], option.least, option.most)

    def lower_zone(self, term: Term, env: Env) -> Node:
        return self.zone(term.value, env.seat)

    def lower_counter(self, term: Term, env: Env) -> Node:
        return self.counter(term.value, env.seat)

    def lower_trait(self, term: Term, env: Env) -> Node:
        numbers = {word: number for number, word in enumerate(term.type.members, 1)}
        table = [0, *(numbers.get(card.traits[term.value], 0) for card in self.layout.cards)]
        return self.fold.look_up(table, self.lower(term.args[0], env), "number")

    def lower_as_seat(self, term: Term, env: Env) -> Node:
        place, seat = self.place(term, env)
        return self.lower(place, replace(env, seat=seat))

    def lower_side_of(self, term: Term, env: Env) -> Node:
        fold, seat = self.fold, self.lower(term.args[0], env)
        return fold.choose(fold.compare("<", seat, fold.zero), seat, self.slot(0, "side", seat))

    def lower_as_cards(self, term: Term, env: Env) -> Node:
        return self.fold.as_cards(self.lower(term.args[0], env))

    def lower_as_catches(self, term: Term, env: Env) -> Node:
        return self.fold.catches("whole", self.lower(term.args[0], env))

    def lower_because(self, term: Term, env: Env) -> Node:
        return self.lower(term.args[0], env)

    def lower_range(self, term: Term, env: Env) -> Node:
        return self.lower(term.args[env.end], replace(env, end=0))

    def lower_gather(self, term: Term, env: Env) -> Node:
        return self.fold.union(self.parts(term, env))

    def lower_list(self, term: Term, env: Env) -> Node:
        return self.fold.listed((item, self.fold.true) for item in self.parts(term, env))

    def lower_not(self, term: Term, env: Env) -> Node:
        return self.fold.negation(self.lower(term.args[0], env))

    def lower_negate(self, term: Term, env: Env) -> Node:
        return self.fit(self.fold.arithmetic("-", self.fold.zero, self.lower(term.args[0], env)), term)

    def lower_and(self, term: Term, env: Env) -> Node:
        left = self.lower(term.args[0], env)
        return left if left is self.fold.false else self.fold.both(left, self.lower(term.args[1], env))

    def lower_or(self, term: Term, env: Env) -> Node:
        left = self.lower(term.args[0], env)
        return left if left is self.fold.true else self.fold.either(left, self.lower(term.args[1], env))

    def lower_comparison(self, term: Term, env: Env) -> Node:
        return self.fold.compare(term.op, *self.parts(term, env))

    def lower_arithmetic(self, term: Term, env: Env) -> Node:
        fold, (left, right) = self.fold, self.parts(term, env)
        if term.type == SEAT:
            return self.seat_after(self.somebody(left, term.args[0]), right, term.op)
        if term.type == CARDS:
            return fold.sets("|" if term.op == "+" else "without", left, right)
        if term.type == CATCHES:
            return fold.catches("joined", left, right)
        if term.op in ("/", "mod"):
            right = fold.divisor(right, self.sites.lazily("this divides by zero", term))
        return self.fit(fold.arithmetic({"/": "//", "mod": "%"}.get(term.op, term.op), left, right), term)

    def lower_within(self, term: Term, env: Env) -> Node:
        some, cards = self.parts(term, env)
        if term.args[0].op == "as_cards":
            return self.fold.any(self.fold.sets("&", some, cards))
        return self.fold.within(some, cards)

    def lower_among(self, term: Term, env: Env) -> Node:
        fold, (one, things) = self.fold, self.parts(term, env)
        one = fold.as_table(one)
        return fold.any_of([fold.both(guard, fold.compare("==", one, item)) for item, guard in things.pairs()])

    def lower_if(self, term: Term, env: Env) -> Node:
        condition = self.lower(term.args[0], env)
        if condition.is_constant:
            return self.lower(term.args[1 if condition.value else 2], env)
        return self.fold.choose(condition, self.lower(term.args[1], env), self.lower(term.args[2], env))

    def lower_otherwise(self, term: Term, env: Env) -> Node:
        fold, (first, second) = self.fold, self.parts(term, env)
        if first.kind != "number":
            return fold.otherwise(first, second)
        return fold.choose(
            fold.compare("!=", first, fold.constant(-1 if term.type in (SEAT, SIDE) else 0)), first, second
        )

    def lines(self, table: Term, env: Env) -> list[tuple[Node, Term | None]]:
        """Return a table's lines that can apply, each with its condition. The last one takes whatever is left."""
        fold = self.fold
        subject, covered = fold.as_table(self.lower(table.args[0], env)), fold.false
        lines: list[tuple[Node, Term | None]] = []
        for keys, value in zip(table.value, table.args[1:], strict=False):
            present = [self.lower(key, env) for key in keys if key.op != "card" or key.value in self.layout.numbers]
            matches = fold.any_of([fold.compare("==", subject, key) for key in present])
            if matches is not fold.false:
                lines.append((matches, value))
            covered = fold.either(covered, matches) if subject.op in ("constant", "look_up") else covered
            if covered is fold.true:
                return lines
        return [*lines, (fold.true, table.args[-1] if len(table.args) > len(table.value) + 1 else None)]

    def lower_table(self, term: Term, env: Env) -> Node:
        def pick(lines: list[tuple[Node, Term | None]]) -> Node:
            if len(lines) > 1:
                first, rest = lines[: len(lines) // 2], lines[len(lines) // 2 :]
                return self.fold.choose(self.fold.any_of([matches for matches, _ in first]), pick(first), pick(rest))
            if value := lines[0][1]:
                return self.lower(value, env)
            return self.fold.fault(
                self.sites.lazily("this table has no line for the value looked up", term)(), kind_of(term.type)
            )

        return pick(self.lines(term, env))

    def lower_where(self, term: Term, env: Env) -> Node:
        fold, things = self.fold, self.lower(term.args[0], env)
        if things.kind == "list":
            return fold.listed((item, fold.both(guard, met)) for item, guard, met in self.each_item(term, things, env))
        if things.kind == "cards":
            return fold.where(things, *self.each_card(term, env))
        catch = fold.variable(env.fresh_name(), "cards", 0, fold.all_cards.value)
        return fold.catches("kept", things, self.lower(term.args[1], env.bind(term.value, catch)), bound=catch)

    def lower_pool(self, term: Term, env: Env) -> Node:
        fold, things = self.fold, self.lower(term.args[0], env)
        if things.kind == "list":
            return fold.union(
                [fold.choose(guard, cards, fold.no_cards) for _, guard, cards in self.each_item(term, things, env)]
            )
        card, cards = self.each_card(term, env)
        return fold.loop("pool", things, card, cards, 0, cards.high)

    def each_card(self, term: Term, env: Env) -> tuple[Node, Node]:
        card = self.fold.card_variable(env.fresh_name())
        return card, self.lower(term.args[1], env.bind(term.value, card))

    def each_item(self, term: Term, things: Node, env: Env) -> list[tuple[Node, Node, Node]]:
        return [(item, guard, self.lower(term.args[1], env.bind(term.value, item))) for item, guard in things.pairs()]

    def lower_state(self, term: Term, env: Env) -> Node:
        layout, last = self.layout, self.layout.players - 1
        if term.op in ("score", "round_score"):
            return self.load(self.slot(layout.scores if term.op == "score" else layout.round_scores, "side", env.seat))
        if term.op == "round":
            return self.load(ROUND, 1, limits.MATCH_ROUNDS)
        return self.load(DEALER if term.op == "dealer" else PLAYER, 0, last)


_OPERATORS = {
    **dict.fromkeys(("==", "!=", "<", "<=", ">", ">="), "comparison"),
    **dict.fromkeys(("+", "-", "*", "/", "mod"), "arithmetic"),
    **dict.fromkeys(("score", "round_score", "round", "dealer", "to_move"), "state"),
}
