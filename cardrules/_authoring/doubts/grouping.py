"""Expressions that the language groups, or works out, in another way than a person reads them."""

from collections.abc import Iterator

from cardrules_dsl.diagnostics.findings import Diagnostic
from cardrules_dsl.model import terms
from cardrules_dsl.model.terms import Term, walk
from cardrules_dsl.model.types import CARDS, CATCHES, NUMBER, SEAT

from .case import Case, doubt, holder_of, instead, is_bracketed, parts_behind, plain


def grouping(case: Case) -> Iterator[Diagnostic]:
    for term in dict.fromkeys(spot.term for spot in case.own):
        match term:
            case terms.Logic(sign="or"):
                yield from _and_beside_or(term)
            case terms.Not(condition=terms.Within(some=some) as within) if term.at == within.at and _is_several(some):
                message = f"this holds when any one of `{some.text}` is missing, and not only when all are"
                help = f"for none of them, write `empty({within.cards.text} where it in {some.text})`"
                note = f"if one missing is meant, write `not ({some.text} in {within.cards.text})`"
                yield doubt("misread", message, term.span, help=help, note=note)
            case terms.Arithmetic(sign="/"):
                yield from _division(case, term)
            case terms.Conditional(other=terms.Arithmetic(sign=sign, left=terms.Constant() as start) as rest):
                if (
                    term.type == NUMBER
                    and (sign, start.value) in (("+", 0), ("-", 0), ("*", 1))
                    and not is_bracketed(rest)
                ):
                    if sign != "-":
                        head = term.at.scalar.text[term.at.start : start.at.end]
                        whole = f"({head}){term.at.scalar.text[start.at.end : term.at.end]}"
                        yield doubt("misread", "all of this belongs to `else`", rest.span, **instead(term, whole))
            case terms.Over():
                yield from _not_looking(term)


def _and_beside_or(either: terms.Logic) -> Iterator[Diagnostic]:
    """`A and B or C and D` reads as it is meant, and so does an `and` that only switches its other half on."""
    left, right = (
        isinstance(part, terms.Logic) and part.sign == "and" and not is_bracketed(part) for part in either.parts
    )
    both = either.left if left else either.right
    switched = any(isinstance(part, terms.OptionValue) for part in walk(both))
    if left != right and not switched and isinstance(both, terms.Logic):
        text, (_, start, end) = either.at.scalar.text, either.at
        cut = both.right.at.start if left else both.left.at.end
        other = f"{text[start:cut]}({text[cut:end]})" if left else f"({text[start:cut]}){text[cut:end]}"
        note = f"it is read as `{f'({both.text}) or {either.right.text}' if left else f'{either.left.text} or ({both.text})'}`"
        message = "`and` is worked out before `or`, so brackets should say which is meant"
        is_simple = "(" not in text[both.at.start : both.at.end]
        yield doubt("misread", message, either.span, note=note, **(instead(either, other) if is_simple else {}))


def _is_several(cards: Term) -> bool:
    while isinstance(cards, terms.RuleUse):
        cards = cards.definition.body
    return not isinstance(cards, terms.AsCards | terms.Nothing)


def _division(case: Case, term: terms.Arithmetic) -> Iterator[Diagnostic]:
    if isinstance(term.left, terms.Constant) and isinstance(term.right, terms.Constant):
        above, below = term.left.value, term.right.value
        if below and above % below:
            help = "put brackets round all that is to be divided; for half points, count everything in halves"
            yield doubt("misread", f"numbers are whole, so this is {above // below}", term.span, help=help)


def _not_looking(term: terms.Over) -> Iterator[Diagnostic]:
    """A condition on the card played may stand after `where`, to keep all of its catches or none."""
    parts = list(walk(term.body))
    locals = {part.local for part in parts if isinstance(part, terms.LocalValue)}
    inner = {part.local for part in parts if isinstance(part, terms.Over)}
    if term.local in locals or term.local.type == SEAT:
        return
    sources = {holder_of(part) for part in parts_behind(term.things)} - {None}
    looks_at_source = any(isinstance(part, terms.Over) and holder_of(plain(part.things)) in sources for part in parts)
    tests_a_card = any(isinstance(part, terms.Within) and holder_of(part.cards) in sources for part in parts)
    is_switch = isinstance(term, terms.Where) and term.type in (CARDS, CATCHES) and term.local.name == "it"
    if not is_switch or ((looks_at_source or tests_a_card) and locals <= inner):
        thing = "catch" if term.type == CATCHES else "one"
        help = f"the {thing} that is being looked at is `{term.local.name}`"
        message = f"this never mentions `{term.local.name}`, so it is the same for every {thing}"
        if not isinstance(term.body, terms.Constant):
            yield doubt("misread", message, term.body.span, help=help)
