"""What can be made of a file as it is being typed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from cardrules_dsl.diagnostics.findings import Report, RulesError
from cardrules_dsl.loading import read_draft
from cardrules_dsl.model.entries import Entry, namespace
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.model.terms import Term
from cardrules_dsl.reading.files import Unsaved, read_files
from cardrules_dsl.reading.nodes import Mapping, Node, Scalar, Sequence

from .keys import keys_of
from .texts import Text

_MOST_MENDS = 4


@dataclass
class Draft:
    """Its rules may be faulty. `terms` are all that could be checked."""

    rules: Rules
    terms: list[Term]

    @property
    def entries(self) -> dict[tuple[str, str], Entry]:
        """Those that the file can name."""
        return self.rules.merged.scope(self.rules.merged.top.source)

    def entry(self, section: str, name: str) -> Entry | None:
        return self.entries.get((namespace(section), name.partition("(")[0].strip()))

    def writings(self, entry: Entry) -> list[tuple[Scalar, Node]]:
        """Return each place in which an entry is written or changed, the earliest first."""
        files = self.rules.merged.files
        name, later = (
            entry.key.text.partition("(")[0].strip(),
            [file for file in files if entry.origin in file.ancestors],
        )
        found = [
            pair for file in files if file.source is entry.origin for pair in _written(file.root, entry.section, name)
        ]
        is_kernel = entry.section == "match" and not found
        for root in (file.root for file in (files if is_kernel else later)):
            headings = {"options": ("set", "fix"), "match": ("match",)}.get(entry.section, ())
            found += [pair for heading in headings for pair in root.mapping(heading).pairs() if pair[0].text == name]
            found += _written(root.mapping("change"), entry.section, name)
        return found


def _written(root: Mapping, section: str, name: str) -> Iterator[tuple[Scalar, Node]]:
    if section != "steps":
        yield from (pair for pair in root.mapping(section).pairs() if pair[0].text.partition("(")[0].strip() == name)
        return
    pending: list[Node] = [root.mapping(heading) for heading in ("round", "after_round", "steps")]
    pending += [
        move.values.get("do", move)
        for move in root.mapping("moves").values.values()
        if isinstance(move, Mapping) and "do" in move
    ]
    for node in pending:
        if isinstance(node, Mapping):
            yield from (pair for pair in node.pairs() if pair[0].text == name)
            pending += node.values.values()
        elif isinstance(node, Sequence):
            pending += node.items


def draft_of(text: Text, unsaved: Unsaved, cursor: int | None = None) -> Draft | None:
    """Lines that stop the reading are blanked, the cursor's first. At worst, what the file extends is still known."""
    mended = text.text
    for _ in range(_MOST_MENDS):
        if read := read_draft(text.path, unsaved | {text.path: mended}):
            return Draft(*read)
        mended, cursor = (
            _blanked(mended, _trouble(text.path, unsaved | {text.path: mended}) if cursor is None else cursor),
            None,
        )
    kept = [key for key in keys_of(text.text).inside if key.name in ("language", "name", "extends")]
    head = "".join(
        char if char == "\n" or any(key.start <= at < key.end for key in kept) else " "
        for at, char in enumerate(text.text)
    )
    read = read_draft(text.path, unsaved | {text.path: head})
    return Draft(*read) if read else None


def _trouble(path: str, unsaved: Unsaved) -> int:
    try:
        read_files(path, Report(), unsaved)
    except RulesError as error:
        line = next((found.line for found in error.diagnostics if found.file == path and found.line), 1)
        return sum(len(above) + 1 for above in unsaved[path].split("\n")[: line - 1])
    return len(unsaved[path].rstrip())


def _blanked(text: str, index: int) -> str:
    """Every other line keeps its place."""
    start, end = text.rfind("\n", 0, index) + 1, (text + "\n").find("\n", min(index, len(text)))
    return text[:start] + re.sub(".", " ", text[start:end]) + text[end:]
