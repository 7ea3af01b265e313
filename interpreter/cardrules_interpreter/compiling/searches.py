"""A choice of catches -> statements that add a move to the list for each catch."""

from collections.abc import Callable, Iterator, Sequence
from typing import assert_never

from ..runtime.slots import TOO_MANY_MOVES
from .context import Context
from .expressions import (
    Across,
    Branch,
    Calculated,
    Combined,
    Expression,
    Failure,
    Fallback,
    Fewest,
    Gathered,
    Gauged,
    Groups,
    Invoked,
    Joined,
    Kept,
    Known,
    LookUp,
    Present,
    Search,
    SetOperation,
    Shared,
    Singles,
    Spread,
    Tops,
    Variable,
    Whole,
)
from .folding_cards import charge_for
from .loops import variables_of
from .statements import (
    AddMove,
    Assign,
    Do,
    DropMoves,
    ForCards,
    ForRange,
    If,
    Let,
    NewMoves,
    Return,
    Routine,
    Run,
    Statement,
)
from .writer import Writer

# Python refuses statements nested much deeper than this.
_DEEPEST = 20
# Up to this many cards, trying every subset is quicker than working out where each sum can start.
_FEW_CARDS = 10
# Totals up to this each have a bit in one word.
_SMALL_TOTAL = 62


class Searches(Writer):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.routines: dict[Shared, Routine] = {}
        self.temporaries = self.depth = 0
        self.native = self.fold.variable("NATIVE", "truth", 0, 1)

    def temporary(self, like: Expression | None = None) -> Variable:
        self.temporaries += 1
        name = f"t{self.temporaries}"
        return self.fold.variable(name, like.kind, like.low, like.high) if like else self.number(name)

    def apart(self, catches: Expression, head: Expression) -> list[Statement]:
        """Write the body of another routine. Equal catches give equal bodies, which are printed once."""
        outer, self.temporaries, self.depth = (self.temporaries, self.depth), 0, 0
        body = self.write(catches, head)
        self.temporaries, self.depth = outer
        return body

    def counting(self, catches: Expression) -> Routine:
        body = [NewMoves(), *self.apart(catches, self.zero), Return(self.bits(self.listed, ">>", 1))]
        return Routine(variables_of(catches.free), body)

    def listing(self, catches: Expression, parameters: Sequence[Variable]) -> Routine:
        head = self.number("head")
        return Routine(["m", head, *parameters], [*self.apart(catches, head), Return(self.zero)])

    def write(self, catches: Expression, head: Expression) -> list[Statement]:
        match catches:
            case Known():
                return []
            case Failure():
                return [Do(catches)]
            case Gauged():
                start = self.temporary()
                count = self.do(
                    "gauge", "s", catches.number, self.bits(self.calculate(self.listed, "-", start), ">>", 1)
                )
                return [self.set(start, self.listed), *self.write(catches.inner, head), count]
            case Invoked(shared, args):
                if shared not in self.routines:
                    self.routines[shared] = self.listing(shared.body, shared.parameters)
                return [Run(self.routines[shared], [head, *args])]
            case Branch(condition, then, other):
                branch = If(condition, self.nested(then, head), self.nested(other, head))
                if isinstance(condition, Present) and condition.things in then.parts:
                    return [Let(self.temporary(condition.things), condition.things, [branch])]
                return [branch]
            case Fallback(first, second):
                start = self.temporary()
                none = self.holds(self.listed, "==", start)
                return [self.set(start, self.listed), *self.write(first, head), If(none, self.nested(second, head))]
        assert isinstance(catches, Search)
        return self.search(catches, head)

    def nested(self, catches: Expression, head: Expression) -> list[Statement]:
        if self.depth >= _DEEPEST:
            variables = variables_of(catches.free)
            return [Run(self.listing(catches, variables), [head, *variables])]
        self.depth += 1
        body = self.write(catches, head)
        self.depth -= 1
        return body

    def search(self, search: Search, head: Expression) -> list[Statement]:
        match search:
            case Whole(cards):
                catch = self.temporary(cards)
                return [self.set(catch, cards), If(catch, [AddMove(head, catch)])]
            case Singles(cards):
                left, catch = self.temporary(cards), self.temporary(cards)
                return [self.set(left, cards), ForCards(left, catch, None, [AddMove(head, catch)])]
            case Groups():
                return self.groups(search, head)
            case Gathered():
                return self.gathered(search, head)
            case Tops(cards, order):
                return [self.do("add_tops", "s", "m", head, cards, order)]
        start = self.temporary()
        first = [self.set(start, self.listed), *self.write(search.parts[0], head)]
        match search:
            case Fewest():
                return [*first, self.do("keep_fewest", "m", start, search.sign)]
            case Combined():
                return [*first, self.do("combine", "s", "m", start, int(search.full))]
            case Joined():
                return [*first, *self.write(search.right, head), self.do("keep_distinct", "m", start)]
            case Spread():
                return [*first, *self.spread(search, start, head)]
            case Kept():
                return [*first, *self.keep(search, start)]
            case _:
                assert_never(search)

    def for_catches(
        self,
        over: Across | Spread | Kept,
        start: Expression,
        end: Expression,
        write: Callable[[Variable], list[Statement]],
    ) -> list[Statement]:
        at, catch, charge = self.temporary(), self.temporary(over.bound), charge_for(over.body) // 2
        one = Let(catch, self.item("m", self.calculate(at, "+", 1)), write(catch), over.bound)
        work = self.fold.make(Calculated("*", self.calculate(end, "-", start), self.value(charge)), "number")
        return [*[self.do("spend", "s", work)] * bool(charge), ForRange(at, start, end, [one], step=2)]

    def keep(self, search: Kept, start: Variable) -> list[Statement]:
        kept = self.temporary()

        def test(catch: Variable) -> list[Statement]:
            keep = [Assign(self.item("m", self.calculate(kept, "+", 1)), catch), Assign(kept, self.value(2), "+")]
            return [If(search.body, keep)]

        return [self.set(kept, start), *self.for_catches(search, start, self.listed, test), DropMoves(kept)]

    def spread(self, search: Spread, start: Variable, head: Expression) -> list[Statement]:
        end = self.temporary()
        too_many = self.fail_if(self.holds(self.listed, ">", 2 * self.rules.most_moves), TOO_MANY_MOVES)
        more = self.for_catches(search, start, end, lambda _: [*self.nested(search.body, head), too_many])
        return [
            self.set(end, self.listed),
            *more,
            self.do("close_up", "m", start, end),
            self.do("keep_distinct", "m", start),
        ]

    def gathered(self, search: Gathered, head: Expression) -> list[Statement]:
        """Each card is first listed with its value in place of a head."""
        start, left, bit = self.temporary(), self.temporary(search.cards), self.temporary(search.cards)
        card = self.temporary(search.bound)
        valued = Let(card, self.call("first_card", bit), [AddMove(search.body, bit)], search.bound)
        gather = self.do(f"gather_{search.how}", "s", "m", start, head, search.least, search.most)
        return [self.set(start, self.listed), self.set(left, search.cards), ForCards(left, bit, None, [valued]), gather]

    def across(self, across: Across) -> Routine:
        outer, self.temporaries, self.depth = (self.temporaries, self.depth), 0, 0
        how, body, best, worth = across.how, across.body, self.number("best"), self.number("worth")
        found = self.number("found") if across.kind == "number" else self.fold.cards_variable("found")
        upwards = how in ("max", "highest")

        def weigh(catch: Variable) -> list[Statement]:
            if how in ("sum", "pool"):
                return [Assign(found, body, "+" if how == "sum" else "|")]
            better = [self.set(best, worth), self.set(found, worth if how in ("max", "min") else catch)]
            return [self.set(worth, body), If(self.holds(worth, ">" if upwards else "<", best), better)]

        start = [NewMoves(), *self.write(across.catches, self.zero), self.set(found, 0)]
        start += [] if how in ("sum", "pool") else [self.set(best, body.low - 1 if upwards else body.high + 1)]
        statements = [*start, *self.for_catches(across, self.zero, self.listed, weigh), Return(found)]
        self.temporaries, self.depth = outer
        return Routine(variables_of(across.free), statements, across.kind)

    def sums(self, groups: Groups) -> Expression | None:
        """Most totals cannot be made, and machine code finds which far sooner than it searches. Python does not."""
        fold, most = self.fold, len(groups.at_most) - 1
        if most > _SMALL_TOTAL or groups.cards.may_fault:
            return None
        cards = fold.sets("&", groups.cards, fold.constant(groups.at_most[most], "cards"))
        sums = self.call("sums_of", cards, groups.values, (2 << most) - 1)
        return fold.choose(self.native, sums, self.zero)

    def shared_sums(self, catches: Expression, changing: set[Variable]) -> Iterator[Expression]:
        """Yield the sums that stay the same while some variables change."""
        if isinstance(catches, Groups) and (sums := self.sums(catches)) and not sums.free & changing:
            yield sums
        for part in catches.parts[:1] if isinstance(catches, Spread) else catches.parts:
            yield from self.shared_sums(part, changing) if part.kind == "catches" else ()

    def groups(self, groups: Groups, head: Expression) -> list[Statement]:
        fold, total, most, firsts = self.fold, groups.total, len(groups.at_most) - 1, _firsts(groups)
        wanted, pool = self.temporary(), self.temporary(groups.cards)

        def within(table: tuple[int, ...]) -> Expression:
            cards = fold.make(LookUp(table, wanted), "cards", 0, pool.high)
            return fold.make(SetOperation("&", pool, cards), "cards", 0, pool.high)

        fitting = within(groups.at_most)
        search = If(
            fold.both(*(self.holds(fold.count(cards), ">", _FEW_CARDS) for cards in (pool, fitting))),
            [self.do("add_groups_of_many", "s", "m", head, fitting, wanted, groups.values)],
            [self.do("add_groups", "m", head, pool, wanted, 0, groups.values, firsts)],
        )
        promising = fold.any(within(firsts))
        if sums := self.sums(groups):
            promising = fold.choose(self.native, fold.any(self.bits(self.bits(sums, ">>", wanted), "&", 1)), promising)
        body = [self.set(pool, groups.cards), If(promising, [search])]
        if total.low < 0 or total.high > most:
            body = [If(fold.both(self.holds(wanted, ">", 0), self.holds(wanted, "<=", most)), body)]
        return [self.set(wanted, total), *body]


def _firsts(groups: Groups) -> tuple[int, ...]:
    """Return, for each total, the cards that make it alone or with some that come later in the deck."""
    firsts, later = [0] * len(groups.at_most), 1
    for card in range(len(groups.values) - 1, 0, -1):
        made = later << groups.values[card] & (1 << len(firsts)) - 1 if 0 < groups.values[card] < len(firsts) else 0
        later |= made
        for total in range(made.bit_length()):
            firsts[total] |= (made >> total & 1) << card - 1
    return tuple(firsts)
