"""The `display` section of each file -> how tables show the game.

Only the last file answers for its names. What a base declared of an entry that has since gone is dropped in silence.
"""

from ..diagnostics.wording import did_you_mean, listing, quote
from ..model.deck import TRAITS
from ..model.display import Display
from ..model.entries import SINGULAR, Entry, namespace
from ..model.types import CARD, NUMBER, SEAT, UNKNOWN
from ..reading.files import RuleFile
from ..reading.nodes import Scalar
from .base import Checker

_ONE_OF = {
    "figure": ("attributes",),
    "target": ("options", "rules"),
    "rounds": ("options", "rules"),
    "round_winner": ("counters",),
}


def read_display(checker: Checker) -> Display:
    display = Display()
    for file in checker.names.merged.files:
        given = file.root.mapping("display")
        display.direction = given.text("direction", display.direction)
        if "sort_by" in given:
            words = given.words("sort_by")
            keys = (
                word.text if word.text in TRAITS else _find(checker, file, word, "attributes", may_be_word=True)
                for word in words
            )
            display.sort_by = [*filter(None, keys)]
        for key, sections in _ONE_OF.items():
            if word := given.scalar(key):
                setattr(display, key, None if word.text == "none" else _find(checker, file, word, *sections))
        for word in given.words("fanfare"):
            if word.text == "scoring":
                display.fanfare_for_scoring = True
            elif entry := _find(checker, file, word, "steps", "moves"):
                display.fanfare.append(entry)
        display.gather += filter(None, (_find(checker, file, word, "moves") for word in given.words("gather")))
        display.reckon += filter(None, (_find(checker, file, word, "rules") for word in given.words("reckon")))
    display.reckon = [*dict.fromkeys(display.reckon)]
    return display


def _find(checker: Checker, file: RuleFile, word: Scalar, *sections: str, may_be_word: bool = False) -> Entry | None:
    scope, is_last = checker.names.merged.scopes[file.source], file is checker.names.merged.top
    found = (scope.get((namespace(section), word.text)) for section in sections)
    entry = next((entry for entry in found if entry and entry.section in sections and not entry.removed), None)
    if is_last and not entry:
        known = [name for (_, name), one in scope.items() if one.section in sections and not one.removed]
        message = f"there is no {listing(SINGULAR[section] for section in sections)} {quote(word.text)} to display"
        checker.report.error("unknown-entry", message, word.span, help=did_you_mean(word.text, known))
    elif is_last and entry and entry.value and (wanted := _lacks(checker, entry, may_be_word)):
        checker.report.error("type-mismatch", f"to be displayed, {quote(word.text)} must be {wanted}", word.span)
    return entry


def _lacks(checker: Checker, entry: Entry, may_be_word: bool) -> str | None:
    """Say what the entry should be, if it is not."""
    names = checker.names
    if entry in names.counters:
        checker.mentions.used.add(entry)
        return None if names.counters[entry].type == SEAT else "a counter that holds a player"
    if entry in names.options:
        checker.mentions.used.add(entry)
        return None if names.options[entry].type in (NUMBER, UNKNOWN) else "a number"
    if entry.section in ("attributes", "rules"):
        checker.mentions.used.add(entry)
        types = (CARD,) if entry.section == "attributes" else ()
        kinds = ("number", "unknown", *["word"] * may_be_word)
        return "a number" if entry.parameters or checker.define(entry, types).body.type.kind not in kinds else None
    return None
