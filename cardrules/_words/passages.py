"""The written words that still stand under a game's options, with their placeholders filled in."""

import threading
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from cardrules_dsl.checking.words import Phrasebook
from cardrules_dsl.diagnostics.source import Span
from cardrules_dsl.model import terms
from cardrules_dsl.model.deck import TRAITS
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.options import spell
from cardrules_dsl.model.terms import Definition
from cardrules_dsl.model.types import TRUTH
from cardrules_dsl.model.words import Blank, ByCard, Cases, Line, Passage, Quote, Wording
from cardrules_dsl.reading.files import RuleFile
from cardrules_interpreter.engine import Engine, Plain

from .cards import CardNames
from .fixed import Fixed
from .language import Language, capital
from .reach import Dependencies, Reach

# These only name an entry, so they stand until the rule file's own key of that name is changed.
_NAMES = ("label", "about", "prompt")

# Fills a blank with what the listener has not seen. No rule file or name can hold a control character.
UNSEEN = "\0"


class Values(NamedTuple):
    """A table of what cards count: some cards, and their value, for each column."""

    columns: list[tuple[str, str]]


class Standing(NamedTuple):
    passage: Passage
    reach: Reach


class _Unsettled(Exception):
    """A placeholder names something that changes in play. Its span, if any, is the argument."""


class Passages:
    """Threads may share it."""

    def __init__(self, engine: Engine, language: Language, book: Phrasebook, cards: CardNames) -> None:
        self.engine, self.language, self.book, self.cards = engine, language, book, cards
        self.fixed, self.lock = Fixed(engine), threading.RLock()
        self.found: dict[tuple[Entry, str], Standing | None] = {}

    @cached_property
    def dependencies(self) -> Dependencies:
        return Dependencies(self.engine, self.fixed, self.is_told)

    @cached_property
    def told_by_others(self) -> dict[Entry, list[RuleFile]]:
        told: dict[Entry, list[RuleFile]] = {}
        for entry in (entry for entry in self.book.said if entry.section == "steps"):
            for passage in self.book.passages(entry, "text"):
                for other in passage.also:
                    told.setdefault(other, []).append(passage.file)
        return told

    def is_told(self, entry: Entry, key: str, file: RuleFile) -> bool:
        others = self.told_by_others.get(entry, ()) if key == "text" else ()
        return self.has_own(entry, key, file) or any(file.knows(one.source) for one in others)

    def has_own(self, entry: Entry, key: str, file: RuleFile) -> bool:
        written = (said.file for said in self.book.said.get(entry, ()) if key in said.fields)
        commented = (other for other, comments in self.book.comments.items() if key == "text" and entry in comments)
        return any(file.knows(other.source) for other in (*written, *commented))

    def find(self, entry: Entry, key: str) -> Standing | None:
        """Return the latest passage that is still true."""
        with self.lock:
            if (entry, key) not in self.found:
                candidates = (self.standing(entry, key, passage) for passage in self.book.passages(entry, key))
                self.found[entry, key] = next(filter(None, candidates), None)
            return self.found[entry, key]

    def standing(self, entry: Entry, key: str, passage: Passage) -> Standing | None:
        if key in _NAMES:
            is_true, reach = self.knows_label(entry, passage, key), Reach()
        else:
            reach = self.dependencies.of(entry, key, passage)
            is_true = self.dependencies.stands(entry, key, passage, reach)
        return Standing(passage, reach) if is_true and self.pieces(passage) is not None else None

    def knows_label(self, entry: Entry, passage: Passage, key: str = "label") -> bool:
        changed, file = entry.changes.get(key), passage.file
        return not changed or file.knows(changed[0].span.source)

    def text(self, entry: Entry, key: str, **blanks: object) -> str | None:
        found = self.find(entry, key)
        return self.said(found.passage, blanks) if found else None

    def translated(self, heading: str, text: str) -> str | None:
        with self.lock:
            return next(filter(None, map(self.said, self.book.translations(heading, text))), None)

    def said(self, passage: Passage, blanks: Mapping[str, object] | None = None) -> str:
        return " ".join(piece for piece in self.pieces(passage, blanks) or () if isinstance(piece, str))

    def pieces(self, passage: Passage, blanks: Mapping[str, object] | None = None) -> list[str | Values] | None:
        try:
            with self.lock:
                return self.filled(passage.wording, passage, blanks or {})
        except _Unsettled:
            return None

    def unsettled(self, passage: Passage) -> Span | None:
        """Return the placeholder that cannot be filled in, if there is one."""
        try:
            self.filled(passage.wording, passage, {})
        except _Unsettled as obstacle:
            return next(iter(obstacle.args), None)
        return None

    def filled(self, wording: Wording, passage: Passage, blanks: Mapping[str, object]) -> list[str | Values]:
        pieces: list[str | Values] = []
        for piece in wording:
            if (
                isinstance(piece, Cases)
                and isinstance(piece.subject, Blank)
                and blanks.get(piece.subject.name) is UNSEEN
            ):
                pieces.append(UNSEEN)
            elif isinstance(piece, Cases):
                pieces += self.filled(self.case(piece, blanks), passage, blanks)
            else:
                pieces += self.line(piece, passage, blanks)
        return pieces

    def case(self, cases: Cases, blanks: Mapping[str, object]) -> Wording:
        if isinstance(cases.subject, Blank):
            return cases.cases.get(spell(blanks.get(cases.subject.name)), cases.cases.get("else", ()))
        if (value := self.fixed.data(cases.subject)) is None:
            raise _Unsettled(cases.subject.span)
        wording = cases.cases.get(spell(value), cases.cases.get("else"))
        if wording is None and cases.subject.type != TRUTH:
            raise _Unsettled
        return wording or ()

    def line(self, line: Line, passage: Passage, blanks: Mapping[str, object]) -> list[str | Values]:
        """A table of values follows the line that holds its placeholder."""
        pieces, tables = [""], list[Values]()
        for part in line.parts:
            if isinstance(part, str):
                pieces[-1] += self.language.set_type(part) if passage.language == self.language.code else part
            elif isinstance(part, ByCard) and part.shape == "table":
                if not (table := self.values(part.attribute)):
                    raise _Unsettled(part.span)
                tables.append(table)
            else:
                pieces += [self.placeholder(part, blanks), ""]
        is_sentence = pieces[-1].rstrip(" »”").endswith((".", "!", "?", ":"))
        return [*filter(None, [self.language.join(pieces, is_sentence).strip(" ")]), *tables]

    def placeholder(self, part: Quote | Blank | ByCard, blanks: Mapping[str, object]) -> str:
        if isinstance(part, ByCard):
            return self.order(part)
        value = blanks.get(part.name, "") if isinstance(part, Blank) else self.quoted(part.term)
        if isinstance(value, str):
            return value
        number = str(value).replace("-", "−")
        return f"{number} {self.language.form(part.forms, value)}" if part.forms and isinstance(value, int) else number

    def quoted(self, term: terms.Term) -> str | int:
        value = self.fixed.data(term)
        if value is None:
            raise _Unsettled(term.span)
        if isinstance(value, int):
            return value
        if isinstance(value, list):
            return self.cards.described([str(id) for id in value])
        if isinstance(term, terms.OptionValue):
            return self.choice(term.option.entry, value)
        trait = next((trait for trait in TRAITS if term.type.noun == f"a {trait}"), None)
        return self.cards.word(trait, value) if trait else self.cards.full(value)

    def choice(self, entry: Entry, value: Plain) -> str:
        """Name one value of an option or an attribute."""
        own = (said for said in self.book.said.get(entry, ()) if said.language == self.language.code)
        given = next(filter(None, (said.fields.mapping("choices").text(spell(value)) for said in own)), "")
        if isinstance(value, bool):
            return given or (self.language.phrase("yes") if value else self.language.phrase("no"))
        return given or str(value).replace("_", " ").replace("-", "−")

    def groups(self, attribute: Definition) -> dict[Plain, list[str]]:
        """Return the cards that have each value of an attribute, if the card alone settles it."""
        groups: dict[Plain, list[str]] = {}
        for id, value in zip(self.cards.cards, self.fixed.by_card(attribute) or (), strict=False):
            if not isinstance(value, list):
                groups.setdefault(value, []).append(id)
        return groups

    def heads(self, groups: Mapping[Plain, list[str]]) -> list[str] | None:
        """Name each group by its ranks, classes or suits, if one of those settles them all."""
        for trait in ("rank", "class", "suit"):
            words = [dict.fromkeys(self.cards.cards[id].traits[trait] for id in ids) for ids in groups.values()]
            if len({word for own in words for word in own} - {""}) == sum(map(len, words)):
                return [", ".join(self.cards.word(trait, word) for word in own) for own in words]
        return None

    def values(self, attribute: Definition) -> Values | None:
        groups = self.groups(attribute)
        groups = dict(sorted(groups.items(), key=lambda pair: -pair[0] if isinstance(pair[0], int) else 0))
        largest = max(groups.values(), key=len, default=None)
        heads = self.heads(groups) or [
            self.cards.kind(ids)
            or (self.language.phrase("any other card") if ids is largest else self.cards.described(ids))
            for ids in groups.values()
        ]
        columns = [(capital(head), self.choice(attribute.entry, one)) for head, one in zip(heads, groups, strict=True)]
        return Values(columns) if columns else None

    def order(self, placeholder: ByCard) -> str:
        groups = sorted(
            self.groups(placeholder.attribute).items(), key=lambda pair: -pair[0] if isinstance(pair[0], int) else 0
        )
        heads = self.heads(dict(groups))
        if not heads or any("," in head for head in heads):
            raise _Unsettled(placeholder.span)
        return ", ".join(heads)
