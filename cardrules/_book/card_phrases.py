"""Phrases for cards, catches, suits and seats."""

from cardrules_dsl.model import terms
from cardrules_dsl.model.holders import Zone
from cardrules_dsl.model.terms import Local, Term

from .phrases import Phrases
from .terms import cards_meeting, joined, mentions


def pile(words: Phrases, term: Term) -> str | None:
    """A zone as a place: the stock, your hand."""
    place, owner = terms.place_of(words.opened(term))
    if not isinstance(place, terms.ZoneCards) or place.key:
        return None
    lexicon, zone, phrase = words.lexicon, place.zone, words.language.phrase
    if not zone.owner:
        return lexicon.the_zone(zone.name)
    if not owner:
        return lexicon.your_zone(zone.name)
    if lexicon.is_main(zone.name, "hand"):
        return phrase("the hand of {player}", player=words.say(owner))
    if lexicon.is_main(zone.name, "won"):
        return phrase("the cards won by {players}", players=words.say(owner))
    return phrase("the “{label}” pile of {player}", label=lexicon.zone_label(zone.name), player=words.say(owner))


def own_zone(words: Phrases, term: Term, role: str) -> bool:
    term = words.opened(term)
    return isinstance(term, terms.ZoneCards) and words.lexicon.is_main(term.zone.name, role)


def lying(words: Phrases, kind: str, place: Term) -> str | None:
    """Some kind of card, in a zone: the sevens on the table."""
    phrase, zone = words.language.phrase, terms.zone_of(words.opened(place))
    if own_zone(words, place, "won"):
        return phrase("{cards} that you have won", cards=kind)
    if not zone or not (where := pile(words, place)):
        return None
    return (
        phrase("{cards} on {pile}", cards=kind, pile=where)
        if is_flat(zone)
        else phrase("{cards} in {pile}", cards=kind, pile=where)
    )


def is_flat(zone: Zone) -> bool:
    return zone.role == "spread"


def trait_name(words: Phrases, term: Term, local: Local | None = None) -> str | None:
    """The name of what is asked of a card, such as `suit` or `value`. With a local, it must be asked of that card."""
    phrase, card = words.language.phrase, term.parts[0] if term.parts else None
    if local and not (isinstance(card, terms.LocalValue) and card.local is local):
        return None
    if isinstance(term, terms.Trait):
        return {"suit": phrase("the suit"), "rank": phrase("the rank"), "class": phrase("the class")}[term.trait]
    if isinstance(term, terms.RuleUse) and term.definition.entry.section == "attributes":
        return words.name(term.definition.entry, term.definition)
    return None


def selection(words: Phrases, term: terms.Where) -> str | None:
    phrase, local, names = words.language.phrase, term.local, words.lexicon.cards
    if words.fixed.known(term.body) == 0:
        return phrase("no card")
    chosen, tests, conditions = set(names.cards), list[tuple[str, str]](), list[str]()
    kind = phrase("the cards")
    for part in joined(term.body, "and", words.fixed):
        if not mentions(part, local):
            conditions.append(words.say(part))
        elif (meeting := cards_meeting(local, part, words.fixed)) is not None:
            chosen &= {*meeting}
        elif isinstance(part, terms.Comparison) and part.sign == "==" and not mentions(part.right, local):
            if not (what := trait_name(words, part.left, local)):
                return None
            tests.append((what, words.say(part.right)))
        else:
            return None
    if len(chosen) < len(names.cards):
        some = [id for id in names.cards if id in chosen]
        kind = names.kind(some) or phrase("the cards among {cards}", cards=names.described(some))
    elif tests and tests[0][0] == phrase("the suit"):
        kind = phrase("the cards of {suit}", suit=tests.pop(0)[1])
    text = lying(words, kind, term.things) or phrase(
        "{cards} among {others}", cards=kind, others=words.say(term.things)
    )
    if tests:
        alike = (phrase("{one} is {other}", one=one, other=other) for one, other in tests)
        text = phrase("{cards} for which {condition}", cards=text, condition=words.language.listing(alike))
    return (
        phrase("{cards}, provided that {condition}", cards=text, condition=words.language.listing(conditions))
        if conditions
        else text
    )


def cards(words: Phrases, term: Term) -> str | None:
    phrase = words.language.phrase
    match term:
        case terms.LocalValue(local=local) if local.name in ("card", "it"):
            return phrase("the card")
        case terms.LocalValue(local=local) if local.name == "taken":
            return phrase("the cards taken")
        case terms.Nothing():
            return phrase("no card")
        case terms.ZoneCards() | terms.AsSeat():
            return lying(words, phrase("the cards"), term)
        case terms.Pool(things=terms.BuiltIn(name="seats")) if own_zone(words, terms.place_of(term.body)[0], "hand"):
            return phrase("the cards in the players' hands")
        case terms.Where():
            return selection(words, term)
        case terms.Arithmetic(sign="+"):
            return words.language.listing(_grouped(words, part, "+") for part in term.parts)
        case terms.Arithmetic(sign="-"):
            return phrase(
                "{cards} other than {others}", cards=_grouped(words, term.left), others=_grouped(words, term.right)
            )
        case terms.Call(function="top", args=(zone,)) if place := pile(words, zone):
            return phrase("the top card of {pile}", pile=place)
        case terms.Call(function="bottom", args=(zone,)) if place := pile(words, zone):
            return phrase("the bottom card of {pile}", pile=place)
    return None


def _grouped(words: Phrases, term: Term, within: str = "") -> str:
    opened = words.opened(term)
    is_other_sum = isinstance(opened, terms.Arithmetic) and opened.sign != within
    is_compound = is_other_sum or isinstance(opened, terms.Conditional | terms.Otherwise)
    return f"({words.say(term)})" if is_compound else words.say(term)


def catches(words: Phrases, term: Term) -> str | None:
    phrase = words.language.phrase
    match term:
        case terms.Nothing():
            return phrase("nothing")
        case terms.AsCatches() if isinstance(words.opened(term.cards), terms.Nothing):
            return phrase("nothing")
        case terms.AsCatches():
            return phrase("{cards}, all at once", cards=words.say(term.cards))
        case terms.Call(function="singles", args=(some,)):
            return phrase("any one of {cards}", cards=words.say(some))
        case terms.Call(function="groups", args=(terms.Measure() as measure, total)):
            return _sums(words, measure, words.opened(total))
        case terms.Call(function="sets", args=(some, size)) if some.type.kind == "cards" and size.type.kind == "number":
            return phrase("any {count} of {cards}", count=words.say(size), cards=words.say(some))
        case terms.Call(function="fewest", args=(some,)):
            return phrase("{catch}, with as few cards as possible", catch=words.say(some))
        case terms.Arithmetic(sign="+"):
            return phrase(
                "{one}; or else, as you choose, {other}", one=words.say(term.left), other=words.say(term.right)
            )
    return None


def _sums(words: Phrases, measure: terms.Measure, total: Term) -> str | None:
    phrase, what = words.language.phrase, trait_name(words, measure.body, measure.local)
    if not what:
        return None
    parts = {"cards": words.say(measure.things), "value": what}
    if isinstance(total, terms.Arithmetic) and total.sign == "-" and trait_name(words, total.right) == what:
        parts |= {"card": words.say(total.right.parts[0]), "total": words.say(total.left)}
        return phrase("any of {cards} that add up to {total} together with {card}, counting {value} of each", **parts)
    return phrase("any of {cards} that add up to {total}, counting {value} of each", **parts, total=words.say(total))


def word(words: Phrases, term: Term) -> str | None:
    if isinstance(term, terms.LocalValue) and term.local.name == "named":
        return words.language.phrase("what was named")
    if what := trait_name(words, term):
        return words.language.phrase("{value} of {card}", value=what, card=words.say(term.parts[0]))
    return None


def seat(words: Phrases, term: Term) -> str | None:
    phrase = words.language.phrase
    match term:
        case terms.BuiltIn(name="player") if words.is_for_every_side:
            return words.language.phrase_as("after a verb or a preposition", "you")
        case terms.LocalValue(local=local) if local.name == "it":
            return phrase("that player")
        case terms.BuiltIn(name="player" | "to_move"):
            return phrase("the player whose turn it is")
        case terms.BuiltIn(name="dealer"):
            return phrase("the dealer")
        case terms.BuiltIn(name="nobody") | terms.Nothing():
            return phrase("nobody")
        case terms.Arithmetic(sign="+" | "-") if words.fixed.known(term.right) == 1:
            is_own = isinstance(term.left, terms.BuiltIn) and term.left.name == "player"
            if term.sign == "+":
                return (
                    phrase("the next player")
                    if is_own
                    else phrase("the player after {player}", player=words.say(term.left))
                )
            return (
                phrase("the previous player")
                if is_own
                else phrase("the player before {player}", player=words.say(term.left))
            )
    return None
