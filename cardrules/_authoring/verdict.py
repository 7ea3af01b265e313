"""What `validate` finds in one file."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from cardrules_dsl import limits
from cardrules_dsl.diagnostics.findings import Diagnostic, is_meant, marks_of

from .trials.coverage import Unseen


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
