"""Checks the forms that choose between their parts, list them, or go through things one by one."""

from dataclasses import replace

from ..diagnostics.findings import refuse
from ..model import terms
from ..model.terms import Local, Term
from ..model.types import CARD, CARDS, CATCHES, NONE, NUMBER, RANGE, SEAT, TRUTH, UNKNOWN, Type, list_of, measure_of
from .base import Checker
from .conversions import convert, join
from .names import Frame
from .syntax import Syntax


def check_conditional(checker: Checker, node: Syntax, frame: Frame, hint: Type | None) -> Term:
    condition = checker.expect(node.parts[0], frame, TRUTH, "what follows `if`")
    then, other = join([checker.value(part, frame, hint) for part in node.parts[1:]], "`then` and `else`")
    return terms.Conditional(frame.at(node), then.type, condition, then, other)


def check_otherwise(checker: Checker, node: Syntax, frame: Frame, hint: Type | None) -> Term:
    first, second = join([checker.value(part, frame, hint) for part in node.parts], "both sides of `otherwise`")
    if first.type.kind in ("number", "truth", "side", "range"):
        message = f"`otherwise` needs something that can be empty, and this is {first.type.noun}"
        refuse("type-mismatch", message, first.span, help="write `if ... then ... else ...`")
    return terms.Otherwise(frame.at(node), first.type, first, second)


def check_because(checker: Checker, node: Syntax, frame: Frame, hint: Type | None) -> Term:
    inner = checker.value(node.parts[0], frame, hint)
    return terms.Because(frame.at(node), inner.type, inner, " ".join(node.word.split()))


def check_range(checker: Checker, node: Syntax, frame: Frame, hint: Type | None) -> Term:
    if hint != RANGE:
        help = f"for a list of those numbers, write `({frame.span(node).text})`"
        refuse("type-mismatch", "a range such as `0 to 5` can only be what a move `names`", frame.span(node), help=help)
    low, high = (checker.expect(part, frame, NUMBER, "a range's end") for part in node.parts)
    return terms.Range(frame.at(node), RANGE, low, high)


def check_numbers(checker: Checker, node: Syntax, frame: Frame, hint: Type | None) -> Term:
    low, high = (checker.expect(part, frame, NUMBER, "a range's end") for part in node.parts)
    return terms.Range(frame.at(node), list_of(NUMBER), low, high)


def check_list(checker: Checker, node: Syntax, frame: Frame, hint: Type | None) -> Term:
    words = (checker.names.word(part.word) for part in node.parts if part.form == "name")
    item = hint.of if hint and hint.kind == "list" else next(filter(None, words), None)
    items = join([checker.value(part, frame, item) for part in node.parts], "the items of a list")
    type = items[0].type
    if type in (CARD, CARDS):
        return terms.Gather(frame.at(node), CARDS, tuple(convert(term, CARDS, "") for term in items))
    if type.kind not in ("number", "word", "seat", "unknown"):
        refuse("type-mismatch", f"a list cannot hold {type.noun}", items[0].span)
    return terms.Listed(frame.at(node), UNKNOWN if type == UNKNOWN else list_of(type), tuple(items))


def _over(checker: Checker, things: Syntax, body: Syntax, frame: Frame, name: str | None) -> tuple[Term, Local, Term]:
    """Check `body` for each of `things`. An unnamed card lends its attributes, and an unnamed seat its zones."""
    source = checker.value(things, frame)
    if source.type in (CARD, NONE):
        source = convert(source, CARDS, "")
    item = {CARDS: CARD, CATCHES: CARDS, UNKNOWN: UNKNOWN}.get(source.type, source.type.of)
    if item is None:
        help = "brackets may be missing: `where` and `of` take in everything beside them"
        message = f"this should be cards, players or a list, but it is {source.type.noun}"
        refuse("type-mismatch", message, source.span, help=help)
    local = Local(name or "it", item)
    card = local if name is None and item in (CARD, UNKNOWN) else frame.card
    term = checker.value(body, replace(frame, locals={**frame.locals, local.name: local}, card=card))
    if name is None and item == SEAT:
        term = terms.AsSeat(term.at, term.type, terms.LocalValue(term.at, SEAT, local), term)
    return source, local, term


def check_where(checker: Checker, node: Syntax, frame: Frame, hint: Type | None) -> Term:
    source, local, condition = _over(checker, node.parts[0], node.parts[1], frame, None)
    return terms.Where(frame.at(node), source.type, source, local, convert(condition, TRUTH, "what follows `where`"))


def check_of(checker: Checker, node: Syntax, frame: Frame, hint: Type | None) -> Term:
    name, at = node.word if node.form == "each" else None, frame.at(node)
    source, local, body = _over(checker, node.parts[1], node.parts[0], frame, name)
    if UNKNOWN in (source.type, body.type):
        return terms.Faulty(at, UNKNOWN)
    if body.type in (CARD, CARDS):
        return terms.Pool(at, CARDS, source, local, convert(body, CARDS, ""))
    if body.type == CATCHES:
        return terms.Pool(at, CATCHES, source, local, body)
    return terms.Measure(at, measure_of(body.type), source, local, body)
