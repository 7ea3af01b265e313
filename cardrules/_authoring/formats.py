"""One diagnostic, written out for a person or for GitHub. The concise form is its `str`, and JSON its `to_dict`."""

import unicodedata

from cardrules_dsl.diagnostics.findings import Diagnostic, marks_of
from cardrules_dsl.diagnostics.source import Source, Span

_WIDTH = 110


def full(found: Diagnostic) -> list[str]:
    lines = [f"{found.severity}[{found.code}]: {found.message}"]
    place = marks_of(found)
    marks = [(place.span, "^", place.label)] if place.span else []
    marks += [(span, "-", label) for span, label in place.related if span.source.text]
    gutter = " " * max((len(str(span.source.place(span.start)[0])) for span, _, _ in marks), default=1)
    sources: dict[Source, list[tuple[Span, str, str]]] = {}
    for mark in marks:
        sources.setdefault(mark[0].source, []).append(mark)
    for number, (source, own) in enumerate(sources.items()):
        lines += [f"{gutter}{':::' if number else '-->'} {own[0][0]}", f"{gutter} |"]
        last = None
        for span, sign, label in sorted(own, key=lambda mark: mark[0].start):
            line, column = source.place(span.start)
            text, start, end = _window(source.lines[line - 1], column - 1, column - 1 + span.end - span.start)
            if last and line > last[0] + 1:
                lines.append("...")
            if last != (line, text):
                lines.append(f"{line:>{len(gutter)}} | {text}".rstrip())
            lines.append(
                f"{gutter} | {' ' * _width(text[:start])}{sign * max(1, _width(text[start:end]))} {label}".rstrip()
            )
            last = line, text
    lines += [f"{gutter} |"] if marks and (found.notes or found.help) else []
    lines += [f"{gutter} = note: {note}" for note in found.notes]
    return [*lines, f"{gutter} = help: {found.help}"] if found.help else lines


def _window(line: str, start: int, end: int) -> tuple[str, int, int]:
    line = line.replace("\t", " ")
    if len(line) <= _WIDTH:
        return line, start, end
    cut = max(0, start - _WIDTH // 3)
    head, tail = "..." if cut else "", "..." if cut + _WIDTH < len(line) else ""
    shift = cut - len(head)
    return head + line[cut : cut + _WIDTH] + tail, start - shift, min(end, cut + _WIDTH) - shift


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def github(found: Diagnostic) -> str:
    data = found.to_dict()
    names = {
        "file": "file",
        "line": "line",
        "col": "column",
        "endLine": "end_line",
        "endColumn": "end_column",
        "title": "code",
    }
    place = ",".join(
        f"{name}={_escaped(str(data[key])).replace(':', '%3A').replace(',', '%2C')}"
        for name, key in names.items()
        if data[key]
    )
    text = "\n".join(filter(None, [found.message, *found.notes, found.help]))
    return f"::{found.severity} {place}::{_escaped(text)}"


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def all_in_full(diagnostics: list[Diagnostic]) -> list[str]:
    return [line for found in diagnostics for line in full(found)]
