"""Rules whose own names, labels and reasons say something else than they do. The words are English and French."""

import re

from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.rules import Item
from cardrules_dsl.model.terms import walk
from cardrules_dsl.reading.amending import adding

from .case import Case, Doubts, doubt, instead
from .shapes import is_inherited, plain, word_of

_WORDS = {
    "reward": r"bonus|reward|prize|prime|récompense",
    "penalty": r"(?<!no )(penalty|penalties|pénalité|malus|forfeit|amende|fined?(?= for|$))",
    "for_the_match": r"(a|per|each|whole|par|toute la) (match|game|partie)|match \w+",
    "all_at_once": r"all|every|whole|both|together|tou[st]|toutes",
    "any_one": r"^(an?|une?) .*|either|any|or|ou",
    "both": r"and|et",
    "at_least": r"least|min|minimum|fewest|moins",
    "left": r"left|gauche",
    "right": r"right|droite",
}


def _has(text: str, words: str) -> bool:
    return bool(re.search(rf"\b({_WORDS[words]})\b", text.replace("_", " "), re.IGNORECASE))


def _names(entry: Entry) -> list[str]:
    return [entry.name, entry.label]


def says(case: Case, entry: Entry, words: str) -> bool:
    """Whether the author has such words for an entry, or for the whole file."""
    root, own = case.file.root, [spot.term for spot in case.own]
    texts = [root.text("name"), root.text("about"), *(term.reason for term in own if isinstance(term, terms.Because))]
    for one in {entry, *(spot.home.entry for spot in case.own), *(one.entry for one in case.rules.options.values())}:
        if case.is_own(one):
            texts += [*_names(one), one.key.comment(), one.fields.text("prompt"), one.fields.text("about")]
    return any(_has(text, words) for text in texts)


def wrong_sign(case: Case) -> Doubts:
    ranking = (spot for spot in case.spots if spot.home.key == "rank_by" and word_of(spot.term) == "score")
    lowest_wins = any(isinstance(spot.parent, terms.Negate) for spot in ranking)
    for line, gauges in case.gauged_lines():
        good, bad = (any(_has(name, words) for name in _names(line.entry)) for words in ("reward", "penalty"))
        adds = gauges.points.least > 0
        if (
            case.is_own(line.entry)
            and good != bad
            and (adds or gauges.points.most < 0)
            and (adds != lowest_wins) != good
        ):
            does = f"this {'reward' if good else 'penalty'} {'adds' if adds else 'takes away'} points"
            message = f"{does}, in a game that the {'lowest' if lowest_wins else 'highest'} score wins"
            yield doubt("odd-points", message, line.entry.key.span, help="turn the sign of its points round")


def all_for_any(case: Case) -> Doubts:
    for item in case.own_lines:
        match item.when and plain(item.when):
            case terms.Within(some=terms.Arithmetic(sign="+") | terms.Gather() as some, cards=cards) as within:
                is_one = _has(item.entry.label, "any_one") and not _has(item.entry.label, "both")
                if (
                    case.is_own(within)
                    and is_one
                    and "s " not in f"{item.entry.label} "
                    and "pair" not in item.entry.label
                ):
                    help = instead(within, f"any({cards.text} where it in {some.text})")
                    yield doubt("misread", f"this asks for all of `{some.text}`, and not for one", within.span, **help)


def tie_break_for_sum(case: Case) -> Doubts:
    for item in case.own_lines:
        if isinstance(item, Item) and item.most[1:] and case.is_own(item.most[1]):
            shapes = {re.sub(r"== *\w+", "", term.text) for term in item.most}
            is_several = any(_has(name, "both") for name in _names(item.entry)) or (item.most[2:] and len(shapes) == 1)
            if is_several and not re.search("then|tie|puis|égalité", f"{item.entry.label} {item.entry.key.comment()}"):
                help = "to count them together, join them with `+`; for points of their own, write an item for each"
                yield doubt("misread", "under `most`, this only breaks a tie", item.most[1].span, help=help)


def forgotten_each_round(case: Case) -> Doubts:
    own = [counter for counter in case.setters if case.is_own(counter.entry)]
    entry = own[0].entry if len(own) == 1 else None
    if entry and case.base and "lasts" not in entry.fields and says(case, entry, "for_the_match"):
        message, help = f"`{entry.name}` goes back to its start at every shuffle", "to keep it, give it `lasts: match`"
        yield doubt("wrong-moment", message, entry.key.span, help=help, edits=adding(entry.fields, "lasts", "match"))


def both_endings(case: Case) -> Doubts:
    for spot, term in case.own_terms(terms.Logic):
        limit = next((part for part in term.parts if any(word_of(one) == "round" for one in part.parts)), None)
        is_added = spot.home.key == "over" and term.sign == "and" and any(map(is_inherited, term.parts))
        if is_added and limit and not says(case, spot.home.entry, "at_least"):
            help = instead(term, " or ".join(part.span.text for part in term.parts))
            yield doubt("misread", "with `and`, the match goes on until both have happened", term.span, **help)


def wrong_neighbour(case: Case) -> Doubts:
    next_is = "left" if case.rules.display.direction == "clockwise" else "right"
    other = "right" if next_is == "left" else "left"
    owners = [term.seat for _, term in case.own_terms(terms.AsSeat) if word_of(term.seat) in ("+", "-")]
    for seat in owners if len({word_of(seat) for seat in owners}) == 1 and case.engine.players > 2 else ():
        lies, not_there = (next_is, other) if word_of(seat) == "+" else (other, next_is)
        is_next = seat.parts[1].text == "1" and "player" in map(word_of, walk(seat))
        if is_next and says(case, case.rules.round.entry, not_there) and not says(case, case.rules.round.entry, lies):
            message = f"play goes {case.rules.display.direction}, so this is the neighbour on the {lies}"
            yield doubt("wrong-player", message, seat.span, **instead(seat, f"player {'-+'[word_of(seat) == '-']} 1"))


CHECKS = (wrong_sign, all_for_any, tie_break_for_sum, forgotten_each_round, both_endings, wrong_neighbour)
