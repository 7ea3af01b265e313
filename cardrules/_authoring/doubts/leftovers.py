"""What a variant has made pointless: options that do nothing, and counters that nothing reads."""

from collections.abc import Iterator

from cardrules_dsl.diagnostics.findings import Diagnostic
from cardrules_dsl.diagnostics.source import Span
from cardrules_dsl.diagnostics.wording import listing
from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.options import Option, spell
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.model.steps import ChangeCounter, terms_of
from cardrules_dsl.model.terms import Term, place_of
from cardrules_dsl.reading.amending import adding_under

from .case import Case, counter_of, doubt, parts_behind


def _read(rules: Rules) -> dict[str, set[tuple[str, str]]]:
    """Return each option and counter that bears on play, with the entries that read it."""
    roots: list[tuple[Entry, Term | None]] = [
        (one.entry, term) for one in (*rules.lines, *rules.offers) for term in one.terms
    ]
    roots += [(entry, rules.match[entry.name]) for entry in rules.merged.section("match")]
    roots += [(counter.entry, start) for counter, start in rules.starts.items()]
    roots += [(rules.round.entry, term) for term in (rules.players, rules.use)]
    for step in rules.steps:
        named = step.entry
        target = step.action.target if isinstance(step.action, ChangeCounter) else None
        roots += [(named, place_of(term)[1] if term is target else term) for term in terms_of(step)]
    found: dict[str, set[tuple[str, str]]] = {}
    for entry, root in roots:
        for part in parts_behind(root):
            if isinstance(part, terms.OptionValue | terms.CounterValue):
                name = part.option.name if isinstance(part, terms.OptionValue) else part.counter.name
                found.setdefault(name, set()).add((entry.section, entry.name))
    return found


def _cause(case: Case, base: Rules, name: str) -> tuple[Span, bool]:
    """Return the change or the removal that most likely took away the last use of a name, and whether it is a change."""
    mentions = [mention for mention in base.mentions if mention.entry.name == name]
    changed = [
        entry for entry in case.rules.merged.entries if case.top in entry.sources and entry.origin is not case.top
    ]
    removed = [entry for entry in case.rules.merged.entries if entry.removed and entry.removed.source is case.top]
    wanted, seen = {mention.scalar.span.start: mention.scalar.span.source for mention in mentions}, {name}
    for _ in range(10):
        holders = [entry for entry in base.merged.entries if _holds(entry, wanted)]
        for entry in (*changed, *removed):
            if any((one.section, one.name) == (entry.section, entry.name) for one in holders):
                return entry.removed or entry.latest, not entry.removed
        seen |= {entry.name for entry in holders}
        wanted = {one.scalar.span.start: one.scalar.span.source for one in base.mentions if one.entry.name in seen}
    return case.file.base, True


def _holds(entry: Entry, wanted: dict[int, object]) -> bool:
    pending = [entry.value, *(step.value for step in entry.walk())]
    for node in pending:
        if node and wanted.get(node.span.start) is node.span.source and hasattr(node, "style"):
            return True
        pending += [*getattr(node, "values", {}).values(), *getattr(node, "items", ())]
    return False


def leftovers(case: Case, idle_options: set[str]) -> Iterator[Diagnostic]:
    """`idle_options` are those that the rules still name, to no effect."""
    rules, base, read = case.rules, case.base, _read(case.rules)
    before = _read(base) if base else {}
    dead: dict[Span, list[Option]] = {}
    for name, option in rules.options.items() if base else ():
        if base and name in before and (name not in read or name in idle_options) and len(option.choices) != 1:
            dead.setdefault(_cause(case, base, name)[0], []).append(option)
    for span, options in dead.items():
        names, values = [f"`{option.name}`" for option in options], {one.name: spell(one.default) for one in options}
        are = "is still offered, and does" if len(names) == 1 else "are still offered, and do"
        line = f"fix: {{{', '.join(f'{name}: {value}' for name, value in values.items())}}}"
        help = f"to hide {'it' if len(names) == 1 else 'them'}, add `{line}`"
        message = f"after this, the option{'s' * (len(names) > 1)} {listing(names, 'and')} {are} nothing"
        yield doubt("dead-option", message, span, help=help, edits=adding_under(case.file.root, "fix", values))
    for name, counter in rules.counters.items():
        setters = [
            step
            for step in rules.steps
            if isinstance(step.action, ChangeCounter) and counter_of(step.action.target) is counter
        ]
        is_shown = "label" in counter.entry.fields
        if name in read or not setters or counter.entry is rules.display.round_winner:
            continue
        if counter.entry.origin is case.top and not is_shown:
            help = "score it with an item under `scoring`; if it is only to be shown, give it a `label`"
            yield doubt("unread-counter", f"`{name}` is set, but nothing reads it", counter.entry.key.span, help=help)
        elif base and name in before and (cause := _cause(case, base, name)) and (is_shown or cause[1]):
            steps = listing((_named(step.entry, case) for step in setters), "and")
            help = f"if it is not needed, put it and {steps} under `remove:`"
            yield doubt("unread-counter", f"after this, nothing reads the counter `{name}`", cause[0], help=help)


def _named(entry: Entry, case: Case) -> str:
    place = next((place for place in case.places if place.step.entry is entry), None)
    return f"the step `{place.named.step.entry.name}`" if place else "the step that sets it"
