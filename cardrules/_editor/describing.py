"""Says what a name stands for, in Markdown. An author's own text is escaped, or stands in a block of code."""

import re
import textwrap
from contextlib import suppress
from functools import cache
from pathlib import Path

import yaml

from cardrules_dsl.checking.functions import FUNCTIONS
from cardrules_dsl.checking.steps import VERBS
from cardrules_dsl.checking.words import Phrasebook
from cardrules_dsl.diagnostics.findings import RulesError
from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import SINGULAR, Entry
from cardrules_dsl.model.holders import Counter, Zone
from cardrules_dsl.model.options import choose_options, spell
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.reading.files import bundled_name
from cardrules_dsl.reading.nodes import Scalar
from cardrules_interpreter.engine import Engine

from .._words.cards import CardNames
from .._words.language import language
from .._words.passages import Passages
from .drafts import Draft
from .keys import keys_of

_MOST_LINES = 20


@cache
def built_ins() -> dict[str, str]:
    said: dict[str, str] = yaml.safe_load(Path(__file__).with_name("built_ins.yaml").read_text(encoding="utf-8"))
    return said


def usage(name: str) -> list[str]:
    forms = (f"{name}({form})" for function, known in FUNCTIONS.items() if function == name for form, _ in known)
    return [*forms, *(f"{name} {form}".strip() for form in VERBS.get(name, ()))]


def escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>#|~!&])", r"\\\1", " ".join(text.split()))


def code(text: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}yaml\n{text}\n{fence}"


def kind_of(draft: Draft, entry: Entry) -> str:
    """Return what an entry is and holds, as in "rule, a number"."""
    rules, kind = draft.rules, SINGULAR[entry.section]
    if option := (rules.options | rules.fixed).get(entry.name) if entry.section == "options" else None:
        return f"{kind}, {option.allowed}; here {spell(option.default)}"
    if isinstance(zone := rules.holder(entry), Zone):
        return f"{kind}{f' of each {zone.owner}' * bool(zone.owner)}, a set of cards, seen by {zone.seen_by}"
    if isinstance(counter := rules.holder(entry), Counter):
        return f"{kind}{f' of each {counter.owner}' * bool(counter.owner)}, {counter.type.noun}"
    uses = (term for term in draft.terms if isinstance(term, terms.RuleUse) and term.definition.entry is entry)
    bodies = (term for term in reversed(draft.terms) if term.at.scalar is entry.value)
    typed = next(uses, None) or next(bodies, None)
    return f"{kind}, {typed.type.noun}" if typed and typed.type.kind != "unknown" else kind


def comment_on(entry: Entry) -> str:
    return entry.fields.text("about") or entry.key.comment()


def wording(rules: Rules | None, entry: Entry) -> str:
    """Return the rule book's words for an entry, from rules that are sound, or else its comment."""
    same = [
        one for one in (rules.merged.entries if rules else ()) if (one.section, one.name) == (entry.section, entry.name)
    ]
    with suppress(RulesError):
        if rules and same:
            engine, english = Engine(rules, choose_options(rules.options, {})), language()
            book = Phrasebook(rules, english.code)
            passages = Passages(engine, english, book, CardNames(english, engine.cards, book))
            said = (passages.text(same[0], key) for key in ("text", "means", "about"))
            return next(filter(None, said), comment_on(entry))
    return comment_on(entry)


def as_written(key: Scalar) -> str:
    """Return the name of a key's file, and the lines that hold the key and its value."""
    source, at = key.span.source, key.span.start
    block = keys_of(source.text)
    while inner := next((one for one in block.inside if one.start <= at < one.end), None):
        block = inner
    lines = textwrap.dedent(" " * block.column + source.text[block.start : block.end]).splitlines()
    shown = "\n".join([*lines[:_MOST_LINES], *["  ..."] * bool(lines[_MOST_LINES:])])
    return f"In {escaped(bundled_name(source) or Path(source.name).name)}:\n\n{code(shown)}"
