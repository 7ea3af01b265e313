"""Phrases for numbers and conditions."""

from cardrules_dsl.model import terms
from cardrules_dsl.model.terms import Term

from .card_phrases import is_flat, own_zone, pile, trait_name, word
from .phrases import Phrases
from .terms import cards_meeting, fixed_cards, joined


def number(words: Phrases, term: Term) -> str | None:
    phrase, say = words.language.phrase, words.say
    match term:
        case terms.BuiltIn():
            return {
                "round": phrase("the number of the round"),
                "score": phrase("your score in the match"),
                "round_score": phrase("your score for the round"),
                "total": phrase("the sum of your scoring items"),
            }.get(term.name)
        case terms.Call(function="count", args=(terms.BuiltIn(name="leaders"),)):
            return phrase("the number of sides in the lead")
        case terms.Call(function="count", args=(some,)) if some.type.kind == "cards":
            counted = words.attempt(lambda: say(words.opened(some)))
            return counted and phrase("the number of {cards}", cards=words.language.split_article(counted)[1])
        case terms.Call(function="sum", args=(terms.Measure() as measure,)):
            what = trait_name(words, measure.body, measure.local)
            return what and phrase("the total of {value} over {cards}", value=what, cards=say(measure.things))
        case terms.Call(function="max" | "min", args=(terms.Measure() as measure,)):
            return _best_score(words, term.function, measure)
        case terms.Call(function="max", args=(one, other)):
            return phrase("the greater of {one} and {other}", one=_operand(words, one), other=_operand(words, other))
        case terms.Call(function="min", args=(one, other)):
            return phrase("the lesser of {one} and {other}", one=_operand(words, one), other=_operand(words, other))
        case terms.Call(function="abs", args=(terms.Arithmetic(sign="-") as gap,)):
            return phrase(
                "the difference between {one} and {other}",
                one=_operand(words, gap.left),
                other=_operand(words, gap.right),
            )
        case terms.Negate():
            return phrase("minus {number}", number=_operand(words, term.number))
        case terms.Arithmetic(sign="-") if words.fixed.known(term.left) == 0:
            return phrase("minus {number}", number=_operand(words, term.right))
        case terms.Arithmetic(sign="+" | "-" | "*" | "/"):
            parts = {"one": _operand(words, term.left), "other": _operand(words, term.right)}
            return {
                "+": phrase("{one} plus {other}", **parts),
                "-": phrase("{one} minus {other}", **parts),
                "*": phrase("{one} times {other}", **parts),
                "/": phrase("{one} divided by {other}, rounded down", **parts),
            }[term.sign]
    return word(words, term)


def _operand(words: Phrases, term: Term) -> str:
    opened = words.opened(term)
    is_compound = isinstance(opened, terms.Arithmetic | terms.Conditional | terms.Otherwise | terms.Negate) or (
        isinstance(opened, terms.Call) and opened.function != "count"
    )
    return f"({words.say(term)})" if is_compound and words.fixed.known(term) is None else words.say(term)


def _best_score(words: Phrases, how: str, measure: terms.Measure) -> str | None:
    phrase, body = words.language.phrase, terms.place_of(measure.body)[0]
    if not (isinstance(body, terms.BuiltIn) and body.name == "score" and isinstance(measure.things, terms.BuiltIn)):
        return None
    return {
        ("max", "sides"): phrase("the highest score"),
        ("min", "sides"): phrase("the lowest score"),
        ("max", "opponents"): phrase("the highest score of your opponents"),
    }.get((how, measure.things.name))


def condition(words: Phrases, term: Term) -> str | None:
    return clause(words, term, True)


def clause(words: Phrases, term: Term, holds: bool) -> str | None:
    """Say that a condition holds, or that it does not."""
    language, phrase = words.language, words.language.phrase
    match term:
        case terms.Not():
            inner = term.condition
            said = words.attempt(lambda: clause(words, words.opened(inner), not holds))
            if not said and holds and isinstance(inner, terms.RuleUse) and not inner.args:
                entry = inner.definition.entry
                if words.is_worded(entry) and not words.passages.find(entry, "means"):
                    return phrase("{rule} does not hold", rule=words.name(entry, inner.definition))
            return said or (phrase("“{condition}” is not true", condition=words.say(inner)) if holds else None)
        case terms.Logic() if holds:
            parts = joined(term, term.sign, words.fixed)
            said_parts = (
                f"({words.say(one)})" if _is_other_run(words, one, term.sign) else words.say(one) for one in parts
            )
            return language.listing(said_parts, term.sign)
        case terms.CounterValue():
            mark = words.name(term.counter.entry)
            if words.passages.find(term.counter.entry, "means"):
                return mark if holds else None
            if term.counter.owner:
                return (
                    phrase("you are marked {mark}", mark=mark)
                    if holds
                    else phrase("you are not marked {mark}", mark=mark)
                )
            return (
                phrase("the game is marked {mark}", mark=mark)
                if holds
                else phrase("the game is not marked {mark}", mark=mark)
            )
        case terms.Within():
            return _within(words, term, holds)
        case terms.Call(function="any" | "empty", args=(some,)) if some.type.kind == "cards":
            return _presence(words, some, (term.function == "any") == holds)
        case terms.Call(function="any", args=(terms.Where(things=terms.BuiltIn(name="sides" | "seats")) as some,)):
            said = words.say(terms.place_of(some.body)[0])
            return (
                phrase("at least one player or side passes this test: “{condition}”", condition=said) if holds else None
            )
        case terms.Comparison() | terms.Among():
            return _of_one_card(words, term, holds) or _comparison(words, term, holds)
    return None


def _is_other_run(words: Phrases, term: Term, sign: str) -> bool:
    opened = words.opened(term)
    return isinstance(opened, terms.Conditional) or (isinstance(opened, terms.Logic) and opened.sign != sign)


def _presence(words: Phrases, some: Term, holds: bool) -> str:
    phrase, zone = words.language.phrase, terms.zone_of(words.opened(some))
    if not zone or not (place := pile(words, some)):
        cards = words.say(some)
        return (
            phrase("there is at least one of {cards}", cards=cards)
            if holds
            else phrase("there is none of {cards}", cards=cards)
        )
    if is_flat(zone):
        return (
            phrase("there are cards on {pile}", pile=place)
            if holds
            else phrase("there is no card on {pile}", pile=place)
        )
    return (
        phrase("there are cards in {pile}", pile=place) if holds else phrase("there is no card in {pile}", pile=place)
    )


def _within(words: Phrases, term: terms.Within, holds: bool) -> str | None:
    phrase, cards = words.language.phrase, words.say(term.some)
    is_one = isinstance(term.some, terms.AsCards) or len(fixed_cards(term.some, words.fixed) or ()) == 1
    if not (holds or is_one):
        return None
    if own_zone(words, term.cards, "won"):
        return phrase("you have won {cards}", cards=cards) if holds else phrase("you have not won {cards}", cards=cards)
    if own_zone(words, term.cards, "hand"):
        return phrase("you hold {cards}", cards=cards) if holds else phrase("you do not hold {cards}", cards=cards)
    parts = {"cards": cards, "others": words.say(term.cards)}
    if not holds:
        return phrase("{cards} is not among {others}", **parts)
    return words.language.plural("{cards} is among {others}", "{cards} are among {others}", 2 - is_one, **parts)


def _of_one_card(words: Phrases, term: Term, holds: bool) -> str | None:
    """A test that the card alone settles: the card is one of the aces."""
    locals = {part.local for part in terms.walk(term) if isinstance(part, terms.LocalValue)}
    if len(locals) != 1 or (local := locals.pop()).type.kind != "card" or local.name not in ("card", "it"):
        return None
    meeting, names = cards_meeting(local, term, words.fixed), words.lexicon.cards
    if not meeting or not (kind := names.kind(meeting) or len(meeting) <= 4 and names.described(meeting)):
        return None
    phrase = words.language.phrase
    if len(meeting) == 1:
        return phrase("the card is {card}", card=kind) if holds else phrase("the card is not {card}", card=kind)
    return (
        phrase("the card is among {cards}", cards=kind)
        if holds
        else phrase("the card is not among {cards}", cards=kind)
    )


def _comparison(words: Phrases, term: terms.Comparison | terms.Among, holds: bool) -> str | None:
    if isinstance(term, terms.Among) or term.left.type.kind == "truth":
        return None
    phrase, parts = words.language.phrase, {"one": words.say(term.left), "other": words.say(term.right)}
    sign = term.sign if holds else terms.OPPOSITE[term.sign]
    for own, other in ((term.left, "other"), (term.right, "one")):
        if isinstance(own, terms.BuiltIn) and own.name == "player" and sign in ("==", "!="):
            who = parts[other]
            return (
                phrase("you are {player}", player=who) if sign == "==" else phrase("you are not {player}", player=who)
            )
    if term.left.type.kind == "cards":
        return phrase("{one} are just {other}", **parts) if sign == "==" else None
    return {
        "==": phrase("{one} is {other}", **parts),
        "!=": phrase("{one} is not {other}", **parts),
        "<": phrase("{one} is less than {other}", **parts),
        "<=": phrase("{one} is at most {other}", **parts),
        ">": phrase("{one} is more than {other}", **parts),
        ">=": phrase("{one} is at least {other}", **parts),
    }[sign]
