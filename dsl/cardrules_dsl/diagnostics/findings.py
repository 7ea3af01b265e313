"""What is wrong with a rule file, and where."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NoReturn

from .. import limits
from .source import Span

# Control codes, line separators, overrides of writing direction and lone surrogates.
UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_LOOK_ALIKES = {"“”„«»": '`"`', "‘’": "`'`", "−–—‐‑": "`-`", "：": "`:`", "，": "`,`", "×": "`*`"}


def printable(text: str) -> str:
    """Make text safe for a terminal."""
    return UNSAFE.sub("\ufffd", text)


def quote(text: str) -> str:
    text = " ".join(text.split()) if "\n" in text else text
    return f"`{printable(text if len(text) <= 60 else text[:57] + '...')}`"


def listing(words: Iterable[object], joint: str = "or", most: int = 24) -> str:
    names = [str(word) for word in words]
    if len(names) > most:
        return ", ".join(names[:most]) + ", ..."
    return f" {joint} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def nearest(word: str, known: Iterable[str]) -> str | None:
    word = word.lower()[:40]
    folded = {name.lower(): name for name in known if len(name) <= 2 * len(word) + 1}
    if word in folded:
        return folded[word]
    # Comparing is slow, so only the names with the most letters in common are tried.
    letters = set(word)
    likely = sorted(list(folded)[-500:], key=lambda name: len(letters.symmetric_difference(name)))[:25]
    close = difflib.get_close_matches(word, likely, n=1, cutoff=0.7)
    return folded[close[0]] if close else None


def did_you_mean(word: str, known: Iterable[str]) -> str | None:
    close = nearest(word, known)
    return f"did you mean `{close}`?" if close else None


def odd_character(text: str) -> str | None:
    """Name the first character that looks like another, or like nothing."""
    for char in text:
        plain = next((plain for alikes, plain in _LOOK_ALIKES.items() if char in alikes), None)
        if plain or (not char.isascii() and unicodedata.category(char) in ("Cf", "Zs")):
            name = unicodedata.name(char, "character").lower()
            smart = ", a smart quote" if "quotation" in name else ""
            remedy = f"type {plain}" if plain else "delete it or type a plain space"
            return f"this holds a {name} (U+{ord(char):04X}{smart}); {remedy} instead"
    return None


@dataclass(frozen=True)
class Diagnostic:
    """One finding. `file`, `line` and `column` are None where no file is at fault."""

    severity: str
    code: str
    message: str
    _span: Span | None = field(default=None, repr=False)
    _label: str = field(default="", repr=False)
    _related: tuple[tuple[Span, str], ...] = field(default=(), repr=False)
    notes: tuple[str, ...] = ()
    help: str | None = None

    @property
    def file(self) -> str | None:
        return self._span.source.name if self._span else None

    @property
    def line(self) -> int | None:
        return self._span.source.place(self._span.start)[0] if self._span else None

    @property
    def column(self) -> int | None:
        return self._span.source.place(self._span.start)[1] if self._span else None

    def to_dict(self) -> dict[str, Any]:
        return {
            "severity": self.severity,
            "code": self.code,
            "message": self.message,
            **_extent(self._span),
            "label": self._label,
            "related": [{**_extent(span), "label": label} for span, label in self._related],
            "notes": list(self.notes),
            "help": self.help,
        }

    def __str__(self) -> str:
        place = f"{self._span}: " if self._span else ""
        return printable(f"{place}{self.severity}[{self.code}]: {self.message}").replace("\n", " ")


def _extent(span: Span | None) -> dict[str, Any]:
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
) -> Diagnostic:
    odd = odd_character(span.text) if span and code.startswith(("unknown", "bad", "syntax", "yaml")) else None
    notes = tuple(filter(None, (odd, note)))
    return Diagnostic(severity, code, message, span, label, tuple(related), notes, help)


def brought_home(found: Diagnostic, cause: Span) -> Diagnostic:
    """Bundled files are sound, so a fault that shows in one is reported at its cause in the author's file."""
    if found._span is None or not found._span.source.bundled or cause.source.bundled:
        return found
    related = ((found._span, found._label or "it shows here"), *found._related)
    return replace(found, _span=cause, _label="", _related=related)


def refuse(code: str, message: str, span: Span | None = None, **details: Any) -> NoReturn:
    raise RulesError([diagnostic(code, message, span, **details)])


class Report:
    """Collects findings, so that independent mistakes all appear in one run."""

    def __init__(self) -> None:
        self.found: list[Diagnostic] = []

    def add(self, *findings: Diagnostic) -> None:
        for new in findings:
            if not any((old._span, old.code) == (new._span, new.code) and new._span for old in self.found):
                self.found.append(new)
        if len(self.errors) >= limits.DIAGNOSTICS:
            del self.found[2 * limits.DIAGNOSTICS :]
            raise RulesError(self.in_order())

    def error(self, code: str, message: str, span: Span | None, **details: Any) -> None:
        self.add(diagnostic(code, message, span, **details))

    def warn(self, code: str, message: str, span: Span | None, **details: Any) -> None:
        if not self.full:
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
