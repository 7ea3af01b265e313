"""Finds what the files of a game say of each entry, in one language. A passage is checked when it is first wanted."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..diagnostics.findings import Report, RulesError, refuse
from ..diagnostics.wording import did_you_mean, listing, quote
from ..model import terms
from ..model.deck import TRAITS
from ..model.entries import SINGULAR, Entry, namespace
from ..model.rules import Rules
from ..model.terms import Definition, Term
from ..model.types import CARD, NUMBER
from ..model.words import Line, Passage
from ..reading.files import RuleFile, words_of
from ..reading.nodes import Mapping, Node, Scalar
from ..reading.schema_words import WORDED
from .comments import comments_of
from .expressions import Expressions
from .names import Names
from .wordings import Wordings

# What is filled in when the words are said.
_BLANKS: dict[tuple[str, str], tuple[str, ...]] = {
    ("moves", "told"): ("player", "card", "taken", "named"),
    ("scoring", "told"): ("player", "value"),
    ("moves", "prompt"): ("count",),
    ("steps", "told"): ("player", "giver", "cards", "count", "value"),
}
# An author's own sentences are better in any language than none.
_IN_ANY_LANGUAGE = ("text", "aim", "told", "told_you")
_WORDINGS = ("text", "aim", "means", "label", "told", "told_you", "prompt", "about")
_SPACES = ("steps", "moves", "values", "match", "scoring", "settling")


class Said(NamedTuple):
    """The words of one file for one entry."""

    file: RuleFile
    language: str
    fields: Mapping


def fields_of(node: Node, key: str) -> Mapping:
    """One value stands for a record that has only this key."""
    return node if isinstance(node, Mapping) else Mapping(node.span, {key: Scalar(node.span, key)}, {key: node})


class Phrasebook:
    """One thread uses it at a time."""

    def __init__(self, rules: Rules, language: str) -> None:
        self.rules, self.language, merged = rules, language, rules.merged
        # The latest file first.
        self.books = [(file, words_of(file, language)) for file in reversed(merged.files)]
        self.scopes = {**merged.scopes, **{words.span.source: merged.scopes[file.source] for file, words in self.books}}
        self.checker = Expressions(Names.of(rules, replace(merged, scopes=self.scopes)), Report())
        self.said: dict[Entry, list[Said]] = defaultdict(list)
        self.comments = {file: {} if file.source.bundled else comments_of(file, merged) for file in merged.files}
        for file, own in self.books:
            others = [(code, words) for code, words in file.root.mapping("words").values.items() if code != language]
            for code, words in [(language, own), *others]:
                assert isinstance(words, Mapping)
                for entry, _, node in self.worded(file, words):
                    if entry:
                        self.said[entry].append(Said(file, code, fields_of(node, "text")))
        self.checked: dict[Node, Passage | None] = {}

    def worded(self, file: RuleFile, words: Mapping) -> Iterator[tuple[Entry | None, tuple[str, Scalar], Node]]:
        scope, deck = self.scopes[file.source], self.rules.merged.deck
        if deck and "deck" in words and knows(file, deck):
            yield deck, ("deck", words.keys["deck"]), words.values["deck"]
        for section in WORDED:
            for key, node in words.mapping(section).pairs():
                entry = scope.get((namespace(section), key.text.partition("(")[0].strip()))
                yield entry if entry and entry.section == section else None, (section, key), node

    def passages(self, entry: Entry, key: str) -> Iterator[Passage]:
        """Yield the passages for an entry, the latest first. Any that later files have spoilt is left out."""
        for file, _ in self.books:
            for said in self.said.get(entry, ()):
                is_wanted = said.language == self.language or key in _IN_ANY_LANGUAGE
                if said.file is file and key in said.fields and is_wanted:
                    yield from filter(None, [self.passage(said, entry, key)])
            if key == "text" and (comment := self.comments[file].get(entry)):
                yield Passage(file, "", (Line((comment,)),), is_comment=True)

    def all_of(self, file: RuleFile) -> Iterator[Passage]:
        own = ((entry, one) for entry, said in self.said.items() for one in said if one.file is file)
        found = (self.passage(one, entry, key) for entry, one in own for key in _WORDINGS if key in one.fields)
        return filter(None, found)

    def translations(self, heading: str, text: str) -> Iterator[Passage]:
        """Yield the words for a reason, or for the title of an example."""
        for file, words in self.books:
            if text in (fields := words.mapping(heading)):
                yield from filter(None, [self.passage(Said(file, self.language, fields), None, text)])

    def passage(self, said: Said, entry: Entry | None, key: str) -> Passage | None:
        node = said.fields.values[key]
        if node not in self.checked:
            try:
                self.checked[node] = self.check(said, entry, key)
            except RulesError:
                self.checked[node] = None
        return self.checked[node]

    def check(self, said: Said, entry: Entry | None, key: str) -> Passage:
        blanks = _BLANKS.get((entry.section if entry else "", key.removesuffix("_you")), ())
        if entry and "named" in blanks:
            names = entry.fields.mapping("names")
            blanks += (*(() if "by" in names else names.keys), *["cards"] * ("cards" in entry.fields))
        reader = Wordings(self.checker, blanks, self.own_fields(entry))
        try:
            passage = Passage(said.file, said.language, reader.read(said.fields.values[key]))
        except RulesError:
            # It has kept the faulty rules that it met.
            self.checker = Expressions(self.checker.names, Report())
            raise
        passage.quoted_fields = reader.quoted_fields
        if entry and key in ("text", "aim", "means"):
            passage.also = [self.named(said.file, word)[0] for word in said.fields.words("also")]
            passage.whatever = [one for word in said.fields.words("whatever") for one in self.named(said.file, word)]
        return passage

    def own_fields(self, entry: Entry | None) -> dict[str, Term]:
        item = next((item for item in self.rules.scoring if item.entry is entry), None)
        return {"points": item.points or terms.Constant(terms.Extent(item.entry.key, 0, 0), NUMBER, 1)} if item else {}

    def named(self, file: RuleFile, word: Scalar) -> list[Entry]:
        """Return the entries of a name. `steps.draw` picks one of several."""
        section, _, name = word.text.rpartition(".")
        scope, deck = self.scopes[file.source], self.rules.merged.deck
        found = [scope[space, name] for space in _SPACES if (space, name) in scope]
        found = [entry for entry in found if section in ("", entry.section)]
        if not found and word.text == "deck" and deck:
            return [deck]
        if not found:
            help = did_you_mean(name, [name for _, name in scope])
            refuse(
                "unknown-entry", f"these words are tied to {quote(word.text)}, which is no entry", word.span, help=help
            )
        return found

    def definition(self, entry: Entry) -> Definition | None:
        """Return an attribute, or a rule with no parameters, if it is sound."""
        checker = Expressions(self.checker.names, Report())
        if entry.removed or entry.parameters or entry.section not in ("rules", "attributes"):
            return None
        try:
            definition = checker.define(entry, (CARD,) if entry.section == "attributes" else ())
        except RulesError:
            return None
        return None if checker.report.errors else definition


def knows(file: RuleFile, entry: Entry) -> bool:
    return file.knows(entry.origin)


def check_words(rules: Rules, report: Report) -> None:
    """Report what is wrong with the last file's words. A base's words that no longer fit are only withdrawn."""
    top = rules.merged.top
    for code, _ in top.root.mapping("words").pairs():
        if re.fullmatch("[a-z]{2,3}", code.text):
            check_language(Phrasebook(rules, code.text), top, report)
        else:
            help = "words go under the code of their language, such as `en:` or `fr:`"
            report.error("bad-value", f"{quote(code.text)} is not the code of a language", code.span, help=help)


def check_language(book: Phrasebook, file: RuleFile, report: Report) -> None:
    words, rules = dict(book.books)[file], book.rules

    def check(fields: Mapping, entry: Entry | None, key: str) -> None:
        try:
            book.check(Said(file, book.language, fields), entry, key)
        except RulesError as error:
            report.add(*error.diagnostics)

    for entry, (section, key), node in book.worded(file, words):
        if not entry or entry.removed:
            scope = book.scopes[file.source]
            known = [name for (_, name), one in scope.items() if one.section == section and not one.removed]
            message = f"these words are tied to no entry: there is no {SINGULAR[section]} {quote(key.text)}"
            report.error("unknown-entry", message, key.span, help=did_you_mean(key.text, known))
            continue
        fields = fields_of(node, "text")
        for name in filter(fields.__contains__, _WORDINGS):
            check(fields, entry, name)
        if option := next((option for option in rules.options.values() if option.entry is entry), None):
            for value in fields.mapping("choices").keys.values():
                option.read(value.text, report, value.span)
    written = " ".join(" ".join(one.source.text.split()) for one in rules.merged.files)
    titles = [title for one in rules.merged.files for title in one.root.mapping("examples").keys]
    for heading, what in (("reasons", "no `because` says"), ("examples", "no example is called")):
        for key, _ in words.mapping(heading).pairs():
            if key.text in titles if heading == "examples" else f'because "{key.text}"' in written:
                check(words.mapping(heading), None, key.text)
            else:
                report.error("unknown-entry", f"these words are tied to nothing: {what} {quote(key.text)}", key.span)
    _check_deck(rules, words.mapping("deck"), report)


def _check_deck(rules: Rules, words: Mapping, report: Report) -> None:
    known = {heading: list(rules.deck.looks[trait]) for trait, heading in TRAITS.items()}
    for heading, names in {**known, "cards": [card.id for card in rules.deck.cards]}.items():
        for key in words.mapping(heading).keys.values():
            if key.text not in names:
                message = f"these words are tied to nothing: {quote(key.text)} is not among the deck's {heading}"
                report.error("unknown-entry", message, key.span, help=did_you_mean(key.text, names))
    classes = (words.mapping("classes").mapping(name) for name in words.mapping("classes").keys)
    for pattern in filter(None, (fields.scalar("card") for fields in (words, *classes))):
        for found in re.finditer(r"\{([^{}]*)\}", pattern.text):
            if found[1] not in TRAITS:
                message = f"a card's name is made from {listing((f'`{{{trait}}}`' for trait in TRAITS), 'and')}"
                report.error("unknown-name", message, pattern.part(*found.span()))
