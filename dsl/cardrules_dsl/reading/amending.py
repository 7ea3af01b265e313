"""Edits that add a line to a rule file, in whichever style it is written."""

import re

from ..diagnostics.findings import Edit
from ..diagnostics.source import Span
from .nodes import Mapping, Scalar

_CLOSING = re.compile(r"(?m)^(\.\.\.|---)(?!\S)")


def adding(mapping: Mapping, key: str, value: str) -> list[Edit]:
    """Put a key before the last of those that a mapping has."""
    last = next(reversed(mapping.keys.values()), None)
    if not last or key in mapping:
        return []
    source, at = last.span.source, last.span.start
    if mapping.span.text.startswith("{"):
        return [Edit(Span(source, at, at), f"{key}: {value}, ")]
    margin = " " * (source.place(at)[1] - 1)
    return [Edit(Span(source, at, at), f"{key}: {value}\n{margin}")]


def in_braces(pairs: dict[str, str]) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in pairs.items()) + "}"


def adding_under(root: Mapping, heading: str, pairs: dict[str, str]) -> list[Edit]:
    """Add keys to a section of a file, which gains the section at its end if it has none."""
    source = root.span.source
    if heading in root:
        section = root.mapping(heading)
        edits = [edit for key, value in pairs.items() for edit in adding(section, key, value)]
        return [Edit(edits[0].span, "".join(edit.text for edit in edits))] if len(edits) == len(pairs) else []
    if root.span.text.startswith("{"):
        return adding(root, heading, in_braces(pairs))
    if f"\n{heading}:" in source.text:
        # The heading stands empty.
        at = source.text.index(f"\n{heading}:") + len(heading) + 2
        return [Edit(Span(source, at, at), "".join(f"\n  {key}: {value}" for key, value in pairs.items()))]
    closing = _CLOSING.search(source.text, root.span.start)
    end = closing.start() if closing else len(source.text)
    margin = " " * (source.place(root.span.start)[1] - 1)
    line = "\n" * (not source.text[:end].endswith("\n")) + f"{margin}{heading}: {in_braces(pairs)}\n"
    return [Edit(Span(source, end, end), line)]


def rewriting(scalar: Scalar, start: int, end: int, text: str) -> list[Edit]:
    """Replace part of a value, unless its quotes would make that unsafe."""
    is_safe = not scalar.style or not {"'", '"', "\\"} & set(text)
    return [Edit(scalar.part(start, end), text)] if is_safe else []
