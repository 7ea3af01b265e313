"""What the cursor points at: for a hover, and for going to its definition."""

import re
from contextlib import suppress
from typing import NamedTuple

from cardrules_dsl.checking.steps import VERBS
from cardrules_dsl.diagnostics.findings import RulesError
from cardrules_dsl.diagnostics.source import Span
from cardrules_dsl.loading import read_rules
from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.terms import Term
from cardrules_dsl.reading.files import Unsaved
from cardrules_dsl.reading.nodes import Scalar

from .describing import as_written, built_ins, code, escaped, kind_of, usage, wording
from .drafts import Draft
from .keys import cursor_at
from .places import is_action, schema_at, section_of_keys, section_of_value
from .texts import Text


class Pointed(NamedTuple):
    """A word from `start` to `end`, which may be a key, with the keys that lead to it and the entry that it names."""

    word: str
    start: int
    end: int
    path: tuple[str, ...]
    is_key: bool
    entry: Entry | None
    term: Term | None


def pointed_at(text: Text, index: int, draft: Draft | None) -> Pointed | None:
    start = text.text.rfind("\n", 0, index) + 1
    line = text.text[start:].partition("\n")[0]
    cursor = cursor_at(text.text, index)
    pattern = r"[\w./-]+" if cursor and cursor.path[:1] == ("extends",) else r"\w+"
    found = next((one for one in re.finditer(pattern, line) if one.start() <= index - start <= one.end()), None)
    if not found or not cursor:
        return None
    word, first, last = found[0], start + found.start(), start + found.end()
    is_key = cursor.may_be_key and bool(re.match(r"(\([\w, ]*\))?\s*:(\s|$)", line[found.end() :]))
    if not draft:
        return Pointed(word, first, last, cursor.path, is_key, None, None)
    path, top = cursor.path, draft.rules.merged.top.source
    is_own = is_key and (len(path) == 1 or is_action(path) or path[-1:] == ("match",))
    section = section_of_keys(path) if is_key else section_of_value(path)
    section = (
        section or ("steps" if is_action(path) or path in (("round",), ("after_round",)) else path[-1])
        if is_own
        else section
    )
    own = (one for one in draft.rules.mentions if one.scalar.span.source is top)
    mentioned = next((one.entry for one in own if one.scalar.part(one.start, one.end).start == first), None)
    around = (term for term in draft.terms if term.source is top and term.span.start <= first < term.span.end)
    term = None if is_key else min(around, key=lambda term: term.span.end - term.span.start, default=None)
    return Pointed(word, first, last, path, is_key, draft.entry(section, word) if section else mentioned, term)


def _others(pointed: Pointed, draft: Draft) -> list[Scalar]:
    """Return the keys under which the entry is written, the earliest first, but for the one that the cursor is in."""
    entry, top, path = pointed.entry, draft.rules.merged.top.source, pointed.path
    if pointed.word == "inherited" and not pointed.is_key and len(path) > 1:
        entry = draft.entry(*path[path[0] == "change" :][:2]) if path[0] != "change" or path[2:] else None
    keys = [key for key, _ in draft.writings(entry)] if entry else []
    is_inside = pointed.is_key or pointed.word == "inherited"
    return [key for key in keys if not (is_inside and key.span.source is top)]


def definition(pointed: Pointed, draft: Draft) -> Span | None:
    top = draft.rules.merged.top
    if pointed.path[:1] == ("extends",):
        bases = zip(top.root.several("extends"), top.parents, strict=False)
        return next((Span(file.source, 0, 0) for name, file in bases if name.text == pointed.word), None)
    keys = _others(pointed, draft)
    is_option = pointed.entry and pointed.entry.section == "options"
    return keys[0 if is_option else -1].span if keys else None


def hover(pointed: Pointed, draft: Draft | None, path: str, unsaved: Unsaved) -> str:
    word, entry, term = pointed.word, pointed.entry, pointed.term
    if draft and entry:
        sound = None
        with suppress(RulesError):
            sound = read_rules(path, unsaved)
        is_inherited = word == "inherited" and term
        heading = f"**{escaped(word)}**: {term.type.noun if is_inherited and term else escaped(kind_of(draft, entry))}"
        words = "" if is_inherited else escaped(wording(sound, entry))
        return "\n\n".join(filter(None, [heading, words, *map(as_written, _others(pointed, draft)[::-1][:3])]))
    if pointed.is_key:
        about: str = schema_at((*pointed.path, word)).get("description", "")
        return about
    is_built_in = isinstance(term, terms.BuiltIn | terms.Call) and term.text.startswith(word)
    typed = f"**{escaped(term.text[:80])}**: {escaped(term.type.noun)}" if term and term.type.kind != "unknown" else ""
    is_verb = not term and is_action(pointed.path) and f"to {word}" in built_ins()
    if is_verb or (word in built_ins() and (is_built_in or (not term and is_action(pointed.path)))):
        forms = usage(word) if is_verb or word not in VERBS else []
        said = built_ins()[f"to {word}" if is_verb else word]
        return "\n\n".join(filter(None, [typed, said, code("\n".join(forms)) * bool(forms)]))
    card = draft.rules.deck.by_name().get(word) if draft and isinstance(term, terms.NamedCard) else None
    return f"{typed}, {escaped(card.label)}" if card and card.label else typed
