"""Checks the forms that name something: a value, a rule that is called, or what follows a dot."""

from dataclasses import replace
from itertools import groupby

from .. import limits
from ..diagnostics.findings import marks_of, refuse
from ..diagnostics.source import Span
from ..diagnostics.wording import listing, meant, quote, remedy
from ..model import terms
from ..model.entries import SINGULAR, Entry
from ..model.holders import Counter, Per, Zone
from ..model.terms import Term
from ..model.types import CARD, CARDS, NONE, NUMBER, SEAT, SIDE, TRUTH, UNKNOWN, Type, plural
from .base import Checker
from .conversions import advice, convert
from .functions import FUNCTIONS, check_function
from .names import Frame
from .syntax import Syntax


def _member(node: Syntax, frame: Frame, type: Type) -> Term:
    return terms.Constant(frame.at(node), type, type.members.index(node.word) + 1)


def check_number(checker: Checker, node: Syntax, frame: Frame, hint: Type | None) -> Term:
    if hint and node.word in hint.members:
        return _member(node, frame, hint)
    if hint and hint == checker.names.traits["rank"]:
        checker.names.refuse_unknown(node, frame, hint, [])
    if len(node.word) > 18 or int(node.word) > limits.LARGEST:
        refuse("bad-value", f"numbers go up to {limits.LARGEST}", frame.span(node))
    return terms.Constant(frame.at(node), NUMBER, int(node.word))


def check_literal(checker: Checker, node: Syntax, frame: Frame, hint: Type | None) -> Term:
    if hint and node.word in hint.members:
        return _member(node, frame, hint)
    return terms.Constant(frame.at(node), NONE if node.word == "none" else TRUTH, int(node.word == "true"))


def check_name(checker: Checker, node: Syntax, frame: Frame, hint: Type | None) -> Term:
    name, names, at = node.word, checker.names, frame.at(node)
    if hint and name in hint.members:
        return _member(node, frame, hint)
    if local := frame.locals.get(name):
        return terms.LocalValue(at, local.type, local)
    if hint == UNKNOWN:
        # This may be a choice of the faulty thing that it is compared with.
        return terms.Faulty(at, UNKNOWN)
    card = terms.LocalValue(at, CARD, frame.card) if frame.card else None
    if entry := _entry(checker, node, frame):
        given = (frame.locals[word] for word in entry.parameters if entry is frame.replaced)
        return _use(checker, entry, node, frame, [terms.LocalValue(at, one.type, one) for one in given], card)
    checker.mentions.others.add((name, "name"))
    if name in names.traits:
        return terms.Trait(at, names.traits[name], name, _owner(card, node, frame))
    if name in names.cards:
        return terms.NamedCard(at, CARD, names.cards[name].id)
    if type := names.word(name):
        return _member(node, frame, type)
    if name in names.built_ins:
        built_in, type = names.built_ins[name]
        return terms.BuiltIn(at, type, built_in, _depth_behind(checker, node, frame))
    return names.refuse_unknown(node, frame, hint, list(FUNCTIONS))


def _depth_behind(checker: Checker, node: Syntax, frame: Frame) -> int:
    if node.word not in ("total", "progress", "leaders", "team") or not checker.needs:
        return 0
    source = "total" if node.word == "progress" else node.word
    _enter(checker, source, node, frame)
    try:
        return checker.needs(source)
    finally:
        checker.pending.pop()


def _enter(checker: Checker, what: str | Entry, node: Syntax, frame: Frame) -> None:
    if what in checker.pending:
        circle = [*checker.pending[checker.pending.index(what) :], what]
        named = [name for name, _ in groupby(step if isinstance(step, str) else step.name for step in circle)]
        note = " uses ".join(f"`{name}`" for name in named) if len(named) > 1 else None
        help = None
        if what == "total":
            help = "it adds up the scoring items; what depends on their sum goes under `settling`"
        elif isinstance(what, Entry) and what.previous:
            help = remedy("for the rule as it was before this change, write `inherited`", "inherited", node.word)
        refuse("cycle", f"{quote(node.word)} is defined in terms of itself", frame.span(node), note=note, help=help)
    checker.pending.append(what)


def _owner(card: Term | None, node: Syntax, frame: Frame) -> Term:
    if card is None:
        help = f"write `card.{node.word}`, or use it after `where` or before `of`"
        refuse(
            "no-card",
            f"{quote(node.word)} belongs to a card, and this does not say which",
            frame.span(node),
            help=help,
        )
    return card


def _entry(checker: Checker, node: Syntax, frame: Frame) -> Entry | None:
    entry = checker.names.entry(node.word, frame)
    if entry is None and node.word == "inherited":
        entry = frame.replaced or (frame.entry.previous if frame.entry else None)
        if entry is None:
            message = "`inherited` has a meaning only in a change that replaces an expression"
            refuse("unknown-name", message, frame.span(node))
    if entry:
        checker.mentions.add(entry, frame, node.start, node.word)
    return entry


def _use(checker: Checker, entry: Entry, node: Syntax, frame: Frame, args: list[Term], card: Term | None) -> Term:
    names, at, found = checker.names, frame.at(node), checker.report.found
    if (holder := names.zones.get(entry) or names.counters.get(entry)) and holder.per:
        return _one_of_several(holder, holder.per, node, frame, args)
    if len(args) != len(entry.parameters) and entry.value:
        usage = f"{node.word}({', '.join(entry.parameters)})" if entry.parameters else node.word
        help = f"write `card.{usage}`" if entry.section == "attributes" else f"write `{usage}`"
        wanted = listing((f"`{name}`" for name in entry.parameters), "and") or "no arguments"
        message = f"the {SINGULAR[entry.section]} `{entry.name}` takes {wanted}"
        refuse("wrong-arguments", message, frame.span(node), help=help)
    if entry in names.options:
        return terms.OptionValue(at, names.options[entry].type, names.options[entry])
    if entry in names.zones:
        return terms.ZoneCards(at, CARDS, names.zones[entry])
    if entry in names.counters:
        return terms.CounterValue(at, names.counters[entry].type, names.counters[entry])
    if entry.removed or not entry.value or entry.section not in ("rules", "attributes", "match"):
        return terms.Faulty(at, UNKNOWN)
    if entry.section == "attributes":
        args = [_owner(card, node, frame)]
    before, types = len(found), tuple(arg.type for arg in args)
    _enter(checker, entry, node, frame)
    try:
        definition = checker.define(entry, types)
    finally:
        checker.pending.pop()
    if entry.parameters and not frame.scalar.span.source.bundled:
        _blame_the_call(checker, entry, args, frame.span(node), before)
    return terms.RuleUse(at, definition.body.type, definition, tuple(args))


def _one_of_several(holder: Zone | Counter, per: Per, node: Syntax, frame: Frame, args: list[Term]) -> Term:
    """The bare name of such zones stands for the cards of them all."""
    at = frame.at(node)
    if not args and isinstance(holder, Zone):
        keys = (terms.Constant(at, per.type, per.first + index) for index in range(len(per.values)))
        return terms.Gather(at, CARDS, tuple(terms.ZoneCards(at, CARDS, holder, key) for key in keys))
    if len(args) != 1:
        message = f"there is a `{node.word}` for each of several {plural(per.type)}, and this does not say which"
        refuse("wrong-arguments", message, frame.span(node), help=f"write `{node.word}({per.values[0]})`")
    key = convert(args[0], per.type, f"what picks a `{node.word}`")
    if isinstance(holder, Zone):
        return terms.ZoneCards(at, CARDS, holder, key)
    return terms.CounterValue(at, holder.type, holder, key)


def _blame_the_call(checker: Checker, entry: Entry, args: list[Term], call: Span, before: int) -> None:
    """A rule that is sound with other arguments is not at fault. `before` findings were made before it was checked."""
    found, types = checker.report.found, tuple(arg.type for arg in args)
    spans = [span for one in found[before:] if one.severity == "error" and (span := marks_of(one).span)]
    if spans:
        fitting = checker.fitting_types(entry, types)
        if fitting or all(span.source.bundled for span in spans):
            del found[before:]
            checker.misfits[entry, types] = fitting, spans[0]
    if (entry, types) not in checker.misfits:
        return
    fitting, inside = checker.misfits[entry, types]
    if not fitting:
        message = f"{quote(entry.key.text)} cannot be given {listing((type.noun for type in types), 'and')}"
        refuse("wrong-arguments", message, call, related=[(entry.key.span, "the rule")])
    name, arg, wanted = next(one for one in zip(entry.parameters, args, fitting, strict=True) if one[1].type != one[2])
    message = f"{quote(entry.key.text)} needs {wanted.noun} as `{name}`, but this is {arg.type.noun}"
    refuse("wrong-arguments", message, arg.span, related=[(inside, "used here")], help=advice(arg, wanted))


def check_call(checker: Checker, node: Syntax, frame: Frame, hint: Type | None) -> Term:
    names = checker.names
    own, function = names.entry(node.word, frame), next((name for name in FUNCTIONS if name == node.word), None)
    holder = names.zones.get(own) or names.counters.get(own) if own else None
    per = holder.per if holder else None
    if function and not (own and own.parameters) and not per:
        checker.mentions.others.add((function, "call"))
        return check_function(checker, function, node, frame)
    if entry := _entry(checker, node, frame):
        return _use(
            checker,
            entry,
            node,
            frame,
            [checker.value(part, frame, per.type if per else None) for part in node.parts],
            None,
        )
    name = replace(node, end=node.start + len(node.word))
    if node.word in names.traits or node.word in names.built_ins:
        help = f"write `{quote(frame.span(node.parts[0]).text)[1:-1]}.{node.word}`"
        refuse("wrong-arguments", f"`{node.word}` takes no arguments", frame.span(name), help=help)
    if node.word in ("len", "length", "size", "number"):
        refuse("unknown-name", f"nothing is called `{node.word}`", frame.span(name), help=meant("count"))
    return names.refuse_unknown(name, frame, None, list(FUNCTIONS))


def check_dot(checker: Checker, node: Syntax, frame: Frame, hint: Type | None) -> Term:
    names, at, owner, part = checker.names, frame.at(node), checker.value(node.parts[0], frame), node.parts[1]
    entry = names.entry(part.word, frame)
    if owner.type == UNKNOWN:
        if entry:
            checker.mentions.add(entry, frame, part.start, part.word)
        return owner
    if owner.type == SEAT:
        match inner := checker.value(part, frame):
            case terms.BuiltIn(name="side"):
                return terms.SideOf(at, SIDE, owner)
            case terms.LocalValue() | terms.NamedCard() | terms.Constant() | terms.Trait():
                refuse("type-mismatch", f"a player has no {quote(part.word)}", frame.span(part))
        return terms.AsSeat(at, inner.type, owner, inner)
    if owner.type != CARD:
        help = f"for one of its cards, write `first({owner.text}).{part.word}`" if owner.type == CARDS else None
        message = f"only a card or a player can stand before a dot, and this is {owner.type.noun}"
        refuse("type-mismatch", message, owner.span, help=help)
    if part.form == "call":
        help = f"a rule takes the card as an argument: `{part.word}({owner.text})`"
        refuse("wrong-arguments", "what follows a card's dot takes no arguments", frame.span(part), help=help)
    if (entry and entry.section == "attributes") or part.word == "inherited":
        entry = _entry(checker, part, frame)
        assert entry
        term = _use(checker, entry, part, frame, [], owner)
        term.at = at
        return term
    if part.word not in names.traits:
        names.refuse_attribute(part, frame)
    checker.mentions.others.add((part.word, "dot"))
    return terms.Trait(at, names.traits[part.word], part.word, owner)
