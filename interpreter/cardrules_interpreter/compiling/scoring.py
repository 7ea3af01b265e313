"""What the scoring items come to for a side, and how near it is to those that it has not yet scored."""

from collections.abc import Callable

from cardrules_dsl.common.trees import Fact
from cardrules_dsl.model.rules import Item
from cardrules_dsl.model.terms import Term

from .context import Context, Env
from .expressions import Compared, Counted, Expression, Junction, Known, Negation, Present, SetOperation

_POINT = 100
_ABOVE_ALL = 1 << 32
_LARGEST_PROGRESS = 10_000_000


class Need(Fact):
    """Part of an item's condition: that `held` has at least `number` cards. They come from the mask `among`."""

    held: Expression
    number: int
    among: int


class Scoring:
    def __init__(self, context: Context) -> None:
        self.context, self.fold = context, context.fold

    def of(self, term: Term, seat: Expression) -> Expression:
        """The total, the sheet and the bots' estimate all ask for the same terms."""
        if (term, seat) not in self.context.bodies:
            self.context.bodies[term, seat] = self.context.lower(term, Env(seat))
        return self.context.bodies[term, seat]

    def others(self, seat: Expression) -> list[Expression]:
        """Return one seat of each other side."""
        return [self.context.seat_after(seat, n) for n in range(1, self.context.layout.sides)]

    def condition(self, item: Item, seat: Expression) -> Expression:
        return self.of(item.when, seat) if item.when else self.fold.true

    def worth(self, item: Item, seat: Expression) -> Expression:
        return self.of(item.points, seat) if item.points else self.fold.constant(1)

    def measure(self, term: Term, seat: Expression) -> Expression:
        return self.context.shared(("measure", term), seat, [], lambda seat, _: self.of(term, seat))

    def points(
        self, item: Item, seat: Expression, measure: Callable[[Term, Expression], Expression] | None = None
    ) -> Expression:
        fold, measure = self.fold, measure or self.measure
        scores = self.condition(item, seat)
        if scores is fold.false:
            return fold.zero
        for other in self.others(seat) if item.most else ():
            ahead: Expression = fold.false
            for term in reversed(item.most):
                ours, theirs = measure(term, seat), measure(term, other)
                ahead = fold.either(fold.compare(">", ours, theirs), fold.both(fold.compare("==", ours, theirs), ahead))
            scores = fold.both(scores, ahead)
        return fold.choose(scores, self.worth(item, seat), fold.zero)

    def so_far(self, item: Item, seat: Expression) -> Expression:
        """What a step has scored stays as it was then."""
        if item.entry in self.context.rules.scored_in_play:
            return self.context.load(self.context.owned(self.context.layout.rows[item.entry], "side", seat))
        return self.points(item, seat)

    def groups(self) -> list[list[Item]]:
        """Items of which only the best counts are one group. Every other item is a group of its own."""
        groups: dict[object, list[Item]] = {}
        for item in self.context.rules.scoring:
            is_alone = not item.best_of or item.entry in self.context.rules.scored_in_play
            groups.setdefault(item if is_alone else item.best_of, []).append(item)
        return list(groups.values())

    def summed(self, value: Callable[[Item, Expression], Expression], seat: Expression) -> Expression:
        def build(seat: Expression, _: list[Expression]) -> Expression:
            return self.fold.add_up(
                [self.fold.greatest([value(item, seat) for item in group]) for group in self.groups()]
            )

        return self.context.shared(value.__name__, seat, [], build)

    def total(self, seat: Expression) -> Expression:
        return self.summed(self.so_far, seat)

    def progress(self, seat: Expression) -> Expression:
        fold = self.fold
        capped = fold.arithmetic("min", self.summed(self.promise, seat), fold.constant(_LARGEST_PROGRESS))
        return fold.arithmetic("max", capped, fold.constant(-_LARGEST_PROGRESS))

    def promise(self, item: Item, seat: Expression) -> Expression:
        """An item's worth in hundredths of a point, with part marks for being on the way to it."""
        fold, condition = self.fold, self.condition(item, seat)
        if condition is fold.false:
            return fold.zero
        if item.entry in self.context.rules.scored_in_play:
            return fold.arithmetic("*", self.so_far(item, seat), fold.constant(_POINT))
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
        likely = worth if isinstance(worth, Known) else fold.arithmetic("max", worth, fold.constant(_POINT))
        on_the_way = self.part(likely, fold.arithmetic("*", held, held), 2 * whole * whole)
        return fold.choose(condition, worth, fold.choose(rest, on_the_way, fold.zero))

    def part(self, worth: Expression, share: Expression, whole: int) -> Expression:
        return self.fold.arithmetic("//", self.fold.arithmetic("*", worth, share), self.fold.constant(whole))

    def needs(self, condition: Expression) -> tuple[list[Need], Expression]:
        """Split a condition into cards to collect, and whatever else it asks."""
        fold = self.fold
        match condition:
            case Junction("and", left, right):
                (first, one), (second, other) = self.needs(left), self.needs(right)
                return first + second, fold.both(one, other)
            case Compared(">=" | ">" | "==" as sign, Counted(held) as count, Known(bound)) if held.kind == "cards":
                number = bound + (sign == ">")
                if number > 0 and (sign != "==" or number == count.high):
                    return [Need(held, number, held.high)], fold.true
            case Present(SetOperation("&", _, Known()) as held):
                return [Need(held, 1, held.high)], fold.true
            case Negation(Present(SetOperation("without", Known() as wanted, pile))):
                return [Need(fold.sets("&", pile, wanted), wanted.value.bit_count(), wanted.value)], fold.true
        return [], condition

    def team_by(self, seat: Expression) -> Expression:
        given = self.context.rules.match.get("team_by")
        return self.measure(given, seat) if given else self.context.owned(0, "side", seat)

    def team(self, seat: Expression) -> Expression:
        fold, own = self.fold, self.team_by(seat)
        seats = map(fold.constant, range(self.context.layout.players))
        return fold.listed((other, fold.compare("==", self.team_by(other), own)) for other in seats)

    def is_won_outright(self) -> Expression:
        fold, outright = self.fold, self.context.rules.match.get("outright")
        sides = map(fold.constant, range(self.context.layout.sides))
        return fold.any_of([self.measure(outright, side) for side in sides]) if outright else fold.false

    def is_over(self) -> Expression:
        return self.fold.either(self.is_won_outright(), self.of(self.context.rules.match["over"], self.context.player))

    def rank(self, seat: Expression) -> Expression:
        fold, match = self.fold, self.context.rules.match
        rank = self.measure(match["rank_by"], seat)
        if "outright" not in match:
            return rank
        lift = fold.choose(self.measure(match["outright"], seat), fold.constant(_ABOVE_ALL), fold.zero)
        return fold.arithmetic("+", rank, lift)

    def leaders(self) -> Expression:
        fold = self.fold
        sides = [fold.constant(side) for side in range(self.context.layout.sides)]
        ranks = [self.rank(side) for side in sides]
        return fold.listed(
            (side, fold.compare("==", rank, fold.greatest(ranks))) for side, rank in zip(sides, ranks, strict=True)
        )
