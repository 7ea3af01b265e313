"""Random well-typed expressions, compiled and compared with a naive reading of each.

A maker returns an expression's text and a function from a position to its value.
"""

import operator
import random
from collections import Counter
from itertools import combinations

import pytest

import cardrules
from cardrules._api.arranging import read_arrangement
from cardrules_dsl.diagnostics.source import Source, Span
from cardrules_dsl.loading import read_expression, read_rules
from cardrules_dsl.reading.nodes import Scalar
from cardrules_interpreter.asking.values import Asker
from cardrules_interpreter.compiling.sites import Fault

GAME = cardrules.Game(
    read_rules(
        Source(
            "small",
            """
language: 1
name: Small
deck: {suits: R B, ranks: 1 2 3 4 5 6}
options: {players: {default: 3, choices: [3]}}
zones: {stock: {seen_by: all, ordered: true}, table: {seen_by: all}, hand: {owner: player, seen_by: all}}
counters: {n: {}}
attributes:
  value: {by: rank, 1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: -2, else: 0}
rules:
  mix(a, b): (a * 3 + b) mod 11 + count(hand) * count(table) + abs(a - b) + sum(value of hand where value > a)
round: {only: show table}
""",
        )
    ),
    {},
)
CARDS = GAME.cards
SIGNS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv, "mod": operator.mod}
OPERATIONS = {**SIGNS, "negation": operator.neg, "abs": abs, "sum": sum}
LEAST, MOST = -(2**31), 2**31 - 1
USUAL, EDGES = [0, 1, 2, 3, 5, 7, -1, -4, 600, MOST], [0, 1, -1, -1, MOST, LEAST, LEAST]
STAND_INS = [1, 0, -1, 2, 3, 5, -2, 600, MOST, LEAST]
TESTS = {"==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt}


def value(card):
    return 0 if card is None else -2 if card[0] == "6" else int(card[0])


def calculate(at, operation, *numbers):
    """An operation that faults is noted in the position, and gives the position's stand-in."""
    try:
        result = OPERATIONS[operation](*numbers)
    except ZeroDivisionError:
        at["faults"].add(f"{operation} 0")
        return at["stand-in"]
    if LEAST <= result <= MOST:
        return result
    at["faults"].add(operation)
    return at["stand-in"]


def in_order(cards):
    return [card for card in CARDS if card in cards]


def mix(at, a, b):
    hand = at["hand"][at["player"]]
    small = calculate(at, "+", calculate(at, "*", a, 3), b) % 11 + len(hand) * len(at["table"])
    total = calculate(at, "+", small, calculate(at, "abs", calculate(at, "-", a, b)))
    return calculate(at, "+", total, sum(value(card) for card in hand if value(card) > a))


def joined(pattern, meaning, *parts):
    return pattern.format(*(text for text, _ in parts)), lambda at: meaning(*(work(at) for _, work in parts))


class Maker:
    def __init__(self, chance, numbers):
        self.chance, self.numbers, self.names = chance, numbers, []

    def one_of(self, depth, leaves, branches):
        return self.chance.choice(branches if depth > 0 and self.chance.random() < 0.85 else leaves)()

    def branch(self, kind, d):
        (test, holds), (one, first), (other, second) = self.truth(d), kind(d), kind(d)
        return f"(if {test} then {one} else {other})", lambda at: first(at) if holds(at) else second(at)

    def loop(self, pattern, meaning, kind, d, name=None):
        """`meaning` gets each card with what the body gives for it."""
        (things, cards), name = self.cards(d), name or f"c{len(self.names)}"
        self.names.append(name)
        body, work = kind(d)
        self.names.pop()

        def over(at):
            return meaning({card: work({**at, name: card}) for card in in_order(cards(at))})

        return pattern.format(body=body, things=things, each=f"{body} for each {name} in {things}"), over

    def operation(self, name, d):
        if name == "sum":
            text, each = self.loop("sum({each})", dict.values, self.number, d)
            return text, lambda at: calculate(at, name, each(at))
        parts = self.two(d) if name in SIGNS else [self.number(d)]
        pattern = {"negation": "(-{})", "abs": "abs({})"}.get(name, f"({{}} {name} {{}})")
        text, numbers = joined(pattern, lambda *numbers: numbers, *parts)
        return text, lambda at: calculate(at, name, *numbers(at))

    def number(self, d):
        pick, d = self.chance.choice, d - 1
        constant, sign = pick(self.numbers), pick(list(SIGNS))
        written = f"({-MOST} - 1)" if constant == LEAST else f"({constant})"

        def mixed():
            (a, first), (b, second) = self.number(d), self.number(d)
            return f"mix({a}, {b})", lambda at: mix(at, first(at), second(at))

        return self.one_of(
            d + 1,
            [
                lambda: (written, lambda at: constant),
                lambda: ("n", lambda at: at["n"]),
                *[lambda: joined("{}.value", value, self.card(0))] * 2,
            ],
            [
                *[lambda: self.operation(sign, d)] * 4,
                lambda: self.operation("negation", d),
                lambda: self.operation("abs", d),
                lambda: self.operation("sum", d),
                lambda: joined("max({}, {})", max, *self.two(d)),
                lambda: joined("min({}, {})", min, *self.two(d)),
                lambda: joined("count({})", len, self.cards(d)),
                lambda: joined("{}.value", value, self.card(d)),
                lambda: joined("order({}, [2, 0, 5])", lambda a: {2: 1, 0: 2, 5: 3}.get(a, 0), self.number(d)),
                lambda: self.loop("max({each})", lambda each: max(each.values(), default=0), self.number, d),
                lambda: self.loop("min({each})", lambda each: min(each.values(), default=0), self.number, d),
                lambda: self.loop("count({each})", lambda each: sum(each.values()), self.truth, d),
                lambda: joined("count(groups(value of {}, {}))", groups, self.cards(d), self.number(d)),
                lambda: self.branch(self.number, d),
                mixed,
            ],
        )

    def two(self, d):
        return self.number(d), self.number(d)

    def truth(self, d):
        sign, d = self.chance.choice(list(TESTS)), d - 1

        def lazy(word):
            (one, first), (other, second) = self.truth(d), self.truth(d)
            return f"({one} {word} {other})", lambda at: second(at) if first(at) == (word == "and") else word == "or"

        def compared():
            return joined(f"({{}} {sign} {{}})", TESTS[sign], *self.two(d))

        return self.one_of(
            d + 1,
            [compared, lambda: joined("({}.suit == R)", lambda card: bool(card) and card[1] == "R", self.card(0))],
            [
                *[compared] * 3,
                lambda: lazy("and"),
                lambda: lazy("or"),
                lambda: joined("(not {})", operator.not_, self.truth(d)),
                lambda: joined("any({})", bool, self.cards(d)),
                lambda: joined("({} in {})", lambda card, cards: card in cards, self.card(d), self.cards(d)),
                lambda: joined("({} in {})", operator.le, self.cards(d), self.cards(d)),
                lambda: joined("({} == {})", operator.eq, self.cards(d), self.cards(d)),
                lambda: joined("({} == {})", operator.eq, self.card(d), self.card(d)),
                lambda: joined("({} in [1, -2, 600])", lambda a: a in (1, -2, 600), self.number(d)),
                lambda: self.loop("all({each})", lambda each: all(each.values()), self.truth, d),
                lambda: self.branch(self.truth, d),
            ],
        )

    def card(self, d):
        id, name, d = self.chance.choice(CARDS), self.chance.choice(self.names or [""]), d - 1
        return self.one_of(
            d + 1,
            [lambda: (name, lambda at: at[name])] * (4 * bool(name))
            + [lambda: (id, lambda at: id), lambda: ("top(stock)", lambda at: next(iter(at["stock"]), None))],
            [
                lambda: joined("first({})", lambda cards: next(iter(in_order(cards)), None), self.cards(d)),
                lambda: self.loop(
                    "highest({each})", lambda each: max(each, key=each.get, default=None), self.number, d
                ),
                lambda: self.loop("lowest({each})", lambda each: min(each, key=each.get, default=None), self.number, d),
                lambda: self.branch(self.card, d),
            ],
        )

    def cards(self, d):
        d -= 1

        def theirs():
            text, steps = self.number(d)
            return f"(player + {text}).hand", lambda at: at["hand"][(at["player"] + steps(at)) % 3]

        def best_two(each):
            return set(sorted(each, key=lambda card: -each[card])[:2])

        return self.one_of(
            d + 1,
            [
                lambda: ("table", lambda at: at["table"]),
                lambda: ("hand", lambda at: at["hand"][at["player"]]),
                lambda: ("all_cards", lambda at: set(CARDS)),
                lambda: ("(hand of seats)", lambda at: set().union(*at["hand"])),
            ],
            [
                lambda: joined("({} + {})", operator.or_, self.cards(d), self.cards(d)),
                lambda: joined("({} - {})", operator.sub, self.cards(d), self.cards(d)),
                lambda: joined("({} otherwise {})", lambda one, other: one or other, self.cards(d), self.cards(d)),
                lambda: joined("[{}]", lambda card: {card} - {None}, self.card(d)),
                *[lambda: self.loop("({things} where {body})", _kept, self.truth, d, "it")] * 4,
                lambda: self.loop("highest({each}, 2)", best_two, self.number, d),
                lambda: self.branch(self.cards, d),
                theirs,
            ],
        )


class CatchMaker(Maker):
    """Small numbers keep faults away. A choice of catches is a set of frozen sets."""

    def valued(self, pattern, fits, d):
        (things, cards), shift = self.cards(min(d, 1)), self.chance.choice(["0", "n", "13", "count(table)"])
        least = self.chance.randrange(5)
        most = least + self.chance.randrange(3)

        def catches(at):
            more = {"0": 0, "n": at["n"], "13": 13, "count(table)": len(at["table"])}[shift]
            some = (one for size in range(1, 8) for one in combinations(cards(at), size))
            return {frozenset(one) for one in some if fits(sorted(value(card) + more for card in one), least, most)}

        return pattern.format(f"value + {shift} of {things}", least, most), catches

    def catches(self, d):
        d -= 1

        def of_size(pick):
            return lambda some: {one for one in some if len(one) == pick(map(len, some))}

        def without(some, cards):
            return {one - cards for one in some} - {frozenset()}

        def adding_up(some):
            return {one for one in some if sum(map(value, one)) % 2}

        leaves = [
            lambda: self.valued("sets({}, {} to {})", lambda of, a, b: a <= len(of) <= b and of[0] == of[-1], d),
            lambda: self.valued("runs({}, {} to {})", lambda of, a, b: a <= len(of) <= b and runs_on(of), d),
            lambda: self.valued("groups({}, {} + {})", lambda of, a, b: of[0] > 0 and sum(of) == a + b, d),
            lambda: ("tops(stock)", lambda at: {frozenset(at["stock"][: n + 1]) for n in range(len(at["stock"]))}),
            lambda: joined("sets({}, 2)", lambda cards: {*map(frozenset, combinations(cards, 2))}, self.cards(0)),
        ]
        return self.one_of(
            d + 1,
            leaves,
            [
                lambda: joined("({} + {})", operator.or_, self.catches(d), self.catches(d)),
                lambda: joined("({} - {})", without, self.catches(d), self.cards(0)),
                lambda: joined("({} otherwise {})", lambda one, other: one or other, self.catches(d), self.catches(d)),
                lambda: joined("unions({})", unions, self.catches(0)),
                lambda: joined("largest({})", of_size(max), self.catches(d)),
                lambda: joined("fewest({})", of_size(min), self.catches(d)),
                lambda: joined("({} where sum(value of it) mod 2 == 1)", adding_up, self.catches(d)),
            ],
        )

    def measure(self, d):
        def sums(some):
            return [sum(map(value, one)) for one in some]

        measures = {
            "count({})": len,
            "sum(sum(value of it) of {})": lambda some: sum(sums(some)),
            "max(sum(value of it) of {})": lambda some: max(sums(some), default=0),
            "min(count(it) of {})": lambda some: min(map(len, some), default=0),
            "count(2R in it of {})": lambda some: sum("2R" in one for one in some),
            "(it of {})": lambda some: set().union(*some),
            "(2R + 3B in {})": lambda some: {"2R", "3B"} in some,
        }
        pattern = self.chance.choice([*measures])
        return joined(pattern, measures[pattern], self.catches(d))


def runs_on(numbers):
    return numbers == [*range(numbers[0], numbers[0] + len(numbers))]


def unions(catches):
    found = {frozenset()}
    for catch in catches:
        found |= {one | catch for one in found if not one & catch}
    return found - {frozenset()}


def _kept(each):
    return {card for card in each if each[card]}


def groups(cards, total):
    sums = [0]
    for card in cards:
        sums += [so_far + value(card) for so_far in sums if value(card) > 0]
    return sums[1:].count(total)


def position(chance, numbers):
    piles = [[] for _ in range(5)]
    for card in chance.sample(CARDS, chance.randrange(len(CARDS) + 1)):
        chance.choice(piles).append(card)
    at = {"player": chance.randrange(3), "n": chance.choice(numbers)}
    zones = {"hand": piles[:3], "table": piles[3], "stock": piles[4]}
    board = GAME._engine.arrange(
        read_arrangement(GAME._spelling, player=at["player"], zones=zones, counters={"n": at["n"]})
    )
    return {**at, "hand": [set(pile) for pile in piles[:3]], "table": set(piles[3]), "stock": piles[4]}, board


def outcomes(work, at):
    """Return what the compiled expression may give, and the operations that fault on the way."""
    faults = set()
    result = work({**at, "faults": faults, "stand-in": STAND_INS[0]})
    if not faults:
        return [result], []
    # The compiler may skip a part that would fault, but only where its value cannot matter.
    matters = any(work({**at, "faults": set(), "stand-in": other}) != result for other in STAND_INS[1:])
    return [Fault] if matters else [Fault, result], sorted(faults)


def check_expression(text, work, positions):
    """Return, for each position, the fault that is required there, or "value", "either" or "several"."""
    term = read_expression(GAME._engine.rules, Scalar(Span(Source("random", text), 0, len(text)), text))
    met = []
    for at, board in positions:
        allowed, faults = outcomes(work, at)
        try:
            actual = Asker(board, at["player"]).value(term)
        except Fault:
            actual = Fault
        assert (set(actual) if isinstance(actual, list) else actual) in allowed, (text, at)
        met.append("value" if not faults else "either" if allowed[1:] else "several" if faults[1:] else faults[0])
    return met


@pytest.mark.parametrize("first", range(0, 400, 200))
def test_compiled_expressions_mean_what_they_say(first):
    met = Counter()
    for seed in range(first, first + 200):
        chance = random.Random(seed)
        maker = Maker(chance, USUAL)
        text, work = chance.choice([maker.number, maker.truth, maker.cards])(chance.randrange(1, 5))
        met.update(check_expression(text, work, [position(chance, [0, 1, 3, -2, 700, LEAST]) for _ in range(3)]))
    assert met["value"] >= 500 and met.total() - met["value"] - met["either"] >= 12, met


def test_catches_are_listed_and_measured_as_they_say():
    met = Counter()
    for seed in range(100):
        chance = random.Random(seed)
        text, work = CatchMaker(chance, [0, 1, 2, 3]).measure(chance.randrange(3))
        positions = [position(chance, [0, 1, -2, 29]) for _ in range(2)]
        met.update(check_expression(text, work, positions))
        met.update(bool(work({**at, "faults": set(), "stand-in": 1})) for at, _ in positions)
    assert met["value"] >= 180 and met[True] >= 50, met


@pytest.mark.parametrize("operation", OPERATIONS)
def test_each_operation_faults_where_it_must(operation):
    """A fault hides a missing check elsewhere in the expression, so each check needs cases that rest on it alone."""
    chance, met = random.Random(operation), Counter()
    positions = [position(chance, [n]) for n in (0, -1, MOST, LEAST)]
    for _ in range(100):
        met.update(check_expression(*Maker(chance, EDGES).operation(operation, chance.choice([0, 0, 1])), positions))
    faults = {"/": ["/", "/ 0"], "mod": ["mod 0"]}.get(operation, [operation])
    assert all(met[kind] >= 5 for kind in ["value", *faults]), met
