"""What is wrong with a rule file, and where."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, NoReturn

from .. import limits
from .source import Span
from .wording import Remedy, odd_character, printable

_MEANT = re.compile(r"\s# *meant *(:.*)?$", re.IGNORECASE)


class Edit(NamedTuple):
    span: Span
    text: str


class Marks(NamedTuple):
    """The place of a finding, what is written under it, the other places that bear on it, and what its help changes."""

    span: Span | None = None
    label: str = ""
    related: tuple[tuple[Span, str], ...] = ()
    edits: tuple[Edit, ...] = ()


@dataclass(frozen=True)
class Diagnostic:
    """One finding. `file`, `line` and `column` are None where no file is at fault."""

    severity: str
    code: str
    message: str
    _marks: Marks = field(default=Marks(), repr=False)
    notes: tuple[str, ...] = ()
    help: str | None = None

    @property
    def file(self) -> str | None:
        return self._marks.span.source.name if self._marks.span else None

    @property
    def line(self) -> int | None:
        return self._marks.span.source.place(self._marks.span.start)[0] if self._marks.span else None

    @property
    def column(self) -> int | None:
        return self._marks.span.source.place(self._marks.span.start)[1] if self._marks.span else None

    def to_dict(self) -> dict[str, Any]:
        return {
            "severity": self.severity,
            "code": self.code,
            "message": self.message,
            **extent(self._marks.span),
            "label": self._marks.label,
            "related": [{**extent(span), "label": label} for span, label in self._marks.related],
            "notes": list(self.notes),
            "help": self.help,
            "edits": [{**extent(span), "text": text} for span, text in self._marks.edits],
        }

    def __str__(self) -> str:
        place = f"{self._marks.span}: " if self._marks.span else ""
        return printable(f"{place}{self.severity}[{self.code}]: {self.message}").replace("\n", " ")


def marks_of(found: Diagnostic) -> Marks:
    return found._marks  # noqa: SLF001 (spans are not public)


def with_edits(found: Diagnostic, edits: Iterable[Edit]) -> Diagnostic:
    return replace(found, _marks=marks_of(found)._replace(edits=tuple(edits)))


def extent(span: Span | None) -> dict[str, Any]:
    found = (span.source.name, *span.source.place(span.start), *span.source.place(span.end)) if span else [None] * 5
    return dict(zip(("file", "line", "column", "end_line", "end_column"), found, strict=True))


class RulesError(Exception):
    """A rule file or an option is wrong. `diagnostics` lists the findings."""

    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        super().__init__(list(diagnostics))
        self.diagnostics = list(diagnostics)

    def __str__(self) -> str:
        return "\n".join("; ".join(filter(None, [str(d), *d.notes, d.help])) for d in self.diagnostics)


def diagnostic(
    code: str,
    message: str,
    span: Span | None = None,
    *,
    severity: str = "error",
    label: str = "",
    related: Iterable[tuple[Span, str]] = (),
    note: str | None = None,
    help: str | None = None,
    edits: Iterable[Edit] = (),
) -> Diagnostic:
    odd = odd_character(span.text) if span and code.startswith(("unknown", "bad", "syntax", "yaml")) else None
    notes = tuple(filter(None, (odd, note)))
    marks = Marks(span, label, tuple(related), (*edits, *_edits(span, help)))
    return Diagnostic(severity, code, message, marks, notes, help and str(help))


def _edits(span: Span | None, help: str | None) -> list[Edit]:
    if not span or span.source.bundled or not isinstance(help, Remedy) or (help.old or "") not in span.text:
        return []
    start = span.start + span.text.index(help.old or "")
    return [Edit(Span(span.source, start, start + len(help.old)) if help.old else span, help.new)]


def brought_home(found: Diagnostic, cause: Span) -> Diagnostic:
    """Bundled files are sound, so a fault that shows in one is reported at its cause in the author's file."""
    span, label, related, _ = marks_of(found)
    if span is None or not span.source.bundled or cause.source.bundled:
        return found
    return replace(found, _marks=Marks(cause, "", ((span, label or "it shows here"), *related)))


def is_meant(span: Span) -> bool:
    """A line that ends in the comment `# meant` gets no warnings."""
    return bool(_MEANT.search(span.source.lines[span.source.place(span.start)[0] - 1]))


def refuse(code: str, message: str, span: Span | None = None, **details: Any) -> NoReturn:
    raise RulesError([diagnostic(code, message, span, **details)])


class Report:
    """Collects findings, so that independent mistakes all appear in one run."""

    def __init__(self) -> None:
        self.found: list[Diagnostic] = []

    def add(self, *findings: Diagnostic) -> None:
        for new in findings:
            span = marks_of(new).span
            if not span or not any(old.code == new.code and marks_of(old).span == span for old in self.found):
                self.found.append(new)
        if len(self.errors) >= limits.DIAGNOSTICS:
            del self.found[2 * limits.DIAGNOSTICS :]
            raise RulesError(self.in_order())

    def error(self, code: str, message: str, span: Span | None, **details: Any) -> None:
        self.add(diagnostic(code, message, span, **details))

    def warn(self, code: str, message: str, span: Span | None, **details: Any) -> None:
        if not self.full and not (span and is_meant(span)):
            self.error(code, message, span, severity="warning", **details)

    @property
    def full(self) -> bool:
        return len(self.found) >= limits.DIAGNOSTICS

    @property
    def errors(self) -> list[Diagnostic]:
        return [found for found in self.found if found.severity == "error"]

    def in_order(self) -> list[Diagnostic]:
        # A syntax error says for itself that a `#` has cut its expression.
        cut = {(found.file, found.line) for found in self.found if found.code == "syntax"}
        kept = (found for found in self.found if found.code != "cut-at-hash" or (found.file, found.line) not in cut)
        return sorted(kept, key=lambda found: (found.file or "", found.line or 0, found.column or 0))

    def with_those_of(self, error: RulesError) -> list[Diagnostic]:
        self.found += [found for found in error.diagnostics if found not in self.found]
        return self.in_order()

    def stop_on_errors(self) -> None:
        if self.errors:
            raise RulesError(self.in_order())
