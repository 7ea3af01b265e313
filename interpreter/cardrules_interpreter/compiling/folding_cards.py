"""Makes expressions for sets of cards and choices of catches. Most filters become masks, not loops."""

import operator
from collections.abc import Sequence
from functools import partial
from itertools import compress

from cardrules_dsl import limits

from .expressions import (
    Across,
    Branch,
    Combined,
    Compared,
    Counted,
    Expression,
    Fallback,
    Fewest,
    FirstCard,
    Gathered,
    Invoked,
    Items,
    Joined,
    Junction,
    Kept,
    Kind,
    Known,
    LookUp,
    Loop,
    Negation,
    Present,
    Relation,
    Search,
    SetOperation,
    SetSign,
    Singles,
    Spread,
    Tops,
    Variable,
    Whole,
    pairs,
    parts_of,
)
from .folding import OPERATORS, TABLE_SIZE, Folder

_SET_OPERATORS = {"|": operator.or_, "&": operator.and_, "without": lambda one, other: one & ~other}
_MIRRORED: dict[Relation, Relation] = {"==": "==", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}
# Searches for groups have limits of their own at run time. This stands in for them in estimates of work.
_SEARCH = 1000
# How many catches are usually gone through. Work for each that is not small is counted as it is done.
_CATCHES, _SMALL = 20, 250
# So is that of a loop that could come to more than this, which leaves room to run it for each card of a hand.
_LONG = limits.WORK // 64


class CardFolder(Folder):
    def __init__(self, cards: int) -> None:
        super().__init__()
        self.cards = cards
        self.bits = (0, *(1 << bit for bit in range(cards)))
        self.all_cards, self.no_cards = self.constant((1 << cards) - 1, "cards"), self.constant(0, "cards")
        self.no_catches = self.constant(0, "catches")

    def card_variable(self, name: str) -> Variable:
        return self.variable(name, "number", 1, self.cards)

    def cards_variable(self, name: str) -> Variable:
        return self.variable(name, "cards", 0, self.all_cards.value)

    def as_cards(self, card: Expression) -> Expression:
        return self.look_up(self.bits, card, "cards")

    def lone_card(self, cards: Expression) -> Expression | None:
        """Undo `as_cards`, if that is how a set was made."""
        if isinstance(cards, LookUp) and cards.table[1:] == self.bits[1 : len(cards.table)]:
            return cards.index
        return None

    def sets(self, sign: SetSign, left: Expression, right: Expression) -> Expression:
        if folded := self.pointwise(_SET_OPERATORS[sign], "cards", left, right):
            return folded
        if sign == "without" and isinstance(right, Known):
            return self.sets("&", left, self.constant(self.all_cards.value & ~right.value, "cards"))
        if sign != "without" and isinstance(left, Known):
            left, right = right, left
        high = left.high | right.high if sign == "|" else left.high & right.high if sign == "&" else left.high
        if not high and not (left.may_fault or right.may_fault):
            return self.no_cards
        if isinstance(right, Known) and (not right.value if sign == "|" else high == left.high):
            return left
        match sign, left, right:
            case "&", SetOperation("&", cards, Known() as mask), Known():
                return self.sets("&", cards, self.sets("&", mask, right))
        return self.make(SetOperation(sign, left, right), "cards", 0, high)

    def union(self, sets: Sequence[Expression]) -> Expression:
        return self.reduce(partial(self.sets, "|"), sets, self.no_cards)

    def count(self, things: Expression) -> Expression:
        if things.kind == "catches":
            return self.make(Counted(things), "number", 0, 1 << 20)
        folded = self.pointwise(int.bit_count, "number", things)
        return folded or self.make(Counted(things), "number", 0, things.high.bit_count())

    def any(self, things: Expression) -> Expression:
        match things:
            case Items():
                return self.any_of([guard for _, guard in pairs(things)])
            case Whole(inner) | Singles(inner) | Fewest(inner) | Combined(inner) | Tops(inner):
                return self.any(inner)
        return self.pointwise(bool, "truth", things) or self.make(Present(things), "truth")

    def within(self, some: Expression, cards: Expression) -> Expression:
        return self.negation(self.any(self.sets("without", some, cards)))

    def first(self, cards: Expression) -> Expression:
        def lowest(mask: int) -> int:
            return (mask & -mask).bit_length()

        return self.pointwise(lowest, "number", cards) or self.make(FirstCard(cards), "number", 0, self.cards)

    def otherwise(self, first: Expression, second: Expression) -> Expression:
        present = self.any(first)
        if first.kind == "list":
            absent = self.negation(present)
            return self.listed([*pairs(first), *((item, self.both(absent, guard)) for item, guard in pairs(second))])
        if isinstance(present, Known) or isinstance(first, Whole | Singles):
            return self.choose(present, first, second)
        return (
            first if second.is_nothing else self.make(Fallback(first, second), first.kind, 0, first.high | second.high)
        )

    def loop(self, loop: Loop, low: int, high: int) -> Expression:
        kind: Kind = "cards" if loop.how in ("where", "pool") or loop.wanted else "number"
        if loop.cards.is_nothing:
            return self.constant(0, kind)
        turns = loop.cards.high.bit_count() ** (2 if loop.wanted else 1)
        if (work := turns * (loop.body.cost + 4)) > _LONG:
            loop.charge, work = work // loop.cards.high.bit_count(), 1
        return self.make(loop, kind, low, high, work=work)

    def across(self, across: Across) -> Expression:
        how, body = across.how, across.body
        kind: Kind = "number" if how in ("sum", "max", "min") else "cards"
        if across.catches.is_nothing:
            return self.constant(0, kind)
        times = limits.UNION_MOVES * 2 if how == "sum" else 1
        low, high = times * min(body.low, 0), times * max(body.high, 0)
        high = across.catches.high if how in ("highest", "lowest") else high
        return self.make(across, kind, low if kind == "number" else 0, high, work=_sure_work(body))

    def where(self, cards: Expression, card: Variable, condition: Expression) -> Expression:
        if mask := self.mask(condition, card):
            return self.sets("&", cards, mask)
        if isinstance(condition, Junction) and condition.sign == "and":
            return self.where(self.where(cards, card, condition.left), card, condition.right)
        return self.loop(Loop("where", cards, None, card, condition), 0, cards.high)

    def mask(self, condition: Expression, card: Variable) -> Expression | None:
        """Return the cards of the deck that meet a condition, if that takes no loop."""
        if condition.may_fault or condition.size > 200:
            return None
        if card not in condition.free:
            return self.choose(condition, self.all_cards, self.no_cards)
        if isinstance(condition, LookUp) and condition.index is card:
            self.effort += self.cards // 16
            return self.constant(sum(compress(self.bits, condition.table)), "cards")
        match condition:
            case Junction() | Negation() | Branch():
                masks = [mask for part in condition.parts if (mask := self.mask(part, card))]
                if len(masks) < len(condition.parts):
                    return None
                if isinstance(condition, Junction):
                    return self.sets("&" if condition.sign == "and" else "|", *masks)
                if isinstance(condition, Negation):
                    return self.sets("without", self.all_cards, masks[0])
                return self.sets("|", self.sets("&", masks[0], masks[1]), self.sets("without", masks[2], masks[0]))
            case Present(SetOperation("&", one, cards)) if one is self.as_cards(card):
                return None if card in cards.free else cards
            case Compared() if condition.left.kind == "number":
                return self.compared(condition, card)
        return None

    def compared(self, condition: Compared, card: Variable) -> Expression | None:
        sign, own, other = condition.sign, condition.left, condition.right
        if card in other.free:
            sign, own, other = _MIRRORED[sign], other, own
        if card in other.free:
            return None
        if isinstance(own, Branch):
            then, rest = self.compare(sign, own.then, other), self.compare(sign, own.other, other)
            return self.mask(self.choose(own.condition, then, rest), card)
        values = self.values_of(own, card)
        if not values or own.high - own.low > TABLE_SIZE:
            return None
        if other.low < 0 or other.high > TABLE_SIZE:
            # Everything beyond the card's own range compares alike.
            other = self.arithmetic("max", other, self.constant(own.low - 1))
            other = self.arithmetic("min", other, self.constant(own.high + 1))
        shift = other.low if not 0 <= other.low <= TABLE_SIZE else 0
        index = self.arithmetic("-", other, self.constant(shift))
        holds = OPERATORS[sign]
        self.effort += len(values) * index.high // 32
        table = [
            sum(mask for value, mask in values.items() if holds(value, at + shift)) for at in range(index.high + 1)
        ]
        return self.look_up(table, index, "cards")

    def values_of(self, measure: Expression, card: Variable) -> dict[int, int] | None:
        """If a measure depends on the card alone, return the cards that have each of its values."""
        if isinstance(measure, Known):
            return {measure.value: self.all_cards.value}
        if measure is not card and not (isinstance(measure, LookUp) and measure.index is card):
            return None
        values: dict[int, int] = {}
        self.effort += self.cards // 16
        for number in range(1, self.cards + 1):
            value = measure.table[number] if isinstance(measure, LookUp) else number
            values[value] = values.get(value, 0) | self.bits[number]
        return values

    def sum_over(self, cards: Expression, card: Variable, measure: Expression) -> Expression:
        if isinstance(measure, Branch) and (mask := self.mask(measure.condition, card)):
            then = self.sum_over(self.sets("&", cards, mask), card, measure.then)
            return self.add_up([then, self.sum_over(self.sets("without", cards, mask), card, measure.other)])
        most = cards.high.bit_count()
        if isinstance(cards, Loop) and cards.wanted:
            most = max(0, min(most, cards.wanted.high))
        low, high = most * min(measure.low, 0), most * max(measure.high, 0)
        if values := self.values_of(measure, card):
            values = {value: mask & cards.high for value, mask in values.items() if value and mask & cards.high}
            if len(values) <= 5 and cards.size <= 8 or len(values) <= 1:
                shares = {value: self.sets("&", cards, self.constant(mask, "cards")) for value, mask in values.items()}
                return self.add_up(
                    [self.arithmetic("*", self.count(share), self.constant(value)) for value, share in shares.items()]
                )
            high = min(high, sum(value * mask.bit_count() for value, mask in values.items() if value > 0))
        return self.loop(Loop("sum", cards, None, card, measure), low, high)

    def catches(self, search: Search) -> Expression:
        first, *others = parts_of(search)
        if first.is_nothing and not isinstance(search, Joined):
            return self.no_catches
        high = first.high | others[0].high if isinstance(search, Joined) else first.high
        high = search.body.high if isinstance(search, Spread) else high
        work = 0 if isinstance(search, Whole | Singles | Tops) else _SEARCH
        if isinstance(search, Kept | Spread):
            work = _sure_work(search.body)
        elif isinstance(search, Gathered):
            work += first.high.bit_count() * search.body.cost
        return self.make(search, "catches", 0, high, work=work + self.cards)


def _sure_work(body: Expression) -> int:
    return 1 if charge_for(body) else _CATCHES * body.cost


def charge_for(body: Expression) -> int:
    """Return the work to count for each catch that this is worked out for. Searches are mostly overestimated."""
    return 0 if body.cost <= _SMALL else body.cost // 4 if _searches(body) else body.cost


def _searches(expression: Expression) -> bool:
    """Whether working this out means listing catches. Whatever does so costs at least one search."""
    parts = (*expression.parts, *([expression.shared.body] if isinstance(expression, Invoked) else []))
    return expression.cost >= _SEARCH and (expression.kind == "catches" or any(map(_searches, parts)))
