"""Takes expressions apart for `phrases`: past what the options settle, and into the rules that they use."""

from collections.abc import Mapping
from copy import copy

from cardrules_dsl.model import terms
from cardrules_dsl.model.terms import Local, Term, walk
from cardrules_dsl.model.types import CARDS

from .._words.fixed import Fixed


def substituted(term: Term, given: Mapping[Local, Term]) -> Term:
    """Return a rule's body with its arguments in place of its parameters."""
    if isinstance(term, terms.LocalValue):
        return given.get(term.local, term)
    if not given or not term.parts:
        return term
    new, parts = copy(term), {part: substituted(part, given) for part in term.parts}
    for name, value in vars(term).items():
        if type(value) is tuple:
            setattr(new, name, tuple(parts[part] for part in value))
        elif any(value is part for part in parts):
            setattr(new, name, parts[value])
    return new


def body_of(use: terms.RuleUse) -> Term:
    return substituted(use.definition.body, dict(zip(use.definition.parameters, use.args, strict=True)))


def mentions(term: Term, local: Local) -> bool:
    return any(isinstance(part, terms.LocalValue) and part.local is local for part in walk(term))


def in_play(term: Term, fixed: Fixed) -> Term:
    """Skip the branches and the operands that the options leave with no effect."""
    match term:
        case terms.Conditional() | terms.Table() if branch := fixed.branch(term):
            return in_play(branch, fixed)
        case terms.Logic() if fixed.known(term) is None:
            open = [part for part in term.parts if fixed.known(part) is None]
            return term if open[1:] else in_play(open[0], fixed)
        case terms.Arithmetic(sign=sign) if sign != "mod" and fixed.known(term.right) == (sign in "*/^"):
            return in_play(term.left, fixed)
        case terms.Arithmetic(sign="+" | "*" as sign) if fixed.known(term.left) == (sign == "*"):
            return in_play(term.right, fixed)
    return term


def joined(term: Term, sign: str, fixed: Fixed) -> list[Term]:
    """Return the open parts of a run of `and`, or of `or`."""
    term = in_play(term, fixed)
    if fixed.known(term) is not None:
        return []
    if isinstance(term, terms.Logic) and term.sign == sign:
        return [*joined(term.left, sign, fixed), *joined(term.right, sign, fixed)]
    return [term]


def cards_meeting(local: Local, condition: Term, fixed: Fixed) -> list[str] | None:
    """Return the cards of the deck for which a condition holds, if the card alone settles it."""
    deck = terms.BuiltIn(condition.at, CARDS, "all_cards")
    return fixed_cards(terms.Where(condition.at, CARDS, deck, local, condition), fixed)


def fixed_cards(term: Term, fixed: Fixed) -> list[str] | None:
    value = fixed.data(term) if term.type.kind in ("card", "cards") else None
    return [str(id) for id in value] if isinstance(value, list) else [value] if isinstance(value, str) else None
