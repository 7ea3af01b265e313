"""What the scoring items come to for a side, and how near it is to those that it has not yet scored."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardrules_dsl.model.rules import Item
from cardrules_dsl.model.terms import Term

from .expressions import Node

if TYPE_CHECKING:
    from .lowering import Lowerer

_POINT = 100
_LARGEST_PROGRESS = 10_000_000


@dataclass(frozen=True)
class Need:
    """Part of an item's condition: that `held` has at least `number` cards. They come from the mask `among`."""

    held: Node
    number: int
    among: int


class Tally:
    def __init__(self, lowerer: "Lowerer") -> None:
        self.lowerer, self.fold = lowerer, lowerer.fold

    def of(self, term: Term, seat: Node) -> Node:
        return self.lowerer.lower(term, self.lowerer.env(seat))

    def others(self, seat: Node) -> list[Node]:
        """Return one seat of each other side."""
        return [self.lowerer.seat_after(seat, self.fold.constant(n)) for n in range(1, self.lowerer.layout.sides)]

    def condition(self, item: Item, seat: Node) -> Node:
        return self.of(item.when, seat) if item.when else self.fold.true

    def worth(self, item: Item, seat: Node) -> Node:
        return self.of(item.points, seat) if item.points else self.fold.constant(1)

    def measure(self, term: Term, seat: Node) -> Node:
        return self.lowerer.shared(term, seat, [], lambda seat, _: self.of(term, seat))

    def points(self, item: Item, seat: Node, measure: Callable[[Term, Node], Node] | None = None) -> Node:
        fold, measure = self.fold, measure or self.measure
        scores = self.condition(item, seat)
        if scores is fold.false:
            return fold.zero
        for other in self.others(seat) if item.most else ():
            ahead = fold.false
            for term in reversed(item.most):
                ours, theirs = measure(term, seat), measure(term, other)
                ahead = fold.either(fold.compare(">", ours, theirs), fold.both(fold.compare("==", ours, theirs), ahead))
            scores = fold.both(scores, ahead)
        return fold.choose(scores, self.worth(item, seat), fold.zero)

    def groups(self) -> list[list[Item]]:
        """Items of which only the best counts are one group. Every other item is a group of its own."""
        groups: dict[object, list[Item]] = {}
        for item in self.lowerer.rules.scoring:
            groups.setdefault(item.best_of or item, []).append(item)
        return list(groups.values())

    def summed(self, value: Callable[[Item, Node], Node], seat: Node) -> Node:
        def build(seat: Node, _: list[Node]) -> Node:
            return self.fold.add_up(
                [self.fold.greatest([value(item, seat) for item in group]) for group in self.groups()]
            )

        return self.lowerer.shared(value, seat, [], build)

    def total(self, seat: Node) -> Node:
        return self.summed(self.points, seat)

    def progress(self, seat: Node) -> Node:
        fold = self.fold
        capped = fold.arithmetic("min", self.summed(self.promise, seat), fold.constant(_LARGEST_PROGRESS))
        return fold.arithmetic("max", capped, fold.constant(-_LARGEST_PROGRESS))

    def promise(self, item: Item, seat: Node) -> Node:
        """An item's worth in hundredths of a point, with part marks for being on the way to it."""
        fold, condition = self.fold, self.condition(item, seat)
        if condition is fold.false:
            return fold.zero
        worth = fold.arithmetic("*", self.worth(item, seat), fold.constant(_POINT))
        if item.most:
            # Half of all there is secures a `most`. A tie-break counts a third as much as what it follows.
            shares = []
            for place, term in enumerate(item.most[:3]):
                ours = self.measure(term, seat)
                whole = ours.high - ours.low if ours.high - ours.low < 1000 else 20
                small = fold.arithmetic("max", fold.arithmetic("min", ours, fold.constant(1000)), fold.constant(-1000))
                shares.append(self.part(worth, small, max(1, whole * 3**place // 2)))
            return fold.choose(condition, fold.add_up(shares), fold.zero)
        needs, rest = self.needs(condition)
        whole = sum(need.number for need in needs)
        if whole < 2 or worth.may_fault:
            return fold.choose(condition, worth, fold.zero)
        held = fold.add_up(
            [fold.arithmetic("min", fold.count(need.held), fold.constant(need.number)) for need in needs]
        )
        # Points such as `count - 9` mean nothing until the item scores.
        likely = worth if worth.is_constant else fold.arithmetic("max", worth, fold.constant(_POINT))
        on_the_way = self.part(likely, fold.arithmetic("*", held, held), 2 * whole * whole)
        return fold.choose(condition, worth, fold.choose(rest, on_the_way, fold.zero))

    def part(self, worth: Node, share: Node, whole: int) -> Node:
        return self.fold.arithmetic("//", self.fold.arithmetic("*", worth, share), self.fold.constant(whole))

    def needs(self, condition: Node) -> tuple[list[Need], Node]:
        """Split a condition into cards to collect, and whatever else it asks."""
        fold, op, args = self.fold, condition.op, condition.args
        if op == "and":
            (first, one), (second, other) = self.needs(args[0]), self.needs(args[1])
            return first + second, fold.both(one, other)
        if op in (">=", ">", "==") and args[0].op == "count" and args[1].is_constant:
            held, number = args[0].args[0], args[1].value + (op == ">")
            if number > 0 and (op != "==" or number == args[0].high):
                return [Need(held, number, held.high)], fold.true
        if op == "any" and args[0].op == "&" and args[0].args[1].is_constant:
            return [Need(args[0], 1, args[0].high)], fold.true
        if op == "not" and args[0].op == "any" and args[0].args[0].op == "without":
            wanted, pile = args[0].args[0].args
            if wanted.is_constant:
                return [Need(fold.sets("&", pile, wanted), wanted.value.bit_count(), wanted.value)], fold.true
        return [], condition

    def leaders(self) -> Node:
        fold, rank_by = self.fold, self.lowerer.rules.match["rank_by"]
        sides = [fold.constant(side) for side in range(self.lowerer.layout.sides)]
        ranks = [self.measure(rank_by, side) for side in sides]
        return fold.listed(
            (side, fold.compare("==", rank, fold.greatest(ranks))) for side, rank in zip(sides, ranks, strict=True)
        )
