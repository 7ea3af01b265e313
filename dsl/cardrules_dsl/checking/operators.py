"""The types of operators."""

from typing import NoReturn, cast

from .. import limits
from ..diagnostics.findings import refuse
from ..diagnostics.wording import remedy
from ..model import terms
from ..model.terms import Term
from ..model.types import CARD, CARDS, CATCHES, NUMBER, SEAT, SIDE, TRUTH, UNKNOWN, Type, fits, list_of, wider
from ..reading.nodes import whole_number
from .base import Checker
from .conversions import advice, convert
from .names import Frame
from .syntax import Syntax

_ARITHMETIC: dict[terms.ArithmeticSign, list[tuple[Type, Type]]] = {
    "+": [(NUMBER, NUMBER), (SEAT, NUMBER), (CARDS, CARDS), (CATCHES, CATCHES)],
    "-": [(NUMBER, NUMBER), (SEAT, NUMBER), (CARDS, CARDS), (CATCHES, CARDS)],
    "*": [(NUMBER, NUMBER)],
    "/": [(NUMBER, NUMBER)],
    "mod": [(NUMBER, NUMBER)],
    "^": [(NUMBER, NUMBER)],
}


def check_unary(checker: Checker, node: Syntax, frame: Frame, hint: Type | None) -> Term:
    if node.word == "not":
        return terms.Not(frame.at(node), TRUTH, checker.expect(node.parts[0], frame, TRUTH, "what follows `not`"))
    if node.parts[0].form == "number" and whole_number(f"-{node.parts[0].word}") == limits.SMALLEST:
        # The one number whose opposite is too large to be written.
        return terms.Constant(frame.at(node), NUMBER, limits.SMALLEST)
    return terms.Negate(frame.at(node), NUMBER, checker.expect(node.parts[0], frame, NUMBER, "what follows `-`"))


def check_binary(checker: Checker, node: Syntax, frame: Frame, hint: Type | None) -> Term:
    word, at = node.word, frame.at(node)
    if word in ("and", "or"):
        return terms.Logic(at, TRUTH, "and" if word == "and" else "or", *_conditions(checker, node, frame))
    if word in ("in", "not in"):
        inside = _membership(checker, node, frame)
        return inside if word == "in" else terms.Not(at, TRUTH, inside)
    if word in ("==", "!="):
        return terms.Comparison(at, TRUTH, "==" if word == "==" else "!=", *_equals(checker, node, frame))
    sign = next((sign for sign in _ARITHMETIC if sign == word), None)
    if sign is None:
        left, right = (checker.expect(part, frame, NUMBER, f"each side of `{word}`") for part in node.parts)
        return terms.Comparison(at, TRUTH, cast(terms.ComparisonSign, word), left, right)
    left, right = (checker.value(part, frame) for part in node.parts)
    if UNKNOWN in (left.type, right.type):
        return terms.Faulty(at, UNKNOWN)
    if sign == "-" and left.type.of and right.type in (left.type, left.type.of):
        left_out = right if right.type == left.type else terms.Listed(right.at, left.type, (right,))
        return terms.Arithmetic(at, left.type, sign, left, left_out)
    for first, second in _ARITHMETIC[sign]:
        if fits(left.type, first) and fits(right.type, second):
            return terms.Arithmetic(at, first, sign, convert(left, first, ""), convert(right, second, ""))
    odd = right if left.type == NUMBER else left
    _mismatch(f"`{sign}` cannot join {left.type.noun} and {right.type.noun}", left, right, advice(odd, NUMBER))


def _conditions(checker: Checker, node: Syntax, frame: Frame) -> tuple[Term, Term]:
    left, right = (checker.value(part, frame) for part in node.parts)
    if left.type == CARD and node.word == "and":
        refuse(
            "type-mismatch",
            "`and` joins conditions, not cards",
            left.span,
            help="join cards with `+`, as in `7D + KD in won`",
        )
    plain = isinstance(right, terms.Constant | terms.NamedCard) and right.type != TRUTH
    if isinstance(left, terms.Comparison) and left.sign in ("==", "!=") and plain:
        help = f"write `{left.left.text} in [{left.right.text}, {right.text}]`"
        refuse("type-mismatch", f"`{node.word}` joins conditions, and this is {right.type.noun}", right.span, help=help)
    role = f"each side of `{node.word}`"
    return convert(left, TRUTH, role), convert(right, TRUTH, role)


def _equals(checker: Checker, node: Syntax, frame: Frame) -> tuple[Term, Term]:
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
                help = _dotted(f"compare with the {trait} of that card", other, trait, right)
            elif one.type == SIDE and other.type == SEAT:
                help = _dotted("compare with that player's side", other, "side", right)
            elif one.type == NUMBER and other.type.noun == "a rank":
                help = f"compare with the card's rank: `rank {node.word} {other.text}`"
            elif one.type == NUMBER:
                help = help or advice(other, NUMBER)
        _mismatch(f"{left.type.noun} cannot be compared with {right.type.noun}", left, right, help)
    if left.parts and _same(left, right):
        help = "inside `where`, `it` is the card at hand; name an outer card with `for each`, or as a rule's parameter"
        checker.report.warn("self-comparison", "this compares something with itself", frame.span(node), help=help)
    return convert(left, type, ""), convert(right, type, "")


def _dotted(lead: str, owner: Term, part: str, marked: Term) -> str:
    help = f"{lead}: `{owner.text}.{part}`"
    is_one_word = not isinstance(owner, terms.Arithmetic | terms.Conditional | terms.Otherwise)
    return remedy(help, f"{owner.span.text}.{part}") if owner is marked and is_one_word else help


def _same(one: Term, other: Term) -> bool:
    match one, other:
        case terms.LocalValue(), terms.LocalValue():
            return one.local is other.local
        case terms.Trait(), terms.Trait():
            return one.trait == other.trait and _same(one.card, other.card)
        case terms.RuleUse(), terms.RuleUse():
            return one.definition is other.definition and all(map(_same, one.args, other.args))
    return False


def _is_choice(checker: Checker, word: Syntax, other: Syntax, frame: Frame) -> bool:
    entry = checker.names.entry(other.word, frame) if other.form == "name" else None
    option = checker.names.options.get(entry) if entry else None
    return option is not None and word.form in ("name", "literal") and word.word in option.type.members


def _membership(checker: Checker, node: Syntax, frame: Frame) -> Term:
    left = checker.value(node.parts[0], frame)
    right = checker.value(node.parts[1], frame, list_of(left.type))
    if fits(left.type, CARDS) and fits(right.type, CARDS):
        return terms.Within(frame.at(node), TRUTH, convert(left, CARDS, ""), convert(right, CARDS, ""))
    if fits(left.type, CARDS) and right.type == CATCHES:
        return terms.Among(frame.at(node), TRUTH, convert(left, CARDS, ""), right)
    if UNKNOWN in (left.type, right.type) or (right.type.of and fits(left.type, right.type.of)):
        return terms.Among(frame.at(node), TRUTH, convert(left, right.type.of or UNKNOWN, ""), right)
    trait = next((name for name, kind in checker.names.traits.items() if kind == left.type), None)
    help = f"write `any({right.text} where {trait} == {left.text})`" if trait and right.type == CARDS else None
    _mismatch(f"{left.type.noun} cannot be in {right.type.noun}", left, right, help)


def _mismatch(message: str, left: Term, right: Term, help: str | None) -> NoReturn:
    related = [(left.span, f"this is {left.type.noun}")]
    refuse("type-mismatch", message, right.span, label=f"this is {right.type.noun}", related=related, help=help)
