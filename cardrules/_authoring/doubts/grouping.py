"""Expressions that the language groups, or works out, in another way than a person reads them."""

from cardrules_dsl.model import terms
from cardrules_dsl.model.terms import walk
from cardrules_dsl.model.types import CARD, CARDS, CATCHES, NUMBER, SEAT

from .case import Case, Doubts, doubt, instead
from .shapes import holder_of, is_bracketed, is_inherited, parts_behind, plain, spelt_out, word_of


def and_beside_or(case: Case) -> Doubts:
    """`A and B or C and D` reads as it is meant, and so does an `and` by which an option switches something on."""
    for _, either in case.own_terms(terms.Logic):
        bare = [part for part in either.parts if word_of(part) == "and" and not is_bracketed(part)]
        if either.sign != "or" or len(bare) != 1 or any(isinstance(part, terms.OptionValue) for part in walk(bare[0])):
            continue
        (both,), text, (_, start, end) = bare, either.at.scalar.text, either.at
        if both is either.left:
            cut = both.parts[1].at.start
            read, other = f"({both.text}) or {either.right.text}", f"{text[start:cut]}({text[cut:end]})"
        else:
            cut = both.parts[0].at.end
            read, other = f"{either.left.text} or ({both.text})", f"({text[start:cut]}){text[cut:end]}"
        help = {} if any(map(is_bracketed, both.parts)) else instead(either, other)
        message = "`and` is worked out before `or`, so brackets should say which is meant"
        yield doubt("misread", message, either.span, note=f"it is read as `{read}`", **help)


def none_of_several(case: Case) -> Doubts:
    for _, term in case.own_terms(terms.Not):
        within = term.condition
        if isinstance(within, terms.Within) and within.at == term.at and spelt_out(within.some).type == CARDS:
            some, cards = within.some.text, within.cards.text
            message = f"this holds when any one of `{some}` is missing, and not only when all are"
            note = f"if one missing is meant, write `not ({some} in {cards})`"
            yield doubt("misread", message, term.span, note=note, **instead(term, f"empty({cards} where it in {some})"))


def fractions(case: Case) -> Doubts:
    for _, term in case.own_terms(terms.Arithmetic):
        match term:
            case terms.Arithmetic(sign="/", left=terms.Constant(value=above), right=terms.Constant(value=below)):
                if below and above % below:
                    help = "put brackets round all that is to be divided; for half points, count everything in halves"
                    yield doubt("misread", f"numbers are whole, so this is {above // below}", term.span, help=help)


def greedy_else(case: Case) -> Doubts:
    """Nobody adds something to 0, or multiplies it by 1, on purpose."""
    for _, term in case.own_terms(terms.Conditional):
        rest, text = term.other, term.at.scalar.text
        if term.type != NUMBER or not isinstance(rest, terms.Arithmetic) or is_bracketed(rest):
            continue
        if (rest.sign, rest.left.text) in (("+", "0"), ("*", "1")):
            whole = f"({text[term.at.start : rest.left.at.end]}){text[rest.left.at.end : term.at.end]}"
            yield doubt("misread", "all of this belongs to `else`", rest.span, **instead(term, whole))


def not_looking(case: Case) -> Doubts:
    """A condition that ignores `it` keeps all or none, which is often meant. It is not if it looks at the same pile."""
    for _, term in case.own_terms(terms.Over):
        parts = list(walk(term.body))
        locals = {part.local for part in parts if isinstance(part, terms.LocalValue)}
        if term.local in locals or term.local.type == SEAT or isinstance(term.body, terms.Constant):
            continue
        if isinstance(term, terms.Where) and term.type in (CARDS, CATCHES):
            searched = [part.things for part in parts if isinstance(part, terms.Over)]
            searched += [part.cards for part in parts if isinstance(part, terms.Within)]
            sources = {holder_of(part) for part in parts_behind(term.things)} - {None}
            is_free = locals - {part.local for part in parts if isinstance(part, terms.Over)}
            if is_free or sources.isdisjoint(holder_of(plain(pile)) for pile in searched):
                continue
        thing = {CARD: "card", CARDS: "catch"}.get(term.local.type, "one")
        message = f"this never mentions `{term.local.name}`, so it is the same for every {thing}"
        yield doubt("misread", message, term.body.span, help=f"the {thing} at hand is `{term.local.name}`")


def fallback_first(case: Case) -> Doubts:
    for _, term in case.own_terms(terms.Otherwise):
        first, second, gauge = plain(term.first), plain(term.second), case.gauge(plain(term.first))
        is_wide = is_inherited(first) or holder_of(first)
        is_narrow = not is_inherited(second) and isinstance(narrow := spelt_out(second), terms.Where)
        if gauge and gauge.hits == gauge.times > 0 and is_wide and is_narrow and case.is_own(narrow):
            message = f"`{first.text}` is never empty, so what follows `otherwise` never applies"
            yield doubt("misread", message, term.span, help="put what must be done first, and the fallback last")


def forbidding_when(case: Case) -> Doubts:
    """An inherited call that is now seldom allowed was most likely meant to be seldom forbidden."""
    for spot, term in case.own_terms(terms.Because):
        gauge, entry = case.gauge(plain(term), steered=False), spot.home.entry
        is_condition = entry.section == "moves" and spot.home.key == "when" and word_of(spot.parent) in ("", "and")
        if (
            is_condition
            and not case.is_own(entry)
            and "card" not in entry.fields
            and gauge
            and 0 < 5 * gauge.hits < gauge.times
        ):
            share = f"{max(1, round(100 * gauge.hits / gauge.times))}%"
            message = f"`when` says when `{entry.name}` is allowed, and this holds only {share} of the time"
            yield doubt("misread", message, term.inner.span, help="to say when it is forbidden, put `not` before it")


CHECKS = (and_beside_or, none_of_several, fractions, greedy_else, not_looking, fallback_first, forbidding_when)
