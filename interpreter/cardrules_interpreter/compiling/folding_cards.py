"""Builds intermediate nodes for sets of cards and choices of catches. Most filters become masks, not loops."""

import operator
from collections.abc import Sequence

from .expressions import Kind, Node
from .folding import OPERATORS, OPPOSITE, TABLE_SIZE, Folder

_SET_OPERATORS = {"|": operator.or_, "&": operator.and_, "without": lambda one, other: one & ~other}
# Searches for groups have limits of their own at run time. This stands in for them in estimates of work.
_SEARCH = 1000
# How many catches a filter usually looks at. One that searches again for each is charged as if there were many.
_CATCHES = 20


class CardFolder(Folder):
    def __init__(self, cards: int) -> None:
        super().__init__()
        self.cards = cards
        self.bits = (0, *(1 << bit for bit in range(cards)))
        self.all_cards, self.no_cards = self.constant((1 << cards) - 1, "cards"), self.constant(0, "cards")
        self.no_catches = self.constant(0, "catches")

    def card_variable(self, name: str) -> Node:
        return self.variable(name, "number", 1, self.cards)

    def as_cards(self, card: Node) -> Node:
        return self.look_up(self.bits, card, "cards")

    def sets(self, op: str, left: Node, right: Node) -> Node:
        if folded := self.pointwise(_SET_OPERATORS[op], "cards", left, right):
            return folded
        if op == "without" and right.is_constant:
            return self.sets("&", left, self.constant(self.all_cards.value & ~right.value, "cards"))
        if op != "without" and left.is_constant:
            left, right = right, left
        high = left.high | right.high if op == "|" else left.high & right.high if op == "&" else left.high
        if not high and not (left.may_fault or right.may_fault):
            return self.no_cards
        if right.is_constant and (not right.value if op == "|" else high == left.high):
            return left
        if op == left.op == "&" and right.is_constant and left.args[1].is_constant:
            return self.sets("&", left.args[0], self.sets("&", left.args[1], right))
        return self.node(op, "cards", (left, right), None, 0, high)

    def union(self, sets: Sequence[Node]) -> Node:
        return self.reduce(lambda one, other: self.sets("|", one, other), sets, self.no_cards)

    def count(self, things: Node) -> Node:
        if things.kind == "catches":
            return self.node("count_catches", "number", [things], None, 0, 1 << 20)
        return self.pointwise(int.bit_count, "number", things) or self.node(
            "count", "number", [things], None, 0, things.high.bit_count()
        )

    def any(self, things: Node) -> Node:
        if things.kind == "list":
            return self.any_of([guard for _, guard in things.pairs()])
        if things.op in ("whole", "singles", "fewest", "combined"):
            return self.any(things.args[0])
        if things.kind == "catches" and not things.is_constant:
            return self.node("any_catch", "truth", [things])
        return self.pointwise(bool, "truth", things) or self.node("any", "truth", [things])

    def within(self, some: Node, cards: Node) -> Node:
        return self.negation(self.any(self.sets("without", some, cards)))

    def first(self, cards: Node) -> Node:
        def lowest(mask: int) -> int:
            return (mask & -mask).bit_length()

        return self.pointwise(lowest, "number", cards) or self.node("first", "number", [cards], None, 0, self.cards)

    def otherwise(self, first: Node, second: Node) -> Node:
        present = self.any(first)
        if first.kind == "list":
            absent = self.negation(present)
            return self.listed([*first.pairs(), *((item, self.both(absent, guard)) for item, guard in second.pairs())])
        if present.is_constant or first.op in ("whole", "singles"):
            return self.choose(present, first, second)
        return (
            first
            if second.is_nothing
            else self.node("otherwise", first.kind, (first, second), None, 0, first.high | second.high)
        )

    def loop(self, how: str, cards: Node, card: Node, body: Node, low: int, high: int, *more: Node) -> Node:
        kind: Kind = "cards" if how in ("where", "pool") or more else "number"
        if cards.is_nothing:
            return self.constant(0, kind)
        turns = cards.high.bit_count() ** (2 if more else 1)
        return self.node(how, kind, (cards, *more, body), card, low, high, bound=card, work=turns * (body.cost + 4))

    def where(self, cards: Node, card: Node, condition: Node) -> Node:
        if mask := self.mask(condition, card):
            return self.sets("&", cards, mask)
        if condition.op == "and":
            return self.where(self.where(cards, card, condition.args[0]), card, condition.args[1])
        return self.loop("where", cards, card, condition, 0, cards.high)

    def mask(self, condition: Node, card: Node) -> Node | None:
        """Return the cards of the deck that meet a condition, if that takes no loop."""
        if condition.may_fault or condition.size > 200:
            return None
        if card not in condition.free:
            return self.choose(condition, self.all_cards, self.no_cards)
        if values := self.values_of(condition, card):
            return self.constant(sum(mask for value, mask in values.items() if value), "cards")
        op, args = condition.op, condition.args
        if op in ("and", "or", "not", "if"):
            masks = [mask for arg in args if (mask := self.mask(arg, card))]
            if len(masks) < len(args):
                return None
            if op == "if":
                return self.sets("|", self.sets("&", masks[0], masks[1]), self.sets("without", masks[2], masks[0]))
            return (
                self.sets("without", self.all_cards, masks[0])
                if op == "not"
                else self.sets("&" if op == "and" else "|", *masks)
            )
        if op == "any" and args[0].op == "&" and args[0].args[0] is self.as_cards(card):
            return None if card in args[0].args[1].free else args[0].args[1]
        return self.compared(condition, card) if op in OPPOSITE and args[0].kind == "number" else None

    def compared(self, condition: Node, card: Node) -> Node | None:
        op, (own, other) = condition.op, condition.args
        if card in other.free:
            op, own, other = op.translate(str.maketrans("<>", "><")), other, own
        if card in other.free:
            return None
        if own.op == "if":
            test, then, rest = own.args
            return self.mask(self.choose(test, self.compare(op, then, other), self.compare(op, rest, other)), card)
        values = {own.value: 0} if own.is_constant else self.values_of(own, card)
        if not values or own.high - own.low > TABLE_SIZE:
            return None
        if other.low < 0 or other.high > TABLE_SIZE:
            # Everything beyond the card's own range compares alike.
            other = self.arithmetic(
                "min", self.arithmetic("max", other, self.constant(own.low - 1)), self.constant(own.high + 1)
            )
        shift = other.low if not 0 <= other.low <= TABLE_SIZE else 0
        index = self.arithmetic("-", other, self.constant(shift))
        holds = OPERATORS[op]
        self.effort += len(values) * index.high // 32
        table = [
            sum(mask for value, mask in values.items() if holds(value, at + shift)) for at in range(index.high + 1)
        ]
        return self.look_up(table, index, "cards")

    def values_of(self, measure: Node, card: Node) -> dict[int, int] | None:
        """If a measure depends on the card alone, return the cards that have each of its values."""
        if measure.is_constant:
            return {measure.value: self.all_cards.value}
        if measure is not card and not (measure.op == "look_up" and measure.args[0] is card):
            return None
        values: dict[int, int] = {}
        self.effort += self.cards // 16
        for number in range(1, self.cards + 1):
            value = number if measure is card else measure.value[number]
            values[value] = values.get(value, 0) | self.bits[number]
        return values

    def sum_over(self, cards: Node, card: Node, measure: Node) -> Node:
        if measure.op == "if" and (mask := self.mask(measure.args[0], card)):
            parts = (self.sets("&", cards, mask), self.sets("without", cards, mask))
            return self.add_up(
                [self.sum_over(part, card, arg) for part, arg in zip(parts, measure.args[1:], strict=True)]
            )
        most = cards.high.bit_count()
        if cards.op in ("highest_few", "lowest_few"):
            most = max(0, min(most, cards.args[1].high))
        low, high = most * min(measure.low, 0), most * max(measure.high, 0)
        if values := self.values_of(measure, card):
            values = {value: mask & cards.high for value, mask in values.items() if value and mask & cards.high}
            if len(values) <= 5 and cards.size <= 8 or len(values) <= 1:
                counts = {
                    value: self.count(self.sets("&", cards, self.constant(mask, "cards")))
                    for value, mask in values.items()
                }
                return self.add_up(
                    [self.arithmetic("*", count, self.constant(value)) for value, count in counts.items()]
                )
            high = min(high, sum(value * mask.bit_count() for value, mask in values.items() if value > 0))
        return self.loop("sum", cards, card, measure, low, high)

    def catches(self, op: str, *args: Node, value: object = None, bound: Node | None = None) -> Node:
        if args[0].is_nothing and op != "joined":
            return self.no_catches
        high = args[0].high | (args[1].high if op == "joined" else 0)
        turns = _CATCHES if bound and not _searches(args[-1]) else _SEARCH
        work = turns * (args[-1].cost if bound else op not in ("whole", "singles")) + self.cards
        return self.node(op, "catches", args, value or bound, 0, high, bound=bound, work=work)


def _searches(node: Node) -> bool:
    """Whether working this out means listing catches. Whatever does so costs at least one search."""
    parts = (*node.args, *([node.value.body] if node.op == "call" else []))
    return node.cost >= _SEARCH and (node.kind == "catches" or any(map(_searches, parts)))
