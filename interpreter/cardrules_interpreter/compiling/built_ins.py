"""What the built-in names and functions mean, as expressions."""

from collections import defaultdict
from collections.abc import Iterable
from typing import assert_never

from cardrules_dsl import limits
from cardrules_dsl.diagnostics.findings import refuse
from cardrules_dsl.model import terms
from cardrules_dsl.model.terms import Term

from ..runtime.slots import DEALER, PLAYER, ROUND
from .context import Context, Env, nothing_of
from .expressions import (
    Across,
    Combined,
    Expression,
    Fewest,
    Gathered,
    Groups,
    InOrder,
    Kept,
    Loop,
    LoopKind,
    Magnitude,
    Singles,
    Slot,
    Tops,
    pairs,
)
from .folding_cards import CardFolder
from .scoring import Scoring


def lower_built_in(context: Context, term: terms.BuiltIn, env: Env) -> Expression:
    fold, layout, name = context.fold, context.layout, term.name
    match name:
        case "player":
            return env.seat
        case "dealer" | "to_move":
            return context.load(DEALER if name == "dealer" else PLAYER, 0, layout.players - 1)
        case "nobody":
            return fold.constant(-1)
        case "side":
            return context.owned(0, "side", env.seat)
        case "seats" | "sides":
            return _always(fold, map(fold.constant, range(layout.players if name == "seats" else layout.sides)))
        case "opponents":
            return _always(fold, Scoring(context).others(env.seat))
        case "leaders":
            return Scoring(context).leaders()
        case "team":
            return Scoring(context).team(env.seat)
        case "round":
            return context.load(ROUND, 1, limits.MATCH_ROUNDS)
        case "score" | "round_score":
            return context.load(
                context.owned(layout.scores if name == "score" else layout.round_scores, "side", env.seat)
            )
        case "total":
            return context.fit(Scoring(context).total(env.seat), term)
        case "progress":
            return Scoring(context).progress(env.seat)
        case "all_cards":
            return fold.all_cards
        case "suits" | "ranks":
            used = {card.traits[name[:-1]] for card in layout.cards}
            words = enumerate(context.rules.deck.looks[name[:-1]], 1)
            return _always(fold, (fold.constant(number) for number, word in words if word in used))
        case _:
            assert_never(name)


def lower_call(context: Context, term: terms.Call, env: Env) -> Expression:
    fold, function, first = context.fold, term.function, term.args[0]
    match function:
        case "count":
            things = _meeting(context, first, env)
            if things.kind != "list":
                return fold.count(things)
            return fold.add_up([fold.choose(guard, fold.constant(1), fold.zero) for _, guard in pairs(things)])
        case "any":
            return fold.any(_meeting(context, first, env))
        case "empty" | "all":
            return fold.negation(fold.any(_meeting(context, first, env, wanted=function == "empty")))
        case "sum":
            return context.fit(_sum(context, first, env), term)
        case "max" | "min" if not isinstance(first, terms.Measure):
            return fold.arithmetic(function, *context.lower_parts(term, env))
        case "max" | "min" | "highest" | "lowest":
            return _extreme(context, function, term, env)
        case "abs":
            number = context.lower(first, env)
            folded = fold.pointwise(abs, "number", number)
            return context.fit(folded or fold.make(Magnitude(number), "number", 0, max(-number.low, number.high)), term)
        case "first":
            things = context.lower(first, env)
            if things.kind == "catches":
                return fold.across(Across("highest", things, fold.cards_variable(env.fresh_name()), fold.zero))
            return fold.first(things) if things.kind == "cards" else _first_of(fold, term, pairs(things))
        case "top" | "bottom" | "depth":
            order = context.order_of(context.pile(term.args[-1], env))
            asked = InOrder(function, (*context.lower_parts(term, env), order))
            return fold.make(asked, "number", 0, fold.cards, work=fold.cards)
        case "order":
            return _order(context, term, env)
        case "around":
            start = context.somebody(first, env)
            return _always(fold, (context.seat_after(start, steps) for steps in range(context.layout.players)))
        case "singles":
            return fold.catches(Singles(context.lower(first, env)))
        case "groups":
            return _groups(context, term, env)
        case "fewest" | "largest":
            return fold.catches(Fewest(context.lower(first, env), 1 if function == "fewest" else -1))
        case "combined" | "unions":
            return fold.catches(Combined(context.lower(first, env), function == "combined"))
        case "sets" | "runs":
            size = term.args[1]
            least, most = (
                context.lower_parts(size, env) if isinstance(size, terms.Range) else [context.lower(size, env)] * 2
            )
            if isinstance(first, terms.Measure):
                cards, (card, value) = context.lower(first.things, env), context.each_card(first, env)
            else:
                cards, card, value = context.lower(first, env), fold.card_variable(env.fresh_name()), fold.zero
            return fold.catches(Gathered(function, cards, least, most, card, value))
        case "tops":
            return fold.catches(Tops(context.lower(first, env), context.order_of(context.pile(first, env))))
        case "played_by":
            return _played_by(context, term, env)
        case "copies":
            masks = defaultdict[str, int](int)
            for bit, one in enumerate(context.layout.cards):
                masks[one.original] |= 1 << bit
            alike = [0, *(masks[one.original] for one in context.layout.cards)]
            return fold.look_up(alike, context.lower(first, env), "cards")
        case "choices":
            return _always(fold, map(fold.constant, range(1, len(first.type.members) + 1)))
        case _:
            assert_never(function)


def _always(fold: CardFolder, items: Iterable[Expression]) -> Expression:
    return fold.listed((item, fold.true) for item in items)


def _played_by(context: Context, term: terms.Call, env: Env) -> Expression:
    fold, layout = context.fold, context.layout
    if not layout.played:
        refuse("not-fixed", "this game's rules never ask who played a card, so it is not kept", term.span)
    card = fold.as_cards(context.lower(term.args[0], env))
    played = (
        fold.make(Slot(fold.constant(layout.played + seat)), "cards", 0, fold.all_cards.value)
        for seat in range(layout.players)
    )
    return _first_of(
        fold, term, [(fold.constant(seat), fold.any(fold.sets("&", card, own))) for seat, own in enumerate(played)]
    )


def _meeting(context: Context, arg: Term, env: Env, wanted: bool = True) -> Expression:
    """Return the things of an argument, or those for which its condition is `wanted`."""
    fold = context.fold
    if not isinstance(arg, terms.Measure):
        return context.lower(arg, env)
    things = context.lower(arg.things, env)
    if things.kind == "cards":
        card, met = context.each_card(arg, env)
        return fold.where(things, card, met if wanted else fold.negation(met))
    if things.kind == "catches":
        catch, met = context.each_catch(arg, env)
        return fold.catches(Kept(things, catch, met if wanted else fold.negation(met)))
    items = context.each_item(arg, things, env)
    return fold.listed((item, fold.both(guard, met if wanted else fold.negation(met))) for item, guard, met in items)


def _sum(context: Context, measure: Term, env: Env) -> Expression:
    assert isinstance(measure, terms.Measure)
    fold, things = context.fold, context.lower(measure.things, env)
    if things.kind == "cards":
        return fold.sum_over(things, *context.each_card(measure, env))
    if things.kind == "catches":
        return fold.across(Across("sum", things, *context.each_catch(measure, env)))
    items = context.each_item(measure, things, env)
    return fold.add_up([fold.choose(guard, value, fold.zero) for _, guard, value in items])


def _extreme(context: Context, how: LoopKind, term: terms.Call, env: Env) -> Expression:
    """`max`, `min`, `highest` and `lowest`. Of no things they give 0, none or nobody."""
    fold, measure = context.fold, term.args[0]
    assert isinstance(measure, terms.Measure)
    things, gives_value = context.lower(measure.things, env), how in ("max", "min")
    if things.kind == "cards":
        card, value = context.each_card(measure, env)
        if len(term.args) == 2:
            return fold.loop(Loop(how, things, context.lower(term.args[1], env), card, value), 0, things.high)
        low, high = (min(value.low, 0), max(value.high, 0)) if gives_value else (0, fold.cards)
        return fold.loop(Loop(how, things, None, card, value), low, high)
    if things.kind == "catches":
        return fold.across(Across(how, things, *context.each_catch(measure, env)))
    items, upwards = context.each_item(measure, things, env), how in ("max", "highest")
    values = [value for _, _, value in items] or [fold.zero]
    worst = fold.constant(min(value.low for value in values) if upwards else max(value.high for value in values))
    best = fold.greatest([fold.choose(guard, value, worst) for _, guard, value in items], "max" if upwards else "min")
    if gives_value:
        return fold.choose(fold.any(things), best, fold.zero)
    return _first_of(
        fold, term, [(item, fold.both(held, fold.compare("==", value, best))) for item, held, value in items]
    )


def _first_of(fold: CardFolder, term: Term, items: list[tuple[Expression, Expression]]) -> Expression:
    result: Expression = fold.constant(nothing_of(term.type))
    for item, guard in reversed(items):
        result = fold.choose(guard, item, result)
    return result


def _order(context: Context, term: terms.Call, env: Env) -> Expression:
    fold, (one, things) = context.fold, context.lower_parts(term, env)
    place: Expression = fold.zero
    one, places = fold.as_table(one), []
    for item, guard in pairs(things):
        place = fold.arithmetic("+", place, fold.choose(guard, fold.constant(1), fold.zero))
        places.append((place, fold.both(guard, fold.compare("==", one, item))))
    return _first_of(fold, term, places)


def _groups(context: Context, term: terms.Call, env: Env) -> Expression:
    fold, (measure, total) = context.fold, term.args
    assert isinstance(measure, terms.Measure)
    card, value = context.each_card(measure, env)
    values = fold.values_of(value, card)
    if values is None:
        return fold.catches(
            Gathered("sums", context.lower(measure.things, env), context.lower(total, env), fold.zero, card, value)
        )
    counted = {number: mask for number, mask in values.items() if number > 0}
    wanted = context.lower(total, env)
    most = max(0, min(wanted.high, sum(number * mask.bit_count() for number, mask in counted.items())))
    if most > limits.GROUP_TOTAL:
        refuse("limit", f"groups may add up to at most {limits.GROUP_TOTAL:,}", total.span)
    fold.effort += len(counted) * (most + fold.cards) // 32
    by_card = tuple(next((number for number, mask in counted.items() if mask & bit), 0) for bit in fold.bits)
    at_most = tuple(sum(mask for number, mask in counted.items() if number <= sum_) for sum_ in range(most + 1))
    return fold.catches(Groups(context.lower(measure.things, env), wanted, by_card, at_most))
