"""The types of operators, and the few conversions that happen by themselves."""

from typing import TYPE_CHECKING, NoReturn

from ..diagnostics.findings import refuse
from ..model.terms import (
    CARD,
    CARDS,
    CATCHES,
    NONE,
    NUMBER,
    SEAT,
    SIDE,
    TRUTH,
    UNKNOWN,
    Term,
    Type,
    fits,
    list_of,
    wider,
)
from .names import Frame
from .syntax import Syntax

if TYPE_CHECKING:
    from .expressions import Checker

_ARITHMETIC = {
    "+": [(NUMBER, NUMBER), (SEAT, NUMBER), (CARDS, CARDS), (CATCHES, CATCHES)],
    "-": [(NUMBER, NUMBER), (SEAT, NUMBER), (CARDS, CARDS)],
    "*": [(NUMBER, NUMBER)],
    "/": [(NUMBER, NUMBER)],
    "mod": [(NUMBER, NUMBER)],
}


def convert(term: Term, wanted: Type, role: str) -> Term:
    """A card is also a set of one card, and a set is also a choice of one catch."""
    if term.type == wanted or UNKNOWN in (term.type, wanted):
        return term
    if not fits(term.type, wanted):
        message = f"{role} should be {wanted.noun}, but this is {term.type.noun}"
        refuse("type-mismatch", message, term.span, help=_advice(term, wanted))
    if term.op == "because":
        return term.recast("because", wanted, convert(term.args[0], wanted, role), value=term.value)
    if term.type == NONE:
        return term.recast("nothing", wanted)
    if term.type == CARD:
        term = term.recast("as_cards", CARDS, term)
    return term.recast("as_catches", CATCHES, term) if wanted == CATCHES else term


def _advice(term: Term, wanted: Type) -> str | None:
    text = term.text if len(term.text) < 40 else "..."
    if wanted == TRUTH and term.type == CARD:
        return f"ask where it is, as in `{text} in won`"
    if term.type in (CARDS, CATCHES) and wanted in (TRUTH, NUMBER):
        return f"write `{'any' if wanted == TRUTH else 'count'}({text})`"
    if wanted == TRUTH and term.type == NUMBER:
        return f"compare it, as in `{text} > 0`"
    if wanted == NUMBER and term.type == TRUTH:
        return "a condition goes under `when`, or write `if ... then 1 else 0`"
    if wanted == NUMBER and term.type.noun == "a rank":
        return "ranks have no order of their own; use an attribute that holds a number"
    if wanted == CARD and term.type == CARDS:
        return f"for one of its cards, write `first({text})`"
    return None


def join(terms: list[Term], role: str) -> list[Term]:
    """Give several alternatives one type."""
    type = terms[0].type
    for term in terms:
        common = wider(type, term.type)
        if common is None:
            related = [(terms[0].span, f"this is {terms[0].type.noun}")]
            message = f"{role} must be of one kind, not {type.noun} and {term.type.noun}"
            refuse("type-mismatch", message, term.span, label=f"this is {term.type.noun}", related=related)
        type = common
    return [term.recast("unknown", UNKNOWN) if type == UNKNOWN else convert(term, type, role) for term in terms]


def check_unary(checker: "Checker", node: Syntax, frame: Frame) -> Term:
    op, type = ("not", TRUTH) if node.word == "not" else ("negate", NUMBER)
    return frame.term(node, op, type, checker.expect(node.parts[0], frame, type, f"what follows `{node.word}`"))


def check_binary(checker: "Checker", node: Syntax, frame: Frame) -> Term:
    sign = node.word
    if sign in ("and", "or"):
        return frame.term(node, sign, TRUTH, *_conditions(checker, node, frame))
    if sign in ("in", "not in"):
        inside = _membership(checker, node, frame)
        return inside if sign == "in" else frame.term(node, "not", TRUTH, inside)
    if sign in ("==", "!="):
        return _equality(checker, node, frame)
    if sign not in _ARITHMETIC:
        return frame.term(
            node, sign, TRUTH, *(checker.expect(p, frame, NUMBER, f"each side of `{sign}`") for p in node.parts)
        )
    left, right = (checker.value(part, frame) for part in node.parts)
    if UNKNOWN in (left.type, right.type):
        return frame.term(node, "unknown", UNKNOWN)
    for first, second in _ARITHMETIC[sign]:
        if fits(left.type, first) and fits(right.type, second):
            return frame.term(node, sign, first, convert(left, first, ""), convert(right, second, ""))
    odd = right if left.type == NUMBER else left
    _mismatch(f"`{sign}` cannot join {left.type.noun} and {right.type.noun}", left, right, _advice(odd, NUMBER))


def _conditions(checker: "Checker", node: Syntax, frame: Frame) -> list[Term]:
    left, right = (checker.value(part, frame) for part in node.parts)
    if left.type == CARD and node.word == "and":
        refuse(
            "type-mismatch",
            "`and` joins conditions, not cards",
            left.span,
            help="join cards with `+`, as in `7D + KD in won`",
        )
    if left.op in ("==", "!=") and right.op in ("constant", "card") and right.type != TRUTH:
        help = f"write `{left.args[0].text} in [{left.args[1].text}, {right.text}]`"
        refuse("type-mismatch", f"`{node.word}` joins conditions, and this is {right.type.noun}", right.span, help=help)
    return [convert(term, TRUTH, f"each side of `{node.word}`") for term in (left, right)]


def _equality(checker: "Checker", node: Syntax, frame: Frame) -> Term:
    first, second = node.parts
    if first.form == "number" or _is_choice(checker, first, second, frame):
        right = checker.value(second, frame)
        left = checker.value(first, frame, right.type)
    else:
        left = checker.value(first, frame)
        right = checker.value(second, frame, left.type)
    type = wider(left.type, right.type)
    if type is None or type.kind in ("catches", "list"):
        help = None
        for one, other in ((left, right), (right, left)):
            trait = next((name for name, kind in checker.names.traits.items() if kind == one.type), None)
            if trait and other.type == CARD:
                help = f"compare with the {trait} of that card: `{other.text}.{trait}`"
            elif one.type == SIDE and other.type == SEAT:
                help = f"compare with that player's side: `{other.text}.side`"
            elif one.type == NUMBER and other.type.noun == "a rank":
                help = f"compare with the card's rank: `rank {node.word} {other.text}`"
            elif one.type == NUMBER:
                help = help or _advice(other, NUMBER)
        _mismatch(f"{left.type.noun} cannot be compared with {right.type.noun}", left, right, help)
    if left.args and _same(left, right):
        help = "inside `where`, `it` is the card at hand; name an outer card with `for each`, or as a rule's parameter"
        checker.report.warn("self-comparison", "this compares something with itself", frame.span(node), help=help)
    return frame.term(node, node.word, TRUTH, convert(left, type, ""), convert(right, type, ""))


def _same(one: Term, other: Term) -> bool:
    if one.op not in ("trait", "rule", "local") or (one.op, one.value) != (other.op, other.value):
        return False
    return all(map(_same, one.args, other.args))


def _is_choice(checker: "Checker", word: Syntax, other: Syntax, frame: Frame) -> bool:
    entry = checker.names.entry(other.word, frame) if other.form == "name" else None
    option = checker.names.options.get(entry) if entry else None
    return option is not None and word.form in ("name", "literal") and word.word in option.type.members


def _membership(checker: "Checker", node: Syntax, frame: Frame) -> Term:
    left = checker.value(node.parts[0], frame)
    right = checker.value(node.parts[1], frame, list_of(left.type))
    if fits(left.type, CARDS) and fits(right.type, CARDS):
        return frame.term(node, "within", TRUTH, convert(left, CARDS, ""), convert(right, CARDS, ""))
    if UNKNOWN in (left.type, right.type) or (right.type.of and fits(left.type, right.type.of)):
        return frame.term(node, "among", TRUTH, convert(left, right.type.of or UNKNOWN, ""), right)
    trait = next((name for name, kind in checker.names.traits.items() if kind == left.type), None)
    help = f"write `any({right.text} where {trait} == {left.text})`" if trait and right.type == CARDS else None
    _mismatch(f"{left.type.noun} cannot be in {right.type.noun}", left, right, help)


def _mismatch(message: str, left: Term, right: Term, help: str | None) -> NoReturn:
    related = [(left.span, f"this is {left.type.noun}")]
    refuse("type-mismatch", message, right.span, label=f"this is {right.type.noun}", related=related, help=help)
