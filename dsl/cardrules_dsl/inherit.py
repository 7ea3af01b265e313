"""Rule files -> one rule book: applies each file's additions, changes and removals to what it extends."""

import re
from dataclasses import replace

from .book import SINGULAR, Book, Entry, Scope, namespace
from .conflicts import Conflicts
from .diagnostics import Report, did_you_mean, listing, quote
from .files import RuleFile
from .nodes import Mapping, Node, Scalar, Sequence
from .schema import CONTROLS, SECTIONS
from .source import Source, Span
from .syntax import is_name
from .syntax_errors import RESERVED

_SIGNATURE = re.compile(r"([^()]*?)\s*(?:\(([^()]+)\))?")
_KERNEL = Source("<defaults>", "", bundled=True)
_MATCH_DEFAULTS = {
    "sides": "players",
    "first_player": "dealer + 1",
    "starting_score": "0",
    "over": "true",
    "rank_by": "score",
    "standing": "100 * round_score + progress",
}


def _kernel_scalar(text: str) -> Scalar:
    return Scalar(Span(_KERNEL, 0, 0), text)


def _kernel_entry(section: str, name: str, value: Node | None = None) -> Entry:
    return Entry(section, name, _kernel_scalar(name), value, _KERNEL)


def merge(files: list[RuleFile], report: Report) -> Book:
    book = Book(files, _kernel_entry("steps", "round"), _kernel_entry("steps", "after_round"))
    book.entries += [_kernel_entry("match", name, _kernel_scalar(text)) for name, text in _MATCH_DEFAULTS.items()]
    conflicts = Conflicts(files)
    for file in files:
        _Merger(book, file, conflicts, report).apply()
    conflicts.report(report)
    players = book.kernel_entry("players")
    book.scopes[_KERNEL] = {
        ("match", "sides"): book.entries[0],
        **({("values", "players"): players} if players else {}),
    }
    _make_names_unique(book)
    return book


def _make_names_unique(book: Book) -> None:
    visible = set(book.scopes[book.top.source].values())
    kernel = {book.kernel_entry("players"), book.kernel_entry("stock")}
    live = [entry for entry in book.entries if not entry.removed]
    written = {(namespace(entry.section), entry.name) for entry in live}
    taken: set[tuple[str, str]] = set()
    for entry in sorted(live, key=lambda entry: (entry not in kernel, entry not in visible)):
        space, name = namespace(entry.section), entry.name
        if (space, name) in taken:
            entry.name = next(f"{name}_{n}" for n in range(2, 999) if (space, f"{name}_{n}") not in written)
            written.add((space, entry.name))
        taken.add((space, entry.name))


class _Merger:
    def __init__(self, book: Book, file: RuleFile, conflicts: Conflicts, report: Report) -> None:
        self.book, self.file, self.conflicts, self.report = book, file, conflicts, report
        self.scope: Scope = {("match", entry.name): entry for entry in book.section("match")}
        for parent in file.parents:
            for name, entry in book.scopes[parent.source].items():
                if not name[1].startswith("_"):
                    self.scope[name] = conflicts.prefer(self.scope.get(name, entry), entry, report)
        book.scopes[file.source] = self.scope

    def apply(self) -> None:
        root = self.file.root
        self.decks(root)
        for section, entries in [*root.mapping("change").values.items(), ("match", root.mapping("match"))]:
            if section != "deck" and isinstance(entries, Mapping):
                for key, value in self.sound(entries):
                    self.change(section, key, value)
        for heading, _ in self.sound(root.mapping("remove")):
            for word in root.mapping("remove").words(heading.text):
                if entry := self.inherited(heading.text, word, word.text, "remove"):
                    self.remove(entry, word.span)
        for section in SECTIONS:
            for key, value in root.mapping(section).pairs():
                self.add(section, key, value)
        self.steps(root)
        for key, value in self.sound(root.mapping("set")):
            if entry := self.inherited("options", key, key.text, "set"):
                self.change_field(entry, Scalar(key.span, "default"), value)

    def sound(self, entries: Mapping) -> list[tuple[Scalar, Node]]:
        return [(key, value) for key, value in entries.pairs() if key not in self.file.broken]

    def signature(self, section: str, key: Scalar) -> tuple[str, list[str]] | None:
        found = _SIGNATURE.fullmatch(key.text)
        name, listed = found.groups() if found else (key.text, None)
        parameters = [word.strip() for word in listed.split(",")] if listed else []
        bad = next((word for word in [name, *parameters] if not is_name(word)), None)
        if bad is None and (section == "rules" or not parameters) and len(set(parameters)) == len(parameters):
            return name, parameters
        if bad is None:
            help = "only rules take parameters, and each has a name of its own"
        elif bad in RESERVED:
            help = f"`{bad}` is a reserved word"
        else:
            help = "a name is letters, digits and `_`, and does not start with a digit"
        self.report.error("bad-name", f"{quote(key.text)} cannot be a name", key.span, help=help)
        return None

    def declare(self, section: str, key: Scalar, value: Node | None) -> Entry:
        name, parameters = self.signature(section, key) or (key.text, [])
        entry = Entry(section, name, key, None if key in self.file.broken else value, self.file.source, parameters)
        old = self.scope.get((namespace(section), name))
        if old and not old.removed:
            related = [(old.key.span, f"the other `{name}`")]
            if old.origin is self.file.source:
                self.report.error(
                    "duplicate-name", f"this file has two things called `{name}`", key.span, related=related
                )
            else:
                how = "`set:`" if old.section == "options" else f"`change:` and `{old.section}:`"
                self.report.warn(
                    "shadowed-name",
                    f"this adds a new {SINGULAR[section]} `{name}`, and leaves the inherited one as it is",
                    key.span,
                    related=related,
                    help=f"to change the inherited one, put it under {how}; else choose another name",
                )
        self.scope[namespace(section), name] = entry
        self.book.entries.append(entry)
        return entry

    def add(self, section: str, key: Scalar, value: Node) -> None:
        entry = self.declare(section, key, value)
        if section == "moves" and "do" in entry.fields:
            self.fill(entry, entry.fields.values["do"])
        if section == "settling" and ("before" in entry.fields or "after" in entry.fields):
            self.place_line(entry)

    def place_line(self, entry: Entry) -> None:
        if anchor := self.anchor(entry.section, entry.key, entry.fields):
            if anchor is not entry:
                self.book.entries.remove(entry)
                self.book.entries.insert(self.book.entries.index(anchor) + ("after" in entry.fields), entry)

    def inherited(self, section: str, key: Scalar, name: str, act: str) -> Entry | None:
        entry = self.scope.get((namespace(section), name))
        if entry and entry.section == section and not self.conflicts.gone(entry, key.span, act == "remove"):
            return entry
        names = [name for (_, name), entry in self.scope.items() if entry.section == section and not entry.removed]
        other = next((e for (_, n), e in self.scope.items() if n == name and e.section != section), None)
        help = did_you_mean(name, names)
        if other:
            place = "`set:`" if other.section == "options" and act == "change" else f"`{other.section}:`"
            help = f"`{name}` is among the {other.section}, so it goes under {place}"
            help += " in `change:`" if act == "set" else ""
        elif not help and act == "change":
            help = f"to add one, put it under `{section}:` outside `change:`"
        note = f"the {SINGULAR[section]}s are {listing(names, 'and', 40)}" if names else None
        message = f"there is no {SINGULAR[section]} {quote(name)} to {act}"
        code = "unknown-option" if section == "options" else "unknown-entry"
        self.report.error(code, message, key.span, note=note, help=help)
        return None

    def change(self, section: str, key: Scalar, value: Node) -> None:
        signature = self.signature(section, key)
        entry = signature and self.inherited(section, key, signature[0], "change")
        if not signature or not entry:
            return
        if section == "steps":
            self.change_step(entry, key, value)
        elif section not in ("rules", "attributes", "match"):
            assert isinstance(value, Mapping)
            for field, content in value.pairs():
                self.change_field(entry, field, content)
            if "do" in value:
                self.refill(entry, value.values["do"], key.span)
            if "before" in value or "after" in value:
                entry.fields.drop("after" if "before" in value else "before")
                self.place_line(entry)
        elif len(signature[1]) != len(entry.parameters):
            related = [(entry.key.span, "the inherited rule")]
            message = f"a change to {quote(entry.key.text)} must take the same number of parameters"
            self.report.error("wrong-arguments", message, key.span, related=related)
        else:
            self.conflicts.change(entry, "", key, value)
            entry.previous = replace(entry, changes=dict(entry.changes))
            entry.key, entry.value, entry.parameters = key, value, signature[1]

    def change_field(self, entry: Entry, key: Scalar, value: Node) -> None:
        self.conflicts.change(entry, key.text, key, value)
        if entry.value is not None:
            entry.value = entry.fields.copy()
            entry.value.put(key, value)

    def remove(self, entry: Entry, span: Span) -> None:
        for gone in [entry, *entry.walk()]:
            self.conflicts.remove(gone, span)
            gone.removed = gone.removed or span
        if entry.parent and entry in entry.parent.steps:
            entry.parent.steps.remove(entry)

    def decks(self, root: Mapping) -> None:
        deck, changes = self.book.deck, root.mapping("change")
        if "deck" in root:
            self.book.deck = Entry("deck", "deck", root.keys["deck"], root.mapping("deck"), self.file.source)
            if deck:
                self.conflicts.remove(deck, root.keys["deck"].span)
        if "deck" not in changes:
            return
        if not (deck := self.book.deck):
            self.report.error("unknown-entry", "there is no deck to change", changes.keys["deck"].span)
            return
        for key, value in changes.mapping("deck").pairs():
            if key.text != "cards":
                self.change_field(deck, key, value)
        for card, fields in changes.mapping("deck").mapping("cards").pairs():
            assert isinstance(fields, Mapping)
            cards = deck.fields.mapping("cards").copy()
            merged = cards.mapping(card.text).copy()
            for key, value in fields.pairs():
                self.conflicts.change(deck, f"{card.text} {key.text}", key, value)
                merged.put(key, value)
            cards.put(card, merged)
            deck.fields.put(Scalar(card.span, "cards"), cards)

    def steps(self, root: Mapping) -> None:
        for part in (self.book.round, self.book.after_round):
            if part.name in root and part.steps:
                message = f"the game already has {quote(part.name)}"
                help = "add a step under `steps:` with `before` or `after`, or replace one under `change:`"
                self.report.error("duplicate-name", message, root.keys[part.name].span, help=help)
            elif part.name in root:
                part.key = root.keys[part.name]
                for key, value in root.mapping(part.name).pairs():
                    part.steps.append(self.step(key, value, part))
        for key, value in root.mapping("steps").pairs():
            anchor = self.anchor("steps", key, value) if key not in self.file.broken else None
            step = self.step(key, value, anchor.parent if anchor else None)
            if anchor and anchor.parent and anchor in anchor.parent.steps:
                siblings = anchor.parent.steps
                index = siblings.index(anchor)
                if isinstance(value, Mapping) and "after" in value:
                    # Steps that follow the same one keep the order in which they were written.
                    step.follows, index = anchor, index + 1
                    while index < len(siblings) and _comes_after(siblings[index], anchor):
                        index += 1
                siblings.insert(index, step)

    def anchor(self, section: str, key: Scalar, value: Node) -> Entry | None:
        assert isinstance(value, Mapping)
        names = [*value.several("before"), *value.several("after")]
        if len(names) != 1:
            self.report.error("missing-key", f"{quote(key.text)} needs either `before` or `after`", key.span)
            return None
        return self.inherited(section, names[0], names[0].text.strip(), "go beside")

    def step(self, key: Scalar | None, value: Node, parent: Entry | None) -> Entry:
        if key:
            step = self.declare("steps", key, Mapping(value.span))
        else:
            step = Entry("steps", "", Scalar(value.span, ""), Mapping(value.span), self.file.source)
        step.parent = parent
        if step.value is None:
            return step
        if not _has_controls(value):
            self.fill(step, value)
            return step
        assert isinstance(value, Mapping)
        for control, content in value.pairs():
            if control.text in CONTROLS and control.text != "do":
                step.fields.put(control, content)
        if "do" in value:
            self.fill(step, value.values["do"])
        else:
            self.report.error("missing-key", "this step needs `do`", (key or value).span)
        return step

    def fill(self, step: Entry, body: Node) -> None:
        if isinstance(body, Scalar) and step.section == "steps":
            step.fields.put(Scalar(body.span, "do"), body)
        elif isinstance(body, Sequence):
            step.steps = [self.step(None, item, step) for item in body.items]
        elif isinstance(body, Mapping) and not _has_controls(body):
            step.steps = [self.step(key, value, step) for key, value in body.pairs()]
        else:
            step.steps = [self.step(None, body, step)]

    def refill(self, step: Entry, body: Node, span: Span) -> None:
        for inner in list(step.steps):
            self.remove(inner, span)
        if step.section == "steps":
            step.fields.drop("do")
        self.fill(step, body)

    def change_step(self, step: Entry, key: Scalar, value: Node) -> None:
        """Keys such as `when` change only themselves. Anything else replaces the whole step."""
        if not _has_controls(value):
            self.conflicts.change(step, "do", key, value)
            step.key, step.value = key, Mapping(value.span)
            self.refill(step, value, key.span)
            return
        assert isinstance(value, Mapping)
        for control, content in value.pairs():
            self.change_field(step, control, content)
        if ("while" in value) != ("until" in value):
            step.fields.drop("until" if "while" in value else "while")
        if "do" in value:
            step.key = key
            self.refill(step, value.values["do"], key.span)


def _has_controls(value: Node) -> bool:
    return isinstance(value, Mapping) and any(control in value for control in CONTROLS)


def _comes_after(step: Entry, anchor: Entry) -> bool:
    return step.follows is not None and (step.follows is anchor or _comes_after(step.follows, anchor))
