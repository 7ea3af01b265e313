"""What `validate` finds in one file."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from textwrap import TextWrapper

from cardrules_dsl import limits
from cardrules_dsl.diagnostics.findings import Diagnostic, is_meant, marks_of

from .._words.for_authors import counted
from .trials.coverage import Unseen

_MOST_UNSEEN = 12
_WRAPPER = TextWrapper(120, "  ", "      ", break_long_words=False, break_on_hyphens=False)


@dataclass
class Verdict:
    """`summary` is what the file's rules did, and `unseen` what of them play did not show both ways."""

    file: str
    diagnostics: list[Diagnostic]
    rounds: int = 0
    settings: int = 0
    untried: int = 0
    cut_short: bool = False
    summary: list[str] = field(default_factory=list)
    unseen: list[Unseen] = field(default_factory=list)
    # What the file is, if it is too little to be played.
    part: str = ""

    @property
    def errors(self) -> int:
        return sum(found.severity == "error" for found in self.diagnostics)

    @property
    def sound(self) -> bool:
        return not self.errors

    @property
    def unreached(self) -> list[str]:
        return [one.what for one in self.unseen if one.how == "never reached"]

    def said(self) -> list[str]:
        """Return the lines that follow a sound file's diagnostics."""
        if not self.sound or self.part:
            return [f"{self.file}: ok; {self.part}"] * self.sound
        tried = f"played {counted(self.rounds, 'round')}" if self.rounds else "read but not played,"
        told, more = [*self.summary, *map(str, self.unseen[:_MOST_UNSEEN])], len(self.unseen[_MOST_UNSEEN:])
        told += [f"... and {more} more like these"] if more else []
        if self.untried or self.cut_short:
            left = f", with {counted(self.untried, 'setting')} untried" if self.untried else ""
            told.insert(0, f"these rules are slow, so the trial stopped early{left}; --rounds N waits for all of it")
        wrapped = (part for line in told for part in _WRAPPER.wrap(line))
        return [f"{self.file}: ok; {tried} under {counted(self.settings, 'setting')} of the options", *wrapped]

    def tell(self, found: Diagnostic) -> None:
        """Each fault is told once, but two of them may have been brought home to one line."""
        span, label, related, _ = marks_of(found)
        is_hushed = len(self.diagnostics) >= limits.DIAGNOSTICS or (span and is_meant(span))
        told = ((*marks_of(old)[:3], old.code) for old in self.diagnostics)
        if not (found.severity == "warning" and is_hushed) and (span, label, related, found.code) not in told:
            self.diagnostics.append(found)

    def doubt(self, findings: Iterable[Diagnostic]) -> None:
        """A line that has a finding gets no further doubt."""
        for found in findings:
            if not any((old.file, old.line) == (found.file, found.line) for old in self.diagnostics):
                self.tell(found)
