"""What the built-in names and functions mean, as intermediate nodes."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from cardrules_dsl import limits
from cardrules_dsl.diagnostics.findings import refuse
from cardrules_dsl.model.terms import SEAT, Term

from .expressions import Node

if TYPE_CHECKING:
    from .lowering import Env, Lowerer

Meaning = Callable[["Lowerer", Term, "Env"], Node]


def _numbers(lowerer: "Lowerer", start: int, stop: int) -> Node:
    return lowerer.fold.listed((lowerer.fold.constant(number), lowerer.fold.true) for number in range(start, stop))


def _words(lowerer: "Lowerer", term: Term, env: "Env") -> Node:
    fold, trait = lowerer.fold, term.op.removesuffix("s")
    used = {card.traits[trait] for card in lowerer.layout.cards}
    words = enumerate(lowerer.rules.deck.looks[trait], 1)
    return fold.listed((fold.constant(number), fold.true) for number, word in words if word in used)


def _opponents(lowerer: "Lowerer", term: Term, env: "Env") -> Node:
    return lowerer.fold.listed((seat, lowerer.fold.true) for seat in lowerer.tally.others(env.seat))


def _around(lowerer: "Lowerer", term: Term, env: "Env") -> Node:
    fold, start = lowerer.fold, lowerer.somebody(lowerer.lower(term.args[0], env), term.args[0])
    return fold.listed((lowerer.seat_after(start, fold.constant(n)), fold.true) for n in range(lowerer.layout.players))


def _meeting(lowerer: "Lowerer", term: Term, env: "Env", wanted: bool = True) -> Node:
    """Return the things of an argument, or those for which its condition is `wanted`."""
    fold, arg = lowerer.fold, term.args[0]
    if arg.op != "measure":
        return lowerer.lower(arg, env)
    things = lowerer.lower(arg.args[0], env)
    if things.kind == "cards":
        card, met = lowerer.each_card(arg, env)
        return fold.where(things, card, met if wanted else fold.negation(met))
    items = lowerer.each_item(arg, things, env)
    return fold.listed((item, fold.both(guard, met if wanted else fold.negation(met))) for item, guard, met in items)


def _count(lowerer: "Lowerer", term: Term, env: "Env") -> Node:
    fold, things = lowerer.fold, _meeting(lowerer, term, env)
    if things.kind != "list":
        return fold.count(things)
    return fold.add_up([fold.choose(guard, fold.constant(1), fold.zero) for _, guard in things.pairs()])


def _sum(lowerer: "Lowerer", term: Term, env: "Env") -> Node:
    fold, measure = lowerer.fold, term.args[0]
    things = lowerer.lower(measure.args[0], env)
    if things.kind == "cards":
        return lowerer.fit(fold.sum_over(things, *lowerer.each_card(measure, env)), term)
    items = lowerer.each_item(measure, things, env)
    return lowerer.fit(fold.add_up([fold.choose(guard, value, fold.zero) for _, guard, value in items]), term)


def _extreme(lowerer: "Lowerer", term: Term, env: "Env") -> Node:
    """`max`, `min`, `highest` and `lowest`. Of no things they give 0, none or nobody."""
    fold, measure = lowerer.fold, term.args[0]
    if measure.op != "measure":
        return fold.arithmetic(term.op, *lowerer.parts(term, env))
    things, gives_value = lowerer.lower(measure.args[0], env), term.op in ("max", "min")
    if things.kind == "cards":
        card, value = lowerer.each_card(measure, env)
        if len(term.args) == 2:
            return fold.loop(f"{term.op}_few", things, card, value, 0, things.high, lowerer.lower(term.args[1], env))
        low, high = (min(value.low, 0), max(value.high, 0)) if gives_value else (0, fold.cards)
        return fold.loop(f"{term.op}_card", things, card, value, low, high)
    items = lowerer.each_item(measure, things, env)
    op = "max" if term.op in ("max", "highest") else "min"
    worst = (
        min((v.low for _, _, v in items), default=0) if op == "max" else max((v.high for _, _, v in items), default=0)
    )
    best = fold.greatest([fold.choose(guard, value, fold.constant(worst)) for _, guard, value in items], op)
    if gives_value:
        return fold.choose(fold.any(things), best, fold.zero)
    return _first_of(
        lowerer, term, [(item, fold.both(guard, fold.compare("==", value, best))) for item, guard, value in items]
    )


def _first_of(lowerer: "Lowerer", term: Term, pairs: list[tuple[Node, Node]]) -> Node:
    result = lowerer.fold.constant(-1 if term.type == SEAT else 0)
    for item, guard in reversed(pairs):
        result = lowerer.fold.choose(guard, item, result)
    return result


def _first(lowerer: "Lowerer", term: Term, env: "Env") -> Node:
    things = lowerer.lower(term.args[0], env)
    return lowerer.fold.first(things) if things.kind == "cards" else _first_of(lowerer, term, things.pairs())


def _order(lowerer: "Lowerer", term: Term, env: "Env") -> Node:
    fold, (one, things) = lowerer.fold, lowerer.parts(term, env)
    one, place, places = fold.as_table(one), fold.zero, []
    for item, guard in things.pairs():
        place = fold.arithmetic("+", place, fold.choose(guard, fold.constant(1), fold.zero))
        places.append((place, fold.both(guard, fold.compare("==", one, item))))
    return _first_of(lowerer, term, places)


def _abs(lowerer: "Lowerer", term: Term, env: "Env") -> Node:
    fold, number = lowerer.fold, lowerer.lower(term.args[0], env)
    high = max(-number.low, number.high)
    return lowerer.fit(
        fold.pointwise(abs, "number", number) or fold.node("abs", "number", [number], None, 0, high), term
    )


def _in_order(lowerer: "Lowerer", term: Term, env: "Env") -> Node:
    """`top`, `bottom` and `depth`. Each takes a pile's cards, and the slot at which its order starts."""
    fold, layout = lowerer.fold, lowerer.layout
    _, pile = lowerer.pile(term.args[-1], env)
    order = fold.look_up([pile.order for pile in layout.piles], pile, "number")
    return fold.node(term.op, "number", [*lowerer.parts(term, env), order], None, 0, fold.cards, work=fold.cards)


def _groups(lowerer: "Lowerer", term: Term, env: "Env") -> Node:
    fold, measure = lowerer.fold, term.args[0]
    card, value = lowerer.each_card(measure, env)
    values = fold.values_of(value, card)
    if values is None:
        help = "it may depend on the card, and on options that have `choices`"
        refuse("not-fixed", "`groups` needs a value that never changes for each card", measure.args[1].span, help=help)
    counted = {number: mask for number, mask in values.items() if number > 0}
    wanted = lowerer.lower(term.args[1], env)
    most = max(0, min(wanted.high, sum(number * mask.bit_count() for number, mask in counted.items())))
    if most > limits.GROUP_TOTAL:
        refuse("limit", f"groups may add up to at most {limits.GROUP_TOTAL:,}", term.args[1].span)
    fold.effort += len(counted) * (most + fold.cards) // 32
    by_card = tuple(next((number for number, mask in counted.items() if mask & bit), 0) for bit in fold.bits)
    at_most = tuple(sum(mask for number, mask in counted.items() if number <= total) for total in range(most + 1))
    return fold.catches("groups", lowerer.lower(measure.args[0], env), wanted, value=(by_card, at_most))


def _catches(lowerer: "Lowerer", term: Term, env: "Env") -> Node:
    return lowerer.fold.catches(term.op, lowerer.lower(term.args[0], env))


BUILT_INS: dict[str, Meaning] = {
    "player": lambda lowerer, term, env: env.seat,
    "nobody": lambda lowerer, term, env: lowerer.fold.constant(-1),
    "side": lambda lowerer, term, env: lowerer.slot(0, "side", env.seat),
    "seats": lambda lowerer, term, env: _numbers(lowerer, 0, lowerer.layout.players),
    "sides": lambda lowerer, term, env: _numbers(lowerer, 0, lowerer.layout.sides),
    "opponents": _opponents,
    "leaders": lambda lowerer, term, env: lowerer.tally.leaders(),
    "total": lambda lowerer, term, env: lowerer.fit(lowerer.tally.total(env.seat), term),
    "progress": lambda lowerer, term, env: lowerer.tally.progress(env.seat),
    "all_cards": lambda lowerer, term, env: lowerer.fold.all_cards,
    "suits": _words,
    "ranks": _words,
    "count": _count,
    "any": lambda lowerer, term, env: lowerer.fold.any(_meeting(lowerer, term, env)),
    "empty": lambda lowerer, term, env: lowerer.fold.negation(lowerer.fold.any(_meeting(lowerer, term, env))),
    "all": lambda lowerer, term, env: lowerer.fold.negation(lowerer.fold.any(_meeting(lowerer, term, env, False))),
    "sum": _sum,
    **dict.fromkeys(("max", "min", "highest", "lowest"), _extreme),
    "abs": _abs,
    "first": _first,
    **dict.fromkeys(("top", "bottom", "depth"), _in_order),
    "order": _order,
    "around": _around,
    "groups": _groups,
    **dict.fromkeys(("singles", "fewest", "combined"), _catches),
}
