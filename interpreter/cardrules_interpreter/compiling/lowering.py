"""Terms -> expressions, for one choice of options. Branches that the options rule out are never visited."""

from typing import assert_never

from cardrules_dsl import limits
from cardrules_dsl.diagnostics.findings import refuse
from cardrules_dsl.model import terms
from cardrules_dsl.model.holders import Zone
from cardrules_dsl.model.terms import Definition, Term
from cardrules_dsl.model.types import CARD, CARDS, CATCHES, SEAT

from .built_ins import lower_built_in, lower_call
from .context import Context, Env, kind_of, nothing_of
from .expressions import (
    Across,
    Expression,
    Joined,
    Kept,
    Known,
    LookUp,
    Loop,
    Operation,
    Singles,
    Spread,
    TooLarge,
    Variable,
    Whole,
    pairs,
)
from .folding import value_of
from .sites import in_play

_OPERATIONS: dict[terms.ArithmeticSign, Operation] = {"+": "+", "-": "-", "*": "*", "/": "//", "mod": "%"}


class Lowerer(Context):
    def lower(self, term: Term, env: Env) -> Expression:
        self.fold.effort += 1
        try:
            if self.fold.effort > limits.COMPILE_WORK:
                raise TooLarge
            lowered = self.meaning(term, env)
        except TooLarge:
            help = "simplify it; each `where` or `of` inside another multiplies the work"
            refuse("limit", "this takes more code or work than a turn is allowed", term.span, help=help)
        if self.observer:
            self.observer(term, value_of(lowered))
        return lowered

    def meaning(self, term: Term, env: Env) -> Expression:
        fold, lower = self.fold, self.lower
        match term:
            case terms.RuleUse():
                return self.rule(term.definition, self.lower_parts(term, env), env)
            case terms.Constant():
                return fold.constant(term.value, kind_of(term.type))
            case terms.LocalValue():
                value = env.locals[term.local]
                return fold.as_table(value) if term.type == CARD and isinstance(value, Variable) else value
            case terms.Nothing():
                return fold.constant(nothing_of(term.type), kind_of(term.type))
            case terms.NamedCard():
                return self.card(term)
            case terms.OptionValue(option=option) if option.is_fixed:
                return fold.constant(option.code(option.default), kind_of(term.type))
            case terms.OptionValue(option=option):
                if option.choices or self.settled:
                    return fold.constant(option.code(self.options[option.name]), kind_of(term.type))
                return self.load(self.layout.options[option], option.least, option.most)
            case terms.ZoneCards() | terms.CounterValue() if term.key:
                return self.one_of_several(term, lower(term.key, env), env)
            case terms.ZoneCards():
                return self.zone(term.zone, env.seat)
            case terms.CounterValue():
                return self.counter(term.counter, env.seat)
            case terms.Trait():
                return fold.look_up(self.layout.traits[term.trait], lower(term.card, env), "number")
            case terms.BuiltIn():
                return lower_built_in(self, term, env)
            case terms.Call():
                return lower_call(self, term, env)
            case terms.AsSeat():
                return lower(term.inner, Env(self.somebody(term.seat, env), env.locals, env.end))
            case terms.SideOf():
                seat = lower(term.seat, env)
                return fold.choose(fold.compare("<", seat, fold.zero), seat, self.owned(0, "side", seat))
            case terms.AsCards():
                return fold.as_cards(lower(term.card, env))
            case terms.AsCatches():
                return fold.catches(Whole(lower(term.cards, env)))
            case terms.Because():
                return lower(term.inner, env)
            case terms.Range() if term.type.kind == "list":
                return self.numbers_between(term, env)
            case terms.Range():
                return lower(term.high if env.end else term.low, Env(env.seat, env.locals))
            case terms.Gather():
                return fold.union(self.lower_parts(term, env))
            case terms.Listed():
                return fold.listed((item, fold.true) for item in self.lower_parts(term, env))
            case terms.Not():
                return fold.negation(lower(term.condition, env))
            case terms.Negate():
                return self.fit(fold.arithmetic("-", fold.zero, lower(term.number, env)), term)
            case terms.Logic():
                left = lower(term.left, env)
                settling, join = (fold.false, fold.both) if term.sign == "and" else (fold.true, fold.either)
                return left if left is settling else join(left, lower(term.right, env))
            case terms.Comparison():
                return fold.compare(term.sign, lower(term.left, env), lower(term.right, env))
            case terms.Arithmetic():
                return self.arithmetic(term, env)
            case terms.Within():
                some, cards = self.lower_parts(term, env)
                one = isinstance(term.some, terms.AsCards)
                return fold.any(fold.sets("&", some, cards)) if one else fold.within(some, cards)
            case terms.Among() if term.things.type == CATCHES:
                cards, catch = lower(term.one, env), fold.cards_variable(env.fresh_name())
                return fold.any(fold.catches(Kept(lower(term.things, env), catch, fold.compare("==", catch, cards))))
            case terms.Among():
                return self.is_among(fold.as_table(lower(term.one, env)), lower(term.things, env))
            case terms.Conditional():
                condition = lower(term.condition, env)
                if isinstance(condition, Known):
                    return lower(term.then if condition.value else term.other, env)
                return fold.choose(condition, lower(term.then, env), lower(term.other, env))
            case terms.Otherwise():
                first, second = self.lower_parts(term, env)
                if first.kind != "number":
                    return fold.otherwise(first, second)
                return fold.choose(fold.compare("!=", first, fold.constant(nothing_of(term.type))), first, second)
            case terms.Table():
                return self.pick(term, self.lines(term, env), env)
            case terms.Where():
                return self.where(term, env)
            case terms.Pool():
                return self.pool(term, env)
            case terms.Measure() | terms.Faulty():
                raise AssertionError("checking hands on neither of these as a value")
            case _:
                assert_never(term)

    def is_among(self, sought: Expression, things: Expression) -> Expression:
        fold = self.fold
        return fold.any_of([fold.both(held, fold.compare("==", sought, item)) for item, held in pairs(things)])

    def rule(self, definition: Definition, args: list[Expression], env: Env) -> Expression:
        def build(seat: Expression, args: list[Expression]) -> Expression:
            return self.lower(definition.body, Env(seat, dict(zip(definition.parameters, args, strict=True))))

        return self.shared(definition, env.seat, args, build)

    def one_of_several(self, term: terms.ZoneCards | terms.CounterValue, key: Expression, env: Env) -> Expression:
        """Where there is none for a key, there are no cards, and a counter holds nothing."""
        fold, holder = self.fold, term.zone if isinstance(term, terms.ZoneCards) else term.counter
        assert holder.per
        first, last = fold.constant(holder.per.first), fold.constant(holder.per.first + len(holder.per.values) - 1)
        exists = fold.both(fold.compare(">=", key, first), fold.compare("<=", key, last))
        key = fold.arithmetic("min", fold.arithmetic("max", key, first), last)
        held = self.zone(holder, env.seat, key) if isinstance(holder, Zone) else self.counter(holder, env.seat, key)
        return fold.choose(exists, held, fold.constant(nothing_of(term.type), held.kind))

    def numbers_between(self, term: terms.Range, env: Env) -> Expression:
        fold, (low, high) = self.fold, self.lower_parts(term, env)
        if high.high - low.low >= limits.LISTED:
            help = "keep its ends within bounds, with `max` and `min`"
            refuse("limit", f"this could be more than {limits.LISTED:,} numbers", term.span, help=help)
        numbers = map(fold.constant, range(low.low, high.high + 1))
        return fold.listed((n, fold.both(fold.compare(">=", n, low), fold.compare("<=", n, high))) for n in numbers)

    def card(self, term: terms.NamedCard) -> Expression:
        if term.id not in self.layout.numbers:
            note = "the deck's `use` leaves it out with these options"
            refuse("unknown-card", f"`{term.id}` is not in the deck", term.span, note=note)
        return self.fold.constant(self.layout.numbers[term.id])

    def arithmetic(self, term: terms.Arithmetic, env: Env) -> Expression:
        if term.sign == "^":
            site = in_play("this power has an exponent below 0, or has grown past what 32 bits hold", term)
            return self.fold.power(self.lower(term.left, env), self.lower(term.right, env), site)
        fold, sign = self.fold, _OPERATIONS[term.sign]
        if term.type == SEAT:
            return self.seat_after(self.somebody(term.left, env), self.lower(term.right, env), sign)
        left, right = self.lower_parts(term, env)
        if term.type.kind == "list":
            return fold.listed(
                (item, fold.both(held, fold.negation(self.is_among(item, right)))) for item, held in pairs(left)
            )
        if term.type == CARDS:
            return fold.sets("|" if sign == "+" else "without", left, right)
        if term.type == CATCHES and sign == "+":
            return fold.catches(Joined(left, right))
        if term.type == CATCHES:
            catch = fold.cards_variable(env.fresh_name())
            return fold.catches(Spread(left, catch, fold.catches(Whole(fold.sets("without", catch, right)))))
        if sign in ("//", "%"):
            right = fold.divisor(right, in_play("this divides by zero", term))
        return self.fit(fold.arithmetic(sign, left, right), term)

    def lines(self, table: terms.Table, env: Env) -> list[tuple[Expression, Term | None]]:
        """Return a table's lines that can apply, each with its condition. The last one takes whatever is left."""
        fold = self.fold
        subject = fold.as_table(self.lower(table.subject, env))
        covered: Expression = fold.false
        lines: list[tuple[Expression, Term | None]] = []
        for keys, value in zip(table.keys, table.values, strict=True):
            in_use = (key for key in keys if not isinstance(key, terms.NamedCard) or key.id in self.layout.numbers)
            matches = fold.any_of([fold.compare("==", subject, self.lower(key, env)) for key in in_use])
            if matches is not fold.false:
                lines.append((matches, value))
            covered = fold.either(covered, matches) if isinstance(subject, Known | LookUp) else covered
            if covered is fold.true:
                return lines
        return [*lines, (fold.true, table.other)]

    def pick(self, table: terms.Table, lines: list[tuple[Expression, Term | None]], env: Env) -> Expression:
        if len(lines) > 1:
            first, rest = lines[: len(lines) // 2], lines[len(lines) // 2 :]
            in_first = self.fold.any_of([matches for matches, _ in first])
            return self.fold.choose(in_first, self.pick(table, first, env), self.pick(table, rest, env))
        if value := lines[0][1]:
            return self.lower(value, env)
        return self.fold.fault(in_play("this table has no line for the value looked up", table), kind_of(table.type))

    def where(self, term: terms.Where, env: Env) -> Expression:
        fold, things = self.fold, self.lower(term.things, env)
        if things.kind == "list":
            return fold.listed((item, fold.both(guard, met)) for item, guard, met in self.each_item(term, things, env))
        if things.kind == "cards":
            return fold.where(things, *self.each_card(term, env))
        return fold.catches(Kept(things, *self.each_catch(term, env)))

    def pool(self, term: terms.Pool, env: Env) -> Expression:
        fold, things = self.fold, self.lower(term.things, env)
        if term.type == CATCHES:
            return self.pooled_catches(term, things, env)
        if things.kind == "catches":
            return fold.across(Across("pool", things, *self.each_catch(term, env)))
        if things.kind == "list":
            items = self.each_item(term, things, env)
            return fold.union([fold.choose(guard, cards, fold.no_cards) for _, guard, cards in items])
        card, cards = self.each_card(term, env)
        return fold.loop(Loop("pool", things, None, card, cards), 0, cards.high)

    def pooled_catches(self, term: terms.Pool, things: Expression, env: Env) -> Expression:
        fold = self.fold
        if things.kind == "list":
            parts = [fold.choose(guard, some, fold.no_catches) for _, guard, some in self.each_item(term, things, env)]
            return fold.reduce(lambda one, other: fold.catches(Joined(one, other)), parts, fold.no_catches)
        if things.kind == "catches":
            return fold.catches(Spread(things, *self.each_catch(term, env)))
        one = fold.cards_variable(env.fresh_name())
        some = self.lower(term.body, env.bind(term.local, fold.first(one)))
        return fold.catches(Spread(fold.catches(Singles(things)), one, some))
