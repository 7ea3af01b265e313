"""Syntax -> terms: resolves the names in one expression and checks its types.

Every branch is checked, whatever the options. Operators are in `operators`, and built-in functions in `functions`.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby

from .. import limits
from ..diagnostics.findings import Report, RulesError, listing, quote, refuse
from ..model.entries import SINGULAR, Entry
from ..model.terms import (
    CARD,
    CARDS,
    CATCHES,
    NONE,
    NUMBER,
    RANGE,
    SEAT,
    SIDE,
    TRUTH,
    UNKNOWN,
    Definition,
    Local,
    Term,
    Type,
    list_of,
    measure_of,
    wider,
)
from ..reading.nodes import Mapping, Node, Scalar
from .functions import FUNCTIONS, check_function
from .names import Frame, Mentions, Names
from .operators import check_binary, check_unary, convert, join
from .syntax import Syntax, parse
from .tables import check_table


def unknown(scalar: Scalar) -> Term:
    return Term("unknown", UNKNOWN, (), None, scalar, 0, len(scalar.text), 1)


class Checker:
    """`needs` is told of built-ins that stand for other rules, such as `total`, and returns how deep those go."""

    def __init__(self, names: Names, report: Report, needs: Callable[[str], int] | None = None) -> None:
        self.names, self.report, self.needs = names, report, needs
        self.mentions = Mentions(report)
        self.definitions: dict[tuple[Entry, tuple[Type, ...]], Definition] = {}
        self.pending: list[str | Entry] = []
        self.depth = self.count = 0
        # Learns the types that changed rules used to have, and keeps what it finds wrong to itself.
        self.probe = Checker(names, Report()) if needs else None

    def formula(self, node: Node, frame: Frame, hint: Type | None = None) -> Term:
        """Check a YAML value: an expression, or a table of them."""
        scalar = node.keys["by"] if isinstance(node, Mapping) else node
        assert isinstance(scalar, Scalar)
        if replaced := self.names.book.replaced.get(node):
            # The old value may mention the parts of a move, which it is given without the author having to.
            replaced.parameters = list(frame.locals) if replaced.section == "rules" else []
            frame = replace(frame, replaced=replaced)
        if any(name in scalar.text for name in self.names.bad):
            return unknown(scalar)
        is_table = isinstance(node, Mapping)
        self.depth += is_table
        try:
            if isinstance(node, Mapping):
                return check_table(self, node, frame, hint)
            return self.value(parse(scalar), replace(frame, scalar=scalar), hint)
        except RulesError as error:
            return self.recover(error, scalar)
        finally:
            self.depth -= is_table

    def typed(self, node: Node, frame: Frame, wanted: Type, role: str) -> Term:
        term = self.formula(node, frame, wanted)
        try:
            return convert(term, wanted, role)
        except RulesError as error:
            return self.recover(error, term.scalar)

    def recover(self, error: RulesError, scalar: Scalar) -> Term:
        if error.diagnostics[0].code == "limit":
            raise error
        self.report.add(*error.diagnostics)
        return unknown(scalar)

    def value(self, node: Syntax, frame: Frame, hint: Type | None = None) -> Term:
        term = self.check(node, frame, hint)
        if term.type.kind == "measure":
            help = "use it inside `sum`, `max`, `min`, `any`, `all` or `highest`; or check the brackets"
            refuse("type-mismatch", f"this is {term.type.noun}, not one value", term.span, help=help)
        return term

    def expect(self, node: Syntax, frame: Frame, wanted: Type, role: str) -> Term:
        return convert(self.value(node, frame, wanted), wanted, role)

    def check(self, node: Syntax, frame: Frame, hint: Type | None = None) -> Term:
        """`hint` is the type that would suit. It tells the rank 7 from the number, and a choice from a name."""
        self.count += 1
        self.depth += 1
        try:
            if self.count > limits.TERMS:
                refuse("limit", f"the rules come to more than {limits.TERMS:,} terms", frame.span(node))
            term: Term | None = None
            if self.depth <= limits.EXPRESSION_DEPTH:
                term = getattr(self, f"check_{node.form}")(node, frame, hint)
            if term is None or term.depth > limits.EXPRESSION_DEPTH:
                message = f"with the rules that it uses, this is nested more than {limits.EXPRESSION_DEPTH} deep"
                refuse("limit", message, frame.span(node))
            return term
        except RulesError as error:
            return self.recover(error, frame.scalar)
        finally:
            self.depth -= 1

    def check_bracket(self, node: Syntax, frame: Frame, hint: Type | None) -> Term:
        return self.check(node.parts[0], frame, hint)

    def check_unary(self, node: Syntax, frame: Frame, hint: Type | None) -> Term:
        return check_unary(self, node, frame)

    def check_binary(self, node: Syntax, frame: Frame, hint: Type | None) -> Term:
        return check_binary(self, node, frame)

    def member(self, node: Syntax, frame: Frame, type: Type) -> Term:
        return frame.term(node, "constant", type, value=type.members.index(node.word) + 1)

    def check_number(self, node: Syntax, frame: Frame, hint: Type | None) -> Term:
        if hint and node.word in hint.members:
            return self.member(node, frame, hint)
        if hint and hint == self.names.traits["rank"]:
            self.names.refuse_unknown(node, frame, hint, [])
        if len(node.word) > 18 or int(node.word) > limits.LARGEST:
            refuse("bad-value", f"numbers go up to {limits.LARGEST}", frame.span(node))
        return frame.term(node, "constant", NUMBER, value=int(node.word))

    def check_literal(self, node: Syntax, frame: Frame, hint: Type | None) -> Term:
        if hint and node.word in hint.members:
            return self.member(node, frame, hint)
        return frame.term(node, "constant", NONE if node.word == "none" else TRUTH, value=int(node.word == "true"))

    def check_name(self, node: Syntax, frame: Frame, hint: Type | None) -> Term:
        name, names = node.word, self.names
        if hint and name in hint.members:
            return self.member(node, frame, hint)
        if local := frame.locals.get(name):
            return frame.term(node, "local", local.type, value=local)
        if hint == UNKNOWN:
            # This may be a choice of the faulty thing that it is compared with.
            return frame.term(node, "unknown", UNKNOWN)
        card = frame.term(node, "local", CARD, value=frame.card) if frame.card else None
        if entry := self.entry(node, frame):
            given = (frame.locals[word] for word in entry.parameters if entry is frame.replaced)
            return self.use(entry, node, frame, [frame.term(node, "local", one.type, value=one) for one in given], card)
        self.mentions.others.add((name, "name"))
        if name in names.traits:
            return frame.term(node, "trait", names.traits[name], self.owner(card, node, frame), value=name)
        if name in names.cards:
            return frame.term(node, "card", CARD, value=names.cards[name].id)
        if type := names.word(name):
            return self.member(node, frame, type)
        if type := names.built_ins.get(name):
            return frame.term(node, name, type, depth=self.depth_behind(name, node, frame))
        return names.refuse_unknown(node, frame, hint, list(FUNCTIONS))

    def depth_behind(self, name: str, node: Syntax, frame: Frame) -> int:
        if name not in ("total", "progress", "leaders") or not self.needs:
            return 0
        source = "leaders" if name == "leaders" else "total"
        self.enter(source, node, frame)
        try:
            return self.needs(source)
        finally:
            self.pending.pop()

    def enter(self, what: str | Entry, node: Syntax, frame: Frame) -> None:
        if what in self.pending:
            circle = [*self.pending[self.pending.index(what) :], what]
            named = [name for name, _ in groupby(step if isinstance(step, str) else step.name for step in circle)]
            note = " uses ".join(f"`{name}`" for name in named) if len(named) > 1 else None
            help = None
            if what == "total":
                help = "it adds up the scoring items; what depends on their sum goes under `settling`"
            elif isinstance(what, Entry) and what.previous:
                help = "for the rule as it was before this change, write `inherited`"
            refuse("cycle", f"{quote(node.word)} is defined in terms of itself", frame.span(node), note=note, help=help)
        self.pending.append(what)

    def owner(self, card: Term | None, node: Syntax, frame: Frame) -> Term:
        if card is None:
            help = f"write `card.{node.word}`, or use it after `where` or before `of`"
            refuse(
                "no-card",
                f"{quote(node.word)} belongs to a card, and this does not say which",
                frame.span(node),
                help=help,
            )
        return card

    def entry(self, node: Syntax, frame: Frame) -> Entry | None:
        entry = self.names.entry(node.word, frame)
        if entry is None and node.word == "inherited":
            entry = frame.replaced or (frame.entry.previous if frame.entry else None)
            if entry is None:
                message = "`inherited` has a meaning only in a change that replaces an expression"
                refuse("unknown-name", message, frame.span(node))
        if entry:
            self.mentions.add(entry, frame, node.start, node.word)
        return entry

    def use(self, entry: Entry, node: Syntax, frame: Frame, args: list[Term], card: Term | None) -> Term:
        names = self.names
        if len(args) != len(entry.parameters) and entry.value:
            usage = f"{node.word}({', '.join(entry.parameters)})" if entry.parameters else node.word
            help = f"write `card.{usage}`" if entry.section == "attributes" else f"write `{usage}`"
            wanted = listing((f"`{name}`" for name in entry.parameters), "and") or "no arguments"
            message = f"the {SINGULAR[entry.section]} `{entry.name}` takes {wanted}"
            refuse("wrong-arguments", message, frame.span(node), help=help)
        if entry in names.options:
            return frame.term(node, "option", names.options[entry].type, value=names.options[entry])
        if entry in names.zones:
            return frame.term(node, "zone", CARDS, value=names.zones[entry])
        if entry in names.counters:
            return frame.term(node, "counter", names.counters[entry].type, value=names.counters[entry])
        if entry.removed or not entry.value or entry.section not in ("rules", "attributes", "match"):
            return frame.term(node, "unknown", UNKNOWN)
        if entry.section == "attributes":
            args = [self.owner(card, node, frame)]
        before = len(self.report.found)
        self.enter(entry, node, frame)
        try:
            definition = self.define(entry, tuple(arg.type for arg in args))
        finally:
            self.pending.pop()
        misused = self.report.found[before:] if entry.parameters and not frame.scalar.span.source.bundled else []
        if misused and all(found._span and found._span.source.bundled for found in misused):
            # The bundled rule is sound, so the fault is in what it was given.
            del self.report.found[before:]
            given = listing((arg.type.noun for arg in args), "and")
            related = [(entry.key.span, "the rule")]
            refuse(
                "wrong-arguments", f"{quote(entry.key.text)} cannot be given {given}", frame.span(node), related=related
            )
        return frame.term(node, "rule", definition.body.type, *args, value=definition, depth=definition.body.depth)

    def define(self, entry: Entry, types: tuple[Type, ...], hint: Type | None = None) -> Definition:
        if (entry, types) not in self.definitions:
            assert entry.value
            is_attribute = entry.section == "attributes"
            words = ["it"] if is_attribute else entry.parameters
            parameters = tuple(Local(word, type) for word, type in zip(words, types, strict=True))
            locals = {parameter.name: parameter for parameter in parameters}
            frame = Frame(entry.key, locals, parameters[0] if is_attribute else None, entry)
            old = self.former_type(entry, types)
            body = self.formula(entry.value, frame, old or hint)
            if old and entry.previous and not wider(body.type, old):
                self.report.error(
                    "type-mismatch",
                    f"`{entry.name}` must stay {old.noun}, but this is {body.type.noun}",
                    body.span,
                    related=[(entry.previous.key.span, f"inherited as {old.noun}")],
                )
                body = unknown(body.scalar)
            elif old and self.names.traits["rank"] in (old, old.of):
                constants = (part for part in body.walk() if part.op == "constant" and part.text.isdigit())
                self.mentions.ranks.update(part for part in constants if part.type == self.names.traits["rank"])
            self.definitions[entry, types] = Definition(entry, parameters, body)
        return self.definitions[entry, types]

    def former_type(self, entry: Entry, types: tuple[Type, ...]) -> Type | None:
        if not (self.probe and entry.previous and entry.previous.value) or entry.key.span.source.bundled:
            return None
        self.probe.report.found.clear()
        old = self.probe.define(entry.previous, types).body.type
        return None if old in (UNKNOWN, NONE) else old

    def check_call(self, node: Syntax, frame: Frame, hint: Type | None) -> Term:
        own = self.names.entry(node.word, frame)
        if node.word in FUNCTIONS and not (own and own.parameters):
            self.mentions.others.add((node.word, "call"))
            return check_function(self, node, frame)
        if entry := self.entry(node, frame):
            return self.use(entry, node, frame, [self.value(part, frame) for part in node.parts], None)
        name = replace(node, end=node.start + len(node.word))
        if node.word in self.names.traits or node.word in self.names.built_ins:
            help = f"write `{quote(frame.span(node.parts[0]).text)[1:-1]}.{node.word}`"
            refuse("wrong-arguments", f"`{node.word}` takes no arguments", frame.span(name), help=help)
        if node.word in ("len", "length", "size", "number"):
            refuse("unknown-name", f"nothing is called `{node.word}`", frame.span(name), help="did you mean `count`?")
        return self.names.refuse_unknown(name, frame, None, list(FUNCTIONS))

    def check_dot(self, node: Syntax, frame: Frame, hint: Type | None) -> Term:
        owner, part = self.value(node.parts[0], frame), node.parts[1]
        if owner.type == UNKNOWN:
            if entry := self.names.entry(part.word, frame):
                self.mentions.add(entry, frame, part.start, part.word)
            return owner
        if owner.type == SEAT:
            inner = self.value(part, frame)
            if inner.op == "side":
                return frame.term(node, "side_of", SIDE, owner)
            if inner.op in ("local", "card", "constant", "trait"):
                refuse("type-mismatch", f"a player has no {quote(part.word)}", frame.span(part))
            return frame.term(node, "as_seat", inner.type, owner, inner)
        if owner.type != CARD:
            help = f"for one of its cards, write `first({owner.text}).{part.word}`" if owner.type == CARDS else None
            message = f"only a card or a player can stand before a dot, and this is {owner.type.noun}"
            refuse("type-mismatch", message, owner.span, help=help)
        if part.form == "call":
            help = f"a rule takes the card as an argument: `{part.word}({owner.text})`"
            refuse("wrong-arguments", "what follows a card's dot takes no arguments", frame.span(part), help=help)
        entry = self.names.entry(part.word, frame)
        if (entry and entry.section == "attributes") or part.word == "inherited":
            entry = self.entry(part, frame)
            assert entry
            return replace(self.use(entry, part, frame, [], owner), start=node.start)
        if part.word not in self.names.traits:
            self.names.refuse_attribute(part, frame)
        self.mentions.others.add((part.word, "dot"))
        return frame.term(node, "trait", self.names.traits[part.word], owner, value=part.word)

    def check_conditional(self, node: Syntax, frame: Frame, hint: Type | None) -> Term:
        condition = self.expect(node.parts[0], frame, TRUTH, "what follows `if`")
        branches = join([self.value(part, frame, hint) for part in node.parts[1:]], "`then` and `else`")
        return frame.term(node, "if", branches[0].type, condition, *branches)

    def check_otherwise(self, node: Syntax, frame: Frame, hint: Type | None) -> Term:
        first, second = join([self.value(part, frame, hint) for part in node.parts], "both sides of `otherwise`")
        if first.type.kind in ("number", "truth", "side", "range"):
            message = f"`otherwise` needs something that can be empty, and this is {first.type.noun}"
            refuse("type-mismatch", message, first.span, help="write `if ... then ... else ...`")
        return frame.term(node, "otherwise", first.type, first, second)

    def check_because(self, node: Syntax, frame: Frame, hint: Type | None) -> Term:
        inner = self.value(node.parts[0], frame, hint)
        return frame.term(node, "because", inner.type, inner, value=" ".join(node.word.split()))

    def check_range(self, node: Syntax, frame: Frame, hint: Type | None) -> Term:
        if hint != RANGE:
            refuse("type-mismatch", "a range such as `0 to 5` can only be what a move `names`", frame.span(node))
        return frame.term(
            node, "range", RANGE, *(self.expect(part, frame, NUMBER, "a range's end") for part in node.parts)
        )

    def check_list(self, node: Syntax, frame: Frame, hint: Type | None) -> Term:
        item = hint.of if hint and hint.kind == "list" else None
        if item is None:
            item = next(
                (type for part in node.parts if part.form == "name" and (type := self.names.word(part.word))), None
            )
        items = join([self.value(part, frame, item) for part in node.parts], "the items of a list")
        type = items[0].type
        if type in (CARD, CARDS):
            return frame.term(node, "gather", CARDS, *(convert(term, CARDS, "") for term in items))
        if type.kind not in ("number", "word", "seat", "unknown"):
            refuse("type-mismatch", f"a list cannot hold {type.noun}", items[0].span)
        return frame.term(node, "list", UNKNOWN if type == UNKNOWN else list_of(type), *items)

    def over(self, things: Syntax, body: Syntax, frame: Frame, name: str | None) -> tuple[Term, Local, Term]:
        """Check `body` for each of `things`. An unnamed card lends its attributes, and an unnamed seat its zones."""
        source = self.value(things, frame)
        if source.type in (CARD, NONE):
            source = convert(source, CARDS, "")
        item = {CARDS: CARD, CATCHES: CARDS, UNKNOWN: UNKNOWN}.get(source.type, source.type.of)
        if item is None:
            help = "brackets may be missing: `where` and `of` take in everything beside them"
            refuse(
                "type-mismatch",
                f"this should be cards, players or a list, but it is {source.type.noun}",
                source.span,
                help=help,
            )
        local = Local(name or "it", item)
        card = local if name is None and item in (CARD, UNKNOWN) else frame.card
        term = self.value(body, replace(frame, locals={**frame.locals, local.name: local}, card=card))
        if name is None and item == SEAT:
            term = term.recast("as_seat", term.type, term.recast("local", SEAT, value=local), term)
        return source, local, term

    def check_where(self, node: Syntax, frame: Frame, hint: Type | None) -> Term:
        source, local, condition = self.over(node.parts[0], node.parts[1], frame, None)
        return frame.term(
            node, "where", source.type, source, convert(condition, TRUTH, "what follows `where`"), value=local
        )

    def check_of(self, node: Syntax, frame: Frame, hint: Type | None) -> Term:
        name = node.word if node.form == "each" else None
        source, local, body = self.over(node.parts[1], node.parts[0], frame, name)
        if source.type == CATCHES:
            refuse("type-mismatch", "catches cannot be measured one by one", source.span, help="pick some with `where`")
        if UNKNOWN in (source.type, body.type):
            return frame.term(node, "unknown", UNKNOWN)
        if body.type in (CARD, CARDS):
            return frame.term(node, "pool", CARDS, source, convert(body, CARDS, ""), value=local)
        return frame.term(node, "measure", measure_of(body.type), source, body, value=local)

    check_each = check_of
