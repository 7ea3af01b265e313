"""Names a syntax error after the mistake that most likely caused it."""

import re
from typing import NoReturn

from lark import UnexpectedInput, UnexpectedToken

from ..diagnostics.findings import Edit, refuse
from ..diagnostics.wording import Remedy, did_you_mean, quote, remedy, write
from ..reading.nodes import Scalar
from ..reading.spelling import RESERVED

_SIGNS = {
    "&&": write("and"),
    "||": write("or"),
    "=>": write(">="),
    "=<": write("<="),
    "&": "write `and`, or `where` to pick some cards",
    "|": "write `or`, or `+` to join cards",
    "!": remedy("write `not`", "not "),
    "=": remedy("to compare, write `==`; to change a counter, write `set NAME to VALUE`", "=="),
    "%": write("mod"),
    "?": "write `if ... then ... else ...`",
    "'": 'names need no quotes, and a reason goes in `"`',
    "≥": write(">="),
    "≤": write("<="),
    "≠": write("!="),
    "#": "a comment cannot stand inside a quoted or block expression; to count cards, write `count(...)`",
    "{": "a list goes in `[ ]`",
}
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")


def explain_syntax_error(error: UnexpectedInput, scalar: Scalar) -> NoReturn:
    text = scalar.text
    if not isinstance(error, UnexpectedToken):
        start = error.pos_in_stream or 0
        sign = next((sign for sign in _SIGNS if text.startswith(sign, start)), text[start])
        span = scalar.part(start, start + len(sign))
        if sign == '"':
            refuse("syntax", "this quote is never closed", span, note=_hash_note(scalar))
        help = _SIGNS.get(sign, "in rules, suits go by their letters, as in `7D`" if sign in "♦♥♠♣" else None)
        if isinstance(help, Remedy) and help.new.isalpha():
            # A word needs the spaces that a sign could do without.
            before, after = text[start - 1 : start], text[start + len(sign) : start + len(sign) + 1]
            help = remedy(help, " " * (not before.isspace()) + help.new + " " * (not after.isspace()))
        if sign.isspace():
            span = scalar.span
        refuse("syntax", f"{quote(sign)} has no meaning in an expression", span, help=help)

    token, expected = error.token, error.accepts or error.expected
    if token.type == "$END":
        opened = _unclosed(text)
        if opened is not None:
            bracket = scalar.part(opened, opened + 1)
            refuse("syntax", f"this `{text[opened]}` is never closed", bracket, note=_hash_note(scalar))
        missing = next((word for word in ("THEN", "ELSE") if word in expected), None)
        message = f"this `if` has no `{missing.lower()}`" if missing else "the expression stops too soon"
        help = "write `if ... then ... else ...`" if missing else None
        refuse("syntax", message, scalar.part(len(text), len(text) + 1), note=_hash_note(scalar), help=help)

    start = token.start_pos or 0
    before = text[:start].rstrip()
    span = scalar.part(start, token.end_pos or start + 1)
    if token.isdigit() and (whole := re.search(r"(?<!\w)[0-9]+[.,]$", text[:start])):
        help = "count in halves or tenths instead" if before[-1] == "." else "write them with no separator"
        refuse("syntax", "numbers are whole", scalar.part(whole.start(), start + len(token)), help=help)
    if token in (")", "]") and _unclosed(before) is None:
        refuse("syntax", f"this `{token}` closes nothing", span)
    if token in ("for", "of"):
        _refuse_unbracketed(str(token), scalar, start)
    refuse("syntax", f"{quote(token)} cannot stand here", span, help=_advice(str(token), before, expected))


def _refuse_unbracketed(word: str, scalar: Scalar, at: int) -> None:
    """`for each` stands only inside a function's brackets, and a second `of` only inside brackets of its own."""
    text, span = scalar.text, scalar.part(at, at + len(word))
    opened = _unclosed(text[:at])
    start = 0 if opened is None else opened + 1
    closing = next((end for end in range(at, len(text)) if _ends_a_part(text, at, end)), len(text))
    if word == "for" and re.match(r"for\s+each\b", text[at:]):
        whole = quote(text[start:closing].strip())[1:-1]
        help = f"put it inside `sum(...)`, `count(...)`, `any(...)` or another function, as in `count({whole})`"
        refuse("syntax", "`for each` needs a function's brackets around it", span, help=help)
    earlier = list(re.finditer(r"\bof\s+", text[start:at]))
    if word == "of" and earlier:
        inner = scalar.part(start + earlier[-1].end(), closing)
        help = f"write {quote(f'({inner.text})')}"
        edits = [Edit(inner, f"({inner.text})")]
        refuse("syntax", "one `of` inside another needs brackets of its own", inner, help=help, edits=edits)


def _ends_a_part(text: str, start: int, at: int) -> bool:
    ends = text[at] in "),]" or re.match(r"\s(then|else|because|otherwise|to|when)\b", text[at : at + 11])
    return bool(ends) and _unclosed(text[start:at]) is None


def _advice(word: str, before: str, expected: set[str]) -> str | None:
    if word == ">" and before.endswith("<"):
        return "write `!=`"
    if word in _COMPARISONS and "NAME" not in expected:
        return "compare two things at a time, and join the comparisons with `and`"
    if word.startswith('"'):
        return "names need no quotes; text is only for a reason after `because`"
    if word == "else" and "if" not in before.split():
        return write("otherwise", "for the first alternative that is not empty, ")
    if word == "if":
        return "put this `if ... then ... else ...` in brackets; an action's condition starts with `when`"
    if word == "[" and before[-1:].isalpha():
        return "another player's zone is written with a dot, as in `dealer.hand`"
    if word == "(" and before[-1:].isalnum():
        return "write the bracket straight after the name, with no space"
    if word == ")" and before.endswith("("):
        return "a rule with no parameters needs no brackets"
    if word == "is":
        return write("==", "to compare, ")
    if word in ("has", "have", "holds", "contains", "wins"):
        return "ask where the card is, as in `CARD in won` or `CARD in hand`"
    if word in RESERVED and "NAME" in expected:
        return f"`{word}` is a reserved word"
    if close := did_you_mean(word, sorted(name.lower() for name in expected if name.lower() in RESERVED)):
        return close
    if "THEN" in expected:
        return "write `if ... then ... else ...`"
    return "write the number alone" if word.isalpha() and re.search(r"(?<!\w)[0-9]+$", before) else None


def _unclosed(text: str) -> int | None:
    opened: list[int] = []
    for found in re.finditer(r'"[^"]*"|[][()]', text):
        if found.group() in "([":
            opened.append(found.start())
        elif found.group() in ")]" and opened:
            opened.pop()
    return opened[-1] if opened else None


def _hash_note(scalar: Scalar) -> str | None:
    cut = scalar.span.source.text[scalar.span.end :].lstrip(" ").startswith("#")
    return "YAML reads `#` as the start of a comment, and drops the rest of the line" if cut else None
