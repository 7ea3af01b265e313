"""Random well-typed expressions, compiled and compared with a naive reading of each.

A maker returns an expression's text and a function from a position to its value.
"""

import operator
import random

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
TESTS = {"==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt}


def value(card):
    return 0 if card is None else -2 if card[0] == "6" else int(card[0])


def fit(number):
    if not -(2**31) <= number < 2**31:
        raise OverflowError
    return number


def in_order(cards):
    return [card for card in CARDS if card in cards]


def mix(at, a, b):
    hand = at["hand"][at["player"]]
    rest = len(hand) * len(at["table"]) + fit(abs(fit(a - b)))
    return fit(fit(fit(fit(a * 3) + b) % 11 + rest) + sum(value(card) for card in hand if value(card) > a))


def joined(pattern, meaning, *parts):
    return pattern.format(*(text for text, _ in parts)), lambda at: meaning(*(work(at) for _, work in parts))


class Maker:
    def __init__(self, chance):
        self.chance, self.names = chance, []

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

    def number(self, d):
        pick, d = self.chance.choice, d - 1
        small, sign = pick([0, 1, 2, 3, 5, 7, -1, -4, 600, 2**31 - 1]), pick(list(SIGNS))

        def mixed():
            (a, first), (b, second) = self.number(d), self.number(d)
            return f"mix({a}, {b})", lambda at: mix(at, first(at), second(at))

        return self.one_of(
            d + 1,
            [
                lambda: (f"({small})", lambda at: small),
                lambda: ("n", lambda at: at["n"]),
                *[lambda: joined("{}.value", value, self.card(0))] * 2,
            ],
            [
                *[lambda: joined(f"({{}} {sign} {{}})", lambda a, b: fit(SIGNS[sign](a, b)), *self.two(d))] * 4,
                lambda: joined("max({}, {})", max, *self.two(d)),
                lambda: joined("min({}, {})", min, *self.two(d)),
                lambda: joined("abs({})", lambda a: fit(abs(a)), self.number(d)),
                lambda: joined("count({})", len, self.cards(d)),
                lambda: joined("{}.value", value, self.card(d)),
                lambda: joined("order({}, [2, 0, 5])", lambda a: {2: 1, 0: 2, 5: 3}.get(a, 0), self.number(d)),
                lambda: self.loop("sum({each})", lambda each: fit(sum(each.values())), self.number, d),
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


def _kept(each):
    return {card for card in each if each[card]}


def groups(cards, total):
    sums = [0]
    for card in cards:
        sums += [so_far + value(card) for so_far in sums if value(card) > 0]
    return sums[1:].count(total)


def position(chance):
    piles = [[] for _ in range(5)]
    for card in chance.sample(CARDS, chance.randrange(len(CARDS) + 1)):
        chance.choice(piles).append(card)
    at = {"player": chance.randrange(3), "n": chance.choice([0, 1, 3, -2, 700, -(2**31)])}
    zones = {"hand": piles[:3], "table": piles[3], "stock": piles[4]}
    board = GAME._engine.arrange(
        read_arrangement(GAME._spelling, player=at["player"], zones=zones, counters={"n": at["n"]})
    )
    return {**at, "hand": [set(pile) for pile in piles[:3]], "table": set(piles[3]), "stock": piles[4]}, board


def check_expression(seed):
    chance = random.Random(seed)
    maker = Maker(chance)
    text, work = chance.choice([maker.number, maker.truth, maker.cards])(chance.randrange(1, 5))
    try:
        term = read_expression(GAME._engine.rules, Scalar(Span(Source("random", text), 0, len(text)), text))
        for at, board in (position(chance) for _ in range(3)):
            try:
                expected = work(at)
            except ArithmeticError:
                expected = Fault
            try:
                actual = Asker(board, at["player"]).value(term)
            except Fault:
                actual = Fault
            # The compiler may skip a part that would fault, where its value could not matter.
            assert expected is Fault or (set(actual) if isinstance(actual, list) else actual) == expected, (text, at)
    except cardrules.RulesError as error:
        assert error.diagnostics[0].code == "limit", text


@pytest.mark.parametrize("first", range(0, 400, 200))
def test_compiled_expressions_mean_what_they_say(first):
    for seed in range(first, first + 200):
        check_expression(seed)
