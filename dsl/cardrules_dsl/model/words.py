"""Checked words: what a file says to people of one of its entries, in one language."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from ..common.trees import TreeNode
from ..diagnostics.source import Span
from ..reading.files import RuleFile
from .entries import Entry
from .terms import Definition, Term


class Quote(TreeNode):
    """A placeholder for a value that the options settle. `forms` are a noun to follow it, for each plural form."""

    term: Term
    forms: tuple[str, ...]


class Blank(TreeNode):
    """A placeholder for what is known only when the words are said, such as the card that was played."""

    name: str
    forms: tuple[str, ...]


class ByCard(TreeNode):
    """A placeholder for an attribute: as a table of its values, or as the ranks in its order."""

    attribute: Definition
    shape: Literal["table", "order"]
    span: Span


class Line(TreeNode):
    parts: tuple[str | Quote | Blank | ByCard, ...]


class Cases(TreeNode):
    """Words for each value of something that the options settle, or of a blank. `else` stands for the rest."""

    subject: Term | Blank
    cases: dict[str, "Wording"]


Wording = tuple[Line | Cases, ...]


@dataclass(eq=False)
class Passage:
    """It was written in `file`, and knows nothing of what later files do.

    `also` are further entries that it describes. It holds `whatever` those are, and leaves them to other passages.
    """

    file: RuleFile
    language: str
    wording: Wording
    also: list[Entry] = field(default_factory=list)
    whatever: list[Entry] = field(default_factory=list)
    # The entry's own fields that it quotes, such as `points`.
    quoted_fields: set[str] = field(default_factory=set)
    is_comment: bool = False


def placeholders(wording: Wording) -> Iterator[Term | Definition]:
    """Yield whatever the words take from the rules, in any of their cases."""
    for piece in wording:
        if isinstance(piece, Cases):
            yield from [] if isinstance(piece.subject, Blank) else [piece.subject]
            for case in piece.cases.values():
                yield from placeholders(case)
        else:
            yield from (part.term for part in piece.parts if isinstance(part, Quote))
            yield from (part.attribute for part in piece.parts if isinstance(part, ByCard))


def blanks_in(wording: Wording) -> Iterator[Blank]:
    for piece in wording:
        if isinstance(piece, Cases):
            yield from (blank for case in piece.cases.values() for blank in blanks_in(case))
        else:
            yield from (part for part in piece.parts if isinstance(part, Blank))
