"""What a variant has made pointless: options that do nothing, and counters that nothing reads."""

from collections.abc import Iterator

from cardrules_dsl.diagnostics.source import Span
from cardrules_dsl.diagnostics.wording import listing
from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.options import Option, spell
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.model.steps import ChangeCounter, Step, terms_of
from cardrules_dsl.model.terms import Term, place_of, walk
from cardrules_dsl.reading.amending import adding_under, in_braces

from .case import Case, Doubts, doubt
from .shapes import counter_of

Name = tuple[str, str]
Readers = dict[Name, set[Name]]


def _name(entry: Entry) -> Name:
    return entry.section, entry.name


def _step_roots(step: Step, around: tuple[Entry, ...]) -> Iterator[tuple[tuple[Entry, ...], Term | None]]:
    around, target = (step.entry, *around), step.action.target if isinstance(step.action, ChangeCounter) else None
    yield from ((around, place_of(term)[1] if term is target else term) for term in terms_of(step))
    for inner in step.steps:
        yield from _step_roots(inner, around)


def _readers(rules: Rules) -> Readers:
    """Return each entry that bears on play, with those that read it directly, whatever the options."""
    roots = [
        root
        for step in (rules.round, rules.after_round, *(one.do for one in rules.offers))
        for root in _step_roots(step, ())
    ]
    roots += [((one.entry,), term) for one in rules.lines for term in one.terms]
    roots += [((one.entry,), term) for one in rules.offers for term in one.terms]
    roots += [((entry,), rules.match[entry.name]) for entry in rules.match_entries]
    roots += [((counter.entry,), start) for counter, start in rules.starts.items()]
    roots += [((rules.merged.deck or rules.round.entry,), term) for term in (rules.players, rules.use)]
    found, entered = Readers(), set[terms.Definition]()
    for around, root in roots:
        for part in walk(root) if root else ():
            if isinstance(part, terms.RuleUse) and part.definition not in entered:
                entered.add(part.definition)
                roots.append(((part.definition.entry,), part.definition.body))
            if entry := _entry_of(part):
                found.setdefault(_name(entry), set()).update(map(_name, around))
    return found


def _entry_of(term: Term) -> Entry | None:
    match term:
        case terms.RuleUse():
            return term.definition.entry
        case terms.OptionValue():
            return term.option.entry
        case terms.CounterValue():
            return term.counter.entry
    return None


def _cause(case: Case, before: Readers, entry: Entry) -> tuple[Span, bool]:
    """Return the change or the removal that took away the last use of an entry, and whether it is a change."""
    entries = (one for one in (*case.rules.merged.entries, case.rules.merged.deck) if one and not case.is_own(one))
    touched = {_name(one): one for one in entries if (one.removed or one.latest).source is case.top}
    readers = sorted(before[_name(entry)])
    for name in readers:
        if one := touched.get(name):
            return one.removed or one.latest, not one.removed
        readers += sorted(before.get(name, set()).difference(readers))
    return case.file.base, True


def leftovers(case: Case) -> Doubts:
    read, before = _readers(case.rules), _readers(case.base) if case.base else {}
    yield from _dead_options(case, read, before)
    yield from _unread_counters(case, read, before)


def _dead_options(case: Case, read: Readers, before: Readers) -> Doubts:
    dead: dict[Span, list[Option]] = {}
    for option in case.rules.options.values():
        if _name(option.entry) not in read and _name(option.entry) in before and len(option.choices) != 1:
            dead.setdefault(_cause(case, before, option.entry)[0], []).append(option)
    for span, options in dead.items():
        values, display = {one.name: spell(one.default) for one in options}, case.rules.display
        shown = (("target", display.target), ("rounds", display.rounds))
        lines = {"fix": values, "display": {key: "none" for key, entry in shown if entry and entry.name in values}}
        lines = {heading: pairs for heading, pairs in lines.items() if pairs}
        edits = [edit for heading, pairs in lines.items() for edit in adding_under(case.file.root, heading, pairs)]
        written = listing((f"`{heading}: {in_braces(pairs)}`" for heading, pairs in lines.items()), "and")
        names = listing((f"`{name}`" for name in values), "and")
        offered = (
            f"options {names} are still offered, and do"
            if options[1:]
            else f"option {names} is still offered, and does"
        )
        help = f"to hide {'them' if options[1:] else 'it'}, add {written}"
        message = f"after this, the {offered} nothing"
        if moves := _moves_dropped(case, before, options):
            help, edits = (
                f"if {listing(moves, 'and')} should still be offered, name it in the `choose`; if not, {help}",
                [],
            )
        yield doubt("dead-option", message, span, help=help, edits=edits)


def _moves_dropped(case: Case, before: Readers, options: list[Option]) -> list[str]:
    """Return the moves that go by these options, and that no step offers any more."""
    kept = {offer.entry.name for offer in case.rules.offers}
    idle = {entry.name for entry in case.rules.merged.section("moves")} - kept
    return sorted({f"`{name}`" for one in options for section, name in before[_name(one.entry)] if name in idle})


def _unread_counters(case: Case, read: Readers, before: Readers) -> Doubts:
    for name, counter in case.rules.counters.items():
        entry, is_shown = counter.entry, "label" in counter.entry.fields
        is_set = any(
            isinstance(step.action, ChangeCounter) and counter_of(step.action.target) is counter
            for step in case.rules.steps
        )
        if _name(entry) in read or not is_set or entry is case.rules.display.round_winner:
            continue
        if case.is_own(entry) and not is_shown:
            help = "score it with an item under `scoring`; if it is only to be shown, give it a `label`"
            yield doubt("unread-counter", f"`{name}` is set, but nothing reads it", entry.key.span, help=help)
        elif _name(entry) in before:
            # Nobody sees a counter without a label, so it matters only as the sign of a change that lost too much.
            span, is_change = _cause(case, before, entry)
            steps = [f"the step `{place.named.step.entry.name}`" for place in case.setters[counter]]
            help = f"if it is not needed, put {listing(dict.fromkeys(['it', *steps]), 'and')} under `remove:`"
            if is_shown or is_change:
                yield doubt("unread-counter", f"after this, nothing reads the counter `{name}`", span, help=help)
