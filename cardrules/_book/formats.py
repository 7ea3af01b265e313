"""A rule book as text or as Markdown. Whatever a rule file says stays text in each."""

import re
from collections.abc import Iterator

from rich.cells import cell_len

from cardrules_dsl.diagnostics.wording import printable

from .._words.language import language
from .._words.passages import Values
from .._words.wrapping import wrapped
from .blocks import END_FORMULA, FORMULA, Block, Book, Example, Paragraph

_FORMULA = re.compile(f"{FORMULA}(.*?){END_FORMULA}")


def pieces(text: str) -> Iterator[tuple[str, bool]]:
    """Yield each run of words or of formula."""
    return ((printable(piece), bool(at % 2)) for at, piece in enumerate(_FORMULA.split(text)) if piece)


def _lead(book: Book, words: str) -> str:
    """Some words, and the colon that leads on from them."""
    return language(book.language).phrase("{label}: {value}", label=words, value="").rstrip(" ")


def as_text(book: Book, width: int = 80) -> list[str]:
    lines = [printable(book.title), *wrapped(printable(book.subtitle), width)]
    for chapter in book.chapters:
        lines += ["", printable(chapter.heading)]
        before: Block | None = None
        for block in chapter.blocks:
            is_listed = (
                isinstance(block, Paragraph)
                and isinstance(before, Paragraph)
                and (block.depth or block.term and before.term)
            )
            lines += [""] * (bool(before) and not is_listed) + _text_block(book, block, width)
            before = block
    return lines


def _text_block(book: Book, block: Block, width: int) -> list[str]:
    if isinstance(block, Values):
        return _text_table(block, width)
    text = "".join(f"⟦{piece}⟧" if is_formula else piece for piece, is_formula in pieces(block.text))
    if isinstance(block, Example):
        return wrapped(f"{printable(block.title)} {text}", width, "  │ ", "  │ ")
    margin = "  " * (1 + min(block.depth, 8))
    if block.term:
        return wrapped(f"{_lead(book, printable(block.term))} {text}", width, f"{margin}• ", f"{margin}  ")
    return wrapped(text, width, margin, margin)


def _text_table(table: Values, width: int) -> list[str]:
    columns = [(printable(head), printable(value)) for head, value in table.columns]
    sizes = [max(map(cell_len, column)) for column in columns]
    if sum(sizes) + 2 * len(sizes) + 2 <= width:
        rows = zip(*columns, strict=True)
        return [
            "    " + "  ".join(" " * (size - cell_len(cell)) + cell for cell, size in zip(row, sizes, strict=True))
            for row in rows
        ]
    room = max(cell_len(value) for _, value in columns)
    return [
        line for head, value in columns for line in wrapped(head, width, f"    {value:>{room}}  ", " " * (room + 6))
    ]


def _escaped(text: str) -> str:
    text = re.sub(r"[\\`*_\[\]<>|&~#$@]|(?<=\w):(?=//)|(?<=www)\.", r"\\\g<0>", printable(text))
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", text) if re.match(r"[-+=]|\d+[.)]", text) else text


def _markdown_line(text: str) -> str:
    def code(formula: str) -> str:
        fence = "`" * (1 + max(map(len, re.findall("`+", formula)), default=0))
        return f"{fence} ⟦{formula}⟧ {fence}" if len(fence) > 1 else f"`⟦{formula}⟧`"

    return "".join(code(piece) if is_formula else _escaped(piece) for piece, is_formula in pieces(text))


def as_markdown(book: Book) -> list[str]:
    lines = [f"# {_escaped(book.title)}", *(["", _escaped(book.subtitle)] if book.subtitle else [])]
    for chapter in book.chapters:
        lines += ["", f"## {_escaped(chapter.heading)}"]
        level = 0
        for block in chapter.blocks:
            before, level = level, 0
            if isinstance(block, Values):
                heads, values = (
                    "| " + " | ".join(map(_escaped, row)) + " |" for row in zip(*block.columns, strict=True)
                )
                lines += ["", heads, "|" + ":-:|" * len(block.columns), values]
            elif isinstance(block, Example):
                lines += ["", f"> *{_escaped(block.title)}* {_markdown_line(block.text)}"]
            elif block.term or block.depth:
                # A list may go only one level deeper at a time.
                level = min(before + 1, block.depth + 1)
                term = f"**{_escaped(block.term)}**{_lead(book, '')} " if block.term else ""
                lines += [""] * (not before) + [f"{'  ' * (level - 1)}- {term}{_markdown_line(block.text)}"]
            else:
                lines += ["", _markdown_line(block.text)]
    return lines
