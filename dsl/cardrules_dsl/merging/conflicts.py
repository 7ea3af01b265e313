"""Finds house rules that disagree: two files, neither extending the other, that alter one entry differently.

A later file that extends both settles the matter by altering that entry itself.
"""

from ..diagnostics.findings import Report, refuse
from ..diagnostics.source import Source, Span
from ..diagnostics.wording import quote
from ..model.entries import SINGULAR, Entry
from ..reading.files import RuleFile
from ..reading.nodes import Mapping, Node, Scalar


def check_one_game(file: RuleFile, files: list[RuleFile]) -> None:
    """Games of two families disagree on nearly everything, and that is one mistake."""
    rounds = {other.source for other in files if "round" in other.root}
    bases = zip(file.root.several("extends"), file.parents, strict=False)
    played = [(name, own) for name, base in bases if (own := rounds & {base.source, *base.ancestors})]
    for name, own in played[1:]:
        if not own & played[0][1]:
            message = f"{quote(name.text)} and {quote(played[0][0].text)} are different kinds of game"
            refuse("conflict", message, name.span, help="combine only house rules that extend the same game or family")


class Conflicts:
    def __init__(self, files: list[RuleFile]) -> None:
        self.ancestors = {file.source: file.ancestors | {file.source} for file in files}
        self.open: dict[tuple[Entry, str], tuple[Span, Span]] = {}

    def knows(self, later: Source, earlier: Source) -> bool:
        return earlier in self.ancestors[later] or earlier not in self.ancestors

    def change(self, entry: Entry, field: str, key: Scalar, value: Node) -> None:
        source = key.span.source
        if all(self.knows(source, span.source) for span in self.open.get((entry, field), ())):
            self.open.pop((entry, field), None)
        if field in entry.changes:
            old_key, old_value = entry.changes[field]
            if not self.knows(source, old_key.span.source) and _plain(old_value) != _plain(value):
                self.open[entry, field] = (old_key.span, key.span)
        # The latest change goes last.
        entry.changes.pop(field, None)
        entry.changes[field] = (key, value)

    def remove(self, entry: Entry, span: Span) -> None:
        for field, (key, _) in entry.changes.items():
            self.open.pop((entry, field), None)
            if not self.knows(span.source, key.span.source):
                self.open[entry, field] = (key.span, span)
        if not self.knows(span.source, entry.origin) and not entry.removed:
            self.open[entry, ""] = (entry.key.span, span)

    def gone(self, entry: Entry, span: Span, removing: bool) -> bool:
        """Whether the entry was removed, as far as the file at `span` knows."""
        if entry.removed and not self.knows(span.source, entry.removed.source):
            if not removing:
                self.open[entry, "removed"] = (entry.removed, span)
            return False
        return entry.removed is not None

    def prefer(self, one: Entry, other: Entry, report: Report) -> Entry:
        """Choose which of two inherited entries a name means. A user's own name outranks a bundled one."""
        if one is other or other.removed or self.knows(one.origin, other.origin) and not one.removed:
            return one
        if one.removed or self.knows(other.origin, one.origin):
            return other
        if one.origin.bundled != other.origin.bundled:
            return other if one.origin.bundled else one
        report.error(
            "conflict",
            f"two of the files that are combined each add a {SINGULAR[other.section]} `{other.name}`",
            other.key.span,
            related=[(one.key.span, "also added here")],
            help="extend only one of them" if one.origin.bundled else "rename one of them",
        )
        return one

    def report(self, report: Report) -> None:
        for (entry, _), (first, second) in self.open.items():
            name = f" `{entry.name}`" if entry.name and entry.section != "deck" else ""
            report.error(
                "conflict",
                f"two of the files that are combined change the {SINGULAR[entry.section]}{name} differently",
                second,
                related=[(first, "also changed here")],
                help="say what it should be in the file that combines them",
            )


def _plain(node: Node | None) -> object:
    if isinstance(node, Mapping):
        return {key: _plain(value) for key, value in node.values.items()}
    if isinstance(node, Scalar):
        return node.text.split()
    return node and [_plain(item) for item in node.items]
