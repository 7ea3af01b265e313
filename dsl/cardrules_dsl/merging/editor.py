"""What one file can do to the merged entries: add one, find an inherited one, change a field of it, or remove it."""

import re

from ..diagnostics.findings import Report
from ..diagnostics.source import Span
from ..diagnostics.wording import did_you_mean, listing, quote, remedy
from ..model.entries import SINGULAR, Entry, Merged, Scope, namespace
from ..reading.files import RuleFile
from ..reading.nodes import Mapping, Node, Scalar
from ..reading.schema import CONTROLS
from ..reading.spelling import RESERVED, is_name
from .conflicts import Conflicts

_SIGNATURE = re.compile(r"([^()]*)(?:\(([^()]+)\))?")


class Editor:
    def __init__(self, merged: Merged, file: RuleFile, conflicts: Conflicts, report: Report) -> None:
        self.merged, self.file, self.conflicts, self.report = merged, file, conflicts, report
        self.scope: Scope = {("match", entry.name): entry for entry in merged.section("match")}
        for parent in file.parents:
            for name, entry in merged.scopes[parent.source].items():
                if not name[1].startswith("_"):
                    self.scope[name] = conflicts.prefer(self.scope.get(name, entry), entry, report)
        merged.scopes[file.source] = self.scope

    def signature(self, section: str, key: Scalar) -> tuple[str, list[str]] | None:
        found = _SIGNATURE.fullmatch(key.text)
        name, listed = (found[1].rstrip(), found[2]) if found else (key.text, None)
        parameters = [word.strip() for word in listed.split(",")] if listed else []
        # Among named steps, a key such as `while` would turn them all into one step's conditions.
        reserved = RESERVED.union(CONTROLS if section == "steps" else ())
        bad = next((word for word in [name, *parameters] if not is_name(word) or word in reserved), None)
        if bad is None and (section == "rules" or not parameters) and len(set(parameters)) == len(parameters):
            return name, parameters
        if bad is None:
            help = "only rules take parameters, and each has a name of its own"
        elif bad in reserved:
            help = f"`{bad}` is a reserved word"
        elif is_name(joined := re.sub(r"[-\s]+", "_", bad)):
            help = remedy(f"join its words with `_`: {quote(joined)}", joined, bad)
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
            elif entry.value:
                how = "`set:`" if old.section == "options" else f"`change:` and `{old.section}:`"
                self.report.warn(
                    "shadowed-name",
                    f"this adds a new {SINGULAR[section]} `{name}`, and leaves the inherited one as it is",
                    key.span,
                    related=related,
                    help=f"to change the inherited one, put it under {how}; else choose another name",
                )
        self.scope[namespace(section), name] = entry
        self.merged.entries.append(entry)
        return entry

    def inherited(self, section: str, key: Scalar, name: str, act: str) -> Entry | None:
        entry = self.scope.get((namespace(section), name))
        if entry and entry.section == section and not self.conflicts.gone(entry, key.span, act == "remove"):
            return entry
        names = [name for (_, name), entry in self.scope.items() if entry.section == section and not entry.removed]
        other = next((e for (_, n), e in self.scope.items() if n == name and e.section != section), None)
        help = did_you_mean(name, names)
        if other and act != "go beside":
            place = "`set:`" if other.section == "options" and act == "change" else f"`{other.section}:`"
            help = f"`{name}` is among the {other.section}, so it goes under {place}"
            help += " in `change:`" if act in ("set", "fix") else ""
        elif not help and act == "change":
            help = f"to add one, put it under `{section}:` outside `change:`"
        note = f"the {SINGULAR[section]}s are {listing(names, 'and', 40)}" if names else None
        message = f"there is no {SINGULAR[section]} {quote(name)} to {act}"
        code = "unknown-option" if section == "options" else "unknown-entry"
        self.report.error(code, message, key.span, note=note, help=help)
        return None

    def anchor(self, section: str, key: Scalar, value: Node) -> Entry | None:
        assert isinstance(value, Mapping)
        names = [*value.several("before"), *value.several("after")]
        if len(names) != 1:
            help = f"name one {SINGULAR[section]} for it to go beside, as in `after: NAME`"
            self.report.error("missing-key", f"{quote(key.text)} needs either `before` or `after`", key.span, help=help)
            return None
        return self.inherited(section, names[0], names[0].text.strip(), "go beside")

    def change_field(self, entry: Entry, key: Scalar, value: Node) -> None:
        self.conflicts.change(entry, key.text, key, value)
        if entry.value is not None:
            old = entry.fields.values.get(key.text)
            if isinstance(old, Scalar) or (isinstance(old, Mapping) and (key.text != "names" or "by" in old)):
                section = "attributes" if entry.section == "deck" else "rules"
                name, old_key = f"{entry.name}_{key.text}", entry.fields.keys[key.text]
                self.merged.replaced[value] = Entry(section, name, old_key, old, old_key.span.source)
            entry.value = entry.fields.copy()
            entry.value.put(key, value)

    def remove(self, entry: Entry, span: Span) -> None:
        for gone in [entry, *entry.walk()]:
            self.conflicts.remove(gone, span)
            gone.removed = gone.removed or span
        if entry.parent and entry in entry.parent.steps:
            entry.parent.steps.remove(entry)
