"""A loop over cards -> a routine, so that where it is used it is one expression like any other."""

from collections.abc import Iterable, Iterator

from .expressions import Binder, Expression, Loop, Variable
from .statements import Assign, ForCards, If, Return, Routine, Statement, While
from .writer import Writer

# Gauges keep loops from being folded away. A trial must not reach the limit on work where real play would not.
_GAUGED_EXCESS = 8


def variables_of(free: Iterable[Variable]) -> list[Variable]:
    return [variable for _, variable in sorted({variable.name: variable for variable in free}.items())]


def steady_parts(expression: Expression, changing: set[Variable]) -> Iterator[Expression]:
    """Yield the parts that stay the same while some variables change, and are safe to work out beforehand."""
    if not (changing & expression.free or expression.may_fault or expression.kind in ("catches", "list")):
        yield from [expression] if expression.parts else []
    else:
        for part in expression.parts[:-1] if isinstance(expression, Binder) else expression.parts:
            yield from steady_parts(part, changing)


class Loops(Writer):
    def unfold(self, loop: Loop) -> tuple[Routine, list[Expression]]:
        """Return the routine and its arguments."""
        fold, steady = self.fold, dict.fromkeys(steady_parts(loop.body, {loop.bound}))
        stand_ins = {part: fold.variable(f"k{n}", part.kind, part.low, part.high) for n, part in enumerate(steady)}
        variables = variables_of(loop.body.free - {loop.bound})
        own = [fold.cards_variable("cards"), *([self.number("wanted")] if loop.wanted else [])]
        body = self.best(loop, *own) if loop.how not in ("where", "pool", "sum") else self.gathered(loop, own[0])
        if loop.charge:
            charge = loop.charge // _GAUGED_EXCESS if self.context.is_gauged else loop.charge
            body.insert(0, self.do("spend", "s", self.calculate(fold.count(own[0]), "*", charge)))
        routine = Routine([*own, *stand_ins.values(), *variables], body, loop.kind, stand_ins)
        return routine, [*loop.parts[:-1], *steady, *variables]

    def gathered(self, loop: Loop, cards: Variable) -> list[Statement]:
        low = self.fold.cards_variable("low")
        found = self.number("found") if loop.how == "sum" else self.fold.cards_variable("found")
        step: Statement = Assign(found, loop.body, "+" if loop.how == "sum" else "|")
        if loop.how == "where":
            step = If(loop.body, [Assign(found, low, "|")])
        return [self.set(found, 0), ForCards(cards, low, loop.bound, [step]), Return(found)]

    def best(self, loop: Loop, cards: Variable, wanted: Variable | None = None) -> list[Statement]:
        fold, best, worth, found = self.fold, self.number("best"), self.number("worth"), self.number("found")
        low, left, chosen = map(fold.cards_variable, ("low", "left", "chosen"))
        upwards = loop.how in ("max", "highest")
        better = If(
            self.holds(worth, ">" if upwards else "<", best), [self.set(best, worth), self.set(found, loop.bound)]
        )
        search = [
            self.set(found, 0),
            self.set(best, loop.body.low - 1 if upwards else loop.body.high + 1),
            ForCards(left if wanted else cards, low, loop.bound, [self.set(worth, loop.body), better]),
        ]
        if not wanted:
            return [*search, Return(fold.choose(found, best, self.zero) if loop.how in ("max", "min") else found)]
        picked = fold.as_cards(fold.variable("found", "number", 0, fold.cards))
        take = [Assign(cards, picked, "^"), Assign(chosen, picked, "|"), Assign(wanted, self.value(-1), "+")]
        more = fold.both(fold.any(cards), self.holds(wanted, ">", 0))
        return [self.set(chosen, 0), While(more, [self.set(left, cards), *search, *take]), Return(chosen)]
