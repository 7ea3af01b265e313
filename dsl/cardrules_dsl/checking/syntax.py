"""Expression text -> a syntax tree whose nodes know their place. Names and types are left to the checker."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput

from .. import limits
from ..common.garbage import uncollected
from ..diagnostics.findings import refuse
from ..reading.nodes import Scalar
from .syntax_errors import explain_syntax_error

GRAMMAR = Path(__file__).with_name("expression.lark")
_WORD = re.compile(r"\w+")


@dataclass(frozen=True, slots=True)
class Syntax:
    """`word` is the name, number, operator or reason that the form carries."""

    form: str
    word: str
    parts: tuple["Syntax", ...]
    start: int
    end: int
    depth: int


class _Builder(Transformer[Token, Syntax]):
    def __default__(self, form: str, children: list[Any], meta: object) -> Any:
        if form.startswith("_"):
            return super().__default__(form, children, meta)  # type: ignore[no-untyped-call]
        parts = tuple(child for child in children if isinstance(child, Syntax))
        tokens = [child for child in children if isinstance(child, Token)]
        carried = [token for token in tokens if token.type in ("NAME", "CALL", "TEXT")]
        word = carried[0].strip('"') if carried else " ".join(tokens)
        first, last = children[0], children[-1]
        return Syntax(
            str(form),
            word.removesuffix("(") if form == "call" else word,
            parts,
            first.start if isinstance(first, Syntax) else first.start_pos,
            last.end if isinstance(last, Syntax) else last.end_pos,
            1 + max((part.depth for part in parts), default=0),
        )


@cache
def _parser() -> Lark:
    # The basic lexer never splits a name such as `order` into `or` and `der`.
    grammar = GRAMMAR.read_text(encoding="utf-8")
    options: dict[str, Any] = {"keep_all_tokens": True, "transformer": _Builder()}
    with uncollected():
        return Lark(grammar, parser="lalr", lexer="basic", start=["formula", "action"], **options)


@lru_cache(maxsize=4096)
def _parse(text: str, start: str) -> Syntax:
    tree = _parser().parse(text, start=start)
    assert isinstance(tree, Syntax)
    return tree


def parse(scalar: Scalar, start: str = "formula") -> Syntax:
    # Merged rules rename things, and must stay within the limit, so a name counts as one character.
    if len(scalar.text) > limits.EXPRESSION_LENGTH and len(_WORD.sub("x", scalar.text)) > limits.EXPRESSION_LENGTH:
        message = f"this expression is longer than {limits.EXPRESSION_LENGTH:,} characters, each name counted as one"
        refuse(
            "limit",
            message,
            replace(scalar.span, end=scalar.span.start + 20),
            help="give its parts names under `rules`",
        )
    try:
        tree = _parse(scalar.text, start)
    except UnexpectedInput as error:
        explain_syntax_error(error, scalar)
    if tree.depth > limits.EXPRESSION_DEPTH:
        refuse("limit", f"this expression is nested more than {limits.EXPRESSION_DEPTH} deep", scalar.part(0, 20))
    return tree
