"""Measures how far a position is from making a condition hold, or fail, so that trial play can steer towards that."""

from collections.abc import Sequence
from typing import NamedTuple

from cardrules_dsl.diagnostics.findings import RulesError
from cardrules_dsl.model import terms
from cardrules_dsl.model.terms import Term, walk
from cardrules_dsl.model.types import CARDS, NUMBER, TRUTH

from .context import Env
from .expressions import Expression, TooLarge, pairs
from .statements import If, Return, Routine, Statement
from .writer import Writer

_FAR = 1_000_000


class Goal(NamedTuple):
    """That a term holds, or is not 0 or empty; or the reverse."""

    term: Term
    wanted: bool


class Distances(Writer):
    def routine(self, goals: Sequence[Goal]) -> Routine:
        number, body = self.number("goal"), list[Statement]()
        for index, (term, wanted) in enumerate(goals):
            try:
                near = self.calculate(self.to(term, wanted, self.context.env), "min", _FAR)
            except (RulesError, TooLarge):
                continue
            body.append(If(self.holds(number, "==", index), [Return(near)]))
        return Routine([number, self.player], [*body, Return(self.zero)])

    def to(self, term: Term, wanted: bool, env: Env) -> Expression:
        """What depends on a move or a parameter that is not at hand counts as met."""
        context, fold = self.context, self.fold
        match term:
            case terms.Because():
                return self.to(term.inner, wanted, env)
            case terms.Not():
                return self.to(term.condition, not wanted, env)
            case terms.Logic():
                parts = [self.to(part, wanted, env) for part in term.parts]
                return fold.add_up(parts) if (term.sign == "and") == wanted else fold.greatest(parts, "min")
            case terms.RuleUse(definition=definition):
                given = zip(definition.parameters, term.args, strict=True)
                known = {local: context.lower(arg, env) for local, arg in given if _is_at_hand(arg, env)}
                return self.to(definition.body, wanted, Env(env.seat, known))
            case terms.Call(function="any" | "empty", args=(things,)) if not isinstance(things, terms.Measure):
                return self.to(things, wanted == (term.function == "any"), env)
            case terms.Where() if term.type.kind == "list" and _is_at_hand(term.things, env):
                items = pairs(context.lower(term.things, env))
                parts = [self.to(term.body, wanted, env.bind(term.local, item)) for item, _ in items]
                return fold.greatest(parts, "min") if wanted else fold.add_up(parts)
            case terms.AsSeat() if _is_at_hand(term.seat, env):
                seat = self.calculate(context.lower(term.seat, env), "max", 0)
                return self.to(term.inner, wanted, env._replace(seat=seat))
        return self.measured(term, wanted, env) if _is_at_hand(term, env) else self.zero

    def measured(self, term: Term, wanted: bool, env: Env) -> Expression:
        context, fold = self.context, self.fold
        if isinstance(term, terms.Comparison) and term.left.type == NUMBER:
            left, right = context.lower_parts(term, env)
            sign = term.sign if wanted else terms.OPPOSITE[term.sign]
            short, over = self.calculate(right, "-", left), self.calculate(left, "-", right)
            if sign != "!=":
                gap = self.calculate(short, "max", over) if sign == "==" else short if ">" in sign else over
                return self.calculate(self.calculate(gap, "+", int(sign in "<>")), "max", 0)
        if isinstance(term, terms.Within) and wanted:
            return fold.count(fold.sets("without", *context.lower_parts(term, env)))
        value = context.lower(term, env)
        if term.type == CARDS and not wanted:
            return fold.count(value)
        if term.type != TRUTH:
            value = fold.compare("!=", value, self.zero) if value.kind == "number" else fold.any(value)
        return fold.choose(value, self.value(int(not wanted)), self.value(int(wanted)))


def _is_at_hand(term: Term, env: Env) -> bool:
    parts = list(walk(term))
    bound = {*env.locals, *(part.local for part in parts if isinstance(part, terms.Over))}
    return all(part.local in bound for part in parts if isinstance(part, terms.LocalValue))
