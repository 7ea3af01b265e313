"""Some words as YAML -> a wording, with its placeholders checked."""

import re
from collections.abc import Collection
from dataclasses import replace

from ..diagnostics.findings import refuse
from ..diagnostics.wording import did_you_mean, listing, quote
from ..model import terms
from ..model.terms import Term
from ..model.types import CARD, CARDS, NUMBER, TRUTH
from ..model.words import Blank, ByCard, Cases, Line, Quote, Wording
from ..reading.nodes import Mapping, Node, Scalar, Sequence, whole_number
from .base import Checker
from .names import Frame

_PIECE = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]|[^{}]+")
_BY_CARD = re.compile(r"ranks by (\w+)|(\w+) by card")
_NO_NUMBERS = ("player", "giver", "card", "cards", "taken")


class Wordings:
    """`blanks` are filled in when the words are said. `own` are the entry's fields that a placeholder may name."""

    def __init__(self, checker: Checker, blanks: Collection[str], own: dict[str, Term]) -> None:
        self.checker, self.blanks, self.own = checker, blanks, own
        self.quoted_fields: set[str] = set()

    def read(self, node: Node) -> Wording:
        if isinstance(node, Sequence):
            return tuple(piece for item in node.items for piece in self.read(item))
        if isinstance(node, Mapping):
            return (self.cases(node),)
        parts = tuple(self.part(node, found) for found in _PIECE.finditer(node.text))
        return (Line(parts),) if node.text.strip() else ()

    def cases(self, table: Mapping) -> Cases:
        by = table.scalar("by")
        if not by or not by.text.strip():
            refuse("wrong-shape", "`by` takes an expression", table.span)
        is_blank = by.text in self.blanks and by.text not in _NO_NUMBERS
        subject, cases = Blank(by.text, ()) if is_blank else self.term(by), dict[str, Wording]()
        type = NUMBER if isinstance(subject, Blank) else subject.type
        known = ("true", "false") if type == TRUTH else type.members
        if not known and type != NUMBER:
            refuse("type-mismatch", f"words cannot go by {type.noun}", by.span)
        for key, value in table.pairs():
            for word in key.words() if key.text != "by" else ():
                if word.text != "else" and (word.text not in known if known else whole_number(word.text) is None):
                    note = f"it can be {listing(known)}" if known else "it is a number"
                    message = f"{quote(by.text)} is never {quote(word.text)}"
                    refuse("bad-value", message, word.span, note=note, help=did_you_mean(word.text, known))
                cases[word.text if known or word.text == "else" else str(int(word.text))] = self.read(value)
        return Cases(subject, cases)

    def part(self, text: Scalar, found: re.Match[str]) -> str | Quote | Blank | ByCard:
        if found[0] in ("{{", "}}"):
            return found[0][0]
        if found[1] is None and found[0] not in "{}":
            return re.sub(r"\s+", " ", found[0])
        inner, *forms = (found[1] or "").split("|")
        if not inner.strip():
            help = "a placeholder is written `{target}`; for the sign itself, double it"
            refuse("syntax", f"{quote(found[0])} is no placeholder", text.part(*found.span()), help=help)
        start = found.start(1) + len(inner) - len(inner.lstrip())
        name = Scalar(text.part(start, start + len(inner.strip())), inner.strip())
        if by_card := _BY_CARD.fullmatch(name.text):
            return ByCard(
                self.attribute(replace(name, text=by_card[1] or by_card[2])),
                "order" if by_card[1] else "table",
                name.span,
            )
        term = None if name.text in self.blanks else self.term(name)
        if forms and (term.type != NUMBER if term else name.text in _NO_NUMBERS):
            refuse("type-mismatch", f"{quote(name.text)} is not a number, so it has no singular or plural", name.span)
        if term and term.type not in (NUMBER, CARD, CARDS) and term.type.kind != "word":
            help = "a placeholder is a number, a card, some cards, a suit, a rank or an option; `by` chooses words"
            refuse("type-mismatch", f"{term.type.noun} cannot be put into words", name.span, help=help)
        nouns = tuple(form.strip() for form in forms)
        return Quote(term, nouns) if term else Blank(name.text, nouns)

    def term(self, text: Scalar) -> Term:
        if text.text in self.own:
            self.quoted_fields.add(text.text)
            return self.own[text.text]
        term = self.checker.formula(text, Frame(text))
        self.checker.report.stop_on_errors()
        return term.card if isinstance(term, terms.AsCards) else term

    def attribute(self, name: Scalar) -> terms.Definition:
        entry = self.checker.names.entry(name.text, Frame(name))
        if not entry or entry.section != "attributes" or entry.removed:
            refuse("unknown-name", f"there is no attribute {quote(name.text)}", name.span)
        definition = self.checker.define(entry, (CARD,))
        self.checker.report.stop_on_errors()
        if definition.body.type != NUMBER:
            refuse("type-mismatch", f"{quote(name.text)} is {definition.body.type.noun}, not a number", name.span)
        return definition
