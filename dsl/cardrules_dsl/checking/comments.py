"""Finds the comments that word a file's entries."""

import re
from collections.abc import Iterator

from ..model.entries import Entry, Merged, namespace
from ..reading.files import RuleFile
from ..reading.nodes import Mapping, Scalar
from ..reading.schema_words import WORDED

# A line that was commented out, or is meant for an editor, words nothing.
_CODE = re.compile(r"- [a-z]+ |[a-z_][\w-]*(\([\w, ]*\))?:( |$)")


def comments_of(file: RuleFile, merged: Merged) -> dict[Entry, str]:
    """A comment above a heading words the entry under it, if there is only one."""
    scope, found = merged.scopes[file.source], dict[Entry, str]()
    named = [(entry, [entry.key]) for entry in merged.entries if entry.key.span.source is file.source]
    for section, keys in _paths(file.root):
        entry = merged.deck if section == "deck" else scope.get((namespace(section), keys[0].text.partition("(")[0]))
        named += [(entry, keys)] if entry and entry.section == section else []
    for entry, keys in named:
        if comment := next(filter(None, map(_prose_above, keys)), None):
            found[entry] = comment
    return found


def _paths(root: Mapping) -> Iterator[tuple[str, list[Scalar]]]:
    """Yield each entry that the file adds or changes, as its own key and then the headings that hold it alone."""
    changes = root.mapping("change")
    for parent, above in ((root, []), (changes, [root.keys["change"]] if len(changes.keys) == 1 else [])):
        if "deck" in parent:
            yield "deck", [parent.keys["deck"], *above]
        for section in WORDED:
            keys = list(parent.mapping(section).keys.values())
            for key in keys:
                yield section, [key] if keys[1:] else [key, parent.keys[section], *above]


def _prose_above(key: Scalar) -> str:
    lines = key.comment_lines()
    return "" if any(map(_CODE.match, lines)) else " ".join(" ".join(lines).split())
