"""Changes that throw away more of what was inherited than their author thinks, or leave some of it behind."""

from collections.abc import Iterator
from itertools import combinations

from cardrules_dsl.diagnostics.wording import listing, quote
from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import SINGULAR, Entry
from cardrules_dsl.model.options import choose_options
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.model.terms import Definition, Term, walk
from cardrules_interpreter.engine import Engine

from ..._words.fixed import Fixed
from .case import Case, Doubts, doubt, instead
from .shapes import parts_behind, plain, uses_inherited, word_of, words_in


def _conditions(rules: Rules) -> dict[tuple[str, str], tuple[Entry, Term]]:
    holders = (*rules.offers, *rules.lines, *rules.steps)
    return {
        (one.entry.section, one.entry.name): (one.entry, one.when) for one in holders if one.when and one.entry.name
    }


def _subjects(term: Term) -> set[str]:
    """Return the names of what a condition is about, but for the zones, which most conditions share."""
    named = (terms.OptionValue, terms.CounterValue, terms.NamedCard, terms.Trait, terms.RuleUse, terms.BuiltIn)
    found = {part.text.rpartition(".")[2] for part in parts_behind(term) if isinstance(part, named)}
    return found - {"player", "side"}


def _conjuncts(term: Term) -> list[Term]:
    return [one for part in term.parts for one in _conjuncts(part)] if word_of(term) == "and" else [term]


def _is_switch(term: Term) -> bool:
    """Whether a condition only asks for one of an option's words."""
    return word_of(term) == "==" and isinstance(term.parts[0], terms.OptionValue) and term.parts[0].type.kind == "word"


def condition_dropped(case: Case) -> Doubts:
    """A condition on the same things as the old one is a rewriting of it."""
    before = _conditions(case.base) if case.base else {}
    for name, (entry, when) in _conditions(case.rules).items():
        if name not in before or not case.is_own(when) or case.is_own(entry) or isinstance(plain(when), terms.Constant):
            continue
        old = before[name][1]
        options = (part.option.name for part in parts_behind(old) if isinstance(part, terms.OptionValue))
        is_gone = any(name not in case.rules.options for name in options)
        is_unswitched = any(_is_switch(part) and not _subjects(part) & _subjects(when) for part in _conjuncts(old))
        if not uses_inherited(when) and not is_gone and (is_unswitched or not _subjects(old) & _subjects(when)):
            message = f"this takes the place of the {SINGULAR[entry.section]}'s own condition, {quote(plain(old).text)}"
            yield doubt("lost-rule", message, when.span, **instead(when, f"inherited and ({when.span.text})"))


def limit_dropped(case: Case) -> Doubts:
    """One who forbids some of the base's cards or bids seldom means to allow others that it forbade."""
    theirs = {offer.name: offer for offer in case.base.offers} if case.base else {}
    for offer in (one for one in case.rules.offers if one.name in case.gained & case.lost and one.name in theirs):
        own = [spot.term for spot in case.at_home[offer.entry] if spot.home.key in ("card", "names") and spot.blame]
        reasons = [part.reason for part in parts_behind(theirs[offer.name].cards) if isinstance(part, terms.Because)]
        kept = [part for part in own if isinstance(part, terms.Because) and not case.is_own(part)]
        if not own or kept or any(map(uses_inherited, own)):
            continue
        if (old := theirs[offer.name].names) and any(case.is_own(one.choices) for one in offer.names):
            yield doubt("lost-rule", f"this also allows what {quote(old[0].choices.text)} did not", own[0].span)
        elif reasons:
            message = f"this takes the place of all the old rule, so it no longer holds that {reasons[0]}"
            yield doubt("lost-rule", message, own[0].span, help="to narrow the old rule, pick from `inherited`")


def cards_let_in(case: Case) -> Doubts:
    use, base = case.rules.use, case.base
    if base and base.use and use and case.is_own(use) and not uses_inherited(use):
        before = {card.id for card in Engine(base, choose_options(base.options, {})).cards}
        now = {card.id for card in case.engine.cards}
        if now - before and before - now and len(base.deck.cards) == len(case.rules.deck.cards):
            message = f"this takes the place of the old `use`, and so lets in {len(now - before)} more cards"
            yield doubt("lost-rule", message, use.span, **instead(use, f"inherited and ({use.span.text})"))


def step_replaced(case: Case) -> Doubts:
    before = {step.entry.name: step for step in case.base.steps} if case.base else {}
    for key in case.file.root.mapping("change").mapping("steps").keys.values():
        now = next((place.step for place in case.places if place.step.entry.key is key), None)
        if not now or not (old := before.get(key.text)):
            continue
        lost = [f"`{control}`" for control in ("each", "when", "while", "until") if control in old.entry.fields]
        inner = [f"`{step.entry.name}`" for step in old.steps if step.entry.name]
        if lost and not any(step.each or step.repeat_while or step.when for step in now.walk()):
            message = f"this replaces the whole step, with its {listing(lost, 'and')}"
            yield doubt("lost-rule", message, key.span, help="to keep that, put what the step does under `do:`")
        elif inner[1:] and sum(bool(step.action) for step in now.walk()) == 1:
            message = f"this replaces all that the step holds: {listing(inner, 'and')}"
            help = "to alter only one of them, name that one; to add a step, put it under `steps:`"
            yield doubt("lost-rule", message, key.span, help=help)


def _attributes(case: Case) -> Iterator[tuple[Definition, list[int], list[int]]]:
    """Yield each attribute that the file changes to fixed numbers, with those of each card, now and before."""
    used = dict.fromkeys(spot.term.definition for spot in case.spots if isinstance(spot.term, terms.RuleUse))
    changed = [
        one for one in used if one.entry.section == "attributes" and one.entry.previous and case.is_own(one.body)
    ]
    if not changed or not (base := case.base):
        return
    engine = Engine(base, choose_options(base.options, {}))
    theirs = Case(engine, None)
    uses = (spot.term for spot in theirs.spots if isinstance(spot.term, terms.RuleUse))
    older = {use.definition.entry.name: use.definition for use in reversed(list(uses))}
    for definition in changed:
        now, old = _numbers(case.fixed, definition), older.get(definition.entry.name)
        if now and old and (then := _numbers(theirs.fixed, old)):
            yield definition, now, then


def _numbers(fixed: Fixed, attribute: Definition) -> list[int]:
    return [value for value in fixed.by_card(attribute) or () if type(value) is int]


def attribute_changed(case: Case) -> Doubts:
    for definition, now, then in _attributes(case):
        name, body = definition.entry.name, definition.body
        numbers = (spot.term for spot in case.spots if isinstance(spot.term, terms.Constant))
        old = next((one for one in numbers if one.text == str(sum(then)) and not case.is_own(one)), None)
        if old and sum(now) != sum(then) > 20:
            message = f"the deck's `{name}` now comes to {sum(now):,}, and the inherited rules still say {sum(then):,}"
            yield doubt("lost-rule", message, definition.entry.key.span, related=[(old.span, "here")])
        if "order" not in words_in(walk(body)) or len(now) != len(then):
            continue
        pairs = [(a - b) * (c - d) for (a, c), (b, d) in combinations(zip(now, then, strict=True), 2)]
        if sum(pair < 0 for pair in pairs) > 2 * sum(pair > 0 for pair in pairs):
            message = f"`order` counts up from the first of its list, so this turns `{name}` upside down"
            yield doubt("misread", message, body.span, help="list the lowest first")
        elif word_of(body) == "order" and now.count(0) > then.count(0):
            left_out = (card.traits["rank"] for card, value in zip(case.engine.cards, now, strict=True) if not value)
            yield doubt(
                "misread", f"this leaves out {listing(dict.fromkeys(left_out), 'and')}, which gets 0", body.span
            )


CHECKS = (condition_dropped, limit_dropped, cards_let_in, step_replaced, attribute_changed)
