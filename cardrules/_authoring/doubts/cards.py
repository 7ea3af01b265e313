"""Rules that pick or count other cards than their author thinks."""

from cardrules_dsl.diagnostics.wording import listing
from cardrules_dsl.model import terms
from cardrules_dsl.model.terms import zone_of

from .case import Case, Doubts, doubt, instead
from .naming import says
from .shapes import plain, word_of


def one_catch(case: Case) -> Doubts:
    """A game that is no variant has a way of capturing of its own, and its author's mind is on that."""
    for spot, term in case.own_terms(terms.AsCatches):
        picked, gauge = term.cards, case.gauge(term.cards)
        is_said = says(case, spot.home.entry, "all_at_once") and word_of(spot.parent) != "+"
        if isinstance(picked, terms.Where) and gauge and gauge.most > 1 and not is_said and case.base:
            message = "these cards are one catch, which is taken all at once"
            yield doubt("wrong-cards", message, picked.span, **instead(picked, f"singles({picked.span.text})"))


def wrong_end(case: Case) -> Doubts:
    for spot, call in case.own_terms(terms.Call):
        pile, zone, gauge = call.args[0], zone_of(call.args[0]), case.gauge(call.args[0])
        if not zone or not zone.ordered or not gauge or gauge.most < 2:
            continue
        is_suit = isinstance(spot.parent, terms.Trait) and spot.parent.trait == "suit"
        if call.function == "first":
            message, end = (
                "`first` goes by the order of the deck, not of the pile",
                "bottom" if zone is case.trick else "top",
            )
            yield doubt("wrong-cards", message, call.span, **instead(call, f"{end}({pile.text})"))
        elif call.function == "top" and zone is case.trick and is_suit and spot.home.key == "card":
            message = "the top of a trick is the last card played, and not the lead"
            yield doubt("wrong-cards", message, call.span, **instead(call, f"bottom({pile.text})"))


def cards_for_tricks(case: Case) -> Doubts:
    players = case.engine.players
    for spot, call in case.own_terms(terms.Call) if case.trick else ():
        zone, parent = zone_of(call.args[0]), spot.parent
        if call.function != "count" or not zone or zone.role != "won":
            continue
        others = (case.fixed.known(plain(part)) for part in (parent.parts if parent else ()) if part is not call)
        number, most = next(others, None) or 0, len(case.engine.cards) // players
        is_few = isinstance(parent, terms.Comparison) and 1 < number <= most and number % players
        is_scored = spot.home.key == "points" and word_of(parent) in ("", "*", "-") and "trick" in spot.home.entry.name
        if is_few or is_scored:
            has_rule = ("values", "tricks") in case.rules.merged.scope(case.top)
            help = instead(call, "tricks" if has_rule else f"{call.text} / players")
            yield doubt("wrong-cards", "this counts cards, and not tricks", call.span, **help)


def unlisted_are_low(case: Case) -> Doubts:
    """`order` gives 0 for what is not in its list, and that is less than any number of the list."""
    for _, term in case.own_terms(terms.Comparison):
        use = term.left
        if (
            term.sign not in ("<", "<=")
            or not isinstance(use, terms.RuleUse)
            or word_of(use.definition.body) != "order"
        ):
            continue
        is_guarded = any(one.left.text == use.text and one is not term for _, one in case.own_terms(terms.Comparison))
        values = case.fixed.by_card(use.definition) if use.definition.entry.section == "attributes" else None
        ranks = [
            card.traits["rank"] for card, value in zip(case.engine.cards, values or (), strict=False) if value == 0
        ]
        if ranks and not is_guarded and (case.fixed.known(term.right) or 0) > 1:
            message = (
                f"this also holds for {listing(dict.fromkeys(ranks), 'and')}, whose `{use.definition.entry.name}` is 0"
            )
            yield doubt("wrong-cards", message, term.span, help=f"add `and {use.text} > 0`")


def one_copy(case: Case) -> Doubts:
    """In a deck with copies, a card's name means only the first of them."""
    twinned = {card.original for card in case.engine.cards if card.original != card.id}
    named = [(spot, one) for spot, one in case.own_terms(terms.NamedCard) if word_of(spot.parent) != "copies"]
    named += [
        (spot, key)
        for spot, table in case.own_terms(terms.Table)
        for keys in table.keys
        for key in keys
        if isinstance(key, terms.NamedCard)
    ]
    for spot, card in named:
        if card.id in twinned and not any(one.id == f"{card.id}.2" and at.home == spot.home for at, one in named):
            help = f"`copies({card.text})` is all of them; in a table, list `{card.id}.2` too"
            yield doubt("wrong-cards", f"this is only the first {card.id}, and not {card.id}.2", card.span, help=help)


CHECKS = (one_copy, one_catch, wrong_end, cards_for_tricks, unlisted_are_low)
