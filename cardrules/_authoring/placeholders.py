"""Finds the placeholders in a file's own words that its options do not settle."""

from cardrules_dsl.checking.words import Phrasebook
from cardrules_dsl.diagnostics.findings import Report
from cardrules_interpreter.engine import Engine

from .._words.cards import CardNames
from .._words.language import language
from .._words.passages import Passages


def check_placeholders(engine: Engine) -> None:
    """Such words would never be shown. Raises RulesError."""
    top, report = engine.rules.merged.top, Report()
    for code in top.root.mapping("words").keys:
        book = Phrasebook(engine.rules, code)
        passages = Passages(engine, language(), book, CardNames(language(), engine.cards, book))
        for passage in book.all_of(top):
            if span := passages.unsettled(passage):
                help = "words can quote only what the options settle; say the rest in words"
                report.error("not-fixed", "this changes in play, so words cannot quote it", span, help=help)
    report.stop_on_errors()
