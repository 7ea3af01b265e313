"""A rule book as HTML, with its cards drawn. Whatever a rule file says stays text."""

import html
import re
from itertools import groupby
from pathlib import Path

from cardrules_dsl.diagnostics.wording import printable

from .._drawing.faces import faces_of
from .._words.passages import Values
from .blocks import Block, Book, Example, Paragraph
from .formats import pieces

STYLE = Path(__file__).with_name("book.css")
_RED_SIGNS = re.compile("[♥♦]")
_DEEPEST = 4


def _line(text: str) -> str:
    def words(piece: str) -> str:
        return _RED_SIGNS.sub(r'<span class="red">\g<0></span>', html.escape(piece))

    return "".join(
        f"<code>⟦{html.escape(piece)}⟧</code>" if is_formula else words(piece) for piece, is_formula in pieces(text)
    )


class _Page:
    def __init__(self, book: Book) -> None:
        self.book, self.faces = book, faces_of(book.cards, prefix="book")

    def row(self, ids: list[str]) -> str:
        named = ((self.faces["ids"][id], html.escape(printable(self.book.cards.bare(id)))) for id in ids)
        start = '<svg viewBox="0 0 100 150" role="img"'
        cards = "".join(f'{start} aria-label="{name}"><use href="#{id}"/></svg>' for id, name in named)
        return f'<span class="cards">{cards}</span>'

    def block(self, block: Block) -> str:
        if isinstance(block, Values):
            heads = "".join(f'<th scope="col">{_line(head)}</th>' for head, _ in block.columns)
            values = "".join(f"<td>{_line(value)}</td>" for _, value in block.columns)
            return f"<table><tr>{heads}</tr><tr>{values}</tr></table>"
        if isinstance(block, Example):
            piles = "".join(
                f"<figure>{self.row(ids)}<figcaption>{_line(label)}</figcaption></figure>" for label, ids in block.piles
            )
            return f"<aside><p><em>{_line(block.title)}</em> {_line(block.text)}</p>{piles}</aside>"
        indent = f' class="in{min(block.depth, _DEEPEST)}"' if block.depth else ""
        if block.term:
            return f"<div{indent}><dt>{_line(block.term)}</dt><dd>{_line(block.text)}</dd></div>"
        return f"<p{indent}>{_line(block.text)}</p>"

    def body(self) -> list[str]:
        book = self.book
        subtitle = [f"<p>{_line(book.subtitle)}</p>"] if book.subtitle else []
        lines = ["<article>", f"<header><h1>{_line(book.title)}</h1>", *subtitle, "</header>"]
        for chapter in book.chapters:
            lines.append(f"<section><h2>{_line(chapter.heading)}</h2>")
            for is_listed, run in groupby(chapter.blocks, lambda one: isinstance(one, Paragraph) and bool(one.term)):
                lines += [*["<dl>"] * is_listed, *map(self.block, run), *["</dl>"] * is_listed]
            lines += ['<div class="plate">', *map(self.row, chapter.plate), "</div>"] if chapter.plate else []
            lines.append("</section>")
        return [*lines, self.faces["svg"], "</article>"]


def as_article(book: Book) -> str:
    """For a page that brings the style sheet."""
    return "\n".join(_Page(book).body())


def as_html(book: Book) -> list[str]:
    return [
        "<!DOCTYPE html>",
        f'<html lang="{book.language}">',
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{html.escape(printable(book.title))}</title>",
        "<style>",
        *STYLE.read_text(encoding="utf-8").splitlines(),
        "</style>",
        *_Page(book).body(),
        "</html>",
    ]
