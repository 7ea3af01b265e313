"""What a rule book is made of, whatever its format."""

from dataclasses import dataclass, field

from cardrules_dsl.model.entries import Entry

from .._words.cards import CardNames
from .._words.passages import Values

# A formula stands between these, which no rule file can hold.
FORMULA, END_FORMULA = "\x02", "\x03"
# Sentences share a paragraph up to this many letters.
PARAGRAPH = 380


@dataclass
class Paragraph:
    """`term` is the name of what it defines. A paragraph with a `depth` hangs under the last shallower one."""

    text: str
    term: str = ""
    depth: int = 0


@dataclass
class Example:
    """`piles` are its cards, under their labels, for a format that can draw them."""

    title: str
    text: str
    piles: list[tuple[str, list[str]]] = field(default_factory=list)


Block = Paragraph | Values | Example


@dataclass
class Part:
    """All that is said of one entry. Written parts that follow each other may share a paragraph."""

    entry: Entry | None
    blocks: list[Block]
    is_written: bool = False
    starts_paragraph: bool = False


@dataclass
class Chapter:
    heading: str
    parts: list[Part] = field(default_factory=list)
    # Rows of cards, for a format that can draw them.
    plate: list[list[str]] = field(default_factory=list)

    @property
    def blocks(self) -> list[Block]:
        blocks: list[Block] = []
        is_open = False
        for part in self.parts:
            is_open &= not part.starts_paragraph
            for block in part.blocks:
                is_plain = part.is_written and isinstance(block, Paragraph) and not block.term
                last = blocks[-1] if is_open and is_plain else None
                if (
                    isinstance(last, Paragraph)
                    and isinstance(block, Paragraph)
                    and last.depth == block.depth
                    and len(last.text + block.text) < PARAGRAPH
                ):
                    blocks[-1] = Paragraph(f"{last.text} {block.text}", depth=block.depth)
                else:
                    blocks.append(block)
                is_open = is_plain
        return blocks


@dataclass
class Book:
    language: str
    title: str
    subtitle: str
    chapters: list[Chapter]
    cards: CardNames
